chest: chest
trapped_chest: {family: chest, texture: chest}
${patina}copper_chest: chest
waxed_${patina}copper_chest: {same_as: "${patina}copper_chest"}
ender_chest: ender_chest
barrel: barrel
shulker_box: shulker_box
${dye}_shulker_box: shulker_box

bookshelf: {family: {random: [{}, {model: bookshelf_mirrored}]}}
chiseled_bookshelf: chiseled_bookshelf
${tree}_shelf: {family: shelf, wood: $tree, log: "${tree}_log"}
${fungus}_shelf: {family: shelf, wood: $fungus, log: "${fungus}_stem"}
bamboo_shelf: {family: shelf, wood: bamboo, log: bamboo_block}

hay_block: {family: pillar, textures: {side: hay_block_side}}
dried_kelp_block: {family: capped_cube, textures: {side: dried_kelp_side, top: dried_kelp_top, bottom: dried_kelp_bottom}}
honeycomb_block: cube

decorated_pot: {family: {model: urn}}
flower_pot: modelled
potted_${potted_plant}: {family: potted, texture: $potted_plant}
potted_fern: modelled
potted_cactus: modelled
potted_bamboo: modelled
potted_azalea_bush: modelled
potted_flowering_azalea_bush: modelled
