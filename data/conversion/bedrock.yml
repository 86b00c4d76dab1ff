# How the textures of the newest Java Edition correspond to those of the Bedrock Edition 26.40.
# Java's names are below assets/minecraft/textures/ and Bedrock's below textures/, both with no extension.
# An entry with ${word} is repeated for each of the words. A pair of words is the key's spelling and the value's.
# An orientation is `mirror` (left to right), and then `turn` (degrees clockwise). It leads from Java's picture to Bedrock's.

words:
  colour: [white, orange, magenta, light_blue, yellow, lime, pink, gray, light_gray, cyan, purple, blue, brown, green, red, black]
  silver: {white: white, orange: orange, magenta: magenta, light_blue: light_blue, yellow: yellow, lime: lime, pink: pink, gray: gray,
    light_gray: silver, cyan: cyan, purple: purple, blue: blue, brown: brown, green: green, red: red, black: black}
  glaze: [white, orange, magenta, light_blue, yellow, lime, pink, gray, silver, cyan, purple, blue, brown, green, red, black]
  wood: {oak: oak, spruce: spruce, birch: birch, jungle: jungle, acacia: acacia, dark_oak: big_oak}
  door: [spruce, birch, jungle, acacia, dark_oak, iron]
  boat: {oak: oak, spruce: spruce, birch: birch, jungle: jungle, acacia: acacia, dark_oak: darkoak}
  coral: {tube: blue, brain: pink, bubble: purple, fire: red, horn: yellow}
  ore: [coal, copper, diamond, emerald, gold, iron, lapis, redstone]
  gear: [axe, boots, chestplate, helmet, hoe, horse_armor, leggings, pickaxe, shovel, sword]
  tool: [axe, hoe, pickaxe, shovel, sword]
  meat: [beef, chicken, mutton, porkchop, rabbit]
  disc: ["11", "13", "5", blocks, cat, chirp, far, mall, mellohi, otherside, pigstep, stal, strad, wait, ward]
  spear: {wooden: wood, stone: stone, copper: copper, iron: iron, golden: gold, diamond: diamond, netherite: netherite}
  command: [command, chain_command, repeating_command]
  side: [back, conditional, front, side]
  ten: ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"]
  eight: ["0", "1", "2", "3", "4", "5", "6", "7"]
  four: ["0", "1", "2", "3"]
  three: ["0", "1", "2"]
  wet: {"0": "1", "1": "2", "2": "3", "3": "4"}
  face: {north: front, south: back, east: right, west: left, top: top, bottom: bottom, tentacles: tentacles}
  mob: [allay, armadillo, axolotl, bat, bee, blaze, bogged, breeze, camel, camel_husk, cat, cave_spider, chicken, cod, copper_golem, cow,
    creaking, creeper, dolphin, donkey, drowned, elder_guardian, ender_dragon, enderman, endermite, evoker, fox, frog, ghast, glow_squid,
    goat, guardian, happy_ghast, hoglin, horse, husk, iron_golem, llama, magma_cube, mooshroom, mule, nautilus, ocelot, panda, parched,
    parrot, phantom, pig, piglin, piglin_brute, pillager, polar_bear, pufferfish, rabbit, ravager, salmon, sheep, shulker, silverfish,
    skeleton, skeleton_horse, slime, sniffer, snow_golem, spider, squid, stray, strider, sulfur_cube, tadpole, trader_llama, turtle, vex,
    villager, vindicator, wandering_trader, warden, witch, wither, wither_skeleton, wolf, zoglin, zombie, zombie_horse, zombie_nautilus,
    zombie_villager, zombified_piglin]
  effect: {absorption: "3c87ff", blindness: "474c47", confusion: "8c307a", damageBoost: "fcc500", digSlowdown: "7a6c26", digSpeed: "ffff6f",
    fireResistance: "fc9700", harm: "a76469", heal: "f52323", healthBoost: "ffce3a", hunger: "91c289", infested: "8b998b",
    invisibility: "f3f3f3", jump: "fafc83", levitation: "fafc83", moveSlowdown: "89addd", moveSpeed: "32e8fc", nightVision: "c0fc65",
    oozing: "97fca1", poison: "86a162", regeneration: "ca5ba9", resistance: "fc9700", saturation: "f52323", slowFall: "f3cfb9",
    turtleMaster: "8b81e3", waterBreathing: "96d7be", weakness: "474c47", weaving: "776859", windCharged: "b9c5fa", wither: "736156"}
  lingering: {damageBoost: "fcc500", fireResistance: "fc9700", harm: "a76469", heal: "f52323", infested: "8b998b", invisibility: "f3f3f3",
    jump: "fafc83", moveSlowdown: "89addd", moveSpeed: "32e8fc", nightVision: "c0fc65", oozing: "97fca1", poison: "86a162",
    regeneration: "ca5ba9", slowFall: "f3cfb9", turtleMaster: "8b81e3", waterBreathing: "96d7be", weakness: "474c47", weaving: "776859",
    windCharged: "b9c5fa", wither: "736156"}
  arrow: {fireres: "f4960e", harm: "a76468", healing: "f22422", infested: "8c9c89", invisibility: "f3f2f2", leaping: "f9fb82",
    luck: "58be06", nightvision: "bffb65", oozing: "98fb9f", poison: "85a162", regen: "ca5ba8", slow: "89acdc", slowfalling: "ffe6ca",
    strength: "fbc400", swift: "33e8fb", turtlemaster: "8c80e2", waterbreathing: "96d7bd", weakness: "484c47", weaving: "776859",
    windCharged: "bbc6fb", wither: "6b5449"}
  copper: [copper, exposed_copper, weathered_copper, oxidized_copper]
  cloth: {black: black, blue: blue, cyan: cyan, gray: grey, green: green, light_blue: aqua, lime: lime, magenta: magenta, orange: orange,
    pink: pink, purple: purple, red: red, white: white, yellow: yellow}
  unchanged: [bedrock, bookshelf, bricks, brown_mushroom, cactus_bottom, cactus_side, cactus_top, clay, coal_ore, cobblestone,
    crafting_table_top, diamond_block, diamond_ore, dirt, furnace_front, furnace_side, glass, gold_block, gold_ore, gravel, ice, iron_block,
    iron_ore, jukebox_top, ladder, lever, mossy_cobblestone, obsidian, red_mushroom, redstone_ore, redstone_torch, sand, snow, sponge, stone,
    sugar_cane, tnt_bottom, tnt_side, tnt_top, torch]
  leather: [boots, chestplate, helmet, horse_armor, leggings]

# Java's name in block/ or item/, and Bedrock's in blocks/ or items/. Any other texture of Java's has the same name in both,
# unless it matches `no_counterpart`.
names:
  block:
    {"${colour}_candle": "candles/${colour}_candle", "${colour}_candle_lit": "candles/${colour}_candle_lit",
     "${coral}_coral": "coral_plant_${coral}", "${coral}_coral_block": "coral_${coral}", "${coral}_coral_fan": "coral_fan_${coral}",
     "${door}_door_bottom": "door_${door}_lower", "${door}_door_top": "door_${door}_upper", "${silver}_concrete": "concrete_${silver}",
     "${silver}_concrete_powder": "concrete_powder_${silver}", "${silver}_glazed_terracotta": "glazed_terracotta_${silver}",
     "${silver}_shulker_box": "shulker_top_${silver}", "${silver}_stained_glass": "glass_${silver}",
     "${silver}_stained_glass_pane_top": "glass_pane_top_${silver}", "${silver}_terracotta": "hardened_clay_stained_${silver}",
     "${silver}_wool": "wool_colored_${silver}", "${wood}_leaves": "leaves_${wood}", "${wood}_log": "log_${wood}",
     "${wood}_log_top": "log_${wood}_top", "${wood}_planks": "planks_${wood}", acacia_sapling: sapling_acacia,
     activator_rail: rail_activator, activator_rail_on: rail_activator_powered, allium: flower_allium, andesite: stone_andesite,
     anvil: anvil_base, anvil_top: anvil_top_damaged_0, attached_melon_stem: melon_stem_connected,
     attached_pumpkin_stem: pumpkin_stem_connected, azure_bluet: flower_houstonia, bamboo_large_leaves: bamboo_leaf,
     bamboo_small_leaves: bamboo_small_leaf, bamboo_stage0: bamboo_sapling, bamboo_stalk: bamboo_stem, beehive_end: beehive_top,
     "beetroots_stage${four}": "beetroots_stage_${four}", big_dripleaf_side: big_dripleaf_side1, big_dripleaf_tip: big_dripleaf_side2,
     birch_sapling: sapling_birch, blast_furnace_front: blast_furnace_front_off, blue_orchid: flower_blue_orchid, bricks: brick,
     brown_mushroom: mushroom_brown, brown_mushroom_block: mushroom_block_skin_brown, campfire_fire: campfire, candle: candles/candle,
     candle_lit: candles/candle_lit, "carrots_stage${four}": "carrots_stage_${four}", carved_pumpkin: pumpkin_face_off,
     cave_vines: cave_vines_head, cave_vines_lit: cave_vines_head_berries, cave_vines_plant: cave_vines_body,
     cave_vines_plant_lit: cave_vines_body_berries, cherry_log: cherry_log_side, chipped_anvil_top: anvil_top_damaged_1,
     chiseled_deepslate: deepslate/chiseled_deepslate, chiseled_quartz_block: quartz_block_chiseled,
     chiseled_quartz_block_top: quartz_block_chiseled_top, chiseled_red_sandstone: red_sandstone_carved,
     chiseled_sandstone: sandstone_carved, chiseled_stone_bricks: stonebrick_carved, closed_eyeblossom: eyeblossom_dormant,
     cobbled_deepslate: deepslate/cobbled_deepslate, cobweb: web, "cocoa_stage${three}": "cocoa_stage_${three}", comparator: comparator_off,
     composter_compost: compost, composter_ready: compost_ready, cornflower: flower_cornflower,
     cracked_deepslate_bricks: deepslate/cracked_deepslate_bricks, cracked_deepslate_tiles: deepslate/cracked_deepslate_tiles,
     cracked_stone_bricks: stonebrick_cracked, creaking_heart: creaking_heart_side_inactive,
     creaking_heart_awake: creaking_heart_side_active, creaking_heart_dormant: creaking_heart_side_dormant,
     creaking_heart_top: creaking_heart_top_inactive, creaking_heart_top_awake: creaking_heart_top_active,
     crimson_door_bottom: huge_fungus/crimson_door_lower, crimson_door_top: huge_fungus/crimson_door_top,
     crimson_nylium: crimson_nylium_top, crimson_planks: huge_fungus/crimson_planks, crimson_stem: huge_fungus/crimson_log_side,
     crimson_stem_top: huge_fungus/crimson_log_top, crimson_trapdoor: huge_fungus/crimson_trapdoor, cut_red_sandstone: red_sandstone_smooth,
     cut_sandstone: sandstone_smooth, damaged_anvil_top: anvil_top_damaged_2, dandelion: flower_dandelion,
     dark_oak_sapling: sapling_roofed_oak, dark_prismarine: prismarine_dark, "dead_${coral}_coral": "coral_plant_${coral}_dead",
     "dead_${coral}_coral_block": "coral_${coral}_dead", "dead_${coral}_coral_fan": "coral_fan_${coral}_dead", dead_bush: deadbush,
     deepslate: deepslate/deepslate, "deepslate_${ore}_ore": "deepslate/deepslate_${ore}_ore", deepslate_bricks: deepslate/deepslate_bricks,
     deepslate_tiles: deepslate/deepslate_tiles, deepslate_top: deepslate/deepslate_top,
     "destroy_stage_${ten}": "../environment/destroy_stage_${ten}", detector_rail: rail_detector, detector_rail_on: rail_detector_powered,
     diorite: stone_diorite, dirt_path_side: grass_path_side, dirt_path_top: grass_path_top, dispenser_front: dispenser_front_horizontal,
     "dried_ghast_hydration_${wet}_${face}": "dried_ghast_state_${wet}_${face}", dried_kelp_side: dried_kelp_side_a,
     dropper_front: dropper_front_horizontal, end_portal_frame_eye: endframe_eye, end_portal_frame_side: endframe_side,
     end_portal_frame_top: endframe_top, end_stone_bricks: end_bricks, farmland: farmland_dry, farmland_moist: farmland_wet,
     firefly_bush_emissive: firefly_bush_firefly, fletching_table_front: fletcher_table_side2, fletching_table_side: fletcher_table_side1,
     fletching_table_top: fletcher_table_top, flowering_azalea_leaves: azalea_leaves_flowers, furnace_front: furnace_front_off,
     granite: stone_granite, grass_block_side: grass_side_carried, grass_block_top: grass_top, honey_block_bottom: honey_bottom,
     honey_block_side: honey_side, honey_block_top: honey_top, honeycomb_block: honeycomb, item_frame: itemframe_background,
     jack_o_lantern: pumpkin_face_on, jigsaw_bottom: jigsaw_back, jigsaw_top: jigsaw_front, jungle_sapling: sapling_jungle, kelp: kelp_top,
     kelp_plant: kelp_a, large_fern_bottom: double_plant_fern_bottom, large_fern_top: double_plant_fern_top,
     lightning_rod_on: lightning_rod_powered, lilac_bottom: double_plant_syringa_bottom, lilac_top: double_plant_syringa_top,
     lily_of_the_valley: flower_lily_of_the_valley, lily_pad: waterlily, mangrove_log: mangrove_log_side,
     melon_stem: melon_stem_disconnected, mossy_cobblestone: cobblestone_mossy, mossy_stone_bricks: stonebrick_mossy,
     mushroom_stem: mushroom_block_skin_stem, nether_bricks: nether_brick, nether_portal: portal, nether_quartz_ore: quartz_ore,
     "nether_wart_stage${three}": "nether_wart_stage_${three}", note_block: noteblock, oak_door_bottom: door_wood_lower,
     oak_door_top: door_wood_upper, oak_sapling: sapling_oak, oak_trapdoor: trapdoor, observer_back_on: observer_back_lit,
     open_eyeblossom: eyeblossom_stem_blooming, open_eyeblossom_emissive: eyeblossom_eyes_blooming, orange_tulip: flower_tulip_orange,
     oxeye_daisy: flower_oxeye_daisy, packed_ice: ice_packed, pale_hanging_moss: pale_hanging_moss_middle,
     pale_moss_carpet_side_small: pale_moss_carpet_side_tip, pale_moss_carpet_side_tall: pale_moss_carpet_side_base,
     pale_oak_log: pale_oak_log_side, peony_bottom: double_plant_paeonia_bottom, peony_top: double_plant_paeonia_top,
     pink_tulip: flower_tulip_pink, piston_top: piston_top_normal, podzol_side: dirt_podzol_side, podzol_top: dirt_podzol_top,
     pointed_dripstone_down_tip_merge: pointed_dripstone_down_merge, pointed_dripstone_up_tip_merge: pointed_dripstone_up_merge,
     polished_andesite: stone_andesite_smooth, polished_deepslate: deepslate/polished_deepslate, polished_diorite: stone_diorite_smooth,
     polished_granite: stone_granite_smooth, poppy: flower_rose, "potatoes_stage${four}": "potatoes_stage_${four}",
     powered_rail: rail_golden, powered_rail_on: rail_golden_powered, prismarine: prismarine_rough, pumpkin_stem: pumpkin_stem_disconnected,
     purpur_pillar_side: purpur_pillar, quartz_pillar_side: quartz_block_lines, quartz_pillar_top: quartz_block_lines_top,
     rail: rail_normal, rail_corner: rail_normal_turned, red_mushroom: mushroom_red, red_mushroom_block: mushroom_block_skin_red,
     red_nether_bricks: red_nether_brick, red_sandstone: red_sandstone_normal, red_tulip: flower_tulip_red,
     redstone_dust_line0: redstone_dust_line, redstone_lamp: redstone_lamp_off, redstone_torch: redstone_torch_on, repeater: repeater_off,
     rooted_dirt: dirt_with_roots, rose_bush_bottom: double_plant_rose_bottom, rose_bush_top: double_plant_rose_top,
     sandstone: sandstone_normal, short_grass: tallgrass, shulker_box: shulker_top_undyed, slime_block: slime,
     smoker_front: smoker_front_off, smooth_stone: stone_slab_top, smooth_stone_slab_side: stone_slab_side,
     soul_campfire_fire: soul_campfire, spawner: mob_spawner, spruce_sapling: sapling_spruce, stone_bricks: stonebrick,
     stonecutter_bottom: stonecutter2_bottom, stonecutter_saw: stonecutter2_saw, stonecutter_side: stonecutter2_side,
     stonecutter_top: stonecutter2_top, stripped_cherry_log: stripped_cherry_log_side,
     stripped_crimson_stem: huge_fungus/stripped_crimson_stem_side, stripped_crimson_stem_top: huge_fungus/stripped_crimson_stem_top,
     stripped_mangrove_log: stripped_mangrove_log_side, stripped_pale_oak_log: stripped_pale_oak_log_side,
     stripped_warped_stem: huge_fungus/stripped_warped_stem_side, stripped_warped_stem_top: huge_fungus/stripped_warped_stem_top,
     sugar_cane: reeds, sunflower_back: double_plant_sunflower_back, sunflower_bottom: double_plant_sunflower_bottom,
     sunflower_front: double_plant_sunflower_front, sunflower_top: double_plant_sunflower_top, tall_grass_bottom: double_plant_grass_bottom,
     tall_grass_top: double_plant_grass_top, tall_seagrass_bottom: seagrass_doubletall_bottom_a,
     tall_seagrass_top: seagrass_doubletall_top_a, terracotta: hardened_clay, torch: torch_on,
     torchflower_crop_stage0: torchflower_crop_stage_0, torchflower_crop_stage1: torchflower_crop_stage_1, tripwire: trip_wire,
     tripwire_hook: trip_wire_source, turtle_egg: turtle_egg_not_cracked, twisting_vines: twisting_vines_bottom,
     twisting_vines_plant: twisting_vines_base, warped_door_bottom: huge_fungus/warped_door_lower,
     warped_door_top: huge_fungus/warped_door_top, warped_nylium: warped_nylium_top, warped_planks: huge_fungus/warped_planks,
     warped_stem: huge_fungus/warped_stem_side, warped_stem_top: huge_fungus/warped_stem_top, warped_trapdoor: huge_fungus/warped_trapdoor,
     water_flow: water_flow_grey, water_still: water_still_grey, weeping_vines: weeping_vines_bottom,
     weeping_vines_plant: weeping_vines_base, wet_sponge: sponge_wet, "wheat_stage${eight}": "wheat_stage_${eight}",
     white_tulip: flower_tulip_white, wither_rose: flower_wither_rose}
  item:
    {"${boat}_boat": "boat_${boat}", "${colour}_bundle": "bundle_${colour}", "${colour}_bundle_open_back": "bundle_${colour}_open_back",
     "${colour}_bundle_open_front": "bundle_${colour}_open_front", "${colour}_candle": "candles/${colour}_candle",
     "${colour}_harness": "harness/harness_${colour}", "${door}_door": "door_${door}", "${meat}": "${meat}_raw",
     "${mob}_spawn_egg": "spawn_eggs/spawn_egg_${mob}", "${spear}_spear": "spear/${spear}_spear",
     "${spear}_spear_in_hand": "../entity/spear/${spear}_spear", acacia_sign: sign_acacia, axolotl_bucket: bucket_axolotl,
     baked_potato: potato_baked, barrier: ../blocks/barrier, beetroot_seeds: seeds_beetroot, bell: villagebell, birch_sign: sign_birch,
     black_dye: dye_powder_black_new, blue_dye: dye_powder_blue_new, bone_meal: dye_powder_white, book: book_normal, bow: bow_standby,
     brown_dye: dye_powder_brown_new, bucket: bucket_empty, candle: candles/candle, chest_minecart: minecart_chest,
     cocoa_beans: dye_powder_brown, cod: fish_raw, cod_bucket: bucket_cod, command_block_minecart: minecart_command_block,
     "cooked_${meat}": "${meat}_cooked", cooked_cod: fish_cooked, cooked_salmon: fish_salmon_cooked,
     copper_nautilus_armor: nautilus_armor/copper_nautilus_armor, crimson_sign: sign_crimson, cyan_dye: dye_powder_cyan,
     dark_oak_sign: sign_darkoak, diamond_nautilus_armor: nautilus_armor/diamond_nautilus_armor, dragon_breath: dragons_breath,
     elytra_broken: broken_elytra, enchanted_book: book_enchanted, fermented_spider_eye: spider_eye_fermented, fire_charge: fireball,
     firework_rocket: fireworks, fishing_rod: fishing_rod_uncast, furnace_minecart: minecart_furnace, glass_bottle: potion_bottle_empty,
     glistering_melon_slice: melon_speckled, glow_ink_sac: dye_powder_glow, "golden_${gear}": "gold_${gear}", golden_apple: apple_golden,
     golden_carrot: carrot_golden, golden_nautilus_armor: nautilus_armor/gold_nautilus_armor, gray_dye: dye_powder_gray,
     green_dye: dye_powder_green, heart_of_the_sea: heartofthesea_closed, hopper_minecart: minecart_hopper, ink_sac: dye_powder_black,
     iron_chain: chain, iron_nautilus_armor: nautilus_armor/iron_nautilus_armor, jungle_sign: sign_jungle, lapis_lazuli: dye_powder_blue,
     lava_bucket: bucket_lava, light_00: light_block_0, light_01: light_block_1, light_02: light_block_2, light_03: light_block_3,
     light_04: light_block_4, light_05: light_block_5, light_06: light_block_6, light_07: light_block_7, light_08: light_block_8,
     light_09: light_block_9, "light_1${four}": "light_block_1${four}", light_14: light_block_14, light_15: light_block_15,
     light_blue_dye: dye_powder_light_blue, light_gray_dye: dye_powder_silver, lime_dye: dye_powder_lime,
     lingering_potion: potion_bottle_lingering_empty, magenta_dye: dye_powder_magenta, map: map_empty, melon_seeds: seeds_melon,
     melon_slice: melon, milk_bucket: bucket_milk, minecart: minecart_normal, "music_disc_${disc}": "record_${disc}",
     nautilus_shell: nautilus, nether_brick: netherbrick, netherite_nautilus_armor: nautilus_armor/netherite_nautilus_armor,
     oak_door: door_wood, oak_sign: sign, orange_dye: dye_powder_orange, pink_dye: dye_powder_pink, poisonous_potato: potato_poisonous,
     popped_chorus_fruit: chorus_fruit_popped, powder_snow_bucket: bucket_powder_snow, pufferfish: fish_pufferfish_raw,
     pufferfish_bucket: bucket_pufferfish, pumpkin_seeds: seeds_pumpkin, purple_dye: dye_powder_purple, red_dye: dye_powder_red,
     redstone: redstone_dust, salmon: fish_salmon_raw, salmon_bucket: bucket_salmon, seagrass: ../blocks/seagrass_carried,
     slime_ball: slimeball, spruce_sign: sign_spruce, structure_void: ../blocks/structure_void, sugar_cane: reeds,
     sulfur_cube_bucket: bucket_sulfur_cube, tadpole_bucket: bucket_tadpole, tnt_minecart: minecart_tnt, totem_of_undying: totem,
     tropical_fish: fish_clownfish_raw, tropical_fish_bucket: bucket_tropical, tropical_fish_spawn_egg: spawn_eggs/spawn_egg_tropicalfish,
     turtle_scute: turtle_shell_piece, warped_sign: sign_warped, water_bucket: bucket_water, wheat_seeds: seeds_wheat,
     white_dye: dye_powder_white_new, "wooden_${tool}": "wood_${tool}", writable_book: book_writable, written_book: book_written,
     yellow_dye: dye_powder_yellow}

# Patterns for Java's textures that Bedrock lacks, lays out differently, or has only as a part of the pictures further down.
no_counterpart:
  block:
    ["*_bed_foot_east", "*_bed_foot_south", "*_bed_foot_up", "*_bed_foot_west", "*_bed_head_east", "*_bed_head_up", "*_bed_head_west",
     "bed_*", "*_sign", "*_chain", "*_particle", "test_*", bamboo_fence_gate, conduit, debug, debug2, dried_kelp_bottom,
     grass_block_side_overlay, grass_block_snow, pale_moss_carpet, redstone_dust_dot, redstone_dust_line1, redstone_dust_overlay,
     water_overlay]
  item:
    ["clock_*", "compass_*", "recovery_compass_*", "leather_*", filled_map, filled_map_markings, firework_star, firework_star_overlay,
     knowledge_book, light, pitcher_plant, pointed_dripstone, potion, spectral_arrow, splash_potion, spyglass_model, sulfur_spike,
     wolf_armor_overlay]

# The textures that have a name in both, but lie differently.
orientations:
  block/loom_top: {turn: 180}
  block/redstone_dust_line0: {turn: 270}

# Java's textures that are also made from a picture of Bedrock's, if nothing above gave them.
also_read:
  block/dried_kelp_bottom: {from: blocks/dried_kelp_top, mirror: true, turn: 180}
  block/pale_moss_carpet: blocks/pale_moss_block
  block/redstone_dust_line1: {from: blocks/redstone_dust_line, turn: 270}
  block/water_flow: blocks/water_flow
  block/water_still: blocks/water_still
  item/potion: items/potion_bottle_empty

# Bedrock's pictures that repeat a texture of Java's, with its animation. `opaque` fills the holes.
copies:
  blocks/azalea_leaves_flowers_opaque: {from: block/flowering_azalea_leaves, opaque: true}
  blocks/azalea_leaves_opaque: {from: block/azalea_leaves, opaque: true}
  blocks/cauldron_water: block/water_still
  blocks/cherry_leaves_opaque: {from: block/cherry_leaves, opaque: true}
  blocks/dried_kelp_side_b: {from: block/dried_kelp_side, mirror: true}
  blocks/kelp_b: block/kelp_plant
  blocks/kelp_c: block/kelp_plant
  blocks/kelp_d: block/kelp_plant
  blocks/kelp_top_bulb: block/kelp
  blocks/leaves_acacia_opaque: {from: block/acacia_leaves, opaque: true}
  blocks/leaves_big_oak_opaque: {from: block/dark_oak_leaves, opaque: true}
  blocks/leaves_birch_opaque: {from: block/birch_leaves, opaque: true}
  blocks/leaves_jungle_opaque: {from: block/jungle_leaves, opaque: true}
  blocks/leaves_oak_opaque: {from: block/oak_leaves, opaque: true}
  blocks/leaves_spruce_opaque: {from: block/spruce_leaves, opaque: true}
  blocks/mangrove_leaves_opaque: {from: block/mangrove_leaves, opaque: true}
  blocks/pale_oak_leaves_opaque: {from: block/pale_oak_leaves, opaque: true}
  blocks/seagrass_doubletall_bottom_b: {from: block/tall_seagrass_bottom, mirror: true}
  blocks/seagrass_doubletall_top_b: {from: block/tall_seagrass_top, mirror: true}

# Bedrock's still pictures that are made of Java's textures, lowest layer first, each with a `tint` or an orientation.
composites:
  blocks/${command}_block_${side}_mipmap: block/${command}_block_${side}
  blocks/carried_waterlily: {from: block/lily_pad, tint: "81c346"}
  blocks/double_plant_fern_carried: {from: block/large_fern_top, tint: "92dc4e"}
  blocks/double_plant_grass_carried: {from: block/tall_grass_top, tint: "8cd64b"}
  blocks/eyeblossom_blooming: [block/open_eyeblossom, block/open_eyeblossom_emissive]
  blocks/fern_carried: {from: block/fern, tint: "7abc69"}
  blocks/grass_carried: {from: block/grass_block_top, tint: "87cd49"}
  blocks/leaves_acacia_carried: {from: block/acacia_leaves, tint: "4dc614"}
  blocks/leaves_big_oak_carried: {from: block/dark_oak_leaves, tint: "4bc214"}
  blocks/leaves_birch_carried: {from: block/birch_leaves, tint: "80a755"}
  blocks/leaves_jungle_carried: {from: block/jungle_leaves, tint: "63bd1a"}
  blocks/leaves_oak_carried: {from: block/oak_leaves, tint: "44b211"}
  blocks/leaves_spruce_carried: {from: block/spruce_leaves, tint: "619961"}
  blocks/mangrove_leaves_carried: {from: block/mangrove_leaves, tint: "95c54b"}
  blocks/redstone_dust_cross: [block/redstone_dust_line1, {from: block/redstone_dust_line0, turn: 270}, block/redstone_dust_dot]
  blocks/tallgrass_carried: {from: block/short_grass, tint: "82c745"}
  blocks/vine_carried: {from: block/vine, tint: "9ef056"}
  items/clock_item: item/clock_00
  items/compass_item: item/compass_19
  items/lever: block/lever
  items/lodestonecompass_item: item/compass_19
  items/map_filled: [item/filled_map, {from: item/filled_map_markings, tint: "46402e"}]
  items/potion_bottle_${effect}: [{from: item/potion_overlay, tint: "${effect}"}, item/potion]
  items/potion_bottle_drinkable: [{from: item/potion_overlay, tint: "375cc4"}, item/potion]
  items/potion_bottle_lingering: [{from: item/potion_overlay, tint: "375cc4"}, item/lingering_potion]
  items/potion_bottle_lingering_${lingering}: [{from: item/potion_overlay, tint: "${lingering}"}, item/lingering_potion]
  items/potion_bottle_splash: [{from: item/potion_overlay, tint: "375cc4"}, item/splash_potion]
  items/potion_bottle_splash_${effect}: [{from: item/potion_overlay, tint: "${effect}"}, item/splash_potion]
  items/recovery_compass_item: item/recovery_compass_19
  items/tipped_arrow: [item/tipped_arrow_head, item/tipped_arrow_base]
  items/tipped_arrow_${arrow}: [{from: item/tipped_arrow_head, tint: "${arrow}"}, item/tipped_arrow_base]

# Bedrock's pictures whose alpha says which pixels take a tint. Java has a texture, `from`, and an `overlay` that is drawn over it.
# The overlay is the tinted one, unless `is_base_tinted`. `tint` colours the texture beneath the overlay, which otherwise has a hole.
# With `has_plain_form`, the game also draws the picture that `names` gives, so that one is always Java's texture.
masks:
  blocks/grass_side: {from: block/grass_block_side, overlay: block/grass_block_side_overlay, tint: "79c05a"}
  blocks/grass_side_snowed: block/grass_block_snow
  items/fireworks_charge: {from: item/firework_star, overlay: item/firework_star_overlay}
  items/leather_${leather}: {from: "item/leather_${leather}", overlay: "item/leather_${leather}_overlay", is_base_tinted: true}
  items/wolf_armor_dyed: {from: item/wolf_armor, overlay: item/wolf_armor_overlay, tint: "b47873", has_plain_form: true}

# Java has a chain's two planes side by side. Bedrock has the right one in NAME1, and the left one in NAME2.
chains:
  blocks/chain: block/iron_chain
  blocks/${copper}_chain: block/${copper}_chain

# Bedrock's strips, for which Java has `count` numbered textures.
dials:
  items/watch_atlas: {from: item/clock, count: 64}
  items/compass_atlas: {from: item/compass, count: 32}
  items/lodestonecompass_atlas: {from: item/compass, count: 32}
  items/recovery_compass_atlas: {from: item/recovery_compass, count: 32}

# Java's textures in block/, each with MC-CPP's name for it. Bedrock cannot have MC-CPP's own blocks, so its textures go to the game's.
mccpp:
  {"${cloth}_wool": "${cloth}_cloth", "${unchanged}": "${unchanged}", crafting_table_front: crafting_table_z,
   crafting_table_side: crafting_table_x, dandelion: yellow_flower, farmland: soil, fire_0: fire, fire_1: fire,
   furnace_front_on: lit_furnace_front, furnace_top: furnace_y, grass_block_side: grass_side, grass_block_top: grass,
   iron_door_bottom: iron_door_bottom_half, jukebox_side: jukebox, lava_still: lava, oak_door_bottom: wooden_door, oak_leaves: leaves,
   oak_log: log_side, oak_log_top: log_y, oak_planks: planks, oak_sapling: sapling, poppy: red_rose, rail: rails,
   redstone_torch_off: off_redstone_torch, smooth_stone: slab_y, smooth_stone_slab_side: slab_side, spawner: mob_spawner,
   water_still: water, wheat_stage7: crops}

# The pictures in blocks/ that the game has as TGA files, which it prefers to PNG files.
tga:
  [azalea_leaves, azalea_leaves_flowers, cactus_bottom, cactus_side, cactus_top, cherry_leaves, double_plant_fern_bottom,
   double_plant_fern_top, double_plant_grass_bottom, double_plant_grass_top, double_plant_syringa_bottom, double_plant_syringa_top, fern,
   fern_carried, grass_side, grass_side_snowed, grindstone_pivot, grindstone_round, grindstone_side, kelp_a, kelp_b, kelp_c, kelp_d,
   kelp_top, kelp_top_bulb, leaves_acacia, leaves_acacia_carried, leaves_big_oak, leaves_big_oak_carried, leaves_birch,
   leaves_birch_carried, leaves_jungle, leaves_jungle_carried, leaves_oak, leaves_oak_carried, leaves_spruce, leaves_spruce_carried,
   mangrove_leaves, mangrove_leaves_carried, pale_oak_leaves, reeds, scaffolding_bottom, scaffolding_side, scaffolding_top,
   seagrass_doubletall_bottom_a, seagrass_doubletall_bottom_b, seagrass_doubletall_top_a, seagrass_doubletall_top_b, stonecutter2_saw,
   tallgrass, tallgrass_carried]

# The pictures in blocks/ that the game animates unasked, with blending. A frame lasts `ticks`, or 1. The frames are `order`, or
# `count` of them starting at `first`, or all. `tile` is given if it is not the file's name.
animations:
  {fire_0: {count: 32, first: 16}, fire_1: {count: 32}, water_still_grey: {tile: still_water_grey, ticks: 2},
   water_flow_grey: {tile: flowing_water_grey, replicate: 2}, cauldron_water: {ticks: 2}, lava_still: {tile: still_lava, ticks: 16},
   lava_flow: {tile: flowing_lava, ticks: 10, replicate: 2}, magma: {ticks: 10}, kelp_a: {ticks: 4, count: 20},
   kelp_b: {ticks: 4, count: 20, first: 5}, kelp_c: {ticks: 4, count: 20, first: 11}, kelp_d: {ticks: 4, count: 20, first: 15},
   kelp_top: {ticks: 4, count: 20}, kelp_top_bulb: {ticks: 4, count: 20, first: 11},
   prismarine_rough: {tile: prismarine, ticks: 300, order: [0, 1, 0, 2, 0, 3, 0, 1, 2, 1, 3, 1, 0, 2, 1, 2, 3, 2, 0, 3, 1, 3]}, portal: {},
   sea_lantern: {ticks: 5}, command_block_front: {ticks: 10}, command_block_back: {ticks: 10}, command_block_side: {ticks: 10},
   command_block_conditional: {tile: command_block_conditional_side, ticks: 10},
   repeating_command_block_front: {tile: command_block_repeating_front, ticks: 10},
   repeating_command_block_back: {tile: command_block_repeating_back, ticks: 10},
   repeating_command_block_side: {tile: command_block_repeating_side, ticks: 10},
   repeating_command_block_conditional: {tile: command_block_repeating_conditional_side, ticks: 10},
   chain_command_block_front: {tile: command_block_chain_front, ticks: 10},
   chain_command_block_back: {tile: command_block_chain_back, ticks: 10},
   chain_command_block_side: {tile: command_block_chain_side, ticks: 10}, seagrass: {tile: seagrass_short, ticks: 4, count: 18},
   seagrass_doubletall_bottom_a: {tile: seagrass_tall_bot_a, ticks: 3, count: 19},
   seagrass_doubletall_bottom_b: {tile: seagrass_tall_bot_b, ticks: 3, count: 19},
   seagrass_doubletall_top_a: {tile: seagrass_tall_top_a, ticks: 3, count: 19},
   seagrass_doubletall_top_b: {tile: seagrass_tall_top_b, ticks: 3, count: 19},
   chain_command_block_conditional: {tile: command_block_chain_conditional_side, ticks: 10}, blast_furnace_front_on: {ticks: 10},
   smoker_front_on: {ticks: 10}, campfire: {tile: campfire_fire, ticks: 2}, lantern: {ticks: 8}, stonecutter2_saw: {count: 3},
   campfire_log_lit: {ticks: 8, count: 4}, huge_fungus/crimson_log_side: {ticks: 15}, huge_fungus/warped_stem_side: {ticks: 15},
   soul_fire_0: {count: 32, first: 16}, soul_fire_1: {count: 32}, respawn_anchor_top: {count: 32},
   soul_campfire: {tile: soul_campfire_fire, ticks: 2}, soul_campfire_log_lit: {ticks: 8, count: 4}, sculk_sensor_tendril_active: {},
   sculk_sensor_tendril_inactive: {ticks: 2}, sculk: {ticks: 20}, sculk_vein: {ticks: 20},
   sculk_catalyst_side_bloom: {tile: sculk_catalyst_side}, sculk_catalyst_top_bloom: {tile: sculk_catalyst_top},
   sculk_shrieker_inner_top: {ticks: 6}, sculk_shrieker_can_summon_inner_top: {tile: sculk_shrieker_inner_top, ticks: 3},
   copper_lantern: {ticks: 8}, exposed_copper_lantern: {ticks: 8}, oxidized_copper_lantern: {ticks: 8},
   weathered_copper_lantern: {ticks: 8}, soul_lantern: {ticks: 8}, firefly_bush_firefly: {tile: firefly_bush, ticks: 3}}

# The tiles of terrain_texture.json and item_texture.json that decide how a picture's own block or item looks, each with the pictures
# that it has by default. A tile that is not listed has the picture of its own name.
tiles:
  blocks:
    {"${coral}_coral": "coral_plant_${coral}", "${coral}_coral_block": "coral_${coral}", "${coral}_coral_fan": "coral_fan_${coral}",
     "${glaze}_glazed_terracotta": "glazed_terracotta_${glaze}", "${silver}_concrete": "concrete_${silver}",
     "${silver}_concrete_powder": "concrete_powder_${silver}", "${silver}_shulker_box": "shulker_top_${silver}",
     "${silver}_stained_glass": "glass_${silver}", "${silver}_stained_glass_pane_top": "glass_pane_top_${silver}",
     "${silver}_terracotta": "hardened_clay_stained_${silver}", "${wood}_log_side": "log_${wood}", "${wood}_log_top": "log_${wood}_top",
     "${wood}_planks": "planks_${wood}", acacia_sapling: sapling_acacia, allium: flower_allium, andesite: stone_andesite,
     azure_bluet: flower_houstonia, beacon_core: beacon, birch_leaves: leaves_birch, birch_sapling: sapling_birch,
     blast_furnace_front: blast_furnace_front_off, blue_orchid: flower_blue_orchid, campfire_fire: campfire,
     chipped_anvil_top: anvil_top_damaged_1, chiseled_quartz_block_side: quartz_block_chiseled,
     chiseled_quartz_block_top: quartz_block_chiseled_top, chiseled_red_sandstone: red_sandstone_carved,
     chiseled_sandstone: sandstone_carved, chiseled_stone_bricks: stonebrick_carved, closed_eyeblossom: eyeblossom_dormant,
     command_block_chain_back: chain_command_block_back, command_block_chain_conditional_side: chain_command_block_conditional,
     command_block_chain_front: chain_command_block_front, command_block_chain_side: chain_command_block_side,
     command_block_conditional_side: command_block_conditional, command_block_repeating_back: repeating_command_block_back,
     command_block_repeating_conditional_side: repeating_command_block_conditional,
     command_block_repeating_front: repeating_command_block_front, command_block_repeating_side: repeating_command_block_side,
     cornflower: flower_cornflower, cracked_stone_bricks: stonebrick_cracked, cut_red_sandstone: red_sandstone_smooth,
     cut_sandstone: sandstone_smooth, damaged_anvil_top: anvil_top_damaged_2, dandelion: flower_dandelion,
     dark_oak_sapling: sapling_roofed_oak, dark_prismarine: prismarine_dark, "dead_${coral}_coral": "coral_plant_${coral}_dead",
     "dead_${coral}_coral_block": "coral_${coral}_dead", "dead_${coral}_coral_fan": "coral_fan_${coral}_dead", diorite: stone_diorite,
     dried_kelp_block_side_a: dried_kelp_side_a, dried_kelp_block_side_b: dried_kelp_side_b, dried_kelp_block_top: dried_kelp_top,
     flattened_anvil_base: anvil_base, flattened_anvil_top: anvil_top_damaged_0, flattened_purpur_block: purpur_block,
     flattened_quartz_block_side: quartz_block_side, flattened_quartz_block_top: quartz_block_top,
     flattened_redsandstone: red_sandstone_normal, flattened_sand: sand, flattened_sandstone: sandstone_normal, flattened_sponge: sponge,
     flattened_tnt_bottom: tnt_bottom, flattened_tnt_side: tnt_side, flattened_tnt_top: tnt_top,
     fletching_table_side1: fletcher_table_side1, fletching_table_side2: fletcher_table_side2, fletching_table_top: fletcher_table_top,
     flowing_lava: lava_flow, flowing_water_grey: water_flow_grey, frog_spawn: frogspawn, furnace_front: furnace_front_off,
     granite: stone_granite, hayblock_side: hay_block_side, hayblock_top: hay_block_top, honeycomb_block: honeycomb,
     jungle_sapling: sapling_jungle, large_fern_bottom: double_plant_fern_bottom, large_fern_top: double_plant_fern_top,
     lilac_bottom: double_plant_syringa_bottom, lilac_top: double_plant_syringa_top, lily_of_the_valley: flower_lily_of_the_valley,
     mossy_stone_bricks: stonebrick_mossy, mushroom_brown_west: mushroom_block_inside, mushroom_stem_top: mushroom_block_skin_stem,
     nether_shroom_blue: warped_fungus, nether_shroom_red: crimson_fungus, oak_leaves: leaves_oak, oak_sapling: sapling_oak,
     observer_east: observer_side, observer_north: observer_front, orange_tulip: flower_tulip_orange, oxeye_daisy: flower_oxeye_daisy,
     peony_bottom: double_plant_paeonia_bottom, peony_top: double_plant_paeonia_top, pink_tulip: flower_tulip_pink,
     piston_top: piston_inner, pitcher_plant_bottom: pitcher_crop_bottom_stage_4, polished_andesite: stone_andesite_smooth,
     polished_diorite: stone_diorite_smooth, polished_granite: stone_granite_smooth, poppy: flower_rose, prismarine: prismarine_rough,
     purpur_pillar_side: purpur_pillar, quartz_pillar_side: quartz_block_lines, quartz_pillar_top: quartz_block_lines_top,
     red_tulip: flower_tulip_red, redsandstone_bottom: red_sandstone_bottom, redsandstone_top: red_sandstone_top,
     rose_bush_bottom: double_plant_rose_bottom, rose_bush_top: double_plant_rose_top, seagrass_short: seagrass,
     seagrass_tall_bot_a: seagrass_doubletall_bottom_a, seagrass_tall_bot_b: seagrass_doubletall_bottom_b,
     seagrass_tall_top_a: seagrass_doubletall_top_a, seagrass_tall_top_b: seagrass_doubletall_top_b, short_grass: tallgrass,
     slime_block: slime, smooth_quartz: quartz_block_bottom, smooth_stone: stone_slab_top, smooth_stone_slab_side: stone_slab_side,
     soul_campfire_fire: soul_campfire, spruce_sapling: sapling_spruce, still_lava: lava_still, still_water_grey: water_still_grey,
     stone_bricks: stonebrick, stripped_acacia_log_side: stripped_acacia_log, stripped_birch_log_side: stripped_birch_log,
     stripped_dark_oak_log_side: stripped_dark_oak_log, stripped_jungle_log_side: stripped_jungle_log,
     stripped_oak_log_side: stripped_oak_log, stripped_spruce_log_side: stripped_spruce_log,
     sunflower_bottom: double_plant_sunflower_bottom, sunflower_top: double_plant_sunflower_top,
     "sweet_berry_bush_${four}": "sweet_berry_bush_stage${four}", tall_grass_bottom: double_plant_grass_bottom,
     tall_grass_top: double_plant_grass_top, wet_sponge: sponge_wet, white_tulip: flower_tulip_white, wither_rose: flower_wither_rose,
     acacia_leaves: [leaves_acacia, leaves_acacia_opaque],
     anvil_top_damaged_x: [anvil_top_damaged_0, anvil_top_damaged_1, anvil_top_damaged_2],
     azalea_leaves: [azalea_leaves, azalea_leaves_opaque],
     azalea_leaves_flowered: [azalea_leaves_flowers, azalea_leaves_flowers_opaque],
     barrel_top: [barrel_top, barrel_top_open],
     bee_nest_front: [bee_nest_front, bee_nest_front_honey],
     beehive_front: [beehive_front, beehive_front_honey],
     beetroot: [beetroots_stage_0, beetroots_stage_1, beetroots_stage_2, beetroots_stage_3],
     big_oak_leaves: [leaves_big_oak, leaves_big_oak_opaque],
     blast_furnace: [~, blast_furnace_front_on, blast_furnace_side, blast_furnace_top],
     cake_west: [~, cake_inner],
     candle: [candles/candle, candles/candle_lit],
     carrots: [carrots_stage_0, carrots_stage_1, carrots_stage_2, carrots_stage_3],
     cave_vines_body: [cave_vines_body, cave_vines_body_berries],
     cave_vines_head: [cave_vines_head, cave_vines_head_berries],
     cherry_leaves: [cherry_leaves, cherry_leaves_opaque],
     chiseled_bookshelf_front: [chiseled_bookshelf_empty, chiseled_bookshelf_occupied],
     chorus_flower: [chorus_flower, chorus_flower_dead],
     cocoa: [cocoa_stage_0, cocoa_stage_1, cocoa_stage_2],
     comparator_up: [comparator_off, comparator_on],
     composter_top: [composter_top, compost, compost_ready],
     copper_bulb: [copper_bulb, copper_bulb_lit, copper_bulb_powered, copper_bulb_lit_powered],
     crafter_east: [crafter_east, crafter_east_triggered, crafter_east_crafting],
     crafter_north: [crafter_north, ~, crafter_north_crafting],
     crafter_south: [crafter_south, crafter_south_triggered],
     crafter_top: [crafter_top, crafter_top_triggered, crafter_top_crafting],
     crafter_west: [crafter_west, crafter_west_triggered, crafter_west_crafting],
     creaking_heart_side: [creaking_heart_side_inactive, creaking_heart_side_dormant, creaking_heart_side_active],
     creaking_heart_top: [creaking_heart_top_inactive, creaking_heart_top_dormant, creaking_heart_top_active],
     daylight_detector_top: [daylight_detector_top, daylight_detector_inverted_top],
     door_lower: [door_wood_lower, door_spruce_lower, door_birch_lower, door_jungle_lower, door_acacia_lower, door_dark_oak_lower,
       door_iron_lower],
     door_upper: [door_wood_upper, door_spruce_upper, door_birch_upper, door_jungle_upper, door_acacia_upper, door_dark_oak_upper,
       door_iron_upper],
     dried_ghast_back: [dried_ghast_state_1_back, dried_ghast_state_2_back, dried_ghast_state_3_back, dried_ghast_state_4_back],
     dried_ghast_bottom: [dried_ghast_state_1_bottom, dried_ghast_state_2_bottom, dried_ghast_state_3_bottom, dried_ghast_state_4_bottom],
     dried_ghast_front: [dried_ghast_state_1_front, dried_ghast_state_2_front, dried_ghast_state_3_front, dried_ghast_state_4_front],
     dried_ghast_left: [dried_ghast_state_1_left, dried_ghast_state_2_left, dried_ghast_state_3_left, dried_ghast_state_4_left],
     dried_ghast_right: [dried_ghast_state_1_right, dried_ghast_state_2_right, dried_ghast_state_3_right, dried_ghast_state_4_right],
     dried_ghast_tentacles: [dried_ghast_state_1_tentacles, dried_ghast_state_2_tentacles, dried_ghast_state_3_tentacles,
       dried_ghast_state_4_tentacles],
     dried_ghast_top: [dried_ghast_state_1_top, dried_ghast_state_2_top, dried_ghast_state_3_top, dried_ghast_state_4_top],
     exposed_copper_bulb: [exposed_copper_bulb, exposed_copper_bulb_lit, exposed_copper_bulb_powered, exposed_copper_bulb_lit_powered],
     farmland: [farmland_wet, farmland_dry],
     firefly_bush: [firefly_bush, firefly_bush_firefly],
     frosted_ice: [frosted_ice_0, frosted_ice_1, frosted_ice_2, frosted_ice_3],
     furnace: [~, furnace_front_on, furnace_side, furnace_top],
     grass_side: [grass_side, ~, ~, ~, ~, ~, ~, ~, ~, ~, ~, ~, ~, ~, ~, ~, ~, grass_side_snowed],
     jungle_leaves: [leaves_jungle, leaves_jungle_opaque],
     leaves: [~, ~, ~, ~, leaves_oak_opaque, ~, leaves_birch_opaque],
     lightning_rod: [lightning_rod, lightning_rod_powered],
     log2: [log_acacia, log_acacia_top, log_big_oak, log_big_oak_top],
     mangrove_leaves: [mangrove_leaves, mangrove_leaves_opaque],
     mangrove_propagule: [mangrove_propagule, mangrove_propagule_hanging],
     melon_stem: [melon_stem_disconnected, melon_stem_connected],
     mushroom_block: [mushroom_block_skin_brown, mushroom_block_skin_red, mushroom_block_inside, mushroom_block_skin_stem],
     mushroom_brown_top: [~, mushroom_block_skin_brown],
     mushroom_red_top: [~, mushroom_block_skin_red],
     nether_wart: [nether_wart_stage_0, nether_wart_stage_1, ~, nether_wart_stage_2],
     observer_south: [observer_back, observer_back_lit],
     open_eyeblossom: [eyeblossom_stem_blooming, eyeblossom_eyes_blooming],
     oxidized_copper_bulb: [oxidized_copper_bulb, oxidized_copper_bulb_lit, oxidized_copper_bulb_powered, oxidized_copper_bulb_lit_powered],
     pale_hanging_moss: [pale_hanging_moss_middle, pale_hanging_moss_tip],
     pale_moss_carpet_side: [pale_moss_carpet_side_base, pale_moss_carpet_side_tip],
     pale_oak_leaves: [pale_oak_leaves, pale_oak_leaves_opaque],
     pink_petals: [pink_petals, pink_petals_stem],
     pitcher_crop_lower_flower: [pitcher_crop_bottom_stage_1, pitcher_crop_bottom_stage_2, pitcher_crop_bottom_stage_3],
     pitcher_crop_upper_flower: [pitcher_crop_top_stage_3, pitcher_crop_top_stage_4],
     pointed_dripstone_base: [pointed_dripstone_down_base, pointed_dripstone_up_base],
     pointed_dripstone_frustum: [pointed_dripstone_down_frustum, pointed_dripstone_up_frustum],
     pointed_dripstone_merge: [pointed_dripstone_down_merge, pointed_dripstone_up_merge],
     pointed_dripstone_middle: [pointed_dripstone_down_middle, pointed_dripstone_up_middle],
     pointed_dripstone_tip: [pointed_dripstone_down_tip, pointed_dripstone_up_tip],
     potatoes: [potatoes_stage_0, potatoes_stage_1, potatoes_stage_2, potatoes_stage_3],
     pumpkin_face: [pumpkin_face_off, pumpkin_face_on],
     pumpkin_stem: [pumpkin_stem_disconnected, pumpkin_stem_connected],
     quartz_block_bottom: [~, ~, ~, quartz_block_bottom],
     quartz_block_side: [quartz_block_side, quartz_block_chiseled, quartz_block_lines],
     quartz_block_top: [quartz_block_top, quartz_block_chiseled_top, quartz_block_lines_top],
     repeater_up: [repeater_off, repeater_on],
     respawn_anchor_side: [respawn_anchor_side0, respawn_anchor_side1, respawn_anchor_side2, respawn_anchor_side3, respawn_anchor_side4],
     respawn_anchor_top: [respawn_anchor_top_off, respawn_anchor_top, respawn_anchor_top, respawn_anchor_top, respawn_anchor_top],
     sculk_catalyst_side: [sculk_catalyst_side, sculk_catalyst_side_bloom],
     sculk_catalyst_top: [sculk_catalyst_top, sculk_catalyst_top_bloom],
     sculk_shrieker_inner_top: [sculk_shrieker_inner_top, sculk_shrieker_can_summon_inner_top],
     shulker_box_top: [~, ~, ~, ~, ~, ~, ~, ~, ~, ~, ~, ~, ~, ~, ~, ~, shulker_top_undyed],
     smoker: [smoker_front_off, smoker_front_on, smoker_side, smoker_top],
     sniffer_egg_bottom: [sniffer_egg_not_cracked_bottom, sniffer_egg_slightly_cracked_bottom, sniffer_egg_very_cracked_bottom],
     sniffer_egg_east: [sniffer_egg_not_cracked_east, sniffer_egg_slightly_cracked_east, sniffer_egg_very_cracked_east],
     sniffer_egg_north: [sniffer_egg_not_cracked_north, sniffer_egg_slightly_cracked_north, sniffer_egg_very_cracked_north],
     sniffer_egg_south: [sniffer_egg_not_cracked_south, sniffer_egg_slightly_cracked_south, sniffer_egg_very_cracked_south],
     sniffer_egg_top: [sniffer_egg_not_cracked_top, sniffer_egg_slightly_cracked_top, sniffer_egg_very_cracked_top],
     sniffer_egg_west: [sniffer_egg_not_cracked_west, sniffer_egg_slightly_cracked_west, sniffer_egg_very_cracked_west],
     spruce_leaves: [leaves_spruce, leaves_spruce_opaque],
     structure_block: [structure_block, structure_block_data, structure_block_save, structure_block_load, structure_block_corner],
     sulfur_spike_base: [sulfur_spike_down_base, sulfur_spike_up_base],
     sulfur_spike_frustum: [sulfur_spike_down_frustum, sulfur_spike_up_frustum],
     sulfur_spike_merge: [sulfur_spike_down_tip_merge, sulfur_spike_up_tip_merge],
     sulfur_spike_middle: [sulfur_spike_down_middle, sulfur_spike_up_middle],
     sulfur_spike_tip: [sulfur_spike_down_tip, sulfur_spike_up_tip],
     sunflower_additional: [double_plant_sunflower_front, double_plant_sunflower_back],
     suspicious_gravel: [suspicious_gravel_0, suspicious_gravel_1, suspicious_gravel_2, suspicious_gravel_3],
     suspicious_sand: [suspicious_sand_0, suspicious_sand_1, suspicious_sand_2, suspicious_sand_3],
     torchflower_crop: [torchflower_crop_stage_0, torchflower_crop_stage_1],
     trial_spawner_side: [trial_spawner_side_inactive, trial_spawner_side_active, ~, ~, ~, ~, trial_spawner_side_inactive_ominous,
       trial_spawner_side_active_ominous],
     trial_spawner_top: [trial_spawner_top_inactive, trial_spawner_top_active, ~, trial_spawner_top_ejecting_reward, ~, ~,
       trial_spawner_top_inactive_ominous, trial_spawner_top_active_ominous, ~, trial_spawner_top_ejecting_reward_ominous],
     turtle_egg: [turtle_egg_not_cracked, turtle_egg_slightly_cracked, turtle_egg_very_cracked],
     vault_bottom: [vault_bottom, ~, ~, ~, vault_bottom_ominous],
     vault_front: [vault_front_off, vault_front_on, vault_front_ejecting, ~, vault_front_off_ominous, vault_front_on_ominous,
       vault_front_ejecting_ominous],
     vault_side: [vault_side_off, vault_side_on, ~, ~, vault_side_off_ominous, vault_side_on_ominous],
     vault_top: [vault_top, ~, ~, vault_top_ejecting, vault_top_ominous, ~, ~, vault_top_ejecting_ominous],
     weathered_copper_bulb: [weathered_copper_bulb, weathered_copper_bulb_lit, weathered_copper_bulb_powered,
       weathered_copper_bulb_lit_powered],
     wheat: [wheat_stage_0, wheat_stage_1, wheat_stage_2, wheat_stage_3, wheat_stage_4, wheat_stage_5, wheat_stage_6, wheat_stage_7],
     wildflowers: [wildflowers, wildflowers_stem],
     "${colour}_candle": ["candles/${colour}_candle", "candles/${colour}_candle_lit"]}
  items:
    {"${door}_door": "door_${door}", clownfish: fish_clownfish_raw, cooked_fish: fish_cooked, cooked_salmon: fish_salmon_cooked,
     crimson_sign_item: sign_crimson, dragon_breath: dragons_breath, fish: fish_raw, heart_of_the_sea: heartofthesea_closed,
     nautilus_shell: nautilus, pufferfish: fish_pufferfish_raw, rabbit: rabbit_raw, record_bounce: music_disc_bounce,
     record_creator: music_disc_creator, record_creator_music_box: music_disc_creator_music_box,
     record_lava_chicken: music_disc_lava_chicken, record_precipice: music_disc_precipice, record_relic: music_disc_relic,
     record_tears: music_disc_tears, salmon: fish_salmon_raw, sign_acacia_hanging: acacia_hanging_sign,
     sign_bamboo_hanging: bamboo_hanging_sign, sign_birch_hanging: birch_hanging_sign, sign_cherry_hanging: cherry_hanging_sign,
     sign_crimson_hanging: crimson_hanging_sign, sign_darkoak_hanging: dark_oak_hanging_sign, sign_jungle_hanging: jungle_hanging_sign,
     sign_mangrove_hanging: mangrove_hanging_sign, sign_oak_hanging: oak_hanging_sign, sign_pale_oak_hanging: pale_oak_hanging_sign,
     sign_spruce_hanging: spruce_hanging_sign, sign_warped_hanging: warped_hanging_sign, warped_sign_item: sign_warped,
     wooden_door: door_wood,
     axe: [wood_axe, stone_axe, iron_axe, gold_axe, diamond_axe, netherite_axe, copper_axe],
     boat: [boat_oak, boat_spruce, boat_birch, boat_jungle, boat_acacia, boat_darkoak, mangrove_boat, bamboo_raft, cherry_boat,
       pale_oak_boat],
     boots: [leather_boots, chainmail_boots, iron_boots, gold_boots, diamond_boots, netherite_boots, copper_boots],
     bow_pulling: [bow_pulling_0, bow_pulling_1, bow_pulling_2],
     bucket: [bucket_empty, bucket_milk, bucket_water, bucket_lava, bucket_cod, bucket_salmon, bucket_tropical, bucket_pufferfish,
       bucket_powder_snow, bucket_axolotl, bucket_tadpole, bucket_sulfur_cube],
     chest_boat: [oak_chest_boat, spruce_chest_boat, birch_chest_boat, jungle_chest_boat, acacia_chest_boat, dark_oak_chest_boat,
       mangrove_chest_boat, bamboo_chest_raft, cherry_chest_boat, pale_oak_chest_boat],
     chestplate: [leather_chestplate, chainmail_chestplate, iron_chestplate, gold_chestplate, diamond_chestplate, netherite_chestplate,
       copper_chestplate],
     crossbow_pulling: [crossbow_pulling_0, crossbow_pulling_1, crossbow_pulling_2, crossbow_arrow, crossbow_firework],
     dye_powder: [dye_powder_black, dye_powder_red, dye_powder_green, dye_powder_brown, dye_powder_blue, dye_powder_purple, dye_powder_cyan,
       dye_powder_silver, dye_powder_gray, dye_powder_pink, dye_powder_lime, dye_powder_yellow, dye_powder_light_blue, dye_powder_magenta,
       dye_powder_orange, dye_powder_white, dye_powder_black_new, dye_powder_brown_new, dye_powder_blue_new, dye_powder_white_new,
       dye_powder_glow],
     elytra: [elytra, broken_elytra],
     fishing_rod: [fishing_rod_uncast, fishing_rod_cast],
     helmet: [leather_helmet, chainmail_helmet, iron_helmet, gold_helmet, diamond_helmet, netherite_helmet, copper_helmet],
     hoe: [wood_hoe, stone_hoe, iron_hoe, gold_hoe, diamond_hoe, netherite_hoe, copper_hoe],
     leggings: [leather_leggings, chainmail_leggings, iron_leggings, gold_leggings, diamond_leggings, netherite_leggings, copper_leggings],
     pickaxe: [wood_pickaxe, stone_pickaxe, iron_pickaxe, gold_pickaxe, diamond_pickaxe, netherite_pickaxe, copper_pickaxe],
     shovel: [wood_shovel, stone_shovel, iron_shovel, gold_shovel, diamond_shovel, netherite_shovel, copper_shovel],
     sword: [wood_sword, stone_sword, iron_sword, gold_sword, diamond_sword, netherite_sword, copper_sword],
     wolf_armor: [wolf_armor, wolf_armor_dyed]}
