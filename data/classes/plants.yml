# Classes of plants, and of other things that grow.

PlantBlock:
  block_class: ShapedBlock
  counts_as: cover
  support: below
  held_by: [soil, farmland]
  shape: [[2, 0, 2, 14, 13, 14]]
  collision: []

GrassBlock: {block_class: PlantBlock, replaceable: true, tint: grass}
DryPlantBlock: {block_class: PlantBlock, replaceable: true, held_by: [soil, farmland, sand, terracotta]}
FlowerBlock: {block_class: PlantBlock, shape: [[5, 0, 5, 11, 10, 11]]}
SaplingBlock: {block_class: PlantBlock, properties: {stage: "int(0,1)"}, shape: [[2, 0, 2, 14, 12, 14]]}
MushroomBlock: {block_class: PlantBlock, held_by: [full_face], shape: [[5, 0, 5, 11, 6, 11]]}
NetherPlantBlock: {block_class: PlantBlock, held_by: [soil, farmland, nylium, soul_soil]}
FungusBlock: {block_class: NetherPlantBlock, shape: [[4, 0, 4, 12, 9, 12]]}

TallPlantBlock:
  block_class: PlantBlock
  properties: {half: [upper, lower]}
  default_state: {half: lower}
  behaviour: tall
  shape: [[0, 0, 0, 16, 16, 16]]

FlowerBedBlock:
  block_class: PlantBlock
  properties: {facing: direction, flower_amount: "int(1,4)"}
  tint: grass
  orient: player
  stacks: flower_amount
  shape: [[0, 0, 0, 16, 3, 16]]

AzaleaBlock:
  block_class: ShapedBlock
  counts_as: cover
  support: below
  held_by: [soil, farmland, clay]
  shape: [[6, 0, 6, 10, 8, 10], [0, 8, 0, 16, 16, 16]]

CropBlock:
  block_class: PlantBlock
  properties: {age: "int(0,7)"}
  held_by: [farmland]
  shape: [[0, 0, 0, 16, 2, 16]]
  states:
    - {when: {age: 1}, shape: [[0, 0, 0, 16, 4, 16]]}
    - {when: {age: 2}, shape: [[0, 0, 0, 16, 6, 16]]}
    - {when: {age: 3}, shape: [[0, 0, 0, 16, 8, 16]]}
    - {when: {age: 4}, shape: [[0, 0, 0, 16, 10, 16]]}
    - {when: {age: 5}, shape: [[0, 0, 0, 16, 12, 16]]}
    - {when: {age: 6}, shape: [[0, 0, 0, 16, 14, 16]]}
    - {when: {age: 7}, shape: [[0, 0, 0, 16, 16, 16]]}

StemBlock:
  block_class: CropBlock
  states:
    - {when: {age: 0}, tint: "#00ff00", shape: [[7, 0, 7, 9, 2, 9]]}
    - {when: {age: 1}, tint: "#20f704", shape: [[7, 0, 7, 9, 4, 9]]}
    - {when: {age: 2}, tint: "#40ef08", shape: [[7, 0, 7, 9, 6, 9]]}
    - {when: {age: 3}, tint: "#60e70c", shape: [[7, 0, 7, 9, 8, 9]]}
    - {when: {age: 4}, tint: "#80df10", shape: [[7, 0, 7, 9, 10, 9]]}
    - {when: {age: 5}, tint: "#a0d714", shape: [[7, 0, 7, 9, 12, 9]]}
    - {when: {age: 6}, tint: "#c0cf18", shape: [[7, 0, 7, 9, 14, 9]]}
    - {when: {age: 7}, tint: "#e0c71c", shape: [[7, 0, 7, 9, 16, 9]]}

AttachedStemBlock:
  block_class: PlantBlock
  properties: {facing: direction}
  tint: "#e0c71c"
  orient: look
  held_by: [farmland]
  shape: [[6, 0, 0, 10, 10, 10]]

# Grows over any of its cell's sides.
ClingingBlock:
  block_class: ShapedBlock
  counts_as: cover
  properties:
    {down: boolean, east: boolean, north: boolean, south: boolean, up: boolean, waterlogged: boolean, west: boolean}
  support: sides
  shape: []
  collision: []
  states:
    - {when: {down: true}, add_shape: [[0, 0, 0, 16, 1, 16]]}
    - {when: {up: true}, add_shape: [[0, 15, 0, 16, 16, 16]]}
    - {when: {north: true}, add_shape: [[0, 0, 0, 16, 16, 1]]}
    - {when: {south: true}, add_shape: [[0, 0, 15, 16, 16, 16]]}
    - {when: {west: true}, add_shape: [[0, 0, 0, 1, 16, 16]]}
    - {when: {east: true}, add_shape: [[15, 0, 0, 16, 16, 16]]}
    # With no side at all, it must still be possible to aim at.
    - when: {down: false, up: false, north: false, south: false, west: false, east: false}
      shape: [[0, 0, 0, 16, 16, 16]]

# Plants that make a column, whose last block is a different one from the rest.
KelpBlock:
  block_class: PlantBlock
  holds_water: true
  light_filter: 1
  behaviour: column
  column: {tip: kelp, body: kelp_plant}
  held_by: [full_face, kelp, kelp_plant]
  shape: [[0, 0, 0, 16, 16, 16]]

TwistingVinesBlock:
  block_class: PlantBlock
  climbable: true
  behaviour: column
  column: {tip: twisting_vines, body: twisting_vines_plant}
  held_by: [full_face, twisting_vines, twisting_vines_plant]
  shape: [[4, 0, 4, 12, 16, 12]]

WeepingVinesBlock:
  block_class: PlantBlock
  climbable: true
  behaviour: column
  column: {tip: weeping_vines, body: weeping_vines_plant}
  support: above
  held_by: [full_face, weeping_vines, weeping_vines_plant]
  shape: [[1, 0, 1, 15, 16, 15]]

CaveVinesBlock:
  block_class: PlantBlock
  climbable: true
  behaviour: column
  column: {tip: cave_vines, body: cave_vines_plant}
  support: above
  held_by: [full_face, cave_vines, cave_vines_plant]
  shape: [[1, 0, 1, 15, 16, 15]]
  states:
    - {when: {berries: true}, emission: 14}

DripleafBlock:
  block_class: PlantBlock
  orient: player
  behaviour: column
  column: {tip: big_dripleaf, body: big_dripleaf_stem}
  held_by: [soil, farmland, clay, big_dripleaf, big_dripleaf_stem]

CoralBlock:
  block_class: PlantBlock
  properties: {waterlogged: boolean}
  default_state: {waterlogged: true}
  held_by: [full_face]
  shape: [[2, 0, 2, 14, 15, 14]]

CoralFanBlock: {block_class: CoralBlock, shape: [[2, 0, 2, 14, 4, 14]]}

CoralWallFanBlock:
  block_class: CoralBlock
  properties: {facing: direction, waterlogged: boolean}
  support: behind
  shape: [[0, 4, 5, 16, 12, 16]]

CrystalBlock:
  block_class: ShapedBlock
  properties: {facing: [north, east, south, west, up, down], waterlogged: boolean}
  default_state: {facing: up}
  support: behind
