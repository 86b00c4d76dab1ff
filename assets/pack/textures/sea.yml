# What lives in water, and eggs.

.swaying: &swaying {frames: 8, frametime: 6}
seagrass: {<<: *swaying, ramps: [seagrass], layers: [{grid: seagrass, sway: 0.8}]}
tall_seagrass_top: {<<: *swaying, ramps: [seagrass], layers: [{grid: seagrass, shade: 1, sway: 0.8}]}
tall_seagrass_bottom: {<<: *swaying, ramps: [seagrass], layers: [{grid: seagrass_tall_foot, sway: 0.8}]}
kelp: {<<: *swaying, ramps: [kelp, straw], layers: [{grid: kelp_crown, sway: 0.8}]}
kelp_plant: {<<: *swaying, ramps: [kelp, straw], layers: [{grid: kelp_stalk, sway: 0.8}]}

${coral}_coral: {ramps: ["${coral}_coral"], layers: [grid: "coral_${coral}"]}
${coral}_coral_fan: {ramps: ["${coral}_coral"], layers: [grid: "fan_${coral}"]}
dead_${coral}_coral: {ramps: [dead_coral], layers: [grid: "coral_${coral}"]}
dead_${coral}_coral_fan: {ramps: [dead_coral], layers: [grid: "fan_${coral}"]}
tube_coral_block: {ramps: [tube_coral], layers: &tubes [&reef {mottle: "2334", cells: [8, 8]}, {grid: coral_pore, scatter: 11, seed: 1}]}
brain_coral_block: {ramps: [brain_coral], layers: &folds [{grid: coral_folds}]}
bubble_coral_block: {ramps: [bubble_coral], layers: &bubbles [{grid: nodules, shade: 1, at: [[3, 3]]}]}
fire_coral_block: {ramps: [fire_coral], layers: &embers [*reef, {grid: coral_ember, scatter: 13, seed: 3}]}
horn_coral_block: {ramps: [horn_coral], layers: &antlers [*reef, {grid: coral_antler, scatter: 12, seed: 4}]}
dead_tube_coral_block: {ramps: [dead_coral], layers: *tubes}
dead_brain_coral_block: {ramps: [dead_coral], layers: *folds}
dead_bubble_coral_block: {ramps: [dead_coral], layers: *bubbles}
dead_fire_coral_block: {ramps: [dead_coral], layers: *embers}
dead_horn_coral_block: {ramps: [dead_coral], layers: *antlers}

sponge:
  ramps: [sponge]
  layers: [{mottle: "445", cells: [8, 8]}, {grid: crumb, scatter: 10, seed: 1}, {grid: pore, scatter: 9}]
wet_sponge: {over: sponge, ramps: [kelp, light_blue], layers: [{fill: "-"}, {grid: pore, scatter: 9}, {grid: egg_speck, shade: 1, scatter: 4, seed: 5}]}
sea_pickle: {ramps: [kelp, verdant_froglight], layers: [grid: pickle_skin]}
sea_lantern:
  frames: 2
  frametime: 20
  interpolate: true
  ramps: [sea_lantern]
  layers: [{grid: lantern_pane, cycle: {shade: [0, -1]}}]
${frog_colour}_froglight_top: {ramps: ["${frog_colour}_froglight"], layers: [{grid: froglight_glow, shade: -1}]}
${frog_colour}_froglight_side: {ramps: ["${frog_colour}_froglight"], layers: [{grid: froglight_glow, shade: -1, turns: 1}]}

frogspawn: {ramps: [clay, black], layers: [{grid: spawn_egg, at: [[2, 1], [6, 2], [10, 1], [0, 6], [4, 6], [8, 6], [12, 5], [2, 10], [6, 11], [11, 10]]}]}
turtle_egg: {ramps: [cream, verdigris], layers: [{mottle: "5667", cells: [4, 4]}, {grid: egg_speck, shade: 1, scatter: 12}]}
turtle_egg_slightly_cracked: {over: turtle_egg, layers: [{grid: egg_crack, scatter: 6}]}
turtle_egg_very_cracked: {over: turtle_egg_slightly_cracked, layers: [{grid: egg_crack, mirror: true, scatter: 10, seed: 1}]}
sniffer_egg_not_cracked_${egg_face}: {ramps: [mangrove, verdigris], layers: [{stones: "565", cells: [3, 4]}, {grid: mushroom_spot, shade: -4, scatter: 5}]}
sniffer_egg_slightly_cracked_${egg_face}: {over: "sniffer_egg_not_cracked_${egg_face}", ramps: [mangrove], layers: [{grid: rock_crack, scatter: 3}]}
sniffer_egg_very_cracked_${egg_face}: {over: "sniffer_egg_slightly_cracked_${egg_face}", ramps: [mangrove], layers: [{grid: rock_crack, mirror: true, scatter: 5, seed: 1}]}
