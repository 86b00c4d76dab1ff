# From 1.21.4 to 1.21.5. ../../README.md explains the keys.

renamed:
  models: |
    block/creaking_heart_active block/creaking_heart_awake
    block/creaking_heart_active_horizontal block/creaking_heart_awake_horizontal
  textures: |
    block/creaking_*_active block/creaking_*_awake heart heart_top
    entity/chicken entity/chicken/temperate_chicken
    entity/cow/cow entity/cow/temperate_cow
    entity/pig/pig entity/pig/temperate_pig
    entity/pig/pig_saddle entity/equipment/pig_saddle/saddle
    entity/sheep/sheep_fur entity/sheep/sheep_wool
    entity/strider/strider_saddle entity/equipment/strider_saddle/saddle
    misc/enchanted_glint_entity misc/enchanted_glint_armor
  sounds: |
    mob/wolf/* mob/wolf/classic/* bark1 bark2 bark3 death growl1 growl2 growl3 hurt1 hurt2 hurt3 panting whine
obsolete: |
  sounds/mob/wolf/howl* sounds/block/creaking_heart/place/wood*.ogg
reworked: |
  textures/item/*_spawn_egg.png models/block/creaking_heart_dormant.json models/block/creaking_heart_dormant_horizontal.json
shaders_changed: true
