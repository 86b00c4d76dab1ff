# Fluids, flames and portals. A flowing fluid's frame is four tiles, of which a block's side shows one.

water_still:
  frames: 16
  frametime: 4
  interpolate: true
  ramps: [water]
  layers:
    - {waves: "33344444444555", terms: [[1, 2, 1], [-1, 3, -1], [2, -3, 1], [0, 5, -1], [-2, 1, 1], [1, -4, 2]], seed: 2}
    - {grid: ripple, at: [[0, 2], [7, 10]], drift: [1, 0]}
    - {grid: ripple_small, at: [[10, 6], [2, 14]], drift: [-1, 0]}
water_flow:
  frames: 16
  repeat: 2
  ramps: [water]
  layers: [{waves: "23334444444555667", terms: [[3, 1, 1], [-5, 1, 1], [2, 2, 2], [-4, 1, 2], [7, 1, 1]]}]
water_overlay: {ramps: [water], layers: [{mottle: "445", cells: [4, 8]}]}
lava_still:
  frames: 16
  frametime: 8
  interpolate: true
  ramps: [lava]
  layers: [{waves: "1223333444444555667", terms: [[1, 2, 1], [-2, 1, -1], [3, 1, 1], [1, -3, -1], [2, 3, 1], [-3, 2, 1]], seed: 1}]
lava_flow:
  frames: 16
  frametime: 4
  repeat: 2
  ramps: [lava]
  layers: [{waves: "1223333444444555667", terms: [[2, 1, 1], [-3, 1, 1], [1, 2, 2], [4, 1, 1], [-2, 2, 1]], seed: 1}]

fire_0: &fire
  frames: 8
  frametime: 2
  ramps: [flame]
  layers:
    - {grid: fire_spark, at: [[8, 2], [14, 9], [1, 13]], drift: [0, -1]}
    - {grid: fire_tongues, sway: 1.2, wrap: false, cycle: {at: [[[0, 0]], [[0, 0]], [[0, 1]], [[0, 2]], [[0, 3]], [[0, 2]], [[0, 1]], [[0, 0]]]}}
    - {grid: fire_licks, sway: -1.2, wrap: false, cycle: {at: [[[0, 3]], [[0, 2]], [[0, 1]], [[0, 0]], [[0, 0]], [[0, 0]], [[0, 1]], [[0, 2]]]}}
fire_1: &other_fire
  <<: *fire
  layers:
    - {grid: fire_spark, at: [[3, 5], [11, 12]], drift: [0, -1]}
    - {grid: fire_tongues, mirror: true, sway: -1.2, wrap: false, cycle: {at: [[[0, 3]], [[0, 2]], [[0, 1]], [[0, 0]], [[0, 0]], [[0, 0]], [[0, 1]], [[0, 2]]]}}
    - {grid: fire_licks, mirror: true, sway: 1.2}
soul_fire_0: {<<: *fire, ramps: [soul_flame]}
soul_fire_1: {<<: *other_fire, ramps: [soul_flame]}

nether_portal:
  frames: 8
  frametime: 4
  interpolate: true
  ramps: [portal]
  layers: [{grid: portal_swirl, sway: 1.4}, {grid: star, shade: 1, scatter: 4, drift: [0, -1]}]
end_portal:
  frames: 2
  frametime: 30
  interpolate: true
  ramps: [void]
  layers:
    - {mottle: "12345", cells: [4, 4], cycle: {seed: [1, 2]}}
    - {grid: star, ramps: [cyan], scatter: 7, seed: 3, cycle: {shade: [0, -6]}}
    - {grid: star, ramps: [lavender], scatter: 4, seed: 8, cycle: {shade: [-7, 0]}}
    - {grid: twinkle, ramps: [warped_growth], at: [[4, 9]], cycle: {shade: [-3, 0]}}
