# Parents for slabs, stairs, walls, buttons and other parts of a cube.

.capped: &capped
  parent: block
  textures: {particle: "#side"}
  each_element:
    faces: {down: bottom, up: top, sides: side}
.plain: &plain
  parent: block
  textures: {particle: "#texture"}
  each_element:
    faces: {all: texture}
.wall: &wall
  parent: block
  textures: {particle: "#wall"}
  each_element:
    faces: {all: wall}

slab: {<<: *capped, elements: [box: [0, 0, 0, 16, 8, 16]]}
slab_top: {<<: *capped, elements: [box: [0, 8, 0, 16, 16, 16]]}

# Stairs face east, and their corners turn right.
.step: &step {up: top, sides: side}
stairs:
  <<: *capped
  elements:
    - box: [0, 0, 0, 16, 8, 16]
    - {box: [8, 8, 0, 16, 16, 16], faces: *step}
inner_stairs:
  <<: *capped
  elements:
    - box: [0, 0, 0, 16, 8, 16]
    - {box: [8, 8, 0, 16, 16, 16], faces: *step}
    - {box: [0, 8, 8, 8, 16, 16], faces: {up: top, z: side, west: side}}
outer_stairs:
  <<: *capped
  elements:
    - box: [0, 0, 0, 16, 8, 16]
    - {box: [8, 8, 8, 16, 16, 16], faces: *step}

template_wall_post: {<<: *wall, elements: [box: [4, 0, 4, 12, 16, 12]]}
template_wall_side: {<<: *wall, elements: [box: [5, 0, 0, 11, 14, 8]]}
template_wall_side_tall: {<<: *wall, elements: [box: [5, 0, 0, 11, 16, 8]]}
wall_inventory: {<<: *wall, elements: [box: [4, 0, 4, 12, 16, 12], box: [5, 0, 0, 11, 13, 16]]}

button: {<<: *plain, elements: [box: [5, 0, 6, 11, 2, 10]]}
button_pressed: {<<: *plain, elements: [box: [5, 0, 6, 11, 1, 10]]}
button_inventory: {<<: *plain, elements: [box: [5, 6, 6, 11, 10, 10]]}
pressure_plate_up: {<<: *plain, elements: [box: [1, 0, 1, 15, 1, 15]]}
pressure_plate_down: {<<: *plain, elements: [box: [1, 0, 1, 15, 0.5, 15]]}

carpet:
  parent: thin_block
  textures: {particle: "#wool"}
  elements: [{box: [0, 0, 0, 16, 1, 16], faces: {all: wool}}]

# Each side is turned, so that the four facings give a wall all four quarters of the pattern.
template_glazed_terracotta:
  parent: block
  textures: {particle: "#pattern"}
  elements:
    - box: [0, 0, 0, 16, 16, 16]
      faces:
        all: pattern
        north: {texture: pattern, rotation: 90}
        east: {texture: pattern, rotation: 180}
        south: {texture: pattern, rotation: 270}
