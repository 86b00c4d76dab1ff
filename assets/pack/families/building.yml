# Shapes that are cut from a material, and joinery.

.from_north: &from_north {facing=north: {}, facing=east: {y: 90}, facing=south: {y: 180}, facing=west: {y: 270}}
.from_east: &from_east {facing=east: {}, facing=south: {y: 90}, facing=west: {y: 180}, facing=north: {y: 270}}
.from_south: &from_south {facing=south: {}, facing=west: {y: 90}, facing=north: {y: 180}, facing=east: {y: 270}}
.capped: &capped {side: $texture, top: $texture, bottom: $texture}

column:
  textures: {side: $texture, end: "${texture}_top"}
  models: {$name: {parent: cube_column}}
glazed_terracotta:
  models: {$name: {parent: template_glazed_terracotta, textures: {pattern: $name}}}
  choices: [*from_south]
carpet:
  models: {$name: {parent: carpet, textures: {wool: $texture}}}
powder:
  models: {$name: {parent: cube_all, textures: {all: $texture}}}
  random: [{}, {y: 90}, {y: 180}, {y: 270}]

# A double slab is the whole block, which `texture` also names.
slab:
  textures: *capped
  models: {$name: {parent: slab}, "${name}_top": {parent: slab_top}}
  choices:
    - {type=bottom: {}, type=top: {model: "${name}_top"}, type=double: {model: $texture}}
seamed_slab:
  textures: {side: "${name}_side", top: $texture, bottom: $texture}
  models: {$name: {parent: slab}, "${name}_top": {parent: slab_top}, "${name}_double": {parent: cube_bottom_top}}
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
wall:
  textures: {wall: $texture}
  models:
    ${name}_post: {parent: template_wall_post}
    ${name}_side: {parent: template_wall_side}
    ${name}_side_tall: {parent: template_wall_side_tall}
  parts:
    - {when: {up: "true"}, model: "${name}_post"}
    - {when: {north: low}, model: "${name}_side"}
    - {when: {east: low}, model: "${name}_side", uvlock: true, y: 90}
    - {when: {south: low}, model: "${name}_side", uvlock: true, y: 180}
    - {when: {west: low}, model: "${name}_side", uvlock: true, y: 270}
    - {when: {north: tall}, model: "${name}_side_tall"}
    - {when: {east: tall}, model: "${name}_side_tall", uvlock: true, y: 90}
    - {when: {south: tall}, model: "${name}_side_tall", uvlock: true, y: 180}
    - {when: {west: tall}, model: "${name}_side_tall", uvlock: true, y: 270}

fence:
  textures: {texture: $texture}
  models: {"${name}_post": {parent: fence_post}, "${name}_side": {parent: fence_side}}
  parts:
    - {model: "${name}_post"}
    - {when: {north: "true"}, model: "${name}_side"}
    - {when: {east: "true"}, model: "${name}_side", uvlock: true, y: 90}
    - {when: {south: "true"}, model: "${name}_side", uvlock: true, y: 180}
    - {when: {west: "true"}, model: "${name}_side", uvlock: true, y: 270}
custom_fence:
  textures: {texture: $name, particle: "${name}_particle"}
  models:
    ${name}_post: {parent: custom_fence_post}
    ${name}_side_north: {parent: custom_fence_side_north}
    ${name}_side_east: {parent: custom_fence_side_east}
    ${name}_side_south: {parent: custom_fence_side_south}
    ${name}_side_west: {parent: custom_fence_side_west}
  parts:
    - {model: "${name}_post"}
    - {when: {north: "true"}, model: "${name}_side_north"}
    - {when: {east: "true"}, model: "${name}_side_east"}
    - {when: {south: "true"}, model: "${name}_side_south"}
    - {when: {west: "true"}, model: "${name}_side_west"}
fence_gate:
  textures: {texture: $texture}
  models:
    $name: {parent: template_fence_gate}
    ${name}_open: {parent: template_fence_gate_open}
    ${name}_wall: {parent: template_fence_gate_wall}
    ${name}_wall_open: {parent: template_fence_gate_wall_open}
  uvlock: true
  choices: &gate_choices
    - *from_south
    - in_wall=false,open=false: {}
      in_wall=false,open=true: {model: "${name}_open"}
      in_wall=true,open=false: {model: "${name}_wall"}
      in_wall=true,open=true: {model: "${name}_wall_open"}
custom_fence_gate:
  textures: {texture: $name, particle: "${name}_particle"}
  models:
    $name: {parent: template_custom_fence_gate}
    ${name}_open: {parent: template_custom_fence_gate_open}
    ${name}_wall: {parent: template_custom_fence_gate_wall}
    ${name}_wall_open: {parent: template_custom_fence_gate_wall_open}
  choices: *gate_choices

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
trapdoor:
  textures: {texture: $name}
  models:
    ${name}_bottom: {parent: template_trapdoor_bottom}
    ${name}_top: {parent: template_trapdoor_top}
    ${name}_open: {parent: template_trapdoor_open}
  choices:
    - half=bottom,open=false: {model: "${name}_bottom"}
      half=top,open=false: {model: "${name}_top"}
      facing=north,open=true: {model: "${name}_open"}
      facing=east,open=true: {model: "${name}_open", y: 90}
      facing=south,open=true: {model: "${name}_open", y: 180}
      facing=west,open=true: {model: "${name}_open", y: 270}
orientable_trapdoor:
  textures: {texture: $name}
  models:
    ${name}_bottom: {parent: template_orientable_trapdoor_bottom}
    ${name}_top: {parent: template_orientable_trapdoor_top}
    ${name}_open: {parent: template_orientable_trapdoor_open}
  choices:
    - *from_north
    - half=bottom,open=false: {model: "${name}_bottom"}
      half=top,open=false: {model: "${name}_top"}
      half=bottom,open=true: {model: "${name}_open"}
      half=top,open=true: {model: "${name}_open", x: 180, y: 180}

pane:
  textures: {pane: $texture, edge: "${name}_top"}
  models:
    ${name}_post: {parent: template_glass_pane_post}
    ${name}_side: {parent: template_glass_pane_side}
    ${name}_side_alt: {parent: template_glass_pane_side_alt}
    ${name}_noside: {parent: template_glass_pane_noside}
    ${name}_noside_alt: {parent: template_glass_pane_noside_alt}
  parts:
    - {model: "${name}_post"}
    - {when: {north: "true"}, model: "${name}_side"}
    - {when: {east: "true"}, model: "${name}_side", y: 90}
    - {when: {south: "true"}, model: "${name}_side_alt"}
    - {when: {west: "true"}, model: "${name}_side_alt", y: 90}
    - {when: {north: "false"}, model: "${name}_noside"}
    - {when: {east: "false"}, model: "${name}_noside_alt"}
    - {when: {south: "false"}, model: "${name}_noside_alt", y: 90}
    - {when: {west: "false"}, model: "${name}_noside", y: 270}
bars:
  textures: {bars: $name, edge: $name}
  models:
    ${name}_post_ends: {parent: template_bars_post_ends}
    ${name}_post: {parent: template_bars_post}
    ${name}_cap: {parent: template_bars_cap}
    ${name}_cap_alt: {parent: template_bars_cap_alt}
    ${name}_side: {parent: template_bars_side}
    ${name}_side_alt: {parent: template_bars_side_alt}
  parts:
    - {model: "${name}_post_ends"}
    - {when: {north: "false", east: "false", south: "false", west: "false"}, model: "${name}_post"}
    - {when: {north: "true", east: "false", south: "false", west: "false"}, model: "${name}_cap"}
    - {when: {north: "false", east: "true", south: "false", west: "false"}, model: "${name}_cap", y: 90}
    - {when: {north: "false", east: "false", south: "true", west: "false"}, model: "${name}_cap_alt"}
    - {when: {north: "false", east: "false", south: "false", west: "true"}, model: "${name}_cap_alt", y: 90}
    - {when: {north: "true"}, model: "${name}_side"}
    - {when: {east: "true"}, model: "${name}_side", y: 90}
    - {when: {south: "true"}, model: "${name}_side_alt"}
    - {when: {west: "true"}, model: "${name}_side_alt", y: 90}

button:
  textures: {texture: $texture}
  models: {$name: {parent: button}, "${name}_pressed": {parent: button_pressed}}
  choices:
    - *from_north
    - {face=floor: {}, face=wall: {x: 90, uvlock: true}, face=ceiling: {x: 180, y: 180}}
    - {powered=false: {}, powered=true: {model: "${name}_pressed"}}
pressure_plate: &pressure_plate
  textures: {texture: $texture}
  models: {$name: {parent: pressure_plate_up}, "${name}_down": {parent: pressure_plate_down}}
  choices:
    - {powered=false: {}, powered=true: {model: "${name}_down"}}
weighted_pressure_plate:
  <<: *pressure_plate
  choices:
    - {power=0: {}, power=1|2|3|4|5|6|7|8|9|10|11|12|13|14|15: {model: "${name}_down"}}
