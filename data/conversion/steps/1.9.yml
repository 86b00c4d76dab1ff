# From 1.8 to 1.9. ../../README.md explains the keys.

renamed:
  models: |
    block/fire_nu1_alt_flip block/fire_up_alt1
    block/fire_u1 block/fire_up
    block/fire_u1_main block/fire_up0
    block/fire_u2 block/fire_up_alt
    block/fire_u2_main block/fire_up_alt0
    block/mossy_wall_post block/mossy_cobblestone_wall_post
    block/tallgrass block/tinted_cross
    item/boat item/oak_boat
  textures: |
    blocks/command_block blocks/command_block_side
    blocks/redstone_dust_line_overlay blocks/redstone_dust_overlay
    items/boat items/oak_boat
  sounds: |
    mob/guardian/guardian_idle* entity/guardian/ambient* 1 2 3 4
  sound_events: |
    * block.* note.harp note.hat note.pling note.snare portal.travel portal.trigger
    * entity.* creeper.primed minecart.inside
    ambient.cave.cave ambient.cave
    ambient.weather.rain weather.rain.above
    ambient.weather.thunder entity.lightning.thunder
    dig.* block.*.break cloth glass grass gravel sand snow stone wood
    fire.fire block.fire.ambient
    fire.ignite item.flintandsteel.use
    fireworks.* entity.firework.* blast blast_far launch twinkle twinkle_far
    fireworks.largeBlast entity.firework.large_blast
    fireworks.largeBlast_far entity.firework.large_blast_far
    game.* entity.* hostile.hurt hostile.swim player.hurt player.swim tnt.primed
    game.*.die entity.*.death hostile player
    game.*.swim.splash entity.*.splash hostile player
    game.hostile.hurt.fall.* entity.hostile.*_fall big small
    game.neutral.* entity.generic.* hurt swim
    game.neutral.die entity.generic.death
    game.neutral.hurt.fall.* entity.generic.*_fall big small
    game.neutral.swim.splash entity.generic.splash
    game.player.hurt.fall.* entity.player.*_fall big small
    game.potion.smash entity.splash_potion.break
    gui.button.press ui.button.click
    item.fireCharge.use item.firecharge.use
    liquid.* block.*.ambient lava water
    liquid.lavapop block.lava.pop
    minecart.base entity.minecart.riding
    mob.* entity.* bat.death bat.hurt bat.loop bat.takeoff blaze.death cat.hiss cat.purr cat.purreow chicken.hurt chicken.step cow.hurt
    mob.* entity.* cow.step creeper.death enderdragon.growl endermen.death endermen.scream endermen.stare ghast.death guardian.attack
    mob.* entity.* guardian.death guardian.flop horse.angry horse.armor horse.breathe horse.death horse.gallop horse.jump horse.land
    mob.* entity.* irongolem.death magmacube.jump pig.death pig.step rabbit.death rabbit.hurt sheep.shear sheep.step silverfish.step
    mob.* entity.* skeleton.death skeleton.hurt skeleton.step slime.attack spider.death spider.step villager.death villager.no
    mob.* entity.* villager.yes wither.death wither.hurt wither.shoot wither.spawn wolf.death wolf.growl wolf.howl wolf.hurt wolf.shake
    mob.* entity.* wolf.step wolf.whine zombie.death zombie.hurt zombie.infect zombie.step
    mob.*.hit entity.*.hurt blaze enderdragon endermen guardian horse irongolem silverfish villager
    mob.*.idle entity.*.ambient bat endermen guardian horse rabbit villager wither
    mob.*.say entity.*.ambient chicken cow pig silverfish skeleton spider zombie
    mob.blaze.breathe entity.blaze.ambient
    mob.cat.hitt entity.cat.hurt
    mob.cat.meow entity.cat.ambient
    mob.chicken.plop entity.chicken.egg
    mob.creeper.say entity.creeper.hurt
    mob.enderdragon.end entity.enderdragon.death
    mob.enderdragon.wings entity.enderdragon.flap
    mob.endermen.portal entity.endermen.teleport
    mob.ghast.affectionate_scream entity.ghast.scream
    mob.ghast.charge entity.ghast.warn
    mob.ghast.fireball entity.ghast.shoot
    mob.ghast.moan entity.ghast.ambient
    mob.ghast.scream entity.ghast.hurt
    mob.guardian.curse entity.elder_guardian.curse
    mob.guardian.elder.death entity.elder_guardian.death
    mob.guardian.elder.hit entity.elder_guardian.hurt
    mob.guardian.elder.idle entity.elder_guardian.ambient
    mob.guardian.land.death entity.guardian.death_land
    mob.guardian.land.hit entity.guardian.hurt_land
    mob.guardian.land.idle entity.guardian.ambient_land
    mob.horse.*.death entity.*_horse.death skeleton zombie
    mob.horse.*.hit entity.*_horse.hurt skeleton zombie
    mob.horse.*.idle entity.*_horse.ambient skeleton zombie
    mob.horse.donkey.* entity.donkey.* angry death
    mob.horse.donkey.hit entity.donkey.hurt
    mob.horse.donkey.idle entity.donkey.ambient
    mob.horse.leather entity.horse.saddle
    mob.horse.soft entity.horse.step
    mob.horse.wood entity.horse.step_wood
    mob.irongolem.throw entity.irongolem.attack
    mob.irongolem.walk entity.irongolem.step
    mob.magmacube.big entity.magmacube.squish
    mob.magmacube.small entity.small_magmacube.squish
    mob.rabbit.hop entity.rabbit.jump
    mob.sheep.say entity.sheep.death
    mob.silverfish.kill entity.silverfish.death
    mob.slime.big block.slime.break
    mob.slime.small entity.small_slime.death
    mob.villager.haggle entity.villager.trading
    mob.wolf.bark entity.wolf.ambient
    mob.wolf.panting entity.wolf.pant
    mob.zombie.metal entity.zombie.attack_iron_door
    mob.zombie.remedy entity.zombie_villager.cure
    mob.zombie.unfect entity.zombie_villager.converted
    mob.zombie.wood entity.zombie.attack_door_wood
    mob.zombie.woodbreak entity.zombie.break_door_wood
    mob.zombiepig.zpig entity.zombie_pig.ambient
    mob.zombiepig.zpigangry entity.zombie_pig.angry
    mob.zombiepig.zpigdeath entity.zombie_pig.death
    mob.zombiepig.zpighurt entity.zombie_pig.hurt
    music.game.* music.* creative end nether
    music.game.end.* music.* credits dragon
    note.bassattack block.note.bass
    note.bd block.note.basedrum
    portal.portal block.portal.ambient
    random.* entity.generic.* drink eat explode
    random.* entity.player.* burp levelup
    random.anvil_* block.anvil.* land use
    random.anvil_break block.anvil.destroy
    random.bow entity.bobber.throw
    random.bowhit entity.arrow.hit
    random.break entity.item.break
    random.chestclosed block.enderchest.close
    random.chestopen block.enderchest.open
    random.click block.comparator.click
    random.door_* block.wooden_door.* close open
    random.fizz block.fire.extinguish
    random.orb entity.experience_orb.touch
    random.pop entity.item.pickup
    random.splash entity.bobber.splash
    random.successful_hit entity.arrow.hit_player
    random.wood_click block.wood_button.click_on
    records.* record.* 11 13 blocks cat chirp far mall mellohi stal strad wait ward
    step.* block.*.step cloth grass gravel ladder sand snow stone wood
    tile.piston.in block.piston.contract
    tile.piston.out block.piston.extend
  language: |
    potion.* effect.* absorption blindness confusion damageBoost digSlowDown digSpeed fireResistance healthBoost hunger invisibility
    potion.* effect.* moveSlowdown moveSpeed nightVision poison regeneration resistance saturation waterBreathing weakness wither
    potion.*.postfix potion.effect.* invisibility poison regeneration weakness
    potion.* effect.* harm heal jump
    potion.damageBoost.postfix potion.effect.strength
    potion.empty effect.none
    potion.harm.postfix potion.effect.harming
    potion.heal.postfix potion.effect.healing
    potion.jump.postfix potion.effect.leaping
    potion.moveSlowdown.postfix potion.effect.slowness
    potion.moveSpeed.postfix potion.effect.swiftness
    potion.effects.whenDrank potion.whenDrank
    potion.fireResistance.postfix potion.effect.fire_resistance
    potion.nightVision.postfix potion.effect.night_vision
    potion.waterBreathing.postfix potion.effect.water_breathing
copied:
  textures: |
    blocks/command_block_side blocks/command_block_back
    blocks/command_block_side blocks/command_block_conditional
    blocks/command_block_side blocks/command_block_front
  sound_events: |
    block.*.break block.*.place cloth grass gravel sand slime snow stone wood
    block.*.step block.*.fall cloth grass gravel ladder sand snow stone wood
    block.*.step block.*.hit cloth grass gravel ladder sand snow stone wood
    block.anvil.land block.anvil.place
    block.comparator.click block.dispenser.fail
    block.comparator.click block.lever.click
    block.comparator.click block.metal_pressureplate.click_off
    block.comparator.click block.metal_pressureplate.click_on
    block.comparator.click block.stone_button.click_off
    block.comparator.click block.stone_button.click_on
    block.comparator.click block.stone_pressureplate.click_off
    block.comparator.click block.stone_pressureplate.click_on
    block.comparator.click block.tripwire.click_off
    block.comparator.click block.tripwire.click_on
    block.comparator.click block.wood_pressureplate.click_off
    block.comparator.click block.wood_pressureplate.click_on
    block.fire.ambient entity.blaze.burn
    block.fire.extinguish block.lava.extinguish
    block.fire.extinguish block.redstone_torch.burnout
    block.fire.extinguish entity.generic.burn
    block.fire.extinguish entity.generic.extinguish_fire
    block.slime.break entity.magmacube.death
    block.slime.break entity.magmacube.hurt
    block.slime.break entity.slime.death
    block.slime.break entity.slime.hurt
    block.slime.break entity.slime.jump
    block.slime.break entity.slime.squish
    block.stone.* block.anvil.* break step
    block.stone.* block.metal.* break step
    block.stone.break block.glass.place
    block.stone.break block.metal.place
    block.stone.break entity.armorstand.place
    block.stone.step block.anvil.fall
    block.stone.step block.anvil.hit
    block.stone.step block.glass.fall
    block.stone.step block.glass.hit
    block.stone.step block.glass.step
    block.stone.step block.metal.fall
    block.stone.step block.metal.hit
    block.wood.break block.ladder.break
    block.wood.break block.ladder.place
    block.wood.break entity.armorstand.fall
    block.wood_button.click_on block.wood_button.click_off
    entity.*.ambient entity.*.hurt pig spider
    entity.*.death entity.*.hurt sheep small_slime
    entity.*.hurt entity.*.death cat chicken cow
    entity.arrow.hit block.tripwire.detach
    entity.bobber.throw block.dispenser.launch
    entity.bobber.throw entity.arrow.shoot
    entity.bobber.throw entity.egg.throw
    entity.bobber.throw entity.endereye.launch
    entity.bobber.throw entity.enderpearl.throw
    entity.bobber.throw entity.experience_bottle.throw
    entity.bobber.throw entity.firework.shoot
    entity.bobber.throw entity.lingeringpotion.throw
    entity.bobber.throw entity.skeleton.shoot
    entity.bobber.throw entity.snowball.throw
    entity.bobber.throw entity.snowman.shoot
    entity.bobber.throw entity.splash_potion.throw
    entity.chicken.egg entity.donkey.chest
    entity.donkey.* entity.mule.* ambient death hurt
    entity.enderdragon.growl entity.enderdragon.ambient
    entity.endermen.teleport entity.shulker.teleport
    entity.endermen.teleport item.chorus_fruit.teleport
    entity.experience_orb.touch entity.experience_orb.pickup
    entity.generic.explode block.end_gateway.spawn
    entity.generic.explode entity.enderdragon_fireball.explode
    entity.generic.explode entity.lightning.impact
    entity.guardian.*_land entity.elder_guardian.*_land ambient death hurt
    entity.horse.saddle entity.pig.saddle
    entity.item.break item.shield.break
    entity.sheep.death entity.sheep.ambient
    entity.sheep.shear entity.mooshroom.shear
    entity.silverfish.* entity.endermite.* ambient death hurt step
    entity.small_slime.death block.slime.fall
    entity.small_slime.death block.slime.hit
    entity.small_slime.death block.slime.step
    entity.small_slime.death entity.small_magmacube.death
    entity.small_slime.death entity.small_magmacube.hurt
    entity.zombie.* entity.zombie_villager.* ambient death hurt step
    entity.zombie.break_door_wood entity.wither.break_block
    item.firecharge.use entity.blaze.shoot
    item.firecharge.use entity.enderdragon.shoot
    ui.button.click block.dispenser.dispense
    ui.button.click block.tripwire.attach
substitutes_going_up: |
  block/fire_nu1_flip_main block/fire_up_alt0
  block/mossy_wall_ns_above block/cobblestone_wall_mossy_inventory
  block/wall_ns_above block/wall_inventory
obsolete: |
  textures/items/quiver.png textures/blocks/redstone_dust_cross_overlay.png models/block/*pressure_plate_inventory.json
