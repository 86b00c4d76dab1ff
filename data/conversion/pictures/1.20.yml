# The logo's two halves became one picture. See README.md.
# The old logo is 274 wide and the new one 256, so going up it gets a larger canvas of that shape.
- rearrange: gui/title/minecraft
  size: [256, 256]
  new_size: [276, 69]
  only: up
  up: [[0, 0, 155, 44, 1, 0], [0, 45, 120, 44, 156, 0]]
- rearrange: gui/title/minecraft
  size: [256, 256]
  new_size: [256, 64]
  only: down
  down: [[0, 0, 146, 44, 9, 0], [146, 0, 110, 44, 0, 45]]
- {rearrange: gui/title/edition, size: [128, 16], up: [[0, 0, 98, 14, 15, 0]], down: [[0, 0, 128, 14, 1, 1, 96, 11]]}
- {drop: gui/container/legacy_smithing, size: [256, 256], what: the old smithing screen}
