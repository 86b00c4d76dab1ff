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
