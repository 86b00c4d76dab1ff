# Trees and their timber.

oak_log: {ramps: [oak_bark], layers: [grid: furrowed_bark]}
oak_log_top: {ramps: [oak, oak_bark], layers: [grid: log_end]}
oak_sapling: {ramps: [leaf, oak_bark], layers: [grid: sapling]}

birch_log: {ramps: [birch_bark], layers: [grid: birch_bark]}
birch_log_top: {ramps: [birch, birch_bark], layers: [grid: log_end]}
birch_sapling: {ramps: [pale_leaf, birch_bark], layers: [grid: sapling]}

spruce_log: {ramps: [spruce_bark], layers: [grid: scaly_bark]}
spruce_log_top: {ramps: [spruce, spruce_bark], layers: [grid: log_end]}
spruce_sapling: {ramps: [needle, spruce_bark], layers: [grid: spruce_sapling]}

jungle_log: {ramps: [jungle_bark], layers: [grid: banded_bark]}
jungle_log_top: {ramps: [jungle, jungle_bark], layers: [grid: log_end]}
jungle_sapling: {ramps: [leaf, jungle_bark], layers: [grid: jungle_sapling]}

acacia_log: {ramps: [acacia_bark], layers: [grid: furrowed_bark]}
acacia_log_top: {ramps: [acacia, acacia_bark], layers: [grid: log_end]}
acacia_sapling: {ramps: [moss, acacia_bark], layers: [grid: jungle_sapling]}

dark_oak_log: {ramps: [dark_oak_bark], layers: [grid: furrowed_bark]}
dark_oak_log_top: {ramps: [dark_oak, dark_oak_bark], layers: [grid: log_end]}
dark_oak_sapling: {ramps: [green, dark_oak_bark], layers: [grid: sapling]}

# Leaves are built up from a dark layer with holes in it to the clusters that catch the light.
oak_leaves: &broad_leaves
  ramps: [foliage]
  layers:
    - {mottle: "..223", cells: [8, 8], seed: 1}
    - {grid: leaf_shade, scatter: 8, seed: 2}
    - {grid: leaf_cluster, scatter: 8, seed: 3}
dark_oak_leaves: *broad_leaves
birch_leaves: &small_leaves
  ramps: [foliage]
  layers:
    - {mottle: "..233", cells: [8, 8], seed: 4}
    - {grid: leaf_shade, scatter: 8, seed: 5}
    - {grid: leaf_small, scatter: 14, seed: 6}
acacia_leaves: *small_leaves
spruce_leaves:
  ramps: [foliage]
  layers:
    - {mottle: "..122", cells: [8, 8], seed: 7}
    - {grid: sprig_shade, scatter: 12, seed: 8}
    - {grid: sprig, scatter: 9, seed: 9}
jungle_leaves:
  ramps: [foliage]
  layers:
    - {mottle: ".122", cells: [8, 8], seed: 10}
    - {grid: leaf_frond, turns: 1, scatter: 6, seed: 11}
    - {grid: leaf_frond, scatter: 7, seed: 12}
