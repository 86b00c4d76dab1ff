// Decorates caves' floors and ceilings, from the settings' `cave_life`. The biome above chooses the
// kind, which stays the same over a large area. Each column is independent, so nothing crosses a
// chunk border.
#include <string.h>

#include "gen/proto_chunk.h"

enum { DAYLIGHT_DEPTH = 12 };

// Places the last `length` blocks of the list, so that even a short run ends in the tip.
static void grow_run(const proto_chunk_t *proto, block_pos_t at, int step, const block_list_t *list,
                     int length) {
    for (int i = list->count - length; i < list->count; i++, at.y += step)
        proto_chunk_set(proto, at.x, at.y, at.z, list->states[i]);
}

static int run_length(const block_list_t *list, int room, float roll, float density) {
    if (roll >= density) return 0;
    return min_int(1 + (int)(roll / density * (float)list->count), min_int(list->count, room));
}

// `gap` runs from the cell above the floor to the cell below the ceiling.
static void decorate_gap(const proto_chunk_t *proto, const cave_life_def_t *life, int x, int z,
                         span_t gap) {
    const registry_t *registry = proto->generator->registry;
    const uint64_t hash =
        proto_chunk_hash(proto, proto->generator->streams[STREAM_CAVE_LIFE], x, gap.low, z);
    const int room = (gap.high - gap.low) / 2;
    if (state_has(registry, proto_chunk_get(proto, x, gap.low - 1, z), TRAIT_OPAQUE)) {
        if (life->floor != STATE_AIR) proto_chunk_set(proto, x, gap.low - 1, z, life->floor);
        grow_run(proto, (block_pos_t){x, gap.low, z}, 1, &life->rising,
                 run_length(&life->rising, room, hash_fraction(hash, 0), life->density));
    }
    if (life->ceiling != STATE_AIR) proto_chunk_set(proto, x, gap.high + 1, z, life->ceiling);
    grow_run(proto, (block_pos_t){x, gap.high, z}, -1, &life->hanging,
             run_length(&life->hanging, room, hash_fraction(hash, 1), life->density / 2));
}

// A sum of three noises takes the place of a random number, so that nearby columns pick the same
// kind. NULL if the column has none.
static const cave_life_def_t *choose_life(const proto_chunk_t *proto, int column) {
    const int index = heightmap_index(column & SECTION_MASK, column >> SECTION_SHIFT);
    const float level =
        proto->patches[column] + proto->woods[column] + 0.4f * proto->heightmap->detail[index];
    const int kind = chances_pick(&proto->surfaces[column].biome->cave_life,
                                  clamp_float(0.5f + 0.4f * level, 0, 0.999f));
    if (kind == NO_ENTRY) return NULL;
    return (const cave_life_def_t *)proto->generator->settings.cave_life.entries + kind;
}

// For each column, a bit for each of up to 16 planes, which is set if the cell is air.
static void find_air(const state_t *planes, int count, uint16_t *restrict air) {
    for (int first = 0; first < PLANE_CELLS; first += 2 * SECTION_SIZE) {
        uint16_t bits[2 * SECTION_SIZE] = {0}; // few enough to stay in registers
        for (int y = count - 1; y >= 0; y--) {
            const state_t *cells = &planes[y * PLANE_CELLS + first];
#pragma GCC unroll 4
            for (int i = 0; i < COUNT_OF(bits); i++)
                bits[i] = (uint16_t)(2 * bits[i] + (cells[i] == STATE_AIR));
        }
        memcpy(&air[first], bits, sizeof bits);
    }
}

// A scan upwards through all the columns, 16 planes at a time.
typedef struct {
    uint16_t is_open[PLANE_CELLS]; // 1 if the last cell was air
    int gap_start[PLANE_CELLS];    // the y at which that air began
} gap_scan_t;

// Decorates the gaps that end in `count` planes from `first`. That changes no plane above them.
static void scan_planes(const proto_chunk_t *proto, int first, int count, gap_scan_t *scan) {
    uint16_t air[PLANE_CELLS];
    uint16_t changes[PLANE_CELLS]; // the cells that differ from the one below
    find_air(proto_chunk_cell(proto, 0, first, 0), count, air);
    const uint16_t present = (uint16_t)low_bits(count);
    for (int i = 0; i < PLANE_CELLS; i++) {
        changes[i] = (uint16_t)((air[i] ^ (air[i] << 1 | scan->is_open[i])) & present);
        scan->is_open[i] = air[i] >> (SECTION_SIZE - 1);
    }
    for (int i = 0; i < PLANE_CELLS; i++) {
        for (uint64_t todo = changes[i]; todo;) {
            const int bit = take_lowest_bit(&todo);
            const int y = first + bit;
            if (air[i] >> bit & 1) {
                scan->gap_start[i] = y;
                continue;
            }
            if (y >= proto->surfaces[i].y - DAYLIGHT_DEPTH) break;
            const cave_life_def_t *life = choose_life(proto, i);
            if (life)
                decorate_gap(proto, life, i & SECTION_MASK, i >> SECTION_SHIFT,
                             (span_t){scan->gap_start[i], y - 1});
        }
    }
}

void decorate_caves(const proto_chunk_t *proto) {
    const gen_settings_t *settings = &proto->generator->settings;
    const int end = min_int(min_int(settings->terrain.sea_level, proto->top),
                            proto->ground.high - DAYLIGHT_DEPTH);
    gap_scan_t scan = {0};
    for (int y = proto->bottom + max_int(settings->caves.lava_depth, 1); y < end; y += SECTION_SIZE)
        scan_planes(proto, y, min_int(SECTION_SIZE, end - y), &scan);
}
