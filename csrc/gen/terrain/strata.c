// Rock and the sea, the leaning of cliffs, and each biome's layers on top.
#include "gen/canvas.h"

enum { BEDROCK_DEPTH = 3, DEEP_ROCK_BLEND = 4 };

static void lay_rock_and_water(const canvas_t *canvas, int highest) {
    const terrain_def_t *terrain = &canvas->generator->recipe.terrain;
    int16_t ground[PLANE_CELLS];
    for (int i = 0; i < PLANE_CELLS; i++)
        ground[i] = canvas->relief->ground[relief_index(i & SECTION_MASK, i >> SECTION_SHIFT)];
    const int end = min_int(canvas->top, max_int(highest + 1, terrain->sea_level));
    for (int y = canvas->bottom; y < end; y++) {
        state_t *plane = canvas_cell(canvas, 0, y, 0);
        const state_t rock = y < terrain->deep_rock_below ? terrain->deep_rock : terrain->rock;
        const state_t above = y < terrain->sea_level ? terrain->water : STATE_AIR;
        for (int i = 0; i < PLANE_CELLS; i++) plane[i] = (int16_t)y <= ground[i] ? rock : above;
    }
}

static void lean_plane(const canvas_t *canvas, int y, const float *along_x, const float *along_z,
                       summit_t summits[PLANE_CELLS]) {
    const relief_t *relief = canvas->relief;
    const terrain_def_t *terrain = &canvas->generator->recipe.terrain;
    const float strength = lean_strength(terrain, y);
    const state_t rock = y < terrain->deep_rock_below ? terrain->deep_rock : terrain->rock;
    state_t unseen[PLANE_CELLS];
    state_t *plane = y >= canvas->bottom && y < canvas->top ? canvas_cell(canvas, 0, y, 0) : unseen;
    for (int z = 0, cell = 0; z < SECTION_SIZE; z++, cell += SECTION_SIZE) {
        const int first = relief_index(0, z);
        int sources[SECTION_SIZE];
        for (int x = 0; x < SECTION_SIZE; x++)
            sources[x] = first + x +
                         lean_offset(along_x[cell + x], along_z[cell + x],
                                     relief->overhang[first + x] * strength);
        for (int x = 0; x < SECTION_SIZE; x++) {
            const bool is_solid = y <= relief->ground[sources[x]];
            plane[cell + x] = is_solid ? rock : STATE_AIR;
            summits[cell + x] = is_solid ? (summit_t){y, sources[x]} : summits[cell + x];
        }
    }
}

static bool has_overhangs(const relief_t *relief) {
    int any = 0;
    for (int z = 0; z < SECTION_SIZE; z++)
        for (int x = 0; x < SECTION_SIZE; x++) any |= relief->overhang[relief_index(x, z)] != 0;
    return any;
}

// Only between the lowest and the highest ground nearby can leaning change anything. The summits
// come out as relief_summit gives them.
static bool lean_cliffs(const canvas_t *canvas, span_t ground, summit_t summits[PLANE_CELLS],
                        arena_t *scratch) {
    const generator_t *generator = canvas->generator;
    const int first = max_int(ground.low, generator->recipe.terrain.sea_level);
    float(*noise)[SECTION_CELLS] = arena_alloc(scratch, 2 * sizeof *noise);
    for (int y = first; noise && y <= ground.high; y += SECTION_SIZE) {
        const cr_grid grid = {
            {canvas->relief->x, y, canvas->relief->z},
            {SECTION_SIZE, min_int(SECTION_SIZE, ground.high + 1 - y), SECTION_SIZE},
            1};
        field_sample(&generator->fields[FIELD_LEAN_X], &grid, noise[0]);
        field_sample(&generator->fields[FIELD_LEAN_Z], &grid, noise[1]);
        for (int j = 0; j < grid.size[AXIS_Y]; j++)
            lean_plane(canvas, y + j, &noise[0][j * PLANE_CELLS], &noise[1][j * PLANE_CELLS],
                       summits);
    }
    return noise != NULL;
}

static surface_t cover_column(const canvas_t *canvas, int x, int z, summit_t summit) {
    const terrain_def_t *terrain = &canvas->generator->recipe.terrain;
    const uint64_t hash = canvas_hash(canvas, canvas->generator->streams[STREAM_COLUMNS], x, 1, z);
    const int deep_end = terrain->deep_rock_below + (int)(roll_of(hash, 0) * DEEP_ROCK_BLEND);
    for (int y = terrain->deep_rock_below; y < deep_end; y++)
        canvas_replace(canvas, x, y, z, terrain->rock, terrain->deep_rock);

    const biome_def_t *biome = relief_biome(canvas->relief, x, z);
    const block_list_t *layers = relief_cover(canvas->relief, biome, summit);
    for (int i = 0; i < layers->count && canvas_get(canvas, x, summit.y - i, z) != STATE_AIR; i++)
        canvas_set(canvas, x, summit.y - i, z, layers->states[i]);
    const bool is_soil = layers == &biome->ground;
    if ((is_soil || layers == &biome->bed) &&
        relief_has_patch(canvas->relief, biome, x, z, roll_of(hash, 1)))
        canvas_set(canvas, x, summit.y, z, biome->patch);

    const int bedrock_end =
        min_int(canvas->bottom + (int)(roll_of(hash, 2) * BEDROCK_DEPTH), summit.y);
    for (int y = canvas->bottom; y <= bedrock_end; y++)
        canvas_set(canvas, x, y, z, terrain->bedrock);
    return (surface_t){biome, summit.y, canvas_get(canvas, x, summit.y, z), is_soil};
}

bool lay_strata(canvas_t *canvas, arena_t *scratch) {
    const relief_t *relief = canvas->relief;
    const span_t ground = relief_span(relief, 0, 0, SECTION_SIZE, LEAN_LIMIT);
    const bool leans = has_overhangs(relief);
    const int level_until =
        leans ? max_int(ground.low, canvas->generator->recipe.terrain.sea_level) : ground.high;
    summit_t summits[PLANE_CELLS];
    for (int i = 0; i < PLANE_CELLS; i++) {
        const int index = relief_index(i & SECTION_MASK, i >> SECTION_SHIFT);
        summits[i] = (summit_t){min_int(relief->ground[index], level_until), index};
    }
    lay_rock_and_water(canvas, level_until);
    if (leans && !lean_cliffs(canvas, ground, summits, scratch)) return false;
    for (int i = 0; i < PLANE_CELLS; i++)
        canvas->surfaces[i] =
            cover_column(canvas, i & SECTION_MASK, i >> SECTION_SHIFT, summits[i]);
    return true;
}
