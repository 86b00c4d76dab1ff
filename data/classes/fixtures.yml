# Classes of lights, furniture, signs and machines.

TorchBlock:
  block_class: ShapedBlock
  support: below
  held_by: [centre]
  raises_post: true
  shape: [[6, 0, 6, 10, 10, 10]]
  collision: []

WallTorchBlock:
  block_class: ShapedBlock
  properties: {facing: direction}
  support: behind
  shape: [[5.5, 3, 11, 10.5, 13, 16]]
  collision: []

LanternBlock:
  block_class: ShapedBlock
  properties: {hanging: boolean, waterlogged: boolean}
  emission: 15
  support: mount
  held_by: [centre]
  shape: [[5, 0, 5, 11, 7, 11], [6, 7, 6, 10, 9, 10]]
  states:
    - {when: {hanging: true}, shape: [[5, 1, 5, 11, 8, 11], [6, 8, 6, 10, 10, 10]]}

CandleBlock:
  block_class: ShapedBlock
  properties: {candles: "int(1,4)", lit: boolean, waterlogged: boolean}
  support: below
  held_by: [centre]
  stacks: candles
  states:
    - {when: {candles: 1}, shape: [[7, 0, 7, 9, 6, 9]], emission: 3}
    - {when: {candles: 2}, shape: [[5, 0, 6, 11, 6, 9]], emission: 6}
    - {when: {candles: 3}, shape: [[5, 0, 6, 10, 6, 11]], emission: 9}
    - {when: {candles: 4}, shape: [[5, 0, 5, 11, 6, 10]], emission: 12}
    - {when: {lit: false}, emission: 0}

CandleCakeBlock:
  block_class: ShapedBlock
  properties: {lit: boolean}
  support: below
  held_by: [solid]
  shape: [[1, 0, 1, 15, 8, 15], [7, 8, 7, 9, 14, 9]]
  states:
    - {when: {lit: true}, emission: 3}

CampfireBlock:
  block_class: ShapedBlock
  hazard: heat
  properties: {facing: direction, lit: boolean, signal_fire: boolean, waterlogged: boolean}
  default_state: {lit: true}
  behaviour: campfire
  orient: look
  shape: [[0, 0, 0, 16, 7, 16]]

FireBlock:
  block_class: ShapedBlock
  hazard: fire
  replaceable: true
  support: below
  shape: [[0, 0, 0, 16, 1, 16]]
  collision: []

BedBlock:
  block_class: ShapedBlock
  properties: {facing: direction, occupied: boolean, part: [head, foot]}
  default_state: {part: foot}
  behaviour: bed
  surface: bed
  orient: look
  shape: [[0, 3, 0, 16, 9, 16]]
  states:
    - {when: {part: head}, add_shape: [[0, 0, 0, 3, 3, 3], [13, 0, 0, 16, 3, 3]]}
    - {when: {part: foot}, add_shape: [[0, 0, 13, 3, 3, 16], [13, 0, 13, 16, 3, 16]]}

ChestBlock:
  block_class: ShapedBlock
  properties: {facing: direction, type: [single, left, right], waterlogged: boolean}
  behaviour: chest
  orient: player
  shape: [[1, 0, 1, 15, 14, 15]]
  states:
    - {when: {type: left}, shape: [[1, 0, 1, 16, 14, 15]]}
    - {when: {type: right}, shape: [[0, 0, 1, 15, 14, 15]]}

ShelfBlock:
  block_class: ShapedBlock
  properties:
    {facing: direction, powered: boolean, side_chain: [unconnected, right, center, left], waterlogged: boolean}
  orient: player
  shape: [[0, 0, 13, 16, 16, 16], [0, 0, 11, 16, 4, 13], [0, 12, 11, 16, 16, 13]]

AnvilBlock:
  block_class: ShapedBlock
  falls: true
  properties: {facing: direction}
  orient: right
  shape: [[2, 0, 2, 14, 4, 14], [4, 4, 3, 12, 5, 13], [6, 5, 4, 10, 10, 12], [3, 10, 0, 13, 16, 16]]

CauldronBlock:
  block_class: ShapedBlock
  shape:
    # The floor and the four walls, then two boxes for each leg.
    [[2, 3, 2, 14, 4, 14], [0, 3, 0, 16, 16, 2], [0, 3, 14, 16, 16, 16], [0, 3, 2, 2, 16, 14], [14, 3, 2, 16, 16, 14],
     [0, 0, 0, 4, 3, 2], [0, 0, 2, 2, 3, 4], [12, 0, 0, 16, 3, 2], [14, 0, 2, 16, 3, 4],
     [0, 0, 14, 4, 3, 16], [0, 0, 12, 2, 3, 14], [12, 0, 14, 16, 3, 16], [14, 0, 12, 16, 3, 14]]

FlowerPotBlock: {block_class: ShapedBlock, shape: [[5, 0, 5, 11, 6, 11]]}

StatueBlock:
  block_class: ShapedBlock
  properties: {copper_golem_pose: [standing, sitting, running, star], facing: direction, waterlogged: boolean}
  orient: player
  use_cycles: copper_golem_pose
  shape: [[3, 0, 3, 13, 14, 13]]

# A head's rotation is the player's own; that of a sign or a banner is the opposite.
HeadBlock:
  block_class: ShapedBlock
  properties: {powered: boolean, rotation: int}
  orient: look
  shape: [[4, 0, 4, 12, 8, 12]]

WallHeadBlock:
  block_class: ShapedBlock
  properties: {facing: direction, powered: boolean}
  orient: clicked_face
  shape: [[4, 4, 8, 12, 12, 16]]

SignBlock:
  block_class: ShapedBlock
  properties: {rotation: int, waterlogged: boolean}
  orient: player
  support: below
  held_by: [solid, sign]
  tags: [sign]
  raises_post: true
  shape: [[4, 0, 4, 12, 16, 12]]
  collision: []

WallSignBlock:
  block_class: SignBlock
  properties: {facing: direction, waterlogged: boolean}
  support: behind
  shape: [[0, 4.5, 14, 16, 12.5, 16]]

HangingSignBlock:
  block_class: ShapedBlock
  properties: {attached: boolean, rotation: int, waterlogged: boolean}
  orient: player
  support: above
  held_by: [centre, hanging_sign]
  tags: [hanging_sign]
  shape: [[3, 0, 3, 13, 16, 13]]
  collision: []
  states:
    - {when: {rotation: [0, 8]}, shape: [[1, 0, 7, 15, 10, 9]]}
    - {when: {rotation: [4, 12]}, shape: [[7, 0, 1, 9, 10, 15]]}

WallHangingSignBlock:
  block_class: ShapedBlock
  properties: {facing: direction, waterlogged: boolean}
  orient: player
  support: across
  tags: [hanging_sign]
  shape: [[0, 14, 6, 16, 16, 10], [1, 0, 7, 15, 10, 9]]
  collision: [[0, 14, 6, 16, 16, 10]]

BannerBlock: {block_class: SignBlock, properties: {rotation: int}}
WallBannerBlock: {block_class: WallSignBlock, properties: {facing: direction}, shape: [[0, 0, 14, 16, 12.5, 16]]}

RailBlock:
  block_class: ShapedBlock
  properties:
    shape: [north_south, east_west, ascending_east, ascending_west, ascending_north, ascending_south,
            south_east, south_west, north_west, north_east]
    waterlogged: boolean
  behaviour: rail
  support: below
  held_by: [rim]
  shape: [[0, 0, 0, 16, 2, 16]]
  collision: []
  states:
    - when: {shape: [ascending_east, ascending_west, ascending_north, ascending_south]}
      shape: [[0, 0, 0, 16, 8, 16]]

StraightRailBlock:
  block_class: RailBlock
  properties:
    powered: boolean
    shape: [north_south, east_west, ascending_east, ascending_west, ascending_north, ascending_south]
    waterlogged: boolean

PressurePlateBlock:
  block_class: ShapedBlock
  dams: true
  properties: {powered: boolean}
  support: below
  held_by: [centre, rim]
  tags: [redstone]
  raises_post: true
  shape: [[1, 0, 1, 15, 1, 15]]
  collision: []
  states:
    - {when: {powered: true}, shape: [[1, 0, 1, 15, 0.5, 15]]}

ButtonBlock:
  block_class: ShapedBlock
  properties: {face: [floor, wall, ceiling], facing: direction, powered: boolean}
  default_state: {face: wall}
  orient: look
  support: mount
  tags: [redstone]
  shape: [[5, 6, 14, 11, 10, 16]]
  collision: []
  states:
    - {when: {face: floor}, shape: [[5, 0, 6, 11, 2, 10]]}
    - {when: {face: ceiling}, shape: [[5, 14, 6, 11, 16, 10]]}

DiodeBlock:
  block_class: ShapedBlock
  orient: player
  support: below
  held_by: [rim]
  tags: [redstone]
  shape: [[0, 0, 0, 16, 2, 16]]

PistonBlock:
  block_class: DirectionalBlock
  properties: {extended: boolean, facing: [north, east, south, west, up, down]}
  turns_with_facing: true
  states:
    - {when: {extended: true}, opaque: false, shape: [[0, 0, 4, 16, 16, 16]]}
    - {when: {extended: true, facing: up}, shape: [[0, 0, 0, 16, 12, 16]]}
    - {when: {extended: true, facing: down}, shape: [[0, 4, 0, 16, 16, 16]]}
