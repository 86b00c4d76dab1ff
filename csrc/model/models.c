#include "model/models.h"

#include <stdlib.h>

#include "base/shared.h"
#include "model/fluids.h"
#include "model/tints.h"
#include "model/wardrobe.h"

typedef struct {
    const registry_t *registry;
    pack_stack_t *packs;
    models_t *models;
    model_library_t library;
    parts_t parts;
    name_map_t rows;
    map_t fluid_looks; // by sprite, tint and whether it is held
    wardrobe_t wardrobe;
    look_t look;
} baker_t;

// A fluid's own model only names its texture, as the particle.
static bool find_fluid_sprite(baker_t *baker, state_t state, int *sprite, cr_error *error) {
    const model_file_t *model = NULL;
    if (!baker->registry->has_model[state] &&
        !wardrobe_first_model(&baker->wardrobe, &model, error))
        return false;
    const texture_use_t use = model_file_texture(model, "particle");
    if (use.owner) return parts_find_sprite(&baker->parts, use, sprite, error);
    const bool is_lava = baker->registry->fluid[state] == FLUID_LAVA;
    const bool ok = atlas_add(
        &baker->models->atlas, baker->packs,
        is_lava ? "minecraft:block/lava_still" : "minecraft:block/water_still", sprite, error);
    if (*sprite == NO_SPRITE) *sprite = SPRITE_PLACEHOLDER;
    return ok;
}

static bool find_fluid_look(baker_t *baker, state_t state, int *look, cr_error *error) {
    *look = NO_FLUID_LOOK;
    if (baker->registry->fluid[state] == FLUID_NONE) return true;
    int sprite = 0;
    if (!find_fluid_sprite(baker, state, &sprite, error)) return false;
    const bool is_held = baker->registry->has_model[state];
    const tint_t tint = is_held ? tint_of_kind(TINT_WATER) : baker->registry->tint[state];
    const uint64_t key = (uint64_t)sprite << 33 | (uint64_t)is_held << 32 | (uint32_t)tint;
    *look = map_get(&baker->fluid_looks, key);
    return *look != MAP_ABSENT ||
           (fluid_look_add(&baker->parts, sprite, tint, is_held, look, error) &&
            (map_put(&baker->fluid_looks, key, *look) || fail_no_memory(error)));
}

static bool bake_state(baker_t *baker, state_t state, const state_values_t *values,
                       cr_error *error) {
    const registry_t *registry = baker->registry;
    look_t *look = &baker->look;
    look->tint = registry->tint[state];
    look->is_opaque = state_has(registry, state, TRAIT_OPAQUE);
    look->hides_own_faces = registry->hides_own_faces[state];
    look->pick_count = 0;
    if (!find_fluid_look(baker, state, &look->fluid_look, error) ||
        (registry->has_model[state] && !wardrobe_dress(&baker->wardrobe, values, look, error)))
        return false;
    if (rows_get(&baker->parts, &baker->rows, look, &baker->models->row_of[state], error))
        return true;
    if (error->status == CR_NO_MEMORY) return false;
    wardrobe_complain(&baker->wardrobe, FINDING_ERROR, error->message);
    return true;
}

static bool bake_block(baker_t *baker, const block_t *block, cr_error *error) {
    const int findings_before = baker->packs->findings.note_count;
    bool ok = wardrobe_open(&baker->wardrobe, &baker->library, &baker->parts, block, error);
    bool lacks_model = false;
    state_values_t values = {0};
    for (int i = 0; ok && i < block->state_count; i++, state_values_advance(&values, block)) {
        const state_t state = (state_t)(block->first_state + i);
        if (!state_has(baker->registry, state, TRAIT_VISIBLE)) continue;
        ok = bake_state(baker, state, &values, error);
        lacks_model |= baker->look.pick_count > 0 && baker->look.picks[0].part == PART_PLACEHOLDER;
    }
    if (ok && lacks_model && baker->packs->findings.note_count == findings_before)
        wardrobe_complain(&baker->wardrobe, FINDING_WARNING,
                          "no blockstate gives a model for every state, so a placeholder is drawn");
    wardrobe_close(&baker->wardrobe);
    return ok;
}

// Air and unknown states are left on this first row. Air is never meshed.
static bool bake_placeholder(baker_t *baker, cr_error *error) {
    baker->look = (look_t){.tint = NO_TINT,
                           .fluid_look = NO_FLUID_LOOK,
                           .is_opaque = true,
                           .pick_count = 1,
                           .picks = {{PART_PLACEHOLDER, 0, LAST_ROLL}}};
    return rows_get(&baker->parts, &baker->rows, &baker->look, &baker->models->row_of[STATE_AIR],
                    error);
}

static bool bake_all(baker_t *baker, cr_error *error) {
    const registry_t *registry = baker->registry;
    models_t *models = baker->models;
    models->state_count = registry->defined_state_count;
    models->row_of = calloc((size_t)models->state_count, sizeof *models->row_of);
    bool ok = ((models->row_of && covers_start(&models->covers)) || fail_no_memory(error)) &&
              pack_stack_open_built_in(baker->packs, error) &&
              atlas_start(&models->atlas, baker->packs, error) &&
              tints_load(models, registry, baker->packs, error) &&
              parts_start(&baker->parts, models, baker->packs, error) &&
              bake_placeholder(baker, error);
    for (int i = 0; ok && i < registry->defined_block_count; i++)
        ok = bake_block(baker, &registry->blocks[i], error);
    return ok && atlas_pack(&models->atlas, baker->packs, error);
}

const models_t *models_bake(const registry_t *registry, pack_stack_t *packs, cr_error *error) {
    models_t *models = allocated(shared_alloc(sizeof *models), error);
    if (!models) return NULL;
    *models = (models_t){0};
    baker_t baker = {
        .registry = registry, .packs = packs, .models = models, .library.packs = packs};
    const bool ok = bake_all(&baker, error);
    model_library_free(&baker.library);
    parts_free(&baker.parts);
    name_map_free(&baker.rows);
    map_free(&baker.fluid_looks);
    if (!ok) models_release(models);
    return ok ? models : NULL;
}

static void free_tables(void *data) {
    models_t *models = data;
    free(models->row_of);
    free(models->rows.items);
    free(models->entries.items);
    free(models->fluid_looks.items);
    free(models->templates.items);
    covers_free(&models->covers);
    atlas_free(&models->atlas);
}

void models_release(const models_t *models) { shared_release(models, free_tables); }
