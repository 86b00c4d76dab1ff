# The tiles of terrain.png, counted row by row from 0. "206-223" is the square between two, and a name is one of
# MCPatcher's animation strips, which lie beside the atlas.

# No layout uses these, so they show what an unpainted tile looks like.
spare_tiles: [187, 188, 189, 190, 191, 219, 220, 221, 233, 234, 235, 236]

colour_maps: {grass: grasscolor.png, foliage: foliagecolor.png}

words:
  wool:
    {white: 64, black: 113, gray: 114, red: 129, pink: 130, green: 145, lime: 146, brown: 161, yellow: 162, blue: 177,
     light_blue: 178, purple: 193, magenta: 194, cyan: 209, orange: 210, light_gray: 225}
  cloth:
    {red: 64, orange: 65, yellow: 66, lime: 67, green: 68, cyan: 70, light_blue: 71, blue: 72, purple: 73, magenta: 75,
     pink: 76, black: 77, light_gray: 78, white: 79}
  wheat: {0: 88, 1: 89, 2: 90, 3: 91, 4: 92, 5: 93, 6: 94, 7: 95}
  wart: {0: 226, 1: 227, 2: 228}
  cocoa: {0: 170, 1: 169, 2: 168}
  carrot: {0: 200, 1: 201, 2: 202, 3: 203}
  potato: {0: 200, 1: 201, 2: 202, 3: 204}
  crack: {0: 240, 1: 241, 2: 242, 3: 243, 4: 244, 5: 245, 6: 246, 7: 247, 8: 248, 9: 249}
  gourd: [melon, pumpkin]
  timber: [oak, spruce, birch, jungle]

# An atlas has the first layout for which these tiles are `painted`, `opaque` and `blank`. One that is `like` another
# has that one's recipes too, but for those that it replaces or sets to null.
layouts:
  classic: # and ClassiCube
    opaque: [64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79]
    blank: [97, 98, 112, 128]
    shown_untinted: ["*"]
    textures:
      <<: &oldest
        stone: 1
        dirt: 2
        grass_block_top: 0
        grass_block_side: 3
        oak_planks: 4
        smooth_stone_slab_side: 5
        smooth_stone: 6
        bricks: 7
        tnt_side: 8
        tnt_top: 9
        tnt_bottom: 10
        poppy: 12
        dandelion: 13
        oak_sapling: 15
        cobblestone: 16
        bedrock: 17
        sand: 18
        gravel: 19
        oak_log: 20
        red_mushroom: 28
        brown_mushroom: 29
        gold_ore: 32
        iron_ore: 33
        coal_ore: 34
        bookshelf: 35
        mossy_cobblestone: 36
        obsidian: 37
        sponge: 48
        glass: 49
      grass_block_side_overlay: &no_overlay {from: 3, keep: [0, 0, 0, 0]}
      water_still: 14
      oak_log_top: 21
      oak_leaves: 22
      iron_block: 23
      gold_block: 24
      lava_still: 30
      ${cloth}_wool: ${cloth}

  alpha: # whose metal blocks have sides and bottoms of their own
    like: beta-to-1.2
    opaque: [38, 39, 40, 55, 56]
    blank: [144, 160, 176]
    shown_untinted: &never_tinted ["water_*", sugar_cane]
    textures: {grass_block_side_overlay: *no_overlay, short_grass: null, stone_bricks: null, dead_bush: null, fern: null}

  "1.4":
    like: "1.3"
    painted: [171, 200, 203]
    shown_untinted: *never_tinted
    textures:
      beacon: 41
      command_block_front: 184
      command_block_side: 184
      command_block_back: 184
      command_block_conditional: 184
      item_frame: 185
      flower_pot: 186
      carrots_stage${carrot}: ${carrot}
      potatoes_stage${potato}: ${potato}
      anvil: 215
      chipped_anvil_top: 216
      anvil_top: 231
      damaged_anvil_top: 232

  "1.3": # in which chests have left the atlas
    like: beta-to-1.2
    painted: [171]
    shown_untinted: *never_tinted
    textures:
      emerald_block: 25
      cocoa_stage${cocoa}: ${cocoa}
      emerald_ore: 171
      tripwire_hook: 172
      tripwire: 173
      chest_top: null
      chest_top_half: null
      chest_side: null
      chest_side_half: null
      chest_front: null
      large_chest_front_left: null
      large_chest_front_right: null
      large_chest_back_left: null
      large_chest_back_right: null

  # The game drew over tiles 14, 31 and 47 with its portal and fire, so they hold no art. Tiles 53, 133 and 197 are
  # leaves without holes, 140 is an item, and 180 and 181 lay over redstone dust.
  beta-to-1.2:
    shown_untinted: *never_tinted
    textures:
      <<: *oldest
      grass_block_side_overlay: [38, *no_overlay]
      grass_block_snow: 68
      mycelium_side: 77
      mycelium_top: 78
      farmland_moist: 86
      farmland: 87
      snow: 66
      ice: 67
      clay: 72
      netherrack: 103
      soul_sand: 104
      glowstone: 105
      end_stone: 175
      diamond_ore: 50
      redstone_ore: 51
      lapis_ore: 160

      water_still: [custom_water_still, 205]
      water_flow: [{from: custom_water_flowing, repeat: 2}, 206-223]
      lava_still: [custom_lava_still, 237]
      lava_flow: [{from: custom_lava_flowing, repeat: 2}, 238-255]
      fire_0: custom_fire_e_w
      fire_1: [custom_fire_n_s, custom_fire_e_w]
      nether_portal: custom_portal

      iron_block: 22
      gold_block: 23
      diamond_block: 24
      lapis_block: 144
      stone_bricks: 54
      mossy_stone_bricks: 100
      cracked_stone_bricks: 101
      chiseled_stone_bricks: 213
      nether_bricks: 224
      sandstone_top: 176
      sandstone: 192
      sandstone_bottom: 208
      chiseled_sandstone: 229
      cut_sandstone: 230
      ${wool}_wool: ${wool}
      glass_pane_top: 148
      iron_bars: 85

      ${timber}_log_top: 21
      spruce_log: 116
      birch_log: 117
      jungle_log: 153
      spruce_planks: 198
      jungle_planks: 199
      birch_planks: 214
      oak_leaves: 52
      birch_leaves: 52
      spruce_leaves: 132
      jungle_leaves: 196
      jungle_sapling: 30
      spruce_sapling: 63
      birch_sapling: 79

      cobweb: 11
      short_grass: 39
      dead_bush: 55
      fern: 56
      cactus_top: 69
      cactus_side: 70
      cactus_bottom: 71
      sugar_cane: 73
      lily_pad: 76
      vine: 143
      wheat_stage${wheat}: ${wheat}
      nether_wart_stage${wart}: ${wart}
      pumpkin_top: 102
      pumpkin_side: 118
      carved_pumpkin: 119
      jack_o_lantern: 120
      melon_side: 136
      melon_top: 137
      ${gourd}_stem: 111
      attached_${gourd}_stem: 127
      red_mushroom_block: 125
      brown_mushroom_block: 126
      mushroom_stem: 141
      mushroom_block_inside: 142

      chest_top: 25
      chest_top_half: 25
      chest_side: 26
      chest_side_half: 58
      chest_front: 27
      large_chest_front_left: 41
      large_chest_front_right: 42
      large_chest_back_left: 57
      large_chest_back_right: 58
      crafting_table_top: 43
      crafting_table_side: 59
      crafting_table_front: 60
      furnace_front: 44
      furnace_side: 45
      furnace_front_on: 61
      furnace_top: [62, 1]
      dispenser_front: 46
      spawner: 65
      note_block: 74
      jukebox_side: 74
      jukebox_top: 75
      torch: 80
      oak_door_top: 81
      iron_door_top: 82
      oak_door_bottom: 97
      iron_door_bottom: 98
      ladder: 83
      oak_trapdoor: 84
      cake_top: 121
      cake_side: 122
      cake_inner: 123
      cake_bottom: 124
      red_bed_foot_up: {from: 134, turn: -90}
      red_bed_head_up: {from: 135, turn: -90}
      red_bed_foot_south: 149
      red_bed_foot_east: 150
      red_bed_foot_west: {from: 150, mirror: true}
      red_bed_head_east: 151
      red_bed_head_west: {from: 151, mirror: true}
      bed_head_north: 152
      cauldron_top: 138
      cauldron_inner: 139
      cauldron_side: 154
      cauldron_bottom: 155
      brewing_stand_base: 156
      brewing_stand: 157
      end_portal_frame_top: 158
      end_portal_frame_side: 159
      end_portal_frame_eye: 174
      enchanting_table_top: 166
      enchanting_table_side: 182
      enchanting_table_bottom: 183
      dragon_egg: 167

      lever: 96
      redstone_torch: 99
      redstone_torch_off: 115
      piston_top_sticky: 106
      piston_top: 107
      piston_side: 108
      piston_bottom: 109
      piston_inner: 110
      rail_corner: 112
      rail: 128
      powered_rail: 163
      powered_rail_on: 179
      detector_rail: 195
      detector_rail_on: 195
      repeater: 131
      repeater_on: 147
      redstone_dust_dot: {from: 164, keep: [5, 5, 11, 11]}
      redstone_dust_line0: &dust_line {from: 165, turn: 90}
      redstone_dust_line1: *dust_line
      redstone_lamp: 211
      redstone_lamp_on: 212
      destroy_stage_${crack}: ${crack}
