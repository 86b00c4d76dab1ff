torch: torch
wall_torch: {family: wall_torch, texture: torch}
bookshelf: {family: capped_cube, textures: {top: oak_planks, bottom: oak_planks}}
crafting_table: crafting_table
furnace: furnace
chest: chest
jukebox: {family: capped_cube, textures: {side: jukebox_side, bottom: jukebox_side}}
tnt: {family: capped_cube, textures: {side: tnt_side, bottom: tnt_bottom}}
spawner: cube
ladder: modelled_facing
oak_sign: sign
oak_wall_sign: modelled_facing
rail: rail
redstone_wire: redstone_wire
redstone_torch: redstone_torch
redstone_wall_torch: redstone_wall_torch
lever: lever
