# The two sides of an arrow's faces got pixels of their own. See README.md.
- rearrange: entity/projectiles/*
  each: [arrow, spectral_arrow, tipped_arrow]
  size: [32, 32]
  only: up
  kept: true
  up: [[0, 0, 16, 5, 16, 0, flip_x], [0, 5, 5, 5, 5, 5]]
