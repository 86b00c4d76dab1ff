# Workstations that are more than a cube.

# Lies north to south.
template_anvil:
  parent: block
  textures: {particle: anvil, body: anvil}
  each_element:
    faces: {all: body}
  elements:
    - box: [2, 0, 2, 14, 4, 14]
    - {box: [4, 4, 3, 12, 5, 13], faces: {sides: body, up: body}}
    - {box: [6, 5, 4, 10, 10, 12], faces: {sides: body}}
    - {box: [3, 10, 0, 13, 16, 16], faces: {all: body, up: top}}

.cauldron: &cauldron
  ambientocclusion: false
  textures: {particle: cauldron_side, side: cauldron_side, top: cauldron_top, inside: cauldron_inner, bottom: cauldron_bottom}
  each_element:
    faces: {sides: side, up: top, down: inside}
.foot: &foot {sides: side, down: bottom}

cauldron:
  <<: *cauldron
  elements:
    - &west_wall {box: [0, 3, 0, 2, 16, 16]}
    - &east_wall {box: [14, 3, 0, 16, 16, 16]}
    - &north_wall {box: [2, 3, 0, 14, 16, 2], faces: &wall {z: side, up: top, down: inside}}
    - &south_wall {box: [2, 3, 14, 14, 16, 16], faces: *wall}
    - &floor {box: [2, 3, 2, 14, 4, 14], faces: {y: inside}}
    - &foot_1 {box: [0, 0, 0, 2, 3, 2], faces: *foot}
    - &foot_2 {box: [14, 0, 0, 16, 3, 2], faces: *foot}
    - &foot_3 {box: [0, 0, 14, 2, 3, 16], faces: *foot}
    - &foot_4 {box: [14, 0, 14, 16, 3, 16], faces: *foot}
.content: &content {tintindex: 0, faces: {up: content}}
template_cauldron_level1:
  <<: *cauldron
  elements:
    [*west_wall, *east_wall, *north_wall, *south_wall, *floor, *foot_1, *foot_2, *foot_3, *foot_4,
     {<<: *content, box: [2, 4, 2, 14, 9, 14]}]
template_cauldron_level2:
  <<: *cauldron
  elements:
    [*west_wall, *east_wall, *north_wall, *south_wall, *floor, *foot_1, *foot_2, *foot_3, *foot_4,
     {<<: *content, box: [2, 4, 2, 14, 12, 14]}]
template_cauldron_full:
  <<: *cauldron
  elements:
    [*west_wall, *east_wall, *north_wall, *south_wall, *floor, *foot_1, *foot_2, *foot_3, *foot_4,
     {<<: *content, box: [2, 4, 2, 14, 15, 14]}]

composter:
  parent: block
  textures: {particle: composter_side, side: composter_side, top: composter_top, bottom: composter_bottom}
  elements:
    - {box: [0, 0, 0, 16, 2, 16], faces: {y: bottom}}
    - {box: [0, 0, 0, 2, 16, 16], faces: {sides: side, up: top}}
    - {box: [14, 0, 0, 16, 16, 16], faces: {sides: side, up: top}}
    - {box: [2, 0, 0, 14, 16, 2], faces: {z: side, up: top}}
    - {box: [2, 0, 14, 14, 16, 16], faces: {z: side, up: top}}
.compost: &compost
  textures: {particle: composter_compost, inside: composter_compost}
  each_element:
    faces: {up: inside}
composter_contents1: {<<: *compost, elements: [box: [2, 2, 2, 14, 3, 14]]}
composter_contents2: {<<: *compost, elements: [box: [2, 2, 2, 14, 5, 14]]}
composter_contents3: {<<: *compost, elements: [box: [2, 2, 2, 14, 7, 14]]}
composter_contents4: {<<: *compost, elements: [box: [2, 2, 2, 14, 9, 14]]}
composter_contents5: {<<: *compost, elements: [box: [2, 2, 2, 14, 11, 14]]}
composter_contents6: {<<: *compost, elements: [box: [2, 2, 2, 14, 13, 14]]}
composter_contents7: {<<: *compost, elements: [box: [2, 2, 2, 14, 15, 14]]}
composter_contents_ready: {parent: composter_contents7, textures: {inside: composter_ready}}

.stand: &stand
  textures: {particle: brewing_stand, base: brewing_stand_base, stand: brewing_stand}
brewing_stand:
  <<: *stand
  each_element:
    faces: {all: base}
  elements:
    - {box: [7, 0, 7, 9, 14, 9], faces: {all: stand}}
    - box: [9, 0, 5, 15, 2, 11]
    - box: [1, 0, 1, 7, 2, 7]
    - box: [1, 0, 9, 7, 2, 15]

# The left half of the texture shows an arm with a bottle, and the right half one without.
.east_arm: &east_arm {box: [8, 0, 8, 16, 16, 8]}
# Minecraft 1.21.1 turns an element by 45 degrees at most, so the other two start from the west.
.north_arm: &north_arm {box: [0, 0, 8, 8, 16, 8], rotation: {origin: [8, 8, 8], axis: y, angle: -45}}
.south_arm: &south_arm {box: [0, 0, 8, 8, 16, 8], rotation: {origin: [8, 8, 8], axis: y, angle: 45}}
.bottle: &bottle
  <<: *stand
  each_element:
    faces: {north: {texture: stand, uv: [0, 0, 8, 16]}, south: {texture: stand, uv: [8, 0, 0, 16]}}
.empty: &empty
  <<: *stand
  each_element:
    faces: {north: {texture: stand, uv: [16, 0, 8, 16]}, south: {texture: stand, uv: [8, 0, 16, 16]}}
.west_bottle: &west_bottle
  <<: *stand
  each_element:
    faces: {south: {texture: stand, uv: [0, 0, 8, 16]}, north: {texture: stand, uv: [8, 0, 0, 16]}}
.west_empty: &west_empty
  <<: *stand
  each_element:
    faces: {south: {texture: stand, uv: [16, 0, 8, 16]}, north: {texture: stand, uv: [8, 0, 16, 16]}}
brewing_stand_bottle0: {<<: *bottle, elements: [*east_arm]}
brewing_stand_bottle1: {<<: *west_bottle, elements: [*north_arm]}
brewing_stand_bottle2: {<<: *west_bottle, elements: [*south_arm]}
brewing_stand_empty0: {<<: *empty, elements: [*east_arm]}
brewing_stand_empty1: {<<: *west_empty, elements: [*north_arm]}
brewing_stand_empty2: {<<: *west_empty, elements: [*south_arm]}

.left_leaf: &left_leaf
  {up: {texture: book, uv: [0, 0, 5, 8]}, down: {texture: book, uv: [0, 8, 5, 16]}, sides: {texture: book, uv: [10, 0, 16, 1]}}
.right_leaf: &right_leaf {<<: *left_leaf, up: {texture: book, uv: [5, 0, 10, 8]}}

enchanting_table:
  parent: block
  textures:
    particle: enchanting_table_bottom
    bottom: enchanting_table_bottom
    top: enchanting_table_top
    side: enchanting_table_side
  elements:
    - {box: [0, 0, 0, 16, 12, 16], faces: {sides: side, up: top, down: bottom}}
entity_enchanting_book:
  textures: {particle: open_book, book: open_book}
  elements:
    - {box: [3, 13, 4, 8, 14, 12], rotation: {origin: [8, 14, 8], axis: z, angle: -22.5}, faces: *left_leaf}
    - {box: [8, 13, 4, 13, 14, 12], rotation: {origin: [8, 14, 8], axis: z, angle: 22.5}, faces: *right_leaf}

# The desk slopes down to the north.
.slope: &slope {origin: [8, 12, 8], axis: x, angle: -22.5}
lectern:
  parent: block
  textures:
    {particle: lectern_sides, bottom: oak_planks, base: lectern_base, front: lectern_front, sides: lectern_sides, top: lectern_top}
  elements:
    - box: [0, 0, 0, 16, 2, 16]
      faces: {down: bottom, up: {texture: base, rotation: 180}, sides: {texture: base, uv: [0, 6, 16, 8]}, north: base}
    - box: [4, 2, 4, 12, 14, 12]
      faces:
        north: {texture: front, uv: [0, 1, 8, 13]}
        south: {texture: front, uv: [8, 4, 16, 16]}
        x: {texture: sides, uv: [3, 8, 15, 16], rotation: 90}
    - box: [0.05, 12, 2, 15.95, 16, 15]
      rotation: *slope
      faces:
        up: {texture: top, uv: [0, 1, 16, 14], rotation: 180}
        down: bottom
        z: {texture: sides, uv: [0, 0, 16, 4]}
        x: {texture: sides, uv: [0, 4, 13, 8]}
entity_lectern_book:
  textures: {particle: open_book, book: open_book}
  elements:
    - box: [3, 16, 4, 13, 17, 12]
      rotation: *slope
      faces: {up: {texture: book, uv: [0, 0, 10, 8], rotation: 180}, sides: {texture: book, uv: [10, 0, 16, 1]}}

.pivot: &pivot
  x: {texture: pivot, uv: [0, 0, 6, 6]}
  z: {texture: pivot, uv: [6, 0, 8, 6]}
  y: {texture: pivot, uv: [8, 0, 10, 6]}
.rim: &rim {texture: round, uv: [0, 0, 8, 12]}
grindstone:
  parent: block
  textures: {particle: grindstone_side, pivot: grindstone_pivot, round: grindstone_round, side: grindstone_side, leg: dark_oak_log}
  elements:
    - {box: [2, 0, 6, 4, 7, 10], faces: &leg {sides: leg, down: leg}}
    - {box: [12, 0, 6, 14, 7, 10], faces: *leg}
    - {box: [2, 7, 5, 4, 13, 11], faces: *pivot}
    - {box: [12, 7, 5, 14, 13, 11], faces: *pivot}
    - {box: [4, 4, 2, 12, 16, 14], faces: {x: {texture: side, uv: [0, 0, 12, 12]}, y: *rim, z: *rim}}

stonecutter:
  parent: block
  textures: {particle: stonecutter_bottom, bottom: stonecutter_bottom, top: stonecutter_top, side: stonecutter_side, saw: stonecutter_saw}
  elements:
    - {box: [0, 0, 0, 16, 9, 16], faces: {sides: side, up: top, down: bottom}}
    - box: [1, 9, 8, 15, 16, 8]
      faces: {north: {texture: saw, uv: [1, 9, 15, 16]}, south: {texture: saw, uv: [15, 9, 1, 16]}}

# A bell's bar lies east to west, and its single wall is to the east.
.bell: &bell
  parent: block
  textures: {particle: bell_bottom, bar: dark_oak_planks, post: stone, side: bell_side, top: bell_top, bottom: bell_bottom}
  each_element:
    faces: {all: bar}
.dome: &dome
  box: [5, 6, 5, 11, 13, 11]
  faces: {sides: {texture: side, uv: [1, 0, 7, 7]}, up: {texture: top, uv: [1, 1, 7, 7]}}
.lip: &lip
  box: [4, 4, 4, 12, 6, 12]
  faces: {sides: {texture: side, uv: [0, 7, 8, 9]}, up: {texture: top, uv: [0, 0, 8, 8]}, down: {texture: bottom, uv: [0, 0, 8, 8]}}
entity_bell: {<<: *bell, elements: [*dome, *lip]}
bell_floor:
  <<: *bell
  elements:
    - box: [2, 13, 7, 14, 15, 9]
    - {box: [0, 0, 6, 2, 16, 10], faces: {all: post}}
    - {box: [14, 0, 6, 16, 16, 10], faces: {all: post}}
bell_ceiling: {<<: *bell, elements: [box: [7, 13, 7, 9, 16, 9]]}
bell_wall: {<<: *bell, elements: [box: [3, 13, 7, 16, 15, 9]]}
bell_between_walls: {<<: *bell, elements: [box: [0, 13, 7, 16, 15, 9]]}

.scaffolding: &scaffolding
  parent: block
  textures: {particle: scaffolding_top, top: scaffolding_top, side: scaffolding_side, bottom: scaffolding_bottom}
.post: &post {sides: side, down: bottom}
.along_x: &along_x {z: side, down: bottom}
.along_z: &along_z {x: side, down: bottom}
scaffolding_stable:
  <<: *scaffolding
  elements:
    - {box: [0, 15.9, 0, 16, 16, 16], faces: {y: top}}
    - {box: [0, 0, 0, 2, 16, 2], faces: *post}
    - {box: [14, 0, 0, 16, 16, 2], faces: *post}
    - {box: [0, 0, 14, 2, 16, 16], faces: *post}
    - {box: [14, 0, 14, 16, 16, 16], faces: *post}
    - {box: [2, 14, 0, 14, 16, 2], faces: *along_x}
    - {box: [2, 14, 14, 14, 16, 16], faces: *along_x}
    - {box: [0, 14, 2, 2, 16, 14], faces: *along_z}
    - {box: [14, 14, 2, 16, 16, 14], faces: *along_z}
scaffolding_floor:
  <<: *scaffolding
  elements:
    - {box: [0, 1.9, 0, 16, 2, 16], faces: {y: top}}
    - {box: [2, 0, 0, 14, 2, 2], faces: *along_x}
    - {box: [2, 0, 14, 14, 2, 16], faces: *along_x}
    - {box: [0, 0, 2, 2, 2, 14], faces: *along_z}
    - {box: [14, 0, 2, 16, 2, 14], faces: *along_z}
