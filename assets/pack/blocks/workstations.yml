crafting_table: {family: worktable, textures: {down: oak_planks}}
fletching_table: {family: worktable, textures: {down: birch_planks}}
smithing_table: {family: worktable, textures: {down: smithing_table_bottom}}
cartography_table:
  family: worktable
  textures:
    {down: dark_oak_planks, south: cartography_table_side1, west: cartography_table_side2, north: cartography_table_side3, east: cartography_table_side3}
furnace: furnace
blast_furnace: furnace
smoker: {family: furnace, textures: {bottom: smoker_bottom}}
loom: loom
anvil: anvil
chipped_anvil: anvil
damaged_anvil: anvil
grindstone: grindstone
stonecutter: modelled_facing
lectern: lectern
enchanting_table: modelled
bell: bell

cauldron: modelled
water_cauldron: {family: filled_cauldron, textures: {content: water_still}}
powder_snow_cauldron: {family: filled_cauldron, textures: {content: powder_snow}}
lava_cauldron:
  family: {models: {lava_cauldron: {parent: template_cauldron_full, textures: {content: lava_still}}}}
brewing_stand: brewing_stand
composter: composter
scaffolding: scaffolding
beehive: beehive
