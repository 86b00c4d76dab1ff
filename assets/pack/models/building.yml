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

template_farmland:
  parent: block
  textures: {particle: "#dirt"}
  elements:
    - {box: [0, 0, 0, 16, 15, 16], faces: {all: dirt, up: top}}
dirt_path:
  <<: *capped
  textures: {particle: dirt, bottom: dirt, top: dirt_path_top, side: dirt_path_side}
  elements: [box: [0, 0, 0, 16, 15, 16]]

.snow: &snow
  <<: *plain
  textures: {particle: snow, texture: snow}

snow_height2: {<<: *snow, elements: [box: [0, 0, 0, 16, 2, 16]]}
snow_height4: {<<: *snow, elements: [box: [0, 0, 0, 16, 4, 16]]}
snow_height6: {<<: *snow, elements: [box: [0, 0, 0, 16, 6, 16]]}
snow_height8: {<<: *snow, elements: [box: [0, 0, 0, 16, 8, 16]]}
snow_height10: {<<: *snow, elements: [box: [0, 0, 0, 16, 10, 16]]}
snow_height12: {<<: *snow, elements: [box: [0, 0, 0, 16, 12, 16]]}
snow_height14: {<<: *snow, elements: [box: [0, 0, 0, 16, 14, 16]]}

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
