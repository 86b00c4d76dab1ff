# From 1.21.7 to 1.21.9. ../../README.md explains the keys.

renamed:
  blockstates: |
    chain iron_chain
  items: |
    chain iron_chain
  models: |
    */chain */iron_chain block item
  textures: |
    */chain */iron_chain block item
  language: |
    block.minecraft.chain block.minecraft.iron_chain
obsolete: |
  textures/misc/white.png
reworked: |
  models/block/template_bars_cap.json models/block/template_bars_cap_alt.json models/block/template_bars_post.json
  models/block/template_bars_post_ends.json models/block/template_bars_side.json models/block/template_bars_side_alt.json
  models/block/template_lightning_rod.json
shaders_changed: true
