# Parents for fences and their gates.

.plain: &plain
  parent: block
  textures: {particle: "#texture"}
  each_element:
    faces: {all: texture}

fence_post: {<<: *plain, elements: [box: [6, 0, 6, 10, 16, 10]]}
fence_side:
  <<: *plain
  each_element:
    faces: {all: texture, south: null}
  elements: [box: [7, 6, 0, 9, 9, 6], box: [7, 12, 0, 9, 15, 6]]
fence_inventory:
  <<: *plain
  elements:
    - box: [6, 0, 0, 10, 16, 4]
    - box: [6, 0, 12, 10, 16, 16]
    - box: [7, 6, 4, 9, 9, 12]
    - box: [7, 12, 4, 9, 15, 12]

# Gates open to the south, and hang three sixteenths lower in a wall.
template_fence_gate:
  <<: *plain
  elements:
    - box: [0, 5, 7, 2, 16, 9]
    - box: [14, 5, 7, 16, 16, 9]
    - box: [2, 6, 7, 14, 9, 9]
    - box: [2, 12, 7, 14, 15, 9]
    - box: [6, 9, 7, 10, 12, 9]
template_fence_gate_open:
  <<: *plain
  elements:
    - box: [0, 5, 7, 2, 16, 9]
    - box: [14, 5, 7, 16, 16, 9]
    - box: [0, 6, 9, 2, 9, 15]
    - box: [0, 12, 9, 2, 15, 15]
    - box: [0, 9, 13, 2, 12, 15]
    - box: [14, 6, 9, 16, 9, 15]
    - box: [14, 12, 9, 16, 15, 15]
    - box: [14, 9, 13, 16, 12, 15]
template_fence_gate_wall:
  <<: *plain
  elements:
    - box: [0, 2, 7, 2, 13, 9]
    - box: [14, 2, 7, 16, 13, 9]
    - box: [2, 3, 7, 14, 6, 9]
    - box: [2, 9, 7, 14, 12, 9]
    - box: [6, 6, 7, 10, 9, 9]
template_fence_gate_wall_open:
  <<: *plain
  elements:
    - box: [0, 2, 7, 2, 13, 9]
    - box: [14, 2, 7, 16, 13, 9]
    - box: [0, 3, 9, 2, 6, 15]
    - box: [0, 9, 9, 2, 12, 15]
    - box: [0, 6, 13, 2, 9, 15]
    - box: [14, 3, 9, 16, 6, 15]
    - box: [14, 9, 9, 16, 12, 15]
    - box: [14, 6, 13, 16, 9, 15]

# A custom fence's texture is a sheet of parts: the post at the left, then its cap, and the rails.
.custom: &custom {parent: block, textures: {particle: "#texture"}}
.post: &post {sides: {texture: texture, uv: [0, 0, 4, 16]}, y: {texture: texture, uv: [4, 0, 8, 4]}}
.rail_end: &rail_end {texture: texture, uv: [13, 4, 15, 7]}
.rail_side: &rail_side {texture: texture, uv: [8, 0, 14, 3]}
.rail_along_z: &rail_along_z
  faces: {x: *rail_side, z: *rail_end, y: {texture: texture, uv: [4, 7, 6, 13]}}
.rail_along_x: &rail_along_x
  faces: {z: *rail_side, x: *rail_end, y: {texture: texture, uv: [4, 7, 6, 13], rotation: 90}}

custom_fence_post: {<<: *custom, elements: [{box: [6, 0, 6, 10, 16, 10], faces: *post}]}
custom_fence_side_north: {<<: *custom, each_element: *rail_along_z, elements: [box: [7, 6, 0, 9, 9, 6], box: [7, 12, 0, 9, 15, 6]]}
custom_fence_side_south: {<<: *custom, each_element: *rail_along_z, elements: [box: [7, 6, 10, 9, 9, 16], box: [7, 12, 10, 9, 15, 16]]}
custom_fence_side_west: {<<: *custom, each_element: *rail_along_x, elements: [box: [0, 6, 7, 6, 9, 9], box: [0, 12, 7, 6, 15, 9]]}
custom_fence_side_east: {<<: *custom, each_element: *rail_along_x, elements: [box: [10, 6, 7, 16, 9, 9], box: [10, 12, 7, 16, 15, 9]]}
custom_fence_inventory:
  <<: *custom
  each_element: *rail_along_z
  elements:
    - {box: [6, 0, 0, 10, 16, 4], faces: *post}
    - {box: [6, 0, 12, 10, 16, 16], faces: *post}
    - box: [7, 6, 4, 9, 9, 12]
    - box: [7, 12, 4, 9, 15, 12]

# A custom gate's texture shows the shut gate from the front, two rows down.
.gatepost: &gatepost {sides: {texture: texture, uv: [0, 2, 2, 13]}, y: {texture: texture, uv: [0, 0, 2, 2]}}
.stiles: &stiles {z: {texture: texture, uv: [6, 3, 10, 12]}, x: &stile_side {texture: texture, uv: [6, 3, 8, 12]}, y: {texture: texture, uv: [6, 1, 10, 3]}}
.stile: &stile {sides: *stile_side, y: {texture: texture, uv: [6, 1, 8, 3]}}
.bar_side: &bar_side {texture: texture, uv: [2, 3, 6, 6]}
.shut_bar: &shut_bar {faces: {z: *bar_side, y: {texture: texture, uv: [2, 1, 6, 3]}}}
.open_bar: &open_bar {faces: {x: *bar_side, y: {texture: texture, uv: [2, 1, 6, 3], rotation: 90}}}

template_custom_fence_gate:
  <<: *custom
  each_element: *shut_bar
  elements:
    - {box: [0, 5, 7, 2, 16, 9], faces: *gatepost}
    - {box: [14, 5, 7, 16, 16, 9], faces: *gatepost}
    - {box: [6, 6, 7, 10, 15, 9], faces: *stiles}
    - box: [2, 6, 7, 6, 9, 9]
    - box: [2, 12, 7, 6, 15, 9]
    - box: [10, 6, 7, 14, 9, 9]
    - box: [10, 12, 7, 14, 15, 9]

template_custom_fence_gate_open:
  <<: *custom
  each_element: *open_bar
  elements:
    - {box: [0, 5, 7, 2, 16, 9], faces: *gatepost}
    - {box: [14, 5, 7, 16, 16, 9], faces: *gatepost}
    - {box: [0, 6, 13, 2, 15, 15], faces: *stile}
    - {box: [14, 6, 13, 16, 15, 15], faces: *stile}
    - box: [0, 6, 9, 2, 9, 13]
    - box: [0, 12, 9, 2, 15, 13]
    - box: [14, 6, 9, 16, 9, 13]
    - box: [14, 12, 9, 16, 15, 13]

template_custom_fence_gate_wall:
  <<: *custom
  each_element: *shut_bar
  elements:
    - {box: [0, 2, 7, 2, 13, 9], faces: *gatepost}
    - {box: [14, 2, 7, 16, 13, 9], faces: *gatepost}
    - {box: [6, 3, 7, 10, 12, 9], faces: *stiles}
    - box: [2, 3, 7, 6, 6, 9]
    - box: [2, 9, 7, 6, 12, 9]
    - box: [10, 3, 7, 14, 6, 9]
    - box: [10, 9, 7, 14, 12, 9]

template_custom_fence_gate_wall_open:
  <<: *custom
  each_element: *open_bar
  elements:
    - {box: [0, 2, 7, 2, 13, 9], faces: *gatepost}
    - {box: [14, 2, 7, 16, 13, 9], faces: *gatepost}
    - {box: [0, 3, 13, 2, 12, 15], faces: *stile}
    - {box: [14, 3, 13, 16, 12, 15], faces: *stile}
    - box: [0, 3, 9, 2, 6, 13]
    - box: [0, 9, 9, 2, 12, 13]
    - box: [14, 3, 9, 16, 6, 13]
    - box: [14, 9, 9, 16, 12, 13]
