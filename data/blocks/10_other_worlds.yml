# The ground and growth of the Nether and the End, and the ways there.

netherrack: {}
nether_gold_ore: {}
nether_quartz_ore: {}
ancient_debris: {}
blackstone: {}
gilded_blackstone: {}
soul_soil: {}
smooth_basalt: {}
basalt: {block_class: PillarBlock}
polished_basalt: {block_class: PillarBlock}
bone_block: {block_class: PillarBlock}
soul_sand: {collision: [[0, 0, 0, 16, 14, 16]], surface: soul_sand}
magma_block: {emission: 3, hazard: heat}
crying_obsidian: {emission: 10}
glowstone: {emission: 15}
shroomlight: {emission: 15}
crimson_nylium: {tags: [nylium]}
warped_nylium: {tags: [nylium]}
nether_wart_block: {}
warped_wart_block: {}

crimson_fungus: {block_class: FungusBlock}
warped_fungus: {block_class: FungusBlock}
crimson_roots: {block_class: NetherPlantBlock, replaceable: true}
warped_roots: {block_class: NetherPlantBlock, replaceable: true}
nether_sprouts: {block_class: NetherPlantBlock, replaceable: true, shape: [[2, 0, 2, 14, 3, 14]]}
nether_wart:
  block_class: PlantBlock
  properties: {age: "int(0,3)"}
  held_by: [soul_sand]
  states:
    - {when: {age: 0}, shape: [[0, 0, 0, 16, 5, 16]]}
    - {when: {age: [1, 2]}, shape: [[0, 0, 0, 16, 10, 16]]}
    - {when: {age: 3}, shape: [[0, 0, 0, 16, 14, 16]]}
weeping_vines: {block_class: WeepingVinesBlock, properties: {age: "int(0,25)"}, shape: [[4, 9, 4, 12, 16, 12]]}
weeping_vines_plant: {block_class: WeepingVinesBlock}
twisting_vines: {block_class: TwistingVinesBlock, properties: {age: "int(0,25)"}}
twisting_vines_plant: {block_class: TwistingVinesBlock}
dried_ghast:
  block_class: ShapedBlock
  properties: {facing: direction, hydration: "int(0,3)", waterlogged: boolean}
  orient: player
  shape: [[3, 0, 3, 13, 10, 13]]

end_stone: {}
chorus_flower: {counts_as: cover, properties: {age: "int(0,5)"}, opaque: false, light_filter: 1, sturdy: false}
chorus_plant:
  counts_as: cover
  block_class: ShapedBlock
  properties: {down: boolean, east: boolean, north: boolean, south: boolean, up: boolean, west: boolean}
  light_filter: 1
  behaviour: connecting
  connects_to: [itself, chorus_flower, end_stone]
  shape: [[3, 3, 3, 13, 13, 13]]
  states:
    - {when: {down: true}, add_shape: [[3, 0, 3, 13, 3, 13]]}
    - {when: {up: true}, add_shape: [[3, 13, 3, 13, 16, 13]]}
    - {when: {north: true}, add_shape: [[3, 3, 0, 13, 13, 3]]}
    - {when: {south: true}, add_shape: [[3, 3, 13, 13, 13, 16]]}
    - {when: {west: true}, add_shape: [[0, 3, 3, 3, 13, 13]]}
    - {when: {east: true}, add_shape: [[13, 3, 3, 16, 13, 13]]}
dragon_egg: {block_class: ShapedBlock, emission: 1, shape: [[1, 0, 1, 15, 16, 15]], falls: true}

nether_portal:
  block_class: TransparentBlock
  properties: {axis: [x, z]}
  emission: 11
  orient: right
  shape: [[0, 0, 6, 16, 16, 10]]
  collision: []
  states:
    - {when: {axis: z}, shape: [[6, 0, 0, 10, 16, 16]]}
end_portal: {block_class: TransparentBlock, emission: 15, shape: [[0, 6, 0, 16, 12, 16]], collision: []}
end_gateway: {block_class: HalfTransparentBlock, emission: 15, collision: [], sturdy: false}
end_portal_frame:
  block_class: ShapedBlock
  properties: {eye: boolean, facing: direction}
  emission: 1
  orient: player
  shape: [[0, 0, 0, 16, 13, 16]]
  states:
    - {when: {eye: true}, add_shape: [[4, 13, 4, 12, 16, 12]]}
