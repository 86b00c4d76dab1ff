# From 1.12 to 1.13. ../../README.md explains the keys.

folders: |
  textures/blocks/ textures/block/
  textures/items/ textures/item/
  mcpatcher/ optifine/
renamed:
  blockstates: |
    * *_block grass magma slime snow
    * nether_* portal quartz_ore
    * oak_* fence fence_gate trapdoor
    *_brick *_bricks nether red_nether
    *_brick_monster_egg infested_*_stone_bricks chiseled cracked mossy
    *_monster_egg infested_* cobblestone stone
    *_stained_hardened_clay *_terracotta black blue brown cyan gray green light_blue lime magenta orange pink purple red white yellow
    *_stonebrick *_stone_bricks chiseled cracked mossy
    brick_block bricks
    double_fern large_fern
    double_grass tall_grass
    double_rose rose_bush
    end_bricks end_stone_bricks
    golden_rail powered_rail
    hardened_clay terracotta
    houstonia azure_bluet
    lit_pumpkin jack_o_lantern
    melon_block melon
    mob_spawner spawner
    noteblock note_block
    paeonia peony
    pumpkin carved_pumpkin
    quartz_column quartz_pillar
    reeds sugar_cane
    silver_* light_gray_* carpet concrete concrete_powder glazed_terracotta stained_glass stained_glass_pane wool
    silver_stained_hardened_clay light_gray_terracotta
    smooth_* cut_* red_sandstone sandstone
    smooth_* polished_* andesite diorite granite
    snow_layer snow
    stone_brick_monster_egg infested_stone_bricks
    stone_stairs cobblestone_stairs
    stonebrick stone_bricks
    syringa lilac
    tall_grass grass
    waterlily lily_pad
    web cobweb
    wood_old_slab petrified_oak_slab
    wooden_* oak_* button door pressure_plate
  models: |
    * *_block block/hay block/magma block/slime block/snow item/grass item/magma item/slime item/snow
    */anvil_slightly_damaged */chipped_anvil block item
    */anvil_very_damaged */damaged_anvil block item
    */end_bricks */end_stone_bricks block item
    */hardened_clay */terracotta block item
    */houstonia */azure_bluet block item
    */lit_pumpkin */jack_o_lantern block item
    */noteblock */note_block block item
    */pumpkin */carved_pumpkin block item
    */reeds */sugar_cane block item
    */sponge_wet */wet_sponge block item
    */stone_stairs */cobblestone_stairs block item
    */tall_grass */grass block item
    */waterlily */lily_pad block item
    */web */cobweb block item
    *_brick *_bricks block/nether block/red_nether item/nether item/red_nether
    block/* block/nether_* portal_ew portal_ns quartz_ore
    block/* block/template_* anvil farmland fence_gate_open glazed_terracotta piston piston_head piston_head_short rail_raised_ne
    block/* block/template_* rail_raised_sw torch trapdoor_bottom trapdoor_open trapdoor_top wall_post wall_side
    block/*_all block/smooth_* red_sandstone sandstone
    block/*_bark block/*_wood acacia birch dark_oak jungle oak spruce
    block/*_chiseled block/chiseled_* red_sandstone sandstone
    block/*_empty block/* cauldron end_portal_frame
    block/*_fence_gate_closed block/*_fence_gate acacia birch dark_oak jungle oak spruce
    block/*_inner_stairs block/*_stairs_inner acacia birch brick dark_oak jungle nether_brick oak purpur quartz red_sandstone sandstone
    block/*_inner_stairs block/*_stairs_inner spruce stone_brick
    block/*_mushroom_block_cap_all block/*_mushroom_block_inventory brown red
    block/*_normal block/* piston piston_head piston_head_short piston_inventory red_sandstone sandstone
    block/*_normal block/*_block grass quartz
    block/*_outer_stairs block/*_stairs_outer acacia birch brick dark_oak jungle nether_brick oak purpur quartz red_sandstone sandstone
    block/*_outer_stairs block/*_stairs_outer spruce stone_brick
    block/*_powered block/*_on observer tripwire_hook tripwire_hook_attached
    block/*_pressure_plate_down block/*_weighted_pressure_plate_down heavy light
    block/*_pressure_plate_up block/*_weighted_pressure_plate heavy light
    block/*_rail_flat block/*_rail activator detector
    block/*_rh block/*_hinge acacia_door_bottom acacia_door_top birch_door_bottom birch_door_top dark_oak_door_bottom dark_oak_door_top
    block/*_rh block/*_hinge iron_door_bottom iron_door_top jungle_door_bottom jungle_door_top spruce_door_bottom spruce_door_top
    block/*_smooth block/cut_* red_sandstone sandstone
    block/*_smooth block/polished_* andesite diorite granite
    block/*_stem_fruit block/attached_*_stem melon pumpkin
    block/*_wall_gate_closed block/*_fence_gate_wall acacia birch dark_oak jungle oak spruce
    block/*_wall_gate_open block/*_fence_gate_wall_open acacia birch dark_oak jungle oak spruce
    block/activator_rail_active_flat block/activator_rail_on
    block/activator_rail_active_raised_* block/activator_rail_on_raised_* ne sw
    block/anvil_undamaged block/anvil
    block/brick block/bricks
    block/cake_uneaten block/cake
    block/carpet_* block/*_carpet black blue brown cyan gray green light_blue lime magenta orange pink purple red white yellow
    block/carpet_silver block/light_gray_carpet
    block/cobblestone_wall_mossy_inventory block/mossy_cobblestone_wall_inventory
    block/cocoa_age*_s block/cocoa_stage* 0 1 2
    block/comparator_lit block/comparator_on
    block/comparator_lit_subtract block/comparator_on_subtract
    block/comparator_unlit block/comparator
    block/comparator_unlit_subtract block/comparator_subtract
    block/daisy block/oxeye_daisy
    block/detector_rail_powered_flat block/detector_rail_on
    block/detector_rail_powered_raised_* block/detector_rail_on_raised_* ne sw
    block/double_fern_* block/large_fern_* bottom top
    block/double_grass_* block/tall_grass_* bottom top
    block/double_paeonia_* block/peony_* bottom top
    block/double_rose_* block/rose_bush_* bottom top
    block/double_stone block/stone_slab_double
    block/double_stone_top block/smooth_stone
    block/double_sunflower_* block/sunflower_* bottom top
    block/double_syringa_* block/lilac_* bottom top
    block/enchanting_table_base block/enchanting_table
    block/farmland_dry block/farmland
    block/fence_gate_closed block/template_fence_gate
    block/flower_pot_* block/potted_* allium cactus dandelion dead_bush fern
    block/flower_pot_* block/potted_*_sapling acacia birch dark_oak jungle oak spruce
    block/flower_pot_daisy block/potted_oxeye_daisy
    block/flower_pot_houstonia block/potted_azure_bluet
    block/flower_pot_mushroom_* block/potted_*_mushroom brown red
    block/flower_pot_orchid block/potted_blue_orchid
    block/flower_pot_rose block/potted_poppy
    block/flower_pot_tulip_* block/potted_*_tulip orange pink red white
    block/glass_* block/*_stained_glass black blue brown cyan gray green light_blue lime magenta orange pink purple red white yellow
    block/glass_silver block/light_gray_stained_glass
    block/golden_rail_active_flat block/powered_rail_on
    block/golden_rail_active_raised_* block/powered_rail_on_raised_* ne sw
    block/golden_rail_flat block/powered_rail
    block/golden_rail_raised_* block/powered_rail_raised_* ne sw
    block/grass block/template_grass_block
    block/grass_snowed block/grass_block_snow
    block/half_slab block/slab
    block/half_slab_* block/*_slab acacia birch brick cobblestone dark_oak jungle nether_brick oak purpur quartz red_sandstone sandstone
    block/half_slab_* block/*_slab spruce stone stone_brick
    block/hardened_clay_* block/*_terracotta black blue brown cyan gray green light_blue lime magenta orange pink purple red white
    block/hardened_clay_* block/*_terracotta yellow
    block/hardened_clay_silver block/light_gray_terracotta
    block/hopper_down block/hopper
    block/lever_off block/lever_on
    block/lit_* block/*_on furnace redstone_lamp redstone_ore
    block/lit_redstone_torch block/redstone_torch
    block/lit_redstone_torch_wall block/redstone_wall_torch
    block/melon_stem_growth* block/melon_stem_stage* 0 1 2 3 4 5 6 7
    block/mob_spawner_cage block/spawner
    block/normal_* block/* rail_raised_ne rail_raised_sw torch
    block/normal_rail_curved block/rail_corner
    block/normal_rail_flat block/rail
    block/normal_torch_wall block/wall_torch
    block/orchid block/blue_orchid
    block/pane_* block/template_glass_pane_* noside noside_alt post side side_alt
    block/piston_extended_normal block/piston_base
    block/piston_inventory_sticky block/sticky_piston_inventory
    block/prismarine_dark block/dark_prismarine
    block/prismarine_rough block/prismarine
    block/pumpkin_stem_growth* block/pumpkin_stem_stage* 0 1 2 3 4 5 6 7
    block/purpur_pillar_top block/purpur_pillar
    block/quartz_chiseled block/chiseled_quartz_block
    block/quartz_lines block/quartz_pillar
    block/quartz_top block/smooth_quartz
    block/red_mushroom_block_stem_all block/mushroom_stem_inventory
    block/redstone_* block/redstone_dust_* dot side side0 side1 side_alt side_alt0 side_alt1 up
    block/repeater_locked_* block/repeater_*_locked 1tick 2tick 3tick 4tick
    block/repeater_on_* block/repeater_*_on 1tick 2tick 3tick 4tick
    block/repeater_on_locked_* block/repeater_*_on_locked 1tick 2tick 3tick 4tick
    block/silver_* block/light_gray_* concrete concrete_powder glazed_terracotta stained_glass_pane_noside stained_glass_pane_noside_alt
    block/silver_* block/light_gray_* stained_glass_pane_post stained_glass_pane_side stained_glass_pane_side_alt wool
    block/stone_*_stairs block/cobblestone_stairs_* inner outer
    block/stone_pressure_plate_up block/stone_pressure_plate
    block/stonebrick_* block/*_stone_bricks chiseled cracked mossy
    block/stonebrick_normal block/stone_bricks
    block/unlit_redstone_lamp block/redstone_lamp
    block/unlit_redstone_torch block/redstone_torch_off
    block/unlit_redstone_torch_wall block/redstone_wall_torch_off
    block/upper_slab block/slab_top
    block/upper_slab_* block/*_slab_top acacia birch brick cobblestone dark_oak jungle nether_brick oak purpur quartz red_sandstone
    block/upper_slab_* block/*_slab_top sandstone spruce stone stone_brick
    block/wall_gate_closed block/template_fence_gate_wall
    block/wall_gate_open block/template_fence_gate_wall_open
    block/wooden_* block/oak_* button button_inventory button_pressed door_bottom door_top pressure_plate_down trapdoor_bottom
    block/wooden_* block/oak_* trapdoor_open trapdoor_top
    block/wooden_door_*_rh block/oak_door_*_hinge bottom top
    block/wooden_pressure_plate_up block/oak_pressure_plate
    item/* item/template_* banner bed spawn_egg
    item/*_brick_monster_egg item/infested_*_stone_bricks chiseled cracked mossy
    item/*_monster_egg item/infested_* cobblestone stone
    item/*_smooth item/polished_* andesite diorite granite
    item/*_stained_hardened_clay item/*_terracotta black blue brown cyan gray green light_blue lime magenta orange pink purple red white
    item/*_stained_hardened_clay item/*_terracotta yellow
    item/*_stonebrick item/*_stone_bricks chiseled cracked mossy
    item/anvil_intact item/anvil
    item/bottle_* item/*_potion lingering splash
    item/bottle_drinkable item/potion
    item/brick_block item/bricks
    item/chorus_fruit_popped item/popped_chorus_fruit
    item/clownfish item/tropical_fish
    item/double_fern item/large_fern
    item/double_grass item/tall_grass
    item/double_rose item/rose_bush
    item/dye_* item/*_dye cyan gray light_blue lime magenta orange pink purple
    item/dye_black item/ink_sac
    item/dye_blue item/lapis_lazuli
    item/dye_brown item/cocoa_beans
    item/dye_green item/cactus_green
    item/dye_red item/rose_red
    item/dye_silver item/light_gray_dye
    item/dye_white item/bone_meal
    item/dye_yellow item/dandelion_yellow
    item/firework_charge item/firework_star
    item/fireworks item/firework_rocket
    item/golden_rail item/powered_rail
    item/melon item/melon_slice
    item/melon_block item/melon
    item/mob_spawner item/spawner
    item/netherbrick item/nether_brick
    item/paeonia item/peony
    item/quartz_column item/quartz_pillar
    item/quartz_ore item/nether_quartz_ore
    item/record_* item/music_disc_* 11 13 blocks cat chirp far mall mellohi stal strad wait ward
    item/silver_* item/light_gray_* carpet concrete concrete_powder glazed_terracotta shulker_box stained_glass stained_glass_pane wool
    item/silver_stained_hardened_clay item/light_gray_terracotta
    item/skull_* item/*_head creeper dragon zombie
    item/skull_char item/player_head
    item/skull_skeleton item/skeleton_skull
    item/skull_wither item/wither_skeleton_skull
    item/smooth_* item/cut_* red_sandstone sandstone
    item/snow_layer item/snow
    item/speckled_melon item/glistering_melon_slice
    item/stone_brick_monster_egg item/infested_stone_bricks
    item/stonebrick item/stone_bricks
    item/syringa item/lilac
    item/totem item/totem_of_undying
    item/trapdoor item/oak_trapdoor
    item/wooden_* item/oak_* button pressure_plate
  textures: |
    blocks/* block/nether_* portal quartz_ore
    blocks/*_big_oak block/dark_oak_* leaves log planks
    blocks/*_brick block/*_bricks nether red_nether
    blocks/*_carved block/chiseled_* red_sandstone sandstone
    blocks/*_front_horizontal block/*_front dispenser dropper
    blocks/*_normal block/* piston_top rail red_sandstone sandstone
    blocks/*_off block/* comparator furnace_front redstone_lamp repeater
    blocks/*_on block/* redstone_torch torch
    blocks/*_silver block/light_gray_* concrete concrete_powder glazed_terracotta
    blocks/*_silver block/light_gray_stained_* glass glass_pane_top
    blocks/*_smooth block/cut_* red_sandstone sandstone
    blocks/*_stage_0 block/*_stage0 beetroots carrots cocoa nether_wart potatoes
    blocks/*_stage_1 block/*_stage1 beetroots carrots cocoa nether_wart potatoes
    blocks/*_stage_2 block/*_stage2 beetroots carrots cocoa nether_wart potatoes
    blocks/*_stage_3 block/*_stage3 beetroots carrots potatoes
    blocks/*_stem_connected block/attached_*_stem melon pumpkin
    blocks/*_stem_disconnected block/*_stem melon pumpkin
    blocks/anvil_base block/anvil
    blocks/anvil_top_damaged_0 block/anvil_top
    blocks/anvil_top_damaged_1 block/chipped_anvil_top
    blocks/anvil_top_damaged_2 block/damaged_anvil_top
    blocks/brick block/bricks
    blocks/cobblestone_mossy block/mossy_cobblestone
    blocks/concrete_* block/*_concrete black blue brown cyan gray green light_blue lime magenta orange pink purple red white yellow
    blocks/concrete_powder_* block/*_concrete_powder black blue brown cyan gray green light_blue lime magenta orange pink purple red
    blocks/concrete_powder_* block/*_concrete_powder white yellow
    blocks/deadbush block/dead_bush
    blocks/dirt_podzol_* block/podzol_* side top
    blocks/door_*_lower block/*_door_bottom acacia birch dark_oak iron jungle spruce
    blocks/door_*_upper block/*_door_top acacia birch dark_oak iron jungle spruce
    blocks/door_wood_lower block/oak_door_bottom
    blocks/door_wood_upper block/oak_door_top
    blocks/double_plant_fern_* block/large_fern_* bottom top
    blocks/double_plant_grass_* block/tall_grass_* bottom top
    blocks/double_plant_paeonia_* block/peony_* bottom top
    blocks/double_plant_rose_* block/rose_bush_* bottom top
    blocks/double_plant_sunflower_* block/sunflower_* back bottom front top
    blocks/double_plant_syringa_* block/lilac_* bottom top
    blocks/end_bricks block/end_stone_bricks
    blocks/endframe_* block/end_portal_frame_* eye side top
    blocks/farmland_dry block/farmland
    blocks/farmland_wet block/farmland_moist
    blocks/fire_layer_* block/fire_* 0 1
    blocks/flower_* block/* allium blue_orchid dandelion oxeye_daisy
    blocks/flower_houstonia block/azure_bluet
    blocks/flower_rose block/poppy
    blocks/flower_tulip_* block/*_tulip orange pink red white
    blocks/glass_* block/*_stained_glass black blue brown cyan gray green light_blue lime magenta orange pink purple red white yellow
    blocks/glass_pane_top_* block/*_stained_glass_pane_top black blue brown cyan gray green light_blue lime magenta orange pink purple
    blocks/glass_pane_top_* block/*_stained_glass_pane_top red white yellow
    blocks/glazed_terracotta_* block/*_glazed_terracotta black blue brown cyan gray green light_blue lime magenta orange pink purple red
    blocks/glazed_terracotta_* block/*_glazed_terracotta white yellow
    blocks/grass_* block/grass_block_* side side_overlay top
    blocks/grass_side_snowed block/grass_block_snow
    blocks/hardened_clay block/terracotta
    blocks/hardened_clay_stained_* block/*_terracotta black blue brown cyan gray green light_blue lime magenta orange pink purple red
    blocks/hardened_clay_stained_* block/*_terracotta white yellow
    blocks/hardened_clay_stained_silver block/light_gray_terracotta
    blocks/ice_packed block/packed_ice
    blocks/itemframe_background block/item_frame
    blocks/leaves_* block/*_leaves acacia birch jungle oak spruce
    blocks/log_* block/*_log acacia birch jungle oak spruce
    blocks/log_*_top block/*_log_top acacia birch jungle oak spruce
    blocks/log_big_oak_top block/dark_oak_log_top
    blocks/mob_spawner block/spawner
    blocks/mushroom_* block/*_mushroom brown red
    blocks/mushroom_block_skin_* block/*_mushroom_block brown red
    blocks/mushroom_block_skin_stem block/mushroom_stem
    blocks/noteblock block/note_block
    blocks/observer_back_lit block/observer_back_on
    blocks/planks_* block/*_planks acacia birch jungle oak spruce
    blocks/prismarine_dark block/dark_prismarine
    blocks/prismarine_rough block/prismarine
    blocks/pumpkin_face_off block/carved_pumpkin
    blocks/pumpkin_face_on block/jack_o_lantern
    blocks/quartz_block_chiseled block/chiseled_quartz_block
    blocks/quartz_block_chiseled_top block/chiseled_quartz_block_top
    blocks/quartz_block_lines block/quartz_pillar
    blocks/quartz_block_lines_top block/quartz_pillar_top
    blocks/rail_* block/*_rail activator detector
    blocks/rail_*_powered block/*_rail_on activator detector
    blocks/rail_golden block/powered_rail
    blocks/rail_golden_powered block/powered_rail_on
    blocks/rail_normal_turned block/rail_corner
    blocks/reeds block/sugar_cane
    blocks/sapling_* block/*_sapling acacia birch jungle oak spruce
    blocks/sapling_roofed_oak block/dark_oak_sapling
    blocks/shulker_top_* block/*_shulker_box black blue brown cyan gray green light_blue lime magenta orange pink purple red white
    blocks/shulker_top_* block/*_shulker_box yellow
    blocks/shulker_top_silver block/light_gray_shulker_box
    blocks/slime block/slime_block
    blocks/sponge_wet block/wet_sponge
    blocks/stone_* block/* andesite diorite granite
    blocks/stone_*_smooth block/polished_* andesite diorite granite
    blocks/stonebrick block/stone_bricks
    blocks/stonebrick_* block/*_stone_bricks cracked mossy
    blocks/stonebrick_carved block/chiseled_stone_bricks
    blocks/tallgrass block/grass
    blocks/trapdoor block/oak_trapdoor
    blocks/trip_wire block/tripwire
    blocks/trip_wire_source block/tripwire_hook
    blocks/waterlily block/lily_pad
    blocks/web block/cobweb
    blocks/wheat_stage_* block/wheat_stage* 0 1 2 3 4 5 6 7
    blocks/wool_colored_* block/*_wool black blue brown cyan gray green light_blue lime magenta orange pink purple red white yellow
    blocks/wool_colored_silver block/light_gray_wool
    entity/bed/silver entity/bed/light_gray
    entity/boat/boat_* entity/boat/* acacia birch jungle oak spruce
    entity/boat/boat_darkoak entity/boat/dark_oak
    entity/endercrystal/endercrystal entity/end_crystal/end_crystal
    entity/endercrystal/endercrystal_beam entity/end_crystal/end_crystal_beam
    entity/illager/fangs entity/illager/evoker_fangs
    entity/illager/illusionist entity/illager/illusioner
    entity/llama/decor/decor_* entity/llama/decor/* black blue brown cyan gray green light_blue lime magenta orange pink purple red
    entity/llama/decor/decor_* entity/llama/decor/* white yellow
    entity/llama/decor/decor_silver entity/llama/decor/light_gray
    entity/llama/llama_* entity/llama/* brown creamy gray white
    entity/shulker/shulker_silver entity/shulker/shulker_light_gray
    entity/snowman entity/snow_golem
    items/*_cooked item/cooked_* beef chicken mutton porkchop rabbit
    items/*_empty item/* bucket map
    items/*_golden item/golden_* apple carrot
    items/*_normal item/* book minecart
    items/*_raw item/* beef chicken mutton porkchop rabbit
    items/book_* item/*_book enchanted writable written
    items/bow_standby item/bow
    items/bucket_* item/*_bucket lava milk water
    items/chorus_fruit_popped item/popped_chorus_fruit
    items/door_* item/*_door acacia birch dark_oak iron jungle spruce
    items/door_wood item/oak_door
    items/dye_powder_* item/*_dye cyan gray light_blue lime magenta orange pink purple
    items/dye_powder_black item/ink_sac
    items/dye_powder_blue item/lapis_lazuli
    items/dye_powder_brown item/cocoa_beans
    items/dye_powder_green item/cactus_green
    items/dye_powder_red item/rose_red
    items/dye_powder_silver item/light_gray_dye
    items/dye_powder_white item/bone_meal
    items/dye_powder_yellow item/dandelion_yellow
    items/fireball item/fire_charge
    items/fireworks item/firework_rocket
    items/fireworks_charge item/firework_star
    items/fireworks_charge_overlay item/firework_star_overlay
    items/fish_*_cooked item/cooked_* cod salmon
    items/fish_*_raw item/* cod pufferfish salmon
    items/fish_clownfish_raw item/tropical_fish
    items/fishing_rod_uncast item/fishing_rod
    items/gold_* item/golden_* axe boots chestplate helmet hoe horse_armor leggings pickaxe shovel sword
    items/map_filled item/filled_map
    items/map_filled_markings item/filled_map_markings
    items/melon item/melon_slice
    items/melon_speckled item/glistering_melon_slice
    items/minecart_* item/*_minecart chest command_block furnace hopper tnt
    items/netherbrick item/nether_brick
    items/potato_* item/*_potato baked poisonous
    items/potion_bottle_* item/*_potion lingering splash
    items/potion_bottle_drinkable item/potion
    items/potion_bottle_empty item/glass_bottle
    items/record_* item/music_disc_* 11 13 blocks cat chirp far mall mellohi stal strad wait ward
    items/redstone_dust item/redstone
    items/reeds item/sugar_cane
    items/seeds_* item/*_seeds melon pumpkin wheat
    items/slimeball item/slime_ball
    items/spider_eye_fermented item/fermented_spider_eye
    items/totem item/totem_of_undying
    items/wood_* item/wooden_* axe hoe pickaxe shovel sword
    items/wooden_armorstand item/armor_stand
  sound_events: |
    block.cloth.* block.wool.* break fall hit place step
    block.enderchest.* block.ender_chest.* close open
    block.metal_pressureplate.click_* block.metal_pressure_plate.click_* off on
    block.note.* block.note_block.* basedrum bass bell chime flute guitar harp hat pling snare xylophone
    block.slime.* block.slime_block.* break fall hit place step
    block.stone_pressureplate.click_* block.stone_pressure_plate.click_* off on
    block.waterlily.place block.lily_pad.place
    block.wood_button.click_* block.wooden_button.click_* off on
    block.wood_pressureplate.click_* block.wooden_pressure_plate.click_* off on
    entity.armorstand.* entity.armor_stand.* break fall hit place
    entity.bobber.* entity.fishing_bobber.* retrieve splash throw
    entity.enderdragon.* entity.ender_dragon.* ambient death flap growl hurt shoot
    entity.enderdragon_fireball.explode entity.dragon_fireball.explode
    entity.endereye.* entity.ender_eye.* death launch
    entity.endermen.* entity.enderman.* ambient death hurt scream stare teleport
    entity.enderpearl.throw entity.ender_pearl.throw
    entity.evocation_fangs.attack entity.evoker_fangs.attack
    entity.evocation_illager.* entity.evoker.* ambient cast_spell death hurt prepare_attack prepare_summon prepare_wololo
    entity.firework.* entity.firework_rocket.* blast blast_far large_blast large_blast_far launch shoot twinkle twinkle_far
    entity.illusion_illager.* entity.illusioner.* ambient cast_spell death hurt mirror_move prepare_blindness prepare_mirror
    entity.irongolem.* entity.iron_golem.* attack death hurt step
    entity.itemframe.* entity.item_frame.* add_item break place remove_item rotate_item
    entity.leashknot.* entity.leash_knot.* break place
    entity.lightning.* entity.lightning_bolt.* impact thunder
    entity.lingeringpotion.throw entity.lingering_potion.throw
    entity.magmacube.* entity.magma_cube.* death hurt jump squish
    entity.parrot.imitate.enderdragon entity.parrot.imitate.drowned
    entity.parrot.imitate.evocation_illager entity.parrot.imitate.evoker
    entity.parrot.imitate.illusion_illager entity.parrot.imitate.illusioner
    entity.parrot.imitate.magmacube entity.parrot.imitate.magma_cube
    entity.parrot.imitate.vindication_illager entity.parrot.imitate.vindicator
    entity.polar_bear.baby_ambient entity.polar_bear.ambient_baby
    entity.small_magmacube.* entity.magma_cube.*_small death hurt squish
    entity.small_slime.* entity.slime.*_small death hurt jump squish
    entity.snowman.* entity.snow_golem.* ambient death hurt shoot
    entity.villager.trading entity.villager.trade
    entity.vindication_illager.* entity.vindicator.* ambient death hurt
    entity.zombie.*_door_wood entity.zombie.*_wooden_door attack break
    entity.zombie_pig.* entity.zombie_pigman.* ambient angry death hurt
    record.* music_disc.* 11 13 blocks cat chirp far mall mellohi stal strad wait ward
  language: |
    * item.minecraft.* lingering_potion.effect.awkward lingering_potion.effect.empty lingering_potion.effect.fire_resistance
    * item.minecraft.* lingering_potion.effect.harming lingering_potion.effect.healing lingering_potion.effect.invisibility
    * item.minecraft.* lingering_potion.effect.leaping lingering_potion.effect.levitation lingering_potion.effect.luck
    * item.minecraft.* lingering_potion.effect.mundane lingering_potion.effect.night_vision lingering_potion.effect.poison
    * item.minecraft.* lingering_potion.effect.regeneration lingering_potion.effect.slowness lingering_potion.effect.strength
    * item.minecraft.* lingering_potion.effect.swiftness lingering_potion.effect.thick lingering_potion.effect.water
    * item.minecraft.* lingering_potion.effect.water_breathing lingering_potion.effect.weakness potion.effect.awkward
    * item.minecraft.* potion.effect.empty potion.effect.fire_resistance potion.effect.harming potion.effect.healing
    * item.minecraft.* potion.effect.invisibility potion.effect.leaping potion.effect.levitation potion.effect.luck
    * item.minecraft.* potion.effect.mundane potion.effect.night_vision potion.effect.poison potion.effect.regeneration
    * item.minecraft.* potion.effect.slowness potion.effect.strength potion.effect.swiftness potion.effect.thick potion.effect.water
    * item.minecraft.* potion.effect.water_breathing potion.effect.weakness splash_potion.effect.awkward splash_potion.effect.empty
    * item.minecraft.* splash_potion.effect.fire_resistance splash_potion.effect.harming splash_potion.effect.healing
    * item.minecraft.* splash_potion.effect.invisibility splash_potion.effect.leaping splash_potion.effect.levitation
    * item.minecraft.* splash_potion.effect.luck splash_potion.effect.mundane splash_potion.effect.night_vision
    * item.minecraft.* splash_potion.effect.poison splash_potion.effect.regeneration splash_potion.effect.slowness
    * item.minecraft.* splash_potion.effect.strength splash_potion.effect.swiftness splash_potion.effect.thick
    * item.minecraft.* splash_potion.effect.water splash_potion.effect.water_breathing splash_potion.effect.weakness
    * item.minecraft.* tipped_arrow.effect.awkward tipped_arrow.effect.empty tipped_arrow.effect.fire_resistance
    * item.minecraft.* tipped_arrow.effect.harming tipped_arrow.effect.healing tipped_arrow.effect.invisibility
    * item.minecraft.* tipped_arrow.effect.leaping tipped_arrow.effect.levitation tipped_arrow.effect.luck tipped_arrow.effect.mundane
    * item.minecraft.* tipped_arrow.effect.night_vision tipped_arrow.effect.poison tipped_arrow.effect.regeneration
    * item.minecraft.* tipped_arrow.effect.slowness tipped_arrow.effect.strength tipped_arrow.effect.swiftness tipped_arrow.effect.thick
    * item.minecraft.* tipped_arrow.effect.water tipped_arrow.effect.water_breathing tipped_arrow.effect.weakness
    commands.debug.start commands.debug.started
    commands.kill.successful commands.kill.success.single
    commands.save-off.alreadyOff commands.save.alreadyOff
    commands.save-on.alreadyOn commands.save.alreadyOn
    commands.scoreboard.players.enable.success commands.scoreboard.players.enable.success.single
    commands.scoreboard.teams.remove.success commands.team.remove.success
    commands.stop.start commands.stop.stopping
    commands.teleport.success.coordinates commands.teleport.success.location.single
    commands.tp.success commands.teleport.success.entity.single
    effect.* effect.minecraft.* absorption blindness glowing hunger invisibility levitation luck poison regeneration resistance
    effect.* effect.minecraft.* saturation unluck weakness wither
    effect.confusion effect.minecraft.nausea
    effect.damageBoost effect.minecraft.strength
    effect.digSlowDown effect.minecraft.mining_fatigue
    effect.digSpeed effect.minecraft.haste
    effect.fireResistance effect.minecraft.fire_resistance
    effect.harm effect.minecraft.instant_damage
    effect.heal effect.minecraft.instant_health
    effect.healthBoost effect.minecraft.health_boost
    effect.jump effect.minecraft.jump_boost
    effect.moveSlowdown effect.minecraft.slowness
    effect.moveSpeed effect.minecraft.speed
    effect.nightVision effect.minecraft.night_vision
    effect.waterBreathing effect.minecraft.water_breathing
    enchantment.* enchantment.minecraft.* binding_curse knockback mending sweeping thorns vanishing_curse
    enchantment.arrowDamage enchantment.minecraft.power
    enchantment.arrowFire enchantment.minecraft.flame
    enchantment.arrowInfinite enchantment.minecraft.infinity
    enchantment.arrowKnockback enchantment.minecraft.punch
    enchantment.damage.all enchantment.minecraft.sharpness
    enchantment.damage.arthropods enchantment.minecraft.bane_of_arthropods
    enchantment.damage.undead enchantment.minecraft.smite
    enchantment.digging enchantment.minecraft.efficiency
    enchantment.durability enchantment.minecraft.unbreaking
    enchantment.fire enchantment.minecraft.fire_aspect
    enchantment.fishingSpeed enchantment.minecraft.lure
    enchantment.frostWalker enchantment.minecraft.frost_walker
    enchantment.lootBonus enchantment.minecraft.looting
    enchantment.lootBonusDigger enchantment.minecraft.fortune
    enchantment.lootBonusFishing enchantment.minecraft.luck_of_the_sea
    enchantment.oxygen enchantment.minecraft.respiration
    enchantment.protect.* enchantment.minecraft.*_protection fire projectile
    enchantment.protect.all enchantment.minecraft.protection
    enchantment.protect.explosion enchantment.minecraft.blast_protection
    enchantment.protect.fall enchantment.minecraft.feather_falling
    enchantment.untouching enchantment.minecraft.silk_touch
    enchantment.waterWalker enchantment.minecraft.depth_strider
    enchantment.waterWorker enchantment.minecraft.aqua_affinity
    entity.ArmorStand.name entity.minecraft.armor_stand
    entity.Arrow.name entity.minecraft.arrow
    entity.Bat.name entity.minecraft.bat
    entity.Blaze.name entity.minecraft.blaze
    entity.Boat.name entity.minecraft.boat
    entity.Cat.name entity.minecraft.cat
    entity.CaveSpider.name entity.minecraft.cave_spider
    entity.Chicken.name entity.minecraft.chicken
    entity.Cow.name entity.minecraft.cow
    entity.Creeper.name entity.minecraft.creeper
    entity.Donkey.name entity.minecraft.donkey
    entity.DragonFireball.name entity.minecraft.dragon_fireball
    entity.ElderGuardian.name entity.minecraft.elder_guardian
    entity.EnderDragon.name entity.minecraft.ender_dragon
    entity.Enderman.name entity.minecraft.enderman
    entity.Endermite.name entity.minecraft.endermite
    entity.EvocationIllager.name entity.minecraft.evoker
    entity.FallingSand.name entity.minecraft.falling_block
    entity.Fireball.name entity.minecraft.fireball
    entity.Ghast.name entity.minecraft.ghast
    entity.Giant.name entity.minecraft.giant
    entity.Guardian.name entity.minecraft.guardian
    entity.Horse.name entity.minecraft.horse
    entity.Husk.name entity.minecraft.husk
    entity.IllusionIllager.name entity.minecraft.illusioner
    entity.Item.name entity.minecraft.item
    entity.KillerBunny.name entity.minecraft.killer_bunny
    entity.LavaSlime.name entity.minecraft.magma_cube
    entity.Llama.name entity.minecraft.llama
    entity.Minecart.name entity.minecraft.minecart
    entity.MinecartChest.name entity.minecraft.chest_minecart
    entity.MinecartHopper.name entity.minecraft.hopper_minecart
    entity.Mule.name entity.minecraft.mule
    entity.MushroomCow.name entity.minecraft.mooshroom
    entity.Ozelot.name entity.minecraft.ocelot
    entity.Painting.name entity.minecraft.painting
    entity.Parrot.name entity.minecraft.parrot
    entity.Pig.name entity.minecraft.pig
    entity.PigZombie.name entity.minecraft.zombie_pigman
    entity.PolarBear.name entity.minecraft.polar_bear
    entity.Rabbit.name entity.minecraft.rabbit
    entity.Sheep.name entity.minecraft.sheep
    entity.Shulker.name entity.minecraft.shulker
    entity.Silverfish.name entity.minecraft.silverfish
    entity.Skeleton.name entity.minecraft.skeleton
    entity.SkeletonHorse.name entity.minecraft.skeleton_horse
    entity.Slime.name entity.minecraft.slime
    entity.SmallFireball.name entity.minecraft.small_fireball
    entity.SnowMan.name entity.minecraft.snow_golem
    entity.Snowball.name entity.minecraft.snowball
    entity.Spider.name entity.minecraft.spider
    entity.Squid.name entity.minecraft.squid
    entity.Stray.name entity.minecraft.stray
    entity.ThrownPotion.name entity.minecraft.potion
    entity.Vex.name entity.minecraft.vex
    entity.Villager.* entity.minecraft.villager.* butcher cartographer cleric farmer fisherman fletcher librarian nitwit shepherd
    entity.Villager.* entity.minecraft.villager.*_smith tool weapon
    entity.Villager.armor entity.minecraft.villager.armorer
    entity.Villager.leather entity.minecraft.villager.leatherworker
    entity.Villager.name entity.minecraft.villager
    entity.VillagerGolem.name entity.minecraft.iron_golem
    entity.VindicationIllager.name entity.minecraft.vindicator
    entity.Witch.name entity.minecraft.witch
    entity.WitherBoss.name entity.minecraft.wither
    entity.WitherSkeleton.name entity.minecraft.wither_skeleton
    entity.Wolf.name entity.minecraft.wolf
    entity.XPOrb.name entity.minecraft.experience_orb
    entity.Zombie.name entity.minecraft.zombie
    entity.ZombieHorse.name entity.minecraft.zombie_horse
    entity.ZombieVillager.name entity.minecraft.zombie_villager
    item.*.lightBlue.name block.minecraft.light_blue_* banner bed
    item.*.name block.minecraft.* cake comparator
    item.*.name item.minecraft.* apple arrow beetroot beetroot_seeds beetroot_soup bone book bow bowl bread brick bucket cauldron
    item.*.name item.minecraft.* charcoal clock coal compass cookie diamond dragon_breath egg elytra emerald end_crystal feather flint
    item.*.name item.minecraft.* leather lingering_potion minecart painting paper potato potion redstone saddle shears shield
    item.*.name item.minecraft.* shield.black shield.blue shield.brown shield.cyan shield.gray shield.green shield.lime shield.magenta
    item.*.name item.minecraft.* shield.orange shield.pink shield.purple shield.red shield.white shield.yellow sign snowball
    item.*.name item.minecraft.* spectral_arrow splash_potion stick string sugar tipped_arrow wheat
    item.*.silver.name block.minecraft.light_gray_* banner bed
    item.appleGold.name item.minecraft.golden_apple
    item.armorStand.name item.minecraft.armor_stand
    item.banner.* block.minecraft.banner.* border.black border.blue border.brown border.cyan border.gray border.green border.lime
    item.banner.* block.minecraft.banner.* border.magenta border.orange border.pink border.purple border.red border.white border.yellow
    item.banner.* block.minecraft.banner.* bricks.black bricks.blue bricks.brown bricks.cyan bricks.gray bricks.green bricks.lime
    item.banner.* block.minecraft.banner.* bricks.magenta bricks.orange bricks.pink bricks.purple bricks.red bricks.white bricks.yellow
    item.banner.* block.minecraft.banner.* circle.black circle.blue circle.brown circle.cyan circle.gray circle.green circle.lime
    item.banner.* block.minecraft.banner.* circle.magenta circle.orange circle.pink circle.purple circle.red circle.white circle.yellow
    item.banner.* block.minecraft.banner.* creeper.black creeper.blue creeper.brown creeper.cyan creeper.gray creeper.green creeper.lime
    item.banner.* block.minecraft.banner.* creeper.magenta creeper.orange creeper.pink creeper.purple creeper.red creeper.white
    item.banner.* block.minecraft.banner.* creeper.yellow cross.black cross.blue cross.brown cross.cyan cross.gray cross.green
    item.banner.* block.minecraft.banner.* cross.lime cross.magenta cross.orange cross.pink cross.purple cross.red cross.white
    item.banner.* block.minecraft.banner.* cross.yellow curly_border.black curly_border.blue curly_border.brown curly_border.cyan
    item.banner.* block.minecraft.banner.* curly_border.gray curly_border.green curly_border.lime curly_border.magenta
    item.banner.* block.minecraft.banner.* curly_border.orange curly_border.pink curly_border.purple curly_border.red curly_border.white
    item.banner.* block.minecraft.banner.* curly_border.yellow diagonal_left.black diagonal_left.blue diagonal_left.brown
    item.banner.* block.minecraft.banner.* diagonal_left.cyan diagonal_left.gray diagonal_left.green diagonal_left.lime
    item.banner.* block.minecraft.banner.* diagonal_left.magenta diagonal_left.orange diagonal_left.pink diagonal_left.purple
    item.banner.* block.minecraft.banner.* diagonal_left.red diagonal_left.white diagonal_left.yellow diagonal_right.black
    item.banner.* block.minecraft.banner.* diagonal_right.blue diagonal_right.brown diagonal_right.cyan diagonal_right.gray
    item.banner.* block.minecraft.banner.* diagonal_right.green diagonal_right.lime diagonal_right.magenta diagonal_right.orange
    item.banner.* block.minecraft.banner.* diagonal_right.pink diagonal_right.purple diagonal_right.red diagonal_right.white
    item.banner.* block.minecraft.banner.* diagonal_right.yellow diagonal_up_left.black diagonal_up_left.blue diagonal_up_left.brown
    item.banner.* block.minecraft.banner.* diagonal_up_left.cyan diagonal_up_left.gray diagonal_up_left.green diagonal_up_left.lime
    item.banner.* block.minecraft.banner.* diagonal_up_left.magenta diagonal_up_left.orange diagonal_up_left.pink
    item.banner.* block.minecraft.banner.* diagonal_up_left.purple diagonal_up_left.red diagonal_up_left.white diagonal_up_left.yellow
    item.banner.* block.minecraft.banner.* diagonal_up_right.black diagonal_up_right.blue diagonal_up_right.brown diagonal_up_right.cyan
    item.banner.* block.minecraft.banner.* diagonal_up_right.gray diagonal_up_right.green diagonal_up_right.lime
    item.banner.* block.minecraft.banner.* diagonal_up_right.magenta diagonal_up_right.orange diagonal_up_right.pink
    item.banner.* block.minecraft.banner.* diagonal_up_right.purple diagonal_up_right.red diagonal_up_right.white
    item.banner.* block.minecraft.banner.* diagonal_up_right.yellow flower.black flower.blue flower.brown flower.cyan flower.gray
    item.banner.* block.minecraft.banner.* flower.green flower.lime flower.magenta flower.orange flower.pink flower.purple flower.red
    item.banner.* block.minecraft.banner.* flower.white flower.yellow gradient.black gradient.blue gradient.brown gradient.cyan
    item.banner.* block.minecraft.banner.* gradient.gray gradient.green gradient.lime gradient.magenta gradient.orange gradient.pink
    item.banner.* block.minecraft.banner.* gradient.purple gradient.red gradient.white gradient.yellow gradient_up.black
    item.banner.* block.minecraft.banner.* gradient_up.blue gradient_up.brown gradient_up.cyan gradient_up.gray gradient_up.green
    item.banner.* block.minecraft.banner.* gradient_up.lime gradient_up.magenta gradient_up.orange gradient_up.pink gradient_up.purple
    item.banner.* block.minecraft.banner.* gradient_up.red gradient_up.white gradient_up.yellow half_horizontal.black
    item.banner.* block.minecraft.banner.* half_horizontal.blue half_horizontal.brown half_horizontal.cyan half_horizontal.gray
    item.banner.* block.minecraft.banner.* half_horizontal.green half_horizontal.lime half_horizontal.magenta half_horizontal.orange
    item.banner.* block.minecraft.banner.* half_horizontal.pink half_horizontal.purple half_horizontal.red half_horizontal.white
    item.banner.* block.minecraft.banner.* half_horizontal.yellow half_horizontal_bottom.black half_horizontal_bottom.blue
    item.banner.* block.minecraft.banner.* half_horizontal_bottom.brown half_horizontal_bottom.cyan half_horizontal_bottom.gray
    item.banner.* block.minecraft.banner.* half_horizontal_bottom.green half_horizontal_bottom.lime half_horizontal_bottom.magenta
    item.banner.* block.minecraft.banner.* half_horizontal_bottom.orange half_horizontal_bottom.pink half_horizontal_bottom.purple
    item.banner.* block.minecraft.banner.* half_horizontal_bottom.red half_horizontal_bottom.white half_horizontal_bottom.yellow
    item.banner.* block.minecraft.banner.* half_vertical.black half_vertical.blue half_vertical.brown half_vertical.cyan
    item.banner.* block.minecraft.banner.* half_vertical.gray half_vertical.green half_vertical.lime half_vertical.magenta
    item.banner.* block.minecraft.banner.* half_vertical.orange half_vertical.pink half_vertical.purple half_vertical.red
    item.banner.* block.minecraft.banner.* half_vertical.white half_vertical.yellow half_vertical_right.black half_vertical_right.blue
    item.banner.* block.minecraft.banner.* half_vertical_right.brown half_vertical_right.cyan half_vertical_right.gray
    item.banner.* block.minecraft.banner.* half_vertical_right.green half_vertical_right.lime half_vertical_right.magenta
    item.banner.* block.minecraft.banner.* half_vertical_right.orange half_vertical_right.pink half_vertical_right.purple
    item.banner.* block.minecraft.banner.* half_vertical_right.red half_vertical_right.white half_vertical_right.yellow mojang.black
    item.banner.* block.minecraft.banner.* mojang.blue mojang.brown mojang.cyan mojang.gray mojang.green mojang.lime mojang.magenta
    item.banner.* block.minecraft.banner.* mojang.orange mojang.pink mojang.purple mojang.red mojang.white mojang.yellow rhombus.black
    item.banner.* block.minecraft.banner.* rhombus.blue rhombus.brown rhombus.cyan rhombus.gray rhombus.green rhombus.lime
    item.banner.* block.minecraft.banner.* rhombus.magenta rhombus.orange rhombus.pink rhombus.purple rhombus.red rhombus.white
    item.banner.* block.minecraft.banner.* rhombus.yellow skull.black skull.blue skull.brown skull.cyan skull.gray skull.green
    item.banner.* block.minecraft.banner.* skull.lime skull.magenta skull.orange skull.pink skull.purple skull.red skull.white
    item.banner.* block.minecraft.banner.* skull.yellow small_stripes.black small_stripes.blue small_stripes.brown small_stripes.cyan
    item.banner.* block.minecraft.banner.* small_stripes.gray small_stripes.green small_stripes.lime small_stripes.magenta
    item.banner.* block.minecraft.banner.* small_stripes.orange small_stripes.pink small_stripes.purple small_stripes.red
    item.banner.* block.minecraft.banner.* small_stripes.white small_stripes.yellow square_bottom_left.black square_bottom_left.blue
    item.banner.* block.minecraft.banner.* square_bottom_left.brown square_bottom_left.cyan square_bottom_left.gray
    item.banner.* block.minecraft.banner.* square_bottom_left.green square_bottom_left.lime square_bottom_left.magenta
    item.banner.* block.minecraft.banner.* square_bottom_left.orange square_bottom_left.pink square_bottom_left.purple
    item.banner.* block.minecraft.banner.* square_bottom_left.red square_bottom_left.white square_bottom_left.yellow
    item.banner.* block.minecraft.banner.* square_bottom_right.black square_bottom_right.blue square_bottom_right.brown
    item.banner.* block.minecraft.banner.* square_bottom_right.cyan square_bottom_right.gray square_bottom_right.green
    item.banner.* block.minecraft.banner.* square_bottom_right.lime square_bottom_right.magenta square_bottom_right.orange
    item.banner.* block.minecraft.banner.* square_bottom_right.pink square_bottom_right.purple square_bottom_right.red
    item.banner.* block.minecraft.banner.* square_bottom_right.white square_bottom_right.yellow square_top_left.black
    item.banner.* block.minecraft.banner.* square_top_left.blue square_top_left.brown square_top_left.cyan square_top_left.gray
    item.banner.* block.minecraft.banner.* square_top_left.green square_top_left.lime square_top_left.magenta square_top_left.orange
    item.banner.* block.minecraft.banner.* square_top_left.pink square_top_left.purple square_top_left.red square_top_left.white
    item.banner.* block.minecraft.banner.* square_top_left.yellow square_top_right.black square_top_right.blue square_top_right.brown
    item.banner.* block.minecraft.banner.* square_top_right.cyan square_top_right.gray square_top_right.green square_top_right.lime
    item.banner.* block.minecraft.banner.* square_top_right.magenta square_top_right.orange square_top_right.pink
    item.banner.* block.minecraft.banner.* square_top_right.purple square_top_right.red square_top_right.white square_top_right.yellow
    item.banner.* block.minecraft.banner.* straight_cross.black straight_cross.blue straight_cross.brown straight_cross.cyan
    item.banner.* block.minecraft.banner.* straight_cross.gray straight_cross.green straight_cross.lime straight_cross.magenta
    item.banner.* block.minecraft.banner.* straight_cross.orange straight_cross.pink straight_cross.purple straight_cross.red
    item.banner.* block.minecraft.banner.* straight_cross.white straight_cross.yellow stripe_bottom.black stripe_bottom.blue
    item.banner.* block.minecraft.banner.* stripe_bottom.brown stripe_bottom.cyan stripe_bottom.gray stripe_bottom.green
    item.banner.* block.minecraft.banner.* stripe_bottom.lime stripe_bottom.magenta stripe_bottom.orange stripe_bottom.pink
    item.banner.* block.minecraft.banner.* stripe_bottom.purple stripe_bottom.red stripe_bottom.white stripe_bottom.yellow
    item.banner.* block.minecraft.banner.* stripe_center.black stripe_center.blue stripe_center.brown stripe_center.cyan
    item.banner.* block.minecraft.banner.* stripe_center.gray stripe_center.green stripe_center.lime stripe_center.magenta
    item.banner.* block.minecraft.banner.* stripe_center.orange stripe_center.pink stripe_center.purple stripe_center.red
    item.banner.* block.minecraft.banner.* stripe_center.white stripe_center.yellow stripe_downleft.black stripe_downleft.blue
    item.banner.* block.minecraft.banner.* stripe_downleft.brown stripe_downleft.cyan stripe_downleft.gray stripe_downleft.green
    item.banner.* block.minecraft.banner.* stripe_downleft.lime stripe_downleft.magenta stripe_downleft.orange stripe_downleft.pink
    item.banner.* block.minecraft.banner.* stripe_downleft.purple stripe_downleft.red stripe_downleft.white stripe_downleft.yellow
    item.banner.* block.minecraft.banner.* stripe_downright.black stripe_downright.blue stripe_downright.brown stripe_downright.cyan
    item.banner.* block.minecraft.banner.* stripe_downright.gray stripe_downright.green stripe_downright.lime stripe_downright.magenta
    item.banner.* block.minecraft.banner.* stripe_downright.orange stripe_downright.pink stripe_downright.purple stripe_downright.red
    item.banner.* block.minecraft.banner.* stripe_downright.white stripe_downright.yellow stripe_left.black stripe_left.blue
    item.banner.* block.minecraft.banner.* stripe_left.brown stripe_left.cyan stripe_left.gray stripe_left.green stripe_left.lime
    item.banner.* block.minecraft.banner.* stripe_left.magenta stripe_left.orange stripe_left.pink stripe_left.purple stripe_left.red
    item.banner.* block.minecraft.banner.* stripe_left.white stripe_left.yellow stripe_middle.black stripe_middle.blue
    item.banner.* block.minecraft.banner.* stripe_middle.brown stripe_middle.cyan stripe_middle.gray stripe_middle.green
    item.banner.* block.minecraft.banner.* stripe_middle.lime stripe_middle.magenta stripe_middle.orange stripe_middle.pink
    item.banner.* block.minecraft.banner.* stripe_middle.purple stripe_middle.red stripe_middle.white stripe_middle.yellow
    item.banner.* block.minecraft.banner.* stripe_right.black stripe_right.blue stripe_right.brown stripe_right.cyan stripe_right.gray
    item.banner.* block.minecraft.banner.* stripe_right.green stripe_right.lime stripe_right.magenta stripe_right.orange
    item.banner.* block.minecraft.banner.* stripe_right.pink stripe_right.purple stripe_right.red stripe_right.white stripe_right.yellow
    item.banner.* block.minecraft.banner.* stripe_top.black stripe_top.blue stripe_top.brown stripe_top.cyan stripe_top.gray
    item.banner.* block.minecraft.banner.* stripe_top.green stripe_top.lime stripe_top.magenta stripe_top.orange stripe_top.pink
    item.banner.* block.minecraft.banner.* stripe_top.purple stripe_top.red stripe_top.white stripe_top.yellow triangle_bottom.black
    item.banner.* block.minecraft.banner.* triangle_bottom.blue triangle_bottom.brown triangle_bottom.cyan triangle_bottom.gray
    item.banner.* block.minecraft.banner.* triangle_bottom.green triangle_bottom.lime triangle_bottom.magenta triangle_bottom.orange
    item.banner.* block.minecraft.banner.* triangle_bottom.pink triangle_bottom.purple triangle_bottom.red triangle_bottom.white
    item.banner.* block.minecraft.banner.* triangle_bottom.yellow triangle_top.black triangle_top.blue triangle_top.brown
    item.banner.* block.minecraft.banner.* triangle_top.cyan triangle_top.gray triangle_top.green triangle_top.lime triangle_top.magenta
    item.banner.* block.minecraft.banner.* triangle_top.orange triangle_top.pink triangle_top.purple triangle_top.red triangle_top.white
    item.banner.* block.minecraft.banner.* triangle_top.yellow triangles_bottom.black triangles_bottom.blue triangles_bottom.brown
    item.banner.* block.minecraft.banner.* triangles_bottom.cyan triangles_bottom.gray triangles_bottom.green triangles_bottom.lime
    item.banner.* block.minecraft.banner.* triangles_bottom.magenta triangles_bottom.orange triangles_bottom.pink
    item.banner.* block.minecraft.banner.* triangles_bottom.purple triangles_bottom.red triangles_bottom.white triangles_bottom.yellow
    item.banner.* block.minecraft.banner.* triangles_top.black triangles_top.blue triangles_top.brown triangles_top.cyan
    item.banner.* block.minecraft.banner.* triangles_top.gray triangles_top.green triangles_top.lime triangles_top.magenta
    item.banner.* block.minecraft.banner.* triangles_top.orange triangles_top.pink triangles_top.purple triangles_top.red
    item.banner.* block.minecraft.banner.* triangles_top.white triangles_top.yellow
    item.banner.*.lightBlue block.minecraft.banner.*.light_blue border bricks circle creeper cross curly_border diagonal_left
    item.banner.*.lightBlue block.minecraft.banner.*.light_blue diagonal_right diagonal_up_left diagonal_up_right flower gradient
    item.banner.*.lightBlue block.minecraft.banner.*.light_blue gradient_up half_horizontal half_horizontal_bottom half_vertical
    item.banner.*.lightBlue block.minecraft.banner.*.light_blue half_vertical_right mojang rhombus skull small_stripes
    item.banner.*.lightBlue block.minecraft.banner.*.light_blue square_bottom_left square_bottom_right square_top_left square_top_right
    item.banner.*.lightBlue block.minecraft.banner.*.light_blue straight_cross stripe_bottom stripe_center stripe_downleft
    item.banner.*.lightBlue block.minecraft.banner.*.light_blue stripe_downright stripe_left stripe_middle stripe_right stripe_top
    item.banner.*.lightBlue block.minecraft.banner.*.light_blue triangle_bottom triangle_top triangles_bottom triangles_top
    item.banner.*.name block.minecraft.*_banner black blue brown cyan gray green lime magenta orange pink purple red white yellow
    item.banner.*.silver block.minecraft.banner.*.light_gray border bricks circle creeper cross curly_border diagonal_left
    item.banner.*.silver block.minecraft.banner.*.light_gray diagonal_right diagonal_up_left diagonal_up_right flower gradient
    item.banner.*.silver block.minecraft.banner.*.light_gray gradient_up half_horizontal half_horizontal_bottom half_vertical
    item.banner.*.silver block.minecraft.banner.*.light_gray half_vertical_right mojang rhombus skull small_stripes square_bottom_left
    item.banner.*.silver block.minecraft.banner.*.light_gray square_bottom_right square_top_left square_top_right straight_cross
    item.banner.*.silver block.minecraft.banner.*.light_gray stripe_bottom stripe_center stripe_downleft stripe_downright stripe_left
    item.banner.*.silver block.minecraft.banner.*.light_gray stripe_middle stripe_right stripe_top triangle_bottom triangle_top
    item.banner.*.silver block.minecraft.banner.*.light_gray triangles_bottom triangles_top
    item.bed.*.name block.minecraft.*_bed black blue brown cyan gray green lime magenta orange pink purple red white yellow
    item.beefCooked.name item.minecraft.cooked_beef
    item.beefRaw.name item.minecraft.beef
    item.blazePowder.name item.minecraft.blaze_powder
    item.blazeRod.name item.minecraft.blaze_rod
    item.boat.*.name item.minecraft.*_boat acacia birch dark_oak jungle oak spruce
    item.bootsChain.name item.minecraft.chainmail_boots
    item.bootsCloth.name item.minecraft.leather_boots
    item.bootsDiamond.name item.minecraft.diamond_boots
    item.bootsGold.name item.minecraft.golden_boots
    item.bootsIron.name item.minecraft.iron_boots
    item.brewingStand.name item.minecraft.brewing_stand
    item.bucketLava.name item.minecraft.lava_bucket
    item.bucketWater.name item.minecraft.water_bucket
    item.carrotGolden.name item.minecraft.golden_carrot
    item.carrotOnAStick.name item.minecraft.carrot_on_a_stick
    item.carrots.name item.minecraft.carrot
    item.chestplateChain.name item.minecraft.chainmail_chestplate
    item.chestplateCloth.name item.minecraft.leather_chestplate
    item.chestplateDiamond.name item.minecraft.diamond_chestplate
    item.chestplateGold.name item.minecraft.golden_chestplate
    item.chestplateIron.name item.minecraft.iron_chestplate
    item.chickenCooked.name item.minecraft.cooked_chicken
    item.chickenRaw.name item.minecraft.chicken
    item.chorusFruit.name item.minecraft.chorus_fruit
    item.chorusFruitPopped.name item.minecraft.popped_chorus_fruit
    item.clay.name item.minecraft.clay_ball
    item.diode.name block.minecraft.repeater
    item.doorAcacia.name block.minecraft.acacia_door
    item.doorBirch.name block.minecraft.birch_door
    item.doorDarkOak.name block.minecraft.dark_oak_door
    item.doorIron.name block.minecraft.iron_door
    item.doorJungle.name block.minecraft.jungle_door
    item.doorOak.name block.minecraft.oak_door
    item.doorSpruce.name block.minecraft.spruce_door
    item.dyePowder.*.name item.minecraft.*_dye cyan gray lime magenta orange pink purple
    item.dyePowder.black.name item.minecraft.ink_sac
    item.dyePowder.blue.name item.minecraft.lapis_lazuli
    item.dyePowder.brown.name item.minecraft.cocoa_beans
    item.dyePowder.green.name item.minecraft.cactus_green
    item.dyePowder.lightBlue.name item.minecraft.light_blue_dye
    item.dyePowder.red.name item.minecraft.rose_red
    item.dyePowder.silver.name item.minecraft.light_gray_dye
    item.dyePowder.white.name item.minecraft.bone_meal
    item.dyePowder.yellow.name item.minecraft.dandelion_yellow
    item.emptyMap.name item.minecraft.map
    item.enchantedBook.name item.minecraft.enchanted_book
    item.enderPearl.name item.minecraft.ender_pearl
    item.expBottle.name item.minecraft.experience_bottle
    item.eyeOfEnder.name item.minecraft.ender_eye
    item.fermentedSpiderEye.name item.minecraft.fermented_spider_eye
    item.fireball.name item.minecraft.fire_charge
    item.fireworks.flight item.minecraft.firework_rocket.flight
    item.fireworks.name item.minecraft.firework_rocket
    item.fireworksCharge.* item.minecraft.firework_star.* black blue brown cyan flicker gray green lime magenta orange pink purple red
    item.fireworksCharge.* item.minecraft.firework_star.* trail white yellow
    item.fireworksCharge.customColor item.minecraft.firework_star.custom_color
    item.fireworksCharge.fadeTo item.minecraft.firework_star.fade_to
    item.fireworksCharge.lightBlue item.minecraft.firework_star.light_blue
    item.fireworksCharge.name item.minecraft.firework_star
    item.fireworksCharge.silver item.minecraft.firework_star.light_gray
    item.fireworksCharge.type item.minecraft.firework_star.shape
    item.fireworksCharge.type.0 item.minecraft.firework_star.shape.small_ball
    item.fireworksCharge.type.1 item.minecraft.firework_star.shape.large_ball
    item.fireworksCharge.type.2 item.minecraft.firework_star.shape.star
    item.fireworksCharge.type.3 item.minecraft.firework_star.shape.creeper
    item.fireworksCharge.type.4 item.minecraft.firework_star.shape.burst
    item.fish.*.cooked.name item.minecraft.cooked_* cod salmon
    item.fish.*.raw.name item.minecraft.* cod pufferfish salmon
    item.fish.clownfish.raw.name entity.minecraft.tropical_fish.predefined.5
    item.fishingRod.name item.minecraft.fishing_rod
    item.flintAndSteel.name item.minecraft.flint_and_steel
    item.flowerPot.name item.minecraft.flower_pot
    item.frame.name item.minecraft.item_frame
    item.ghastTear.name item.minecraft.ghast_tear
    item.glassBottle.name item.minecraft.glass_bottle
    item.goldNugget.name item.minecraft.gold_nugget
    item.hatchetDiamond.name item.minecraft.diamond_axe
    item.hatchetGold.name item.minecraft.golden_axe
    item.hatchetIron.name item.minecraft.iron_axe
    item.hatchetStone.name item.minecraft.stone_axe
    item.hatchetWood.name item.minecraft.wooden_axe
    item.helmetChain.name item.minecraft.chainmail_helmet
    item.helmetCloth.name item.minecraft.leather_helmet
    item.helmetDiamond.name item.minecraft.diamond_helmet
    item.helmetGold.name item.minecraft.golden_helmet
    item.helmetIron.name item.minecraft.iron_helmet
    item.hoeDiamond.name item.minecraft.diamond_hoe
    item.hoeGold.name item.minecraft.golden_hoe
    item.hoeIron.name item.minecraft.iron_hoe
    item.hoeStone.name item.minecraft.stone_hoe
    item.hoeWood.name item.minecraft.wooden_hoe
    item.horsearmordiamond.name item.minecraft.diamond_horse_armor
    item.horsearmorgold.name item.minecraft.golden_horse_armor
    item.horsearmormetal.name item.minecraft.iron_horse_armor
    item.ingotGold.name item.minecraft.gold_ingot
    item.ingotIron.name item.minecraft.iron_ingot
    item.ironNugget.name item.minecraft.iron_nugget
    item.knowledgeBook.name item.minecraft.knowledge_book
    item.leash.name item.minecraft.lead
    item.leggingsChain.name item.minecraft.chainmail_leggings
    item.leggingsCloth.name item.minecraft.leather_leggings
    item.leggingsDiamond.name item.minecraft.diamond_leggings
    item.leggingsGold.name item.minecraft.golden_leggings
    item.leggingsIron.name item.minecraft.iron_leggings
    item.magmaCream.name item.minecraft.magma_cream
    item.map.name item.minecraft.filled_map
    item.melon.name item.minecraft.melon_slice
    item.milk.name item.minecraft.milk_bucket
    item.minecartChest.name item.minecraft.chest_minecart
    item.minecartCommandBlock.name item.minecraft.command_block_minecart
    item.minecartFurnace.name item.minecraft.furnace_minecart
    item.minecartHopper.name item.minecraft.hopper_minecart
    item.minecartTnt.name item.minecraft.tnt_minecart
    item.mushroomStew.name item.minecraft.mushroom_stew
    item.muttonCooked.name item.minecraft.cooked_mutton
    item.muttonRaw.name item.minecraft.mutton
    item.nameTag.name item.minecraft.name_tag
    item.netherStalkSeeds.name item.minecraft.nether_wart
    item.netherStar.name item.minecraft.nether_star
    item.netherbrick.name item.minecraft.nether_brick
    item.netherquartz.name item.minecraft.quartz
    item.pickaxeDiamond.name item.minecraft.diamond_pickaxe
    item.pickaxeGold.name item.minecraft.golden_pickaxe
    item.pickaxeIron.name item.minecraft.iron_pickaxe
    item.pickaxeStone.name item.minecraft.stone_pickaxe
    item.pickaxeWood.name item.minecraft.wooden_pickaxe
    item.porkchopCooked.name item.minecraft.cooked_porkchop
    item.porkchopRaw.name item.minecraft.porkchop
    item.potatoBaked.name item.minecraft.baked_potato
    item.potatoPoisonous.name item.minecraft.poisonous_potato
    item.prismarineCrystals.name item.minecraft.prismarine_crystals
    item.prismarineShard.name item.minecraft.prismarine_shard
    item.pumpkinPie.name item.minecraft.pumpkin_pie
    item.rabbitCooked.name item.minecraft.cooked_rabbit
    item.rabbitFoot.name item.minecraft.rabbit_foot
    item.rabbitHide.name item.minecraft.rabbit_hide
    item.rabbitRaw.name item.minecraft.rabbit
    item.rabbitStew.name item.minecraft.rabbit_stew
    item.record.*.desc item.minecraft.music_disc_*.desc 11 13 blocks cat chirp far mall mellohi stal strad wait ward
    item.record.name item.minecraft.music_disc_mellohi
    item.reeds.name block.minecraft.sugar_cane
    item.rottenFlesh.name item.minecraft.rotten_flesh
    item.seeds.name item.minecraft.wheat_seeds
    item.seeds_*.name item.minecraft.*_seeds melon pumpkin
    item.shield.lightBlue.name item.minecraft.shield.light_blue
    item.shield.silver.name item.minecraft.shield.light_gray
    item.shovelDiamond.name item.minecraft.diamond_shovel
    item.shovelGold.name item.minecraft.golden_shovel
    item.shovelIron.name item.minecraft.iron_shovel
    item.shovelStone.name item.minecraft.stone_shovel
    item.shovelWood.name item.minecraft.wooden_shovel
    item.shulkerShell.name item.minecraft.shulker_shell
    item.skull.*.name item.minecraft.*_head creeper dragon zombie
    item.skull.char.name block.minecraft.player_head
    item.skull.player.name block.minecraft.player_head.named
    item.skull.skeleton.name item.minecraft.skeleton_skull
    item.skull.wither.name item.minecraft.wither_skeleton_skull
    item.slimeball.name item.minecraft.slime_ball
    item.speckledMelon.name item.minecraft.glistering_melon_slice
    item.spiderEye.name item.minecraft.spider_eye
    item.sulphur.name item.minecraft.gunpowder
    item.swordDiamond.name item.minecraft.diamond_sword
    item.swordGold.name item.minecraft.golden_sword
    item.swordIron.name item.minecraft.iron_sword
    item.swordStone.name item.minecraft.stone_sword
    item.swordWood.name item.minecraft.wooden_sword
    item.totem.name item.minecraft.totem_of_undying
    item.writingBook.name item.minecraft.writable_book
    item.writtenBook.name item.minecraft.written_book
    item.yellowDust.name item.minecraft.glowstone_dust
    key.mouseButton key.mouse
    stat.* stat.minecraft.* deaths drop jump
    stat.* stat_type.minecraft.* crafted dropped mined used
    stat.animalsBred stat.minecraft.animals_bred
    stat.armorCleaned stat.minecraft.clean_armor
    stat.aviateOneCm stat.minecraft.aviate_one_cm
    stat.bannerCleaned stat.minecraft.clean_banner
    stat.beaconInteraction stat.minecraft.interact_with_beacon
    stat.boatOneCm stat.minecraft.boat_one_cm
    stat.brewingstandInteraction stat.minecraft.interact_with_brewingstand
    stat.cakeSlicesEaten stat.minecraft.eat_cake_slice
    stat.cauldronFilled stat.minecraft.fill_cauldron
    stat.cauldronUsed stat.minecraft.use_cauldron
    stat.chestOpened stat.minecraft.open_chest
    stat.climbOneCm stat.minecraft.climb_one_cm
    stat.crouchOneCm stat.minecraft.crouch_one_cm
    stat.damageDealt stat.minecraft.damage_dealt
    stat.damageTaken stat.minecraft.damage_taken
    stat.dispenserInspected stat.minecraft.inspect_dispenser
    stat.dropperInspected stat.minecraft.inspect_dropper
    stat.enderchestOpened stat.minecraft.open_enderchest
    stat.entityKilledBy stat_type.minecraft.killed_by
    stat.entityKilledBy.none stat_type.minecraft.killed_by.none
    stat.entityKills stat_type.minecraft.killed
    stat.entityKills.none stat_type.minecraft.killed.none
    stat.fallOneCm stat.minecraft.fall_one_cm
    stat.fishCaught stat.minecraft.fish_caught
    stat.flowerPotted stat.minecraft.pot_flower
    stat.flyOneCm stat.minecraft.fly_one_cm
    stat.furnaceInteraction stat.minecraft.interact_with_furnace
    stat.hopperInspected stat.minecraft.inspect_hopper
    stat.horseOneCm stat.minecraft.horse_one_cm
    stat.itemEnchanted stat.minecraft.enchant_item
    stat.junkFished stat.minecraft.junk_fished
    stat.leaveGame stat.minecraft.leave_game
    stat.minecartOneCm stat.minecraft.minecart_one_cm
    stat.mobKills stat.minecraft.mob_kills
    stat.noteblockPlayed stat.minecraft.play_noteblock
    stat.noteblockTuned stat.minecraft.tune_noteblock
    stat.pickup stat_type.minecraft.picked_up
    stat.pigOneCm stat.minecraft.pig_one_cm
    stat.playOneMinute stat.minecraft.play_one_minute
    stat.playerKills stat.minecraft.player_kills
    stat.shulkerBoxOpened stat.minecraft.open_shulker_box
    stat.sleepInBed stat.minecraft.sleep_in_bed
    stat.sneakTime stat.minecraft.sneak_time
    stat.sprintOneCm stat.minecraft.sprint_one_cm
    stat.swimOneCm stat.minecraft.swim_one_cm
    stat.talkedToVillager stat.minecraft.talked_to_villager
    stat.timeSinceDeath stat.minecraft.time_since_death
    stat.tradedWithVillager stat.minecraft.traded_with_villager
    stat.trappedChestTriggered stat.minecraft.trigger_trapped_chest
    stat.treasureFished stat.minecraft.treasure_fished
    stat.walkOneCm stat.minecraft.walk_one_cm
    stat.workbenchInteraction stat.minecraft.interact_with_crafting_table
    subtitles.block.note.note subtitles.block.note_block.note
    subtitles.entity.*.ambient.land subtitles.entity.*.ambient_land elder_guardian guardian
    subtitles.entity.armorstand.fall subtitles.entity.armor_stand.fall
    subtitles.entity.bobber.throw subtitles.entity.fishing_bobber.throw
    subtitles.entity.enderdragon.* subtitles.entity.ender_dragon.* ambient death flap growl hurt shoot
    subtitles.entity.endereye.launch subtitles.entity.ender_eye.launch
    subtitles.entity.enderpearl.throw subtitles.entity.ender_pearl.throw
    subtitles.entity.evocation_fangs.attack subtitles.entity.evoker_fangs.attack
    subtitles.entity.evocation_illager.* subtitles.entity.evoker.* ambient cast_spell death hurt prepare_attack prepare_summon
    subtitles.entity.evocation_illager.* subtitles.entity.evoker.* prepare_wololo
    subtitles.entity.firework.* subtitles.entity.firework_rocket.* blast launch twinkle
    subtitles.entity.illusion_illager.* subtitles.entity.illusioner.* ambient cast_spell death hurt mirror_move prepare_blindness
    subtitles.entity.illusion_illager.* subtitles.entity.illusioner.* prepare_mirror
    subtitles.entity.itemframe.* subtitles.entity.item_frame.* add_item break place remove_item rotate_item
    subtitles.entity.leashknot.* subtitles.entity.leash_knot.* break place
    subtitles.entity.lightning.* subtitles.entity.lightning_bolt.* impact thunder
    subtitles.entity.magmacube.* subtitles.entity.magma_cube.* death hurt squish
    subtitles.entity.parrot.imitate.enderdragon subtitles.entity.parrot.imitate.ender_dragon
    subtitles.entity.parrot.imitate.evocation_illager subtitles.entity.parrot.imitate.evoker
    subtitles.entity.parrot.imitate.illusion_illager subtitles.entity.parrot.imitate.illusioner
    subtitles.entity.parrot.imitate.magmacube subtitles.entity.parrot.imitate.magma_cube
    subtitles.entity.parrot.imitate.vindication_illager subtitles.entity.parrot.imitate.vindicator
    subtitles.entity.polar_bear.baby_ambient subtitles.entity.polar_bear.ambient_baby
    subtitles.entity.snowman.* subtitles.entity.snow_golem.* death hurt
    subtitles.entity.villager.trading subtitles.entity.villager.trade
    subtitles.entity.vindication_illager.* subtitles.entity.vindicator.* ambient death hurt
    subtitles.item.shear subtitles.item.shears.shear
    tile.* block.minecraft.* beacon.primary beacon.secondary bed.occupied
    tile.*.big_oak.name block.minecraft.dark_oak_* leaves sapling
    tile.*.default.name block.minecraft.* dirt sand
    tile.*.name block.minecraft.* air barrier beacon bedrock beetroots bookshelf cactus carrots cauldron chest clay cocoa dispenser
    tile.*.name block.minecraft.* dropper farmland fire furnace glass gravel hopper ice jukebox ladder lava lever melon observer
    tile.*.name block.minecraft.* obsidian potatoes pumpkin rail sign snow tnt torch vine water
    tile.*.name block.minecraft.*_block grass magma slime
    tile.*.name block.minecraft.oak_* fence trapdoor
    tile.acaciaFence.name block.minecraft.acacia_fence
    tile.acaciaFenceGate.name block.minecraft.acacia_fence_gate
    tile.activatorRail.name block.minecraft.activator_rail
    tile.anvil.intact.name block.minecraft.anvil
    tile.anvil.slightlyDamaged.name block.minecraft.chipped_anvil
    tile.anvil.veryDamaged.name block.minecraft.damaged_anvil
    tile.bed.noSleep block.minecraft.bed.no_sleep
    tile.bed.notSafe block.minecraft.bed.not_safe
    tile.bed.notValid block.minecraft.bed.not_valid
    tile.bed.tooFarAway block.minecraft.bed.too_far_away
    tile.birchFence.name block.minecraft.birch_fence
    tile.birchFenceGate.name block.minecraft.birch_fence_gate
    tile.blockCoal.name block.minecraft.coal_block
    tile.blockDiamond.name block.minecraft.diamond_block
    tile.blockEmerald.name block.minecraft.emerald_block
    tile.blockGold.name block.minecraft.gold_block
    tile.blockIron.name block.minecraft.iron_block
    tile.blockLapis.name block.minecraft.lapis_block
    tile.blockRedstone.name block.minecraft.redstone_block
    tile.boneBlock.name block.minecraft.bone_block
    tile.brick.name block.minecraft.bricks
    tile.button.name block.minecraft.stone_button
    tile.chainCommandBlock.name block.minecraft.chain_command_block
    tile.chestTrap.name block.minecraft.trapped_chest
    tile.chorusFlower.name block.minecraft.chorus_flower
    tile.chorusPlant.name block.minecraft.chorus_plant
    tile.clayHardened.name block.minecraft.terracotta
    tile.clayHardenedStained.*.name block.minecraft.*_terracotta black blue brown cyan gray green lime magenta orange pink purple red
    tile.clayHardenedStained.*.name block.minecraft.*_terracotta white yellow
    tile.clayHardenedStained.lightBlue.name block.minecraft.light_blue_terracotta
    tile.clayHardenedStained.silver.name block.minecraft.light_gray_terracotta
    tile.cloth.*.name block.minecraft.*_wool black blue brown cyan gray green lime magenta orange pink purple red white yellow
    tile.cloth.lightBlue.name block.minecraft.light_blue_wool
    tile.cloth.silver.name block.minecraft.light_gray_wool
    tile.cobbleWall.mossy.name block.minecraft.mossy_cobblestone_wall
    tile.cobbleWall.normal.name block.minecraft.cobblestone_wall
    tile.commandBlock.name block.minecraft.command_block
    tile.concrete.*.name block.minecraft.*_concrete black blue brown cyan gray green lime magenta orange pink purple red white yellow
    tile.concrete.lightBlue.name block.minecraft.light_blue_concrete
    tile.concrete.silver.name block.minecraft.light_gray_concrete
    tile.concretePowder.*.name block.minecraft.*_concrete_powder black blue brown cyan gray green lime magenta orange pink purple red
    tile.concretePowder.*.name block.minecraft.*_concrete_powder white yellow
    tile.concretePowder.lightBlue.name block.minecraft.light_blue_concrete_powder
    tile.concretePowder.silver.name block.minecraft.light_gray_concrete_powder
    tile.darkOakFence.name block.minecraft.dark_oak_fence
    tile.darkOakFenceGate.name block.minecraft.dark_oak_fence_gate
    tile.daylightDetector.name block.minecraft.daylight_detector
    tile.deadbush.name block.minecraft.dead_bush
    tile.detectorRail.name block.minecraft.detector_rail
    tile.dirt.coarse.name block.minecraft.coarse_dirt
    tile.dirt.podzol.name block.minecraft.podzol
    tile.doublePlant.fern.name block.minecraft.large_fern
    tile.doublePlant.grass.name block.minecraft.tall_grass
    tile.doublePlant.paeonia.name block.minecraft.peony
    tile.doublePlant.rose.name block.minecraft.rose_bush
    tile.doublePlant.sunflower.name block.minecraft.sunflower
    tile.doublePlant.syringa.name block.minecraft.lilac
    tile.dragonEgg.name block.minecraft.dragon_egg
    tile.enchantmentTable.name block.minecraft.enchanting_table
    tile.endBricks.name block.minecraft.end_stone_bricks
    tile.endPortalFrame.name block.minecraft.end_portal
    tile.endRod.name block.minecraft.end_rod
    tile.enderChest.name block.minecraft.ender_chest
    tile.fenceGate.name block.minecraft.oak_fence_gate
    tile.fenceIron.name block.minecraft.iron_bars
    tile.flower1.dandelion.name block.minecraft.dandelion
    tile.flower2.*.name block.minecraft.* allium poppy
    tile.flower2.blueOrchid.name block.minecraft.blue_orchid
    tile.flower2.houstonia.name block.minecraft.azure_bluet
    tile.flower2.oxeyeDaisy.name block.minecraft.oxeye_daisy
    tile.flower2.tulipOrange.name block.minecraft.orange_tulip
    tile.flower2.tulipPink.name block.minecraft.pink_tulip
    tile.flower2.tulipRed.name block.minecraft.red_tulip
    tile.flower2.tulipWhite.name block.minecraft.white_tulip
    tile.frostedIce.name block.minecraft.frosted_ice
    tile.glazedTerracottaBlack.name block.minecraft.black_glazed_terracotta
    tile.glazedTerracottaBlue.name block.minecraft.blue_glazed_terracotta
    tile.glazedTerracottaBrown.name block.minecraft.brown_glazed_terracotta
    tile.glazedTerracottaCyan.name block.minecraft.cyan_glazed_terracotta
    tile.glazedTerracottaGray.name block.minecraft.gray_glazed_terracotta
    tile.glazedTerracottaGreen.name block.minecraft.green_glazed_terracotta
    tile.glazedTerracottaLightBlue.name block.minecraft.light_blue_glazed_terracotta
    tile.glazedTerracottaLime.name block.minecraft.lime_glazed_terracotta
    tile.glazedTerracottaMagenta.name block.minecraft.magenta_glazed_terracotta
    tile.glazedTerracottaOrange.name block.minecraft.orange_glazed_terracotta
    tile.glazedTerracottaPink.name block.minecraft.pink_glazed_terracotta
    tile.glazedTerracottaPurple.name block.minecraft.purple_glazed_terracotta
    tile.glazedTerracottaRed.name block.minecraft.red_glazed_terracotta
    tile.glazedTerracottaSilver.name block.minecraft.light_gray_glazed_terracotta
    tile.glazedTerracottaWhite.name block.minecraft.white_glazed_terracotta
    tile.glazedTerracottaYellow.name block.minecraft.yellow_glazed_terracotta
    tile.goldenRail.name block.minecraft.powered_rail
    tile.grassPath.name block.minecraft.grass_path
    tile.hayBlock.name block.minecraft.hay_block
    tile.hellrock.name block.minecraft.netherrack
    tile.hellsand.name block.minecraft.soul_sand
    tile.icePacked.name block.minecraft.packed_ice
    tile.ironTrapdoor.name block.minecraft.iron_trapdoor
    tile.jungleFence.name block.minecraft.jungle_fence
    tile.jungleFenceGate.name block.minecraft.jungle_fence_gate
    tile.leaves.*.name block.minecraft.*_leaves acacia birch jungle oak spruce
    tile.lightgem.name block.minecraft.glowstone
    tile.litpumpkin.name block.minecraft.jack_o_lantern
    tile.log.*.name block.minecraft.*_wood acacia birch jungle oak spruce
    tile.log.big_oak.name block.minecraft.dark_oak_wood
    tile.mobSpawner.name block.minecraft.spawner
    tile.monsterStoneEgg.brick.name block.minecraft.infested_stone_bricks
    tile.monsterStoneEgg.chiseledbrick.name block.minecraft.infested_chiseled_stone_bricks
    tile.monsterStoneEgg.cobble.name block.minecraft.infested_cobblestone
    tile.monsterStoneEgg.crackedbrick.name block.minecraft.infested_cracked_stone_bricks
    tile.monsterStoneEgg.mossybrick.name block.minecraft.infested_mossy_stone_bricks
    tile.monsterStoneEgg.stone.name block.minecraft.infested_stone
    tile.musicBlock.name block.minecraft.note_block
    tile.mycel.name block.minecraft.mycelium
    tile.netherBrick.name block.minecraft.nether_bricks
    tile.netherFence.name block.minecraft.nether_brick_fence
    tile.netherStalk.name block.minecraft.nether_wart
    tile.netherWartBlock.name block.minecraft.nether_wart_block
    tile.netherquartz.name block.minecraft.nether_quartz_ore
    tile.notGate.name block.minecraft.redstone_torch
    tile.oreCoal.name block.minecraft.coal_ore
    tile.oreDiamond.name block.minecraft.diamond_ore
    tile.oreEmerald.name block.minecraft.emerald_ore
    tile.oreGold.name block.minecraft.gold_ore
    tile.oreIron.name block.minecraft.iron_ore
    tile.oreLapis.name block.minecraft.lapis_ore
    tile.oreRedstone.name block.minecraft.redstone_ore
    tile.pistonBase.name block.minecraft.piston
    tile.pistonStickyBase.name block.minecraft.sticky_piston
    tile.portal.name block.minecraft.nether_portal
    tile.pressurePlateStone.name block.minecraft.stone_pressure_plate
    tile.pressurePlateWood.name block.minecraft.oak_pressure_plate
    tile.prismarine.bricks.name block.minecraft.prismarine_bricks
    tile.prismarine.dark.name block.minecraft.dark_prismarine
    tile.prismarine.rough.name block.minecraft.prismarine
    tile.pumpkinStem.name block.minecraft.pumpkin_stem
    tile.purpurBlock.name block.minecraft.purpur_block
    tile.purpurPillar.name block.minecraft.purpur_pillar
    tile.purpurSlab.name block.minecraft.purpur_slab
    tile.quartzBlock.chiseled.name block.minecraft.chiseled_quartz_block
    tile.quartzBlock.default.name block.minecraft.quartz_block
    tile.quartzBlock.lines.name block.minecraft.quartz_pillar
    tile.redNetherBrick.name block.minecraft.red_nether_bricks
    tile.redSandStone.*.name block.minecraft.*_red_sandstone chiseled smooth
    tile.redSandStone.default.name block.minecraft.red_sandstone
    tile.redstoneDust.name block.minecraft.redstone_wire
    tile.redstoneLight.name block.minecraft.redstone_lamp
    tile.repeatingCommandBlock.name block.minecraft.repeating_command_block
    tile.sand.red.name block.minecraft.red_sand
    tile.sandStone.*.name block.minecraft.*_sandstone chiseled smooth
    tile.sandStone.default.name block.minecraft.sandstone
    tile.sapling.*.name block.minecraft.*_sapling acacia birch jungle oak spruce
    tile.seaLantern.name block.minecraft.sea_lantern
    tile.shulkerBoxBlack.name block.minecraft.black_shulker_box
    tile.shulkerBoxBlue.name block.minecraft.blue_shulker_box
    tile.shulkerBoxBrown.name block.minecraft.brown_shulker_box
    tile.shulkerBoxCyan.name block.minecraft.cyan_shulker_box
    tile.shulkerBoxGray.name block.minecraft.gray_shulker_box
    tile.shulkerBoxGreen.name block.minecraft.green_shulker_box
    tile.shulkerBoxLightBlue.name block.minecraft.light_blue_shulker_box
    tile.shulkerBoxLime.name block.minecraft.lime_shulker_box
    tile.shulkerBoxMagenta.name block.minecraft.magenta_shulker_box
    tile.shulkerBoxOrange.name block.minecraft.orange_shulker_box
    tile.shulkerBoxPink.name block.minecraft.pink_shulker_box
    tile.shulkerBoxPurple.name block.minecraft.purple_shulker_box
    tile.shulkerBoxRed.name block.minecraft.red_shulker_box
    tile.shulkerBoxSilver.name block.minecraft.light_gray_shulker_box
    tile.shulkerBoxWhite.name block.minecraft.white_shulker_box
    tile.shulkerBoxYellow.name block.minecraft.yellow_shulker_box
    tile.sponge.dry.name block.minecraft.sponge
    tile.sponge.wet.name block.minecraft.wet_sponge
    tile.spruceFence.name block.minecraft.spruce_fence
    tile.spruceFenceGate.name block.minecraft.spruce_fence_gate
    tile.stainedGlass.*.name block.minecraft.*_stained_glass black blue brown cyan gray green lime magenta orange pink purple red white
    tile.stainedGlass.*.name block.minecraft.*_stained_glass yellow
    tile.stainedGlass.lightBlue.name block.minecraft.light_blue_stained_glass
    tile.stainedGlass.silver.name block.minecraft.light_gray_stained_glass
    tile.stairsBrick.name block.minecraft.brick_stairs
    tile.stairsNetherBrick.name block.minecraft.nether_brick_stairs
    tile.stairsPurpur.name block.minecraft.purpur_stairs
    tile.stairsQuartz.name block.minecraft.quartz_stairs
    tile.stairsRedSandStone.name block.minecraft.red_sandstone_stairs
    tile.stairsSandStone.name block.minecraft.sandstone_stairs
    tile.stairsStone.name block.minecraft.cobblestone_stairs
    tile.stairsStoneBrickSmooth.name block.minecraft.stone_brick_stairs
    tile.stairsWood.name block.minecraft.oak_stairs
    tile.stairsWoodAcacia.name block.minecraft.acacia_stairs
    tile.stairsWoodBirch.name block.minecraft.birch_stairs
    tile.stairsWoodDarkOak.name block.minecraft.dark_oak_stairs
    tile.stairsWoodJungle.name block.minecraft.jungle_stairs
    tile.stairsWoodSpruce.name block.minecraft.spruce_stairs
    tile.stone.*.name block.minecraft.* andesite diorite granite stone
    tile.stone.andesiteSmooth.name block.minecraft.polished_andesite
    tile.stone.dioriteSmooth.name block.minecraft.polished_diorite
    tile.stone.graniteSmooth.name block.minecraft.polished_granite
    tile.stoneMoss.name block.minecraft.mossy_cobblestone
    tile.stoneSlab.*.name block.minecraft.*_slab brick quartz stone
    tile.stoneSlab.cobble.name block.minecraft.cobblestone_slab
    tile.stoneSlab.netherBrick.name block.minecraft.nether_brick_slab
    tile.stoneSlab.sand.name block.minecraft.sandstone_slab
    tile.stoneSlab.smoothStoneBrick.name block.minecraft.stone_brick_slab
    tile.stoneSlab.wood.name block.minecraft.petrified_oak_slab
    tile.stoneSlab2.red_sandstone.name block.minecraft.red_sandstone_slab
    tile.stonebrick.name block.minecraft.cobblestone
    tile.stonebricksmooth.*.name block.minecraft.*_stone_bricks chiseled cracked mossy
    tile.stonebricksmooth.default.name block.minecraft.stone_bricks
    tile.structureBlock.name block.minecraft.structure_block
    tile.structureVoid.name block.minecraft.structure_void
    tile.tallgrass.*.name block.minecraft.* fern grass
    tile.thinGlass.name block.minecraft.glass_pane
    tile.thinStainedGlass.*.name block.minecraft.*_stained_glass_pane black blue brown cyan gray green lime magenta orange pink purple
    tile.thinStainedGlass.*.name block.minecraft.*_stained_glass_pane red white yellow
    tile.thinStainedGlass.lightBlue.name block.minecraft.light_blue_stained_glass_pane
    tile.thinStainedGlass.silver.name block.minecraft.light_gray_stained_glass_pane
    tile.tripWire.name block.minecraft.tripwire
    tile.tripWireSource.name block.minecraft.tripwire_hook
    tile.waterlily.name block.minecraft.lily_pad
    tile.web.name block.minecraft.cobweb
    tile.weightedPlate_*.name block.minecraft.*_weighted_pressure_plate heavy light
    tile.whiteStone.name block.minecraft.end_stone
    tile.wood.*.name block.minecraft.*_planks acacia birch jungle oak spruce
    tile.wood.big_oak.name block.minecraft.dark_oak_planks
    tile.woodSlab.*.name block.minecraft.*_slab acacia birch jungle oak spruce
    tile.woodSlab.big_oak.name block.minecraft.dark_oak_slab
    tile.woolCarpet.*.name block.minecraft.*_carpet black blue brown cyan gray green lime magenta orange pink purple red white yellow
    tile.woolCarpet.lightBlue.name block.minecraft.light_blue_carpet
    tile.woolCarpet.silver.name block.minecraft.light_gray_carpet
    tile.workbench.name block.minecraft.crafting_table
copied:
  models: |
    item/golden_apple item/enchanted_golden_apple
  textures: |
    block/purple_shulker_box block/shulker_box
    entity/shulker/shulker_purple entity/shulker/shulker
substitutes_going_up: |
  block/brown_mushroom_block_stem_all block/mushroom_stem_inventory
obsolete: |
  textures/blocks/flower_paeonia.png textures/entity/llama/llama.png textures/gui/container/recipe_background.png
  textures/items/banner_overlay.png models/item/skull.json
shaders_changed: true
