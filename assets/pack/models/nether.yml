# Fire, portals and chorus.

.fire: &fire {ambientocclusion: false, textures: {particle: "#fire"}, each_element: {shade: false}}
.flames: &flames {texture: fire, uv: [0, 0, 16, 16]}
.mirrored: &mirrored {texture: fire, uv: [16, 0, 0, 16]}
# Four sheets lean together over the middle.
template_fire_floor:
  <<: *fire
  elements:
    - {box: [0, 0, 4, 16, 20, 4], rotation: {origin: [8, 0, 4], axis: x, angle: 22.5}, faces: {z: *flames}}
    - {box: [0, 0, 12, 16, 20, 12], rotation: {origin: [8, 0, 12], axis: x, angle: -22.5}, faces: {z: *mirrored}}
    - {box: [4, 0, 0, 4, 20, 16], rotation: {origin: [4, 0, 8], axis: z, angle: -22.5}, faces: {x: *flames}}
    - {box: [12, 0, 0, 12, 20, 16], rotation: {origin: [12, 0, 8], axis: z, angle: 22.5}, faces: {x: *mirrored}}
template_fire_side: {<<: *fire, elements: [{box: [0, 0, 0.1, 16, 18, 0.1], faces: {z: *flames}}]}
template_fire_side_alt: {<<: *fire, elements: [{box: [0, 0, 0.1, 16, 18, 0.1], faces: {z: *mirrored}}]}
template_fire_up:
  <<: *fire
  elements:
    - {box: [0, 16, 0, 16, 16, 16], rotation: {origin: [8, 16, 16], axis: x, angle: -22.5}, faces: {up: *flames, down: {<<: *flames, rotation: 180}}}
    - {box: [0, 16, 0, 16, 16, 16], rotation: {origin: [8, 16, 0], axis: x, angle: 22.5}, faces: {up: {<<: *flames, rotation: 180}, down: *flames}}
template_fire_up_alt: {parent: template_fire_up}

nether_portal_ns:
  textures: &portal {particle: nether_portal, portal: nether_portal}
  elements: [{box: [0, 0, 6, 16, 16, 10], faces: {z: portal}}]
nether_portal_ew:
  textures: *portal
  elements: [{box: [6, 0, 0, 10, 16, 16], faces: {x: portal}}]
end_portal:
  textures: {particle: end_portal, portal: end_portal}
  elements: [{box: [0, 6, 0, 16, 12, 16], shade: false, faces: {y: portal}}]

template_chorus_flower:
  parent: block
  textures: {particle: "#texture"}
  each_element: {faces: {all: texture}}
  elements: [box: [0, 2, 2, 16, 14, 14], box: [2, 0, 2, 14, 16, 14], box: [2, 2, 0, 14, 14, 16]]
.chorus: &chorus {ambientocclusion: false, textures: {particle: chorus_plant, texture: chorus_plant}}
chorus_plant_side: {<<: *chorus, elements: [{box: [4, 4, 0, 12, 12, 4], faces: {all: texture, south: null}}]}
chorus_plant_noside: {<<: *chorus, elements: [{box: [4, 4, 3, 12, 12, 4], faces: {all: texture, south: null}}]}
