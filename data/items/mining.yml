# How hard each block is, and which tools suit it. The tiers are 1 for wood and gold, 2 for stone, 3 for iron, 4 for
# diamond and 5 for netherite.

ancient_debris: {hardness: 30, resistance: 1200, tool: pickaxe, tier: 4}
obsidian:
  hardness: 50
  resistance: 1200
  tool: pickaxe
  tier: 4
  also: [netherite_block, crying_obsidian, respawn_anchor]

gold_ore: {hardness: 3, tool: pickaxe, tier: 3, also: [diamond_ore, redstone_ore, emerald_ore]}
gold_block: {hardness: 3, resistance: 6, tool: pickaxe, tier: 3}
deepslate_gold_ore:
  hardness: 4.5
  resistance: 3
  tool: pickaxe
  tier: 3
  also: [deepslate_diamond_ore, deepslate_redstone_ore, deepslate_emerald_ore]
diamond_block: {hardness: 5, resistance: 6, tool: pickaxe, tier: 3, also: [emerald_block, raw_gold_block]}

iron_ore: {hardness: 3, tool: pickaxe, tier: 2, also: [lapis_ore, lapis_block, copper_ore]}
copper_block:
  hardness: 3
  resistance: 6
  tool: pickaxe
  tier: 2
  also: [exposed_copper, weathered_copper, oxidized_copper, <copper>cut_copper, <copper>chiseled_copper,
    <copper>cut_copper_stairs, <copper>cut_copper_slab, waxed_copper_block, waxed_weathered_copper,
    waxed_exposed_copper, waxed_oxidized_copper, <copper>copper_door, <copper>copper_trapdoor, <copper>copper_grate,
    <copper>copper_bulb, <copper>lightning_rod, <copper>copper_chest]
deepslate_iron_ore:
  hardness: 4.5
  resistance: 3
  tool: pickaxe
  tier: 2
  also: [deepslate_lapis_ore, deepslate_copper_ore]
iron_block: {hardness: 5, resistance: 6, tool: pickaxe, tier: 2, also: [raw_iron_block, raw_copper_block]}

dead_<coral>_coral: {hardness: 0, tool: pickaxe, tier: 1, also: [dead_<coral>_coral_fan, dead_<coral>_coral_wall_fan]}
netherrack: {hardness: 0.4, tool: pickaxe, tier: 1, also: [<fungus>_nylium]}
stone_pressure_plate:
  hardness: 0.5
  tool: pickaxe
  tier: 1
  also: [brewing_stand, light_weighted_pressure_plate, heavy_weighted_pressure_plate, magma_block,
    polished_blackstone_pressure_plate]
calcite: {hardness: 0.75, tool: pickaxe, tier: 1}
sandstone:
  hardness: 0.8
  tool: pickaxe
  tier: 1
  also: [chiseled_sandstone, cut_sandstone, sandstone_stairs, quartz_block, chiseled_quartz_block, quartz_pillar,
    quartz_stairs, red_sandstone, chiseled_red_sandstone, cut_red_sandstone, red_sandstone_stairs, red_sandstone_wall,
    sandstone_wall, quartz_bricks]
basalt:
  hardness: 1.25
  resistance: 4.2
  tool: pickaxe
  tier: 1
  also: [polished_basalt, <colour>_terracotta, terracotta, smooth_basalt]
<colour>_glazed_terracotta: {hardness: 1.4, tool: pickaxe, tier: 1}
amethyst_block: {hardness: 1.5, tool: pickaxe, tier: 1, also: [budding_amethyst]}
dripstone_block: {hardness: 1.5, resistance: 1, tool: pickaxe, tier: 1}
mud_bricks:
  hardness: 1.5
  resistance: 3
  tool: pickaxe
  tier: 1
  also: [mud_brick_stairs, mud_brick_slab, mud_brick_wall]
stone:
  hardness: 1.5
  resistance: 6
  tool: pickaxe
  tier: 1
  also: [granite, polished_granite, diorite, polished_diorite, andesite, polished_andesite, stone_bricks,
    mossy_stone_bricks, cracked_stone_bricks, chiseled_stone_bricks, stone_brick_stairs, prismarine, prismarine_bricks,
    dark_prismarine, prismarine_stairs, prismarine_brick_stairs, dark_prismarine_stairs, prismarine_slab,
    prismarine_brick_slab, dark_prismarine_slab, purpur_block, purpur_pillar, purpur_stairs, dead_<coral>_coral_block,
    <coral>_coral_block, polished_granite_stairs, mossy_stone_brick_stairs, polished_diorite_stairs, stone_stairs,
    granite_stairs, andesite_stairs, polished_andesite_stairs, diorite_stairs, polished_granite_slab,
    mossy_stone_brick_slab, polished_diorite_slab, granite_slab, andesite_slab, polished_andesite_slab, diorite_slab,
    prismarine_wall, mossy_stone_brick_wall, granite_wall, stone_brick_wall, andesite_wall, diorite_wall, blackstone,
    blackstone_stairs, blackstone_wall, polished_blackstone_bricks, cracked_polished_blackstone_bricks,
    chiseled_polished_blackstone, polished_blackstone_brick_stairs, polished_blackstone_brick_wall, gilded_blackstone,
    tuff, tuff_slab, tuff_stairs, tuff_wall, polished_tuff, polished_tuff_slab, polished_tuff_stairs,
    polished_tuff_wall, chiseled_tuff, tuff_bricks, tuff_brick_slab, tuff_brick_stairs, tuff_brick_wall,
    chiseled_tuff_bricks, resin_bricks, resin_brick_stairs, resin_brick_slab, resin_brick_wall, chiseled_resin_bricks]
<colour>_concrete: {hardness: 1.8, tool: pickaxe, tier: 1}
cauldron: {hardness: 2, tool: pickaxe, tier: 1, also: [water_cauldron, lava_cauldron, powder_snow_cauldron, bone_block]}
cobblestone:
  hardness: 2
  resistance: 6
  tool: pickaxe
  tier: 1
  also: [bricks, mossy_cobblestone, cobblestone_stairs, brick_stairs, nether_bricks, nether_brick_fence,
    nether_brick_stairs, cobblestone_wall, mossy_cobblestone_wall, stone_slab, smooth_stone_slab, sandstone_slab,
    cut_sandstone_slab, petrified_oak_slab, cobblestone_slab, brick_slab, stone_brick_slab, nether_brick_slab,
    quartz_slab, red_sandstone_slab, cut_red_sandstone_slab, purpur_slab, smooth_stone, smooth_sandstone, smooth_quartz,
    smooth_red_sandstone, red_nether_bricks, smooth_red_sandstone_stairs, mossy_cobblestone_stairs,
    smooth_sandstone_stairs, smooth_quartz_stairs, red_nether_brick_stairs, smooth_red_sandstone_slab,
    mossy_cobblestone_slab, smooth_sandstone_slab, smooth_quartz_slab, red_nether_brick_slab, brick_wall,
    nether_brick_wall, red_nether_brick_wall, grindstone, blackstone_slab, polished_blackstone,
    polished_blackstone_brick_slab, polished_blackstone_stairs, polished_blackstone_slab, polished_blackstone_wall,
    chiseled_nether_bricks, cracked_nether_bricks]
coal_ore: {hardness: 3, tool: pickaxe, tier: 1, also: [nether_gold_ore, nether_quartz_ore, observer]}
hopper: {hardness: 3, resistance: 4.8, tool: pickaxe, tier: 1}
deepslate: {hardness: 3, resistance: 6, tool: pickaxe, tier: 1}
end_stone:
  hardness: 3
  resistance: 9
  tool: pickaxe
  tier: 1
  also: [end_stone_bricks, end_stone_brick_stairs, end_stone_brick_slab, end_stone_brick_wall]
dispenser:
  hardness: 3.5
  tool: pickaxe
  tier: 1
  also: [furnace, dropper, smoker, blast_furnace, stonecutter, lantern, soul_lantern, lodestone]
cobbled_deepslate:
  hardness: 3.5
  resistance: 6
  tool: pickaxe
  tier: 1
  also: [cobbled_deepslate_stairs, cobbled_deepslate_slab, cobbled_deepslate_wall, polished_deepslate,
    polished_deepslate_stairs, polished_deepslate_slab, polished_deepslate_wall, deepslate_tiles, deepslate_tile_stairs,
    deepslate_tile_slab, deepslate_tile_wall, deepslate_bricks, deepslate_brick_stairs, deepslate_brick_slab,
    deepslate_brick_wall, chiseled_deepslate, cracked_deepslate_bricks, cracked_deepslate_tiles]
deepslate_coal_ore: {hardness: 4.5, resistance: 3, tool: pickaxe, tier: 1}
spawner: {hardness: 5, tool: pickaxe, tier: 1, also: [iron_door, iron_trapdoor, bell]}
iron_bars:
  hardness: 5
  resistance: 6
  tool: pickaxe
  tier: 1
  also: [chain, redstone_block, coal_block, <copper>copper_bars, iron_chain, <copper>copper_chain]
enchanting_table: {hardness: 5, resistance: 1200, tool: pickaxe, tier: 1, also: [anvil, chipped_anvil, damaged_anvil]}
ender_chest: {hardness: 22.5, resistance: 600, tool: pickaxe, tier: 1}

stone_button: {hardness: 0.5, tool: pickaxe, also: [ice, packed_ice, polished_blackstone_button]}
powered_rail: {hardness: 0.7, tool: pickaxe, also: [detector_rail, rail, activator_rail]}
infested_stone:
  hardness: 0.75
  tool: pickaxe
  also: [infested_stone_bricks, infested_mossy_stone_bricks, infested_cracked_stone_bricks,
    infested_chiseled_stone_bricks]
infested_cobblestone: {hardness: 1, resistance: 0.75, tool: pickaxe}
packed_mud: {hardness: 1, resistance: 3, tool: pickaxe}
sticky_piston:
  hardness: 1.5
  tool: pickaxe
  also: [piston, piston_head, amethyst_cluster, large_amethyst_bud, medium_amethyst_bud, small_amethyst_bud]
infested_deepslate: {hardness: 1.5, resistance: 0.75, tool: pickaxe}
pointed_dripstone: {hardness: 1.5, resistance: 3, tool: pickaxe}
crafter: {hardness: 1.5, resistance: 3.5, tool: pickaxe}
shulker_box: {hardness: 2, tool: pickaxe, also: [<colour>_shulker_box]}
blue_ice: {hardness: 2.8, tool: pickaxe}
conduit: {hardness: 3, tool: pickaxe}
<copper>copper_golem_statue: {hardness: 3, resistance: 6, tool: pickaxe}
<copper>copper_lantern: {hardness: 3.5, tool: pickaxe}
heavy_core: {hardness: 10, resistance: 1200, tool: pickaxe}

oak_sapling:
  hardness: 0
  tool: axe
  sword_speed: 1.5
  also: [spruce_sapling, birch_sapling, jungle_sapling, acacia_sapling, cherry_sapling, dark_oak_sapling,
    mangrove_propagule, short_grass, fern, dead_bush, brown_mushroom, red_mushroom, wheat, sugar_cane,
    attached_pumpkin_stem, attached_melon_stem, pumpkin_stem, melon_stem, lily_pad, nether_wart, carrots, potatoes,
    tall_grass, large_fern, beetroots, sweet_berry_bush, <fungus>_fungus, weeping_vines, weeping_vines_plant,
    twisting_vines, twisting_vines_plant, cave_vines, cave_vines_plant, spore_blossom, azalea, flowering_azalea,
    small_dripleaf, hanging_roots, pale_oak_sapling]
scaffolding: {hardness: 0, tool: axe}
big_dripleaf: {hardness: 0.1, tool: axe, sword_speed: 1.5, also: [big_dripleaf_stem]}
brown_mushroom_block: {hardness: 0.2, tool: axe, also: [red_mushroom_block, mushroom_stem, daylight_detector]}
vine: {hardness: 0.2, tool: axe, shears_speed: 2, sword_speed: 1.5, also: [glow_lichen]}
cocoa: {hardness: 0.2, resistance: 3, tool: axe, sword_speed: 1.5}
bee_nest: {hardness: 0.3, tool: axe}
ladder: {hardness: 0.4, tool: axe}
chorus_plant: {hardness: 0.4, tool: axe, sword_speed: 1.5, also: [chorus_flower]}
<wood>_pressure_plate: {hardness: 0.5, tool: axe, also: [<wood>_button]}
composter: {hardness: 0.6, tool: axe, also: [beehive]}
mangrove_roots: {hardness: 0.7, tool: axe}
note_block: {hardness: 0.8, tool: axe}
<wood>_sign:
  hardness: 1
  tool: axe
  also: [<wood>_wall_sign, <wood>_hanging_sign, <wood>_wall_hanging_sign, <colour>_banner, <colour>_wall_banner, bamboo]
carved_pumpkin: {hardness: 1, tool: axe, sword_speed: 1.5, also: [jack_o_lantern, pumpkin, melon]}
bookshelf: {hardness: 1.5, tool: axe, also: [chiseled_bookshelf]}
<tree>_log:
  hardness: 2
  tool: axe
  also: [bamboo_block, stripped_<tree>_log, stripped_bamboo_block, <tree>_wood, stripped_<tree>_wood, campfire,
    soul_campfire, <fungus>_stem, stripped_<fungus>_stem, <fungus>_hyphae, stripped_<fungus>_hyphae]
<wood>_planks:
  hardness: 2
  resistance: 3
  tool: axe
  also: [bamboo_mosaic, <wood>_stairs, <wood>_fence, <wood>_fence_gate, bamboo_mosaic_stairs, <wood>_slab,
    bamboo_mosaic_slab, <wood>_shelf]
jukebox: {hardness: 2, resistance: 6, tool: axe}
chest:
  hardness: 2.5
  tool: axe
  also: [crafting_table, trapped_chest, loom, barrel, cartography_table, fletching_table, lectern, smithing_table]
<wood>_door: {hardness: 3, tool: axe, also: [<wood>_trapdoor]}
creaking_heart: {hardness: 10, tool: axe}

snow: {hardness: 0.1, tool: shovel, tier: 1}
snow_block: {hardness: 0.2, tool: shovel, tier: 1}

suspicious_sand: {hardness: 0.25, tool: shovel, also: [suspicious_gravel]}
dirt:
  hardness: 0.5
  tool: shovel
  also: [coarse_dirt, podzol, sand, red_sand, soul_sand, soul_soil, <colour>_concrete_powder, rooted_dirt, mud]
grass_block: {hardness: 0.6, tool: shovel, also: [gravel, farmland, clay, mycelium]}
dirt_path: {hardness: 0.65, tool: shovel}
muddy_mangrove_roots: {hardness: 0.7, tool: shovel}

moss_block: {hardness: 0.1, tool: hoe, also: [pale_moss_block]}
<tree>_leaves:
  hardness: 0.2
  tool: hoe
  sword_speed: 1.5
  shears_speed: 15
  also: [azalea_leaves, flowering_azalea_leaves]
sculk: {hardness: 0.2, tool: hoe, also: [sculk_vein]}
hay_block: {hardness: 0.5, tool: hoe, also: [target]}
dried_kelp_block: {hardness: 0.5, resistance: 2.5, tool: hoe}
sponge: {hardness: 0.6, tool: hoe, also: [wet_sponge]}
nether_wart_block: {hardness: 1, tool: hoe, also: [warped_wart_block, shroomlight]}
sculk_sensor: {hardness: 1.5, tool: hoe, also: [calibrated_sculk_sensor]}
sculk_catalyst: {hardness: 3, tool: hoe, also: [sculk_shrieker]}

cobweb: {hardness: 4, tier: 1, sword_speed: 15, shears_speed: 15}

bedrock:
  hardness: -1
  also: [end_portal, end_portal_frame, command_block, end_gateway, repeating_command_block, chain_command_block,
    structure_block, jigsaw, test_block, test_instance_block]
moving_piston: {hardness: -1, resistance: 0, also: [nether_portal]}
barrier: {hardness: -1, resistance: 3600000.8, also: [light]}
air:
  hardness: 0
  also: [seagrass, tall_seagrass, tnt, torch, wall_torch, fire, soul_fire, redstone_wire, redstone_torch,
    redstone_wall_torch, soul_torch, soul_wall_torch, repeater, tripwire_hook, tripwire, flower_pot, potted_<potted>,
    comparator, slime_block, end_rod, structure_void, kelp, kelp_plant, <coral>_coral, <coral>_coral_fan,
    <coral>_coral_wall_fan, sea_pickle, void_air, cave_air, bubble_column, honey_block, potted_azalea_bush,
    potted_flowering_azalea_bush, frogspawn, decorated_pot, copper_torch, copper_wall_torch, resin_clump, resin_block,
    dried_ghast]
dandelion:
  hardness: 0
  sword_speed: 1.5
  also: [torchflower, poppy, blue_orchid, allium, azure_bluet, red_tulip, orange_tulip, white_tulip, pink_tulip,
    oxeye_daisy, cornflower, wither_rose, lily_of_the_valley, sunflower, lilac, rose_bush, peony, torchflower_crop,
    pitcher_crop, pitcher_plant, <fungus>_roots, nether_sprouts, pink_petals, bush, short_dry_grass, tall_dry_grass,
    golden_dandelion, cactus_flower, wildflowers, leaf_litter, pale_hanging_moss, open_eyeblossom, closed_eyeblossom,
    firefly_bush]
<colour>_carpet: {hardness: 0.1, also: [candle, <colour>_candle]}
moss_carpet: {hardness: 0.1, sword_speed: 1.5, also: [pale_moss_carpet]}
<colour>_bed: {hardness: 0.2}
powder_snow: {hardness: 0.25}
glass:
  hardness: 0.3
  also: [glowstone, <colour>_stained_glass, glass_pane, redstone_lamp, <colour>_stained_glass_pane, sea_lantern,
    tinted_glass, ochre_froglight, verdant_froglight, pearlescent_froglight]
cactus: {hardness: 0.4}
lever: {hardness: 0.5, also: [cake, frosted_ice, turtle_egg, sniffer_egg, candle_cake, <colour>_candle_cake]}
honeycomb_block: {hardness: 0.6}
<colour>_wool: {hardness: 0.8, shears_speed: 5}
skeleton_skull:
  hardness: 1
  also: [skeleton_wall_skull, wither_skeleton_skull, wither_skeleton_wall_skull, zombie_head, zombie_wall_head,
    player_head, player_wall_head, creeper_head, creeper_wall_head, dragon_head, dragon_wall_head, piglin_head,
    piglin_wall_head, bamboo_sapling]
beacon: {hardness: 3}
dragon_egg: {hardness: 3, resistance: 9}
trial_spawner: {hardness: 50, also: [vault]}
reinforced_deepslate: {hardness: 55, resistance: 1200}
water: {hardness: 100, also: [lava]}
