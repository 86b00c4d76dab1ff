# A top-level key that holds ${list} stands for an entry for each of the list's words.

dye: [white, orange, magenta, light_blue, yellow, lime, pink, gray, light_gray, cyan, purple, blue, brown, green, red, black]
tree: [oak, spruce, birch, jungle, acacia, dark_oak, mangrove, cherry, pale_oak]
timber: [oak, spruce, birch, jungle, acacia, dark_oak, mangrove, cherry, pale_oak, bamboo, crimson, warped]
patina: ["", exposed_, weathered_, oxidized_]
wax: ["", waxed_]
