#include "model/models.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "model/blockstate.h"

enum { STATE_QUAD_LIMIT = 1024, WHITE = 0xffffff };

#define ON_THE_FACE 1e-3f

// The templates of one model in one placement, which any number of states share.
typedef struct {
    int first;
    int count;
} baked_part_t;

typedef struct {
    const registry_t *registry;
    const pack_stack_t *packs;
    models_t *models;
    model_library_t library;
    ARRAY_OF(baked_part_t) parts;
    name_map_t part_by_key;
    baked_part_t placeholder;
} baker_t;

static uint16_t pack_tint(uint32_t rgb) {
    const uint32_t red = ((rgb >> 16 & 0xff) * 31 + 127) / 255;
    const uint32_t green = ((rgb >> 8 & 0xff) * 63 + 127) / 255;
    const uint32_t blue = ((rgb & 0xff) * 31 + 127) / 255;
    return (uint16_t)(red << 11 | green << 5 | blue);
}

static face_entry_t entry_for(const models_t *models, int index, uint32_t tint, bool outside) {
    const template_t *quad = &models->templates.items[index];
    const layer_t layer = models->atlas.sprites.items[quad->sprite].layer;
    // Skipping a bucket is judged by the section's bounds, so its quads must lie within them.
    const float depth = template_depth(quad);
    const int facing = quad->aligned && depth >= 0 && depth <= 1 ? quad->facing : FACE_NONE;
    return (face_entry_t){
        .template_index = (uint32_t)index,
        .tint = pack_tint(quad->tinted ? tint : WHITE),
        .bucket = (uint8_t)(layer == LAYER_TRANSLUCENT ? BUCKET_TRANSLUCENT
                                                       : (int)layer * BUCKETS_PER_LAYER + facing),
        .sampling = (uint8_t)(quad->facing | (outside ? SAMPLE_OUTSIDE : 0) |
                              (quad->smooth ? 0 : SAMPLE_FLAT)),
    };
}

// What the tables need to know of the state in a row.
typedef struct {
    int row;
    uint32_t tint;
    bool opaque;
    bool fluid;
    bool hides_own_faces;
} look_t;

static int slot_of(const template_t *quad, look_t look) {
    // A fluid's surface lies below the top of its cell, where no ceiling hides it.
    if (look.fluid && quad->facing == FACE_UP) return FACE_NONE;
    // There is no light inside an opaque cell, and nothing to see once it is covered.
    return look.opaque && quad->cull_face == FACE_NONE ? quad->facing : quad->cull_face;
}

static bool fill_slot(models_t *models, look_t look, int face, baked_part_t part) {
    for (int i = part.first; i < part.first + part.count; i++) {
        const template_t *quad = &models->templates.items[i];
        if (slot_of(quad, look) != face) continue;
        const bool on_the_face = quad->aligned && template_depth(quad) < ON_THE_FACE;
        const bool outside = look.opaque || (on_the_face && face != FACE_NONE);
        if (!array_push(&models->entries, entry_for(models, i, look.tint, outside))) return false;
    }
    return true;
}

static bool fill_row(models_t *models, look_t look, const baked_part_t *parts, int part_count,
                     cr_error *error) {
    const int row_start = models->entries.count;
    for (int face = 0; face < SLOTS_PER_STATE; face++) {
        const int first = models->entries.count;
        for (int i = 0; i < part_count; i++)
            if (!fill_slot(models, look, face, parts[i])) return fail_no_memory(error);
        models->slots[look.row * SLOTS_PER_STATE + face] = (face_slot_t){
            .first = (uint32_t)first,
            .count = (uint16_t)(models->entries.count - first),
            .hidden_by_own_kind = look.hides_own_faces && (face != FACE_NONE || look.fluid),
        };
    }
    const int count = models->entries.count - row_start;
    models->most_quads_per_state = max_int(models->most_quads_per_state, count);
    return count <= STATE_QUAD_LIMIT ||
           fail(error, CR_UNSUPPORTED, "a state has more than %d faces", STATE_QUAD_LIMIT);
}

// A fluid's model only names its texture, as the particle.
static bool bake_fluid(baker_t *baker, const model_file_t *model, cr_error *error) {
    const char *texture = model_file_texture(model, "particle");
    int sprite = 0;
    return (texture || fail(error, CR_DAMAGED, "a fluid's model needs a particle texture")) &&
           atlas_add(&baker->models->atlas, baker->packs, texture, &sprite, error) &&
           elements_bake_cube(sprite, true, &baker->models->templates, error);
}

static bool bake_part(baker_t *baker, model_part_t part, bool fluid, baked_part_t *baked,
                      cr_error *error) {
    models_t *models = baker->models;
    model_file_t model;
    if (!model_file_load(&baker->library, part.model, &model, error)) return false;
    baked->first = models->templates.count;
    const bool ok = fluid ? bake_fluid(baker, &model, error)
                          : elements_bake(&model, part.placement, baker->packs, &models->atlas,
                                          &models->templates, error);
    baked->count = models->templates.count - baked->first;
    return ok && (models->templates.count <= TEMPLATE_LIMIT ||
                  fail(error, CR_UNSUPPORTED, "the packs have more than %d faces", TEMPLATE_LIMIT));
}

static bool find_part(baker_t *baker, model_part_t part, bool fluid, baked_part_t *baked,
                      cr_error *error) {
    const path_t key = path_format("%d%d%d%d%s", part.placement.x_turns, part.placement.y_turns,
                                   part.placement.uv_lock, fluid, part.model);
    const int index = name_map_get(&baker->part_by_key, text_of(key.text));
    if (index >= 0 && index < baker->parts.count) {
        *baked = baker->parts.items[index];
        return true;
    }
    if (!bake_part(baker, part, fluid, baked, error))
        return fail_within(error, "model %s", part.model);
    return (array_push(&baker->parts, *baked) &&
            name_map_put(&baker->part_by_key, text_of(key.text), baker->parts.count - 1)) ||
           fail_no_memory(error);
}

static bool bake_state(baker_t *baker, const json_object *file, state_t state, cr_error *error) {
    const registry_t *registry = baker->registry;
    const block_t *block = registry_block(registry, state);
    const look_t look = {
        .row = state,
        .tint = block->tint,
        .opaque = state_has(registry, state, TRAIT_OPAQUE),
        .fluid = registry->fluid[state] != FLUID_NONE,
        .hides_own_faces = registry->hides_own_faces[state],
    };
    model_choice_t choice = {0};
    if (file && !blockstate_choose(file, block, state, &choice, error)) return false;
    baked_part_t parts[PART_LIMIT] = {baker->placeholder};
    for (int i = 0; i < choice.count; i++)
        if (!find_part(baker, choice.parts[i], look.fluid, &parts[i], error)) return false;
    // A multipart may rightly draw nothing. Otherwise a state without a model is a placeholder.
    const bool may_be_empty = json_member(file, "multipart", json_type_array) != NULL;
    return fill_row(baker->models, look, parts, max_int(choice.count, !may_be_empty), error);
}

static bool bake_block(baker_t *baker, const block_t *block, cr_error *error) {
    if (!state_has(baker->registry, block->default_state, TRAIT_VISIBLE)) return true;
    path_t path = {""};
    json_object *file = NULL;
    if (pack_stack_find(baker->packs, "blockstates", block->name, "json", &path, error)) {
        file = json_read_file(path.text, error);
        if (!file) return false;
    }
    bool ok = true;
    for (int i = 0; ok && i < block->state_count; i++)
        ok = bake_state(baker, file, (state_t)(block->first_state + i), error);
    json_object_put(file);
    return ok || fail_within(error, "%s", path.text);
}

static bool bake_placeholder(baker_t *baker, cr_error *error) {
    models_t *models = baker->models;
    baked_part_t *part = &baker->placeholder;
    part->count = FACE_COUNT;
    int sprite = 0;
    const look_t look = {.row = models->placeholder, .tint = WHITE, .opaque = true};
    if (!atlas_add(&models->atlas, baker->packs, "block/placeholder", &sprite, error)) return false;
    return elements_bake_cube(sprite, false, &models->templates, error) &&
           fill_row(models, look, part, 1, error);
}

const models_t *models_bake(const registry_t *registry, const pack_stack_t *packs,
                            cr_error *error) {
    models_t *models = allocated(shared_alloc(sizeof *models), error);
    if (!models) return NULL;
    const size_t rows = (size_t)registry->defined_state_count + 1;
    *models = (models_t){
        .placeholder = registry->defined_state_count,
        .slots = calloc(rows * SLOTS_PER_STATE, sizeof(face_slot_t)),
    };
    baker_t baker = {
        .registry = registry, .packs = packs, .models = models, .library.packs = packs};
    bool ok = (models->slots || fail_no_memory(error)) && bake_placeholder(&baker, error);
    for (int i = 0; ok && i < registry->defined_block_count; i++)
        ok = bake_block(&baker, &registry->blocks[i], error);
    ok = ok && atlas_pack(&models->atlas, error);
    model_library_free(&baker.library);
    name_map_free(&baker.part_by_key);
    free(baker.parts.items);
    if (!ok) models_release(models);
    return ok ? models : NULL;
}

static void free_tables(void *data) {
    models_t *models = data;
    free(models->slots);
    free(models->entries.items);
    free(models->templates.items);
    atlas_free(&models->atlas);
}

void models_release(const models_t *models) { shared_release(models, free_tables); }
