# Particles, paintings and effects' icons got a file each, and villagers got layers. See README.md.
- cut: particle/particles
  size: [256, 256]
  sprites:
    particle/generic_*: {box: [0, 0, 8, 8], each: &eight [0, 1, 2, 3, 4, 5, 6, 7], step: [8, 0]}
    particle/splash_*: {box: [24, 8, 8, 8], each: [0, 1, 2, 3], step: [8, 0]}
    particle/bubble: [0, 16, 8, 8]
    entity/fishing_hook: [8, 16, 8, 8]
    particle/flash: [32, 16, 32, 32]
    particle/flame: [0, 24, 8, 8]
    particle/lava: [8, 24, 8, 8]
    particle/note: [0, 32, 8, 8]
    particle/*_hit: {box: [8, 32, 8, 8], each: [critical, enchanted], step: [8, 0]}
    particle/damage: {box: [24, 32, 8, 8], since: "1.9"}
    particle/*: {box: [0, 40, 8, 8], each: [heart, angry, glint], step: [8, 0]}
    particle/drip_*: {box: [0, 56, 8, 8], each: [hang, fall, land], step: [8, 0]}
    particle/effect_*: {box: [0, 64, 8, 8], each: *eight, step: [8, 0]}
    particle/spell_*: {box: [0, 72, 8, 8], each: *eight, step: [8, 0]}
    particle/spark_*: {box: [0, 80, 8, 8], each: *eight, step: [8, 0]}
    particle/glitter_*: {box: [0, 88, 8, 8], each: *eight, step: [8, 0], since: "1.9", reused: true}
    particle/nautilus: {box: [0, 104, 8, 8], since: "1.13"}
    particle/sga_*:
      {box: [0, 112, 8, 8], each: [a, b, c, d, e, f, g, h, i, j, k, l, m, "n", o, p, q, r, s, t, u, v, w, x, "y", z],
       step: [8, 8], columns: 16, first: 1}
    particle/bubble_pop_*: {box: [0, 131, 16, 16], each: [0, 1, 2, 3, 4], step: [16, 0], since: "1.13"}
- cut: entity/explosion
  size: [128, 128]
  sprites:
    particle/explosion_*:
      {box: [0, 0, 32, 32], each: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], step: [32, 32], columns: 4}
- cut: entity/sweep
  size: [128, 32]
  sprites:
    particle/sweep_*: {size: [32, 32], pieces: [[0, 0, 32, 16, 0, 8]], each: *eight, step: [32, 16], columns: 4}
- cut: painting/paintings_kristoffer_zetterstrand
  size: [256, 256]
  into: painting/
  sprites:
    kebab: [0, 0, 16, 16]
    aztec: [16, 0, 16, 16]
    alban: [32, 0, 16, 16]
    aztec2: [48, 0, 16, 16]
    bomb: [64, 0, 16, 16]
    plant: [80, 0, 16, 16]
    wasteland: [96, 0, 16, 16]
    pool: [0, 32, 32, 16]
    courbet: [32, 32, 32, 16]
    sea: [64, 32, 32, 16]
    sunset: [96, 32, 32, 16]
    creebet: [128, 32, 32, 16]
    wanderer: [0, 64, 16, 32]
    graham: [16, 64, 16, 32]
    fighters: [0, 96, 64, 32]
    match: [0, 128, 32, 32]
    bust: [32, 128, 32, 32]
    stage: [64, 128, 32, 32]
    void: [96, 128, 32, 32]
    skull_and_roses: [128, 128, 32, 32]
    wither: [160, 128, 32, 32]
    pointer: [0, 192, 64, 64]
    pigscene: [64, 192, 64, 64]
    burning_skull: [128, 192, 64, 64]
    back: [192, 0, 16, 16]
    skeleton: [192, 64, 64, 48]
    donkey_kong: [192, 112, 64, 48]
- cut: gui/container/inventory
  size: [256, 256]
  kept: true
  into: mob_effect/
  sprites:
    speed: {box: [0, 198, 18, 18], until: "1.18"}
    slowness: {box: [18, 198, 18, 18], until: "1.18"}
    haste: [36, 198, 18, 18]
    mining_fatigue: [54, 198, 18, 18]
    strength: [72, 198, 18, 18]
    weakness: [90, 198, 18, 18]
    poison: [108, 198, 18, 18]
    regeneration: [126, 198, 18, 18]
    slow_falling: {box: [144, 198, 18, 18], since: "1.13"}
    conduit_power: {box: [162, 198, 18, 18], since: "1.13"}
    dolphins_grace: {box: [180, 198, 18, 18], since: "1.13"}
    invisibility: {box: [0, 216, 18, 18], until: "1.18"}
    hunger: {box: [18, 216, 18, 18], until: "1.18"}
    jump_boost: [36, 216, 18, 18]
    nausea: [54, 216, 18, 18]
    night_vision: [72, 216, 18, 18]
    blindness: [90, 216, 18, 18]
    resistance: [108, 216, 18, 18]
    fire_resistance: [126, 216, 18, 18]
    water_breathing: [0, 234, 18, 18]
    wither: [18, 234, 18, 18]
    absorption: [36, 234, 18, 18]
    levitation: {box: [54, 234, 18, 18], since: "1.9", reused: true}
    glowing: {box: [72, 234, 18, 18], since: "1.9", reused: true}
    luck: {box: [90, 234, 18, 18], since: "1.9", reused: true}
    unluck: {box: [108, 234, 18, 18], since: "1.9", reused: true}
    health_boost: {box: [126, 234, 18, 18], since: "1.9", reused: true}
# A whole skin serves as a profession's layer. The old model did not draw the hood at 32, 0.
- cut: entity/villager/*
  each: [butcher, farmer, librarian]
  size: [64, 64]
  only: up
  sprites:
    entity/villager/profession/*: &skin {size: [64, 64], pieces: [[0, 0, 32, 18], [0, 18, 64, 29], [0, 47, 28, 17]]}
- {cut: entity/villager/priest, size: [64, 64], only: up, sprites: {entity/villager/profession/cleric: *skin}}
- cut: entity/villager/smith
  size: [64, 64]
  only: up
  into: entity/villager/profession/
  sprites: {armorer: *skin, toolsmith: *skin, weaponsmith: *skin}
- cut: entity/zombie_villager/zombie_*
  each: [butcher, farmer, librarian]
  size: [64, 64]
  only: up
  sprites: {entity/zombie_villager/profession/*: *skin}
- {cut: entity/zombie_villager/zombie_priest, size: [64, 64], only: up, sprites: {entity/zombie_villager/profession/cleric: *skin}}
- cut: entity/zombie_villager/zombie_smith
  size: [64, 64]
  only: up
  into: entity/zombie_villager/profession/
  sprites: {armorer: *skin, toolsmith: *skin, weaponsmith: *skin}
- rearrange: entity/*
  each: [villager/villager, zombie_villager/zombie_villager]
  size: [64, 64]
  only: up
  kept: true
  up: [[32, 0, 32, 18, clear]]
- lose: entity/*/*
  each: [villager, zombie_villager]
  only: down
  new_names: [entity/*/profession/armorer, entity/*/profession/butcher, entity/*/profession/cleric,
    entity/*/profession/farmer, entity/*/profession/librarian, entity/*/profession/toolsmith,
    entity/*/profession/weaponsmith]
  what: how villagers are dressed
- {lose: gui/container/villager, only: up, new_names: [gui/container/villager2], what: the trading screen}
- {lose: gui/container/villager2, only: down, what: the trading screen}
