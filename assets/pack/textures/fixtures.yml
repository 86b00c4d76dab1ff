# Furniture, doors, lights, rails and redstone parts.

bookshelf: {ramps: [oak, red, blue, green], layers: [grid: books]}
crafting_table_top: {ramps: [oak, spruce], layers: [grid: crafting_top]}
crafting_table_front:
  ramps: [oak, spruce]
  layers: [grid: planks, grid: crafting_side, {grid: hammer_and_saw, ramps: [brick, iron]}]
crafting_table_side:
  ramps: [oak, spruce]
  layers: [grid: planks, grid: crafting_side, {grid: chisel_and_tongs, ramps: [brick, steel]}]
furnace_top: {over: cobblestone, ramps: [cobble], layers: [grid: rim]}
furnace_side: {ramps: [cobble], layers: [grid: furnace_wall]}
furnace_front: {over: furnace_side, ramps: [cobble, coal], layers: [grid: furnace_mouth]}
furnace_front_on: {over: furnace_front, ramps: [cobble, flame], layers: [grid: furnace_fire]}
chest_side: &chest {ramps: [chest, dark_oak], layers: [{fill: d}, grid: chest_side]}
chest_top: {<<: *chest, layers: [{fill: d}, grid: chest_top]}
chest_side_half: {<<: *chest, layers: [{fill: d}, grid: chest_side_half]}
chest_top_half: {<<: *chest, layers: [{fill: d}, grid: chest_top_half]}
chest_latch: {ramps: [iron], layers: [{mottle: "345", cells: [8, 8]}]}
jukebox_side: {ramps: [spruce, dark_oak, gold], layers: [grid: planks, grid: rim, grid: speaker]}
jukebox_top: {ramps: [spruce, coal, red], layers: [grid: planks, grid: rim, grid: turntable]}
tnt_side: {ramps: [red, cream, black], layers: [grid: tnt_side]}
tnt_bottom: {ramps: [red], layers: [grid: tnt_end]}
tnt_top: {over: tnt_bottom, ramps: [red, steel], layers: [grid: fuse]}
spawner: {ramps: [steel], layers: [grid: cage]}

ladder: {ramps: [oak], layers: [grid: ladder]}
rail: {ramps: [spruce, iron], layers: [grid: rail]}
rail_corner: {ramps: [spruce, iron], layers: [grid: rail_corner]}

torch:
  ramps: [oak, flame]
  layers: [&stick {grid: torch_stick, at: [[6, 8]]}, {grid: torch_flame, at: [[6, 3]]}]
redstone_torch: {ramps: [oak, redstone], layers: [*stick, {grid: redstone_head, at: [[6, 3]]}]}
redstone_torch_off: {ramps: [oak, redstone], layers: [*stick, {grid: dead_head, at: [[6, 3]]}]}
lever: {ramps: [oak, steel], layers: [*stick, {grid: lever_knob, at: [[6, 3]]}]}
redstone_dust_dot: {ramps: [foliage], layers: [{grid: dust_dot, at: [[5, 5]]}]}
redstone_dust_line0: {ramps: [foliage], layers: [{grid: dust_line, at: [[6, 0], [6, 8]]}]}

# For the parents in models/templates.yml.
flower_pot: {ramps: [brick], layers: [{mottle: "3445", cells: [4, 16]}]}
cauldron_side: {ramps: [steel], layers: [grid: cauldron_side]}
cauldron_top: {ramps: [steel], layers: [grid: cauldron_top]}
cauldron_inner: {ramps: [steel], layers: [{mottle: "223", cells: [8, 8]}]}
