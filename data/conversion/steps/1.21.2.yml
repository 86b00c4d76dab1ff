# From 1.21 to 1.21.2. ../../README.md explains the keys.

renamed:
  models: |
    block/* block/*_empty bee_nest beehive
  textures: |
    entity/elytra entity/equipment/wings/elytra
    entity/horse/armor/horse_armor_* entity/equipment/horse_body/* diamond gold iron leather
    entity/llama/decor/* entity/equipment/llama_body/* black blue brown cyan gray green light_blue light_gray lime magenta orange pink
    entity/llama/decor/* entity/equipment/llama_body/* purple red trader_llama white yellow
    entity/wolf/wolf_armor entity/equipment/wolf_body/armadillo_scute
    entity/wolf/wolf_armor_overlay entity/equipment/wolf_body/armadillo_scute_overlay
    models/armor/*_layer_1 entity/equipment/humanoid/* chainmail diamond gold iron leather netherite
    models/armor/*_layer_2 entity/equipment/humanoid_leggings/* chainmail diamond gold iron leather netherite
    models/armor/leather_layer_1_overlay entity/equipment/humanoid/leather_overlay
    models/armor/leather_layer_2_overlay entity/equipment/humanoid_leggings/leather_overlay
    models/armor/turtle_layer_1 entity/equipment/humanoid/turtle_scute
    trims/models/armor/* trims/entity/humanoid/* bolt coast dune eye flow host raiser rib sentry shaper silence snout spire tide vex
    trims/models/armor/* trims/entity/humanoid/* ward wayfinder wild
    trims/models/armor/*_leggings trims/entity/humanoid_leggings/* bolt coast dune eye flow host raiser rib sentry shaper silence snout
    trims/models/armor/*_leggings trims/entity/humanoid_leggings/* spire tide vex ward wayfinder wild
substitutes_going_down: |
  item/*_empty item/* bee_nest beehive
  item/*_honey block/*_honey bee_nest beehive
obsolete: |
  */bundle_filled.* textures/gui/sprites/container/bundle/*
reworked: |
  models/block/template_redstone_torch.json models/block/template_redstone_torch_wall.json models/block/template_torch_unlit.json
  models/block/template_torch_wall_unlit.json
shaders_changed: true
