# What is mined, gathered and dropped.

coal: {ramps: [coal_lump]}
charcoal: {ramps: [charred_wood, oak_bark]}
raw_iron: {ramps: [raw_iron]}
raw_copper: {ramps: [copper, verdigris]}
raw_gold: {ramps: [golden_gear]}
iron_ingot: {grid: ingot, ramps: [iron_gear]}
copper_ingot: {grid: ingot, ramps: [copper]}
gold_ingot: {grid: ingot, ramps: [golden_gear]}
netherite_ingot: {grid: ingot, ramps: [netherite_gear]}
netherite_scrap: {ramps: [debris]}
iron_nugget: {grid: nugget, ramps: [iron_gear]}
copper_nugget: {grid: nugget, ramps: [copper]}
gold_nugget: {grid: nugget, ramps: [golden_gear]}
diamond: {ramps: [diamond_gear]}
emerald: {ramps: [emerald]}
lapis_lazuli: {ramps: [lapis, gold]}
quartz: {ramps: [quartz]}
amethyst_shard: {grid: shard, ramps: [amethyst]}
echo_shard: {ramps: ["#165060", soul_flame]}
prismarine_shard: {ramps: [sea_stone]}
prismarine_crystals: {grid: crystals, ramps: [sea_lantern]}
flint: {ramps: [knapped_flint]}
clay_ball: {ramps: [clay]}
brick: {ramps: [brick]}
nether_brick: {grid: brick, ramps: ["#5c2c34"]}
resin_brick: {grid: brick, ramps: [resin]}

redstone: {grid: dust, ramps: [redstone]}
glowstone_dust: {grid: dust, ramps: [glowstone]}
gunpowder: {grid: dust, ramps: ["#62626a"]}
bone_meal: {ramps: [bone]}
sugar: {ramps: [white]}
blaze_powder: {ramps: [flame]}
${dye}_dye: {grid: dye, ramps: [$dye, parchment]}

snowball: {grid: ball, ramps: ["#d4e2f4"]}
slime_ball: {grid: ball, ramps: ["#70c058", leaf], layers: [{grid: swirl, at: &core [[6, 6]], shade: -1}]}
magma_cream: {grid: ball, ramps: [amber, flame], layers: [{grid: swirl, at: *core, shade: 1}]}
ender_pearl: {grid: ball, ramps: ["#146860", ender_glow], layers: [{grid: swirl, at: *core}]}
ender_eye: {grid: ball, ramps: [ender_glow, lime, black], layers: [{grid: eye, at: [[6, 5]]}]}
heart_of_the_sea: {grid: ball, ramps: [lapis, diamond], layers: [{grid: swirl, at: *core}]}
firework_star: {grid: ball, ramps: [gray], layers: [{grid: sparkle, at: [[5, 5], [8, 8]], ramps: [yellow]}]}
fire_charge: {ramps: [charred_wood, flame]}
wind_charge: {ramps: ["#a8b8e8"]}
firework_rocket: {ramps: [red, white, blue, handle]}

string: {ramps: [white, handle]}
feather: {ramps: [white, light_gray]}
leather: {ramps: [hide]}
rabbit_hide: {ramps: [path, cream]}
rabbit_foot: {ramps: [path, pale_meat]}
bone: {parent: item/handheld, ramps: [bone]}
egg: {ramps: [parchment]}
blaze_rod: {parent: item/handheld, grid: rod, ramps: [golden_gear, orange]}
breeze_rod: {parent: item/handheld, grid: rod, ramps: ["#a8b8e8", indigo]}
ghast_tear: {grid: tear, ramps: [glass]}
nether_star: {grid: star, ramps: [pearlescent_froglight, yellow]}
ink_sac: {ramps: ["#3c3852"]}
glow_ink_sac: {grid: ink_sac, ramps: [ender_glow]}
spider_eye: {ramps: [crimson_vein, red, black]}
fermented_spider_eye: {grid: spider_eye, ramps: [pale_meat, crimson, black], layers: [{grid: cap, at: [[5, 2]], ramps: [brown, cream]}]}
honeycomb: {ramps: [yellow, comb]}
turtle_scute: {grid: scute, ramps: [seagrass]}
armadillo_scute: {grid: scute, ramps: ["#b87870"]}
phantom_membrane: {grid: membrane, ramps: ["#b0a8a0"]}
nautilus_shell: {ramps: [cream, earthenware]}
shulker_shell: {ramps: [shell, purple]}
goat_horn: {ramps: [pebble, brown]}
totem_of_undying: {grid: totem, ramps: [golden_gear, emerald]}
trial_key: {grid: key, ramps: [copper, trial_glow]}
ominous_trial_key: {grid: key, ramps: [verdigris, trial_glow_ominous]}

paper: {ramps: [cream]}
book: {ramps: [hide, cream, hide]}
writable_book: {over: book, layers: [{grid: quill, at: [[7, 1]], ramps: [white, black]}]}
written_book: {grid: book, ramps: [navy, cream, gold]}
knowledge_book: {grid: book, ramps: [green, cream, gold]}
enchanted_book: {grid: book, ramps: [purple, cream, gold], layers: [{grid: sparkle, at: [[11, 1], [5, 8]], ramps: [amethyst]}]}
map: {grid: blank_map, ramps: [parchment]}
filled_map: {grid: map, ramps: [parchment, green, red]}
name_tag: {ramps: [parchment, handle]}
bundle: {ramps: [hide, straw]}

glass_bottle: {grid: bottle, ramps: [glass, glass, oak]}
potion: {ramps: [glass, "#3474e0", oak]}
splash_potion: {ramps: [glass, magenta, oak]}
lingering_potion: {ramps: [glass, violet, oak]}
experience_bottle: {grid: potion, ramps: [glass, lime, gold], layers: [{grid: sparkle, at: [[7, 8]], ramps: [yellow]}]}
dragon_breath: {grid: potion, ramps: [glass, pink, purple], layers: [{grid: swirl, at: [[6, 8]], ramps: [pink, magenta]}]}
honey_bottle: {grid: jar, ramps: [glass, comb, parchment]}
ominous_bottle: {grid: jar, ramps: [steel, indigo, red]}
