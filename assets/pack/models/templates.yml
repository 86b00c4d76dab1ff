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

# Pistons push north.
template_piston:
  parent: cube_directional
  textures: {particle: "#side", north: "#platform", south: "#bottom", up: "#side", down: "#side", west: "#side", east: "#side"}
piston_extended:
  textures: {particle: "#side"}
  elements:
    - box: [0, 0, 4, 16, 16, 16]
      faces:
        north: inside
        south: bottom
        up: {texture: side, uv: [0, 4, 16, 16]}
        down: {texture: side, uv: [0, 4, 16, 16], rotation: 180}
        west: {texture: side, uv: [0, 4, 16, 16], rotation: 270}
        east: {texture: side, uv: [0, 4, 16, 16], rotation: 90}
template_piston_head:
  textures: {particle: "#platform"}
  elements:
    - &plate
      box: [0, 0, 0, 16, 16, 4]
      faces:
        north: platform
        south: unsticky
        up: {texture: side, uv: [0, 0, 16, 4]}
        down: {texture: side, uv: [0, 0, 16, 4], rotation: 180}
        west: {texture: side, uv: [0, 0, 16, 4], rotation: 270}
        east: {texture: side, uv: [0, 0, 16, 4], rotation: 90}
    - box: [6, 6, 4, 10, 10, 20]
      faces: &rod
        x: {texture: side, uv: [0, 0, 16, 4]}
        y: {texture: side, uv: [0, 0, 16, 4], rotation: 90}
template_piston_head_short:
  textures: {particle: "#platform"}
  elements: [*plate, {box: [6, 6, 4, 10, 10, 16], faces: *rod}]

.stem: &stem
  ambientocclusion: false
  textures: {particle: "#stem"}
  each_element:
    shade: false
    tintindex: 0
    rotation: &diagonal {origin: [8, 8, 8], axis: y, angle: 45, rescale: true}

stem_growth0:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 1, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 2]}}}
    - {box: [8, -1, 0, 8, 1, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 2]}}}
stem_growth1:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 3, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 4]}}}
    - {box: [8, -1, 0, 8, 3, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 4]}}}
stem_growth2:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 5, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 6]}}}
    - {box: [8, -1, 0, 8, 5, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 6]}}}
stem_growth3:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 7, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 8]}}}
    - {box: [8, -1, 0, 8, 7, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 8]}}}
stem_growth4:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 9, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 10]}}}
    - {box: [8, -1, 0, 8, 9, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 10]}}}
stem_growth5:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 11, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 12]}}}
    - {box: [8, -1, 0, 8, 11, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 12]}}}
stem_growth6:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 13, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 14]}}}
    - {box: [8, -1, 0, 8, 13, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 14]}}}
stem_growth7:
  <<: *stem
  elements:
    - {box: [0, -1, 8, 16, 15, 8], faces: {z: {texture: stem, uv: [0, 0, 16, 16]}}}
    - {box: [8, -1, 0, 8, 15, 16], faces: {x: {texture: stem, uv: [0, 0, 16, 16]}}}

template_seagrass:
  ambientocclusion: false
  textures: {particle: "#texture"}
  each_element: {shade: false}
  elements:
    - {box: [4, 0, 0, 4, 16, 16], faces: {x: texture}}
    - {box: [12, 0, 0, 12, 16, 16], faces: {x: texture}}
    - {box: [0, 0, 4, 16, 16, 4], faces: {z: texture}}
    - {box: [0, 0, 12, 16, 16, 12], faces: {z: texture}}
template_chorus_flower:
  <<: *plain
  elements: [box: [0, 2, 2, 16, 14, 14], box: [2, 0, 2, 14, 16, 14], box: [2, 2, 0, 14, 14, 16]]
flower_pot_cross:
  ambientocclusion: false
  textures: {particle: flower_pot, flowerpot: flower_pot, dirt: dirt}
  each_element:
    faces: {all: flowerpot}
  elements:
    - box: [5, 0, 5, 6, 6, 11]
    - box: [10, 0, 5, 11, 6, 11]
    - box: [6, 0, 5, 10, 6, 6]
    - box: [6, 0, 10, 10, 6, 11]
    - {box: [6, 0, 6, 10, 4, 10], faces: {up: dirt, down: flowerpot}}
    - box: [3, 4, 8, 13, 16, 8]
      rotation: *diagonal
      faces: {z: &plant {texture: plant, uv: [0, 0, 16, 16]}}
    - {box: [8, 4, 3, 8, 16, 13], rotation: *diagonal, faces: {x: *plant}}

.cauldron: &cauldron
  ambientocclusion: false
  textures: {particle: cauldron_side, side: cauldron_side, top: cauldron_top, inside: cauldron_inner}
.pot: &pot {box: [0, 0, 0, 16, 16, 16], faces: {sides: side, up: top}}
.floor: &floor {box: [0, 3, 0, 16, 4, 16], faces: {y: inside}}
# A box written backwards shows its faces to the inside.
.lining_x: &lining_x {box: [14, 4, 2, 2, 16, 14], faces: {x: side}}
.lining_z: &lining_z {box: [2, 4, 14, 14, 16, 2], faces: {z: side}}

template_cauldron_level1:
  <<: *cauldron
  elements:
    - *pot
    - *floor
    - *lining_x
    - *lining_z
    - {box: [2, 4, 2, 14, 9, 14], tintindex: 0, faces: {up: content}}
template_cauldron_level2:
  <<: *cauldron
  elements:
    - *pot
    - *floor
    - *lining_x
    - *lining_z
    - {box: [2, 4, 2, 14, 12, 14], tintindex: 0, faces: {up: content}}
template_cauldron_full:
  <<: *cauldron
  elements:
    - *pot
    - *floor
    - *lining_x
    - *lining_z
    - {box: [2, 4, 2, 14, 15, 14], tintindex: 0, faces: {up: content}}

# Names from before 1.13.
half_slab: {parent: slab}
upper_slab: {parent: slab_top}
fence_gate_closed: {parent: template_fence_gate}
fence_gate_open: {parent: template_fence_gate_open}
wall_gate_closed: {parent: template_fence_gate_wall}
wall_gate_open: {parent: template_fence_gate_wall_open}
