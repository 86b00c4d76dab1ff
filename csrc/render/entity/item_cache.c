#include "render/entity/item_cache.h"

bool item_cache_open(item_cache_t *cache, world_t *world, cr_error *error) {
    save_t *save = world->save;
    *cache = (item_cache_t){
        .models =
            item_models_create(save->content, world->registry, world->models, &save->findings),
        .items = &save->items,
        .block_atlas = &world->models->atlas,
    };
    return allocated(cache->models, error) != NULL;
}

void item_cache_close(item_cache_t *cache) {
    atlas_texture_close(&cache->texture);
    item_models_destroy(cache->models);
    *cache = (item_cache_t){0};
}

const item_model_t *item_cache_model(item_cache_t *cache, item_stack_t stack) {
    return stack_is_empty(stack) ? NULL : item_model_of_stack(cache->models, cache->items, stack);
}

bool item_cache_upload(item_cache_t *cache, cr_error *error) {
    const atlas_t *atlas = item_models_atlas(cache->models);
    if (atlas->sprites.count == cache->texture.sprite_count) return true;
    if (!atlas_texture_extend(&cache->texture, atlas, UNIT_ITEMS, error)) return false;
    item_cache_animate(cache, cache->time);
    return true;
}

void item_cache_animate(item_cache_t *cache, int64_t time) {
    cache->time = time;
    if (cache->texture.texture) atlas_texture_animate(&cache->texture, time);
}
