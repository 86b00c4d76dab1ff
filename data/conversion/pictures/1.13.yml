# Larger sheets for particles and map icons, and a new horse. See README.md.
- {rearrange: particle/particles, size: [128, 128], new_size: [256, 256], kept: true}
- {add: particle/particles, size: [256, 256], box: [0, 131, 80, 16], what: the particles of bubbles}
- {add: particle/particles, size: [256, 256], box: [0, 104, 8, 8], what: the particle of conduits}
- rearrange: map/map_icons
  size: [32, 32]
  new_size: [128, 128]
  pieces: [[0, 0, 32, 8, 0, 0], [0, 8, 32, 8, 32, 0], [0, 16, 16, 8, 64, 0]]
- {add: map/map_icons, size: [128, 128], box: [0, 8, 88, 8], what: the icons of banners and treasure}
- {add: map/map_icons, size: [128, 128], box: [80, 0, 48, 8], what: the icons of banners}
- {add: gui/container/inventory, size: [256, 256], box: [144, 198, 54, 18], what: three effects' icons}
- add: gui/recipe_book
  size: [256, 256]
  box: [152, 130, 54, 86]
  fill: [[152, 78, 50, 50, 152, 130], [152, 41, 54, 34, 152, 182]]
- cut: gui/container/inventory
  size: [256, 256]
  copies: true
  sprites:
    gui/recipe_button: {size: [256, 256], pieces: [[178, 0, 20, 37, 0, 0]], since: "1.12"}
- lose: entity/horse/*
  each: [donkey, mule, horse_black, horse_brown, horse_chestnut, horse_creamy, horse_darkbrown, horse_gray,
    horse_white, horse_skeleton, horse_zombie, horse_markings_blackdots, horse_markings_white,
    horse_markings_whitedots, horse_markings_whitefield, armor/horse_armor_diamond, armor/horse_armor_gold,
    armor/horse_armor_iron]
  size: [128, 128]
  new_size: [64, 64]
  what: the horse's model
