# From 1.21.2 to 1.21.4. ../../README.md explains the keys.

folders: |
  models/equipment/ equipment/
renamed:
  models: |
    item/* item/*_16 compass recovery_compass
    item/*_darker_trim item/*_trim diamond_boots_diamond diamond_chestplate_diamond diamond_helmet_diamond diamond_leggings_diamond
    item/*_darker_trim item/*_trim golden_boots_gold golden_chestplate_gold golden_helmet_gold golden_leggings_gold iron_boots_iron
    item/*_darker_trim item/*_trim iron_chestplate_iron iron_helmet_iron iron_leggings_iron netherite_boots_netherite
    item/*_darker_trim item/*_trim netherite_chestplate_netherite netherite_helmet_netherite netherite_leggings_netherite
    item/broken_elytra item/elytra_broken
    item/clock item/clock_00
  textures: |
    item/broken_elytra item/elytra_broken
    item/empty_armor_slot_* gui/sprites/container/slot/* boots chestplate helmet leggings shield
    item/empty_slot_* gui/sprites/container/slot/* amethyst_shard axe diamond emerald hoe ingot lapis_lazuli pickaxe quartz
    item/empty_slot_* gui/sprites/container/slot/* redstone_dust shovel smithing_template_armor_trim smithing_template_netherite_upgrade
    item/empty_slot_* gui/sprites/container/slot/* sword
substitutes_going_up: |
  item/* block/* acacia_fence_gate acacia_leaves acacia_log acacia_planks acacia_pressure_plate acacia_slab acacia_stairs acacia_wood
  item/* block/* amethyst_block ancient_debris andesite andesite_slab andesite_stairs anvil azalea azalea_leaves bamboo_block
  item/* block/* bamboo_fence_gate bamboo_mosaic bamboo_mosaic_slab bamboo_mosaic_stairs bamboo_planks bamboo_pressure_plate
  item/* block/* bamboo_slab bamboo_stairs barrel basalt beacon bedrock birch_fence_gate birch_leaves birch_log birch_planks
  item/* block/* birch_pressure_plate birch_slab birch_stairs birch_wood black_carpet black_concrete black_concrete_powder
  item/* block/* black_glazed_terracotta black_stained_glass black_terracotta black_wool blackstone blackstone_slab blackstone_stairs
  item/* block/* blast_furnace blue_carpet blue_concrete blue_concrete_powder blue_glazed_terracotta blue_ice blue_stained_glass
  item/* block/* blue_terracotta blue_wool bone_block bookshelf brain_coral_block brick_slab brick_stairs bricks brown_carpet
  item/* block/* brown_concrete brown_concrete_powder brown_glazed_terracotta brown_stained_glass brown_terracotta brown_wool
  item/* block/* bubble_coral_block budding_amethyst cactus calcite cartography_table carved_pumpkin chain_command_block
  item/* block/* cherry_fence_gate cherry_leaves cherry_log cherry_planks cherry_pressure_plate cherry_slab cherry_stairs cherry_wood
  item/* block/* chipped_anvil chiseled_copper chiseled_deepslate chiseled_nether_bricks chiseled_polished_blackstone
  item/* block/* chiseled_quartz_block chiseled_red_sandstone chiseled_sandstone chiseled_stone_bricks chiseled_tuff
  item/* block/* chiseled_tuff_bricks chorus_flower chorus_plant clay coal_block coal_ore coarse_dirt cobbled_deepslate
  item/* block/* cobbled_deepslate_slab cobbled_deepslate_stairs cobblestone cobblestone_slab cobblestone_stairs command_block
  item/* block/* composter copper_block copper_bulb copper_grate copper_ore cracked_deepslate_bricks cracked_deepslate_tiles
  item/* block/* cracked_nether_bricks cracked_polished_blackstone_bricks cracked_stone_bricks crafter crafting_table creaking_heart
  item/* block/* crimson_fence_gate crimson_hyphae crimson_nylium crimson_planks crimson_pressure_plate crimson_slab crimson_stairs
  item/* block/* crimson_stem crying_obsidian cut_copper cut_copper_slab cut_copper_stairs cut_red_sandstone cut_red_sandstone_slab
  item/* block/* cut_sandstone cut_sandstone_slab cyan_carpet cyan_concrete cyan_concrete_powder cyan_glazed_terracotta
  item/* block/* cyan_stained_glass cyan_terracotta cyan_wool damaged_anvil dark_oak_fence_gate dark_oak_leaves dark_oak_log
  item/* block/* dark_oak_planks dark_oak_pressure_plate dark_oak_slab dark_oak_stairs dark_oak_wood dark_prismarine
  item/* block/* dark_prismarine_slab dark_prismarine_stairs daylight_detector dead_brain_coral_block dead_bubble_coral_block
  item/* block/* dead_fire_coral_block dead_horn_coral_block dead_tube_coral_block deepslate deepslate_brick_slab
  item/* block/* deepslate_brick_stairs deepslate_bricks deepslate_coal_ore deepslate_copper_ore deepslate_diamond_ore
  item/* block/* deepslate_emerald_ore deepslate_gold_ore deepslate_iron_ore deepslate_lapis_ore deepslate_redstone_ore
  item/* block/* deepslate_tile_slab deepslate_tile_stairs deepslate_tiles diamond_block diamond_ore diorite diorite_slab
  item/* block/* diorite_stairs dirt dirt_path dispenser dragon_egg dried_kelp_block dripstone_block dropper emerald_block emerald_ore
  item/* block/* enchanting_table end_portal_frame end_rod end_stone end_stone_brick_slab end_stone_brick_stairs end_stone_bricks
  item/* block/* exposed_chiseled_copper exposed_copper exposed_copper_bulb exposed_copper_grate exposed_cut_copper
  item/* block/* exposed_cut_copper_slab exposed_cut_copper_stairs farmland fire_coral_block fletching_table flowering_azalea
  item/* block/* flowering_azalea_leaves furnace gilded_blackstone glass glowstone gold_block gold_ore granite granite_slab
  item/* block/* granite_stairs grass_block gravel gray_carpet gray_concrete gray_concrete_powder gray_glazed_terracotta
  item/* block/* gray_stained_glass gray_terracotta gray_wool green_carpet green_concrete green_concrete_powder
  item/* block/* green_glazed_terracotta green_stained_glass green_terracotta green_wool grindstone hay_block heavy_core
  item/* block/* heavy_weighted_pressure_plate honey_block honeycomb_block horn_coral_block ice iron_block iron_ore jack_o_lantern
  item/* block/* jigsaw jukebox jungle_fence_gate jungle_leaves jungle_log jungle_planks jungle_pressure_plate jungle_slab
  item/* block/* jungle_stairs jungle_wood lapis_block lapis_ore lectern light_blue_carpet light_blue_concrete
  item/* block/* light_blue_concrete_powder light_blue_glazed_terracotta light_blue_stained_glass light_blue_terracotta
  item/* block/* light_blue_wool light_gray_carpet light_gray_concrete light_gray_concrete_powder light_gray_glazed_terracotta
  item/* block/* light_gray_stained_glass light_gray_terracotta light_gray_wool light_weighted_pressure_plate lightning_rod
  item/* block/* lime_carpet lime_concrete lime_concrete_powder lime_glazed_terracotta lime_stained_glass lime_terracotta lime_wool
  item/* block/* lodestone loom magenta_carpet magenta_concrete magenta_concrete_powder magenta_glazed_terracotta
  item/* block/* magenta_stained_glass magenta_terracotta magenta_wool magma_block mangrove_fence_gate mangrove_leaves mangrove_log
  item/* block/* mangrove_planks mangrove_pressure_plate mangrove_roots mangrove_slab mangrove_stairs mangrove_wood melon moss_block
  item/* block/* moss_carpet mossy_cobblestone mossy_cobblestone_slab mossy_cobblestone_stairs mossy_stone_brick_slab
  item/* block/* mossy_stone_brick_stairs mossy_stone_bricks mud mud_brick_slab mud_brick_stairs mud_bricks muddy_mangrove_roots
  item/* block/* mycelium nether_brick_slab nether_brick_stairs nether_bricks nether_gold_ore nether_quartz_ore nether_wart_block
  item/* block/* netherite_block netherrack note_block oak_fence_gate oak_leaves oak_log oak_planks oak_pressure_plate oak_slab
  item/* block/* oak_stairs oak_wood observer obsidian ochre_froglight orange_carpet orange_concrete orange_concrete_powder
  item/* block/* orange_glazed_terracotta orange_stained_glass orange_terracotta orange_wool oxidized_chiseled_copper oxidized_copper
  item/* block/* oxidized_copper_bulb oxidized_copper_grate oxidized_cut_copper oxidized_cut_copper_slab oxidized_cut_copper_stairs
  item/* block/* packed_ice packed_mud pale_moss_block pale_moss_carpet pale_oak_fence_gate pale_oak_leaves pale_oak_log
  item/* block/* pale_oak_planks pale_oak_pressure_plate pale_oak_slab pale_oak_stairs pale_oak_wood pearlescent_froglight
  item/* block/* petrified_oak_slab pink_carpet pink_concrete pink_concrete_powder pink_glazed_terracotta pink_stained_glass
  item/* block/* pink_terracotta pink_wool podzol polished_andesite polished_andesite_slab polished_andesite_stairs polished_basalt
  item/* block/* polished_blackstone polished_blackstone_brick_slab polished_blackstone_brick_stairs polished_blackstone_bricks
  item/* block/* polished_blackstone_pressure_plate polished_blackstone_slab polished_blackstone_stairs polished_deepslate
  item/* block/* polished_deepslate_slab polished_deepslate_stairs polished_diorite polished_diorite_slab polished_diorite_stairs
  item/* block/* polished_granite polished_granite_slab polished_granite_stairs polished_tuff polished_tuff_slab polished_tuff_stairs
  item/* block/* prismarine prismarine_brick_slab prismarine_brick_stairs prismarine_bricks prismarine_slab prismarine_stairs pumpkin
  item/* block/* purple_carpet purple_concrete purple_concrete_powder purple_glazed_terracotta purple_stained_glass purple_terracotta
  item/* block/* purple_wool purpur_block purpur_pillar purpur_slab purpur_stairs quartz_block quartz_bricks quartz_pillar quartz_slab
  item/* block/* quartz_stairs raw_copper_block raw_gold_block raw_iron_block red_carpet red_concrete red_concrete_powder
  item/* block/* red_glazed_terracotta red_nether_brick_slab red_nether_brick_stairs red_nether_bricks red_sand red_sandstone
  item/* block/* red_sandstone_slab red_sandstone_stairs red_stained_glass red_terracotta red_wool redstone_block redstone_lamp
  item/* block/* redstone_ore reinforced_deepslate repeating_command_block rooted_dirt sand sandstone sandstone_slab sandstone_stairs
  item/* block/* sculk sculk_catalyst sculk_shrieker sea_lantern shroomlight slime_block smithing_table smoker smooth_basalt
  item/* block/* smooth_quartz smooth_quartz_slab smooth_quartz_stairs smooth_red_sandstone smooth_red_sandstone_slab
  item/* block/* smooth_red_sandstone_stairs smooth_sandstone smooth_sandstone_slab smooth_sandstone_stairs smooth_stone
  item/* block/* smooth_stone_slab snow_block soul_sand soul_soil spawner sponge spore_blossom spruce_fence_gate spruce_leaves
  item/* block/* spruce_log spruce_planks spruce_pressure_plate spruce_slab spruce_stairs spruce_wood stone stone_brick_slab
  item/* block/* stone_brick_stairs stone_bricks stone_pressure_plate stone_slab stone_stairs stonecutter stripped_acacia_log
  item/* block/* stripped_acacia_wood stripped_bamboo_block stripped_birch_log stripped_birch_wood stripped_cherry_log
  item/* block/* stripped_cherry_wood stripped_crimson_hyphae stripped_crimson_stem stripped_dark_oak_log stripped_dark_oak_wood
  item/* block/* stripped_jungle_log stripped_jungle_wood stripped_mangrove_log stripped_mangrove_wood stripped_oak_log
  item/* block/* stripped_oak_wood stripped_pale_oak_log stripped_pale_oak_wood stripped_spruce_log stripped_spruce_wood
  item/* block/* stripped_warped_hyphae stripped_warped_stem structure_block target terracotta tinted_glass tnt trial_spawner
  item/* block/* tube_coral_block tuff tuff_brick_slab tuff_brick_stairs tuff_bricks tuff_slab tuff_stairs vault verdant_froglight
  item/* block/* warped_fence_gate warped_hyphae warped_nylium warped_planks warped_pressure_plate warped_slab warped_stairs
  item/* block/* warped_stem warped_wart_block weathered_chiseled_copper weathered_copper weathered_copper_bulb weathered_copper_grate
  item/* block/* weathered_cut_copper weathered_cut_copper_slab weathered_cut_copper_stairs wet_sponge white_carpet white_concrete
  item/* block/* white_concrete_powder white_glazed_terracotta white_stained_glass white_terracotta white_wool yellow_carpet
  item/* block/* yellow_concrete yellow_concrete_powder yellow_glazed_terracotta yellow_stained_glass yellow_terracotta yellow_wool
  item/* block/*_0 respawn_anchor suspicious_gravel suspicious_sand
  item/* block/*_empty bee_nest beehive
  item/* block/*_inventory acacia_button acacia_fence andesite_wall bamboo_button bamboo_fence birch_button birch_fence
  item/* block/*_inventory blackstone_wall brick_wall brown_mushroom_block cherry_button cherry_fence chiseled_bookshelf
  item/* block/*_inventory cobbled_deepslate_wall cobblestone_wall crimson_button crimson_fence dark_oak_button dark_oak_fence
  item/* block/*_inventory deepslate_brick_wall deepslate_tile_wall diorite_wall end_stone_brick_wall granite_wall jungle_button
  item/* block/*_inventory jungle_fence mangrove_button mangrove_fence mossy_cobblestone_wall mossy_stone_brick_wall mud_brick_wall
  item/* block/*_inventory mushroom_stem nether_brick_fence nether_brick_wall oak_button oak_fence pale_oak_button pale_oak_fence
  item/* block/*_inventory piston polished_blackstone_brick_wall polished_blackstone_button polished_blackstone_wall
  item/* block/*_inventory polished_deepslate_wall polished_tuff_wall prismarine_wall red_mushroom_block red_nether_brick_wall
  item/* block/*_inventory red_sandstone_wall sandstone_wall spruce_button spruce_fence sticky_piston stone_brick_wall stone_button
  item/* block/*_inventory tuff_brick_wall tuff_wall warped_button warped_fence
  item/*_sensor block/*_sensor_inactive calibrated_sculk sculk
  item/*_trapdoor block/*_trapdoor_bottom acacia bamboo birch cherry copper crimson dark_oak exposed_copper iron jungle mangrove oak
  item/*_trapdoor block/*_trapdoor_bottom oxidized_copper pale_oak spruce warped weathered_copper
  item/allay_spawn_egg item/template_spawn_egg
  item/armadillo_spawn_egg item/template_spawn_egg
  item/axolotl_spawn_egg item/template_spawn_egg
  item/bat_spawn_egg item/template_spawn_egg
  item/bee_nest_empty block/orientable_with_bottom
  item/bee_nest_honey block/orientable_with_bottom
  item/bee_spawn_egg item/template_spawn_egg
  item/beehive_empty block/orientable_with_bottom
  item/beehive_honey block/orientable_with_bottom
  item/black_banner item/template_banner
  item/blaze_spawn_egg item/template_spawn_egg
  item/blue_banner item/template_banner
  item/bogged_spawn_egg item/template_spawn_egg
  item/breeze_spawn_egg item/template_spawn_egg
  item/brown_banner item/template_banner
  item/camel_spawn_egg item/template_spawn_egg
  item/cat_spawn_egg item/template_spawn_egg
  item/cave_spider_spawn_egg item/template_spawn_egg
  item/chicken_spawn_egg item/template_spawn_egg
  item/cod_spawn_egg item/template_spawn_egg
  item/cow_spawn_egg item/template_spawn_egg
  item/creaking_spawn_egg item/template_spawn_egg
  item/creeper_head item/template_skull
  item/creeper_spawn_egg item/template_spawn_egg
  item/cyan_banner item/template_banner
  item/dolphin_spawn_egg item/template_spawn_egg
  item/donkey_spawn_egg item/template_spawn_egg
  item/drowned_spawn_egg item/template_spawn_egg
  item/elder_guardian_spawn_egg item/template_spawn_egg
  item/ender_dragon_spawn_egg item/template_spawn_egg
  item/enderman_spawn_egg item/template_spawn_egg
  item/endermite_spawn_egg item/template_spawn_egg
  item/evoker_spawn_egg item/template_spawn_egg
  item/fox_spawn_egg item/template_spawn_egg
  item/frog_spawn_egg item/template_spawn_egg
  item/ghast_spawn_egg item/template_spawn_egg
  item/glow_squid_spawn_egg item/template_spawn_egg
  item/goat_spawn_egg item/template_spawn_egg
  item/gray_banner item/template_banner
  item/green_banner item/template_banner
  item/guardian_spawn_egg item/template_spawn_egg
  item/hoglin_spawn_egg item/template_spawn_egg
  item/horse_spawn_egg item/template_spawn_egg
  item/husk_spawn_egg item/template_spawn_egg
  item/infested_* block/* chiseled_stone_bricks cobblestone cracked_stone_bricks deepslate mossy_stone_bricks stone stone_bricks
  item/iron_golem_spawn_egg item/template_spawn_egg
  item/light_blue_banner item/template_banner
  item/light_gray_banner item/template_banner
  item/lime_banner item/template_banner
  item/llama_spawn_egg item/template_spawn_egg
  item/magenta_banner item/template_banner
  item/magma_cube_spawn_egg item/template_spawn_egg
  item/mooshroom_spawn_egg item/template_spawn_egg
  item/mule_spawn_egg item/template_spawn_egg
  item/ocelot_spawn_egg item/template_spawn_egg
  item/orange_banner item/template_banner
  item/panda_spawn_egg item/template_spawn_egg
  item/parrot_spawn_egg item/template_spawn_egg
  item/phantom_spawn_egg item/template_spawn_egg
  item/pig_spawn_egg item/template_spawn_egg
  item/piglin_brute_spawn_egg item/template_spawn_egg
  item/piglin_head item/template_skull
  item/piglin_spawn_egg item/template_spawn_egg
  item/pillager_spawn_egg item/template_spawn_egg
  item/pink_banner item/template_banner
  item/player_head item/template_skull
  item/polar_bear_spawn_egg item/template_spawn_egg
  item/pufferfish_spawn_egg item/template_spawn_egg
  item/purple_banner item/template_banner
  item/rabbit_spawn_egg item/template_spawn_egg
  item/ravager_spawn_egg item/template_spawn_egg
  item/red_banner item/template_banner
  item/salmon_spawn_egg item/template_spawn_egg
  item/scaffolding block/scaffolding_stable
  item/sheep_spawn_egg item/template_spawn_egg
  item/shulker_spawn_egg item/template_spawn_egg
  item/silverfish_spawn_egg item/template_spawn_egg
  item/skeleton_* item/template_* skull spawn_egg
  item/skeleton_horse_spawn_egg item/template_spawn_egg
  item/slime_spawn_egg item/template_spawn_egg
  item/sniffer_spawn_egg item/template_spawn_egg
  item/snow block/snow_height2
  item/snow_golem_spawn_egg item/template_spawn_egg
  item/spider_spawn_egg item/template_spawn_egg
  item/squid_spawn_egg item/template_spawn_egg
  item/stray_spawn_egg item/template_spawn_egg
  item/strider_spawn_egg item/template_spawn_egg
  item/tadpole_spawn_egg item/template_spawn_egg
  item/trader_llama_spawn_egg item/template_spawn_egg
  item/tropical_fish_spawn_egg item/template_spawn_egg
  item/turtle_spawn_egg item/template_spawn_egg
  item/vex_spawn_egg item/template_spawn_egg
  item/villager_spawn_egg item/template_spawn_egg
  item/vindicator_spawn_egg item/template_spawn_egg
  item/wandering_trader_spawn_egg item/template_spawn_egg
  item/warden_spawn_egg item/template_spawn_egg
  item/waxed_* block/* chiseled_copper copper_block copper_grate cut_copper cut_copper_slab cut_copper_stairs exposed_chiseled_copper
  item/waxed_* block/* exposed_copper exposed_copper_grate exposed_cut_copper exposed_cut_copper_slab exposed_cut_copper_stairs
  item/waxed_* block/* oxidized_chiseled_copper oxidized_copper oxidized_copper_grate oxidized_cut_copper oxidized_cut_copper_slab
  item/waxed_* block/* oxidized_cut_copper_stairs weathered_chiseled_copper weathered_copper weathered_copper_grate
  item/waxed_* block/* weathered_cut_copper weathered_cut_copper_slab weathered_cut_copper_stairs
  item/waxed_*_door item/*_door copper exposed_copper oxidized_copper weathered_copper
  item/white_banner item/template_banner
  item/witch_spawn_egg item/template_spawn_egg
  item/wither_skeleton_* item/template_* skull spawn_egg
  item/wither_spawn_egg item/template_spawn_egg
  item/wolf_spawn_egg item/template_spawn_egg
  item/yellow_banner item/template_banner
  item/zoglin_spawn_egg item/template_spawn_egg
  item/zombie_head item/template_skull
  item/zombie_horse_spawn_egg item/template_spawn_egg
  item/zombie_spawn_egg item/template_spawn_egg
  item/zombie_villager_spawn_egg item/template_spawn_egg
  item/zombified_piglin_spawn_egg item/template_spawn_egg
substitutes_going_down: |
  block/end_gateway block/end_portal
  block/trapped_chest block/chest
  item/template_bundle_open_back item/generated
  item/template_bundle_open_front item/generated
  item/wolf_armor_dyed item/wolf_armor
obsolete: |
  sounds/mob/creaking/creaking_sway.ogg sounds/mob/creaking/attack.ogg
reworked: |
  models/block/end_gateway.json models/block/trapped_chest.json
