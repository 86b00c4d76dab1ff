// The flood itself. light/wave.h describes the layout.
#include <pthread.h>

#include "light/wave.h"

enum { LAST_BIT = SECTION_SIZE - 1, MIDDLE_TILE = AROUND_MIDDLE };

static bit_layer_t reach_by_level[LIGHT_MAX + 1];

static int distance_outside(int coordinate) {
    return coordinate < 0 ? -coordinate : max_int(coordinate - SECTION_MASK, 0);
}

static void fill_reach(void) {
    for (int z = -SECTION_SIZE; z < 2 * SECTION_SIZE; z++) {
        for (int x = -SECTION_SIZE; x < 2 * SECTION_SIZE; x++) {
            const int tile = transposed(around_index_of((block_pos_t){x, 0, z}));
            for (int level = distance_outside(x) + distance_outside(z) + 1; level <= LIGHT_MAX;
                 level++)
                reach_by_level[level].tiles[tile][z & SECTION_MASK] |=
                    (uint16_t)(1 << (x & SECTION_MASK));
        }
    }
}

const bit_layer_t *wave_reach(int level) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_reach);
    return &reach_by_level[level];
}

enum { STRIP_LANES = AROUND_SIDE * SECTION_SIZE, LAYER_LANES = AROUND_SIDE * STRIP_LANES };

// Sixteen rows from any lane. At a layer's two ends, one comes from whatever lies beside it in
// memory; the cells that it would light are out of reach, so it never shows.
ALWAYS_INLINE u16x16 rows_at(const bit_layer_t *layer, int lane) {
    return load_u16((const uint16_t *)layer + lane);
}

// The layers that feed one: below, level with it, and above.
typedef struct {
    const bit_layer_t *below, *level, *above;
} sources_t;

// The cells of sixteen rows that touch the front through an open boundary.
ALWAYS_INLINE u16x16 touched(sources_t front, const gates_t *gates, int lane) {
    const u16x16 none = {0};
    const int west = lane - STRIP_LANES;
    const int east = lane + STRIP_LANES;
    const u16x16 here = rows_at(front.level, lane);
    u16x16 from_west = (here + here) | (west >= 0 ? rows_at(front.level, west) >> LAST_BIT : none);
    u16x16 from_east =
        here >> 1 | (east < LAYER_LANES ? rows_at(front.level, east) << LAST_BIT : none);
    u16x16 from_north = rows_at(front.level, lane - 1);
    u16x16 from_south = rows_at(front.level, lane + 1);
    u16x16 from_below = rows_at(front.below, lane);
    u16x16 from_above = rows_at(front.above, lane);
    if (gates) {
        from_west &= ~rows_at(&gates->west, lane);
        from_east &= ~(rows_at(&gates->west, lane) >> 1 |
                       (east < LAYER_LANES ? rows_at(&gates->west, east) << LAST_BIT : none));
        from_north &= ~rows_at(&gates->north, lane);
        from_south &= ~rows_at(&gates->north, lane + 1);
        from_below &= ~rows_at(&gates->down, lane);
        from_above &= ~rows_at(&gates->up, lane);
    }
    return from_west | from_east | from_north | from_south | from_below | from_above;
}

// Dim light reaches the middle only from close by, so the flood narrows to these rows of each
// strip. What it leaves in the others is out of reach.
typedef struct {
    int first_row, vectors;
} window_t;

#define WIDE_WINDOW ((window_t){0, 3})
#define NARROW_WINDOW ((window_t){SECTION_SIZE / 2, 2})
enum { NARROW_FROM = SECTION_SIZE / 2 + 1 };

// Lights what the front touches in one layer, and says whether that was anything.
ALWAYS_INLINE bool advance_layer(sources_t front, const gates_t *gates, const bit_layer_t *reach,
                                 window_t window, bit_layer_t *restrict unlit,
                                 bit_layer_t *restrict next) {
    u16x16 any = {0};
#pragma GCC unroll 9
    for (int i = 0; i < AROUND_SIDE * window.vectors; i++) {
        const int lane =
            i % AROUND_SIDE * STRIP_LANES + window.first_row + i / AROUND_SIDE * SECTION_SIZE;
        const u16x16 lit =
            touched(front, gates, lane) & rows_at(unlit, lane) & rows_at(reach, lane);
        store_u16((uint16_t *)unlit + lane, rows_at(unlit, lane) ^ lit);
        store_u16((uint16_t *)next + lane, lit);
        any |= lit;
    }
    return any_bits(any);
}

// Apart, so that the common case is compiled without the gates.
__attribute__((nonnull)) static bool advance_gated_layer(sources_t front, const gates_t *gates,
                                                         const bit_layer_t *reach, bool is_narrow,
                                                         bit_layer_t *unlit, bit_layer_t *next) {
    return is_narrow ? advance_layer(front, gates, reach, NARROW_WINDOW, unlit, next)
                     : advance_layer(front, gates, reach, WIDE_WINDOW, unlit, next);
}

// The 64 layers of one word of the sets. Returns those that it lit.
ALWAYS_INLINE uint64_t advance_word(const wave_t *wave, const bit_layer_t *reach, window_t window,
                                    int word) {
    static const bit_layer_t EMPTY[3]; // the outer two are for the loads that are a lane off
    const uint64_t *live = &wave->front.live.words[word];
    const uint64_t level = live[0];
    const uint64_t below = level << 1 | (word > 0 ? live[-1] >> 63 : 0);
    const uint64_t above = level >> 1 | live[1] << 63;
    const bit_layer_t *front = &wave->front.layers[word * 64];
    bit_layer_t *unlit = &wave->unlit[word * 64];
    bit_layer_t *next = &wave->spare[word * 64];
    gates_t *const *gates = &wave->gates[word * 64];
    uint64_t lit = 0;
    for (uint64_t todo = (below | level | above) & wave->has_unlit.words[word]; todo;) {
        const int y = take_lowest_bit(&todo);
        const bit_layer_t *const choices[2][3] = {{&EMPTY[1], &EMPTY[1], &EMPTY[1]},
                                                  {&front[y - 1], &front[y], &front[y + 1]}};
        const sources_t sources = {choices[below >> y & 1][0], choices[level >> y & 1][1],
                                   choices[above >> y & 1][2]};
        const bool any = gates[y]
                             ? advance_gated_layer(sources, gates[y], reach, window.first_row > 0,
                                                   &unlit[y], &next[y])
                             : advance_layer(sources, NULL, reach, window, &unlit[y], &next[y]);
        lit |= (uint64_t)any << y;
    }
    return lit;
}

static void advance(wave_t *wave, int level) {
    const bit_layer_t *reach = wave_reach(level);
    front_t next = {.layers = wave->spare};
    for (int word = 0; word * 64 < wave->height; word++)
        next.live.words[word] = level > NARROW_FROM
                                    ? advance_word(wave, reach, WIDE_WINDOW, word)
                                    : advance_word(wave, reach, NARROW_WINDOW, word);
    wave->spare = wave->front.layers;
    wave->front = next;
}

static void light_lamps(wave_t *wave, int level) {
    for (const lamp_t *lamp = wave->lamps[level]; lamp; lamp = lamp->next) {
        u16x16 *unlit = &wave->unlit[lamp->y].tiles[lamp->tile];
        const bool outshone = !lamp->stops_light && !((*unlit)[lamp->z] & lamp->bit);
        if (outshone) continue;
        if (!layer_set_has(&wave->front.live, lamp->y))
            wave->front.layers[lamp->y] = (bit_layer_t){0};
        layer_set_put(&wave->front.live, lamp->y, true);
        wave->front.layers[lamp->y].tiles[lamp->tile][lamp->z] |= lamp->bit;
        (*unlit)[lamp->z] &= (uint16_t)~lamp->bit;
    }
}

static void record_front(const wave_t *wave, int level, level_plane_t *levels) {
    u16x16 level_has_bit[LEVEL_BITS];
    for (int bit = 0; bit < LEVEL_BITS; bit++)
        level_has_bit[bit] = splat_u16(level >> bit & 1 ? UINT16_MAX : 0);
    for (int word = 0; word * 64 < wave->height; word++) {
        uint64_t live = wave->front.live.words[word] & low_bits(wave->height - word * 64);
        while (live) {
            const int y = word * 64 + take_lowest_bit(&live);
            const u16x16 lit = wave->front.layers[y].tiles[MIDDLE_TILE];
            for (int bit = 0; bit < LEVEL_BITS; bit++)
                levels[y].bits[bit] |= lit & level_has_bit[bit];
        }
    }
}

void wave_flood(wave_t *wave, channel_t channel, level_plane_t *levels) {
    record_front(wave, LIGHT_MAX, levels);
    for (int level = LIGHT_MAX - 1; level > 0; level--) {
        advance(wave, level);
        if (channel == CHANNEL_BLOCK) light_lamps(wave, level);
        record_front(wave, level, levels);
    }
}
