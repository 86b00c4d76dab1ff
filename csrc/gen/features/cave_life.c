// Decorates caves' floors and ceilings, from the settings' `cave_life`. The biome above chooses the
// kind, which stays the same over a large area. Each column is independent, so nothing crosses a
// chunk border.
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

static void decorate_column(const proto_chunk_t *proto, const cave_life_def_t *life, int x, int z,
                            int end) {
    const int lowest = proto->bottom + proto->generator->settings.caves.lava_depth;
    for (int y = max_int(lowest, proto->bottom + 1); y < end; y++) {
        if (*proto_chunk_cell(proto, x, y, z) != STATE_AIR) continue;
        const int first = y;
        while (y < end && *proto_chunk_cell(proto, x, y, z) == STATE_AIR) y++;
        if (y < end) decorate_gap(proto, life, x, z, (span_t){first, y - 1});
    }
}

// A sum of three noises takes the place of a random number, so that nearby columns pick the same
// kind.
void decorate_caves(const proto_chunk_t *proto) {
    const generator_t *generator = proto->generator;
    for (int i = 0; i < PLANE_CELLS; i++) {
        const int x = i & SECTION_MASK;
        const int z = i >> SECTION_SHIFT;
        const surface_t *surface = &proto->surfaces[i];
        const float level = heightmap_field(proto->heightmap, FIELD_PATCHES, x, z) +
                            heightmap_field(proto->heightmap, FIELD_WOODS, x, z) +
                            0.4f * proto->heightmap->detail[heightmap_index(x, z)];
        const int kind =
            chances_pick(&surface->biome->cave_life, clamp_float(0.5f + 0.4f * level, 0, 0.999f));
        if (kind == NO_ENTRY) continue;
        decorate_column(
            proto, (const cave_life_def_t *)generator->settings.cave_life.entries + kind, x, z,
            min_int(min_int(surface->y - DAYLIGHT_DEPTH, generator->settings.terrain.sea_level),
                    proto->top));
    }
}
