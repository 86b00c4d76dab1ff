# Crops, seeds and food.

wheat: {ramps: [straw, hide]}
wheat_seeds: {grid: seeds, ramps: [pale_leaf]}
pumpkin_seeds: {grid: flat_seeds, ramps: [parchment]}
melon_seeds: {grid: round_seeds, ramps: ["#54463e"]}
beetroot_seeds: {grid: seeds, ramps: [path]}
torchflower_seeds: {grid: flat_seeds, ramps: [needle]}
pitcher_pod: {ramps: [earthenware, cyan, cream]}
cocoa_beans: {ramps: [roast]}
nether_wart: {ramps: [crimson_growth, crimson_vein]}

apple: {ramps: [red, leaf, handle]}
golden_apple: {grid: apple, ramps: [golden_gear, leaf, handle]}
enchanted_golden_apple: {over: golden_apple, layers: [{grid: sparkle, at: [[2, 2], [10, 6], [5, 10]], shade: -2, ramps: [violet]}]}
carrot: {ramps: [orange, leaf]}
golden_carrot: {grid: carrot, ramps: [golden_gear, brass]}
potato: {ramps: ["#c49c58"]}
baked_potato: {grid: potato, ramps: ["#9c6c38", cream, yellow], layers: [{grid: potato_filling, at: [[4, 5]]}]}
poisonous_potato: {grid: potato, ramps: ["#a8a850", green], layers: [{grid: blight, at: [[4, 6]], shade: -2}]}
beetroot: {ramps: ["#a02848", leaf]}
melon_slice: {ramps: ["#e04440", pale_leaf, melon, black]}
glistering_melon_slice: {grid: melon_slice, ramps: ["#f06848", yellow, golden_gear, brass], layers: [{grid: sparkle, at: [[5, 4], [9, 7]], ramps: [gold]}]}
sweet_berries: {grid: berries, ramps: [red, needle, handle]}
glow_berries: {grid: berries, ramps: [lamplight, azalea, handle]}
chorus_fruit: {ramps: [chorus, lavender]}
popped_chorus_fruit: {ramps: [purpur_stone, white]}
dried_kelp: {ramps: ["#46542e"]}

bread: {ramps: [crust, parchment]}
cookie: {ramps: [crust, roast]}
pumpkin_pie: {ramps: [pumpkin, sponge_cake, rail_steel, cream]}
cake: {ramps: [white, sponge_cake, red]}
bowl: {ramps: [handle]}
mushroom_stew: {over: bowl, layers: [{grid: soup, at: &broth [[3, 5]], ramps: [oak, "#c8a078"]}, {grid: morsels, at: *broth, ramps: [oak, cream, red]}]}
rabbit_stew: {over: bowl, layers: [{grid: soup, at: *broth, ramps: [oak, crust]}, {grid: morsels, at: *broth, ramps: [oak, lime, orange]}]}
suspicious_stew: {over: bowl, layers: [{grid: soup, at: *broth, ramps: [oak, moss]}, {grid: morsels, at: *broth, ramps: [oak, yellow, magenta]}]}
beetroot_soup: {over: bowl, layers: [{grid: soup, at: *broth, ramps: [oak, "#a02040"]}]}

porkchop: {ramps: [pale_meat, cream]}
cooked_porkchop: {grid: porkchop, ramps: [crust, parchment], layers: &grilled [{grid: grill_marks, at: [[4, 5]]}]}
beef: {grid: steak, ramps: [raw_meat, pale_meat, bone]}
cooked_beef: {grid: steak, ramps: [roast, roast, bone], layers: *grilled}
chicken: {ramps: [raw_poultry, bone]}
cooked_chicken: {grid: chicken, ramps: [crust, bone]}
mutton: {ramps: [raw_meat, bone]}
cooked_mutton: {grid: mutton, ramps: [roast, parchment]}
rabbit: {ramps: [pale_meat, bone]}
cooked_rabbit: {grid: rabbit, ramps: [hide, bone]}
rotten_flesh: {ramps: ["#9c5438", moss]}
cod: {grid: fish, ramps: ["#a89470", cream, black]}
cooked_cod: {grid: fish, ramps: [crust, parchment, roast], layers: *grilled}
salmon: {grid: fish, ramps: ["#b8443c", "#8ca8a0", black]}
cooked_salmon: {grid: fish, ramps: [hide, orange, roast], layers: *grilled}
tropical_fish: {grid: fish, ramps: [orange, white, black], layers: [{grid: fish_stripes, at: [[6, 5]]}]}
pufferfish: {ramps: [yellow, cream, black]}
