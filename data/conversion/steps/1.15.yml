# From 1.14 to 1.15. ../../README.md explains the keys.

renamed:
  textures: |
    entity/iron_golem entity/iron_golem/iron_golem
obsolete: |
  textures/gui/presets/*
shaders_changed: true
