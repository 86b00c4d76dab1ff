# What each block or item sounds like. Its whole name decides, if it is here; else the last of its
# words that is here, so oak_stairs is wood and oak_leaves is leaves; else the first material.

stone: [stone, ore, brick, bricks, nylium, coral_block, end_rod, bone_block, magma_block,
  raw_iron_block, raw_gold_block, raw_copper_block, enchanting_table, ender_chest, dragon_egg]
wood: [oak, spruce, birch, jungle, acacia, mangrove, cherry, crimson, warped, bamboo, wood, wooden,
  log, planks, stem, hyphae, torch, ladder, chest, barrel, bookshelf, table, lectern, loom, lever,
  composter, jukebox, note, campfire, beehive, nest, bed, banner, scaffolding, pumpkin, melon,
  jack_o_lantern, cocoa, chorus_plant, chorus_flower, daylight, heart, mushroom_stem,
  red_mushroom_block, brown_mushroom_block]
grass: [grass, moss, mycelium, hay, target, tnt, sponge, wart, shroomlight, kelp, path]
leaves: [leaves, leaf, sapling, propagule, fern, bush, vine, vines, azalea, roots, sprouts, fungus,
  mushroom, flower, dandelion, poppy, orchid, allium, bluet, tulip, daisy, cornflower, lily, rose,
  sunflower, lilac, peony, torchflower, wildflowers, eyeblossom, pitcher, petals, blossom, dripleaf,
  lichen, seagrass, short_grass, tall_grass, short_dry_grass, tall_dry_grass, cane, wheat, carrots,
  potatoes, beetroots, nether_wart, pumpkin_stem, melon_stem, attached_pumpkin_stem,
  attached_melon_stem, big_dripleaf_stem, cobweb, tripwire, fire, coral, fan]
dirt: [dirt, podzol, farmland, clay, soil, packed_mud]
gravel: [gravel]
sand: [sand, powder]
snow: [snow]
mud: [mud, muddy_mangrove_roots, slime, honey, honeycomb, sculk, froglight, frogspawn, pickle]
glass: [glass, ice, glowstone, sea_lantern, lamp, beacon, amethyst, portal, conduit]
wool: [wool, carpet, cactus, cake, candle, leather, elytra]
metal: [iron, gold, copper, netherite, diamond, emerald, redstone_block, anvil, chain, lantern, bell,
  cauldron, hopper, rail, rod, brewing, spawner, vault, weighted, core]
water: [water, bubble, milk, potion, bottle, stew, soup]
lava: [lava]
