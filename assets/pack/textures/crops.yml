# Crops and gourds. A ripe crop differs from the stage before it in colour, so that it is known from afar.

wheat_stage0: {ramps: [leaf], layers: [grid: wheat_shoots]}
wheat_stage1: {over: wheat_stage0, ramps: [leaf], layers: [{grid: wheat_shoots, at: [[0, -2]]}]}
wheat_stage2: {ramps: [leaf], layers: [grid: wheat_young]}
wheat_stage3: {over: wheat_stage2, ramps: [leaf], layers: [{grid: wheat_young, at: [[0, -2]]}]}
wheat_stage4: {ramps: [leaf, leaf], layers: [grid: wheat_tall]}
wheat_stage5: {ramps: [pale_leaf, pale_leaf], layers: [grid: wheat_tall]}
wheat_stage6: {ramps: [pale_leaf, unripe_ear], layers: [grid: wheat_ripe]}
wheat_stage7: {ramps: [straw, straw], layers: [grid: wheat_ripe]}

# A row of three plants pushes up out of the soil.
carrots_stage0: &seedlings {ramps: [leaf], layers: [{grid: seedling, at: [[1, 13], [6, 13], [12, 13]]}]}
carrots_stage1: {ramps: [leaf], layers: [{grid: carrot_top, wrap: false, at: &low [[0, 12], [5, 11], [11, 12]]}]}
carrots_stage2: {ramps: [leaf], layers: [{grid: carrot_top, at: &middle [[0, 10], [5, 10], [11, 10]]}]}
carrots_stage3:
  ramps: [leaf, orange]
  layers:
    - {grid: carrot_top, at: &high [[0, 8], [5, 5], [5, 8], [11, 7], [11, 8]], shade: 1}
    - {grid: carrot_root, at: [[0, 12], [5, 12], [11, 12]], shade: 1}
    - {grid: carrot_root, at: &soil [[0, 14], [5, 14], [11, 14]]}
potatoes_stage0: *seedlings
potatoes_stage1: {ramps: [green], layers: [{grid: potato_top, wrap: false, at: *low}]}
potatoes_stage2: {ramps: [green], layers: [{grid: potato_top, at: *middle}]}
potatoes_stage3:
  ramps: [green, path]
  layers:
    - {grid: potato_top, at: *high}
    - {grid: potato_tuber, shade: 1, at: *soil}
    - {grid: berry, at: [[1, 7], [6, 4], [12, 6]], shade: 1, ramps: [green, cream]}
beetroots_stage0: *seedlings
beetroots_stage1: {ramps: [leaf, red], layers: [{grid: beet_top, wrap: false, at: *low}]}
beetroots_stage2: {ramps: [leaf, red], layers: [{grid: beet_top, at: *middle}]}
beetroots_stage3: {ramps: [leaf, crimson], layers: [{grid: beet_top, at: *high}, {grid: carrot_root, at: *soil}]}

sweet_berry_bush_stage0: {ramps: [needle, spruce_bark], layers: [grid: berry_shrub_young]}
sweet_berry_bush_stage1: {ramps: [needle, spruce_bark], layers: [grid: berry_shrub]}
sweet_berry_bush_stage2: {over: sweet_berry_bush_stage1, ramps: [needle, pale_leaf], layers: [{grid: berry, at: [[3, 7], [10, 6], [7, 10]]}]}
sweet_berry_bush_stage3: {over: sweet_berry_bush_stage1, ramps: [needle, red], layers: [{grid: berry, at: [[3, 7], [10, 6], [7, 10], [12, 10], [2, 11], [6, 5]]}]}

cocoa_stage0: {ramps: [pale_leaf, jungle_bark], layers: [grid: cocoa_small]}
cocoa_stage1: {ramps: [straw, jungle_bark], layers: [grid: cocoa_medium]}
cocoa_stage2: {ramps: [acacia, jungle_bark], layers: [grid: cocoa_ripe]}

${gourd}_stem: {ramps: [foliage], layers: [grid: gourd_stem]}
attached_${gourd}_stem: {ramps: [foliage], layers: [grid: gourd_stem_bent]}
pumpkin_side: {ramps: [pumpkin], layers: [grid: pumpkin_ribs]}
pumpkin_top: {ramps: [pumpkin, jungle_bark], layers: [grid: pumpkin_crown]}
carved_pumpkin: {over: pumpkin_side, ramps: [pumpkin, dark_oak], layers: [{grid: pumpkin_face, shade: -2}]}
jack_o_lantern: {over: pumpkin_side, ramps: [pumpkin, flame], layers: [{fill: "-"}, {fill: "-"}, {grid: pumpkin_face, shade: 2}]}
melon_side: {ramps: [melon], layers: [grid: melon_stripes]}
melon_top: {ramps: [melon, jungle_bark], layers: [grid: melon_crown]}
