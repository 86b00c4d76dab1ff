# From 1.13 to 1.14. ../../README.md explains the keys.

renamed:
  blockstates: |
    * oak_* sign wall_sign
    stone_slab smooth_stone_slab
  models: |
    */sign */oak_sign block item
    block/stone_* block/smooth_stone_* slab slab_double slab_top
    item/cactus_green item/green_dye
    item/dandelion_yellow item/yellow_dye
    item/rose_red item/red_dye
    item/stone_slab item/smooth_stone_slab
  textures: |
    block/stone_slab_side block/smooth_stone_slab_side
    block/stone_slab_top block/smooth_stone
    entity/cow/mooshroom entity/cow/red_mooshroom
    entity/sign entity/signs/oak
    item/cactus_green item/green_dye
    item/dandelion_yellow item/yellow_dye
    item/rose_red item/red_dye
    item/sign item/oak_sign
  language: |
    block.minecraft.* block.minecraft.oak_* sign wall_sign
    block.minecraft.stone_slab block.minecraft.smooth_stone_slab
    item.minecraft.cactus_green item.minecraft.green_dye
    item.minecraft.dandelion_yellow item.minecraft.yellow_dye
    item.minecraft.rose_red item.minecraft.red_dye
    title.oldgl1 title.oldgl.deprecation.line1
copied:
  textures: |
    gui/container/furnace gui/container/blast_furnace
    gui/container/furnace gui/container/smoker
  sounds: |
    random/click random/click_stereo
reworked: |
  models/block/orientable_with_bottom.json
