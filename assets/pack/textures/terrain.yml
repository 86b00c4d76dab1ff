# The overworld's rock, soil, snow and ice. What covers hillsides keeps to a ramp's middle shades.

stone: {ramps: [stone], layers: [grid: stone]}
granite:
  ramps: [granite, granite]
  layers: [grid: rock_speckle, {grid: soil_pit, scatter: 6, seed: 8}, {grid: mineral_grain, shade: 1, scatter: 7, seed: 2}]
diorite:
  ramps: [diorite, smooth_stone]
  layers:
    - {grid: rock_speckle, turns: 1}
    - {grid: mineral_streak, scatter: 5, seed: 4}
    - {grid: soil_pit, shade: -1, scatter: 5, seed: 11}
andesite:
  ramps: [andesite]
  layers: [{grid: rock_speckle, mirror: true}, {grid: soil_lump, scatter: 5, seed: 6}, {grid: mineral_grain, ramps: [andesite, andesite], scatter: 4}]
bedrock: {ramps: [bedrock], layers: [{stones: "246353", joint: "0", cells: [3, 4], seed: 2}, {grid: soil_pit, scatter: 7}]}
obsidian: {ramps: [obsidian], layers: [grid: obsidian_shards]}

sandstone: {ramps: [sandstone], layers: &beds [grid: sandstone_beds]}
sandstone_top: {ramps: [sandstone], layers: &crust [{grid: rock_speckle, shade: 1}]}
sandstone_bottom: {ramps: [sandstone], layers: &crazed [{stones: "445", joint: "3", cells: [3, 4], seed: 1}]}
red_sandstone: {ramps: [red_sandstone], layers: *beds}
red_sandstone_top: {ramps: [red_sandstone], layers: *crust}
red_sandstone_bottom: {ramps: [red_sandstone], layers: *crazed}

# Tops that are turned at random have no patch wide enough to show a cut at their edges.
grass_block_top:
  ramps: [turf]
  layers:
    - {mottle: "344445", cells: [8, 8], seed: 5}
    - {grid: turf_hollow, shade: -1, scatter: 6, seed: 9}
    - {grid: turf_tuft, scatter: 9, seed: 1}
    - {grid: turf_blade, scatter: 8, seed: 4}
grass_block_side: {over: dirt, ramps: [green_turf], layers: [grid: turf_fringe]}
grass_block_side_overlay: {ramps: [turf], layers: [grid: turf_fringe]}
grass_block_snow: {over: dirt, ramps: [snow], layers: [grid: snow_fringe]}
dirt:
  ramps: [dirt, pebble]
  layers:
    - {mottle: "33444", cells: [8, 8], seed: 4}
    - {grid: soil_pit, scatter: 7, seed: 7}
    - {grid: soil_lump, scatter: 8, seed: 1}
    - {grid: soil_pebble, at: [[3, 10], [11, 13], [8, 4]]}
    - {grid: crumb, scatter: 4, seed: 12}
coarse_dirt:
  over: dirt
  ramps: [dirt, gravel]
  layers: [{grid: stone_small, scatter: 9, seed: 2}, {grid: pebble, scatter: 7, seed: 9}]
rooted_dirt:
  over: dirt
  ramps: [dirt, path]
  layers: [{grid: soil_root, scatter: 4, seed: 3}, {grid: soil_root, mirror: true, scatter: 3, seed: 8}]
podzol_top:
  ramps: [podzol]
  layers: [{mottle: "2344", cells: [8, 8]}, {grid: needles, scatter: 9}, {grid: needles, mirror: true, shade: 1, scatter: 7, seed: 3}]
podzol_side: {over: dirt, ramps: [podzol], layers: [grid: turf_fringe]}
mycelium_top:
  ramps: [mycelium]
  layers: [{mottle: "33445", cells: [8, 8], seed: 2}, {grid: turf_tuft, scatter: 8}, {grid: crumb, shade: 3, scatter: 6, seed: 5}]
mycelium_side: {over: dirt, ramps: [mycelium], layers: [grid: turf_fringe]}
dirt_path_top:
  ramps: [path, pebble]
  layers: [{mottle: "344445", cells: [8, 8], seed: 2}, {grid: dimple, scatter: 7}, {grid: soil_pebble, shade: 1, scatter: 3, seed: 4}]
dirt_path_side: {over: dirt, ramps: [path], layers: [grid: path_fringe]}
farmland: {ramps: [dirt], layers: [grid: furrows]}
farmland_moist: {ramps: [wet_dirt], layers: [grid: furrows]}
mud: {ramps: [mud], layers: [{mottle: "33444", cells: [4, 8], seed: 3}, {grid: drift, shade: 1, scatter: 5}, {grid: soil_pit, scatter: 5, seed: 2}]}
clay: {ramps: [clay], layers: [{mottle: "344445", cells: [4, 8], seed: 9}, {grid: drift, scatter: 5}, {grid: soil_pit, scatter: 3, seed: 1}]}
sand: {ramps: [sand], layers: &sand [grid: sand_ripples, {grid: crumb, shade: 1, scatter: 4, seed: 2}]}
red_sand: {ramps: [red_sand], layers: *sand}
gravel:
  ramps: [gravel, pebble]
  layers: [grid: shingle, {grid: stone_large, at: [[1, 5], [10, 1], [11, 12]]}, {grid: stone_brown, shade: -1, at: [[3, 13], [13, 6]]}]

# Brushing uncovers more of a pot.
suspicious_sand_0: {over: sand, layers: &disturbed [{grid: brush_mark, scatter: 6, seed: 1}]}
suspicious_sand_1: {over: suspicious_sand_0, layers: &glimpse [{grid: pebble, ramps: [brick, brick], at: [[7, 7]]}]}
suspicious_sand_2: {over: suspicious_sand_1, layers: &shard [{grid: pot_shard, ramps: [brick, brick], at: [[6, 6]]}]}
suspicious_sand_3: {over: suspicious_sand_2, layers: &shards [{grid: pot_shard, ramps: [brick, brick], at: [[9, 8], [4, 9], [8, 3]]}]}
suspicious_gravel_0: {over: gravel, layers: *disturbed}
suspicious_gravel_1: {over: suspicious_gravel_0, layers: *glimpse}
suspicious_gravel_2: {over: suspicious_gravel_1, layers: *shard}
suspicious_gravel_3: {over: suspicious_gravel_2, layers: *shards}

snow: {ramps: [snow], layers: [{grid: dunes, at: [[5, 3]]}, {grid: star, scatter: 5}]}
powder_snow: {ramps: [snow], layers: [{mottle: "3445", cells: [8, 8]}, {grid: soil_lump, shade: 1, scatter: 8}]}
ice: {ramps: [ice], layers: [grid: ice]}
packed_ice: {ramps: [packed_ice], layers: [grid: packed_ice_facets]}
blue_ice: {ramps: [blue_ice], layers: [{grid: packed_ice_facets, mirror: true, turns: 1}]}
frosted_ice_0: {over: ice, ramps: [ice], layers: [{grid: ice_crack, at: [[6, 5]]}]}
frosted_ice_1: {over: frosted_ice_0, ramps: [ice], layers: [{grid: ice_crack, mirror: true, at: [[3, 8], [9, 2]]}]}
frosted_ice_2: {over: frosted_ice_1, ramps: [ice], layers: [{grid: ice_crack, at: [[1, 0], [11, 10]]}]}
frosted_ice_3: {over: frosted_ice_2, ramps: [ice], layers: [{grid: ice_crack, turns: 1, scatter: 6}]}
