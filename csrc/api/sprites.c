// The public functions that say which models and textures a world's packs supply.
#include <stdlib.h>

#include "api/handle.h"
#include "craton/pack_assets.h"

struct cr_sprite_reader {
    cr_world *world;
    image_cache_t sheets;
    buffer_t pixels; // of the latest sprite
};

typedef struct {
    int32_t *items;
    int32_t capacity, count;
} asset_list_t;

// Models and sprites are numbered apart, so one gets the odd numbers and the other the even.
static void add_asset(asset_list_t *list, int index, bool is_model) {
    if (list->count < list->capacity) list->items[list->count] = 2 * index + is_model;
    list->count++;
}

static void list_assets(const world_t *world, state_t state, asset_list_t *list) {
    const models_t *models = world->models;
    const pack_stack_t *packs = content_packs(world->save->content);
    const int level = packs->count - 1;
    const char *block = registry_block(world->registry, state)->name;
    const bool has_blockstate = pack_stack_find(packs, RESOURCE_BLOCKSTATE, block).level == level;
    const face_list_t *faces = models_face_list(models, world->registry, state);
    for (int slot = 0; slot < FACE_SLOT_COUNT; slot++) {
        for (uint32_t i = 0; i < faces->slots[slot].count; i++) {
            const face_entry_t *entry = &models->entries.items[faces->slots[slot].first + i];
            const template_t *face = &models->templates.items[entry->template_index];
            if (has_blockstate || face->model_level == level) add_asset(list, face->model, true);
            if (models->atlas.sprites.items[face->sprite].pack_level == level)
                add_asset(list, face->sprite, false);
        }
    }
}

cr_status cr_world_state_assets(cr_world *world, cr_state state, int32_t *assets, int32_t capacity,
                                int32_t *count, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(count, error)) return error->status;
    if (capacity > 0 && !check_not_null(assets, error)) return error->status;
    if (!check_state(world->world, state, error)) return error->status;
    if (!world_bake_models(world->world, error)) return error->status;
    asset_list_t list = {.capacity = capacity};
    list.items = assets;
    if (state_has(world->world->registry, state, TRAIT_VISIBLE))
        list_assets(world->world, state, &list);
    *count = list.count;
    return status_of(true, error);
}

// They bypass the content's cache, so that no other world gets them.
cr_status cr_world_load_thumbnail_models(cr_world *world, cr_error *error) {
    if (!check_world(world, error)) return error->status;
    world_t *target = world->world;
    if (target->models)
        return status_of(fail(error, CR_REFUSED, "the world's models are loaded already"), error);
    pack_stack_t *packs = content_lock_packs(target->save->content);
    target->models = models_bake(target->registry, packs, DETAIL_THUMBNAIL, error);
    content_unlock_packs(target->save->content, &target->save->findings);
    return status_of(target->models != NULL, error);
}

cr_status cr_sprite_reader_open(cr_world *world, cr_sprite_reader **reader, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(reader, error)) return error->status;
    *reader = allocated(calloc(1, sizeof **reader), error);
    if (!*reader) return error->status;
    (*reader)->world = world;
    return status_of(true, error);
}

void cr_sprite_reader_close(cr_sprite_reader *reader) {
    if (!reader) return;
    image_cache_free(&reader->sheets);
    buffer_free(&reader->pixels);
    free(reader);
}

static bool copy_first_frame(const sprite_t *sprite, buffer_t *pixels, cr_sprite *result,
                             cr_error *error) {
    const int width = sprite->animation.frame_width;
    const int height = sprite->animation.frame_height;
    buffer_free(pixels);
    if (!buffer_extend(pixels, (size_t)width * (size_t)height * IMAGE_CHANNELS))
        return fail_no_memory(error);
    sprite_copy_first_frame(sprite, pixels->data);
    *result = (cr_sprite){pixels->data, width, height};
    return true;
}

// The sprite gets an atlas of its own, so that only one is in memory at a time.
static bool read_sprite(cr_sprite_reader *reader, const pack_stack_t *packs, const char *name,
                        cr_sprite *sprite, cr_error *error) {
    atlas_t atlas = {.sheets = reader->sheets};
    int index = NO_SPRITE;
    bool ok = atlas_add(&atlas, packs, name, &index, error);
    if (ok && index == NO_SPRITE)
        ok = fail(error, CR_NOT_FOUND, "no pack has the texture '%s'", name);
    if (ok && atlas.sprites.count == 0)
        ok = fail(error, CR_DAMAGED, "no pack has a valid file for the texture '%s'", name);
    if (ok) ok = copy_first_frame(&atlas.sprites.items[index], &reader->pixels, sprite, error);
    reader->sheets = atlas.sheets;
    atlas.sheets = (image_cache_t){0};
    atlas_free(&atlas);
    return ok;
}

cr_status cr_sprite_reader_read(cr_sprite_reader *reader, const char *name, cr_sprite *sprite,
                                cr_error *error) {
    if (!check_not_null(reader, error) || !check_not_null(name, error) ||
        !check_not_null(sprite, error))
        return error->status;
    if (!check_world(reader->world, error)) return error->status;
    save_t *save = reader->world->world->save;
    pack_stack_t *packs = content_lock_packs(save->content);
    bool ok = pack_stack_open_built_in(packs, error);
    if (ok) ok = read_sprite(reader, packs, name, sprite, error);
    pack_stack_close_built_in(packs);
    content_unlock_packs(save->content, &save->findings);
    return status_of(ok, error);
}
