# Rock, soil, fluids, ores, snow and ice. What covers hillsides keeps to a ramp's middle shades.

stone: {ramps: [stone], layers: [grid: stone]}
granite:
  ramps: [granite, mortar]
  layers: &speckled
    - {mottle: "344445", cells: [8, 8], seed: 3}
    - {grid: clod, scatter: 6, seed: 5}
    - {grid: fleck, scatter: 5, seed: 8}
diorite: {ramps: [diorite, smooth_stone], layers: *speckled}
andesite: {ramps: [andesite, stone], layers: *speckled}
deepslate: {ramps: [deepslate], layers: [grid: strata]}
deepslate_top:
  ramps: [deepslate]
  layers: [{fill: "2"}, {grid: cobbles, bevel: true, turns: 1}]
bedrock:
  ramps: [bedrock]
  layers: [{mottle: "012345", cells: [8, 8], seed: 2}, {grid: stone_large, scatter: 7}]
obsidian: {ramps: [obsidian], layers: [grid: obsidian]}
netherrack:
  ramps: [netherrack]
  layers: [{mottle: "2334", cells: [8, 8]}, {grid: stone_large, scatter: 11, seed: 4}]
glowstone:
  ramps: [glowstone]
  layers: [{mottle: "122", cells: [8, 8]}, {grid: crystals, bevel: true}]
sandstone: {ramps: [sandstone], layers: [grid: sandstone]}
sandstone_top: {ramps: [sandstone], layers: [{fill: "5"}, {grid: drift, scatter: 8, seed: 6}]}
sandstone_bottom:
  ramps: [sandstone]
  layers: [{fill: "3"}, {grid: cobbles, bevel: true, turns: 2}]

grass_block_top: {ramps: [turf], layers: [grid: meadow]}
grass_block_side: {over: dirt, ramps: [green_turf], layers: [grid: turf_fringe]}
grass_block_side_overlay: {ramps: [turf], layers: [grid: turf_fringe]}
grass_block_snow: {over: dirt, ramps: [snow], layers: [grid: snow_fringe]}
dirt:
  ramps: [dirt, pebble]
  layers:
    - {mottle: "344444", cells: [16, 8], seed: 4}
    - {grid: clod, scatter: 11, seed: 1}
    - {grid: crumb, scatter: 6, seed: 7}
    - {grid: pebble, at: [[3, 9], [12, 13], [8, 0]]}
coarse_dirt:
  over: dirt
  ramps: [dirt, gravel]
  layers: [{grid: stone_small, scatter: 9, seed: 2}, {grid: pebble, scatter: 7, seed: 9}]
podzol_top:
  ramps: [podzol]
  layers: [{mottle: "3445", cells: [8, 8]}, {grid: needles, scatter: 8}, {grid: needles, turns: 1, scatter: 7, seed: 3}]
podzol_side: {over: dirt, ramps: [podzol], layers: [grid: turf_fringe]}
dirt_path_top:
  ramps: [path]
  layers: [{mottle: "344445", cells: [8, 16], seed: 2}, {grid: dimple, scatter: 9}]
dirt_path_side: {over: dirt, ramps: [path], layers: [grid: path_fringe]}
farmland: {ramps: [dirt], layers: [grid: furrows]}
farmland_moist: {ramps: [wet_dirt], layers: [grid: furrows]}
sand: {ramps: [sand], layers: &sand [grid: dunes, {grid: crumb, scatter: 7, seed: 2}]}
red_sand: {ramps: [red_sand], layers: *sand}
gravel:
  ramps: [gravel, pebble]
  layers:
    - {mottle: "334", cells: [16, 16]}
    - {grid: stone_small, scatter: 14, seed: 1}
    - {grid: stone_brown, scatter: 4, seed: 2}
    - {grid: stone_large, scatter: 7, seed: 3}
clay:
  ramps: [clay]
  layers: [{mottle: "344445", cells: [4, 8], seed: 9}, {grid: drift, scatter: 5}]

coal_ore: {over: stone, ramps: [coal], layers: [grid: ore_lumps]}
iron_ore: {over: stone, ramps: [raw_iron], layers: [grid: ore_lumps]}
copper_ore: {over: stone, ramps: [copper], layers: [grid: ore_veins]}
gold_ore: {over: stone, ramps: [gold], layers: [grid: ore_veins]}
lapis_ore: {over: stone, ramps: [lapis], layers: [grid: ore_lumps]}
redstone_ore: {over: stone, ramps: [redstone], layers: [grid: ore_veins]}
diamond_ore: {over: stone, ramps: [diamond], layers: [grid: ore_gems]}
emerald_ore: {over: stone, ramps: [emerald], layers: [grid: ore_gems]}

water_still: {ramps: [water], layers: [grid: ripples]}
lava_still: {ramps: [lava], layers: [grid: lava]}
snow: {ramps: [snow], layers: [{grid: dunes, at: [[5, 3]]}]}
ice: {ramps: [ice], layers: [grid: ice]}
packed_ice: {ramps: [packed_ice], layers: [grid: ice]}

sponge:
  ramps: [sponge]
  layers: [{mottle: "445", cells: [8, 8]}, {grid: crumb, scatter: 10, seed: 1}, {grid: pore, scatter: 9}]
