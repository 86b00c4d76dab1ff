# How each kind of block picks and turns its models. README.md describes the notation.

.from_north: &from_north {facing=north: {}, facing=east: {y: 90}, facing=south: {y: 180}, facing=west: {y: 270}}
.from_east: &from_east {facing=east: {}, facing=south: {y: 90}, facing=west: {y: 180}, facing=north: {y: 270}}
.from_floor: &from_floor {face=floor: {}, face=wall: {x: 90}, face=ceiling: {x: 180, y: 180}}
.capped: &capped {side: $texture, top: $texture, bottom: $texture}

# The block's model is in models/, under its own name.
modelled: {}
modelled_facing:
  choices: [*from_north]

cube:
  models: {$name: {parent: cube_all, textures: {all: $texture}}}
capped_cube:
  textures: {side: $texture, top: "${texture}_top", bottom: "${texture}_top"}
  models: {$name: {parent: cube_bottom_top}}
leaves:
  models: {$name: {parent: leaves, textures: {all: $texture}}}
fluid:
  models: {$name: {textures: {particle: "${name}_still"}}}
pillar:
  textures: {side: $texture, end: "${texture}_top"}
  models: {$name: {parent: cube_column}, "${name}_horizontal": {parent: cube_column_horizontal}}
  choices:
    - axis=y: {}
      axis=z: {model: "${name}_horizontal", x: 90}
      axis=x: {model: "${name}_horizontal", x: 90, y: 90}
wood:
  models: {$name: {parent: cube_column, textures: {side: $texture, end: $texture}}}
  choices:
    - {axis=y: {}, axis=z: {x: 90}, axis=x: {x: 90, y: 90}}

grass_block:
  choices:
    - &snowy {snowy=false: {}, snowy=true: {model: grass_block_snow}}
podzol:
  models: {$name: {parent: cube_bottom_top, textures: {side: podzol_side, top: podzol_top, bottom: dirt}}}
  choices: [*snowy]
farmland:
  textures: {dirt: dirt}
  models:
    farmland: {parent: template_farmland, textures: {top: farmland}}
    farmland_moist: {parent: template_farmland, textures: {top: farmland_moist}}
  choices:
    - moisture=0: {}
      moisture=1: {}
      moisture=2: {}
      moisture=3: {}
      moisture=4: {}
      moisture=5: {}
      moisture=6: {}
      moisture=7: {model: farmland_moist}
snow:
  choices:
    - layers=1: {model: snow_height2}
      layers=2: {model: snow_height4}
      layers=3: {model: snow_height6}
      layers=4: {model: snow_height8}
      layers=5: {model: snow_height10}
      layers=6: {model: snow_height12}
      layers=7: {model: snow_height14}
      layers=8: {model: snow_block}

cross:
  models: {$name: {parent: cross, textures: {cross: $texture}}}
tinted_cross:
  models: {$name: {parent: tinted_cross, textures: {cross: $texture}}}
tall_tinted_cross:
  models:
    ${name}_bottom: {parent: tinted_cross, textures: {cross: "${name}_bottom"}}
    ${name}_top: {parent: tinted_cross, textures: {cross: "${name}_top"}}
  choices:
    - {half=lower: {model: "${name}_bottom"}, half=upper: {model: "${name}_top"}}
wheat:
  models:
    wheat_stage0: {parent: crop, textures: {crop: wheat_stage0}}
    wheat_stage1: {parent: crop, textures: {crop: wheat_stage1}}
    wheat_stage2: {parent: crop, textures: {crop: wheat_stage2}}
    wheat_stage3: {parent: crop, textures: {crop: wheat_stage3}}
    wheat_stage4: {parent: crop, textures: {crop: wheat_stage4}}
    wheat_stage5: {parent: crop, textures: {crop: wheat_stage5}}
    wheat_stage6: {parent: crop, textures: {crop: wheat_stage6}}
    wheat_stage7: {parent: crop, textures: {crop: wheat_stage7}}
  choices:
    - age=0: {model: wheat_stage0}
      age=1: {model: wheat_stage1}
      age=2: {model: wheat_stage2}
      age=3: {model: wheat_stage3}
      age=4: {model: wheat_stage4}
      age=5: {model: wheat_stage5}
      age=6: {model: wheat_stage6}
      age=7: {model: wheat_stage7}
vine:
  parts:
    - {when: {north: "true"}}
    - {when: {east: "true"}, y: 90}
    - {when: {south: "true"}, y: 180}
    - {when: {west: "true"}, y: 270}
    # A vine on no wall hangs from the ceiling.
    - when: {OR: [{up: "true"}, {north: "false", east: "false", south: "false", west: "false"}]}
      x: 270

slab:
  textures: *capped
  models:
    $name: {parent: slab}
    ${name}_top: {parent: slab_top}
    ${name}_double: {parent: cube_bottom_top}
  choices:
    - {type=bottom: {}, type=top: {model: "${name}_top"}, type=double: {model: "${name}_double"}}
stairs:
  textures: *capped
  models:
    $name: {parent: stairs}
    ${name}_inner: {parent: inner_stairs}
    ${name}_outer: {parent: outer_stairs}
  uvlock: true
  choices:
    - *from_east
    # Turning a stair over swaps its left and right.
    - half=bottom,shape=straight: {}
      half=bottom,shape=inner_right: {model: "${name}_inner"}
      half=bottom,shape=outer_right: {model: "${name}_outer"}
      half=bottom,shape=inner_left: {model: "${name}_inner", y: 270}
      half=bottom,shape=outer_left: {model: "${name}_outer", y: 270}
      half=top,shape=straight: {x: 180}
      half=top,shape=inner_left: {model: "${name}_inner", x: 180}
      half=top,shape=outer_left: {model: "${name}_outer", x: 180}
      half=top,shape=inner_right: {model: "${name}_inner", x: 180, y: 90}
      half=top,shape=outer_right: {model: "${name}_outer", x: 180, y: 90}
fence:
  textures: {texture: $texture}
  models: {"${name}_post": {parent: fence_post}, "${name}_side": {parent: fence_side}}
  parts:
    - {model: "${name}_post"}
    - {when: {north: "true"}, model: "${name}_side", uvlock: true}
    - {when: {east: "true"}, model: "${name}_side", uvlock: true, y: 90}
    - {when: {south: "true"}, model: "${name}_side", uvlock: true, y: 180}
    - {when: {west: "true"}, model: "${name}_side", uvlock: true, y: 270}
door:
  textures: {bottom: "${name}_bottom", top: "${name}_top"}
  models:
    ${name}_bottom_left: {parent: door_bottom_left}
    ${name}_bottom_left_open: {parent: door_bottom_left_open}
    ${name}_bottom_right: {parent: door_bottom_right}
    ${name}_bottom_right_open: {parent: door_bottom_right_open}
    ${name}_top_left: {parent: door_top_left}
    ${name}_top_left_open: {parent: door_top_left_open}
    ${name}_top_right: {parent: door_top_right}
    ${name}_top_right_open: {parent: door_top_right_open}
  choices:
    - *from_east
    - half=lower,hinge=left,open=false: {model: "${name}_bottom_left"}
      half=lower,hinge=left,open=true: {model: "${name}_bottom_left_open", y: 90}
      half=lower,hinge=right,open=false: {model: "${name}_bottom_right"}
      half=lower,hinge=right,open=true: {model: "${name}_bottom_right_open", y: 270}
      half=upper,hinge=left,open=false: {model: "${name}_top_left"}
      half=upper,hinge=left,open=true: {model: "${name}_top_left_open", y: 90}
      half=upper,hinge=right,open=false: {model: "${name}_top_right"}
      half=upper,hinge=right,open=true: {model: "${name}_top_right_open", y: 270}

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
button:
  textures: {texture: $texture}
  models: {$name: {parent: button}, "${name}_pressed": {parent: button_pressed}}
  choices:
    - *from_north
    - *from_floor
    - {powered=false: {}, powered=true: {model: "${name}_pressed"}}
pressure_plate:
  textures: {texture: $texture}
  models: {$name: {parent: pressure_plate_up}, "${name}_down": {parent: pressure_plate_down}}
  choices:
    - {powered=false: {}, powered=true: {model: "${name}_down"}}
