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
// A step visits only the strips that the frontier touches and that still have unlit cells. A layer
// is *seeded*, or set up, only when the flood comes near it. Strips that are not visited keep an
// older frontier. That is harmless too, since its neighbours are lit already.
//
// Two kinds of block cannot be described by a mask. Slabs and the like close single faces, which
// become *barriers*. Sources below level 15 are kept in lists of tiles, and join the frontier when
// the flood has come down to their level.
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

// Light sources of one level below 15, in one tile of layer `y`.
typedef struct dim_source {
    u16x16 cells;
    struct dim_source *next;
    int y, tile;
    bool stops_light;
} dim_source_t;

// One trait's masks for one section of each tile.
typedef struct {
    const uint16_t *rows[AROUND_COUNT];
} tile_masks_t;

ALWAYS_INLINE u16x16 tile_at(const tile_masks_t *masks, int tile, int y) {
    return load_u16(&masks->rows[tile][(y & SECTION_MASK) * SECTION_SIZE]);
}

// A bit for each y.
typedef struct {
    uint64_t words[LAYER_SET_WORDS];
} layer_set_t;

static inline void layer_set_add(layer_set_t *set, int y) {
    set->words[(unsigned)y / 64] |= UINT64_C(1) << (unsigned)y % 64;
}

static inline bool layer_set_has(const layer_set_t *set, int y) {
    return set->words[(unsigned)y / 64] >> (unsigned)y % 64 & 1;
}

// The result for one plane of the middle chunk: bits[i] holds bit i of each cell's level.
typedef struct {
    u16x16 bits[LEVEL_BITS];
} level_plane_t;

// One channel of the middle chunk. Layers from `height` up are at level 15. Those below it are dark
// unless they are `seeded`, and only those have planes.
typedef struct {
    int height;
    layer_set_t seeded;
    level_plane_t *planes;
} levels_t;

typedef struct {
    bit_layer_t in_range;                  // the cells that can affect the middle chunk
    const tile_masks_t *walls;             // by section: the cells that stop light
    barriers_t **barriers;                 // by y; NULL for a layer that has none
    layer_set_t has_barriers[AROUND_SIDE]; // by strip: the layers in which they affect it
    dim_source_t *dim_sources[LIGHT_MAX];  // a list for each level
    levels_t *levels;                      // of the channel that is being flooded

    // By y. The last two also have the layers just below and above the flood's.
    bit_layer_t *unlit;    // the cells that light may enter and has not yet
    bit_layer_t *frontier; // the cells that the last step lit
    bit_layer_t *spare;    // the next frontier

    // By strip: the layers in which the frontier has cells, and those in which another strip's
    // frontier is beside it.
    layer_set_t live[AROUND_SIDE];
    layer_set_t beside[AROUND_SIDE];
    layer_set_t finished[AROUND_SIDE]; // those that have no unlit cell in reach
} bit_flood_t;

// The cells from which light of a level can still reach the middle chunk.
const bit_layer_t *VECTOR(flood_reach)(int level);

// Collects the barriers below `height`, and the dim sources, of one section of one chunk of the
// neighbourhood. Returns false if memory ran out.
bool VECTOR(flood_add_special_blocks)(bit_flood_t *flood, const neighbourhood_t *around, int chunk,
                                      int section, int height, arena_t *scratch);

// Sets up a layer whose frontier holds its cells of level 15.
void VECTOR(flood_seed_layer)(bit_flood_t *flood, int y);

// Floods from the seeded layers down to level 1.
void VECTOR(flood_run)(bit_flood_t *flood, channel_t channel);
