# Llamas share the horse's screen, so the saddle's slot left the background. See README.md.
- rearrange: gui/container/horse
  size: [256, 256]
  kept: true
  up: [[7, 17, 18, 18, 18, 220], [7, 35, 18, 18, 7, 17], [0, 166, 18, 18, 36, 220]]
- {add: gui/icons, size: [256, 256], box: [68, 94, 16, 16], fill: [[52, 94, 16, 4, 68, 94]]}
- {add: map/map_icons, size: [32, 32], box: [0, 16, 16, 8], what: the explorer maps' icons}
- {add: map/map_icons, size: [32, 32], box: [24, 8, 8, 8], what: the icon of a player far off the map}
