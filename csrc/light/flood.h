// The vector light kernel's flood fill, which is breadth first and uses one bit for each cell.
//
// Once direct sky light has been seeded, every step costs exactly one level. So the cells of level
// n - 1 are the unlit neighbours of the cells of level n, the *frontier*. The flood takes 14 such
// steps, and each finds the neighbours of 256 cells at once with shifts and ORs.
//
// A *tile* is one chunk's 16 x 16 plane in one register: a 16-bit lane for each z, and a bit for
// each x. A *strip* is three tiles from north to south, and a *layer* is the three strips at one y,
// from west to east. A step along x is then a bit shift, a step along z is a load that is one lane
// off, and a step along y is a load from the next layer. The load along z runs over from one strip
// into the next. That is harmless, because those lanes are 16 cells from the middle chunk and are
// never lit.
//
// Two kinds of block cannot be described by a mask. Slabs and the like close single faces, which
// become *barriers*. Sources below level 15 are kept in lists, and join the frontier when the flood
// has come down to their level.
#pragma once

#include "light/light.h"
#include "light/rules.h"
#include "simd/simd.h"

enum { LEVEL_BITS = 4, LAYER_SET_WORDS = HEIGHT_LIMIT / 64 + 1 };

typedef struct {
    u16x16 tiles[AROUND_COUNT];
} bit_layer_t;

static inline int tile_index(int strip, int row) { return strip * AROUND_SIDE + row; }

// Converts a chunk's index in the neighbourhood to its tile's index in a layer, or the reverse.
static inline int transpose_index(int index) {
    return tile_index(index % AROUND_SIDE, index / AROUND_SIDE);
}

// For one layer, the cells whose west, north, lower or upper boundary is closed to light.
typedef struct {
    bit_layer_t west, north, down, up;
} barriers_t;

// A light source below level 15. `tile`, `z` and `bit` locate it in layer `y`.
typedef struct dim_source {
    struct dim_source *next;
    int y, tile, z;
    uint16_t bit;
    bool stops_light;
} dim_source_t;

// A bit for each y.
typedef struct {
    uint64_t words[LAYER_SET_WORDS];
} layer_set_t;

static inline void layer_set_put(layer_set_t *set, int y, bool member) {
    set->words[y / 64] |= (uint64_t)member << y % 64;
}

static inline bool layer_set_has(const layer_set_t *set, int y) {
    return y >= 0 && set->words[y / 64] >> y % 64 & 1;
}

// The cells that the last step lit. Layers that are not `live` hold stale data and count as empty.
typedef struct {
    bit_layer_t *layers; // one more than the height: the sky above the world is a source too
    layer_set_t live;
} frontier_t;

// The result for one plane of the middle chunk: bits[i] holds bit i of each cell's level.
typedef struct {
    u16x16 bits[LEVEL_BITS];
} level_plane_t;

typedef struct {
    int height;
    barriers_t **barriers;                // by y; NULL for a layer that has none
    dim_source_t *dim_sources[LIGHT_MAX]; // a list for each level
    uint64_t special;                     // the sections that have a barrier or a dim source
    uint64_t dimly_lit;                   // the sections that a dim source may reach
    bit_layer_t *unlit;                   // by y: the cells that light may enter and has not yet
    layer_set_t has_unlit;
    frontier_t frontier;
    bit_layer_t *spare; // memory for the next frontier
} bit_flood_t;

// The cells from which light of a level can still reach the middle chunk.
const bit_layer_t *VECTOR(flood_reach)(int level);

// Collects the neighbourhood's barriers and dim sources. Returns false if memory ran out.
bool VECTOR(flood_add_special_blocks)(bit_flood_t *flood, const neighbourhood_t *around,
                                      arena_t *scratch);

// Floods from a frontier of level 15 down to level 1, and ORs the middle chunk's levels into
// `levels`.
void VECTOR(flood_run)(bit_flood_t *flood, channel_t channel, level_plane_t *levels);
