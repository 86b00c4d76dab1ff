# From 1.21.11 to 26.1. ../../README.md explains the keys.

renamed:
  textures: |
    entity/armadillo entity/armadillo/armadillo
    entity/armorstand/wood entity/armorstand/armorstand
    entity/banner_base entity/banner/banner_base
    entity/bat entity/bat/bat
    entity/beacon_beam entity/beacon/beacon_beam
    entity/blaze entity/blaze/blaze
    entity/cat/* entity/cat/cat_* all_black black british_shorthair calico jellie persian ragdoll red siamese tabby white
    entity/chicken/*_chicken entity/chicken/chicken_* cold temperate warm
    entity/copper_golem/*_copper_golem entity/copper_golem/copper_golem_* exposed oxidized weathered
    entity/copper_golem/*_copper_golem_eyes entity/copper_golem/copper_golem_eyes_* exposed oxidized weathered
    entity/cow/*_cow entity/cow/cow_* cold temperate warm
    entity/cow/*_mooshroom entity/cow/mooshroom_* brown red
    entity/dolphin entity/dolphin/dolphin
    entity/enchanting_table_book entity/enchantment/enchanting_table_book
    entity/end_gateway_beam entity/end_portal/end_gateway_beam
    entity/end_portal entity/end_portal/end_portal
    entity/endermite entity/endermite/endermite
    entity/experience_orb entity/experience/experience_orb
    entity/fishing_hook entity/fishing/fishing_hook
    entity/fox/snow_fox entity/fox/fox_snow
    entity/fox/snow_fox_sleep entity/fox/fox_snow_sleep
    entity/frog/*_frog entity/frog/frog_* cold temperate warm
    entity/guardian entity/guardian/guardian
    entity/guardian_* entity/guardian/guardian_* beam elder
    entity/lead_knot entity/lead_knot/lead_knot
    entity/llama/* entity/llama/llama_* brown creamy gray spit white
    entity/minecart entity/minecart/minecart
    entity/panda/*_panda entity/panda/panda_* aggressive brown lazy playful weak worried
    entity/phantom entity/phantom/phantom
    entity/phantom_eyes entity/phantom/phantom_eyes
    entity/pig/*_pig entity/pig/pig_* cold temperate warm
    entity/projectiles/*_arrow entity/projectiles/arrow_* spectral tipped
    entity/shield_* entity/shield/shield_* base base_nopattern
    entity/silverfish entity/silverfish/silverfish
    entity/snow_golem entity/snow_golem/snow_golem
    entity/spider_eyes entity/spider/spider_eyes
    entity/trident entity/trident/trident
    entity/trident_riptide entity/trident/trident_riptide
    entity/turtle/big_sea_turtle entity/turtle/turtle
    entity/wandering_trader entity/wandering_trader/wandering_trader
    entity/witch entity/witch/witch
obsolete: |
  textures/gui/demo_background.png
shaders_changed: true
