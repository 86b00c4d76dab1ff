# Signs, banners and heads. Blockstates turn by quarters, so each of the four steps within a quarter has a model.

.step_1: &step_1 {each_element: {rotation: {origin: [8, 8, 8], axis: y, angle: -22.5}}}
.step_2: &step_2 {each_element: {rotation: {origin: [8, 8, 8], axis: y, angle: -45}}}
.step_3: &step_3 {each_element: {rotation: {origin: [8, 8, 8], axis: y, angle: 22.5}}}

# Signs and banners face south. A sign's text is drawn on the largest face that looks that way.
.lettered: &lettered
  parent: block
  textures: {particle: "#board", chain: chain}
.board: &board {all: {texture: board, uv: [0, 0, 16, 1.5]}, x: {texture: board, uv: [0, 0, 1.5, 8]}, z: {texture: board, uv: [0, 0, 16, 8]}}

template_sign_0: &sign
  <<: *lettered
  elements:
    - {box: [7.25, 0, 7.25, 8.75, 9, 8.75], faces: {sides: post, down: post}}
    - {box: [0, 9, 7.25, 16, 17, 8.75], faces: *board}
template_sign_1: {<<: [*sign, *step_1]}
template_sign_2: {<<: [*sign, *step_2]}
template_sign_3: {<<: [*sign, *step_3]}
template_wall_sign:
  <<: *lettered
  elements:
    - {box: [0, 4.5, 0, 16, 12.5, 1.5], faces: *board}

.plank: &plank {box: [1, 0, 7, 15, 10, 9], faces: {all: board}}
.west_chain: &west_chain {box: [2, 10, 8, 5, 16, 8], faces: {z: &flat_links {texture: chain, uv: [0, 0, 3, 6]}}}
.east_chain: &east_chain {box: [11, 10, 8, 14, 16, 8], faces: {z: *flat_links}}
.west_links: &west_links {box: [3.5, 10, 6.5, 3.5, 16, 9.5], faces: {x: &edge_links {texture: chain, uv: [3, 0, 6, 6]}}}
.east_links: &east_links {box: [12.5, 10, 6.5, 12.5, 16, 9.5], faces: {x: *edge_links}}

template_hanging_sign_0: &hanging
  <<: *lettered
  elements: [*plank, *west_chain, *east_chain, *west_links, *east_links]
template_hanging_sign_1: {<<: [*hanging, *step_1]}
template_hanging_sign_2: {<<: [*hanging, *step_2]}
template_hanging_sign_3: {<<: [*hanging, *step_3]}
# Hangs from one point, such as a chain's end.
template_attached_sign_0: &attached
  <<: *lettered
  textures: {particle: "#board", chain: sign_chains}
  elements: [*plank, {box: [2, 10, 8, 14, 16, 8], faces: {z: chain}}]
template_attached_sign_1: {<<: [*attached, *step_1]}
template_attached_sign_2: {<<: [*attached, *step_2]}
template_attached_sign_3: {<<: [*attached, *step_3]}
template_wall_hanging_sign:
  <<: *lettered
  elements: [*plank, *west_chain, *east_chain, *west_links, *east_links, {box: [0, 14, 6, 16, 16, 10], faces: {all: board}}]

.bannered: &bannered
  parent: block
  ambientocclusion: false
  textures: {particle: oak_planks, pole: oak_planks}
.crossbar: &crossbar {all: {texture: pole, uv: [0, 0, 16, 2]}, x: {texture: pole, uv: [0, 0, 2, 2]}}
.upper: &upper {z: {texture: upper, uv: [1, 0, 15, 14]}, x: {texture: upper, uv: [1, 0, 2, 14]}, up: {texture: upper, uv: [1, 0, 15, 1]}}
.lower: &lower {z: {texture: lower, uv: [1, 2, 15, 16]}, x: {texture: lower, uv: [1, 2, 2, 16]}}

template_banner_0: &banner
  <<: *bannered
  elements:
    - box: [7.25, 0, 7.25, 8.75, 28, 8.75]
      faces: {sides: {texture: pole, uv: [0, 0, 16, 1.5], rotation: 90}, down: pole}
    - {box: [0.5, 28, 7.25, 15.5, 29.5, 8.75], faces: *crossbar}
    - {box: [1.5, 16.5, 8.875, 14.5, 29.5, 9.25], faces: *upper}
    - {box: [1.5, 3.5, 8.875, 14.5, 16.5, 9.25], faces: *lower}
template_banner_1: {<<: [*banner, *step_1]}
template_banner_2: {<<: [*banner, *step_2]}
template_banner_3: {<<: [*banner, *step_3]}
template_wall_banner:
  <<: *bannered
  elements:
    - {box: [0.5, 12.5, 0, 15.5, 14, 1.5], faces: *crossbar}
    - {box: [1.5, 1, 1.625, 14.5, 14, 2], faces: *upper}
    - {box: [1.5, -12, 1.625, 14.5, 1, 2], faces: *lower}

# Heads face north. The quarters of a texture are the face, a side, the crown and the back.
.carved: &carved
  parent: block
  textures: {particle: "#texture"}
.skin: &skin
  north: {texture: texture, uv: [0, 0, 8, 8]}
  west: {texture: texture, uv: [8, 0, 16, 8]}
  east: {texture: texture, uv: [16, 0, 8, 8]}
  y: {texture: texture, uv: [0, 8, 8, 16]}
  south: {texture: texture, uv: [8, 8, 16, 16]}
.snout: &snout {all: {texture: texture, uv: [2, 10, 6, 13]}, north: {texture: texture, uv: [2, 4, 6, 7]}, south: null}
.ear: &ear {all: {texture: texture, uv: [2, 10, 4, 13]}}

template_head_0: &head
  <<: *carved
  elements: [&skull {box: [4, 0, 4, 12, 8, 12], faces: *skin}]
template_head_1: {<<: [*head, *step_1]}
template_head_2: {<<: [*head, *step_2]}
template_head_3: {<<: [*head, *step_3]}
template_wall_head:
  <<: *carved
  elements: [&wall_skull {box: [4, 4, 8, 12, 12, 16], faces: *skin}]
template_beast_0: &beast
  <<: *carved
  elements:
    - *skull
    - {box: [6, 1, 1, 10, 4, 4], faces: *snout}
    - {box: [3, 6, 7, 5, 10, 9], faces: *ear}
    - {box: [11, 6, 7, 13, 10, 9], faces: *ear}
template_beast_1: {<<: [*beast, *step_1]}
template_beast_2: {<<: [*beast, *step_2]}
template_beast_3: {<<: [*beast, *step_3]}
template_wall_beast:
  <<: *carved
  elements:
    - *wall_skull
    - {box: [6, 5, 5, 10, 8, 8], faces: *snout}
    - {box: [3, 10, 11, 5, 14, 13], faces: *ear}
    - {box: [11, 10, 11, 13, 14, 13], faces: *ear}
