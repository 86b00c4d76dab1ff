# Work stations, stores and ornaments.

crafting_table: {}
cartography_table: {}
fletching_table: {}
smithing_table: {}
bookshelf: {}
lodestone: {}
honeycomb_block: {}
loom: {block_class: FacingBlock}
furnace: {block_class: FurnaceBlock}
blast_furnace: {block_class: FurnaceBlock}
smoker: {block_class: FurnaceBlock}
bee_nest: {block_class: HiveBlock}
beehive: {block_class: HiveBlock}
anvil: {block_class: AnvilBlock}
chipped_anvil: {block_class: AnvilBlock}
damaged_anvil: {block_class: AnvilBlock}
jukebox: {properties: {has_record: boolean}}
chiseled_bookshelf:
  block_class: FacingBlock
  properties:
    facing: direction
    slot_0_occupied: boolean
    slot_1_occupied: boolean
    slot_2_occupied: boolean
    slot_3_occupied: boolean
    slot_4_occupied: boolean
    slot_5_occupied: boolean
respawn_anchor:
  properties: {charges: "int(0,4)"}
  states:
    - {when: {charges: 1}, emission: 3}
    - {when: {charges: 2}, emission: 7}
    - {when: {charges: 3}, emission: 11}
    - {when: {charges: 4}, emission: 15}
enchanting_table: {block_class: ShapedBlock, emission: 7, shape: [[0, 0, 0, 16, 12, 16]]}
stonecutter: {block_class: FacingBlock, opaque: false, shape: [[0, 0, 0, 16, 9, 16]]}
brewing_stand:
  block_class: ShapedBlock
  properties: {has_bottle_0: boolean, has_bottle_1: boolean, has_bottle_2: boolean}
  emission: 1
  shape: [[1, 0, 1, 15, 2, 15], [7, 2, 7, 9, 14, 9]]
lectern:
  block_class: ShapedBlock
  properties: {facing: direction, has_book: boolean, powered: boolean}
  orient: player
  shape: [[0, 0, 0, 16, 2, 16], [4, 2, 4, 12, 14, 12], [0, 11, 1, 16, 16, 14]]
  collision: [[0, 0, 0, 16, 2, 16], [4, 2, 4, 12, 14, 12]]
composter:
  block_class: ShapedBlock
  properties: {level: "int(0,8)"}
  shape: [[0, 0, 0, 16, 2, 16], [0, 2, 0, 16, 16, 2], [0, 2, 14, 16, 16, 16], [0, 2, 2, 2, 16, 14],
          [14, 2, 2, 16, 16, 14]]
grindstone:
  block_class: ShapedBlock
  properties: {face: [floor, wall, ceiling], facing: direction}
  default_state: {face: wall}
  orient: look
  support: mount
  held_by: [anything]
  states:
    - when: {face: floor}
      shape: [[4, 4, 2, 12, 16, 14], [2, 7, 5, 14, 13, 11], [2, 0, 6, 4, 7, 10], [12, 0, 6, 14, 7, 10]]
    - when: {face: wall}
      shape: [[4, 2, 0, 12, 14, 12], [2, 5, 3, 14, 11, 9], [2, 6, 9, 4, 10, 16], [12, 6, 9, 14, 10, 16]]
    - when: {face: ceiling}
      shape: [[4, 0, 2, 12, 12, 14], [2, 3, 5, 14, 9, 11], [2, 9, 6, 4, 16, 10], [12, 9, 6, 14, 16, 10]]
bell:
  block_class: ShapedBlock
  properties: {attachment: [floor, ceiling, single_wall, double_wall], facing: direction, powered: boolean}
  orient: look
  support: mount_ahead
  held_by: [centre]
  shape: [[4, 4, 4, 12, 6, 12], [5, 6, 5, 11, 13, 11]]
  states:
    - {when: {attachment: floor}, shape: [[0, 0, 4, 16, 16, 12]]}
    - {when: {attachment: ceiling}, add_shape: [[7, 13, 7, 9, 16, 9]]}
    - {when: {attachment: single_wall}, add_shape: [[7, 13, 0, 9, 15, 13]]}
    - {when: {attachment: double_wall}, add_shape: [[7, 13, 0, 9, 15, 16]]}

cauldron: {block_class: CauldronBlock}
water_cauldron: {block_class: CauldronBlock, properties: {level: "int(1,3)"}, tint: water}
powder_snow_cauldron: {block_class: CauldronBlock, properties: {level: "int(1,3)"}}
lava_cauldron: {block_class: CauldronBlock, emission: 15}

chest: {block_class: ChestBlock}
trapped_chest: {block_class: ChestBlock}
ender_chest: {block_class: ChestBlock, properties: {facing: direction, waterlogged: boolean}, emission: 7}
barrel: {block_class: DirectionalBlock, properties: {facing: [north, east, south, west, up, down], open: boolean}}
decorated_pot:
  block_class: ShapedBlock
  properties: {cracked: boolean, facing: direction, waterlogged: boolean}
  orient: look
  shape: [[1, 0, 1, 15, 16, 15]]

ladder:
  block_class: ShapedBlock
  climbable: true
  properties: {facing: direction, waterlogged: boolean}
  support: behind
  shape: [[0, 0, 13, 16, 16, 16]]
scaffolding:
  block_class: ShapedBlock
  properties: {bottom: boolean, distance: "int(0,7)", waterlogged: boolean}
  default_state: {distance: 7}
  shape: [[0, 14, 0, 16, 16, 16], [0, 0, 0, 2, 14, 2], [14, 0, 0, 16, 14, 2], [0, 0, 14, 2, 14, 16],
          [14, 0, 14, 16, 14, 16]]
cobweb: {block_class: ShapedBlock, light_filter: 1, collision: [], sturdy: false, surface: web}
cake:
  block_class: ShapedBlock
  properties: {bites: "int(0,6)"}
  support: below
  held_by: [solid]
  states:
    - {when: {bites: 0}, shape: [[1, 0, 1, 15, 8, 15]]}
    - {when: {bites: 1}, shape: [[3, 0, 1, 15, 8, 15]]}
    - {when: {bites: 2}, shape: [[5, 0, 1, 15, 8, 15]]}
    - {when: {bites: 3}, shape: [[7, 0, 1, 15, 8, 15]]}
    - {when: {bites: 4}, shape: [[9, 0, 1, 15, 8, 15]]}
    - {when: {bites: 5}, shape: [[11, 0, 1, 15, 8, 15]]}
    - {when: {bites: 6}, shape: [[13, 0, 1, 15, 8, 15]]}

skeleton_skull: {block_class: HeadBlock, wall_form: skeleton_wall_skull}
wither_skeleton_skull: {block_class: HeadBlock, wall_form: wither_skeleton_wall_skull}
zombie_head: {block_class: HeadBlock, wall_form: zombie_wall_head}
player_head: {block_class: HeadBlock, wall_form: player_wall_head}
creeper_head: {block_class: HeadBlock, wall_form: creeper_wall_head}
dragon_head: {block_class: HeadBlock, wall_form: dragon_wall_head}
piglin_head: {block_class: HeadBlock, wall_form: piglin_wall_head, shape: [[3, 0, 3, 13, 8, 13]]}
skeleton_wall_skull: {block_class: WallHeadBlock}
wither_skeleton_wall_skull: {block_class: WallHeadBlock}
zombie_wall_head: {block_class: WallHeadBlock}
player_wall_head: {block_class: WallHeadBlock}
creeper_wall_head: {block_class: WallHeadBlock}
dragon_wall_head: {block_class: WallHeadBlock}
piglin_wall_head: {block_class: WallHeadBlock, shape: [[3, 4, 8, 13, 12, 16]]}

flower_pot: {block_class: FlowerPotBlock}
potted_fern: {block_class: FlowerPotBlock, tint: grass}
potted_acacia_sapling: {block_class: FlowerPotBlock}
potted_allium: {block_class: FlowerPotBlock}
potted_azalea_bush: {block_class: FlowerPotBlock}
potted_azure_bluet: {block_class: FlowerPotBlock}
potted_bamboo: {block_class: FlowerPotBlock}
potted_birch_sapling: {block_class: FlowerPotBlock}
potted_blue_orchid: {block_class: FlowerPotBlock}
potted_brown_mushroom: {block_class: FlowerPotBlock}
potted_cactus: {block_class: FlowerPotBlock}
potted_cherry_sapling: {block_class: FlowerPotBlock}
potted_closed_eyeblossom: {block_class: FlowerPotBlock}
potted_cornflower: {block_class: FlowerPotBlock}
potted_crimson_fungus: {block_class: FlowerPotBlock}
potted_crimson_roots: {block_class: FlowerPotBlock}
potted_dandelion: {block_class: FlowerPotBlock}
potted_dark_oak_sapling: {block_class: FlowerPotBlock}
potted_dead_bush: {block_class: FlowerPotBlock}
potted_flowering_azalea_bush: {block_class: FlowerPotBlock}
potted_golden_dandelion: {block_class: FlowerPotBlock}
potted_jungle_sapling: {block_class: FlowerPotBlock}
potted_lily_of_the_valley: {block_class: FlowerPotBlock}
potted_mangrove_propagule: {block_class: FlowerPotBlock}
potted_oak_sapling: {block_class: FlowerPotBlock}
potted_open_eyeblossom: {block_class: FlowerPotBlock}
potted_orange_tulip: {block_class: FlowerPotBlock}
potted_oxeye_daisy: {block_class: FlowerPotBlock}
potted_pale_oak_sapling: {block_class: FlowerPotBlock}
potted_pink_tulip: {block_class: FlowerPotBlock}
potted_poppy: {block_class: FlowerPotBlock}
potted_red_mushroom: {block_class: FlowerPotBlock}
potted_red_tulip: {block_class: FlowerPotBlock}
potted_spruce_sapling: {block_class: FlowerPotBlock}
potted_torchflower: {block_class: FlowerPotBlock}
potted_warped_fungus: {block_class: FlowerPotBlock}
potted_warped_roots: {block_class: FlowerPotBlock}
potted_white_tulip: {block_class: FlowerPotBlock}
potted_wither_rose: {block_class: FlowerPotBlock}
