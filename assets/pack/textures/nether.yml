# The Nether and the End.

netherrack:
  ramps: [netherrack, netherrack]
  layers: [{grid: shingle, turns: 3, mirror: true}, {grid: stone_large, scatter: 6, seed: 2}, {grid: soil_pit, shade: -1, scatter: 4}]
crimson_nylium: {ramps: [crimson_growth], layers: &nylium [{mottle: "23344", cells: [8, 8], seed: 3}, {grid: turf_tuft, scatter: 12, seed: 6}]}
warped_nylium: {ramps: [warped_growth], layers: *nylium}
${fungus}_nylium_side: {over: netherrack, ramps: ["${fungus}_growth"], layers: [grid: turf_fringe]}
soul_sand: {ramps: [soul_sand], layers: [{mottle: "23344", cells: [8, 8], seed: 1}, {grid: soul_face, at: [[1, 1], [9, 6]]}, {grid: soil_lump, at: [[3, 11], [11, 0]]}]}
soul_soil: {ramps: [soul_sand], layers: [{waves: "233445", terms: [[1, 2, 0], [2, 3, 0], [-3, 2, 0]]}, {grid: soil_pit, scatter: 7}]}
basalt_side: {ramps: [basalt], layers: [grid: basalt_columns]}
basalt_top: {ramps: [basalt], layers: [{stones: "4534", joint: "1", cells: [3, 2], seed: 2}, {grid: dimple, scatter: 5}]}
polished_basalt_side: {ramps: [basalt], layers: [grid: polished_flutes]}
polished_basalt_top: {ramps: [basalt], layers: [grid: whorl]}
blackstone: {ramps: [blackstone], layers: [{stones: "3443", joint: "1", cells: [2, 4], seed: 5}, {grid: drift, scatter: 4, shade: 1}]}
blackstone_top: {ramps: [blackstone], layers: [{stones: "3453", joint: "1", cells: [3, 4], seed: 3}]}
glowstone: {ramps: [glowstone], layers: [{mottle: "122", cells: [8, 8]}, {grid: crystals, bevel: true}]}
crying_obsidian: {over: obsidian, ramps: [obsidian, violet], layers: [{grid: obsidian_tear, scatter: 5, seed: 3}]}
magma:
  frames: 2
  frametime: 24
  interpolate: true
  ramps: [magma_crust, lava]
  layers: [{grid: magma_plates, cycle: {shade: [0, -1]}}]
bone_block_side: {ramps: [bone], layers: [grid: fibres, {grid: soil_pit, scatter: 4}]}
bone_block_top: {ramps: [bone], layers: [{mottle: "233", cells: [8, 8]}, {grid: pore, scatter: 7}, grid: bone_ring]}

nether_wart_block: {ramps: [crimson_growth], layers: &warts [{grid: nodules, shade: -1}, {grid: wart_knob, shade: -1, scatter: 4, seed: 2}]}
warped_wart_block: {ramps: [warped_growth], layers: *warts}
shroomlight: {ramps: [shroomlight], layers: [{grid: nodules, shade: 1}, {grid: star, shade: 1, scatter: 5}]}
crimson_fungus: {ramps: [crimson_growth, shroomlight, cream], layers: [grid: fungus_crimson]}
warped_fungus: {ramps: [warped_growth, shroomlight, cream], layers: [grid: fungus_warped]}
${fungus}_roots: {ramps: ["${fungus}_growth"], layers: [grid: "roots_${fungus}"]}
nether_sprouts: {ramps: [warped_growth], layers: [grid: sprouts_nether]}
weeping_vines: {ramps: [crimson_growth], layers: [grid: weeping_tip]}
weeping_vines_plant: {ramps: [crimson_growth], layers: [grid: weeping_vine]}
twisting_vines: {ramps: [warped_growth], layers: [grid: twisting_tip]}
twisting_vines_plant: {ramps: [warped_growth], layers: [grid: twisting_vine]}
nether_wart_stage0: {ramps: [crimson_growth], layers: [grid: wart_young]}
nether_wart_stage1: {ramps: [crimson_growth], layers: [grid: wart_grown]}
nether_wart_stage2: {ramps: [crimson_growth], layers: [grid: wart_ripe]}

end_stone: {ramps: [end_stone], layers: [{mottle: "34445", cells: [8, 8], seed: 8}, {grid: end_pit, scatter: 7, seed: 1}, {grid: crumb, scatter: 5, seed: 6}]}
chorus_plant: {ramps: [chorus], layers: [{stones: "3443", cells: [4, 2], seed: 1}, {grid: wart_knob, shade: 1, scatter: 5}]}
chorus_flower: {ramps: [chorus, lavender], layers: [grid: chorus_bud]}
chorus_flower_dead: {ramps: [mycelium, chorus], layers: [{grid: chorus_bud, shade: -2}]}
