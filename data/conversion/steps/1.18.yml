# From 1.17 to 1.18. ../../README.md explains the keys.

obsolete: |
  particles/*
reworked: |
  models/block/light_00.json models/block/light_01.json models/block/light_02.json models/block/light_03.json models/block/light_04.json
  models/block/light_05.json models/block/light_06.json models/block/light_07.json models/block/light_08.json models/block/light_09.json
  models/block/light_10.json models/block/light_11.json models/block/light_12.json models/block/light_13.json models/block/light_14.json
  models/block/light_15.json
shaders_changed: true
