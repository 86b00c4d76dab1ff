# From 1.19.4 to 1.20. ../../README.md explains the keys.

renamed:
  models: |
    item/pottery_shard_* item/*_pottery_sherd archer arms_up prize skull
  textures: |
    entity/decorated_pot/pottery_pattern_* entity/decorated_pot/*_pottery_pattern archer arms_up prize skull
    item/pottery_shard_* item/*_pottery_sherd archer arms_up prize skull
  sounds: |
    item/brush/brush_completed* item/brush/brush_sand_complete* 1 2 3 4 5
    item/brush/brushing* item/brush/brushing_sand* 1 2 3 4
  sound_events: |
    item.brush.brush_sand_completed item.brush.brushing.sand.complete
    item.brush.brushing item.brush.brushing.sand
    music.overworld.jungle_and_forest music.overworld.forest
  language: |
    item.minecraft.pottery_shard_* item.minecraft.*_pottery_sherd archer arms_up prize skull
    subtitles.item.brush.brushing subtitles.item.brush.brushing.generic
substitutes_going_down: |
  item/template_music_disc item/generated
obsolete: |
  particles/* */torchflower_crop_stage2.*
shaders_changed: true
