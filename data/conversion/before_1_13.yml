# What the textures of a Java pack from before 1.13 need, beyond the new names in steps/1.13.yml.

shown_untinted: ["water_*"]

# Recipes, from the pack's other textures.
textures:
  redstone_dust_line0: &dust_line {from: redstone_dust_line, turn: 90}
  redstone_dust_line1: *dust_line
  redstone_dust_dot: {from: redstone_dust_cross, keep: [5, 5, 11, 11]}
  red_bed_head_up: {from: bed_head_top, turn: -90}
  red_bed_head_east: bed_head_side
  red_bed_head_west: {from: bed_head_side, mirror: true}
  red_bed_foot_up: {from: bed_feet_top, turn: -90}
  red_bed_foot_east: bed_feet_side
  red_bed_foot_west: {from: bed_feet_side, mirror: true}
  red_bed_foot_south: bed_feet_end
  bed_head_north: bed_head_end
