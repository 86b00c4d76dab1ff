.from_north: &from_north {facing=north: {}, facing=east: {y: 90}, facing=south: {y: 180}, facing=west: {y: 270}}
.from_south: &from_south {facing=south: {}, facing=west: {y: 90}, facing=north: {y: 180}, facing=east: {y: 270}}
.from_floor: &from_floor {face=floor: {}, face=wall: {x: 90}, face=ceiling: {x: 180, y: 180}}
.any_way: &any_way {<<: *from_north, facing=down: {x: 90}, facing=up: {x: 270}}
# The front is north and the top up, before turning.
.oriented: &oriented
  orientation=north_up: {}
  orientation=east_up: {y: 90}
  orientation=south_up: {y: 180}
  orientation=west_up: {y: 270}
  orientation=down_north: {x: 90}
  orientation=down_east: {x: 90, y: 90}
  orientation=down_south: {x: 90, y: 180}
  orientation=down_west: {x: 90, y: 270}
  orientation=up_south: {x: 270}
  orientation=up_west: {x: 270, y: 90}
  orientation=up_north: {x: 270, y: 180}
  orientation=up_east: {x: 270, y: 270}

rail:
  textures: {rail: rail}
  models:
    rail: {parent: rail_flat}
    rail_corner: {parent: rail_curved, textures: {rail: rail_corner}}
    rail_raised_ne: {parent: template_rail_raised_ne}
    rail_raised_sw: {parent: template_rail_raised_sw}
  choices:
    - shape=north_south: {}
      shape=east_west: {y: 90}
      shape=ascending_north: {model: rail_raised_ne}
      shape=ascending_east: {model: rail_raised_ne, y: 90}
      shape=ascending_south: {model: rail_raised_sw}
      shape=ascending_west: {model: rail_raised_sw, y: 90}
      shape=south_east: {model: rail_corner}
      shape=south_west: {model: rail_corner, y: 90}
      shape=north_west: {model: rail_corner, y: 180}
      shape=north_east: {model: rail_corner, y: 270}
switched_rail:
  textures: {rail: $name}
  models:
    $name: {parent: rail_flat}
    ${name}_raised_ne: {parent: template_rail_raised_ne}
    ${name}_raised_sw: {parent: template_rail_raised_sw}
    ${name}_on: {parent: rail_flat, textures: &live {rail: "${name}_on"}}
    ${name}_on_raised_ne: {parent: template_rail_raised_ne, textures: *live}
    ${name}_on_raised_sw: {parent: template_rail_raised_sw, textures: *live}
  choices:
    - powered=false,shape=north_south: {}
      powered=false,shape=east_west: {y: 90}
      powered=false,shape=ascending_north: {model: "${name}_raised_ne"}
      powered=false,shape=ascending_east: {model: "${name}_raised_ne", y: 90}
      powered=false,shape=ascending_south: {model: "${name}_raised_sw"}
      powered=false,shape=ascending_west: {model: "${name}_raised_sw", y: 90}
      powered=true,shape=north_south: {model: "${name}_on"}
      powered=true,shape=east_west: {model: "${name}_on", y: 90}
      powered=true,shape=ascending_north: {model: "${name}_on_raised_ne"}
      powered=true,shape=ascending_east: {model: "${name}_on_raised_ne", y: 90}
      powered=true,shape=ascending_south: {model: "${name}_on_raised_sw"}
      powered=true,shape=ascending_west: {model: "${name}_on_raised_sw", y: 90}

# The dot is left out of a straight run.
redstone_wire:
  parts:
    - model: redstone_dust_dot
      when:
        OR:
          - {north: none, east: none}
          - {south: none, west: none}
          - {north: side|up, east: side|up}
          - {north: side|up, west: side|up}
          - {south: side|up, east: side|up}
          - {south: side|up, west: side|up}
    - {when: {north: side|up}, model: redstone_dust_side0}
    - {when: {south: side|up}, model: redstone_dust_side_alt0}
    - {when: {west: side|up}, model: redstone_dust_side1, y: 270}
    - {when: {east: side|up}, model: redstone_dust_side_alt1, y: 270}
    - {when: {north: up}, model: redstone_dust_up}
    - {when: {east: up}, model: redstone_dust_up, y: 90}
    - {when: {south: up}, model: redstone_dust_up, y: 180}
    - {when: {west: up}, model: redstone_dust_up, y: 270}
lever:
  choices:
    - *from_north
    - *from_floor
    - {powered=true: {}, powered=false: {model: lever_on}}
tripwire_hook:
  choices:
    - *from_north
    - attached=false,powered=false: {}
      attached=false,powered=true: {model: tripwire_hook_on}
      attached=true,powered=false: {model: tripwire_hook_attached}
      attached=true,powered=true: {model: tripwire_hook_attached_on}
# A string with one neighbour, or none, runs straight through.
tripwire:
  parts:
    - {when: {OR: [{north: "true"}, &lengthwise {east: "false", west: "false"}]}, model: tripwire_arm}
    - {when: {OR: [{south: "true"}, *lengthwise]}, model: tripwire_arm, y: 180}
    - {when: {OR: [{east: "true"}, {west: "true", north: "false", south: "false"}]}, model: tripwire_arm, y: 90}
    - {when: {OR: [{west: "true"}, {east: "true", north: "false", south: "false"}]}, model: tripwire_arm, y: 270}
daylight_detector:
  models:
    $name: {parent: template_daylight_detector, textures: {top: "${name}_top"}}
    ${name}_inverted: {parent: template_daylight_detector, textures: {top: "${name}_inverted_top"}}
  choices:
    - {inverted=false: {}, inverted=true: {model: "${name}_inverted"}}
repeater:
  choices:
    - *from_south
    - delay=1,locked=false,powered=false: {model: repeater_1tick}
      delay=1,locked=false,powered=true: {model: repeater_1tick_on}
      delay=1,locked=true,powered=false: {model: repeater_1tick_locked}
      delay=1,locked=true,powered=true: {model: repeater_1tick_on_locked}
      delay=2,locked=false,powered=false: {model: repeater_2tick}
      delay=2,locked=false,powered=true: {model: repeater_2tick_on}
      delay=2,locked=true,powered=false: {model: repeater_2tick_locked}
      delay=2,locked=true,powered=true: {model: repeater_2tick_on_locked}
      delay=3,locked=false,powered=false: {model: repeater_3tick}
      delay=3,locked=false,powered=true: {model: repeater_3tick_on}
      delay=3,locked=true,powered=false: {model: repeater_3tick_locked}
      delay=3,locked=true,powered=true: {model: repeater_3tick_on_locked}
      delay=4,locked=false,powered=false: {model: repeater_4tick}
      delay=4,locked=false,powered=true: {model: repeater_4tick_on}
      delay=4,locked=true,powered=false: {model: repeater_4tick_locked}
      delay=4,locked=true,powered=true: {model: repeater_4tick_on_locked}
comparator:
  choices:
    - *from_south
    - mode=compare,powered=false: {}
      mode=compare,powered=true: {model: comparator_on}
      mode=subtract,powered=false: {model: comparator_subtract}
      mode=subtract,powered=true: {model: comparator_on_subtract}

piston:
  textures: {side: piston_side, bottom: piston_bottom}
  models:
    $name: {parent: template_piston, textures: {platform: $texture}}
    piston_base: {parent: piston_extended, textures: {inside: piston_inner}}
  choices:
    - *any_way
    - {extended=false: {}, extended=true: {model: piston_base}}
piston_head:
  textures: {side: piston_side, platform: piston_top, unsticky: piston_top}
  models:
    piston_head: {parent: template_piston_head}
    piston_head_short: {parent: template_piston_head_short}
    piston_head_sticky: {parent: template_piston_head, textures: &sticky {platform: piston_top_sticky}}
    piston_head_short_sticky: {parent: template_piston_head_short, textures: *sticky}
  choices:
    - *any_way
    - short=false,type=normal: {}
      short=true,type=normal: {model: piston_head_short}
      short=false,type=sticky: {model: piston_head_sticky}
      short=true,type=sticky: {model: piston_head_short_sticky}
dispenser:
  models:
    $name: {parent: orientable, textures: {top: furnace_top, side: furnace_side, front: "${name}_front"}}
    ${name}_vertical: {parent: orientable_vertical, textures: {side: furnace_top, front: "${name}_front_vertical"}}
  choices:
    - {<<: *from_north, facing=up: {model: "${name}_vertical"}, facing=down: {model: "${name}_vertical", x: 180}}
observer:
  choices:
    - *any_way
    - {powered=false: {}, powered=true: {model: observer_on}}
hopper:
  model: hopper_side
  choices:
    - {<<: *from_north, facing=down: {model: hopper}}
crafter:
  textures:
    {particle: "#north", up: crafter_top, down: crafter_bottom, north: crafter_north, south: crafter_south, east: crafter_east, west: crafter_west}
  models:
    crafter: {parent: cube}
    crafter_triggered: {parent: cube, textures: {up: crafter_top_triggered}}
    crafter_crafting: {parent: cube, textures: {up: crafter_top_crafting, north: crafter_north_crafting}}
  choices:
    - *oriented
    - crafting=false,triggered=false: {}
      crafting=false,triggered=true: {model: crafter_triggered}
      crafting=true: {model: crafter_crafting}

command_block:
  textures: {front: "${name}_front", back: "${name}_back"}
  models:
    $name: {parent: template_command_block, textures: {side: "${name}_side"}}
    ${name}_conditional: {parent: template_command_block, textures: {side: "${name}_conditional"}}
  choices:
    - *any_way
    - {conditional=false: {}, conditional=true: {model: "${name}_conditional"}}
jigsaw:
  textures: {particle: "#north", north: jigsaw_top, south: jigsaw_bottom, up: jigsaw_lock, down: jigsaw_side, east: jigsaw_side, west: jigsaw_side}
  models: {jigsaw: {parent: cube_directional}}
  choices: [*oriented]
