// The memory of the decoded entities: a structure of arrays, in which an entity keeps its index for
// as long as it is there. Indices depend on what was loaded earlier, so no result may depend on
// them.
#pragma once

#include "base/numbers.h"
#include "chunk/coordinates.h"
#include "content/entity/types.h"
#include "content/item/stack.h"

enum {
    ENTITY_ON_GROUND = 1 << 0,
    ENTITY_IMPORTED = 1 << 1, // another program made it, and nothing has disturbed it
    ENTITY_NO_GRAVITY = 1 << 2,
    ENTITY_INVULNERABLE = 1 << 3,

    // These are not saved.
    ENTITY_ASLEEP = 1 << 4,  // moving it would change nothing, until a block nearby changes
    ENTITY_REMOVED = 1 << 5, // it is still in its chunk's list, until the end of the tick
};

// Minecraft's values for an item that never despawns, and for one that cannot be picked up.
enum { AGE_UNLIMITED = INT16_MIN, PICKUP_NEVER = INT16_MAX };

// In blocks a game tick along each axis. It keeps a move within the neighbouring chunks.
#define ENTITY_SPEED_LIMIT 10.0

enum { UUID_WORDS = 4 };

typedef struct {
    int32_t words[UUID_WORDS];
} entity_id_t;

// One entity outside the pool.
typedef struct {
    entity_kind_t kind;
    uint8_t flags;
    entity_id_t uuid;
    double position[AXIS_COUNT]; // the middle of its base
    double velocity[AXIS_COUNT]; // in blocks a game tick
    int16_t timer;               // in game ticks: an item's age, or what is left of a fuse
    int16_t pickup_delay;
    int16_t health;
    item_stack_t stack;
    uint8_t *kept_tags; // shared: the named tags that Craton does not use; or NULL
} entity_t;

// It refers to nothing once its entity has left the pool, even if the index is used again.
typedef struct {
    int32_t index;
    uint32_t generation;
} entity_handle_t;

// All zeros is empty.
typedef struct {
    int count; // of indices, free ones included
    int capacity;
    int free_count;
    int *free_indices;
    uint32_t *generation; // odd while the index is in use

    uint8_t *kind;
    uint8_t *flags;
    entity_id_t *uuid;
    double (*position)[AXIS_COUNT];
    double (*previous_position)[AXIS_COUNT]; // a game tick ago, for frames to interpolate from
    double (*velocity)[AXIS_COUNT];
    int16_t *timer;
    int16_t *pickup_delay;
    int16_t *health;
    item_stack_t *stack;
    uint8_t **kept_tags;
    uint32_t *last_pass; // in which it was moved, so that changing chunks does not move it twice
} entity_pool_t;

// Takes a reference to the kept tags. NO_INDEX if memory ran out.
int pool_add(entity_pool_t *pool, const entity_t *entity);
void pool_remove(entity_pool_t *pool, int index);
void pool_free(entity_pool_t *pool);

// It borrows the kept tags.
entity_t pool_get(const entity_pool_t *pool, int index);

static inline bool pool_is_empty(const entity_pool_t *pool) {
    return pool->count == pool->free_count;
}

static inline bool pool_is_in_use(const entity_pool_t *pool, int index) {
    return pool->generation[index] & 1;
}

static inline entity_handle_t pool_handle(const entity_pool_t *pool, int index) {
    return (entity_handle_t){index, pool->generation[index]};
}

// The index of the entity with this UUID, or NO_INDEX. It is quick if the handle is still its own.
int pool_find(const entity_pool_t *pool, entity_id_t uuid, entity_handle_t handle);

static inline uint64_t uuid_hash(entity_id_t uuid) {
    uint64_t hash = 0;
    for (int i = 0; i < UUID_WORDS; i++) hash = hash_combine(hash, uuid.words[i]);
    return hash;
}

// One that has the form of a random UUID.
entity_id_t uuid_from_seed(uint64_t seed);
