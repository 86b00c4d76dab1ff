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

// A tile's neighbours along z. At a layer's two ends, one lane comes from whatever lies beside it
// in memory; the cells that it would light are out of reach, so it never shows.
ALWAYS_INLINE u16x16 one_north(const bit_layer_t *layer, int tile) {
    return load_u16((const uint16_t *)&layer->tiles[tile] - 1);
}

ALWAYS_INLINE u16x16 one_south(const bit_layer_t *layer, int tile) {
    return load_u16((const uint16_t *)&layer->tiles[tile] + 1);
}

// The layers that feed one: below, level with it, and above.
typedef struct {
    const bit_layer_t *below, *level, *above;
} sources_t;

// The cells of a tile that touch the front through an open boundary.
ALWAYS_INLINE u16x16 touched(sources_t front, const gates_t *gates, int tile) {
    const u16x16 none = {0};
    const int west = tile - AROUND_SIDE;
    const int east = tile + AROUND_SIDE;
    const u16x16 here = front.level->tiles[tile];
    u16x16 from_west = here << 1 | (west >= 0 ? front.level->tiles[west] >> LAST_BIT : none);
    u16x16 from_east =
        here >> 1 | (east < AROUND_COUNT ? front.level->tiles[east] << LAST_BIT : none);
    u16x16 from_north = one_north(front.level, tile);
    u16x16 from_south = one_south(front.level, tile);
    u16x16 from_below = front.below->tiles[tile];
    u16x16 from_above = front.above->tiles[tile];
    if (gates) {
        from_west &= ~gates->west.tiles[tile];
        from_east &= ~(gates->west.tiles[tile] >> 1 |
                       (east < AROUND_COUNT ? gates->west.tiles[east] << LAST_BIT : none));
        from_north &= ~gates->north.tiles[tile];
        from_south &= ~one_south(&gates->north, tile);
        from_below &= ~gates->down.tiles[tile];
        from_above &= ~gates->up.tiles[tile];
    }
    return from_west | from_east | from_north | from_south | from_below | from_above;
}

// Lights what the front touches in one layer, and says whether that was anything.
ALWAYS_INLINE bool advance_layer(sources_t front, const gates_t *gates, const bit_layer_t *reach,
                                 bit_layer_t *restrict unlit, bit_layer_t *restrict next) {
    u16x16 any = {0};
#pragma GCC unroll 9
    for (int tile = 0; tile < AROUND_COUNT; tile++) {
        const u16x16 lit = touched(front, gates, tile) & unlit->tiles[tile] & reach->tiles[tile];
        unlit->tiles[tile] ^= lit;
        next->tiles[tile] = lit;
        any |= lit;
    }
    return any_bits(any);
}

ALWAYS_INLINE const bit_layer_t *front_layer(const front_t *front, int y) {
    static const bit_layer_t EMPTY[3]; // the outer two are for the loads that are a lane off
    return layer_set_has(&front->live, y) ? &front->layers[y] : &EMPTY[1];
}

// The layers in a word of the set, or next to one that is in it.
static uint64_t widened(const layer_set_t *set, int word) {
    const uint64_t bits = set->words[word];
    return bits | bits << 1 | bits >> 1 | (word > 0 ? set->words[word - 1] >> 63 : 0) |
           (word + 1 < LAYER_SET_WORDS ? set->words[word + 1] << 63 : 0);
}

static void advance(wave_t *wave, int level) {
    const bit_layer_t *reach = wave_reach(level);
    const front_t front = wave->front;
    front_t next = {.layers = wave->next.layers};
    for (int word = 0; word * 64 < wave->height; word++) {
        for (uint64_t todo = widened(&front.live, word) & wave->has_unlit.words[word]; todo;) {
            const int y = word * 64 + take_lowest_bit(&todo);
            const sources_t sources = {front_layer(&front, y - 1), front_layer(&front, y),
                                       front_layer(&front, y + 1)};
            // Two calls, so that the common one is compiled without the gates.
            const bool lit = wave->gates[y] ? advance_layer(sources, wave->gates[y], reach,
                                                            &wave->unlit[y], &next.layers[y])
                                            : advance_layer(sources, NULL, reach, &wave->unlit[y],
                                                            &next.layers[y]);
            layer_set_put(&next.live, y, lit);
        }
    }
    wave->next = front;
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
