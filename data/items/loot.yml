# What blocks drop. A block that is not here drops its own item: two for a double slab, and one for each candle, pickle
# or petal. Minecraft gives the blocks that drop nothing here only to Silk Touch, or not at all.

stone: cobblestone
deepslate: cobbled_deepslate
grass_block: {item: dirt, also: [podzol, mycelium, dirt_path, farmland]}
<fungus>_nylium: netherrack
gravel: [{item: flint, chance: 0.1, stop: true}, gravel]
clay: {item: clay_ball, count: 4}
snow_block: {item: snowball, count: 4}
snow: {item: snowball, count: layers, tool: shovel}
<coral>_coral_block: dead_<coral>_coral_block

<deep>coal_ore: coal
<deep>copper_ore: {item: raw_copper, count: [2, 5]}
<deep>iron_ore: raw_iron
<deep>gold_ore: raw_gold
<deep>lapis_ore: {item: lapis_lazuli, count: [4, 9]}
<deep>redstone_ore: {item: redstone, count: [4, 5]}
<deep>diamond_ore: diamond
<deep>emerald_ore: emerald
nether_quartz_ore: quartz
nether_gold_ore: {item: gold_nugget, count: [2, 6]}
gilded_blackstone: [{item: gold_nugget, count: [2, 5], chance: 0.1, stop: true}, gilded_blackstone]
amethyst_cluster: [{item: amethyst_shard, count: 4, tool: pickaxe, stop: true}, {item: amethyst_shard, count: 2}]
glowstone: {item: glowstone_dust, count: [2, 4]}
sea_lantern: {item: prismarine_crystals, count: [2, 3]}

.shorn: &shorn {tool: shears, stop: true}
.sticks: &sticks {item: stick, count: [1, 2], chance: 0.02}
.apple: &apple {item: apple, chance: 0.005}
oak_leaves: [*shorn, {item: oak_sapling, chance: 0.05}, *sticks, *apple]
dark_oak_leaves: [*shorn, {item: dark_oak_sapling, chance: 0.05}, *sticks, *apple]
spruce_leaves: [*shorn, {item: spruce_sapling, chance: 0.05}, *sticks]
birch_leaves: [*shorn, {item: birch_sapling, chance: 0.05}, *sticks]
jungle_leaves: [*shorn, {item: jungle_sapling, chance: 0.025}, *sticks]
acacia_leaves: [*shorn, {item: acacia_sapling, chance: 0.05}, *sticks]
cherry_leaves: [*shorn, {item: cherry_sapling, chance: 0.05}, *sticks]
pale_oak_leaves: [*shorn, {item: pale_oak_sapling, chance: 0.05}, *sticks]
azalea_leaves: [*shorn, {item: azalea, chance: 0.05}, *sticks]
flowering_azalea_leaves: [*shorn, {item: flowering_azalea, chance: 0.05}, *sticks]
mangrove_leaves: [*shorn, *sticks]
mangrove_propagule: {when: {age: 4}}
creaking_heart: {item: resin_clump, count: [1, 3]}

# String and the other crops are Craton's additions, since it has no creatures or villages to get them from.
.seeds: &seeds {item: wheat_seeds, chance: 0.125}
short_grass:
  also: [fern]
  drops:
    - *shorn
    - *seeds
    - {item: string, chance: 0.1}
    - {item: carrot, chance: 0.02}
    - {item: potato, chance: 0.02}
    - {item: beetroot_seeds, chance: 0.01}
    - {item: pumpkin_seeds, chance: 0.01}
tall_grass: [{item: short_grass, count: 2, tool: shears, stop: true}, *seeds, {item: string, chance: 0.2}]
large_fern: [{item: fern, count: 2, tool: shears, stop: true}, *seeds, {item: string, chance: 0.2}]
dead_bush: [*shorn, {item: stick, count: [0, 2]}]
cobweb: [*shorn, string]
vine:
  tool: shears
  also: [seagrass, hanging_roots, small_dripleaf, nether_sprouts, bush, short_dry_grass, tall_dry_grass, pale_hanging_moss]
tall_seagrass: {item: seagrass, count: 2, tool: shears}
weeping_vines: {drops: [*shorn, {chance: 0.33}], also: [weeping_vines_plant, twisting_vines, twisting_vines_plant]}
cave_vines: {when: {berries: true}, also: [cave_vines_plant]}
pale_moss_carpet: {when: {bottom: true}}
glow_lichen:
  - {tool: shears, when: {down: true}}
  - {tool: shears, when: {up: true}}
  - {tool: shears, when: {north: true}}
  - {tool: shears, when: {south: true}}
  - {tool: shears, when: {west: true}}
  - {tool: shears, when: {east: true}}
resin_clump:
  - when: {down: true}
  - when: {up: true}
  - when: {north: true}
  - when: {south: true}
  - when: {west: true}
  - when: {east: true}
brown_mushroom_block: {item: brown_mushroom, count: [-6, 2]}
red_mushroom_block: {item: red_mushroom, count: [-6, 2]}
chorus_plant: {item: chorus_fruit, count: [0, 1]}

# A ripe crop has three more tries at a seed.
wheat: [{item: wheat, when: {age: 7}}, wheat_seeds, {rolls: 3, chance: 0.571429, when: {age: 7}}]
beetroots: [{item: beetroot, when: {age: 3}}, beetroot_seeds, {rolls: 3, chance: 0.571429, when: {age: 3}}]
carrots: [carrot, {when: {age: 7}}, {rolls: 3, chance: 0.571429, when: {age: 7}}]
potatoes:
  - potato
  - {when: {age: 7}}
  - {rolls: 3, chance: 0.571429, when: {age: 7}}
  - {item: poisonous_potato, chance: 0.02, when: {age: 7}}
nether_wart: [{count: [2, 4], when: {age: 3}, stop: true}, nether_wart]
cocoa: [{count: 3, when: {age: 2}, stop: true}, cocoa_beans]
sweet_berry_bush: [{count: [1, 2], when: {age: 2}}, {count: [2, 3], when: {age: 3}}]
pitcher_crop: [{item: pitcher_plant, when: {age: 4, half: lower}, stop: true}, {when: {half: lower}}]
melon: {item: melon_slice, count: [3, 7]}
pumpkin_stem:
  also: [melon_stem]
  drops:
    - {rolls: 3, chance: 0.066667, when: {age: 0}}
    - {rolls: 3, chance: 0.133333, when: {age: 1}}
    - {rolls: 3, chance: 0.2, when: {age: 2}}
    - {rolls: 3, chance: 0.266667, when: {age: 3}}
    - {rolls: 3, chance: 0.333333, when: {age: 4}}
    - {rolls: 3, chance: 0.4, when: {age: 5}}
    - {rolls: 3, chance: 0.466667, when: {age: 6}}
    - {rolls: 3, chance: 0.533333, when: {age: 7}}
attached_pumpkin_stem: {rolls: 3, chance: 0.533333, also: [attached_melon_stem]}

bookshelf: {item: book, count: 3}
ender_chest: {item: obsidian, count: 8}
campfire: {item: charcoal, count: 2}
soul_campfire: soul_soil
composter: [composter, {item: bone_meal, when: {level: 8}}]
candle_cake: candle
<colour>_candle_cake: <colour>_candle
potted_<potted>: [flower_pot, <potted>]
potted_azalea_bush: [flower_pot, azalea]
potted_flowering_azalea_bush: [flower_pot, flowering_azalea]

glass:
  drops: []
  also: [powder_snow, glass_pane, <colour>_stained_glass, <colour>_stained_glass_pane, ice, packed_ice, blue_ice, cake, bee_nest,
    chiseled_bookshelf, mushroom_stem, turtle_egg, frogspawn, suspicious_sand, suspicious_gravel, piston_head,
    <coral>_coral, <coral>_coral_fan, <coral>_coral_wall_fan, dead_<coral>_coral, dead_<coral>_coral_fan,
    dead_<coral>_coral_wall_fan, budding_amethyst, small_amethyst_bud, medium_amethyst_bud, large_amethyst_bud,
    sculk, sculk_vein, sculk_sensor, calibrated_sculk_sensor, sculk_catalyst, sculk_shrieker, infested_stone,
    infested_cobblestone, infested_deepslate, infested_stone_bricks, infested_mossy_stone_bricks,
    infested_cracked_stone_bricks, infested_chiseled_stone_bricks, spawner, trial_spawner, vault, reinforced_deepslate,
    bedrock, barrier, light, end_portal_frame, command_block, chain_command_block, repeating_command_block,
    structure_block, structure_void, jigsaw, test_block, test_instance_block]
