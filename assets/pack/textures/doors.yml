# Doors and trapdoors. The ramps are the leaf, its fittings, and any inlays.

.upper_hinge: &upper_hinge {grid: door_hinge, at: [[0, 4]]}
.lower_hinge: &lower_hinge {grid: door_hinge, at: [[0, 9]]}
.knob: &knob {grid: door_knob, at: [[13, 0]]}
.ring: &ring {grid: door_ring, at: [[12, 0]]}
.grain: &grain {mottle: "-........+", cells: [16, 4], seed: 3}

oak_door_top: {ramps: &oak [oak, steel], layers: [grid: oak_door_top, *grain, *upper_hinge]}
oak_door_bottom: {ramps: *oak, layers: [grid: oak_door_bottom, *grain, *lower_hinge, *knob]}
oak_trapdoor: {ramps: *oak, layers: [grid: oak_trapdoor, *grain]}

spruce_door_top: {ramps: &spruce [spruce, steel], layers: [grid: spruce_door_top, *grain]}
spruce_door_bottom: {ramps: *spruce, layers: [grid: spruce_door_bottom, *grain, *ring]}
spruce_trapdoor: {ramps: *spruce, layers: [grid: spruce_trapdoor, *grain]}

birch_door_top: {ramps: &birch [birch, gold], layers: [grid: birch_door_top, *grain, *upper_hinge]}
birch_door_bottom: {ramps: *birch, layers: [grid: birch_door_bottom, *grain, *lower_hinge, *knob]}
birch_trapdoor: {ramps: *birch, layers: [grid: birch_trapdoor, *grain]}

jungle_door_top: {ramps: &jungle [jungle, steel], layers: [grid: jungle_door_top, *grain, *upper_hinge]}
jungle_door_bottom: {ramps: *jungle, layers: [grid: jungle_door_bottom, *grain, *lower_hinge, *knob]}
jungle_trapdoor: {ramps: *jungle, layers: [grid: jungle_trapdoor, *grain]}

acacia_door_top: {ramps: &acacia [acacia, steel], layers: [grid: acacia_door_top, *grain, *upper_hinge]}
acacia_door_bottom: {ramps: *acacia, layers: [grid: acacia_door_bottom, *grain, *lower_hinge, *knob]}
acacia_trapdoor: {ramps: *acacia, layers: [grid: acacia_trapdoor, *grain]}

dark_oak_door_top: {ramps: &dark_oak [dark_oak, gold], layers: [grid: dark_oak_door_top, *grain, *upper_hinge]}
dark_oak_door_bottom: {ramps: *dark_oak, layers: [grid: dark_oak_door_bottom, *grain, *lower_hinge, *knob]}
dark_oak_trapdoor: {ramps: *dark_oak, layers: [grid: dark_oak_trapdoor, *grain]}

mangrove_door_top: {ramps: &mangrove [mangrove, copper_metal], layers: [grid: mangrove_door_top, *grain, *upper_hinge]}
mangrove_door_bottom: {ramps: *mangrove, layers: [grid: mangrove_door_bottom, *grain, *lower_hinge, *knob]}
mangrove_trapdoor: {ramps: *mangrove, layers: [grid: mangrove_trapdoor, *grain]}

cherry_door_top: {ramps: &cherry [cherry, dark_oak, cream, pink], layers: [grid: cherry_door_top, *upper_hinge]}
cherry_door_bottom: {ramps: *cherry, layers: [grid: cherry_door_bottom, *lower_hinge, *knob]}
cherry_trapdoor: {ramps: *cherry, layers: [grid: cherry_trapdoor]}

pale_oak_door_top: {ramps: &pale_oak [pale_oak, steel], layers: [grid: pale_oak_door_top, *grain, *upper_hinge]}
pale_oak_door_bottom: {ramps: *pale_oak, layers: [grid: pale_oak_door_bottom, *grain, *lower_hinge, *knob]}
pale_oak_trapdoor: {ramps: *pale_oak, layers: [grid: pale_oak_trapdoor, *grain]}

bamboo_door_top: {ramps: &bamboo [bamboo, oak_bark], layers: [grid: bamboo_door_top]}
bamboo_door_bottom: {ramps: *bamboo, layers: [grid: bamboo_door_bottom, *ring]}
bamboo_trapdoor: {ramps: *bamboo, layers: [grid: bamboo_trapdoor]}

crimson_door_top: {ramps: &crimson [crimson, gold, flame], layers: [grid: crimson_door_top, *grain, *upper_hinge]}
crimson_door_bottom: {ramps: *crimson, layers: [grid: crimson_door_bottom, *grain, *lower_hinge, *knob]}
crimson_trapdoor: {ramps: *crimson, layers: [grid: crimson_trapdoor, *grain]}

warped_door_top: {ramps: &warped [warped, gold, orange], layers: [grid: warped_door_top, *grain, *upper_hinge]}
warped_door_bottom: {ramps: *warped, layers: [grid: warped_door_bottom, *grain, *lower_hinge, *knob]}
warped_trapdoor: {ramps: *warped, layers: [grid: warped_trapdoor, *grain]}

iron_door_top: {ramps: &iron [iron, steel], layers: [grid: iron_door_top, *upper_hinge]}
iron_door_bottom: {ramps: *iron, layers: [grid: iron_door_bottom, *lower_hinge, *knob]}
iron_trapdoor: {ramps: *iron, layers: [grid: iron_trapdoor]}

.blotches: &blotches {mottle: "44444DEE", cells: [4, 4], seed: 6}
.copper: &copper ["${patina}copper_metal", steel, "${patina}copper_stain"]
${patina}copper_door_top: {ramps: *copper, layers: [*blotches, grid: copper_door_top, *upper_hinge]}
${patina}copper_door_bottom: {ramps: *copper, layers: [*blotches, grid: copper_door_bottom, *lower_hinge, *knob]}
${patina}copper_trapdoor: {ramps: *copper, layers: [*blotches, grid: copper_trapdoor]}
