# Grasses, flowers, fungi and climbers.

.from_north: &from_north {facing=north: {}, facing=east: {y: 90}, facing=south: {y: 180}, facing=west: {y: 270}}

short_grass: tinted_cross
fern: tinted_cross
bush: tinted_cross
sugar_cane: tinted_cross
${small_flower}: cross
${tulip}_tulip: cross
dead_bush: cross
short_dry_grass: cross
tall_dry_grass: cross
cactus_flower: cross
brown_mushroom: cross
red_mushroom: cross
tall_grass: {family: tall_plant, parent: tinted_cross}
large_fern: {family: tall_plant, parent: tinted_cross}
lilac: {family: tall_plant, parent: cross}
rose_bush: {family: tall_plant, parent: cross}
peony: {family: tall_plant, parent: cross}
pink_petals: flowerbed
wildflowers: flowerbed
brown_mushroom_block: mushroom_block
red_mushroom_block: mushroom_block
mushroom_stem: mushroom_block
cactus: modelled
bamboo_sapling: {family: cross, texture: bamboo_stage0}
lily_pad: {family: {random: [{}, {y: 90}, {y: 180}, {y: 270}]}}
firefly_bush:
  family: {models: {$name: {parent: cross_emissive, textures: {cross: $name, cross_emissive: firefly_bush_emissive}}}}
sunflower:
  family:
    models: {sunflower_bottom: {parent: cross, textures: {cross: sunflower_bottom}}}
    choices: [{half=lower: {model: sunflower_bottom}, half=upper: {model: sunflower_top}}]
pitcher_plant:
  family:
    models:
      pitcher_plant_bottom: {parent: cross, textures: {cross: pitcher_crop_bottom_stage_4}}
      pitcher_plant_top: {parent: cross, textures: {cross: pitcher_crop_top_stage_4}}
    choices: [{half=lower: {model: pitcher_plant_bottom}, half=upper: {model: pitcher_plant_top}}]
bamboo:
  family:
    parts:
      - {when: {age: "0"}, model: bamboo1_age0}
      - {when: {age: "1"}, model: bamboo1_age1}
      - {when: {leaves: small}, model: bamboo_small_leaves}
      - {when: {leaves: large}, model: bamboo_large_leaves}
leaf_litter:
  family:
    parts:
      - {when: {facing: north, segment_amount: "1"}, model: leaf_litter_1}
      - {when: {facing: east, segment_amount: "1"}, model: leaf_litter_1, y: 90}
      - {when: {facing: south, segment_amount: "1"}, model: leaf_litter_1, y: 180}
      - {when: {facing: west, segment_amount: "1"}, model: leaf_litter_1, y: 270}
      - {when: {facing: north, segment_amount: 2|3}, model: leaf_litter_2}
      - {when: {facing: east, segment_amount: 2|3}, model: leaf_litter_2, y: 90}
      - {when: {facing: south, segment_amount: 2|3}, model: leaf_litter_2, y: 180}
      - {when: {facing: west, segment_amount: 2|3}, model: leaf_litter_2, y: 270}
      - {when: {facing: north, segment_amount: "3"}, model: leaf_litter_3}
      - {when: {facing: east, segment_amount: "3"}, model: leaf_litter_3, y: 90}
      - {when: {facing: south, segment_amount: "3"}, model: leaf_litter_3, y: 180}
      - {when: {facing: west, segment_amount: "3"}, model: leaf_litter_3, y: 270}
      - {when: {facing: north, segment_amount: "4"}, model: leaf_litter_4}
      - {when: {facing: east, segment_amount: "4"}, model: leaf_litter_4, y: 90}
      - {when: {facing: south, segment_amount: "4"}, model: leaf_litter_4, y: 180}
      - {when: {facing: west, segment_amount: "4"}, model: leaf_litter_4, y: 270}
vine:
  family:
    parts:
      - {when: {north: "true"}}
      - {when: {east: "true"}, y: 90}
      - {when: {south: "true"}, y: 180}
      - {when: {west: "true"}, y: 270}
      # A vine on no wall hangs from the ceiling.
      - when: {OR: [{up: "true"}, {north: "false", east: "false", south: "false", west: "false"}]}
        x: 270
bee_nest:
  family:
    textures: {side: bee_nest_side, top: bee_nest_top, bottom: bee_nest_bottom}
    models:
      bee_nest: {parent: orientable_with_bottom, textures: {front: bee_nest_front}}
      bee_nest_honey: {parent: orientable_with_bottom, textures: {front: bee_nest_front_honey}}
    choices: [*from_north, {honey_level=0|1|2|3|4: {}, honey_level=5: {model: bee_nest_honey}}]
