# Whole blocks of timber, masonry, metal, glass and cloth.

${timber}_planks: cube
bamboo_mosaic: cube

${brickwork}s: cube
cobblestone: cube
mossy_cobblestone: cube
smooth_stone: cube
cracked_stone_bricks: cube
chiseled_stone_bricks: cube
polished_granite: cube
polished_diorite: cube
polished_andesite: cube
packed_mud: cube
cobbled_deepslate: cube
polished_deepslate: cube
chiseled_deepslate: cube
cracked_deepslate_bricks: cube
cracked_deepslate_tiles: cube
polished_tuff: cube
polished_blackstone: cube
chiseled_polished_blackstone: cube
cracked_polished_blackstone_bricks: cube
cracked_nether_bricks: cube
chiseled_nether_bricks: cube
prismarine: cube
prismarine_bricks: cube
dark_prismarine: cube
purpur_block: cube
quartz_bricks: cube
resin_block: cube
chiseled_resin_bricks: cube
infested_cobblestone: {same_as: cobblestone}
infested_stone_bricks: {same_as: stone_bricks}
infested_mossy_stone_bricks: {same_as: mossy_stone_bricks}
infested_cracked_stone_bricks: {same_as: cracked_stone_bricks}
infested_chiseled_stone_bricks: {same_as: chiseled_stone_bricks}
cut_${sandstone_kind}: {family: column, textures: {end: "${sandstone_kind}_top"}}
chiseled_${sandstone_kind}: {family: column, textures: {end: "${sandstone_kind}_top"}}
smooth_${sandstone_kind}: {family: cube, texture: "${sandstone_kind}_top"}
chiseled_tuff: column
chiseled_tuff_bricks: column
reinforced_deepslate: {family: capped_cube, textures: {side: reinforced_deepslate_side, bottom: reinforced_deepslate_bottom}}
quartz_block: {family: column, textures: {side: quartz_block_side}}
smooth_quartz: {family: cube, texture: quartz_block_bottom}
chiseled_quartz_block: column
quartz_pillar: pillar
purpur_pillar: pillar

coal_block: cube
iron_block: cube
gold_block: cube
diamond_block: cube
emerald_block: cube
lapis_block: cube
redstone_block: cube
netherite_block: cube
copper_block: cube
${aged}_copper: cube
${patina}cut_copper: cube
${patina}chiseled_copper: cube
${patina}copper_grate: cube
waxed_copper_block: {same_as: copper_block}
waxed_${aged}_copper: {same_as: "${aged}_copper"}
waxed_${patina}cut_copper: {same_as: "${patina}cut_copper"}
waxed_${patina}chiseled_copper: {same_as: "${patina}chiseled_copper"}
waxed_${patina}copper_grate: {same_as: "${patina}copper_grate"}

glass: cube
tinted_glass: cube
terracotta: cube
${dye}_stained_glass: cube
${dye}_wool: cube
${dye}_concrete: cube
${dye}_concrete_powder: powder
${dye}_terracotta: cube
${dye}_glazed_terracotta: glazed_terracotta
