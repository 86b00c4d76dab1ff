# Beds and signs became block models. See README.md.
- cut: entity/bed/*
  each: [red, white, orange, magenta, light_blue, yellow, lime, pink, gray, light_gray, cyan, purple, blue, brown, green, black]
  size: [64, 64]
  animated: true
  into: block/
  sprites:
    "*_bed_head_up": [6, 6, 16, 16]
    "*_bed_foot_up": [6, 28, 16, 16]
    "*_bed_head_west":
      size: [16, 16]
      pieces: [[0, 6, 6, 16, 0, 7, transpose, flip_y], [53, 9, 6, 3, 0, 13], [56, 6, 3, 3, 6, 13, transpose, flip_x, flip_y]]
    "*_bed_head_east":
      size: [16, 16]
      pieces: [[22, 6, 6, 16, 0, 7, transpose, flip_x], [56, 18, 3, 3, 7, 13, flip_x], [59, 21, 3, 3, 10, 13], [50, 21, 3, 3, 13, 13]]
    "*_bed_foot_west":
      size: [16, 16]
      pieces: [[0, 28, 6, 16, 0, 7, transpose, flip_y], [56, 0, 3, 3, 7, 13, flip_y], [59, 3, 3, 3, 10, 13], [50, 3, 3, 3, 13, 13]]
    "*_bed_foot_east":
      size: [16, 16]
      pieces: [[22, 28, 6, 16, 0, 7, transpose, flip_x], [53, 15, 6, 3, 0, 13], [56, 12, 3, 3, 6, 13, transpose]]
    "*_bed_foot_south":
      size: [16, 16]
      pieces: [[22, 22, 16, 6, 0, 7, flip_y], [53, 3, 6, 3, 0, 13], [59, 15, 3, 3, 10, 13], [50, 15, 3, 3, 13, 13]]
    # All colours share these two. Going down, one underside serves both halves.
    bed_head_north:
      size: [16, 16]
      pieces: [[6, 0, 16, 6, 0, 7, flip_x, flip_y], [53, 21, 6, 3, 0, 13], [59, 9, 3, 3, 10, 13], [50, 9, 3, 3, 13, 13]]
    bed_down:
      size: [16, 16]
      pieces: [[28, 28, 16, 16, 0, 0, flip_x, flip_y], [28, 6, 16, 16, 0, 0, flip_x, flip_y]]
- cut: entity/signs/*
  each: &woods [acacia, bamboo, birch, cherry, crimson, dark_oak, jungle, mangrove, oak, pale_oak, spruce, warped]
  size: [64, 32]
  animated: true
  sprites:
    block/*_sign:
      size: [32, 32]
      pieces:
        # the board
        - [2, 0, 24, 14, 0, 0]
        - [26, 2, 2, 12, 24, 2]
        - [28, 2, 24, 12, 0, 16]
        - [0, 2, 2, 12, 24, 16]
        - [26, 0, 24, 2, 0, 28, flip_y]
        # the post
        - [2, 16, 4, 14, 28, 0]
        - [6, 16, 2, 14, 28, 16]
        - [0, 16, 2, 14, 30, 16]
        - [4, 14, 2, 2, 28, 30, flip_y]
    gui/signs/*: {size: [24, 26], pieces: [[2, 2, 24, 12, 0, 0], [2, 16, 2, 14, 11, 12]]}
- cut: entity/signs/hanging/*
  each: *woods
  size: [64, 32]
  animated: true
  sprites:
    block/*_hanging_sign:
      size: [32, 32]
      pieces:
        # the board
        - [0, 14, 32, 10, 0, 16]
        - [2, 12, 14, 2, 2, 14]
        - [16, 12, 14, 2, 2, 26, flip_y]
        # the bar
        - [4, 0, 16, 6, 0, 0]
        - [20, 0, 16, 4, 0, 9, flip_x, flip_y]
        - [20, 4, 4, 2, 16, 4]
        - [24, 4, 16, 2, 0, 7]
        - [0, 4, 4, 2, 16, 7]
        # the chains
        - [14, 6, 12, 6, 20, 0]
        - [0, 6, 9, 6, 22, 7]
