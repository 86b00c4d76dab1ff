# How each release changed the states of blocks, beyond renaming them. Under `up` and `down`, the first pattern that fits a block is used.
#
# `states` leads from tests to a state. A variant goes by the first key whose tests it has: those give way to the state's, and its
# others stay. A state with no name is of the same block, under its new name.
#
# `tests` leads from one test to those that replace it, of which "" always holds. A test that is not listed stays if the new release
# has its value. If its property is gone, a test for `false` always holds. Any other test never holds.

"1.13":
  up:
    states:
      stone_double_slab: {all: smooth_stone, "": "stone_slab[type=double]"}
      sandstone_double_slab: {all: smooth_sandstone, "": "sandstone_slab[type=double]"}
      red_sandstone_double_slab: {all: smooth_red_sandstone, "": "red_sandstone_slab[type=double]"}
      quartz_double_slab: {all: smooth_quartz, "": "quartz_slab[type=double]"}
      wood_old_double_slab: {"": "petrified_oak_slab[type=double]"}
      "*_double_slab": {"": "*_slab[type=double]"}
      "*_slab": {half=bottom: "[type=bottom]", half=top: "[type=top]"}
      "*_log": {axis=none: "*_wood"}
      sponge: {wet=false: sponge, wet=true: wet_sponge}
      anvil: {damage=0: anvil, damage=1: chipped_anvil, damage=2: damaged_anvil}
      bed: {"": red_bed}
      item_frame: {map: "[map=true]", "": "[map=false]"}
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

      "*_mushroom_block":
        variant=north_west: "[down=false,east=false,north=true,south=false,up=true,west=true]"
        variant=north: "[down=false,east=false,north=true,south=false,up=true,west=false]"
        variant=north_east: "[down=false,east=true,north=true,south=false,up=true,west=false]"
        variant=west: "[down=false,east=false,north=false,south=false,up=true,west=true]"
        variant=center: "[down=false,east=false,north=false,south=false,up=true,west=false]"
        variant=east: "[down=false,east=true,north=false,south=false,up=true,west=false]"
        variant=south_west: "[down=false,east=false,north=false,south=true,up=true,west=true]"
        variant=south: "[down=false,east=false,north=false,south=true,up=true,west=false]"
        variant=south_east: "[down=false,east=true,north=false,south=true,up=true,west=false]"
        variant=all_inside: "[down=false,east=false,north=false,south=false,up=false,west=false]"
        variant=all_outside: "[down=true,east=true,north=true,south=true,up=true,west=true]"
        variant=stem: "mushroom_stem[down=false,east=true,north=true,south=true,up=false,west=true]"
        variant=all_stem: "mushroom_stem[down=true,east=true,north=true,south=true,up=true,west=true]"

"1.16":
  up:
    tests:
      "*_wall":
        east=false: [east=none]
        east=true: [east=low, east=tall]
        north=false: [north=none]
        north=true: [north=low, north=tall]
        south=false: [south=none]
        south=true: [south=low, south=tall]
        west=false: [west=none]
        west=true: [west=low, west=tall]
      jigsaw:
        facing=east: [orientation=east_up]
        facing=north: [orientation=north_up]
        facing=south: [orientation=south_up]
        facing=west: [orientation=west_up]
        facing=up: [orientation=up_east, orientation=up_north, orientation=up_south, orientation=up_west]
        facing=down: [orientation=down_east, orientation=down_north, orientation=down_south, orientation=down_west]
  down:
    tests:
      "*_wall":
        east=none: [east=false]
        east=low: [east=true]
        north=none: [north=false]
        north=low: [north=true]
        south=none: [south=false]
        south=low: [south=true]
        west=none: [west=false]
        west=low: [west=true]
      jigsaw:
        orientation=east_up: [facing=east]
        orientation=north_up: [facing=north]
        orientation=south_up: [facing=south]
        orientation=west_up: [facing=west]
        orientation=up_north: [facing=up]
        orientation=down_south: [facing=down]

"1.16.2":
  up:
    states:
      chain: {"": "[axis=y]"}
  down:
    tests:
      chain: {axis=y: [""]}

"1.17":
  up:
    states:
      cauldron: {level=0: cauldron, "": water_cauldron}
  down:
    states:
      cauldron: {"": "[level=0]"}
      water_cauldron: {"": cauldron}

"1.21.4":
  up:
    tests:
      creaking_heart: {creaking=active: [active=true], creaking=disabled: [active=false]}
  down:
    tests:
      creaking_heart: {active=true: [creaking=active, creaking=dormant], active=false: [creaking=disabled]}

"1.21.5":
  up:
    tests:
      creaking_heart:
        active=true: [creaking_heart_state=awake]
        active=false: [creaking_heart_state=uprooted, creaking_heart_state=dormant]
  down:
    tests:
      creaking_heart: {creaking_heart_state=awake: [active=true], creaking_heart_state=uprooted: [active=false]}
