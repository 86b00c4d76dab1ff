// Veins of ore and pockets of other stone. Each belongs to the section where it starts, and every
// chunk that it reaches lays its own part.
#include <stdlib.h>

#include "gen/canvas.h"

enum { VEIN_REACH = 4 };

typedef struct {
    const canvas_t *canvas;
    state_t rock, deep_rock, block, deep_block;
} miner_t;

static inline state_t turned(const miner_t *miner, state_t state) {
    return state == miner->rock        ? miner->block
           : state == miner->deep_rock ? miner->deep_block
                                       : state;
}

// A random walk that turns back at the edge of its reach.
static void lay_vein(const miner_t *miner, block_pos_t start, int steps, uint64_t random) {
    int offset[AXIS_COUNT] = {0};
    for (int step = 0; step < steps; step++) {
        state_t *cell = canvas_cell(miner->canvas, start.x + offset[AXIS_X],
                                    start.y + offset[AXIS_Y], start.z + offset[AXIS_Z]);
        if (cell) *cell = turned(miner, *cell);
        const int way = random_below(&random, 2 * AXIS_COUNT);
        int *along = &offset[way >> 1];
        *along = clamp_int(*along + (way & 1) * 2 - 1, -VEIN_REACH, VEIN_REACH);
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
            const int half = (int)(__builtin_sqrtf(left) * ((float)radius_x + 0.5f));
            const int shift =
                clamp_int((int)(tilt * (float)(dy + dz)), half - radius, radius - half);
            for (int x = max_int(middle.x + shift - half, 0);
                 x <= min_int(middle.x + shift + half, SECTION_MASK); x++)
                row[x] = turned(&own, row[x]);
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
        if (at.x < -reach || at.x > SECTION_MASK + reach || at.z < -reach ||
            at.z > SECTION_MASK + reach || at.y < ore->y.low || at.y > ore->y.high)
            continue;
        if (ore->radius) lay_pocket(miner, at, ore->radius, hash);
        else lay_vein(miner, at, ore->steps, hash);
    }
}

void scatter_ores(const canvas_t *canvas) {
    const recipe_t *recipe = &canvas->generator->recipe;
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
