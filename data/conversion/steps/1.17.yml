# From 1.16.2 to 1.17. ../../README.md explains the keys.

renamed:
  blockstates: |
    grass_path dirt_path
  models: |
    */grass_path */dirt_path block item
    block/cauldron_level* block/water_cauldron_level* 1 2
    block/cauldron_level3 block/water_cauldron_full
  textures: |
    block/grass_path_* block/dirt_path_* side top
    entity/squid entity/squid/squid
  sound_events: |
    item.sweet_berries.pick_from_bush block.sweet_berry_bush.pick_berries
  language: |
    block.minecraft.grass_path block.minecraft.dirt_path
    commands.debug.* commands.perf.* reportFailed reportSaved
    commands.replaceitem.block.success commands.item.block.set.success
    commands.replaceitem.entity.success.* commands.item.entity.set.success.* multiple single
    commands.worldborder.set.failed.small. commands.worldborder.set.failed.small
    selectWorld.* selectWorld.*.snapshot backupQuestion backupWarning
    stat.minecraft.play_one_minute stat.minecraft.play_time
    subtitles.item.berries.pick subtitles.block.sweet_berry_bush.pick_berries
substitutes_going_down: |
  block/cube_column_mirrored block/cube_column
  block/pointed_dripstone block/cross
obsolete: |
  textures/entity/arrow.png textures/entity/zombie/zombie_villager.png textures/item/ruby.png textures/models/armor/piglin_*
  textures/particle/footprint.png
reworked: |
  models/block/vine.json
shaders_changed: true
