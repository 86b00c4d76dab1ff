# A new rabbit, and models of their own for babies. See README.md.
- lose: entity/rabbit/*
  each: [black, brown, caerbannog, gold, salt, toast, white, white_splotched]
  new_names: [entity/rabbit/rabbit_*]
  what: the rabbit's model
- warn: entity/*
  each: [armadillo, axolotl/, bear/, bee/, camel/, cat/, chicken/, cow/, dolphin, equipment/humanoid/, fox/, goat/,
    hoglin/, horse/, llama/, panda/, pig/, piglin/, sheep/, sniffer/, squid/, strider/, turtle/, villager/, wolf/,
    zombie/, zombie_villager/]
  unless_named: baby
  what: from 26.1 on, babies have models and textures of their own, so they keep the game's look
