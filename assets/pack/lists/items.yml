# Each of these has a ramp named for it, such as wooden_gear.
tier: [wooden, stone, iron, golden, diamond, netherite]
plate: [iron, golden, diamond, netherite]
tool: [pickaxe, axe, shovel, hoe, sword]
armour: [helmet, chestplate, leggings, boots]

# Blocks whose own texture is their icon.
flat_block:
  [cobweb, short_grass, fern, dead_bush, bush, short_dry_grass, tall_dry_grass, cactus_flower, brown_mushroom, red_mushroom,
   hanging_roots, pale_hanging_moss, vine, glow_lichen, sculk_vein, lily_pad, frogspawn, leaf_litter, spore_blossom, ladder,
   rail, iron_bars, amethyst_cluster, small_amethyst_bud, medium_amethyst_bud, large_amethyst_bud]
# Likewise, but other packs give these an item texture.
copied_block: [firefly_bush, kelp, mangrove_propagule, nether_sprouts, pink_petals, resin_clump, seagrass, wildflowers]
sapling_tree: [oak, spruce, birch, jungle, acacia, dark_oak, cherry, pale_oak]
tall_plant: [lilac, rose_bush, peony]

sherd:
  [angler, archer, arms_up, blade, brewer, burn, danger, explorer, flow, friend, guster, heart, heartbreak, howl, miner,
   mourner, plenty, prize, scrape, sheaf, shelter, skull, snort]
