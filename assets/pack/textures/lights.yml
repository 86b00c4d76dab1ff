.stick: &stick {grid: torch_stick, at: [[6, 8]], shade: -1}
.torch: &torch
  frames: 4
  frametime: 3
  layers: [*stick, {at: [[6, 3]], cycle: {grid: [torch_flame_0, torch_flame_1, torch_flame_2, torch_flame_1]}}]
torch: {<<: *torch, ramps: [oak, flame]}
soul_torch: {<<: *torch, ramps: [oak, soul_flame]}
copper_torch: {<<: *torch, ramps: [oak, copper_flame]}
redstone_torch: {ramps: [oak, redstone], layers: [*stick, {grid: redstone_head, at: [[6, 3]]}]}
redstone_torch_off: {ramps: [oak, redstone], layers: [*stick, {grid: dead_head, at: [[6, 3]]}]}

.lantern: &lantern
  frames: 2
  frametime: 10
  interpolate: true
  layers: [grid: lantern_parts, {grid: lantern_glow, at: [[1, 3]], cycle: {shade: [0, -1]}}]
lantern: {<<: *lantern, ramps: [wrought, lamplight]}
soul_lantern: {<<: *lantern, ramps: [wrought, soul_flame]}
${patina}copper_lantern: {<<: *lantern, ramps: ["${patina}copper_metal", copper_flame]}
chain: &chain {ramps: [steel], layers: [{grid: chain_links, shade: -1}]}
iron_chain: *chain
${patina}copper_chain: {ramps: ["${patina}copper_metal"], layers: [grid: chain_links]}

candle: {ramps: [beeswax, coal], layers: [grid: candle_stick]}
${dye}_candle: {ramps: [$dye, coal], layers: [grid: candle_stick]}
candle_lit: {over: candle, layers: []}
${dye}_candle_lit: {over: "${dye}_candle", layers: []}
candle_flame: {frames: 3, frametime: 4, ramps: [flame], layers: [cycle: {grid: [candle_flame_0, candle_flame_1, candle_flame_2]}]}

campfire_log: {ramps: [oak_bark, oak, deepslate], layers: [grid: campfire_parts]}
.embers: &embers
  over: campfire_log
  frames: 2
  frametime: 16
  interpolate: true
  layers: [{grid: campfire_embers, cycle: {shade: [0, -1]}}]
campfire_log_lit: {<<: *embers, ramps: [coal, flame]}
soul_campfire_log_lit: {<<: *embers, ramps: [coal, soul_flame]}
.blaze: &blaze
  frames: 8
  frametime: 2
  layers:
    - sway: 1
      cycle:
        grid: [campfire_flame_0, campfire_flame_0, campfire_flame_1, campfire_flame_1]
        mirror: [false, false, false, false, true, true, true, true]
campfire_fire: {<<: *blaze, ramps: [flame]}
soul_campfire_fire: {<<: *blaze, ramps: [soul_flame]}

redstone_lamp: {ramps: [dark_oak, cold_lamp], layers: [grid: lamp_lattice]}
redstone_lamp_on: {ramps: [spruce, lamplight], layers: [grid: lamp_lattice]}
.signal: &signal [{grid: bulb_signal, ramps: [redstone, redstone], shade: -1}]
${patina}copper_bulb: {ramps: ["${patina}copper_metal", cold_lamp], layers: [grid: bulb_plate]}
${patina}copper_bulb_lit: {ramps: ["${patina}copper_metal", lamplight], layers: [grid: bulb_plate]}
${patina}copper_bulb_powered: {over: "${patina}copper_bulb", layers: *signal}
${patina}copper_bulb_lit_powered: {over: "${patina}copper_bulb_lit", layers: *signal}

end_rod: {ramps: [cream, shell], layers: [grid: end_rod_parts]}
${patina}lightning_rod: {ramps: ["${patina}copper_metal"], layers: [grid: rod_parts]}
lightning_rod_on: {ramps: [snow], layers: [grid: rod_parts]}
beacon: {ramps: [diamond], layers: [grid: beacon_core]}
conduit_shell: {ramps: [pebble, diamond], layers: [grid: conduit_parts]}
