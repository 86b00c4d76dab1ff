# How other releases of Minecraft spell what 1.21.1 (DataVersion 3955) has. The format is in data/README.md.

blocks:
  # 1.14. It gave the name stone_slab to a new block, so that bound is the very snapshot's.
  stone_slab: {before: 1802, becomes: smooth_stone_slab}
  sign: {before: 1952, becomes: oak_sign}
  wall_sign: {before: 1952, becomes: oak_wall_sign}

  # 1.16
  andesite_wall: &wall
    before: 2566
    properties:
      north=true: north=low
      north=false: north=none
      south=true: south=low
      south=false: south=none
      west=true: west=low
      west=false: west=none
      east=true: east=low
      east=false: east=none
  brick_wall: *wall
  cobblestone_wall: *wall
  diorite_wall: *wall
  end_stone_brick_wall: *wall
  granite_wall: *wall
  mossy_cobblestone_wall: *wall
  mossy_stone_brick_wall: *wall
  nether_brick_wall: *wall
  prismarine_wall: *wall
  red_nether_brick_wall: *wall
  red_sandstone_wall: *wall
  sandstone_wall: *wall
  stone_brick_wall: *wall
  jigsaw:
    before: 2566
    properties:
      facing=down: orientation=down_south
      facing=up: orientation=up_north
      facing=north: orientation=north_up
      facing=south: orientation=south_up
      facing=west: orientation=west_up
      facing=east: orientation=east_up

  # 1.17
  grass_path: {before: 2724, becomes: dirt_path}
  cauldron:
    before: 2724
    becomes: {level=1: water_cauldron, level=2: water_cauldron, level=3: water_cauldron}
    properties: {level=0: ""}

  # 1.20 and 1.20.3
  torchflower_crop: {before: 3463, becomes: {age=2: torchflower}, properties: {age=2: ""}}
  grass: {before: 3698, becomes: short_grass}

  # 1.21.5 and 1.21.9
  creaking_heart:
    before: 4325
    properties:
      creaking=disabled: creaking_heart_state=uprooted
      creaking=dormant: creaking_heart_state=dormant
      creaking=active: creaking_heart_state=awake
      active=false: creaking_heart_state=uprooted
      active=true: creaking_heart_state=awake
  iron_chain: {after: 4540, becomes: chain}

# The first release that has each of the blocks and biomes that 1.18 lacks, other than as an experiment.
added:
  blocks:
    3105: [frogspawn, mangrove_button, mangrove_door, mangrove_fence, mangrove_fence_gate, mangrove_leaves,
      mangrove_log, mangrove_planks, mangrove_pressure_plate, mangrove_propagule, mangrove_roots, mangrove_sign,
      mangrove_slab, mangrove_stairs, mangrove_trapdoor, mangrove_wall_sign, mangrove_wood, mud, mud_brick_slab,
      mud_brick_stairs, mud_brick_wall, mud_bricks, muddy_mangrove_roots, ochre_froglight, packed_mud,
      pearlescent_froglight, potted_mangrove_propagule, reinforced_deepslate, sculk, sculk_catalyst, sculk_shrieker,
      sculk_vein, stripped_mangrove_log, stripped_mangrove_wood, verdant_froglight]
    3463: [acacia_hanging_sign, acacia_wall_hanging_sign, bamboo_block, bamboo_button, bamboo_door, bamboo_fence,
      bamboo_fence_gate, bamboo_hanging_sign, bamboo_mosaic, bamboo_mosaic_slab, bamboo_mosaic_stairs, bamboo_planks,
      bamboo_pressure_plate, bamboo_sign, bamboo_slab, bamboo_stairs, bamboo_trapdoor, bamboo_wall_hanging_sign,
      bamboo_wall_sign, birch_hanging_sign, birch_wall_hanging_sign, calibrated_sculk_sensor, cherry_button,
      cherry_door, cherry_fence, cherry_fence_gate, cherry_hanging_sign, cherry_leaves, cherry_log, cherry_planks,
      cherry_pressure_plate, cherry_sapling, cherry_sign, cherry_slab, cherry_stairs, cherry_trapdoor,
      cherry_wall_hanging_sign, cherry_wall_sign, cherry_wood, chiseled_bookshelf, crimson_hanging_sign,
      crimson_wall_hanging_sign, dark_oak_hanging_sign, dark_oak_wall_hanging_sign, decorated_pot, jungle_hanging_sign,
      jungle_wall_hanging_sign, mangrove_hanging_sign, mangrove_wall_hanging_sign, oak_hanging_sign,
      oak_wall_hanging_sign, piglin_head, piglin_wall_head, pink_petals, pitcher_crop, pitcher_plant,
      potted_cherry_sapling, potted_torchflower, sniffer_egg, spruce_hanging_sign, spruce_wall_hanging_sign,
      stripped_bamboo_block, stripped_cherry_log, stripped_cherry_wood, suspicious_gravel, suspicious_sand, torchflower,
      torchflower_crop, warped_hanging_sign, warped_wall_hanging_sign]
    3953: [chiseled_copper, chiseled_tuff, chiseled_tuff_bricks, copper_bulb, copper_door, copper_grate,
      copper_trapdoor, crafter, exposed_chiseled_copper, exposed_copper_bulb, exposed_copper_door, exposed_copper_grate,
      exposed_copper_trapdoor, heavy_core, oxidized_chiseled_copper, oxidized_copper_bulb, oxidized_copper_door,
      oxidized_copper_grate, oxidized_copper_trapdoor, polished_tuff, polished_tuff_slab, polished_tuff_stairs,
      polished_tuff_wall, trial_spawner, tuff_brick_slab, tuff_brick_stairs, tuff_brick_wall, tuff_bricks, tuff_slab,
      tuff_stairs, tuff_wall, vault, waxed_chiseled_copper, waxed_copper_bulb, waxed_copper_door, waxed_copper_grate,
      waxed_copper_trapdoor, waxed_exposed_chiseled_copper, waxed_exposed_copper_bulb, waxed_exposed_copper_door,
      waxed_exposed_copper_grate, waxed_exposed_copper_trapdoor, waxed_oxidized_chiseled_copper,
      waxed_oxidized_copper_bulb, waxed_oxidized_copper_door, waxed_oxidized_copper_grate,
      waxed_oxidized_copper_trapdoor, waxed_weathered_chiseled_copper, waxed_weathered_copper_bulb,
      waxed_weathered_copper_door, waxed_weathered_copper_grate, waxed_weathered_copper_trapdoor,
      weathered_chiseled_copper, weathered_copper_bulb, weathered_copper_door, weathered_copper_grate,
      weathered_copper_trapdoor]
    4189: [chiseled_resin_bricks, closed_eyeblossom, creaking_heart, open_eyeblossom, pale_hanging_moss,
      pale_moss_block, pale_moss_carpet, pale_oak_button, pale_oak_door, pale_oak_fence, pale_oak_fence_gate,
      pale_oak_hanging_sign, pale_oak_leaves, pale_oak_log, pale_oak_planks, pale_oak_pressure_plate, pale_oak_sapling,
      pale_oak_sign, pale_oak_slab, pale_oak_stairs, pale_oak_trapdoor, pale_oak_wall_hanging_sign, pale_oak_wall_sign,
      pale_oak_wood, potted_closed_eyeblossom, potted_open_eyeblossom, potted_pale_oak_sapling, resin_block,
      resin_brick_slab, resin_brick_stairs, resin_brick_wall, resin_bricks, resin_clump, stripped_pale_oak_log,
      stripped_pale_oak_wood]
    4325: [bush, cactus_flower, firefly_bush, leaf_litter, short_dry_grass, tall_dry_grass, test_block,
      test_instance_block, wildflowers]
    4435: [dried_ghast]
    4554: [acacia_shelf, bamboo_shelf, birch_shelf, cherry_shelf, copper_bars, copper_chain, copper_chest,
      copper_golem_statue, copper_lantern, copper_torch, copper_wall_torch, crimson_shelf, dark_oak_shelf,
      exposed_copper_bars, exposed_copper_chain, exposed_copper_chest, exposed_copper_golem_statue,
      exposed_copper_lantern, exposed_lightning_rod, iron_chain, jungle_shelf, mangrove_shelf, oak_shelf,
      oxidized_copper_bars, oxidized_copper_chain, oxidized_copper_chest, oxidized_copper_golem_statue,
      oxidized_copper_lantern, oxidized_lightning_rod, pale_oak_shelf, spruce_shelf, warped_shelf, waxed_copper_bars,
      waxed_copper_chain, waxed_copper_chest, waxed_copper_golem_statue, waxed_copper_lantern,
      waxed_exposed_copper_bars, waxed_exposed_copper_chain, waxed_exposed_copper_chest,
      waxed_exposed_copper_golem_statue, waxed_exposed_copper_lantern, waxed_exposed_lightning_rod, waxed_lightning_rod,
      waxed_oxidized_copper_bars, waxed_oxidized_copper_chain, waxed_oxidized_copper_chest,
      waxed_oxidized_copper_golem_statue, waxed_oxidized_copper_lantern, waxed_oxidized_lightning_rod,
      waxed_weathered_copper_bars, waxed_weathered_copper_chain, waxed_weathered_copper_chest,
      waxed_weathered_copper_golem_statue, waxed_weathered_copper_lantern, waxed_weathered_lightning_rod,
      weathered_copper_bars, weathered_copper_chain, weathered_copper_chest, weathered_copper_golem_statue,
      weathered_copper_lantern, weathered_lightning_rod]
    4786: [golden_dandelion, potted_golden_dandelion]
    4903: [chiseled_cinnabar, chiseled_sulfur, cinnabar, cinnabar_brick_slab, cinnabar_brick_stairs,
      cinnabar_brick_wall, cinnabar_bricks, cinnabar_slab, cinnabar_stairs, cinnabar_wall, polished_cinnabar,
      polished_cinnabar_slab, polished_cinnabar_stairs, polished_cinnabar_wall, polished_sulfur, polished_sulfur_slab,
      polished_sulfur_stairs, polished_sulfur_wall, potent_sulfur, sulfur, sulfur_brick_slab, sulfur_brick_stairs,
      sulfur_brick_wall, sulfur_bricks, sulfur_slab, sulfur_spike, sulfur_stairs, sulfur_wall]
    5023: [black_concrete_slab, black_concrete_stairs, black_wool_slab, black_wool_stairs, blue_concrete_slab,
      blue_concrete_stairs, blue_wool_slab, blue_wool_stairs, brown_concrete_slab, brown_concrete_stairs,
      brown_wool_slab, brown_wool_stairs, cyan_concrete_slab, cyan_concrete_stairs, cyan_wool_slab, cyan_wool_stairs,
      gray_concrete_slab, gray_concrete_stairs, gray_wool_slab, gray_wool_stairs, green_concrete_slab,
      green_concrete_stairs, green_wool_slab, green_wool_stairs, light_blue_concrete_slab, light_blue_concrete_stairs,
      light_blue_wool_slab, light_blue_wool_stairs, light_gray_concrete_slab, light_gray_concrete_stairs,
      light_gray_wool_slab, light_gray_wool_stairs, lime_concrete_slab, lime_concrete_stairs, lime_wool_slab,
      lime_wool_stairs, magenta_concrete_slab, magenta_concrete_stairs, magenta_wool_slab, magenta_wool_stairs,
      orange_concrete_slab, orange_concrete_stairs, orange_poplar_leaves, orange_wool_slab, orange_wool_stairs,
      pink_concrete_slab, pink_concrete_stairs, pink_wool_slab, pink_wool_stairs, poplar_button, poplar_door,
      poplar_fence, poplar_fence_gate, poplar_hanging_sign, poplar_log, poplar_planks, poplar_pressure_plate,
      poplar_sapling, poplar_shelf, poplar_sign, poplar_slab, poplar_stairs, poplar_trapdoor, poplar_wall_hanging_sign,
      poplar_wall_sign, poplar_wood, potted_poplar_sapling, purple_concrete_slab, purple_concrete_stairs,
      purple_wool_slab, purple_wool_stairs, red_concrete_slab, red_concrete_stairs, red_poplar_leaves, red_shrub,
      red_wool_slab, red_wool_stairs, shelf_mushroom, straw_bed, stripped_poplar_log, stripped_poplar_wood,
      white_concrete_slab, white_concrete_stairs, white_wool_slab, white_wool_stairs, yellow_concrete_slab,
      yellow_concrete_stairs, yellow_poplar_leaves, yellow_wool_slab, yellow_wool_stairs]
  states:
    3463: ["note_block[instrument=creeper]", "note_block[instrument=custom_head]", "note_block[instrument=dragon]",
      "note_block[instrument=piglin]", "note_block[instrument=skeleton]", "note_block[instrument=wither_skeleton]",
      "note_block[instrument=zombie]"]
    4325: ["creaking_heart[creaking_heart_state=dormant]"]
    4786: ["note_block[instrument=trumpet]", "note_block[instrument=trumpet_exposed]",
      "note_block[instrument=trumpet_oxidized]", "note_block[instrument=trumpet_weathered]"]
  properties:
    3105: ["acacia_leaves[waterlogged=false]", "azalea_leaves[waterlogged=false]", "birch_leaves[waterlogged=false]",
      "dark_oak_leaves[waterlogged=false]", "flowering_azalea_leaves[waterlogged=false]",
      "jungle_leaves[waterlogged=false]", "oak_leaves[waterlogged=false]", "spruce_leaves[waterlogged=false]"]
    3578: ["barrier[waterlogged=false]", "creeper_head[powered=false]", "creeper_wall_head[powered=false]",
      "dragon_head[powered=false]", "dragon_wall_head[powered=false]", "piglin_head[powered=false]",
      "piglin_wall_head[powered=false]", "player_head[powered=false]", "player_wall_head[powered=false]",
      "skeleton_skull[powered=false]", "skeleton_wall_skull[powered=false]", "wither_skeleton_skull[powered=false]",
      "wither_skeleton_wall_skull[powered=false]", "zombie_head[powered=false]", "zombie_wall_head[powered=false]"]
  biomes:
    3105: [deep_dark, mangrove_swamp]
    3463: [cherry_grove]
    4189: [pale_garden]
    4903: [sulfur_caves]
    5023: [dappled_forest]

# How the releases before a DataVersion spell a block, or one of its properties.
older_spellings:
  3692: {short_grass: grass}
  4325:
    creaking_heart[creaking_heart_state=uprooted]: active=false
    creaking_heart[creaking_heart_state=awake]: active=true
  4541: {iron_chain: chain}

# By id, the blocks that Minecraft expects to have each block entity.
block_entities:
  banner:
    blocks: [black_banner, black_wall_banner, blue_banner, blue_wall_banner, brown_banner, brown_wall_banner,
      cyan_banner, cyan_wall_banner, gray_banner, gray_wall_banner, green_banner, green_wall_banner, light_blue_banner,
      light_blue_wall_banner, light_gray_banner, light_gray_wall_banner, lime_banner, lime_wall_banner, magenta_banner,
      magenta_wall_banner, orange_banner, orange_wall_banner, pink_banner, pink_wall_banner, purple_banner,
      purple_wall_banner, red_banner, red_wall_banner, white_banner, white_wall_banner, yellow_banner,
      yellow_wall_banner]
  barrel: {slots: 27}
  beacon: {}
  bed:
    before: 4903
    blocks: [black_bed, blue_bed, brown_bed, cyan_bed, gray_bed, green_bed, light_blue_bed, light_gray_bed, lime_bed,
      magenta_bed, orange_bed, pink_bed, purple_bed, red_bed, white_bed, yellow_bed]
  beehive:
    blocks: [bee_nest, beehive]
  bell: {}
  blast_furnace: {slots: 3}
  brewing_stand: {slots: 5}
  brushable_block:
    blocks: [suspicious_gravel, suspicious_sand]
  calibrated_sculk_sensor: {}
  campfire:
    slots: 4
    blocks: [campfire, soul_campfire]
  chest:
    slots: 27
    blocks: [chest, copper_chest, exposed_copper_chest, oxidized_copper_chest, waxed_copper_chest,
      waxed_exposed_copper_chest, waxed_oxidized_copper_chest, waxed_weathered_copper_chest, weathered_copper_chest]
  chiseled_bookshelf: {slots: 6}
  command_block:
    blocks: [chain_command_block, command_block, repeating_command_block]
  comparator: {}
  conduit: {}
  copper_golem_statue:
    blocks: [copper_golem_statue, exposed_copper_golem_statue, oxidized_copper_golem_statue, waxed_copper_golem_statue,
      waxed_exposed_copper_golem_statue, waxed_oxidized_copper_golem_statue, waxed_weathered_copper_golem_statue,
      weathered_copper_golem_statue]
  crafter: {slots: 9}
  creaking_heart: {}
  daylight_detector: {}
  decorated_pot: {}
  dispenser: {slots: 9}
  dropper: {slots: 9}
  enchanting_table: {}
  end_gateway: {}
  end_portal: {}
  ender_chest: {}
  furnace: {slots: 3}
  hanging_sign:
    text: true
    blocks: [acacia_hanging_sign, acacia_wall_hanging_sign, bamboo_hanging_sign, bamboo_wall_hanging_sign,
      birch_hanging_sign, birch_wall_hanging_sign, cherry_hanging_sign, cherry_wall_hanging_sign, crimson_hanging_sign,
      crimson_wall_hanging_sign, dark_oak_hanging_sign, dark_oak_wall_hanging_sign, jungle_hanging_sign,
      jungle_wall_hanging_sign, mangrove_hanging_sign, mangrove_wall_hanging_sign, oak_hanging_sign,
      oak_wall_hanging_sign, pale_oak_hanging_sign, pale_oak_wall_hanging_sign, poplar_hanging_sign,
      poplar_wall_hanging_sign, spruce_hanging_sign, spruce_wall_hanging_sign, warped_hanging_sign, warped_wall_hanging_sign]
  hopper: {slots: 5}
  jigsaw: {}
  jukebox: {}
  lectern: {}
  mob_spawner:
    blocks: [spawner]
  potent_sulfur: {}
  sculk_catalyst: {}
  sculk_sensor: {}
  sculk_shrieker: {}
  shelf:
    slots: 3
    blocks: [acacia_shelf, bamboo_shelf, birch_shelf, cherry_shelf, crimson_shelf, dark_oak_shelf, jungle_shelf,
      mangrove_shelf, oak_shelf, pale_oak_shelf, poplar_shelf, spruce_shelf, warped_shelf]
  shulker_box:
    slots: 27
    blocks: [black_shulker_box, blue_shulker_box, brown_shulker_box, cyan_shulker_box, gray_shulker_box,
      green_shulker_box, light_blue_shulker_box, light_gray_shulker_box, lime_shulker_box, magenta_shulker_box,
      orange_shulker_box, pink_shulker_box, purple_shulker_box, red_shulker_box, shulker_box, white_shulker_box,
      yellow_shulker_box]
  sign:
    text: true
    blocks: [acacia_sign, acacia_wall_sign, bamboo_sign, bamboo_wall_sign, birch_sign, birch_wall_sign, cherry_sign,
      cherry_wall_sign, crimson_sign, crimson_wall_sign, dark_oak_sign, dark_oak_wall_sign, jungle_sign,
      jungle_wall_sign, mangrove_sign, mangrove_wall_sign, oak_sign, oak_wall_sign, pale_oak_sign, pale_oak_wall_sign,
      poplar_sign, poplar_wall_sign, spruce_sign, spruce_wall_sign, warped_sign, warped_wall_sign]
  skull:
    blocks: [creeper_head, creeper_wall_head, dragon_head, dragon_wall_head, piglin_head, piglin_wall_head, player_head,
      player_wall_head, skeleton_skull, skeleton_wall_skull, wither_skeleton_skull, wither_skeleton_wall_skull,
      zombie_head, zombie_wall_head]
  smoker: {slots: 3}
  structure_block: {}
  test_block: {}
  test_instance_block: {}
  trapped_chest: {slots: 27}
  trial_spawner: {}
  vault: {}

# 1.18 merged and renamed biomes, and was the first to store their names instead of numbers.
biomes:
  before: 2860
  names:
    badlands_plateau: badlands
    bamboo_jungle_hills: bamboo_jungle
    birch_forest_hills: birch_forest
    dark_forest_hills: dark_forest
    deep_warm_ocean: warm_ocean
    desert_hills: desert
    desert_lakes: desert
    giant_spruce_taiga: old_growth_spruce_taiga
    giant_spruce_taiga_hills: old_growth_spruce_taiga
    giant_tree_taiga: old_growth_pine_taiga
    giant_tree_taiga_hills: old_growth_pine_taiga
    gravelly_mountains: windswept_gravelly_hills
    jungle_edge: sparse_jungle
    jungle_hills: jungle
    lofty_peaks: jagged_peaks
    modified_badlands_plateau: badlands
    modified_gravelly_mountains: windswept_gravelly_hills
    modified_jungle: jungle
    modified_jungle_edge: sparse_jungle
    modified_wooded_badlands_plateau: wooded_badlands
    mountain_edge: windswept_hills
    mountains: windswept_hills
    mushroom_field_shore: mushroom_fields
    nether: nether_wastes
    shattered_savanna: windswept_savanna
    shattered_savanna_plateau: windswept_savanna
    snowcapped_peaks: frozen_peaks
    snowy_mountains: snowy_plains
    snowy_taiga_hills: snowy_taiga
    snowy_taiga_mountains: snowy_taiga
    snowy_tundra: snowy_plains
    stone_shore: stony_shore
    swamp_hills: swamp
    taiga_hills: taiga
    taiga_mountains: taiga
    tall_birch_forest: old_growth_birch_forest
    tall_birch_hills: old_growth_birch_forest
    wooded_badlands_plateau: wooded_badlands
    wooded_hills: forest
    wooded_mountains: windswept_forest
  numbers:
    ocean: [0]
    plains: [1]
    desert: [2, 17, 130]
    windswept_hills: [3, 20]
    forest: [4, 18]
    taiga: [5, 19, 133]
    swamp: [6, 134]
    river: [7]
    nether_wastes: [8]
    the_end: [9]
    frozen_ocean: [10]
    frozen_river: [11]
    snowy_plains: [12, 13]
    mushroom_fields: [14, 15]
    beach: [16]
    jungle: [21, 22, 149]
    sparse_jungle: [23, 151]
    deep_ocean: [24]
    stony_shore: [25]
    snowy_beach: [26]
    birch_forest: [27, 28]
    dark_forest: [29, 157]
    snowy_taiga: [30, 31, 158]
    old_growth_pine_taiga: [32, 33]
    windswept_forest: [34]
    savanna: [35]
    savanna_plateau: [36]
    badlands: [37, 39, 167]
    wooded_badlands: [38, 166]
    small_end_islands: [40]
    end_midlands: [41]
    end_highlands: [42]
    end_barrens: [43]
    warm_ocean: [44, 47]
    lukewarm_ocean: [45]
    cold_ocean: [46]
    deep_lukewarm_ocean: [48]
    deep_cold_ocean: [49]
    deep_frozen_ocean: [50]
    the_void: [127]
    sunflower_plains: [129]
    windswept_gravelly_hills: [131, 162]
    flower_forest: [132]
    ice_spikes: [140]
    old_growth_birch_forest: [155, 156]
    old_growth_spruce_taiga: [160, 161]
    windswept_savanna: [163, 164]
    eroded_badlands: [165]
    bamboo_jungle: [168, 169]
    soul_sand_valley: [170]
    crimson_forest: [171]
    warped_forest: [172]
    basalt_deltas: [173]
    dripstone_caves: [174]
    lush_caves: [175]
