# The default generator. docs/generator.md describes each key. A world keeps its own copy of all this, so a change here
# alters new worlds only.

noise:
  continents: {wavelength: 1150, octaves: 6}
  erosion: {wavelength: 800, octaves: 3, persistence: 0.4}
  ridges: {wavelength: 400, octaves: 5, persistence: 0.48}
  hills: {wavelength: 130, octaves: 4, persistence: 0.42}
  rivers: {wavelength: 680, octaves: 5, persistence: 0.42}
  cliffs: {wavelength: 230, octaves: 4, persistence: 0.42}
  temperature: {wavelength: 950, octaves: 5, persistence: 0.42}
  humidity: {wavelength: 620, octaves: 5, persistence: 0.42}
  woods: {wavelength: 110}
  patches: {wavelength: 34}
  detail: {wavelength: 9}
  lean_x: {wavelength: 46, vertical_wavelength: 19}
  lean_z: {wavelength: 46, vertical_wavelength: 19}
  tunnels_a: {wavelength: 76, vertical_wavelength: 44}
  tunnels_b: {wavelength: 68, vertical_wavelength: 40}
  caverns: {wavelength: 64, vertical_wavelength: 28}
  cave_walls: {wavelength: 11}

terrain:
  sea_level: 64
  elevation: [[-1.15, 30], [-0.72, 42], [-0.49, 57], [-0.42, 63.5], [-0.35, 67.5], [0.2, 72], [1, 80]]
  inland: [[-0.46, 0], [-0.05, 1]]
  mountains: [[-0.65, 1], [-0.45, 0.75], [-0.25, 0.25], [-0.08, 0]]
  ridges: [[0, 16], [0.3, 58], [0.7, 124], [1, 150]]
  mountain_overhangs: [[0.25, 0], [0.7, 0.55]]
  rivers: [[0.012, 1], [0.035, 0.6], [0.09, 0.25], [0.22, 0]]
  river_reach: [[0.12, 1], [0.6, 0]]
  river_depth: 6
  rugged: [[-0.45, 0], [-0.2, 1], [0.05, 1], [0.25, 0]]
  cliffs: [[0.22, 0], [0.26, 17], [0.7, 19], [0.74, 34]]
  cliff_overhangs: [[0.05, 0], [0.17, 1], [0.31, 1], [0.43, 0], [0.53, 0], [0.65, 1], [0.79, 1], [0.91, 0]]
  woods: [[-0.7, 0.1], [-0.3, 0.8], [0.6, 1.5]]
  detail: 0.35
  blend: 0.2
  coast: -0.33
  deep_ocean_below: 44
  slopes_above: 122
  peaks_above: 152
  rock: stone
  deep_rock: deepslate
  deep_rock_below: 16
  bedrock: bedrock
  water: water

caves:
  tunnel_width: 0.11
  roughness: 1
  caverns: [[32, 0.7], [48, 1.05], [62, 2]]
  highest: 120
  lava_depth: 10
  lava: lava

biomes:
  plains:
    temperature: 0.08
    humidity: -0.3
    hills: 5
    spawn: true
    ground: [grass_block, dirt, dirt, dirt]
    shore: [sand, sand, sandstone]
    bed: [gravel, gravel]
    trees: {oak: 0.004, great_oak: 0.004, bush: 0.004, boulder: 0.001}
    plants: {short_grass: 0.16, tall_grass: 0.012}
    flowers: [dandelion, poppy, oxeye_daisy, cornflower, azure_bluet, red_tulip, orange_tulip]
    flower_cover: 0.035
    reeds: 0.12
    structures: {ruin: 0.3, tower: 0.25, dungeon: 0.25}
    cave_life: {dripstone: 0.2, mushrooms: 0.15}
  forest:
    like: plains
    temperature: 0.12
    humidity: 0.2
    lift: 2
    hills: 10
    spawn: false
    trees: {oak: 0.26, tall_oak: 0.1, great_oak: 0.04, birch: 0.07, bush: 0.04}
    plants: {short_grass: 0.1, fern: 0.02, brown_mushroom: 0.002, red_mushroom: 0.002}
    flowers: [poppy, lily_of_the_valley, dandelion, rose_bush, lilac, peony]
    flower_cover: 0.015
    cave_life: {moss: 0.22, mushrooms: 0.15}
  birch_forest:
    like: forest
    temperature: -0.08
    humidity: 0.62
    trees: {birch: 0.25, tall_birch: 0.2, oak: 0.02}
    flowers: [lily_of_the_valley, allium, oxeye_daisy, lilac]
  taiga:
    like: forest
    temperature: -0.36
    humidity: 0.1
    lift: 4
    hills: 12
    patch: podzol
    patch_cover: 0.25
    shore: [gravel, gravel]
    trees: {spruce: 0.22, small_spruce: 0.12, great_spruce: 0.035, boulder: 0.012}
    plants: {fern: 0.08, short_grass: 0.05, large_fern: 0.012, "sweet_berry_bush[age=3]": 0.003, brown_mushroom: 0.004}
    flower_cover: 0
    reeds: 0
  snowy_taiga:
    like: taiga
    temperature: -0.72
    humidity: 0.4
    patch_cover: 0
    snowy: true
    frozen: true
    trees: {spruce: 0.18, small_spruce: 0.12, great_spruce: 0.015}
    plants: {fern: 0.01}
  snowy_plains:
    like: snowy_taiga
    temperature: -0.7
    humidity: -0.25
    lift: 0
    hills: 6
    ground: [snow_block, dirt, dirt, dirt]
    trees: {small_spruce: 0.008, spruce: 0.004, ice_boulder: 0.002}
    plants: {}
  savanna:
    like: plains
    temperature: 0.48
    humidity: -0.05
    lift: 2
    hills: 7
    patch: coarse_dirt
    patch_cover: 0.1
    trees: {acacia: 0.022, small_acacia: 0.012, great_acacia: 0.008, acacia_bush: 0.008}
    plants: {short_grass: 0.24, tall_grass: 0.04}
    flower_cover: 0
  desert:
    like: plains
    temperature: 0.72
    humidity: -0.42
    lift: 2
    hills: 9
    spawn: false
    ground: [sand, sand, sand, sandstone, sandstone, sandstone]
    cliff: [sandstone, sandstone, sandstone, sandstone, sandstone, sandstone, sandstone, sandstone,
            sandstone, sandstone, sandstone, sandstone, sandstone, sandstone, sandstone, sandstone]
    trees: {cactus: 0.07, tall_cactus: 0.025, sandstone_boulder: 0.004}
    plants: {dead_bush: 0.006}
    flower_cover: 0
    reeds: 0.25
    structures: {desert_ruin: 0.35, desert_tower: 0.25, desert_dungeon: 0.25}
  jungle:
    like: forest
    temperature: 0.62
    humidity: 0.5
    lift: 3
    hills: 15
    trees: {jungle_giant: 0.09, jungle: 0.17, small_jungle: 0.14, jungle_bush: 0.36}
    plants: {fern: 0.12, short_grass: 0.14, large_fern: 0.02, melon: 0.001}
    flowers: [blue_orchid, poppy]
    reeds: 0.3
    cave_life: {moss: 0.45}

  meadow:
    like: plains
    zone: slopes
    temperature: 0.45
    humidity: 0
    spawn: false
    trees: {small_spruce: 0.012, birch: 0.003, boulder: 0.004}
    flowers: [cornflower, allium, oxeye_daisy, dandelion, azure_bluet]
    flower_cover: 0.07
  grove:
    like: snowy_taiga
    zone: slopes
    temperature: -0.3
    humidity: 0
    ground: [snow_block, dirt, dirt]
    trees: {small_spruce: 0.07, spruce: 0.04}
    plants: {}
  frozen_peaks:
    zone: peaks
    temperature: 0
    ground: [snow_block, snow_block, snow_block]
    steepest: 3
    patch: packed_ice
    patch_cover: 0.2
  stony_peaks:
    zone: peaks
    temperature: 1.1
    ground: [stone]
    patch: calcite
    patch_cover: 0.25

  beach:
    zone: beach
    temperature: 0
    ground: [sand, sand, sand, sandstone]
    reeds: 0.03
  snowy_beach: {like: beach, temperature: -1.04, snowy: true, frozen: true, reeds: 0}
  river:
    like: plains
    zone: river
    temperature: 0
    humidity: 0
    spawn: false
    trees: {}
    structures: {}
    patch: clay
    patch_cover: 0.2
    water_plants: {seagrass: 0.08, lily_pad: 0.012}
  frozen_river: {like: river, temperature: -1.04, snowy: true, frozen: true, plants: {}, water_plants: {}, flower_cover: 0, reeds: 0}
  ocean:
    zone: ocean
    temperature: 0
    ground: [sand, sand, sandstone]
    bed: [sand, sand]
    patch: gravel
    patch_cover: 0.35
    water_plants: {seagrass: 0.05, tall_seagrass: 0.012, kelp: 0.012}
  frozen_ocean: {like: ocean, temperature: -1.3, frozen: true, snowy: true, bed: [gravel, gravel], water_plants: {}}
  deep_ocean: {like: ocean, zone: deep_ocean, bed: [gravel, gravel], patch: clay, patch_cover: 0.15, water_plants: {kelp: 0.006}}
  deep_frozen_ocean: {like: frozen_ocean, zone: deep_ocean}

trees:
  oak: {shape: round, trunk: oak_log, leaves: "oak_leaves[distance=1]", height: [5, 6], radius: 2, depth: 2}
  tall_oak: {like: oak, height: [7, 9], radius: 3, depth: 2.7, branches: [0, 1], spacing: 3}
  great_oak: {like: oak, height: [9, 12], radius: 4, depth: 2.7, branches: [3, 5], spread: 4, spacing: 6}
  bush: {like: oak, shape: dome, height: 1, radius: [1, 2], depth: 1, spacing: 1}
  birch: {shape: round, trunk: birch_log, leaves: "birch_leaves[distance=1]", height: [6, 7], radius: 2, depth: 2.6}
  tall_birch: {like: birch, height: [9, 12], radius: [2, 3], depth: 4.4, spacing: 3}
  spruce: {shape: cone, trunk: spruce_log, leaves: "spruce_leaves[distance=1]", height: [9, 13], radius: 3, raggedness: 0.5, spacing: 3}
  small_spruce: {like: spruce, height: [5, 7], radius: 2, spacing: 2}
  great_spruce: {like: spruce, height: [20, 28], radius: [4, 5], width: 2, spacing: 6}
  jungle: {shape: round, trunk: jungle_log, leaves: "jungle_leaves[distance=1]", height: [9, 14], radius: 3, depth: 1.7, vines: 0.25, spacing: 3}
  small_jungle: {like: jungle, height: [5, 8], radius: 2, vines: 0.15, spacing: 2}
  jungle_giant: {like: jungle, shape: dome, height: [19, 30], radius: [4, 5], depth: 2.6, width: 2, branches: [2, 4], spread: 4, spacing: 5}
  jungle_bush: {like: jungle, shape: dome, height: [1, 2], radius: 2, depth: 1.6, vines: 0, spacing: 1}
  acacia: {shape: dome, trunk: acacia_log, leaves: "acacia_leaves[distance=1]", height: [6, 7], radius: 3, depth: 1, lean: 2, branches: [0, 1], spread: 4, spacing: 5}
  small_acacia: {like: acacia, height: [4, 5], radius: [2, 3], lean: 1, branches: 0, spacing: 3}
  great_acacia: {like: acacia, height: [8, 10], radius: 4, lean: 3, branches: [2, 3], spacing: 6}
  acacia_bush: {like: bush, trunk: acacia_log, leaves: "acacia_leaves[distance=1]"}
  # No biome has these, which grow only from saplings.
  dark_oak: {shape: dome, trunk: dark_oak_log, leaves: "dark_oak_leaves[distance=1]", height: [6, 8], radius: 4, depth: 2.2, width: 2}
  pale_oak: {like: dark_oak, trunk: pale_oak_log, leaves: "pale_oak_leaves[distance=1]"}
  cherry: {shape: round, trunk: cherry_log, leaves: "cherry_leaves[distance=1]", height: [6, 8], radius: 3, depth: 1.8, branches: [1, 3], spread: 4}
  mangrove: {shape: round, trunk: mangrove_log, leaves: "mangrove_leaves[distance=1]", height: [7, 10], radius: 3, depth: 2.6, branches: [1, 2], vines: 0.2}
  azalea: {shape: round, trunk: oak_log, leaves: "azalea_leaves[distance=1]", height: [5, 6], radius: 3, depth: 1.5, lean: 1}
  flowering_azalea: {like: azalea, leaves: "flowering_azalea_leaves[distance=1]"}
  cactus: {shape: column, trunk: cactus, height: [1, 3]}
  tall_cactus: {like: cactus, height: [4, 5]}
  boulder: {shape: boulder, trunk: [mossy_cobblestone, cobblestone, andesite], height: [2, 3], radius: [2, 3], raggedness: 0.2, spacing: 6}
  ice_boulder: {like: boulder, trunk: packed_ice, height: [3, 6], radius: [1, 2]}
  sandstone_boulder: {like: boulder, trunk: [sandstone, smooth_sandstone]}

ores:
  granite: {block: granite, y: [-64, 110], per_section: 0.22, radius: 6}
  diorite: {like: granite, block: diorite}
  andesite: {like: granite, block: andesite, y: [-64, 200]}
  tuff: {like: granite, block: tuff, y: [-64, 20]}
  gravel: {block: gravel, y: [0, 140], per_section: 0.2, radius: 4}
  dirt: {like: gravel, block: dirt, y: [36, 100]}
  coal: {block: coal_ore, deep_block: deepslate_coal_ore, y: [16, 200], per_section: 2.4, steps: 16}
  copper: {block: copper_ore, deep_block: deepslate_copper_ore, y: [28, 80], per_section: 1.6, steps: 12}
  iron: {block: iron_ore, deep_block: deepslate_iron_ore, y: [-64, 68], per_section: 2.4, steps: 9}
  gold: {block: gold_ore, deep_block: deepslate_gold_ore, y: [-64, 32], per_section: 1.1, steps: 9}
  lapis: {block: lapis_ore, deep_block: deepslate_lapis_ore, y: [-32, 30], per_section: 0.6, steps: 8}
  redstone: {block: redstone_ore, deep_block: deepslate_redstone_ore, y: [-64, 18], per_section: 3, steps: 9}
  diamond: {block: diamond_ore, deep_block: deepslate_diamond_ore, y: [-64, 20], per_section: 0.9, steps: 7}
  emerald: {block: emerald_ore, y: [104, 240], per_section: 1, steps: 2}

cave_life:
  dripstone:
    floor: dripstone_block
    ceiling: dripstone_block
    rising: ["pointed_dripstone[thickness=base]", "pointed_dripstone[thickness=frustum]", pointed_dripstone]
    hanging:
      - pointed_dripstone[vertical_direction=down,thickness=base]
      - pointed_dripstone[vertical_direction=down,thickness=middle]
      - pointed_dripstone[vertical_direction=down,thickness=frustum]
      - pointed_dripstone[vertical_direction=down]
    density: 0.16
  moss:
    floor: moss_block
    rising: short_grass
    hanging: [cave_vines_plant, cave_vines_plant, cave_vines_plant, "cave_vines[berries=true]"]
    density: 0.1
  mushrooms: {rising: red_mushroom, hanging: hanging_roots, density: 0.02}

structure_spacing: 9

structures:
  ruin:
    plan: ruin
    walls: [stone_bricks, stone_bricks, stone_bricks, mossy_stone_bricks, mossy_stone_bricks, cracked_stone_bricks, mossy_cobblestone]
    floors: [cobblestone, mossy_cobblestone, stone_bricks, andesite]
    timber: spruce_planks
    light: lantern
  tower: {like: ruin, plan: tower, unevenness: 6}
  dungeon: {like: ruin, plan: dungeon, unevenness: 9}
  desert_ruin:
    like: ruin
    walls: [sandstone, sandstone, cut_sandstone, cut_sandstone, smooth_sandstone, chiseled_sandstone]
    floors: [smooth_sandstone, cut_sandstone, orange_terracotta]
    timber: acacia_planks
  desert_tower: {like: desert_ruin, plan: tower, unevenness: 6}
  desert_dungeon: {like: desert_ruin, plan: dungeon, unevenness: 9}
