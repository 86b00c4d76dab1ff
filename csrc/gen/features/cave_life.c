// What grows on caves' floors and ceilings. It comes in districts, which the biome above chooses,
// and each column decides for itself, so nothing crosses a border.
#include "gen/canvas.h"

enum { DAYLIGHT_DEPTH = 12 };

// The last blocks of the list, up to `length`, so that a short one still ends in its tip.
static void grow_run(const canvas_t *canvas, block_pos_t at, int step, const block_list_t *list,
                     int length) {
    for (int i = list->count - length; i < list->count; i++, at.y += step)
        canvas_set(canvas, at.x, at.y, at.z, list->states[i]);
}

static int run_length(const block_list_t *list, int room, float roll, float density) {
    if (roll >= density) return 0;
    return min_int(1 + (int)(roll / density * (float)list->count), min_int(list->count, room));
}

// `hollow` runs from the cell above the floor to the cell below the ceiling.
static void dress_hollow(const canvas_t *canvas, const cave_life_def_t *life, int x, int z,
                         span_t hollow) {
    const registry_t *registry = canvas->generator->registry;
    const uint64_t hash =
        canvas_hash(canvas, canvas->generator->streams[STREAM_CAVE_LIFE], x, hollow.low, z);
    const int room = (hollow.high - hollow.low) / 2;
    if (state_has(registry, canvas_get(canvas, x, hollow.low - 1, z), TRAIT_OPAQUE)) {
        if (life->floor != STATE_AIR) canvas_set(canvas, x, hollow.low - 1, z, life->floor);
        grow_run(canvas, (block_pos_t){x, hollow.low, z}, 1, &life->rising,
                 run_length(&life->rising, room, roll_of(hash, 0), life->density));
    }
    if (life->ceiling != STATE_AIR) canvas_set(canvas, x, hollow.high + 1, z, life->ceiling);
    grow_run(canvas, (block_pos_t){x, hollow.high, z}, -1, &life->hanging,
             run_length(&life->hanging, room, roll_of(hash, 1), life->density / 2));
}

static void dress_column(const canvas_t *canvas, const cave_life_def_t *life, int x, int z,
                         int end) {
    const int lowest = canvas->bottom + canvas->generator->recipe.caves.lava_depth;
    for (int y = max_int(lowest, canvas->bottom + 1); y < end; y++) {
        if (*canvas_cell(canvas, x, y, z) != STATE_AIR) continue;
        const int first = y;
        while (y < end && *canvas_cell(canvas, x, y, z) == STATE_AIR) y++;
        if (y < end) dress_hollow(canvas, life, x, z, (span_t){first, y - 1});
    }
}

// Three noises together stand in for the roll, so that the same kind holds over a whole district.
void grow_cave_life(const canvas_t *canvas) {
    const generator_t *generator = canvas->generator;
    for (int i = 0; i < PLANE_CELLS; i++) {
        const int x = i & SECTION_MASK;
        const int z = i >> SECTION_SHIFT;
        const surface_t *surface = &canvas->surfaces[i];
        const float level = relief_field(canvas->relief, FIELD_PATCHES, x, z) +
                            relief_field(canvas->relief, FIELD_WOODS, x, z) +
                            0.4f * canvas->relief->detail[relief_index(x, z)];
        const int kind =
            chances_pick(&surface->biome->cave_life, clamp_float(0.5f + 0.4f * level, 0, 0.999f));
        if (kind == NO_ENTRY) continue;
        dress_column(
            canvas, (const cave_life_def_t *)generator->recipe.cave_life.entries + kind, x, z,
            min_int(min_int(surface->y - DAYLIGHT_DEPTH, generator->recipe.terrain.sea_level),
                    canvas->top));
    }
}
