# Rails, dust, switches, diodes, pistons and hoppers.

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

redstone_dust_dot: {<<: *dust, elements: [{box: [0, 0.5, 0, 16, 0.5, 16], faces: {y: dot}}]}
redstone_dust_side: {<<: *dust, elements: [{box: [0, 0.25, 0, 16, 0.25, 8], faces: {y: line}}]}
redstone_dust_side_alt: {<<: *dust, elements: [{box: [0, 0.25, 8, 16, 0.25, 16], faces: {y: line}}]}
redstone_dust_up: {<<: *dust, elements: [{box: [0, 0, 0.25, 16, 16, 0.25], faces: {z: line}}]}
redstone_dust_side0: {parent: redstone_dust_side}
redstone_dust_side1: {parent: redstone_dust_side, textures: {line: redstone_dust_line1}}
redstone_dust_side_alt0: {parent: redstone_dust_side_alt}
redstone_dust_side_alt1: {parent: redstone_dust_side_alt, textures: {line: redstone_dust_line1}}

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

# A diode's signal runs north.
.diode: &diode
  parent: block
  ambientocclusion: false
  textures: &unpowered {particle: "#top", slab: smooth_stone, top: repeater, torch: redstone_torch_off, lock: bedrock}
  each_element:
    faces: {sides: {texture: torch, uv: [7, 6, 9, 11]}, up: {texture: torch, uv: [7, 6, 9, 8]}}
.slab: &slab {box: [0, 0, 0, 16, 2, 16], faces: {all: slab, up: top}}
.output: &output {box: [7, 2, 2, 9, 7, 4]}
.lock: &lock {sides: lock, up: lock}

repeater_1tick: {<<: *diode, elements: [*slab, *output, box: [7, 2, 6, 9, 7, 8]]}
repeater_2tick: {<<: *diode, elements: [*slab, *output, box: [7, 2, 8, 9, 7, 10]]}
repeater_3tick: {<<: *diode, elements: [*slab, *output, box: [7, 2, 10, 9, 7, 12]]}
repeater_4tick: {<<: *diode, elements: [*slab, *output, box: [7, 2, 12, 9, 7, 14]]}
repeater_1tick_locked: {<<: *diode, elements: [*slab, *output, {box: [2, 2, 6, 14, 4, 8], faces: *lock}]}
repeater_2tick_locked: {<<: *diode, elements: [*slab, *output, {box: [2, 2, 8, 14, 4, 10], faces: *lock}]}
repeater_3tick_locked: {<<: *diode, elements: [*slab, *output, {box: [2, 2, 10, 14, 4, 12], faces: *lock}]}
repeater_4tick_locked: {<<: *diode, elements: [*slab, *output, {box: [2, 2, 12, 14, 4, 14], faces: *lock}]}
repeater_${delay}tick_on: {parent: "repeater_${delay}tick", textures: &powered {top: repeater_on, torch: redstone_torch}}
repeater_${delay}tick_on_locked: {parent: "repeater_${delay}tick_locked", textures: *powered}
comparator:
  <<: *diode
  textures: {<<: *unpowered, top: comparator, mode: redstone_torch_off}
  elements:
    - *slab
    - box: [4, 2, 11, 6, 7, 13]
    - box: [10, 2, 11, 12, 7, 13]
    - {box: [7, 2, 2, 9, 5, 4], faces: {sides: {texture: mode, uv: [7, 6, 9, 9]}, up: {texture: mode, uv: [7, 6, 9, 8]}}}
comparator_on: {parent: comparator, textures: {top: comparator_on, torch: redstone_torch}}
comparator_subtract: {parent: comparator, textures: {mode: redstone_torch}}
comparator_on_subtract: {parent: comparator_on, textures: {mode: redstone_torch}}

template_daylight_detector:
  parent: block
  textures: {particle: "#top", side: daylight_detector_side}
  elements: [{box: [0, 0, 0, 16, 6, 16], faces: {all: side, up: top}}]

# The arrow on an observer's top points to its back.
observer:
  parent: block
  textures: {particle: observer_front, front: observer_front, bottom: observer_back, side: observer_side, top: observer_top}
  elements:
    - box: [0, 0, 0, 16, 16, 16]
      faces: {north: front, south: bottom, x: side, down: top, up: {texture: top, uv: [0, 16, 16, 0]}}
observer_on: {parent: observer, textures: {bottom: observer_back_on}}

.hopper: &hopper
  ambientocclusion: false
  textures: {particle: hopper_outside, top: hopper_top, side: hopper_outside, inside: hopper_inside}
  each_element:
    faces: {sides: side, up: top}
hopper:
  <<: *hopper
  elements:
    - &tray {box: [0, 10, 0, 16, 11, 16], faces: {sides: side, y: inside}}
    - &west_lip {box: [0, 11, 0, 2, 16, 16]}
    - &east_lip {box: [14, 11, 0, 16, 16, 16]}
    - &north_lip {box: [2, 11, 0, 14, 16, 2], faces: {z: side, up: top}}
    - &south_lip {box: [2, 11, 14, 14, 16, 16], faces: {z: side, up: top}}
    - &funnel {box: [4, 4, 4, 12, 10, 12], faces: {sides: side, down: inside}}
    - {box: [6, 0, 6, 10, 4, 10], faces: {sides: side, down: inside}}
hopper_side:
  <<: *hopper
  elements: [*tray, *west_lip, *east_lip, *north_lip, *south_lip, *funnel, {box: [6, 4, 0, 10, 8, 4], faces: {all: side, south: null}}]

# A hook reaches north from the south wall, and dips as it is strung and then tripped.
.hook: &hook
  ambientocclusion: false
  textures: {particle: oak_planks, wood: oak_planks, hook: tripwire_hook, tripwire: tripwire}
.mount: &mount {box: [6, 1, 14, 10, 9, 16], faces: {all: wood}}
.arm: &arm
  box: [7.25, 4.25, 10, 8.75, 5.75, 15]
  faces: {y: {texture: hook, uv: [7, 9, 9, 16]}, x: {texture: hook, uv: [7, 9, 9, 16], rotation: 90}, north: {texture: hook, uv: [7, 9, 9, 11]}}
.ring: &ring
  box: [6, 4.5, 6, 10, 5.5, 10]
  faces: {y: {texture: hook, uv: [5, 3, 11, 9]}, sides: {texture: hook, uv: [6, 3, 10, 4]}}
.raised: &raised {origin: [8, 5, 14], axis: x, angle: 45}
.lowered: &lowered {origin: [8, 5, 14], axis: x, angle: -22.5}
.string: &string
  box: [7.75, 1.5, 0, 8.25, 1.5, 8]
  shade: false
  faces: {y: {texture: tripwire, uv: [0, 4, 16, 6], rotation: 90}}

tripwire_hook: {<<: *hook, elements: [*mount, {<<: *arm, rotation: *raised}, {<<: *ring, rotation: *raised}]}
tripwire_hook_on: {<<: *hook, elements: [*mount, &arm_down {<<: *arm, rotation: *lowered}, &ring_down {<<: *ring, rotation: *lowered}]}
tripwire_hook_attached:
  <<: *hook
  elements: [*mount, *arm, *ring, {<<: *string, rotation: {origin: [8, 1.5, 0], axis: x, angle: -22.5}}]
tripwire_hook_attached_on: {<<: *hook, elements: [*mount, *arm_down, *ring_down, *string]}
tripwire_arm: {ambientocclusion: false, textures: {particle: tripwire, tripwire: tripwire}, elements: [*string]}

slime_block:
  parent: block
  textures: {particle: slime_block, texture: slime_block}
  elements:
    - {box: [3, 3, 3, 13, 13, 13], faces: {all: texture}}
    - {box: [0, 0, 0, 16, 16, 16], faces: {all: texture}}
honey_block:
  parent: block
  textures: {particle: honey_block_top, down: honey_block_bottom, up: honey_block_top, side: honey_block_side}
  elements:
    - {box: [1, 1, 1, 15, 15, 15], faces: {down: down, up: up, sides: side}}
    - {box: [0, 0, 0, 16, 16, 16], faces: {all: down}}
