# Plants. Back faces are culled, so each flat element has a face on both sides.

.diagonal: &diagonal {origin: [8, 8, 8], axis: y, angle: 45, rescale: true}

.cross: &cross
  ambientocclusion: false
  textures: {particle: "#cross"}
  elements:
    - {box: [1, 0, 8, 15, 16, 8], faces: {z: {texture: cross, uv: [0, 0, 16, 16]}}}
    - {box: [8, 0, 1, 8, 16, 15], faces: {x: {texture: cross, uv: [0, 0, 16, 16]}}}

cross:
  <<: *cross
  each_element: {shade: false, rotation: *diagonal}
tinted_cross:
  <<: *cross
  each_element: {shade: false, rotation: *diagonal, tintindex: 0}

# Crops reach down to the sunken top of farmland.
crop:
  ambientocclusion: false
  textures: {particle: "#crop"}
  each_element: {shade: false}
  elements:
    - {box: [4, -1, 0, 4, 15, 16], faces: {x: &crop {texture: crop, uv: [0, 0, 16, 16]}}}
    - {box: [12, -1, 0, 12, 15, 16], faces: {x: *crop}}
    - {box: [0, -1, 4, 16, 15, 4], faces: {z: *crop}}
    - {box: [0, -1, 12, 16, 15, 12], faces: {z: *crop}}

# The sides are as wide as the block, so that their spines stand clear of the body.
cactus:
  parent: block
  textures: {particle: cactus_side, side: cactus_side, top: cactus_top, bottom: cactus_bottom}
  elements:
    - {box: [1, 0, 1, 15, 16, 15], faces: {up: top, down: bottom}}
    - {box: [0, 0, 1, 16, 16, 15], faces: {z: side}}
    - {box: [1, 0, 0, 15, 16, 16], faces: {x: side}}
lily_pad:
  ambientocclusion: false
  textures: {particle: lily_pad, texture: lily_pad}
  elements:
    - box: [0, 0.25, 0, 16, 0.25, 16]
      tintindex: 0
      faces: {up: texture, down: {texture: texture, uv: [0, 16, 16, 0]}}
vine:
  ambientocclusion: false
  textures: {particle: vine, vine: vine}
  elements:
    - box: [0, 0, 0.75, 16, 16, 0.75]
      shade: false
      tintindex: 0
      faces: {south: vine, north: {texture: vine, uv: [16, 0, 0, 16]}}

# A young stem shows only the top of its texture.
.stem: &stem
  ambientocclusion: false
  textures: {particle: "#stem"}
  each_element:
    shade: false
    tintindex: 0
    rotation: *diagonal
stem_growth0:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 1, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 2]}}}
    - {box: [8, -1, 0, 8, 1, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 2]}}}
stem_growth1:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 3, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 4]}}}
    - {box: [8, -1, 0, 8, 3, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 4]}}}
stem_growth2:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 5, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 6]}}}
    - {box: [8, -1, 0, 8, 5, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 6]}}}
stem_growth3:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 7, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 8]}}}
    - {box: [8, -1, 0, 8, 7, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 8]}}}
stem_growth4:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 9, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 10]}}}
    - {box: [8, -1, 0, 8, 9, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 10]}}}
stem_growth5:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 11, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 12]}}}
    - {box: [8, -1, 0, 8, 11, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 12]}}}
stem_growth6:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 13, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 14]}}}
    - {box: [8, -1, 0, 8, 13, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 14]}}}
stem_growth7:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 15, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 16]}}}
    - {box: [8, -1, 0, 8, 15, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 16]}}}
template_seagrass:
  ambientocclusion: false
  textures: {particle: "#texture"}
  each_element: {shade: false}
  elements:
    - {box: [4, 0, 0, 4, 16, 16], faces: {x: texture}}
    - {box: [12, 0, 0, 12, 16, 16], faces: {x: texture}}
    - {box: [0, 0, 4, 16, 16, 4], faces: {z: texture}}
    - {box: [0, 0, 12, 16, 16, 12], faces: {z: texture}}
stem_fruit:
  ambientocclusion: false
  textures: {particle: "#stem"}
  each_element: {shade: false, tintindex: 0}
  elements:
    - {box: [0, -1, 8, 16, 15, 8], faces: {south: {texture: upperstem, uv: [0, 0, 16, 16]}, north: {texture: upperstem, uv: [16, 0, 0, 16]}}}
    - {box: [8, -1, 0, 8, 5, 16], faces: {x: {texture: stem, uv: [0, 10, 16, 16]}}}

cross_emissive:
  ambientocclusion: false
  textures: {particle: "#cross"}
  each_element: {shade: false, rotation: *diagonal}
  elements:
    - {box: [1, 0, 8, 15, 16, 8], faces: {z: {texture: cross, uv: [0, 0, 16, 16]}}}
    - {box: [8, 0, 1, 8, 16, 15], faces: {x: {texture: cross, uv: [0, 0, 16, 16]}}}
    - {box: [1, 0, 8, 15, 16, 8], light_emission: 15, faces: {z: {texture: cross_emissive, uv: [0, 0, 16, 16]}}}
    - {box: [8, 0, 1, 8, 16, 15], light_emission: 15, faces: {x: {texture: cross_emissive, uv: [0, 0, 16, 16]}}}
pointed_dripstone: {parent: cross}

# A sunflower looks east, and a little upward.
sunflower_top:
  ambientocclusion: false
  textures: {particle: sunflower_front, cross: sunflower_top, front: sunflower_front, back: sunflower_back}
  each_element: {shade: false, rotation: *diagonal}
  elements:
    - {box: [1, 0, 8, 15, 8, 8], faces: {z: {texture: cross, uv: [0, 8, 16, 16]}}}
    - {box: [8, 0, 1, 8, 8, 15], faces: {x: {texture: cross, uv: [0, 8, 16, 16]}}}
    - {box: [9.5, 0, 0, 9.5, 16, 16], rotation: {origin: [9.5, 8, 8], axis: z, angle: 22.5}, faces: {east: front, west: back}}

# Each of these is one quarter of a bed.
.bed: &bed {ambientocclusion: false, textures: {particle: "#flowerbed"}}
.petals: &petals {up: flowerbed, down: flowerbed}
.bed_stem: &bed_stem {texture: stem, uv: [0, 4, 1, 7], tintindex: 1}
flowerbed_1:
  <<: *bed
  elements:
    - {box: [0, 3, 0, 8, 3, 8], faces: *petals}
    - {box: [4, 0, 5.5, 5, 3, 5.5], faces: {z: *bed_stem}}
    - {box: [1.5, 0, 2, 1.5, 3, 3], faces: {x: *bed_stem}}
flowerbed_2:
  <<: *bed
  elements: [{box: [0, 1, 8, 8, 1, 16], faces: *petals}, {box: [2, 0, 10.5, 3, 1, 10.5], faces: {z: *bed_stem}}]
flowerbed_3:
  <<: *bed
  elements: [{box: [8, 2, 8, 16, 2, 16], faces: *petals}, {box: [10.5, 0, 10, 10.5, 2, 11], faces: {x: *bed_stem}}]
flowerbed_4:
  <<: *bed
  elements: [{box: [8, 1.5, 0, 16, 1.5, 8], faces: *petals}, {box: [10, 0, 2.5, 11, 1.5, 2.5], faces: {z: *bed_stem}}]
.litter: &litter
  ambientocclusion: false
  textures: {particle: leaf_litter, texture: leaf_litter}
  each_element: {tintindex: 0, faces: {up: texture}}
leaf_litter_1: {<<: *litter, elements: [box: [0, 0.25, 0, 8, 0.25, 8]]}
leaf_litter_2: {<<: *litter, elements: [box: [0, 0.25, 0, 8, 0.25, 16]]}
leaf_litter_3: {<<: *litter, elements: [box: [8, 0.25, 8, 16, 0.25, 16]]}
leaf_litter_4: {<<: *litter, elements: [box: [0, 0.25, 0, 16, 0.25, 16]]}

# A growth that lies flat against the north side.
template_clinging:
  ambientocclusion: false
  textures: {particle: "#texture"}
  elements:
    - {box: [0, 0, 0.25, 16, 16, 0.25], faces: {south: texture, north: {texture: texture, uv: [16, 0, 0, 16]}}}

template_azalea:
  parent: block
  ambientocclusion: false
  textures: {particle: azalea_plant, plant: azalea_plant}
  elements:
    - {box: [0, 16, 0, 16, 16, 16], faces: {y: top}}
    - {box: [0, 5, 0, 16, 16, 16], faces: {sides: side}}
    - {box: [0.1, 0, 8, 15.9, 15.9, 8], shade: false, rotation: *diagonal, faces: {z: plant}}
    - {box: [8, 0, 0.1, 8, 15.9, 15.9], shade: false, rotation: *diagonal, faces: {x: plant}}
mangrove_roots:
  parent: block
  textures: {particle: mangrove_roots_side, side: mangrove_roots_side, top: mangrove_roots_top}
  elements:
    - {box: [0, 0, 0, 16, 16, 16], faces: {sides: side, y: top}}
    - {box: [0, 0, 8, 16, 16, 8], faces: {z: side}}
    - {box: [8, 0, 0, 8, 16, 16], faces: {x: side}}

.bamboo: &bamboo {parent: block, textures: {particle: bamboo_stalk, all: bamboo_stalk}}
bamboo1_age0:
  <<: *bamboo
  elements: [{box: [7, 0, 7, 9, 16, 9], faces: {sides: {texture: all, uv: [0, 0, 2, 16]}, y: {texture: all, uv: [13, 0, 15, 2]}}}]
bamboo1_age1:
  <<: *bamboo
  elements: [{box: [6.5, 0, 6.5, 9.5, 16, 9.5], faces: {sides: {texture: all, uv: [0, 0, 3, 16]}, y: {texture: all, uv: [13, 0, 16, 3]}}}]
bamboo_small_leaves: {parent: cross, textures: {cross: bamboo_small_leaves}}
bamboo_large_leaves: {parent: cross, textures: {cross: bamboo_large_leaves}}

# Pods hang from a log to the south.
.pod_stalk: &pod_stalk
  box: [8, 12, 12, 8, 16, 16]
  faces: {west: {texture: cocoa, uv: [12, 0, 16, 4]}, east: {texture: cocoa, uv: [16, 0, 12, 4]}}
cocoa_stage0:
  textures: {particle: cocoa_stage0, cocoa: cocoa_stage0}
  elements: [*pod_stalk, {box: [6, 7, 11, 10, 12, 15], faces: {sides: {texture: cocoa, uv: [11, 4, 15, 9]}, y: {texture: cocoa, uv: [0, 0, 4, 4]}}}]
cocoa_stage1:
  textures: {particle: cocoa_stage1, cocoa: cocoa_stage1}
  elements: [*pod_stalk, {box: [5, 5, 9, 11, 12, 15], faces: {sides: {texture: cocoa, uv: [9, 4, 15, 11]}, y: {texture: cocoa, uv: [0, 0, 6, 6]}}}]
cocoa_stage2:
  textures: {particle: cocoa_stage2, cocoa: cocoa_stage2}
  elements: [*pod_stalk, {box: [4, 3, 7, 12, 12, 15], faces: {sides: {texture: cocoa, uv: [7, 4, 15, 13]}, y: {texture: cocoa, uv: [0, 0, 7, 7]}}}]

.bulb: &bulb {box: [5, -1, 5, 11, 3, 11], faces: {sides: {texture: side, uv: [5, 10, 11, 14]}, up: top, down: bottom}}
pitcher_crop_bottom_stage_0:
  textures: &bulb_skin {particle: pitcher_crop_top, top: pitcher_crop_top, side: pitcher_crop_side, bottom: pitcher_crop_bottom}
  elements: [*bulb]
template_pitcher_crop:
  ambientocclusion: false
  textures: *bulb_skin
  elements:
    - *bulb
    - {box: [1, 0, 8, 15, 16, 8], shade: false, rotation: *diagonal, faces: {z: {texture: cross, uv: [0, 0, 16, 16]}}}
    - {box: [8, 0, 1, 8, 16, 15], shade: false, rotation: *diagonal, faces: {x: {texture: cross, uv: [0, 0, 16, 16]}}}
