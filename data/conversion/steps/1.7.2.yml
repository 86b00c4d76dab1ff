# From 1.6.1 to 1.7.2. ../../README.md explains the keys.

folders: |
  sound/ sounds/
  records/ sounds/records/
renamed:
  textures: |
    items/fish_* items/fish_cod_* cooked raw
  files: |
    music/*.ogg sounds/music/game/*.ogg calm1 calm2 calm3 hal1 hal2 hal3 hal4 nuance1 nuance2 piano1 piano2 piano3
  language: |
    item.fishCooked.name item.fish.cod.cooked.name
    item.fishRaw.name item.fish.cod.raw.name
    tile.*.name tile.*.default.name dirt sand
