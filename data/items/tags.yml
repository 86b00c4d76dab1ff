# Sets of items, which recipes and fuels name after a "#".

planks: [<wood>_planks]
wooden_slabs: [<wood>_slab]
<tree>_logs: [<tree>_log, <tree>_wood, stripped_<tree>_log, stripped_<tree>_wood]
<fungus>_stems: [<fungus>_stem, <fungus>_hyphae, stripped_<fungus>_stem, stripped_<fungus>_hyphae]
bamboo_blocks: [bamboo_block, stripped_bamboo_block]
logs_that_burn: [<tree>_log, <tree>_wood, stripped_<tree>_log, stripped_<tree>_wood]
logs: [<tree>_log, <tree>_wood, stripped_<tree>_log, stripped_<tree>_wood,
  <fungus>_stem, <fungus>_hyphae, stripped_<fungus>_stem, stripped_<fungus>_hyphae]
leaves: [<tree>_leaves, azalea_leaves, flowering_azalea_leaves]
saplings: [oak_sapling, spruce_sapling, birch_sapling, jungle_sapling, acacia_sapling, dark_oak_sapling, cherry_sapling,
  pale_oak_sapling, mangrove_propagule, azalea, flowering_azalea]

wool: [<colour>_wool]
wool_carpets: [<colour>_carpet]
beds: [<colour>_bed]
shulker_boxes: [shulker_box, <colour>_shulker_box]

coals: [coal, charcoal]
stone_tool_materials: [cobblestone, cobbled_deepslate, blackstone]
soul_fire_base_blocks: [soul_sand, soul_soil]

igniters: [flint_and_steel, fire_charge]

# What a composter takes, by the chance in percent that it adds a layer.
compost_30: [wheat_seeds, beetroot_seeds, pumpkin_seeds, melon_seeds, torchflower_seeds, pitcher_pod, <tree>_leaves,
  azalea_leaves, oak_sapling, spruce_sapling, birch_sapling, jungle_sapling, acacia_sapling, dark_oak_sapling,
  cherry_sapling, pale_oak_sapling, mangrove_propagule, mangrove_roots, short_grass, seagrass, kelp, dried_kelp,
  sweet_berries, glow_berries, moss_carpet, pink_petals, small_dripleaf, hanging_roots]
compost_50: [tall_grass, flowering_azalea_leaves, cactus, sugar_cane, vine, melon_slice, dried_kelp_block, glow_lichen,
  nether_sprouts, weeping_vines, twisting_vines]
compost_65: [apple, beetroot, carrot, potato, wheat, cocoa_beans, pumpkin, carved_pumpkin, melon, lily_pad, sea_pickle,
  fern, large_fern, brown_mushroom, red_mushroom, mushroom_stem, <fungus>_fungus, <fungus>_roots, nether_wart,
  shroomlight, azalea, moss_block, big_dripleaf, spore_blossom, dandelion, poppy, blue_orchid, allium, azure_bluet,
  red_tulip, orange_tulip, white_tulip, pink_tulip, oxeye_daisy, cornflower, lily_of_the_valley, wither_rose, sunflower,
  lilac, rose_bush, peony]
compost_85: [bread, baked_potato, cookie, hay_block, brown_mushroom_block, red_mushroom_block, nether_wart_block,
  warped_wart_block, flowering_azalea, torchflower, pitcher_plant]
compost_100: [cake, pumpkin_pie]
