# Planks, metal, glass and dyed blocks.

oak_planks: {ramps: [oak], layers: [grid: planks]}
spruce_planks: {ramps: [spruce], layers: [grid: knotty_planks]}
dark_oak_planks: {ramps: [dark_oak], layers: [{grid: knotty_planks, mirror: true, at: [[3, 8]]}]}
birch_planks: {ramps: [birch], layers: [{grid: fine_planks, shade: -1}]}
cherry_planks: {ramps: [cherry], layers: [{grid: fine_planks, shade: -1, at: [[5, 4]]}]}
pale_oak_planks: {ramps: [pale_oak], layers: [{grid: fine_planks, shade: -1, at: [[9, 8]]}]}
jungle_planks: {ramps: [jungle], layers: [grid: figured_planks]}
acacia_planks: {ramps: [acacia], layers: [{grid: figured_planks, at: [[7, 4]]}]}
mangrove_planks: {ramps: [mangrove], layers: [{grid: planks, at: [[6, 4]]}]}
crimson_planks: {ramps: [crimson, crimson_vein], layers: [grid: fungal_planks]}
warped_planks: {ramps: [warped, warped_vein], layers: [{grid: fungal_planks, at: [[5, 8]]}]}
bamboo_planks: {ramps: [bamboo], layers: [grid: bamboo_slats]}
bamboo_mosaic: {ramps: [bamboo], layers: [grid: bamboo_parquet]}
bamboo_fence: {ramps: [bamboo], layers: [grid: bamboo_fence_sheet]}
bamboo_fence_gate: {ramps: [bamboo], layers: [grid: bamboo_gate_sheet]}
bamboo_fence_particle: {over: bamboo_planks, layers: []}
bamboo_fence_gate_particle: {over: bamboo_planks, layers: []}

iron_block: {ramps: [iron], layers: [grid: metal_plate]}
gold_block: {ramps: [gold], layers: [grid: ingot_stack]}
diamond_block: {ramps: [diamond], layers: [grid: gem_facets]}
emerald_block: {ramps: [emerald], layers: [grid: step_cut]}
redstone_block: {ramps: [redstone], layers: [{grid: circuit, shade: -1}]}
netherite_block: {ramps: [netherite_metal], layers: [grid: armour_plate]}
lapis_block:
  ramps: [lapis, gold]
  layers:
    - {mottle: "3344445", cells: [4, 8], seed: 3}
    - {grid: marble_veins, shade: 2}
    - {grid: pyrite_fleck, scatter: 4, seed: 1}
    - grid: rim
coal_block: {ramps: [coal], layers: [{fill: "1"}, {grid: slate_rubble, turns: 1, bevel: true, shade: -1}]}
resin_block: {ramps: [amber], layers: [{stones: "455", cells: [3, 3], joint: "3", seed: 2}]}
iron_bars: {ramps: [steel], layers: [{grid: forged_bars, shade: 1}]}

.copper: &copper ["${patina}copper_metal", "${patina}copper_stain"]
.blotches: &blotches {mottle: "344444dee", cells: [4, 4], seed: 6}
copper_block: {ramps: [copper_metal, copper_stain], layers: &sheet [*blotches, grid: copper_sheet]}
${aged}_copper: {ramps: ["${aged}_copper_metal", "${aged}_copper_stain"], layers: *sheet}
${patina}cut_copper: {ramps: *copper, layers: [*blotches, grid: copper_shingles]}
${patina}chiseled_copper: {ramps: *copper, layers: [*blotches, grid: cogwheel]}
${patina}copper_grate: {ramps: *copper, layers: [*blotches, grid: grating]}
${patina}copper_bars: {ramps: *copper, layers: [grid: forged_bars]}

.pane_edge: &pane_edge {grid: pane_edge, at: [[7, 0], [7, 4], [7, 8], [7, 12]]}
glass: {ramps: [glass], layers: [grid: pane]}
glass_pane_top: {ramps: [glass], layers: [*pane_edge]}
tinted_glass: {ramps: [tinted_glass], layers: [{fill: "4"}, grid: pane]}
${dye}_stained_glass: {ramps: ["${dye}_glass_body"], layers: [{fill: "4"}, grid: stained_pane]}
${dye}_stained_glass_pane_top: {ramps: ["${dye}_glass_body"], layers: [{<<: *pane_edge, shade: 4}]}

${dye}_wool: {ramps: [$dye], layers: [grid: knit]}
${dye}_concrete:
  ramps: ["${dye}_concrete_body"]
  layers: [{mottle: "3445", cells: [4, 4], seed: 1}, {mottle: "1..................7", cells: [16, 16]}]
${dye}_concrete_powder:
  ramps: [$dye]
  layers: [{mottle: "455", cells: [8, 8], seed: 2}, {mottle: "34.........66", cells: [16, 16], seed: 3}]
terracotta:
  ramps: [terracotta_body]
  layers: &fired [{mottle: "234456", cells: [4, 8], seed: 7}, {mottle: "1...................7", cells: [8, 16], seed: 2}]
${dye}_terracotta: {ramps: ["${dye}_terracotta_body"], layers: *fired}

white_glazed_terracotta: {ramps: [white, blue, yellow], layers: [grid: white_glaze]}
orange_glazed_terracotta: {ramps: [orange, cyan, white, yellow], layers: [grid: orange_glaze]}
magenta_glazed_terracotta: {ramps: [magenta, pink, yellow], layers: [grid: magenta_glaze]}
light_blue_glazed_terracotta: {ramps: [light_blue, blue, white], layers: [grid: light_blue_glaze]}
yellow_glazed_terracotta: {ramps: [yellow, brown, cream], layers: [grid: yellow_glaze]}
lime_glazed_terracotta: {ramps: [lime, green, yellow, white], layers: [grid: lime_glaze]}
pink_glazed_terracotta: {ramps: [pink, white, yellow, lime], layers: [grid: pink_glaze]}
gray_glazed_terracotta: {ramps: [gray, light_gray, cyan], layers: [grid: gray_glaze]}
light_gray_glazed_terracotta: {ramps: [light_gray, cyan, white], layers: [grid: light_gray_glaze]}
cyan_glazed_terracotta: {ramps: [cyan, cream, orange], layers: [grid: cyan_glaze]}
purple_glazed_terracotta: {ramps: [purple, white, gold], layers: [grid: purple_glaze]}
blue_glazed_terracotta: {ramps: [blue, white, yellow], layers: [grid: blue_glaze]}
brown_glazed_terracotta: {ramps: [brown, straw, cyan], layers: [grid: brown_glaze]}
green_glazed_terracotta: {ramps: [green, lime, cream], layers: [grid: green_glaze]}
red_glazed_terracotta: {ramps: [red, red, gold, cream], layers: [grid: red_glaze]}
black_glazed_terracotta: {ramps: [black, red, gold], layers: [grid: black_glaze]}

# Shown for blocks that no pack knows.
placeholder: {ramps: [clay], layers: [{fill: "3"}, grid: rim, grid: unknown]}
