// Veins of ore and pockets of other stone. Each belongs to the section where it starts, and every
// chunk that it reaches lays its own part.
#include <math.h>

#include "gen/canvas.h"

enum { VEIN_REACH = 3 };

typedef struct {
    const canvas_t *canvas;
    state_t rock, deep_rock, block, deep_block;
} miner_t;

static inline state_t turned(const miner_t *miner, state_t state) {
    const state_t if_deep = state == miner->deep_rock ? miner->deep_block : state;
    return state == miner->rock ? miner->block : if_deep;
}

// A random walk that stops at the edge of its reach. No step branches, since none can be predicted.
static void lay_vein(const miner_t *miner, block_pos_t start, int steps, uint64_t random) {
    const miner_t own = *miner;
    const canvas_t *canvas = own.canvas;
    const unsigned height = (unsigned)(canvas->top - canvas->bottom);
    state_t elsewhere = STATE_AIR;
    block_pos_t offset = {0};
    for (int step = 0; step < steps; step++) {
        const block_pos_t at = {start.x + offset.x, start.y + offset.y - canvas->bottom,
                                start.z + offset.z};
        const bool is_inside = ((unsigned)(at.x | at.z) < SECTION_SIZE) & ((unsigned)at.y < height);
        state_t *const places[2] = {
            &elsewhere,
            canvas->cells + (is_inside * (at.y * PLANE_CELLS + at.z * SECTION_SIZE + at.x))};
        *places[is_inside] = turned(&own, *places[is_inside]);
        random = random * UINT64_C(6364136223846793005) + 1; // its high bits are random enough
        const int *way = FACE_NORMALS[(random >> 32) * FACE_COUNT >> 32];
        offset = (block_pos_t){clamp_int(offset.x + way[AXIS_X], -VEIN_REACH, VEIN_REACH),
                               clamp_int(offset.y + way[AXIS_Y], -VEIN_REACH, VEIN_REACH),
                               clamp_int(offset.z + way[AXIS_Z], -VEIN_REACH, VEIN_REACH)};
    }
}

// The whole row, which is two vectors, costs less than a loop of varying length.
static inline void turn_row(miner_t miner, state_t *row, int16_t first, int16_t last) {
    static const int16_t PLACES[SECTION_SIZE] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                 8, 9, 10, 11, 12, 13, 14, 15};
#pragma GCC unroll 1
    for (int x = 0; x < SECTION_SIZE; x++) {
        const state_t other = turned(&miner, row[x]);
        row[x] = ((PLACES[x] >= first) & (PLACES[x] <= last)) ? other : row[x];
    }
}

// An ellipsoid, flatter than it is wide, and sheared so that no two are alike.
static void lay_pocket(const miner_t *miner, block_pos_t middle, int radius, uint64_t hash) {
    const int radius_x = radius - (int)(roll_of(hash, 0) * (float)radius / 2);
    const int radius_z = radius - (int)(roll_of(hash, 1) * (float)radius / 2);
    const int radius_y = max_int(radius * 2 / 3, 1);
    const float tilt = roll_of(hash, 2) - 0.5f;
    const miner_t own = *miner;
    for (int dy = -radius_y; dy <= radius_y; dy++) {
        for (int dz = -radius_z; dz <= radius_z; dz++) {
            state_t *row = canvas_cell(own.canvas, 0, middle.y + dy, middle.z + dz);
            const float up = (float)dy / ((float)radius_y + 0.5f);
            const float across = (float)dz / ((float)radius_z + 0.5f);
            const float left = 1 - up * up - across * across;
            if (!row || left <= 0) continue;
            const int half = (int)(sqrtf(left) * ((float)radius_x + 0.5f));
            const int shift =
                clamp_int((int)(tilt * (float)(dy + dz)), half - radius, radius - half);
            turn_row(own, row, (int16_t)(middle.x + shift - half),
                     (int16_t)(middle.x + shift + half));
        }
    }
}

// `corner` is that of the section where they start, from the canvas's own.
static void lay_from_section(const miner_t *miner, const ore_def_t *ore, uint64_t seed,
                             block_pos_t corner) {
    const uint64_t section = canvas_hash(miner->canvas, seed, corner.x, corner.y, corner.z);
    const int count = (int)(ore->per_section + roll_of(section, 0));
    const int reach = ore->radius ? ore->radius : VEIN_REACH;
    for (int i = 0; i < count; i++) {
        const uint64_t hash = hash_combine(section, i);
        const block_pos_t cell = cell_position((int)(hash >> 52));
        const block_pos_t at = {corner.x + cell.x, corner.y + cell.y, corner.z + cell.z};
        const unsigned width = (unsigned)(SECTION_SIZE + 2 * reach);
        if (((unsigned)(at.x + reach) >= width) | ((unsigned)(at.z + reach) >= width) |
            (at.y < ore->y.low) | (at.y > ore->y.high))
            continue;
        if (ore->radius) lay_pocket(miner, at, ore->radius, hash);
        else lay_vein(miner, at, ore->steps, hash);
    }
}

void scatter_ores(const canvas_t *canvas) {
    const gen_settings_t *recipe = &canvas->generator->recipe;
    const int highest = relief_span(canvas->relief, 0, 0, SECTION_SIZE, LEAN_LIMIT).high;
    for (int index = 0; index < recipe->ores.count; index++) {
        const ore_def_t *ore = (const ore_def_t *)recipe->ores.entries + index;
        const miner_t miner = {canvas, recipe->terrain.rock, recipe->terrain.deep_rock, ore->block,
                               ore->deep_block != STATE_AIR ? ore->deep_block : ore->block};
        const uint64_t seed = hash_combine(canvas->generator->streams[STREAM_ORES], index);
        const int reach = ore->radius ? ore->radius : VEIN_REACH;
        const int last = min_int(ore->y.high, min_int(highest, canvas->top) + reach);
        for (int y = max_int(ore->y.low, canvas->bottom - reach) & ~SECTION_MASK; y <= last;
             y += SECTION_SIZE)
            for (int z = -SECTION_SIZE; z <= SECTION_SIZE; z += SECTION_SIZE)
                for (int x = -SECTION_SIZE; x <= SECTION_SIZE; x += SECTION_SIZE)
                    lay_from_section(&miner, ore, seed, (block_pos_t){x, y, z});
    }
}
