# Metals and gems. Each copper block comes in four ages, bare and waxed.

coal_block: {}
iron_block: {}
gold_block: {}
lapis_block: {}
diamond_block: {}
emerald_block: {}
netherite_block: {}
iron_bars: {block_class: PaneBlock}
iron_door: {block_class: DoorBlock, use_cycles: none}
iron_trapdoor: {block_class: TrapdoorBlock, use_cycles: none}
# One block, under its names before and after 1.21.9.
chain: {block_class: ChainBlock}
iron_chain: {block_class: ChainBlock}

copper_block: {}
exposed_copper: {}
weathered_copper: {}
oxidized_copper: {}
waxed_copper_block: {}
waxed_exposed_copper: {}
waxed_weathered_copper: {}
waxed_oxidized_copper: {}

cut_copper: {}
exposed_cut_copper: {}
weathered_cut_copper: {}
oxidized_cut_copper: {}
waxed_cut_copper: {}
waxed_exposed_cut_copper: {}
waxed_weathered_cut_copper: {}
waxed_oxidized_cut_copper: {}

chiseled_copper: {}
exposed_chiseled_copper: {}
weathered_chiseled_copper: {}
oxidized_chiseled_copper: {}
waxed_chiseled_copper: {}
waxed_exposed_chiseled_copper: {}
waxed_weathered_chiseled_copper: {}
waxed_oxidized_chiseled_copper: {}

cut_copper_stairs: {block_class: StairsBlock}
exposed_cut_copper_stairs: {block_class: StairsBlock}
weathered_cut_copper_stairs: {block_class: StairsBlock}
oxidized_cut_copper_stairs: {block_class: StairsBlock}
waxed_cut_copper_stairs: {block_class: StairsBlock}
waxed_exposed_cut_copper_stairs: {block_class: StairsBlock}
waxed_weathered_cut_copper_stairs: {block_class: StairsBlock}
waxed_oxidized_cut_copper_stairs: {block_class: StairsBlock}

cut_copper_slab: {block_class: SlabBlock}
exposed_cut_copper_slab: {block_class: SlabBlock}
weathered_cut_copper_slab: {block_class: SlabBlock}
oxidized_cut_copper_slab: {block_class: SlabBlock}
waxed_cut_copper_slab: {block_class: SlabBlock}
waxed_exposed_cut_copper_slab: {block_class: SlabBlock}
waxed_weathered_cut_copper_slab: {block_class: SlabBlock}
waxed_oxidized_cut_copper_slab: {block_class: SlabBlock}

copper_grate: {block_class: GrateBlock}
exposed_copper_grate: {block_class: GrateBlock}
weathered_copper_grate: {block_class: GrateBlock}
oxidized_copper_grate: {block_class: GrateBlock}
waxed_copper_grate: {block_class: GrateBlock}
waxed_exposed_copper_grate: {block_class: GrateBlock}
waxed_weathered_copper_grate: {block_class: GrateBlock}
waxed_oxidized_copper_grate: {block_class: GrateBlock}

copper_bars: {block_class: PaneBlock}
exposed_copper_bars: {block_class: PaneBlock}
weathered_copper_bars: {block_class: PaneBlock}
oxidized_copper_bars: {block_class: PaneBlock}
waxed_copper_bars: {block_class: PaneBlock}
waxed_exposed_copper_bars: {block_class: PaneBlock}
waxed_weathered_copper_bars: {block_class: PaneBlock}
waxed_oxidized_copper_bars: {block_class: PaneBlock}

copper_chain: {block_class: ChainBlock}
exposed_copper_chain: {block_class: ChainBlock}
weathered_copper_chain: {block_class: ChainBlock}
oxidized_copper_chain: {block_class: ChainBlock}
waxed_copper_chain: {block_class: ChainBlock}
waxed_exposed_copper_chain: {block_class: ChainBlock}
waxed_weathered_copper_chain: {block_class: ChainBlock}
waxed_oxidized_copper_chain: {block_class: ChainBlock}

copper_door: {block_class: DoorBlock}
exposed_copper_door: {block_class: DoorBlock}
weathered_copper_door: {block_class: DoorBlock}
oxidized_copper_door: {block_class: DoorBlock}
waxed_copper_door: {block_class: DoorBlock}
waxed_exposed_copper_door: {block_class: DoorBlock}
waxed_weathered_copper_door: {block_class: DoorBlock}
waxed_oxidized_copper_door: {block_class: DoorBlock}

copper_trapdoor: {block_class: TrapdoorBlock}
exposed_copper_trapdoor: {block_class: TrapdoorBlock}
weathered_copper_trapdoor: {block_class: TrapdoorBlock}
oxidized_copper_trapdoor: {block_class: TrapdoorBlock}
waxed_copper_trapdoor: {block_class: TrapdoorBlock}
waxed_exposed_copper_trapdoor: {block_class: TrapdoorBlock}
waxed_weathered_copper_trapdoor: {block_class: TrapdoorBlock}
waxed_oxidized_copper_trapdoor: {block_class: TrapdoorBlock}

copper_lantern: {block_class: LanternBlock}
exposed_copper_lantern: {block_class: LanternBlock}
weathered_copper_lantern: {block_class: LanternBlock}
oxidized_copper_lantern: {block_class: LanternBlock}
waxed_copper_lantern: {block_class: LanternBlock}
waxed_exposed_copper_lantern: {block_class: LanternBlock}
waxed_weathered_copper_lantern: {block_class: LanternBlock}
waxed_oxidized_copper_lantern: {block_class: LanternBlock}

copper_chest: {block_class: ChestBlock}
exposed_copper_chest: {block_class: ChestBlock}
weathered_copper_chest: {block_class: ChestBlock}
oxidized_copper_chest: {block_class: ChestBlock}
waxed_copper_chest: {block_class: ChestBlock}
waxed_exposed_copper_chest: {block_class: ChestBlock}
waxed_weathered_copper_chest: {block_class: ChestBlock}
waxed_oxidized_copper_chest: {block_class: ChestBlock}

copper_golem_statue: {block_class: StatueBlock}
exposed_copper_golem_statue: {block_class: StatueBlock}
weathered_copper_golem_statue: {block_class: StatueBlock}
oxidized_copper_golem_statue: {block_class: StatueBlock}
waxed_copper_golem_statue: {block_class: StatueBlock}
waxed_exposed_copper_golem_statue: {block_class: StatueBlock}
waxed_weathered_copper_golem_statue: {block_class: StatueBlock}
waxed_oxidized_copper_golem_statue: {block_class: StatueBlock}

lightning_rod: {block_class: LightningRodBlock}
exposed_lightning_rod: {block_class: LightningRodBlock}
weathered_lightning_rod: {block_class: LightningRodBlock}
oxidized_lightning_rod: {block_class: LightningRodBlock}
waxed_lightning_rod: {block_class: LightningRodBlock}
waxed_exposed_lightning_rod: {block_class: LightningRodBlock}
waxed_weathered_lightning_rod: {block_class: LightningRodBlock}
waxed_oxidized_lightning_rod: {block_class: LightningRodBlock}

copper_bulb: {block_class: BulbBlock, states: [{when: {lit: true}, emission: 15}]}
exposed_copper_bulb: {block_class: BulbBlock, states: [{when: {lit: true}, emission: 12}]}
weathered_copper_bulb: {block_class: BulbBlock, states: [{when: {lit: true}, emission: 8}]}
oxidized_copper_bulb: {block_class: BulbBlock, states: [{when: {lit: true}, emission: 4}]}
waxed_copper_bulb: {block_class: BulbBlock, states: [{when: {lit: true}, emission: 15}]}
waxed_exposed_copper_bulb: {block_class: BulbBlock, states: [{when: {lit: true}, emission: 12}]}
waxed_weathered_copper_bulb: {block_class: BulbBlock, states: [{when: {lit: true}, emission: 8}]}
waxed_oxidized_copper_bulb: {block_class: BulbBlock, states: [{when: {lit: true}, emission: 4}]}
