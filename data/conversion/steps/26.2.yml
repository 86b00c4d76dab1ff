# From 26.1 to 26.2. ../../README.md explains the keys.

renamed:
  textures: |
    block/*_pillar block/*_pillar_side purpur quartz
obsolete: |
  atlases/beds.json atlases/signs.json models/block/bed.json models/block/*_sign.json
reworked: |
  models/block/*_bed*.json models/block/*_hanging_sign*.json models/block/*_sign*.json models/block/*_wall_sign*.json
shaders_changed: true
