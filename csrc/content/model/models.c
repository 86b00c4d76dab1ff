// Model baking turns the packs' JSON into the tables of models.h, once for each list of packs. For
// each state of each block:
//
//   1. blockstate_resolver.c chooses the state's models and rotations from the blockstate files.
//   2. parts.c bakes each model and rotation into templates, and loads the textures that it uses.
//   3. fluids.c generates the faces of the fluid that the state is, or holds.
//   4. face_lists.c sorts the templates into a face list, or finds an equal one.
//
// Every stage caches its results, so most states cost only a few lookups. When all states are done,
// the textures are packed into the atlas. A broken file does not stop baking: it is reported as a
// finding, and the states that need it get a lower pack's file or the placeholder cube.
#include "content/model/models.h"

#include <assert.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "content/block/state_name.h"
#include "content/model/blockstate_resolver.h"
#include "content/model/fluids.h"
#include "content/model/lookalikes.h"
#include "content/model/tiling.h"
#include "content/model/tints.h"

typedef struct {
    const registry_t *registry;
    pack_stack_t *packs;
    models_t *models;
    model_library_t library;
    parts_t parts;
    face_list_cache_t face_lists;
    map_t fluid_models;    // by sprite and tint
    int waterlogged_model; // the fluid model of the water in a waterlogged block
    blockstate_resolver_t resolver;
    baked_model_t baked; // of the state that is being baked
} baker_t;

static bool default_fluid_sprite(baker_t *baker, fluid_t fluid, int *sprite, cr_error *error) {
    const char *name =
        fluid == FLUID_LAVA ? "minecraft:block/lava_still" : "minecraft:block/water_still";
    const bool ok = atlas_add(&baker->models->atlas, baker->packs, name, sprite, error);
    if (*sprite == NO_SPRITE) *sprite = SPRITE_PLACEHOLDER;
    return ok;
}

static bool bake_waterlogged_model(baker_t *baker, cr_error *error) {
    int sprite = 0;
    if (!default_fluid_sprite(baker, FLUID_WATER, &sprite, error)) return false;
    return fluid_model_add(&baker->parts, sprite, tint_of_kind(TINT_WATER), true,
                           &baker->waterlogged_model, error);
}

// A fluid's model file has no elements. It only names the fluid's texture, as its particle.
static bool find_fluid_sprite(baker_t *baker, fluid_t fluid, int *sprite, cr_error *error) {
    const model_file_t *model = NULL;
    if (!resolver_first_model(&baker->resolver, &model, error)) return false;
    const texture_ref_t particle = model_file_texture(model, "particle");
    if (!particle.owner) return default_fluid_sprite(baker, fluid, sprite, error);
    return parts_find_sprite(&baker->parts, particle, sprite, error);
}

// Gives NO_FLUID_MODEL for a dry state.
static bool find_fluid_model(baker_t *baker, state_t state, int *fluid_model, cr_error *error) {
    const registry_t *registry = baker->registry;
    const fluid_t fluid = registry->fluid[state];
    if (fluid == FLUID_NONE) {
        *fluid_model = NO_FLUID_MODEL;
        return true;
    }
    if (registry->has_model[state]) {
        *fluid_model = baker->waterlogged_model;
        return true;
    }

    int sprite = 0;
    if (!find_fluid_sprite(baker, fluid, &sprite, error)) return false;
    const tint_t tint = registry->tint[state];
    const uint64_t key = (uint64_t)sprite << 32 | (uint32_t)tint;
    *fluid_model = map_get(&baker->fluid_models, key);
    if (*fluid_model != MAP_ABSENT) return true;
    if (!fluid_model_add(&baker->parts, sprite, tint, false, fluid_model, error)) return false;
    if (!map_put(&baker->fluid_models, key, *fluid_model)) return fail_no_memory(error);
    return true;
}

// Foliage is ground cover that gives no light: a plant if it has no collision boxes, and leaves if
// it collides as a full cube.
static foliage_t foliage_of(const registry_t *registry, state_t state) {
    if (registry->height_class[state] != HEIGHT_CLASS_COVER || registry->emission[state])
        return FOLIAGE_NONE;
    const shape_t solid = registry->collision[state];
    if (solid.count == 0) return FOLIAGE_PLANT;
    const float *low = solid.boxes->min;
    const float *high = solid.boxes->max;
    float volume = 1;
    for (int axis = 0; axis < AXIS_COUNT; axis++) volume *= high[axis] - low[axis];
    return volume == 1 ? FOLIAGE_LEAVES : FOLIAGE_NONE;
}

// The highest pack that supplies a model or texture of the state that is being baked.
static int pack_level_of(const baker_t *baker, state_t state, int fluid_model) {
    const models_t *models = baker->models;
    int level = LEVEL_BUILT_IN;
    for (int i = 0; i < baker->baked.part_count; i++)
        level = max_int(level, baker->parts.items.items[baker->baked.parts[i].part].pack_level);
    if (fluid_model == NO_FLUID_MODEL || baker->registry->has_model[state]) return level;
    const face_entry_t *surface = &models->fluid_models.items[fluid_model].faces[FACE_UP];
    const int sprite = models->templates.items[surface->template_index].sprite;
    return models->atlas.sprites.items[sprite].pack_level;
}

static bool bake_state(baker_t *baker, state_t state, const state_values_t *values,
                       cr_error *error) {
    const registry_t *registry = baker->registry;
    baked_model_t *baked = &baker->baked;
    baked->tint = registry->tint[state];
    baked->is_opaque = state_has(registry, state, TRAIT_OPAQUE);
    baked->hides_own_faces = registry->hides_own_faces[state];
    baked->foliage = (uint8_t)foliage_of(registry, state);
    baked->full_faces = baked->hides_own_faces ? shape_covered_faces(registry->shape[state]) : 0;
    baked->part_count = 0;
    int fluid_model = 0;
    if (!find_fluid_model(baker, state, &fluid_model, error)) return false;
    if (registry->has_model[state]) {
        if (!resolver_pick_models(&baker->resolver, values, registry->shape[state], baked, error))
            return false;
    }
    baker->models->pack_level_of[state] = (uint8_t)pack_level_of(baker, state, fluid_model);
    int *face_list = &baker->models->face_list_of[state];
    if (face_list_cache_get(&baker->face_lists, baked, fluid_model, face_list, error)) return true;

    // A model that is past the limits leaves the state with the placeholder's face list.
    if (!is_tolerable(error)) return false;
    resolver_report(&baker->resolver, FINDING_ERROR, error->message);
    return true;
}

// An opaque block culls its neighbours' faces, so gaps in its model would show holes in the world.
static void warn_of_gaps(const baker_t *baker, const block_t *block) {
    const resource_t definition = pack_stack_find(baker->packs, RESOURCE_DEFINITION, block->name);
    if (!definition.pack || source_is_generated(&definition.pack->source, definition.file)) return;
    findings_add(&baker->packs->findings, FINDING_WARNING, resource_path(definition).text, 0,
                 "its model is not a solid cube, so it needs 'opaque: false'");
}

static bool explain_placeholder(baker_t *baker, state_t state, cr_error *error) {
    buffer_t name = {0};
    state_format(baker->registry, state, &name);
    const char *text = buffer_string(&name);
    const bool ok =
        text ? resolver_explain_placeholder(&baker->resolver, text, error) : fail_no_memory(error);
    buffer_free(&name);
    return ok;
}

static bool bake_block(baker_t *baker, const block_t *block, cr_error *error) {
    const int findings_before = baker->packs->findings.report_count;
    bool ok = resolver_open(&baker->resolver, &baker->library, &baker->parts, block, error);
    state_t placeholder_state = STATE_AIR; // the first that has no model
    bool has_gaps = false;
    state_values_t values = {0};
    for (int i = 0; ok && i < block->state_count; i++, state_values_advance(&values, block)) {
        const state_t state = (state_t)(block->first_state + i);
        if (!state_has(baker->registry, state, TRAIT_VISIBLE)) continue;
        ok = bake_state(baker, state, &values, error);
        if (placeholder_state == STATE_AIR && baker->baked.part_count > 0 &&
            baker->baked.parts[0].part == PART_PLACEHOLDER)
            placeholder_state = state;
        has_gaps |= ok && models_face_list(baker->models, baker->registry, state)->leaks;
    }
    // If baking the block has reported a broken file, that already explains both problems.
    const bool is_explained = baker->packs->findings.report_count != findings_before;
    if (has_gaps && !is_explained) warn_of_gaps(baker, block);
    if (ok && placeholder_state != STATE_AIR && !is_explained)
        ok = explain_placeholder(baker, placeholder_state, error);
    resolver_close(&baker->resolver);
    return ok;
}

// Face list 0 is the placeholder cube, so a zeroed face_list_of entry draws that. Air keeps this
// list too, but is never meshed.
static bool bake_placeholder(baker_t *baker, cr_error *error) {
    assert(baker->models->face_lists.count == 0);
    baker->baked = (baked_model_t){.tint = NO_TINT,
                                   .is_opaque = true,
                                   .part_count = 1,
                                   .parts = {{PART_PLACEHOLDER, 0, CELL_RANDOM_MAX}}};
    return face_list_cache_get(&baker->face_lists, &baker->baked, NO_FLUID_MODEL,
                               &baker->models->face_list_of[STATE_AIR], error);
}

static bool allocate_tables(models_t *models, int state_count) {
    models->state_count = state_count;
    models->face_list_of = calloc((size_t)state_count, sizeof *models->face_list_of);
    models->pack_level_of = calloc((size_t)state_count, sizeof *models->pack_level_of);
    if (!models->face_list_of || !models->pack_level_of) return false;
    return coverage_table_init(&models->coverage_masks);
}

static bool bake_all(baker_t *baker, texture_detail_t detail, cr_error *error) {
    const registry_t *registry = baker->registry;
    models_t *models = baker->models;
    if (!allocate_tables(models, registry->defined_state_count)) return fail_no_memory(error);
    if (!pack_stack_open_built_in(baker->packs, error)) return false;
    if (!atlas_start(&models->atlas, baker->packs, detail, error)) return false;
    if (!tints_load(models, registry, baker->packs, error)) return false;
    models->lookalikes = lookalikes_load(registry, baker->packs->assets.text, error);
    if (!models->lookalikes) return false;
    if (!parts_start(&baker->parts, models, baker->packs, error)) return false;
    if (!bake_placeholder(baker, error)) return false;
    if (!bake_waterlogged_model(baker, error)) return false;

    for (int i = 0; i < registry->defined_block_count; i++)
        if (!bake_block(baker, &registry->blocks[i], error)) return false;
    if (models->coverage_masks.failed) return fail_no_memory(error);
    assert(models->templates.count <= TEMPLATE_LIMIT);
    if (!atlas_pack(&models->atlas, baker->packs, error)) return false;
    assign_tilings(models);
    return true;
}

const models_t *models_bake(const registry_t *registry, pack_stack_t *packs,
                            texture_detail_t detail, cr_error *error) {
    models_t *models = allocated(shared_alloc(sizeof *models), error);
    if (!models) return NULL;
    *models = (models_t){0};
    baker_t baker = {
        .registry = registry, .packs = packs, .models = models, .library.packs = packs};
    baker.face_lists.parts = &baker.parts;
    const bool ok = bake_all(&baker, detail, error);
    model_library_free(&baker.library);
    pack_stack_close_built_in(packs);
    parts_free(&baker.parts);
    face_list_cache_free(&baker.face_lists);
    map_free(&baker.fluid_models);
    if (!ok) models_release(models);
    return ok ? models : NULL;
}

static void free_tables(void *data) {
    models_t *models = data;
    free(models->face_list_of);
    free(models->pack_level_of);
    free(models->face_lists.items);
    free(models->same_block_coverage.items);
    free(models->entries.items);
    free(models->fluid_models.items);
    free(models->templates.items);
    free(models->geometry.items);
    coverage_table_free(&models->coverage_masks);
    atlas_free(&models->atlas);
    lookalikes_free(models->lookalikes);
}

void models_release(const models_t *models) { shared_release(models, free_tables); }
