# How each kind of block picks and turns its models.

.from_north: &from_north {facing=north: {}, facing=east: {y: 90}, facing=south: {y: 180}, facing=west: {y: 270}}

# The block's model is in models/, under its own name.
modelled: {}
modelled_facing:
  choices: [*from_north]

cube:
  models: {$name: {parent: cube_all, textures: {all: $texture}}}
capped_cube:
  textures: {side: $texture, top: "${texture}_top", bottom: "${texture}_top"}
  models: {$name: {parent: cube_bottom_top}}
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
