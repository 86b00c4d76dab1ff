# Masonry, metal, glass and cloth.

cobblestone:
  ramps: [cobble]
  layers: [{mottle: "112", cells: [16, 16]}, {grid: cobbles, bevel: true}]
mossy_cobblestone: {over: cobblestone, ramps: [moss], layers: &moss [{grid: moss_patch, scatter: 7, seed: 2}]}
stone_bricks:
  ramps: [cobble]
  layers:
    - {fill: "1"}
    - {grid: stone_bricks, bevel: true}
    - {mottle: "-......+", cells: [6, 16], seed: 2}
mossy_stone_bricks: {over: stone_bricks, ramps: [moss], layers: *moss}
cracked_stone_bricks: {over: stone_bricks, ramps: [cobble], layers: [grid: cracks]}
bricks:
  ramps: [brick, mortar]
  layers:
    - {mottle: "cdd", cells: [8, 8]}
    - {grid: bricks, bevel: true}
smooth_stone:
  ramps: [smooth_stone]
  layers: &polished [{mottle: "344444445", cells: [4, 8], seed: 5}, grid: rim]
smooth_stone_slab_side: {over: smooth_stone, ramps: [smooth_stone], layers: [grid: slab_seam]}
polished_granite: {ramps: [granite], layers: *polished}
polished_diorite: {ramps: [diorite], layers: *polished}
polished_andesite: {ramps: [andesite], layers: *polished}
cut_sandstone: {over: sandstone_top, ramps: [sandstone], layers: [grid: rim, grid: slab_seam]}

iron_block: {ramps: [iron], layers: [grid: metal_plate]}
gold_block: {ramps: [gold], layers: [grid: metal_plate]}
diamond_block: {ramps: [diamond], layers: [grid: gem_facets]}
lapis_block: {ramps: [lapis], layers: [grid: gem_facets]}

glass: {ramps: [glass], layers: [grid: pane]}
tinted_glass: {ramps: [tinted_glass], layers: [{fill: "4"}, grid: pane]}

# Shown for blocks that no pack knows.
placeholder: {ramps: [clay], layers: [{fill: "3"}, grid: rim, grid: unknown]}

white_wool: {ramps: [white], layers: [grid: weave]}
orange_wool: {ramps: [orange], layers: [grid: weave]}
magenta_wool: {ramps: [magenta], layers: [grid: weave]}
light_blue_wool: {ramps: [light_blue], layers: [grid: weave]}
yellow_wool: {ramps: [yellow], layers: [grid: weave]}
lime_wool: {ramps: [lime], layers: [grid: weave]}
pink_wool: {ramps: [pink], layers: [grid: weave]}
gray_wool: {ramps: [gray], layers: [grid: weave]}
light_gray_wool: {ramps: [light_gray], layers: [grid: weave]}
cyan_wool: {ramps: [cyan], layers: [grid: weave]}
purple_wool: {ramps: [purple], layers: [grid: weave]}
blue_wool: {ramps: [blue], layers: [grid: weave]}
brown_wool: {ramps: [brown], layers: [grid: weave]}
green_wool: {ramps: [green], layers: [grid: weave]}
red_wool: {ramps: [red], layers: [grid: weave]}
black_wool: {ramps: [black], layers: [grid: weave]}
blue_concrete: {ramps: [indigo], layers: &concrete [{fill: "4"}, {grid: crumb, scatter: 8}]}
purple_concrete: {ramps: [violet], layers: *concrete}

oak_planks: {ramps: [oak], layers: [grid: planks]}
birch_planks: {ramps: [birch], layers: [grid: planks]}
spruce_planks: {ramps: [spruce], layers: [grid: planks]}
jungle_planks: {ramps: [jungle], layers: [grid: planks]}
acacia_planks: {ramps: [acacia], layers: [grid: planks]}
dark_oak_planks: {ramps: [dark_oak], layers: [grid: planks]}

oak_door_top: {ramps: [oak, steel], layers: [grid: door_top]}
oak_door_bottom: {ramps: [oak, steel], layers: [grid: door_bottom]}
iron_door_top: {ramps: [iron, steel], layers: [grid: door_top]}
iron_door_bottom: {ramps: [iron, steel], layers: [grid: door_bottom]}
