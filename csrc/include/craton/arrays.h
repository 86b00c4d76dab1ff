// Work on many cells in one call: reading, writing, finding, replacing, counting and casting rays.
//
// Each call loads a batch of chunks at a time, so that memory stays within the world's cache.
#pragma once

#include "craton/world.h"

#pragma GCC visibility push(default)

// The cells min + step * (i, j, k). Arrays that go with them are indexed [i][j][k]. A chunk that
// holds none of the cells is not touched.
typedef struct cr_cells {
    int32_t min[3];
    int32_t count[3];
    int32_t step[3]; // each at least 1
    // Limits the call to the chunks that cr_world_chunks lists. Nothing is generated, and array
    // elements for other chunks are left unchanged. The time taken depends on the number of those
    // chunks, not on the size of the box.
    bool only_existing;
} cr_cells;

// The arrays to fill, each with one element for each cell. Any may be NULL.
typedef struct cr_arrays {
    cr_state *blocks;
    uint8_t *sky_light;
    uint8_t *block_light;
    cr_biome *biome_ids;

    // These describe what lies at or below each cell. The surface is the highest visible block.
    // Where there is no such block, a height is one less than the world's lowest y.
    int32_t *heights;        // of the highest block that is not air
    int32_t *ground_heights; // the same, ignoring plants, leaves, fluids and invisible blocks
    cr_biome *surface_biome_ids;
    uint8_t *surface_light;   // just above the surface: sky light * 16 + block light
    uint8_t *surface_colours; // [4]: the RGBA colour of the textures, seen from above
    int32_t *colour_heights;  // of the highest block that gives much of that colour
    int32_t *surface_heights;
} cr_arrays;

cr_status cr_world_read(cr_world *world, const cr_cells *cells, const cr_arrays *arrays,
                        cr_error *error);

// The same for a map: the cells are one layer at the top of the world, and the arrays are those
// from `ground_heights` on. Where a chunk has a roof, as in the Nether, they describe the floor
// beneath it. A column that is solid up to the roof has the height of the roof's underside, and is
// darker.
cr_status cr_world_read_map(cr_world *world, const cr_cells *cells, const cr_arrays *arrays,
                            cr_error *error);

// Some chunks that lie together, and the lowest and highest of their coordinates.
typedef struct cr_patch {
    cr_chunk low, high;
    int64_t chunk_count;
} cr_patch;

typedef struct cr_main_land {
    bool has_chunks;
    cr_chunk bounds[2];
    int32_t left_out_count;
    cr_patch *left_out; // the nearest first
} cr_main_land;

// Like cr_world_chunk_bounds, but it leaves out the patches of land that are so small and so far
// off that they would shrink the rest of a map to a dot.
cr_status cr_world_find_main_land(cr_world *world, cr_main_land *land, cr_error *error);
void cr_main_land_free(cr_main_land *land);

// The columns of a map, as cr_world_read gives them: indexed [x][z].
typedef struct cr_map {
    int32_t size_x, size_z;
    int32_t scale;          // the side of each column's square of pixels
    int32_t spacing;        // the blocks from one column to the next, or 0 for no hill shading
    const int32_t *heights; // below the world where there is nothing to show
    const uint8_t *colours; // [4]: RGBA; or NULL to use the rest
    const uint16_t *indices;
    const double *palette; // [palette_size][3]: RGB, from 0 to 255
    int32_t palette_size;  // a column whose index is not below this is left blank
} cr_map;

// Fills `pixels` with RGB, indexed [size_z * scale][size_x * scale][3], so north is at the top.
cr_status cr_world_paint_map(cr_world *world, const cr_map *map, uint8_t *pixels, cr_error *error);

// Whether each cell lies in a chunk of cr_world_chunks. It generates nothing.
cr_status cr_world_read_existence(cr_world *world, const cr_cells *cells, bool *exists,
                                  cr_error *error);

typedef struct cr_writing {
    const cr_state *states; // one for each cell, or NULL for `state` in all of them
    cr_state state;
    const bool *mask; // the cells to write, or NULL for all
} cr_writing;

// A write that fails, as on a damaged chunk or a state that the format cannot store, changes
// nothing.
cr_status cr_world_write(cr_world *world, const cr_cells *cells, const cr_writing *writing,
                         cr_error *error);

// Selects the states that match any of the patterns, such as "oak_stairs", "*_ore" or
// "*[lit=true]". In a name, * stands for any text and ? for one character, and the default
// namespace is "minecraft". A pattern that matches no known state makes the call read the save
// until it finds a match. If there is none, the call fails.
typedef struct cr_selection {
    const char *const *patterns;
    int32_t count;
} cr_selection;

// Fills CR_STATE_LIMIT flags, one for each state id. The first call reads the whole save, so that
// every state in it has an id.
cr_status cr_state_select(cr_world *world, const cr_selection *selection, bool *selected,
                          cr_error *error);

// The same without reading the whole save, so it misses the states that get their ids later.
cr_status cr_state_select_known(cr_world *world, const cr_selection *selection, bool *selected,
                                cr_error *error);

// These make two handles on the same world agree on the id of every state and biome. The first
// export reads the whole save. Import straight after opening, with the same packs.
cr_status cr_world_export_ids(cr_world *world, cr_bytes *ids, cr_error *error);
cr_status cr_world_import_ids(cr_world *world, const uint8_t *ids, size_t size, cr_error *error);

// Whether each cell's state is in the selection.
cr_status cr_world_read_matches(cr_world *world, const cr_cells *cells,
                                const cr_selection *selection, bool *matches, cr_error *error);

// The same, for an array that is all false to begin with. It is quicker for a rare block, since it
// writes nothing for the sections that have no match.
cr_status cr_world_mark_matches(cr_world *world, const cr_cells *cells,
                                const cr_selection *selection, bool *matches, cr_error *error);

// The cells that a search found: each array has `count` elements, and is NULL if that is 0.
typedef struct cr_found {
    int64_t count;
    int32_t *x, *y, *z;
    cr_state *states;
} cr_found;

// Finds the cells whose states are in the selection, in the chunks that cr_world_chunks lists. They
// come chunk by chunk, in that list's order, and within a chunk by y, then z, then x. A result that
// would fill half of all memory fails with CR_NO_MEMORY.
cr_status cr_world_find(cr_world *world, const cr_cells *cells, const cr_selection *selection,
                        cr_found *found, cr_error *error);
void cr_found_free(cr_found *found);

typedef struct cr_replacement {
    cr_selection old_states;
    cr_state state;
    bool keeps_properties; // those that both blocks have, so that stairs keep their facing
} cr_replacement;

// Fails as cr_world_write does. Sets `*changed` to the number of cells that changed.
cr_status cr_world_replace(cr_world *world, const cr_cells *cells,
                           const cr_replacement *replacement, int64_t *changed, cr_error *error);

// A histogram: for each state that occurs, the number of its cells at each of the cells' heights.
typedef struct cr_census {
    int32_t state_count;
    cr_state *states;
    uint64_t *counts; // [state_count][count[1]]
} cr_census;

// Counts only in the chunks that cr_world_chunks lists, so a missing chunk is not counted as air.
cr_status cr_world_take_census(cr_world *world, const cr_cells *cells, cr_census *census,
                               cr_error *error);

// The same, but faster, with one count for each state instead of one for each height.
cr_status cr_world_take_totals(cr_world *world, const cr_cells *cells, cr_census *census,
                               cr_error *error);
void cr_census_free(cr_census *census);

// Gives the cells' block entities as uncompressed NBT: a compound with the list "block_entities".
cr_status cr_world_block_entities(cr_world *world, const cr_cells *cells, cr_bytes *nbt,
                                  cr_error *error);

// Each array has a row for each ray. A miss has the face -1, an infinite distance, and air.
typedef struct cr_rays {
    int64_t count;
    const double *origins;    // [3]
    const double *directions; // [3], of any length but 0
    const double *reaches;    // the maximum distances, in blocks

    // The results.
    int32_t *cells; // [3]
    int8_t *faces;  // through which the ray entered: a cr_face
    double *distances;
    cr_state *states;
} cr_rays;

// Finds the first block whose shape each ray enters, as the player's aim does. Rays pass through
// fluids.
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
