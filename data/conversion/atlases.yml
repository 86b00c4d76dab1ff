# What Minecraft itself puts in the atlases that models and particles are drawn from, for
# `craton-pack check`. An entry is a source, with the keys that a pack's atlases/*.json would give
# it. It applies from the version `since`, or from 1.19.3, up to but not including `until`. A source
# adds nothing in a version that lacks its texture.

.trims: &trims
  type: paletted_permutations
  textures: [trims/items/boots_trim, trims/items/chestplate_trim, trims/items/helmet_trim, trims/items/leggings_trim]
.materials: &materials
  [amethyst, copper, diamond, diamond_darker, emerald, gold, gold_darker, iron, iron_darker, lapis, netherite,
   netherite_darker, quartz, redstone]

blocks:
  - {type: directory, source: block, prefix: block/}
  - {type: directory, source: entity/conduit, prefix: entity/conduit/}
  - {type: directory, source: item, prefix: item/, until: "1.21.11"}
  - {type: single, resource: entity/bell/bell_body}
  - {type: single, resource: entity/decorated_pot/decorated_pot_side, since: "1.19.4", until: "1.21.11"}
  - {type: single, resource: entity/enchanting_table_book, until: "26.1"}
  - {type: single, resource: entity/enchantment/enchanting_table_book, since: "26.1"}
  - {<<: *trims, permutations: *materials, since: "1.19.4", until: "1.21.11"}
  - {<<: *trims, permutations: [resin], since: "1.21.4", until: "1.21.11"}
  - {<<: *trims, permutations: [copper_darker], since: "1.21.9", until: "1.21.11"}
items:
  - {type: directory, source: item, prefix: item/, since: "1.21.11"}
  - {<<: *trims, permutations: *materials, since: "1.21.11"}
  - {<<: *trims, permutations: [copper_darker, resin], since: "1.21.11"}
particles:
  - {type: directory, source: particle, prefix: ""}
