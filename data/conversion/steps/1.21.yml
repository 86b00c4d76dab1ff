# From 1.20.5 to 1.21. ../../README.md explains the keys.

renamed:
  sounds: |
    block/copper_bulb/turn_on block/copper_bulb/toggle
    block/trial_spawner/ambient_charged* block/trial_spawner/ambient_ominous* 1 2 3 4 5
    block/trial_spawner/charge_activate block/trial_spawner/ominous_activate
  sound_events: |
    block.trial_spawner.ambient_charged block.trial_spawner.ambient_ominous
    block.trial_spawner.charge_activate block.trial_spawner.ominous_activate
obsolete: |
  textures/mob_effect/bad_omen_121.png sounds/block/copper_bulb/turn_off.ogg
shaders_changed: true
