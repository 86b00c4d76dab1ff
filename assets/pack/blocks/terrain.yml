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

sponge: cube
