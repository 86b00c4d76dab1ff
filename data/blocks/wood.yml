# Trees and their timber.

.log: &log
  properties: {axis: [x, y, z]}
  default_state: {axis: y}

.leaves: &leaves
  properties: {distance: "int(1,7)", persistent: boolean, waterlogged: boolean}
  default_state: {distance: 7}
  opaque: false
  light_filter: 1

.sapling: &sapling
  properties: {stage: "int(0,1)"}
  opaque: false
  shape: [[2, 0, 2, 14, 12, 14]]
  collision: []

oak_log: *log
oak_wood: *log
oak_planks: {}
oak_sapling: *sapling
oak_leaves:
  <<: *leaves
  tint: "#74ba44"

birch_log: *log
birch_wood: *log
birch_planks: {}
birch_sapling: *sapling
birch_leaves:
  <<: *leaves
  tint: "#9cc856"

spruce_log: *log
spruce_wood: *log
spruce_planks: {}
spruce_sapling: *sapling
spruce_leaves:
  <<: *leaves
  tint: "#569a62"

jungle_log: *log
jungle_wood: *log
jungle_planks: {}
jungle_sapling: *sapling
jungle_leaves:
  <<: *leaves
  tint: "#5cb83e"

acacia_log: *log
acacia_wood: *log
acacia_planks: {}
acacia_sapling: *sapling
acacia_leaves:
  <<: *leaves
  tint: "#94b03c"

dark_oak_log: *log
dark_oak_wood: *log
dark_oak_planks: {}
dark_oak_sapling: *sapling
dark_oak_leaves:
  <<: *leaves
  tint: "#4e9636"
