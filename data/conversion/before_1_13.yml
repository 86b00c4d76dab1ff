# What a Java pack from before 1.13 needs, beyond the new names in data/renames.yml.

shown_untinted: ["water_*"]

# For an old blockstate file, tests to states. A variant goes by the first key whose tests it has: those give way to the
# state's, and its others stay. A state with no name is of the block that data/renames.yml gives.
blockstates:
  stone_double_slab: {all: smooth_stone, "": "smooth_stone_slab[type=double]"}
  sandstone_double_slab: {all: smooth_sandstone, "": "sandstone_slab[type=double]"}
  red_sandstone_double_slab: {all: smooth_red_sandstone, "": "red_sandstone_slab[type=double]"}
  quartz_double_slab: {all: smooth_quartz, "": "quartz_slab[type=double]"}
  wood_old_double_slab: {"": "petrified_oak_slab[type=double]"}
  "*_double_slab": {"": "*_slab[type=double]"}
  "*_slab": {half=bottom: "[type=bottom]", half=top: "[type=top]"}
  "*_log": {axis=none: "*_wood"}
  sponge: {wet=false: sponge, wet=true: wet_sponge}
  anvil: {damage=0: anvil, damage=1: chipped_anvil, damage=2: damaged_anvil}
  cauldron: {level=0: cauldron, "": water_cauldron}
  bed: {"": red_bed}
  "*_stem": {facing=up: "*_stem", "": "attached_*_stem"}

  furnace: {"": "furnace[lit=false]"}
  redstone_ore: {"": "redstone_ore[lit=false]"}
  redstone_lamp: {"": "redstone_lamp[lit=false]"}
  lit_furnace: {"": "furnace[lit=true]"}
  lit_redstone_ore: {"": "redstone_ore[lit=true]"}
  lit_redstone_lamp: {"": "redstone_lamp[lit=true]"}
  torch: {facing=up: torch, "": wall_torch}
  redstone_torch: {facing=up: "redstone_torch[lit=true]", "": "redstone_wall_torch[lit=true]"}
  unlit_redstone_torch: {facing=up: "redstone_torch[lit=false]", "": "redstone_wall_torch[lit=false]"}
  unpowered_repeater: {"": "repeater[powered=false]"}
  powered_repeater: {"": "repeater[powered=true]"}
  unpowered_comparator: {"": comparator}
  daylight_detector: {"": "daylight_detector[inverted=false]"}
  daylight_detector_inverted: {"": "daylight_detector[inverted=true]"}
  "*_button": {facing=up: "[face=floor]", facing=down: "[face=ceiling]", "": "[face=wall]"}
  lever:
    facing=up_z: "[face=floor,facing=north]"
    facing=up_x: "[face=floor,facing=west]"
    facing=down_z: "[face=ceiling,facing=north]"
    facing=down_x: "[face=ceiling,facing=west]"
    "": "[face=wall]"

  flower_pot:
    contents=empty: flower_pot
    contents=rose: potted_poppy
    contents=houstonia: potted_azure_bluet
    contents=mushroom_red: potted_red_mushroom
    contents=mushroom_brown: potted_brown_mushroom
    contents=blue_orchid: potted_blue_orchid
    contents=allium: potted_allium
    contents=red_tulip: potted_red_tulip
    contents=orange_tulip: potted_orange_tulip
    contents=white_tulip: potted_white_tulip
    contents=pink_tulip: potted_pink_tulip
    contents=oxeye_daisy: potted_oxeye_daisy
    contents=dandelion: potted_dandelion
    contents=oak_sapling: potted_oak_sapling
    contents=spruce_sapling: potted_spruce_sapling
    contents=birch_sapling: potted_birch_sapling
    contents=jungle_sapling: potted_jungle_sapling
    contents=acacia_sapling: potted_acacia_sapling
    contents=dark_oak_sapling: potted_dark_oak_sapling
    contents=dead_bush: potted_dead_bush
    contents=fern: potted_fern
    contents=cactus: potted_cactus

# Tests that no longer tell states apart.
obsolete_tests: [variant=default, explode=false, suspended=false]

# For today's block, each property's old values to its new ones.
values:
  "*_wall":
    north: &wall_side {"false": [none], "true": [low, tall]}
    south: *wall_side
    east: *wall_side
    west: *wall_side

# Recipes, from the pack's other textures.
textures:
  redstone_dust_line0: &dust_line {from: redstone_dust_line, turn: 90}
  redstone_dust_line1: *dust_line
  redstone_dust_dot: {from: redstone_dust_cross, keep: [5, 5, 11, 11]}
  red_bed_head_up: {from: bed_head_top, turn: -90}
  red_bed_head_east: bed_head_side
  red_bed_head_west: {from: bed_head_side, mirror: true}
  red_bed_foot_up: {from: bed_feet_top, turn: -90}
  red_bed_foot_east: bed_feet_side
  red_bed_foot_west: {from: bed_feet_side, mirror: true}
  red_bed_foot_south: bed_feet_end
  bed_head_north: bed_head_end
