# Slabs, stairs, fences and doors.

.slab: &slab
  properties: {type: [top, bottom, double], waterlogged: boolean}
  default_state: {type: bottom}
  opaque: false
  closes_light: true
  shape: [[0, 0, 0, 16, 8, 16]]
  states:
    - {when: {type: top}, shape: [[0, 8, 0, 16, 16, 16]]}
    - when: {type: double}
      opaque: true
      light_filter: 15
      closes_light: false
      shape: [[0, 0, 0, 16, 16, 16]]

.stairs: &stairs
  properties:
    facing: [north, south, west, east]
    half: [top, bottom]
    shape: [straight, inner_left, inner_right, outer_left, outer_right]
    waterlogged: boolean
  default_state: {half: bottom}
  opaque: false
  closes_light: true
  turns_with_facing: true
  states:
    - when: {half: bottom, shape: straight}
      shape: [[0, 0, 0, 16, 8, 16], [0, 8, 0, 16, 16, 8]]
    - when: {half: bottom, shape: inner_left}
      shape: [[0, 0, 0, 16, 8, 16], [0, 8, 0, 16, 16, 8], [0, 8, 8, 8, 16, 16]]
    - when: {half: bottom, shape: inner_right}
      shape: [[0, 0, 0, 16, 8, 16], [0, 8, 0, 16, 16, 8], [8, 8, 8, 16, 16, 16]]
    - when: {half: bottom, shape: outer_left}
      shape: [[0, 0, 0, 16, 8, 16], [0, 8, 0, 8, 16, 8]]
    - when: {half: bottom, shape: outer_right}
      shape: [[0, 0, 0, 16, 8, 16], [8, 8, 0, 16, 16, 8]]
    - when: {half: top, shape: straight}
      shape: [[0, 8, 0, 16, 16, 16], [0, 0, 0, 16, 8, 8]]
    - when: {half: top, shape: inner_left}
      shape: [[0, 8, 0, 16, 16, 16], [0, 0, 0, 16, 8, 8], [0, 0, 8, 8, 8, 16]]
    - when: {half: top, shape: inner_right}
      shape: [[0, 8, 0, 16, 16, 16], [0, 0, 0, 16, 8, 8], [8, 0, 8, 16, 8, 16]]
    - when: {half: top, shape: outer_left}
      shape: [[0, 8, 0, 16, 16, 16], [0, 0, 0, 8, 8, 8]]
    - when: {half: top, shape: outer_right}
      shape: [[0, 8, 0, 16, 16, 16], [8, 0, 0, 16, 8, 8]]

# A fence collides to a height of a block and a half, so that it cannot be jumped.
# Later overrides name more sides, so the last one to match is the exact one.
.fence: &fence
  properties: {east: boolean, north: boolean, south: boolean, waterlogged: boolean, west: boolean}
  opaque: false
  shape: [[6, 0, 6, 10, 16, 10]]
  collision: [[6, 0, 6, 10, 24, 10]]
  states:
    - when: {north: true}
      shape: [[6, 0, 0, 10, 16, 10]]
      collision: [[6, 0, 0, 10, 24, 10]]
    - when: {east: true}
      shape: [[6, 0, 6, 16, 16, 10]]
      collision: [[6, 0, 6, 16, 24, 10]]
    - when: {south: true}
      shape: [[6, 0, 6, 10, 16, 16]]
      collision: [[6, 0, 6, 10, 24, 16]]
    - when: {west: true}
      shape: [[0, 0, 6, 10, 16, 10]]
      collision: [[0, 0, 6, 10, 24, 10]]
    - when: {north: true, east: true}
      shape: [[6, 0, 0, 10, 16, 10], [6, 0, 6, 16, 16, 10]]
      collision: [[6, 0, 0, 10, 24, 10], [6, 0, 6, 16, 24, 10]]
    - when: {north: true, south: true}
      shape: [[6, 0, 0, 10, 16, 16]]
      collision: [[6, 0, 0, 10, 24, 16]]
    - when: {north: true, west: true}
      shape: [[6, 0, 0, 10, 16, 10], [0, 0, 6, 10, 16, 10]]
      collision: [[6, 0, 0, 10, 24, 10], [0, 0, 6, 10, 24, 10]]
    - when: {east: true, south: true}
      shape: [[6, 0, 6, 10, 16, 16], [6, 0, 6, 16, 16, 10]]
      collision: [[6, 0, 6, 10, 24, 16], [6, 0, 6, 16, 24, 10]]
    - when: {east: true, west: true}
      shape: [[0, 0, 6, 16, 16, 10]]
      collision: [[0, 0, 6, 16, 24, 10]]
    - when: {south: true, west: true}
      shape: [[6, 0, 6, 10, 16, 16], [0, 0, 6, 10, 16, 10]]
      collision: [[6, 0, 6, 10, 24, 16], [0, 0, 6, 10, 24, 10]]
    - when: {north: true, east: true, south: true}
      shape: [[6, 0, 0, 10, 16, 16], [6, 0, 6, 16, 16, 10]]
      collision: [[6, 0, 0, 10, 24, 16], [6, 0, 6, 16, 24, 10]]
    - when: {north: true, east: true, west: true}
      shape: [[6, 0, 0, 10, 16, 10], [0, 0, 6, 16, 16, 10]]
      collision: [[6, 0, 0, 10, 24, 10], [0, 0, 6, 16, 24, 10]]
    - when: {north: true, south: true, west: true}
      shape: [[6, 0, 0, 10, 16, 16], [0, 0, 6, 10, 16, 10]]
      collision: [[6, 0, 0, 10, 24, 16], [0, 0, 6, 10, 24, 10]]
    - when: {east: true, south: true, west: true}
      shape: [[6, 0, 6, 10, 16, 16], [0, 0, 6, 16, 16, 10]]
      collision: [[6, 0, 6, 10, 24, 16], [0, 0, 6, 16, 24, 10]]
    - when: {north: true, east: true, south: true, west: true}
      shape: [[6, 0, 0, 10, 16, 16], [0, 0, 6, 16, 16, 10]]
      collision: [[6, 0, 0, 10, 24, 16], [0, 0, 6, 16, 24, 10]]

.door: &door
  properties:
    facing: [north, south, west, east]
    half: [upper, lower]
    hinge: [left, right]
    open: boolean
    powered: boolean
  default_state: {half: lower}
  opaque: false
  turns_with_facing: true
  shape: [[0, 0, 13, 16, 16, 16]]
  states:
    - {when: {open: true, hinge: left}, shape: [[0, 0, 0, 3, 16, 16]]}
    - {when: {open: true, hinge: right}, shape: [[13, 0, 0, 16, 16, 16]]}

oak_slab: *slab
birch_slab: *slab
spruce_slab: *slab
jungle_slab: *slab
cobblestone_slab: *slab
stone_brick_slab: *slab
brick_slab: *slab
sandstone_slab: *slab
smooth_stone_slab: *slab
petrified_oak_slab: *slab

oak_stairs: *stairs
birch_stairs: *stairs
spruce_stairs: *stairs
jungle_stairs: *stairs
cobblestone_stairs: *stairs
stone_brick_stairs: *stairs
brick_stairs: *stairs
sandstone_stairs: *stairs

oak_fence: *fence
birch_fence: *fence
spruce_fence: *fence
jungle_fence: *fence

oak_door: *door
iron_door: *door
