# Grasses, flowers, fungi, crops and climbers.

short_grass: {ramps: [foliage], layers: [grid: short_grass]}
tall_grass_top: {ramps: [foliage], layers: [grid: tall_grass_top]}
tall_grass_bottom: {ramps: [foliage], layers: [grid: tall_grass_foot]}
fern: {ramps: [foliage], layers: [grid: fern]}
sugar_cane: {ramps: [foliage], layers: [grid: sugar_cane]}
lily_pad: {ramps: [foliage], layers: [grid: lily_pad]}
vine: {ramps: [foliage], layers: [grid: vine]}
dead_bush: {ramps: [oak], layers: [grid: dead_bush]}

dandelion: {ramps: [leaf, yellow], layers: [grid: dandelion]}
poppy: {ramps: [leaf, red, black], layers: [grid: poppy]}
cornflower: {ramps: [leaf, cornflower, indigo], layers: [grid: cornflower]}
oxeye_daisy: {ramps: [leaf, white, yellow], layers: [grid: oxeye_daisy]}
red_mushroom: {ramps: [cream, red], layers: [grid: red_mushroom]}
brown_mushroom: {ramps: [cream, brown], layers: [grid: brown_mushroom]}

cactus_side: {ramps: [cactus, cream], layers: [grid: cactus_side]}
cactus_top: {ramps: [cactus, cream], layers: [grid: cactus_top]}
cactus_bottom: {ramps: [pale_leaf, pale_leaf], layers: [grid: cactus_top]}

wheat_stage0: {ramps: [leaf], layers: [grid: wheat_shoots]}
wheat_stage1: {over: wheat_stage0, ramps: [leaf], layers: [{grid: wheat_shoots, at: [[0, -2]]}]}
wheat_stage2: {ramps: [leaf], layers: [grid: wheat_young]}
wheat_stage3: {over: wheat_stage2, ramps: [leaf], layers: [{grid: wheat_young, at: [[0, -2]]}]}
wheat_stage4: {ramps: [leaf, leaf], layers: [grid: wheat_tall]}
wheat_stage5: {ramps: [pale_leaf, pale_leaf], layers: [grid: wheat_tall]}
wheat_stage6: {ramps: [pale_leaf, straw], layers: [grid: wheat_ripe]}
wheat_stage7: {ramps: [straw, straw], layers: [grid: wheat_ripe]}
