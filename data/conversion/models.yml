# Models that a pack gets if its recipes have made all their textures. Older games draw a chest as a cube with a front.

chest_single: {parent: orientable, textures: {front: chest_front, side: chest_side, top: chest_top}}
chest_left:
  parent: cube
  textures:
    {north: large_chest_front_right, south: large_chest_back_left, east: chest_side, west: chest_side, up: chest_top,
     down: chest_top, particle: chest_side}
chest_right:
  parent: cube
  textures:
    {north: large_chest_front_left, south: large_chest_back_right, east: chest_side, west: chest_side, up: chest_top,
     down: chest_top, particle: chest_side}
