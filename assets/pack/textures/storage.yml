chest_${chest_face}: {ramps: [chest, wrought], layers: [{fill: d}, grid: "chest_${chest_face}"]}
${patina}copper_chest_${chest_face}:
  ramps: ["${patina}copper_metal", "${patina}copper_metal"]
  layers: [{fill: d}, grid: "chest_${chest_face}"]
ender_chest_side: {ramps: [obsidian, ender_glow], layers: [{fill: d}, {grid: chest_side, shade: -1}]}
ender_chest_top: {ramps: [obsidian, ender_glow], layers: [{fill: d}, {grid: chest_top, shade: -1}]}
.lock: &lock [{fill: "2"}, grid: chest_lock]
chest_latch: {ramps: [brass], layers: *lock}
trapped_chest_latch: {ramps: [oxblood], layers: *lock}
${patina}copper_chest_latch: {ramps: [steel], layers: *lock}
ender_chest_latch: {ramps: [gold], layers: [{fill: "2"}, {grid: ender_gem, ramps: [ender_glow]}]}

barrel_side: {ramps: [spruce, wrought], layers: [grid: barrel_staves]}
barrel_bottom: {ramps: [spruce, wrought], layers: [grid: barrel_lid]}
barrel_top: {over: barrel_bottom, ramps: [oak], layers: [{grid: barrel_bung, at: [[9, 6]]}]}
barrel_top_open: {over: barrel_bottom, ramps: [dark_oak], layers: [grid: barrel_hollow]}
shulker_box: {ramps: [shell], layers: [grid: shell_top]}
shulker_box_side: {ramps: [shell], layers: [grid: shell_side]}
${dye}_shulker_box: {ramps: [$dye], layers: [grid: shell_top]}
${dye}_shulker_box_side: {ramps: [$dye], layers: [grid: shell_side]}

.library: &library [oak, oxblood, navy, olive]
bookshelf: {ramps: *library, layers: [grid: shelved_books, {grid: book_gilt, ramps: [brass, cream]}]}
chiseled_bookshelf_empty: {ramps: [oak], layers: [grid: slotted_case]}
chiseled_bookshelf_occupied: {over: chiseled_bookshelf_empty, ramps: *library, layers: [grid: slotted_books]}
chiseled_bookshelf_side: {ramps: [oak], layers: [grid: boarded_panel]}
chiseled_bookshelf_top: {over: chiseled_bookshelf_side, layers: []}

hay_block_side: {ramps: [straw, spruce], layers: [grid: bale_side]}
hay_block_top: {ramps: [straw], layers: [{grid: bale_end, shade: -1}]}
dried_kelp_side: {ramps: [dry_kelp, cream], layers: [grid: kelp_bale, {grid: bale_cord, shade: -2}]}
dried_kelp_top: {over: dried_kelp_side, ramps: [dry_kelp, cream], layers: [{grid: bale_cord, turns: 1, shade: -2}]}
dried_kelp_bottom: {over: dried_kelp_top, layers: []}
honeycomb_block: {ramps: [comb], layers: [grid: comb_cells]}

urn_side: {ramps: [earthenware, dark_oak], layers: [grid: urn_side]}
urn_top: {ramps: [earthenware], layers: [grid: urn_top]}
flower_pot: {ramps: [earthenware], layers: [grid: pot_parts]}
