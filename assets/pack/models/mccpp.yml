# Parents for the blocks of a blocks.mccpp file, which have a texture for each face. See data/mccpp.yml.

.own: &own {faces: {down: down, up: up, north: north, south: south, west: west, east: east}}

mccpp_cube: {elements: [box: [0, 0, 0, 16, 16, 16]], each_element: *own}
mccpp_slab: {elements: [box: [0, 0, 0, 16, 8, 16]], each_element: *own}
mccpp_stairs: {elements: [box: [0, 0, 0, 16, 8, 16], box: [8, 8, 0, 16, 16, 16]], each_element: *own}
mccpp_soil: {elements: [box: [0, 0, 0, 16, 15, 16]], each_element: *own}
mccpp_snow: {elements: [box: [0, 0, 0, 16, 2, 16]], each_element: *own}
mccpp_door: {elements: [box: [0, 0, 0, 3, 16, 16]], each_element: *own}
mccpp_button: {elements: [box: [5, 6, 0, 11, 10, 2]], each_element: *own}
mccpp_plate: {elements: [box: [1, 0, 1, 15, 1, 15]], each_element: *own}
mccpp_sign: {elements: [box: [0, 4, 0, 16, 12, 2]], each_element: *own}
mccpp_sign_post: {elements: [box: [7, 0, 7, 9, 8, 9], box: [0, 8, 7, 16, 16, 9]], each_element: *own}
mccpp_flat: {elements: [{box: [0, 0.25, 0, 16, 0.25, 16], faces: {y: up}}]}
mccpp_ladder: {elements: [{box: [0, 0, 0.8, 16, 16, 0.8], faces: {z: south}}]}
mccpp_plant: {parent: cross, textures: {cross: "#south"}}
mccpp_crop: {parent: crop, textures: {crop: "#south"}}
mccpp_torch: {parent: template_torch, textures: {torch: "#south"}}
mccpp_cactus:
  elements:
    - {box: [0, 0, 0, 16, 16, 16], faces: {down: down, up: up}}
    - {box: [0, 0, 1, 16, 16, 15], faces: {north: north, south: south}}
    - {box: [1, 0, 0, 15, 16, 16], faces: {west: west, east: east}}
