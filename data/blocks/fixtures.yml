# Lights, furniture, signs, rails and redstone parts.

.torch: &torch
  opaque: false
  shape: [[6, 0, 6, 10, 10, 10]]
  collision: []

.wall_torch: &wall_torch
  opaque: false
  turns_with_facing: true
  shape: [[5.5, 3, 11, 10.5, 13, 16]]
  collision: []

.pressure_plate: &pressure_plate
  properties: {powered: boolean}
  opaque: false
  shape: [[1, 0, 1, 15, 1, 15]]
  collision: []
  states:
    - {when: {powered: true}, shape: [[1, 0, 1, 15, 0.5, 15]]}

.switch: &switch
  properties: {face: [floor, wall, ceiling], facing: [north, south, west, east], powered: boolean}
  default_state: {face: wall}
  opaque: false
  turns_with_facing: true
  collision: []

torch:
  <<: *torch
  emission: 14
wall_torch:
  <<: *wall_torch
  properties: {facing: [north, south, west, east]}
  emission: 14
fire:
  properties:
    age: "int(0,15)"
    east: boolean
    north: boolean
    south: boolean
    up: boolean
    west: boolean
  opaque: false
  replaceable: true
  emission: 15
  shape: [[0, 0, 0, 16, 1, 16]]
  collision: []

bookshelf: {}
crafting_table: {}
furnace:
  properties: {facing: [north, south, west, east], lit: boolean}
  states:
    - {when: {lit: true}, emission: 13}
chest:
  properties: {facing: [north, south, west, east], type: [single, left, right], waterlogged: boolean}
  opaque: false
  turns_with_facing: true
  shape: [[1, 0, 1, 15, 14, 15]]
  states:
    - {when: {type: left}, shape: [[1, 0, 1, 16, 14, 15]]}
    - {when: {type: right}, shape: [[0, 0, 1, 15, 14, 15]]}
jukebox:
  properties: {has_record: boolean}
tnt:
  properties: {unstable: boolean}
spawner:
  opaque: false
  light_filter: 1
cobweb:
  opaque: false
  light_filter: 1
  collision: []

ladder:
  properties: {facing: [north, south, west, east], waterlogged: boolean}
  opaque: false
  turns_with_facing: true
  shape: [[0, 0, 13, 16, 16, 16]]
oak_sign:
  properties: {rotation: "int(0,15)", waterlogged: boolean}
  opaque: false
  shape: [[4, 0, 4, 12, 16, 12]]
  collision: []
oak_wall_sign:
  properties: {facing: [north, south, west, east], waterlogged: boolean}
  opaque: false
  turns_with_facing: true
  shape: [[0, 4.5, 14, 16, 12.5, 16]]
  collision: []
rail:
  properties:
    shape:
      - north_south
      - east_west
      - ascending_east
      - ascending_west
      - ascending_north
      - ascending_south
      - south_east
      - south_west
      - north_west
      - north_east
    waterlogged: boolean
  opaque: false
  shape: [[0, 0, 0, 16, 2, 16]]
  collision: []
  states:
    - when: {shape: [ascending_east, ascending_west, ascending_north, ascending_south]}
      shape: [[0, 0, 0, 16, 8, 16]]

redstone_wire:
  properties:
    east: [up, side, none]
    north: [up, side, none]
    power: "int(0,15)"
    south: [up, side, none]
    west: [up, side, none]
  default_state: {east: none, north: none, south: none, west: none}
  opaque: false
  shape: [[0, 0, 0, 16, 1, 16]]
  collision: []
  tint: "#d8281c"
redstone_torch:
  <<: *torch
  properties: {lit: boolean}
  default_state: {lit: true}
  states:
    - {when: {lit: true}, emission: 7}
redstone_wall_torch:
  <<: *wall_torch
  properties: {facing: [north, south, west, east], lit: boolean}
  default_state: {lit: true}
  states:
    - {when: {lit: true}, emission: 7}
lever:
  <<: *switch
  shape: [[5, 4, 10, 11, 12, 16]]
  states:
    - {when: {face: floor}, shape: [[5, 0, 4, 11, 6, 12]]}
    - {when: {face: ceiling}, shape: [[5, 10, 4, 11, 16, 12]]}
stone_button:
  <<: *switch
  shape: [[5, 6, 14, 11, 10, 16]]
  states:
    - {when: {face: floor}, shape: [[5, 0, 6, 11, 2, 10]]}
    - {when: {face: ceiling}, shape: [[5, 14, 6, 11, 16, 10]]}
stone_pressure_plate: *pressure_plate
oak_pressure_plate: *pressure_plate
