# Sliders left the buttons, the glint became two, and smithing gained a slot. See README.md.
- cut: gui/widgets
  size: [256, 256]
  copies: true
  sprites:
    gui/slider:
      size: [256, 256]  # a handle is drawn from the two ends of its row
      pieces: [[0, 46, 200, 20, 0, 0], [0, 46, 200, 20, 0, 20], [0, 66, 4, 40, 0, 40], [196, 66, 4, 40, 196, 40]]
- {cut: misc/enchanted_item_glint, size: [128, 128], copies: true, sprites: {misc/enchanted_glint_entity: [0, 0, 128, 128]}}
- cut: gui/container/smithing
  size: [256, 256]
  copies: true
  sprites: {gui/container/legacy_smithing: [0, 0, 256, 256]}
# A piece that is one pixel wide is background, stretched over what has moved away.
- rearrange: gui/container/smithing
  size: [256, 256]
  kept: true
  up: [[5, 7, 1, 31, 7, 7, 42, 31], [5, 46, 1, 19, 7, 46, 162, 19], [26, 46, 18, 18, 7, 47]]
  down: [[5, 7, 1, 31, 7, 7, 42, 31], [5, 46, 1, 19, 7, 46, 162, 19]]
  pieces:
    - [17, 7, 32, 31, 7, 7]
    - [26, 46, 18, 18, 25, 47]
    - [75, 46, 18, 18, 43, 47]
    - [102, 48, 22, 15, 68, 49]
    - [133, 46, 18, 18, 97, 47]
