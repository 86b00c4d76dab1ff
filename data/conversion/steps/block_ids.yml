# The numeric ids of the blocks whose old names stand for several blocks from 1.13 on, or whose data values OptiFine's files often test.
{
  stone: 1, dirt: 3, planks: 5, sapling: 6, sand: 12, log: 17, leaves: 18, sponge: 19, sandstone: 24, tallgrass: 31, deadbush: 32, wool: 35,
  yellow_flower: 37, red_flower: 38, double_stone_slab: 43, stone_slab: 44, wheat: 59, farmland: 60, lit_furnace: 62, lit_redstone_ore: 74,
  stained_glass: 95, monster_egg: 97, stonebrick: 98, brown_mushroom_block: 99, red_mushroom_block: 100, nether_wart: 115,
  lit_redstone_lamp: 124, double_wooden_slab: 125, wooden_slab: 126, cobblestone_wall: 139, carrots: 141, potatoes: 142, anvil: 145,
  quartz_block: 155, stained_hardened_clay: 159, stained_glass_pane: 160, leaves2: 161, log2: 162, prismarine: 168, hay_block: 170,
  carpet: 171, double_plant: 175, red_sandstone: 179, double_stone_slab2: 181, stone_slab2: 182, concrete: 251, concrete_powder: 252
}
