# Parents for glass panes and bars. A `side` reaches north and a `side_alt` south.

.pane: &pane {ambientocclusion: false, textures: {particle: "#pane"}}
.post: &post [7, 0, 7, 9, 16, 9]

template_glass_pane_post: {<<: *pane, elements: [{box: *post, faces: {y: {texture: edge, cullface: null}}}]}
template_glass_pane_side:
  <<: *pane
  elements: [{box: [7, 0, 0, 9, 16, 7], faces: {x: pane, y: {texture: edge, cullface: null}, north: edge}}]
template_glass_pane_side_alt:
  <<: *pane
  elements: [{box: [7, 0, 9, 9, 16, 16], faces: {x: pane, y: {texture: edge, cullface: null}, south: edge}}]
template_glass_pane_noside: {<<: *pane, elements: [{box: *post, faces: {north: pane}}]}
template_glass_pane_noside_alt: {<<: *pane, elements: [{box: *post, faces: {east: pane}}]}

# Bars are flat sheets. Their rails lie just inside the block, so that stacked bars do not flicker.
.bars: &bars {ambientocclusion: false, textures: {particle: "#bars"}}

template_bars_post_ends:
  <<: *bars
  each_element: {faces: {y: edge}}
  elements: [box: [7, 0.01, 7, 9, 0.01, 9], box: [7, 15.99, 7, 9, 15.99, 9]]
template_bars_post:
  <<: *bars
  elements:
    - {box: [8, 0, 7, 8, 16, 9], faces: {x: bars}}
    - {box: [7, 0, 8, 9, 16, 8], faces: {z: bars}}
template_bars_cap:
  <<: *bars
  elements:
    - {box: [8, 0, 8, 8, 16, 9], faces: {x: bars}}
    - {box: [7, 0, 9, 9, 16, 9], faces: {z: bars}}
template_bars_cap_alt:
  <<: *bars
  elements:
    - {box: [8, 0, 7, 8, 16, 8], faces: {x: bars}}
    - {box: [7, 0, 7, 9, 16, 7], faces: {z: bars}}
template_bars_side:
  <<: *bars
  each_element: {faces: {y: edge}}
  elements:
    - {box: [8, 0, 0, 8, 16, 8], faces: {x: bars}}
    - {box: [7, 0, 0, 9, 16, 7], faces: {north: edge}}
    - box: [7, 0.01, 0, 9, 0.01, 7]
    - box: [7, 15.99, 0, 9, 15.99, 7]
template_bars_side_alt:
  <<: *bars
  each_element: {faces: {y: edge}}
  elements:
    - {box: [8, 0, 8, 8, 16, 16], faces: {x: bars}}
    - {box: [7, 0, 9, 9, 16, 16], faces: {south: edge}}
    - box: [7, 0.01, 9, 9, 0.01, 16]
    - box: [7, 15.99, 9, 9, 15.99, 16]
