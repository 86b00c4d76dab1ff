# Skins gained left limbs of their own, and enchanting gained lapis lazuli. See README.md.
- rearrange: entity/steve
  size: [64, 32]
  new_size: [64, 64]
  kept: true
  up:
    - [4, 16, 4, 4, 20, 48, flip_x]
    - [8, 16, 4, 4, 24, 48, flip_x]
    - [0, 20, 12, 12, 16, 52, flip_x]
    - [12, 20, 4, 12, 28, 52, flip_x]
    - [44, 16, 4, 4, 36, 48, flip_x]
    - [48, 16, 4, 4, 40, 48, flip_x]
    - [40, 20, 12, 12, 32, 52, flip_x]
    - [52, 20, 4, 12, 44, 52, flip_x]
# These were square already, but older packs were often relabelled with the half-height skins.
- {rearrange: entity/*, each: [zombie/zombie, zombie_pigman], size: [64, 32], new_size: [64, 64], kept: true}
- rearrange: gui/container/enchanting_table
  size: [256, 256]
  new_if_painted: [0, 223, 48, 32]
  kept: true
  up: [[24, 46, 18, 18, 14, 46], [5, 46, 1, 18, 32, 46, 2, 18], [24, 46, 18, 18, 34, 46]]
- {add: gui/container/enchanting_table, size: [256, 256], box: [0, 223, 48, 32], what: the levels' icons}
- {add: gui/widgets, size: [256, 256], box: [0, 146, 40, 60], what: the difficulty's lock}
