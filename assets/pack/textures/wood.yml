# Trees, and the giant fungi and bamboo that stand in for them.

oak_log: {ramps: [oak_bark], layers: [grid: bark_oak]}
spruce_log: {ramps: [spruce_bark], layers: [grid: bark_spruce]}
birch_log: {ramps: [birch_bark], layers: [grid: bark_birch]}
jungle_log: {ramps: [jungle_bark, moss], layers: [grid: bark_jungle]}
acacia_log: {ramps: [acacia_bark, acacia], layers: [grid: bark_acacia]}
dark_oak_log: {ramps: [dark_oak_bark], layers: [grid: bark_dark_oak]}
mangrove_log: {ramps: [mangrove_bark], layers: [grid: bark_mangrove]}
cherry_log: {ramps: [cherry_bark, granite], layers: [grid: bark_cherry]}
pale_oak_log: {ramps: [pale_oak_bark], layers: [grid: bark_pale_oak]}
${tree}_log_top: {ramps: [$tree, "${tree}_bark"], layers: [grid: log_rings]}
stripped_${tree}_log: {ramps: [$tree], layers: [grid: stripped_grain]}
stripped_${tree}_log_top: {ramps: [$tree, $tree], layers: [grid: log_rings]}

${fungus}_stem: {ramps: ["${fungus}_bark", "${fungus}_growth"], layers: [grid: bark_veined]}
${fungus}_stem_top: {ramps: [$fungus, "${fungus}_bark"], layers: [grid: log_rings]}
stripped_${fungus}_stem: {ramps: [$fungus], layers: [grid: stripped_grain]}
stripped_${fungus}_stem_top: {ramps: [$fungus, $fungus], layers: [grid: log_rings]}

bamboo_block: {ramps: [bamboo_green], layers: [grid: bamboo_culms]}
bamboo_block_top: {ramps: [bamboo, bamboo_green], layers: &culm_ends [{grid: bamboo_end, at: [[0, 0], [8, 0], [0, 8], [8, 8]]}]}
stripped_bamboo_block: {ramps: [bamboo], layers: [grid: bamboo_culms]}
stripped_bamboo_block_top: {ramps: [bamboo, bamboo], layers: *culm_ends}

mangrove_roots_side: {ramps: [mangrove_bark], layers: &roots [{grid: tangled_roots, shade: 1}]}
mangrove_roots_top: {ramps: [mangrove_bark], layers: &roots_across [{grid: tangled_roots, shade: 1, turns: 1}]}
muddy_mangrove_roots_side: {over: mud, ramps: [mangrove_bark], layers: *roots}
muddy_mangrove_roots_top: {over: mud, ramps: [mangrove_bark], layers: *roots_across}

creaking_heart: {over: pale_oak_log, ramps: [pale_oak_bark, pale_oak_bark], layers: &dull_core [{grid: heart_core, shade: -2}]}
creaking_heart_dormant: {over: pale_oak_log, ramps: [pale_oak_bark, resin], layers: [{grid: heart_core, shade: -4}]}
creaking_heart_awake: {over: pale_oak_log, ramps: [pale_oak_bark, resin], layers: [grid: heart_core]}
creaking_heart_top: {over: pale_oak_log_top, ramps: [pale_oak_bark, pale_oak_bark], layers: *dull_core}
creaking_heart_top_dormant: {over: pale_oak_log_top, ramps: [pale_oak_bark, resin], layers: [{grid: heart_core, shade: -4}]}
creaking_heart_top_awake: {over: pale_oak_log_top, ramps: [pale_oak_bark, resin], layers: [grid: heart_core]}

oak_sapling: {ramps: [leaf, oak_bark], layers: [grid: sapling_oak]}
spruce_sapling: {ramps: [needle, spruce_bark], layers: [grid: spruce_sapling]}
birch_sapling: {ramps: [pale_leaf, birch_bark], layers: [grid: sapling_birch]}
jungle_sapling: {ramps: [leaf, jungle_bark], layers: [grid: jungle_sapling]}
acacia_sapling: {ramps: [moss, acacia_bark], layers: [grid: sapling_acacia]}
dark_oak_sapling: {ramps: [green, dark_oak_bark], layers: [grid: sapling_dark_oak]}
cherry_sapling: {ramps: [cherry_blossom, cherry_bark], layers: [grid: sapling_cherry]}
pale_oak_sapling: {ramps: [pale_moss, pale_oak_bark], layers: [grid: sapling_pale_oak]}
mangrove_propagule: {ramps: [leaf, mangrove_bark], layers: [grid: propagule]}
mangrove_propagule_hanging: {ramps: [leaf, mangrove_bark], layers: [grid: propagule_hanging]}

# Leaves are built up from a dark layer with holes in it to the clusters that catch the light.
oak_leaves:
  ramps: [foliage]
  layers:
    - &depths {mottle: "..122", cells: [8, 8], seed: 1}
    - {grid: leaf_oak, shade: -2, mirror: true, scatter: 6, seed: 2}
    - {grid: leaf_oak, scatter: 7, seed: 3}
dark_oak_leaves: {ramps: [foliage], layers: [{grid: leaves_dark_oak, shade: 1}]}
birch_leaves:
  ramps: [foliage]
  layers: [{<<: *depths, shade: 1}, {grid: leaf_birch, shade: -1, scatter: 13, seed: 5}, {grid: leaf_birch, shade: 1, scatter: 13, seed: 6}]
spruce_leaves:
  ramps: [foliage]
  layers: [*depths, {grid: leaf_spruce, shade: -2, scatter: 6, seed: 8}, {grid: leaf_spruce, at: [[0, 0], [8, 2], [3, 6], [12, 8], [6, 11]]}]
jungle_leaves:
  ramps: [foliage]
  layers:
    - *depths
    - {grid: leaf_jungle, shade: -2, mirror: true, scatter: 5, seed: 11}
    - {grid: leaf_jungle, at: [[1, 1], [8, 9]]}
    - {grid: leaf_jungle, mirror: true, shade: -1, at: [[9, 2], [0, 8]]}
acacia_leaves:
  ramps: [foliage]
  layers: [*depths, {grid: leaf_acacia, shade: -2, mirror: true, scatter: 10, seed: 2}, {grid: leaf_acacia, scatter: 10, seed: 9}]
mangrove_leaves:
  ramps: [foliage]
  layers: [*depths, {grid: leaf_mangrove, shade: -2, scatter: 8, seed: 1}, {grid: leaf_mangrove, scatter: 9, seed: 4}]
pale_oak_leaves:
  ramps: [pale_moss]
  layers: [*depths, {grid: leaf_pale_oak, shade: -2, scatter: 8, seed: 3}, {grid: leaf_pale_oak, scatter: 8, seed: 6}]
cherry_leaves:
  ramps: [cherry_blossom, pink]
  layers: [{<<: *depths, shade: 1}, {grid: blossom, shade: -3, scatter: 10, seed: 2}, {grid: blossom, shade: -1, scatter: 10, seed: 7}]
azalea_leaves:
  ramps: [azalea]
  layers: [*depths, {grid: leaf_round, shade: -2, scatter: 9, seed: 1}, {grid: leaf_round, scatter: 10, seed: 5}]
flowering_azalea_leaves: {over: azalea_leaves, ramps: [azalea, magenta, yellow], layers: [{grid: azalea_bloom, scatter: 4, seed: 2}]}
