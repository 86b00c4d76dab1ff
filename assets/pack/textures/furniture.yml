${dye}_bed_head_up: {ramps: &bedding [$dye, white, oak], layers: [grid: bed_head_up]}
${dye}_bed_foot_up: {ramps: *bedding, layers: [grid: bed_foot_up]}
${dye}_bed_head_west: {ramps: *bedding, layers: [&solid {fill: C}, grid: bed_head_side]}
${dye}_bed_head_east: {ramps: *bedding, layers: [*solid, {grid: bed_head_side, mirror: true}]}
${dye}_bed_foot_west: {ramps: *bedding, layers: [*solid, grid: bed_foot_side]}
${dye}_bed_foot_east: {ramps: *bedding, layers: [*solid, {grid: bed_foot_side, mirror: true}]}
${dye}_bed_foot_south: {ramps: *bedding, layers: [*solid, grid: bed_foot_end]}
bed_head_north: {ramps: [oak, oak, oak], layers: [*solid, grid: bed_head_end]}
bed_frame: {ramps: [oak], layers: [grid: bed_posts]}

${dye}_banner_upper: {ramps: [$dye], layers: [{fill: "4"}, grid: banner_upper]}
${dye}_banner_lower: {ramps: [$dye], layers: [{fill: "4"}, grid: banner_lower]}
sign_chains: {ramps: [steel], layers: [{grid: sign_chains, shade: -1}]}
ladder: {ramps: [oak, steel], layers: [{grid: ladder, shade: -1}]}

.baking: &baking [sponge_cake, cream, red]
cake_side: {ramps: *baking, layers: [grid: cake_wall]}
cake_inner: {ramps: *baking, layers: [grid: cake_cut]}
cake_top: {ramps: *baking, layers: [grid: cake_icing]}
cake_bottom: {ramps: *baking, layers: [{mottle: "233", cells: [8, 8]}]}

bone_head: {ramps: [bone, dark_oak], layers: [grid: skull_carving]}
charred_head: {ramps: [gray, black], layers: [grid: skull_carving]}
mossy_head: {ramps: [moss, cream], layers: [grid: idol_carving]}
wooden_head: {ramps: [jungle, cream], layers: [grid: idol_carving]}
jade_head: {ramps: [cactus, brass], layers: [grid: owl_carving]}
obsidian_head: {ramps: [obsidian, ender_glow], layers: [grid: beast_carving]}
clay_head: {ramps: [earthenware, cream], layers: [grid: beast_carving]}
${patina}copper_statue: {ramps: ["${patina}copper_metal", navy], layers: [grid: diver_parts]}
