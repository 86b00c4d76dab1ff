# Standard parents that no built-in block uses. Other packs expect the base to supply them.

.whole: &whole [0, 0, 0, 16, 16, 16]
.column: &column {parent: block, textures: {particle: "#side"}}
.across: &across {texture: side, rotation: 90}

cube_column_uv_locked_x: {<<: *column, elements: [{box: *whole, faces: {all: *across, x: end}}]}
cube_column_uv_locked_y: {parent: cube_column}
cube_column_uv_locked_z: {<<: *column, elements: [{box: *whole, faces: {x: *across, y: side, z: end}}]}
cube_all_inner_faces:
  parent: block
  textures: {particle: "#all"}
  each_element: {faces: {all: all}}
  # A box written backwards shows its faces to the inside.
  elements: [box: *whole, box: [15.99, 0.01, 0.01, 0.01, 15.99, 15.99]]
template_torch_unlit: {parent: template_torch}
template_torch_wall_unlit: {parent: template_torch_wall}

# Names until 1.12, with the texture variables of their time.
tallgrass: {parent: tinted_cross}
half_slab: {parent: slab}
upper_slab: {parent: slab_top}
fence_gate_closed: {parent: template_fence_gate}
fence_gate_open: {parent: template_fence_gate_open}
wall_gate_closed: {parent: template_fence_gate_wall}
wall_gate_open: {parent: template_fence_gate_wall_open}
wall_post: {parent: template_wall_post}
wall_side: {parent: template_wall_side}
trapdoor_bottom: {parent: template_trapdoor_bottom}
trapdoor_top: {parent: template_trapdoor_top}
trapdoor_open: {parent: template_trapdoor_open}
pane_${pane_part}: {parent: "template_glass_pane_${pane_part}"}
pressure_plate_inventory: {parent: pressure_plate_up}

# Names until 1.18.
door_${door_half}: {parent: "door_${door_half}_left"}
door_${door_half}_rh: {parent: "door_${door_half}_right"}
