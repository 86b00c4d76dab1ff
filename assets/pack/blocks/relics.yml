.from_north: &from_north {facing=north: {}, facing=east: {y: 90}, facing=south: {y: 180}, facing=west: {y: 270}}
.from_south: &from_south {facing=south: {}, facing=west: {y: 90}, facing=north: {y: 180}, facing=east: {y: 270}}

spawner: modelled
dragon_egg: modelled
heavy_core: modelled
lodestone: {family: capped_cube, textures: {side: lodestone_side}}
end_portal_frame:
  family:
    choices:
      - *from_south
      - {eye=false: {}, eye=true: {model: end_portal_frame_filled}}
respawn_anchor:
  family:
    choices:
      - charges=0: {model: respawn_anchor_0}
        charges=1: {model: respawn_anchor_1}
        charges=2: {model: respawn_anchor_2}
        charges=3: {model: respawn_anchor_3}
        charges=4: {model: respawn_anchor_4}
trial_spawner:
  family:
    choices:
      - ominous=false,trial_spawner_state=inactive|cooldown: {model: trial_spawner_inactive}
        ominous=false,trial_spawner_state=waiting_for_players|active|waiting_for_reward_ejection: {model: trial_spawner_active}
        ominous=false,trial_spawner_state=ejecting_reward: {model: trial_spawner_ejecting_reward}
        ominous=true,trial_spawner_state=inactive|cooldown: {model: trial_spawner_inactive_ominous}
        ominous=true,trial_spawner_state=waiting_for_players|active|waiting_for_reward_ejection: {model: trial_spawner_active_ominous}
        ominous=true,trial_spawner_state=ejecting_reward: {model: trial_spawner_ejecting_reward_ominous}
vault:
  family:
    choices:
      - *from_north
      - ominous=false,vault_state=inactive: {}
        ominous=false,vault_state=active: {model: vault_active}
        ominous=false,vault_state=unlocking: {model: vault_unlocking}
        ominous=false,vault_state=ejecting: {model: vault_ejecting_reward}
        ominous=true,vault_state=inactive: {model: vault_ominous}
        ominous=true,vault_state=active: {model: vault_active_ominous}
        ominous=true,vault_state=unlocking: {model: vault_unlocking_ominous}
        ominous=true,vault_state=ejecting: {model: vault_ejecting_reward_ominous}
dried_ghast:
  family:
    choices:
      - *from_north
      - {hydration=0|1: {model: dry_husk}, hydration=2|3: {model: damp_husk}}

structure_block:
  family:
    choices:
      - mode=save: {model: structure_block_save}
        mode=load: {model: structure_block_load}
        mode=corner: {model: structure_block_corner}
        mode=data: {model: structure_block_data}
test_block:
  family:
    choices:
      - mode=start: {model: test_block_start}
        mode=log: {model: test_block_log}
        mode=fail: {model: test_block_fail}
        mode=accept: {model: test_block_accept}
test_instance_block: cube
