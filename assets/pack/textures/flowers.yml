# Flowers.

dandelion: {ramps: [leaf, yellow], layers: [grid: dandelion]}
golden_dandelion: {ramps: [straw, gold], layers: [grid: dandelion]}
poppy: {ramps: [leaf, red, black], layers: [grid: poppy]}
cornflower: {ramps: [leaf, cornflower, indigo], layers: [grid: cornflower]}
oxeye_daisy: {ramps: [leaf, white, yellow], layers: [grid: oxeye_daisy]}
blue_orchid: {ramps: [leaf, light_blue, white], layers: [grid: blue_orchid]}
allium: {ramps: [leaf, violet], layers: [grid: allium]}
azure_bluet: {ramps: [leaf, snow, yellow], layers: [grid: azure_bluet]}
${tulip}_tulip: {ramps: [leaf, $tulip], layers: [grid: tulip]}
wither_rose: {ramps: [dark_oak_bark, black], layers: [grid: wither_rose]}
lily_of_the_valley: {ramps: [leaf, white], layers: [grid: lily_of_the_valley]}
torchflower: {ramps: [needle, flame, purple], layers: [{grid: torchflower, shade: -1}]}
torchflower_crop_stage0: {ramps: [needle], layers: [grid: torch_sprout]}
torchflower_crop_stage1: {ramps: [needle, flame, purple], layers: [grid: torch_bud]}
open_eyeblossom: {ramps: [pale_moss, pale_oak_bark, resin], layers: [grid: eyeblossom_open]}
closed_eyeblossom: {ramps: [pale_moss, mycelium], layers: [grid: eyeblossom_closed]}

sunflower_bottom: {ramps: [leaf], layers: [grid: sunflower_stalk]}
sunflower_top: {ramps: [leaf], layers: [grid: sunflower_neck]}
sunflower_front: {ramps: [leaf, yellow, brown], layers: [grid: sunflower_head]}
sunflower_back: {ramps: [leaf, straw, pale_leaf], layers: [grid: sunflower_head]}
rose_bush_bottom: {ramps: [green, oak_bark], layers: [grid: shrub_foot, {grid: rose_bloom, ramps: [green, red], at: [[2, 2], [10, 4]]}]}
rose_bush_top: {ramps: [green, red], layers: [grid: shrub_crown, {grid: rose_bloom, at: [[6, 3], [1, 8], [11, 7], [6, 11]]}]}
peony_bottom: {ramps: [needle, oak_bark], layers: [{grid: shrub_foot, mirror: true}, {grid: peony_bloom, ramps: [needle, pink], at: [[8, 1]]}]}
peony_top: {ramps: [needle, pink], layers: [{grid: shrub_crown, mirror: true}, {grid: peony_bloom, at: [[6, 3], [1, 8], [10, 9]]}]}
lilac_bottom: {ramps: [leaf, oak_bark], layers: [grid: shrub_foot]}
lilac_top: {ramps: [leaf, lavender], layers: [grid: shrub_crown, {grid: lilac_spire, shade: -1, at: [[5, 1], [0, 6], [10, 4], [6, 9]]}]}

pitcher_crop_top_stage_4: {ramps: [warped, cornflower, purple], layers: [grid: pitcher_urns]}
pitcher_crop_bottom_stage_4: &pitcher_foot {ramps: [warped, cornflower, granite], layers: [grid: pitcher_leaves]}
pitcher_crop_top_stage_3: {ramps: [warped, warped, purple], layers: [{grid: pitcher_urns, rows: [10, 16], at: [[0, 10]]}]}
pitcher_crop_bottom_stage_3: {<<: *pitcher_foot, ramps: [warped, warped, granite]}
pitcher_crop_bottom_stage_2: {<<: *pitcher_foot, layers: [{grid: pitcher_leaves, rows: [4, 16], at: [[0, 4]]}]}
pitcher_crop_bottom_stage_1: {ramps: [warped], layers: [{grid: pitcher_sprout, at: [[0, -4]]}]}
pitcher_crop_side: &bulb {ramps: [granite], layers: [grid: dripstone_flutes]}
pitcher_crop_top: {ramps: [granite], layers: [grid: whorl]}
pitcher_crop_bottom: *bulb

# Each quarter of a flower bed is one more helping of it.
pink_petals:
  ramps: [leaf, cherry_blossom, yellow]
  layers: [{grid: ground_petal, shade: -2, at: &bed [[0, 1], [3, 4], [8, 0], [12, 3], [0, 9], [4, 12], [8, 8], [12, 11]]}]
wildflowers:
  ramps: [leaf, yellow, orange]
  layers: [{grid: ground_petal, shade: -1, at: *bed}, {grid: ground_petal, ramps: [leaf, white, yellow], at: [[0, 1], [12, 3], [4, 12]]}]
pink_petals_stem: &bed_stem {ramps: [blade], layers: [grid: petal_stems]}
wildflowers_stem: *bed_stem
