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
