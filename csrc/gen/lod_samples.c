#include "gen/lod_samples.h"

#include <stdlib.h>

#include "gen/proto_chunk.h"

enum { WALL_DEPTH = 3, AREA_SIDE = SECTION_SIZE + 1 }; // one more, for the slopes

_Static_assert((int)AREA_SIDE <= (int)COARSE_SIDE_LIMIT, "an area must fit one coarse grid");

#define CROWDING 0.85f // the share of candidate trees that find room and soil

// For the flat and void generators.
static void sample_flat(const generator_t *generator, lod_samples_t *samples) {
    const materials_t *materials = &generator->materials;
    const lod_sample_t grass = {FLAT_GRASS_AT,   materials->grass, materials->grass,
                                materials->dirt, BIOME_DEFAULT,    0};
    for (int i = 0; i < PLANE_CELLS; i++)
        samples->items[i] = generator->kind == GENERATOR_FLAT ? grass : (lod_sample_t){0};
}

static void clamp_to_extent(extent_t extent, lod_samples_t *samples) {
    for (lod_sample_t *sample = samples->items; sample < samples->items + PLANE_CELLS; sample++) {
        if (sample->y < extent.min_y || sample->top == STATE_AIR)
            *sample = (lod_sample_t){.y = (int16_t)(extent.min_y - 1)};
        sample->y = (int16_t)min_int(sample->y, extent.min_y + extent.height - 1);
    }
}

static lod_sample_t sample_ground(const generator_t *generator, const biome_def_t *biome,
                                  const block_list_t *layers, int y, bool is_patch) {
    const terrain_def_t *terrain = &generator->settings.terrain;
    const bool is_soil = layers == &biome->ground;
    const state_t own = is_patch && is_soil ? biome->patch
                        : layers->count     ? layers->states[0]
                                            : terrain->rock;
    const state_t wall = layers->count > WALL_DEPTH ? layers->states[WALL_DEPTH] : terrain->rock;
    const uint8_t id = generator->biome_ids[biome - gen_settings_biome(&generator->settings, 0)];
    const int16_t surface = (int16_t)(terrain->sea_level - 1);
    const state_t ice = generator->materials.ice;
    if (y < surface && biome->is_frozen) return (lod_sample_t){surface, ice, ice, ice, id, 0};
    if (y < surface)
        return (lod_sample_t){
            surface, terrain->water, own, own, id, (uint8_t)min_int(surface - y, UINT8_MAX)};
    if (!biome->is_snowy || !(is_soil || y == surface))
        return (lod_sample_t){(int16_t)y, own, own, wall, id, 0};
    const state_t snowy =
        own == generator->materials.grass ? generator->materials.snowy_grass : own;
    return (lod_sample_t){(int16_t)y, generator->materials.snow, snowy, wall, id, 0};
}

static void cover_with_tree(const generator_t *generator, const tree_def_t *def, bool is_snowy,
                            int y, lod_sample_t *sample) {
    if (y <= sample->y) return;
    const state_t state = def->shape >= TREE_COLUMN ? def->trunk.states[0] : def->leaves;
    *sample = (lod_sample_t){
        (int16_t)y, is_snowy ? generator->materials.snow : state, state, state, sample->biome, 0};
}

static void add_tree(const heightmap_t *heightmap, const tree_t *tree, lod_samples_t *samples) {
    const tree_outline_t outline = tree_outline(tree->def, tree->seed);
    const bool is_snowy = heightmap_biome(heightmap, tree->x, tree->z)->is_snowy;
    const float centre = (float)(tree->def->width - 1) / 2;
    const int reach = (int)(outline.reach + centre) + 1;
    for (int z = max_int(tree->z - reach, 0); z <= min_int(tree->z + reach, SECTION_MASK); z++) {
        for (int x = max_int(tree->x - reach, 0); x <= min_int(tree->x + reach, SECTION_MASK);
             x++) {
            const float across = (float)(x - tree->x) - centre;
            const float along = (float)(z - tree->z) - centre;
            const float share = sqrtf(across * across + along * along) / outline.reach;
            if (share < 1)
                cover_with_tree(heightmap->generator, tree->def, is_snowy,
                                tree->y + tree_outline_top(&outline, share),
                                &samples->items[z * SECTION_SIZE + x]);
        }
    }
}

static void sample_default_chunk(const generator_t *generator, chunk_pos_t chunk,
                                 lod_samples_t *samples) {
    heightmap_t heightmap;
    tree_list_t list;
    heightmap_sample(generator, chunk, &heightmap);
    proto_chunk_t proto;
    proto.generator = generator;
    proto.chunk = chunk;
    proto.heightmap = &heightmap;
    proto.site = (building_site_t){0};
    for (int i = 0; i < PLANE_CELLS; i++) {
        const int x = i & SECTION_MASK;
        const int z = i >> SECTION_SHIFT;
        const column_top_t top = {heightmap.ground[heightmap_index(x, z)], heightmap_index(x, z)};
        const biome_def_t *biome = heightmap_biome(&heightmap, x, z);
        const float patches = heightmap_field(&heightmap, FIELD_PATCHES, x, z);
        const float level = heightmap_patch_level(&heightmap, patches, x, z);
        samples->items[i] =
            sample_ground(generator, biome, heightmap_surface_layers(&heightmap, biome, top), top.y,
                          is_in_patch(biome, level, 0.5f));
    }
    choose_trees(&proto, &list);
    for (int i = 0; i < list.count; i++) add_tree(&heightmap, &list.trees[i], samples);
}

void generator_sample_chunk(const generator_t *generator, chunk_pos_t chunk,
                            lod_samples_t *samples) {
    if (generator->kind == GENERATOR_DEFAULT) sample_default_chunk(generator, chunk, samples);
    else sample_flat(generator, samples);
    clamp_to_extent(generator->extent, samples);
}

// Adds a tree at random, with the density of the real forest. Trees are scattered like a Poisson
// process, so the chance that no crown covers a point is about e^-crowns.
static void add_random_tree(const generator_t *generator, const biome_def_t *biome, float woods,
                            uint64_t hash, lod_sample_t *sample) {
    const chances_t *chances = &biome->trees;
    if (chances->count == 0) return;
    const float total = chances->ends[chances->count - 1];
    const int kind = chances_pick(chances, hash_fraction(hash, 0) * total);
    if (kind == NO_ENTRY) return;
    const tree_def_t *def = (const tree_def_t *)generator->settings.trees.entries + kind;
    const tree_outline_t outline = tree_outline(def, hash_mix(hash));
    const float density = min_float(total * curve_at(&generator->settings.terrain.woods, woods), 1);
    const float crowns = CROWDING * density * (float)PI * outline.reach * outline.reach /
                         (TREE_CELL_SIZE * TREE_CELL_SIZE);
    if (hash_fraction(hash, 1) * (1 + crowns + crowns * crowns / 2) < 1) return;
    const int y = sample->y + 1 + tree_outline_top(&outline, sqrtf(hash_fraction(hash, 2)));
    cover_with_tree(generator, def, biome->is_snowy, y, sample);
}

static void sample_default_area(const generator_t *generator, int32_t x, int32_t z, int step,
                                lod_samples_t *samples) {
    const terrain_def_t *terrain = &generator->settings.terrain;
    coarse_grid_t coarse;
    float heights[AREA_SIDE * AREA_SIDE];
    coarse_grid_sample(generator, x, z, AREA_SIDE, step, &coarse);
    curve_apply(&terrain->cliffs, coarse.fields[FIELD_CLIFFS], heights, AREA_SIDE * AREA_SIDE);
    for (int i = 0; i < AREA_SIDE * AREA_SIDE; i++)
        heights[i] = coarse.height[i] + heights[i] * coarse.cliff_scale[i];
    for (int i = 0; i < PLANE_CELLS; i++) {
        const int point = (i >> SECTION_SHIFT) * AREA_SIDE + (i & SECTION_MASK);
        const uint64_t hash =
            hash_position(generator->streams[STREAM_TREES], x + (i & SECTION_MASK) * step, 0,
                          z + (i >> SECTION_SHIFT) * step);
        const biome_def_t *biome = gen_settings_biome(&generator->settings, coarse.biome[point]);
        const int y = ground_height(terrain, heights[point], 0, 0, 0);
        const float slope = max_float(fabsf(heights[point + 1] - heights[point]),
                                      fabsf(heights[point + AREA_SIDE] - heights[point])) /
                            (float)step;
        const bool is_steep = 2 * slope + hash_fraction(hash, 3) > (float)biome->steepest + 1;
        const block_list_t *layers = y < terrain->sea_level && biome->shore.count ? &biome->shore
                                     : is_steep                                   ? &biome->cliff
                                                                                  : &biome->ground;
        samples->items[i] =
            sample_ground(generator, biome, layers, y,
                          is_in_patch(biome, coarse.fields[FIELD_PATCHES][point], 0.5f));
        if (layers == &biome->ground && y >= terrain->sea_level - 1)
            add_random_tree(generator, biome, coarse.fields[FIELD_WOODS][point], hash,
                            &samples->items[i]);
    }
}

void generator_sample_area(const generator_t *generator, int32_t x, int32_t z, int step,
                           lod_samples_t *samples) {
    if (generator->kind == GENERATOR_DEFAULT) sample_default_area(generator, x, z, step, samples);
    else sample_flat(generator, samples);
    clamp_to_extent(generator->extent, samples);
}
