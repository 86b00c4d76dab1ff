.from_north: &from_north {facing=north: {}, facing=east: {y: 90}, facing=south: {y: 180}, facing=west: {y: 270}}
.from_east: &from_east {facing=east: {}, facing=south: {y: 90}, facing=west: {y: 180}, facing=north: {y: 270}}
.from_floor: &from_floor {face=floor: {}, face=wall: {x: 90}, face=ceiling: {x: 180, y: 180}}
.capped: &capped {side: $texture, top: $texture, bottom: $texture}

torch:
  models: {$name: {parent: template_torch, textures: {torch: $texture}}}
wall_torch:
  models: {$name: {parent: template_torch_wall, textures: {torch: $texture}}}
  choices: [*from_east]
crafting_table:
  models:
    $name:
      parent: orientable_with_bottom
      textures:
        top: crafting_table_top
        bottom: oak_planks
        side: crafting_table_side
        front: crafting_table_front
        south: crafting_table_front
furnace:
  textures: {top: "${name}_top", side: "${name}_side"}
  models:
    $name: {parent: orientable, textures: {front: "${name}_front"}}
    ${name}_on: {parent: orientable, textures: {front: "${name}_front_on"}}
  choices:
    - *from_north
    - {lit=false: {}, lit=true: {model: "${name}_on"}}
chest:
  choices:
    - *from_north
    - {type=single: {}, type=left: {model: chest_left}, type=right: {model: chest_right}}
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

redstone_wire:
  parts:
    - {model: redstone_dust_dot}
    - {when: {north: side|up}, model: redstone_dust_arm}
    - {when: {east: side|up}, model: redstone_dust_arm, y: 90}
    - {when: {south: side|up}, model: redstone_dust_arm, y: 180}
    - {when: {west: side|up}, model: redstone_dust_arm, y: 270}
    - {when: {north: up}, model: redstone_dust_up}
    - {when: {east: up}, model: redstone_dust_up, y: 90}
    - {when: {south: up}, model: redstone_dust_up, y: 180}
    - {when: {west: up}, model: redstone_dust_up, y: 270}
redstone_torch:
  models:
    $name: {parent: template_torch, textures: {torch: redstone_torch}}
    ${name}_off: {parent: template_torch, textures: {torch: redstone_torch_off}}
  choices:
    - &lit {lit=true: {}, lit=false: {model: "${name}_off"}}
redstone_wall_torch:
  models:
    $name: {parent: template_torch_wall, textures: {torch: redstone_torch}}
    ${name}_off: {parent: template_torch_wall, textures: {torch: redstone_torch_off}}
  choices: [*from_east, *lit]
lever:
  choices:
    - *from_north
    - *from_floor
    - {powered=true: {}, powered=false: {model: lever_on}}

sign:
  choices:
    - rotation=0: {}
      rotation=1: {model: "${name}_1"}
      rotation=2: {model: "${name}_2"}
      rotation=3: {model: "${name}_3", y: 90}
      rotation=4: {y: 90}
      rotation=5: {model: "${name}_1", y: 90}
      rotation=6: {model: "${name}_2", y: 90}
      rotation=7: {model: "${name}_3", y: 180}
      rotation=8: {y: 180}
      rotation=9: {model: "${name}_1", y: 180}
      rotation=10: {model: "${name}_2", y: 180}
      rotation=11: {model: "${name}_3", y: 270}
      rotation=12: {y: 270}
      rotation=13: {model: "${name}_1", y: 270}
      rotation=14: {model: "${name}_2", y: 270}
      rotation=15: {model: "${name}_3"}
