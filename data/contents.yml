# What earlier and later releases of Minecraft call the things inside block entities. Names have no namespace, and lead
# straight to those of 1.21.1 (DataVersion 3955). The format is in data/README.md.

# Items before 1.13.
item_numbers: {0: air, 1: stone, 2: grass, 3: dirt, 4: cobblestone, 5: planks, 6: sapling, 7: bedrock, 12: sand,
  13: gravel, 14: gold_ore, 15: iron_ore, 16: coal_ore, 17: log, 18: leaves, 19: sponge, 20: glass, 21: lapis_ore,
  22: lapis_block, 23: dispenser, 24: sandstone, 25: noteblock, 27: golden_rail, 28: detector_rail, 29: sticky_piston,
  30: web, 31: tallgrass, 32: deadbush, 33: piston, 35: wool, 37: yellow_flower, 38: red_flower, 39: brown_mushroom,
  40: red_mushroom, 41: gold_block, 42: iron_block, 44: stone_slab, 45: brick_block, 46: tnt, 47: bookshelf,
  48: mossy_cobblestone, 49: obsidian, 50: torch, 52: mob_spawner, 53: oak_stairs, 54: chest, 56: diamond_ore,
  57: diamond_block, 58: crafting_table, 60: farmland, 61: furnace, 65: ladder, 66: rail, 67: stone_stairs, 69: lever,
  70: stone_pressure_plate, 72: wooden_pressure_plate, 73: redstone_ore, 76: redstone_torch, 77: stone_button,
  78: snow_layer, 79: ice, 80: snow, 81: cactus, 82: clay, 84: jukebox, 85: fence, 86: pumpkin, 87: netherrack,
  88: soul_sand, 89: glowstone, 91: lit_pumpkin, 95: stained_glass, 96: trapdoor, 97: monster_egg, 98: stonebrick,
  99: brown_mushroom_block, 100: red_mushroom_block, 101: iron_bars, 102: glass_pane, 103: melon_block, 106: vine,
  107: fence_gate, 108: brick_stairs, 109: stone_brick_stairs, 110: mycelium, 111: waterlily, 112: nether_brick,
  113: nether_brick_fence, 114: nether_brick_stairs, 116: enchanting_table, 120: end_portal_frame, 121: end_stone,
  122: dragon_egg, 123: redstone_lamp, 126: wooden_slab, 128: sandstone_stairs, 129: emerald_ore, 130: ender_chest,
  131: tripwire_hook, 133: emerald_block, 134: spruce_stairs, 135: birch_stairs, 136: jungle_stairs, 137: command_block,
  138: beacon, 139: cobblestone_wall, 143: wooden_button, 145: anvil, 146: trapped_chest,
  147: light_weighted_pressure_plate, 148: heavy_weighted_pressure_plate, 151: daylight_detector, 152: redstone_block,
  153: quartz_ore, 154: hopper, 155: quartz_block, 156: quartz_stairs, 157: activator_rail, 158: dropper,
  159: stained_hardened_clay, 160: stained_glass_pane, 161: leaves2, 162: log2, 163: acacia_stairs,
  164: dark_oak_stairs, 165: slime, 166: barrier, 167: iron_trapdoor, 168: prismarine, 169: sea_lantern, 170: hay_block,
  171: carpet, 172: hardened_clay, 173: coal_block, 174: packed_ice, 175: double_plant, 179: red_sandstone,
  180: red_sandstone_stairs, 182: stone_slab2, 183: spruce_fence_gate, 184: birch_fence_gate, 185: jungle_fence_gate,
  186: dark_oak_fence_gate, 187: acacia_fence_gate, 188: spruce_fence, 189: birch_fence, 190: jungle_fence,
  191: dark_oak_fence, 192: acacia_fence, 198: end_rod, 199: chorus_plant, 200: chorus_flower, 201: purpur_block,
  202: purpur_pillar, 203: purpur_stairs, 205: purpur_slab, 206: end_bricks, 208: grass_path,
  210: repeating_command_block, 211: chain_command_block, 213: magma, 214: nether_wart_block, 215: red_nether_brick,
  216: bone_block, 217: structure_void, 218: observer, 219: white_shulker_box, 220: orange_shulker_box,
  221: magenta_shulker_box, 222: light_blue_shulker_box, 223: yellow_shulker_box, 224: lime_shulker_box,
  225: pink_shulker_box, 226: gray_shulker_box, 227: silver_shulker_box, 228: cyan_shulker_box, 229: purple_shulker_box,
  230: blue_shulker_box, 231: brown_shulker_box, 232: green_shulker_box, 233: red_shulker_box, 234: black_shulker_box,
  235: white_glazed_terracotta, 236: orange_glazed_terracotta, 237: magenta_glazed_terracotta,
  238: light_blue_glazed_terracotta, 239: yellow_glazed_terracotta, 240: lime_glazed_terracotta,
  241: pink_glazed_terracotta, 242: gray_glazed_terracotta, 243: silver_glazed_terracotta, 244: cyan_glazed_terracotta,
  245: purple_glazed_terracotta, 246: blue_glazed_terracotta, 247: brown_glazed_terracotta,
  248: green_glazed_terracotta, 249: red_glazed_terracotta, 250: black_glazed_terracotta, 251: concrete,
  252: concrete_powder, 255: structure_block, 256: iron_shovel, 257: iron_pickaxe, 258: iron_axe, 259: flint_and_steel,
  260: apple, 261: bow, 262: arrow, 263: coal, 264: diamond, 265: iron_ingot, 266: gold_ingot, 267: iron_sword,
  268: wooden_sword, 269: wooden_shovel, 270: wooden_pickaxe, 271: wooden_axe, 272: stone_sword, 273: stone_shovel,
  274: stone_pickaxe, 275: stone_axe, 276: diamond_sword, 277: diamond_shovel, 278: diamond_pickaxe, 279: diamond_axe,
  280: stick, 281: bowl, 282: mushroom_stew, 283: golden_sword, 284: golden_shovel, 285: golden_pickaxe,
  286: golden_axe, 287: string, 288: feather, 289: gunpowder, 290: wooden_hoe, 291: stone_hoe, 292: iron_hoe,
  293: diamond_hoe, 294: golden_hoe, 295: wheat_seeds, 296: wheat, 297: bread, 298: leather_helmet,
  299: leather_chestplate, 300: leather_leggings, 301: leather_boots, 302: chainmail_helmet, 303: chainmail_chestplate,
  304: chainmail_leggings, 305: chainmail_boots, 306: iron_helmet, 307: iron_chestplate, 308: iron_leggings,
  309: iron_boots, 310: diamond_helmet, 311: diamond_chestplate, 312: diamond_leggings, 313: diamond_boots,
  314: golden_helmet, 315: golden_chestplate, 316: golden_leggings, 317: golden_boots, 318: flint, 319: porkchop,
  320: cooked_porkchop, 321: painting, 322: golden_apple, 323: sign, 324: wooden_door, 325: bucket, 326: water_bucket,
  327: lava_bucket, 328: minecart, 329: saddle, 330: iron_door, 331: redstone, 332: snowball, 333: boat, 334: leather,
  335: milk_bucket, 336: brick, 337: clay_ball, 338: reeds, 339: paper, 340: book, 341: slime_ball, 342: chest_minecart,
  343: furnace_minecart, 344: egg, 345: compass, 346: fishing_rod, 347: clock, 348: glowstone_dust, 349: fish,
  350: cooked_fish, 351: dye, 352: bone, 353: sugar, 354: cake, 355: bed, 356: repeater, 357: cookie, 358: filled_map,
  359: shears, 360: melon, 361: pumpkin_seeds, 362: melon_seeds, 363: beef, 364: cooked_beef, 365: chicken,
  366: cooked_chicken, 367: rotten_flesh, 368: ender_pearl, 369: blaze_rod, 370: ghast_tear, 371: gold_nugget,
  372: nether_wart, 373: potion, 374: glass_bottle, 375: spider_eye, 376: fermented_spider_eye, 377: blaze_powder,
  378: magma_cream, 379: brewing_stand, 380: cauldron, 381: ender_eye, 382: speckled_melon, 383: spawn_egg,
  384: experience_bottle, 385: fire_charge, 386: writable_book, 387: written_book, 388: emerald, 389: item_frame,
  390: flower_pot, 391: carrot, 392: potato, 393: baked_potato, 394: poisonous_potato, 395: map, 396: golden_carrot,
  397: skull, 398: carrot_on_a_stick, 399: nether_star, 400: pumpkin_pie, 401: fireworks, 402: firework_charge,
  403: enchanted_book, 404: comparator, 405: netherbrick, 406: quartz, 407: tnt_minecart, 408: hopper_minecart,
  409: prismarine_shard, 410: prismarine_crystals, 411: rabbit, 412: cooked_rabbit, 413: rabbit_stew, 414: rabbit_foot,
  415: rabbit_hide, 416: armor_stand, 417: iron_horse_armor, 418: golden_horse_armor, 419: diamond_horse_armor,
  420: lead, 421: name_tag, 422: command_block_minecart, 423: mutton, 424: cooked_mutton, 425: banner, 426: end_crystal,
  427: spruce_door, 428: birch_door, 429: jungle_door, 430: acacia_door, 431: dark_oak_door, 432: chorus_fruit,
  433: chorus_fruit_popped, 434: beetroot, 435: beetroot_seeds, 436: beetroot_soup, 437: dragon_breath,
  438: splash_potion, 439: spectral_arrow, 440: tipped_arrow, 441: lingering_potion, 442: shield, 443: elytra,
  444: spruce_boat, 445: birch_boat, 446: jungle_boat, 447: acacia_boat, 448: dark_oak_boat, 449: totem_of_undying,
  450: shulker_shell, 452: iron_nugget, 453: knowledge_book, 2256: record_13, 2257: record_cat, 2258: record_blocks,
  2259: record_chirp, 2260: record_far, 2261: record_mall, 2262: record_mellohi, 2263: record_stal, 2264: record_strad,
  2265: record_ward, 2266: record_11, 2267: record_wait}
flattened_items:
  stone: [stone, granite, polished_granite, diorite, polished_diorite, andesite, polished_andesite]
  grass: grass_block
  dirt: [dirt, coarse_dirt, podzol]
  planks: [oak_planks, spruce_planks, birch_planks, jungle_planks, acacia_planks, dark_oak_planks]
  sapling: [oak_sapling, spruce_sapling, birch_sapling, jungle_sapling, acacia_sapling, dark_oak_sapling]
  sand: [sand, red_sand]
  log: [oak_log, spruce_log, birch_log, jungle_log]
  leaves: [oak_leaves, spruce_leaves, birch_leaves, jungle_leaves]
  sponge: [sponge, wet_sponge]
  sandstone: [sandstone, chiseled_sandstone, cut_sandstone]
  noteblock: note_block
  golden_rail: powered_rail
  web: cobweb
  deadbush: dead_bush
  tallgrass: [dead_bush, short_grass, fern]
  wool: [white_wool, orange_wool, magenta_wool, light_blue_wool, yellow_wool, lime_wool, pink_wool, gray_wool,
    light_gray_wool, cyan_wool, purple_wool, blue_wool, brown_wool, green_wool, red_wool, black_wool]
  yellow_flower: dandelion
  red_flower: [poppy, blue_orchid, allium, azure_bluet, red_tulip, orange_tulip, white_tulip, pink_tulip, oxeye_daisy]
  stone_slab: [smooth_stone_slab, sandstone_slab, petrified_oak_slab, cobblestone_slab, brick_slab, stone_brick_slab,
    nether_brick_slab, quartz_slab]
  brick_block: bricks
  mob_spawner: spawner
  stone_stairs: cobblestone_stairs
  wooden_pressure_plate: oak_pressure_plate
  snow_layer: snow
  snow: snow_block
  fence: oak_fence
  pumpkin: carved_pumpkin
  lit_pumpkin: jack_o_lantern
  stained_glass: [white_stained_glass, orange_stained_glass, magenta_stained_glass, light_blue_stained_glass,
    yellow_stained_glass, lime_stained_glass, pink_stained_glass, gray_stained_glass, light_gray_stained_glass,
    cyan_stained_glass, purple_stained_glass, blue_stained_glass, brown_stained_glass, green_stained_glass,
    red_stained_glass, black_stained_glass]
  trapdoor: oak_trapdoor
  monster_egg: [infested_stone, infested_cobblestone, infested_stone_bricks, infested_mossy_stone_bricks,
    infested_cracked_stone_bricks, infested_chiseled_stone_bricks]
  stonebrick: [stone_bricks, mossy_stone_bricks, cracked_stone_bricks, chiseled_stone_bricks]
  melon_block: melon
  fence_gate: oak_fence_gate
  waterlily: lily_pad
  nether_brick: nether_bricks
  wooden_slab: [oak_slab, spruce_slab, birch_slab, jungle_slab, acacia_slab, dark_oak_slab]
  cobblestone_wall: [cobblestone_wall, mossy_cobblestone_wall]
  wooden_button: oak_button
  anvil: [anvil, chipped_anvil, damaged_anvil]
  quartz_ore: nether_quartz_ore
  quartz_block: [quartz_block, chiseled_quartz_block, quartz_pillar]
  stained_hardened_clay: [white_terracotta, orange_terracotta, magenta_terracotta, light_blue_terracotta,
    yellow_terracotta, lime_terracotta, pink_terracotta, gray_terracotta, light_gray_terracotta, cyan_terracotta,
    purple_terracotta, blue_terracotta, brown_terracotta, green_terracotta, red_terracotta, black_terracotta]
  stained_glass_pane: [white_stained_glass_pane, orange_stained_glass_pane, magenta_stained_glass_pane,
    light_blue_stained_glass_pane, yellow_stained_glass_pane, lime_stained_glass_pane, pink_stained_glass_pane,
    gray_stained_glass_pane, light_gray_stained_glass_pane, cyan_stained_glass_pane, purple_stained_glass_pane,
    blue_stained_glass_pane, brown_stained_glass_pane, green_stained_glass_pane, red_stained_glass_pane,
    black_stained_glass_pane]
  leaves2: [acacia_leaves, dark_oak_leaves]
  log2: [acacia_log, dark_oak_log]
  slime: slime_block
  prismarine: [prismarine, prismarine_bricks, dark_prismarine]
  carpet: [white_carpet, orange_carpet, magenta_carpet, light_blue_carpet, yellow_carpet, lime_carpet, pink_carpet,
    gray_carpet, light_gray_carpet, cyan_carpet, purple_carpet, blue_carpet, brown_carpet, green_carpet, red_carpet,
    black_carpet]
  hardened_clay: terracotta
  double_plant: [sunflower, lilac, tall_grass, large_fern, rose_bush, peony]
  red_sandstone: [red_sandstone, chiseled_red_sandstone, cut_red_sandstone]
  stone_slab2: red_sandstone_slab
  end_bricks: end_stone_bricks
  grass_path: dirt_path
  magma: magma_block
  red_nether_brick: red_nether_bricks
  silver_shulker_box: light_gray_shulker_box
  silver_glazed_terracotta: light_gray_glazed_terracotta
  concrete: [white_concrete, orange_concrete, magenta_concrete, light_blue_concrete, yellow_concrete, lime_concrete,
    pink_concrete, gray_concrete, light_gray_concrete, cyan_concrete, purple_concrete, blue_concrete, brown_concrete,
    green_concrete, red_concrete, black_concrete]
  concrete_powder: [white_concrete_powder, orange_concrete_powder, magenta_concrete_powder, light_blue_concrete_powder,
    yellow_concrete_powder, lime_concrete_powder, pink_concrete_powder, gray_concrete_powder,
    light_gray_concrete_powder, cyan_concrete_powder, purple_concrete_powder, blue_concrete_powder,
    brown_concrete_powder, green_concrete_powder, red_concrete_powder, black_concrete_powder]
  coal: [coal, charcoal]
  golden_apple: [golden_apple, enchanted_golden_apple]
  sign: oak_sign
  wooden_door: oak_door
  boat: oak_boat
  reeds: sugar_cane
  fish: [cod, salmon, tropical_fish, pufferfish]
  cooked_fish: [cooked_cod, cooked_salmon]
  dye: [ink_sac, red_dye, green_dye, cocoa_beans, lapis_lazuli, purple_dye, cyan_dye, light_gray_dye, gray_dye,
    pink_dye, lime_dye, yellow_dye, light_blue_dye, magenta_dye, orange_dye, bone_meal]
  bed: [white_bed, orange_bed, magenta_bed, light_blue_bed, yellow_bed, lime_bed, pink_bed, gray_bed, light_gray_bed,
    cyan_bed, purple_bed, blue_bed, brown_bed, green_bed, red_bed, black_bed]
  melon: melon_slice
  speckled_melon: glistering_melon_slice
  spawn_egg: pig_spawn_egg
  skull: [skeleton_skull, wither_skeleton_skull, zombie_head, player_head, creeper_head, dragon_head]
  fireworks: firework_rocket
  firework_charge: firework_star
  netherbrick: nether_brick
  banner: [black_banner, red_banner, green_banner, brown_banner, blue_banner, purple_banner, cyan_banner,
    light_gray_banner, gray_banner, pink_banner, lime_banner, yellow_banner, light_blue_banner, magenta_banner,
    orange_banner, white_banner]
  chorus_fruit_popped: popped_chorus_fruit
  record_13: music_disc_13
  record_cat: music_disc_cat
  record_blocks: music_disc_blocks
  record_chirp: music_disc_chirp
  record_far: music_disc_far
  record_mall: music_disc_mall
  record_mellohi: music_disc_mellohi
  record_stal: music_disc_stal
  record_strad: music_disc_strad
  record_ward: music_disc_ward
  record_11: music_disc_11
  record_wait: music_disc_wait
  cooked_fished: [cooked_cod, cooked_salmon]
  totem: totem_of_undying
items_that_wear: [iron_shovel, iron_pickaxe, iron_axe, flint_and_steel, bow, iron_sword, wooden_sword, wooden_shovel,
  wooden_pickaxe, wooden_axe, stone_sword, stone_shovel, stone_pickaxe, stone_axe, diamond_sword, diamond_shovel,
  diamond_pickaxe, diamond_axe, golden_sword, golden_shovel, golden_pickaxe, golden_axe, wooden_hoe, stone_hoe,
  iron_hoe, diamond_hoe, golden_hoe, leather_helmet, leather_chestplate, leather_leggings, leather_boots,
  chainmail_helmet, chainmail_chestplate, chainmail_leggings, chainmail_boots, iron_helmet, iron_chestplate,
  iron_leggings, iron_boots, diamond_helmet, diamond_chestplate, diamond_leggings, diamond_boots, golden_helmet,
  golden_chestplate, golden_leggings, golden_boots, fishing_rod, shears, carrot_on_a_stick, shield, elytra]

# Before 1.9, a potion was told by its damage value, and a spawn egg by its mob's number.
potion_numbers: {0: water, 1: regeneration, 2: swiftness, 3: fire_resistance, 4: poison, 5: healing, 6: night_vision,
  8: weakness, 9: strength, 10: slowness, 11: leaping, 12: harming, 13: water_breathing, 14: invisibility, 16: awkward,
  32: thick, 33: strong_regeneration, 34: strong_swiftness, 35: fire_resistance, 36: strong_poison, 37: strong_healing,
  38: night_vision, 40: weakness, 41: strong_strength, 42: slowness, 43: strong_leaping, 44: strong_harming,
  45: water_breathing, 46: invisibility, 64: mundane, 65: long_regeneration, 66: long_swiftness,
  67: long_fire_resistance, 68: long_poison, 69: healing, 70: long_night_vision, 72: long_weakness, 73: long_strength,
  74: long_slowness, 75: long_leaping, 76: harming, 77: long_water_breathing, 78: long_invisibility, 97: regeneration,
  98: swiftness, 99: long_fire_resistance, 100: poison, 101: strong_healing, 102: long_night_vision, 104: long_weakness,
  105: strength, 106: long_slowness, 107: leaping, 108: strong_harming, 109: long_water_breathing,
  110: long_invisibility}
mob_numbers: {50: creeper, 51: skeleton, 52: spider, 53: giant, 54: zombie, 55: slime, 56: ghast, 57: zombified_piglin,
  58: enderman, 59: cave_spider, 60: silverfish, 61: blaze, 62: magma_cube, 63: ender_dragon, 64: wither, 65: bat,
  66: witch, 67: endermite, 68: guardian, 69: shulker, 90: pig, 91: sheep, 92: cow, 93: chicken, 94: squid, 95: wolf,
  96: mooshroom, 97: snow_golem, 98: ocelot, 99: iron_golem, 100: horse, 101: rabbit, 120: villager}
mobs_with_eggs: [bat, blaze, cave_spider, chicken, cow, creeper, donkey, elder_guardian, ender_dragon, enderman,
  endermite, evoker, ghast, guardian, horse, husk, iron_golem, llama, magma_cube, mooshroom, mule, ocelot, parrot, pig,
  polar_bear, rabbit, sheep, shulker, silverfish, skeleton, skeleton_horse, slime, snow_golem, spider, squid, stray,
  vex, villager, vindicator, witch, wither, wither_skeleton, wolf, zombie, zombie_horse, zombie_villager,
  zombified_piglin]

# Items since 1.13. The name stone_slab, which 1.14 gave to a new block, is changed only before that.
renamed_items: {grass: short_grass, grass_path: dirt_path, sign: oak_sign, rose_red: red_dye, cactus_green: green_dye,
  dandelion_yellow: yellow_dye, stone_slab: smooth_stone_slab, scute: turtle_scute,
  zombie_pigman_spawn_egg: zombified_piglin_spawn_egg, pottery_shard_archer: archer_pottery_sherd,
  pottery_shard_arms_up: arms_up_pottery_sherd, pottery_shard_prize: prize_pottery_sherd,
  pottery_shard_skull: skull_pottery_sherd}

# Entities. The first table has their ids before 1.11.
old_entities: {AreaEffectCloud: area_effect_cloud, ArmorStand: armor_stand, Arrow: arrow, Bat: bat, Blaze: blaze,
  Boat: boat, CaveSpider: cave_spider, Chicken: chicken, Cow: cow, Creeper: creeper, DragonFireball: dragon_fireball,
  EnderCrystal: end_crystal, EnderDragon: ender_dragon, Enderman: enderman, Endermite: endermite, EntityHorse: horse,
  EyeOfEnderSignal: eye_of_ender, FallingSand: falling_block, Fireball: fireball,
  FireworksRocketEntity: firework_rocket, Ghast: ghast, Giant: giant, Guardian: guardian, Item: item,
  ItemFrame: item_frame, LavaSlime: magma_cube, LeashKnot: leash_knot, MinecartRideable: minecart, Minecart: minecart,
  MinecartChest: chest_minecart, MinecartCommandBlock: command_block_minecart, MinecartFurnace: furnace_minecart,
  MinecartHopper: hopper_minecart, MinecartSpawner: spawner_minecart, MinecartTNT: tnt_minecart, MushroomCow: mooshroom,
  Ozelot: ocelot, Painting: painting, Pig: pig, PigZombie: zombified_piglin, PolarBear: polar_bear, PrimedTnt: tnt,
  Rabbit: rabbit, Sheep: sheep, Shulker: shulker, ShulkerBullet: shulker_bullet, Silverfish: silverfish,
  Skeleton: skeleton, Slime: slime, SmallFireball: small_fireball, SnowMan: snow_golem, Snowball: snowball,
  SpectralArrow: spectral_arrow, Spider: spider, Squid: squid, ThrownEgg: egg, ThrownEnderpearl: ender_pearl,
  TippedArrow: arrow, ThrownExpBottle: experience_bottle, ThrownPotion: potion, Villager: villager,
  VillagerGolem: iron_golem, Witch: witch, WitherBoss: wither, WitherSkull: wither_skull, Wolf: wolf,
  XPOrb: experience_orb, Zombie: zombie}
renamed_entities: {commandblock_minecart: command_block_minecart, ender_crystal: end_crystal,
  evocation_fangs: evoker_fangs, evocation_illager: evoker, eye_of_ender_signal: eye_of_ender,
  fireworks_rocket: firework_rocket, illusion_illager: illusioner, snowman: snow_golem, villager_golem: iron_golem,
  vindication_illager: vindicator, xp_bottle: experience_bottle, xp_orb: experience_orb,
  zombie_pigman: zombified_piglin}
# By old id and tag, the entity for each of the tag's values.
split_entities:
  EntityHorse: {Type: [horse, donkey, mule, zombie_horse, skeleton_horse]}
  Guardian: {Elder: [guardian, elder_guardian]}
  Minecart: {Type: [minecart, chest_minecart, furnace_minecart]}
  Skeleton: {SkeletonType: [skeleton, wither_skeleton, stray]}
  Zombie:
    IsVillager: [zombie, zombie_villager]
    ZombieType: [zombie, zombie_villager, zombie_villager, zombie_villager, zombie_villager, zombie_villager, husk]
old_paintings: {Alban: alban, Aztec: aztec, Aztec2: aztec2, Bomb: bomb, BurningSkull: burning_skull, Bust: bust,
  Courbet: courbet, Creebet: creebet, DonkeyKong: donkey_kong, Fighters: fighters, Graham: graham, Kebab: kebab,
  Match: match, Pigscene: pigscene, Plant: plant, Pointer: pointer, Pool: pool, Sea: sea, Skeleton: skeleton,
  SkullAndRoses: skull_and_roses, Stage: stage, Sunset: sunset, Void: void, Wanderer: wanderer, Wasteland: wasteland,
  Wither: wither}
# Before 1.14, a villager's profession, and then its career within that if it is not the first.
old_professions: [farmer, librarian, cleric, armorer, butcher, nitwit]
careers:
  farmer: {2: fisherman, 3: shepherd, 4: fletcher}
  librarian: {2: cartographer}
  armorer: {2: weaponsmith, 3: toolsmith}
  butcher: {2: leatherworker}

# Numbers and codes that became names.
cat_variants: [tabby, black, red, siamese, british_shorthair, calico, persian, ragdoll, white, jellie, all_black]
enchantments: {0: protection, 1: fire_protection, 2: feather_falling, 3: blast_protection, 4: projectile_protection,
  5: respiration, 6: aqua_affinity, 7: thorns, 8: depth_strider, 9: frost_walker, 10: binding_curse, 16: sharpness,
  17: smite, 18: bane_of_arthropods, 19: knockback, 20: fire_aspect, 21: looting, 22: sweeping_edge, 32: efficiency,
  33: silk_touch, 34: unbreaking, 35: fortune, 48: power, 49: punch, 50: flame, 51: infinity, 61: luck_of_the_sea,
  62: lure, 70: mending, 71: vanishing_curse}
renamed_enchantments: {sweeping: sweeping_edge}
effects: {1: speed, 2: slowness, 3: haste, 4: mining_fatigue, 5: strength, 6: instant_health, 7: instant_damage,
  8: jump_boost, 9: nausea, 10: regeneration, 11: resistance, 12: fire_resistance, 13: water_breathing,
  14: invisibility, 15: blindness, 16: night_vision, 17: hunger, 18: weakness, 19: poison, 20: wither, 21: health_boost,
  22: absorption, 23: saturation, 24: glowing, 25: levitation, 26: luck, 27: unluck, 28: slow_falling,
  29: conduit_power, 30: dolphins_grace, 31: bad_omen, 32: hero_of_the_village, 33: darkness}
renamed_attributes: {generic.armorToughness: generic.armor_toughness, generic.attackDamage: generic.attack_damage,
  generic.attackKnockback: generic.attack_knockback, generic.attackSpeed: generic.attack_speed,
  generic.flyingSpeed: generic.flying_speed, generic.followRange: generic.follow_range,
  generic.knockbackResistance: generic.knockback_resistance, generic.maxHealth: generic.max_health,
  generic.movementSpeed: generic.movement_speed, horse.jumpStrength: generic.jump_strength,
  horse.jump_strength: generic.jump_strength, zombie.spawnReinforcements: zombie.spawn_reinforcements}
operations: [add_value, add_multiplied_base, add_multiplied_total]
colours: [white, orange, magenta, light_blue, yellow, lime, pink, gray, light_gray, cyan, purple, blue, brown, green,
  red, black]
banner_patterns: {b: base, bl: square_bottom_left, bo: border, br: square_bottom_right, bri: bricks, bs: stripe_bottom,
  bt: triangle_bottom, bts: triangles_bottom, cbo: curly_border, cr: cross, cre: creeper, cs: stripe_center,
  dls: stripe_downleft, drs: stripe_downright, flo: flower, glb: globe, gra: gradient, gru: gradient_up,
  hh: half_horizontal, hhb: half_horizontal_bottom, ld: diagonal_left, ls: stripe_left, lud: diagonal_up_left,
  mc: circle, moj: mojang, mr: rhombus, ms: stripe_middle, pig: piglin, rd: diagonal_up_right, rs: stripe_right,
  rud: diagonal_right, sc: straight_cross, sku: skull, ss: small_stripes, tl: square_top_left, tr: square_top_right,
  ts: stripe_top, tt: triangle_top, tts: triangles_top, vh: half_vertical, vhr: half_vertical_right}
firework_shapes: [small_ball, large_ball, star, creeper, burst]
map_decorations: [player, frame, red_marker, blue_marker, target_x, target_point, player_off_map, player_off_limits,
  mansion, monument, banner_white, banner_orange, banner_magenta, banner_light_blue, banner_yellow, banner_lime,
  banner_pink, banner_gray, banner_light_gray, banner_cyan, banner_purple, banner_blue, banner_brown, banner_green,
  banner_red, banner_black, red_x, village_desert, village_plains, village_savanna, village_snowy, village_taiga,
  jungle_temple, swamp_hut]

# For 1.21.5, which moved these out of a bucket's entity data, and named what hide_additional_tooltip hid.
axolotl_variants: [lucy, wild, gold, cyan, blue]
tropical_fish_patterns: {0: kob, 256: sunstreak, 512: snooper, 768: dasher, 1024: brinely, 1280: spotty, 1: flopper,
  257: stripey, 513: glitter, 769: blockfish, 1025: betty, 1281: clayfish}
additional_tooltips: [banner_patterns, bees, block_entity_data, block_state, bundle_contents, charged_projectiles,
  container, container_loot, firework_explosion, fireworks, instrument, map_id, painting/variant, pot_decorations,
  potion_contents, tropical_fish/pattern, written_book_content]

# The first release that has each name, other than as an experiment. Blocks, and their items, are in upgrades.yml.
added_items:
  3105: [acacia_chest_boat, allay_spawn_egg, birch_chest_boat, dark_oak_chest_boat, disc_fragment_5, echo_shard,
    frog_spawn_egg, goat_horn, jungle_chest_boat, mangrove_boat, mangrove_chest_boat, music_disc_5, oak_chest_boat,
    recovery_compass, spruce_chest_boat, tadpole_bucket, tadpole_spawn_egg, warden_spawn_egg]
  3218: [ender_dragon_spawn_egg, iron_golem_spawn_egg, snow_golem_spawn_egg, wither_spawn_egg]
  3463: [angler_pottery_sherd, archer_pottery_sherd, arms_up_pottery_sherd, bamboo_chest_raft, bamboo_raft,
    blade_pottery_sherd, brewer_pottery_sherd, brush, burn_pottery_sherd, camel_spawn_egg, cherry_boat,
    cherry_chest_boat, coast_armor_trim_smithing_template, danger_pottery_sherd, dune_armor_trim_smithing_template,
    explorer_pottery_sherd, eye_armor_trim_smithing_template, friend_pottery_sherd, heart_pottery_sherd,
    heartbreak_pottery_sherd, host_armor_trim_smithing_template, howl_pottery_sherd, miner_pottery_sherd,
    mourner_pottery_sherd, music_disc_relic, netherite_upgrade_smithing_template, pitcher_pod, plenty_pottery_sherd,
    prize_pottery_sherd, raiser_armor_trim_smithing_template, rib_armor_trim_smithing_template,
    sentry_armor_trim_smithing_template, shaper_armor_trim_smithing_template, sheaf_pottery_sherd,
    shelter_pottery_sherd, silence_armor_trim_smithing_template, skull_pottery_sherd, sniffer_spawn_egg,
    snort_pottery_sherd, snout_armor_trim_smithing_template, spire_armor_trim_smithing_template,
    tide_armor_trim_smithing_template, torchflower_seeds, vex_armor_trim_smithing_template,
    ward_armor_trim_smithing_template, wayfinder_armor_trim_smithing_template, wild_armor_trim_smithing_template]
  3837: [armadillo_scute, armadillo_spawn_egg, wolf_armor]
  3953: [bogged_spawn_egg, bolt_armor_trim_smithing_template, breeze_rod, breeze_spawn_egg,
    flow_armor_trim_smithing_template, flow_banner_pattern, flow_pottery_sherd, guster_banner_pattern,
    guster_pottery_sherd, mace, music_disc_creator, music_disc_creator_music_box, music_disc_precipice, ominous_bottle,
    ominous_trial_key, scrape_pottery_sherd, trial_key, wind_charge]
  4080: [black_bundle, blue_bundle, bordure_indented_banner_pattern, brown_bundle, cyan_bundle,
    field_masoned_banner_pattern, gray_bundle, green_bundle, light_blue_bundle, light_gray_bundle, lime_bundle,
    magenta_bundle, orange_bundle, pink_bundle, purple_bundle, red_bundle, white_bundle, yellow_bundle]
  4189: [creaking_spawn_egg, pale_oak_boat, pale_oak_chest_boat, resin_brick]
  4325: [blue_egg, brown_egg]
  4435: [black_harness, blue_harness, brown_harness, cyan_harness, gray_harness, green_harness, happy_ghast_spawn_egg,
    light_blue_harness, light_gray_harness, lime_harness, magenta_harness, music_disc_tears, orange_harness,
    pink_harness, purple_harness, red_harness, white_harness, yellow_harness]
  4438: [music_disc_lava_chicken]
  4554: [copper_axe, copper_boots, copper_chestplate, copper_golem_spawn_egg, copper_helmet, copper_hoe,
    copper_horse_armor, copper_leggings, copper_nugget, copper_pickaxe, copper_shovel, copper_sword, iron_chain]
  4671: [camel_husk_spawn_egg, copper_nautilus_armor, copper_spear, diamond_nautilus_armor, diamond_spear,
    golden_nautilus_armor, golden_spear, iron_nautilus_armor, iron_spear, nautilus_spawn_egg, netherite_horse_armor,
    netherite_nautilus_armor, netherite_spear, parched_spawn_egg, stone_spear, wooden_spear, zombie_nautilus_spawn_egg]
  4903: [music_disc_bounce, sulfur_cube_bucket, sulfur_cube_spawn_egg]
  5023: [abandoned_camp_map, black_cushion, blue_cushion, brown_cushion, buried_ancient_city_map, buried_mineshaft_map,
    buried_treasure_map, cyan_cushion, desert_pyramid_map, desert_village_map, gray_cushion, green_cushion,
    jungle_explorer_map, light_blue_cushion, light_gray_cushion, lime_cushion, magenta_cushion, ocean_explorer_map,
    orange_cushion, pink_cushion, plains_village_map, poplar_boat, poplar_chest_boat, purple_cushion, red_cushion,
    savanna_village_map, snowy_village_map, swamp_explorer_map, taiga_village_map, trial_explorer_map,
    warm_ocean_ruins_map, white_cushion, woodland_explorer_map, yellow_cushion]
added_components:
  3953: [jukebox_playable]
  4080: [consumable, damage_resistant, death_protection, enchantable, equippable, glider, item_model, repairable,
    tooltip_style, use_cooldown, use_remainder]
  4325: [axolotl/variant, blocks_attacks, break_sound, cat/collar, cat/variant, chicken/variant, cow/variant,
    fox/variant, frog/variant, horse/variant, llama/variant, mooshroom/variant, painting/variant, parrot/variant,
    pig/variant, potion_duration_scale, provides_banner_patterns, provides_trim_material, rabbit/variant, salmon/size,
    sheep/color, shulker/color, tooltip_display, tropical_fish/base_color, tropical_fish/pattern,
    tropical_fish/pattern_color, villager/variant, weapon, wolf/collar, wolf/sound_variant, wolf/variant]
  4671: [attack_range, damage_type, kinetic_weapon, minimum_attack_charge, piercing_weapon, swing_animation,
    use_effects, zombie_nautilus/variant]
  4786: [additional_trade_cost, cat/sound_variant, chicken/sound_variant, cow/sound_variant, dye, pig/sound_variant]
  4903: [sulfur_cube_content]
  5023: [attack_animation, block_transformer, brewing_fuel, compostable, cooking_fuel, cushion/color,
    interact_animation, mob_visibility, provides_pottery_pattern, sign_text_back, sign_text_front, villager_food, waxed]
added_entities:
  3105: [allay, chest_boat, frog, tadpole, warden]
  3337: [block_display, interaction, item_display, text_display]
  3463: [camel, sniffer]
  3837: [armadillo]
  3953: [bogged, breeze, breeze_wind_charge, ominous_item_spawner, wind_charge]
  4189: [creaking]
  4435: [happy_ghast]
  4554: [copper_golem, mannequin]
  4671: [camel_husk, nautilus, parched, zombie_nautilus]
  4903: [sulfur_cube]
  5023: [cushion]
added_block_entities:
  3105: [sculk_catalyst, sculk_shrieker]
  3463: [brushable_block, calibrated_sculk_sensor, chiseled_bookshelf, decorated_pot, hanging_sign]
  3953: [crafter, trial_spawner, vault]
  4189: [creaking_heart]
  4325: [test_block, test_instance_block]
  4554: [copper_golem_statue, shelf]
  4903: [potent_sulfur]
added_enchantments:
  3105: [swift_sneak]
  3953: [breach, density, wind_burst]
  4671: [lunge]
added_effects:
  3105: [darkness]
  3953: [infested, oozing, raid_omen, trial_omen, weaving, wind_charged]
  4671: [breath_of_the_nautilus]
added_potions:
  3953: [infested, oozing, weaving, wind_charged]
added_attributes:
  3578: [max_absorption]
  3837: [block_break_speed, block_interaction_range, entity_interaction_range, fall_damage_multiplier, gravity,
    safe_fall_distance, scale, step_height]
  3953: [burning_time, explosion_knockback_resistance, mining_efficiency, movement_efficiency, oxygen_bonus,
    sneaking_speed, submerged_mining_speed, sweeping_damage_ratio, water_movement_efficiency]
  4080: [tempt_range]
  4435: [camera_distance, waypoint_receive_range, waypoint_transmit_range]
  4903: [air_drag_modifier, below_name_distance, bounciness, friction_modifier, name_tag_distance]
added_loot_tables:
  3105: [chests/ancient_city, chests/ancient_city_ice_box]
  3953: [chests/trial_chambers/corridor, chests/trial_chambers/entrance, chests/trial_chambers/intersection,
    chests/trial_chambers/intersection_barrel, chests/trial_chambers/reward, chests/trial_chambers/reward_common,
    chests/trial_chambers/reward_ominous, chests/trial_chambers/reward_ominous_common,
    chests/trial_chambers/reward_ominous_rare, chests/trial_chambers/reward_ominous_unique,
    chests/trial_chambers/reward_rare, chests/trial_chambers/reward_unique, chests/trial_chambers/supply,
    dispensers/trial_chambers/chamber, dispensers/trial_chambers/corridor, dispensers/trial_chambers/water,
    pots/trial_chambers/corridor]
  5023: [chests/abandoned_camp_common_chest, chests/abandoned_camp_secret_chest]
added_paintings:
  3953: [backyard, baroque, bouquet, cavebird, changing, cotan, endboss, fern, finding, humble, lowmist, meditative,
    orb, owlemons, passage, pond, prairie_ride, sunflowers, tides, unpacked]
  4438: [dennis]
added_banner_patterns:
  3953: [flow, guster]
added_trim_patterns:
  3953: [bolt, flow]
added_trim_materials:
  4189: [resin]

# An attribute that a version lacks is left out if it has this value and no modifiers.
usual_attribute_values: {air_drag_modifier: 1, below_name_distance: 10, bounciness: 0, burning_time: 1,
  camera_distance: 4, explosion_knockback_resistance: 0, fall_damage_multiplier: 1, friction_modifier: 1, gravity: 0.08,
  max_absorption: 0, movement_efficiency: 0, name_tag_distance: 64, oxygen_bonus: 0, safe_fall_distance: 3, scale: 1,
  step_height: 0.6, tempt_range: 10, water_movement_efficiency: 0, waypoint_receive_range: 0,
  waypoint_transmit_range: 0}
# Before 1.21.2 an attribute's name had a prefix, which was "generic." but for these.
attribute_prefixes: {block_break_speed: player., block_interaction_range: player., entity_interaction_range: player.,
  mining_efficiency: player., sneaking_speed: player., spawn_reinforcements: zombie., submerged_mining_speed: player.,
  sweeping_damage_ratio: player.}

# By the id of an entity or block entity, or "any": a tag, its first DataVersion, and the value that earlier ones imply.
added_tags:
  any: {AgeLocked: [4786, 0], components: [3818], data: [4325], invulnerable_time: [5023, any],
    lit_total_time: [4175, any], locator_bar_icon: [4435], speed_multiplier: [5023, 1], teleport_duration: [3578, 0],
    VillagerDataFinalized: [4786, any]}
  area_effect_cloud: {potion_duration_scale: [4325, 1]}
  brewing_stand: {total_brew_time: [5023, any], total_fuel: [5023, any]}
  cat: {sound_variant: [4786, classic]}
  chicken: {sound_variant: [4786, classic], variant: [4325, temperate]}
  cow: {sound_variant: [4786, classic], variant: [4325, temperate]}
  decorated_pot: {item: [3698], LootTable: [3698]}
  falling_block: {CancelDrop: [3463, 0]}
  goat: {HasLeftHorn: [3090, 1], HasRightHorn: [3090, 1]}
  hanging_sign: {allow_op_features: [5023, 0]}
  jigsaw: {placement_priority: [3698, 0], selection_priority: [3698, 0]}
  marker: {data: [0]}
  pig: {sound_variant: [4786, classic], variant: [4325, temperate]}
  salmon: {type: [4080, medium]}
  sign: {allow_op_features: [5023, 0], is_waxed: [3439, 0]}
  skull: {custom_name: [3818], note_block_sound: [3218]}
  structure_block: {strict: [4325, 0]}
  tnt: {block_state: [3692, tnt], explosion_power: [4080, 4]}
  tnt_minecart: {explosion_power: [4080, 4], explosion_speed_factor: [4189, 1]}
  wither_skull: {dangerous: [3698, 0]}
  wolf: {sound_variant: [4325, classic], variant: [3837, pale]}
