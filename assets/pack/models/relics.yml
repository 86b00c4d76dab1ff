# Cages, command blocks, and the rare things of dungeons and the End.

# A box written backwards shows its faces to the inside.
template_cage:
  parent: block
  textures: {particle: "#side"}
  each_element:
    faces: {sides: side, north: front, up: top, down: bottom}
  elements:
    - box: [0, 0, 0, 16, 16, 16]
    - box: [15.95, 0.05, 0.05, 0.05, 15.95, 15.95]
template_command_block:
  parent: cube_directional
  textures: {particle: "#back", north: "#front", south: "#back", up: "#side", down: "#side", west: "#side", east: "#side"}

.frame: &frame
  parent: block
  textures: {particle: end_portal_frame_side, bottom: end_stone, top: end_portal_frame_top, side: end_portal_frame_side, eye: end_portal_frame_eye}
end_portal_frame:
  <<: *frame
  elements: [&plinth {box: [0, 0, 0, 16, 13, 16], faces: {sides: side, up: top, down: bottom}}]
end_portal_frame_filled:
  <<: *frame
  elements: [*plinth, {box: [4, 13, 4, 12, 16, 12], faces: {sides: eye, up: eye}}]

dragon_egg:
  parent: block
  ambientocclusion: false
  textures: {particle: dragon_egg, all: dragon_egg}
  each_element:
    faces: {all: all}
  elements:
    - box: [4, 0, 4, 12, 1, 12]
    - box: [2, 1, 2, 14, 3, 14]
    - box: [1, 3, 1, 15, 9, 15]
    - box: [2, 9, 2, 14, 12, 14]
    - box: [3, 12, 3, 13, 14, 13]
    - box: [5, 14, 5, 11, 16, 11]
heavy_core:
  parent: block
  textures: {particle: heavy_core, all: heavy_core}
  elements:
    - box: [4, 0, 4, 12, 8, 12]
      faces: {up: {texture: all, uv: [0, 0, 8, 8]}, down: {texture: all, uv: [8, 0, 16, 8]}, sides: {texture: all, uv: [0, 8, 8, 16]}}
template_husk:
  parent: block
  textures: {particle: "#side"}
  each_element:
    faces: {all: side}
  elements:
    - {box: [3, 0, 3, 13, 10, 13], faces: {all: side, north: front}}
    - box: [0, 0, 5, 3, 1, 7]
    - box: [1, 0, 9, 3, 1, 11]
    - box: [13, 0, 5, 15, 1, 7]
    - box: [13, 0, 9, 16, 1, 11]
    - box: [5, 0, 13, 7, 1, 16]
    - box: [9, 0, 13, 11, 1, 15]

spawner: {parent: template_cage, textures: {side: spawner, front: spawner, top: spawner, bottom: spawner}}
trial_spawner_inactive${omen}:
  parent: template_cage
  textures: {side: "trial_spawner_side_inactive${omen}", front: "#side", top: "trial_spawner_top_inactive${omen}", bottom: trial_spawner_bottom}
trial_spawner_active${omen}:
  parent: trial_spawner_inactive
  textures: {side: "trial_spawner_side_active${omen}", top: "trial_spawner_top_active${omen}"}
trial_spawner_ejecting_reward${omen}:
  parent: trial_spawner_active${omen}
  textures: {top: "trial_spawner_top_ejecting_reward${omen}"}
vault${omen}:
  parent: template_cage
  textures: {side: "vault_side_off${omen}", front: "vault_front_off${omen}", top: "vault_top${omen}", bottom: "vault_bottom${omen}"}
vault_active${omen}: {parent: "vault${omen}", textures: {side: "vault_side_on${omen}", front: "vault_front_on${omen}"}}
vault_unlocking${omen}: {parent: "vault_active${omen}", textures: {front: "vault_front_ejecting${omen}"}}
vault_ejecting_reward${omen}: {parent: "vault_unlocking${omen}", textures: {top: "vault_top_ejecting${omen}"}}

respawn_anchor_0:
  parent: cube_bottom_top
  textures: {bottom: respawn_anchor_bottom, top: respawn_anchor_top_off, side: respawn_anchor_side0}
respawn_anchor_${charge}: {parent: respawn_anchor_0, textures: {top: respawn_anchor_top, side: "respawn_anchor_side${charge}"}}
dry_husk: {parent: template_husk, textures: {side: dry_husk_side, front: dry_husk_front}}
damp_husk: {parent: template_husk, textures: {side: damp_husk_side, front: damp_husk_front}}
structure_block_${structure_mode}: {parent: cube_all, textures: {all: "structure_block_${structure_mode}"}}
test_block_${test_mode}: {parent: cube_all, textures: {all: "test_block_${test_mode}"}}
