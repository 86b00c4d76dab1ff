# Stairs, slabs, walls, fences, doors and the other shapes that materials are cut to.

${timber}_${stepped}: {family: $stepped, texture: "${timber}_planks"}
${brickwork}_${stepped}: {family: $stepped, texture: "${brickwork}s"}
${walling}_${stepped}: {family: $stepped, texture: $walling}
${paving}_${stepped}: {family: $stepped, texture: $paving}
${patina}cut_copper_${stepped}: {family: $stepped, texture: "${patina}cut_copper"}
waxed_${patina}cut_copper_${stepped}: {same_as: "${patina}cut_copper_${stepped}"}
prismarine_brick_${stepped}: {family: $stepped, texture: prismarine_bricks}
purpur_${stepped}: {family: $stepped, texture: purpur_block}
blackstone_${stepped}: {family: $stepped, texture: blackstone, textures: {top: blackstone_top, bottom: blackstone_top}}
quartz_${stepped}:
  family: $stepped
  texture: quartz_block
  textures: {side: quartz_block_side, top: quartz_block_top, bottom: quartz_block_top}
smooth_quartz_${stepped}:
  family: $stepped
  texture: smooth_quartz
  textures: {side: quartz_block_bottom, top: quartz_block_bottom, bottom: quartz_block_bottom}
${sandstone_kind}_${stepped}:
  family: $stepped
  texture: $sandstone_kind
  textures: {top: &top "${sandstone_kind}_top", bottom: "${sandstone_kind}_bottom"}
smooth_${sandstone_kind}_${stepped}:
  family: $stepped
  texture: smooth_$sandstone_kind
  textures: {side: *top, top: *top, bottom: *top}
cut_${sandstone_kind}_slab: {family: slab, texture: cut_$sandstone_kind, textures: {top: *top, bottom: *top}}
smooth_stone_slab: {family: seamed_slab, texture: smooth_stone}
petrified_oak_slab: {family: slab, texture: oak_planks}

${brickwork}_wall: {family: wall, texture: "${brickwork}s"}
${walling}_wall: {family: wall, texture: $walling}
${sandstone_kind}_wall: {family: wall, texture: $sandstone_kind}
blackstone_wall: {family: wall, texture: blackstone}

${sawn_timber}_fence: {family: fence, texture: "${sawn_timber}_planks"}
${sawn_timber}_fence_gate: {family: fence_gate, texture: "${sawn_timber}_planks"}
bamboo_fence: custom_fence
bamboo_fence_gate: custom_fence_gate
nether_brick_fence: {family: fence, texture: nether_bricks}

${timber}_door: door
iron_door: door
${patina}copper_door: door
waxed_${patina}copper_door: {same_as: "${patina}copper_door"}
oak_trapdoor: trapdoor
dark_oak_trapdoor: trapdoor
${orientable_timber}_trapdoor: orientable_trapdoor
iron_trapdoor: trapdoor
${patina}copper_trapdoor: trapdoor
waxed_${patina}copper_trapdoor: {same_as: "${patina}copper_trapdoor"}

glass_pane: {family: pane, texture: glass}
${dye}_stained_glass_pane: {family: pane, texture: "${dye}_stained_glass"}
iron_bars: bars
${patina}copper_bars: bars
waxed_${patina}copper_bars: {same_as: "${patina}copper_bars"}
${dye}_carpet: {family: carpet, texture: "${dye}_wool"}

${timber}_button: {family: button, texture: "${timber}_planks"}
stone_button: {family: button, texture: stone}
polished_blackstone_button: {family: button, texture: polished_blackstone}
${timber}_pressure_plate: {family: pressure_plate, texture: "${timber}_planks"}
stone_pressure_plate: {family: pressure_plate, texture: stone}
polished_blackstone_pressure_plate: {family: pressure_plate, texture: polished_blackstone}
light_weighted_pressure_plate: {family: weighted_pressure_plate, texture: gold_block}
heavy_weighted_pressure_plate: {family: weighted_pressure_plate, texture: iron_block}
