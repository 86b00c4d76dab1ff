.from_east: &from_east {facing=east: {}, facing=south: {y: 90}, facing=west: {y: 180}, facing=north: {y: 270}}
.from_south: &from_south {facing=south: {}, facing=west: {y: 90}, facing=north: {y: 180}, facing=east: {y: 270}}
.from_up: &from_up
  {facing=up: {}, facing=down: {x: 180}, facing=north: {x: 90}, facing=east: {x: 90, y: 90}, facing=south: {x: 90, y: 180}, facing=west: {x: 90, y: 270}}

torch:
  models: {$name: {parent: template_torch, textures: {torch: $texture}}}
wall_torch:
  models: {$name: {parent: template_torch_wall, textures: {torch: $texture}}}
  choices: [*from_east]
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

lantern:
  textures: {lantern: $name}
  models: {$name: {parent: template_lantern}, "${name}_hanging": {parent: template_hanging_lantern}}
  choices:
    - {hanging=false: {}, hanging=true: {model: "${name}_hanging"}}
chain:
  models: {$name: {parent: template_chain, textures: {texture: $name}}}
  choices:
    - {axis=y: {}, axis=z: {x: 90}, axis=x: {x: 90, y: 90}}

candle:
  textures: {all: $name}
  models:
    ${name}_one_candle: {parent: template_candle}
    ${name}_two_candles: {parent: template_two_candles}
    ${name}_three_candles: {parent: template_three_candles}
    ${name}_four_candles: {parent: template_four_candles}
  parts:
    - {when: {candles: "1"}, model: "${name}_one_candle"}
    - {when: {candles: "2"}, model: "${name}_two_candles"}
    - {when: {candles: "3"}, model: "${name}_three_candles"}
    - {when: {candles: "4"}, model: "${name}_four_candles"}
    - {when: {candles: "1", lit: "true"}, model: one_candle_flames}
    - {when: {candles: "2", lit: "true"}, model: two_candles_flames}
    - {when: {candles: "3", lit: "true"}, model: three_candles_flames}
    - {when: {candles: "4", lit: "true"}, model: four_candles_flames}
candle_cake:
  textures: {candle: $texture, side: cake_side, top: cake_top, bottom: cake_bottom}
  models: {$name: {parent: template_cake_with_candle}}
  parts:
    - {model: $name}
    - {when: {lit: "true"}, model: candle_cake_flames}
campfire:
  models: {$name: {parent: template_campfire, textures: {fire: "${name}_fire", lit_log: "${name}_log_lit"}}}
  choices:
    - *from_south
    - {lit=true: {}, lit=false: {model: campfire_off}}

redstone_lamp:
  models:
    $name: {parent: cube_all, textures: {all: $name}}
    ${name}_on: {parent: cube_all, textures: {all: "${name}_on"}}
  choices:
    - {lit=false: {}, lit=true: {model: "${name}_on"}}
copper_bulb:
  models:
    $name: {parent: cube_all, textures: {all: $name}}
    ${name}_lit: {parent: cube_all, textures: {all: "${name}_lit"}}
    ${name}_powered: {parent: cube_all, textures: {all: "${name}_powered"}}
    ${name}_lit_powered: {parent: cube_all, textures: {all: "${name}_lit_powered"}}
  choices:
    - lit=false,powered=false: {}
      lit=true,powered=false: {model: "${name}_lit"}
      lit=false,powered=true: {model: "${name}_powered"}
      lit=true,powered=true: {model: "${name}_lit_powered"}
end_rod:
  choices: [*from_up]
lightning_rod:
  models: {$name: {parent: template_lightning_rod, textures: {texture: $name}}}
  choices:
    - *from_up
    - {powered=false: {}, powered=true: {model: lightning_rod_on}}
