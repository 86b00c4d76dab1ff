# Old names, and what they are called in 1.21.1. Each table holds names in Minecraft's namespace, without their folder.
# The first entry that fits is used. A "*" stands for any text, and carries it over, changed if `words` lists it.

words: {silver: light_gray, big_oak: dark_oak, roofed_oak: dark_oak, wood: oak, wooden: oak, golden: powered}

# A name that starts with "old_" is one that no block has: that file would draw the wrong states.
blocks_before_1_13:
  grass: grass_block
  tall_grass: short_grass
  double_grass: tall_grass
  double_fern: large_fern
  double_rose: rose_bush
  syringa: lilac
  paeonia: peony
  houstonia: azure_bluet
  grass_path: dirt_path
  brick_block: bricks
  nether_brick: nether_bricks
  red_nether_brick: red_nether_bricks
  end_bricks: end_stone_bricks
  stonebrick: stone_bricks
  "*_stonebrick": "*_stone_bricks"
  stone_slab: smooth_stone_slab
  stone_stairs: cobblestone_stairs
  smooth_sandstone: cut_sandstone
  smooth_red_sandstone: cut_red_sandstone
  smooth_granite: polished_granite
  smooth_diorite: polished_diorite
  smooth_andesite: polished_andesite
  quartz_column: quartz_pillar
  quartz_ore: nether_quartz_ore
  hardened_clay: terracotta
  "*_stained_hardened_clay": "*_terracotta"
  "silver_*": "light_gray_*"
  "wooden_*": "oak_*"
  fence: oak_fence
  fence_gate: oak_fence_gate
  trapdoor: oak_trapdoor
  snow: snow_block
  snow_layer: snow
  melon_block: melon
  pumpkin: carved_pumpkin
  lit_pumpkin: jack_o_lantern
  slime: slime_block
  magma: magma_block
  reeds: sugar_cane
  waterlily: lily_pad
  web: cobweb
  noteblock: note_block
  mob_spawner: spawner
  golden_rail: powered_rail
  portal: nether_portal
  wood_old_slab: petrified_oak_slab
  stone_brick_monster_egg: infested_stone_bricks
  "*_brick_monster_egg": "infested_*_stone_bricks"
  "*_monster_egg": "infested_*"
  furnace: old_furnace
  redstone_lamp: old_redstone_lamp
  daylight_detector: old_daylight_detector
  flower_pot: old_flower_pot

models_before_1_13:
  wooden_pressure_plate_up: oak_pressure_plate
  "*_rail_active_flat": "*_rail_on"
  "*_rail_powered_flat": "*_rail_on"
  "*_rail_active_raised_ne": "*_rail_on_raised_ne"
  "*_rail_active_raised_sw": "*_rail_on_raised_sw"
  "detector_rail_powered_*": "detector_rail_on_*"
  normal_rail_flat: rail
  normal_rail_curved: rail_corner
  "normal_rail_*": "rail_*"
  "*_rail_flat": "*_rail"
  "golden_rail_*": "powered_rail_*"
  "rail_raised_*": "template_rail_raised_*"
  fire_floor: template_fire_floor
  fire_side: template_fire_side
  fire_side_alt: template_fire_side_alt
  fire_up: template_fire_up
  fire_up_alt: template_fire_up_alt
  half_slab: slab
  upper_slab: slab_top
  fence_gate_closed: template_fence_gate
  fence_gate_open: template_fence_gate_open
  wall_gate_closed: template_fence_gate_wall
  wall_gate_open: template_fence_gate_wall_open
  wall_post: template_wall_post
  wall_side: template_wall_side
  torch_wall: template_torch_wall
  "trapdoor_*": "template_trapdoor_*"
  "pane_*": "template_glass_pane_*"
  door_bottom: door_bottom_left
  door_bottom_rh: door_bottom_right
  door_top: door_top_left
  door_top_rh: door_top_right
  stone_stairs: cobblestone_stairs
  stone_inner_stairs: cobblestone_stairs_inner
  stone_outer_stairs: cobblestone_stairs_outer
  half_slab_stone: smooth_stone_slab
  upper_slab_stone: smooth_stone_slab_top
  "*_inner_stairs": "*_stairs_inner"
  "*_outer_stairs": "*_stairs_outer"
  "half_slab_*": "*_slab"
  "upper_slab_*": "*_slab_top"
  "*_bark": "*_wood"
  "*_fence_gate_closed": "*_fence_gate"
  "*_wall_gate_closed": "*_fence_gate_wall"
  "*_wall_gate_open": "*_fence_gate_wall_open"
  "*_door_bottom": "*_door_bottom_left"
  "*_door_bottom_rh": "*_door_bottom_right"
  "*_door_top": "*_door_top_left"
  "*_door_top_rh": "*_door_top_right"
  "wooden_*": "oak_*"
  "wool_*": "*_wool"
  "carpet_*": "*_carpet"
  "hardened_clay_*": "*_terracotta"
  hardened_clay: terracotta
  grass_normal: grass_block
  grass_snowed: grass_block_snow
  grass: template_grass_block
  grass_path: dirt_path
  tall_grass: short_grass
  tallgrass: tinted_cross
  glazed_terracotta: template_glazed_terracotta
  brick: bricks
  nether_brick: nether_bricks
  red_nether_brick: red_nether_bricks
  end_bricks: end_stone_bricks
  stonebrick_normal: stone_bricks
  "stonebrick_*": "*_stone_bricks"
  red_sandstone_normal: red_sandstone
  sandstone_normal: sandstone
  sandstone_all: smooth_sandstone
  sandstone_smooth: cut_sandstone
  sandstone_chiseled: chiseled_sandstone
  red_sandstone_all: smooth_red_sandstone
  red_sandstone_smooth: cut_red_sandstone
  red_sandstone_chiseled: chiseled_red_sandstone
  "*_smooth": "polished_*"
  quartz_normal: quartz_block
  quartz_chiseled: chiseled_quartz_block
  quartz_lines: quartz_pillar
  quartz_ore: nether_quartz_ore
  lit_redstone_ore: redstone_ore
  lit_redstone_lamp: redstone_lamp_on
  unlit_redstone_lamp: redstone_lamp
  lit_furnace: furnace_on
  lit_pumpkin: jack_o_lantern
  pumpkin: carved_pumpkin
  anvil: template_anvil
  anvil_undamaged: anvil
  anvil_slightly_damaged: chipped_anvil
  anvil_very_damaged: damaged_anvil
  torch: template_torch
  normal_torch: torch
  normal_torch_wall: wall_torch
  lit_redstone_torch: redstone_torch
  lit_redstone_torch_wall: redstone_wall_torch
  unlit_redstone_torch: redstone_torch_off
  unlit_redstone_torch_wall: redstone_wall_torch_off
  farmland: template_farmland
  farmland_dry: farmland
  piston: template_piston
  piston_normal: piston
  flower_pot_cross: flower_pot_cross
  flower_pot_rose: potted_poppy
  flower_pot_houstonia: potted_azure_bluet
  flower_pot_daisy: potted_oxeye_daisy
  flower_pot_orchid: potted_blue_orchid
  flower_pot_acacia: potted_acacia_sapling
  flower_pot_birch: potted_birch_sapling
  flower_pot_dark_oak: potted_dark_oak_sapling
  flower_pot_jungle: potted_jungle_sapling
  flower_pot_oak: potted_oak_sapling
  flower_pot_spruce: potted_spruce_sapling
  "flower_pot_mushroom_*": "potted_*_mushroom"
  "flower_pot_tulip_*": "potted_*_tulip"
  "flower_pot_*": "potted_*"
  snow: snow_block
  slime: slime_block
  magma: magma_block
  hay: hay_block
  reeds: sugar_cane
  waterlily: lily_pad
  web: cobweb
  noteblock: note_block
  mob_spawner_cage: spawner
  cake_uneaten: cake
  cauldron_empty: cauldron
  cauldron_level3: water_cauldron_full
  "cauldron_level*": "water_cauldron_level*"
  cocoa_age0_s: cocoa_stage0
  cocoa_age1_s: cocoa_stage1
  cocoa_age2_s: cocoa_stage2
  "melon_stem_growth*": "melon_stem_stage*"
  "pumpkin_stem_growth*": "pumpkin_stem_stage*"
  "*_stem_fruit": "attached_*_stem"
  daisy: oxeye_daisy
  houstonia: azure_bluet
  orchid: blue_orchid
  "double_fern_*": "large_fern_*"
  "double_grass_*": "tall_grass_*"
  "double_paeonia_*": "peony_*"
  "double_rose_*": "rose_bush_*"
  "double_sunflower_*": "sunflower_*"
  "double_syringa_*": "lilac_*"
  double_stone: smooth_stone_slab_double
  double_stone_top: smooth_stone
  quartz_top: smooth_quartz
  purpur_pillar_top: purpur_pillar
  prismarine_dark: dark_prismarine
  prismarine_rough: prismarine
  sponge_wet: wet_sponge
  "silver_*": "light_gray_*"
  glass_black: black_stained_glass
  glass_blue: blue_stained_glass
  glass_brown: brown_stained_glass
  glass_cyan: cyan_stained_glass
  glass_gray: gray_stained_glass
  glass_green: green_stained_glass
  glass_light_blue: light_blue_stained_glass
  glass_lime: lime_stained_glass
  glass_magenta: magenta_stained_glass
  glass_orange: orange_stained_glass
  glass_pink: pink_stained_glass
  glass_purple: purple_stained_glass
  glass_red: red_stained_glass
  glass_silver: light_gray_stained_glass
  glass_white: white_stained_glass
  glass_yellow: yellow_stained_glass
  enchanting_table_base: enchanting_table
  end_portal_frame_empty: end_portal_frame
  "portal_*": "nether_portal_*"
  hopper_down: hopper
  lever_off: lever_on
  observer_powered: observer_on
  piston_extended_normal: piston_base
  piston_head: template_piston_head
  piston_head_short: template_piston_head_short
  piston_head_normal: piston_head
  piston_head_short_normal: piston_head_short
  stone_pressure_plate_up: stone_pressure_plate
  heavy_pressure_plate_up: heavy_weighted_pressure_plate
  light_pressure_plate_up: light_weighted_pressure_plate
  heavy_pressure_plate_down: heavy_weighted_pressure_plate_down
  light_pressure_plate_down: light_weighted_pressure_plate_down
  comparator_lit: comparator_on
  comparator_unlit: comparator
  comparator_lit_subtract: comparator_on_subtract
  comparator_unlit_subtract: comparator_subtract
  "repeater_on_locked_*": "repeater_*_on_locked"
  "repeater_on_*": "repeater_*_on"
  "repeater_locked_*": "repeater_*_locked"
  redstone_dot: redstone_dust_dot
  redstone_up: redstone_dust_up
  redstone_side: redstone_dust_side
  "redstone_side*": "redstone_dust_side*"
  tripwire_hook_powered: tripwire_hook_on
  tripwire_hook_attached_powered: tripwire_hook_attached_on

textures_before_1_13:
  # Families.
  "planks_*": "*_planks"
  "log_*_top": "*_log_top"
  "log_*": "*_log"
  "leaves_*": "*_leaves"
  "sapling_*": "*_sapling"
  "door_*_lower": "*_door_bottom"
  "door_*_upper": "*_door_top"
  "wool_colored_*": "*_wool"
  "hardened_clay_stained_*": "*_terracotta"
  "glazed_terracotta_*": "*_glazed_terracotta"
  "concrete_powder_*": "*_concrete_powder"
  "concrete_*": "*_concrete"
  "shulker_top_*": "*_shulker_box"
  glass_pane_top: glass_pane_top
  "glass_pane_top_*": "*_stained_glass_pane_top"
  "glass_*": "*_stained_glass"
  "wheat_stage_*": "wheat_stage*"
  "carrots_stage_*": "carrots_stage*"
  "potatoes_stage_*": "potatoes_stage*"
  "beetroots_stage_*": "beetroots_stage*"
  "cocoa_stage_*": "cocoa_stage*"
  "nether_wart_stage_*": "nether_wart_stage*"
  "fire_layer_*": "fire_*"

  # Ground and masonry.
  grass_top: grass_block_top
  grass_side: grass_block_side
  grass_side_overlay: grass_block_side_overlay
  grass_side_snowed: grass_block_snow
  "grass_path_*": "dirt_path_*"
  "dirt_podzol_*": "podzol_*"
  farmland_dry: farmland
  farmland_wet: farmland_moist
  "stone_*_smooth": "polished_*"
  stone_granite: granite
  stone_diorite: diorite
  stone_andesite: andesite
  stone_slab_top: smooth_stone
  stone_slab_side: smooth_stone_slab_side
  cobblestone_mossy: mossy_cobblestone
  stonebrick: stone_bricks
  stonebrick_carved: chiseled_stone_bricks
  stonebrick_cracked: cracked_stone_bricks
  stonebrick_mossy: mossy_stone_bricks
  brick: bricks
  nether_brick: nether_bricks
  red_nether_brick: red_nether_bricks
  end_bricks: end_stone_bricks
  sandstone_normal: sandstone
  sandstone_smooth: cut_sandstone
  sandstone_carved: chiseled_sandstone
  red_sandstone_normal: red_sandstone
  red_sandstone_smooth: cut_red_sandstone
  red_sandstone_carved: chiseled_red_sandstone
  quartz_block_chiseled: chiseled_quartz_block
  quartz_block_chiseled_top: chiseled_quartz_block_top
  quartz_block_lines: quartz_pillar
  quartz_block_lines_top: quartz_pillar_top
  quartz_ore: nether_quartz_ore
  prismarine_rough: prismarine
  prismarine_dark: dark_prismarine
  hardened_clay: terracotta
  ice_packed: packed_ice
  sponge_wet: wet_sponge
  slime: slime_block

  # Plants.
  tallgrass: short_grass
  deadbush: dead_bush
  reeds: sugar_cane
  waterlily: lily_pad
  web: cobweb
  flower_rose: poppy
  flower_houstonia: azure_bluet
  flower_pot: flower_pot
  "flower_tulip_*": "*_tulip"
  flower_allium: allium
  flower_blue_orchid: blue_orchid
  flower_dandelion: dandelion
  flower_oxeye_daisy: oxeye_daisy
  "double_plant_grass_*": "tall_grass_*"
  "double_plant_fern_*": "large_fern_*"
  "double_plant_rose_*": "rose_bush_*"
  "double_plant_paeonia_*": "peony_*"
  "double_plant_syringa_*": "lilac_*"
  "double_plant_sunflower_*": "sunflower_*"
  mushroom_brown: brown_mushroom
  mushroom_red: red_mushroom
  mushroom_block_skin_stem: mushroom_stem
  "mushroom_block_skin_*": "*_mushroom_block"
  "*_stem_connected": "attached_*_stem"
  "*_stem_disconnected": "*_stem"
  pumpkin_face_off: carved_pumpkin
  pumpkin_face_on: jack_o_lantern

  # Fixtures.
  torch_on: torch
  redstone_torch_on: redstone_torch
  redstone_lamp_off: redstone_lamp
  repeater_off: repeater
  comparator_off: comparator
  furnace_front_off: furnace_front
  "*_front_horizontal": "*_front"
  piston_top_normal: piston_top
  observer_back_lit: observer_back_on
  rail_normal: rail
  rail_normal_turned: rail_corner
  rail_golden: powered_rail
  rail_golden_powered: powered_rail_on
  "rail_*_powered": "*_rail_on"
  rail_activator: activator_rail
  rail_detector: detector_rail
  anvil_base: anvil
  anvil_top_damaged_0: anvil_top
  anvil_top_damaged_1: chipped_anvil_top
  anvil_top_damaged_2: damaged_anvil_top
  "endframe_*": "end_portal_frame_*"
  trapdoor: oak_trapdoor
  trip_wire: tripwire
  trip_wire_source: tripwire_hook
  noteblock: note_block
  mob_spawner: spawner
  portal: nether_portal

# Items' textures, which were in textures/items/.
items_before_1_13:
  wooden_armorstand: armor_stand
  "wood_*": "wooden_*"
  gold_ingot: gold_ingot
  gold_nugget: gold_nugget
  gold_horse_armor: golden_horse_armor
  "gold_*": "golden_*"
  "*_golden": "golden_*"
  fish_cod_raw: cod
  fish_cod_cooked: cooked_cod
  fish_salmon_raw: salmon
  fish_salmon_cooked: cooked_salmon
  fish_clownfish_raw: tropical_fish
  fish_pufferfish_raw: pufferfish
  "*_raw": "*"
  "*_cooked": "cooked_*"
  "potato_*": "*_potato"
  "seeds_*": "*_seeds"
  bucket_empty: bucket
  "bucket_*": "*_bucket"
  "door_*": "*_door"
  dye_powder_black: ink_sac
  dye_powder_blue: lapis_lazuli
  dye_powder_brown: cocoa_beans
  dye_powder_white: bone_meal
  "dye_powder_*": "*_dye"
  book_normal: book
  "book_*": "*_book"
  minecart_normal: minecart
  "minecart_*": "*_minecart"
  "record_*": "music_disc_*"
  potion_bottle_empty: glass_bottle
  potion_bottle_drinkable: potion
  "potion_bottle_*": "*_potion"
  map_empty: map
  map_filled: filled_map
  boat: oak_boat
  bow_standby: bow
  chorus_fruit_popped: popped_chorus_fruit
  fireball: fire_charge
  fireworks: firework_rocket
  fireworks_charge: firework_star
  fishing_rod_uncast: fishing_rod
  melon: melon_slice
  melon_speckled: glistering_melon_slice
  netherbrick: nether_brick
  redstone_dust: redstone
  reeds: sugar_cane
  sign: oak_sign
  slimeball: slime_ball
  spider_eye_fermented: fermented_spider_eye
  totem: totem_of_undying

# Since 1.13. An entry holds for packs whose format is `before` a number, or `since` one. In other packs the name is
# the author's own. A pack that declares no format gets every entry. Format 4 is both 1.13 and 1.14.
blocks:
  sign: {before: 5, becomes: oak_sign}
  wall_sign: {before: 5, becomes: oak_wall_sign}
  grass_path: {before: 7, becomes: dirt_path}
  grass: {before: 22, becomes: short_grass}
  iron_chain: {since: 69, becomes: chain}

models:
  grass_path: {before: 7, becomes: dirt_path}
  door_bottom: {before: 9, becomes: door_bottom_left}
  door_bottom_rh: {before: 9, becomes: door_bottom_right}
  door_top: {before: 9, becomes: door_top_left}
  door_top_rh: {before: 9, becomes: door_top_right}
  "*_door_bottom": {before: 9, becomes: "*_door_bottom_left"}
  "*_door_bottom_hinge": {before: 9, becomes: "*_door_bottom_right"}
  "*_door_top": {before: 9, becomes: "*_door_top_left"}
  "*_door_top_hinge": {before: 9, becomes: "*_door_top_right"}
  grass: {before: 22, becomes: short_grass}
  iron_chain: {since: 69, becomes: chain}

# Models that also served the states for which a release added one. These use the names above.
split_models:
  "*_wall_side": {before: 6, becomes: "*_wall_side_tall"}
  "*_log": {before: 6, becomes: "*_log_horizontal"}
  door_bottom_left: {before: 9, becomes: door_bottom_right_open}
  door_bottom_right: {before: 9, becomes: door_bottom_left_open}
  door_top_left: {before: 9, becomes: door_top_right_open}
  door_top_right: {before: 9, becomes: door_top_left_open}
  "*_door_bottom_left": {before: 9, becomes: "*_door_bottom_right_open"}
  "*_door_bottom_right": {before: 9, becomes: "*_door_bottom_left_open"}
  "*_door_top_left": {before: 9, becomes: "*_door_top_right_open"}
  "*_door_top_right": {before: 9, becomes: "*_door_top_left_open"}

textures:
  stone_slab_top: {before: 5, becomes: smooth_stone}
  stone_slab_side: {before: 5, becomes: smooth_stone_slab_side}
  "grass_path_*": {before: 7, becomes: "dirt_path_*"}
  grass: {before: 22, becomes: short_grass}
  iron_chain: {since: 69, becomes: chain}
  purpur_pillar_side: {since: 88, becomes: purpur_pillar}
  quartz_pillar_side: {since: 88, becomes: quartz_pillar}

# What stands in for a texture that a blocks.mccpp names and its pack lacks. Only its liquids are tinted.
mccpp_textures:
  grass: moss_block
  grass_side: grass_block_side
  planks: oak_planks
  sapling: oak_sapling
  leaves: azalea_leaves
  log_side: oak_log
  log_y: oak_log_top
  water: water_still
  lava: lava_still
  aqua_cloth: cyan_concrete
  indigo_cloth: blue_concrete
  violet_cloth: purple_concrete
  grey_cloth: gray_wool
  "*_cloth": "*_wool"
  yellow_flower: dandelion
  red_rose: poppy
  slab_side: smooth_stone_slab_side
  slab_y: smooth_stone
  fire: fire_0
  mob_spawner: spawner
  "chest_*": barrel_side
  redstone_wire: redstone_dust_dot
  crafting_table_x: crafting_table_side
  crafting_table_z: crafting_table_front
  crops: wheat_stage7
  soil: farmland
  furnace_y: furnace_top
  lit_furnace_front: furnace_front_on
  wooden_door: oak_door_bottom
  iron_door_bottom_half: iron_door_bottom
  rails: rail
  torch_top: torch
  redstone_torch_top: redstone_torch
  off_redstone_torch: redstone_torch_off
  off_redstone_torch_top: redstone_torch_off
  jukebox: jukebox_side
