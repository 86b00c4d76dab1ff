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
  iron_chain: {after: 4440, becomes: chain}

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
