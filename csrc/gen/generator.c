#include "gen/generator.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "block/state_name.h"
#include "gen/stages.h"

enum { FLAT_DIRT_FROM = 60, FLAT_GRASS_AT = 64, SPAWN_SEARCH_RINGS = 64, SPAWN_SEARCH_STRIDE = 4 };

static bool find_kind(const char *name, generator_kind_t *kind, cr_error *error) {
    static const char *const NAMES[] = {"default", "flat", "void"};
    for (*kind = 0; (int)*kind < COUNT_OF(NAMES); ++*kind)
        if (!strcmp(name, NAMES[*kind])) return true;
    return fail(error, CR_BAD_ARGUMENT, "no generator '%s': choose default, flat or void", name);
}

bool generator_check_name(const char *name, cr_error *error) {
    generator_kind_t kind = GENERATOR_DEFAULT;
    return find_kind(name, &kind, error);
}

static bool find_materials(registry_t *registry, materials_t *materials, cr_error *error) {
    bool ok = true;
#define FIND_MATERIAL(field, name) \
    ok = ok && state_parse(registry, text_of(name), UNKNOWN_REFUSED, &materials->field, error);
    FOR_EACH_MATERIAL(FIND_MATERIAL)
    return ok;
}

generator_t *generator_create(const char *name, int64_t seed, extent_t extent, registry_t *registry,
                              cr_error *error) {
    generator_t draft = {.seed = (uint64_t)seed, .extent = extent, .registry = registry};
    if (!find_kind(name, &draft.kind, error) || !find_materials(registry, &draft.materials, error))
        return NULL;
    generator_t *generator = allocated(malloc(sizeof *generator), error);
    if (generator) *generator = draft;
    return generator;
}

void generator_destroy(generator_t *generator) { free(generator); }

uint64_t stream_seed(const generator_t *generator, stream_id_t stream) {
    return hash_combine(hash_mix(generator->seed), stream);
}

uint64_t stream_seed_at(const generator_t *generator, stream_id_t stream, int32_t x, int32_t z) {
    return hash_combine(hash_combine(stream_seed(generator, stream), x), z);
}

// Makes room for whole sections up to `highest`, as far as the world goes.
static bool open_draft(draft_t *draft, int highest, arena_t *scratch) {
    const extent_t extent = draft->generator->extent;
    const int height =
        clamp_int((highest - extent.min_y + SECTION_SIZE) & ~SECTION_MASK, 0, extent.height);
    draft->bottom = extent.min_y;
    draft->top = extent.min_y + height;
    draft->cells = arena_zeroed(scratch, (size_t)height * PLANE_CELLS * sizeof(state_t));
    return draft->cells != NULL;
}

static bool draft_flat(draft_t *draft, arena_t *scratch) {
    if (!open_draft(draft, FLAT_GRASS_AT, scratch)) return false;
    const materials_t *materials = &draft->generator->materials;
    for (int y = draft->bottom; y < min_int(draft->top, FLAT_GRASS_AT + 1); y++) {
        const state_t soil = y < FLAT_GRASS_AT ? materials->dirt : materials->grass;
        state_t *plane = draft_cell(draft, 0, y, 0);
        for (int i = 0; i < PLANE_CELLS; i++)
            plane[i] = y < FLAT_DIRT_FROM ? materials->stone : soil;
    }
    return true;
}

static bool draft_default(draft_t *draft, arena_t *scratch) {
    relief_sample(draft->generator, draft->chunk, &draft->relief);
    for (int i = 0; i < COUNT_OF(draft->relief.ground); i++)
        draft->highest_ground = max_int(draft->highest_ground, draft->relief.ground[i]);
    if (!open_draft(draft, max_int(draft->highest_ground + TALLEST_TREE, SEA_LEVEL), scratch))
        return false;
    lay_strata(draft);
    scatter_ores(draft);
    if (!carve_caves(draft, scratch)) return false;
    plant_trees(draft);
    plant_undergrowth(draft);
    return true;
}

block_column_t *generator_run(const generator_t *generator, chunk_pos_t chunk, arena_t *scratch) {
    draft_t draft = {.generator = generator, .chunk = chunk};
    if (generator->kind == GENERATOR_DEFAULT && !draft_default(&draft, scratch)) return NULL;
    if (generator->kind == GENERATOR_FLAT && !draft_flat(&draft, scratch)) return NULL;

    block_column_t *column = block_column_create(extent_sections(generator->extent));
    for (int y = draft.bottom; column && y < draft.top; y += SECTION_SIZE) {
        const int section = (y - draft.bottom) >> SECTION_SHIFT;
        if (block_column_set_section(column, generator->registry, section,
                                     draft_cell(&draft, 0, y, 0)))
            continue;
        block_column_release(column);
        column = NULL;
    }
    return column;
}

// Open grassland, so that the first thing a player sees is not the side of a tree.
static bool is_good_spawn(const generator_t *generator, chunk_pos_t chunk) {
    const int middle = SECTION_SIZE / 2;
    relief_t relief;
    relief_sample(generator, chunk, &relief);
    return relief_surface(generator, &relief, middle, middle) == generator->materials.grass &&
           relief.forest[relief_index(middle, middle)] < 0;
}

chunk_pos_t generator_spawn_chunk(const generator_t *generator) {
    for (int ring = 0; generator->kind == GENERATOR_DEFAULT && ring < SPAWN_SEARCH_RINGS; ring++) {
        for (int z = -ring; z <= ring; z++) {
            for (int x = -ring; x <= ring; x += abs(z) == ring ? 1 : 2 * ring) {
                const chunk_pos_t chunk = {x * SPAWN_SEARCH_STRIDE, z * SPAWN_SEARCH_STRIDE};
                if (is_good_spawn(generator, chunk)) return chunk;
            }
        }
    }
    return (chunk_pos_t){0, 0};
}
