// The entities' part of a tick. They move once in each game tick, as in Minecraft, so they follow
// the same paths. The game ticks are counted from the world's age, which is saved.
#include "sim/entity/entities.h"

#include <assert.h>
#include <stdlib.h>

#include "sim/entity/dropped_items.h"
#include "sim/entity/explosion.h"
#include "sim/replay/keyframe.h"

enum {
    VOID_DEPTH = 64,
    MERGING_INTERVAL = 10 * TICKS_PER_GAME_TICK,
    EXPLOSION_WORK_PER_TICK = 150000, // about three in open country; the others wait
    RANDOM_EXPLOSION = 0x455800,
};

entities_t *entities_create(simulation_t *simulation, cr_error *error) {
    entities_t *entities = allocated(calloc(1, sizeof *entities), error);
    if (!entities) return NULL;
    if (!entity_types_load(entities->types, error)) {
        free(entities);
        return NULL;
    }
    entities->simulation = simulation;
    entities->listener.chunk_changed = entity_chunks_on_change;
    listeners_add(&simulation->world->listeners, &entities->listener);
    return entities;
}

void entities_destroy(entities_t *entities) {
    if (!entities) return;
    listeners_remove(&entities->listener);
    entity_chunks_clear(entities);
    pool_free(&entities->pool);
    free((void *)entities->chunks.items);
    free((void *)entities->ticking.items);
    map_free(&entities->index_by_chunk);
    free(entities);
}

bool entities_load(simulation_t *simulation, cr_error *error) {
    return entity_chunks_follow_area(simulation->entities, error);
}

bool entities_flush(simulation_t *simulation, cr_error *error) {
    return entity_chunks_write(simulation->entities, error);
}

void entities_reset(simulation_t *simulation) { entity_chunks_clear(simulation->entities); }

// In a creative world, time stands still for what another program left there.
static bool has_running_timers(const entities_t *entities, int index) {
    return !(entities->pool.flags[index] & ENTITY_IMPORTED) || is_survival(entities->simulation);
}

static bool is_counting_down(int16_t pickup_delay) {
    return pickup_delay > 0 && pickup_delay != PICKUP_NEVER;
}

static bool is_growing_old(const entities_t *entities, int index) {
    return entities->pool.timer[index] != AGE_UNLIMITED && has_running_timers(entities, index);
}

static void run_timers(entities_t *entities, entity_chunk_t *chunk, int index) {
    entity_pool_t *pool = &entities->pool;
    if (is_counting_down(pool->pickup_delay[index])) {
        pool->pickup_delay[index]--;
        entity_note_change(entities, chunk, index);
    }
    if (!is_growing_old(entities, index)) return;
    entity_note_change(entities, chunk, index);
    int16_t *timer = &pool->timer[index];
    if (pool->kind[index] == ENTITY_TNT) *timer = (int16_t)max_int(*timer - 1, 0);
    else if (*timer + 1 < entities->types[ENTITY_ITEM].lifetime) (*timer)++;
    else entity_remove(entities, chunk, index);
}

bool entities_are_idle(const simulation_t *simulation) {
    const entities_t *entities = simulation->entities;
    const entity_pool_t *pool = &entities->pool;
    if (!entities->is_current) return false;
    for (int i = 0; !pool_is_empty(pool) && i < entities->ticking.count; i++) {
        const entity_chunk_t *chunk = entities->ticking.items[i];
        for (int j = 0; j < chunk->members.count; j++) {
            const int index = chunk->members.items[j];
            if (chunk->must_wake || !(pool->flags[index] & ENTITY_ASLEEP)) return false;
            if (is_counting_down(pool->pickup_delay[index])) return false;
            if (is_growing_old(entities, index)) return false;
        }
    }
    return true;
}

static bool are_equal(const double first[AXIS_COUNT], const double second[AXIS_COUNT]) {
    return first[AXIS_X] == second[AXIS_X] && first[AXIS_Y] == second[AXIS_Y] &&
           first[AXIS_Z] == second[AXIS_Z];
}

static void move(entities_t *entities, const terrain_t *terrain, entity_chunk_t *chunk, int index) {
    entity_pool_t *pool = &entities->pool;
    double *position = pool->position[index];
    double velocity[AXIS_COUNT];
    memcpy(pool->previous_position[index], position, sizeof velocity);
    memcpy(velocity, pool->velocity[index], sizeof velocity);
    const uint8_t flags = pool->flags[index];

    const entity_contact_t contact = entity_move(entities, terrain, index);
    const bool is_still = are_equal(position, pool->previous_position[index]);
    if (is_still && pool->flags[index] & ENTITY_IMPORTED && pool->flags[index] & ENTITY_ON_GROUND) {
        // Minecraft saves an entity at rest with a little speed, and that is no reason to write it.
        memcpy(pool->velocity[index], velocity, sizeof velocity);
    }
    const bool is_hurt =
        pool->kind[index] == ENTITY_ITEM && item_suffer_contact(entities, chunk, index, &contact);
    if (position[AXIS_Y] < terrain->extent.min_y - VOID_DEPTH)
        entity_remove(entities, chunk, index);

    if (is_still && !is_hurt && flags == pool->flags[index] &&
        are_equal(velocity, pool->velocity[index])) {
        // A zero may have changed its sign.
        memcpy(pool->velocity[index], velocity, sizeof velocity);
        memcpy(position, pool->previous_position[index], sizeof velocity);
        pool->flags[index] |= ENTITY_ASLEEP;
        return;
    }
    entity_note_change(entities, chunk, index);
    entities->may_merge = true;
}

// Appends the entity to the list of the chunk that it has moved into. If that cannot store it, or
// after a failure, it stops where it was, as at a wall.
static bool enter_chunk(entities_t *entities, int index, bool *has_entered, cr_error *error) {
    entity_pool_t *pool = &entities->pool;
    const entity_t entity = pool_get(pool, index);
    assert(!(entity.flags & ENTITY_IMPORTED));
    entity_chunk_t *chunk = entity_chunks_get(entities, chunk_of_point(entity.position), error);
    *has_entered = chunk && entity_chunk_admit(entities, chunk, &entity, error);
    if (!*has_entered) {
        memcpy(pool->position[index], pool->previous_position[index], sizeof entity.position);
        pool->velocity[index][AXIS_X] = pool->velocity[index][AXIS_Z] = 0;
        return error->status == CR_REFUSED;
    }
    chunk->members.items[chunk->members.count++] = index;
    chunk->changes = CHANGES_REAL;
    if (!chunk->is_ticking)
        memcpy(pool->previous_position[index], entity.position, sizeof entity.position);
    return true;
}

static bool advance_entity(entities_t *entities, const terrain_t *terrain, entity_chunk_t *chunk,
                           int index, bool *has_left, cr_error *error) {
    entity_pool_t *pool = &entities->pool;
    if (chunk->must_wake) pool->flags[index] &= (uint8_t)~ENTITY_ASLEEP;
    if (pool->last_pass[index] == entities->pass) return true;
    pool->last_pass[index] = entities->pass;
    run_timers(entities, chunk, index);
    entities->may_explode |= pool->kind[index] == ENTITY_TNT;
    if (pool->flags[index] & (ENTITY_ASLEEP | ENTITY_REMOVED)) return true;
    move(entities, terrain, chunk, index);
    if (pool->flags[index] & ENTITY_REMOVED) return true;
    if (chunk_equals(chunk_of_point(pool->position[index]), chunk->position)) return true;
    return enter_chunk(entities, index, has_left, error);
}

static bool advance_chunk(entities_t *entities, const terrain_t *terrain, entity_chunk_t *chunk,
                          cr_error *error) {
    bool ok = true;
    int kept = 0;
    for (int i = 0; i < chunk->members.count; i++) {
        const int index = chunk->members.items[i];
        bool has_left = false;
        if (ok) ok = advance_entity(entities, terrain, chunk, index, &has_left, error);
        if (!has_left) chunk->members.items[kept++] = index;
    }
    chunk->members.count = kept;
    chunk->must_wake &= !ok;
    return ok;
}

static bool run_game_tick(entities_t *entities, cr_error *error) {
    simulation_t *simulation = entities->simulation;
    const terrain_t terrain = world_terrain(simulation->world);
    const bool has_surfaces = simulation_rules(simulation)->surfaces;
    for (int i = 0; has_surfaces != entities->has_surfaces && i < entities->chunks.count; i++)
        entities->chunks.items[i]->must_wake = true;
    entities->has_surfaces = has_surfaces;
    entities->pass = entities->pass % UINT32_MAX + 1; // a new entity has pass 0

    for (int i = 0; i < entities->ticking.count; i++)
        if (!advance_chunk(entities, &terrain, entities->ticking.items[i], error)) return false;
    const bool merges = simulation->world->save->level.age % MERGING_INTERVAL == 0;
    if (merges && !items_merge(entities, error)) return false;
    for (int i = 0; i < simulation->players.count; i++)
        items_pick_up(entities, &simulation->players.items[i]);
    return true;
}

static bool is_due_to_explode(const entities_t *entities, int index) {
    const entity_pool_t *pool = &entities->pool;
    if (pool->kind[index] != ENTITY_TNT || pool->flags[index] & ENTITY_REMOVED) return false;
    return pool->timer[index] <= 0 && has_running_timers(entities, index);
}

static bool explode_tnt(entities_t *entities, entity_chunk_t *chunk, int index, int64_t *work,
                        cr_error *error) {
    const entity_type_t *type = &entities->types[ENTITY_TNT];
    entity_t tnt = pool_get(&entities->pool, index);
    entity_disturb(entities, chunk, index);
    entity_remove(entities, chunk, index);
    tnt.position[AXIS_Y] += type->height / 16;
    const uint64_t random =
        simulation_random(entities->simulation, block_containing(tnt.position), RANDOM_EXPLOSION);
    const uint64_t seed = hash_combine(random, (int64_t)uuid_hash(tnt.uuid));
    return explode(entities, tnt.position, type->power, seed, work, error);
}

// This runs in every tick, so that the explosions that had to wait are spread evenly.
static bool run_explosions(entities_t *entities, cr_error *error) {
    const bool is_in_survival = is_survival(entities->simulation);
    if (!entities->may_explode && is_in_survival == entities->was_survival) return true;
    entities->was_survival = is_in_survival;
    entities->may_explode = true;
    int64_t work = 0;
    for (int i = 0; i < entities->ticking.count; i++) {
        entity_chunk_t *chunk = entities->ticking.items[i];
        for (int j = 0; j < chunk->members.count; j++) {
            if (!is_due_to_explode(entities, chunk->members.items[j])) continue;
            if (work >= EXPLOSION_WORK_PER_TICK) return true;
            if (!explode_tnt(entities, chunk, chunk->members.items[j], &work, error)) return false;
        }
    }
    entities->may_explode = work > 0; // a blast may have disturbed imported TNT
    return true;
}

bool entities_advance(simulation_t *simulation, cr_error *error) {
    entities_t *entities = simulation->entities;
    if (!entity_chunks_follow_area(entities, error)) return false;
    if (pool_is_empty(&entities->pool)) return true;
    bool ok = true;
    if (simulation->world->save->level.age % TICKS_PER_GAME_TICK == 0)
        ok = run_game_tick(entities, error);
    if (ok) ok = run_explosions(entities, error);
    entity_chunks_sweep(entities);
    return ok && entity_chunks_write_touched(entities, error);
}

static uint64_t hash_entity(uint64_t hash, const entities_t *entities, int index) {
    const entity_t entity = pool_get(&entities->pool, index);
    int64_t bits[2][AXIS_COUNT];
    memcpy(bits[0], entity.position, sizeof bits[0]);
    memcpy(bits[1], entity.velocity, sizeof bits[1]);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        hash = hash_combine(hash_combine(hash, bits[0][axis]), bits[1][axis]);
    hash = hash_combine(hash, (int64_t)uuid_hash(entity.uuid));
    hash = hash_combine(hash_combine(hash, entity.timer), entity.pickup_delay);
    return hash_combine(hash, (int64_t)stack_hash(entities->simulation->items, entity.stack));
}

uint64_t entities_hash(const simulation_t *simulation) {
    const entities_t *entities = simulation->entities;
    uint64_t hash = 0;
    if (!simulation_can_edit(simulation)) return hash; // they may be decoded, but do not tick
    for (int i = 0; i < entities->ticking.count; i++) {
        const index_list_t *members = &entities->ticking.items[i]->members;
        for (int j = 0; j < members->count; j++)
            hash = hash_entity(hash, entities, members->items[j]);
    }
    return hash;
}

static entity_pose_t pose_of(const entities_t *entities, int index, double fraction) {
    const entity_pool_t *pool = &entities->pool;
    const int64_t age = entities->simulation->world->save->level.age;
    const double ticks = (double)(age % TICKS_PER_GAME_TICK) + fraction; // since it last moved
    entity_pose_t pose = {.kind = (entity_kind_t)pool->kind[index],
                          .age = (double)age + fraction,
                          .seed = (uint32_t)uuid_hash(pool->uuid[index]),
                          .stack = pool->stack[index]};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double from = pool->previous_position[index][axis];
        const double motion = pool->position[index][axis] - from;
        pose.position[axis] = from + motion * ticks / TICKS_PER_GAME_TICK;
    }
    if (pose.kind != ENTITY_TNT) return pose;
    const double burnt = has_running_timers(entities, index) ? ticks : 0;
    pose.fuse = max_double(pool->timer[index] * TICKS_PER_GAME_TICK - burnt, 0);
    return pose;
}

static bool copy_poses(const entity_poses_t *from, entity_poses_t *to) {
    for (int i = 0; i < from->count; i++)
        if (!array_push(to, from->items[i])) return false;
    return true;
}

bool entities_list_poses(const simulation_t *simulation, double fraction, entity_poses_t *poses) {
    const entities_t *entities = simulation->entities;
    const entity_pool_t *pool = &entities->pool;
    poses->count = 0;
    if (simulation->shown) return copy_poses(&simulation->shown->poses, poses);
    if (!array_reserve(poses, pool->count - pool->free_count)) return false;
    for (int index = 0; index < pool->count; index++)
        if (pool_is_in_use(pool, index))
            poses->items[poses->count++] = pose_of(entities, index, fraction);
    return true;
}
