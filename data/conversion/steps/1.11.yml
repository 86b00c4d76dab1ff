# From 1.10 to 1.11. ../../README.md explains the keys.

renamed:
  textures: |
    entity/shulker/endergolem entity/shulker/shulker_purple
  language: |
    entity.EntityHorse.name entity.Horse.name
substitutes_going_up: |
  item/lit_furnace block/lit_furnace
  item/old_wood_slab item/oak_slab
  item/wood_old_slab item/oak_slab
obsolete: |
  */structure_void.json models/block/cobblestone_wall_n*.json models/block/column_side.json models/item/lit_furnace.json
  models/item/*wood*_slab.json textures/items/banner_base.png
