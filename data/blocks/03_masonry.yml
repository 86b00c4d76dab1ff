# Stone and brick to build with, each with the stairs, slab and wall that are cut from it.

stone_stairs: {block_class: StairsBlock}
stone_slab: {block_class: SlabBlock}
smooth_stone: {}
smooth_stone_slab: {block_class: SlabBlock}
cobblestone: {}
cobblestone_stairs: {block_class: StairsBlock}
cobblestone_slab: {block_class: SlabBlock}
cobblestone_wall: {block_class: WallBlock}
mossy_cobblestone: {}
mossy_cobblestone_stairs: {block_class: StairsBlock}
mossy_cobblestone_slab: {block_class: SlabBlock}
mossy_cobblestone_wall: {block_class: WallBlock}
infested_cobblestone: {}
petrified_oak_slab: {block_class: SlabBlock}

stone_bricks: {}
stone_brick_stairs: {block_class: StairsBlock}
stone_brick_slab: {block_class: SlabBlock}
stone_brick_wall: {block_class: WallBlock}
mossy_stone_bricks: {}
mossy_stone_brick_stairs: {block_class: StairsBlock}
mossy_stone_brick_slab: {block_class: SlabBlock}
mossy_stone_brick_wall: {block_class: WallBlock}
cracked_stone_bricks: {}
chiseled_stone_bricks: {}
infested_stone_bricks: {}
infested_mossy_stone_bricks: {}
infested_cracked_stone_bricks: {}
infested_chiseled_stone_bricks: {}

granite_stairs: {block_class: StairsBlock}
granite_slab: {block_class: SlabBlock}
granite_wall: {block_class: WallBlock}
polished_granite: {}
polished_granite_stairs: {block_class: StairsBlock}
polished_granite_slab: {block_class: SlabBlock}
diorite_stairs: {block_class: StairsBlock}
diorite_slab: {block_class: SlabBlock}
diorite_wall: {block_class: WallBlock}
polished_diorite: {}
polished_diorite_stairs: {block_class: StairsBlock}
polished_diorite_slab: {block_class: SlabBlock}
andesite_stairs: {block_class: StairsBlock}
andesite_slab: {block_class: SlabBlock}
andesite_wall: {block_class: WallBlock}
polished_andesite: {}
polished_andesite_stairs: {block_class: StairsBlock}
polished_andesite_slab: {block_class: SlabBlock}

cobbled_deepslate: {}
cobbled_deepslate_stairs: {block_class: StairsBlock}
cobbled_deepslate_slab: {block_class: SlabBlock}
cobbled_deepslate_wall: {block_class: WallBlock}
polished_deepslate: {}
polished_deepslate_stairs: {block_class: StairsBlock}
polished_deepslate_slab: {block_class: SlabBlock}
polished_deepslate_wall: {block_class: WallBlock}
deepslate_bricks: {}
deepslate_brick_stairs: {block_class: StairsBlock}
deepslate_brick_slab: {block_class: SlabBlock}
deepslate_brick_wall: {block_class: WallBlock}
deepslate_tiles: {}
deepslate_tile_stairs: {block_class: StairsBlock}
deepslate_tile_slab: {block_class: SlabBlock}
deepslate_tile_wall: {block_class: WallBlock}
cracked_deepslate_bricks: {}
cracked_deepslate_tiles: {}
chiseled_deepslate: {}
reinforced_deepslate: {}

tuff_stairs: {block_class: StairsBlock}
tuff_slab: {block_class: SlabBlock}
tuff_wall: {block_class: WallBlock}
polished_tuff: {}
polished_tuff_stairs: {block_class: StairsBlock}
polished_tuff_slab: {block_class: SlabBlock}
polished_tuff_wall: {block_class: WallBlock}
tuff_bricks: {}
tuff_brick_stairs: {block_class: StairsBlock}
tuff_brick_slab: {block_class: SlabBlock}
tuff_brick_wall: {block_class: WallBlock}
chiseled_tuff: {}
chiseled_tuff_bricks: {}

sandstone_stairs: {block_class: StairsBlock}
sandstone_slab: {block_class: SlabBlock}
sandstone_wall: {block_class: WallBlock}
smooth_sandstone: {}
smooth_sandstone_stairs: {block_class: StairsBlock}
smooth_sandstone_slab: {block_class: SlabBlock}
cut_sandstone: {}
cut_sandstone_slab: {block_class: SlabBlock}
red_sandstone_stairs: {block_class: StairsBlock}
red_sandstone_slab: {block_class: SlabBlock}
red_sandstone_wall: {block_class: WallBlock}
smooth_red_sandstone: {}
smooth_red_sandstone_stairs: {block_class: StairsBlock}
smooth_red_sandstone_slab: {block_class: SlabBlock}
cut_red_sandstone: {}
cut_red_sandstone_slab: {block_class: SlabBlock}
chiseled_sandstone: {}
chiseled_red_sandstone: {}

bricks: {}
brick_stairs: {block_class: StairsBlock}
brick_slab: {block_class: SlabBlock}
brick_wall: {block_class: WallBlock}
mud_bricks: {}
mud_brick_stairs: {block_class: StairsBlock}
mud_brick_slab: {block_class: SlabBlock}
mud_brick_wall: {block_class: WallBlock}
resin_bricks: {}
resin_brick_stairs: {block_class: StairsBlock}
resin_brick_slab: {block_class: SlabBlock}
resin_brick_wall: {block_class: WallBlock}
packed_mud: {}
resin_block: {}
chiseled_resin_bricks: {}

prismarine: {}
prismarine_stairs: {block_class: StairsBlock}
prismarine_slab: {block_class: SlabBlock}
prismarine_wall: {block_class: WallBlock}
prismarine_bricks: {}
prismarine_brick_stairs: {block_class: StairsBlock}
prismarine_brick_slab: {block_class: SlabBlock}
dark_prismarine: {}
dark_prismarine_stairs: {block_class: StairsBlock}
dark_prismarine_slab: {block_class: SlabBlock}

nether_bricks: {}
nether_brick_stairs: {block_class: StairsBlock}
nether_brick_slab: {block_class: SlabBlock}
nether_brick_wall: {block_class: WallBlock}
red_nether_bricks: {}
red_nether_brick_stairs: {block_class: StairsBlock}
red_nether_brick_slab: {block_class: SlabBlock}
red_nether_brick_wall: {block_class: WallBlock}
cracked_nether_bricks: {}
chiseled_nether_bricks: {}
nether_brick_fence: {block_class: FenceBlock, tags: [], connects_to: [full_face, itself, gate]}

blackstone_stairs: {block_class: StairsBlock}
blackstone_slab: {block_class: SlabBlock}
blackstone_wall: {block_class: WallBlock}
polished_blackstone: {}
polished_blackstone_stairs: {block_class: StairsBlock}
polished_blackstone_slab: {block_class: SlabBlock}
polished_blackstone_wall: {block_class: WallBlock}
polished_blackstone_bricks: {}
polished_blackstone_brick_stairs: {block_class: StairsBlock}
polished_blackstone_brick_slab: {block_class: SlabBlock}
polished_blackstone_brick_wall: {block_class: WallBlock}
cracked_polished_blackstone_bricks: {}
chiseled_polished_blackstone: {}

quartz_block: {}
quartz_stairs: {block_class: StairsBlock}
quartz_slab: {block_class: SlabBlock}
smooth_quartz: {}
smooth_quartz_stairs: {block_class: StairsBlock}
smooth_quartz_slab: {block_class: SlabBlock}
quartz_bricks: {}
chiseled_quartz_block: {}
quartz_pillar: {block_class: PillarBlock}

end_stone_bricks: {}
end_stone_brick_stairs: {block_class: StairsBlock}
end_stone_brick_slab: {block_class: SlabBlock}
end_stone_brick_wall: {block_class: WallBlock}
purpur_block: {}
purpur_stairs: {block_class: StairsBlock}
purpur_slab: {block_class: SlabBlock}
purpur_pillar: {block_class: PillarBlock}
