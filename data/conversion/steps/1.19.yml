# From 1.18 to 1.19. ../../README.md explains the keys.

renamed:
  models: |
    block/* block/*_left acacia_door_bottom acacia_door_top birch_door_bottom birch_door_top crimson_door_bottom crimson_door_top
    block/* block/*_left dark_oak_door_bottom dark_oak_door_top door_bottom door_top iron_door_bottom iron_door_top jungle_door_bottom
    block/* block/*_left jungle_door_top oak_door_bottom oak_door_top spruce_door_bottom spruce_door_top warped_door_bottom
    block/* block/*_left warped_door_top
    block/*_hinge block/*_right acacia_door_bottom acacia_door_top birch_door_bottom birch_door_top crimson_door_bottom crimson_door_top
    block/*_hinge block/*_right dark_oak_door_bottom dark_oak_door_top iron_door_bottom iron_door_top jungle_door_bottom jungle_door_top
    block/*_hinge block/*_right oak_door_bottom oak_door_top spruce_door_bottom spruce_door_top warped_door_bottom warped_door_top
    block/door_*_rh block/door_*_right bottom top
  language: |
    commands.locate.* commands.locate.structure.* invalid success
    commands.locate.failed commands.locate.structure.not_found
    commands.locatebiome.* commands.locate.biome.* invalid success
    commands.locatebiome.notFound commands.locate.biome.not_found
    commands.placefeature.* commands.place.feature.* failed invalid success
    createWorld.customize.preset.* flat_world_preset.minecraft.* bottomless_pit classic_flat desert overworld redstone_ready
    createWorld.customize.preset.* flat_world_preset.minecraft.* snowy_kingdom the_void tunnelers_dream water_world
    generator.* generator.minecraft.* amplified amplified.info debug_all_block_states flat large_biomes single_biome_surface
copied:
  models: |
    block/*_left block/*_right_open acacia_door_bottom acacia_door_top birch_door_bottom birch_door_top crimson_door_bottom
    block/*_left block/*_right_open crimson_door_top dark_oak_door_bottom dark_oak_door_top door_bottom door_top iron_door_bottom
    block/*_left block/*_right_open iron_door_top jungle_door_bottom jungle_door_top oak_door_bottom oak_door_top spruce_door_bottom
    block/*_left block/*_right_open spruce_door_top warped_door_bottom warped_door_top
    block/*_right block/*_left_open acacia_door_bottom acacia_door_top birch_door_bottom birch_door_top crimson_door_bottom
    block/*_right block/*_left_open crimson_door_top dark_oak_door_bottom dark_oak_door_top door_bottom door_top iron_door_bottom
    block/*_right block/*_left_open iron_door_top jungle_door_bottom jungle_door_top oak_door_bottom oak_door_top spruce_door_bottom
    block/*_right block/*_left_open spruce_door_top warped_door_bottom warped_door_top
substitutes_going_down: |
  block/cube_north_west_* block/cube_* mirrored mirrored_all
