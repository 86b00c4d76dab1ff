# Tools, weapons and armour.

generated: {parent: builtin/generated, gui_light: front}
handheld: {parent: item/generated}
handheld_rod: {parent: item/handheld}

${tier}_${tool}: {parent: item/handheld, grid: $tool, ramps: ["${tier}_gear", handle, brass]}
stick: {parent: item/handheld, ramps: [handle]}
debug_stick: {parent: item/handheld, grid: stick, ramps: [violet]}
shears: {ramps: [iron_gear, red, steel]}
flint_and_steel: {ramps: [iron_gear, knapped_flint]}
bow: {ramps: [handle, twine, red]}
crossbow: {texture: crossbow_standby, ramps: [rail_steel, handle, twine]}
arrow: {ramps: [rail_steel, handle, white]}
spectral_arrow: {grid: arrow, ramps: [golden_gear, brass, yellow]}
tipped_arrow: {grid: arrow, ramps: [magenta, handle, white]}
fishing_rod: {parent: item/handheld_rod, ramps: [iron_gear, handle, twine, red]}
carrot_on_a_stick: &baited
  parent: item/handheld_rod
  grid: rod_and_line
  ramps: [orange, handle, twine]
  layers: [{grid: bait_carrot, at: [[10, 7]], ramps: [orange, leaf]}]
warped_fungus_on_a_stick: {<<: *baited, layers: [{grid: bait_fungus, at: [[10, 6]], ramps: [warped_growth, orange]}]}
trident: {parent: item/handheld, ramps: [iron_gear, sea_stone]}
mace: {parent: item/handheld, ramps: [rail_steel, lavender]}
brush: {parent: item/handheld, ramps: [copper, handle, cream]}
spyglass: {ramps: [copper, hide, amethyst]}
shield: {ramps: [oak, rail_steel, iron_gear]}
compass: {texture: compass_16, ramps: [rail_steel, cream, red]}
recovery_compass: {texture: recovery_compass_16, grid: compass, ramps: [cyan, gray, soul_flame]}
clock: {texture: clock_00, ramps: [golden_gear, cream, navy]}
lead: {ramps: [path, lime]}
saddle: {ramps: [hide, red, iron_gear]}

${plate}_${armour}: {grid: $armour, ramps: ["${plate}_gear", "${plate}_gear"]}
leather_${armour}: {grid: $armour, ramps: [hide, handle]}
chainmail_${armour}:
  grid: $armour
  ramps: [rail_steel, iron_gear]
  layers: [{grid: chain_links, at: [[0, 2], [0, 4], [0, 6], [0, 8], [0, 10], [0, 12]]}]
turtle_helmet: {grid: helmet, ramps: [seagrass, pale_leaf]}
elytra: {ramps: ["#8c88ac", gray]}
leather_horse_armor: {grid: horse_armor, ramps: [hide, brown]}
iron_horse_armor: {grid: horse_armor, ramps: [iron_gear, red]}
golden_horse_armor: {grid: horse_armor, ramps: [golden_gear, red]}
diamond_horse_armor: {grid: horse_armor, ramps: [diamond_gear, blue]}
wolf_armor: {ramps: ["#b87870", brown]}

empty_armor_slot_${armour}: {is_item: false, outline: false, grid: empty_$armour, ramps: [light_gray]}
empty_armor_slot_shield: {is_item: false, outline: false, grid: empty_shield, ramps: [light_gray]}

bucket: {ramps: [iron_gear, steel]}
water_bucket: {over: bucket, layers: [{grid: bucket_contents, at: &brim [[3, 6]], ramps: [iron, "#3474e0"]}]}
lava_bucket: {over: bucket, layers: [{grid: bucket_contents, at: *brim, shade: -1, ramps: [iron, lava]}]}
milk_bucket: {over: bucket, layers: [{grid: bucket_contents, at: *brim, shade: 2, ramps: [iron, cream]}]}
powder_snow_bucket: {over: bucket, layers: [{grid: bucket_contents, at: [[3, 6], [3, 4]], ramps: [iron, snow]}]}
cod_bucket: {over: water_bucket, ramps: [iron, path, black], layers: &catch [{grid: bucket_fish, at: [[4, 4]]}]}
salmon_bucket: {over: water_bucket, ramps: [iron, red, black], layers: *catch}
tropical_fish_bucket: {over: water_bucket, ramps: [iron, orange, black], layers: *catch}
pufferfish_bucket: {over: water_bucket, ramps: [iron, yellow, black], layers: *catch}
axolotl_bucket: {over: water_bucket, ramps: [iron, pink, black], layers: *catch}
tadpole_bucket: {over: water_bucket, ramps: [iron, brown, white], layers: *catch}
