# Vehicles, ornaments and things to collect.

${tree}_boat: {grid: boat, ramps: [$tree, birch]}
${tree}_chest_boat: {over: "${tree}_boat", layers: [{grid: cargo_chest, at: [[2, 2]], ramps: [chest, iron]}]}
bamboo_raft: {grid: raft, ramps: [bamboo, handle]}
bamboo_chest_raft: {over: bamboo_raft, layers: [{grid: cargo_chest, at: [[3, 5]], ramps: [chest, iron]}]}
minecart: {ramps: [rail_steel, wrought, brass]}
chest_minecart: {over: minecart, ramps: [chest, iron], layers: [{grid: load_chest, at: &load [[4, 3]]}]}
furnace_minecart: {over: minecart, ramps: [cobble, flame], layers: [{grid: load_furnace, at: *load}]}
tnt_minecart: {over: minecart, ramps: [red, cream], layers: [{grid: load_tnt, at: *load}]}
command_block_minecart: {over: minecart, ramps: [command_case, needle], layers: [{grid: load_command, at: *load}]}
hopper_minecart: {over: minecart, ramps: [steel], layers: [{grid: load_hopper, at: [[3, 2]]}]}

painting: {ramps: [oak, light_blue, leaf, yellow]}
item_frame: {ramps: [birch, hide]}
glow_item_frame: {grid: item_frame, ramps: [birch, ender_glow]}
armor_stand: {ramps: [oak, smooth_stone]}
end_crystal: {ramps: [glass, magenta, pink]}

${sherd}_pottery_sherd: {grid: sherd, ramps: ["#c07850"], layers: [{grid: motif_$sherd, at: [[4, 4]], shade: -2}]}

.scroll: &scroll {grid: pattern_scroll, ramps: [parchment, handle]}
flower_banner_pattern: {<<: *scroll, layers: [{grid: motif_flower, at: [[4, 4]], ramps: [red]}]}
creeper_banner_pattern: {<<: *scroll, layers: [{grid: motif_danger, at: [[4, 4]], ramps: [green]}]}
skull_banner_pattern: {<<: *scroll, layers: [{grid: motif_skull, at: [[4, 4]], ramps: [gray]}]}
mojang_banner_pattern: {<<: *scroll, layers: [{grid: motif_seal, at: [[4, 4]], ramps: [orange]}]}
globe_banner_pattern: {<<: *scroll, layers: [{grid: motif_globe, at: [[4, 4]], ramps: [blue]}]}
piglin_banner_pattern: {<<: *scroll, layers: [{grid: motif_beast, at: [[4, 4]], ramps: [crimson]}]}
flow_banner_pattern: {<<: *scroll, layers: [{grid: motif_flow, at: [[4, 4]], ramps: [indigo]}]}
guster_banner_pattern: {<<: *scroll, layers: [{grid: motif_guster, at: [[4, 4]], ramps: [cyan]}]}

netherite_upgrade_smithing_template: {grid: template, ramps: [netherrack, netherrack], layers: [{grid: trim_netherite_upgrade, at: [[5, 4]], shade: 1, ramps: [diamond]}]}
sentry_armor_trim_smithing_template: {grid: template, ramps: [cobble, cobble], layers: [{grid: trim_sentry, at: [[5, 4]], shade: 1, ramps: [iron]}]}
dune_armor_trim_smithing_template: {grid: template, ramps: [sandstone, sandstone], layers: [{grid: trim_dune, at: [[5, 4]], shade: 1, ramps: [gold]}]}
coast_armor_trim_smithing_template: {grid: template, ramps: [cobble, cobble], layers: [{grid: trim_coast, at: [[5, 4]], shade: 1, ramps: [light_blue]}]}
wild_armor_trim_smithing_template: {grid: template, ramps: [moss, moss], layers: [{grid: trim_wild, at: [[5, 4]], shade: 1, ramps: [lime]}]}
ward_armor_trim_smithing_template: {grid: template, ramps: [deepslate, deepslate], layers: [{grid: trim_ward, at: [[5, 4]], shade: 1, ramps: [soul_flame]}]}
eye_armor_trim_smithing_template: {grid: template, ramps: [end_stone, end_stone], layers: [{grid: trim_eye, at: [[5, 4]], shade: 1, ramps: [ender_glow]}]}
vex_armor_trim_smithing_template: {grid: template, ramps: [cobble, cobble], layers: [{grid: trim_vex, at: [[5, 4]], shade: 1, ramps: [lavender]}]}
tide_armor_trim_smithing_template: {grid: template, ramps: [sea_stone, sea_stone], layers: [{grid: trim_tide, at: [[5, 4]], shade: 1, ramps: [diamond]}]}
snout_armor_trim_smithing_template: {grid: template, ramps: [blackstone, blackstone], layers: [{grid: trim_snout, at: [[5, 4]], shade: 1, ramps: [gold]}]}
rib_armor_trim_smithing_template: {grid: template, ramps: [netherrack, netherrack], layers: [{grid: trim_rib, at: [[5, 4]], shade: 1, ramps: [bone]}]}
spire_armor_trim_smithing_template: {grid: template, ramps: [purpur_stone, purpur_stone], layers: [{grid: trim_spire, at: [[5, 4]], shade: 1, ramps: [pink]}]}
wayfinder_armor_trim_smithing_template: {grid: template, ramps: [earthenware, earthenware], layers: [{grid: trim_wayfinder, at: [[5, 4]], shade: 1, ramps: [yellow]}]}
shaper_armor_trim_smithing_template: {grid: template, ramps: [earthenware, earthenware], layers: [{grid: trim_shaper, at: [[5, 4]], shade: 1, ramps: [iron]}]}
silence_armor_trim_smithing_template: {grid: template, ramps: [deepslate, deepslate], layers: [{grid: trim_silence, at: [[5, 4]], shade: 1, ramps: [violet]}]}
raiser_armor_trim_smithing_template: {grid: template, ramps: [earthenware, earthenware], layers: [{grid: trim_raiser, at: [[5, 4]], shade: 1, ramps: [lime]}]}
host_armor_trim_smithing_template: {grid: template, ramps: [earthenware, earthenware], layers: [{grid: trim_host, at: [[5, 4]], shade: 1, ramps: [light_blue]}]}
flow_armor_trim_smithing_template: {grid: template, ramps: [indigo, indigo], layers: [{grid: trim_flow, at: [[5, 4]], shade: 1, ramps: [glass]}]}
bolt_armor_trim_smithing_template: {grid: template, ramps: [copper, copper], layers: [{grid: trim_bolt, at: [[5, 4]], shade: 1, ramps: [yellow]}]}

music_disc_13: {grid: music_disc, ramps: [coal_lump, yellow], layers: [{grid: label_half, at: [[5, 6]], ramps: [white]}]}
music_disc_cat: {grid: music_disc, ramps: [coal_lump, lime]}
music_disc_blocks: {grid: music_disc, ramps: [coal_lump, orange]}
music_disc_chirp: {grid: music_disc, ramps: [coal_lump, red]}
music_disc_creator: {grid: music_disc, ramps: [coal_lump, gold], layers: [{grid: label_half, at: [[5, 6]], ramps: [verdigris]}]}
music_disc_creator_music_box: {grid: music_disc, ramps: [coal_lump, gold], layers: [{grid: label_half, at: [[5, 6]], ramps: [copper]}]}
music_disc_far: {grid: music_disc, ramps: [coal_lump, lime], layers: [{grid: label_half, at: [[5, 6]], ramps: [leaf]}]}
music_disc_mall: {grid: music_disc, ramps: [coal_lump, indigo]}
music_disc_mellohi: {grid: music_disc, ramps: [coal_lump, magenta], layers: [{grid: label_half, at: [[5, 6]], ramps: [white]}]}
music_disc_stal: {grid: music_disc, ramps: [coal_lump, gray]}
music_disc_strad: {grid: music_disc, ramps: [coal_lump, white]}
music_disc_ward: {grid: music_disc, ramps: [coal_lump, green], layers: [{grid: label_half, at: [[5, 6]], ramps: [yellow]}]}
music_disc_11: {grid: music_disc, ramps: [coal_lump, black], layers: [{grid: label_half, at: [[5, 6]], ramps: [red]}]}
music_disc_wait: {grid: music_disc, ramps: [coal_lump, light_blue]}
music_disc_otherside: {grid: music_disc, ramps: [coal_lump, blue], layers: [{grid: label_half, at: [[5, 6]], ramps: [lime]}]}
music_disc_relic: {grid: music_disc, ramps: [coal_lump, cyan], layers: [{grid: label_half, at: [[5, 6]], ramps: [earthenware]}]}
music_disc_5: {grid: music_disc, ramps: [coal_lump, ender_glow], layers: [{grid: label_half, at: [[5, 6]], ramps: [sculk]}]}
music_disc_pigstep: {grid: music_disc, ramps: [coal_lump, crimson_growth], layers: [{grid: label_half, at: [[5, 6]], ramps: [gold]}]}
music_disc_precipice: {grid: music_disc, ramps: [coal_lump, verdigris], layers: [{grid: label_half, at: [[5, 6]], ramps: [copper]}]}
disc_fragment_5: {grid: disc_fragment, ramps: [coal_lump, ender_glow]}
