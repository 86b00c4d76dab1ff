// What each column grows for itself, on land and under water, and the snow and ice over all.
#include <string.h>

#include "gen/canvas.h"

enum { TALLEST_REEDS = 3, DEEPEST_LILY = 3 };

// The state with one property changed, or itself if it has no such value.
static state_t with_value(const registry_t *registry, state_t state, const char *name,
                          const char *value) {
    const block_t *block = registry_block(registry, state);
    const int property = block_find_property(block, text_of(name));
    const int index = block_find_value(block, property, text_of(value));
    return index == NO_INDEX ? state : block_with_value(block, state, property, index);
}

// A tall one needs room for both its halves.
static void put_plant(const canvas_t *canvas, block_pos_t at, state_t medium, state_t plant) {
    const state_t upper = with_value(canvas->generator->registry, plant, "half", "upper");
    if (canvas_get(canvas, at.x, at.y, at.z) != medium) return;
    if (upper == plant || canvas_replace(canvas, at.x, at.y + 1, at.z, medium, upper))
        canvas_set(canvas, at.x, at.y, at.z, plant);
}

static void grow_in_water(const canvas_t *canvas, const biome_def_t *biome, block_pos_t at,
                          uint64_t hash) {
    const terrain_def_t *terrain = &canvas->generator->recipe.terrain;
    const materials_t *materials = &canvas->generator->materials;
    const float thickness =
        clamp_float(1 + 2 * relief_field(canvas->relief, FIELD_WOODS, at.x, at.z), 0.1f, 2.5f);
    const int plant = chances_pick(&biome->water_plants, roll_of(hash, 0) / thickness);
    const int depth = terrain->sea_level - at.y;
    if (plant == materials->lily_pad) {
        if (depth <= DEEPEST_LILY && !biome->is_frozen)
            canvas_replace(canvas, at.x, terrain->sea_level, at.z, STATE_AIR, materials->lily_pad);
    } else if (plant == materials->kelp) {
        const int end = at.y + (int)(roll_of(hash, 1) * (float)(depth - 2));
        for (int y = at.y; depth > 3 && y <= end; y++)
            canvas_replace(canvas, at.x, y, at.z, terrain->water,
                           y < end ? materials->kelp_stem : materials->kelp);
    } else if (plant != NO_ENTRY && depth > 2) {
        put_plant(canvas, at, terrain->water, (state_t)plant);
    }
}

static bool is_beside_water(const canvas_t *canvas, block_pos_t at) {
    const int16_t *ground = &canvas->relief->ground[relief_index(at.x, at.z)];
    return at.y == canvas->generator->recipe.terrain.sea_level &&
           min_int(min_int(ground[-1], ground[1]),
                   min_int(ground[-RELIEF_SIDE], ground[RELIEF_SIDE])) < at.y - 1;
}

// Flowers crowd where the patches' noise is high, and the woods' noise picks their kind.
static int choose_land_plant(const canvas_t *canvas, const biome_def_t *biome, block_pos_t at,
                             uint64_t hash) {
    const float patch = relief_field(canvas->relief, FIELD_PATCHES, at.x, at.z);
    if (biome->flowers.count &&
        roll_of(hash, 1) < biome->flower_cover * (0.15f + 10 * max_float(patch - 0.3f, 0))) {
        const float kind = 8 + 2 * relief_field(canvas->relief, FIELD_WOODS, at.x, at.z) +
                           0.35f * roll_of(hash, 2);
        return pick_block(&biome->flowers, kind - (float)(int)kind);
    }
    return chances_pick(&biome->plants, roll_of(hash, 0) / clamp_float(1 + patch, 0.3f, 1.7f));
}

static void grow_on_land(const canvas_t *canvas, const surface_t *surface, block_pos_t at,
                         uint64_t hash) {
    const biome_def_t *biome = surface->biome;
    if (roll_of(hash, 3) < biome->reeds && is_beside_water(canvas, at) &&
        surface->state != canvas->generator->recipe.terrain.rock) {
        for (int left = 1 + (int)(roll_of(hash, 2) * TALLEST_REEDS); left >= 0; left--, at.y++)
            if (!canvas_replace(canvas, at.x, at.y, at.z, STATE_AIR,
                                canvas->generator->materials.reeds))
                return;
    } else if (surface->is_soil) {
        const int plant = choose_land_plant(canvas, biome, at, hash);
        if (plant != NO_ENTRY) put_plant(canvas, at, STATE_AIR, (state_t)plant);
    }
}

void grow_plants(const canvas_t *canvas) {
    for (int i = 0; i < PLANE_CELLS; i++) {
        const surface_t *surface = &canvas->surfaces[i];
        const block_pos_t at = {i & SECTION_MASK, surface->y + 1, i >> SECTION_SHIFT};
        if (surface->state == STATE_AIR ||
            canvas_get(canvas, at.x, surface->y, at.z) != surface->state)
            continue;
        const uint64_t hash =
            canvas_hash(canvas, canvas->generator->streams[STREAM_PLANTS], at.x, 0, at.z);
        if (at.y < canvas->generator->recipe.terrain.sea_level)
            grow_in_water(canvas, surface->biome, at, hash);
        else grow_on_land(canvas, surface, at, hash);
    }
}

static void snow_on(const canvas_t *canvas, int x, int y, int z) {
    const generator_t *generator = canvas->generator;
    const state_t below = canvas_get(canvas, x, y, z);
    const bool is_leaves =
        generator->is_foliage[below] && generator->registry->collision[below].count > 0;
    if ((is_leaves || state_has(generator->registry, below, TRAIT_OPAQUE)) &&
        canvas_replace(canvas, x, y + 1, z, STATE_AIR, generator->materials.snow))
        canvas_set(canvas, x, y, z, with_value(generator->registry, below, "snowy", "true"));
}

// Snow lies on the highest thing, and on the ground beneath it too. Bare cliffs shed it.
void lay_snow_and_ice(const canvas_t *canvas) {
    const terrain_def_t *terrain = &canvas->generator->recipe.terrain;
    for (int i = 0; i < PLANE_CELLS; i++) {
        const surface_t *surface = &canvas->surfaces[i];
        const int x = i & SECTION_MASK;
        const int z = i >> SECTION_SHIFT;
        if (surface->biome->is_frozen)
            canvas_replace(canvas, x, terrain->sea_level - 1, z, terrain->water,
                           canvas->generator->materials.ice);
        if (!surface->biome->is_snowy) continue;
        int y = canvas->top - 1;
        while (y > surface->y && canvas_get(canvas, x, y, z) == STATE_AIR) y--;
        if (y > surface->y) snow_on(canvas, x, y, z);
        if (surface->is_soil || surface->y == terrain->sea_level - 1)
            snow_on(canvas, x, surface->y, z);
    }
}
