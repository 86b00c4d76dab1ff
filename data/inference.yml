# How a block is guessed from its blockstate alone, as a mod's blocks must be.

# The first kind that fits gives the definition. A kind fits if the block's name ends with `suffix`, and the blockstate
# mentions each of `properties` with no value but those listed.
kinds:
  - properties: {facing: &level [north, south, west, east], half: &halves [bottom, top], shape: [straight, inner_left, inner_right, outer_left, outer_right]}
    definition: {block_class: StairsBlock}
  - properties: {type: [bottom, top, double]}
    definition: {block_class: SlabBlock}
  - properties: {facing: *level, half: [lower, upper], hinge: [left, right], open: &boolean ["false", "true"]}
    definition: {block_class: DoorBlock}
  - properties: {facing: *level, half: *halves, open: *boolean}
    definition: {block_class: TrapdoorBlock}
  - properties: {facing: *level, in_wall: *boolean, open: *boolean}
    definition: {block_class: FenceGateBlock}
  - properties: {up: *boolean, north: &wall_side [none, low, tall], south: *wall_side}
    definition: {block_class: WallBlock}
  - {suffix: _fence, properties: &joined {north: *boolean, south: *boolean}, definition: {block_class: FenceBlock}}
  - {suffix: _pane, properties: *joined, definition: {block_class: PaneBlock}}
  - {suffix: _bars, properties: *joined, definition: {block_class: PaneBlock}}
  - {suffix: _log, properties: &axis {axis: &axes [x, y, z]}, definition: {block_class: PillarBlock}}
  - {suffix: _wood, properties: *axis, definition: {block_class: PillarBlock}}
  - {properties: *axis, definition: {block_class: PillarBlock, opaque: false}}
  - {suffix: _wall_hanging_sign, definition: {block_class: WallHangingSignBlock}}
  - {suffix: _hanging_sign, definition: {block_class: HangingSignBlock}}
  - {suffix: _wall_sign, definition: {block_class: WallSignBlock}}
  - {suffix: _sign, definition: {block_class: SignBlock}}
  - {suffix: _leaves, definition: {block_class: LeavesBlock}}
  - {suffix: _sapling, definition: {block_class: PlantBlock}}
  - {suffix: _planks, definition: {}}
  - {suffix: _ore, definition: {}}
  # Its model may be any shape, so it lets light through and hides only what it really covers.
  - {properties: {facing: [down, up, north, south, west, east]}, definition: {opaque: false, orient: player}}
  - definition: {opaque: false}

# Where a multipart's values all lie in one of these sets, the property has the whole set.
value_sets: [*boolean, *level, [down, up, north, south, west, east], [x, z], *axes, *halves, [lower, upper], [floor, wall, ceiling]]

# The first of these that a property has is its default.
defaults: ["false", none, north, "y", bottom, lower, straight, single, floor, foot]
