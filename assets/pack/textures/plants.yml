# Grasses, shrubs, fungi and climbers.

short_grass: {ramps: [blade], layers: [grid: short_grass]}
tall_grass_top: {ramps: [blade], layers: [grid: tall_grass_top]}
tall_grass_bottom: {ramps: [blade], layers: [grid: tall_grass_foot]}
fern: {ramps: [foliage], layers: [{grid: fern, shade: -1}]}
large_fern_top: {ramps: [foliage], layers: [{grid: large_fern_top, shade: -1}]}
large_fern_bottom: {ramps: [foliage], layers: [{grid: large_fern_foot, shade: -1}]}
bush: {ramps: [foliage], layers: [grid: bush]}
sugar_cane: {ramps: [foliage], layers: [grid: sugar_cane]}
lily_pad: {ramps: [foliage], layers: [grid: lily_pad]}
vine: {ramps: [foliage], layers: [grid: vine]}
leaf_litter:
  ramps: [foliage]
  layers: [{grid: fallen_leaf, turns: 1, shade: -1, scatter: 6, seed: 2}, {grid: fallen_leaf, shade: 1, scatter: 8}]
dead_bush: {ramps: [oak], layers: [grid: dead_bush]}
short_dry_grass: {ramps: [dry_grass], layers: [grid: dry_grass_short]}
tall_dry_grass: {ramps: [dry_grass], layers: [grid: dry_grass_tall]}
firefly_bush: {ramps: [moss], layers: [{grid: bush, mirror: true, shade: -2}]}
firefly_bush_emissive:
  frames: 4
  frametime: 10
  ramps: [yellow]
  layers: [{grid: firefly, cycle: {at: [[[3, 3], [11, 6]], [[4, 2], [11, 5], [7, 8]], [[12, 4], [7, 7]], [[2, 5], [8, 1]]]}}]

cactus_side: {ramps: [cactus, cream], layers: [grid: cactus_side]}
cactus_top: {ramps: [cactus, cream], layers: [grid: cactus_top]}
cactus_bottom: {ramps: [pale_leaf, pale_leaf], layers: [grid: cactus_top]}
cactus_flower: {ramps: [cactus, pink, yellow], layers: [grid: cactus_flower]}

bamboo_stalk: {ramps: [bamboo_green], layers: [grid: bamboo_stalks]}
bamboo_small_leaves: {ramps: [leaf], layers: [grid: bamboo_leaves_small]}
bamboo_large_leaves: {ramps: [leaf], layers: [grid: bamboo_leaves_large]}
bamboo_singleleaf: {ramps: [leaf], layers: [grid: bamboo_leaf]}
bamboo_stage0: {ramps: [bamboo_green, oak], layers: [grid: bamboo_shoot]}

red_mushroom: {ramps: [cream, red], layers: [grid: red_mushroom]}
brown_mushroom: {ramps: [cream, brown], layers: [grid: brown_mushroom]}
red_mushroom_block:
  ramps: [red, cream]
  layers:
    - {mottle: "34444", cells: [8, 8]}
    - {grid: dimple, scatter: 5}
    - {grid: mushroom_spot, at: [[2, 2], [9, 9]]}
    - {grid: mushroom_spot_small, at: [[11, 3], [3, 11]]}
brown_mushroom_block: {ramps: [jungle], layers: [{mottle: "34444", cells: [8, 8]}, {grid: dimple, scatter: 8}]}
mushroom_stem: {ramps: [cream], layers: [{grid: fibres, mirror: true}]}
mushroom_block_inside: {ramps: [birch], layers: [{mottle: "445", cells: [8, 8]}, {grid: soil_pit, shade: 1, scatter: 12}]}

bee_nest_side: {ramps: [straw], layers: [grid: nest_coils]}
bee_nest_front: {over: bee_nest_side, ramps: [straw], layers: [{grid: nest_door, ramps: [oak_bark], at: [[4, 6]]}]}
bee_nest_front_honey: {over: bee_nest_front, ramps: [straw, resin], layers: [{grid: honey_run, shade: 1, at: [[4, 10]]}]}
bee_nest_top: {ramps: [straw], layers: [grid: whorl]}
bee_nest_bottom: {ramps: [straw], layers: [{grid: whorl, shade: -1}]}
