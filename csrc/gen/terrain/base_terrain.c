// The terrain stage: fills in rock and sea, warps cliffs into overhangs, and adds each biome's
// surface layers and the bedrock.
#include "gen/proto_chunk.h"

enum { BEDROCK_DEPTH = 3, DEEP_ROCK_BLEND = 4 };

static void fill_rock_and_water(const proto_chunk_t *proto, int highest) {
    const terrain_def_t *terrain = &proto->generator->settings.terrain;
    int16_t ground[PLANE_CELLS];
    for (int i = 0; i < PLANE_CELLS; i++)
        ground[i] = proto->heightmap->ground[heightmap_index(i & SECTION_MASK, i >> SECTION_SHIFT)];
    const int end = min_int(proto->top, max_int(highest + 1, terrain->sea_level));
    for (int y = proto->bottom; y < end; y++) {
        state_t *plane = proto_chunk_cell(proto, 0, y, 0);
        const state_t rock = y < terrain->deep_rock_below ? terrain->deep_rock : terrain->rock;
        const state_t above = y < terrain->sea_level ? terrain->water : STATE_AIR;
        for (int i = 0; i < PLANE_CELLS; i++) plane[i] = (int16_t)y <= ground[i] ? rock : above;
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

static surface_t add_surface(const proto_chunk_t *proto, int x, int z, column_top_t top) {
    const terrain_def_t *terrain = &proto->generator->settings.terrain;
    const uint64_t hash =
        proto_chunk_hash(proto, proto->generator->streams[STREAM_COLUMNS], x, 1, z);
    const int deep_end = terrain->deep_rock_below + (int)(hash_fraction(hash, 0) * DEEP_ROCK_BLEND);
    for (int y = terrain->deep_rock_below; y < deep_end; y++)
        proto_chunk_replace(proto, x, y, z, terrain->rock, terrain->deep_rock);

    const biome_def_t *biome = heightmap_biome(proto->heightmap, x, z);
    const block_list_t *layers = heightmap_surface_layers(proto->heightmap, biome, top);
    for (int i = 0; i < layers->count && proto_chunk_get(proto, x, top.y - i, z) != STATE_AIR; i++)
        proto_chunk_set(proto, x, top.y - i, z, layers->states[i]);
    const bool is_soil = layers == &biome->ground;
    if ((is_soil || layers == &biome->bed) &&
        heightmap_has_patch(proto->heightmap, biome, x, z, hash_fraction(hash, 1)))
        proto_chunk_set(proto, x, top.y, z, biome->patch);

    const int bedrock_end =
        min_int(proto->bottom + (int)(hash_fraction(hash, 2) * BEDROCK_DEPTH), top.y);
    for (int y = proto->bottom; y <= bedrock_end; y++)
        proto_chunk_set(proto, x, y, z, terrain->bedrock);
    return (surface_t){biome, top.y, proto_chunk_get(proto, x, top.y, z), is_soil};
}

bool fill_base_terrain(proto_chunk_t *proto, arena_t *scratch) {
    const heightmap_t *heightmap = proto->heightmap;
    const span_t ground = heightmap_range(heightmap, 0, 0, SECTION_SIZE, WARP_LIMIT);
    const bool has_warp = has_overhangs(heightmap);
    const int unwarped_top =
        has_warp ? max_int(ground.low, proto->generator->settings.terrain.sea_level) : ground.high;
    column_top_t tops[PLANE_CELLS];
    for (int i = 0; i < PLANE_CELLS; i++) {
        const int index = heightmap_index(i & SECTION_MASK, i >> SECTION_SHIFT);
        tops[i] = (column_top_t){min_int(heightmap->ground[index], unwarped_top), index};
    }
    fill_rock_and_water(proto, unwarped_top);
    if (has_warp && !warp_cliffs(proto, ground, tops, scratch)) return false;
    for (int i = 0; i < PLANE_CELLS; i++)
        proto->surfaces[i] = add_surface(proto, i & SECTION_MASK, i >> SECTION_SHIFT, tops[i]);
    return true;
}
