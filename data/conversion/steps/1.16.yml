# From 1.15 to 1.16. ../../README.md explains the keys.

renamed:
  models: |
    block/* block/template_* fire_floor fire_side fire_side_alt fire_up fire_up_alt torch_wall
    block/hanging_lantern block/lantern_hanging
    item/zombie_pigman_spawn_egg item/zombified_piglin_spawn_egg
  sounds: |
    mob/zombiepig/* mob/zombified_piglin/* zpig1 zpig2 zpig3 zpig4 zpigangry1 zpigangry2 zpigangry3 zpigangry4 zpigdeath zpighurt1
    mob/zombiepig/* mob/zombified_piglin/* zpighurt2
  sound_events: |
    entity.zombie_pigman.* entity.zombified_piglin.* ambient angry death hurt
    music.nether music.nether.nether_wastes
  language: |
    advancements.husbandry.break_diamond_hoe.title advancements.husbandry.netherite_hoe.title
    attribute.name.generic.armorToughness attribute.name.generic.armor_toughness
    attribute.name.generic.attackDamage attribute.name.generic.attack_damage
    attribute.name.generic.attackSpeed attribute.name.generic.attack_speed
    attribute.name.generic.followRange attribute.name.generic.follow_range
    attribute.name.generic.knockbackResistance attribute.name.generic.knockback_resistance
    attribute.name.generic.maxHealth attribute.name.generic.max_health
    attribute.name.generic.movementSpeed attribute.name.generic.movement_speed
    attribute.name.horse.jumpStrength attribute.name.horse.jump_strength
    attribute.name.zombie.spawnReinforcements attribute.name.zombie.spawn_reinforcements
    block.minecraft.bed.set_spawn block.minecraft.set_spawn
    death.attack.netherBed.* death.attack.badRespawnPoint.* link message
    generator.largeBiomes generator.large_biomes
    generator.minecraft.* generator.single_biome_* caves floating_islands
    item.minecraft.zombie_pigman_spawn_egg item.minecraft.zombified_piglin_spawn_egg
    jigsaw_block.target_pool jigsaw_block.pool
    resourcePack.* pack.* incompatible incompatible.new incompatible.old
copied:
  models: |
    block/* block/*_horizontal acacia_log birch_log cube_column dark_oak_log hay_block jungle_log oak_log purpur_pillar quartz_pillar
    block/* block/*_horizontal spruce_log stripped_acacia_log stripped_birch_log stripped_dark_oak_log stripped_jungle_log
    block/* block/*_horizontal stripped_oak_log stripped_spruce_log
    block/*_wall_side block/*_wall_side_tall andesite brick cobblestone diorite end_stone_brick granite mossy_cobblestone
    block/*_wall_side block/*_wall_side_tall mossy_stone_brick nether_brick prismarine red_nether_brick red_sandstone sandstone
    block/*_wall_side block/*_wall_side_tall stone_brick template
substitutes_going_up: |
  block/redstone_ore_on block/redstone_ore
  item/*_coral_wall_fan item/*_coral_fan brain bubble dead_brain dead_bubble dead_fire dead_horn dead_tube fire horn tube
substitutes_going_down: |
  block/template_four_turtle_eggs block/four_turtle_eggs
obsolete: |
  textures/gui/title/mojang.png models/item/*_coral_wall_fan.json
reworked: |
  models/block/template_anvil.json models/block/template_campfire.json models/block/template_chorus_flower.json
  models/block/template_command_block.json models/block/template_daylight_detector.json models/block/template_four_turtle_eggs.json
  models/block/template_hanging_lantern.json models/block/template_lantern.json models/block/template_seagrass.json
  models/block/template_single_face.json models/block/template_three_turtle_eggs.json models/block/template_turtle_egg.json
  models/block/template_two_turtle_eggs.json models/block/tinted_flower_pot_cross.json
