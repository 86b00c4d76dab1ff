# Coral fans, sea pickles and eggs.

.fan: &fan {ambientocclusion: false, textures: {particle: "#fan"}, each_element: {shade: false}}
.frond: &frond {texture: fan, uv: [0, 0, 16, 16]}
.northward: &northward {up: *frond, down: {<<: *frond, rotation: 180}}
coral_fan:
  <<: *fan
  elements:
    - {box: [0, 0, -8, 16, 0, 8], rotation: {origin: [8, 0, 7], axis: x, angle: 45}, faces: *northward}
    - {box: [0, 0, 8, 16, 0, 24], rotation: {origin: [8, 0, 9], axis: x, angle: -45}, faces: {up: {<<: *frond, rotation: 180}, down: *frond}}
    - {box: [8, 0, 0, 24, 0, 16], rotation: {origin: [9, 0, 8], axis: z, angle: 45}, faces: {y: {<<: *frond, rotation: 90}}}
    - {box: [-8, 0, 0, 8, 0, 16], rotation: {origin: [7, 0, 8], axis: z, angle: -45}, faces: {y: {<<: *frond, rotation: 270}}}
coral_wall_fan:
  <<: *fan
  elements:
    - {box: [0, 8, 0, 16, 8, 16], rotation: {origin: [8, 8, 16], axis: x, angle: 22.5, rescale: true}, faces: *northward}
    - {box: [0, 7, 0, 16, 7, 16], rotation: {origin: [8, 7, 16], axis: x, angle: -22.5, rescale: true}, faces: *northward}

# A colony grows by adding to the same list. Living pickles put out a feeler.
.pickles: &pickles
  parent: block
  textures: {particle: sea_pickle, all: sea_pickle}
  each_element:
    faces: {sides: {texture: all, uv: [0, 5, 4, 11]}, up: {texture: all, uv: [4, 1, 8, 5]}, down: {texture: all, uv: [8, 1, 12, 5]}}
.colony:
  - &alone {box: [6, 0, 6, 10, 6, 10]}
  - &first {box: [3, 0, 3, 7, 6, 7]}
  - &second {box: [9, 0, 8, 13, 4, 12]}
  - &third {box: [3, 0, 9, 7, 5, 13]}
  - &fourth {box: [9, 0, 2, 13, 7, 6]}
  - &alone_feeler {box: [7, 6, 8, 9, 10, 8], shade: false, faces: &feeler {z: {texture: all, uv: [1, 0, 3, 5]}}}
  - &first_feeler {box: [4, 6, 5, 6, 10, 5], shade: false, faces: *feeler}
  - &second_feeler {box: [11, 4, 9, 11, 8, 11], shade: false, faces: {x: {texture: all, uv: [13, 0, 15, 5]}}}
dead_sea_pickle: {<<: *pickles, elements: [*alone]}
two_dead_sea_pickles: {<<: *pickles, elements: [*first, *second]}
three_dead_sea_pickles: {<<: *pickles, elements: [*first, *second, *third]}
four_dead_sea_pickles: {<<: *pickles, elements: [*first, *second, *third, *fourth]}
sea_pickle: {<<: *pickles, elements: [*alone, *alone_feeler]}
two_sea_pickles: {<<: *pickles, elements: [*first, *second, *first_feeler, *second_feeler]}
three_sea_pickles: {<<: *pickles, elements: [*first, *second, *third, *first_feeler, *second_feeler]}
four_sea_pickles: {<<: *pickles, elements: [*first, *second, *third, *fourth, *first_feeler, *second_feeler]}

.clutch: &clutch
  parent: block
  textures: {particle: "#all"}
  each_element: {faces: {sides: {texture: all, uv: [1, 4, 5, 10]}, y: {texture: all, uv: [0, 0, 4, 4]}}}
.eggs: [&big {box: [4, 0, 4, 9, 7, 9]}, &middle {box: [10, 0, 7, 14, 5, 11]}, &small {box: [5, 0, 11, 8, 4, 14]}, &last {box: [10, 0, 2, 13, 4, 5]}]
template_turtle_egg: {<<: *clutch, elements: [*big]}
template_two_turtle_eggs: {<<: *clutch, elements: [*big, *middle]}
template_three_turtle_eggs: {<<: *clutch, elements: [*big, *middle, *small]}
template_four_turtle_eggs: {<<: *clutch, elements: [*big, *middle, *small, *last]}
sniffer_egg:
  parent: block
  textures: {particle: "#north"}
  elements:
    - box: [1, 0, 2, 15, 16, 14]
      faces:
        north: {texture: north, uv: [0, 0, 14, 16]}
        south: {texture: south, uv: [0, 0, 14, 16]}
        east: {texture: east, uv: [0, 0, 12, 16]}
        west: {texture: west, uv: [0, 0, 12, 16]}
        up: {texture: top, uv: [0, 0, 14, 12]}
        down: {texture: bottom, uv: [0, 0, 14, 12]}
frogspawn:
  ambientocclusion: false
  textures: {particle: frogspawn, texture: frogspawn}
  elements: [{box: [0, 0.25, 0, 16, 0.25, 16], faces: {y: texture}}]
