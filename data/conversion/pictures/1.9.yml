# The off hand, brewing fuel and the attack indicator. See README.md.
# A piece that is one pixel wide is background, stretched over what has moved away.
- rearrange: gui/container/inventory
  size: [256, 256]
  kept: true
  up:
    - [82, 7, 1, 72, 76, 7, 93, 72]
    - [77, 7, 2, 72, 74, 7]
    - [87, 25, 74, 36, 97, 17]
    - [7, 61, 18, 18, 76, 61]
- rearrange: gui/container/creative_inventory/tab_inventory
  size: [256, 256]
  kept: true
  up: [[6, 5, 1, 45, 8, 5, 45, 45], [8, 5, 72, 45, 53, 5], [8, 5, 18, 18, 34, 19]]
- rearrange: gui/container/brewing_stand
  size: [256, 256]
  kept: true
  up:
    - [50, 14, 1, 61, 55, 14, 23, 61]
    - [65, 14, 12, 29, 63, 14]
    - [78, 40, 18, 1, 78, 40, 18, 5]
    - [96, 44, 23, 1, 96, 45, 23, 5]
    - [78, 40, 18, 5, 78, 45]
    - [55, 45, 64, 25, 55, 50]
    - [7, 83, 18, 18, 16, 16]
- {add: gui/container/brewing_stand, size: [256, 256], box: [176, 29, 18, 4], fill: [[180, 4, 1, 4, 176, 29, 18, 4]]}
- add: gui/container/inventory
  size: [256, 256]
  box: [141, 166, 48, 24]
  fill:
    - [0, 166, 12, 12, 141, 166]
    - [108, 166, 12, 12, 153, 166]
    - [0, 186, 12, 12, 141, 178]
    - [108, 186, 12, 12, 153, 178]
    - [0, 166, 12, 12, 165, 166]
    - [108, 166, 12, 12, 177, 166]
    - [0, 186, 12, 12, 165, 178]
    - [108, 186, 12, 12, 177, 178]
- {add: gui/container/inventory, size: [256, 256], box: [54, 234, 90, 18], reused: true, what: five effects' icons}
- add: gui/widgets
  size: [256, 256]
  box: [24, 22, 58, 24]
  fill: [[0, 0, 21, 22, 24, 23], [181, 0, 1, 22, 45, 23], [0, 0, 21, 22, 60, 23], [181, 0, 1, 22, 81, 23]]
- {add: gui/icons, size: [256, 256], box: [0, 94, 68, 18], what: the attack indicator}
- {add: gui/container/stats_icons, size: [128, 128], box: [90, 18, 36, 18], what: two columns' icons}
- {add: particle/particles, size: [128, 128], box: [0, 88, 64, 8], fill: [[0, 80, 64, 8, 0, 88]]}
- {add: particle/particles, size: [128, 128], box: [24, 32, 8, 8], what: the damage indicator}
- {lose: entity/boat, new_names: [entity/boat/boat_oak], what: the boat's model}
