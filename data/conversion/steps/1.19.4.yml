# From 1.19.3 to 1.19.4. ../../README.md explains the keys.

renamed:
  textures: |
    misc/enchanted_item_glint misc/enchanted_glint_item
shaders_changed: true
