# Crops and gourds.

carrots: &root_crop {family: crop, parent: crop, age0: 0|1, age1: 2|3, age2: 4|5|6, age3: 7}
potatoes: *root_crop
beetroots: &quick_crop {family: crop, parent: crop, age0: 0, age1: 1, age2: 2, age3: 3}
sweet_berry_bush: {<<: *quick_crop, parent: cross}
${gourd}: {family: {models: {$gourd: {parent: cube_column, textures: {side: "${gourd}_side", end: "${gourd}_top"}}}}}
${gourd}_stem: gourd_stem
attached_${gourd}_stem:
  family:
    models: {$name: {parent: stem_fruit, textures: {stem: "${gourd}_stem", upperstem: $name}}}
    choices: [{facing=west: {}, facing=north: {y: 90}, facing=east: {y: 180}, facing=south: {y: 270}}]
carved_pumpkin: carved_gourd
jack_o_lantern: carved_gourd
wheat:
  family:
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
torchflower_crop:
  family:
    models:
      torchflower_crop_stage0: {parent: cross, textures: {cross: torchflower_crop_stage0}}
      torchflower_crop_stage1: {parent: cross, textures: {cross: torchflower_crop_stage1}}
    choices:
      - age=0: {model: torchflower_crop_stage0}
        age=1: {model: torchflower_crop_stage1}
nether_wart:
  family:
    models:
      nether_wart_stage0: {parent: crop, textures: {crop: nether_wart_stage0}}
      nether_wart_stage1: {parent: crop, textures: {crop: nether_wart_stage1}}
      nether_wart_stage2: {parent: crop, textures: {crop: nether_wart_stage2}}
    choices:
      - age=0: {model: nether_wart_stage0}
        age=1|2: {model: nether_wart_stage1}
        age=3: {model: nether_wart_stage2}
cocoa:
  family:
    choices:
      - {facing=south: {}, facing=west: {y: 90}, facing=north: {y: 180}, facing=east: {y: 270}}
      - {age=0: {model: cocoa_stage0}, age=1: {model: cocoa_stage1}, age=2: {model: cocoa_stage2}}
pitcher_crop:
  family:
    models:
      pitcher_crop_bottom_stage_1: {parent: template_pitcher_crop, textures: {cross: pitcher_crop_bottom_stage_1}}
      pitcher_crop_bottom_stage_2: {parent: template_pitcher_crop, textures: {cross: pitcher_crop_bottom_stage_2}}
      pitcher_crop_bottom_stage_3: {parent: template_pitcher_crop, textures: {cross: pitcher_crop_bottom_stage_3}}
      pitcher_crop_bottom_stage_4: {parent: template_pitcher_crop, textures: {cross: pitcher_crop_bottom_stage_4}}
      pitcher_crop_top_stage_3: {parent: cross, textures: {cross: pitcher_crop_top_stage_3}}
      pitcher_crop_top_stage_4: {parent: cross, textures: {cross: pitcher_crop_top_stage_4}}
    choices:
      - half=upper,age=0|1|2|3: {model: pitcher_crop_top_stage_3}
        half=upper,age=4: {model: pitcher_crop_top_stage_4}
        half=lower,age=0: {model: pitcher_crop_bottom_stage_0}
        half=lower,age=1: {model: pitcher_crop_bottom_stage_1}
        half=lower,age=2: {model: pitcher_crop_bottom_stage_2}
        half=lower,age=3: {model: pitcher_crop_bottom_stage_3}
        half=lower,age=4: {model: pitcher_crop_bottom_stage_4}
