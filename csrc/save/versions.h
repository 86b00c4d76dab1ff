// The DataVersions at which Minecraft changed how it stores something. Each is named for its
// release, but where the change is known to have come in an earlier snapshot, it is that one's.
#pragma once

enum {
    VERSION_1_13 = 1451,   // names in place of ids and damage values; names as JSON text
    VERSION_1_14 = 1803,   // lore as JSON text
    VERSION_1_20 = 3463,   // the last change to a chunk's other tags before DATA_VERSION
    VERSION_1_20_5 = 3818, // item components
    VERSION_1_21_2 = 4055, // attributes' names, locks and food
    VERSION_1_21_4 = 4175, // furnaces and custom model data
    VERSION_1_21_5 = 4290, // text as NBT; tooltips; mobs' equipment
    VERSION_1_21_9 = 4548, // level.dat's spawn as a compound
    VERSION_1_21_11 = 4671,
    VERSION_26_1 = 4774, // dimensions' folders; most of level.dat in files of its own
    VERSION_26_3 = 5006, // block states as {id, properties}; pots' decorations
};
