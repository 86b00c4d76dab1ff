# From 1.7.2 to 1.8. ../../README.md explains the keys.

renamed:
  language: |
    tile.sapling.roofed_oak.name tile.sapling.big_oak.name
    tile.sponge.name tile.sponge.dry.name
    tile.stone.name tile.stone.stone.name
obsolete: |
  textures/blocks/leaves_*_opaque.png textures/items/skull_*.png
shaders_changed: true
