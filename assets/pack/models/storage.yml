# Chests, shelves and pots. Minecraft's own `chest` and `decorated_pot` models are empty, so these have other names.

# The textures of a double chest's halves are open on their left, and mirrored as needed.
.chest: &chest
  parent: block
  textures: {particle: "#side"}
.open_left: &open_left {texture: long_side, uv: [0, 2, 15, 16]}
.open_right: &open_right {texture: long_side, uv: [15, 2, 0, 16]}
.latch_edge: &latch_edge {texture: latch, uv: [3, 0, 4, 5]}

template_chest:
  <<: *chest
  elements:
    - {box: [1, 0, 1, 15, 14, 15], faces: {sides: side, y: top}}
    - {box: [6, 6, 0.25, 10, 11, 1], faces: {all: *latch_edge, north: {texture: latch, uv: [0, 0, 4, 5]}, south: null}}
template_chest_left:
  <<: *chest
  elements:
    - box: [1, 0, 1, 16, 14, 15]
      faces: {x: side, north: *open_left, south: *open_right, y: {texture: long_top, uv: [15, 1, 0, 15]}}
    - {box: [14, 6, 0.25, 16, 11, 1], faces: {all: *latch_edge, north: {texture: latch, uv: [2, 0, 4, 5]}, south: null}}
template_chest_right:
  <<: *chest
  elements:
    - {box: [0, 0, 1, 15, 14, 15], faces: {x: side, north: *open_right, south: *open_left, y: long_top}}
    - {box: [0, 6, 0.25, 2, 11, 1], faces: {all: *latch_edge, north: {texture: latch, uv: [0, 0, 2, 5]}, south: null}}

template_shelf:
  parent: block
  textures: {particle: "#board"}
  elements:
    - {box: [0, 4, 13, 16, 12, 16], faces: {sides: back}}
    - {box: [0, 0, 11, 16, 4, 16], faces: {all: board}}
    - {box: [0, 12, 11, 16, 16, 16], faces: {all: board}}
    - {box: [5, 4, 12, 6, 12, 13], faces: &divider {sides: board, south: null}}
    - {box: [10, 4, 12, 11, 12, 13], faces: *divider}

bookshelf: {parent: cube_column, textures: &books {side: bookshelf, end: oak_planks}}
# Breaks up the repeat in a wall of books.
bookshelf_mirrored:
  parent: block
  textures: {<<: *books, particle: bookshelf}
  elements: [{box: [0, 0, 0, 16, 16, 16], faces: {y: end, sides: {texture: side, uv: [16, 0, 0, 16]}}}]
chiseled_bookshelf:
  parent: block
  textures: {particle: "#top", top: chiseled_bookshelf_top, side: chiseled_bookshelf_side}
  elements: [{box: [0, 0, 0, 16, 16, 16], faces: {sides: side, y: top, north: null}}]
.slot: &slot
  textures: {particle: "#texture"}
  each_element:
    faces: {north: texture}
template_chiseled_bookshelf_slot_top_left: {<<: *slot, elements: [box: [10, 8, 0, 16, 16, 0]]}
template_chiseled_bookshelf_slot_top_mid: {<<: *slot, elements: [box: [5, 8, 0, 10, 16, 0]]}
template_chiseled_bookshelf_slot_top_right: {<<: *slot, elements: [box: [0, 8, 0, 5, 16, 0]]}
template_chiseled_bookshelf_slot_bottom_left: {<<: *slot, elements: [box: [10, 0, 0, 16, 8, 0]]}
template_chiseled_bookshelf_slot_bottom_mid: {<<: *slot, elements: [box: [5, 0, 0, 10, 8, 0]]}
template_chiseled_bookshelf_slot_bottom_right: {<<: *slot, elements: [box: [0, 0, 0, 5, 8, 0]]}
chiseled_bookshelf_${fullness}_slot_${slot}:
  parent: template_chiseled_bookshelf_slot_${slot}
  textures: {texture: "chiseled_bookshelf_${fullness}"}

urn:
  parent: block
  textures: {particle: urn_side, side: urn_side, top: urn_top}
  elements:
    - {box: [1, 0, 1, 15, 16, 15], faces: {sides: side, y: top}}
    - {box: [5, 16, 5, 11, 18, 11], faces: {sides: {texture: side, uv: [5, 14, 11, 16]}}}
    - {box: [4, 18, 4, 12, 20, 12], faces: {sides: {texture: side, uv: [4, 0, 12, 2]}, y: top}}

.pot: &pot
  ambientocclusion: false
  textures: &pot_textures {particle: flower_pot, flowerpot: flower_pot, dirt: dirt}
  each_element:
    faces: {all: flowerpot}
.diagonal: &diagonal {origin: [8, 8, 8], axis: y, angle: 45}
.plant: &plant {texture: plant, uv: [0, 0, 16, 16]}

flower_pot:
  <<: *pot
  elements:
    - &west {box: [5, 0, 5, 6, 6, 11]}
    - &east {box: [10, 0, 5, 11, 6, 11]}
    - &north {box: [6, 0, 5, 10, 6, 6], faces: &wall {y: flowerpot, z: flowerpot}}
    - &south {box: [6, 0, 10, 10, 6, 11], faces: *wall}
    - &soil {box: [6, 0, 6, 10, 4, 10], faces: {up: dirt, down: {texture: flowerpot, uv: [6, 12, 10, 16]}}}
.across: &across {box: [2, 4, 8, 14, 16, 8], rotation: *diagonal, shade: false, faces: {z: *plant}}
.along: &along {box: [8, 4, 2, 8, 16, 14], rotation: *diagonal, shade: false, faces: {x: *plant}}
flower_pot_cross:
  <<: *pot
  elements: [*west, *east, *north, *south, *soil, *across, *along]
tinted_flower_pot_cross:
  <<: *pot
  elements: [*west, *east, *north, *south, *soil, {<<: *across, tintindex: 0}, {<<: *along, tintindex: 0}]
potted_fern: {parent: tinted_flower_pot_cross, textures: {plant: fern}}
potted_cactus:
  <<: *pot
  textures: {<<: *pot_textures, cactus: cactus_side, cactus_top: cactus_top}
  elements: [*west, *east, *north, *south, {box: [6, 0, 6, 10, 16, 10], faces: {sides: cactus, y: cactus_top}}]
potted_bamboo:
  <<: *pot
  textures: {<<: *pot_textures, bamboo: bamboo_stalk, plant: bamboo_small_leaves}
  elements:
    [*west, *east, *north, *south, *soil, *across, *along,
     {box: [7, 4, 7, 9, 16, 9], faces: {sides: {texture: bamboo, uv: [6, 0, 8, 12]}, up: {texture: bamboo, uv: [13, 0, 15, 2]}}}]
potted_azalea_bush:
  <<: *pot
  textures: {<<: *pot_textures, stem: oak_log, leaves: azalea_leaves}
  elements:
    [*west, *east, *north, *south, *soil,
     {box: [7, 4, 7, 9, 14, 9], faces: {sides: stem, up: stem}}, {box: [4, 8, 4, 12, 16, 12], faces: {all: leaves}}]
potted_flowering_azalea_bush: {parent: potted_azalea_bush, textures: {leaves: flowering_azalea_leaves}}
