# Ores, and blocks of raw metal.

coal_ore: &coal {over: stone, ramps: [coal], layers: [grid: ore_coal]}
iron_ore: &iron {over: stone, ramps: [raw_iron], layers: [grid: ore_iron]}
copper_ore: &copper {over: stone, ramps: [copper, verdigris], layers: [grid: ore_copper]}
gold_ore: &gold {over: stone, ramps: [gold], layers: [grid: ore_gold]}
lapis_ore: &lapis {over: stone, ramps: [lapis, gold], layers: [grid: ore_lapis]}
redstone_ore: &redstone {over: stone, ramps: [redstone], layers: [grid: ore_redstone]}
diamond_ore: &diamond {over: stone, ramps: [diamond], layers: [grid: ore_diamond]}
emerald_ore: &emerald {over: stone, ramps: [emerald], layers: [grid: ore_emerald]}

deepslate_coal_ore: {<<: *coal, over: deepslate, layers: [{grid: ore_coal, shade: -1}]}
deepslate_iron_ore: {<<: *iron, over: deepslate}
deepslate_copper_ore: {<<: *copper, over: deepslate}
deepslate_gold_ore: {<<: *gold, over: deepslate}
deepslate_lapis_ore: {<<: *lapis, over: deepslate}
deepslate_redstone_ore: {<<: *redstone, over: deepslate}
deepslate_diamond_ore: {<<: *diamond, over: deepslate}
deepslate_emerald_ore: {<<: *emerald, over: deepslate}

nether_quartz_ore: {over: netherrack, ramps: [quartz], layers: [grid: ore_quartz]}
nether_gold_ore: {over: netherrack, ramps: [gold], layers: [grid: ore_nuggets]}
gilded_blackstone: {over: blackstone, ramps: [gold], layers: [{grid: ore_gold, shade: -1, at: [[0, 1]]}]}
ancient_debris_side: {ramps: [debris], layers: [grid: debris_plates]}
ancient_debris_top: {ramps: [debris], layers: [grid: whorl]}

raw_iron_block: {ramps: [raw_iron], layers: [grid: nodules]}
raw_gold_block: {ramps: [gold], layers: [{grid: nodules, at: [[5, 7]]}]}
raw_copper_block: {ramps: [copper, verdigris], layers: [{grid: nodules, at: [[9, 3]]}, {grid: mineral_grain, shade: -1, scatter: 5}]}
