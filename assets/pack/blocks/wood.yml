# Trees, giant fungi and bamboo.

${tree}_log: pillar
stripped_${tree}_log: pillar
${tree}_wood: {family: wood, texture: "${tree}_log"}
stripped_${tree}_wood: {family: wood, texture: "stripped_${tree}_log"}
${tree}_leaves: leaves
${fungus}_stem: pillar
stripped_${fungus}_stem: pillar
${fungus}_hyphae: {family: wood, texture: "${fungus}_stem"}
stripped_${fungus}_hyphae: {family: wood, texture: "stripped_${fungus}_stem"}
bamboo_block: pillar
stripped_bamboo_block: pillar
azalea_leaves: cube
flowering_azalea_leaves: cube
mangrove_roots: modelled
muddy_mangrove_roots: sided_pillar
oak_sapling: cross
spruce_sapling: cross
birch_sapling: cross
jungle_sapling: cross
acacia_sapling: cross
dark_oak_sapling: cross
cherry_sapling: cross
pale_oak_sapling: cross
mangrove_propagule: {family: switched_cross, property: hanging, suffix: hanging}
creaking_heart:
  family:
    models:
      creaking_heart: {parent: cube_column, textures: {side: creaking_heart, end: creaking_heart_top}}
      creaking_heart_dormant: {parent: cube_column, textures: {side: creaking_heart_dormant, end: creaking_heart_top_dormant}}
      creaking_heart_awake: {parent: cube_column, textures: {side: creaking_heart_awake, end: creaking_heart_top_awake}}
    choices:
      - {axis=y: {}, axis=z: {x: 90}, axis=x: {x: 90, y: 90}}
      - creaking_heart_state=uprooted: {}
        creaking_heart_state=dormant: {model: creaking_heart_dormant}
        creaking_heart_state=awake: {model: creaking_heart_awake}
