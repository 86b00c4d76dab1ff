# Slots' icons left their backgrounds, and each slice of a magma cube got its own faces. See README.md.
- cut: gui/sprites/container/horse/saddle_slot
  size: [18, 18]
  only: up
  sprites: {gui/sprites/container/slot/saddle: [1, 1, 16, 16]}
- cut: gui/sprites/container/horse/saddle_slot
  size: [18, 18]
  only: down
  under: {gui/sprites/container/slot: [0, 0, 18, 18]}
  over: {gui/sprites/container/slot/saddle: [1, 1, 16, 16]}
- cut: gui/sprites/container/horse/armor_slot
  size: [18, 18]
  only: up
  sprites: {gui/sprites/container/slot/horse_armor: [1, 1, 16, 16]}
- cut: gui/sprites/container/horse/armor_slot
  size: [18, 18]
  only: down
  under: {gui/sprites/container/slot: [0, 0, 18, 18]}
  over: {gui/sprites/container/slot/horse_armor: [1, 1, 16, 16]}
- cut: gui/sprites/container/horse/llama_armor_slot
  size: [18, 18]
  only: up
  sprites: {gui/sprites/container/slot/llama_armor: [1, 1, 16, 16]}
- cut: gui/sprites/container/horse/llama_armor_slot
  size: [18, 18]
  only: down
  under: {gui/sprites/container/slot: [0, 0, 18, 18]}
  over: {gui/sprites/container/slot/llama_armor: [1, 1, 16, 16]}
- {cut: gui/sprites/container/loom/banner_slot, size: [16, 16], sprites: {gui/sprites/container/slot/banner: [0, 0, 16, 16]}}
- {cut: gui/sprites/container/loom/dye_slot, size: [16, 16], sprites: {gui/sprites/container/slot/dye: [0, 0, 16, 16]}}
- {cut: gui/sprites/container/loom/pattern_slot, size: [16, 16], sprites: {gui/sprites/container/slot/banner_pattern: [0, 0, 16, 16]}}
- cut: gui/container/brewing_stand
  size: [256, 256]
  only: up
  kept: true
  into: gui/sprites/container/slot/
  sprites: {brewing_fuel: [17, 17, 16, 16], potion: [56, 51, 16, 16]}
- cut: gui/container/brewing_stand
  size: [256, 256]
  only: down
  kept: true
  into: gui/sprites/container/slot/
  over:
    brewing_fuel: [17, 17, 16, 16]
    potion: {size: [16, 16], pieces: [[56, 51, 16, 16, 0, 0], [79, 58, 16, 16, 0, 0], [102, 51, 16, 16, 0, 0]]}
- {rearrange: gui/sprites/toast/system, size: [160, 32], kept: true, border: [17, 27, 4, 4]}
- {rearrange: gui/sprites/toast/tutorial, size: [160, 32], kept: true, border: 3}
- {rearrange: gui/sprites/advancements/box_*, each: [obtained, unobtained], size: [200, 26], kept: true, border: 10}
- rearrange: entity/slime/magmacube
  size: [64, 32]
  new_size: [64, 64]
  pieces:
    # the slices' tops and bottoms, which overlapped
    - [8, 7, 16, 8, 40, 27]
    - [8, 6, 16, 8, 40, 18]
    - [8, 5, 16, 8, 40, 9]
    - [8, 4, 16, 8, 40, 0]
    - [32, 19, 16, 8, 8, 27]
    - [32, 10, 16, 8, 8, 18]
    - [8, 1, 16, 8, 8, 9]
    - [8, 0, 16, 8, 8, 0]
    # their sides
    - [0, 8, 32, 1, 0, 8]
    - [0, 9, 32, 1, 0, 17]
    - [24, 18, 32, 1, 0, 26]
    - [24, 27, 32, 1, 0, 35]
    - [0, 12, 32, 1, 32, 8]
    - [0, 13, 32, 1, 32, 17]
    - [0, 14, 32, 1, 32, 26]
    - [0, 15, 32, 1, 32, 35]
    # the core
    - [0, 16, 16, 8, 24, 40]
