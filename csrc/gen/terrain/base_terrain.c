// The terrain stage: fills in rock and sea, warps cliffs into overhangs, and adds each biome's
// surface layers and the bedrock.
#include "gen/proto_chunk.h"

enum { BEDROCK_DEPTH = 3, DEEP_ROCK_BLEND = 4 };

// Sets every cell, as if there were no warp.
static void fill_rock_and_water(const proto_chunk_t *proto) {
    const terrain_def_t *terrain = &proto->generator->settings.terrain;
    int16_t ground[PLANE_CELLS];
    for (int i = 0; i < PLANE_CELLS; i++)
        ground[i] = proto->heightmap->ground[heightmap_index(i & SECTION_MASK, i >> SECTION_SHIFT)];
    for (int y = proto->bottom; y < proto->top; y++) {
        const state_t rock = y < terrain->deep_rock_below ? terrain->deep_rock : terrain->rock;
        const state_t above = y < terrain->sea_level ? terrain->water : STATE_AIR;
        if (y <= proto->ground.low || y > proto->ground.high) {
            proto_chunk_fill_plane(proto, y, y <= proto->ground.low ? rock : above);
        } else {
            state_t *plane = proto_chunk_cell(proto, 0, y, 0);
            for (int i = 0; i < PLANE_CELLS; i++) plane[i] = (int16_t)y <= ground[i] ? rock : above;
        }
    }
}

static void warp_plane(const proto_chunk_t *proto, int y, const float *along_x,
                       const float *along_z, column_top_t tops[PLANE_CELLS]) {
    const heightmap_t *heightmap = proto->heightmap;
    const terrain_def_t *terrain = &proto->generator->settings.terrain;
    const float strength = warp_strength(terrain, y);
    const state_t rock = y < terrain->deep_rock_below ? terrain->deep_rock : terrain->rock;
    state_t discarded[PLANE_CELLS]; // outside the world, only the column tops are wanted
    state_t *plane =
        y >= proto->bottom && y < proto->top ? proto_chunk_cell(proto, 0, y, 0) : discarded;
    for (int z = 0, cell = 0; z < SECTION_SIZE; z++, cell += SECTION_SIZE) {
        const int first = heightmap_index(0, z);
        int sources[SECTION_SIZE];
        for (int x = 0; x < SECTION_SIZE; x++)
            sources[x] = first + x +
                         warp_offset(along_x[cell + x], along_z[cell + x],
                                     heightmap->overhang[first + x] * strength);
        for (int x = 0; x < SECTION_SIZE; x++) {
            const bool is_solid = y <= heightmap->ground[sources[x]];
            plane[cell + x] = is_solid ? rock : STATE_AIR;
            tops[cell + x] = is_solid ? (column_top_t){y, sources[x]} : tops[cell + x];
        }
    }
}

static bool has_overhangs(const heightmap_t *heightmap) {
    int any = 0;
    for (int z = 0; z < SECTION_SIZE; z++)
        for (int x = 0; x < SECTION_SIZE; x++)
            any |= heightmap->overhang[heightmap_index(x, z)] != 0;
    return any;
}

// Warping can change only the planes between the lowest and highest ground nearby. The resulting
// tops are the same as heightmap_top() gives.
static bool warp_cliffs(const proto_chunk_t *proto, span_t ground, column_top_t tops[PLANE_CELLS],
                        arena_t *scratch) {
    const generator_t *generator = proto->generator;
    const int first = max_int(ground.low, generator->settings.terrain.sea_level);
    float(*noise)[SECTION_CELLS] = arena_alloc(scratch, 2 * sizeof *noise);
    if (!noise) return false;
    for (int y = first; y <= ground.high; y += SECTION_SIZE) {
        const cr_grid grid = {
            {proto->heightmap->x, y, proto->heightmap->z},
            {SECTION_SIZE, min_int(SECTION_SIZE, ground.high + 1 - y), SECTION_SIZE},
            1};
        field_sample(&generator->fields[FIELD_LEAN_X], &grid, noise[0]);
        field_sample(&generator->fields[FIELD_LEAN_Z], &grid, noise[1]);
        for (int j = 0; j < grid.size[AXIS_Y]; j++)
            warp_plane(proto, y + j, &noise[0][j * PLANE_CELLS], &noise[1][j * PLANE_CELLS], tops);
    }
    return true;
}

// Each column's random numbers, from 0 to 1.
typedef struct {
    float deep_rock[PLANE_CELLS], patch[PLANE_CELLS], bedrock[PLANE_CELLS];
} column_rolls_t;

static void roll_columns(const proto_chunk_t *proto, column_rolls_t *restrict rolls) {
    const uint64_t seed = proto->generator->streams[STREAM_COLUMNS];
    uint64_t hashes[PLANE_CELLS];
    for (int z = 0; z < SECTION_SIZE; z++)
        for (int x = 0; x < SECTION_SIZE; x++)
            hashes[z * SECTION_SIZE + x] = proto_chunk_hash(proto, seed, x, 1, z);
    for (int i = 0; i < PLANE_CELLS; i++) {
        rolls->deep_rock[i] = hash_fraction(hashes[i], 0);
        rolls->patch[i] = hash_fraction(hashes[i], 1);
        rolls->bedrock[i] = hash_fraction(hashes[i], 2);
    }
}

// Deep rock reaches a little higher in some columns.
static void blend_deep_rock(const proto_chunk_t *proto, const float *rolls) {
    const terrain_def_t *terrain = &proto->generator->settings.terrain;
    const state_t rock = terrain->rock;
    const state_t deep_rock = terrain->deep_rock;
    for (int rise = 0; rise < DEEP_ROCK_BLEND - 1; rise++) {
        state_t *plane = proto_chunk_cell(proto, 0, terrain->deep_rock_below + rise, 0);
        if (!plane) continue;
        for (int i = 0; i < PLANE_CELLS; i++) {
            const bool is_deep = rise < (int)(rolls[i] * DEEP_ROCK_BLEND);
            plane[i] = (is_deep & (plane[i] == rock)) ? deep_rock : plane[i];
        }
    }
}

static void add_bedrock(const proto_chunk_t *proto, const float *rolls,
                        const column_top_t tops[PLANE_CELLS]) {
    const state_t bedrock = proto->generator->settings.terrain.bedrock;
    for (int rise = 0; rise < BEDROCK_DEPTH; rise++) {
        const int y = proto->bottom + rise;
        state_t *plane = proto_chunk_cell(proto, 0, y, 0);
        if (!plane) continue;
        for (int i = 0; i < PLANE_CELLS; i++) {
            const bool is_bedrock = (rise <= (int)(rolls[i] * BEDROCK_DEPTH)) & (y <= tops[i].y);
            plane[i] = is_bedrock ? bedrock : plane[i];
        }
    }
}

// Returns whether the layers are the biome's own ground.
static bool add_layers(const proto_chunk_t *proto, int column, const biome_def_t *biome,
                       column_top_t top, float roll) {
    const int x = column & SECTION_MASK;
    const int z = column >> SECTION_SHIFT;
    const block_list_t *layers = heightmap_surface_layers(proto->heightmap, biome, top);
    const bool is_soil = layers == &biome->ground;
    state_t *cell = proto_chunk_cell(proto, x, top.y, z);
    if (!cell) return is_soil;
    const int count = min_int(layers->count, top.y + 1 - proto->bottom);
    for (int i = 0; i < count && cell[-i * PLANE_CELLS] != STATE_AIR; i++)
        cell[-i * PLANE_CELLS] = layers->states[i];
    if (is_soil || layers == &biome->bed) {
        const float level = heightmap_patch_level(proto->heightmap, proto->patches[column], x, z);
        if (is_in_patch(biome, level, roll)) *cell = biome->patch;
    }
    return is_soil;
}

static void add_surfaces(proto_chunk_t *proto, const column_top_t tops[PLANE_CELLS]) {
    column_rolls_t rolls;
    uint8_t biomes[PLANE_CELLS];
    roll_columns(proto, &rolls);
    heightmap_biome_plane(proto->heightmap, biomes);
    blend_deep_rock(proto, rolls.deep_rock);
    for (int i = 0; i < PLANE_CELLS; i++) {
        surface_t *surface = &proto->surfaces[i];
        surface->biome = gen_settings_biome(&proto->generator->settings, biomes[i]);
        surface->y = tops[i].y;
        surface->is_soil = add_layers(proto, i, surface->biome, tops[i], rolls.patch[i]);
    }
    add_bedrock(proto, rolls.bedrock, tops);
    for (int i = 0; i < PLANE_CELLS; i++)
        proto->surfaces[i].state =
            proto_chunk_get(proto, i & SECTION_MASK, tops[i].y, i >> SECTION_SHIFT);
}

bool fill_base_terrain(proto_chunk_t *proto, arena_t *scratch) {
    const heightmap_t *heightmap = proto->heightmap;
    const span_t ground = proto->ground;
    const bool has_warp = has_overhangs(heightmap);
    const int unwarped_top =
        has_warp ? max_int(ground.low, proto->generator->settings.terrain.sea_level) : ground.high;
    column_top_t tops[PLANE_CELLS];
    for (int i = 0; i < PLANE_CELLS; i++) {
        const int index = heightmap_index(i & SECTION_MASK, i >> SECTION_SHIFT);
        tops[i] = (column_top_t){min_int(heightmap->ground[index], unwarped_top), index};
    }
    fill_rock_and_water(proto);
    if (has_warp && !warp_cliffs(proto, ground, tops, scratch)) return false;
    add_surfaces(proto, tops);
    return true;
}
