# From 1.19 to 1.19.3. ../../README.md explains the keys.

renamed:
  textures: |
    entity/alex entity/player/slim/alex
    entity/steve entity/player/wide/steve
  sounds: |
    block/chest/close block/chest/close1
  language: |
    selectWorld.import_worldgen_settings.* selectWorld.warning.* deprecated.question deprecated.title experimental.question
    selectWorld.import_worldgen_settings.* selectWorld.warning.* experimental.title
substitutes_going_down: |
  block/cube_column_uv_locked_y block/cube_column
  block/custom_fence_post block/fence_post
obsolete: |
  particles/* sounds/block/wooden_door/* sounds/block/wooden_door/close*.ogg
