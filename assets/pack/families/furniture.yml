.from_north: &from_north {facing=north: {}, facing=east: {y: 90}, facing=south: {y: 180}, facing=west: {y: 270}}
.from_south: &from_south {facing=south: {}, facing=west: {y: 90}, facing=north: {y: 180}, facing=east: {y: 270}}

bed:
  models:
    ${name}_head: {parent: template_bed_head, textures: {up: "${name}_head_up", east: "${name}_head_east", west: "${name}_head_west"}}
    ${name}_foot:
      parent: template_bed_foot
      textures: {up: "${name}_foot_up", east: "${name}_foot_east", west: "${name}_foot_west", south: "${name}_foot_south"}
  choices:
    - *from_north
    - {part=head: {model: "${name}_head"}, part=foot: {model: "${name}_foot"}}
cake:
  choices:
    - bites=0: {}
      bites=1: {model: cake_slice1}
      bites=2: {model: cake_slice2}
      bites=3: {model: cake_slice3}
      bites=4: {model: cake_slice4}
      bites=5: {model: cake_slice5}
      bites=6: {model: cake_slice6}
statue:
  textures: {texture: $texture}
  models:
    ${name}_standing: {parent: template_statue_standing}
    ${name}_sitting: {parent: template_statue_sitting}
    ${name}_running: {parent: template_statue_running}
    ${name}_star: {parent: template_statue_star}
  choices:
    - *from_north
    - copper_golem_pose=standing: {model: "${name}_standing"}
      copper_golem_pose=sitting: {model: "${name}_sitting"}
      copper_golem_pose=running: {model: "${name}_running"}
      copper_golem_pose=star: {model: "${name}_star"}

# Turns in sixteen steps. Packs hold empty models under these blocks' own names, so every model here has a suffix.
rotating:
  models: &steps
    ${name}_0: {parent: "template_${shape}_0"}
    ${name}_1: {parent: "template_${shape}_1"}
    ${name}_2: {parent: "template_${shape}_2"}
    ${name}_3: {parent: "template_${shape}_3"}
  choices:
    - rotation=0: {model: "${name}_0"}
      rotation=1: {model: "${name}_1"}
      rotation=2: {model: "${name}_2"}
      rotation=3: {model: "${name}_3", y: 90}
      rotation=4: {model: "${name}_0", y: 90}
      rotation=5: {model: "${name}_1", y: 90}
      rotation=6: {model: "${name}_2", y: 90}
      rotation=7: {model: "${name}_3", y: 180}
      rotation=8: {model: "${name}_0", y: 180}
      rotation=9: {model: "${name}_1", y: 180}
      rotation=10: {model: "${name}_2", y: 180}
      rotation=11: {model: "${name}_3", y: 270}
      rotation=12: {model: "${name}_0", y: 270}
      rotation=13: {model: "${name}_1", y: 270}
      rotation=14: {model: "${name}_2", y: 270}
      rotation=15: {model: "${name}_3"}
hanging_sign:
  models:
    <<: *steps
    ${name}_attached_0: {parent: template_attached_sign_0}
    ${name}_attached_1: {parent: template_attached_sign_1}
    ${name}_attached_2: {parent: template_attached_sign_2}
    ${name}_attached_3: {parent: template_attached_sign_3}
  choices:
    - attached=false,rotation=0: {model: "${name}_0"}
      attached=false,rotation=1: {model: "${name}_1"}
      attached=false,rotation=2: {model: "${name}_2"}
      attached=false,rotation=3: {model: "${name}_3", y: 90}
      attached=false,rotation=4: {model: "${name}_0", y: 90}
      attached=false,rotation=5: {model: "${name}_1", y: 90}
      attached=false,rotation=6: {model: "${name}_2", y: 90}
      attached=false,rotation=7: {model: "${name}_3", y: 180}
      attached=false,rotation=8: {model: "${name}_0", y: 180}
      attached=false,rotation=9: {model: "${name}_1", y: 180}
      attached=false,rotation=10: {model: "${name}_2", y: 180}
      attached=false,rotation=11: {model: "${name}_3", y: 270}
      attached=false,rotation=12: {model: "${name}_0", y: 270}
      attached=false,rotation=13: {model: "${name}_1", y: 270}
      attached=false,rotation=14: {model: "${name}_2", y: 270}
      attached=false,rotation=15: {model: "${name}_3"}
      attached=true,rotation=0: {model: "${name}_attached_0"}
      attached=true,rotation=1: {model: "${name}_attached_1"}
      attached=true,rotation=2: {model: "${name}_attached_2"}
      attached=true,rotation=3: {model: "${name}_attached_3", y: 90}
      attached=true,rotation=4: {model: "${name}_attached_0", y: 90}
      attached=true,rotation=5: {model: "${name}_attached_1", y: 90}
      attached=true,rotation=6: {model: "${name}_attached_2", y: 90}
      attached=true,rotation=7: {model: "${name}_attached_3", y: 180}
      attached=true,rotation=8: {model: "${name}_attached_0", y: 180}
      attached=true,rotation=9: {model: "${name}_attached_1", y: 180}
      attached=true,rotation=10: {model: "${name}_attached_2", y: 180}
      attached=true,rotation=11: {model: "${name}_attached_3", y: 270}
      attached=true,rotation=12: {model: "${name}_attached_0", y: 270}
      attached=true,rotation=13: {model: "${name}_attached_1", y: 270}
      attached=true,rotation=14: {model: "${name}_attached_2", y: 270}
      attached=true,rotation=15: {model: "${name}_attached_3"}
wall_hung:
  models: {"${name}_hung": {parent: "template_wall_${shape}"}}
  model: ${name}_hung
  choices: [*from_south]
wall_head:
  models: {"${name}_hung": {parent: "template_wall_${shape}"}}
  model: ${name}_hung
  choices: [*from_north]
