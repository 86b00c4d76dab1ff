# Check boxes gained a highlight, and pigmen became piglins. See README.md.
- {rearrange: gui/checkbox, size: [32, 64], new_size: [64, 64], pieces: [[0, 0, 20, 40]]}
- {add: gui/checkbox, size: [64, 64], box: [20, 0, 20, 40], fill: [[0, 0, 20, 40, 20, 0]]}
- {lose: entity/zombie_pigman, new_names: [entity/piglin/zombified_piglin], what: the zombified piglin's model}
