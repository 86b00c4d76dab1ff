# The Nether and the End, fire and portals.

netherrack: cube
soul_sand: cube
soul_soil: cube
glowstone: cube
crying_obsidian: cube
gilded_blackstone: cube
nether_quartz_ore: cube
nether_gold_ore: cube
nether_wart_block: cube
warped_wart_block: cube
shroomlight: cube
end_stone: cube
basalt: sided_pillar
polished_basalt: sided_pillar
bone_block: sided_pillar
${fungus}_fungus: cross
${fungus}_roots: cross
nether_sprouts: cross
weeping_vines: cross
weeping_vines_plant: cross
twisting_vines: cross
twisting_vines_plant: cross
magma_block: {family: cube, texture: magma}
blackstone: capped_cube
ancient_debris: {family: capped_cube, textures: {side: ancient_debris_side}}
${fungus}_nylium: {family: capped_cube, textures: {top: "${fungus}_nylium", side: "${fungus}_nylium_side", bottom: netherrack}}
nether_portal: {family: {choices: [{axis=x: {model: nether_portal_ns}, axis=z: {model: nether_portal_ew}}]}}
end_portal: modelled
end_gateway: {family: cube, texture: end_portal}

# Fire that clings to nothing burns on the floor.
fire:
  family:
    models: &flames
      ${name}_floor0: {parent: template_fire_floor, textures: {fire: "${name}_0"}}
      ${name}_side0: {parent: template_fire_side, textures: {fire: "${name}_0"}}
      ${name}_side1: {parent: template_fire_side, textures: {fire: "${name}_1"}}
      ${name}_up0: {parent: template_fire_up, textures: {fire: "${name}_0"}}
    parts:
      - {when: &grounded {north: "false", east: "false", south: "false", west: "false", up: "false"}, model: fire_floor0}
      - {when: {OR: [{north: "true"}, *grounded]}, model: fire_side1}
      - {when: {OR: [{east: "true"}, *grounded]}, model: fire_side0, y: 90}
      - {when: {OR: [{south: "true"}, *grounded]}, model: fire_side1, y: 180}
      - {when: {OR: [{west: "true"}, *grounded]}, model: fire_side0, y: 270}
      - {when: {up: "true"}, model: fire_up0}
soul_fire:
  family:
    models: *flames
    parts:
      - {model: soul_fire_floor0}
      - {model: soul_fire_side1}
      - {model: soul_fire_side0, y: 90}
      - {model: soul_fire_side1, y: 180}
      - {model: soul_fire_side0, y: 270}

chorus_flower:
  family:
    models:
      chorus_flower: {parent: template_chorus_flower, textures: {texture: chorus_flower}}
      chorus_flower_dead: {parent: template_chorus_flower, textures: {texture: chorus_flower_dead}}
    choices: [{age=0|1|2|3|4: {}, age=5: {model: chorus_flower_dead}}]
chorus_plant:
  family:
    parts:
      - {when: {north: "true"}, model: chorus_plant_side}
      - {when: {east: "true"}, model: chorus_plant_side, y: 90}
      - {when: {south: "true"}, model: chorus_plant_side, y: 180}
      - {when: {west: "true"}, model: chorus_plant_side, y: 270}
      - {when: {up: "true"}, model: chorus_plant_side, x: 270}
      - {when: {down: "true"}, model: chorus_plant_side, x: 90}
      - {when: {north: "false"}, model: chorus_plant_noside}
      - {when: {east: "false"}, model: chorus_plant_noside, y: 90}
      - {when: {south: "false"}, model: chorus_plant_noside, y: 180}
      - {when: {west: "false"}, model: chorus_plant_noside, y: 270}
      - {when: {up: "false"}, model: chorus_plant_noside, x: 270}
      - {when: {down: "false"}, model: chorus_plant_noside, x: 90}
