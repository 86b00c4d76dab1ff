# Glass, and the blocks that come in sixteen colours.

glass: {block_class: TransparentBlock}
tinted_glass: {block_class: TransparentBlock, light_filter: 15}
white_stained_glass: {block_class: TransparentBlock}
orange_stained_glass: {block_class: TransparentBlock}
magenta_stained_glass: {block_class: TransparentBlock}
light_blue_stained_glass: {block_class: TransparentBlock}
yellow_stained_glass: {block_class: TransparentBlock}
lime_stained_glass: {block_class: TransparentBlock}
pink_stained_glass: {block_class: TransparentBlock}
gray_stained_glass: {block_class: TransparentBlock}
light_gray_stained_glass: {block_class: TransparentBlock}
cyan_stained_glass: {block_class: TransparentBlock}
purple_stained_glass: {block_class: TransparentBlock}
blue_stained_glass: {block_class: TransparentBlock}
brown_stained_glass: {block_class: TransparentBlock}
green_stained_glass: {block_class: TransparentBlock}
red_stained_glass: {block_class: TransparentBlock}
black_stained_glass: {block_class: TransparentBlock}

glass_pane: {block_class: PaneBlock}
white_stained_glass_pane: {block_class: PaneBlock}
orange_stained_glass_pane: {block_class: PaneBlock}
magenta_stained_glass_pane: {block_class: PaneBlock}
light_blue_stained_glass_pane: {block_class: PaneBlock}
yellow_stained_glass_pane: {block_class: PaneBlock}
lime_stained_glass_pane: {block_class: PaneBlock}
pink_stained_glass_pane: {block_class: PaneBlock}
gray_stained_glass_pane: {block_class: PaneBlock}
light_gray_stained_glass_pane: {block_class: PaneBlock}
cyan_stained_glass_pane: {block_class: PaneBlock}
purple_stained_glass_pane: {block_class: PaneBlock}
blue_stained_glass_pane: {block_class: PaneBlock}
brown_stained_glass_pane: {block_class: PaneBlock}
green_stained_glass_pane: {block_class: PaneBlock}
red_stained_glass_pane: {block_class: PaneBlock}
black_stained_glass_pane: {block_class: PaneBlock}

white_wool: {}
orange_wool: {}
magenta_wool: {}
light_blue_wool: {}
yellow_wool: {}
lime_wool: {}
pink_wool: {}
gray_wool: {}
light_gray_wool: {}
cyan_wool: {}
purple_wool: {}
blue_wool: {}
brown_wool: {}
green_wool: {}
red_wool: {}
black_wool: {}

white_carpet: {block_class: CarpetBlock}
orange_carpet: {block_class: CarpetBlock}
magenta_carpet: {block_class: CarpetBlock}
light_blue_carpet: {block_class: CarpetBlock}
yellow_carpet: {block_class: CarpetBlock}
lime_carpet: {block_class: CarpetBlock}
pink_carpet: {block_class: CarpetBlock}
gray_carpet: {block_class: CarpetBlock}
light_gray_carpet: {block_class: CarpetBlock}
cyan_carpet: {block_class: CarpetBlock}
purple_carpet: {block_class: CarpetBlock}
blue_carpet: {block_class: CarpetBlock}
brown_carpet: {block_class: CarpetBlock}
green_carpet: {block_class: CarpetBlock}
red_carpet: {block_class: CarpetBlock}
black_carpet: {block_class: CarpetBlock}

white_concrete: {}
orange_concrete: {}
magenta_concrete: {}
light_blue_concrete: {}
yellow_concrete: {}
lime_concrete: {}
pink_concrete: {}
gray_concrete: {}
light_gray_concrete: {}
cyan_concrete: {}
purple_concrete: {}
blue_concrete: {}
brown_concrete: {}
green_concrete: {}
red_concrete: {}
black_concrete: {}

white_concrete_powder: {falls: true, hardens_into: white_concrete}
orange_concrete_powder: {falls: true, hardens_into: orange_concrete}
magenta_concrete_powder: {falls: true, hardens_into: magenta_concrete}
light_blue_concrete_powder: {falls: true, hardens_into: light_blue_concrete}
yellow_concrete_powder: {falls: true, hardens_into: yellow_concrete}
lime_concrete_powder: {falls: true, hardens_into: lime_concrete}
pink_concrete_powder: {falls: true, hardens_into: pink_concrete}
gray_concrete_powder: {falls: true, hardens_into: gray_concrete}
light_gray_concrete_powder: {falls: true, hardens_into: light_gray_concrete}
cyan_concrete_powder: {falls: true, hardens_into: cyan_concrete}
purple_concrete_powder: {falls: true, hardens_into: purple_concrete}
blue_concrete_powder: {falls: true, hardens_into: blue_concrete}
brown_concrete_powder: {falls: true, hardens_into: brown_concrete}
green_concrete_powder: {falls: true, hardens_into: green_concrete}
red_concrete_powder: {falls: true, hardens_into: red_concrete}
black_concrete_powder: {falls: true, hardens_into: black_concrete}

terracotta: {block_class: TerracottaBlock}
white_terracotta: {block_class: TerracottaBlock}
orange_terracotta: {block_class: TerracottaBlock}
magenta_terracotta: {block_class: TerracottaBlock}
light_blue_terracotta: {block_class: TerracottaBlock}
yellow_terracotta: {block_class: TerracottaBlock}
lime_terracotta: {block_class: TerracottaBlock}
pink_terracotta: {block_class: TerracottaBlock}
gray_terracotta: {block_class: TerracottaBlock}
light_gray_terracotta: {block_class: TerracottaBlock}
cyan_terracotta: {block_class: TerracottaBlock}
purple_terracotta: {block_class: TerracottaBlock}
blue_terracotta: {block_class: TerracottaBlock}
brown_terracotta: {block_class: TerracottaBlock}
green_terracotta: {block_class: TerracottaBlock}
red_terracotta: {block_class: TerracottaBlock}
black_terracotta: {block_class: TerracottaBlock}

white_glazed_terracotta: {block_class: FacingBlock}
orange_glazed_terracotta: {block_class: FacingBlock}
magenta_glazed_terracotta: {block_class: FacingBlock}
light_blue_glazed_terracotta: {block_class: FacingBlock}
yellow_glazed_terracotta: {block_class: FacingBlock}
lime_glazed_terracotta: {block_class: FacingBlock}
pink_glazed_terracotta: {block_class: FacingBlock}
gray_glazed_terracotta: {block_class: FacingBlock}
light_gray_glazed_terracotta: {block_class: FacingBlock}
cyan_glazed_terracotta: {block_class: FacingBlock}
purple_glazed_terracotta: {block_class: FacingBlock}
blue_glazed_terracotta: {block_class: FacingBlock}
brown_glazed_terracotta: {block_class: FacingBlock}
green_glazed_terracotta: {block_class: FacingBlock}
red_glazed_terracotta: {block_class: FacingBlock}
black_glazed_terracotta: {block_class: FacingBlock}

white_bed: {block_class: BedBlock}
orange_bed: {block_class: BedBlock}
magenta_bed: {block_class: BedBlock}
light_blue_bed: {block_class: BedBlock}
yellow_bed: {block_class: BedBlock}
lime_bed: {block_class: BedBlock}
pink_bed: {block_class: BedBlock}
gray_bed: {block_class: BedBlock}
light_gray_bed: {block_class: BedBlock}
cyan_bed: {block_class: BedBlock}
purple_bed: {block_class: BedBlock}
blue_bed: {block_class: BedBlock}
brown_bed: {block_class: BedBlock}
green_bed: {block_class: BedBlock}
red_bed: {block_class: BedBlock}
black_bed: {block_class: BedBlock}

white_banner: {block_class: BannerBlock, wall_form: white_wall_banner}
orange_banner: {block_class: BannerBlock, wall_form: orange_wall_banner}
magenta_banner: {block_class: BannerBlock, wall_form: magenta_wall_banner}
light_blue_banner: {block_class: BannerBlock, wall_form: light_blue_wall_banner}
yellow_banner: {block_class: BannerBlock, wall_form: yellow_wall_banner}
lime_banner: {block_class: BannerBlock, wall_form: lime_wall_banner}
pink_banner: {block_class: BannerBlock, wall_form: pink_wall_banner}
gray_banner: {block_class: BannerBlock, wall_form: gray_wall_banner}
light_gray_banner: {block_class: BannerBlock, wall_form: light_gray_wall_banner}
cyan_banner: {block_class: BannerBlock, wall_form: cyan_wall_banner}
purple_banner: {block_class: BannerBlock, wall_form: purple_wall_banner}
blue_banner: {block_class: BannerBlock, wall_form: blue_wall_banner}
brown_banner: {block_class: BannerBlock, wall_form: brown_wall_banner}
green_banner: {block_class: BannerBlock, wall_form: green_wall_banner}
red_banner: {block_class: BannerBlock, wall_form: red_wall_banner}
black_banner: {block_class: BannerBlock, wall_form: black_wall_banner}

white_wall_banner: {block_class: WallBannerBlock}
orange_wall_banner: {block_class: WallBannerBlock}
magenta_wall_banner: {block_class: WallBannerBlock}
light_blue_wall_banner: {block_class: WallBannerBlock}
yellow_wall_banner: {block_class: WallBannerBlock}
lime_wall_banner: {block_class: WallBannerBlock}
pink_wall_banner: {block_class: WallBannerBlock}
gray_wall_banner: {block_class: WallBannerBlock}
light_gray_wall_banner: {block_class: WallBannerBlock}
cyan_wall_banner: {block_class: WallBannerBlock}
purple_wall_banner: {block_class: WallBannerBlock}
blue_wall_banner: {block_class: WallBannerBlock}
brown_wall_banner: {block_class: WallBannerBlock}
green_wall_banner: {block_class: WallBannerBlock}
red_wall_banner: {block_class: WallBannerBlock}
black_wall_banner: {block_class: WallBannerBlock}

shulker_box: {block_class: ShulkerBoxBlock}
white_shulker_box: {block_class: ShulkerBoxBlock}
orange_shulker_box: {block_class: ShulkerBoxBlock}
magenta_shulker_box: {block_class: ShulkerBoxBlock}
light_blue_shulker_box: {block_class: ShulkerBoxBlock}
yellow_shulker_box: {block_class: ShulkerBoxBlock}
lime_shulker_box: {block_class: ShulkerBoxBlock}
pink_shulker_box: {block_class: ShulkerBoxBlock}
gray_shulker_box: {block_class: ShulkerBoxBlock}
light_gray_shulker_box: {block_class: ShulkerBoxBlock}
cyan_shulker_box: {block_class: ShulkerBoxBlock}
purple_shulker_box: {block_class: ShulkerBoxBlock}
blue_shulker_box: {block_class: ShulkerBoxBlock}
brown_shulker_box: {block_class: ShulkerBoxBlock}
green_shulker_box: {block_class: ShulkerBoxBlock}
red_shulker_box: {block_class: ShulkerBoxBlock}
black_shulker_box: {block_class: ShulkerBoxBlock}

candle: {block_class: CandleBlock}
white_candle: {block_class: CandleBlock}
orange_candle: {block_class: CandleBlock}
magenta_candle: {block_class: CandleBlock}
light_blue_candle: {block_class: CandleBlock}
yellow_candle: {block_class: CandleBlock}
lime_candle: {block_class: CandleBlock}
pink_candle: {block_class: CandleBlock}
gray_candle: {block_class: CandleBlock}
light_gray_candle: {block_class: CandleBlock}
cyan_candle: {block_class: CandleBlock}
purple_candle: {block_class: CandleBlock}
blue_candle: {block_class: CandleBlock}
brown_candle: {block_class: CandleBlock}
green_candle: {block_class: CandleBlock}
red_candle: {block_class: CandleBlock}
black_candle: {block_class: CandleBlock}

candle_cake: {block_class: CandleCakeBlock}
white_candle_cake: {block_class: CandleCakeBlock}
orange_candle_cake: {block_class: CandleCakeBlock}
magenta_candle_cake: {block_class: CandleCakeBlock}
light_blue_candle_cake: {block_class: CandleCakeBlock}
yellow_candle_cake: {block_class: CandleCakeBlock}
lime_candle_cake: {block_class: CandleCakeBlock}
pink_candle_cake: {block_class: CandleCakeBlock}
gray_candle_cake: {block_class: CandleCakeBlock}
light_gray_candle_cake: {block_class: CandleCakeBlock}
cyan_candle_cake: {block_class: CandleCakeBlock}
purple_candle_cake: {block_class: CandleCakeBlock}
blue_candle_cake: {block_class: CandleCakeBlock}
brown_candle_cake: {block_class: CandleCakeBlock}
green_candle_cake: {block_class: CandleCakeBlock}
red_candle_cake: {block_class: CandleCakeBlock}
black_candle_cake: {block_class: CandleCakeBlock}
