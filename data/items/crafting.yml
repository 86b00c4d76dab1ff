# Crafting recipes, under the item that they make.

# Wood.
<tree>_planks: {count: 4, ingredients: "#<tree>_logs"}
<fungus>_planks: {count: 4, ingredients: "#<fungus>_stems"}
bamboo_planks: {count: 2, ingredients: "#bamboo_blocks"}
<tree>_wood: {count: 3, shape: [LL, LL], L: <tree>_log}
stripped_<tree>_wood: {count: 3, shape: [LL, LL], L: stripped_<tree>_log}
<fungus>_hyphae: {count: 3, shape: [SS, SS], S: <fungus>_stem}
stripped_<fungus>_hyphae: {count: 3, shape: [SS, SS], S: stripped_<fungus>_stem}
<wood>_stairs: {count: 4, shape: [P.., PP., PPP], P: <wood>_planks}
<wood>_slab: {count: 6, shape: [PPP], P: <wood>_planks}
<wood>_fence: {count: 3, shape: [PSP, PSP], P: <wood>_planks, S: stick}
<wood>_fence_gate: {shape: [SPS, SPS], P: <wood>_planks, S: stick}
<wood>_door: {count: 3, shape: [PP, PP, PP], P: <wood>_planks}
<wood>_trapdoor: {count: 2, shape: [PPP, PPP], P: <wood>_planks}
<wood>_button: {ingredients: <wood>_planks}
<wood>_pressure_plate: {shape: [PP], P: <wood>_planks}
<wood>_sign: {count: 3, shape: [PPP, PPP, .S.], P: <wood>_planks, S: stick}
<stripped>_hanging_sign: {count: 6, shape: [C.C, LLL, LLL], C: [chain, iron_chain], L: <stripped>}
<stripped>_shelf: {count: 6, shape: [LLL, ..., LLL], L: <stripped>}
<tree>_boat: {shape: [P.P, PPP], P: <tree>_planks}
<tree>_chest_boat: {ingredients: [chest, <tree>_boat]}
stick: [{count: 4, shape: [P, P], P: "#planks"}, {shape: [B, B], B: bamboo}]
barrel: {shape: [PSP, P.P, PSP], P: "#planks", S: "#wooden_slabs"}
chiseled_bookshelf: {shape: [PPP, SSS, PPP], P: "#planks", S: "#wooden_slabs"}

# Tools and armour.
<tool_material>_pickaxe: {shape: [MMM, .S., .S.], M: <tool_material>, S: stick}
<tool_material>_axe: {shape: [MM, MS, .S], M: <tool_material>, S: stick}
<tool_material>_shovel: {shape: [M, S, S], M: <tool_material>, S: stick}
<tool_material>_hoe: {shape: [MM, .S, .S], M: <tool_material>, S: stick}
<tool_material>_sword: {shape: [M, M, S], M: <tool_material>, S: stick}
<armour_material>_helmet: {shape: [MMM, M.M], M: <armour_material>}
<armour_material>_chestplate: {shape: [M.M, MMM, MMM], M: <armour_material>}
<armour_material>_leggings: {shape: [MMM, M.M, M.M], M: <armour_material>}
<armour_material>_boots: {shape: [M.M, M.M], M: <armour_material>}

# Fire.
torch: {count: 4, shape: [C, S], C: "#coals", S: stick}
soul_torch: {count: 4, shape: [C, S, B], C: "#coals", S: stick, B: "#soul_fire_base_blocks"}
campfire: {shape: [.S., SCS, LLL], S: stick, C: "#coals", L: "#logs"}
soul_campfire: {shape: [.S., SBS, LLL], S: stick, B: "#soul_fire_base_blocks", L: "#logs"}
fire_charge: {count: 3, ingredients: [gunpowder, blaze_powder, "#coals"]}

# Dyed things.
<colour>_wool: {ingredients: [<colour>_dye, "#wool"]}
<colour>_carpet: [{count: 3, shape: [WW], W: <colour>_wool}, {ingredients: [<colour>_dye, "#wool_carpets"]}]
<colour>_bed: [{shape: [WWW, PPP], W: <colour>_wool, P: "#planks"}, {ingredients: [<colour>_dye, "#beds"]}]
<colour>_banner: {shape: [WWW, WWW, .S.], W: <colour>_wool, S: stick}
<colour>_candle: {ingredients: [candle, <colour>_dye]}
<colour>_concrete_powder: {count: 8, ingredients: [<colour>_dye, sand, sand, sand, sand, gravel, gravel, gravel, gravel]}
<colour>_terracotta: {count: 8, shape: [TTT, TDT, TTT], T: terracotta, D: <colour>_dye}
<colour>_stained_glass: {count: 8, shape: [GGG, GDG, GGG], G: glass, D: <colour>_dye}
<colour>_stained_glass_pane:
  - {count: 16, shape: [GGG, GGG], G: <colour>_stained_glass}
  - {count: 8, shape: [GGG, GDG, GGG], G: glass_pane, D: <colour>_dye}
white_wool: {shape: [SS, SS], S: string}

# Copper.
<copper_block>cut_copper: {count: 4, shape: [CC, CC], C: <copper_block>}
<copper_block>copper_grate: {count: 4, shape: [.C., C.C, .C.], C: <copper_block>}
<copper_block>copper_bulb: {count: 4, shape: [.C., CBC, .R.], C: <copper_block>, B: blaze_rod, R: redstone}
<copper>cut_copper_stairs: {count: 4, shape: [C.., CC., CCC], C: <copper>cut_copper}
<copper>cut_copper_slab: {count: 6, shape: [CCC], C: <copper>cut_copper}
<copper>chiseled_copper: {shape: [S, S], S: <copper>cut_copper_slab}
waxed_<patina>cut_copper: {ingredients: [<patina>cut_copper, honeycomb]}
waxed_<patina>cut_copper_stairs: {ingredients: [<patina>cut_copper_stairs, honeycomb]}
waxed_<patina>cut_copper_slab: {ingredients: [<patina>cut_copper_slab, honeycomb]}
waxed_<patina>chiseled_copper: {ingredients: [<patina>chiseled_copper, honeycomb]}
waxed_<patina>copper_grate: {ingredients: [<patina>copper_grate, honeycomb]}
waxed_<patina>copper_bulb: {ingredients: [<patina>copper_bulb, honeycomb]}
waxed_<patina>copper_door: {ingredients: [<patina>copper_door, honeycomb]}
waxed_<patina>copper_trapdoor: {ingredients: [<patina>copper_trapdoor, honeycomb]}
waxed_<patina>copper_bars: {ingredients: [<patina>copper_bars, honeycomb]}
waxed_<patina>copper_chain: {ingredients: [<patina>copper_chain, honeycomb]}
waxed_<patina>copper_lantern: {ingredients: [<patina>copper_lantern, honeycomb]}
waxed_<patina>copper_chest: {ingredients: [<patina>copper_chest, honeycomb]}
waxed_<patina>copper_golem_statue: {ingredients: [<patina>copper_golem_statue, honeycomb]}
waxed_<patina>lightning_rod: {ingredients: [<patina>lightning_rod, honeycomb]}

# Stairs, slabs and walls of stone.
<stairs>_stairs: {count: 4, shape: [S.., SS., SSS], S: <stairs>}
<slab>_slab: {count: 6, shape: [SSS], S: <slab>}
<wall>_wall: {count: 6, shape: [SSS, SSS], S: <wall>}

# The rest of Minecraft 1.21.1.
activator_rail: {count: 6, shape: [ISI, IRI, ISI], I: iron_ingot, S: stick, R: redstone_torch}
amethyst_block: {shape: [AA, AA], A: amethyst_shard}
andesite: {count: 2, ingredients: [diorite, cobblestone]}
anvil: {shape: [III, .R., RRR], I: iron_block, R: iron_ingot}
armor_stand: {shape: [SSS, .S., SMS], S: stick, M: smooth_stone_slab}
arrow: {count: 4, shape: [F, S, E], F: flint, S: stick, E: feather}
bamboo_block: {shape: [BBB, BBB, BBB], B: bamboo}
bamboo_chest_raft: {ingredients: [chest, bamboo_raft]}
bamboo_mosaic: {shape: [B, B], B: bamboo_slab}
bamboo_raft: {shape: [B.B, BBB], B: bamboo_planks}
beacon: {shape: [GGG, GNG, OOO], G: glass, N: nether_star, O: obsidian}
beehive: {shape: [PPP, HHH, PPP], P: "#planks", H: honeycomb}
beetroot_soup: {ingredients: [bowl, beetroot, beetroot, beetroot, beetroot, beetroot, beetroot]}
black_dye: {ingredients: [[ink_sac, wither_rose]]}
blast_furnace: {shape: [III, IFI, SSS], I: iron_ingot, F: furnace, S: smooth_stone}
blaze_powder: {count: 2, ingredients: blaze_rod}
blue_dye: {ingredients: [[cornflower, lapis_lazuli]]}
blue_ice: {shape: [PPP, PPP, PPP], P: packed_ice}
bolt_armor_trim_smithing_template:
  {count: 2, shape: [DBD, DCD, DDD], D: diamond, B: bolt_armor_trim_smithing_template, C: [copper_block,
    waxed_copper_block]}
bone_block: {shape: [BBB, BBB, BBB], B: bone_meal}
bone_meal:
  - {count: 9, ingredients: bone_block}
  - {count: 3, ingredients: bone}
book: {ingredients: [paper, paper, paper, leather]}
bookshelf: {shape: [PPP, BBB, PPP], P: "#planks", B: book}
bow: {shape: [.ST, S.T, .ST], S: stick, T: string}
bowl: {count: 4, shape: [P.P, .P.], P: "#planks"}
bread: {shape: [WWW], W: wheat}
brewing_stand: {shape: [.B., SSS], B: blaze_rod, S: "#stone_tool_materials"}
bricks: {shape: [BB, BB], B: brick}
brown_dye: {ingredients: cocoa_beans}
brush: {shape: [F, C, S], F: feather, C: copper_ingot, S: stick}
bucket: {shape: [I.I, .I.], I: iron_ingot}
cake: {shape: [MMM, SES, WWW], M: milk_bucket, S: sugar, E: egg, W: wheat}
calibrated_sculk_sensor: {shape: [.A., ASA], A: amethyst_shard, S: sculk_sensor}
candle: {shape: [S, H], S: string, H: honeycomb}
carrot_on_a_stick: {shape: [F., .C], F: fishing_rod, C: carrot}
cartography_table: {shape: [PP, LL, LL], P: paper, L: "#planks"}
cauldron: {shape: [I.I, I.I, III], I: iron_ingot}
chain: {shape: [I, R, I], I: iron_nugget, R: iron_ingot}
chest: {shape: [PPP, P.P, PPP], P: "#planks"}
chest_minecart: {ingredients: [chest, minecart]}
chiseled_deepslate: {shape: [C, C], C: cobbled_deepslate_slab}
chiseled_nether_bricks: {shape: [N, N], N: nether_brick_slab}
chiseled_polished_blackstone: {shape: [P, P], P: polished_blackstone_slab}
chiseled_quartz_block: {shape: [Q, Q], Q: quartz_slab}
chiseled_red_sandstone: {shape: [R, R], R: red_sandstone_slab}
chiseled_sandstone: {shape: [S, S], S: sandstone_slab}
chiseled_stone_bricks: {shape: [S, S], S: stone_brick_slab}
chiseled_tuff: {shape: [T, T], T: tuff_slab}
chiseled_tuff_bricks: {shape: [T, T], T: tuff_brick_slab}
clay: {shape: [CC, CC], C: clay_ball}
clock: {shape: [.G., GRG, .G.], G: gold_ingot, R: redstone}
coal: {count: 9, ingredients: coal_block}
coal_block: {shape: [CCC, CCC, CCC], C: coal}
coarse_dirt: {count: 4, shape: [DG, GD], D: dirt, G: gravel}
coast_armor_trim_smithing_template:
  {count: 2, shape: [DCD, DOD, DDD], D: diamond, C: coast_armor_trim_smithing_template, O: cobblestone}
comparator: {shape: [.R., RQR, SSS], R: redstone_torch, Q: quartz, S: stone}
compass: {shape: [.I., IRI, .I.], I: iron_ingot, R: redstone}
composter: {shape: [W.W, W.W, WWW], W: "#wooden_slabs"}
conduit: {shape: [NNN, NHN, NNN], N: nautilus_shell, H: heart_of_the_sea}
cookie: {count: 8, shape: [WCW], W: wheat, C: cocoa_beans}
copper_block: {shape: [CCC, CCC, CCC], C: copper_ingot}
copper_door: {count: 3, shape: [CC, CC, CC], C: copper_ingot}
copper_ingot: {count: 9, ingredients: [[copper_block, waxed_copper_block]]}
copper_trapdoor: {count: 2, shape: [CCC, CCC], C: copper_ingot}
crafter: {shape: [III, ICI, RDR], I: iron_ingot, C: crafting_table, R: redstone, D: dropper}
crafting_table: {shape: [PP, PP], P: "#planks"}
creeper_banner_pattern: {ingredients: [paper, creeper_head]}
crossbow: {shape: [SIS, THT, .S.], S: stick, I: iron_ingot, T: string, H: tripwire_hook}
cut_red_sandstone: {count: 4, shape: [RR, RR], R: red_sandstone}
cut_sandstone: {count: 4, shape: [SS, SS], S: sandstone}
cyan_dye:
  - {count: 2, ingredients: pitcher_plant}
  - {count: 2, ingredients: [blue_dye, green_dye]}
dark_prismarine: {shape: [PPP, PBP, PPP], P: prismarine_shard, B: black_dye}
daylight_detector: {shape: [GGG, QQQ, WWW], G: glass, Q: quartz, W: "#wooden_slabs"}
decorated_pot: {shape: [.B., B.B, .B.], B: brick}
deepslate_bricks: {count: 4, shape: [PP, PP], P: polished_deepslate}
deepslate_tiles: {count: 4, shape: [DD, DD], D: deepslate_bricks}
detector_rail: {count: 6, shape: [I.I, ISI, IRI], I: iron_ingot, S: stone_pressure_plate, R: redstone}
diamond: {count: 9, ingredients: diamond_block}
diamond_block: {shape: [DDD, DDD, DDD], D: diamond}
diorite: {count: 2, shape: [CQ, QC], C: cobblestone, Q: quartz}
dispenser: {shape: [CCC, CBC, CRC], C: cobblestone, B: bow, R: redstone}
dried_kelp: {count: 9, ingredients: dried_kelp_block}
dried_kelp_block: {shape: [DDD, DDD, DDD], D: dried_kelp}
dripstone_block: {shape: [PP, PP], P: pointed_dripstone}
dropper: {shape: [CCC, C.C, CRC], C: cobblestone, R: redstone}
dune_armor_trim_smithing_template:
  {count: 2, shape: [DAD, DSD, DDD], D: diamond, A: dune_armor_trim_smithing_template, S: sandstone}
emerald: {count: 9, ingredients: emerald_block}
emerald_block: {shape: [EEE, EEE, EEE], E: emerald}
enchanting_table: {shape: [.B., DOD, OOO], B: book, D: diamond, O: obsidian}
end_crystal: {shape: [GGG, GEG, GTG], G: glass, E: ender_eye, T: ghast_tear}
end_rod: {count: 4, shape: [B, P], B: blaze_rod, P: popped_chorus_fruit}
end_stone_bricks: {count: 4, shape: [EE, EE], E: end_stone}
ender_chest: {shape: [OOO, OEO, OOO], O: obsidian, E: ender_eye}
ender_eye: {ingredients: [ender_pearl, blaze_powder]}
eye_armor_trim_smithing_template:
  {count: 2, shape: [DED, DSD, DDD], D: diamond, E: eye_armor_trim_smithing_template, S: end_stone}
fermented_spider_eye: {ingredients: [spider_eye, brown_mushroom, sugar]}
firework_rocket: {count: 3, ingredients: [gunpowder, paper]}
fishing_rod: {shape: [..S, .ST, S.T], S: stick, T: string}
fletching_table: {shape: [FF, PP, PP], F: flint, P: "#planks"}
flint_and_steel: {ingredients: [iron_ingot, flint]}
flow_armor_trim_smithing_template:
  {count: 2, shape: [DFD, DBD, DDD], D: diamond, F: flow_armor_trim_smithing_template, B: breeze_rod}
flower_banner_pattern: {ingredients: [paper, oxeye_daisy]}
flower_pot: {shape: [B.B, .B.], B: brick}
furnace: {shape: [SSS, S.S, SSS], S: "#stone_tool_materials"}
furnace_minecart: {ingredients: [furnace, minecart]}
glass_bottle: {count: 3, shape: [G.G, .G.], G: glass}
glass_pane: {count: 16, shape: [GGG, GGG], G: glass}
glistering_melon_slice: {shape: [GGG, GMG, GGG], G: gold_nugget, M: melon_slice}
glow_item_frame: {ingredients: [item_frame, glow_ink_sac]}
glowstone: {shape: [GG, GG], G: glowstone_dust}
gold_block: {shape: [GGG, GGG, GGG], G: gold_ingot}
gold_ingot:
  - {shape: [GGG, GGG, GGG], G: gold_nugget}
  - {count: 9, ingredients: gold_block}
gold_nugget: {count: 9, ingredients: gold_ingot}
golden_apple: {shape: [GGG, GAG, GGG], G: gold_ingot, A: apple}
golden_carrot: {shape: [GGG, GCG, GGG], G: gold_nugget, C: carrot}
granite: {ingredients: [diorite, quartz]}
gray_dye: {count: 2, ingredients: [black_dye, white_dye]}
grindstone: {shape: [STS, P.P], S: stick, T: stone_slab, P: "#planks"}
hay_block: {shape: [WWW, WWW, WWW], W: wheat}
heavy_weighted_pressure_plate: {shape: [II], I: iron_ingot}
honey_block: {shape: [HH, HH], H: honey_bottle}
honey_bottle: {count: 4, ingredients: [honey_block, glass_bottle, glass_bottle, glass_bottle, glass_bottle]}
honeycomb_block: {shape: [HH, HH], H: honeycomb}
hopper: {shape: [I.I, ICI, .I.], I: iron_ingot, C: chest}
hopper_minecart: {ingredients: [hopper, minecart]}
host_armor_trim_smithing_template:
  {count: 2, shape: [DHD, DTD, DDD], D: diamond, H: host_armor_trim_smithing_template, T: terracotta}
iron_bars: {count: 16, shape: [III, III], I: iron_ingot}
iron_block: {shape: [III, III, III], I: iron_ingot}
iron_door: {count: 3, shape: [II, II, II], I: iron_ingot}
iron_ingot:
  - {shape: [III, III, III], I: iron_nugget}
  - {count: 9, ingredients: iron_block}
iron_nugget: {count: 9, ingredients: iron_ingot}
iron_trapdoor: {shape: [II, II], I: iron_ingot}
item_frame: {shape: [SSS, SLS, SSS], S: stick, L: leather}
jack_o_lantern: {shape: [C, T], C: carved_pumpkin, T: torch}
jukebox: {shape: [PPP, PDP, PPP], P: "#planks", D: diamond}
ladder: {count: 3, shape: [S.S, SSS, S.S], S: stick}
lantern: {shape: [III, ITI, III], I: iron_nugget, T: torch}
lapis_block: {shape: [LLL, LLL, LLL], L: lapis_lazuli}
lapis_lazuli: {count: 9, ingredients: lapis_block}
lead: {count: 2, shape: [SS., SB., ..S], S: string, B: slime_ball}
leather: {shape: [RR, RR], R: rabbit_hide}
leather_horse_armor: {shape: [L.L, LLL, L.L], L: leather}
lectern: {shape: [WWW, .B., .W.], W: "#wooden_slabs", B: bookshelf}
lever: {shape: [S, C], S: stick, C: cobblestone}
light_blue_dye:
  - {ingredients: blue_orchid}
  - {count: 2, ingredients: [blue_dye, white_dye]}
light_gray_dye:
  - {ingredients: [[azure_bluet, oxeye_daisy, white_tulip]]}
  - {count: 3, ingredients: [black_dye, white_dye, white_dye]}
  - {count: 2, ingredients: [gray_dye, white_dye]}
light_weighted_pressure_plate: {shape: [GG], G: gold_ingot}
lightning_rod: {shape: [C, C, C], C: copper_ingot}
lime_dye: {count: 2, ingredients: [green_dye, white_dye]}
lodestone: {shape: [CCC, CNC, CCC], C: chiseled_stone_bricks, N: netherite_ingot}
loom: {shape: [SS, PP], S: string, P: "#planks"}
mace: {shape: [H, B], H: heavy_core, B: breeze_rod}
magenta_dye:
  - {count: 4, ingredients: [blue_dye, red_dye, red_dye, white_dye]}
  - {ingredients: allium}
  - {count: 3, ingredients: [blue_dye, red_dye, pink_dye]}
  - {count: 2, ingredients: lilac}
  - {count: 2, ingredients: [purple_dye, pink_dye]}
magma_block: {shape: [MM, MM], M: magma_cream}
magma_cream: {ingredients: [blaze_powder, slime_ball]}
map: {shape: [PPP, PCP, PPP], P: paper, C: compass}
melon: {shape: [MMM, MMM, MMM], M: melon_slice}
melon_seeds: {ingredients: melon_slice}
minecart: {shape: [I.I, III], I: iron_ingot}
mojang_banner_pattern: {ingredients: [paper, enchanted_golden_apple]}
moss_carpet: {count: 3, shape: [MM], M: moss_block}
mossy_cobblestone: {ingredients: [cobblestone, [moss_block, vine]]}
mossy_stone_bricks: {ingredients: [stone_bricks, [moss_block, vine]]}
mud_bricks: {count: 4, shape: [PP, PP], P: packed_mud}
muddy_mangrove_roots: {ingredients: [mud, mangrove_roots]}
mushroom_stew: {ingredients: [brown_mushroom, red_mushroom, bowl]}
music_disc_5: {shape: [DDD, DDD, DDD], D: disc_fragment_5}
nether_brick_fence: {count: 6, shape: [NBN, NBN], N: nether_bricks, B: nether_brick}
nether_bricks: {shape: [NN, NN], N: nether_brick}
nether_wart_block: {shape: [NNN, NNN, NNN], N: nether_wart}
netherite_block: {shape: [NNN, NNN, NNN], N: netherite_ingot}
netherite_ingot:
  - {count: 9, ingredients: netherite_block}
  - {ingredients: [netherite_scrap, netherite_scrap, netherite_scrap, netherite_scrap, gold_ingot, gold_ingot,
      gold_ingot, gold_ingot]}
netherite_upgrade_smithing_template:
  {count: 2, shape: [DND, DED, DDD], D: diamond, N: netherite_upgrade_smithing_template, E: netherrack}
note_block: {shape: [PPP, PRP, PPP], P: "#planks", R: redstone}
observer: {shape: [CCC, RRQ, CCC], C: cobblestone, R: redstone, Q: quartz}
orange_dye:
  - {ingredients: [[orange_tulip, torchflower]]}
  - {count: 2, ingredients: [red_dye, yellow_dye]}
packed_ice: {shape: [III, III, III], I: ice}
packed_mud: {ingredients: [mud, wheat]}
painting: {shape: [SSS, SWS, SSS], S: stick, W: "#wool"}
paper: {count: 3, shape: [SSS], S: sugar_cane}
pink_dye:
  - {count: 2, ingredients: [red_dye, white_dye]}
  - {ingredients: [[pink_petals, pink_tulip]]}
  - {count: 2, ingredients: peony}
piston: {shape: [PPP, CIC, CRC], P: "#planks", C: cobblestone, I: iron_ingot, R: redstone}
polished_andesite: {count: 4, shape: [AA, AA], A: andesite}
polished_basalt: {count: 4, shape: [BB, BB], B: basalt}
polished_blackstone: {count: 4, shape: [BB, BB], B: blackstone}
polished_blackstone_bricks: {count: 4, shape: [PP, PP], P: polished_blackstone}
polished_blackstone_button: {ingredients: polished_blackstone}
polished_blackstone_pressure_plate: {shape: [PP], P: polished_blackstone}
polished_deepslate: {count: 4, shape: [CC, CC], C: cobbled_deepslate}
polished_diorite: {count: 4, shape: [DD, DD], D: diorite}
polished_granite: {count: 4, shape: [GG, GG], G: granite}
polished_tuff: {count: 4, shape: [TT, TT], T: tuff}
powered_rail: {count: 6, shape: [G.G, GSG, GRG], G: gold_ingot, S: stick, R: redstone}
prismarine: {shape: [PP, PP], P: prismarine_shard}
prismarine_bricks: {shape: [PPP, PPP, PPP], P: prismarine_shard}
pumpkin_pie: {ingredients: [pumpkin, sugar, egg]}
pumpkin_seeds: {count: 4, ingredients: pumpkin}
purple_dye: {count: 2, ingredients: [blue_dye, red_dye]}
purpur_block: {count: 4, shape: [PP, PP], P: popped_chorus_fruit}
purpur_pillar: {shape: [P, P], P: purpur_slab}
purpur_slab: {count: 6, shape: [PPP], P: [purpur_block, purpur_pillar]}
purpur_stairs: {count: 4, shape: [P.., PP., PPP], P: [purpur_block, purpur_pillar]}
quartz_block: {shape: [QQ, QQ], Q: quartz}
quartz_bricks: {count: 4, shape: [QQ, QQ], Q: quartz_block}
quartz_pillar: {count: 2, shape: [Q, Q], Q: quartz_block}
quartz_slab: {count: 6, shape: [CCC], C: [chiseled_quartz_block, quartz_block, quartz_pillar]}
quartz_stairs: {count: 4, shape: [C.., CC., CCC], C: [chiseled_quartz_block, quartz_block, quartz_pillar]}
rabbit_stew: {ingredients: [baked_potato, cooked_rabbit, bowl, carrot, [brown_mushroom, red_mushroom]]}
rail: {count: 16, shape: [I.I, ISI, I.I], I: iron_ingot, S: stick}
raiser_armor_trim_smithing_template:
  {count: 2, shape: [DRD, DTD, DDD], D: diamond, R: raiser_armor_trim_smithing_template, T: terracotta}
raw_copper: {count: 9, ingredients: raw_copper_block}
raw_copper_block: {shape: [RRR, RRR, RRR], R: raw_copper}
raw_gold: {count: 9, ingredients: raw_gold_block}
raw_gold_block: {shape: [RRR, RRR, RRR], R: raw_gold}
raw_iron: {count: 9, ingredients: raw_iron_block}
raw_iron_block: {shape: [RRR, RRR, RRR], R: raw_iron}
recovery_compass: {shape: [EEE, ECE, EEE], E: echo_shard, C: compass}
red_dye:
  - {ingredients: [[beetroot, poppy, red_tulip]]}
  - {count: 2, ingredients: rose_bush}
red_nether_bricks: {shape: [NW, WN], N: nether_brick, W: nether_wart}
red_sandstone: {shape: [RR, RR], R: red_sand}
red_sandstone_slab: {count: 6, shape: [CCC], C: [chiseled_red_sandstone, red_sandstone]}
red_sandstone_stairs: {count: 4, shape: [C.., CC., CCC], C: [chiseled_red_sandstone, cut_red_sandstone, red_sandstone]}
redstone: {count: 9, ingredients: redstone_block}
redstone_block: {shape: [RRR, RRR, RRR], R: redstone}
redstone_lamp: {shape: [.R., RGR, .R.], R: redstone, G: glowstone}
redstone_torch: {shape: [R, S], R: redstone, S: stick}
repeater: {shape: [RER, SSS], R: redstone_torch, E: redstone, S: stone}
respawn_anchor: {shape: [CCC, GGG, CCC], C: crying_obsidian, G: glowstone}
rib_armor_trim_smithing_template:
  {count: 2, shape: [DRD, DND, DDD], D: diamond, R: rib_armor_trim_smithing_template, N: netherrack}
sandstone: {shape: [SS, SS], S: sand}
sandstone_slab: {count: 6, shape: [CCC], C: [chiseled_sandstone, sandstone]}
sandstone_stairs: {count: 4, shape: [C.., CC., CCC], C: [chiseled_sandstone, cut_sandstone, sandstone]}
scaffolding: {count: 6, shape: [BSB, B.B, B.B], B: bamboo, S: string}
sea_lantern: {shape: [PCP, CCC, PCP], P: prismarine_shard, C: prismarine_crystals}
sentry_armor_trim_smithing_template:
  {count: 2, shape: [DSD, DCD, DDD], D: diamond, S: sentry_armor_trim_smithing_template, C: cobblestone}
shaper_armor_trim_smithing_template:
  {count: 2, shape: [DSD, DTD, DDD], D: diamond, S: shaper_armor_trim_smithing_template, T: terracotta}
shears: {shape: [.I, I.], I: iron_ingot}
shield: {shape: [PIP, PPP, .P.], P: "#planks", I: iron_ingot}
shulker_box: {shape: [S, C, S], S: shulker_shell, C: chest}
silence_armor_trim_smithing_template:
  {count: 2, shape: [DSD, DCD, DDD], D: diamond, S: silence_armor_trim_smithing_template, C: cobbled_deepslate}
skull_banner_pattern: {ingredients: [paper, wither_skeleton_skull]}
slime_ball: {count: 9, ingredients: slime_block}
slime_block: {shape: [SSS, SSS, SSS], S: slime_ball}
smithing_table: {shape: [II, PP, PP], I: iron_ingot, P: "#planks"}
smoker: {shape: [.L., LFL, .L.], L: "#logs", F: furnace}
snout_armor_trim_smithing_template:
  {count: 2, shape: [DSD, DBD, DDD], D: diamond, S: snout_armor_trim_smithing_template, B: blackstone}
snow: {count: 6, shape: [SSS], S: snow_block}
snow_block: {shape: [SS, SS], S: snowball}
soul_lantern: {shape: [III, ISI, III], I: iron_nugget, S: soul_torch}
spectral_arrow: {count: 2, shape: [.G., GAG, .G.], G: glowstone_dust, A: arrow}
spire_armor_trim_smithing_template:
  {count: 2, shape: [DSD, DPD, DDD], D: diamond, S: spire_armor_trim_smithing_template, P: purpur_block}
spyglass: {shape: [A, C, C], A: amethyst_shard, C: copper_ingot}
sticky_piston: {shape: [S, P], S: slime_ball, P: piston}
stone_bricks: {count: 4, shape: [SS, SS], S: stone}
stone_button: {ingredients: stone}
stone_pressure_plate: {shape: [SS], S: stone}
stonecutter: {shape: [.I., SSS], I: iron_ingot, S: stone}
sugar:
  - {count: 3, ingredients: honey_bottle}
  - {ingredients: sugar_cane}
target: {shape: [.R., RHR, .R.], R: redstone, H: hay_block}
tide_armor_trim_smithing_template:
  {count: 2, shape: [DTD, DPD, DDD], D: diamond, T: tide_armor_trim_smithing_template, P: prismarine}
tinted_glass: {count: 2, shape: [.A., AGA, .A.], A: amethyst_shard, G: glass}
tnt: {shape: [GRG, RGR, GRG], G: gunpowder, R: [red_sand, sand]}
tnt_minecart: {ingredients: [tnt, minecart]}
trapped_chest: {ingredients: [chest, tripwire_hook]}
tripwire_hook: {count: 2, shape: [I, S, P], I: iron_ingot, S: stick, P: "#planks"}
tuff_bricks: {count: 4, shape: [PP, PP], P: polished_tuff}
turtle_helmet: {shape: [TTT, T.T], T: turtle_scute}
vex_armor_trim_smithing_template:
  {count: 2, shape: [DVD, DCD, DDD], D: diamond, V: vex_armor_trim_smithing_template, C: cobblestone}
ward_armor_trim_smithing_template:
  {count: 2, shape: [DWD, DCD, DDD], D: diamond, W: ward_armor_trim_smithing_template, C: cobbled_deepslate}
warped_fungus_on_a_stick: {shape: [F., .W], F: fishing_rod, W: warped_fungus}
waxed_copper_block: {ingredients: [copper_block, honeycomb]}
waxed_exposed_copper: {ingredients: [exposed_copper, honeycomb]}
waxed_oxidized_copper: {ingredients: [oxidized_copper, honeycomb]}
waxed_weathered_copper: {ingredients: [weathered_copper, honeycomb]}
wayfinder_armor_trim_smithing_template:
  {count: 2, shape: [DWD, DTD, DDD], D: diamond, W: wayfinder_armor_trim_smithing_template, T: terracotta}
wheat: {count: 9, ingredients: hay_block}
white_dye: {ingredients: [[bone_meal, lily_of_the_valley]]}
wild_armor_trim_smithing_template:
  {count: 2, shape: [DWD, DMD, DDD], D: diamond, W: wild_armor_trim_smithing_template, M: mossy_cobblestone}
wind_charge: {count: 4, ingredients: breeze_rod}
wolf_armor: {shape: [A.., AAA, A.A], A: armadillo_scute}
writable_book: {ingredients: [book, ink_sac, feather]}
yellow_dye:
  - {ingredients: dandelion}
  - {count: 2, ingredients: sunflower}

# Later releases, up to 26.1.
copper_nugget: {count: 9, ingredients: copper_ingot}
copper_ingot: {shape: [NNN, NNN, NNN], N: copper_nugget}
copper_torch: {count: 4, shape: [N, C, S], N: copper_nugget, C: "#coals", S: stick}
copper_lantern: {shape: [NNN, NTN, NNN], N: copper_nugget, T: copper_torch}
copper_chain: {shape: [N, C, N], N: copper_nugget, C: copper_ingot}
copper_chest: {shape: [CCC, CHC, CCC], C: copper_ingot, H: chest}
resin_block: {shape: [RRR, RRR, RRR], R: resin_clump}
resin_clump: {count: 9, ingredients: resin_block}
resin_bricks: {shape: [RR, RR], R: resin_brick}
chiseled_resin_bricks: {shape: [S, S], S: resin_brick_slab}
creaking_heart: {shape: [L, R, L], L: pale_oak_log, R: resin_block}
pale_moss_carpet: {count: 3, shape: [MM], M: pale_moss_block}
dried_ghast: {shape: [TTT, TST, TTT], T: ghast_tear, S: soul_sand}
golden_dandelion: {shape: [GGG, GDG, GGG], G: gold_nugget, D: dandelion}
gray_dye: {ingredients: closed_eyeblossom}
orange_dye: {ingredients: open_eyeblossom}
pink_dye: {ingredients: cactus_flower}
yellow_dye: {ingredients: [[wildflowers, golden_dandelion]]}
