# Deep rock, geodes, sculk and the plants of caves.

.from_north: &from_north {facing=north: {}, facing=east: {y: 90}, facing=south: {y: 180}, facing=west: {y: 270}}

tuff: cube
calcite: cube
smooth_basalt: cube
dripstone_block: cube
amethyst_block: cube
budding_amethyst: cube
sculk: cube
moss_block: cube
pale_moss_block: cube
deepslate: pillar
infested_deepslate: {same_as: deepslate}
amethyst_cluster: crystal
large_amethyst_bud: crystal
medium_amethyst_bud: crystal
small_amethyst_bud: crystal
glow_lichen: clinging
sculk_vein: clinging
resin_clump: clinging
cobweb: cross
hanging_roots: cross
cave_vines: {family: switched_cross, property: berries, suffix: lit}
cave_vines_plant: {family: switched_cross, property: berries, suffix: lit}
pale_hanging_moss: {family: switched_cross, property: tip, suffix: tip}
spore_blossom: modelled
azalea: &azalea {family: {models: {$name: {parent: template_azalea, textures: {top: "${name}_top", side: "${name}_side"}}}}}
flowering_azalea: *azalea
moss_carpet: {family: {models: {$name: {parent: carpet, textures: {wool: moss_block}}}}}
pale_moss_carpet:
  family:
    models:
      pale_moss_carpet: {parent: carpet, textures: {wool: pale_moss_carpet}}
      pale_moss_carpet_side_small: {parent: template_clinging, textures: {texture: pale_moss_carpet_side_small}}
      pale_moss_carpet_side_tall: {parent: template_clinging, textures: {texture: pale_moss_carpet_side_tall}}
    parts:
      - when: {OR: [{bottom: "true"}, {north: none, east: none, south: none, west: none}]}
      - {when: {north: low}, model: pale_moss_carpet_side_small}
      - {when: {east: low}, model: pale_moss_carpet_side_small, y: 90}
      - {when: {south: low}, model: pale_moss_carpet_side_small, y: 180}
      - {when: {west: low}, model: pale_moss_carpet_side_small, y: 270}
      - {when: {north: tall}, model: pale_moss_carpet_side_tall}
      - {when: {east: tall}, model: pale_moss_carpet_side_tall, y: 90}
      - {when: {south: tall}, model: pale_moss_carpet_side_tall, y: 180}
      - {when: {west: tall}, model: pale_moss_carpet_side_tall, y: 270}
big_dripleaf_stem: modelled_facing
big_dripleaf:
  family:
    choices:
      - *from_north
      - {tilt=none|unstable: {}, tilt=partial: {model: big_dripleaf_partial_tilt}, tilt=full: {model: big_dripleaf_full_tilt}}
small_dripleaf:
  family:
    choices: [*from_north, {half=lower: {model: small_dripleaf_bottom}, half=upper: {model: small_dripleaf_top}}]
pointed_dripstone:
  family:
    models:
      pointed_dripstone_up_base: {parent: pointed_dripstone, textures: {cross: pointed_dripstone_up_base}}
      pointed_dripstone_up_middle: {parent: pointed_dripstone, textures: {cross: pointed_dripstone_up_middle}}
      pointed_dripstone_up_frustum: {parent: pointed_dripstone, textures: {cross: pointed_dripstone_up_frustum}}
      pointed_dripstone_up_tip: {parent: pointed_dripstone, textures: {cross: pointed_dripstone_up_tip}}
      pointed_dripstone_up_tip_merge: {parent: pointed_dripstone, textures: {cross: pointed_dripstone_up_tip_merge}}
      pointed_dripstone_down_base: {parent: pointed_dripstone, textures: {cross: pointed_dripstone_down_base}}
      pointed_dripstone_down_middle: {parent: pointed_dripstone, textures: {cross: pointed_dripstone_down_middle}}
      pointed_dripstone_down_frustum: {parent: pointed_dripstone, textures: {cross: pointed_dripstone_down_frustum}}
      pointed_dripstone_down_tip: {parent: pointed_dripstone, textures: {cross: pointed_dripstone_down_tip}}
      pointed_dripstone_down_tip_merge: {parent: pointed_dripstone, textures: {cross: pointed_dripstone_down_tip_merge}}
    choices:
      - vertical_direction=up,thickness=base: {model: pointed_dripstone_up_base}
        vertical_direction=up,thickness=middle: {model: pointed_dripstone_up_middle}
        vertical_direction=up,thickness=frustum: {model: pointed_dripstone_up_frustum}
        vertical_direction=up,thickness=tip: {model: pointed_dripstone_up_tip}
        vertical_direction=up,thickness=tip_merge: {model: pointed_dripstone_up_tip_merge}
        vertical_direction=down,thickness=base: {model: pointed_dripstone_down_base}
        vertical_direction=down,thickness=middle: {model: pointed_dripstone_down_middle}
        vertical_direction=down,thickness=frustum: {model: pointed_dripstone_down_frustum}
        vertical_direction=down,thickness=tip: {model: pointed_dripstone_down_tip}
        vertical_direction=down,thickness=tip_merge: {model: pointed_dripstone_down_tip_merge}
sculk_sensor:
  family:
    models: &tendrils
      ${name}_inactive: {parent: $name, textures: {tendrils: sculk_sensor_tendril_inactive}}
      ${name}_active: {parent: $name, textures: {tendrils: sculk_sensor_tendril_active}}
    choices:
      - &phase {sculk_sensor_phase=inactive: {model: "${name}_inactive"}, sculk_sensor_phase=active|cooldown: {model: "${name}_active"}}
calibrated_sculk_sensor: {family: {models: *tendrils, choices: [*from_north, *phase]}}
sculk_catalyst:
  family:
    textures: {bottom: sculk_catalyst_bottom}
    models:
      sculk_catalyst: {parent: cube_bottom_top, textures: {side: sculk_catalyst_side, top: sculk_catalyst_top}}
      sculk_catalyst_bloom: {parent: cube_bottom_top, textures: {side: sculk_catalyst_side_bloom, top: sculk_catalyst_top_bloom}}
    choices: [{bloom=false: {}, bloom=true: {model: sculk_catalyst_bloom}}]
sculk_shrieker:
  family:
    models:
      sculk_shrieker: {parent: template_sculk_shrieker, textures: {inner_top: sculk_shrieker_inner_top}}
      sculk_shrieker_can_summon: {parent: template_sculk_shrieker, textures: {inner_top: sculk_shrieker_can_summon_inner_top}}
    choices: [{can_summon=false: {}, can_summon=true: {model: sculk_shrieker_can_summon}}]
