# Which blocks grow, spread, melt, decay and burn. docs/growth.md describes the keys. A block may be in several
# entries, each of which sets only the keys that it has.

farmland: {acts_as: farmland, becomes: dirt, soil: true}
dirt: {acts_as: bare, soil: true}
coarse_dirt: {soil: true, also: [rooted_dirt, podzol, moss_block, pale_moss_block, mud, muddy_mangrove_roots]}
mycelium: {acts_as: turf, light: 9, becomes: dirt, soil: true}
grass_block:
  acts_as: turf
  light: 9
  becomes: dirt
  soil: true
  sprouts: [short_grass, short_grass, short_grass, short_grass, short_grass, short_grass, short_grass, short_grass,
    short_grass, short_grass, short_grass, short_grass, short_grass, short_grass, dandelion, poppy]

wheat: {acts_as: crop, light: 9, bone_meal: [2, 5], also: [carrots, potatoes]}
beetroots: {acts_as: crop, light: 9, chance: 0.6667, bone_meal: 1, bone_meal_chance: 0.75}
torchflower_crop: {acts_as: crop, light: 9, chance: 0.6667, becomes: torchflower, bone_meal: 1}
pumpkin_stem: {acts_as: stem, light: 9, fruit: pumpkin, becomes: attached_pumpkin_stem, bone_meal: [2, 5]}
melon_stem: {acts_as: stem, light: 9, fruit: melon, becomes: attached_melon_stem, bone_meal: [2, 5]}
attached_pumpkin_stem: {acts_as: attached_stem, fruit: pumpkin, becomes: pumpkin_stem}
attached_melon_stem: {acts_as: attached_stem, fruit: melon, becomes: melon_stem}

sweet_berry_bush: {acts_as: bush, light: 9, chance: 0.2, bone_meal: 1, catches: 60, burns: 100}
cocoa: {acts_as: bush, chance: 0.2, bone_meal: 1}
nether_wart: {acts_as: bush, chance: 0.1}
sugar_cane: {acts_as: cane, height: 3, also: cactus}
bamboo: {acts_as: bamboo, light: 9, chance: 0.3333, height: 16, bone_meal: [1, 2], catches: 60, burns: 60}
bamboo_sapling: {acts_as: bamboo, light: 9, chance: 0.3333, height: 16, becomes: bamboo, bone_meal: 1}
kelp: {acts_as: vine, chance: 0.14, bone_meal: 1}
weeping_vines: {acts_as: vine, chance: 0.1, bone_meal: [1, 5], also: twisting_vines}
cave_vines: {acts_as: vine, chance: 0.1}

short_grass: {bone_meal_gives: tall_grass}
fern: {bone_meal_gives: large_fern}
seagrass: {bone_meal_gives: tall_seagrass}
sunflower: {bone_meal_gives: sunflower}
lilac: {bone_meal_gives: lilac}
rose_bush: {bone_meal_gives: rose_bush}
peony: {bone_meal_gives: peony}

# The trees are those of generator.yml.
.sapling: &sapling {acts_as: sapling, light: 9, chance: 0.142857, bone_meal: 1, bone_meal_chance: 0.45}
oak_sapling: {<<: *sapling, trees: [oak, oak, oak, oak, oak, oak, oak, tall_oak, tall_oak, great_oak]}
birch_sapling: {<<: *sapling, trees: birch}
spruce_sapling: {<<: *sapling, trees: [spruce, small_spruce], giant_trees: great_spruce}
jungle_sapling: {<<: *sapling, trees: [small_jungle, jungle], giant_trees: jungle_giant}
acacia_sapling: {<<: *sapling, trees: [acacia, small_acacia]}
dark_oak_sapling: {<<: *sapling, giant_trees: dark_oak}
pale_oak_sapling: {<<: *sapling, giant_trees: pale_oak}
cherry_sapling: {<<: *sapling, trees: cherry}
mangrove_propagule: {<<: *sapling, trees: mangrove}
azalea: {<<: *sapling, chance: 0, trees: azalea, catches: 30, burns: 60}
flowering_azalea: {<<: *sapling, chance: 0, trees: flowering_azalea, catches: 30, burns: 60}

<tree>_log: {acts_as: log, catches: 5, burns: 5, also: [<tree>_wood, stripped_<tree>_log, stripped_<tree>_wood]}
<fungus>_stem: {acts_as: log, also: [<fungus>_hyphae, stripped_<fungus>_stem, stripped_<fungus>_hyphae]}
<tree>_leaves: {acts_as: leaves, catches: 30, burns: 60, also: [azalea_leaves, flowering_azalea_leaves]}

ice: {acts_as: ice, light: 11, becomes: water}
snow: {acts_as: ice, light: 12}

fire: {acts_as: fire}
lava: {acts_as: lava}
netherrack: {flame: fire, also: magma_block}
soul_sand: {flame: soul_fire, also: soul_soil}
tnt: {catches: 15, burns: 100, explodes: true}
<burning_wood>_planks:
  catches: 5
  burns: 20
  also: [<burning_wood>_slab, <burning_wood>_stairs, <burning_wood>_fence, <burning_wood>_fence_gate, bamboo_mosaic,
    bamboo_mosaic_slab, bamboo_mosaic_stairs, mangrove_roots, composter, beehive]
bamboo_block: {catches: 5, burns: 5, also: [stripped_bamboo_block, coal_block]}
bookshelf: {catches: 30, burns: 20, also: [lectern, bee_nest]}
<colour>_wool: {catches: 30, burns: 60, also: [dried_kelp_block, hanging_roots]}
<colour>_carpet: {catches: 60, burns: 20, also: hay_block}
scaffolding: {catches: 60, burns: 60}
target: {catches: 15, burns: 20}
vine: {catches: 15, burns: 100, also: glow_lichen}
cave_vines_plant: {catches: 15, burns: 60, also: cave_vines}
dead_bush:
  catches: 60
  burns: 100
  also: [short_grass, tall_grass, fern, large_fern, bush, firefly_bush, short_dry_grass, tall_dry_grass, leaf_litter,
    sunflower, lilac, rose_bush, peony, dandelion, poppy, blue_orchid, allium, azure_bluet, red_tulip, orange_tulip,
    white_tulip, pink_tulip, oxeye_daisy, cornflower, lily_of_the_valley, torchflower, pitcher_plant, wither_rose,
    open_eyeblossom, closed_eyeblossom, pink_petals, wildflowers, cactus_flower, spore_blossom, big_dripleaf,
    big_dripleaf_stem, small_dripleaf]
