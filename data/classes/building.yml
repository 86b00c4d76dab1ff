# Classes of shaped building blocks.

# The parent of every class that does not fill its cell. Boxes are written for facing=north.
ShapedBlock: {opaque: false, turns_with_facing: true}

SlabBlock:
  block_class: ShapedBlock
  properties: {type: [top, bottom, double], waterlogged: boolean}
  default_state: {type: bottom}
  behaviour: slab
  closes_light: true
  shape: [[0, 0, 0, 16, 8, 16]]
  states:
    - {when: {type: top}, shape: [[0, 8, 0, 16, 16, 16]]}
    - {when: {type: double}, shape: [[0, 0, 0, 16, 16, 16]], opaque: true, light_filter: 15, closes_light: false}

StairsBlock:
  block_class: ShapedBlock
  properties:
    facing: direction
    half: [top, bottom]
    shape: [straight, inner_left, inner_right, outer_left, outer_right]
    waterlogged: boolean
  default_state: {half: bottom, shape: straight}
  behaviour: stairs
  orient: look
  closes_light: true
  shape: [[0, 0, 0, 16, 8, 16]]
  states:
    - {when: {half: top}, shape: [[0, 8, 0, 16, 16, 16]]}
    - {when: {shape: [straight, inner_left, inner_right]}, add_shape: [[0, 0, 0, 16, 16, 8]]}
    - {when: {shape: inner_left}, add_shape: [[0, 0, 8, 8, 16, 16]]}
    - {when: {shape: inner_right}, add_shape: [[8, 0, 8, 16, 16, 16]]}
    - {when: {shape: outer_left}, add_shape: [[0, 0, 0, 8, 16, 8]]}
    - {when: {shape: outer_right}, add_shape: [[8, 0, 0, 16, 16, 8]]}

# Fences, gates and walls collide to a height of a block and a half, so that they cannot be jumped.
FenceBlock:
  block_class: ShapedBlock
  properties: {east: boolean, north: boolean, south: boolean, waterlogged: boolean, west: boolean}
  behaviour: connecting
  tags: [fence]
  connects_to: [full_face, fence, gate]
  shape: [[6, 0, 6, 10, 16, 10]]
  collision: [[6, 0, 6, 10, 24, 10]]
  states:
    - {when: {north: true}, add_shape: [[6, 0, 0, 10, 16, 6]], add_collision: [[6, 0, 0, 10, 24, 6]]}
    - {when: {south: true}, add_shape: [[6, 0, 10, 10, 16, 16]], add_collision: [[6, 0, 10, 10, 24, 16]]}
    - {when: {west: true}, add_shape: [[0, 0, 6, 6, 16, 10]], add_collision: [[0, 0, 6, 6, 24, 10]]}
    - {when: {east: true}, add_shape: [[10, 0, 6, 16, 16, 10]], add_collision: [[10, 0, 6, 16, 24, 10]]}

FenceGateBlock:
  block_class: ShapedBlock
  properties: {facing: direction, in_wall: boolean, open: boolean, powered: boolean}
  behaviour: gate
  orient: look
  use_cycles: open
  tags: [gate]
  joined_at: flanks
  shape: [[0, 0, 6, 16, 16, 10]]
  collision: [[0, 0, 6, 16, 24, 10]]
  states:
    - {when: {in_wall: true}, shape: [[0, 0, 6, 16, 13, 10]]}
    - {when: {open: true}, collision: []}

PaneBlock:
  block_class: ShapedBlock
  properties: {east: boolean, north: boolean, south: boolean, waterlogged: boolean, west: boolean}
  hides_own_faces: true
  behaviour: connecting
  tags: [pane]
  connects_to: [full_face, pane, wall]
  shape: [[7, 0, 7, 9, 16, 9]]
  states:
    - {when: {north: true}, add_shape: [[7, 0, 0, 9, 16, 7]]}
    - {when: {south: true}, add_shape: [[7, 0, 9, 9, 16, 16]]}
    - {when: {west: true}, add_shape: [[0, 0, 7, 7, 16, 9]]}
    - {when: {east: true}, add_shape: [[9, 0, 7, 16, 16, 9]]}

WallBlock:
  block_class: ShapedBlock
  properties:
    east: [none, low, tall]
    north: [none, low, tall]
    south: [none, low, tall]
    up: boolean
    waterlogged: boolean
    west: [none, low, tall]
  default_state: {up: true}
  behaviour: wall
  tags: [wall]
  connects_to: [full_face, wall, pane, gate]
  shape: []
  collision: []
  states:
    - {when: {up: true}, add_shape: [[4, 0, 4, 12, 16, 12]], add_collision: [[4, 0, 4, 12, 24, 12]]}
    - {when: {north: low}, add_shape: [[5, 0, 0, 11, 14, 11]], add_collision: [[5, 0, 0, 11, 24, 11]]}
    - {when: {north: tall}, add_shape: [[5, 0, 0, 11, 16, 11]], add_collision: [[5, 0, 0, 11, 24, 11]]}
    - {when: {south: low}, add_shape: [[5, 0, 5, 11, 14, 16]], add_collision: [[5, 0, 5, 11, 24, 16]]}
    - {when: {south: tall}, add_shape: [[5, 0, 5, 11, 16, 16]], add_collision: [[5, 0, 5, 11, 24, 16]]}
    - {when: {west: low}, add_shape: [[0, 0, 5, 11, 14, 11]], add_collision: [[0, 0, 5, 11, 24, 11]]}
    - {when: {west: tall}, add_shape: [[0, 0, 5, 11, 16, 11]], add_collision: [[0, 0, 5, 11, 24, 11]]}
    - {when: {east: low}, add_shape: [[5, 0, 5, 16, 14, 11]], add_collision: [[5, 0, 5, 16, 24, 11]]}
    - {when: {east: tall}, add_shape: [[5, 0, 5, 16, 16, 11]], add_collision: [[5, 0, 5, 16, 24, 11]]}

DoorBlock:
  block_class: ShapedBlock
  properties: {facing: direction, half: [upper, lower], hinge: [left, right], open: boolean, powered: boolean}
  default_state: {half: lower}
  behaviour: door
  orient: look
  use_cycles: open
  support: below
  shape: [[0, 0, 13, 16, 16, 16]]
  states:
    - {when: {open: true, hinge: left}, shape: [[0, 0, 0, 3, 16, 16]]}
    - {when: {open: true, hinge: right}, shape: [[13, 0, 0, 16, 16, 16]]}

TrapdoorBlock:
  block_class: ShapedBlock
  properties: {facing: direction, half: [top, bottom], open: boolean, powered: boolean, waterlogged: boolean}
  default_state: {half: bottom}
  behaviour: trapdoor
  orient: player
  use_cycles: open
  shape: [[0, 0, 0, 16, 3, 16]]
  states:
    - {when: {half: top}, shape: [[0, 13, 0, 16, 16, 16]]}
    - {when: {open: true}, shape: [[0, 0, 13, 16, 16, 16]]}

CarpetBlock: {block_class: ShapedBlock, support: below, held_by: [any_block], shape: [[0, 0, 0, 16, 1, 16]]}

ChainBlock:
  block_class: PillarBlock
  properties: {axis: [x, y, z], waterlogged: boolean}
  opaque: false
  shape: [[6.5, 0, 6.5, 9.5, 16, 9.5]]
  states:
    - {when: {axis: x}, shape: [[0, 6.5, 6.5, 16, 9.5, 9.5]]}
    - {when: {axis: z}, shape: [[6.5, 6.5, 0, 9.5, 9.5, 16]]}

RodBlock:
  block_class: ShapedBlock
  properties: {facing: [north, east, south, west, up, down]}
  default_state: {facing: up}
  orient: clicked_face
  shape: [[6, 6, 0, 10, 10, 16]]
  states:
    - {when: {facing: [up, down]}, shape: [[6, 0, 6, 10, 16, 10]]}

LightningRodBlock:
  block_class: RodBlock
  properties: {facing: [north, east, south, west, up, down], powered: boolean, waterlogged: boolean}
