# Every item that is not simply a block. Each other block has an item of its own name, which stacks to 64.

# Items that place a block of another name. Any further blocks are forms of the first.
wheat_seeds: {block: wheat}
beetroot_seeds: {block: beetroots}
pumpkin_seeds: {block: pumpkin_stem}
melon_seeds: {block: melon_stem}
torchflower_seeds: {block: torchflower_crop}
pitcher_pod: {block: pitcher_crop}
cocoa_beans: {block: cocoa}
redstone: {block: redstone_wire}
string: {block: tripwire}
bamboo: {block: [bamboo, bamboo_sapling]}
seagrass: {block: [seagrass, tall_seagrass]}
cauldron: {block: [cauldron, water_cauldron, lava_cauldron, powder_snow_cauldron]}
cake: {stack: 1, block: [cake, candle_cake, <colour>_candle_cake]}
wheat: {}

# These blocks have no item, and neither do air and fluids.
air:
  block: [fire, soul_fire, nether_portal, end_portal, end_gateway, moving_piston, frosted_ice, bubble_column,
    potted_<potted>, potted_azalea_bush, potted_flowering_azalea_bush]

wooden_<tool>: {tool: <tool>, tier: 1, speed: 2, durability: 59}
golden_<tool>: {tool: <tool>, tier: 1, speed: 12, durability: 32}
stone_<tool>: {tool: <tool>, tier: 2, speed: 4, durability: 131}
iron_<tool>: {tool: <tool>, tier: 3, speed: 6, durability: 250}
diamond_<tool>: {tool: <tool>, tier: 4, speed: 8, durability: 1561}
netherite_<tool>: {tool: <tool>, tier: 5, speed: 9, durability: 2031, fireproof: true}
shears: {tool: shears, durability: 238}

leather_helmet: {armour: head, armour_points: 1, durability: 55}
leather_chestplate: {armour: chest, armour_points: 3, durability: 80}
leather_leggings: {armour: legs, armour_points: 2, durability: 75}
leather_boots: {armour: feet, armour_points: 1, durability: 65}
golden_helmet: {armour: head, armour_points: 2, durability: 77}
golden_chestplate: {armour: chest, armour_points: 5, durability: 112}
golden_leggings: {armour: legs, armour_points: 3, durability: 105}
golden_boots: {armour: feet, armour_points: 1, durability: 91}
chainmail_helmet: {armour: head, armour_points: 2, durability: 165}
chainmail_chestplate: {armour: chest, armour_points: 5, durability: 240}
chainmail_leggings: {armour: legs, armour_points: 4, durability: 225}
chainmail_boots: {armour: feet, armour_points: 1, durability: 195}
iron_helmet: {armour: head, armour_points: 2, durability: 165}
iron_chestplate: {armour: chest, armour_points: 6, durability: 240}
iron_leggings: {armour: legs, armour_points: 5, durability: 225}
iron_boots: {armour: feet, armour_points: 2, durability: 195}
diamond_helmet: {armour: head, armour_points: 3, toughness: 2, durability: 363}
diamond_chestplate: {armour: chest, armour_points: 8, toughness: 2, durability: 528}
diamond_leggings: {armour: legs, armour_points: 6, toughness: 2, durability: 495}
diamond_boots: {armour: feet, armour_points: 3, toughness: 2, durability: 429}
netherite_helmet: {armour: head, armour_points: 3, toughness: 3, durability: 407, fireproof: true}
netherite_chestplate: {armour: chest, armour_points: 8, toughness: 3, durability: 592, fireproof: true}
netherite_leggings: {armour: legs, armour_points: 6, toughness: 3, durability: 555, fireproof: true}
netherite_boots: {armour: feet, armour_points: 3, toughness: 3, durability: 481, fireproof: true}
turtle_helmet: {armour: head, armour_points: 2, durability: 275}
elytra: {armour: chest, durability: 432}
carved_pumpkin:
  armour: head
  also: [skeleton_skull, wither_skeleton_skull, zombie_head, player_head, creeper_head, dragon_head, piglin_head]

apple: {hunger: 4, saturation: 2.4}
mushroom_stew: {hunger: 6, saturation: 7.2, stack: 1, remainder: bowl}
bread: {hunger: 5, saturation: 6}
porkchop: {hunger: 3, saturation: 1.8}
cooked_porkchop: {hunger: 8, saturation: 12.8}
golden_apple: {hunger: 4, saturation: 9.6, always_edible: true}
enchanted_golden_apple: {hunger: 4, saturation: 9.6, always_edible: true}
cod: {hunger: 2, saturation: 0.4}
salmon: {hunger: 2, saturation: 0.4}
tropical_fish: {hunger: 1, saturation: 0.2}
pufferfish: {hunger: 1, saturation: 0.2}
cooked_cod: {hunger: 5, saturation: 6}
cooked_salmon: {hunger: 6, saturation: 9.6}
cookie: {hunger: 2, saturation: 0.4}
melon_slice: {hunger: 2, saturation: 1.2}
dried_kelp: {hunger: 1, saturation: 0.6, eating_game_ticks: 16}
beef: {hunger: 3, saturation: 1.8}
cooked_beef: {hunger: 8, saturation: 12.8}
chicken: {hunger: 2, saturation: 1.2}
cooked_chicken: {hunger: 6, saturation: 7.2}
rotten_flesh: {hunger: 4, saturation: 0.8}
spider_eye: {hunger: 2, saturation: 3.2}
carrot: {hunger: 3, saturation: 3.6, block: carrots}
potato: {hunger: 1, saturation: 0.6, block: potatoes}
baked_potato: {hunger: 5, saturation: 6}
poisonous_potato: {hunger: 2, saturation: 1.2}
golden_carrot: {hunger: 6, saturation: 14.4}
pumpkin_pie: {hunger: 8, saturation: 4.8}
rabbit: {hunger: 3, saturation: 1.8}
cooked_rabbit: {hunger: 5, saturation: 6}
rabbit_stew: {hunger: 10, saturation: 12, stack: 1, remainder: bowl}
mutton: {hunger: 2, saturation: 1.2}
cooked_mutton: {hunger: 6, saturation: 9.6}
chorus_fruit: {hunger: 4, saturation: 2.4, always_edible: true}
beetroot: {hunger: 1, saturation: 1.2}
beetroot_soup: {hunger: 6, saturation: 7.2, stack: 1, remainder: bowl}
suspicious_stew: {hunger: 6, saturation: 7.2, stack: 1, always_edible: true, remainder: bowl}
sweet_berries: {hunger: 2, saturation: 0.4, block: sweet_berry_bush}
glow_berries: {hunger: 2, saturation: 0.4, block: cave_vines}
honey_bottle: {hunger: 6, saturation: 1.2, stack: 16, eating_game_ticks: 40, always_edible: true, remainder: glass_bottle}
ominous_bottle: {hunger: 1, saturation: 0.2, always_edible: true}

bucket: {stack: 16, use: fill}
water_bucket: {stack: 1, use: pour, fluid: water, remainder: bucket}
lava_bucket: {stack: 1, use: pour, fluid: lava, remainder: bucket}
powder_snow_bucket: {stack: 1, block: powder_snow, remainder: bucket}
milk_bucket: {stack: 1, remainder: bucket}
dragon_breath: {remainder: glass_bottle}
flint_and_steel: {use: ignite, durability: 64}
fire_charge: {use: ignite}
bone_meal: {use: fertilize}
<colour>_dye: {use: dye}
glow_ink_sac: {use: glow}
ink_sac: {use: dim}
honeycomb: {use: wax}
netherite_ingot: {fireproof: true, also: [netherite_scrap, netherite_block, ancient_debris]}

carrot_on_a_stick: {durability: 25}
brush: {durability: 64}
fishing_rod: {durability: 64}
wolf_armor: {durability: 64}
warped_fungus_on_a_stick: {durability: 100}
trident: {durability: 250}
shield: {durability: 336}
bow: {durability: 384}
crossbow: {durability: 465}
mace: {durability: 500}

shulker_box:
  stack: 1
  also: [<colour>_shulker_box, saddle, minecart, chest_minecart, furnace_minecart, tnt_minecart, hopper_minecart,
    <tree>_boat, <tree>_chest_boat, bamboo_raft, bamboo_chest_raft, pufferfish_bucket,
    salmon_bucket, cod_bucket, tropical_fish_bucket, axolotl_bucket, tadpole_bucket, bundle, spyglass, <colour>_bed,
    potion, writable_book, enchanted_book, iron_horse_armor, golden_horse_armor, diamond_horse_armor,
    leather_horse_armor, command_block_minecart, splash_potion, lingering_potion, totem_of_undying, knowledge_book,
    debug_stick, music_disc_<disc>, <pattern>_banner_pattern, goat_horn]

<wood>_sign:
  stack: 16
  also: [<wood>_hanging_sign, snowball, egg, ender_pearl, written_book, armor_stand, <colour>_banner]

turtle_scute:
  stack: 64
  also: [armadillo_scute, bowl, arrow, coal, charcoal, diamond, emerald, lapis_lazuli, quartz, amethyst_shard, raw_iron,
    iron_ingot, raw_copper, copper_ingot, raw_gold, gold_ingot, stick, feather, gunpowder, flint, painting, leather,
    brick, clay_ball, paper, book, slime_ball, compass, recovery_compass, clock, glowstone_dust,
    bone, sugar, filled_map, blaze_rod, ghast_tear, gold_nugget, glass_bottle, fermented_spider_eye, blaze_powder,
    magma_cream, ender_eye, glistering_melon_slice, <mob>_spawn_egg, experience_bottle, wind_charge, item_frame,
    glow_item_frame, map, nether_star, firework_rocket, firework_star, nether_brick, prismarine_shard,
    prismarine_crystals, rabbit_foot, rabbit_hide, lead, name_tag, end_crystal, popped_chorus_fruit, spectral_arrow,
    tipped_arrow, shulker_shell, iron_nugget, disc_fragment_5, phantom_membrane, nautilus_shell, heart_of_the_sea,
    echo_shard, netherite_upgrade_smithing_template, <trim>_armor_trim_smithing_template,
    <sherd>_pottery_sherd, trial_key, ominous_trial_key, breeze_rod, copper_nugget, resin_brick]
