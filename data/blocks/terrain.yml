# Air, fluids, rock, soil, ores, snow and ice.

.air: &air
  opaque: false
  is_visible: false
  replaceable: true
  shape: []

.fluid: &fluid
  properties: {level: "int(0,15)"}
  opaque: false
  light_filter: 1
  replaceable: true
  shape: []

.turf: &turf
  properties: {snowy: boolean}

.sunken_soil: &sunken_soil
  opaque: false
  closes_light: true
  shape: [[0, 0, 0, 16, 15, 16]]

cave_air: *air
void_air: *air

water:
  <<: *fluid
  fluid_type: water
  tint: "#2c8ae8"
lava:
  <<: *fluid
  fluid_type: lava
  emission: 15

stone: {}
granite: {}
diorite: {}
andesite: {}
deepslate:
  properties: {axis: [x, y, z]}
  default_state: {axis: y}
bedrock: {}
obsidian: {}
sandstone: {}
netherrack: {}
glowstone: {emission: 15}

grass_block:
  <<: *turf
  tint: "#8cc652"
podzol: *turf
dirt: {}
coarse_dirt: {}
dirt_path: *sunken_soil
farmland:
  <<: *sunken_soil
  properties: {moisture: "int(0,7)"}
sand: {}
red_sand: {}
gravel: {}
clay: {}

coal_ore: {}
copper_ore: {}
iron_ore: {}
gold_ore: {}
lapis_ore: {}
diamond_ore: {}
emerald_ore: {}
redstone_ore:
  properties: {lit: boolean}
  states:
    - {when: {lit: true}, emission: 9}

snow_block: {}
# The player sinks one layer into snow, so a single layer has no collision.
snow:
  properties: {layers: "int(1,8)"}
  opaque: false
  closes_light: true
  shape: [[0, 0, 0, 16, 2, 16]]
  collision: []
  states:
    - {when: {layers: 2}, shape: [[0, 0, 0, 16, 4, 16]], collision: [[0, 0, 0, 16, 2, 16]]}
    - {when: {layers: 3}, shape: [[0, 0, 0, 16, 6, 16]], collision: [[0, 0, 0, 16, 4, 16]]}
    - {when: {layers: 4}, shape: [[0, 0, 0, 16, 8, 16]], collision: [[0, 0, 0, 16, 6, 16]]}
    - {when: {layers: 5}, shape: [[0, 0, 0, 16, 10, 16]], collision: [[0, 0, 0, 16, 8, 16]]}
    - {when: {layers: 6}, shape: [[0, 0, 0, 16, 12, 16]], collision: [[0, 0, 0, 16, 10, 16]]}
    - {when: {layers: 7}, shape: [[0, 0, 0, 16, 14, 16]], collision: [[0, 0, 0, 16, 12, 16]]}
    - when: {layers: 8}
      opaque: true
      light_filter: 15
      closes_light: false
      shape: [[0, 0, 0, 16, 16, 16]]
      collision: [[0, 0, 0, 16, 14, 16]]
ice:
  opaque: false
  light_filter: 1
  hides_own_faces: true
packed_ice: {}
