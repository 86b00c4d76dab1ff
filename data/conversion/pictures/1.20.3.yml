# A new bat. See README.md.
- {lose: entity/bat, size: [64, 64], new_size: [32, 32], what: the bat's model}
