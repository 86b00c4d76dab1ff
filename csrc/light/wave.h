// The state of the vector light kernel: a breadth-first flood with one bit for each cell.
//
// Once the direct sky is known, every step costs exactly one level. So the cells of level n - 1 are
// the unlit neighbours of those of level n, and shifts find 256 of them at once.
//
// A tile is one chunk's 16 x 16 plane in one register: a 16-bit lane for each z, a bit for each x.
// A layer is the neighbourhood's nine tiles at one y, north to south and then west to east, so a
// step along z is a load that is one lane off. That runs on from one strip of three tiles into the
// next, which is harmless: those lanes are 16 cells from the middle, and so never lit.
#pragma once

#include "light/light.h"
#include "light/rules.h"
#include "simd/simd.h"

enum { LEVEL_BITS = 4, LAYER_SET_WORDS = HEIGHT_LIMIT / 64 + 1 };

typedef struct {
    u16x16 tiles[AROUND_COUNT];
} bit_layer_t;

static inline int tile_index(int strip, int row) { return strip * AROUND_SIDE + row; }

// From a chunk of the neighbourhood to its tile, and back.
static inline int transposed(int index) {
    return tile_index(index % AROUND_SIDE, index / AROUND_SIDE);
}

// The boundaries that slabs and the like close: each cell's west, north, lower and upper one.
typedef struct {
    bit_layer_t west, north, down, up;
} gates_t;

// A source that is dimmer than 15, and so joins the flood part of the way through.
typedef struct lamp {
    struct lamp *next;
    int y, tile, z;
    uint16_t bit;
    bool stops_light;
} lamp_t;

typedef struct {
    uint64_t words[LAYER_SET_WORDS];
} layer_set_t;

static inline void layer_set_put(layer_set_t *set, int y, bool member) {
    set->words[y / 64] |= (uint64_t)member << y % 64;
}

static inline bool layer_set_has(const layer_set_t *set, int y) {
    return y >= 0 && set->words[y / 64] >> y % 64 & 1;
}

// The cells that have just been lit. Layers outside the set hold leftovers, and count as empty.
typedef struct {
    bit_layer_t *layers; // one more than the height: the sky above the world is a source too
    layer_set_t live;
} front_t;

// One channel of the middle chunk's plane, a tile for each bit of the level.
typedef struct {
    u16x16 bits[LEVEL_BITS];
} level_plane_t;

typedef struct {
    int height;
    gates_t **gates; // by y; NULL for most
    lamp_t *lamps[LIGHT_MAX];
    uint64_t unusual;   // the sections with a gate or a lamp
    uint64_t lamplit;   // those that a lamp may reach
    bit_layer_t *unlit; // open to light, and not reached yet
    layer_set_t has_unlit;
    front_t front;
    bit_layer_t *spare; // the layers of the next front
} wave_t;

// The cells from which light of a level can still reach the middle chunk.
const bit_layer_t *wave_reach(int level);

// Finds the gates and lamps among the neighbourhood's unusual blocks. False if memory ran out.
bool wave_survey(wave_t *wave, const neighbourhood_t *around, arena_t *scratch);

// Floods from a front of level 15 down to level 1, and adds the middle chunk's to `levels`.
void wave_flood(wave_t *wave, channel_t channel, level_plane_t *levels);
