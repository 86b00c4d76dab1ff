# Standard parents that no built-in block uses. Other packs leave them out and expect the base to
# supply them, with Minecraft's texture variables and the same way round.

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

carpet:
  parent: thin_block
  textures: {particle: "#wool"}
  elements: [{box: [0, 0, 0, 16, 1, 16], faces: {all: wool}}]
button_inventory: {<<: *plain, elements: [box: [5, 6, 6, 11, 10, 10]]}
fence_inventory:
  <<: *plain
  elements:
    - box: [6, 0, 0, 10, 16, 4]
    - box: [6, 0, 12, 10, 16, 16]
    - box: [7, 6, 4, 9, 9, 12]
    - box: [7, 12, 4, 9, 15, 12]

template_wall_post: {<<: *wall, elements: [box: [4, 0, 4, 12, 16, 12]]}
template_wall_side: {<<: *wall, elements: [box: [5, 0, 0, 11, 14, 8]]}
template_wall_side_tall: {<<: *wall, elements: [box: [5, 0, 0, 11, 16, 8]]}
wall_inventory: {<<: *wall, elements: [box: [4, 0, 4, 12, 16, 12], box: [5, 0, 0, 11, 13, 16]]}

template_trapdoor_bottom: {<<: *plain, elements: [box: [0, 0, 0, 16, 3, 16]]}
template_trapdoor_top: {<<: *plain, elements: [box: [0, 13, 0, 16, 16, 16]]}
template_trapdoor_open: {<<: *plain, elements: [box: [0, 0, 13, 16, 16, 16]]}
template_orientable_trapdoor_bottom: {parent: template_trapdoor_bottom}
template_orientable_trapdoor_top: {parent: template_trapdoor_top}
template_orientable_trapdoor_open: {parent: template_trapdoor_open}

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

# Names from before 1.13.
half_slab: {parent: slab}
upper_slab: {parent: slab_top}
fence_gate_closed: {parent: template_fence_gate}
fence_gate_open: {parent: template_fence_gate_open}
wall_gate_closed: {parent: template_fence_gate_wall}
wall_gate_open: {parent: template_fence_gate_wall_open}
