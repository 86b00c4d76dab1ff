.from_north: &from_north {facing=north: {}, facing=east: {y: 90}, facing=south: {y: 180}, facing=west: {y: 270}}
.from_south: &from_south {facing=south: {}, facing=west: {y: 90}, facing=north: {y: 180}, facing=east: {y: 270}}
.from_floor: &from_floor {face=floor: {}, face=wall: {x: 90}, face=ceiling: {x: 180, y: 180}}

# A cube whose north and west sides are its front.
worktable:
  textures: {particle: "#north", up: "${name}_top", north: "${name}_front", west: "${name}_front", south: "${name}_side", east: "${name}_side"}
  models: {$name: {parent: cube}}
furnace:
  textures: {top: "${name}_top", bottom: "${name}_top", side: "${name}_side"}
  models:
    $name: {parent: orientable_with_bottom, textures: {front: "${name}_front"}}
    ${name}_on: {parent: orientable_with_bottom, textures: {front: "${name}_front_on"}}
  choices:
    - *from_north
    - {lit=false: {}, lit=true: {model: "${name}_on"}}
loom:
  textures: {top: loom_top, bottom: loom_bottom, side: loom_side, front: loom_front}
  models: {loom: {parent: orientable_with_bottom}}
  choices: [*from_north]
anvil:
  models: {$name: {parent: template_anvil, textures: {top: "${name}_top"}}}
  choices: [*from_south]
grindstone:
  choices: [*from_north, *from_floor]
lectern:
  choices: [*from_north]
bell:
  choices:
    - *from_north
    - attachment=floor: {model: bell_floor}
      attachment=ceiling: {model: bell_ceiling}
      attachment=single_wall: {model: bell_wall, y: 270}
      attachment=double_wall: {model: bell_between_walls, y: 90}

filled_cauldron:
  models:
    ${name}_level1: {parent: template_cauldron_level1}
    ${name}_level2: {parent: template_cauldron_level2}
    ${name}_full: {parent: template_cauldron_full}
  choices:
    - {level=1: {model: "${name}_level1"}, level=2: {model: "${name}_level2"}, level=3: {model: "${name}_full"}}
brewing_stand:
  parts:
    - {model: brewing_stand}
    - {when: {has_bottle_0: "true"}, model: brewing_stand_bottle0}
    - {when: {has_bottle_0: "false"}, model: brewing_stand_empty0}
    - {when: {has_bottle_1: "true"}, model: brewing_stand_bottle1}
    - {when: {has_bottle_1: "false"}, model: brewing_stand_empty1}
    - {when: {has_bottle_2: "true"}, model: brewing_stand_bottle2}
    - {when: {has_bottle_2: "false"}, model: brewing_stand_empty2}
composter:
  parts:
    - {model: composter}
    - {when: {level: "1"}, model: composter_contents1}
    - {when: {level: "2"}, model: composter_contents2}
    - {when: {level: "3"}, model: composter_contents3}
    - {when: {level: "4"}, model: composter_contents4}
    - {when: {level: "5"}, model: composter_contents5}
    - {when: {level: "6"}, model: composter_contents6}
    - {when: {level: "7"}, model: composter_contents7}
    - {when: {level: "8"}, model: composter_contents_ready}
scaffolding:
  parts:
    - {model: scaffolding_stable}
    - {when: {bottom: "true"}, model: scaffolding_floor}
beehive:
  textures: {top: beehive_end, side: beehive_side}
  models:
    beehive: {parent: orientable, textures: {front: beehive_front}}
    beehive_honey: {parent: orientable, textures: {front: beehive_front_honey}}
  choices:
    - *from_north
    - {honey_level=0|1|2|3|4: {}, honey_level=5: {model: beehive_honey}}
