# What the use button does to blocks. docs/home.md has the keys. A block's uses are tried from its last entry back.

<wood>_button: {set: {powered: true}, release_game_ticks: 30}
stone_button: {set: {powered: true}, release_game_ticks: 20, also: [polished_blackstone_button]}
bell: {event: ring}

# Tools.
dirt: {tool: hoe, open_top: true, into: farmland, also: [grass_block, dirt_path]}
coarse_dirt: {tool: hoe, open_top: true, into: dirt}
rooted_dirt: {tool: hoe, into: dirt, drops: hanging_roots}
grass_block: {tool: shovel, open_top: true, into: dirt_path, also: [dirt, coarse_dirt, rooted_dirt, podzol, mycelium]}
<tree>_log: {tool: axe, into: stripped_<tree>_log}
<tree>_wood: {tool: axe, into: stripped_<tree>_wood}
<fungus>_stem: {tool: axe, into: stripped_<fungus>_stem}
<fungus>_hyphae: {tool: axe, into: stripped_<fungus>_hyphae}
bamboo_block: {tool: axe, into: stripped_bamboo_block}
pumpkin: {tool: shears, into: carved_pumpkin, drops: pumpkin_seeds, count: 4}

# Fire.
.light: &light {with: "#igniters", when: {lit: false, waterlogged: false}, set: {lit: true}, event: ignite}
.snuff: &snuff {empty_hand: true, when: {lit: true}, set: {lit: false}, event: fizz}
tnt: {with: "#igniters", into: air, lights_tnt: true, event: ignite}
<dyed>candle: [*light, *snuff]
campfire: &campfire [*light, {tool: shovel, when: {lit: true}, set: {lit: false}, event: fizz}]
soul_campfire: *campfire

# Food. A candle is put into a whole cake, and falls off when the first slice is eaten.
.slice: &slice {hunger: 2, saturation: 0.4, event: eat}
cake:
  - {<<: *slice, when: {bites: 6}, into: air}
  - {<<: *slice, increase: bites}
<dyed>candle_cake:
  - {from: cake, put: <dyed>candle, when: {bites: 0}, event: place}
  - {put: "#igniters", when: {lit: false}, set: {lit: true}, event: ignite}
  - *snuff
  - {<<: *slice, into: cake, set: {bites: 1}, drops: <dyed>candle}
sweet_berry_bush:
  - {put: bone_meal, when: {age: 2}, increase: age, event: fertilize}
  - {when: {age: 2}, set: {age: 1}, drops: sweet_berries, count: 1, up_to: 2, event: work}
  - {when: {age: 3}, set: {age: 1}, drops: sweet_berries, count: 2, up_to: 3, event: work}
cave_vines:
  {when: {berries: true}, set: {berries: false}, drops: glow_berries, event: work, also: [cave_vines_plant]}

# The first item always adds a layer, and the seventh layer is bone meal.
composter:
  - {when: {level: [7, 8]}, set: {level: 0}, drops: bone_meal, event: work}
  - {put: ["#compost_30", "#compost_50", "#compost_65", "#compost_85", "#compost_100"],
     when: {level: 0}, increase: level, event: work}
  - {put: "#compost_30", when: {level: [1, 2, 3, 4, 5]}, increase: level, chance: 0.3, event: work}
  - {put: "#compost_30", when: {level: 6}, set: {level: 8}, chance: 0.3, event: work}
  - {put: "#compost_50", when: {level: [1, 2, 3, 4, 5]}, increase: level, chance: 0.5, event: work}
  - {put: "#compost_50", when: {level: 6}, set: {level: 8}, chance: 0.5, event: work}
  - {put: "#compost_65", when: {level: [1, 2, 3, 4, 5]}, increase: level, chance: 0.65, event: work}
  - {put: "#compost_65", when: {level: 6}, set: {level: 8}, chance: 0.65, event: work}
  - {put: "#compost_85", when: {level: [1, 2, 3, 4, 5]}, increase: level, chance: 0.85, event: work}
  - {put: "#compost_85", when: {level: 6}, set: {level: 8}, chance: 0.85, event: work}
  - {put: "#compost_100", when: {level: [1, 2, 3, 4, 5]}, increase: level, chance: 1, event: work}
  - {put: "#compost_100", when: {level: 6}, set: {level: 8}, chance: 1, event: work}

.unpot: &unpot {empty_hand: true, into: flower_pot, event: work}
potted_<potted>: [{from: flower_pot, put: <potted>, event: work}, {<<: *unpot, gives: <potted>}]
potted_azalea_bush: [{from: flower_pot, put: azalea, event: work}, {<<: *unpot, gives: azalea}]
potted_flowering_azalea_bush:
  [{from: flower_pot, put: flowering_azalea, event: work}, {<<: *unpot, gives: flowering_azalea}]

powder_snow: {with: bucket, into: air, gives: powder_snow_bucket, event: fill}
.water: &water {put: water_bucket, into: water_cauldron, set: {level: 3}, event: pour}
.lava: &lava {put: lava_bucket, into: lava_cauldron, event: pour}
.snow: &snow {put: powder_snow_bucket, into: powder_snow_cauldron, set: {level: 3}, event: pour}
.empty: &empty {put: bucket, into: cauldron, event: fill}
cauldron: [*water, *lava, *snow]
water_cauldron: [*water, *lava, *snow, {<<: *empty, when: {level: 3}, gives: water_bucket}]
lava_cauldron: [*water, *lava, *snow, {<<: *empty, gives: lava_bucket}]
powder_snow_cauldron: [*water, *lava, *snow, {<<: *empty, when: {level: 3}, gives: powder_snow_bucket}]

# An axe takes off wax, or else one stage of patina.
<scraped_block>: {tool: axe, into: <scraped_block>}
<waxed_block>: {with: honeycomb, into: <waxed_block>}
<scraped>cut_copper: {tool: axe, into: <scraped>cut_copper}
<scraped>chiseled_copper: {tool: axe, into: <scraped>chiseled_copper}
<scraped>cut_copper_stairs: {tool: axe, into: <scraped>cut_copper_stairs}
<scraped>cut_copper_slab: {tool: axe, into: <scraped>cut_copper_slab}
<scraped>copper_grate: {tool: axe, into: <scraped>copper_grate}
<scraped>copper_bars: {tool: axe, into: <scraped>copper_bars}
<scraped>copper_chain: {tool: axe, into: <scraped>copper_chain}
<scraped>copper_door: {tool: axe, into: <scraped>copper_door}
<scraped>copper_trapdoor: {tool: axe, into: <scraped>copper_trapdoor}
<scraped>copper_lantern: {tool: axe, into: <scraped>copper_lantern}
<scraped>copper_bulb: {tool: axe, into: <scraped>copper_bulb}
<patina>cut_copper: {with: honeycomb, into: waxed_<patina>cut_copper}
<patina>chiseled_copper: {with: honeycomb, into: waxed_<patina>chiseled_copper}
<patina>cut_copper_stairs: {with: honeycomb, into: waxed_<patina>cut_copper_stairs}
<patina>cut_copper_slab: {with: honeycomb, into: waxed_<patina>cut_copper_slab}
<patina>copper_grate: {with: honeycomb, into: waxed_<patina>copper_grate}
<patina>copper_bars: {with: honeycomb, into: waxed_<patina>copper_bars}
<patina>copper_chain: {with: honeycomb, into: waxed_<patina>copper_chain}
<patina>copper_door: {with: honeycomb, into: waxed_<patina>copper_door}
<patina>copper_trapdoor: {with: honeycomb, into: waxed_<patina>copper_trapdoor}
<patina>copper_lantern: {with: honeycomb, into: waxed_<patina>copper_lantern}
<patina>copper_bulb: {with: honeycomb, into: waxed_<patina>copper_bulb}
