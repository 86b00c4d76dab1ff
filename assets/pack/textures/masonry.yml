# Stone that has been broken, laid, polished or carved.

.joints: &joints {fill: "1"}
.wear: &wear {mottle: "-.......+", cells: [8, 16], seed: 2}
.cracked: &cracked [grid: ashlar_cracks]

cobblestone: {ramps: [cobble], layers: [{mottle: "112", cells: [16, 16]}, {grid: cobbles, bevel: true}]}
mossy_cobblestone: {over: cobblestone, ramps: [moss], layers: [{grid: creeping_moss, shade: -1}]}
stone_bricks: {ramps: [cobble], layers: [grid: ashlar]}
mossy_stone_bricks: {over: stone_bricks, ramps: [moss], layers: [{grid: joint_moss, shade: -1}]}
cracked_stone_bricks: {over: stone_bricks, ramps: [cobble], layers: *cracked}
chiseled_stone_bricks: {ramps: [cobble], layers: [grid: rosette]}
smooth_stone: {ramps: [smooth_stone], layers: [{mottle: "444444445", cells: [4, 16], seed: 5}, grid: rim]}
smooth_stone_slab_side: {over: smooth_stone, ramps: [smooth_stone], layers: [grid: slab_seam]}

polished_granite:
  ramps: [granite]
  layers: [{mottle: "34444445", cells: [8, 8], seed: 1}, {mottle: "2...................6", cells: [16, 16]}, grid: rim]
polished_diorite:
  ramps: [diorite]
  layers: [{mottle: "45556", cells: [4, 4], seed: 3}, {grid: marble_veins, shade: -1, turns: 1}, grid: rim]
polished_andesite: {ramps: [andesite], layers: [{mottle: "34444455", cells: [4, 16], seed: 8}, grid: rim]}

bricks: {ramps: [brick, mortar], layers: [{mottle: "bcc", cells: [8, 8]}, {grid: bricks, bevel: true}, *wear]}
packed_mud:
  ramps: [adobe, path]
  layers: [{mottle: "34445", cells: [8, 8], seed: 4}, {grid: straw_wisp, scatter: 4}, {grid: straw_wisp, mirror: true, scatter: 3, seed: 5}]
mud_bricks: {ramps: [adobe], layers: [*joints, {grid: adobe_bond, bevel: true}, *wear]}
resin_bricks: {ramps: [amber], layers: [*joints, {grid: honeycomb_bond, bevel: true}]}
chiseled_resin_bricks: {ramps: [amber], layers: [grid: carved_leaf]}

cut_${sandstone_kind}:
  ramps: [$sandstone_kind]
  layers: [{mottle: "4455555", cells: [2, 16], seed: 3}, grid: rim, grid: slab_seam]
chiseled_sandstone: {ramps: [sandstone], layers: [grid: sun_frieze]}
chiseled_red_sandstone: {ramps: [red_sandstone], layers: [grid: scarab]}

cobbled_deepslate: {ramps: [deepslate], layers: [{fill: "0"}, {grid: slate_rubble, bevel: true}, *wear]}
polished_deepslate: {ramps: [deepslate], layers: [{mottle: "334444", cells: [2, 16], seed: 6}, {grid: rim, shade: -1}]}
deepslate_bricks: {ramps: [deepslate], layers: [{fill: "0"}, {grid: coursed_bond, bevel: true}, *wear]}
deepslate_tiles: {ramps: [deepslate], layers: [{grid: roof_slates, shade: -1}]}
cracked_deepslate_bricks: {over: deepslate_bricks, ramps: [blackstone], layers: *cracked}
cracked_deepslate_tiles: {over: deepslate_tiles, ramps: [blackstone], layers: *cracked}
chiseled_deepslate: {ramps: [deepslate], layers: [grid: watching_eye]}
reinforced_deepslate_side: {ramps: &reinforced [deepslate, steel, bone], layers: [{grid: bound_side, shade: -1}]}
reinforced_deepslate_top: {ramps: *reinforced, layers: [{grid: bound_end, shade: -1}]}
reinforced_deepslate_bottom: {ramps: [deepslate, steel, deepslate], layers: [{grid: bound_end, shade: -1}]}

polished_tuff: {ramps: [tuff], layers: [{mottle: "3444445", cells: [8, 8], seed: 9}, grid: rim]}
tuff_bricks: {ramps: [tuff], layers: [*joints, {grid: roman_bond, bevel: true}, *wear]}
chiseled_tuff: {ramps: [tuff], layers: [grid: square_spiral]}
chiseled_tuff_top: {ramps: [tuff], layers: [grid: nested_squares]}
chiseled_tuff_bricks: {ramps: [tuff], layers: [grid: zigzag_frieze]}
chiseled_tuff_bricks_top: {ramps: [tuff], layers: [grid: lozenge]}

polished_blackstone: {ramps: [blackstone], layers: [{mottle: "3444445", cells: [4, 8], seed: 2}, grid: rim]}
polished_blackstone_bricks: {ramps: [blackstone], layers: [{fill: "0"}, {grid: snecked_bond, bevel: true}, *wear]}
cracked_polished_blackstone_bricks: {over: polished_blackstone_bricks, ramps: [coal], layers: *cracked}
chiseled_polished_blackstone: {ramps: [blackstone, blackstone, gold], layers: [grid: crown]}
nether_bricks: {ramps: [fired_nether], layers: &flemish [{fill: "0"}, {grid: flemish_bond, bevel: true}]}
red_nether_bricks: {ramps: [fired_wart], layers: *flemish}
cracked_nether_bricks: {over: nether_bricks, ramps: [fired_wart], layers: [{grid: ashlar_cracks, shade: -1}]}
chiseled_nether_bricks: {ramps: [fired_nether, fired_nether, fired_wart], layers: [grid: carved_flame]}

quartz_block_bottom: {ramps: [marble], layers: [{mottle: "55556", cells: [4, 4], seed: 4}, grid: marble_veins]}
quartz_block_side: {over: quartz_block_bottom, ramps: [marble], layers: [{grid: rim, shade: 1}]}
quartz_block_top: {over: quartz_block_side, layers: []}
quartz_bricks: {ramps: [marble], layers: [{fill: "2"}, {grid: fine_ashlar, bevel: true}, {grid: marble_veins}]}
quartz_pillar: {ramps: [marble], layers: [grid: fluting]}
quartz_pillar_top: {ramps: [marble], layers: [{grid: column_end, shade: 1}]}
chiseled_quartz_block: {ramps: [marble], layers: [grid: meander]}
chiseled_quartz_block_top: {ramps: [marble], layers: [{grid: lozenge, shade: 1}]}

end_stone_bricks: {ramps: [end_stone], layers: [{fill: "0"}, {grid: herringbone, bevel: true}]}
purpur_block: {ramps: [purpur_stone], layers: [{fill: "2"}, {grid: pinwheel_bond, bevel: true, shade: -1}, *wear]}
purpur_pillar: {ramps: [purpur_stone], layers: [{grid: fluting, shade: -1}]}
purpur_pillar_top: {ramps: [purpur_stone], layers: [grid: column_end]}

prismarine:
  frames: 2
  frametime: 200
  interpolate: true
  layers:
    - {stones: "3445", cells: [4, 4], joint: "2", seed: 5, cycle: {ramps: [[sea_stone], [sea_stone_blue]]}}
prismarine_bricks: {ramps: [sea_stone], layers: [{fill: "2"}, {grid: basket_bond, bevel: true}]}
dark_prismarine: {ramps: [deep_sea_stone], layers: [grid: diamond_tiles]}
