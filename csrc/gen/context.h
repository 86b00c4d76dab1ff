// The generator's own struct, which is constant once created, and the random number helpers that
// its stages share.
#pragma once

#include "base/numbers.h"
#include "gen/generator.h"
#include "gen/noise/field.h"

// The blocks that the code places by name, rather than through the settings.
#define FOR_EACH_MATERIAL(DO) \
    DO(stone, "stone") \
    DO(dirt, "dirt") \
    DO(grass, "grass_block") \
    DO(snowy_grass, "grass_block[snowy=true]") \
    DO(ice, "ice") \
    DO(snow, "snow") \
    DO(reeds, "sugar_cane") \
    DO(kelp, "kelp") \
    DO(kelp_stem, "kelp_plant") \
    DO(lily_pad, "lily_pad") \
    DO(ladder, "ladder[facing=south]") \
    DO(chest, "chest[facing=south]") \
    DO(spawner, "spawner") \
    DO(cobweb, "cobweb") \
    DO(vines[FACE_NORTH], "vine[north=true]") \
    DO(vines[FACE_SOUTH], "vine[south=true]") \
    DO(vines[FACE_WEST], "vine[west=true]") \
    DO(vines[FACE_EAST], "vine[east=true]")

typedef struct {
    state_t stone, dirt, grass, snowy_grass, ice, snow, reeds, kelp, kelp_stem, lily_pad;
    state_t ladder, chest, spawner, cobweb;
    state_t vines[FACE_COUNT]; // by the side that they cling to
} materials_t;

enum { FLAT_DIRT_FROM = 60, FLAT_GRASS_AT = 64 };

typedef enum { GENERATOR_DEFAULT, GENERATOR_FLAT, GENERATOR_VOID } generator_kind_t;

// Each stage has its own random stream, so that a change to one does not affect the others.
typedef enum {
    STREAM_FIELDS,
    STREAM_COLUMNS,
    STREAM_ORES,
    STREAM_CAVE_LIFE,
    STREAM_TREES,
    STREAM_PLANTS,
    STREAM_STRUCTURES,
    STREAM_COUNT,
} stream_id_t;

// The biomes of one zone, as indices into the settings' table.
typedef struct {
    int count;
    uint8_t biomes[BIOME_KIND_LIMIT];
} zone_members_t;

typedef struct loaded_settings loaded_settings_t;

struct generator {
    generator_kind_t kind;
    extent_t extent;
    const registry_t *registry;
    materials_t materials;
    uint64_t streams[STREAM_COUNT];

    // For the default generator.
    gen_settings_t settings;
    const loaded_settings_t *loaded; // which owns what `settings` and `is_foliage` point to
    field_t fields[FIELD_COUNT];
    zone_members_t zones[ZONE_COUNT];
    uint8_t biome_ids[BIOME_KIND_LIMIT]; // the registry's id for each biome in the settings
    const bool *is_foliage;              // by state: what a trunk may grow through
};

// Randomness is always a hash of a position, never a sequence shared between positions. The result
// therefore does not depend on which chunk asks, or on what it skips.
static inline uint64_t hash_position(uint64_t seed, int32_t x, int32_t y, int32_t z) {
    return hash_mix(seed + (uint64_t)x * UINT64_C(0x9e3779b97f4a7c15) +
                    (uint64_t)y * UINT64_C(0xc2b2ae3d27d4eb4f) +
                    (uint64_t)z * UINT64_C(0x165667b19e3779f9));
}

// One of the four independent fractions in a hash, from 0 up to but not including 1.
static inline float hash_fraction(uint64_t hash, int which) {
    return (float)(uint16_t)(hash >> 16 * which) * 0x1p-16f;
}

static inline int random_within(uint64_t *random, span_t span) {
    return span.low + random_below(random, span.high - span.low + 1);
}

static inline state_t pick_block(const block_list_t *list, float roll) {
    return list->states[(int)(roll * (float)list->count)];
}
