# Blocks that the model of their default state does not show well.

${flat_block}: block/$flat_block
${copied_block}: {copy: $copied_block}
${small_flower}: block/$small_flower
${tulip}_tulip: block/${tulip}_tulip
${sapling_tree}_sapling: block/${sapling_tree}_sapling
${tall_plant}: block/${tall_plant}_top
${fungus}_fungus: block/${fungus}_fungus
${fungus}_roots: block/${fungus}_roots
${coral_life}${coral}_coral: block/${coral_life}${coral}_coral
${coral_life}${coral}_coral_fan: block/${coral_life}${coral}_coral_fan
${switched_rail}: block/$switched_rail
${wax}${patina}copper_bars: block/${patina}copper_bars
tall_grass: block/tall_grass_bottom
large_fern: block/large_fern_bottom
sunflower: block/sunflower_front
pitcher_plant: {copy: pitcher_crop_top_stage_4}
weeping_vines: block/weeping_vines_plant
twisting_vines: block/twisting_vines_plant
big_dripleaf: block/big_dripleaf_top

${sawn_timber}_fence: {parent: fence_inventory, textures: {texture: "${sawn_timber}_planks"}}
bamboo_fence: {parent: custom_fence_inventory, textures: {texture: bamboo_fence}}
nether_brick_fence: {parent: fence_inventory, textures: {texture: nether_bricks}}
${brickwork}_wall: {parent: wall_inventory, textures: {wall: "${brickwork}s"}}
${walling}_wall: {parent: wall_inventory, textures: {wall: $walling}}
${sandstone_kind}_wall: {parent: wall_inventory, textures: {wall: $sandstone_kind}}
blackstone_wall: {parent: wall_inventory, textures: {wall: blackstone}}
${timber}_button: {parent: button_inventory, textures: {texture: "${timber}_planks"}}
conduit: {parent: conduit_shell}
grindstone: {parent: grindstone}
stone_button: {parent: button_inventory, textures: {texture: stone}}
polished_blackstone_button: {parent: button_inventory, textures: {texture: polished_blackstone}}

${timber}_door: {grid: door, ramps: [$timber, brass, pink], layers: [{grid: window_$timber, at: &window [[5, 3]]}]}
iron_door: {grid: door, ramps: [iron, steel], layers: [{grid: window_iron, at: *window}]}
${patina}copper_door: {grid: door, ramps: ["${patina}copper_metal", steel], layers: [{grid: window_copper, at: *window}]}
waxed_${patina}copper_door: item/${patina}copper_door
${timber}_sign: {grid: sign, ramps: [$timber, $timber]}
${timber}_hanging_sign: {grid: hanging_sign, ramps: [$timber, rail_steel]}
${dye}_bed: {grid: bed, ramps: [$dye, white, oak]}
${dye}_banner: {grid: banner, ramps: [$dye, handle, $dye]}
candle: {ramps: [beeswax, black, flame]}
${dye}_candle: {grid: candle, ramps: [$dye, black, flame]}
glass_pane: {grid: pane_glass, ramps: [clear_glass], layers: [{grid: pane, ramps: [glass]}]}
${dye}_stained_glass_pane: {grid: pane_glass, ramps: ["${dye}_glass_body"], layers: [{grid: pane, shade: 1, ramps: [$dye]}]}

torch: {ramps: [handle, charred_wood, flame]}
soul_torch: {grid: torch, ramps: [handle, charred_wood, soul_flame]}
copper_torch: {grid: torch, ramps: [handle, copper, copper_flame]}
redstone_torch: {grid: torch, ramps: [handle, dead_redstone, redstone]}
lantern: {ramps: [steel, lamplight]}
soul_lantern: {grid: lantern, ramps: [steel, soul_flame]}
${patina}copper_lantern: {grid: lantern, ramps: ["${patina}copper_metal", copper_flame]}
waxed_${patina}copper_lantern: item/${patina}copper_lantern
chain: {ramps: [rail_steel]}
iron_chain: item/chain
${patina}copper_chain: {grid: chain, ramps: ["${patina}copper_metal"]}
waxed_${patina}copper_chain: item/${patina}copper_chain
${patina}lightning_rod: {grid: lightning_rod, ramps: ["${patina}copper_metal"]}
waxed_${patina}lightning_rod: item/${patina}lightning_rod
end_rod: {ramps: [marble, purpur_stone]}
campfire: {ramps: [oak_bark, oak, flame]}
soul_campfire: {grid: campfire, ramps: [oak_bark, oak, soul_flame]}

bell: {ramps: [golden_gear, handle]}
hopper: {ramps: [steel]}
cauldron: {ramps: [steel]}
flower_pot: {ramps: [earthenware, wet_dirt]}
brewing_stand: {ramps: [cobble, glass, golden_gear, magenta]}
lever: {ramps: [cobble, handle]}
repeater: {ramps: [smooth_stone, handle, redstone]}
comparator: {ramps: [smooth_stone, handle, redstone]}
tripwire_hook: {ramps: [iron_gear, oak]}
bamboo: {parent: item/handheld, ramps: [bamboo_green, leaf]}
small_dripleaf: {ramps: [azalea]}
sugar_cane: {ramps: [pale_leaf, leaf]}
sea_pickle: {ramps: [kelp, kelp, verdant_froglight]}
pointed_dripstone: {ramps: [dripstone]}
turtle_egg: {ramps: [cream, verdigris]}
barrier: {ramps: [red]}
light: {ramps: [yellow, rail_steel]}
structure_void: {ramps: [cyan]}
