# Grasses, flowers, fungi, crops and climbers.

short_grass: {block_class: GrassBlock}
fern: {block_class: GrassBlock}
bush: {block_class: GrassBlock}
tall_grass: {block_class: TallPlantBlock, replaceable: true, tint: grass}
large_fern: {block_class: TallPlantBlock, replaceable: true, tint: grass}
dead_bush: {block_class: DryPlantBlock}
short_dry_grass: {block_class: DryPlantBlock}
tall_dry_grass: {block_class: DryPlantBlock}
firefly_bush: {block_class: PlantBlock, emission: 2}
sweet_berry_bush:
  block_class: PlantBlock
  properties: {age: "int(0,3)"}
  shape: [[1, 0, 1, 15, 16, 15]]
  states:
    - {when: {age: 0}, shape: [[3, 0, 3, 13, 8, 13]]}

dandelion: {block_class: FlowerBlock}
golden_dandelion: {block_class: FlowerBlock}
poppy: {block_class: FlowerBlock}
blue_orchid: {block_class: FlowerBlock}
allium: {block_class: FlowerBlock}
azure_bluet: {block_class: FlowerBlock}
red_tulip: {block_class: FlowerBlock}
orange_tulip: {block_class: FlowerBlock}
white_tulip: {block_class: FlowerBlock}
pink_tulip: {block_class: FlowerBlock}
oxeye_daisy: {block_class: FlowerBlock}
cornflower: {block_class: FlowerBlock}
lily_of_the_valley: {block_class: FlowerBlock}
torchflower: {block_class: FlowerBlock}
open_eyeblossom: {block_class: FlowerBlock}
closed_eyeblossom: {block_class: FlowerBlock}
wither_rose: {block_class: FlowerBlock, held_by: [soil, farmland, netherrack, soul_sand, soul_soil]}
cactus_flower: {block_class: FlowerBlock, held_by: [centre, cactus, farmland]}
sunflower: {block_class: TallPlantBlock}
lilac: {block_class: TallPlantBlock}
rose_bush: {block_class: TallPlantBlock}
peony: {block_class: TallPlantBlock}
pitcher_plant: {block_class: TallPlantBlock}
pink_petals: {block_class: FlowerBedBlock}
wildflowers: {block_class: FlowerBedBlock}
leaf_litter:
  block_class: FlowerBedBlock
  properties: {facing: direction, segment_amount: "int(1,4)"}
  replaceable: true
  tint: dry_foliage
  held_by: [full_face]
  stacks: segment_amount
  shape: [[0, 0, 0, 16, 1, 16]]

brown_mushroom: {block_class: MushroomBlock, emission: 1}
red_mushroom: {block_class: MushroomBlock}
brown_mushroom_block: {block_class: HugeMushroomBlock}
red_mushroom_block: {block_class: HugeMushroomBlock}
mushroom_stem: {block_class: HugeMushroomBlock}

wheat: {block_class: CropBlock}
carrots: {block_class: CropBlock}
potatoes: {block_class: CropBlock}
beetroots: {block_class: CropBlock, properties: {age: "int(0,3)"}}
torchflower_crop: {block_class: FlowerBlock, properties: {age: "int(0,1)"}, held_by: [farmland]}
pitcher_crop:
  block_class: PlantBlock
  properties: {age: "int(0,4)", half: [upper, lower]}
  default_state: {half: lower}
  held_by: [farmland, itself]
  shape: [[3, 0, 3, 13, 16, 13]]
  states:
    - {when: {half: lower}, collision: [[3, -1, 3, 13, 5, 13]]}
    - {when: {age: 0}, shape: [[5, 0, 5, 11, 3, 11]], collision: [[5, -1, 5, 11, 3, 11]]}
pumpkin_stem: {block_class: StemBlock}
melon_stem: {block_class: StemBlock}
attached_pumpkin_stem: {block_class: AttachedStemBlock, picks_as: pumpkin_stem}
attached_melon_stem: {block_class: AttachedStemBlock, picks_as: melon_stem}
melon: {joined_at: none}
pumpkin: {joined_at: none}
carved_pumpkin: {block_class: FacingBlock, joined_at: none}
jack_o_lantern: {block_class: FacingBlock, joined_at: none, emission: 15}
hay_block: {block_class: PillarBlock, surface: hay}
cocoa:
  counts_as: cover
  block_class: ShapedBlock
  properties: {age: "int(0,2)", facing: direction}
  support: ahead
  held_by: [jungle_log, jungle_wood, stripped_jungle_log, stripped_jungle_wood]
  states:
    - {when: {age: 0}, shape: [[6, 7, 1, 10, 12, 5]]}
    - {when: {age: 1}, shape: [[5, 5, 1, 11, 12, 7]]}
    - {when: {age: 2}, shape: [[4, 3, 1, 12, 12, 9]]}

sugar_cane:
  block_class: PlantBlock
  dams: true
  properties: {age: int}
  tint: grass
  held_by: [soil, sand, itself]
  beside: water
  shape: [[2, 0, 2, 14, 16, 14]]
cactus:
  block_class: PlantBlock
  hazard: thorns
  properties: {age: int}
  held_by: [sand, itself]
  beside: nothing_solid
  shape: [[1, 0, 1, 15, 16, 15]]
  collision: [[1, 0, 1, 15, 15, 15]]
bamboo_sapling: {block_class: PlantBlock, held_by: [soil, sand, gravel], shape: [[4, 0, 4, 12, 12, 12]]}
bamboo:
  block_class: PlantBlock
  properties: {age: "int(0,1)", leaves: [none, small, large], stage: "int(0,1)"}
  held_by: [soil, sand, gravel, bamboo_sapling, itself]
  shape: [[5, 0, 5, 11, 16, 11]]
  collision: [[6.5, 0, 6.5, 9.5, 16, 9.5]]

vine:
  block_class: ClingingBlock
  climbable: true
  properties: {east: boolean, north: boolean, south: boolean, up: boolean, west: boolean}
  replaceable: true
  tint: foliage
  held_by: [full_face, leaves, itself]
  states:
    - {when: {up: false, north: false, south: false, west: false, east: false}, shape: [[0, 0, 0, 16, 16, 16]]}
glow_lichen: {block_class: ClingingBlock, replaceable: true, emission: 7}
resin_clump: {block_class: ClingingBlock, replaceable: true, light_filter: 1}

moss_carpet: {block_class: CarpetBlock}
pale_moss_carpet:
  block_class: CarpetBlock
  properties:
    bottom: boolean
    east: [none, low, tall]
    north: [none, low, tall]
    south: [none, low, tall]
    west: [none, low, tall]
  default_state: {bottom: true}
  states:
    - {when: {bottom: false}, collision: []}
pale_hanging_moss:
  block_class: PlantBlock
  properties: {tip: boolean}
  default_state: {tip: true}
  behaviour: column
  support: above
  held_by: [full_face, leaves, itself]
  shape: [[1, 0, 1, 15, 16, 15]]
hanging_roots:
  block_class: PlantBlock
  properties: {waterlogged: boolean}
  replaceable: true
  support: above
  held_by: [full_face]
  shape: [[2, 10, 2, 14, 16, 14]]
spore_blossom: {block_class: PlantBlock, support: above, held_by: [centre], shape: [[2, 13, 2, 14, 16, 14]]}
cave_vines: {block_class: CaveVinesBlock, properties: {age: "int(0,25)", berries: boolean}}
cave_vines_plant: {block_class: CaveVinesBlock, properties: {berries: boolean}}
small_dripleaf:
  block_class: TallPlantBlock
  properties: {facing: direction, half: [upper, lower], waterlogged: boolean}
  orient: player
  held_by: [soil, clay]
  shape: [[2, 0, 2, 14, 13, 14]]
big_dripleaf_stem:
  block_class: DripleafBlock
  properties: {facing: direction, waterlogged: boolean}
  shape: [[5, 0, 9, 11, 16, 15]]
big_dripleaf:
  block_class: DripleafBlock
  properties: {facing: direction, tilt: [none, unstable, partial, full], waterlogged: boolean}
  shape: [[5, 0, 9, 11, 11, 15], [0, 11, 0, 16, 15, 16]]
  states:
    - {when: {tilt: [none, unstable]}, collision: [[0, 11, 0, 16, 15, 16]]}
    - {when: {tilt: partial}, collision: [[0, 11, 0, 16, 13, 16]]}
