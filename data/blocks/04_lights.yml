# Torches, lanterns, lamps and fire.

torch: {block_class: TorchBlock, emission: 14, wall_form: wall_torch}
wall_torch: {block_class: WallTorchBlock, emission: 14}
soul_torch: {block_class: TorchBlock, emission: 10, wall_form: soul_wall_torch}
soul_wall_torch: {block_class: WallTorchBlock, emission: 10}
copper_torch: {block_class: TorchBlock, emission: 14, wall_form: copper_wall_torch}
copper_wall_torch: {block_class: WallTorchBlock, emission: 14}

lantern: {block_class: LanternBlock}
soul_lantern: {block_class: LanternBlock, emission: 10}
end_rod: {block_class: RodBlock, emission: 14}
sea_lantern: {emission: 15}
ochre_froglight: {block_class: PillarBlock, emission: 15}
verdant_froglight: {block_class: PillarBlock, emission: 15}
pearlescent_froglight: {block_class: PillarBlock, emission: 15}
beacon: {opaque: false, light_filter: 1, emission: 15}

fire:
  block_class: FireBlock
  properties: {age: int, east: boolean, north: boolean, south: boolean, up: boolean, west: boolean}
  emission: 15
soul_fire: {block_class: FireBlock, emission: 10, held_by: [soul_sand, soul_soil]}
campfire: {block_class: CampfireBlock, states: [{when: {lit: true}, emission: 15}]}
soul_campfire: {block_class: CampfireBlock, states: [{when: {lit: true}, emission: 10}]}
