# What the 22 model names of a blocks.mccpp file stand for: a parent in the built-in pack, whose texture variables are the
# six faces, and the text of a definition.

models:
  cube: {parent: mccpp_cube, definition: ""}
  leaves: {parent: mccpp_cube, definition: "opaque: false, light_filter: 1"}
  glass: {parent: mccpp_cube, definition: "opaque: false, hides_own_faces: true"}
  tinted_glass: {parent: mccpp_cube, definition: "opaque: false, hides_own_faces: true, light_filter: 1"}
  liquid: {parent: mccpp_cube, definition: "fluid_type: water, tint: water, light_filter: 1, shape: [], replaceable: true"}
  slab: {parent: mccpp_slab, definition: "opaque: false, closes_light: true, shape: [[0, 0, 0, 16, 8, 16]]"}
  stairs: {parent: mccpp_stairs, definition: "opaque: false, closes_light: true, shape: [[0, 0, 0, 16, 8, 16], [8, 8, 0, 16, 16, 16]]"}
  soil: {parent: mccpp_soil, definition: "opaque: false, closes_light: true, shape: [[0, 0, 0, 16, 15, 16]]"}
  snow: {parent: mccpp_snow, definition: "opaque: false, closes_light: true, shape: [[0, 0, 0, 16, 2, 16]], collision: []"}
  cactus: {parent: mccpp_cactus, definition: "opaque: false, shape: [[1, 0, 1, 15, 16, 15]]"}
  door: {parent: mccpp_door, definition: "opaque: false, shape: [[0, 0, 0, 3, 16, 16]]"}
  plant: {parent: mccpp_plant, definition: "opaque: false, shape: [[2, 0, 2, 14, 13, 14]], collision: []"}
  crop: {parent: mccpp_crop, definition: "opaque: false, shape: [[0, 0, 0, 16, 14, 16]], collision: []"}
  fire: {parent: mccpp_crop, definition: "opaque: false, shape: [[0, 0, 0, 16, 1, 16]], collision: [], replaceable: true"}
  flat: {parent: mccpp_flat, definition: "opaque: false, shape: [[0, 0, 0, 16, 1, 16]], collision: []"}
  ladder: {parent: mccpp_ladder, definition: "opaque: false, shape: [[0, 0, 0, 16, 16, 3]], collision: []"}
  torch: {parent: mccpp_torch, definition: "opaque: false, shape: [[6, 0, 6, 10, 10, 10]], collision: []"}
  lever: {parent: mccpp_torch, definition: "opaque: false, shape: [[6, 0, 6, 10, 10, 10]], collision: []"}
  button: {parent: mccpp_button, definition: "opaque: false, shape: [[5, 6, 0, 11, 10, 2]], collision: []"}
  pressure_plate: {parent: mccpp_plate, definition: "opaque: false, shape: [[1, 0, 1, 15, 1, 15]], collision: []"}
  sign: {parent: mccpp_sign, definition: "opaque: false, shape: [[0, 4, 0, 16, 12, 2]], collision: []"}
  sign_post: {parent: mccpp_sign_post, definition: "opaque: false, shape: [[4, 0, 4, 12, 16, 12]], collision: []"}

# MC-CPP decides these by a block's id. They win over the model's keys.
ids:
  10: &lava "emission: 15, fluid_type: lava, tint: '#ffffff'"
  11: *lava
  50: "emission: 14"
  51: "emission: 15"
  62: "emission: 13"
  75: "emission: 7"
