# From 1.20.2 to 1.20.3. ../../README.md explains the keys.

renamed:
  blockstates: |
    grass short_grass
  models: |
    */grass */short_grass block item
  textures: |
    block/grass block/short_grass
  sounds: |
    music/game/calm1 music/game/minecraft
    music/game/calm2 music/game/clark
    music/game/calm3 music/game/sweden
    music/game/creative/creative1 music/game/creative/biome_fest
    music/game/creative/creative2 music/game/creative/blind_spots
    music/game/creative/creative3 music/game/creative/haunt_muskie
    music/game/creative/creative4 music/game/creative/aria_math
    music/game/creative/creative5 music/game/creative/dreiton
    music/game/creative/creative6 music/game/creative/taswell
    music/game/end/credits music/game/end/alpha
    music/game/end/end music/game/end/the_end
    music/game/hal1 music/game/subwoofer_lullaby
    music/game/hal2 music/game/living_mice
    music/game/hal3 music/game/haggstrom
    music/game/hal4 music/game/danny
    music/game/nether/nether1 music/game/nether/concrete_halls
    music/game/nether/nether2 music/game/nether/dead_voxel
    music/game/nether/nether3 music/game/nether/warmth
    music/game/nether/nether4 music/game/nether/ballad_of_the_cats
    music/game/nuance1 music/game/key
    music/game/nuance2 music/game/oxygene
    music/game/piano1 music/game/dry_hands
    music/game/piano2 music/game/wet_hands
    music/game/piano3 music/game/mice_on_venus
    music/menu/menu1 music/menu/mutation
    music/menu/menu2 music/menu/moog_city_2
    music/menu/menu3 music/menu/beginning_2
    music/menu/menu4 music/menu/floating_trees
  language: |
    block.minecraft.grass block.minecraft.short_grass
obsolete: |
  sounds/block/decorated_pot/shatter6.ogg
reworked: |
  models/block/cube_all_inner_faces.json
shaders_changed: true
