# What lives in water, and eggs.

${coral_life}${coral}_coral_block: cube
sponge: cube
wet_sponge: cube
sea_lantern: cube
${coral_life}${coral}_coral: cross
kelp: cross
kelp_plant: cross
${coral_life}${coral}_coral_fan: coral_fan
${coral_life}${coral}_coral_wall_fan: {family: coral_wall_fan, texture: "${coral_life}${coral}_coral_fan"}
${frog_colour}_froglight: sided_pillar
frogspawn: modelled
seagrass: {family: {models: {$name: {parent: template_seagrass, textures: {texture: seagrass}}}}}
tall_seagrass:
  family:
    models:
      tall_seagrass_bottom: {parent: template_seagrass, textures: {texture: tall_seagrass_bottom}}
      tall_seagrass_top: {parent: template_seagrass, textures: {texture: tall_seagrass_top}}
    choices: [{half=lower: {model: tall_seagrass_bottom}, half=upper: {model: tall_seagrass_top}}]
sea_pickle:
  family:
    choices:
      - pickles=1,waterlogged=true: {model: sea_pickle}
        pickles=2,waterlogged=true: {model: two_sea_pickles}
        pickles=3,waterlogged=true: {model: three_sea_pickles}
        pickles=4,waterlogged=true: {model: four_sea_pickles}
        pickles=1,waterlogged=false: {model: dead_sea_pickle}
        pickles=2,waterlogged=false: {model: two_dead_sea_pickles}
        pickles=3,waterlogged=false: {model: three_dead_sea_pickles}
        pickles=4,waterlogged=false: {model: four_dead_sea_pickles}
turtle_egg:
  family:
    models:
      turtle_egg: {parent: template_turtle_egg, textures: {all: turtle_egg}}
      two_turtle_eggs: {parent: template_two_turtle_eggs, textures: {all: turtle_egg}}
      three_turtle_eggs: {parent: template_three_turtle_eggs, textures: {all: turtle_egg}}
      four_turtle_eggs: {parent: template_four_turtle_eggs, textures: {all: turtle_egg}}
      slightly_cracked_turtle_egg: {parent: template_turtle_egg, textures: {all: turtle_egg_slightly_cracked}}
      two_slightly_cracked_turtle_eggs: {parent: template_two_turtle_eggs, textures: {all: turtle_egg_slightly_cracked}}
      three_slightly_cracked_turtle_eggs: {parent: template_three_turtle_eggs, textures: {all: turtle_egg_slightly_cracked}}
      four_slightly_cracked_turtle_eggs: {parent: template_four_turtle_eggs, textures: {all: turtle_egg_slightly_cracked}}
      very_cracked_turtle_egg: {parent: template_turtle_egg, textures: {all: turtle_egg_very_cracked}}
      two_very_cracked_turtle_eggs: {parent: template_two_turtle_eggs, textures: {all: turtle_egg_very_cracked}}
      three_very_cracked_turtle_eggs: {parent: template_three_turtle_eggs, textures: {all: turtle_egg_very_cracked}}
      four_very_cracked_turtle_eggs: {parent: template_four_turtle_eggs, textures: {all: turtle_egg_very_cracked}}
    choices:
      - eggs=1,hatch=0: {model: turtle_egg}
        eggs=2,hatch=0: {model: two_turtle_eggs}
        eggs=3,hatch=0: {model: three_turtle_eggs}
        eggs=4,hatch=0: {model: four_turtle_eggs}
        eggs=1,hatch=1: {model: slightly_cracked_turtle_egg}
        eggs=2,hatch=1: {model: two_slightly_cracked_turtle_eggs}
        eggs=3,hatch=1: {model: three_slightly_cracked_turtle_eggs}
        eggs=4,hatch=1: {model: four_slightly_cracked_turtle_eggs}
        eggs=1,hatch=2: {model: very_cracked_turtle_egg}
        eggs=2,hatch=2: {model: two_very_cracked_turtle_eggs}
        eggs=3,hatch=2: {model: three_very_cracked_turtle_eggs}
        eggs=4,hatch=2: {model: four_very_cracked_turtle_eggs}
sniffer_egg:
  family:
    models:
      sniffer_egg_not_cracked:
        parent: sniffer_egg
        textures:
          north: sniffer_egg_not_cracked_north
          east: sniffer_egg_not_cracked_east
          south: sniffer_egg_not_cracked_south
          west: sniffer_egg_not_cracked_west
          top: sniffer_egg_not_cracked_top
          bottom: sniffer_egg_not_cracked_bottom
      sniffer_egg_slightly_cracked:
        parent: sniffer_egg
        textures:
          north: sniffer_egg_slightly_cracked_north
          east: sniffer_egg_slightly_cracked_east
          south: sniffer_egg_slightly_cracked_south
          west: sniffer_egg_slightly_cracked_west
          top: sniffer_egg_slightly_cracked_top
          bottom: sniffer_egg_slightly_cracked_bottom
      sniffer_egg_very_cracked:
        parent: sniffer_egg
        textures:
          north: sniffer_egg_very_cracked_north
          east: sniffer_egg_very_cracked_east
          south: sniffer_egg_very_cracked_south
          west: sniffer_egg_very_cracked_west
          top: sniffer_egg_very_cracked_top
          bottom: sniffer_egg_very_cracked_bottom
    choices:
      - hatch=0: {model: sniffer_egg_not_cracked}
        hatch=1: {model: sniffer_egg_slightly_cracked}
        hatch=2: {model: sniffer_egg_very_cracked}
