# Beds, ladders, cakes and statues.

# A bed's head is to the north.
.bed: &bed
  parent: block
  textures: {particle: oak_planks, down: oak_planks, north: bed_head_north, frame: bed_frame}
  each_element:
    faces: {all: frame}
.pillow_edge: &pillow_edge {texture: up, uv: [3, 6, 13, 7]}

template_bed_head:
  <<: *bed
  elements:
    - {box: [0, 3, 0, 16, 9, 16], faces: {up: up, down: down, north: north, east: east, west: west}}
    - {box: [2, 9, 2, 14, 10, 7], faces: {up: up, sides: *pillow_edge}}
    - box: [0, 0, 0, 3, 3, 3]
    - box: [13, 0, 0, 16, 3, 3]
    - {box: [0, 9, 0, 2, 13, 2], faces: &rail {sides: frame, up: frame}}
    - {box: [14, 9, 0, 16, 13, 2], faces: *rail}
    - {box: [2, 9, 0, 14, 12, 1], faces: {z: frame, up: frame}}
template_bed_foot:
  <<: *bed
  elements:
    - {box: [0, 3, 0, 16, 9, 16], faces: {up: up, down: down, south: south, east: east, west: west}}
    - box: [0, 0, 13, 3, 3, 16]
    - box: [13, 0, 13, 16, 3, 16]

ladder:
  ambientocclusion: false
  textures: {particle: ladder, texture: ladder}
  elements:
    - box: [0, 0, 15.25, 16, 16, 15.25]
      shade: false
      faces: {north: texture, south: {texture: texture, uv: [16, 0, 0, 16]}}

.cake: &cake
  parent: block
  textures: {particle: cake_side, bottom: cake_bottom, top: cake_top, side: cake_side, inside: cake_inner}
  each_element:
    faces: {sides: side, up: top, down: bottom, west: inside}
cake: {<<: *cake, elements: [{box: [1, 0, 1, 15, 8, 15], faces: {sides: side, up: top, down: bottom}}]}
cake_slice1: {<<: *cake, elements: [box: [3, 0, 1, 15, 8, 15]]}
cake_slice2: {<<: *cake, elements: [box: [5, 0, 1, 15, 8, 15]]}
cake_slice3: {<<: *cake, elements: [box: [7, 0, 1, 15, 8, 15]]}
cake_slice4: {<<: *cake, elements: [box: [9, 0, 1, 15, 8, 15]]}
cake_slice5: {<<: *cake, elements: [box: [11, 0, 1, 15, 8, 15]]}
cake_slice6: {<<: *cake, elements: [box: [13, 0, 1, 15, 8, 15]]}

# A little diver in a helmet, looking north. Its texture is laid out as a head's, with the body in place of the back.
.statue: &statue
  parent: block
  textures: {particle: "#texture"}
  each_element:
    faces: {all: {texture: texture, uv: [0, 8, 3, 14]}}
.helmet: &helmet
  sides: {texture: texture, uv: [8, 0, 16, 8]}
  north: {texture: texture, uv: [0, 0, 8, 8]}
  y: {texture: texture, uv: [0, 8, 8, 16]}
.suit: &suit {all: {texture: texture, uv: [9, 9, 15, 15]}}

template_statue_standing:
  <<: *statue
  elements:
    - &head {box: [4, 10, 4, 12, 18, 12], faces: *helmet}
    - &body {box: [5, 4, 5.5, 11, 10, 10.5], faces: *suit}
    - &left_arm {box: [3, 3, 7, 5, 9, 9]}
    - &right_arm {box: [11, 3, 7, 13, 9, 9]}
    - &left_leg {box: [5.25, 0, 6.5, 7.75, 5, 9.5]}
    - &right_leg {box: [8.25, 0, 6.5, 10.75, 5, 9.5]}
template_statue_sitting:
  <<: *statue
  elements:
    - {box: [4, 6, 6, 12, 14, 14], faces: *helmet}
    - {box: [5, 0, 7.5, 11, 6, 12.5], faces: *suit}
    - box: [3, 0, 9, 5, 5, 11]
    - box: [11, 0, 9, 13, 5, 11]
    - box: [5.25, 0, 3, 7.75, 3, 7.5]
    - box: [8.25, 0, 3, 10.75, 3, 7.5]
template_statue_running:
  <<: *statue
  elements:
    - *head
    - *body
    - {<<: *left_arm, rotation: {origin: [8, 8, 8], axis: x, angle: 45}}
    - {<<: *right_arm, rotation: {origin: [8, 8, 8], axis: x, angle: -45}}
    - {<<: *left_leg, rotation: {origin: [8, 5, 8], axis: x, angle: -22.5}}
    - {<<: *right_leg, rotation: {origin: [8, 5, 8], axis: x, angle: 22.5}}
template_statue_star:
  <<: *statue
  elements:
    - *head
    - *body
    - box: [0, 7, 7, 5, 9, 9]
    - box: [11, 7, 7, 16, 9, 9]
    - {<<: *left_leg, rotation: {origin: [6.5, 5, 8], axis: z, angle: -22.5}}
    - {<<: *right_leg, rotation: {origin: [9.5, 5, 8], axis: z, angle: 22.5}}
