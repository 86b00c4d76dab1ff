// Patches an edit into the NBT of one of Minecraft's own chunks, of 1.18 or later. Only what
// differs between the chunk as it was decoded and as it is now is written, in the form of the
// chunk's own DataVersion. Everything else is copied, so nothing depends on Craton understanding
// it.
#pragma once

#include "storage/store.h"

typedef struct {
    const store_t *store;
    chunk_pos_t position;
    const block_column_t *before, *after; // the same column, if only the light has changed

    // Craton's light before and after the edit. Only the cells in which they differ are written, so
    // the rest keep Minecraft's own light. With no `light_before`, all are. With no `light_after`,
    // none is.
    const light_column_t *light_before, *light_after;
    bool has_sky;
    bool is_light_in_doubt; // unknown blocks are near, and Minecraft should add their light
} chunk_patch_t;

// `out` is left empty if the chunk need not change.
bool anvil_patch(const chunk_patch_t *patch, const buffer_t *nbt, arena_t *scratch, buffer_t *out,
                 cr_error *error);

// The rest are its stages, in patch_sections.c and patch_light.c.

// Appends the list of sections.
bool patch_sections(const chunk_patch_t *patch, const stored_chunk_t *stored, arena_t *scratch,
                    buffer_t *out, bool *changed_light, cr_error *error);

enum { LIGHT_ARRAY_SIZE = SECTION_CELLS / 2 };

// One channel's new arrays.
typedef struct {
    const char *name;
    uint64_t sections; // a bit for each section that has one
    uint8_t arrays[SECTION_LIMIT][LIGHT_ARRAY_SIZE];
} light_patch_t;

// `sections` has the stored tag of each of the column's sections, or NBT_END.
void patch_light(const chunk_patch_t *patch, const nbt_t *sections, int shift,
                 light_patch_t *light);

// Paper's light engine marks the chunks that it has lit with this tag, in place of isLightOn.
#define STARLIGHT_VERSION "starlight.light_version"
