# Classes of blocks that fill their cell.

Block: {}

BlockAir: {counts_as: air, opaque: false, is_visible: false, replaceable: true, shape: []}

LiquidBlock:
  properties: {level: int}
  fluid_type: water
  opaque: false
  light_filter: 1
  replaceable: true
  shape: []

TransparentBlock: {opaque: false, hides_own_faces: true}
HalfTransparentBlock: {block_class: TransparentBlock, light_filter: 1}
GrateBlock: {block_class: TransparentBlock, properties: {waterlogged: boolean}}

LeavesBlock:
  properties: {distance: "int(1,7)", persistent: boolean, waterlogged: boolean}
  default_state: {distance: 7}
  opaque: false
  light_filter: 1
  tint: foliage
  counts_as: cover
  sturdy: false
  placed_state: {persistent: true}
  tags: [leaves]

SoilBlock: {tags: [soil]}
TurfBlock: {block_class: SoilBlock, properties: {snowy: boolean}, behaviour: snowy, connects_to: [snow]}
SunkenSoilBlock: {opaque: false, closes_light: true, shape: [[0, 0, 0, 16, 15, 16]]}
SandBlock: {tags: [sand], falls: true}
TerracottaBlock: {tags: [terracotta]}

RedstoneOreBlock:
  properties: {lit: boolean}
  states:
    - {when: {lit: true}, emission: 9}

HugeMushroomBlock:
  properties: {down: boolean, east: boolean, north: boolean, south: boolean, up: boolean, west: boolean}
  default_state: {down: true, east: true, north: true, south: true, up: true, west: true}
  behaviour: skin

PillarBlock:
  properties: {axis: [x, y, z]}
  default_state: {axis: y}
  orient: clicked_face

# These turn their front to the player: on the level, or in any of the six directions.
FacingBlock: {properties: {facing: direction}, orient: player}
DirectionalBlock: {properties: {facing: [north, east, south, west, up, down]}, orient: player}

FurnaceBlock:
  block_class: FacingBlock
  properties: {facing: direction, lit: boolean}
  states:
    - {when: {lit: true}, emission: 13}

HiveBlock: {block_class: FacingBlock, properties: {facing: direction, honey_level: "int(0,5)"}}

DispenserBlock:
  block_class: DirectionalBlock
  properties: {facing: [north, east, south, west, up, down], triggered: boolean}

CommandBlock:
  block_class: DirectionalBlock
  properties: {conditional: boolean, facing: [north, east, south, west, up, down]}

ShulkerBoxBlock:
  block_class: DirectionalBlock
  default_state: {facing: up}
  opaque: false
  light_filter: 1
  orient: clicked_face
  joined_at: none

BulbBlock: {properties: {lit: boolean, powered: boolean}}
