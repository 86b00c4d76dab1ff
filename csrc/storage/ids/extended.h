// Reads the sections of mods that lift the limit of 4,096 block ids. JustEnoughIDs adds a palette,
// and NotEnoughIDs and EndlessIDs add arrays for more bits.
#pragma once

#include "chunk/coordinates.h"
#include "codec/nbt.h"

typedef struct {
    int32_t ids[SECTION_CELLS];
    int32_t data[SECTION_CELLS];
} extended_section_t;

// Whether a section stores numbers, in Minecraft's way or in a mod's.
static inline bool section_has_numbers(nbt_t section) {
    return nbt_find(section, "Blocks").type != NBT_END ||
           nbt_find(section, "Blocks16").type != NBT_END;
}

// Whether a section from before 1.13 has any of those mods' tags.
bool section_has_extended_ids(nbt_t section);

bool extended_section_read(nbt_t section, extended_section_t *cells, cr_error *error);
