# The moon's phases got a file each, and leather horse armour a layer that is not dyed. See README.md.
- cut: environment/moon_phases
  size: [128, 64]
  sprites:
    environment/celestial/moon/*:
      box: [0, 0, 32, 32]
      each: [full_moon, waning_gibbous, third_quarter, waning_crescent, new_moon, waxing_crescent, first_quarter, waxing_gibbous]
      step: [32, 32]
      columns: 4
# A blank layer keeps the game's own straps off the pack's armour.
- cut: "*"
  each: &leather [entity/equipment/horse_body/leather, item/leather_horse_armor]
  size: [16, 16]
  only: up
  kept: true
  sprites: {"*_overlay": {size: [16, 16], pieces: [[0, 0, 16, 16, clear]]}}
- cut: "*"
  each: *leather
  size: [16, 16]
  only: down
  kept: true
  required: true
  over: {"*_overlay": [0, 0, 16, 16]}
  loss: before 1.21.11 all of leather horse armour is dyed
# One nine-sliced frame for effects, of any width, replaces a small one and a large one.
- cut: gui/sprites/container/inventory/effect_background_large
  size: [120, 32]
  only: up
  sprites:
    gui/sprites/container/inventory/effect_background_small: {size: [32, 32], pieces: [[0, 0, 16, 32], [104, 0, 16, 32, 16, 0]]}
- cut: gui/sprites/container/inventory/effect_background_small
  size: [32, 32]
  copies: true
  sprites: {gui/sprites/container/inventory/effect_background_ambient: {box: [0, 0, 32, 32], border: 4}}
- {rearrange: gui/sprites/container/inventory/effect_background_small, size: [32, 32], kept: true, border: 4}
- cut: gui/sprites/container/inventory/effect_background_large
  size: [120, 32]
  only: down
  over: {gui/sprites/container/inventory/effect_background_small: [0, 0, 120, 32]}
