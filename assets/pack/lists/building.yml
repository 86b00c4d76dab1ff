door_half: [bottom, top]
pane_part: [post, side, side_alt, noside, noside_alt]

# Timbers, apart from bamboo, whose fences and gates use their planks.
sawn_timber: [oak, spruce, birch, jungle, acacia, dark_oak, mangrove, cherry, pale_oak, crimson, warped]
# Timbers whose trapdoor turns its picture with its facing.
orientable_timber: [spruce, birch, jungle, acacia, mangrove, cherry, pale_oak, bamboo, crimson, warped]
aged: [exposed, weathered, oxidized]

# Materials with stairs, a slab and a wall. The whole block of a `brickwork` has its name in the plural.
brickwork:
  [brick, stone_brick, mossy_stone_brick, mud_brick, nether_brick, red_nether_brick, end_stone_brick,
   polished_blackstone_brick, tuff_brick, deepslate_brick, deepslate_tile, resin_brick]
walling:
  [cobblestone, mossy_cobblestone, granite, diorite, andesite, prismarine, polished_blackstone, tuff,
   polished_tuff, cobbled_deepslate, polished_deepslate]
# Materials with stairs and a slab, but no wall.
paving: [stone, polished_granite, polished_diorite, polished_andesite, dark_prismarine, bamboo_mosaic]
sandstone_kind: [sandstone, red_sandstone]
# The family of each of these has its name.
stepped: [stairs, slab]
