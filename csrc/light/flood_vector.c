// The steps of the flood fill. light/flood.h describes the algorithm and its layout.
#include <assert.h>
#include <pthread.h>

#include "light/flood.h"

enum { LAST_BIT = SECTION_SIZE - 1, MIDDLE_TILE = AROUND_MIDDLE };
enum { WEST_STRIP, MIDDLE_STRIP, EAST_STRIP };

static bit_layer_t reach_by_level[LIGHT_MAX + 1];

static int distance_outside(int coordinate) {
    return coordinate < 0 ? -coordinate : max_int(coordinate - SECTION_MASK, 0);
}

static void fill_reach(void) {
    for (int z = -SECTION_SIZE; z < 2 * SECTION_SIZE; z++) {
        for (int x = -SECTION_SIZE; x < 2 * SECTION_SIZE; x++) {
            const int tile = transpose_index(around_index_of((block_pos_t){x, 0, z}));
            for (int level = distance_outside(x) + distance_outside(z) + 1; level <= LIGHT_MAX;
                 level++)
                reach_by_level[level].tiles[tile][z & SECTION_MASK] |=
                    (uint16_t)(1 << (x & SECTION_MASK));
        }
    }
}

const bit_layer_t *VECTOR(flood_reach)(int level) {
    assert(level > 0 && level <= LIGHT_MAX);
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_reach);
    return &reach_by_level[level];
}

enum { STRIP_LANES = AROUND_SIDE * SECTION_SIZE, LAYER_LANES = AROUND_SIDE * STRIP_LANES };

// Loads sixteen rows, starting at any lane. At either end of a layer, one row comes from the
// adjacent memory. The cells that it could light are out of reach, and are masked off.
ALWAYS_INLINE u16x16 rows_at(const bit_layer_t *layer, int lane) {
    return load_u16((const uint16_t *)layer + lane);
}

// The cells of sixteen rows that are next to the frontier, with no barrier between.
ALWAYS_INLINE u16x16 next_to_frontier(const bit_layer_t *frontier, bool has_barriers,
                                      const barriers_t *barriers, int lane) {
    const u16x16 none = {0};
    const int west = lane - STRIP_LANES;
    const int east = lane + STRIP_LANES;
    const u16x16 here = rows_at(frontier, lane);
    u16x16 from_west = (here + here) | (west >= 0 ? rows_at(frontier, west) >> LAST_BIT : none);
    u16x16 from_east =
        here >> 1 | (east < LAYER_LANES ? rows_at(frontier, east) << LAST_BIT : none);
    u16x16 from_north = rows_at(frontier, lane - 1);
    u16x16 from_south = rows_at(frontier, lane + 1);
    u16x16 from_below = rows_at(frontier - 1, lane);
    u16x16 from_above = rows_at(frontier + 1, lane);
    if (has_barriers) {
        from_west &= ~rows_at(&barriers->west, lane);
        from_east &= ~(rows_at(&barriers->west, lane) >> 1 |
                       (east < LAYER_LANES ? rows_at(&barriers->west, east) << LAST_BIT : none));
        from_north &= ~rows_at(&barriers->north, lane);
        from_south &= ~rows_at(&barriers->north, lane + 1);
        from_below &= ~rows_at(&barriers->down, lane);
        from_above &= ~rows_at(&barriers->up, lane);
    }
    return from_west | from_east | from_north | from_south | from_below | from_above;
}

// The rows of each strip that a step works on. Once light reaches the middle chunk only from within
// 8 rows, a step needs two vectors for each strip instead of three.
typedef struct {
    int first_row, vectors;
} window_t;

enum { NARROW_MARGIN = SECTION_SIZE / 2 };
#define WIDE_WINDOW ((window_t){0, 3})
#define NARROW_WINDOW ((window_t){SECTION_SIZE - NARROW_MARGIN, 2})

// One strip's part of one word of the flood's layer sets.
typedef struct {
    uint64_t live, at_west, at_east, finished;
} strip_bits_t;

// `rows` is the union of the strip's rows of the frontier, in one layer.
ALWAYS_INLINE void note_rows(strip_bits_t *bits, int strip, int bit, u16x16 rows) {
    bits->live |= (uint64_t)any_bits(rows) << bit;
    if (strip != WEST_STRIP) bits->at_west |= (uint64_t)any_bits(rows & splat_u16(1)) << bit;
    if (strip != EAST_STRIP)
        bits->at_east |= (uint64_t)any_bits(rows & splat_u16(1 << LAST_BIT)) << bit;
}

ALWAYS_INLINE void add_to_sets(bit_flood_t *flood, int strip, int word, strip_bits_t bits) {
    flood->live[strip].words[word] |= bits.live;
    flood->finished[strip].words[word] |= bits.finished;
    if (strip != WEST_STRIP) flood->beside[strip - 1].words[word] |= bits.at_west;
    if (strip != EAST_STRIP) flood->beside[strip + 1].words[word] |= bits.at_east;
}

ALWAYS_INLINE void add_strip_to_sets(bit_flood_t *flood, int strip, int y, u16x16 rows) {
    strip_bits_t bits = {0};
    note_rows(&bits, strip, y & 63, rows);
    add_to_sets(flood, strip, y >> 6, bits);
}

// Without sources, the layer's frontier is cleared instead of read.
ALWAYS_INLINE void seed_layer(bit_flood_t *flood, int y, bool has_sources) {
    assert(y >= 0 && y < flood->levels->height && !layer_set_has(&flood->levels->seeded, y));
    const u16x16 none = {0};
    const tile_masks_t *walls = &flood->walls[y >> SECTION_SHIFT];
    bit_layer_t *restrict frontier = &flood->frontier[y];
    bit_layer_t *restrict spare = &flood->spare[y];
    bit_layer_t *restrict unlit = &flood->unlit[y];
#pragma GCC unroll 3
    for (int strip = 0; strip < AROUND_SIDE; strip++) {
        u16x16 rows = none;
        u16x16 dark = none;
#pragma GCC unroll 3
        for (int row = 0; row < AROUND_SIDE; row++) {
            const int tile = tile_index(strip, row);
            if (!has_sources) frontier->tiles[tile] = none;
            const u16x16 lit = frontier->tiles[tile];
            spare->tiles[tile] = none;
            unlit->tiles[tile] = flood->in_range.tiles[tile] & ~(tile_at(walls, tile, y) | lit);
            rows |= lit;
            dark |= unlit->tiles[tile];
        }
        flood->finished[strip].words[y >> 6] |= (uint64_t)!any_bits(dark) << (y & 63);
        if (has_sources) add_strip_to_sets(flood, strip, y, rows);
    }
    const u16x16 lit = frontier->tiles[MIDDLE_TILE];
    flood->levels->planes[y] = (level_plane_t){{lit, lit, lit, lit}};
    layer_set_add(&flood->levels->seeded, y);
}

void VECTOR(flood_seed_layer)(bit_flood_t *flood, int y) { seed_layer(flood, y, true); }

static void seed_dark_layer(bit_flood_t *flood, int y) { seed_layer(flood, y, false); }

// One step for one strip, in the layers `todo` of one word of the layer sets: moves the cells next
// to the frontier from `unlit` to the next frontier. Cells that are out of reach are dropped.
ALWAYS_INLINE void advance_layers(bit_flood_t *flood, const bit_layer_t *reach, window_t window,
                                  int strip, int word, uint64_t todo, bool has_barriers) {
    const bit_layer_t *restrict frontier = &flood->frontier[word * 64];
    bit_layer_t *restrict unlit = &flood->unlit[word * 64];
    bit_layer_t *restrict next = &flood->spare[word * 64];
    barriers_t *const *barriers = &flood->barriers[word * 64];
    strip_bits_t bits = {0};
    while (todo) {
        const int y = take_lowest_bit(&todo);
        u16x16 any_lit = {0};
        u16x16 any_left = {0};
#pragma GCC unroll 3
        for (int i = 0; i < window.vectors; i++) {
            const int lane = strip * STRIP_LANES + window.first_row + i * SECTION_SIZE;
            const u16x16 dark = rows_at(&unlit[y], lane) & rows_at(reach, lane);
            const u16x16 lit =
                dark & next_to_frontier(&frontier[y], has_barriers, barriers[y], lane);
            store_u16((uint16_t *)&unlit[y] + lane, dark ^ lit);
            store_u16((uint16_t *)&next[y] + lane, lit);
            any_lit |= lit;
            any_left |= dark ^ lit;
        }
        note_rows(&bits, strip, y, any_lit);
        bits.finished |= (uint64_t)!any_bits(any_left) << y;
    }
    add_to_sets(flood, strip, word, bits);
}

// Two loops, so that the common case is compiled without barriers.
ALWAYS_INLINE void advance_strip(bit_flood_t *flood, const bit_layer_t *reach, window_t window,
                                 int strip, int word, uint64_t todo) {
    const uint64_t barred = flood->has_barriers[strip].words[word];
    if (todo & ~barred) advance_layers(flood, reach, window, strip, word, todo & ~barred, false);
    if (todo & barred) advance_layers(flood, reach, window, strip, word, todo & barred, true);
}

// One word of a set, with the layers just below and above its members.
static uint64_t widened(const layer_set_t *set, int word) {
    const uint64_t *bits = &set->words[word];
    return bits[0] | bits[0] << 1 | bits[0] >> 1 | (word > 0 ? bits[-1] >> 63 : 0) | bits[1] << 63;
}

// Moves the strips that the frontier touches from the flood's sets into `todo`, and seeds the
// layers that a step on them reads. Returns whether there were any.
static bool plan_step(bit_flood_t *flood, layer_set_t todo[AROUND_SIDE]) {
    const int height = flood->levels->height;
    const int words = (height + 63) / 64;
    layer_set_t visited;
    uint64_t any = 0;
    for (int word = 0; word < words; word++) {
        visited.words[word] = 0;
        for (int strip = 0; strip < AROUND_SIDE; strip++) {
            const uint64_t touched =
                widened(&flood->live[strip], word) | flood->beside[strip].words[word];
            todo[strip].words[word] =
                touched & ~flood->finished[strip].words[word] & low_bits(height - word * 64);
            visited.words[word] |= todo[strip].words[word];
        }
        any |= visited.words[word];
    }
    visited.words[words] = 0;
    for (int word = 0; word < words; word++) {
        const uint64_t needed = widened(&visited, word) & low_bits(height - word * 64);
        for (uint64_t missing = needed & ~flood->levels->seeded.words[word]; missing;)
            seed_dark_layer(flood, word * 64 + take_lowest_bit(&missing));
    }
    for (int word = 0; word <= words; word++)
        for (int strip = 0; strip < AROUND_SIDE; strip++)
            flood->live[strip].words[word] = flood->beside[strip].words[word] = 0;
    return any != 0;
}

ALWAYS_INLINE void record_level(level_plane_t *plane, int level, u16x16 cells) {
#pragma GCC unroll 4
    for (int bit = 0; bit < LEVEL_BITS; bit++)
        if (level >> bit & 1) plane->bits[bit] |= cells;
}

// One step of the flood: the new frontier is the cells of `level`.
static void advance(bit_flood_t *flood, int level) {
    layer_set_t todo[AROUND_SIDE];
    if (!plan_step(flood, todo)) return;
    const bit_layer_t *reach = VECTOR(flood_reach)(level);
    bit_layer_t *next = flood->spare;
    level_plane_t *planes = flood->levels->planes;
    for (int word = 0; word * 64 < flood->levels->height; word++) {
#pragma GCC unroll 3
        for (int strip = 0; strip < AROUND_SIDE; strip++) {
            const uint64_t layers = todo[strip].words[word];
            // Light from a side strip takes a step along x as well.
            const int rows_away = level - 1 - (strip != MIDDLE_STRIP);
            if (rows_away > NARROW_MARGIN)
                advance_strip(flood, reach, WIDE_WINDOW, strip, word, layers);
            else advance_strip(flood, reach, NARROW_WINDOW, strip, word, layers);
        }
        for (uint64_t live = flood->live[MIDDLE_STRIP].words[word]; live;) {
            const int y = word * 64 + take_lowest_bit(&live);
            record_level(&planes[y], level, next[y].tiles[MIDDLE_TILE]);
        }
    }
    flood->spare = flood->frontier;
    flood->frontier = next;
}

// Adds the sources of this level to the frontier, unless their cell already has as much light.
static void join_dim_sources(bit_flood_t *flood, int level) {
    for (const dim_source_t *source = flood->dim_sources[level]; source; source = source->next) {
        const int y = source->y;
        if (!layer_set_has(&flood->levels->seeded, y)) seed_dark_layer(flood, y);
        u16x16 *unlit = &flood->unlit[y].tiles[source->tile];
        const u16x16 lit = source->stops_light ? source->cells : source->cells & *unlit;
        *unlit &= ~lit;
        flood->frontier[y].tiles[source->tile] |= lit;
        add_strip_to_sets(flood, source->tile / AROUND_SIDE, y, lit);
        if (source->tile == MIDDLE_TILE) record_level(&flood->levels->planes[y], level, lit);
    }
}

void VECTOR(flood_run)(bit_flood_t *flood, channel_t channel) {
    for (int level = LIGHT_MAX - 1; level > 0; level--) {
        advance(flood, level);
        if (channel == CHANNEL_BLOCK) join_dim_sources(flood, level);
    }
}
