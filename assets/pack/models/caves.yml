# Sculk, and the large plants of lush caves.

.sensor_base: &sensor_base {box: [0, 0, 0, 16, 8, 16], faces: {sides: side, up: top, down: bottom}}
.tendril: &tendril {texture: tendrils, uv: [4, 8, 12, 16]}
.tendrils:
  - &north_west {box: [-1, 8, 3, 7, 16, 3], rotation: {origin: [3, 8, 3], axis: y, angle: 45}, faces: {z: *tendril}}
  - &north_east {box: [9, 8, 3, 17, 16, 3], rotation: {origin: [13, 8, 3], axis: y, angle: -45}, faces: {z: *tendril}}
  - &south_east {box: [9, 8, 13, 17, 16, 13], rotation: {origin: [13, 8, 13], axis: y, angle: 45}, faces: {z: *tendril}}
  - &south_west {box: [-1, 8, 13, 7, 16, 13], rotation: {origin: [3, 8, 13], axis: y, angle: -45}, faces: {z: *tendril}}
sculk_sensor:
  parent: block
  textures: {particle: sculk_sensor_bottom, bottom: sculk_sensor_bottom, side: sculk_sensor_side, top: sculk_sensor_top}
  elements: [*sensor_base, *north_west, *north_east, *south_east, *south_west]
calibrated_sculk_sensor:
  parent: sculk_sensor
  textures: {top: calibrated_sculk_sensor_top, calibrated_side: calibrated_sculk_sensor_input_side, amethyst: calibrated_sculk_sensor_amethyst}
  elements:
    - {<<: *sensor_base, faces: {sides: side, south: calibrated_side, up: top, down: bottom}}
    - {box: [0, 8, 8, 16, 20, 8], shade: false, faces: {z: &crystal {texture: amethyst, uv: [0, 0, 16, 16]}}}
    - {box: [8, 8, 0, 8, 20, 16], shade: false, faces: {x: *crystal}}
    - *north_west
    - *north_east
    - *south_east
    - *south_west
template_sculk_shrieker:
  parent: block
  textures: {particle: sculk_shrieker_bottom, bottom: sculk_shrieker_bottom, side: sculk_shrieker_side, top: sculk_shrieker_top}
  elements:
    - {<<: *sensor_base, faces: {sides: side, up: inner_top, down: bottom}}
    - {box: [1, 15, 1, 15, 15, 15], faces: {y: top}}
    - {box: [1, 8, 1, 15, 15, 1], faces: {z: side}}
    - {box: [1, 8, 15, 15, 15, 15], faces: {z: side}}
    - {box: [1, 8, 1, 1, 15, 15], faces: {x: side}}
    - {box: [15, 8, 1, 15, 15, 15], faces: {x: side}}

# A dripleaf's stalk stands to the south, and its leaf tips about it.
.stalk:
  - &stalk_across {box: [3, 0, 12, 13, 16, 12], shade: false, rotation: &askew {origin: [8, 8, 12], axis: y, angle: 45}, faces: {z: stem}}
  - &stalk_along {box: [8, 0, 7, 8, 16, 17], shade: false, rotation: *askew, faces: {x: {texture: stem, uv: [3, 0, 13, 16]}}}
.leaf:
  - &blade {box: [0, 15, 0, 16, 15, 16], shade: false, faces: {up: top, down: {texture: top, uv: [0, 16, 16, 0]}}}
  - &tip {box: [0, 11, 0.01, 16, 15, 0.01], shade: false, faces: {z: {texture: tip, uv: [0, 0, 16, 4]}}}
  - &west_rim {box: [0.01, 11, 0, 0.01, 15, 14], shade: false, faces: &rim {x: {texture: side, uv: [0, 0, 14, 4]}}}
  - &east_rim {box: [15.99, 11, 0, 15.99, 15, 14], shade: false, faces: *rim}
.dripleaf: &dripleaf
  ambientocclusion: false
  textures: {particle: big_dripleaf_top, top: big_dripleaf_top, stem: big_dripleaf_stem, tip: big_dripleaf_tip, side: big_dripleaf_side}
  elements: [*stalk_across, *stalk_along, *blade, *tip, *west_rim, *east_rim]
big_dripleaf: *dripleaf
big_dripleaf_partial_tilt: {<<: *dripleaf, each_element: {rotation: {origin: [8, 15, 13], axis: x, angle: -22.5}}}
big_dripleaf_full_tilt: {<<: *dripleaf, each_element: {rotation: {origin: [8, 15, 13], axis: x, angle: -45}}}
big_dripleaf_stem: {<<: *dripleaf, elements: [*stalk_across, *stalk_along]}
small_dripleaf_bottom: {parent: cross, textures: {cross: small_dripleaf_stem_bottom}}
small_dripleaf_top:
  ambientocclusion: false
  textures: {particle: small_dripleaf_top, top: small_dripleaf_top, stem: small_dripleaf_stem_top}
  each_element: {shade: false}
  elements:
    - {box: [0, 0, 8, 16, 14, 8], faces: {z: stem}}
    - {box: [8, 0, 0, 8, 14, 16], faces: {x: stem}}
    - {box: [1, 14, 1, 9, 14, 9], faces: {y: {texture: top, uv: [0, 0, 8, 8]}}}
    - {box: [7, 9, 7, 15, 9, 15], faces: {y: {texture: top, uv: [8, 8, 0, 0]}}}
    - {box: [1, 4, 7, 9, 4, 15], faces: {y: {texture: top, uv: [0, 8, 8, 0]}}}
spore_blossom:
  ambientocclusion: false
  textures: {particle: spore_blossom, flower: spore_blossom, base: spore_blossom_base}
  each_element: {shade: false}
  elements:
    - {box: [1, 15.9, 1, 15, 15.9, 15], faces: {down: base}}
    - box: [0, 15.7, -8, 16, 15.7, 8]
      rotation: {origin: [8, 15.7, 8], axis: x, angle: -22.5}
      faces: {up: &petal {texture: flower, uv: [0, 0, 16, 16]}, down: {<<: *petal, rotation: 180}}
    - box: [0, 15.7, 8, 16, 15.7, 24]
      rotation: {origin: [8, 15.7, 8], axis: x, angle: 22.5}
      faces: {up: {<<: *petal, rotation: 180}, down: *petal}
    - {box: [8, 15.7, 0, 24, 15.7, 16], rotation: {origin: [8, 15.7, 8], axis: z, angle: -22.5}, faces: {y: {<<: *petal, rotation: 90}}}
    - {box: [-8, 15.7, 0, 8, 15.7, 16], rotation: {origin: [8, 15.7, 8], axis: z, angle: 22.5}, faces: {y: {<<: *petal, rotation: 270}}}
