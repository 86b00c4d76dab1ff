// Places veins of ore and pockets of other stone. Each belongs to the section in which it starts,
// and every chunk that it reaches places its own part.
#include <limits.h>

#include "gen/features/pocket.h"
#include "gen/proto_chunk.h"

enum { VEIN_REACH = 3 };

// A position in one integer, so that a step is one addition: a byte for x, one for z, and then y.
#define PACKED(x, y, z) ((x) + (z)*0x100 + (y)*0x10000)

// A vein is a random walk, which stays within VEIN_REACH of its start. Each coordinate of `offset`
// runs from 1 to 7, so a step is too far if it clears that coordinate's low three bits.
static void place_vein(const ore_placer_t *placer, block_pos_t start, int steps, uint64_t random) {
    enum { MIDDLE = VEIN_REACH + 1, BIAS = SECTION_SIZE };
    _Static_assert(2 * MIDDLE == 8, "the reach must fill three bits");
    static const struct {
        int step, low_bits;
    } WAYS[FACE_COUNT] = {
        {PACKED(0, -1, 0), PACKED(0, 7, 0)}, {PACKED(0, 1, 0), PACKED(0, 7, 0)},
        {PACKED(0, 0, -1), PACKED(0, 0, 7)}, {PACKED(0, 0, 1), PACKED(0, 0, 7)},
        {PACKED(-1, 0, 0), PACKED(7, 0, 0)}, {PACKED(1, 0, 0), PACKED(7, 0, 0)},
    };
    // The bias keeps x and z positive, and makes their high nibbles 1 inside the chunk.
    const int origin = PACKED(start.x + BIAS - MIDDLE, start.y - MIDDLE, start.z + BIAS - MIDDLE);
    const unsigned end = (unsigned)PACKED(0, placer->height, 0);
    int offset = PACKED(MIDDLE, MIDDLE, MIDDLE);
    unsigned visited[VEIN_STEP_LIMIT];
    int count = 0;
    for (int step = 0; step < steps; step++) {
        const unsigned at = (unsigned)(origin + offset);
        visited[count] = at;
        count += ((at & PACKED(0xf0, 0, 0xf0)) == PACKED(BIAS, 0, BIAS)) & (at < end);
        // An LCG, of which only the high bits are used.
        random = random * UINT64_C(6364136223846793005) + 1;
        const uint64_t way = (random >> 32) * FACE_COUNT >> 32;
        const int moved = offset + WAYS[way].step;
        offset = moved & WAYS[way].low_bits ? moved : offset;
    }
    const ore_placer_t own = *placer;
    for (int i = 0; i < count; i++) {
        const unsigned at = visited[i];
        state_t *cell = &own.cells[(at >> 16) * PLANE_CELLS + (at >> 4 & 0xf0) + (at & 0xf)];
        *cell = ore_for(&own, *cell);
    }
}

static void place_pocket(const ore_placer_t *placer, block_pos_t middle, int radius,
                         uint64_t hash) {
    const pocket_t pocket = {
        .middle = middle,
        .reach = radius,
        .radius_x = radius - (int)(hash_fraction(hash, 0) * (float)radius / 2),
        .radius_y = max_int(radius * 2 / 3, 1),
        .radius_z = radius - (int)(hash_fraction(hash, 1) * (float)radius / 2),
        .tilt = hash_fraction(hash, 2) - 0.5f,
    };
    PICK_KERNEL(place_pocket)(placer, &pocket);
}

// A vein or pocket: the hash that decides its cell and its shape, and the corner of its section.
typedef struct {
    uint64_t hash;
    int x, z;
} ore_start_t;

static block_pos_t start_cell(uint64_t hash) { return cell_position((int)(hash >> 52)); }

static int reach_of(const ore_def_t *ore) { return ore->radius ? ore->radius : VEIN_REACH; }

// A bit for each of the 16 coordinates from `first`, which is set if it is within the span.
static unsigned bits_within(span_t span, int first) {
    const unsigned below_end = (1u << clamp_int(span.high + 1 - first, 0, SECTION_SIZE)) - 1;
    return below_end & UINT_MAX << clamp_int(span.low - first, 0, SECTION_SIZE);
}

// Lists the veins or pockets of one layer of 3 x 3 sections that start within `heights` and may
// reach the chunk. That is unpredictable, so each is written, and then kept or not without a
// branch.
static int find_starts(const proto_chunk_t *proto, const ore_def_t *ore, uint64_t seed, int y,
                       span_t heights, ore_start_t *restrict starts) {
    const span_t near = {-reach_of(ore), SECTION_MASK + reach_of(ore)};
    const unsigned near_y = bits_within(heights, y);
    const int most = (int)(ore->per_section + hash_fraction(UINT64_MAX, 0));
    int found = 0;
    for (int z = -SECTION_SIZE; z <= SECTION_SIZE; z += SECTION_SIZE) {
        const unsigned near_z = bits_within(near, z);
#pragma GCC unroll 3
        for (int x = -SECTION_SIZE; x <= SECTION_SIZE; x += SECTION_SIZE) {
            const unsigned near_x = bits_within(near, x);
            const uint64_t section = proto_chunk_hash(proto, seed, x, y, z);
            const int count = (int)(ore->per_section + hash_fraction(section, 0));
            for (int i = 0; i < most; i++) {
                const uint64_t hash = hash_combine(section, i);
                const block_pos_t cell = start_cell(hash);
                starts[found] = (ore_start_t){hash, x, z};
                found +=
                    (int)(near_x >> cell.x & near_y >> cell.y & near_z >> cell.z & (i < count));
            }
        }
    }
    return found;
}

// There is no rock above the ground, unless the settings make the air or the sea of it.
static int end_of_rock(const proto_chunk_t *proto) {
    const terrain_def_t *terrain = &proto->generator->settings.terrain;
    if (terrain->rock == STATE_AIR || terrain->rock == terrain->water) return proto->top;
    if (terrain->deep_rock == STATE_AIR || terrain->deep_rock == terrain->water) return proto->top;
    return clamp_int(proto->ground.high + 1, proto->bottom, proto->top);
}

static void place_ore(const proto_chunk_t *proto, const ore_def_t *ore, uint64_t seed) {
    const terrain_def_t *terrain = &proto->generator->settings.terrain;
    const int end = end_of_rock(proto);
    const ore_placer_t placer = {
        .cells = proto->cells,
        .height = end - proto->bottom,
        .rock = terrain->rock,
        .deep_rock = terrain->deep_rock,
        .block = ore->block,
        .deep_block = ore->deep_block != STATE_AIR ? ore->deep_block : ore->block,
    };
    const int reach = reach_of(ore);
    const span_t heights = {max_int(ore->y.low, proto->bottom - reach),
                            min_int(ore->y.high, end + reach)};
    if (heights.low > heights.high) return;
    const int last = min_int(heights.high, proto->ground.high + reach);
    for (int y = heights.low & ~SECTION_MASK; y <= last; y += SECTION_SIZE) {
        ore_start_t starts[3 * 3 * (ORES_PER_SECTION_LIMIT + 1)];
        const int count = find_starts(proto, ore, seed, y, heights, starts);
        for (const ore_start_t *start = starts; start < starts + count; start++) {
            const block_pos_t cell = start_cell(start->hash);
            const block_pos_t at = {start->x + cell.x, y - proto->bottom + cell.y,
                                    start->z + cell.z};
            if (ore->radius) place_pocket(&placer, at, ore->radius, start->hash);
            else place_vein(&placer, at, ore->steps, start->hash);
        }
    }
}

void place_ores(const proto_chunk_t *proto) {
    const table_t *ores = &proto->generator->settings.ores;
    for (int index = 0; index < ores->count; index++)
        place_ore(proto, (const ore_def_t *)ores->entries + index,
                  hash_combine(proto->generator->streams[STREAM_ORES], index));
}
