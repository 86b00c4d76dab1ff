# Chests were turned over, and patterns changed from masks to layers. See README.md.
- rearrange: entity/chest/*
  each: [normal, trapped, ender, christmas]
  size: [64, 64]
  kept: true
  pieces:
    # the latch
    - [1, 0, 2, 1, 3, 0, flip_y]
    - [3, 0, 2, 1, 1, 0, flip_y]
    - [0, 1, 1, 4, 0, 1, flip_x, flip_y]
    - [1, 1, 2, 4, 4, 1, flip_x, flip_y]
    - [3, 1, 1, 4, 3, 1, flip_x, flip_y]
    - [4, 1, 2, 4, 1, 1, flip_x, flip_y]
    # the lid
    - [14, 0, 14, 14, 28, 0, flip_y]
    - [28, 0, 14, 14, 14, 0, flip_y]
    - [0, 14, 14, 5, 0, 14, flip_x, flip_y]
    - [14, 14, 14, 5, 42, 14, flip_x, flip_y]
    - [28, 14, 14, 5, 28, 14, flip_x, flip_y]
    - [42, 14, 14, 5, 14, 14, flip_x, flip_y]
    # the base
    - [14, 19, 14, 14, 28, 19, flip_y]
    - [28, 19, 14, 14, 14, 19, flip_y]
    - [0, 33, 14, 10, 0, 33, flip_x, flip_y]
    - [14, 33, 14, 10, 42, 33, flip_x, flip_y]
    - [28, 33, 14, 10, 28, 33, flip_x, flip_y]
    - [42, 33, 14, 10, 14, 33, flip_x, flip_y]
- cut: entity/chest/*_double
  each: [normal, trapped, christmas]
  size: [128, 64]
  into: entity/chest/
  sprites:
    "*_left":
      size: [64, 64]
      pieces:
        # the latch
        - [2, 0, 1, 1, 2, 0, flip_y]
        - [4, 0, 1, 1, 1, 0, flip_y]
        - [3, 1, 1, 4, 2, 1, flip_x, flip_y]
        - [2, 1, 1, 4, 3, 1, flip_x, flip_y]
        - [4, 1, 1, 4, 1, 1, flip_x, flip_y]
        # the lid
        - [29, 0, 15, 14, 29, 0, flip_y]
        - [59, 0, 15, 14, 14, 0, flip_y]
        - [44, 14, 14, 5, 29, 14, flip_x, flip_y]
        - [29, 14, 15, 5, 43, 14, flip_x, flip_y]
        - [58, 14, 15, 5, 14, 14, flip_x, flip_y]
        # the base
        - [29, 19, 15, 14, 29, 19, flip_y]
        - [59, 19, 15, 14, 14, 19, flip_y]
        - [44, 33, 14, 10, 29, 33, flip_x, flip_y]
        - [29, 33, 15, 10, 43, 33, flip_x, flip_y]
        - [58, 33, 15, 10, 14, 33, flip_x, flip_y]
    "*_right":
      size: [64, 64]
      pieces:
        # the latch
        - [1, 0, 1, 1, 2, 0, flip_y]
        - [3, 0, 1, 1, 1, 0, flip_y]
        - [0, 1, 1, 4, 0, 1, flip_x, flip_y]
        - [1, 1, 1, 4, 3, 1, flip_x, flip_y]
        - [5, 1, 1, 4, 1, 1, flip_x, flip_y]
        # the lid
        - [14, 0, 15, 14, 29, 0, flip_y]
        - [44, 0, 15, 14, 14, 0, flip_y]
        - [0, 14, 14, 5, 0, 14, flip_x, flip_y]
        - [14, 14, 15, 5, 43, 14, flip_x, flip_y]
        - [73, 14, 15, 5, 14, 14, flip_x, flip_y]
        # the base
        - [14, 19, 15, 14, 29, 19, flip_y]
        - [44, 19, 15, 14, 14, 19, flip_y]
        - [0, 33, 14, 10, 0, 33, flip_x, flip_y]
        - [14, 33, 15, 10, 43, 33, flip_x, flip_y]
        - [73, 33, 15, 10, 14, 33, flip_x, flip_y]
- recolour: entity/banner/*
  each: &patterns [base, border, bricks, circle, creeper, cross, curly_border, diagonal_left, diagonal_right,
    diagonal_up_left, diagonal_up_right, flower, globe, gradient, gradient_up, half_horizontal,
    half_horizontal_bottom, half_vertical, half_vertical_right, mojang, rhombus, skull, small_stripes,
    square_bottom_left, square_bottom_right, square_top_left, square_top_right, straight_cross, stripe_bottom,
    stripe_center, stripe_downleft, stripe_downright, stripe_left, stripe_middle, stripe_right, stripe_top,
    triangle_bottom, triangle_top, triangles_bottom, triangles_top]
  size: [64, 64]
  base: entity/banner_base
- {recolour: entity/shield/*, each: *patterns, size: [64, 64], base: entity/shield_base}
- {recolour: misc/enchanted_item_glint, size: [64, 64]}
- {rearrange: entity/conduit/*_eye, each: [open, closed], size: [8, 8], new_size: [16, 16], kept: true}
# The wind's frames were in the game's code, and are now an ordinary animation.
- rearrange: entity/conduit/*
  each: [wind, wind_vertical]
  size: [64, 1024]
  new_size: [64, 704]
  only: up
  kept: true
  frames: 22
- {lose: entity/conduit/*, each: [wind, wind_vertical], only: down, what: how a conduit's wind is animated}
# One face of a wing now shows from both sides, and a second would flicker against it.
- rearrange: entity/enderdragon/*
  each: [dragon, dragon_exploding]
  size: [256, 256]
  kept: true
  up: [[56, 88, 56, 112, clear]]
  down: [[0, 88, 56, 112, 56, 88]]
