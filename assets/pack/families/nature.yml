# Families of terrain and plants that several blocks share.

.from_north: &from_north {facing=north: {}, facing=east: {y: 90}, facing=south: {y: 180}, facing=west: {y: 270}}
.quarter_turns: &quarter_turns [{}, {y: 90}, {y: 180}, {y: 270}]

turned_cube:
  models: {$name: {parent: cube_all, textures: {all: $texture}}}
  random: *quarter_turns
# A pillar whose side is named `_side`.
sided_pillar:
  models: {$name: {parent: cube_column, textures: {side: "${texture}_side", end: "${texture}_top"}}}
  choices: [{axis=y: {}, axis=z: {x: 90}, axis=x: {x: 90, y: 90}}]
leaves:
  models: {$name: {parent: leaves, textures: {all: $texture}}}
fluid:
  models: {$name: {textures: {particle: "${name}_still"}}}
grass_block:
  choices: [{snowy=false: {random: *quarter_turns}, snowy=true: {model: grass_block_snow}}]
covered_dirt:
  models: {$name: {parent: cube_bottom_top, textures: {side: "${name}_side", top: "${name}_top", bottom: dirt}}}
  choices: [{snowy=false: {}, snowy=true: {model: grass_block_snow}}]
# A cube with a texture for each of four values of $property.
staged_cube:
  models:
    ${name}_0: {parent: cube_all, textures: {all: "${name}_0"}}
    ${name}_1: {parent: cube_all, textures: {all: "${name}_1"}}
    ${name}_2: {parent: cube_all, textures: {all: "${name}_2"}}
    ${name}_3: {parent: cube_all, textures: {all: "${name}_3"}}
  choices:
    - $property=0: {model: "${name}_0"}
      $property=1: {model: "${name}_1"}
      $property=2: {model: "${name}_2"}
      $property=3: {model: "${name}_3"}
carved_gourd:
  models: {$name: {parent: orientable, textures: {front: $name, side: pumpkin_side, top: pumpkin_top}}}
  choices: [*from_north]
mushroom_block:
  models:
    $name: {parent: template_single_face, textures: {texture: $name}}
    mushroom_block_inside: {parent: template_single_face, textures: {texture: mushroom_block_inside}}
  parts:
    - {when: {north: "true"}, uvlock: true}
    - {when: {east: "true"}, uvlock: true, y: 90}
    - {when: {south: "true"}, uvlock: true, y: 180}
    - {when: {west: "true"}, uvlock: true, y: 270}
    - {when: {up: "true"}, uvlock: true, x: 270}
    - {when: {down: "true"}, uvlock: true, x: 90}
    - {when: {north: "false"}, model: mushroom_block_inside}
    - {when: {east: "false"}, model: mushroom_block_inside, y: 90}
    - {when: {south: "false"}, model: mushroom_block_inside, y: 180}
    - {when: {west: "false"}, model: mushroom_block_inside, y: 270}
    - {when: {up: "false"}, model: mushroom_block_inside, x: 270}
    - {when: {down: "false"}, model: mushroom_block_inside, x: 90}

cross:
  models: {$name: {parent: cross, textures: {cross: $texture}}}
tinted_cross:
  models: {$name: {parent: tinted_cross, textures: {cross: $texture}}}
tall_plant:
  models:
    ${name}_bottom: {parent: $parent, textures: {cross: "${name}_bottom"}}
    ${name}_top: {parent: $parent, textures: {cross: "${name}_top"}}
  choices: [{half=lower: {model: "${name}_bottom"}, half=upper: {model: "${name}_top"}}]
# A cross with a second texture, named by $suffix, while $property is true.
switched_cross:
  models:
    $name: {parent: cross, textures: {cross: $name}}
    ${name}_$suffix: {parent: cross, textures: {cross: "${name}_$suffix"}}
  choices: [{$property=false: {}, $property=true: {model: "${name}_$suffix"}}]
crystal:
  models: {$name: {parent: cross, textures: {cross: $name}}}
  choices:
    - {facing=up: {}, facing=down: {x: 180}, facing=north: {x: 90}, facing=east: {x: 90, y: 90}, facing=south: {x: 90, y: 180}, facing=west: {x: 90, y: 270}}
coral_fan:
  models: {$name: {parent: coral_fan, textures: {fan: $texture}}}
coral_wall_fan:
  models: {$name: {parent: coral_wall_fan, textures: {fan: $texture}}}
  choices: [*from_north]
# A growth on no side at all is drawn on the floor.
clinging:
  models: {$name: {parent: template_clinging, textures: {texture: $name}}}
  parts:
    - {when: {north: "true"}}
    - {when: {east: "true"}, y: 90}
    - {when: {south: "true"}, y: 180}
    - {when: {west: "true"}, y: 270}
    - {when: {up: "true"}, x: 270}
    - {when: {down: "true"}, x: 90}
    - {when: {north: "false", east: "false", south: "false", west: "false", up: "false", down: "false"}, x: 90}
flowerbed:
  textures: {flowerbed: $name, stem: "${name}_stem"}
  models:
    ${name}_1: {parent: flowerbed_1}
    ${name}_2: {parent: flowerbed_2}
    ${name}_3: {parent: flowerbed_3}
    ${name}_4: {parent: flowerbed_4}
  parts:
    - {when: {facing: north}, model: "${name}_1"}
    - {when: {facing: east}, model: "${name}_1", y: 90}
    - {when: {facing: south}, model: "${name}_1", y: 180}
    - {when: {facing: west}, model: "${name}_1", y: 270}
    - {when: {facing: north, flower_amount: 2|3|4}, model: "${name}_2"}
    - {when: {facing: east, flower_amount: 2|3|4}, model: "${name}_2", y: 90}
    - {when: {facing: south, flower_amount: 2|3|4}, model: "${name}_2", y: 180}
    - {when: {facing: west, flower_amount: 2|3|4}, model: "${name}_2", y: 270}
    - {when: {facing: north, flower_amount: 3|4}, model: "${name}_3"}
    - {when: {facing: east, flower_amount: 3|4}, model: "${name}_3", y: 90}
    - {when: {facing: south, flower_amount: 3|4}, model: "${name}_3", y: 180}
    - {when: {facing: west, flower_amount: 3|4}, model: "${name}_3", y: 270}
    - {when: {facing: north, flower_amount: "4"}, model: "${name}_4"}
    - {when: {facing: east, flower_amount: "4"}, model: "${name}_4", y: 90}
    - {when: {facing: south, flower_amount: "4"}, model: "${name}_4", y: 180}
    - {when: {facing: west, flower_amount: "4"}, model: "${name}_4", y: 270}

# $age0 to $age3 are the ages that show each of the four stages.
crop:
  models:
    ${name}_stage0: {parent: $parent, textures: {$parent: "${name}_stage0"}}
    ${name}_stage1: {parent: $parent, textures: {$parent: "${name}_stage1"}}
    ${name}_stage2: {parent: $parent, textures: {$parent: "${name}_stage2"}}
    ${name}_stage3: {parent: $parent, textures: {$parent: "${name}_stage3"}}
  choices:
    - age=$age0: {model: "${name}_stage0"}
      age=$age1: {model: "${name}_stage1"}
      age=$age2: {model: "${name}_stage2"}
      age=$age3: {model: "${name}_stage3"}
gourd_stem:
  textures: {stem: $name}
  models:
    ${name}_stage0: {parent: stem_growth0}
    ${name}_stage1: {parent: stem_growth1}
    ${name}_stage2: {parent: stem_growth2}
    ${name}_stage3: {parent: stem_growth3}
    ${name}_stage4: {parent: stem_growth4}
    ${name}_stage5: {parent: stem_growth5}
    ${name}_stage6: {parent: stem_growth6}
    ${name}_stage7: {parent: stem_growth7}
  choices:
    - age=0: {model: "${name}_stage0"}
      age=1: {model: "${name}_stage1"}
      age=2: {model: "${name}_stage2"}
      age=3: {model: "${name}_stage3"}
      age=4: {model: "${name}_stage4"}
      age=5: {model: "${name}_stage5"}
      age=6: {model: "${name}_stage6"}
      age=7: {model: "${name}_stage7"}
