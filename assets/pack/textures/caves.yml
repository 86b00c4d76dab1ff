# Deep rock, geodes, sculk and the plants of caves.

deepslate: {ramps: [deepslate], layers: [grid: deepslate_layers]}
deepslate_top: {ramps: [deepslate], layers: [{stones: "3434", joint: "2", cells: [3, 4], seed: 8}, {grid: crumb, scatter: 5}]}
tuff:
  ramps: [tuff]
  layers: [{mottle: "33445", cells: [8, 8], seed: 7}, {grid: stone_small, scatter: 7, seed: 3}, {grid: soil_pit, scatter: 7, seed: 6}]
calcite: {ramps: [calcite, calcite], layers: [{stones: "4545", cells: [3, 2], seed: 4}, {grid: rock_vein, shade: 2, scatter: 4}]}
smooth_basalt: {ramps: [basalt], layers: [{stones: "3334", cells: [3, 4], seed: 12}]}

dripstone_block: {ramps: [dripstone], layers: [grid: dripstone_flutes]}
pointed_dripstone_down_base: {ramps: [dripstone], layers: [grid: spike_base]}
pointed_dripstone_down_middle: {ramps: [dripstone], layers: [grid: spike_middle]}
pointed_dripstone_down_frustum: {ramps: [dripstone], layers: [grid: spike_frustum]}
pointed_dripstone_down_tip: {ramps: [dripstone], layers: [grid: spike_tip]}
pointed_dripstone_down_tip_merge: {ramps: [dripstone], layers: [grid: spike_waist]}
pointed_dripstone_up_base: {ramps: [dripstone], layers: [{grid: spike_base, mirror: true, turns: 2}]}
pointed_dripstone_up_middle: {ramps: [dripstone], layers: [{grid: spike_middle, mirror: true, turns: 2}]}
pointed_dripstone_up_frustum: {ramps: [dripstone], layers: [{grid: spike_frustum, mirror: true, turns: 2}]}
pointed_dripstone_up_tip: {ramps: [dripstone], layers: [{grid: spike_tip, mirror: true, turns: 2}]}
pointed_dripstone_up_tip_merge: {ramps: [dripstone], layers: [{grid: spike_waist, mirror: true, turns: 2}]}

amethyst_block: {ramps: [amethyst], layers: [grid: amethyst_facets]}
budding_amethyst: {over: amethyst_block, ramps: [amethyst], layers: [{grid: budding_socket, at: [[1, 2], [9, 4], [4, 10]]}]}
amethyst_cluster: {ramps: [amethyst], layers: [grid: amethyst_cluster]}
large_amethyst_bud: {ramps: [amethyst], layers: [grid: amethyst_large_bud]}
medium_amethyst_bud: {ramps: [amethyst], layers: [grid: amethyst_medium_bud]}
small_amethyst_bud: {ramps: [amethyst], layers: [grid: amethyst_small_bud]}

sculk:
  frames: 2
  frametime: 30
  interpolate: true
  ramps: [sculk, soul_flame]
  layers:
    - {stones: "3424", joint: "1", cells: [4, 4], seed: 3}
    - {grid: sculk_thread, scatter: 4, seed: 1}
    - {grid: sculk_spark, scatter: 3, seed: 2, cycle: {shade: [-1, -4]}}
    - {grid: sculk_spark, scatter: 2, seed: 9, cycle: {shade: [-4, -1]}}
sculk_vein: {ramps: [sculk, soul_flame], layers: [{grid: sculk_web, shade: 1}]}
sculk_sensor_top: {over: sculk, ramps: [sculk, soul_flame], layers: [{grid: sculk_soul, shade: -5, at: [[5, 5]]}]}
sculk_sensor_side: {over: sculk, ramps: [cyan], layers: [{grid: bone_crust, shade: -4, at: [[0, 8]]}]}
sculk_sensor_bottom: &sculk_underside {ramps: [sculk], layers: [{stones: "3424", joint: "1", cells: [4, 4], seed: 3}]}
sculk_sensor_tendril_inactive: {frames: 4, frametime: 8, ramps: [cyan], layers: [{grid: sculk_tendril, sway: 0.8}]}
sculk_sensor_tendril_active: {frames: 4, frametime: 2, ramps: [soul_flame], layers: [{grid: sculk_tendril, sway: 1.2}]}
calibrated_sculk_sensor_top: {over: sculk, ramps: [sculk, amethyst], layers: [{grid: sculk_soul, shade: -3, at: [[5, 5]]}]}
calibrated_sculk_sensor_input_side: {over: sculk_sensor_side, ramps: [sculk, amethyst], layers: [{grid: sculk_soul, shade: -2, at: [[5, 9]]}]}
calibrated_sculk_sensor_amethyst: {over: amethyst_cluster}
sculk_catalyst_top: {over: sculk, ramps: [bone], layers: [grid: bone_ring]}
sculk_catalyst_top_bloom: {over: sculk_catalyst_top, ramps: [bone, soul_flame], layers: [{grid: sculk_soul, shade: -2, at: [[5, 5]]}]}
sculk_catalyst_side: {over: bone_block_side, ramps: [sculk], layers: [{fill: "3", rows: [0, 3]}, {grid: turf_fringe, at: [[0, 2]]}]}
sculk_catalyst_side_bloom: {over: sculk_catalyst_side, ramps: [sculk, soul_flame], layers: [{grid: sculk_spark, at: [[1, 2], [6, 3], [12, 1]]}]}
sculk_catalyst_bottom: {over: bone_block_top}
sculk_shrieker_top: {ramps: [bone], layers: [grid: bone_ring]}
sculk_shrieker_side: {over: sculk, ramps: [bone], layers: [{fill: _, rows: [0, 8]}, grid: bone_fangs]}
sculk_shrieker_bottom: *sculk_underside
sculk_shrieker_inner_top: {over: sculk_sensor_top}
sculk_shrieker_can_summon_inner_top: {over: sculk, ramps: [sculk, soul_flame], layers: [{grid: sculk_soul, shade: -1, at: [[5, 5]]}]}

moss_block: {ramps: [moss], layers: &moss [{stones: "4454", cells: [4, 4], seed: 5}, {grid: turf_tuft, scatter: 10, seed: 2}]}
pale_moss_block: {ramps: [pale_moss], layers: *moss}
pale_moss_carpet: {over: pale_moss_block}
pale_moss_carpet_side_small: {ramps: [pale_moss], layers: [{grid: hanging_moss_tip, rows: [0, 9], turns: 2, at: [[0, 7]]}]}
pale_moss_carpet_side_tall: {ramps: [pale_moss], layers: [{grid: hanging_moss, turns: 2}]}
pale_hanging_moss: {ramps: [pale_moss], layers: [grid: hanging_moss]}
pale_hanging_moss_tip: {ramps: [pale_moss], layers: [grid: hanging_moss_tip]}
hanging_roots: {ramps: [dirt], layers: [{grid: hanging_roots, shade: 1}]}
glow_lichen: {ramps: [pale_moss, verdant_froglight], layers: [{grid: lichen_patch, scatter: 7, seed: 4}]}
resin_clump: {ramps: [resin], layers: [{grid: resin_drop, at: [[2, 1], [9, 3], [4, 8], [11, 10], [6, 5]]}]}
cobweb: {ramps: [white], layers: [{grid: spider_web, shade: -1}]}

cave_vines: {ramps: [azalea], layers: [grid: cave_vine_tip]}
cave_vines_plant: {ramps: [azalea], layers: [grid: cave_vine]}
cave_vines_lit: {over: cave_vines, ramps: [azalea, shroomlight], layers: [{grid: glow_berry, at: [[2, 8], [10, 3]]}]}
cave_vines_plant_lit: {over: cave_vines_plant, ramps: [azalea, shroomlight], layers: [{grid: glow_berry, at: [[2, 2], [10, 5], [3, 11]]}]}
spore_blossom: {ramps: [pink], layers: [grid: spore_petal]}
spore_blossom_base: {ramps: [azalea], layers: [grid: lily_pad]}
big_dripleaf_top: {ramps: [azalea], layers: [grid: dripleaf_top]}
big_dripleaf_side: &rim {ramps: [azalea], layers: [grid: dripleaf_rim]}
big_dripleaf_tip: *rim
big_dripleaf_stem: &stalk {ramps: [azalea], layers: [grid: dripleaf_stalk]}
small_dripleaf_top: {ramps: [azalea], layers: [grid: small_leaf_top]}
small_dripleaf_side: *rim
small_dripleaf_stem_bottom: *stalk
small_dripleaf_stem_top: {ramps: [azalea], layers: [{grid: dripleaf_stalk, rows: [2, 16], at: [[0, 2]]}]}
azalea_top: {ramps: [azalea], layers: [fill: "2", {grid: leaf_round, shade: -2, scatter: 12, seed: 1}, {grid: leaf_round, scatter: 12, seed: 5}]}
azalea_side: {ramps: [azalea], layers: [grid: azalea_skirt]}
azalea_plant: {ramps: [azalea, oak_bark], layers: [grid: azalea_twigs]}
flowering_azalea_top: {over: azalea_top, ramps: [azalea, magenta, yellow], layers: [{grid: azalea_bloom, scatter: 4, seed: 2}]}
flowering_azalea_side: {over: azalea_side, ramps: [azalea, magenta, yellow], layers: [{grid: azalea_bloom, at: [[2, 1], [10, 3]]}]}
