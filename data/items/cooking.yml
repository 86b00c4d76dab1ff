# What each item cooks into. A furnace takes 200 game ticks. It also cooks all that a blast furnace or a smoker does,
# and those take 100.

furnace:
  "#logs_that_burn": charcoal
  "#leaves": leaf_litter
  sand: glass
  red_sand: glass
  cobblestone: stone
  stone: smooth_stone
  stone_bricks: cracked_stone_bricks
  cobbled_deepslate: deepslate
  deepslate_bricks: cracked_deepslate_bricks
  deepslate_tiles: cracked_deepslate_tiles
  sandstone: smooth_sandstone
  red_sandstone: smooth_red_sandstone
  quartz_block: smooth_quartz
  basalt: smooth_basalt
  netherrack: nether_brick
  nether_bricks: cracked_nether_bricks
  polished_blackstone_bricks: cracked_polished_blackstone_bricks
  clay_ball: brick
  clay: terracotta
  <colour>_terracotta: <colour>_glazed_terracotta
  resin_clump: resin_brick
  cactus: green_dye
  sea_pickle: lime_dye
  wet_sponge: sponge
  flint: gunpowder  # Craton's addition, since no creature drops it
  chorus_fruit: popped_chorus_fruit

blast_furnace:
  raw_iron: iron_ingot
  raw_copper: copper_ingot
  raw_gold: gold_ingot
  <deep>iron_ore: iron_ingot
  <deep>copper_ore: copper_ingot
  <deep>gold_ore: gold_ingot
  <deep>coal_ore: coal
  <deep>lapis_ore: lapis_lazuli
  <deep>redstone_ore: redstone
  <deep>diamond_ore: diamond
  <deep>emerald_ore: emerald
  nether_gold_ore: gold_ingot
  nether_quartz_ore: quartz
  ancient_debris: netherite_scrap
  iron_<tool>: iron_nugget
  iron_<armour>: iron_nugget
  iron_horse_armor: iron_nugget
  chainmail_<armour>: iron_nugget
  golden_<tool>: gold_nugget
  golden_<armour>: gold_nugget
  golden_horse_armor: gold_nugget

smoker:
  beef: cooked_beef
  porkchop: cooked_porkchop
  mutton: cooked_mutton
  chicken: cooked_chicken
  rabbit: cooked_rabbit
  cod: cooked_cod
  salmon: cooked_salmon
  potato: baked_potato
  kelp: dried_kelp

# How many game ticks each burns for in a furnace.
fuels:
  lava_bucket: 20000
  coal_block: 16000
  dried_kelp_block: 4001
  blaze_rod: 2400
  "#coals": 1600
  <tree>_boat: 1200
  <tree>_chest_boat: 1200
  bamboo_raft: 1200
  bamboo_chest_raft: 1200
  <burning_wood>_hanging_sign: 800
  "#logs_that_burn": 300
  "#bamboo_blocks": 300
  <burning_wood>_planks: 300
  <burning_wood>_stairs: 300
  <burning_wood>_fence: 300
  <burning_wood>_fence_gate: 300
  <burning_wood>_trapdoor: 300
  <burning_wood>_pressure_plate: 300
  <burning_wood>_shelf: 300
  bamboo_mosaic: 300
  bamboo_mosaic_stairs: 300
  mangrove_roots: 300
  <colour>_banner: 300
  ladder: 300
  chest: 300
  trapped_chest: 300
  barrel: 300
  crafting_table: 300
  cartography_table: 300
  fletching_table: 300
  smithing_table: 300
  loom: 300
  lectern: 300
  composter: 300
  bookshelf: 300
  chiseled_bookshelf: 300
  jukebox: 300
  note_block: 300
  daylight_detector: 300
  bow: 300
  crossbow: 300
  fishing_rod: 300
  <burning_wood>_door: 200
  <burning_wood>_sign: 200
  wooden_<tool>: 200
  <burning_wood>_slab: 150
  bamboo_mosaic_slab: 150
  <burning_wood>_button: 100
  "#saplings": 100
  "#wool": 100
  stick: 100
  bowl: 100
  dead_bush: 100
  short_dry_grass: 100
  tall_dry_grass: 100
  leaf_litter: 100
  "#wool_carpets": 67
  bamboo: 50
  scaffolding: 50
