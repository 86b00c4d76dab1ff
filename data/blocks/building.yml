# Full cubes to build with: masonry, metal, glass and cloth.

cobblestone: {}
mossy_cobblestone: {}
smooth_stone: {}
stone_bricks: {}
mossy_stone_bricks: {}
cracked_stone_bricks: {}
bricks: {}
polished_granite: {}
polished_diorite: {}
polished_andesite: {}
cut_sandstone: {}

iron_block: {}
gold_block: {}
diamond_block: {}
lapis_block: {}
sponge: {}

glass:
  opaque: false
  hides_own_faces: true
tinted_glass:
  opaque: false
  light_filter: 15
  hides_own_faces: true

white_wool: {}
orange_wool: {}
magenta_wool: {}
light_blue_wool: {}
yellow_wool: {}
lime_wool: {}
pink_wool: {}
gray_wool: {}
light_gray_wool: {}
cyan_wool: {}
purple_wool: {}
blue_wool: {}
brown_wool: {}
green_wool: {}
red_wool: {}
black_wool: {}

# Cloth colours of MC-CPP's worlds for which no wool is left (see data/ids/mccpp.yml).
blue_concrete: {}
purple_concrete: {}
