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

entity/lectern:
  family:
    entity_textures: &book [entity/enchanting_table_book, entity/enchantment/enchanting_table_book]
    parts:
      - {when: {facing: north, has_book: "true"}, model: entity_lectern_book}
      - {when: {facing: east, has_book: "true"}, model: entity_lectern_book, y: 90}
      - {when: {facing: south, has_book: "true"}, model: entity_lectern_book, y: 180}
      - {when: {facing: west, has_book: "true"}, model: entity_lectern_book, y: 270}
entity/enchanting_table: {family: {entity_textures: *book, model: entity_enchanting_book}}
entity/bell: {family: {entity_textures: [entity/bell/bell_body], model: entity_bell}}

cauldron: modelled
water_cauldron: {family: filled_cauldron, textures: {content: water_still}}
powder_snow_cauldron: {family: filled_cauldron, textures: {content: powder_snow}}
lava_cauldron:
  family: {models: {lava_cauldron: {parent: template_cauldron_full, textures: {content: lava_still}}}}
brewing_stand: brewing_stand
composter: composter
scaffolding: scaffolding
beehive: beehive
