# Spawners, and the map maker's tools.

spawner: {opaque: false, light_filter: 1}
trial_spawner:
  properties:
    ominous: boolean
    trial_spawner_state:
      [inactive, waiting_for_players, active, waiting_for_reward_ejection, ejecting_reward, cooldown]
  opaque: false
  light_filter: 1
  states:
    - {when: {trial_spawner_state: waiting_for_players}, emission: 4}
    - {when: {trial_spawner_state: [active, waiting_for_reward_ejection, ejecting_reward]}, emission: 8}
vault:
  block_class: FacingBlock
  properties: {facing: direction, ominous: boolean, vault_state: [inactive, active, unlocking, ejecting]}
  opaque: false
  light_filter: 1
  emission: 12
  states:
    - {when: {vault_state: inactive}, emission: 6}
heavy_core: {block_class: ShapedBlock, properties: {waterlogged: boolean}, shape: [[4, 0, 4, 12, 8, 12]]}

command_block: {block_class: CommandBlock}
chain_command_block: {block_class: CommandBlock}
repeating_command_block: {block_class: CommandBlock}
structure_block: {properties: {mode: [save, load, corner, data]}, default_state: {mode: load}}
jigsaw:
  properties:
    orientation: [down_east, down_north, down_south, down_west, up_east, up_north, up_south, up_west,
                  west_up, east_up, north_up, south_up]
  default_state: {orientation: north_up}
  orient: clicked_face
test_block: {properties: {mode: [start, log, fail, accept]}}
test_instance_block: {opaque: false, light_filter: 1}

barrier: {properties: {waterlogged: boolean}, opaque: false, is_visible: false, joined_at: none}
structure_void: {block_class: BlockAir, counts_as: cover}
moving_piston:
  counts_as: cover
  block_class: BlockAir
  properties: {facing: [north, east, south, west, up, down], type: [normal, sticky]}
light:
  counts_as: cover
  block_class: BlockAir
  properties: {level: int, waterlogged: boolean}
  default_state: {level: 15}
  states:
    - {when: {level: 1}, emission: 1}
    - {when: {level: 2}, emission: 2}
    - {when: {level: 3}, emission: 3}
    - {when: {level: 4}, emission: 4}
    - {when: {level: 5}, emission: 5}
    - {when: {level: 6}, emission: 6}
    - {when: {level: 7}, emission: 7}
    - {when: {level: 8}, emission: 8}
    - {when: {level: 9}, emission: 9}
    - {when: {level: 10}, emission: 10}
    - {when: {level: 11}, emission: 11}
    - {when: {level: 12}, emission: 12}
    - {when: {level: 13}, emission: 13}
    - {when: {level: 14}, emission: 14}
    - {when: {level: 15}, emission: 15}
