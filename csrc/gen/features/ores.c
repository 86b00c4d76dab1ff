// Places veins of ore and pockets of other stone. Each belongs to the section in which it starts,
// and every chunk that it reaches places its own part.
#include <math.h>

#include "gen/proto_chunk.h"

enum { VEIN_REACH = 3 };

typedef struct {
    const proto_chunk_t *proto;
    state_t rock, deep_rock, block, deep_block;
} ore_placer_t;

// The ore that replaces a state, or the state itself if it is not rock.
static inline state_t ore_for(const ore_placer_t *placer, state_t state) {
    const state_t if_deep = state == placer->deep_rock ? placer->deep_block : state;
    return state == placer->rock ? placer->block : if_deep;
}

// A vein is a random walk, clamped to VEIN_REACH. Cells outside the chunk write to a dummy variable
// instead of branching, since such a branch would be unpredictable.
static void place_vein(const ore_placer_t *placer, block_pos_t start, int steps, uint64_t random) {
    const ore_placer_t own = *placer;
    const proto_chunk_t *proto = own.proto;
    const unsigned height = (unsigned)(proto->top - proto->bottom);
    state_t dummy = STATE_AIR;
    block_pos_t offset = {0};
    for (int step = 0; step < steps; step++) {
        const block_pos_t at = {start.x + offset.x, start.y + offset.y - proto->bottom,
                                start.z + offset.z};
        const bool is_inside = ((unsigned)(at.x | at.z) < SECTION_SIZE) & ((unsigned)at.y < height);
        state_t *const places[2] = {
            &dummy, proto->cells + (is_inside * (at.y * PLANE_CELLS + at.z * SECTION_SIZE + at.x))};
        *places[is_inside] = ore_for(&own, *places[is_inside]);
        random = random * UINT64_C(6364136223846793005) +
                 1; // an LCG, of which only the high bits are used
        const int *way = FACE_NORMALS[(random >> 32) * FACE_COUNT >> 32];
        offset = (block_pos_t){clamp_int(offset.x + way[AXIS_X], -VEIN_REACH, VEIN_REACH),
                               clamp_int(offset.y + way[AXIS_Y], -VEIN_REACH, VEIN_REACH),
                               clamp_int(offset.z + way[AXIS_Z], -VEIN_REACH, VEIN_REACH)};
    }
}

// Replaces rock from x = `first` to `last`. A masked pass over the whole row, which is two vectors,
// costs less than a loop of varying length.
static inline void replace_in_row(ore_placer_t placer, state_t *row, int16_t first, int16_t last) {
    static const int16_t PLACES[SECTION_SIZE] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                 8, 9, 10, 11, 12, 13, 14, 15};
#pragma GCC unroll 1
    for (int x = 0; x < SECTION_SIZE; x++) {
        const state_t other = ore_for(&placer, row[x]);
        row[x] = ((PLACES[x] >= first) & (PLACES[x] <= last)) ? other : row[x];
    }
}

// An ellipsoid, flatter than it is wide, and sheared so that no two are alike.
static void place_pocket(const ore_placer_t *placer, block_pos_t middle, int radius,
                         uint64_t hash) {
    const int radius_x = radius - (int)(hash_fraction(hash, 0) * (float)radius / 2);
    const int radius_z = radius - (int)(hash_fraction(hash, 1) * (float)radius / 2);
    const int radius_y = max_int(radius * 2 / 3, 1);
    const float tilt = hash_fraction(hash, 2) - 0.5f;
    const ore_placer_t own = *placer;
    for (int dy = -radius_y; dy <= radius_y; dy++) {
        for (int dz = -radius_z; dz <= radius_z; dz++) {
            state_t *row = proto_chunk_cell(own.proto, 0, middle.y + dy, middle.z + dz);
            const float up = (float)dy / ((float)radius_y + 0.5f);
            const float across = (float)dz / ((float)radius_z + 0.5f);
            const float left = 1 - up * up - across * across;
            if (!row || left <= 0) continue;
            const int half = (int)(sqrtf(left) * ((float)radius_x + 0.5f));
            const int shift =
                clamp_int((int)(tilt * (float)(dy + dz)), half - radius, radius - half);
            replace_in_row(own, row, (int16_t)(middle.x + shift - half),
                           (int16_t)(middle.x + shift + half));
        }
    }
}

// Places the veins or pockets that start in one section. `corner` is relative to the proto-chunk.
static void place_from_section(const ore_placer_t *placer, const ore_def_t *ore, uint64_t seed,
                               block_pos_t corner) {
    const uint64_t section = proto_chunk_hash(placer->proto, seed, corner.x, corner.y, corner.z);
    const int count = (int)(ore->per_section + hash_fraction(section, 0));
    const int reach = ore->radius ? ore->radius : VEIN_REACH;
    for (int i = 0; i < count; i++) {
        const uint64_t hash = hash_combine(section, i);
        const block_pos_t cell = cell_position((int)(hash >> 52));
        const block_pos_t at = {corner.x + cell.x, corner.y + cell.y, corner.z + cell.z};
        const unsigned width = (unsigned)(SECTION_SIZE + 2 * reach);
        if (((unsigned)(at.x + reach) >= width) | ((unsigned)(at.z + reach) >= width) |
            (at.y < ore->y.low) | (at.y > ore->y.high))
            continue;
        if (ore->radius) place_pocket(placer, at, ore->radius, hash);
        else place_vein(placer, at, ore->steps, hash);
    }
}

void place_ores(const proto_chunk_t *proto) {
    const gen_settings_t *settings = &proto->generator->settings;
    const int highest = heightmap_range(proto->heightmap, 0, 0, SECTION_SIZE, WARP_LIMIT).high;
    for (int index = 0; index < settings->ores.count; index++) {
        const ore_def_t *ore = (const ore_def_t *)settings->ores.entries + index;
        const ore_placer_t placer = {proto, settings->terrain.rock, settings->terrain.deep_rock,
                                     ore->block,
                                     ore->deep_block != STATE_AIR ? ore->deep_block : ore->block};
        const uint64_t seed = hash_combine(proto->generator->streams[STREAM_ORES], index);
        const int reach = ore->radius ? ore->radius : VEIN_REACH;
        const int last = min_int(ore->y.high, min_int(highest, proto->top) + reach);
        for (int y = max_int(ore->y.low, proto->bottom - reach) & ~SECTION_MASK; y <= last;
             y += SECTION_SIZE)
            for (int z = -SECTION_SIZE; z <= SECTION_SIZE; z += SECTION_SIZE)
                for (int x = -SECTION_SIZE; x <= SECTION_SIZE; x += SECTION_SIZE)
                    place_from_section(&placer, ore, seed, (block_pos_t){x, y, z});
    }
}
