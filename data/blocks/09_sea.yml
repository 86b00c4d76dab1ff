# What lives in, on and beside water.

lily_pad:
  counts_as: cover
  block_class: ShapedBlock
  tint: "#208030"
  support: below
  held_by: [still_water, ice, frosted_ice]
  shape: [[1, 0, 1, 15, 1.5, 15]]
frogspawn: {block_class: PlantBlock, held_by: [still_water], shape: [[0, 0, 0, 16, 1.5, 16]]}
seagrass: {block_class: PlantBlock, holds_water: true, light_filter: 1, replaceable: true, held_by: [full_face]}
tall_seagrass:
  block_class: TallPlantBlock
  holds_water: true
  light_filter: 1
  replaceable: true
  held_by: [full_face]
kelp: {block_class: KelpBlock, properties: {age: "int(0,25)"}, shape: [[0, 0, 0, 16, 9, 16]]}
kelp_plant: {block_class: KelpBlock}
dried_kelp_block: {}
sponge: {soaks_into: wet_sponge}
wet_sponge: {dries_into: sponge}

sea_pickle:
  counts_as: cover
  block_class: ShapedBlock
  properties: {pickles: "int(1,4)", waterlogged: boolean}
  default_state: {waterlogged: true}
  support: below
  held_by: [centre]
  stacks: pickles
  states:
    - {when: {pickles: 1}, shape: [[6, 0, 6, 10, 6, 10]], emission: 6}
    - {when: {pickles: 2}, shape: [[3, 0, 3, 13, 6, 13]], emission: 9}
    - {when: {pickles: 3}, shape: [[2, 0, 2, 14, 6, 14]], emission: 12}
    - {when: {pickles: 4}, shape: [[2, 0, 2, 14, 7, 14]], emission: 15}
    - {when: {waterlogged: false}, emission: 0}
turtle_egg:
  block_class: ShapedBlock
  properties: {eggs: "int(1,4)", hatch: "int(0,2)"}
  stacks: eggs
  shape: [[1, 0, 1, 15, 7, 15]]
  states:
    - {when: {eggs: 1}, shape: [[3, 0, 3, 12, 7, 12]]}
sniffer_egg: {block_class: ShapedBlock, properties: {hatch: "int(0,2)"}, shape: [[1, 0, 2, 15, 16, 14]]}
conduit:
  block_class: ShapedBlock
  properties: {waterlogged: boolean}
  default_state: {waterlogged: true}
  emission: 15
  shape: [[5, 5, 5, 11, 11, 11]]

tube_coral_block: {}
tube_coral: {block_class: CoralBlock}
tube_coral_fan: {block_class: CoralFanBlock, wall_form: tube_coral_wall_fan}
tube_coral_wall_fan: {block_class: CoralWallFanBlock}
dead_tube_coral_block: {}
dead_tube_coral: {block_class: CoralBlock}
dead_tube_coral_fan: {block_class: CoralFanBlock, wall_form: dead_tube_coral_wall_fan}
dead_tube_coral_wall_fan: {block_class: CoralWallFanBlock}

brain_coral_block: {}
brain_coral: {block_class: CoralBlock}
brain_coral_fan: {block_class: CoralFanBlock, wall_form: brain_coral_wall_fan}
brain_coral_wall_fan: {block_class: CoralWallFanBlock}
dead_brain_coral_block: {}
dead_brain_coral: {block_class: CoralBlock}
dead_brain_coral_fan: {block_class: CoralFanBlock, wall_form: dead_brain_coral_wall_fan}
dead_brain_coral_wall_fan: {block_class: CoralWallFanBlock}

bubble_coral_block: {}
bubble_coral: {block_class: CoralBlock}
bubble_coral_fan: {block_class: CoralFanBlock, wall_form: bubble_coral_wall_fan}
bubble_coral_wall_fan: {block_class: CoralWallFanBlock}
dead_bubble_coral_block: {}
dead_bubble_coral: {block_class: CoralBlock}
dead_bubble_coral_fan: {block_class: CoralFanBlock, wall_form: dead_bubble_coral_wall_fan}
dead_bubble_coral_wall_fan: {block_class: CoralWallFanBlock}

fire_coral_block: {}
fire_coral: {block_class: CoralBlock}
fire_coral_fan: {block_class: CoralFanBlock, wall_form: fire_coral_wall_fan}
fire_coral_wall_fan: {block_class: CoralWallFanBlock}
dead_fire_coral_block: {}
dead_fire_coral: {block_class: CoralBlock}
dead_fire_coral_fan: {block_class: CoralFanBlock, wall_form: dead_fire_coral_wall_fan}
dead_fire_coral_wall_fan: {block_class: CoralWallFanBlock}

horn_coral_block: {}
horn_coral: {block_class: CoralBlock}
horn_coral_fan: {block_class: CoralFanBlock, wall_form: horn_coral_wall_fan}
horn_coral_wall_fan: {block_class: CoralWallFanBlock}
dead_horn_coral_block: {}
dead_horn_coral: {block_class: CoralBlock}
dead_horn_coral_fan: {block_class: CoralFanBlock, wall_form: dead_horn_coral_wall_fan}
dead_horn_coral_wall_fan: {block_class: CoralWallFanBlock}

bubble_column:
  counts_as: cover
  block_class: BlockAir
  properties: {drag: boolean}
  default_state: {drag: true}
  holds_water: true
  light_filter: 1
