# From 1.21.5 to 1.21.6. ../../README.md explains the keys.

renamed:
  sounds: |
    block/sand/wind* block/dry_grass/wind* 1 10 11 12 2 3 4 5 6 7 8 9
    entity/* mob/* glow_squid/ambient1 glow_squid/ambient2 glow_squid/ambient3 glow_squid/ambient4 glow_squid/ambient5 glow_squid/death1
    entity/* mob/* glow_squid/death2 glow_squid/death3 glow_squid/hurt1 glow_squid/hurt2 glow_squid/hurt3 glow_squid/hurt4
    entity/* mob/* glow_squid/squirt1 glow_squid/squirt2 glow_squid/squirt3 horse/eat1 horse/eat2 horse/eat3 horse/eat4 horse/eat5
    entity/* mob/* pufferfish/blow_out1 pufferfish/blow_out2 pufferfish/blow_up1 pufferfish/blow_up2 pufferfish/death1 pufferfish/death2
    entity/* mob/* pufferfish/flop1 pufferfish/flop2 pufferfish/flop3 pufferfish/flop4 pufferfish/hurt1 pufferfish/hurt2
    entity/* mob/* pufferfish/sting1 pufferfish/sting2 rabbit/attack1 rabbit/attack2 rabbit/attack3 rabbit/attack4 squid/ambient1
    entity/* mob/* squid/ambient2 squid/ambient3 squid/ambient4 squid/ambient5 squid/death1 squid/death2 squid/death3 squid/hurt1
    entity/* mob/* squid/hurt2 squid/hurt3 squid/hurt4 squid/squirt1 squid/squirt2 squid/squirt3
    entity/guardian/ambient* mob/guardian/guardian_idle* 1 2 3 4
    entity/leashknot/break1 entity/leashknot/break
    entity/leashknot/place* entity/leashknot/leash* 1 2 3
  sound_events: |
    block.sand.wind block.dry_grass.ambient
    entity.leash_knot.break item.lead.break
    entity.leash_knot.place item.lead.tied
obsolete: |
  atlases/mob_effects.json sounds/entity/leashknot/break*
shaders_changed: true
