# The family in families.yml that draws each visible block of data/blocks/.

# terrain.yml
water: fluid
lava: fluid
stone: cube
granite: cube
diorite: cube
andesite: cube
deepslate: pillar
bedrock: cube
obsidian: cube
sandstone: {family: capped_cube, textures: {bottom: sandstone_bottom}}
netherrack: cube
glowstone: cube
grass_block: grass_block
podzol: podzol
dirt: cube
coarse_dirt: cube
dirt_path: modelled
farmland: farmland
sand: cube
red_sand: cube
gravel: cube
clay: cube
coal_ore: cube
copper_ore: cube
iron_ore: cube
gold_ore: cube
lapis_ore: cube
diamond_ore: cube
emerald_ore: cube
redstone_ore: cube
snow_block: {family: cube, texture: snow}
snow: snow
ice: cube
packed_ice: cube

# plants.yml
short_grass: tinted_cross
fern: tinted_cross
tall_grass: tall_tinted_cross
dead_bush: cross
dandelion: cross
poppy: cross
cornflower: cross
oxeye_daisy: cross
brown_mushroom: cross
red_mushroom: cross
wheat: wheat
sugar_cane: tinted_cross
cactus: modelled
lily_pad: modelled
vine: vine

# wood.yml
oak_log: pillar
oak_wood: {family: wood, texture: oak_log}
oak_planks: cube
oak_sapling: cross
oak_leaves: leaves
birch_log: pillar
birch_wood: {family: wood, texture: birch_log}
birch_planks: cube
birch_sapling: cross
birch_leaves: leaves
spruce_log: pillar
spruce_wood: {family: wood, texture: spruce_log}
spruce_planks: cube
spruce_sapling: cross
spruce_leaves: leaves
jungle_log: pillar
jungle_wood: {family: wood, texture: jungle_log}
jungle_planks: cube
jungle_sapling: cross
jungle_leaves: leaves
acacia_log: pillar
acacia_wood: {family: wood, texture: acacia_log}
acacia_planks: cube
acacia_sapling: cross
acacia_leaves: leaves
dark_oak_log: pillar
dark_oak_wood: {family: wood, texture: dark_oak_log}
dark_oak_planks: cube
dark_oak_sapling: cross
dark_oak_leaves: leaves

# building.yml
cobblestone: cube
mossy_cobblestone: cube
smooth_stone: cube
stone_bricks: cube
mossy_stone_bricks: cube
cracked_stone_bricks: cube
bricks: cube
polished_granite: cube
polished_diorite: cube
polished_andesite: cube
cut_sandstone: {family: capped_cube, texture: sandstone, textures: {side: cut_sandstone}}
iron_block: cube
gold_block: cube
diamond_block: cube
lapis_block: cube
sponge: cube
glass: cube
tinted_glass: cube
white_wool: cube
orange_wool: cube
magenta_wool: cube
light_blue_wool: cube
yellow_wool: cube
lime_wool: cube
pink_wool: cube
gray_wool: cube
light_gray_wool: cube
cyan_wool: cube
purple_wool: cube
blue_wool: cube
brown_wool: cube
green_wool: cube
red_wool: cube
black_wool: cube
blue_concrete: cube
purple_concrete: cube

# shaped.yml
oak_slab: {family: slab, texture: oak_planks}
birch_slab: {family: slab, texture: birch_planks}
spruce_slab: {family: slab, texture: spruce_planks}
jungle_slab: {family: slab, texture: jungle_planks}
cobblestone_slab: {family: slab, texture: cobblestone}
stone_brick_slab: {family: slab, texture: stone_bricks}
brick_slab: {family: slab, texture: bricks}
sandstone_slab: {family: slab, texture: sandstone, textures: {top: sandstone_top, bottom: sandstone_bottom}}
smooth_stone_slab: {family: slab, texture: smooth_stone, textures: {side: smooth_stone_slab_side}}
petrified_oak_slab: {family: slab, texture: oak_planks}
oak_stairs: {family: stairs, texture: oak_planks}
birch_stairs: {family: stairs, texture: birch_planks}
spruce_stairs: {family: stairs, texture: spruce_planks}
jungle_stairs: {family: stairs, texture: jungle_planks}
cobblestone_stairs: {family: stairs, texture: cobblestone}
stone_brick_stairs: {family: stairs, texture: stone_bricks}
brick_stairs: {family: stairs, texture: bricks}
sandstone_stairs: {family: stairs, texture: sandstone, textures: {top: sandstone_top, bottom: sandstone_bottom}}
oak_fence: {family: fence, texture: oak_planks}
birch_fence: {family: fence, texture: birch_planks}
spruce_fence: {family: fence, texture: spruce_planks}
jungle_fence: {family: fence, texture: jungle_planks}
oak_door: door
iron_door: door

# fixtures.yml
torch: torch
wall_torch: {family: wall_torch, texture: torch}
fire: modelled
bookshelf: {family: capped_cube, textures: {top: oak_planks, bottom: oak_planks}}
crafting_table: crafting_table
furnace: furnace
chest: chest
jukebox: {family: capped_cube, textures: {side: jukebox_side, bottom: jukebox_side}}
tnt: {family: capped_cube, textures: {side: tnt_side, bottom: tnt_bottom}}
spawner: cube
cobweb: cross
ladder: modelled_facing
oak_sign: sign
oak_wall_sign: modelled_facing
rail: rail
redstone_wire: redstone_wire
redstone_torch: redstone_torch
redstone_wall_torch: redstone_wall_torch
lever: lever
stone_button: {family: button, texture: stone}
stone_pressure_plate: {family: pressure_plate, texture: stone}
oak_pressure_plate: {family: pressure_plate, texture: oak_planks}
