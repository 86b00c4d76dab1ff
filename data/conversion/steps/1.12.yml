# From 1.11 to 1.12. ../../README.md explains the keys.

obsolete: |
  models/block/bed_*.json textures/gui/achievement/* textures/items/bed.png
