rail: {ramps: [spruce, rail_steel], layers: [grid: rail_sleepers, grid: rail_pair]}
rail_corner: {ramps: [spruce, rail_steel], layers: [grid: rail_corner]}
.conductor: &conductor {grid: rail_conductor, at: [[6, 0], [6, 8]], ramps: [redstone]}
.plate: &plate {grid: rail_plate, at: [[4, 4]]}
.studs: &studs {grid: rail_studs, at: [[5, 1], [5, 5], [5, 9], [5, 13]], ramps: [redstone]}
.gold_rails: &gold_rails {grid: rail_pair, ramps: [spruce, brass]}
powered_rail: {over: rail, layers: [*gold_rails, {<<: *conductor, shade: -3}]}
powered_rail_on: {over: rail, layers: [*gold_rails, *conductor]}
detector_rail: {over: rail, layers: [{<<: *plate, ramps: [dead_redstone, stone]}]}
detector_rail_on: {over: rail, layers: [{<<: *plate, ramps: [redstone, stone]}]}
activator_rail: {over: rail, layers: [{<<: *studs, shade: -3}]}
activator_rail_on: {over: rail, layers: [*studs]}

redstone_dust_dot: {ramps: [foliage], layers: [{grid: dust_dot, at: [[5, 5]]}]}
redstone_dust_line0: {ramps: [foliage], layers: [{grid: dust_line, at: [[6, 0], [6, 8]]}]}
redstone_dust_line1: {ramps: [foliage], layers: [{grid: dust_line, at: [[6, 0], [6, 8]], mirror: true}]}
lever: {ramps: [oak, steel], layers: [{grid: lever_handle, at: [[7, 6]]}]}
tripwire_hook: {ramps: [steel, oak], layers: [{grid: hook_parts, at: [[5, 3]]}]}
tripwire: {ramps: [twine], layers: [{mottle: "345", cells: [8, 1], rows: [0, 8]}]}

.slab: &slab {grid: diode_slab, ramps: [smooth_stone]}
repeater: {ramps: [dead_redstone], layers: [*slab, grid: repeater_trace]}
repeater_on: {ramps: [redstone], layers: [*slab, grid: repeater_trace]}
comparator: {ramps: [dead_redstone], layers: [*slab, grid: comparator_trace]}
comparator_on: {ramps: [redstone], layers: [*slab, grid: comparator_trace]}
daylight_detector_top: {ramps: [spruce, beeswax], layers: [grid: sun_cells]}
daylight_detector_inverted_top: {ramps: [spruce, navy], layers: [grid: sun_cells]}
daylight_detector_side: {ramps: [spruce], layers: [grid: hive_wall]}

.piston: &piston [cobble, oak, steel]
.middle: &middle {at: [[4, 4]]}
piston_side: {ramps: *piston, layers: [grid: piston_flank]}
piston_top: {ramps: *piston, layers: [grid: piston_face]}
piston_top_sticky: {over: piston_top, ramps: [leaf], layers: [{grid: slime_smear, at: [[2, 3]], shade: 1}]}
piston_bottom: {ramps: *piston, layers: [grid: machine_wall]}
piston_inner: {over: piston_bottom, ramps: *piston, layers: [{<<: *middle, grid: piston_socket}]}
dispenser_front: {over: furnace_side, ramps: &port [steel, coal], layers: [&round {<<: *middle, grid: round_port}]}
dispenser_front_vertical: {over: furnace_top, ramps: *port, layers: [*round]}
dropper_front: {over: furnace_side, ramps: *port, layers: [&square {<<: *middle, grid: square_port}]}
dropper_front_vertical: {over: furnace_top, ramps: *port, layers: [*square]}

.casing: &casing {grid: machine_wall, shade: -1}
.inset: &inset {at: [[2, 4]]}
observer_front: {ramps: [cobble, white, navy], layers: [*casing, {<<: *inset, grid: watcher_eye}]}
observer_top: {ramps: [cobble, steel], layers: [*casing, {<<: *inset, grid: watcher_arrow}]}
observer_side: {ramps: [cobble], layers: [*casing, {<<: *inset, grid: watcher_vent}]}
observer_back: {ramps: [cobble, dead_redstone], layers: [*casing, {<<: *inset, grid: watcher_lamp}]}
observer_back_on: {ramps: [cobble, redstone], layers: [*casing, {<<: *inset, grid: watcher_lamp}]}
hopper_outside: {ramps: [wrought], layers: [grid: hopper_wall]}
hopper_top: {over: cauldron_top, layers: []}
hopper_inside: {over: cauldron_inner, layers: []}

crafter_top: {ramps: [steel, oak], layers: [grid: crafter_grid]}
crafter_top_triggered: {ramps: [steel, oxblood], layers: [grid: crafter_grid]}
crafter_top_crafting: {ramps: [steel, redstone], layers: [grid: crafter_grid]}
crafter_bottom: {ramps: [steel], layers: [grid: machine_wall]}
crafter_east: &flank {over: crafter_bottom, ramps: [steel, oak, brass], layers: [grid: crafter_flank]}
crafter_west: *flank
crafter_south: *flank
crafter_north: {over: crafter_east, ramps: *port, layers: [*square]}
crafter_north_crafting: {over: crafter_east, ramps: [steel, redstone], layers: [*square]}

slime_block: {ramps: [clear_slime], layers: [grid: jelly]}
honey_block_top: &honey {ramps: [clear_honey], layers: [grid: jelly]}
honey_block_side: *honey
honey_block_bottom: *honey
note_block: {ramps: [spruce], layers: [grid: boarded_panel, grid: note_sign]}
jukebox_side: {ramps: [spruce, dark_oak, brass], layers: [grid: boarded_panel, grid: speaker]}
jukebox_top: {ramps: [spruce, coal, red, brass], layers: [grid: boarded_panel, grid: turntable]}
tnt_side: {ramps: [red, cream, black, yellow], layers: [grid: tnt_side]}
tnt_bottom: {ramps: [red], layers: [grid: tnt_end]}
tnt_top: {over: tnt_bottom, ramps: [red, cream, black, yellow], layers: [grid: tnt_fuse]}
target_side: {over: hay_block_top, ramps: [red, cream], layers: [grid: target_rings]}
target_top: {over: target_side, layers: []}
