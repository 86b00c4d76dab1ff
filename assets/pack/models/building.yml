# Parents for slabs, stairs, fences, doors and other parts of a cube.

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

.step: &step {up: top, sides: side}

slab:
  <<: *capped
  elements: [box: [0, 0, 0, 16, 8, 16]]
slab_top:
  <<: *capped
  elements: [box: [0, 8, 0, 16, 16, 16]]

# Stairs face east, and their corners turn right.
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

fence_post:
  <<: *plain
  elements: [box: [6, 0, 6, 10, 16, 10]]
fence_side:
  <<: *plain
  each_element:
    faces: {x: texture, y: texture, north: texture}
  elements: [box: [7, 6, 0, 9, 9, 6], box: [7, 12, 0, 9, 15, 6]]

# Doors stand on the west side. A door's texture has its hinges on the left.
.leaf: &leaf [0, 0, 0, 3, 16, 16]
.mirror: &mirror [16, 0, 0, 16]
.door_edge: &door_edge {texture: door, uv: [0, 0, 3, 16]}
.door_end: &door_end {texture: door, uv: [0, 0, 2, 16]}

template_door_left:
  textures: {particle: "#door"}
  ambientocclusion: false
  elements:
    - box: *leaf
      faces: {west: door, east: {texture: door, uv: *mirror}, z: *door_edge, y: *door_end}
template_door_right:
  textures: {particle: "#door"}
  ambientocclusion: false
  elements:
    - box: *leaf
      faces: {east: door, west: {texture: door, uv: *mirror}, z: *door_edge, y: *door_end}
door_bottom_left: {parent: template_door_left, textures: {door: "#bottom"}}
door_bottom_left_open: {parent: template_door_right, textures: {door: "#bottom"}}
door_bottom_right: {parent: template_door_right, textures: {door: "#bottom"}}
door_bottom_right_open: {parent: template_door_left, textures: {door: "#bottom"}}
door_top_left: {parent: template_door_left, textures: {door: "#top"}}
door_top_left_open: {parent: template_door_right, textures: {door: "#top"}}
door_top_right: {parent: template_door_right, textures: {door: "#top"}}
door_top_right_open: {parent: template_door_left, textures: {door: "#top"}}

button: {<<: *plain, elements: [box: [5, 0, 6, 11, 2, 10]]}
button_pressed: {<<: *plain, elements: [box: [5, 0, 6, 11, 1, 10]]}
pressure_plate_up: {<<: *plain, elements: [box: [1, 0, 1, 15, 1, 15]]}
pressure_plate_down: {<<: *plain, elements: [box: [1, 0, 1, 15, 0.5, 15]]}
