# Overrides for worlds that MC-CPP saved. An id here replaces its whole entry in minecraft.yml.

# Sixteen cloths, where Minecraft later put lapis, sandstone and others.
21: red_wool
22: orange_wool
23: yellow_wool
24: lime_wool
25: green_wool
26: cyan_wool  # aqua
27: light_blue_wool  # cyan
28: blue_wool
29: purple_wool
30: blue_concrete  # indigo
31: purple_concrete  # violet
32: magenta_wool
33: pink_wool
34: black_wool
35: light_gray_wool
36: white_wool

# The two redstone torches are the other way round.
75: redstone_torch
76: "redstone_torch[lit=false]"

# MC-CPP never writes data values, so those in its worlds are stale or absent. Only fluids use them.
1: stone
3: dirt
5: oak_planks
6: oak_sapling
12: sand
17: oak_log
18: "oak_leaves[distance=1,persistent=true]"
19: sponge
38: poppy
43: "smooth_stone_slab[type=double]"
44: smooth_stone_slab
46: tnt
50: torch
51: fire
53: oak_stairs
54: "chest[facing=south]"
55: "redstone_wire[east=side,north=side,south=side,west=side]"
59: "wheat[age=7]"
60: "farmland[moisture=7]"
61: "furnace[facing=south]"
62: "furnace[facing=south,lit=true]"
63: oak_sign
64: "oak_door[hinge=right]"
65: "ladder[facing=south]"
66: rail
67: cobblestone_stairs
68: "oak_wall_sign[facing=south]"
69: "lever[face=floor]"
70: stone_pressure_plate
71: "iron_door[hinge=right]"
72: oak_pressure_plate
77: "stone_button[facing=south]"
78: snow
81: cactus
83: sugar_cane
84: jukebox
