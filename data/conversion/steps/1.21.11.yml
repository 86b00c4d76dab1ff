# From 1.21.9 to 1.21.11. ../../README.md explains the keys.

renamed:
  textures: |
    environment/* environment/celestial/* end_flash sun
    gui/sprites/container/inventory/effect_background_small gui/sprites/container/inventory/effect_background
shaders_changed: true
