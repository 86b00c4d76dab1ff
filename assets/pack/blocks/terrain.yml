# Overworld terrain, ores and fluids.

water: fluid
lava: fluid
stone: cube
granite: cube
diorite: cube
andesite: cube
bedrock: cube
obsidian: cube
coarse_dirt: cube
rooted_dirt: cube
mud: cube
clay: cube
gravel: cube
powder_snow: cube
ice: cube
packed_ice: cube
blue_ice: cube
raw_iron_block: cube
raw_copper_block: cube
raw_gold_block: cube
${ore_rock}${ore}_ore: cube
dirt: turned_cube
sand: turned_cube
red_sand: turned_cube
infested_stone: {same_as: stone}
sandstone: {family: capped_cube, textures: {bottom: sandstone_bottom}}
red_sandstone: {family: capped_cube, textures: {bottom: red_sandstone_bottom}}
grass_block: grass_block
podzol: covered_dirt
mycelium: covered_dirt
dirt_path: modelled
suspicious_sand: {family: staged_cube, property: dusted}
suspicious_gravel: {family: staged_cube, property: dusted}
frosted_ice: {family: staged_cube, property: age}
snow_block: {family: cube, texture: snow}
snow:
  family:
    choices:
      - layers=1: {model: snow_height2}
        layers=2: {model: snow_height4}
        layers=3: {model: snow_height6}
        layers=4: {model: snow_height8}
        layers=5: {model: snow_height10}
        layers=6: {model: snow_height12}
        layers=7: {model: snow_height14}
        layers=8: {model: snow_block}
farmland:
  family:
    textures: {dirt: dirt}
    models:
      farmland: {parent: template_farmland, textures: {top: farmland}}
      farmland_moist: {parent: template_farmland, textures: {top: farmland_moist}}
    choices: [{moisture=0|1|2|3|4|5|6: {}, moisture=7: {model: farmland_moist}}]
