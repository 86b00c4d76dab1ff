# Grasses, flowers, fungi, crops and climbers.

.grass: &grass
  opaque: false
  replaceable: true
  shape: [[2, 0, 2, 14, 13, 14]]
  collision: []
  tint: "#8cc652"

.flower: &flower
  opaque: false
  shape: [[5, 0, 5, 11, 10, 11]]
  collision: []

.mushroom: &mushroom
  opaque: false
  shape: [[5, 0, 5, 11, 6, 11]]
  collision: []

short_grass: *grass
fern: *grass
tall_grass:
  <<: *grass
  properties: {half: [upper, lower]}
  default_state: {half: lower}
  shape: [[0, 0, 0, 16, 16, 16]]
dead_bush:
  opaque: false
  replaceable: true
  shape: [[2, 0, 2, 14, 13, 14]]
  collision: []

dandelion: *flower
poppy: *flower
cornflower: *flower
oxeye_daisy: *flower

brown_mushroom:
  <<: *mushroom
  emission: 1
red_mushroom: *mushroom

wheat:
  properties: {age: "int(0,7)"}
  opaque: false
  collision: []
  states:
    - {when: {age: 0}, shape: [[0, 0, 0, 16, 2, 16]]}
    - {when: {age: 1}, shape: [[0, 0, 0, 16, 4, 16]]}
    - {when: {age: 2}, shape: [[0, 0, 0, 16, 6, 16]]}
    - {when: {age: 3}, shape: [[0, 0, 0, 16, 8, 16]]}
    - {when: {age: 4}, shape: [[0, 0, 0, 16, 10, 16]]}
    - {when: {age: 5}, shape: [[0, 0, 0, 16, 12, 16]]}
    - {when: {age: 6}, shape: [[0, 0, 0, 16, 14, 16]]}
sugar_cane:
  properties: {age: "int(0,15)"}
  opaque: false
  shape: [[2, 0, 2, 14, 16, 14]]
  collision: []
  tint: "#a9d868"
cactus:
  properties: {age: "int(0,15)"}
  opaque: false
  shape: [[1, 0, 1, 15, 16, 15]]
  collision: [[1, 0, 1, 15, 15, 15]]
lily_pad:
  opaque: false
  shape: [[1, 0, 1, 15, 1.5, 15]]
  tint: "#58a843"
vine:
  properties: {east: boolean, north: boolean, south: boolean, up: boolean, west: boolean}
  opaque: false
  replaceable: true
  collision: []
  tint: "#62ab3c"
  states:
    - {when: {up: true}, shape: [[0, 15, 0, 16, 16, 16]]}
    - when: {north: true}
      shape: [[0, 0, 0, 16, 16, 1]]
    - when: {east: true}
      shape: [[15, 0, 0, 16, 16, 16]]
    - when: {south: true}
      shape: [[0, 0, 15, 16, 16, 16]]
    - when: {west: true}
      shape: [[0, 0, 0, 1, 16, 16]]
    - when: {north: true, east: true}
      shape: [[0, 0, 0, 16, 16, 1], [15, 0, 0, 16, 16, 16]]
    - when: {north: true, south: true}
      shape: [[0, 0, 0, 16, 16, 1], [0, 0, 15, 16, 16, 16]]
    - when: {north: true, west: true}
      shape: [[0, 0, 0, 16, 16, 1], [0, 0, 0, 1, 16, 16]]
    - when: {east: true, south: true}
      shape: [[15, 0, 0, 16, 16, 16], [0, 0, 15, 16, 16, 16]]
    - when: {east: true, west: true}
      shape: [[15, 0, 0, 16, 16, 16], [0, 0, 0, 1, 16, 16]]
    - when: {south: true, west: true}
      shape: [[0, 0, 15, 16, 16, 16], [0, 0, 0, 1, 16, 16]]
    - when: {north: true, east: true, south: true}
      shape: [[0, 0, 0, 16, 16, 1], [15, 0, 0, 16, 16, 16], [0, 0, 15, 16, 16, 16]]
    - when: {north: true, east: true, west: true}
      shape: [[0, 0, 0, 16, 16, 1], [15, 0, 0, 16, 16, 16], [0, 0, 0, 1, 16, 16]]
    - when: {north: true, south: true, west: true}
      shape: [[0, 0, 0, 16, 16, 1], [0, 0, 15, 16, 16, 16], [0, 0, 0, 1, 16, 16]]
    - when: {east: true, south: true, west: true}
      shape: [[15, 0, 0, 16, 16, 16], [0, 0, 15, 16, 16, 16], [0, 0, 0, 1, 16, 16]]
    - when: {north: true, east: true, south: true, west: true}
      shape: [[0, 0, 0, 16, 16, 1], [15, 0, 0, 16, 16, 16], [0, 0, 15, 16, 16, 16], [0, 0, 0, 1, 16, 16]]
