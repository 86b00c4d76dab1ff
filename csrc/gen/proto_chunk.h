// A proto-chunk is a chunk that is being generated, as a flat array of states. The stages of
// generation, declared at the end, each write to it. x and z are relative to its corner, and y is
// the world's.
#pragma once

#include "gen/features/structures.h"
#include "gen/features/trees.h"
#include "gen/terrain/heightmap.h"

// The top block of a column after the terrain stage, before caves and features.
typedef struct {
    const biome_def_t *biome;
    int y;
    state_t state;
    bool is_soil; // the biome's own ground, not its shore, bed or cliff
} surface_t;

// `cells` holds whole planes of states, from the bottom of the world up to but not including `top`.
typedef struct {
    const generator_t *generator;
    chunk_pos_t chunk;
    int bottom;
    int top;
    state_t *cells;

    const heightmap_t *heightmap;
    span_t ground; // the lowest and highest that a cell of the chunk can be warped to
    float patches[PLANE_CELLS], woods[PLANE_CELLS]; // those two fields
    building_site_t site;                           // the structure that touches this chunk, if any
    surface_t surfaces[PLANE_CELLS];
    uint8_t biomes[BIOME_CELLS];
} proto_chunk_t;

// Allocates whole sections up to the y `highest`, or to the top of the world. Their cells are not
// set. Returns false if memory ran out.
bool proto_chunk_allocate(proto_chunk_t *proto, int highest, arena_t *scratch);

// Converts it to a column of sections. Returns NULL if memory ran out.
block_column_t *proto_chunk_finish(const proto_chunk_t *proto);

// NULL outside the proto-chunk.
static inline state_t *proto_chunk_cell(const proto_chunk_t *proto, int x, int y, int z) {
    if ((x | z) & ~SECTION_MASK || y < proto->bottom || y >= proto->top) return NULL;
    return &proto->cells[(y - proto->bottom) * PLANE_CELLS + z * SECTION_SIZE + x];
}

// Air outside the proto-chunk.
static inline state_t proto_chunk_get(const proto_chunk_t *proto, int x, int y, int z) {
    const state_t *cell = proto_chunk_cell(proto, x, y, z);
    return cell ? *cell : STATE_AIR;
}

static inline void proto_chunk_set(const proto_chunk_t *proto, int x, int y, int z, state_t state) {
    state_t *cell = proto_chunk_cell(proto, x, y, z);
    if (cell) *cell = state;
}

static inline void proto_chunk_fill_plane(const proto_chunk_t *proto, int y, state_t state) {
    assert(y >= proto->bottom && y < proto->top);
    state_t *plane = &proto->cells[(y - proto->bottom) * PLANE_CELLS];
#pragma GCC unroll 8
    for (int i = 0; i < PLANE_CELLS; i++) plane[i] = state;
}

static inline bool proto_chunk_replace(const proto_chunk_t *proto, int x, int y, int z, state_t old,
                                       state_t state) {
    state_t *cell = proto_chunk_cell(proto, x, y, z);
    if (!cell || *cell != old) return false;
    *cell = state;
    return true;
}

static inline uint64_t proto_chunk_hash(const proto_chunk_t *proto, uint64_t seed, int x, int y,
                                        int z) {
    return hash_position(seed, proto->chunk.x * SECTION_SIZE + x, y,
                         proto->chunk.z * SECTION_SIZE + z);
}

// The highest y that any stage may write to.
int proto_chunk_highest(const proto_chunk_t *proto, const tree_list_t *list);

// The stages, in the order in which they run. Those that return false ran out of memory.
void choose_trees(const proto_chunk_t *proto, tree_list_t *list);
bool fill_base_terrain(proto_chunk_t *proto, arena_t *scratch);
void place_ores(const proto_chunk_t *proto);
bool carve_caves(const proto_chunk_t *proto, arena_t *scratch);
void decorate_caves(const proto_chunk_t *proto);
void build_structure(const proto_chunk_t *proto);
void grow_tree(const proto_chunk_t *proto, const tree_t *tree);
void grow_plants(const proto_chunk_t *proto);
void place_snow_and_ice(const proto_chunk_t *proto);

// Whether carve_caves() would remove a cell. The cell may be in a neighbouring chunk.
bool is_cave_at(const proto_chunk_t *proto, int x, int y, int z);
