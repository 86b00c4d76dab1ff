#include "sim/entity/pool.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/shared.h"

// clang-format off
#define FOR_EACH_FIELD(apply) \
    apply(free_indices) apply(generation) apply(kind) apply(flags) apply(uuid) apply(position) \
    apply(previous_position) apply(velocity) apply(timer) apply(pickup_delay) apply(health) \
    apply(stack) apply(kept_tags) apply(last_pass)
// clang-format on

static bool make_room(entity_pool_t *pool) {
    if (pool->count < pool->capacity) return true;
    int capacity = 0;
#define GROW(field) \
    capacity = pool->capacity; \
    if (!array_grow(&pool->field, &capacity, (int64_t)pool->count + 1, \
                    sizeof(__typeof__(*pool->field)))) \
        return false;
    FOR_EACH_FIELD(GROW)
    pool->capacity = capacity;
    return true;
}

static int take_index(entity_pool_t *pool) {
    if (pool->free_count > 0) return pool->free_indices[--pool->free_count];
    if (!make_room(pool)) return NO_INDEX;
    pool->generation[pool->count] = 0;
    return pool->count++;
}

int pool_add(entity_pool_t *pool, const entity_t *entity) {
    const int index = take_index(pool);
    if (index == NO_INDEX) return NO_INDEX;
    assert(!pool_is_in_use(pool, index));
    pool->generation[index]++;
    pool->kind[index] = (uint8_t)entity->kind;
    pool->flags[index] = entity->flags;
    pool->uuid[index] = entity->uuid;
    memcpy(pool->position[index], entity->position, sizeof entity->position);
    memcpy(pool->previous_position[index], entity->position, sizeof entity->position);
    memcpy(pool->velocity[index], entity->velocity, sizeof entity->velocity);
    pool->timer[index] = entity->timer;
    pool->pickup_delay[index] = entity->pickup_delay;
    pool->health[index] = entity->health;
    pool->stack[index] = entity->stack;
    pool->kept_tags[index] = shared_retain(entity->kept_tags);
    pool->last_pass[index] = 0;
    return index;
}

void pool_remove(entity_pool_t *pool, int index) {
    assert(index >= 0 && index < pool->count && pool_is_in_use(pool, index));
    shared_release(pool->kept_tags[index], NULL);
    pool->generation[index]++;
    pool->free_indices[pool->free_count++] = index;
}

void pool_free(entity_pool_t *pool) {
    assert(pool_is_empty(pool));
#define FREE(field) free((void *)pool->field);
    FOR_EACH_FIELD(FREE)
    *pool = (entity_pool_t){0};
}

entity_t pool_get(const entity_pool_t *pool, int index) {
    assert(pool_is_in_use(pool, index));
    entity_t entity = {.kind = (entity_kind_t)pool->kind[index],
                       .flags = pool->flags[index],
                       .uuid = pool->uuid[index],
                       .timer = pool->timer[index],
                       .pickup_delay = pool->pickup_delay[index],
                       .health = pool->health[index],
                       .stack = pool->stack[index],
                       .kept_tags = pool->kept_tags[index]};
    memcpy(entity.position, pool->position[index], sizeof entity.position);
    memcpy(entity.velocity, pool->velocity[index], sizeof entity.velocity);
    return entity;
}

static bool has_uuid(const entity_pool_t *pool, int index, entity_id_t uuid) {
    return pool_is_in_use(pool, index) && memcmp(&pool->uuid[index], &uuid, sizeof uuid) == 0;
}

int pool_find(const entity_pool_t *pool, entity_id_t uuid, entity_handle_t handle) {
    const bool is_current = handle.index >= 0 && handle.index < pool->count &&
                            pool->generation[handle.index] == handle.generation;
    if (is_current && has_uuid(pool, handle.index, uuid)) return handle.index;
    for (int index = 0; index < pool->count; index++)
        if (has_uuid(pool, index, uuid)) return index;
    return NO_INDEX;
}

entity_id_t uuid_from_seed(uint64_t seed) {
    // RFC 4122 fixes four bits for the version, and two for the variant.
    const uint64_t high = (hash_combine(seed, 1) & ~UINT64_C(0xf000)) | 0x4000;
    const uint64_t low = hash_combine(seed, 2) >> 2 | UINT64_C(1) << 63;
    return (entity_id_t){
        {(int32_t)(high >> 32), (int32_t)high, (int32_t)(low >> 32), (int32_t)low}};
}
