# Trees, and all that is made of each one's timber.

oak_log: {block_class: PillarBlock}
oak_wood: {block_class: PillarBlock}
stripped_oak_log: {block_class: PillarBlock}
stripped_oak_wood: {block_class: PillarBlock}
oak_leaves: {block_class: LeavesBlock}
oak_sapling: {block_class: SaplingBlock}
oak_planks: {}
oak_stairs: {block_class: StairsBlock}
oak_slab: {block_class: SlabBlock}
oak_fence: {block_class: FenceBlock}
oak_fence_gate: {block_class: FenceGateBlock}
oak_door: {block_class: DoorBlock}
oak_trapdoor: {block_class: TrapdoorBlock}
oak_button: {block_class: ButtonBlock}
oak_pressure_plate: {block_class: PressurePlateBlock}
oak_shelf: {block_class: ShelfBlock}
oak_sign: {block_class: SignBlock, wall_form: oak_wall_sign}
oak_wall_sign: {block_class: WallSignBlock}
oak_hanging_sign: {block_class: HangingSignBlock, wall_form: oak_wall_hanging_sign}
oak_wall_hanging_sign: {block_class: WallHangingSignBlock}

spruce_log: {block_class: PillarBlock}
spruce_wood: {block_class: PillarBlock}
stripped_spruce_log: {block_class: PillarBlock}
stripped_spruce_wood: {block_class: PillarBlock}
spruce_leaves: {block_class: LeavesBlock, tint: "#619961"}
spruce_sapling: {block_class: SaplingBlock}
spruce_planks: {}
spruce_stairs: {block_class: StairsBlock}
spruce_slab: {block_class: SlabBlock}
spruce_fence: {block_class: FenceBlock}
spruce_fence_gate: {block_class: FenceGateBlock}
spruce_door: {block_class: DoorBlock}
spruce_trapdoor: {block_class: TrapdoorBlock}
spruce_button: {block_class: ButtonBlock}
spruce_pressure_plate: {block_class: PressurePlateBlock}
spruce_shelf: {block_class: ShelfBlock}
spruce_sign: {block_class: SignBlock, wall_form: spruce_wall_sign}
spruce_wall_sign: {block_class: WallSignBlock}
spruce_hanging_sign: {block_class: HangingSignBlock, wall_form: spruce_wall_hanging_sign}
spruce_wall_hanging_sign: {block_class: WallHangingSignBlock}

birch_log: {block_class: PillarBlock}
birch_wood: {block_class: PillarBlock}
stripped_birch_log: {block_class: PillarBlock}
stripped_birch_wood: {block_class: PillarBlock}
birch_leaves: {block_class: LeavesBlock, tint: "#80a755"}
birch_sapling: {block_class: SaplingBlock}
birch_planks: {}
birch_stairs: {block_class: StairsBlock}
birch_slab: {block_class: SlabBlock}
birch_fence: {block_class: FenceBlock}
birch_fence_gate: {block_class: FenceGateBlock}
birch_door: {block_class: DoorBlock}
birch_trapdoor: {block_class: TrapdoorBlock}
birch_button: {block_class: ButtonBlock}
birch_pressure_plate: {block_class: PressurePlateBlock}
birch_shelf: {block_class: ShelfBlock}
birch_sign: {block_class: SignBlock, wall_form: birch_wall_sign}
birch_wall_sign: {block_class: WallSignBlock}
birch_hanging_sign: {block_class: HangingSignBlock, wall_form: birch_wall_hanging_sign}
birch_wall_hanging_sign: {block_class: WallHangingSignBlock}

jungle_log: {block_class: PillarBlock}
jungle_wood: {block_class: PillarBlock}
stripped_jungle_log: {block_class: PillarBlock}
stripped_jungle_wood: {block_class: PillarBlock}
jungle_leaves: {block_class: LeavesBlock}
jungle_sapling: {block_class: SaplingBlock}
jungle_planks: {}
jungle_stairs: {block_class: StairsBlock}
jungle_slab: {block_class: SlabBlock}
jungle_fence: {block_class: FenceBlock}
jungle_fence_gate: {block_class: FenceGateBlock}
jungle_door: {block_class: DoorBlock}
jungle_trapdoor: {block_class: TrapdoorBlock}
jungle_button: {block_class: ButtonBlock}
jungle_pressure_plate: {block_class: PressurePlateBlock}
jungle_shelf: {block_class: ShelfBlock}
jungle_sign: {block_class: SignBlock, wall_form: jungle_wall_sign}
jungle_wall_sign: {block_class: WallSignBlock}
jungle_hanging_sign: {block_class: HangingSignBlock, wall_form: jungle_wall_hanging_sign}
jungle_wall_hanging_sign: {block_class: WallHangingSignBlock}

acacia_log: {block_class: PillarBlock}
acacia_wood: {block_class: PillarBlock}
stripped_acacia_log: {block_class: PillarBlock}
stripped_acacia_wood: {block_class: PillarBlock}
acacia_leaves: {block_class: LeavesBlock}
acacia_sapling: {block_class: SaplingBlock}
acacia_planks: {}
acacia_stairs: {block_class: StairsBlock}
acacia_slab: {block_class: SlabBlock}
acacia_fence: {block_class: FenceBlock}
acacia_fence_gate: {block_class: FenceGateBlock}
acacia_door: {block_class: DoorBlock}
acacia_trapdoor: {block_class: TrapdoorBlock}
acacia_button: {block_class: ButtonBlock}
acacia_pressure_plate: {block_class: PressurePlateBlock}
acacia_shelf: {block_class: ShelfBlock}
acacia_sign: {block_class: SignBlock, wall_form: acacia_wall_sign}
acacia_wall_sign: {block_class: WallSignBlock}
acacia_hanging_sign: {block_class: HangingSignBlock, wall_form: acacia_wall_hanging_sign}
acacia_wall_hanging_sign: {block_class: WallHangingSignBlock}

dark_oak_log: {block_class: PillarBlock}
dark_oak_wood: {block_class: PillarBlock}
stripped_dark_oak_log: {block_class: PillarBlock}
stripped_dark_oak_wood: {block_class: PillarBlock}
dark_oak_leaves: {block_class: LeavesBlock}
dark_oak_sapling: {block_class: SaplingBlock}
dark_oak_planks: {}
dark_oak_stairs: {block_class: StairsBlock}
dark_oak_slab: {block_class: SlabBlock}
dark_oak_fence: {block_class: FenceBlock}
dark_oak_fence_gate: {block_class: FenceGateBlock}
dark_oak_door: {block_class: DoorBlock}
dark_oak_trapdoor: {block_class: TrapdoorBlock}
dark_oak_button: {block_class: ButtonBlock}
dark_oak_pressure_plate: {block_class: PressurePlateBlock}
dark_oak_shelf: {block_class: ShelfBlock}
dark_oak_sign: {block_class: SignBlock, wall_form: dark_oak_wall_sign}
dark_oak_wall_sign: {block_class: WallSignBlock}
dark_oak_hanging_sign: {block_class: HangingSignBlock, wall_form: dark_oak_wall_hanging_sign}
dark_oak_wall_hanging_sign: {block_class: WallHangingSignBlock}

cherry_log: {block_class: PillarBlock}
cherry_wood: {block_class: PillarBlock}
stripped_cherry_log: {block_class: PillarBlock}
stripped_cherry_wood: {block_class: PillarBlock}
cherry_leaves: {block_class: LeavesBlock, tint: "#ffffff"}
cherry_sapling: {block_class: SaplingBlock}
cherry_planks: {}
cherry_stairs: {block_class: StairsBlock}
cherry_slab: {block_class: SlabBlock}
cherry_fence: {block_class: FenceBlock}
cherry_fence_gate: {block_class: FenceGateBlock}
cherry_door: {block_class: DoorBlock}
cherry_trapdoor: {block_class: TrapdoorBlock}
cherry_button: {block_class: ButtonBlock}
cherry_pressure_plate: {block_class: PressurePlateBlock}
cherry_shelf: {block_class: ShelfBlock}
cherry_sign: {block_class: SignBlock, wall_form: cherry_wall_sign}
cherry_wall_sign: {block_class: WallSignBlock}
cherry_hanging_sign: {block_class: HangingSignBlock, wall_form: cherry_wall_hanging_sign}
cherry_wall_hanging_sign: {block_class: WallHangingSignBlock}

pale_oak_log: {block_class: PillarBlock}
pale_oak_wood: {block_class: PillarBlock}
stripped_pale_oak_log: {block_class: PillarBlock}
stripped_pale_oak_wood: {block_class: PillarBlock}
pale_oak_leaves: {block_class: LeavesBlock, tint: "#ffffff"}
pale_oak_sapling: {block_class: SaplingBlock}
pale_oak_planks: {}
pale_oak_stairs: {block_class: StairsBlock}
pale_oak_slab: {block_class: SlabBlock}
pale_oak_fence: {block_class: FenceBlock}
pale_oak_fence_gate: {block_class: FenceGateBlock}
pale_oak_door: {block_class: DoorBlock}
pale_oak_trapdoor: {block_class: TrapdoorBlock}
pale_oak_button: {block_class: ButtonBlock}
pale_oak_pressure_plate: {block_class: PressurePlateBlock}
pale_oak_shelf: {block_class: ShelfBlock}
pale_oak_sign: {block_class: SignBlock, wall_form: pale_oak_wall_sign, default_state: {rotation: 8}}
pale_oak_wall_sign: {block_class: WallSignBlock}
pale_oak_hanging_sign:
  {block_class: HangingSignBlock, wall_form: pale_oak_wall_hanging_sign, default_state: {rotation: 8}}
pale_oak_wall_hanging_sign: {block_class: WallHangingSignBlock}
creaking_heart:
  block_class: PillarBlock
  properties: {axis: [x, y, z], creaking_heart_state: [uprooted, dormant, awake], natural: boolean}

mangrove_log: {block_class: PillarBlock}
mangrove_wood: {block_class: PillarBlock}
stripped_mangrove_log: {block_class: PillarBlock}
stripped_mangrove_wood: {block_class: PillarBlock}
mangrove_leaves: {block_class: LeavesBlock}
mangrove_planks: {}
mangrove_stairs: {block_class: StairsBlock}
mangrove_slab: {block_class: SlabBlock}
mangrove_fence: {block_class: FenceBlock}
mangrove_fence_gate: {block_class: FenceGateBlock}
mangrove_door: {block_class: DoorBlock}
mangrove_trapdoor: {block_class: TrapdoorBlock}
mangrove_button: {block_class: ButtonBlock}
mangrove_pressure_plate: {block_class: PressurePlateBlock}
mangrove_shelf: {block_class: ShelfBlock}
mangrove_sign: {block_class: SignBlock, wall_form: mangrove_wall_sign}
mangrove_wall_sign: {block_class: WallSignBlock}
mangrove_hanging_sign: {block_class: HangingSignBlock, wall_form: mangrove_wall_hanging_sign}
mangrove_wall_hanging_sign: {block_class: WallHangingSignBlock}
mangrove_roots: {properties: {waterlogged: boolean}, opaque: false, light_filter: 1}
muddy_mangrove_roots: {block_class: PillarBlock, tags: [soil]}
mangrove_propagule:
  block_class: PlantBlock
  properties: {age: "int(0,4)", hanging: boolean, stage: "int(0,1)", waterlogged: boolean}
  support: mount
  held_by: [soil, farmland, clay, mangrove_leaves]
  placed_state: {age: 4}
  shape: [[6, 0, 6, 10, 16, 10]]

azalea: {block_class: AzaleaBlock}
flowering_azalea: {block_class: AzaleaBlock}
azalea_leaves: {block_class: LeavesBlock, tint: "#ffffff"}
flowering_azalea_leaves: {block_class: LeavesBlock, tint: "#ffffff"}

bamboo_block: {block_class: PillarBlock}
stripped_bamboo_block: {block_class: PillarBlock}
bamboo_mosaic: {}
bamboo_mosaic_stairs: {block_class: StairsBlock}
bamboo_mosaic_slab: {block_class: SlabBlock}
bamboo_planks: {}
bamboo_stairs: {block_class: StairsBlock}
bamboo_slab: {block_class: SlabBlock}
bamboo_fence: {block_class: FenceBlock}
bamboo_fence_gate: {block_class: FenceGateBlock}
bamboo_door: {block_class: DoorBlock}
bamboo_trapdoor: {block_class: TrapdoorBlock}
bamboo_button: {block_class: ButtonBlock}
bamboo_pressure_plate: {block_class: PressurePlateBlock}
bamboo_shelf: {block_class: ShelfBlock}
bamboo_sign: {block_class: SignBlock, wall_form: bamboo_wall_sign}
bamboo_wall_sign: {block_class: WallSignBlock}
bamboo_hanging_sign: {block_class: HangingSignBlock, wall_form: bamboo_wall_hanging_sign}
bamboo_wall_hanging_sign: {block_class: WallHangingSignBlock}

crimson_stem: {block_class: PillarBlock}
crimson_hyphae: {block_class: PillarBlock}
stripped_crimson_stem: {block_class: PillarBlock}
stripped_crimson_hyphae: {block_class: PillarBlock}
crimson_planks: {}
crimson_stairs: {block_class: StairsBlock}
crimson_slab: {block_class: SlabBlock}
crimson_fence: {block_class: FenceBlock}
crimson_fence_gate: {block_class: FenceGateBlock}
crimson_door: {block_class: DoorBlock}
crimson_trapdoor: {block_class: TrapdoorBlock}
crimson_button: {block_class: ButtonBlock}
crimson_pressure_plate: {block_class: PressurePlateBlock}
crimson_shelf: {block_class: ShelfBlock}
crimson_sign: {block_class: SignBlock, wall_form: crimson_wall_sign}
crimson_wall_sign: {block_class: WallSignBlock}
crimson_hanging_sign: {block_class: HangingSignBlock, wall_form: crimson_wall_hanging_sign}
crimson_wall_hanging_sign: {block_class: WallHangingSignBlock}

warped_stem: {block_class: PillarBlock}
warped_hyphae: {block_class: PillarBlock}
stripped_warped_stem: {block_class: PillarBlock}
stripped_warped_hyphae: {block_class: PillarBlock}
warped_planks: {}
warped_stairs: {block_class: StairsBlock}
warped_slab: {block_class: SlabBlock}
warped_fence: {block_class: FenceBlock}
warped_fence_gate: {block_class: FenceGateBlock}
warped_door: {block_class: DoorBlock}
warped_trapdoor: {block_class: TrapdoorBlock}
warped_button: {block_class: ButtonBlock}
warped_pressure_plate: {block_class: PressurePlateBlock}
warped_shelf: {block_class: ShelfBlock}
warped_sign: {block_class: SignBlock, wall_form: warped_wall_sign}
warped_wall_sign: {block_class: WallSignBlock}
warped_hanging_sign: {block_class: HangingSignBlock, wall_form: warped_wall_hanging_sign}
warped_wall_hanging_sign: {block_class: WallHangingSignBlock}
