# Rails, switches and machines. They are placed and drawn, but carry no signal.

rail: {block_class: RailBlock}
powered_rail: {block_class: StraightRailBlock}
detector_rail: {block_class: StraightRailBlock}
activator_rail: {block_class: StraightRailBlock}

redstone_wire:
  block_class: ShapedBlock
  properties:
    {east: [up, side, none], north: [up, side, none], power: int, south: [up, side, none], west: [up, side, none]}
  default_state: {east: none, north: none, south: none, west: none}
  behaviour: wire
  connects_to: [itself, redstone]
  support: below
  held_by: [full_face, hopper]
  shape: [[0, 0, 0, 16, 1, 16]]
  collision: []
  states:
    - {when: {power: 0}, tint: "#4c0000"}
    - {when: {power: 1}, tint: "#700000"}
    - {when: {power: 2}, tint: "#7a0000"}
    - {when: {power: 3}, tint: "#840000"}
    - {when: {power: 4}, tint: "#8e0000"}
    - {when: {power: 5}, tint: "#990000"}
    - {when: {power: 6}, tint: "#a30000"}
    - {when: {power: 7}, tint: "#ad0000"}
    - {when: {power: 8}, tint: "#b70000"}
    - {when: {power: 9}, tint: "#c10000"}
    - {when: {power: 10}, tint: "#cc0000"}
    - {when: {power: 11}, tint: "#d60000"}
    - {when: {power: 12}, tint: "#e00000"}
    - {when: {power: 13}, tint: "#ea0600"}
    - {when: {power: 14}, tint: "#f41b00"}
    - {when: {power: 15}, tint: "#ff3200"}
redstone_block: {tags: [redstone]}
redstone_torch:
  block_class: TorchBlock
  properties: {lit: boolean}
  default_state: {lit: true}
  wall_form: redstone_wall_torch
  tags: [redstone]
  states:
    - {when: {lit: true}, emission: 7}
redstone_wall_torch:
  block_class: WallTorchBlock
  properties: {facing: direction, lit: boolean}
  default_state: {lit: true}
  tags: [redstone]
  states:
    - {when: {lit: true}, emission: 7}
repeater:
  block_class: DiodeBlock
  properties: {delay: "int(1,4)", facing: direction, locked: boolean, powered: boolean}
  use_cycles: delay
  joined_at: ends
comparator:
  block_class: DiodeBlock
  properties: {facing: direction, mode: [compare, subtract], powered: boolean}
  use_cycles: mode

lever:
  block_class: ButtonBlock
  use_cycles: powered
  shape: [[5, 4, 10, 11, 12, 16]]
  states:
    - {when: {face: floor}, shape: [[5, 0, 4, 11, 6, 12]]}
    - {when: {face: ceiling}, shape: [[5, 10, 4, 11, 16, 12]]}
stone_button: {block_class: ButtonBlock}
polished_blackstone_button: {block_class: ButtonBlock}
stone_pressure_plate: {block_class: PressurePlateBlock}
polished_blackstone_pressure_plate: {block_class: PressurePlateBlock}
light_weighted_pressure_plate: {block_class: PressurePlateBlock, properties: {power: int}}
heavy_weighted_pressure_plate: {block_class: PressurePlateBlock, properties: {power: int}}
tripwire_hook:
  block_class: ShapedBlock
  properties: {attached: boolean, facing: direction, powered: boolean}
  support: behind
  tags: [redstone]
  joined_at: ends
  shape: [[5, 0, 10, 11, 10, 16]]
  collision: []
tripwire:
  block_class: ShapedBlock
  properties:
    attached: boolean
    disarmed: boolean
    east: boolean
    north: boolean
    powered: boolean
    south: boolean
    west: boolean
  behaviour: connecting
  connects_to: [itself, tripwire_hook]
  shape: [[0, 0, 0, 16, 2.5, 16]]
  collision: []
daylight_detector:
  block_class: ShapedBlock
  properties: {inverted: boolean, power: int}
  use_cycles: inverted
  tags: [redstone]
  shape: [[0, 0, 0, 16, 6, 16]]
target: {properties: {power: int}, tags: [redstone]}
observer:
  properties: {facing: [north, east, south, west, up, down], powered: boolean}
  default_state: {facing: south}
  orient: look
sculk_sensor:
  block_class: ShapedBlock
  properties: {power: int, sculk_sensor_phase: [inactive, active, cooldown], waterlogged: boolean}
  emission: 1
  shape: [[0, 0, 0, 16, 8, 16]]
calibrated_sculk_sensor:
  block_class: ShapedBlock
  properties: {facing: direction, power: int, sculk_sensor_phase: [inactive, active, cooldown], waterlogged: boolean}
  emission: 1
  orient: look
  shape: [[0, 0, 0, 16, 8, 16]]

piston: {block_class: PistonBlock}
sticky_piston: {block_class: PistonBlock}
piston_head:
  block_class: ShapedBlock
  properties: {facing: [north, east, south, west, up, down], short: boolean, type: [normal, sticky]}
  support: behind
  held_by: [piston, sticky_piston]
  picks_as: piston
  shape: [[0, 0, 0, 16, 16, 4], [6, 6, 4, 10, 10, 16]]
  states:
    - {when: {facing: up}, shape: [[0, 12, 0, 16, 16, 16], [6, 0, 6, 10, 12, 10]]}
    - {when: {facing: down}, shape: [[0, 0, 0, 16, 4, 16], [6, 4, 6, 10, 16, 10]]}
    - {when: {short: false, facing: [north, east, south, west]}, add_shape: [[6, 6, 16, 10, 10, 20]]}
    - {when: {short: false, facing: up}, add_shape: [[6, -4, 6, 10, 0, 10]]}
    - {when: {short: false, facing: down}, add_shape: [[6, 16, 6, 10, 20, 10]]}
slime_block: {block_class: HalfTransparentBlock, surface: slime}
honey_block: {block_class: HalfTransparentBlock, collision: [[1, 0, 1, 15, 15, 15]], surface: honey}

dispenser: {block_class: DispenserBlock}
dropper: {block_class: DispenserBlock}
hopper:
  block_class: ShapedBlock
  properties: {enabled: boolean, facing: [down, north, south, west, east]}
  default_state: {enabled: true}
  orient: clicked_block
  shape: [[4, 4, 4, 12, 10, 12], [0, 10, 0, 16, 11, 16], [0, 11, 0, 16, 16, 2], [0, 11, 14, 16, 16, 16],
          [0, 11, 2, 2, 16, 14], [14, 11, 2, 16, 16, 14]]
  states:
    - {when: {facing: down}, add_shape: [[6, 0, 6, 10, 4, 10]]}
    - {when: {facing: [north, south, west, east]}, add_shape: [[6, 4, 0, 10, 8, 4]]}
crafter:
  properties:
    crafting: boolean
    orientation: [down_east, down_north, down_south, down_west, up_east, up_north, up_south, up_west,
                  west_up, east_up, north_up, south_up]
    triggered: boolean
  default_state: {orientation: north_up}
  orient: player
redstone_lamp: {properties: {lit: boolean}, states: [{when: {lit: true}, emission: 15}]}
tnt: {properties: {unstable: boolean}}
note_block:
  properties:
    instrument: [harp, basedrum, snare, hat, bass, flute, bell, guitar, chime, xylophone, iron_xylophone, cow_bell,
                 didgeridoo, bit, banjo, pling, trumpet, trumpet_exposed, trumpet_oxidized, trumpet_weathered,
                 zombie, skeleton, creeper, dragon, wither_skeleton, piglin, custom_head]
    note: "int(0,24)"
    powered: boolean
