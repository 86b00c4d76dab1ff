// The last two stages: plants on land and under water, and then snow and ice. Each column is
// independent.
#include <string.h>

#include "gen/proto_chunk.h"

enum { TALLEST_REEDS = 3, DEEPEST_LILY = 3 };

static int column_of(block_pos_t at) { return at.z * SECTION_SIZE + at.x; }

// The state with one property changed, or itself if it has no such value.
static state_t with_value(const registry_t *registry, state_t state, const char *name,
                          const char *value) {
    const block_t *block = registry_block(registry, state);
    const int property = block_find_property(block, text_of(name));
    const int index = block_find_value(block, property, text_of(value));
    return index == NO_INDEX ? state : block_with_value(block, state, property, index);
}

// Places a plant if the cell holds `medium`. A tall plant needs room for both of its halves.
static void put_plant(const proto_chunk_t *proto, block_pos_t at, state_t medium, state_t plant) {
    const state_t upper = with_value(proto->generator->registry, plant, "half", "upper");
    if (proto_chunk_get(proto, at.x, at.y, at.z) != medium) return;
    const bool is_tall = upper != plant;
    if (is_tall && !proto_chunk_replace(proto, at.x, at.y + 1, at.z, medium, upper)) return;
    proto_chunk_set(proto, at.x, at.y, at.z, plant);
}

static void grow_in_water(const proto_chunk_t *proto, const biome_def_t *biome, block_pos_t at,
                          uint64_t hash) {
    const terrain_def_t *terrain = &proto->generator->settings.terrain;
    const materials_t *materials = &proto->generator->materials;
    const float thickness = clamp_float(1 + 2 * proto->woods[column_of(at)], 0.1f, 2.5f);
    const int plant = chances_pick(&biome->water_plants, hash_fraction(hash, 0) / thickness);
    const int depth = terrain->sea_level - at.y;
    if (plant == materials->lily_pad) {
        if (depth <= DEEPEST_LILY && !biome->is_frozen)
            proto_chunk_replace(proto, at.x, terrain->sea_level, at.z, STATE_AIR,
                                materials->lily_pad);
    } else if (plant == materials->kelp) {
        const int end = at.y + (int)(hash_fraction(hash, 1) * (float)(depth - 2));
        for (int y = at.y; depth > 3 && y <= end; y++)
            proto_chunk_replace(proto, at.x, y, at.z, terrain->water,
                                y < end ? materials->kelp_stem : materials->kelp);
    } else if (plant != NO_ENTRY && depth > 2) {
        put_plant(proto, at, terrain->water, (state_t)plant);
    }
}

static bool is_beside_water(const proto_chunk_t *proto, block_pos_t at) {
    const int16_t *ground = &proto->heightmap->ground[heightmap_index(at.x, at.z)];
    return at.y == proto->generator->settings.terrain.sea_level &&
           min_int(min_int(ground[-1], ground[1]),
                   min_int(ground[-HEIGHTMAP_SIDE], ground[HEIGHTMAP_SIDE])) < at.y - 1;
}

// Flowers are densest where the patches field is high, and the woods field picks their kind.
static int choose_land_plant(const proto_chunk_t *proto, const biome_def_t *biome, block_pos_t at,
                             uint64_t hash) {
    const float patch = proto->patches[column_of(at)];
    if (biome->flowers.count &&
        hash_fraction(hash, 1) < biome->flower_cover * (0.15f + 10 * max_float(patch - 0.3f, 0))) {
        const float kind = 8 + 2 * proto->woods[column_of(at)] + 0.35f * hash_fraction(hash, 2);
        return pick_block(&biome->flowers, kind - (float)(int)kind);
    }
    return chances_pick(&biome->plants,
                        hash_fraction(hash, 0) / clamp_float(1 + patch, 0.3f, 1.7f));
}

static void grow_on_land(const proto_chunk_t *proto, const surface_t *surface, block_pos_t at,
                         uint64_t hash) {
    const biome_def_t *biome = surface->biome;
    if (hash_fraction(hash, 3) < biome->reeds && is_beside_water(proto, at) &&
        surface->state != proto->generator->settings.terrain.rock) {
        for (int left = 1 + (int)(hash_fraction(hash, 2) * TALLEST_REEDS); left >= 0;
             left--, at.y++)
            if (!proto_chunk_replace(proto, at.x, at.y, at.z, STATE_AIR,
                                     proto->generator->materials.reeds))
                return;
    } else if (surface->is_soil) {
        const int plant = choose_land_plant(proto, biome, at, hash);
        if (plant != NO_ENTRY) put_plant(proto, at, STATE_AIR, (state_t)plant);
    }
}

void grow_plants(const proto_chunk_t *proto) {
    for (int i = 0; i < PLANE_CELLS; i++) {
        const surface_t *surface = &proto->surfaces[i];
        const block_pos_t at = {i & SECTION_MASK, surface->y + 1, i >> SECTION_SHIFT};
        if (surface->state == STATE_AIR ||
            proto_chunk_get(proto, at.x, surface->y, at.z) != surface->state)
            continue;
        const uint64_t hash =
            proto_chunk_hash(proto, proto->generator->streams[STREAM_PLANTS], at.x, 0, at.z);
        if (at.y < proto->generator->settings.terrain.sea_level)
            grow_in_water(proto, surface->biome, at, hash);
        else grow_on_land(proto, surface, at, hash);
    }
}

static void snow_on(const proto_chunk_t *proto, int x, int y, int z) {
    const generator_t *generator = proto->generator;
    const state_t below = proto_chunk_get(proto, x, y, z);
    const bool is_leaves =
        generator->is_foliage[below] && generator->registry->collision[below].count > 0;
    if (!is_leaves && !state_has(generator->registry, below, TRAIT_OPAQUE)) return;
    if (!proto_chunk_replace(proto, x, y + 1, z, STATE_AIR, generator->materials.snow)) return;
    proto_chunk_set(proto, x, y, z, with_value(generator->registry, below, "snowy", "true"));
}

// Snow lies on each column's highest block, and also on the ground below that. Bare cliffs get
// none.
void place_snow_and_ice(const proto_chunk_t *proto) {
    const terrain_def_t *terrain = &proto->generator->settings.terrain;
    for (int i = 0; i < PLANE_CELLS; i++) {
        const surface_t *surface = &proto->surfaces[i];
        const int x = i & SECTION_MASK;
        const int z = i >> SECTION_SHIFT;
        if (surface->biome->is_frozen)
            proto_chunk_replace(proto, x, terrain->sea_level - 1, z, terrain->water,
                                proto->generator->materials.ice);
        if (!surface->biome->is_snowy) continue;
        int y = proto->top - 1;
        while (y > surface->y && proto_chunk_get(proto, x, y, z) == STATE_AIR) y--;
        if (y > surface->y) snow_on(proto, x, y, z);
        if (surface->is_soil || surface->y == terrain->sea_level - 1)
            snow_on(proto, x, surface->y, z);
    }
}
