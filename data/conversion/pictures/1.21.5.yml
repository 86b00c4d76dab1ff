# Pigs and cows got square textures, cows a muzzle, and saddles their own files. See README.md.
- {rearrange: entity/pig/*, each: [pig, pig_saddle], size: [64, 32], new_size: [64, 64], kept: true}
- rearrange: entity/cow/*
  each: [cow, red_mooshroom, brown_mooshroom]
  size: [64, 32]
  new_size: [64, 64]
  kept: true
  up: [[7, 11, 6, 1, 2, 33], [7, 13, 6, 1, 8, 33], [7, 11, 1, 3, 1, 34], [12, 11, 1, 3, 8, 34]]
  pieces: [[7, 11, 6, 3, 2, 34]]
- cut: entity/horse/horse_*
  each: [brown, black, chestnut, creamy, darkbrown, gray, white]
  size: [64, 64]
  kept: true
  sprites:
    entity/equipment/horse_saddle/saddle: &saddle {size: [64, 64], pieces: [[0, 0, 26, 12], [26, 0, 38, 21]]}
- {cut: entity/horse/horse_*, each: [skeleton, zombie], size: [64, 64], kept: true, sprites: {entity/equipment/*_horse_saddle/saddle: *saddle}}
- {cut: entity/horse/*, each: [donkey, mule], size: [64, 64], kept: true, sprites: {entity/equipment/*_saddle/saddle: *saddle}}
- cut: entity/camel/camel
  size: [128, 128]
  kept: true
  sprites:
    entity/equipment/camel_saddle/saddle: {size: [128, 128], pieces: [[84, 52, 44, 12], [0, 64, 128, 64]]}
# A blank layer keeps the game's own undercoat off the pack's sheep.
- cut: entity/sheep/sheep
  size: [64, 32]
  copies: true
  sprites: {entity/sheep/sheep_wool_undercoat: {size: [64, 32], pieces: [[0, 0, 64, 32, clear]]}}
