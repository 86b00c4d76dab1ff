// The DataVersions at which Minecraft changed how it stores something. Each is named for a release,
// but has the number of the snapshot that made the change, where that is known.
#pragma once

enum {
    VERSION_1_12 = 1125,   // beds of other colours than red
    VERSION_1_13 = 1451,   // names in place of ids and damage values; names as JSON text
    VERSION_1_14 = 1803,   // lore as JSON text
    VERSION_1_16 = 2514,   // UUIDs as arrays
    VERSION_1_18 = 2844,   // chunks without a `Level`; the first that contents can be converted to
    VERSION_1_18_2 = 2970, // a chunk's `structures` in today's form
    VERSION_1_19 = 3090,   // cats' and paintings' variants
    VERSION_1_19_3 = 3218, // heads' sounds
    VERSION_1_19_4 = 3337, // fallbacks for translations
    VERSION_1_20 = 3439,   // signs with two sides
    VERSION_1_20_2 = 3568, // effects by name
    VERSION_1_20_3 = 3692, // short_grass; plain text as a bare JSON string
    VERSION_1_20_5 = 3818, // items' components; positions as arrays
    VERSION_1_21 = 3945,   // attribute modifiers by id
    VERSION_1_21_2 = 4055, // attributes' names, locks and food
    VERSION_1_21_4 = 4175, // furnaces and custom model data
    VERSION_1_21_5 = 4290, // text as NBT; tooltips; mobs' equipment
    VERSION_1_21_6 = 4430, // dialogs
    VERSION_25W35A = 4541, // iron chains
    VERSION_1_21_9 = 4548, // level.dat's spawn as a compound
    VERSION_1_21_11 = 4671,
    VERSION_26_1 = 4774, // dimensions' folders; most of level.dat in files of its own
    VERSION_26_3 = 5006, // block states as {id, properties}; pots' decorations
};

// The DataVersions of releases themselves, for use as labels.
enum {
    RELEASE_1_12_2 = 1343,
    RELEASE_1_14_4 = 1976,
    RELEASE_1_21_2 = 4080,
    RELEASE_1_21_4 = 4189,
    RELEASE_1_21_5 = 4325,
    RELEASE_1_21_8 = 4440,  // the last with the world border in level.dat
    RELEASE_1_21_10 = 4556, // the last with GameRules as strings
    RELEASE_26_3 = 5023,
};

// For messages, after the word "Minecraft": such as "1.19.4", or "1.20 (a snapshot)".
const char *release_name(int data_version);
