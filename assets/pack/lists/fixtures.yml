# The ends of the names of trial blocks' two moods.
omen: ["", _ominous]

command: ["", repeating_, chain_]
switched_rail: [powered_rail, detector_rail, activator_rail]
potted_plant:
  [torchflower, dandelion, golden_dandelion, poppy, blue_orchid, allium, azure_bluet, red_tulip, orange_tulip, white_tulip,
   pink_tulip, oxeye_daisy, cornflower, lily_of_the_valley, wither_rose, open_eyeblossom, closed_eyeblossom, red_mushroom,
   brown_mushroom, dead_bush, crimson_fungus, warped_fungus, crimson_roots, warped_roots, oak_sapling, spruce_sapling,
   birch_sapling, jungle_sapling, acacia_sapling, dark_oak_sapling, cherry_sapling, pale_oak_sapling, mangrove_propagule]

# The places in a chiseled bookshelf.
fullness: [empty, occupied]
slot: [top_left, top_mid, top_right, bottom_left, bottom_mid, bottom_right]

# Values of properties that name models.
delay: [1, 2, 3, 4]
charge: [1, 2, 3, 4]
structure_mode: [save, load, corner, data]
test_mode: [start, log, fail, accept]

chest_face: [side, top, side_half, top_half]
