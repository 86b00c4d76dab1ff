// Work on many cells in one call: reading, writing, replacing, counting and casting rays.
//
// Each brings in a batch of chunks at a time, so that memory stays within the world's cache.
#pragma once

#include "craton/world.h"

#pragma GCC visibility push(default)

// The cells min + step * (i, j, k). Arrays that go with them are indexed [i][j][k]. A chunk that
// the steps pass over is not touched.
typedef struct cr_cells {
    int32_t min[3];
    int32_t count[3];
    int32_t step[3]; // each at least 1
    // Keeps to the chunks of cr_world_chunks: nothing is generated, and arrays are left as they are
    // elsewhere. It takes as long as those chunks need, however far the cells reach.
    bool only_existing;
} cr_cells;

// Arrays to fill, of which any may be NULL.
typedef struct cr_arrays {
    cr_state *blocks;
    uint8_t *sky_light;
    uint8_t *block_light;
    cr_biome *biome_ids;

    // What lies at or below each cell. A height is one less than the world's lowest y for nothing.
    int32_t *heights;            // of the highest block that is no kind of air
    int32_t *ground_heights;     // nor a plant, leaves, a fluid, or invisible
    cr_biome *surface_biome_ids; // at the highest block that can be seen
    uint8_t *surface_light;      // just above it: sky light in the high four bits, and block light
    uint8_t *surface_colours;    // [4]: the red, green, blue and alpha that the textures show
    int32_t *colour_heights;     // of the highest block that gives much of that colour
    int32_t *surface_heights;    // of the highest block that can be seen
} cr_arrays;

cr_status cr_world_read(cr_world *world, const cr_cells *cells, const cr_arrays *arrays,
                        cr_error *error);

// Whether each cell lies in a chunk of cr_world_chunks. It generates nothing.
cr_status cr_world_read_existence(cr_world *world, const cr_cells *cells, bool *exists,
                                  cr_error *error);

typedef struct cr_writing {
    const cr_state *states; // one for each cell, or NULL for `state` in all of them
    cr_state state;
    const bool *mask; // the cells to write, or NULL for all
} cr_writing;

// A state that the format cannot hold, or a damaged chunk, is found before anything changes.
cr_status cr_world_write(cr_world *world, const cr_cells *cells, const cr_writing *writing,
                         cr_error *error);

// The states that match any of some patterns, such as "oak_stairs", "*_ore" or "*[lit=true]". In a
// name, * stands for any text and ? for one character; with no namespace, it is Minecraft's. A
// pattern is an error if it matches no defined state and none in the save. For one that matches no
// state so far, the save is read until a match is found.
typedef struct cr_selection {
    const char *const *patterns;
    int32_t count;
} cr_selection;

// Sets CR_STATE_LIMIT answers, one for each state id. The first call reads the whole save, so that
// every state in it has an id.
cr_status cr_state_select(cr_world *world, const cr_selection *selection, bool *selected,
                          cr_error *error);

// The same without that pass, so it misses the states that get their ids later.
cr_status cr_state_select_known(cr_world *world, const cr_selection *selection, bool *selected,
                                cr_error *error);

// Makes two openings of a world agree on the id of every state and biome. The first export reads
// the whole save. Import straight after opening, with the same packs.
cr_status cr_world_export_ids(cr_world *world, cr_bytes *ids, cr_error *error);
cr_status cr_world_import_ids(cr_world *world, const uint8_t *ids, size_t size, cr_error *error);

cr_status cr_world_read_matches(cr_world *world, const cr_cells *cells,
                                const cr_selection *selection, bool *matches, cr_error *error);

typedef struct cr_replacement {
    cr_selection old_states;
    cr_state state;
    bool keeps_properties; // each that both blocks have, so that stairs face as they did
} cr_replacement;

// Refuses as cr_world_write does. `*changed` is a count of cells.
cr_status cr_world_replace(cr_world *world, const cr_cells *cells,
                           const cr_replacement *replacement, int64_t *changed, cr_error *error);

// For each state that was met, its cells at each of the heights that were asked for.
typedef struct cr_census {
    int32_t state_count;
    cr_state *states;
    uint64_t *counts; // [state_count][count[1]]
} cr_census;

// Counts only the cells of cr_world_chunks, so missing land is not counted as air.
cr_status cr_world_take_census(cr_world *world, const cr_cells *cells, cr_census *census,
                               cr_error *error);
void cr_census_free(cr_census *census);

// Uncompressed NBT: a compound whose list "block_entities" has those of the cells.
cr_status cr_world_block_entities(cr_world *world, const cr_cells *cells, cr_bytes *nbt,
                                  cr_error *error);

// Each array has a row for each ray. A miss has the face -1, an infinite distance, and air.
typedef struct cr_rays {
    int64_t count;
    const double *origins;    // [3]
    const double *directions; // [3], of any length but 0
    const double *reaches;    // in blocks

    int32_t *cells; // [3]
    int8_t *faces;  // through which the ray entered: a cr_face
    double *distances;
    cr_state *states;
} cr_rays;

// Finds the first block whose shape each ray enters, as the player's aim does: fluids have none.
cr_status cr_world_raycast(cr_world *world, const cr_rays *rays, cr_error *error);

// A section's states as they are now, with no copy made. Later edits do not show in it, and it
// stays valid after its chunk is unloaded or its world is destroyed.
typedef struct cr_section {
    const cr_state *states; // [y][z][x], 16 of each; or NULL where every cell holds `uniform`
    cr_state uniform;
} cr_section;

// `section_y` is a height divided by 16, and rounded down.
cr_status cr_world_view_section(cr_world *world, int32_t chunk_x, int32_t section_y,
                                int32_t chunk_z, cr_section *section, cr_error *error);
void cr_section_release(cr_section *section);

#pragma GCC visibility pop
