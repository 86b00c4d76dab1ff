# Lists of words. In the other files, a name such as <colour>_wool stands for one name for each word of the list.
# Where a list is a mapping, an entry's name takes each key, and the rest of the entry its value.

colour: [white, orange, magenta, light_blue, yellow, lime, pink, gray, light_gray, cyan, purple, blue, brown, green, red,
  black]

tree: [oak, spruce, birch, jungle, acacia, dark_oak, cherry, pale_oak, mangrove]
fungus: [crimson, warped]
burning_wood: [oak, spruce, birch, jungle, acacia, dark_oak, cherry, pale_oak, mangrove, bamboo]
wood: [oak, spruce, birch, jungle, acacia, dark_oak, cherry, pale_oak, mangrove, bamboo, crimson, warped]

patina: ["", exposed_, weathered_, oxidized_]
copper: ["", exposed_, weathered_, oxidized_, waxed_, waxed_exposed_, waxed_weathered_, waxed_oxidized_]
copper_block: {"": copper_block, exposed_: exposed_copper, weathered_: weathered_copper, oxidized_: oxidized_copper,
  waxed_: waxed_copper_block, waxed_exposed_: waxed_exposed_copper, waxed_weathered_: waxed_weathered_copper,
  waxed_oxidized_: waxed_oxidized_copper}

coral: [tube, brain, bubble, fire, horn]
deep: ["", deepslate_]
potted: [oak_sapling, spruce_sapling, birch_sapling, jungle_sapling, acacia_sapling, dark_oak_sapling, cherry_sapling,
  pale_oak_sapling, mangrove_propagule, fern, dead_bush, cactus, bamboo, dandelion, golden_dandelion, poppy, blue_orchid,
  allium, azure_bluet, red_tulip, orange_tulip, white_tulip, pink_tulip, oxeye_daisy, cornflower, lily_of_the_valley,
  wither_rose, torchflower, open_eyeblossom, closed_eyeblossom, red_mushroom, brown_mushroom, crimson_fungus,
  warped_fungus, crimson_roots, warped_roots]

tool: [pickaxe, axe, shovel, hoe, sword]
armour: [helmet, chestplate, leggings, boots]
tool_material: {wooden: "#planks", stone: "#stone_tool_materials", golden: gold_ingot, iron: iron_ingot, diamond: diamond}
armour_material: {leather: leather, golden: gold_ingot, iron: iron_ingot, diamond: diamond}

mob: [allay, armadillo, axolotl, bat, bee, blaze, bogged, breeze, camel, cat, cave_spider, chicken, cod, cow, creeper,
  dolphin, donkey, drowned, elder_guardian, ender_dragon, enderman, endermite, evoker, fox, frog, ghast, glow_squid,
  goat, guardian, hoglin, horse, husk, iron_golem, llama, magma_cube, mooshroom, mule, ocelot, panda, parrot, phantom,
  pig, piglin, piglin_brute, pillager, polar_bear, pufferfish, rabbit, ravager, salmon, sheep, shulker, silverfish,
  skeleton, skeleton_horse, slime, sniffer, snow_golem, spider, squid, stray, strider, tadpole, trader_llama,
  tropical_fish, turtle, vex, villager, vindicator, wandering_trader, warden, witch, wither, wither_skeleton, wolf,
  zoglin, zombie, zombie_horse, zombie_villager, zombified_piglin]
sherd: [angler, archer, arms_up, blade, brewer, burn, danger, explorer, flow, friend, guster, heart, heartbreak, howl,
  miner, mourner, plenty, prize, scrape, sheaf, shelter, skull, snort]
trim: [bolt, coast, dune, eye, flow, host, raiser, rib, sentry, shaper, silence, snout, spire, tide, vex, ward,
  wayfinder, wild]
disc: ["11", "13", "5", blocks, cat, chirp, creator, creator_music_box, far, mall, mellohi, otherside, pigstep,
  precipice, relic, stal, strad, wait, ward]
pattern: [creeper, flow, flower, globe, guster, mojang, piglin, skull]

# What hanging signs, stairs, slabs and walls are made of.
stripped: {oak: stripped_oak_log, spruce: stripped_spruce_log, birch: stripped_birch_log, jungle: stripped_jungle_log,
  acacia: stripped_acacia_log, dark_oak: stripped_dark_oak_log, cherry: stripped_cherry_log,
  pale_oak: stripped_pale_oak_log, mangrove: stripped_mangrove_log, bamboo: stripped_bamboo_block,
  crimson: stripped_crimson_stem, warped: stripped_warped_stem}
stairs: {andesite: andesite, bamboo_mosaic: bamboo_mosaic, blackstone: blackstone, brick: bricks,
  cobbled_deepslate: cobbled_deepslate, cobblestone: cobblestone, dark_prismarine: dark_prismarine,
  deepslate_brick: deepslate_bricks, deepslate_tile: deepslate_tiles, diorite: diorite,
  end_stone_brick: end_stone_bricks, granite: granite, mossy_cobblestone: mossy_cobblestone,
  mossy_stone_brick: mossy_stone_bricks, mud_brick: mud_bricks, nether_brick: nether_bricks,
  polished_andesite: polished_andesite, polished_blackstone_brick: polished_blackstone_bricks,
  polished_blackstone: polished_blackstone, polished_deepslate: polished_deepslate, polished_diorite: polished_diorite,
  polished_granite: polished_granite, polished_tuff: polished_tuff, prismarine_brick: prismarine_bricks,
  prismarine: prismarine, red_nether_brick: red_nether_bricks, smooth_quartz: smooth_quartz,
  smooth_red_sandstone: smooth_red_sandstone, smooth_sandstone: smooth_sandstone, stone_brick: stone_bricks,
  stone: stone, tuff_brick: tuff_bricks, tuff: tuff, resin_brick: resin_bricks}
slab: {andesite: andesite, bamboo_mosaic: bamboo_mosaic, blackstone: blackstone, brick: bricks,
  cobbled_deepslate: cobbled_deepslate, cobblestone: cobblestone, cut_red_sandstone: cut_red_sandstone,
  cut_sandstone: cut_sandstone, dark_prismarine: dark_prismarine, deepslate_brick: deepslate_bricks,
  deepslate_tile: deepslate_tiles, diorite: diorite, end_stone_brick: end_stone_bricks, granite: granite,
  mossy_cobblestone: mossy_cobblestone, mossy_stone_brick: mossy_stone_bricks, mud_brick: mud_bricks,
  nether_brick: nether_bricks, polished_andesite: polished_andesite,
  polished_blackstone_brick: polished_blackstone_bricks, polished_blackstone: polished_blackstone,
  polished_deepslate: polished_deepslate, polished_diorite: polished_diorite, polished_granite: polished_granite,
  polished_tuff: polished_tuff, prismarine_brick: prismarine_bricks, prismarine: prismarine,
  red_nether_brick: red_nether_bricks, smooth_quartz: smooth_quartz, smooth_red_sandstone: smooth_red_sandstone,
  smooth_sandstone: smooth_sandstone, smooth_stone: smooth_stone, stone_brick: stone_bricks, stone: stone,
  tuff_brick: tuff_bricks, tuff: tuff, resin_brick: resin_bricks}
wall: {andesite: andesite, blackstone: blackstone, brick: bricks, cobbled_deepslate: cobbled_deepslate,
  cobblestone: cobblestone, deepslate_brick: deepslate_bricks, deepslate_tile: deepslate_tiles, diorite: diorite,
  end_stone_brick: end_stone_bricks, granite: granite, mossy_cobblestone: mossy_cobblestone,
  mossy_stone_brick: mossy_stone_bricks, mud_brick: mud_bricks, nether_brick: nether_bricks,
  polished_blackstone_brick: polished_blackstone_bricks, polished_blackstone: polished_blackstone,
  polished_deepslate: polished_deepslate, polished_tuff: polished_tuff, prismarine: prismarine,
  red_nether_brick: red_nether_bricks, red_sandstone: red_sandstone, sandstone: sandstone, stone_brick: stone_bricks,
  tuff_brick: tuff_bricks, tuff: tuff, resin_brick: resin_bricks}

dyed: ["", white_, orange_, magenta_, light_blue_, yellow_, lime_, pink_, gray_, light_gray_, cyan_, purple_, blue_, brown_,
  green_, red_, black_]

# What an axe and honeycomb turn copper into.
scraped: {exposed_: "", weathered_: exposed_, oxidized_: weathered_, waxed_: "", waxed_exposed_: exposed_,
  waxed_weathered_: weathered_, waxed_oxidized_: oxidized_}
scraped_block: {exposed_copper: copper_block, weathered_copper: exposed_copper, oxidized_copper: weathered_copper,
  waxed_copper_block: copper_block, waxed_exposed_copper: exposed_copper, waxed_weathered_copper: weathered_copper,
  waxed_oxidized_copper: oxidized_copper}
waxed_block: {copper_block: waxed_copper_block, exposed_copper: waxed_exposed_copper,
  weathered_copper: waxed_weathered_copper, oxidized_copper: waxed_oxidized_copper}
