#include "content/model/item_models.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "content/model/extrusion.h"
#include "content/model/item_display.h"
#include "content/model/tints.h"

enum { LAYER_LIMIT = 5, UNDYED_LEATHER = 0xa06540 };

struct item_models {
    content_t *content;
    const registry_t *registry;
    const models_t *blocks;
    findings_t *findings;

    pack_stack_t *packs; // while they are locked
    pack_t built_in;     // kept open, since opening it takes far longer than baking one item
    bool has_built_in;
    model_library_t library;
    atlas_t atlas;

    ARRAY_OF(item_model_t *) baked;
    map_t by_stack, by_state, by_cracks; // to `baked`
};

item_models_t *item_models_create(content_t *content, const registry_t *registry,
                                  const models_t *blocks, findings_t *findings) {
    item_models_t *models = malloc(sizeof *models);
    if (models) *models = (item_models_t){content, registry, blocks, .findings = findings};
    return models;
}

static void destroy_model(item_model_t *model) {
    if (model) free(model->quads.items);
    free(model);
}

void item_models_destroy(item_models_t *models) {
    if (!models) return;
    for (int i = 0; i < models->baked.count; i++) destroy_model(models->baked.items[i]);
    free(models->baked.items);
    map_free(&models->by_stack);
    map_free(&models->by_state);
    map_free(&models->by_cracks);
    model_library_free(&models->library);
    atlas_free(&models->atlas);
    if (models->has_built_in) pack_close(&models->built_in);
    free(models);
}

const atlas_t *item_models_atlas(const item_models_t *models) { return &models->atlas; }

// Reading files.

static bool start_atlas(item_models_t *models, cr_error *error) {
    if (models->atlas.sprites.count > 0) return true;
    atlas_free(&models->atlas);
    if (!atlas_start(&models->atlas, models->packs, DETAIL_FULL, error)) return false;
    int sprite = SPRITE_PLACEHOLDER;
    return atlas_place_last(&models->atlas, &sprite, error);
}

// Unlock them even if this fails. Other readers expect to find the built-in pack closed, so the
// open one is in the stack only meanwhile.
static bool lock_packs(item_models_t *models, cr_error *error) {
    models->packs = content_lock_packs(models->content);
    models->library.packs = models->packs;
    if (models->has_built_in) {
        models->packs->packs[LEVEL_BUILT_IN] = models->built_in;
    } else if (!pack_stack_open_built_in(models->packs, error)) {
        pack_stack_close_built_in(models->packs);
        return false;
    }
    models->has_built_in = true;
    return start_atlas(models, error);
}

static void unlock_packs(item_models_t *models) {
    models->built_in = models->packs->packs[LEVEL_BUILT_IN];
    models->packs->packs[LEVEL_BUILT_IN] = (pack_t){0};
    models->packs = NULL;
    content_unlock_packs(models->content, models->findings);
}

static bool load_sprite(item_models_t *models, const char *name, int *sprite, cr_error *error) {
    const int count = models->atlas.sprites.count;
    if (!atlas_add(&models->atlas, models->packs, name, sprite, error)) return false;
    return models->atlas.sprites.count == count || atlas_place_last(&models->atlas, sprite, error);
}

static bool load_texture(item_models_t *models, item_model_t *model, texture_ref_t texture,
                         int *sprite, cr_error *error) {
    resource_name_t name;
    *sprite = SPRITE_PLACEHOLDER;
    if (!texture.owner || !texture_ref_resolve(texture, models->packs, &name)) return true;
    if (!load_sprite(models, name.text, sprite, error)) return false;
    model->is_translucent |= models->atlas.sprites.items[*sprite].layer == LAYER_TRANSLUCENT;
    return true;
}

// Baking from a file.

static uint32_t block_tint(const item_models_t *models, int sprite, state_t block) {
    const sprite_t *image = &models->atlas.sprites.items[sprite];
    const tint_t tint = block == STATE_AIR ? NO_TINT : models->registry->tint[block];
    return tint_colour(models->blocks, tint_for_image(models->blocks, image, tint));
}

// Packs draw plants and leather in grey, to be coloured.
static uint32_t layer_tint(const item_models_t *models, int sprite, int layer, state_t block) {
    const sprite_t *image = &models->atlas.sprites.items[sprite];
    if (layer > 0 || image->is_colourful || sprite == SPRITE_PLACEHOLDER) return NO_TINT;
    if (strstr(image->name, ":block/")) return block_tint(models, sprite, block);
    return strstr(image->name, "minecraft:item/leather_") ? UNDYED_LEATHER : NO_TINT;
}

static bool bake_layers(item_models_t *models, item_model_t *model, const model_file_t *file,
                        state_t block, cr_error *error) {
    static const char *const NAMES[LAYER_LIMIT] = {"layer0", "layer1", "layer2", "layer3",
                                                   "layer4"};
    int sprites[LAYER_LIMIT];
    int count = 0;
    for (; count < LAYER_LIMIT; count++) {
        const texture_ref_t texture = model_file_texture(file, NAMES[count]);
        if (!texture.owner) break;
        if (!load_texture(models, model, texture, &sprites[count], error)) return false;
    }
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = extrusion_add_faces(model, sprites[i], i, layer_tint(models, sprites[i], i, block));
    for (int i = 0; ok && i < count; i++)
        ok = extrusion_add_edges(model, sprites[i], i, layer_tint(models, sprites[i], i, block));
    model->is_flat = true;
    return ok || fail_no_memory(error);
}

static bool bake_elements(item_models_t *models, item_model_t *model, const model_file_t *file,
                          state_t block, cr_error *error) {
    const model_faces_t faces = model_file_shape(file)->faces;
    for (const model_face_t *face = faces.items; face < faces.items + faces.count; face++) {
        item_quad_t quad = {{.emission = face->emission, .shade_facing = face->shade_facing},
                            .tint = NO_TINT};
        if (!geometry_place(&quad.geometry, &face->shape, (model_rotation_t){0})) continue;
        const texture_ref_t texture = model_file_texture(file, face->variable);
        if (!texture.owner && !strcmp(face->variable, "missing")) continue;
        if (!load_texture(models, model, texture, &quad.sprite, error)) return false;
        if (face->tinted) quad.tint = block_tint(models, quad.sprite, block);
        if (!array_push(&model->quads, quad)) return fail_no_memory(error);
    }
    return true;
}

static bool is_handheld(const model_file_t *file) {
    for (; file; file = file->parent) {
        const char *parent = json_string(file->json.root, "parent");
        if (parent && strstr(parent, "item/handheld")) return true;
    }
    return false;
}

// It leaves the model without quads if the item has no file that Craton can draw.
static bool bake_file(item_models_t *models, item_model_t *model, const char *item, state_t block,
                      cr_error *error) {
    text_t path = text_of(item);
    const text_t space = text_contains(path, ':') ? text_split(&path, ':') : text_of("minecraft");
    const path_t name = path_format("%.*s:item/%.*s", TEXT_ARGS(space), TEXT_ARGS(path));
    const model_file_t *file = NULL;
    if (!model_library_get(&models->library, name.text, &file, error)) return false;
    if (!file) return true;
    const bool ok = model_file_shape(file) ? bake_elements(models, model, file, block, error)
                                           : bake_layers(models, model, file, block, error);
    const char *light = json_string(model_file_owner(file, "gui_light"), "gui_light");
    model->is_lit_from_front = light ? !strcmp(light, "front") : model->is_flat;
    model->is_tool = is_handheld(file);
    item_display_set(model, file);
    return ok;
}

// Baking from a block's faces.

static bool add_block_face(const models_t *blocks, item_model_t *model, face_entry_t face) {
    const template_t *source = &blocks->templates.items[face.template_index];
    item_quad_t quad = {blocks->geometry.items[source->geometry], source->sprite,
                        unpack_tint(face.tint)};
    model->is_translucent |= source->layer == LAYER_TRANSLUCENT;
    return array_push(&model->quads, quad);
}

// If the state has weighted models, this takes the first. Air has the placeholder's faces.
static bool add_block_faces(const item_models_t *models, item_model_t *model, state_t state) {
    const models_t *blocks = models->blocks;
    const face_list_t *faces = models_face_list(blocks, models->registry, state);
    for (int side = 0; side < FACE_SLOT_COUNT; side++) {
        const face_slot_t *slot = &faces->slots[side];
        for (uint32_t i = slot->first; i < slot->first + slot->count; i++) {
            const face_entry_t face = blocks->entries.items[i];
            if (face.random_min == 0 && !add_block_face(blocks, model, face)) return false;
        }
        if (!slot->has_fluid || models->registry->has_model[state]) continue;
        const fluid_model_t *fluid = &blocks->fluid_models.items[faces->fluid_model];
        if (!add_block_face(blocks, model, fluid->faces[side == FACE_NONE ? FACE_UP : side]))
            return false;
    }
    return true;
}

// The caches.

static item_model_t *create_model(const atlas_t *atlas) {
    // cglm's matrices must be aligned.
    item_model_t *model = aligned_alloc(_Alignof(item_model_t), sizeof *model);
    if (model) *model = (item_model_t){.atlas = atlas};
    return model;
}

static const item_model_t *find(const item_models_t *models, const map_t *map, uint64_t key) {
    const int index = map_get(map, key);
    return index == MAP_ABSENT ? NULL : models->baked.items[index];
}

// Takes over the model.
static const item_model_t *keep(item_models_t *models, map_t *map, uint64_t key,
                                item_model_t *model, bool is_complete) {
    if (!is_complete || !array_push(&models->baked, model)) {
        destroy_model(model);
        return NULL;
    }
    return map_put(map, key, models->baked.count - 1) ? model : NULL;
}

const item_model_t *item_model_of_state(item_models_t *models, state_t state) {
    const item_model_t *known = find(models, &models->by_state, state);
    if (known) return known;
    item_model_t *model = create_model(&models->blocks->atlas);
    const bool ok = model && add_block_faces(models, model, state);
    if (ok) item_display_set(model, NULL);
    return keep(models, &models->by_state, state, model, ok);
}

static const item_model_t *share_block_model(item_models_t *models, uint64_t key, state_t block) {
    const item_model_t *model = item_model_of_state(models, block);
    if (model && model->quads.count == 0) {
        block = STATE_AIR;
        model = item_model_of_state(models, block);
    }
    if (model) map_put(&models->by_stack, key, map_get(&models->by_state, block));
    return model;
}

const item_model_t *item_model_of_stack(item_models_t *models, const item_table_t *items,
                                        item_stack_t stack) {
    assert(!stack_is_empty(stack));
    // An unknown item's name is among its tags.
    const uint64_t tags = stack.item == ITEM_UNKNOWN ? stack.tags : 0;
    const uint64_t key = tags << 32 | (uint64_t)stack.state << 16 | stack.item;
    const item_model_t *known = find(models, &models->by_stack, key);
    if (known) return known;
    const state_t block = stack_block(items, stack);
    if (stack.item == ITEM_BLOCK) return share_block_model(models, key, block);

    item_model_t *model = create_model(&models->atlas);
    if (!model) return NULL;
    cr_error error;
    bool ok = lock_packs(models, &error);
    if (ok) ok = bake_file(models, model, stack_name(items, stack), block, &error);
    unlock_packs(models);
    if (!ok || model->quads.count > 0) return keep(models, &models->by_stack, key, model, ok);
    destroy_model(model);
    return share_block_model(models, key, block);
}

// The texture is projected along each face's axis, so that it runs on across the model's parts.
static void cover_with_cracks(item_quad_t *quad, int sprite) {
    geometry_t *geometry = &quad->geometry;
    const int axis = face_axis(geometry->facing);
    const int across = axis == AXIS_X ? AXIS_Z : AXIS_X;
    const int up = axis == AXIS_Y ? AXIS_Z : AXIS_Y;
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        geometry->uv[corner][0] = glm_clamp_zo(geometry->position[corner][across]);
        geometry->uv[corner][1] = glm_clamp_zo(1 - geometry->position[corner][up]);
    }
    quad->sprite = sprite;
    quad->tint = NO_TINT;
}

// An overlay, such as the grass on a block's side, would have its cracks drawn twice.
static void drop_repeated_quads(item_model_t *model) {
    item_quad_t *quads = model->quads.items;
    int kept = 0;
    for (int i = 0; i < model->quads.count; i++) {
        bool is_repeated = kept > 0;
        for (int corner = 0; is_repeated && corner < QUAD_CORNERS; corner++)
            is_repeated = glm_vec3_eqv(quads[i].geometry.position[corner],
                                       quads[kept - 1].geometry.position[corner]);
        if (!is_repeated) quads[kept++] = quads[i];
    }
    model->quads.count = kept;
}

const item_model_t *item_model_of_cracks(item_models_t *models, state_t state, int stage) {
    assert(stage >= 0 && stage < CRACK_STAGES);
    const uint64_t key = (uint64_t)state * CRACK_STAGES + (uint64_t)stage;
    const item_model_t *known = find(models, &models->by_cracks, key);
    if (known) return known;
    item_model_t *model = create_model(&models->atlas);
    if (!model) return NULL;
    const path_t name = path_format("minecraft:block/destroy_stage_%d", stage);
    int sprite = NO_SPRITE;
    cr_error error;
    bool ok = lock_packs(models, &error);
    if (ok) ok = load_sprite(models, name.text, &sprite, &error);
    unlock_packs(models);
    if (ok && sprite > SPRITE_PLACEHOLDER) ok = add_block_faces(models, model, state);
    drop_repeated_quads(model);
    for (int i = 0; i < model->quads.count; i++) cover_with_cracks(&model->quads.items[i], sprite);
    return keep(models, &models->by_cracks, key, model, ok);
}
