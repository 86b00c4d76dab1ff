.bench: &bench [oak, spruce, iron, oxblood]
crafting_table_top: {ramps: [oak, spruce, steel], layers: [grid: workbench_top]}
crafting_table_front: {ramps: *bench, layers: [grid: workbench_front]}
crafting_table_side: {ramps: *bench, layers: [grid: workbench_side]}

.burning: &burning {frames: 3, frametime: 4, ramps: [flame]}
.fire: &fire {cycle: {grid: [hearth_fire_0, hearth_fire_1, hearth_fire_2]}}
furnace_top: {ramps: [cobble], layers: [grid: hearth_top]}
furnace_side: {ramps: [cobble], layers: [grid: hearth_wall]}
furnace_front: {over: furnace_side, ramps: [cobble, coal, steel], layers: [grid: hearth_mouth]}
furnace_front_on: {<<: *burning, over: furnace_front, layers: [{<<: *fire, at: [[4, 8]]}]}
blast_furnace_side: {ramps: [steel, cobble], layers: [grid: iron_casing]}
blast_furnace_top: {ramps: [steel, coal, steel], layers: [grid: smithing_top, {grid: flue_hole, at: [[4, 4]]}]}
blast_furnace_front: {over: blast_furnace_side, ramps: [steel, coal], layers: [grid: blast_mouth]}
blast_furnace_front_on:
  {<<: *burning, over: blast_furnace_front, interpolate: true, layers: [{grid: blast_glow, at: [[4, 8]], cycle: {shade: [0, -1, -2]}}]}
smoker_side: {ramps: [wrought, spruce, cobble], layers: [grid: smoker_wall]}
smoker_top: {over: furnace_top, ramps: [wrought, coal, steel], layers: [{grid: flue_hole, at: [[4, 4]]}]}
smoker_bottom: {over: furnace_top, layers: []}
smoker_front: {over: smoker_side, ramps: [wrought, coal, brick], layers: [grid: smoker_mouth]}
smoker_front_on: {<<: *burning, over: smoker_front, layers: [{<<: *fire, at: [[4, 9]]}]}

anvil: {ramps: [wrought], layers: [grid: anvil_body]}
anvil_top: {ramps: [wrought], layers: [grid: anvil_face]}
chipped_anvil_top: {over: anvil_top, ramps: [wrought], layers: [grid: anvil_chips]}
damaged_anvil_top: {over: chipped_anvil_top, ramps: [wrought], layers: [grid: anvil_cracks]}
cauldron_side: {ramps: [wrought], layers: [grid: cauldron_wall]}
cauldron_top: {ramps: [wrought], layers: [grid: cauldron_rim]}
cauldron_bottom: {ramps: [wrought], layers: [grid: cauldron_feet]}
cauldron_inner: {ramps: [wrought], layers: [grid: pan_floor]}

brewing_stand: {ramps: [brass, glass, magenta], layers: [grid: brewing_arms]}
brewing_stand_base: {ramps: [cobble], layers: [grid: brewing_slab]}
open_book: {ramps: [oxblood, cream, red], layers: [grid: open_book]}
.arcane: &arcane [obsidian, indigo, brass, violet]
enchanting_table_side: {ramps: *arcane, layers: [grid: enchanting_side]}
enchanting_table_top: {ramps: *arcane, layers: [grid: enchanting_top]}
enchanting_table_bottom: {over: obsidian, layers: []}
lectern_base: {ramps: [oak], layers: [grid: lectern_plinth]}
lectern_front: {ramps: [oak, oxblood, navy, olive], layers: [grid: lectern_post]}
lectern_sides: {ramps: [oak], layers: [grid: lectern_edges]}
lectern_top: {ramps: [oak, olive], layers: [{grid: lectern_desk, at: [[0, 1]]}]}

grindstone_side: {ramps: [stone], layers: [grid: wheel_side]}
grindstone_round: {ramps: [stone], layers: [grid: wheel_rim]}
grindstone_pivot: {ramps: [spruce, steel], layers: [grid: wheel_pivot]}
stonecutter_side: {ramps: [stone, spruce, steel], layers: [grid: cutter_side]}
stonecutter_top: {ramps: [stone, spruce, steel], layers: [grid: cutter_top]}
stonecutter_bottom: {over: furnace_top, layers: []}
stonecutter_saw: {frames: 2, frametime: 2, ramps: [iron], layers: [cycle: {grid: [cutter_saw_0, cutter_saw_1]}]}
bell_side: {ramps: [gold], layers: [grid: bell_wall]}
bell_top: {ramps: [gold], layers: [grid: bell_crown]}
bell_bottom: {ramps: [gold], layers: [grid: bell_mouth]}

.weaving: &weaving [oak, cream, red]
loom_front: {ramps: *weaving, layers: [grid: loom_front]}
loom_side: {ramps: *weaving, layers: [grid: loom_side]}
loom_top: {ramps: *weaving, layers: [grid: loom_top]}
loom_bottom: {over: composter_bottom, layers: []}

.hung: &hung {at: [[3, 4]]}
.charts: &charts [dark_oak, cream, navy, olive]
cartography_table_top: {ramps: *charts, layers: [grid: chart_top]}
cartography_table_side1: {ramps: [dark_oak, spruce, brass], layers: [grid: cabinet, grid: cabinet_drawers]}
cartography_table_side2: {ramps: [dark_oak, spruce], layers: [grid: cabinet, {grid: hung_scrolls, at: [[2, 4]], ramps: *charts}]}
cartography_table_side3: {ramps: [dark_oak, spruce], layers: [grid: cabinet, {grid: hung_chart, at: [[2, 4]], ramps: *charts}]}
fletching_table_top: {ramps: [birch, spruce, steel, red], layers: [{fill: "5"}, grid: fletching_top]}
fletching_table_front: {ramps: [birch, birch], layers: [grid: cabinet, {grid: hung_arrows, at: [[2, 4]], ramps: [spruce, oak, steel, red]}]}
fletching_table_side: {ramps: [birch, birch], layers: [grid: cabinet, {<<: *hung, grid: hung_bow, ramps: [spruce, white]}]}
smithing_table_top: {ramps: [wrought], layers: [grid: smithing_top]}
smithing_table_front: {ramps: [mangrove, wrought], layers: [grid: cabinet, {<<: *hung, grid: hung_tongs, ramps: [oak, oak, iron]}]}
smithing_table_side: {ramps: [mangrove, wrought, steel], layers: [grid: cabinet, grid: cabinet_drawers]}
smithing_table_bottom: {ramps: [mangrove], layers: [grid: boarded_panel]}

composter_side: {ramps: [oak, oak, steel], layers: [{grid: slatted_bin, shade: -1}]}
composter_top: {ramps: [oak], layers: [{grid: bin_rim, shade: -1}]}
composter_bottom: {ramps: [oak], layers: [{grid: boarded_panel, shade: -1}]}
composter_compost:
  ramps: [podzol, moss, straw]
  layers: [{mottle: "1234", cells: [8, 8]}, {grid: compost_bits, scatter: 8}]
composter_ready: {over: composter_compost, ramps: [bone, bone, bone], layers: [{grid: compost_bits, scatter: 12, seed: 3, shade: 2}]}
beehive_side: {ramps: [oak], layers: [grid: hive_wall]}
beehive_end: {ramps: [oak], layers: [grid: boarded_panel]}
beehive_front: {over: beehive_side, ramps: [oak], layers: [{grid: hive_door, at: [[4, 10]]}]}
beehive_front_honey: {over: beehive_front, ramps: [oak, comb], layers: [{grid: hive_drips, at: [[4, 10], [1, 2], [8, 2]]}]}
scaffolding_side: {ramps: [bamboo], layers: [grid: scaffold_side]}
scaffolding_top: {ramps: [bamboo], layers: [grid: scaffold_top]}
scaffolding_bottom: {ramps: [bamboo], layers: [grid: scaffold_under]}
