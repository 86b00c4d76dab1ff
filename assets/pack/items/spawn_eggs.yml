# An egg has the colours, the coat and the features of the creature that hatches from it.

.spots: &spots {grid: coat_spots, at: [[2, 2]]}
.stripes: &stripes {grid: coat_stripes, at: [[2, 2]]}
.belly: &belly {grid: coat_belly, at: [[2, 2]]}
.robe: &robe {grid: coat_robe, at: [[2, 2]]}
.cap: &cap {grid: coat_cap, at: [[3, 1]]}
.eyes: &eyes {grid: eyes, at: [[5, 6]], ramps: [black, black, white]}
.lit: &lit {grid: eyes_lit, at: [[5, 6]]}
.single: &single {grid: eye_single, at: [[5, 5]], ramps: [black, white]}
.ears: &ears {grid: ears, at: [[3, 1]]}
.horns: &horns {grid: horns, at: [[3, 1]]}
.fins: &fins {grid: fins, at: [[1, 5]]}
.snout: &snout {grid: snout, at: [[5, 9]]}
.beak: &beak {grid: beak, at: [[5, 8]]}

allay_spawn_egg: {grid: spawn_egg, ramps: ["#58c8f0", white], layers: [*belly, *fins, *eyes]}
armadillo_spawn_egg: {grid: spawn_egg, ramps: ["#b87870", brown], layers: [*stripes, *ears, *eyes]}
axolotl_spawn_egg: {grid: spawn_egg, ramps: ["#f4b4d4", magenta], layers: [*fins, *eyes]}
bat_spawn_egg: {grid: spawn_egg, ramps: ["#54402c", black], layers: [*robe, *ears, *eyes]}
bee_spawn_egg: {grid: spawn_egg, ramps: [yellow, brown], layers: [*stripes, *fins, *eyes]}
blaze_spawn_egg: {grid: spawn_egg, ramps: ["#f0a818", flame], layers: [*spots, *horns, *eyes]}
bogged_spawn_egg: {grid: spawn_egg, ramps: ["#a0a888", moss], layers: [*cap, *eyes]}
breeze_spawn_egg: {grid: spawn_egg, ramps: ["#9ca0dc", indigo], layers: [*stripes, *eyes]}
camel_spawn_egg: {grid: spawn_egg, ramps: ["#d8a858", red], layers: [*robe, *ears, *eyes]}
cat_spawn_egg: {grid: spawn_egg, ramps: ["#e09850", cream], layers: [*belly, *ears, *eyes]}
cave_spider_spawn_egg: {grid: spawn_egg, ramps: ["#1c4c54", redstone], layers: [*stripes, *lit]}
chicken_spawn_egg: {grid: spawn_egg, ramps: [white, orange], layers: [*beak, *eyes]}
cod_spawn_egg: {grid: spawn_egg, ramps: ["#a89470", cream], layers: [*belly, *fins, *eyes]}
cow_spawn_egg: {grid: spawn_egg, ramps: ["#5c4030", white], layers: [*spots, *horns, *eyes]}
creeper_spawn_egg: {grid: spawn_egg, ramps: ["#58b048", green], layers: [*spots, *eyes]}
dolphin_spawn_egg: {grid: spawn_egg, ramps: ["#7c98b4", white], layers: [*belly, *fins, *eyes]}
donkey_spawn_egg: {grid: spawn_egg, ramps: ["#847464", cream], layers: [*ears, *snout, *eyes]}
drowned_spawn_egg: {grid: spawn_egg, ramps: ["#4c9890", soul_flame], layers: [*robe, *lit]}
elder_guardian_spawn_egg: {grid: spawn_egg, ramps: ["#c8c4b0", purple], layers: [*spots, *single, *fins]}
ender_dragon_spawn_egg: {grid: spawn_egg, ramps: ["#34303c", violet], layers: [*horns, *fins, *lit]}
enderman_spawn_egg: {grid: spawn_egg, ramps: ["#282430", magenta], layers: [*lit]}
endermite_spawn_egg: {grid: spawn_egg, ramps: ["#54406c", lavender], layers: [*stripes, *eyes]}
evoker_spawn_egg: {grid: spawn_egg, ramps: ["#989c9c", gold], layers: [*robe, *eyes]}
fox_spawn_egg: {grid: spawn_egg, ramps: [orange, white], layers: [*belly, *ears, *eyes]}
frog_spawn_egg: {grid: spawn_egg, ramps: ["#c87c48", pale_leaf], layers: [*belly, *eyes]}
ghast_spawn_egg: {grid: spawn_egg, ramps: [white, light_gray], layers: [*robe, *eyes]}
glow_squid_spawn_egg: {grid: spawn_egg, ramps: ["#147878", ender_glow], layers: [*spots, *lit]}
goat_spawn_egg: {grid: spawn_egg, ramps: ["#e0d8c8", pebble], layers: [*horns, *eyes]}
guardian_spawn_egg: {grid: spawn_egg, ramps: ["#5c9484", orange], layers: [*spots, *single, *fins]}
hoglin_spawn_egg: {grid: spawn_egg, ramps: ["#b87458", bone], layers: [*horns, *snout, *eyes]}
horse_spawn_egg: {grid: spawn_egg, ramps: ["#9c6434", black], layers: [*cap, *ears, *eyes]}
husk_spawn_egg: {grid: spawn_egg, ramps: ["#988460", brown], layers: [*robe, *eyes]}
iron_golem_spawn_egg: {grid: spawn_egg, ramps: ["#d0c8bc", leaf], layers: [*spots, *eyes]}
llama_spawn_egg: {grid: spawn_egg, ramps: ["#d8c09c", cream], layers: [*ears, *snout, *eyes]}
magma_cube_spawn_egg: {grid: spawn_egg, ramps: ["#541c16", flame], layers: [*stripes, *lit]}
mooshroom_spawn_egg: {grid: spawn_egg, ramps: [red, white], layers: [*spots, *horns, *eyes]}
mule_spawn_egg: {grid: spawn_egg, ramps: ["#5c341c", path], layers: [*ears, *snout, *eyes]}
ocelot_spawn_egg: {grid: spawn_egg, ramps: ["#e8cc70", brown], layers: [*spots, *ears, *eyes]}
panda_spawn_egg: {grid: spawn_egg, ramps: [white, black], layers: [*robe, *ears, *eyes]}
parrot_spawn_egg: {grid: spawn_egg, ramps: [red, yellow], layers: [*beak, *fins, *eyes]}
phantom_spawn_egg: {grid: spawn_egg, ramps: ["#44508c", lime], layers: [*fins, *lit]}
pig_spawn_egg: {grid: spawn_egg, ramps: ["#f0a0a0", pink], layers: [*ears, *snout, *eyes]}
piglin_spawn_egg: {grid: spawn_egg, ramps: ["#e0a080", gold], layers: [*ears, *snout, *eyes]}
piglin_brute_spawn_egg: {grid: spawn_egg, ramps: ["#c88868", black], layers: [*robe, *ears, *snout, *eyes]}
pillager_spawn_egg: {grid: spawn_egg, ramps: ["#8c9090", oxblood], layers: [*robe, *eyes]}
polar_bear_spawn_egg: {grid: spawn_egg, ramps: ["#f0f0e8", gray], layers: [*ears, *beak, *eyes]}
pufferfish_spawn_egg: {grid: spawn_egg, ramps: [yellow, light_blue], layers: [*spots, *fins, *eyes]}
rabbit_spawn_egg: {grid: spawn_egg, ramps: ["#a88458", pink], layers: [*ears, *beak, *eyes]}
ravager_spawn_egg: {grid: spawn_egg, ramps: ["#5c5854", bone], layers: [*robe, *horns, *eyes]}
salmon_spawn_egg: {grid: spawn_egg, ramps: ["#b8443c", sea_stone], layers: [*belly, *fins, *eyes]}
sheep_spawn_egg: {grid: spawn_egg, ramps: ["#e8e4dc", raw_poultry], layers: [*snout, *eyes]}
shulker_spawn_egg: {grid: spawn_egg, ramps: ["#946a9c", end_stone], layers: [*stripes, *eyes]}
silverfish_spawn_egg: {grid: spawn_egg, ramps: ["#8c9094", gray], layers: [*stripes, *fins, *eyes]}
skeleton_spawn_egg: {grid: spawn_egg, ramps: ["#c8c8c4", gray], layers: [*stripes, *eyes]}
skeleton_horse_spawn_egg: {grid: spawn_egg, ramps: ["#c8c8c4", gray], layers: [*stripes, *ears, *eyes]}
slime_spawn_egg: {grid: spawn_egg, ramps: ["#70c058", lime], layers: [*belly, *eyes]}
sniffer_spawn_egg: {grid: spawn_egg, ramps: ["#9c3428", verdigris], layers: [*cap, *snout, *eyes]}
snow_golem_spawn_egg: {grid: spawn_egg, ramps: ["#e0ecf4", pumpkin], layers: [*cap, *beak, *eyes]}
spider_spawn_egg: {grid: spawn_egg, ramps: ["#443830", redstone], layers: [*stripes, *lit]}
squid_spawn_egg: {grid: spawn_egg, ramps: ["#34506c", navy], layers: [*robe, *eyes]}
stray_spawn_egg: {grid: spawn_egg, ramps: ["#a8bcc0", cyan], layers: [*robe, *eyes]}
strider_spawn_egg: {grid: spawn_egg, ramps: ["#a83438", light_gray], layers: [*cap, *eyes]}
tadpole_spawn_egg: {grid: spawn_egg, ramps: ["#70543c", brown], layers: [*fins, *eyes]}
trader_llama_spawn_egg: {grid: spawn_egg, ramps: ["#d8c09c", blue], layers: [*robe, *ears, *eyes]}
tropical_fish_spawn_egg: {grid: spawn_egg, ramps: [orange, white], layers: [*stripes, *fins, *eyes]}
turtle_spawn_egg: {grid: spawn_egg, ramps: ["#78b868", needle], layers: [*robe, *fins, *eyes]}
vex_spawn_egg: {grid: spawn_egg, ramps: ["#8ca4bc", white], layers: [*fins, *lit]}
villager_spawn_egg: {grid: spawn_egg, ramps: ["#c89470", brown], layers: [*robe, *eyes]}
vindicator_spawn_egg: {grid: spawn_egg, ramps: ["#989c9c", cyan], layers: [*robe, *eyes]}
wandering_trader_spawn_egg: {grid: spawn_egg, ramps: ["#c89470", blue], layers: [*robe, *cap, *eyes]}
warden_spawn_egg: {grid: spawn_egg, ramps: ["#10404c", soul_flame], layers: [*belly, *horns, *eyes]}
witch_spawn_egg: {grid: spawn_egg, ramps: ["#c89470", purple], layers: [*robe, *cap, *eyes]}
wither_spawn_egg: {grid: spawn_egg, ramps: ["#38383c", light_blue], layers: [*stripes, *horns, *lit]}
wither_skeleton_spawn_egg: {grid: spawn_egg, ramps: ["#38383c", light_gray], layers: [*stripes, *eyes]}
wolf_spawn_egg: {grid: spawn_egg, ramps: ["#c8c4c0", pebble], layers: [*ears, *beak, *eyes]}
zoglin_spawn_egg: {grid: spawn_egg, ramps: ["#dc948c", moss], layers: [*spots, *horns, *snout, *eyes]}
zombie_spawn_egg: {grid: spawn_egg, ramps: ["#5c8c48", cyan], layers: [*robe, *eyes]}
zombie_horse_spawn_egg: {grid: spawn_egg, ramps: ["#5c8c48", needle], layers: [*cap, *ears, *eyes]}
zombie_villager_spawn_egg: {grid: spawn_egg, ramps: ["#5c8c48", brown], layers: [*robe, *eyes]}
zombified_piglin_spawn_egg: {grid: spawn_egg, ramps: ["#e09c94", moss], layers: [*spots, *ears, *snout, *eyes]}
