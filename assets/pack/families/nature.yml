leaves:
  models: {$name: {parent: leaves, textures: {all: $texture}}}
fluid:
  models: {$name: {textures: {particle: "${name}_still"}}}
grass_block:
  choices:
    - &snowy {snowy=false: {}, snowy=true: {model: grass_block_snow}}
podzol:
  models: {$name: {parent: cube_bottom_top, textures: {side: podzol_side, top: podzol_top, bottom: dirt}}}
  choices: [*snowy]
farmland:
  textures: {dirt: dirt}
  models:
    farmland: {parent: template_farmland, textures: {top: farmland}}
    farmland_moist: {parent: template_farmland, textures: {top: farmland_moist}}
  choices:
    - moisture=0: {}
      moisture=1: {}
      moisture=2: {}
      moisture=3: {}
      moisture=4: {}
      moisture=5: {}
      moisture=6: {}
      moisture=7: {model: farmland_moist}
snow:
  choices:
    - layers=1: {model: snow_height2}
      layers=2: {model: snow_height4}
      layers=3: {model: snow_height6}
      layers=4: {model: snow_height8}
      layers=5: {model: snow_height10}
      layers=6: {model: snow_height12}
      layers=7: {model: snow_height14}
      layers=8: {model: snow_block}

cross:
  models: {$name: {parent: cross, textures: {cross: $texture}}}
tinted_cross:
  models: {$name: {parent: tinted_cross, textures: {cross: $texture}}}
tall_tinted_cross:
  models:
    ${name}_bottom: {parent: tinted_cross, textures: {cross: "${name}_bottom"}}
    ${name}_top: {parent: tinted_cross, textures: {cross: "${name}_top"}}
  choices:
    - {half=lower: {model: "${name}_bottom"}, half=upper: {model: "${name}_top"}}
wheat:
  models:
    wheat_stage0: {parent: crop, textures: {crop: wheat_stage0}}
    wheat_stage1: {parent: crop, textures: {crop: wheat_stage1}}
    wheat_stage2: {parent: crop, textures: {crop: wheat_stage2}}
    wheat_stage3: {parent: crop, textures: {crop: wheat_stage3}}
    wheat_stage4: {parent: crop, textures: {crop: wheat_stage4}}
    wheat_stage5: {parent: crop, textures: {crop: wheat_stage5}}
    wheat_stage6: {parent: crop, textures: {crop: wheat_stage6}}
    wheat_stage7: {parent: crop, textures: {crop: wheat_stage7}}
  choices:
    - age=0: {model: wheat_stage0}
      age=1: {model: wheat_stage1}
      age=2: {model: wheat_stage2}
      age=3: {model: wheat_stage3}
      age=4: {model: wheat_stage4}
      age=5: {model: wheat_stage5}
      age=6: {model: wheat_stage6}
      age=7: {model: wheat_stage7}
vine:
  parts:
    - {when: {north: "true"}}
    - {when: {east: "true"}, y: 90}
    - {when: {south: "true"}, y: 180}
    - {when: {west: "true"}, y: 270}
    # A vine on no wall hangs from the ceiling.
    - when: {OR: [{up: "true"}, {north: "false", east: "false", south: "false", west: "false"}]}
      x: 270
