# A compact frame for effects, where their icons once were. See README.md.
- add: gui/container/inventory
  size: [256, 256]
  box: [0, 198, 32, 32]
  reused: true
  fill: [[0, 166, 16, 32, 0, 198], [104, 166, 16, 32, 16, 198]]
