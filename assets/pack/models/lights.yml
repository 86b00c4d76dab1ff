# Torches, lanterns, chains, candles, campfires and rods.

.whole: &whole [0, 0, 16, 16]
.diagonal: &diagonal {origin: [8, 8, 8], axis: y, angle: 45}

# A torch's sides are wider than its stick, to show the flame.
.torch_ends: &torch_ends
  up: {texture: torch, uv: [7, 6, 9, 8]}
  down: {texture: torch, uv: [7, 14, 9, 16]}
.torch_side: &torch_side {texture: torch, uv: [4, 0, 12, 16]}

template_torch:
  ambientocclusion: false
  textures: {particle: "#torch"}
  each_element: {shade: false}
  elements:
    - {box: [7, 0, 7, 9, 10, 9], faces: *torch_ends}
    - {box: [7, 0, 4, 9, 16, 12], faces: {x: *torch_side}}
    - {box: [4, 0, 7, 12, 16, 9], faces: {z: *torch_side}}
# Leans east, from the west wall.
template_torch_wall:
  ambientocclusion: false
  textures: {particle: "#torch"}
  each_element: {shade: false, rotation: {origin: [0, 3, 8], axis: z, angle: -22.5}}
  elements:
    - {box: [-1, 3, 7, 1, 13, 9], faces: *torch_ends}
    - {box: [-1, 3, 4, 1, 19, 12], faces: {x: *torch_side}}
    - {box: [-4, 3, 7, 4, 19, 9], faces: {z: *torch_side}}
torch_wall: {parent: template_torch_wall}

.lantern: &lantern
  parent: block
  textures: {particle: "#lantern"}
.case: &case {sides: {texture: lantern, uv: [0, 2, 6, 9]}, y: {texture: lantern, uv: [0, 9, 6, 15]}}
.cap: &cap {sides: {texture: lantern, uv: [1, 0, 5, 2]}, up: {texture: lantern, uv: [1, 10, 5, 14]}}
.link: &link {rotation: *diagonal, shade: false}

template_lantern:
  <<: *lantern
  elements:
    - {box: [5, 0, 5, 11, 7, 11], faces: *case, shade: false}
    - {box: [6, 7, 6, 10, 9, 10], faces: *cap}
    - {<<: *link, box: [6.5, 9, 8, 9.5, 11, 8], faces: {z: {texture: lantern, uv: [11, 1, 14, 3]}}}
    - {<<: *link, box: [8, 9, 6.5, 8, 11, 9.5], faces: {x: {texture: lantern, uv: [11, 10, 14, 12]}}}
template_hanging_lantern:
  <<: *lantern
  elements:
    - {box: [5, 1, 5, 11, 8, 11], faces: *case, shade: false}
    - {box: [6, 8, 6, 10, 10, 10], faces: *cap}
    - {<<: *link, box: [6.5, 11, 8, 9.5, 15, 8], faces: {z: {texture: lantern, uv: [11, 1, 14, 5]}}}
    - {<<: *link, box: [8, 10, 6.5, 8, 16, 9.5], faces: {x: {texture: lantern, uv: [11, 6, 14, 12]}}}
template_chain:
  parent: block
  textures: {particle: "#texture"}
  each_element: *link
  elements:
    - {box: [6.5, 0, 8, 9.5, 16, 8], faces: {z: {texture: texture, uv: [0, 0, 3, 16]}}}
    - {box: [8, 0, 6.5, 8, 16, 9.5], faces: {x: {texture: texture, uv: [3, 0, 6, 16]}}}

# Each candle is a stick of wax, and a thin post for its wick.
.candles: &candles
  parent: block
  ambientocclusion: false
  textures: {particle: "#all"}
.tall: &tall
  sides: {texture: all, uv: [0, 8, 2, 14]}
  up: {texture: all, uv: [0, 6, 2, 8]}
  down: {texture: all, uv: [0, 14, 2, 16]}
.middling: &middling {<<: *tall, sides: {texture: all, uv: [0, 8, 2, 13]}}
.short: &short {<<: *tall, sides: {texture: all, uv: [0, 8, 2, 11]}}
.wick: &wick {sides: &thread {texture: all, uv: [0, 5, 1, 6]}, up: *thread}

template_candle:
  <<: *candles
  elements:
    - {box: [7, 0, 7, 9, 6, 9], faces: *tall}
    - {box: [7.75, 6, 7.75, 8.25, 7, 8.25], faces: *wick}
template_two_candles:
  <<: *candles
  elements:
    - {box: [9, 0, 6, 11, 6, 8], faces: *tall}
    - {box: [9.75, 6, 6.75, 10.25, 7, 7.25], faces: *wick}
    - {box: [5, 0, 7, 7, 5, 9], faces: *middling}
    - {box: [5.75, 5, 7.75, 6.25, 6, 8.25], faces: *wick}
template_three_candles:
  <<: *candles
  elements:
    - {box: [8, 0, 6, 10, 6, 8], faces: *tall}
    - {box: [8.75, 6, 6.75, 9.25, 7, 7.25], faces: *wick}
    - {box: [5, 0, 6, 7, 5, 8], faces: *middling}
    - {box: [5.75, 5, 6.75, 6.25, 6, 7.25], faces: *wick}
    - {box: [7, 0, 9, 9, 3, 11], faces: *short}
    - {box: [7.75, 3, 9.75, 8.25, 4, 10.25], faces: *wick}
template_four_candles:
  <<: *candles
  elements:
    - {box: [8, 0, 5, 10, 6, 7], faces: *tall}
    - {box: [8.75, 6, 5.75, 9.25, 7, 6.25], faces: *wick}
    - {box: [5, 0, 5, 7, 5, 7], faces: *middling}
    - {box: [5.75, 5, 5.75, 6.25, 6, 6.25], faces: *wick}
    - {box: [9, 0, 8, 11, 5, 10], faces: *middling}
    - {box: [9.75, 5, 8.75, 10.25, 6, 9.25], faces: *wick}
    - {box: [6, 0, 8, 8, 3, 10], faces: *short}
    - {box: [6.75, 3, 8.75, 7.25, 4, 9.25], faces: *wick}
template_cake_with_candle:
  parent: block
  textures: {particle: "#side", all: "#candle"}
  elements:
    - {box: [1, 0, 1, 15, 8, 15], faces: {sides: side, up: top, down: bottom}}
    - {box: [7, 8, 7, 9, 14, 9], faces: *tall}
    - {box: [7.75, 14, 7.75, 8.25, 15, 8.25], faces: *wick}

# Minecraft shows a candle's flame as a particle. Here it is two crossed cards on each wick.
.flames: &flames
  ambientocclusion: false
  textures: {particle: candle_flame, flame: candle_flame}
  each_element: {shade: false, light_emission: 15}
.across: &across {z: &flame {texture: flame, uv: [0, 0, 4, 6]}}
.along: &along {x: *flame}

one_candle_flames:
  <<: *flames
  elements:
    - {box: [7, 6.5, 8, 9, 9.5, 8], faces: *across}
    - {box: [8, 6.5, 7, 8, 9.5, 9], faces: *along}
two_candles_flames:
  <<: *flames
  elements:
    - {box: [9, 6.5, 7, 11, 9.5, 7], faces: *across}
    - {box: [10, 6.5, 6, 10, 9.5, 8], faces: *along}
    - {box: [5, 5.5, 8, 7, 8.5, 8], faces: *across}
    - {box: [6, 5.5, 7, 6, 8.5, 9], faces: *along}
three_candles_flames:
  <<: *flames
  elements:
    - {box: [8, 6.5, 7, 10, 9.5, 7], faces: *across}
    - {box: [9, 6.5, 6, 9, 9.5, 8], faces: *along}
    - {box: [5, 5.5, 7, 7, 8.5, 7], faces: *across}
    - {box: [6, 5.5, 6, 6, 8.5, 8], faces: *along}
    - {box: [7, 3.5, 10, 9, 6.5, 10], faces: *across}
    - {box: [8, 3.5, 9, 8, 6.5, 11], faces: *along}
four_candles_flames:
  <<: *flames
  elements:
    - {box: [8, 6.5, 6, 10, 9.5, 6], faces: *across}
    - {box: [9, 6.5, 5, 9, 9.5, 7], faces: *along}
    - {box: [5, 5.5, 6, 7, 8.5, 6], faces: *across}
    - {box: [6, 5.5, 5, 6, 8.5, 7], faces: *along}
    - {box: [9, 5.5, 9, 11, 8.5, 9], faces: *across}
    - {box: [10, 5.5, 8, 10, 8.5, 10], faces: *along}
    - {box: [6, 3.5, 9, 8, 6.5, 9], faces: *across}
    - {box: [7, 3.5, 8, 7, 6.5, 10], faces: *along}
candle_cake_flames:
  <<: *flames
  elements:
    - {box: [7, 14.5, 8, 9, 17.5, 8], faces: *across}
    - {box: [8, 14.5, 7, 8, 17.5, 9], faces: *along}

# The sides of the logs that face the fire glow.
.bark: &bark {texture: log, uv: [0, 0, 16, 4]}
.glow: &glow {texture: lit_log, uv: [0, 0, 16, 4]}
.sawn: &sawn {texture: log, uv: [0, 4, 4, 8]}
.lower: &lower {z: *sawn, x: *bark, y: {<<: *bark, rotation: 90}}
.upper: &upper {x: *sawn, z: *bark, up: *bark, down: *glow}

campfire_off:
  parent: block
  textures: {particle: campfire_log, log: campfire_log, lit_log: campfire_log}
  elements:
    - &west_log {box: [1, 0, 0, 5, 4, 16], faces: {<<: *lower, east: *glow}}
    - &east_log {box: [11, 0, 0, 15, 4, 16], faces: {<<: *lower, west: *glow}}
    - &north_log {box: [0, 3, 1, 16, 7, 5], faces: {<<: *upper, south: *glow}}
    - &south_log {box: [0, 3, 11, 16, 7, 15], faces: {<<: *upper, north: *glow}}
    - &ashes
      box: [5, 0, 0, 11, 1, 16]
      faces:
        up: {texture: lit_log, uv: [0, 8, 16, 14], rotation: 90}
        down: {texture: log, uv: [0, 8, 16, 14], rotation: 90}
        z: {texture: log, uv: [0, 15, 6, 16]}
.blaze: &blaze {rotation: *diagonal, shade: false, light_emission: 15}
template_campfire:
  parent: block
  textures: {particle: campfire_log, log: campfire_log}
  elements:
    - *west_log
    - *east_log
    - *north_log
    - *south_log
    - *ashes
    - {<<: *blaze, box: [0, 1, 8, 16, 17, 8], faces: {z: &fire {texture: fire, uv: *whole}}}
    - {<<: *blaze, box: [8, 1, 0, 8, 17, 16], faces: {x: *fire}}

end_rod:
  parent: block
  ambientocclusion: false
  textures: {particle: end_rod, end_rod: end_rod}
  elements:
    - box: [6, 0, 6, 10, 1, 10]
      faces: {y: {texture: end_rod, uv: [2, 2, 6, 6]}, sides: {texture: end_rod, uv: [2, 6, 6, 7]}}
    - box: [7, 1, 7, 9, 16, 9]
      faces: {up: {texture: end_rod, uv: [2, 0, 4, 2]}, sides: {texture: end_rod, uv: [0, 0, 2, 15]}}
template_lightning_rod:
  parent: block
  ambientocclusion: false
  textures: {particle: "#texture"}
  elements:
    - {box: [6, 12, 6, 10, 16, 10], faces: {all: {texture: texture, uv: [0, 0, 4, 4]}}}
    - box: [7, 0, 7, 9, 12, 9]
      faces: {sides: {texture: texture, uv: [0, 4, 2, 16]}, down: {texture: texture, uv: [0, 4, 2, 6]}}
lightning_rod_on: {parent: template_lightning_rod, textures: {texture: lightning_rod_on}}

beacon:
  parent: block
  ambientocclusion: false
  textures: {particle: glass, glass: glass, obsidian: obsidian, beacon: beacon}
  elements:
    - {box: [0, 0, 0, 16, 16, 16], faces: {all: glass}}
    - {box: [2, 0.25, 2, 14, 3, 14], faces: {all: obsidian}}
    - {box: [3, 3, 3, 13, 13, 13], faces: {all: beacon, down: null}}
conduit_shell:
  parent: block
  textures: {particle: conduit_shell, shell: conduit_shell}
  elements: [{box: [5, 5, 5, 11, 11, 11], faces: {all: {texture: shell, uv: [0, 0, 6, 6]}}}]
