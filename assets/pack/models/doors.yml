# Parents for doors and trapdoors.

# Doors stand on the west side. A door's texture has its hinges on the left.
.door: &door {textures: {particle: "#door"}, ambientocclusion: false}
.leaf: &leaf [0, 0, 0, 3, 16, 16]
.mirrored: &mirrored {texture: door, uv: [16, 0, 0, 16]}
.hinge_edge: &hinge_edge {texture: door, uv: [0, 0, 3, 16]}
.free_edge: &free_edge {texture: door, uv: [13, 0, 16, 16]}
.door_end: &door_end {texture: door, uv: [0, 0, 2, 16]}

template_door_left:
  <<: *door
  elements:
    - {box: *leaf, faces: {west: door, east: *mirrored, north: *hinge_edge, south: *free_edge, y: *door_end}}
template_door_right:
  <<: *door
  elements:
    - {box: *leaf, faces: {east: door, west: *mirrored, south: *hinge_edge, north: *free_edge, y: *door_end}}
door_${door_half}_left: {parent: template_door_left, textures: {door: "#${door_half}"}}
door_${door_half}_left_open: {parent: template_door_right, textures: {door: "#${door_half}"}}
door_${door_half}_right: {parent: template_door_right, textures: {door: "#${door_half}"}}
door_${door_half}_right_open: {parent: template_door_left, textures: {door: "#${door_half}"}}

# Trapdoors hinge on the south. An orientable one keeps its texture's top row at the hinge.
.trapdoor: &trapdoor {parent: thin_block, textures: {particle: "#texture"}}
.bottom: &bottom [0, 0, 0, 16, 3, 16]
.top: &top [0, 13, 0, 16, 16, 16]
.open: &open [0, 0, 13, 16, 16, 16]
.edge: &edge {texture: texture, uv: [0, 13, 16, 16]}
.upright_edge: &upright_edge {texture: texture, uv: [0, 13, 16, 16], rotation: 90}
.flipped: &flipped {texture: texture, uv: [0, 16, 16, 0]}

template_trapdoor_bottom: {<<: *trapdoor, elements: [{box: *bottom, faces: {y: texture, sides: *edge}}]}
template_trapdoor_top: {<<: *trapdoor, elements: [{box: *top, faces: {y: texture, sides: *edge}}]}
template_trapdoor_open: {<<: *trapdoor, elements: [{box: *open, faces: {z: texture, y: *edge, x: *upright_edge}}]}
template_orientable_trapdoor_bottom: {<<: *trapdoor, elements: [{box: *bottom, faces: {up: *flipped, down: texture, sides: *edge}}]}
template_orientable_trapdoor_top: {<<: *trapdoor, elements: [{box: *top, faces: {up: *flipped, down: texture, sides: *edge}}]}
template_orientable_trapdoor_open: {<<: *trapdoor, elements: [{box: *open, faces: {z: *flipped, y: *edge, x: *upright_edge}}]}
