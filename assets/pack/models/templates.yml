# Parents that packs for older versions inherit from, with the texture variables of their time.

# Until 1.12.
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

# Until 1.18.
door_${door_half}: {parent: "door_${door_half}_left"}
door_${door_half}_rh: {parent: "door_${door_half}_right"}
