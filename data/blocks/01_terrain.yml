# Air, fluids, rock, soil, ores, snow and ice. Plain air is defined in C, as state 0.

cave_air: {block_class: BlockAir}
void_air: {block_class: BlockAir}
water: {block_class: LiquidBlock, tint: water}
lava: {block_class: LiquidBlock, fluid_type: lava, emission: 15}

stone: {}
granite: {}
diorite: {}
andesite: {}
tuff: {}
calcite: {}
bedrock: {}
obsidian: {}
dripstone_block: {}
sandstone: {}
red_sandstone: {}
deepslate: {block_class: PillarBlock}
infested_deepslate: {block_class: PillarBlock}
infested_stone: {}
pointed_dripstone:
  block_class: ShapedBlock
  properties:
    {thickness: [tip_merge, tip, frustum, middle, base], vertical_direction: [up, down], waterlogged: boolean}
  default_state: {thickness: tip}
  behaviour: spike
  support: behind
  held_by: [full_face, itself]
  shape: [[5, 0, 5, 11, 16, 11]]
  states:
    - {when: {thickness: tip, vertical_direction: up}, shape: [[5, 0, 5, 11, 11, 11]]}
    - {when: {thickness: tip, vertical_direction: down}, shape: [[5, 5, 5, 11, 16, 11]]}
    - {when: {thickness: frustum}, shape: [[4, 0, 4, 12, 16, 12]]}
    - {when: {thickness: middle}, shape: [[3, 0, 3, 13, 16, 13]]}
    - {when: {thickness: base}, shape: [[2, 0, 2, 14, 16, 14]]}

grass_block: {block_class: TurfBlock, tint: grass}
podzol: {block_class: TurfBlock}
mycelium: {block_class: TurfBlock}
dirt: {block_class: SoilBlock}
coarse_dirt: {block_class: SoilBlock}
rooted_dirt: {block_class: SoilBlock}
moss_block: {block_class: SoilBlock}
pale_moss_block: {block_class: SoilBlock}
mud: {block_class: SoilBlock, collision: [[0, 0, 0, 16, 14, 16]]}
dirt_path: {block_class: SunkenSoilBlock}
farmland: {block_class: SunkenSoilBlock, properties: {moisture: "int(0,7)"}}
sand: {block_class: SandBlock}
red_sand: {block_class: SandBlock}
suspicious_sand: {block_class: SandBlock, properties: {dusted: "int(0,3)"}}
gravel: {falls: true}
suspicious_gravel: {properties: {dusted: "int(0,3)"}, falls: true}
clay: {}

coal_ore: {}
copper_ore: {}
iron_ore: {}
gold_ore: {}
lapis_ore: {}
diamond_ore: {}
emerald_ore: {}
deepslate_coal_ore: {}
deepslate_copper_ore: {}
deepslate_iron_ore: {}
deepslate_gold_ore: {}
deepslate_lapis_ore: {}
deepslate_diamond_ore: {}
deepslate_emerald_ore: {}
redstone_ore: {block_class: RedstoneOreBlock}
deepslate_redstone_ore: {block_class: RedstoneOreBlock}
raw_copper_block: {}
raw_iron_block: {}
raw_gold_block: {}

amethyst_block: {}
budding_amethyst: {}
small_amethyst_bud:
  block_class: CrystalBlock
  emission: 1
  shape: [[4, 4, 13, 12, 12, 16]]
  states:
    - {when: {facing: up}, shape: [[4, 0, 4, 12, 3, 12]]}
    - {when: {facing: down}, shape: [[4, 13, 4, 12, 16, 12]]}
medium_amethyst_bud:
  block_class: CrystalBlock
  emission: 2
  shape: [[3, 3, 12, 13, 13, 16]]
  states:
    - {when: {facing: up}, shape: [[3, 0, 3, 13, 4, 13]]}
    - {when: {facing: down}, shape: [[3, 12, 3, 13, 16, 13]]}
large_amethyst_bud:
  block_class: CrystalBlock
  emission: 4
  shape: [[3, 3, 11, 13, 13, 16]]
  states:
    - {when: {facing: up}, shape: [[3, 0, 3, 13, 5, 13]]}
    - {when: {facing: down}, shape: [[3, 11, 3, 13, 16, 13]]}
amethyst_cluster:
  block_class: CrystalBlock
  emission: 5
  shape: [[3, 3, 9, 13, 13, 16]]
  states:
    - {when: {facing: up}, shape: [[3, 0, 3, 13, 7, 13]]}
    - {when: {facing: down}, shape: [[3, 9, 3, 13, 16, 13]]}

snow_block: {tags: [snow]}
powder_snow: {block_class: HalfTransparentBlock, collision: [], sturdy: false, tags: [snow]}
# The player sinks one layer into snow, so a single layer has no collision.
snow:
  block_class: ShapedBlock
  properties: {layers: "int(1,8)"}
  closes_light: true
  support: below
  held_by: [full_face, leaves]
  stacks: layers
  states:
    - {when: {layers: 1}, shape: [[0, 0, 0, 16, 2, 16]], collision: [], replaceable: true}
    - {when: {layers: 2}, shape: [[0, 0, 0, 16, 4, 16]], collision: [[0, 0, 0, 16, 2, 16]]}
    - {when: {layers: 3}, shape: [[0, 0, 0, 16, 6, 16]], collision: [[0, 0, 0, 16, 4, 16]]}
    - {when: {layers: 4}, shape: [[0, 0, 0, 16, 8, 16]], collision: [[0, 0, 0, 16, 6, 16]]}
    - {when: {layers: 5}, shape: [[0, 0, 0, 16, 10, 16]], collision: [[0, 0, 0, 16, 8, 16]]}
    - {when: {layers: 6}, shape: [[0, 0, 0, 16, 12, 16]], collision: [[0, 0, 0, 16, 10, 16]]}
    - {when: {layers: 7}, shape: [[0, 0, 0, 16, 14, 16]], collision: [[0, 0, 0, 16, 12, 16]]}
    - {when: {layers: 8}, collision: [[0, 0, 0, 16, 14, 16]], opaque: true, closes_light: false}
ice: {block_class: HalfTransparentBlock, surface: ice}
frosted_ice: {block_class: HalfTransparentBlock, surface: ice, properties: {age: "int(0,3)"}}
packed_ice: {surface: ice}
blue_ice: {surface: blue_ice}

sculk: {}
sculk_vein: {block_class: ClingingBlock, light_filter: 1}
sculk_catalyst: {properties: {bloom: boolean}, emission: 6}
sculk_shrieker:
  block_class: ShapedBlock
  properties: {can_summon: boolean, shrieking: boolean, waterlogged: boolean}
  light_filter: 1
  shape: [[0, 0, 0, 16, 8, 16]]
