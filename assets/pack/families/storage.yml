.from_north: &from_north {facing=north: {}, facing=east: {y: 90}, facing=south: {y: 180}, facing=west: {y: 270}}
.from_up: &from_up
  {facing=up: {}, facing=down: {x: 180}, facing=north: {x: 90}, facing=east: {x: 90, y: 90}, facing=south: {x: 90, y: 180}, facing=west: {x: 90, y: 270}}

chest:
  textures:
    {side: "${texture}_side", top: "${texture}_top", long_side: "${texture}_side_half", long_top: "${texture}_top_half", latch: "${name}_latch"}
  models:
    ${name}_single: {parent: template_chest}
    ${name}_left: {parent: template_chest_left}
    ${name}_right: {parent: template_chest_right}
  choices:
    - *from_north
    - {type=single: {model: "${name}_single"}, type=left: {model: "${name}_left"}, type=right: {model: "${name}_right"}}
ender_chest:
  textures: {side: ender_chest_side, top: ender_chest_top, latch: ender_chest_latch}
  models: {ender_chest_single: {parent: template_chest}}
  model: ender_chest_single
  choices: [*from_north]
barrel:
  textures: {side: barrel_side, bottom: barrel_bottom}
  models:
    barrel: {parent: cube_bottom_top, textures: {top: barrel_top}}
    barrel_open: {parent: cube_bottom_top, textures: {top: barrel_top_open}}
  choices:
    - *from_up
    - {open=false: {}, open=true: {model: barrel_open}}
shulker_box:
  models: {"${name}_closed": {parent: cube_column, textures: {side: "${name}_side", end: $name}}}
  model: ${name}_closed
  choices: [*from_up]
shelf:
  models: {$name: {parent: template_shelf, textures: {board: "${wood}_planks", back: $log}}}
  choices: [*from_north]
potted:
  models: {$name: {parent: flower_pot_cross, textures: {plant: $texture}}}

chiseled_bookshelf:
  parts:
    - {when: {facing: north}}
    - {when: {facing: north, slot_0_occupied: "false"}, model: chiseled_bookshelf_empty_slot_top_left}
    - {when: {facing: north, slot_0_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_top_left}
    - {when: {facing: north, slot_1_occupied: "false"}, model: chiseled_bookshelf_empty_slot_top_mid}
    - {when: {facing: north, slot_1_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_top_mid}
    - {when: {facing: north, slot_2_occupied: "false"}, model: chiseled_bookshelf_empty_slot_top_right}
    - {when: {facing: north, slot_2_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_top_right}
    - {when: {facing: north, slot_3_occupied: "false"}, model: chiseled_bookshelf_empty_slot_bottom_left}
    - {when: {facing: north, slot_3_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_bottom_left}
    - {when: {facing: north, slot_4_occupied: "false"}, model: chiseled_bookshelf_empty_slot_bottom_mid}
    - {when: {facing: north, slot_4_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_bottom_mid}
    - {when: {facing: north, slot_5_occupied: "false"}, model: chiseled_bookshelf_empty_slot_bottom_right}
    - {when: {facing: north, slot_5_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_bottom_right}
    - {when: {facing: east}, y: 90}
    - {when: {facing: east, slot_0_occupied: "false"}, model: chiseled_bookshelf_empty_slot_top_left, y: 90}
    - {when: {facing: east, slot_0_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_top_left, y: 90}
    - {when: {facing: east, slot_1_occupied: "false"}, model: chiseled_bookshelf_empty_slot_top_mid, y: 90}
    - {when: {facing: east, slot_1_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_top_mid, y: 90}
    - {when: {facing: east, slot_2_occupied: "false"}, model: chiseled_bookshelf_empty_slot_top_right, y: 90}
    - {when: {facing: east, slot_2_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_top_right, y: 90}
    - {when: {facing: east, slot_3_occupied: "false"}, model: chiseled_bookshelf_empty_slot_bottom_left, y: 90}
    - {when: {facing: east, slot_3_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_bottom_left, y: 90}
    - {when: {facing: east, slot_4_occupied: "false"}, model: chiseled_bookshelf_empty_slot_bottom_mid, y: 90}
    - {when: {facing: east, slot_4_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_bottom_mid, y: 90}
    - {when: {facing: east, slot_5_occupied: "false"}, model: chiseled_bookshelf_empty_slot_bottom_right, y: 90}
    - {when: {facing: east, slot_5_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_bottom_right, y: 90}
    - {when: {facing: south}, y: 180}
    - {when: {facing: south, slot_0_occupied: "false"}, model: chiseled_bookshelf_empty_slot_top_left, y: 180}
    - {when: {facing: south, slot_0_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_top_left, y: 180}
    - {when: {facing: south, slot_1_occupied: "false"}, model: chiseled_bookshelf_empty_slot_top_mid, y: 180}
    - {when: {facing: south, slot_1_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_top_mid, y: 180}
    - {when: {facing: south, slot_2_occupied: "false"}, model: chiseled_bookshelf_empty_slot_top_right, y: 180}
    - {when: {facing: south, slot_2_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_top_right, y: 180}
    - {when: {facing: south, slot_3_occupied: "false"}, model: chiseled_bookshelf_empty_slot_bottom_left, y: 180}
    - {when: {facing: south, slot_3_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_bottom_left, y: 180}
    - {when: {facing: south, slot_4_occupied: "false"}, model: chiseled_bookshelf_empty_slot_bottom_mid, y: 180}
    - {when: {facing: south, slot_4_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_bottom_mid, y: 180}
    - {when: {facing: south, slot_5_occupied: "false"}, model: chiseled_bookshelf_empty_slot_bottom_right, y: 180}
    - {when: {facing: south, slot_5_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_bottom_right, y: 180}
    - {when: {facing: west}, y: 270}
    - {when: {facing: west, slot_0_occupied: "false"}, model: chiseled_bookshelf_empty_slot_top_left, y: 270}
    - {when: {facing: west, slot_0_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_top_left, y: 270}
    - {when: {facing: west, slot_1_occupied: "false"}, model: chiseled_bookshelf_empty_slot_top_mid, y: 270}
    - {when: {facing: west, slot_1_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_top_mid, y: 270}
    - {when: {facing: west, slot_2_occupied: "false"}, model: chiseled_bookshelf_empty_slot_top_right, y: 270}
    - {when: {facing: west, slot_2_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_top_right, y: 270}
    - {when: {facing: west, slot_3_occupied: "false"}, model: chiseled_bookshelf_empty_slot_bottom_left, y: 270}
    - {when: {facing: west, slot_3_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_bottom_left, y: 270}
    - {when: {facing: west, slot_4_occupied: "false"}, model: chiseled_bookshelf_empty_slot_bottom_mid, y: 270}
    - {when: {facing: west, slot_4_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_bottom_mid, y: 270}
    - {when: {facing: west, slot_5_occupied: "false"}, model: chiseled_bookshelf_empty_slot_bottom_right, y: 270}
    - {when: {facing: west, slot_5_occupied: "true"}, model: chiseled_bookshelf_occupied_slot_bottom_right, y: 270}
