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
template_chorus_flower:
  parent: block
  textures: {particle: "#texture"}
  each_element: {faces: {all: texture}}
  elements: [box: [0, 2, 2, 16, 14, 14], box: [2, 0, 2, 14, 16, 14], box: [2, 2, 0, 14, 14, 16]]
