// The steps of the flood fill. light/flood.h describes the algorithm and its layout.
#include <assert.h>
#include <pthread.h>

#include "light/flood.h"

enum { LAST_BIT = SECTION_SIZE - 1, MIDDLE_TILE = AROUND_MIDDLE };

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

// The three layers of the frontier from which light can enter one layer.
typedef struct {
    const bit_layer_t *below, *level, *above;
} adjacent_layers_t;

// The cells of sixteen rows that are next to the frontier, with no barrier between.
ALWAYS_INLINE u16x16 next_to_frontier(adjacent_layers_t frontier, const barriers_t *barriers,
                                      int lane) {
    const u16x16 none = {0};
    const int west = lane - STRIP_LANES;
    const int east = lane + STRIP_LANES;
    const u16x16 here = rows_at(frontier.level, lane);
    u16x16 from_west =
        (here + here) | (west >= 0 ? rows_at(frontier.level, west) >> LAST_BIT : none);
    u16x16 from_east =
        here >> 1 | (east < LAYER_LANES ? rows_at(frontier.level, east) << LAST_BIT : none);
    u16x16 from_north = rows_at(frontier.level, lane - 1);
    u16x16 from_south = rows_at(frontier.level, lane + 1);
    u16x16 from_below = rows_at(frontier.below, lane);
    u16x16 from_above = rows_at(frontier.above, lane);
    if (barriers) {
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

// The rows of each strip that a step works on. Light of level 9 or less reaches the middle chunk
// only from within 8 rows, so later steps need two vectors for each strip instead of three.
typedef struct {
    int first_row, vectors;
} window_t;

#define WIDE_WINDOW ((window_t){0, 3})
#define NARROW_WINDOW ((window_t){SECTION_SIZE / 2, 2})
enum { NARROW_FROM = SECTION_SIZE / 2 + 1 };

// One step for one layer: moves the cells next to the frontier from `unlit` to `next`. Returns
// whether there were any.
ALWAYS_INLINE bool advance_layer(adjacent_layers_t frontier, const barriers_t *barriers,
                                 const bit_layer_t *reach, window_t window,
                                 bit_layer_t *restrict unlit, bit_layer_t *restrict next) {
    u16x16 any = {0};
#pragma GCC unroll 9
    for (int i = 0; i < AROUND_SIDE * window.vectors; i++) {
        const int lane =
            i % AROUND_SIDE * STRIP_LANES + window.first_row + i / AROUND_SIDE * SECTION_SIZE;
        const u16x16 lit = next_to_frontier(frontier, barriers, lane) & rows_at(unlit, lane) &
                           rows_at(reach, lane);
        store_u16((uint16_t *)unlit + lane, rows_at(unlit, lane) ^ lit);
        store_u16((uint16_t *)next + lane, lit);
        any |= lit;
    }
    return any_bits(any);
}

// A separate function, so that the common case is compiled without barriers.
__attribute__((nonnull)) static bool advance_layer_with_barriers(adjacent_layers_t frontier,
                                                                 const barriers_t *barriers,
                                                                 const bit_layer_t *reach,
                                                                 bool is_narrow, bit_layer_t *unlit,
                                                                 bit_layer_t *next) {
    return is_narrow ? advance_layer(frontier, barriers, reach, NARROW_WINDOW, unlit, next)
                     : advance_layer(frontier, barriers, reach, WIDE_WINDOW, unlit, next);
}

// One step for the 64 layers of one word of the layer sets. Returns a bit for each layer that it
// lit.
ALWAYS_INLINE uint64_t advance_word(const bit_flood_t *flood, const bit_layer_t *reach,
                                    window_t window, int word) {
    static const bit_layer_t EMPTY[3]; // the outer two are for the loads that are a lane off
    const uint64_t *live = &flood->frontier.live.words[word];
    const uint64_t level = live[0];
    const uint64_t below = level << 1 | (word > 0 ? live[-1] >> 63 : 0);
    const uint64_t above = level >> 1 | live[1] << 63;
    const bit_layer_t *frontier = &flood->frontier.layers[word * 64];
    bit_layer_t *unlit = &flood->unlit[word * 64];
    bit_layer_t *next = &flood->spare[word * 64];
    barriers_t *const *barriers = &flood->barriers[word * 64];
    uint64_t lit = 0;
    for (uint64_t todo = (below | level | above) & flood->has_unlit.words[word]; todo;) {
        const int y = take_lowest_bit(&todo);
        // A table lookup replaces stale layers with an empty one, without a branch.
        const bit_layer_t *const choices[2][3] = {
            {&EMPTY[1], &EMPTY[1], &EMPTY[1]}, {&frontier[y - 1], &frontier[y], &frontier[y + 1]}};
        const adjacent_layers_t adjacent = {choices[below >> y & 1][0], choices[level >> y & 1][1],
                                            choices[above >> y & 1][2]};
        const bool any =
            barriers[y] ? advance_layer_with_barriers(adjacent, barriers[y], reach,
                                                      window.first_row > 0, &unlit[y], &next[y])
                        : advance_layer(adjacent, NULL, reach, window, &unlit[y], &next[y]);
        lit |= (uint64_t)any << y;
    }
    return lit;
}

// One step of the flood: the new frontier is the cells of `level`.
static void advance(bit_flood_t *flood, int level) {
    const bit_layer_t *reach = VECTOR(flood_reach)(level);
    frontier_t next = {.layers = flood->spare};
    for (int word = 0; word * 64 < flood->height; word++)
        next.live.words[word] = level > NARROW_FROM
                                    ? advance_word(flood, reach, WIDE_WINDOW, word)
                                    : advance_word(flood, reach, NARROW_WINDOW, word);
    flood->spare = flood->frontier.layers;
    flood->frontier = next;
}

// Adds the sources of this level to the frontier, unless their cell already has as much light.
static void join_dim_sources(bit_flood_t *flood, int level) {
    for (const dim_source_t *dim_source = flood->dim_sources[level]; dim_source;
         dim_source = dim_source->next) {
        assert(dim_source->y >= 0 && dim_source->y < flood->height);
        u16x16 *unlit = &flood->unlit[dim_source->y].tiles[dim_source->tile];
        const bool is_already_lit =
            !dim_source->stops_light && !((*unlit)[dim_source->z] & dim_source->bit);
        if (is_already_lit) continue;
        if (!layer_set_has(&flood->frontier.live, dim_source->y))
            flood->frontier.layers[dim_source->y] = (bit_layer_t){0};
        layer_set_put(&flood->frontier.live, dim_source->y, true);
        flood->frontier.layers[dim_source->y].tiles[dim_source->tile][dim_source->z] |=
            dim_source->bit;
        (*unlit)[dim_source->z] &= (uint16_t)~dim_source->bit;
    }
}

// Writes `level` into the result for the frontier's cells in the middle chunk.
static void record_frontier(const bit_flood_t *flood, int level, level_plane_t *levels) {
    u16x16 level_has_bit[LEVEL_BITS];
    for (int bit = 0; bit < LEVEL_BITS; bit++)
        level_has_bit[bit] = splat_u16(level >> bit & 1 ? UINT16_MAX : 0);
    for (int word = 0; word * 64 < flood->height; word++) {
        uint64_t live = flood->frontier.live.words[word] & low_bits(flood->height - word * 64);
        while (live) {
            const int y = word * 64 + take_lowest_bit(&live);
            const u16x16 lit = flood->frontier.layers[y].tiles[MIDDLE_TILE];
            for (int bit = 0; bit < LEVEL_BITS; bit++)
                levels[y].bits[bit] |= lit & level_has_bit[bit];
        }
    }
}

void VECTOR(flood_run)(bit_flood_t *flood, channel_t channel, level_plane_t *levels) {
    record_frontier(flood, LIGHT_MAX, levels);
    for (int level = LIGHT_MAX - 1; level > 0; level--) {
        advance(flood, level);
        if (channel == CHANNEL_BLOCK) join_dim_sources(flood, level);
        record_frontier(flood, level, levels);
    }
}
