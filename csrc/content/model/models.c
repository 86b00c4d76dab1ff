#include "content/model/models.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "content/block/state_name.h"
#include "content/model/blockstate_resolver.h"
#include "content/model/fluids.h"
#include "content/model/tints.h"

typedef struct {
    const registry_t *registry;
    pack_stack_t *packs;
    models_t *models;
    model_library_t library;
    parts_t parts;
    face_list_cache_t rows;
    map_t fluid_models; // by sprite and tint
    int held_water;
    blockstate_resolver_t resolver;
    baked_model_t look;
} baker_t;

static bool standard_sprite(baker_t *baker, fluid_t fluid, int *sprite, cr_error *error) {
    const char *name =
        fluid == FLUID_LAVA ? "minecraft:block/lava_still" : "minecraft:block/water_still";
    const bool ok = atlas_add(&baker->models->atlas, baker->packs, name, sprite, error);
    if (*sprite == NO_SPRITE) *sprite = SPRITE_PLACEHOLDER;
    return ok;
}

static bool bake_held_water(baker_t *baker, cr_error *error) {
    int sprite = 0;
    return standard_sprite(baker, FLUID_WATER, &sprite, error) &&
           fluid_model_add(&baker->parts, sprite, tint_of_kind(TINT_WATER), true,
                           &baker->held_water, error);
}

// A fluid's own model only names its texture, as the particle.
static bool find_fluid_look(baker_t *baker, state_t state, int *look, cr_error *error) {
    const registry_t *registry = baker->registry;
    *look = registry->fluid[state] == FLUID_NONE ? NO_FLUID_MODEL : baker->held_water;
    if (registry->fluid[state] == FLUID_NONE || registry->has_model[state]) return true;
    const model_file_t *model = NULL;
    if (!resolver_first_model(&baker->resolver, &model, error)) return false;
    const texture_ref_t use = model_file_texture(model, "particle");
    int sprite = 0;
    if (!(use.owner ? parts_find_sprite(&baker->parts, use, &sprite, error)
                    : standard_sprite(baker, registry->fluid[state], &sprite, error)))
        return false;
    const uint64_t key = (uint64_t)sprite << 32 | (uint32_t)registry->tint[state];
    *look = map_get(&baker->fluid_models, key);
    return *look != MAP_ABSENT ||
           (fluid_model_add(&baker->parts, sprite, registry->tint[state], false, look, error) &&
            (map_put(&baker->fluid_models, key, *look) || fail_no_memory(error)));
}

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

static int pack_level_of(const baker_t *baker, state_t state, int fluid_model) {
    const models_t *models = baker->models;
    int level = LEVEL_BUILT_IN;
    for (int i = 0; i < baker->look.pick_count; i++)
        level = max_int(level, baker->parts.items.items[baker->look.picks[i].part].pack_level);
    if (fluid_model == NO_FLUID_MODEL || baker->registry->has_model[state]) return level;
    const face_entry_t *surface = &models->fluid_models.items[fluid_model].faces[FACE_UP];
    const int sprite = models->templates.items[surface->template_index].sprite;
    return models->atlas.sprites.items[sprite].pack_level;
}

static bool bake_state(baker_t *baker, state_t state, const state_values_t *values,
                       cr_error *error) {
    const registry_t *registry = baker->registry;
    baked_model_t *look = &baker->look;
    look->tint = registry->tint[state];
    look->is_opaque = state_has(registry, state, TRAIT_OPAQUE);
    look->hides_own_faces = registry->hides_own_faces[state];
    look->foliage = (uint8_t)foliage_of(registry, state);
    look->whole_faces = look->hides_own_faces ? shape_covered_faces(registry->shape[state]) : 0;
    look->pick_count = 0;
    int fluid_model = 0;
    if (!find_fluid_look(baker, state, &fluid_model, error) ||
        (registry->has_model[state] &&
         !resolver_pick_models(&baker->resolver, values, registry->shape[state], look, error)))
        return false;
    baker->models->pack_level_of[state] = (uint8_t)pack_level_of(baker, state, fluid_model);
    if (face_list_cache_get(&baker->rows, look, fluid_model, &baker->models->row_of[state], error))
        return true;
    if (!is_tolerable(error)) return false;
    resolver_report(&baker->resolver, FINDING_ERROR, error->message);
    return true;
}

// Its neighbours' faces are left out, so the world would show through the gaps.
static void note_wrongly_opaque(const baker_t *baker, const block_t *block) {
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
    const int findings_before = baker->packs->findings.note_count;
    bool ok = resolver_open(&baker->resolver, &baker->library, &baker->parts, block, error);
    state_t bare_state = STATE_AIR; // the first that has no model
    bool has_gaps = false;
    state_values_t values = {0};
    for (int i = 0; ok && i < block->state_count; i++, state_values_advance(&values, block)) {
        const state_t state = (state_t)(block->first_state + i);
        if (!state_has(baker->registry, state, TRAIT_VISIBLE)) continue;
        ok = bake_state(baker, state, &values, error);
        if (bare_state == STATE_AIR && baker->look.pick_count > 0 &&
            baker->look.picks[0].part == PART_PLACEHOLDER)
            bare_state = state;
        has_gaps |= ok && models_row(baker->models, baker->registry, state)->leaks;
    }
    const bool is_explained = baker->packs->findings.note_count != findings_before;
    if (has_gaps && !is_explained) note_wrongly_opaque(baker, block);
    if (ok && bare_state != STATE_AIR && !is_explained)
        ok = explain_placeholder(baker, bare_state, error);
    resolver_close(&baker->resolver);
    return ok;
}

// Air and unknown states are left on this first row. Air is never meshed.
static bool bake_placeholder(baker_t *baker, cr_error *error) {
    baker->look = (baked_model_t){.tint = NO_TINT,
                                  .is_opaque = true,
                                  .pick_count = 1,
                                  .picks = {{PART_PLACEHOLDER, 0, LAST_ROLL}}};
    return face_list_cache_get(&baker->rows, &baker->look, NO_FLUID_MODEL,
                               &baker->models->row_of[STATE_AIR], error);
}

static bool bake_all(baker_t *baker, cr_error *error) {
    const registry_t *registry = baker->registry;
    models_t *models = baker->models;
    models->state_count = registry->defined_state_count;
    models->row_of = calloc((size_t)models->state_count, sizeof *models->row_of);
    models->pack_level_of = calloc((size_t)models->state_count, sizeof *models->pack_level_of);
    bool ok = ((models->row_of && models->pack_level_of && coverage_table_init(&models->covers)) ||
               fail_no_memory(error)) &&
              pack_stack_open_built_in(baker->packs, error) &&
              atlas_start(&models->atlas, baker->packs, error) &&
              tints_load(models, registry, baker->packs, error) &&
              parts_start(&baker->parts, models, baker->packs, error) &&
              bake_placeholder(baker, error) && bake_held_water(baker, error);
    for (int i = 0; ok && i < registry->defined_block_count; i++)
        ok = bake_block(baker, &registry->blocks[i], error);
    return ok && (!models->covers.failed || fail_no_memory(error)) &&
           atlas_pack(&models->atlas, baker->packs, error);
}

const models_t *models_bake(const registry_t *registry, pack_stack_t *packs, cr_error *error) {
    models_t *models = allocated(shared_alloc(sizeof *models), error);
    if (!models) return NULL;
    *models = (models_t){0};
    baker_t baker = {
        .registry = registry, .packs = packs, .models = models, .library.packs = packs};
    baker.rows.parts = &baker.parts;
    const bool ok = bake_all(&baker, error);
    model_library_free(&baker.library);
    pack_stack_close_built_in(packs);
    parts_free(&baker.parts);
    face_list_cache_free(&baker.rows);
    map_free(&baker.fluid_models);
    if (!ok) models_release(models);
    return ok ? models : NULL;
}

static void free_tables(void *data) {
    models_t *models = data;
    free(models->row_of);
    free(models->pack_level_of);
    free(models->rows.items);
    free(models->kin_covers.items);
    free(models->entries.items);
    free(models->fluid_models.items);
    free(models->templates.items);
    free(models->geometry.items);
    coverage_table_free(&models->covers);
    atlas_free(&models->atlas);
}

void models_release(const models_t *models) { shared_release(models, free_tables); }
