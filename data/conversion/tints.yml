# The textures that take a tint, and so must not have its colour already.

# By the colour map that a pack would bring for them.
minecraft:
  grass:
    [grass_block_top, grass_block_side_overlay, short_grass, fern, tall_grass_bottom, tall_grass_top, large_fern_bottom,
     large_fern_top, bush, sugar_cane]
  foliage:
    [oak_leaves, spruce_leaves, birch_leaves, jungle_leaves, acacia_leaves, dark_oak_leaves, mangrove_leaves, vine, lily_pad,
     melon_stem, pumpkin_stem, attached_melon_stem, attached_pumpkin_stem]
  dry_foliage: [leaf_litter]
  water: [water_still, water_flow, water_overlay]

# The tint that each of these gets if it is grey. MC-CPP's liquids have theirs from data/mccpp.yml.
mccpp: {grass: grass, leaves: foliage}
