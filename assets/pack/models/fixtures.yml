# Torches, fire, furniture, signs, rails and redstone parts.

.whole: &whole [0, 0, 16, 16]

.plain: &plain
  parent: block
  textures: {particle: "#texture"}
  each_element:
    faces: {all: texture}

# A torch's sides are wider than its stick, to show the flame.
.torch_ends: &torch_ends
  up: {texture: torch, uv: [7, 6, 9, 8]}
  down: {texture: torch, uv: [7, 14, 9, 16]}
.torch_side: &torch_side {texture: torch, uv: [5, 0, 11, 16]}

template_torch:
  ambientocclusion: false
  textures: {particle: "#torch"}
  each_element: {shade: false}
  elements:
    - {box: [7, 0, 7, 9, 10, 9], faces: *torch_ends}
    - {box: [7, 0, 5, 9, 16, 11], faces: {x: *torch_side}}
    - {box: [5, 0, 7, 11, 16, 9], faces: {z: *torch_side}}
# Leans east, from the west wall.
template_torch_wall:
  ambientocclusion: false
  textures: {particle: "#torch"}
  each_element: {shade: false, rotation: {origin: [0, 3, 8], axis: z, angle: -22.5}}
  elements:
    - {box: [-1, 3, 7, 1, 13, 9], faces: *torch_ends}
    - {box: [-1, 3, 5, 1, 19, 11], faces: {x: *torch_side}}
    - {box: [-3, 3, 7, 3, 19, 9], faces: {z: *torch_side}}


# The textures of a double chest's halves are open on their left, and mirrored as needed.
.chest: &chest
  parent: block
  textures:
    particle: chest_side
    side: chest_side
    top: chest_top
    long_side: chest_side_half
    long_top: chest_top_half
    latch: chest_latch
.open_left: &open_left {texture: long_side, uv: [0, 2, 15, 16]}
.open_right: &open_right {texture: long_side, uv: [15, 2, 0, 16]}

chest:
  <<: *chest
  elements:
    - {box: [1, 0, 1, 15, 14, 15], faces: {sides: side, y: top}}
    - {box: [7, 7, 0, 9, 11, 1], faces: {all: latch}}
chest_left:
  <<: *chest
  elements:
    - box: [1, 0, 1, 16, 14, 15]
      faces:
        west: side
        north: *open_left
        south: *open_right
        y: {texture: long_top, uv: [15, 1, 0, 15]}
        east: side
    - {box: [15, 7, 0, 16, 11, 1], faces: {all: latch}}
chest_right:
  <<: *chest
  elements:
    - box: [0, 0, 1, 15, 14, 15]
      faces: {x: side, north: *open_right, south: *open_left, y: long_top}
    - {box: [0, 7, 0, 1, 11, 1], faces: {all: latch}}

ladder:
  ambientocclusion: false
  textures: {particle: ladder, texture: ladder}
  elements:
    - box: [0, 0, 15.25, 16, 16, 15.25]
      shade: false
      faces: {north: texture, south: {texture: texture, uv: [16, 0, 0, 16]}}

# Blockstates turn by quarters, so each of the four steps within a quarter has a model.
.sign: &sign
  parent: block
  textures: {particle: oak_planks, board: oak_planks, post: oak_log}
  elements:
    - {box: [7.25, 0, 7.25, 8.75, 8, 8.75], faces: {sides: post, down: post}}
    - {box: [0, 8, 7.25, 16, 16, 8.75], faces: {all: board}}

oak_sign: *sign
oak_sign_1: {<<: *sign, each_element: {rotation: {origin: [8, 8, 8], axis: y, angle: -22.5}}}
oak_sign_2: {<<: *sign, each_element: {rotation: {origin: [8, 8, 8], axis: y, angle: -45}}}
oak_sign_3: {<<: *sign, each_element: {rotation: {origin: [8, 8, 8], axis: y, angle: 22.5}}}
oak_wall_sign:
  <<: *sign
  elements:
    - box: [0, 4.5, 14.5, 16, 12.5, 16]
      faces: {all: board, z: {texture: board, uv: [0, 0, 16, 8]}}

.rail: &rail
  ambientocclusion: false
  textures: {particle: "#rail"}
  each_element:
    faces: {up: rail, down: {texture: rail, uv: [0, 16, 16, 0]}}

rail_flat:
  <<: *rail
  elements: [box: [0, 1, 0, 16, 1, 16]]
rail_curved: {parent: rail_flat}
template_rail_raised_ne:
  <<: *rail
  elements:
    - {box: [0, 9, 0, 16, 9, 16], rotation: {origin: [8, 9, 8], axis: x, angle: 45, rescale: true}}
template_rail_raised_sw:
  <<: *rail
  elements:
    - {box: [0, 9, 0, 16, 9, 16], rotation: {origin: [8, 9, 8], axis: x, angle: -45, rescale: true}}

.dust: &dust
  ambientocclusion: false
  textures: {particle: redstone_dust_dot, dot: redstone_dust_dot, line: redstone_dust_line0}
  each_element: {shade: false, tintindex: 0}

redstone_dust_dot:
  <<: *dust
  elements: [{box: [0, 0.5, 0, 16, 0.5, 16], faces: {y: dot}}]
redstone_dust_arm:
  <<: *dust
  elements: [{box: [0, 0.25, 0, 16, 0.25, 8], faces: {y: line}}]
redstone_dust_up:
  <<: *dust
  elements: [{box: [0, 0, 0.25, 16, 16, 0.25], faces: {z: line}}]

.lever_base: &lever_base {box: [5, 0, 4, 11, 3, 12], faces: {all: base}}
.lever_handle: &lever_handle
  box: [7, 1, 7, 9, 11, 9]
  faces: {sides: {texture: lever, uv: [7, 6, 9, 16]}, up: {texture: lever, uv: [7, 6, 9, 8]}}

# As in Minecraft's packs, `lever` shows the powered state and `lever_on` the unpowered one.
lever:
  ambientocclusion: false
  textures: {particle: cobblestone, base: cobblestone, lever: lever}
  elements:
    - *lever_base
    - {<<: *lever_handle, rotation: {origin: [8, 1, 8], axis: x, angle: -45}}
lever_on:
  parent: lever
  elements:
    - *lever_base
    - {<<: *lever_handle, rotation: {origin: [8, 1, 8], axis: x, angle: 45}}

# Pistons push north.
template_piston:
  parent: cube_directional
  textures: {particle: "#side", north: "#platform", south: "#bottom", up: "#side", down: "#side", west: "#side", east: "#side"}
piston_extended:
  textures: {particle: "#side"}
  elements:
    - box: [0, 0, 4, 16, 16, 16]
      faces:
        north: inside
        south: bottom
        up: {texture: side, uv: [0, 4, 16, 16]}
        down: {texture: side, uv: [0, 4, 16, 16], rotation: 180}
        west: {texture: side, uv: [0, 4, 16, 16], rotation: 270}
        east: {texture: side, uv: [0, 4, 16, 16], rotation: 90}
template_piston_head:
  textures: {particle: "#platform"}
  elements:
    - &plate
      box: [0, 0, 0, 16, 16, 4]
      faces:
        north: platform
        south: unsticky
        up: {texture: side, uv: [0, 0, 16, 4]}
        down: {texture: side, uv: [0, 0, 16, 4], rotation: 180}
        west: {texture: side, uv: [0, 0, 16, 4], rotation: 270}
        east: {texture: side, uv: [0, 0, 16, 4], rotation: 90}
    - box: [6, 6, 4, 10, 10, 20]
      faces: &rod
        x: {texture: side, uv: [0, 0, 16, 4]}
        y: {texture: side, uv: [0, 0, 16, 4], rotation: 90}
template_piston_head_short:
  textures: {particle: "#platform"}
  elements: [*plate, {box: [6, 6, 4, 10, 10, 16], faces: *rod}]
flower_pot_cross:
  ambientocclusion: false
  textures: {particle: flower_pot, flowerpot: flower_pot, dirt: dirt}
  each_element:
    faces: {all: flowerpot}
  elements:
    - box: [5, 0, 5, 6, 6, 11]
    - box: [10, 0, 5, 11, 6, 11]
    - box: [6, 0, 5, 10, 6, 6]
    - box: [6, 0, 10, 10, 6, 11]
    - {box: [6, 0, 6, 10, 4, 10], faces: {up: dirt, down: flowerpot}}
    - box: [3, 4, 8, 13, 16, 8]
      rotation: &diagonal {origin: [8, 8, 8], axis: y, angle: 45}
      faces: {z: &plant {texture: plant, uv: [0, 0, 16, 16]}}
    - {box: [8, 4, 3, 8, 16, 13], rotation: *diagonal, faces: {x: *plant}}
.cauldron: &cauldron
  ambientocclusion: false
  textures: {particle: cauldron_side, side: cauldron_side, top: cauldron_top, inside: cauldron_inner}
.pot: &pot {box: [0, 0, 0, 16, 16, 16], faces: {sides: side, up: top}}
.floor: &floor {box: [0, 3, 0, 16, 4, 16], faces: {y: inside}}
# A box written backwards shows its faces to the inside.
.lining_x: &lining_x {box: [14, 4, 2, 2, 16, 14], faces: {x: side}}
.lining_z: &lining_z {box: [2, 4, 14, 14, 16, 2], faces: {z: side}}
template_cauldron_level1:
  <<: *cauldron
  elements:
    - *pot
    - *floor
    - *lining_x
    - *lining_z
    - {box: [2, 4, 2, 14, 9, 14], tintindex: 0, faces: {up: content}}
template_cauldron_level2:
  <<: *cauldron
  elements:
    - *pot
    - *floor
    - *lining_x
    - *lining_z
    - {box: [2, 4, 2, 14, 12, 14], tintindex: 0, faces: {up: content}}
template_cauldron_full:
  <<: *cauldron
  elements:
    - *pot
    - *floor
    - *lining_x
    - *lining_z
    - {box: [2, 4, 2, 14, 15, 14], tintindex: 0, faces: {up: content}}
