# From 1.20 to 1.20.2. ../../README.md explains the keys.

renamed:
  textures: |
    gui/* gui/sprites/icon/* checkmark unseen_notification
    gui/container/villager2 gui/container/villager
    gui/info_icon gui/sprites/icon/info
obsolete: |
  textures/gui/stream_indicator.png textures/gui/container/legacy_smithing.png
