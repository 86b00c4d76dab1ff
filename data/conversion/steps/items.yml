# What Minecraft knew of items in code until 1.21.4, when item definitions began to say it. The first pattern that fits an item is used,
# and its "*" carries over.

# For each predicate of a model's overrides, the node of a definition that tests the same. One that depends on the item has a table.
# Earlier predicates are tested first. A `select` lists its cases, each with the predicate's value in that case.
predicates:
  custom_model_data: {type: range_dispatch, property: custom_model_data}
  damage: {type: range_dispatch, property: damage}
  damaged: {type: condition, property: damaged}
  broken: {type: condition, property: broken}
  lefthanded: {type: select, property: main_hand, cases: {left: 1}}
  cooldown: {type: range_dispatch, property: cooldown}
  trim_type:
    type: select
    property: trim_material
    cases: {quartz: 0.1, iron: 0.2, netherite: 0.3, redstone: 0.4, copper: 0.5, gold: 0.6, emerald: 0.7, diamond: 0.8, lapis: 0.9, amethyst: 1}
  charged: {crossbow: {type: select, property: charge_type, cases: {arrow: 1, rocket: 1}}}
  firework: {crossbow: {type: select, property: charge_type, cases: {rocket: 1}}}
  pulling: {"*bow": &using {type: condition, property: using_item}, bow: *using}
  blocking: {shield: *using}
  throwing: {trident: *using}
  tooting: {goat_horn: *using}
  pull:
    bow: {type: range_dispatch, property: use_duration, scale: 0.05}
    crossbow: {type: range_dispatch, property: crossbow/pull}
  cast: {fishing_rod: {type: condition, property: fishing_rod/cast}}
  brushing: {brush: {type: range_dispatch, property: use_cycle, period: 10, scale: 0.1}}
  filled: {"*": {type: range_dispatch, property: bundle/fullness}}
  time: {clock: {type: range_dispatch, property: time, source: daytime}}
  angle:
    compass: {type: range_dispatch, property: compass, target: spawn}
    recovery_compass: {type: range_dispatch, property: compass, target: recovery}
  honey_level: {"bee*": {type: select, property: block_state, block_state_property: honey_level, cases: {"5": 1}}}
  level:
    light:
      type: select
      property: block_state
      block_state_property: level
      cases: {"1": 0.0625, "2": 0.125, "3": 0.1875, "4": 0.25, "5": 0.3125, "6": 0.375, "7": 0.4375, "8": 0.5, "9": 0.5625,
              "10": 0.625, "11": 0.6875, "12": 0.75, "13": 0.8125, "14": 0.875, "15": 0.9375}

# What draws an item whose model descends from builtin/entity.
special_models:
  "*_banner": {type: banner, color: "*"}
  "*_bed": {type: bed, texture: "*"}
  "*_shulker_box": {type: shulker_box, texture: "shulker_*"}
  shulker_box: {type: shulker_box, texture: shulker}
  chest: {type: chest, texture: normal}
  "*_chest": {type: chest, texture: "*"}
  "*_head": {type: head, kind: "*"}
  "*_skull": {type: head, kind: "*"}
  conduit: {type: conduit}
  decorated_pot: {type: decorated_pot}
  shield: {type: shield}
  trident: {type: trident}

# The items that have one model in the inventory, and another in the hand.
models_in_hand:
  spyglass: spyglass_in_hand
  trident: trident_in_hand

# The models that descend from builtin/entity directly.
drawn_in_code: [chest, conduit, decorated_pot, shield, shield_blocking, template_banner, template_bed, template_shulker_box, template_skull,
                trident_in_hand, trident_throwing]

# The models to which an item changes, in order, each with its predicates. Armour has one for each trim, and a dial one for each frame.
overrides:
  bow: {bow_pulling_0: {pulling: 1}, bow_pulling_1: {pulling: 1, pull: 0.65}, bow_pulling_2: {pulling: 1, pull: 0.9}}
  brush: {brush_brushing_0: {brushing: 0.25}, brush_brushing_1: {brushing: 0.5}, brush_brushing_2: {brushing: 0.75}}
  crossbow:
    crossbow_pulling_0: {pulling: 1}
    crossbow_pulling_1: {pulling: 1, pull: 0.58}
    crossbow_pulling_2: {pulling: 1, pull: 1}
    crossbow_arrow: {charged: 1}
    crossbow_firework: {charged: 1, firework: 1}
  elytra: {broken_elytra: {broken: 1}}
  fishing_rod: {fishing_rod_cast: {cast: 1}}
  goat_horn: {tooting_goat_horn: {tooting: 1}}
  shield: {shield_blocking: {blocking: 1}}
  trident_in_hand: {trident_throwing: {throwing: 1}}
dials:
  clock: {predicate: time, frame_count: 64, first_frame: 0}
  compass: {predicate: angle, frame_count: 32, first_frame: 16}
  recovery_compass: {predicate: angle, frame_count: 32, first_frame: 16}

# Where an item is drawn, if that differs from its parent: a rotation, a translation and a scale.
displays:
  bone: {head: [[0, 0, -45], [0, -4.5, -6.5], 1]}
  bow:
    thirdperson_righthand: [[-80, 260, -40], [-1, -2, 2.5], 0.9]
    thirdperson_lefthand: [[-80, -280, 40], [-1, -2, 2.5], 0.9]
    firstperson_lefthand: [[0, 90, -25], [1.13, 3.2, 1.13], 0.68]
  brush:
    thirdperson_righthand: [[0, 0, 45], [0, 4, 0], 0.9]
    thirdperson_lefthand: [[0, 0, -45], [0, 4, 0], 0.9]
    firstperson_lefthand: [[55, -85, 0], [8, 0.5, -5.5], 1]
  cod: {head: [[0, 90, -60], [-7, -4, -7], 0.8]}
  crossbow:
    thirdperson_righthand: [[-90, 0, -60], [2, 0.1, -3], 0.9]
    thirdperson_lefthand: [[-90, 0, 30], [2, 0.1, -3], 0.9]
    firstperson_righthand: [[-90, 0, -55], [1.13, 3.2, 1.13], 0.68]
    firstperson_lefthand: [[-90, 0, 35], [1.13, 3.2, 1.13], 0.68]
  feather: {head: [[0, 0, 45], [-1, 13, 7], 1]}
  goat_horn:
    thirdperson_righthand: [[0, 180, 0], [0, 3, 1], 0.55]
    thirdperson_lefthand: [[0, 0, 0], [0, 3, 1], 0.55]
    firstperson_lefthand: [[0, 90, -25], [1.13, 3.2, 1.13], 0.68]
  lead: {head: [[0, 0, 0], [2.75, -2.75, -6.5], 0.8]}
  shield:
    thirdperson_righthand: [[0, 90, 0], [10, 6, -4], 1]
    thirdperson_lefthand: [[0, 90, 0], [10, 6, 12], 1]
    firstperson_righthand: [[0, 180, 5], [-10, 2, -10], 1.25]
    firstperson_lefthand: [[0, 180, 5], [10, 0, -10], 1.25]
    gui: [[15, -25, -5], [2, 3, 0], 0.65]
    fixed: [[0, 180, 0], [-4.5, 4.5, -5], 0.55]
    ground: [[0, 0, 0], [2, 4, 2], 0.25]

# The game applied these to its special models until 26.1, and from then on a definition must. Rotations are quaternions.
transformations:
  banner: {translation: [0.5, 0, 0.5], left_rotation: [0, 0, 0, 1], scale: [0.6666667, -0.6666667, -0.6666667]}
  conduit: {translation: [0.5, 0.5, 0.5], left_rotation: [0, 0, 0, 1], scale: [1, 1, 1]}
  copper_golem_statue: {translation: [0.5, 1.5, 0.5], left_rotation: [0, 0, 0, 1], scale: [1, -1, -1]}
  head: &head {translation: [0.5, 0, 0.5], left_rotation: [1, 0, 0, 0], scale: [1, 1, 1]}
  player_head: *head
  shield: &flipped {translation: [0, 0, 0], left_rotation: [0, 0, 0, 1], scale: [1, -1, -1]}
  trident: *flipped
  shulker_box: {translation: [0.5, 1.4995, 0.5], left_rotation: [1, 0, 0, 0], scale: [0.9995, 0.9995, 0.9995]}

# The properties and special models that each release added, or removed.
added: {"1.21.5": [component], "1.21.9": [copper_golem_statue], "26.1": [bell, book, end_cube, bed]}
removed: {"26.1": [bed], "26.2": [bed, standing_sign, hanging_sign]}

# The tint of each layer. A number is a constant colour.
tints:
  "leather_*": [{type: dye, default: 0xA06540}]
  wolf_armor: [0xFFFFFF, {type: dye, default: 0}]
  potion: &potion [{type: potion, default: 0x385DC6}]
  "*_potion": *potion
  tipped_arrow: *potion
  filled_map: [0xFFFFFF, {type: map_color, default: 0x46402E}]
  firework_star: [0xFFFFFF, {type: firework, default: 0x8A8A8A}]
  birch_leaves: [0x80A755]
  spruce_leaves: [0x619961]
  mangrove_leaves: [0x92C648]
  acacia_leaves: &foliage [0x48B518]
  dark_oak_leaves: *foliage
  jungle_leaves: *foliage
  oak_leaves: *foliage
  vine: *foliage
  lily_pad: [0x71C35C]
  grass_block: &grass [{type: grass, temperature: 0.5, downfall: 1}]
  short_grass: *grass
  tall_grass: *grass
  fern: *grass
  large_fern: *grass

spawn_egg_colours: {
  allay: [0x00DAFF, 0x00ADFF], armadillo: [0xAD716D, 0x824848], axolotl: [0xFBC1E3, 0xA62D74], bat: [0x4C3E30, 0x0F0F0F],
  bee: [0xEDC343, 0x43241B], blaze: [0xF6B201, 0xFFF87E], bogged: [0x8A9C72, 0x314D1B], breeze: [0xAF94DF, 0x9166DF],
  camel: [0xFCC369, 0xCB9337], cat: [0xEFC88E, 0x957256], cave_spider: [0x0C424E, 0xA80E0E], chicken: [0xA1A1A1, 0xFF0000],
  cod: [0xC1A76A, 0xE5C48B], cow: [0x443626, 0xA1A1A1], creaking: [0x5F5F5F, 0xFC7812], creeper: [0x0DA70B, 0x000000],
  dolphin: [0x223B4D, 0xF9F9F9], donkey: [0x534539, 0x867566], drowned: [0x8FF1D7, 0x799C65], elder_guardian: [0xCECCBA, 0x747693],
  ender_dragon: [0x1C1C1C, 0xE079FA], enderman: [0x161616, 0x000000], endermite: [0x161616, 0x6E6E6E], evoker: [0x959B9B, 0x1E1C1A],
  fox: [0xD5B69F, 0xCC6920], frog: [0xD07444, 0xFFC77C], ghast: [0xF9F9F9, 0xBCBCBC], glow_squid: [0x095656, 0x85F1BC],
  goat: [0xA5947C, 0x55493E], guardian: [0x5A8272, 0xF17D30], hoglin: [0xC66E55, 0x5F6464], horse: [0xC09E7D, 0xEEE500],
  husk: [0x797061, 0xE6CC94], iron_golem: [0xDBCDC2, 0x74A332], llama: [0xC09E7D, 0x995F40], magma_cube: [0x340000, 0xFCFC00],
  mooshroom: [0xA00F10, 0xB7B7B7], mule: [0x1B0200, 0x51331D], ocelot: [0xEFDE7D, 0x564434], panda: [0xE7E7E7, 0x1B1B22],
  parrot: [0x0DA70B, 0xFF0000], phantom: [0x43518A, 0x88FF00], pig: [0xF0A5A2, 0xDB635F], piglin_brute: [0x592A10, 0xF9F3A4],
  piglin: [0x995F40, 0xF9F3A4], pillager: [0x532F36, 0x959B9B], polar_bear: [0xEEEEDE, 0xD5D6CD], pufferfish: [0xF6B201, 0x37C3F2],
  rabbit: [0x995F40, 0x734831], ravager: [0x757470, 0x5B5049], salmon: [0xA00F10, 0x0E8474], sheep: [0xE7E7E7, 0xFFB5B5],
  shulker: [0x946794, 0x4D3852], silverfish: [0x6E6E6E, 0x303030], skeleton_horse: [0x68684F, 0xE5E5D8], skeleton: [0xC1C1C1, 0x494949],
  slime: [0x51A03E, 0x7EBF6E], sniffer: [0x871E09, 0x25AB70], snow_golem: [0xD9F2F2, 0x81A4A4], spider: [0x342D27, 0xA80E0E],
  squid: [0x223B4D, 0x708899], stray: [0x617677, 0xDDEAEA], strider: [0x9C3436, 0x4D494D], tadpole: [0x6D533D, 0x160A00],
  trader_llama: [0xEAA430, 0x456296], tropical_fish: [0xEF6915, 0xFFF9EF], turtle: [0xE7E7E7, 0x00AFAF], vex: [0x7A90A4, 0xE8EDF1],
  villager: [0x563C33, 0xBD8B72], vindicator: [0x959B9B, 0x275E61], wandering_trader: [0x456296, 0xEAA430], warden: [0x0F4649, 0x39D6E0],
  witch: [0x340000, 0x51A03E], wither_skeleton: [0x141414, 0x474D4D], wither: [0x141414, 0x4D72A0], wolf: [0xD7D3D3, 0xCEAF96],
  zoglin: [0xC66E55, 0xE6E6E6], zombie_horse: [0x315234, 0x97C284], zombie: [0x00AFAF, 0x799C65], zombie_villager: [0x563C33, 0x799C65],
  zombified_piglin: [0xEA9393, 0x4C7129]
  }

# The flat items that are held as tools are, by their parent model.
parents:
  item/handheld: ["*_axe", "*_hoe", "*_pickaxe", "*_shovel", "*_sword", bamboo, blaze_rod, bone, breeze_rod, debug_stick, stick]
  item/handheld_rod: [carrot_on_a_stick, fishing_rod, warped_fungus_on_a_stick]
  item/handheld_mace: [mace]

# The layers of a flat item, unless they are the texture of its own name and that texture's overlay.
layers:
  "*_pane": ["block/*"]
  "waxed_*": ["item/*"]
  clock: [item/clock_00]
  compass: [item/compass_16]
  crossbow: [item/crossbow_standby]
  debug_stick: [item/stick]
  enchanted_golden_apple: [item/golden_apple]
  filled_map: [item/filled_map, item/filled_map_markings]
  large_fern: [block/large_fern_top]
  lilac: [block/lilac_top]
  lingering_potion: [item/potion_overlay, item/lingering_potion]
  peony: [block/peony_top]
  potion: [item/potion_overlay, item/potion]
  recovery_compass: [item/recovery_compass_16]
  rose_bush: [block/rose_bush_top]
  splash_potion: [item/potion_overlay, item/splash_potion]
  sunflower: [block/sunflower_front]
  tall_grass: [block/tall_grass_top]
  tipped_arrow: [item/tipped_arrow_head, item/tipped_arrow_base]
  twisting_vines: [block/twisting_vines_plant]
  weeping_vines: [block/weeping_vines_plant]
