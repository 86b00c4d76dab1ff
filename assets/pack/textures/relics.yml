spawner: {ramps: [wrought], layers: [grid: cage_bars]}
.middle: &middle {at: [[4, 4]]}
.dormant: &dormant [deepslate, copper_metal]
.awake: &awake [deepslate, "trial_glow${omen}"]
trial_spawner_bottom: {ramps: [deepslate], layers: [grid: machine_wall]}
trial_spawner_side_inactive${omen}: {ramps: *dormant, layers: [grid: trial_cage]}
trial_spawner_side_active${omen}: {ramps: *awake, layers: [grid: trial_cage]}
trial_spawner_top_inactive${omen}: {ramps: *dormant, layers: [grid: trial_lid]}
trial_spawner_top_active${omen}: {ramps: *awake, layers: [grid: trial_lid]}
trial_spawner_top_ejecting_reward${omen}: {ramps: *awake, layers: [grid: trial_lid, &hatch {<<: *middle, grid: open_hatch}]}
vault_bottom${omen}: {ramps: [wrought], layers: [grid: machine_wall]}
vault_top${omen}: {ramps: &shut [wrought, brass], layers: [grid: trial_lid]}
vault_top_ejecting${omen}: {over: vault_top, ramps: *awake, layers: [*hatch]}
vault_side_off${omen}: {ramps: *shut, layers: [grid: trial_cage]}
vault_side_on${omen}: {ramps: [wrought, "trial_glow${omen}"], layers: [grid: trial_cage]}
vault_front_off${omen}: {over: vault_side_off, ramps: [steel, coal], layers: [{<<: *middle, grid: vault_lock, shade: -1}]}
vault_front_on${omen}: {over: "vault_side_on${omen}", ramps: [steel, "trial_glow${omen}"], layers: [{<<: *middle, grid: vault_lock}]}
vault_front_ejecting${omen}: {over: "vault_side_on${omen}", ramps: *awake, layers: [*hatch]}
heavy_core: {ramps: [steel], layers: [{grid: core_parts, shade: -1}]}

.portal: &portal [end_stone, needle, ender_glow]
end_portal_frame_side: {ramps: *portal, layers: [grid: portal_plinth]}
end_portal_frame_top: {ramps: *portal, layers: [grid: portal_socket]}
end_portal_frame_eye: {ramps: [ender_glow], layers: [grid: portal_eye]}
dragon_egg: {ramps: [obsidian, violet], layers: [grid: egg_shell]}
lodestone_side: {ramps: [stone, stone, redstone], layers: [grid: lodestone_side]}
lodestone_top: {ramps: [stone, stone, steel], layers: [grid: lodestone_top]}

.charge: &charge {grid: anchor_charge, ramps: [lamplight]}
respawn_anchor_side0: {ramps: [obsidian, violet], layers: [grid: anchor_wall]}
respawn_anchor_side1: {over: respawn_anchor_side0, layers: [{<<: *charge, at: [[2, 6]]}]}
respawn_anchor_side2: {over: respawn_anchor_side1, layers: [{<<: *charge, at: [[5, 6]]}]}
respawn_anchor_side3: {over: respawn_anchor_side2, layers: [{<<: *charge, at: [[8, 6]]}]}
respawn_anchor_side4: {over: respawn_anchor_side3, layers: [{<<: *charge, at: [[11, 6]]}]}
respawn_anchor_top: {ramps: [obsidian, violet], layers: [grid: anchor_pool]}
respawn_anchor_top_off: {ramps: [obsidian, black], layers: [grid: anchor_pool]}
respawn_anchor_bottom: {over: obsidian, layers: []}
dry_husk_side: {ramps: [gravel], layers: [grid: husk_hide]}
dry_husk_front: {over: dry_husk_side, ramps: [black], layers: [grid: husk_face]}
damp_husk_side: {ramps: [diorite], layers: [grid: husk_hide]}
damp_husk_front: {over: damp_husk_side, ramps: [gray], layers: [grid: husk_face]}

# Technical blocks are consoles: a coloured case, and a sign on a dark screen.
.case: &case {grid: console_panel}
.prompt: &prompt [*case, {<<: *middle, grid: glyph_prompt}]
.arrow: &arrow [*case, {<<: *middle, grid: glyph_arrow}]
.fork: &fork [*case, {<<: *middle, grid: glyph_fork}]
.ring: &ring [*case, {<<: *middle, grid: glyph_ring}]
.lines: &lines [*case, {<<: *middle, grid: glyph_lines}]
${command}command_block_front: {ramps: &command ["${command}command_case", coal], layers: *prompt}
${command}command_block_back: {ramps: *command, layers: *ring}
${command}command_block_side: {ramps: *command, layers: *arrow}
${command}command_block_conditional: {ramps: *command, layers: *fork}
structure_block_save: {ramps: &structure [shell, coal], layers: [*case, {<<: *middle, grid: glyph_down}]}
structure_block_load: {ramps: *structure, layers: *arrow}
structure_block_corner: {ramps: *structure, layers: [*case, {<<: *middle, grid: glyph_corner}]}
structure_block_data: {ramps: *structure, layers: *lines}
jigsaw_top: {ramps: *structure, layers: [*case, {<<: *middle, grid: glyph_piece}]}
jigsaw_bottom: {ramps: *structure, layers: [*case]}
jigsaw_side: {ramps: *structure, layers: *arrow}
jigsaw_lock: {ramps: *structure, layers: *fork}
test_block_start: {ramps: [light_blue, coal], layers: [*case, {<<: *middle, grid: glyph_play}]}
test_block_log: {ramps: [yellow, coal], layers: *lines}
test_block_fail: {ramps: [red, coal], layers: [*case, {<<: *middle, grid: glyph_cross}]}
test_block_accept: {ramps: [lime, coal], layers: [*case, {<<: *middle, grid: glyph_tick}]}
test_instance_block: {ramps: [light_gray, coal], layers: *ring}
