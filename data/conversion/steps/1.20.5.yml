# From 1.20.3 to 1.20.5. ../../README.md explains the keys.

renamed:
  models: |
    item/scute item/turtle_scute
  textures: |
    item/scute item/turtle_scute
  sound_events: |
    entity.generic.wind_burst entity.breeze.wind_burst
  language: |
    item.minecraft.scute item.minecraft.turtle_scute
copied:
  textures: |
    misc/vignette misc/credits_vignette
obsolete: |
  particles/* textures/gui/*_background.png textures/gui/sprites/backup/* textures/gui/sprites/player_list/* sounds/mob/breeze/idle5.ogg
shaders_changed: true
