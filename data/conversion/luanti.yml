# Minecraft's textures, from the names in Mineclonia, in its parent MineClone 2 (now VoxeLibre), and in Minetest Game, in
# that order. Pictures for meshes that are laid out unlike Minecraft's models are left out.

# A pack is taken for Luanti's if it has one of the pictures below, with a name that starts so.
own_prefixes: [default_, mcl_, mesecons_, jeija_, farming_, flowers_, doors_, carts_, xpanes_, fire_basic_, wool_]

words:
  dye:
    <<: &plain_dyes
      {white: white, orange: orange, magenta: magenta, light_blue: light_blue, yellow: yellow, lime: lime, pink: pink,
       light_gray: silver, cyan: cyan, purple: purple, blue: blue, brown: brown, green: green, red: red, black: black}
    gray: grey
  glass: {<<: *plain_dyes, gray: gray}
  wool:
    {white: white, orange: orange, magenta: magenta, yellow: yellow, pink: pink, gray: dark_grey, light_gray: grey,
     cyan: cyan, purple: violet, blue: blue, brown: brown, green: dark_green, red: red, black: black}
  core_tree: {spruce: spruce, birch: birch, dark_oak: big_oak}
  default_tree: {oak: "", jungle: jungle, acacia: acacia_, spruce: pine_, birch: aspen_}
  tree: [oak, spruce, birch, jungle, acacia, dark_oak]
  door: {oak: wood, spruce: spruce, birch: birch, jungle: jungle, acacia: acacia, dark_oak: dark_oak, iron: iron, crimson: crimson, warped: warped}
  trapdoor: [spruce, birch, jungle, acacia, dark_oak, crimson, warped]
  half: {bottom: lower, top: upper}
  end: [bottom, top]
  fungus: [crimson, warped]
  ore: [coal, iron, gold, diamond, emerald, lapis, redstone]
  mineral: [coal, iron, gold, diamond, copper]
  rock: [granite, diorite, andesite]
  patina: [exposed, weathered, oxidized]
  coral: [tube, brain, bubble, fire, horn, dead_tube, dead_brain, dead_bubble, dead_fire, dead_horn]
  flower: [allium, azure_bluet, blue_orchid, cornflower, lily_of_the_valley, oxeye_daisy, poppy, wither_rose, bush, leaf_litter, short_dry_grass]
  tall_plant: {tall_grass: grass, large_fern: fern, peony: paeonia, rose_bush: rose, lilac: syringa, sunflower: sunflower}
  tulip: [pink, red, white]
  gourd: [melon, pumpkin]
  bud: [small, medium, large]
  spike: [base, frustum, middle, tip, tip_merge]
  rail: {powered: golden, detector: detector, activator: activator}
  box: [top, side, bottom]
  lid: [top, side]
  stage3: [0, 1, 2]
  stage4: [0, 1, 2, 3]
  stage5: [0, 1, 2, 3, 4]
  stage8: [0, 1, 2, 3, 4, 5, 6, 7]
  carrot: {0: 1, 1: 2, 2: 3, 3: 4}
  wheat: {0: 1, 1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8}
  light: ["off", "on"]

textures:
  # Ground. What others are laid over comes first.
  stone: default_stone
  dirt: default_dirt
  netherrack: mcl_nether_netherrack
  grass_block_top: [mcl_core_grass_block_top, default_grass]
  grass_block_side: [{from: default_grass_side, over: dirt}, default_dirt]
  grass_block_side_overlay: [mcl_core_grass_block_side_overlay, default_grass_side]
  grass_block_snow: [{from: mcl_core_grass_side_snowed, over: dirt}, {from: default_snow_side, over: dirt}]
  podzol_top: [mcl_core_dirt_podzol_top, default_coniferous_litter]
  podzol_side: [{from: mcl_core_dirt_podzol_side, over: dirt}, {from: default_coniferous_litter_side, over: dirt}]
  mycelium_top: mcl_core_mycelium_top
  mycelium_side: {from: mcl_core_mycelium_side, over: dirt}
  dirt_path_${lid}: mcl_core_grass_path_${lid}
  coarse_dirt: [mcl_core_coarse_dirt, default_dry_dirt]
  rooted_dirt: mcl_lush_caves_rooted_dirt
  farmland: [mcl_farming_farmland_dry, {from: farming_soil, over: dirt}]
  farmland_moist: [mcl_farming_farmland_wet, {from: farming_soil_wet, over: dirt}]
  moss_block: [mcl_lush_caves_moss_block, mcl_lush_caves_moss, default_moss]
  pale_moss_block: mcl_pale_oak_moss
  pale_moss_carpet: mcl_pale_oak_moss
  mud: mcl_mud
  packed_mud: mcl_mud_packed_mud
  sand: default_sand
  red_sand: [mcl_core_red_sand, default_desert_sand]
  gravel: default_gravel
  clay: default_clay
  snow: default_snow
  powder_snow: powder_snow
  ice: default_ice
  packed_ice: mcl_core_ice_packed
  blue_ice: mcl_core_ice_blue
  frosted_ice_${stage4}: mcl_core_frosted_ice_${stage4}
  bedrock: mcl_core_bedrock
  obsidian: default_obsidian
  crying_obsidian: {from: mcl_core_crying_obsidian, over: obsidian}

  # Fluids and flames.
  water_still: [{from: default_water_source_animated, seconds: 2}, {from: mcl_core_water_source_animation, seconds: 3}, default_water]
  water_flow:
    - {from: default_water_flowing_animated, seconds: 0.8, repeat: 2}
    - {from: mcl_core_water_flow_animation, seconds: 1.5, repeat: 2}
  lava_still: [{from: default_lava_source_animated, seconds: 3}, {from: mcl_core_lava_source_animation, seconds: 3}, default_lava]
  lava_flow:
    - {from: default_lava_flowing_animated, seconds: 3.3, repeat: 2}
    - {from: mcl_core_lava_flow_animation, seconds: 3.3, repeat: 2}
  fire_0: &fire [{from: fire_basic_flame_animated, seconds: 1}, fire_basic_flame]
  fire_1: *fire
  soul_fire_0: &soul_fire [{from: soul_fire_basic_flame_animated, seconds: 1}, soul_fire_basic_flame]
  soul_fire_1: *soul_fire
  nether_portal: mcl_portals_portal
  end_portal: mcl_portals_end_portal

  # Rock and masonry.
  cobblestone: default_cobble
  mossy_cobblestone: default_mossycobble
  smooth_stone: [mcl_stairs_stone_slab_top, default_stone_block]
  smooth_stone_slab_side: [mcl_stairs_stone_slab_side, default_stone_block]
  stone_bricks: default_stone_brick
  chiseled_stone_bricks: mcl_core_stonebrick_carved
  cracked_stone_bricks: mcl_core_stonebrick_cracked
  mossy_stone_bricks: mcl_core_stonebrick_mossy
  bricks: default_brick
  mud_bricks: mcl_mud_bricks
  ${rock}: mcl_core_${rock}
  polished_${rock}: mcl_core_${rock}_smooth
  sandstone: [mcl_core_sandstone_normal, default_sandstone]
  sandstone_${end}: ["mcl_core_sandstone_${end}", default_sandstone]
  cut_sandstone: [mcl_core_sandstone_smooth, default_sandstone_block]
  chiseled_sandstone: [mcl_core_sandstone_carved, default_sandstone_brick]
  red_sandstone: [mcl_core_red_sandstone_normal, default_desert_sandstone]
  red_sandstone_${end}: ["mcl_core_red_sandstone_${end}", default_desert_sandstone]
  cut_red_sandstone: [mcl_core_red_sandstone_smooth, default_desert_sandstone_block]
  chiseled_red_sandstone: [mcl_core_red_sandstone_carved, default_desert_sandstone_brick]
  deepslate: [mcl_deepslate, mcl_deepslate_deepslate]
  deepslate_top: mcl_deepslate_top
  cobbled_deepslate: [mcl_deepslate_cobbled, mcl_cobbled_deepslate]
  polished_deepslate: [mcl_deepslate_polished, mcl_polished_deepslate]
  chiseled_deepslate: [mcl_deepslate_chiseled, mcl_chiseled_deepslate]
  deepslate_bricks: mcl_deepslate_bricks
  deepslate_tiles: mcl_deepslate_tiles
  cracked_deepslate_bricks: [mcl_deepslate_bricks_cracked, mcl_cracked_deepslate_bricks]
  cracked_deepslate_tiles: [mcl_deepslate_tiles_cracked, mcl_cracked_deepslate_tiles]
  reinforced_deepslate_side: mcl_deepslate_reinforced
  reinforced_deepslate_${end}: mcl_deepslate_reinforced_${end}
  tuff: [mcl_deepslate_tuff, mcl_tuff]
  tuff_bricks: mcl_deepslate_tuff_bricks
  polished_tuff: mcl_deepslate_tuff_polished
  chiseled_tuff: mcl_deepslate_tuff_chiseled
  chiseled_tuff_top: mcl_deepslate_tuff_chiseled_top
  chiseled_tuff_bricks: mcl_deepslate_tuff_chiseled_bricks
  chiseled_tuff_bricks_top: mcl_deepslate_tuff_chiseled_bricks_top
  calcite: [mcl_amethyst_calcite_block, calcite]
  dripstone_block: dripstone_block
  pointed_dripstone_down_${spike}: pointed_dripstone_${spike}
  pointed_dripstone_up_${spike}: {from: "pointed_dripstone_${spike}", turn: 180, mirror: true}
  amethyst_block: [mcl_amethyst_amethyst_block, amethyst_block]
  budding_amethyst: [mcl_amethyst_budding_amethyst, budding_amethyst]
  amethyst_cluster: [mcl_amethyst_amethyst_cluster, amethyst_cluster]
  ${bud}_amethyst_bud: ["mcl_amethyst_amethyst_bud_${bud}", "${bud}_amethyst_bud"]
  bone_block_${lid}: mcl_core_bone_block_${lid}
  resin_block: mcl_pale_oak_resin_block
  resin_bricks: mcl_pale_oak_resin_brick_block
  chiseled_resin_bricks: mcl_pale_oak_chiseled_resin_bricks
  sculk: mcl_sculk_sculk
  sculk_vein: mcl_sculk_vein
  sculk_catalyst_${box}: mcl_sculk_catalyst_${box}
  sculk_sensor_bottom: mcl_sculk_sensor_bottom
  sculk_shrieker_bottom: mcl_sculk_shrieker_bottom

  # Ores and metals.
  ${ore}_ore: {from: "mcl_core_${ore}_ore", over: stone}
  copper_ore: {from: mcl_copper_ore, over: stone}
  ${mineral}_ore: {from: "default_mineral_${mineral}", over: stone}
  deepslate_${ore}_ore: {from: "mcl_deepslate_${ore}_ore", over: deepslate}
  deepslate_copper_ore: {from: mcl_deepslate_copper_ore, over: deepslate}
  coal_block: default_coal_block
  iron_block: default_steel_block
  gold_block: default_gold_block
  diamond_block: default_diamond_block
  emerald_block: mcl_core_emerald_block
  lapis_block: mcl_core_lapis_block
  redstone_block: redstone_redstone_block
  netherite_block: mcl_nether_netheriteblock
  raw_iron_block: mcl_raw_ores_raw_iron_block
  raw_gold_block: mcl_raw_ores_raw_gold_block
  raw_copper_block: mcl_copper_block_raw
  copper_block: [mcl_copper_block, default_copper_block]
  cut_copper: mcl_copper_block_cut
  chiseled_copper: mcl_copper_block_chiseled
  copper_grate: mcl_copper_block_grate
  copper_bulb: mcl_copper_block_bulb_off
  copper_bulb_lit: mcl_copper_block_bulb_on
  copper_bulb_powered: mcl_copper_block_bulb_off
  copper_bulb_lit_powered: mcl_copper_block_bulb_on
  copper_door_${end}: mcl_copper_door_${end}
  copper_trapdoor: mcl_copper_trapdoor
  copper_bars: mcl_copper_pane
  copper_chain: mcl_copper_chain
  copper_lantern: mcl_copper_lantern
  copper_torch: [mcl_copper_torch_animated, mcl_copper_torch]
  ${patina}_copper: mcl_copper_${patina}
  ${patina}_cut_copper: mcl_copper_${patina}_cut
  ${patina}_chiseled_copper: mcl_copper_${patina}_chiseled
  ${patina}_copper_grate: mcl_copper_${patina}_grate
  ${patina}_copper_bulb: mcl_copper_${patina}_bulb_off
  ${patina}_copper_bulb_lit: mcl_copper_${patina}_bulb_on
  ${patina}_copper_bulb_powered: mcl_copper_${patina}_bulb_off
  ${patina}_copper_bulb_lit_powered: mcl_copper_${patina}_bulb_on
  ${patina}_copper_door_${end}: mcl_copper_door_${patina}_${end}
  ${patina}_copper_trapdoor: mcl_copper_trapdoor_${patina}
  ${patina}_copper_bars: mcl_copper_pane_${patina}
  ${patina}_copper_chain: mcl_copper_chain_${patina}
  ${patina}_copper_lantern: mcl_copper_lantern_${patina}

  # Trees. Minetest Game's aspen stands for birch, and its pine for spruce.
  ${core_tree}_planks: mcl_core_planks_${core_tree}
  ${core_tree}_log: mcl_core_log_${core_tree}
  ${core_tree}_log_top: mcl_core_log_${core_tree}_top
  ${core_tree}_sapling: mcl_core_sapling_${core_tree}
  ${core_tree}_leaves: mcl_core_leaves_${core_tree}
  ${default_tree}_planks: default_${default_tree}wood
  ${default_tree}_log: default_${default_tree}tree
  ${default_tree}_log_top: default_${default_tree}tree_top
  ${default_tree}_sapling: default_${default_tree}sapling
  ${default_tree}_leaves: default_${default_tree}leaves
  spruce_leaves: default_pine_needles
  stripped_${tree}_log: mcl_core_stripped_${tree}_side
  stripped_${tree}_log_top: mcl_core_stripped_${tree}_top
  cherry_planks: mcl_cherry_blossom_planks
  cherry_log: mcl_cherry_blossom_log
  cherry_log_top: mcl_cherry_blossom_log_top
  stripped_cherry_log: mcl_cherry_blossom_log_stripped
  stripped_cherry_log_top: mcl_cherry_blossom_log_top_stripped
  cherry_leaves: mcl_cherry_blossom_leaves
  cherry_sapling: mcl_cherry_blossom_sapling
  mangrove_planks: mcl_mangrove_planks
  mangrove_log: mcl_mangrove_log
  mangrove_log_top: mcl_mangrove_log_top
  stripped_mangrove_log: mcl_stripped_mangrove_log_side
  stripped_mangrove_log_top: mcl_stripped_mangrove_log_top
  mangrove_leaves: mcl_mangrove_leaves
  mangrove_roots_${lid}: mcl_mangrove_roots_${lid}
  muddy_mangrove_roots_${lid}: {from: "mcl_mangrove_roots_${lid}", over: mud}
  pale_oak_planks: mcl_pale_oak_planks
  pale_oak_log: mcl_pale_oak_log
  pale_oak_log_top: mcl_pale_oak_log_top
  stripped_pale_oak_log: mcl_stripped_pale_oak_log_side
  stripped_pale_oak_log_top: mcl_stripped_pale_oak_log_top
  pale_oak_leaves: mcl_pale_oak_leaves
  pale_oak_sapling: mcl_pale_oak_sapling_pale_oak
  bamboo_planks: mcl_bamboo_bamboo_plank
  bamboo_mosaic: mcl_bamboo_bamboo_plank_mosaic
  bamboo_block: mcl_bamboo_bamboo_block
  bamboo_block_top: mcl_bamboo_bamboo_bottom
  stripped_bamboo_block: mcl_bamboo_bamboo_block_stripped
  stripped_bamboo_block_top: mcl_bamboo_bamboo_bottom_stripped
  bamboo_stalk: mcl_bamboo_bamboo
  bamboo_stage0: mcl_bamboo_bamboo_shoot
  bamboo_large_leaves: mcl_bamboo_leaf_big
  bamboo_small_leaves: mcl_bamboo_leaf_small
  azalea_leaves: mcl_lush_caves_azalea_leaves
  flowering_azalea_leaves: mcl_lush_caves_azalea_leaves_flowering
  azalea_${lid}: mcl_lush_caves_azalea_${lid}
  flowering_azalea_${lid}: mcl_lush_caves_azalea_flowering_${lid}

  # Doors. Minetest Game has a door's two faces and its edges in one picture.
  ${door}_door_${half}: mcl_doors_door_${door}_${half}
  ${fungus}_door_${end}: mcl_crimson_${fungus}_door_${end}
  oak_door_top: {from: doors_door_wood, crop: [16, 0, 32, 16], of: [38, 32]}
  oak_door_bottom: {from: doors_door_wood, crop: [16, 16, 32, 32], of: [38, 32]}
  iron_door_top: {from: doors_door_steel, crop: [16, 0, 32, 16], of: [38, 32]}
  iron_door_bottom: {from: doors_door_steel, crop: [16, 16, 32, 32], of: [38, 32]}
  cherry_door_${end}: mcl_cherry_blossom_door_${end}
  mangrove_door_${end}: mcl_mangrove_door_${end}
  pale_oak_door_${end}: mcl_pale_oak_door_${end}
  bamboo_door_${end}: mcl_bamboo_door_${end}
  oak_trapdoor: doors_trapdoor
  iron_trapdoor: doors_trapdoor_steel
  ${trapdoor}_trapdoor: mcl_doors_trapdoor_${trapdoor}
  ${fungus}_trapdoor: mcl_crimson_${fungus}_trapdoor
  cherry_trapdoor: mcl_cherry_blossom_trapdoor
  mangrove_trapdoor: mcl_mangrove_trapdoor
  pale_oak_trapdoor: mcl_pale_oak_trapdoor

  # Plants.
  short_grass: [mcl_flowers_tallgrass, default_grass_5, default_grass_4, default_grass_3]
  fern: [mcl_flowers_fern, default_fern_1]
  dead_bush: default_dry_shrub
  ${flower}: mcl_flowers_${flower}
  ${tulip}_tulip: mcl_flowers_tulip_${tulip}
  orange_tulip: flowers_tulip
  dandelion: flowers_dandelion_yellow
  poppy: flowers_rose
  oxeye_daisy: flowers_dandelion_white
  blue_orchid: flowers_geranium
  allium: flowers_viola
  short_dry_grass: default_dry_grass_3
  tall_dry_grass: default_dry_grass_5
  firefly_bush: mcl_flowers_firefly_bush
  wildflowers: mcl_flowers_wildflower
  pink_petals: mcl_cherry_blossom_pink_petals
  cactus_flower: cactus_flower
  closed_eyeblossom: mcl_pale_oak_eyeblossom
  open_eyeblossom: mcl_pale_oak_eyeblossom_open
  ${tall_plant}_${end}: mcl_flowers_double_plant_${tall_plant}_${end}
  sunflower_front: mcl_flowers_double_plant_sunflower_front
  sunflower_back: mcl_flowers_double_plant_sunflower_back
  lily_pad: flowers_waterlily
  vine: mcl_core_vine
  glow_lichen: mcl_core_glow_lichen
  pale_hanging_moss: mcl_pale_oak_hanging_moss
  pale_hanging_moss_tip: mcl_pale_oak_hanging_moss_tip
  hanging_roots: mcl_lush_caves_hanging_roots
  cave_vines: &cave_vines mcl_lush_caves_cave_vines
  cave_vines_plant: *cave_vines
  cave_vines_lit: &lit_cave_vines mcl_lush_caves_cave_vines_lit
  cave_vines_plant_lit: *lit_cave_vines
  big_dripleaf_top: mcl_lush_caves_big_dripleaf_top
  big_dripleaf_stem: mcl_lush_caves_big_dripleaf_stem
  spore_blossom: mcl_lush_caves_spore_blossom
  spore_blossom_base: mcl_lush_caves_spore_blossom_base
  sugar_cane: [mcl_core_papyrus, default_papyrus]
  cactus_${lid}: ["mcl_core_cactus_${lid}", "default_cactus_${lid}"]
  cactus_bottom: [mcl_core_cactus_bottom, default_cactus_top]
  cobweb: mcl_core_web
  red_mushroom: [farming_mushroom_red, flowers_mushroom_red]
  brown_mushroom: [farming_mushroom_brown, flowers_mushroom_brown]
  red_mushroom_block: mcl_mushrooms_mushroom_block_skin_red
  brown_mushroom_block: mcl_mushrooms_mushroom_block_skin_brown
  mushroom_stem: mcl_mushrooms_mushroom_block_skin_stem
  mushroom_block_inside: mcl_mushrooms_mushroom_block_inside

  # Crops.
  wheat_stage${stage8}: mcl_farming_wheat_stage_${stage8}
  wheat_stage${wheat}: farming_wheat_${wheat}
  carrots_stage${carrot}: farming_carrot_${carrot}
  potatoes_stage${stage4}: mcl_farming_potatoes_stage_${stage4}
  beetroots_stage${stage4}: mcl_farming_beetroot_${stage4}
  sweet_berry_bush_stage${stage4}: mcl_farming_sweet_berry_bush_${stage4}
  cocoa_stage${stage3}: mcl_cocoas_cocoa_stage_${stage3}
  ${gourd}_${lid}: farming_${gourd}_${lid}
  ${gourd}_stem: mcl_farming_${gourd}_stem_disconnected
  attached_${gourd}_stem: mcl_farming_${gourd}_stem_connected
  carved_pumpkin: farming_pumpkin_face
  jack_o_lantern: farming_pumpkin_face_light
  hay_block_${lid}: ["mcl_farming_hayblock_${lid}", farming_straw]
  cake_${box}: cake_${box}
  cake_inner: cake_inner
  bee_nest_${box}: mcl_beehives_bee_nest_${box}
  bee_nest_front: mcl_beehives_bee_nest_front
  bee_nest_front_honey: mcl_beehives_bee_nest_front_honey
  beehive_end: mcl_beehives_beehive_end
  beehive_side: mcl_beehives_beehive_side
  beehive_front: mcl_beehives_beehive_front
  beehive_front_honey: mcl_beehives_beehive_front_honey
  honey_block_${box}: ["mcl_honey_block_${box}", mcl_honey_block_side]
  honeycomb_block: mcl_honey_honeycomb_block

  # The sea.
  ${coral}_coral: mcl_ocean_${coral}_coral
  ${coral}_coral_block: mcl_ocean_${coral}_coral_block
  ${coral}_coral_fan: mcl_ocean_${coral}_coral_fan
  kelp: &kelp [mcl_ocean_kelp_plant, default_kelp]
  kelp_plant: *kelp
  seagrass: mcl_ocean_seagrass
  dried_kelp_${box}: mcl_ocean_dried_kelp_${box}
  prismarine: {from: mcl_ocean_prismarine_anim, seconds: 45}
  prismarine_bricks: mcl_ocean_prismarine_bricks
  dark_prismarine: mcl_ocean_prismarine_dark
  sea_lantern: mcl_ocean_sea_lantern
  sponge: mcl_sponges_sponge
  wet_sponge: mcl_sponges_sponge_wet

  # The Nether and the End.
  glowstone: mcl_nether_glowstone
  magma: mcl_nether_magma
  soul_sand: mcl_nether_soul_sand
  soul_soil: mcl_blackstone_soul_soil
  nether_bricks: mcl_nether_nether_brick
  red_nether_bricks: mcl_nether_red_nether_brick
  chiseled_nether_bricks: mcl_nether_chiseled_nether_bricks
  cracked_nether_bricks: mcl_nether_cracked_nether_bricks
  nether_quartz_ore: {from: mcl_nether_quartz_ore, over: netherrack}
  nether_gold_ore: {from: mcl_nether_gold_ore, over: netherrack}
  ancient_debris_${lid}: mcl_nether_ancient_debris_${lid}
  nether_wart_stage${stage3}: mcl_nether_nether_wart_stage_${stage3}
  nether_wart_block: mcl_nether_nether_wart_block
  quartz_block_${box}: mcl_nether_quartz_block_${box}
  chiseled_quartz_block: mcl_nether_quartz_chiseled_side
  chiseled_quartz_block_top: mcl_nether_quartz_chiseled_top
  quartz_pillar: mcl_nether_quartz_pillar_side
  quartz_pillar_top: mcl_nether_quartz_pillar_top
  quartz_bricks: mcl_backstone_quartz_bricks # the game's own spelling
  blackstone: [mcl_blackstone_side, mcl_blackstone]
  blackstone_top: [mcl_blackstone_top, mcl_blackstone]
  gilded_blackstone: [{from: mcl_blackstone_gilded, over: blackstone}, {from: mcl_blackstone_gilded_side, over: blackstone}]
  polished_blackstone: mcl_blackstone_polished
  polished_blackstone_bricks: mcl_blackstone_polished_bricks
  chiseled_polished_blackstone: mcl_blackstone_chiseled_polished
  basalt_${lid}: mcl_blackstone_basalt_${lid}
  polished_basalt_${lid}: mcl_blackstone_basalt_${lid}_polished
  smooth_basalt: mcl_blackstone_basalt_smooth
  ${fungus}_planks: ["${fungus}_hyphae_wood", "mcl_crimson_${fungus}_hyphae_wood"]
  ${fungus}_stem: ["${fungus}_hyphae_side", "mcl_crimson_${fungus}_hyphae_side"]
  ${fungus}_stem_top: ["${fungus}_hyphae", "mcl_crimson_${fungus}_hyphae"]
  stripped_${fungus}_stem: ["stripped_${fungus}_stem_side", "stripped_${fungus}_side", "mcl_crimson_${fungus}_stem_stripped_side"]
  stripped_${fungus}_stem_top: ["stripped_${fungus}_stem_top", "stripped_${fungus}_top", "mcl_crimson_${fungus}_stem_stripped_top"]
  ${fungus}_nylium: [{from: "${fungus}_nylium", over: netherrack}, {from: "mcl_crimson_${fungus}_nylium", over: netherrack}]
  ${fungus}_nylium_side:
    - {from: "${fungus}_nylium_side", over: netherrack}
    - {from: "mcl_crimson_${fungus}_nylium_side", over: netherrack}
  ${fungus}_roots: ["${fungus}_roots", "mcl_crimson_${fungus}_roots"]
  ${fungus}_fungus: ["farming_${fungus}_fungus", "mcl_crimson_${fungus}_fungus"]
  warped_wart_block: [warped_wart_block, mcl_crimson_warped_wart_block]
  shroomlight: [shroomlight, mcl_crimson_shroomlight]
  nether_sprouts: [nether_sprouts, mcl_crimson_nether_sprouts]
  twisting_vines: [twisting_vines, mcl_crimson_twisting_vines]
  twisting_vines_plant: [twisting_vines_plant, mcl_crimson_twisting_vines_plant]
  weeping_vines: mcl_crimson_weeping_vines
  weeping_vines_plant: mcl_crimson_weeping_vines
  respawn_anchor_side${stage5}: respawn_anchor_side${stage5}
  respawn_anchor_top: respawn_anchor_top_on
  respawn_anchor_top_off: respawn_anchor_top_off
  respawn_anchor_bottom: respawn_anchor_bottom
  end_stone: mcl_end_end_stone
  end_stone_bricks: mcl_end_end_bricks
  purpur_block: mcl_end_purpur_block
  purpur_pillar: mcl_end_purpur_pillar
  purpur_pillar_top: mcl_end_purpur_pillar_top
  chorus_plant: mcl_end_chorus_plant
  chorus_flower: mcl_end_chorus_flower
  chorus_flower_dead: mcl_end_chorus_flower_dead
  dragon_egg: mcl_end_dragon_egg
  end_portal_frame_${lid}: mcl_portals_endframe_${lid}
  end_portal_frame_eye: mcl_portals_endframe_eye

  # Dyed blocks and glass.
  ${wool}_wool: wool_${wool}
  lime_wool: [mcl_wool_lime, wool_green]
  light_blue_wool: mcl_wool_light_blue
  terracotta: hardened_clay
  ${dye}_terracotta: hardened_clay_stained_${dye}
  ${dye}_glazed_terracotta: mcl_colorblocks_glazed_terracotta_${dye}
  ${dye}_concrete: mcl_colorblocks_concrete_${dye}
  ${dye}_concrete_powder: mcl_colorblocks_concrete_powder_${dye}
  ${glass}_stained_glass: mcl_core_glass_${glass}
  glass: default_glass
  glass_pane_top: [xpanes_top_glass_natural, xpanes_edge]
  tinted_glass: [mcl_amethyst_tinted_glass, tinted_glass]
  iron_bars: [xpanes_pane_iron, xpanes_bar]
  slime_block: mcl_core_slime

  # Fixtures.
  torch: [{from: default_torch_on_floor_animated, seconds: 3.3}, default_torch_on_floor]
  soul_torch: [{from: soul_torch_on_floor_animated, seconds: 3.3}, soul_torch_on_floor]
  lantern: mcl_lanterns_lantern
  soul_lantern: mcl_lanterns_soul_lantern
  chain: mcl_lanterns_chain
  iron_chain: mcl_lanterns_chain
  ladder: [default_ladder, default_ladder_wood]
  scaffolding_${box}: ["mcl_bamboo_scaffolding_${box}", "mcl_scaffolding_scaffolding_${box}"]
  bookshelf: default_bookshelf
  chiseled_bookshelf_${lid}: mcl_books_chiseled_bookshelf_${lid}
  chiseled_bookshelf_empty: mcl_books_chiseled_bookshelf_empty
  chiseled_bookshelf_occupied: mcl_books_chiseled_bookshelf_full
  chest_${lid}: default_chest_${lid}
  chest_front: default_chest_front
  chest_top_half: default_chest_top
  chest_side_half: default_chest_side
  barrel_${box}: mcl_barrels_barrel_${box}
  barrel_top_open: mcl_barrels_barrel_top_open
  crafting_table_${lid}: crafting_workbench_${lid}
  crafting_table_front: crafting_workbench_front
  furnace_${lid}: default_furnace_${lid}
  furnace_front: default_furnace_front
  furnace_front_on: {from: default_furnace_front_active, seconds: 1.5}
  blast_furnace_${lid}: blast_furnace_${lid}
  blast_furnace_front: blast_furnace_front
  blast_furnace_front_on: blast_furnace_front_on
  smoker_${box}: smoker_${box}
  smoker_front: smoker_front
  smoker_front_on: smoker_front_on
  composter_${box}: mcl_composter_${box}
  composter_compost: mcl_composter_compost
  composter_ready: mcl_composter_ready
  cauldron_${box}: mcl_cauldrons_cauldron_${box}
  cauldron_inner: mcl_cauldrons_cauldron_inner
  brewing_stand: mcl_brewing_stand
  brewing_stand_base: mcl_brewing_base
  enchanting_table_${box}: mcl_enchanting_table_${box}
  anvil: mcl_anvils_anvil_base
  anvil_top: mcl_anvils_anvil_top_damaged_0
  chipped_anvil_top: mcl_anvils_anvil_top_damaged_1
  damaged_anvil_top: mcl_anvils_anvil_top_damaged_2
  cartography_table_top: mcl_cartography_table_top
  cartography_table_side1: [mcl_cartography_table_side1, mcl_cartography_table_left]
  cartography_table_side2: [mcl_cartography_table_side2, mcl_cartography_table_right]
  cartography_table_side3: [mcl_cartography_table_side3, mcl_cartography_table_front]
  fletching_table_top: [mcl_fletching_table_top, fletching_table_top]
  fletching_table_front: [mcl_fletching_table_front, fletching_table_front]
  fletching_table_side: [mcl_fletching_table_side, mcl_fletching_table_left, fletching_table_side]
  smithing_table_${box}: mcl_smithing_table_${box}
  smithing_table_front: mcl_smithing_table_front
  loom_${end}: ["mcl_loom_${end}", "loom_${end}"]
  loom_front: [mcl_loom_front, loom_front]
  loom_side: [mcl_loom_left, loom_side]
  stonecutter_${box}: mcl_stonecutter_${box}
  lodestone_top: lodestone_top
  lodestone_side: lodestone_side1
  jukebox_${lid}: mcl_jukebox_${lid}
  spawner: mob_spawner
  trial_spawner_bottom: mcl_trialspawner_bottom
  trial_spawner_side_inactive: mcl_trialspawner_side
  trial_spawner_side_active: mcl_trialspawner_side_on
  trial_spawner_side_inactive_ominous: mcl_trialspawner_side_ominous
  trial_spawner_side_active_ominous: mcl_trialspawner_side_ominous_on
  trial_spawner_top_inactive: mcl_trialspawner_top
  trial_spawner_top_active: mcl_trialspawner_top_on
  vault_bottom: mcl_vaults_vault_bottom
  vault_top: mcl_vaults_vault_top_off
  vault_top_ominous: mcl_vaults_vault_ominous_top_off
  vault_top_ejecting: mcl_vaults_vault_top_ejecting
  vault_top_ejecting_ominous: mcl_vaults_vault_ominous_top_ejecting
  vault_front_${light}: mcl_vaults_vault_front_${light}
  vault_front_${light}_ominous: mcl_vaults_vault_ominous_front_${light}
  vault_front_ejecting: mcl_vaults_vault_front_ejecting
  vault_front_ejecting_ominous: mcl_vaults_vault_ominous_front_ejecting
  vault_side_${light}: mcl_vaults_vault_side_${light}
  vault_side_${light}_ominous: mcl_vaults_vault_ominous_side_${light}

  # Redstone and rails.
  tnt_${box}: ["default_tnt_${box}", "tnt_${box}"]
  redstone_dust_dot: redstone_redstone_dust_dot
  redstone_dust_line0: redstone_redstone_dust_line0
  redstone_dust_line1: redstone_redstone_dust_line1
  redstone_torch: [redstone_torch_on, jeija_torches_on]
  redstone_torch_off: [redstone_torch_off, jeija_torches_off]
  redstone_lamp: [redstone_lamp_off, jeija_lightstone_gray_off]
  redstone_lamp_on: [redstone_lamp_on, jeija_lightstone_gray_on]
  lever: mesecons_walllever_lever
  repeater: mesecons_delayer_off
  repeater_on: mesecons_delayer_on
  comparator: mcl_comparators_off
  comparator_on: mcl_comparators_on
  piston_side: mesecons_piston_bottom
  piston_bottom: mesecons_piston_back
  piston_inner: mesecons_piston_on_front
  piston_top: mesecons_piston_pusher_front
  piston_top_sticky: mesecons_piston_pusher_front_sticky
  dispenser_front: mcl_dispensers_dispenser_front_horizontal
  dispenser_front_vertical: mcl_dispensers_dispenser_front_vertical
  dropper_front: mcl_droppers_dropper_front_horizontal
  dropper_front_vertical: mcl_droppers_dropper_front_vertical
  observer_${lid}: mcl_observers_observer_${lid}
  observer_front: mcl_observers_observer_front
  observer_back: mcl_observers_observer_back
  observer_back_on: mcl_observers_observer_back_lit
  hopper_top: mcl_hoppers_hopper_top
  hopper_inside: mcl_hoppers_hopper_inside
  hopper_outside: mcl_hoppers_hopper_outside
  crafter_bottom: mcl_crafter_bottom
  crafter_top: mcl_crafter_top_off
  crafter_top_crafting: mcl_crafter_top_on
  crafter_north: mcl_crafter_front_off
  crafter_north_crafting: mcl_crafter_front_on
  crafter_south: mcl_crafter_back
  crafter_east: mcl_crafter_side
  crafter_west: mcl_crafter_side
  daylight_detector_top: jeija_solar_panel
  daylight_detector_inverted_top: jeija_solar_panel_inverted
  daylight_detector_side: jeija_solar_panel_side
  note_block: mesecons_noteblock
  target_${lid}: mcl_target_target_${lid}
  rail: [default_rail, carts_rail_straight]
  rail_corner: [default_rail_curved, carts_rail_curved]
  ${rail}_rail: mcl_minecarts_rail_${rail}
  ${rail}_rail_on: mcl_minecarts_rail_${rail}_powered
  powered_rail: carts_rail_straight_brk
  powered_rail_on: carts_rail_straight_pwr
