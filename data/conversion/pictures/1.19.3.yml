# Seven creative tabs of 26 pixels in place of six of 28, and a new vex. See README.md.
- rearrange: gui/container/creative_inventory/tabs
  size: [256, 256]
  kept: true
  up: [[112, 0, 13, 128, 130, 0], [127, 0, 13, 128, 143, 0]]
  down:
    - [12, 0, 2, 128, 13, 0]
    - [38, 0, 2, 128, 41, 0]
    - [64, 0, 2, 128, 69, 0]
    - [90, 0, 2, 128, 97, 0]
    - [116, 0, 2, 128, 125, 0]
    - [168, 0, 2, 128, 153, 0]
  pieces:
    - [0, 0, 13, 128, 0, 0]
    - [15, 0, 13, 128, 13, 0]
    - [28, 0, 13, 128, 26, 0]
    - [43, 0, 13, 128, 39, 0]
    - [56, 0, 13, 128, 52, 0]
    - [71, 0, 13, 128, 65, 0]
    - [84, 0, 13, 128, 78, 0]
    - [99, 0, 13, 128, 91, 0]
    - [112, 0, 13, 128, 104, 0]
    - [127, 0, 13, 128, 117, 0]
    - [140, 0, 13, 128, 156, 0]
    - [155, 0, 13, 128, 169, 0]
- {rearrange: gui/chat_tags, size: [32, 32], kept: true, pieces: [[9, 0, 9, 9, 0, 0]]}
- {add: gui/widgets, size: [256, 256], box: [182, 24, 15, 15], what: the icon of a draft report}
- {add: gui/icons, size: [256, 256], box: [0, 74, 182, 5], fill: [[0, 84, 182, 5, 0, 74]]}
- {lose: entity/illager/*, each: [vex, vex_charging], size: [64, 64], new_size: [32, 32], what: the vex's model}
