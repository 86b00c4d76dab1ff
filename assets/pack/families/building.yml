.from_north: &from_north {facing=north: {}, facing=east: {y: 90}, facing=south: {y: 180}, facing=west: {y: 270}}
.from_east: &from_east {facing=east: {}, facing=south: {y: 90}, facing=west: {y: 180}, facing=north: {y: 270}}
.from_floor: &from_floor {face=floor: {}, face=wall: {x: 90}, face=ceiling: {x: 180, y: 180}}
.capped: &capped {side: $texture, top: $texture, bottom: $texture}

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
