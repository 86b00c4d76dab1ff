# Map icons got a file each. See README.md.
- cut: map/map_icons
  size: [128, 128]
  into: map/decorations/
  sprites:
    player: [0, 0, 8, 8]
    frame: [8, 0, 8, 8]
    red_marker: [16, 0, 8, 8]
    blue_marker: [24, 0, 8, 8]
    target_x: [32, 0, 8, 8]
    target_point: [40, 0, 8, 8]
    player_off_map: [48, 0, 8, 8]
    player_off_limits: {box: [56, 0, 8, 8], since: "1.11"}
    woodland_mansion: {box: [64, 0, 8, 8], since: "1.11"}
    ocean_monument: {box: [72, 0, 8, 8], since: "1.11"}
    white_banner: {box: [80, 0, 8, 8], since: "1.13"}
    orange_banner: {box: [88, 0, 8, 8], since: "1.13"}
    magenta_banner: {box: [96, 0, 8, 8], since: "1.13"}
    light_blue_banner: {box: [104, 0, 8, 8], since: "1.13"}
    yellow_banner: {box: [112, 0, 8, 8], since: "1.13"}
    lime_banner: {box: [120, 0, 8, 8], since: "1.13"}
    pink_banner: {box: [0, 8, 8, 8], since: "1.13"}
    gray_banner: {box: [8, 8, 8, 8], since: "1.13"}
    light_gray_banner: {box: [16, 8, 8, 8], since: "1.13"}
    cyan_banner: {box: [24, 8, 8, 8], since: "1.13"}
    purple_banner: {box: [32, 8, 8, 8], since: "1.13"}
    blue_banner: {box: [40, 8, 8, 8], since: "1.13"}
    brown_banner: {box: [48, 8, 8, 8], since: "1.13"}
    green_banner: {box: [56, 8, 8, 8], since: "1.13"}
    red_banner: {box: [64, 8, 8, 8], since: "1.13"}
    black_banner: {box: [72, 8, 8, 8], since: "1.13"}
    red_x: {box: [80, 8, 8, 8], since: "1.13"}
    desert_village: {box: [88, 8, 8, 8], since: "1.20.2"}
    plains_village: {box: [96, 8, 8, 8], since: "1.20.2"}
    savanna_village: {box: [104, 8, 8, 8], since: "1.20.2"}
    snowy_village: {box: [112, 8, 8, 8], since: "1.20.2"}
    taiga_village: {box: [120, 8, 8, 8], since: "1.20.2"}
    jungle_temple: {box: [0, 16, 8, 8], since: "1.20.2"}
    swamp_hut: {box: [8, 16, 8, 8], since: "1.20.2"}
- {lose: entity/projectiles/wind_charge, size: [64, 64], new_size: [64, 32], what: the wind charge's model}
