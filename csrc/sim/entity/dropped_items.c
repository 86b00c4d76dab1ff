#include "sim/entity/dropped_items.h"

#include <assert.h>
#include <stdlib.h>

enum { LAVA_DAMAGE = 4, FIRE_DAMAGE = 1, THORN_DAMAGE = 1 };

// How far beyond their box a player reaches.
static const double PICKUP_REACH[AXIS_COUNT] = {1, 0.5, 1};

// Items merge if their positions differ by less than this.
static const double MERGE_REACH[AXIS_COUNT] = {0.75, 0.25, 0.75};

// Returns whether that destroys it.
static bool hurt(entities_t *entities, entity_chunk_t *chunk, int index, int damage) {
    int16_t *health = &entities->pool.health[index];
    *health = (int16_t)max_int(*health - damage, 0);
    entity_note_change(entities, chunk, index);
    if (*health == 0) entity_remove(entities, chunk, index);
    return *health == 0;
}

bool item_suffer_contact(entities_t *entities, entity_chunk_t *chunk, int index,
                         const entity_contact_t *contact) {
    simulation_t *simulation = entities->simulation;
    const entity_pool_t *pool = &entities->pool;
    int heat = contact->fluid == FLUID_LAVA ? LAVA_DAMAGE : contact->is_in_fire ? FIRE_DAMAGE : 0;
    if (heat > 0 && stack_def(simulation->items, pool->stack[index])->is_fireproof) heat = 0;
    const int damage = max_int(heat, contact->touches_thorns ? THORN_DAMAGE : 0);
    if (damage == 0 || pool->flags[index] & ENTITY_INVULNERABLE) return false;
    if (hurt(entities, chunk, index, damage) && heat > 0)
        event_at(&simulation->events, CR_EVENT_FIZZ, pool->position[index], STATE_AIR);
    return true;
}

void item_suffer_blast(entities_t *entities, entity_chunk_t *chunk, int index, int damage) {
    const char *name = stack_name(entities->simulation->items, entities->pool.stack[index]);
    if (entities->pool.flags[index] & ENTITY_INVULNERABLE) return;
    if (strcmp(name, "minecraft:nether_star") != 0) hurt(entities, chunk, index, damage);
}

// Merging goes through the items in order. Each tops up the alike ones in reach that came before
// it, and what is left of it then waits for later ones. So the waiting items of one kind are out of
// each other's reach, and a cell of a grid holds only a few, however many items lie there. The
// cells are twice the reach wide, so an item looks in eight.
typedef struct {
    entity_chunk_t *chunk;
    int index;
    int next; // in the same cell, or MAP_ABSENT
} waiting_item_t;

typedef struct {
    entities_t *entities;
    ARRAY_OF(waiting_item_t) waiting;
    map_t first_by_cell; // the key also has the kind of stack
} merger_t;

static bool has_room(const entities_t *entities, int index) {
    const item_stack_t stack = entities->pool.stack[index];
    return stack.count < stack_def(entities->simulation->items, stack)->max_count;
}

// An item that never despawns, or has tags of its own, would lose that.
static bool can_merge(const entities_t *entities, int index) {
    const entity_pool_t *pool = &entities->pool;
    if (pool->kind[index] != ENTITY_ITEM || pool->kept_tags[index]) return false;
    if (pool->flags[index] & (ENTITY_REMOVED | ENTITY_IMPORTED)) return false;
    if (pool->timer[index] == AGE_UNLIMITED || pool->pickup_delay[index] == PICKUP_NEVER)
        return false;
    return has_room(entities, index);
}

// Each bit of `neighbour` chooses the nearer of the two adjacent cells along an axis.
static uint64_t cell_key(const entity_pool_t *pool, int index, int neighbour) {
    const item_stack_t stack = pool->stack[index];
    uint64_t key = hash_combine((uint64_t)stack.item << 16 | stack.state,
                                (int64_t)((uint64_t)stack.tags << 32 | (uint32_t)stack.damage));
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const int64_t half_cell = (int64_t)floor(pool->position[index][axis] / MERGE_REACH[axis]);
        const int step = half_cell & 1 ? 1 : -1;
        key = hash_combine(key, (half_cell >> 1) + (neighbour >> axis & 1) * step);
    }
    return key;
}

static bool are_in_reach(const entity_pool_t *pool, int first, int second) {
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (fabs(pool->position[first][axis] - pool->position[second][axis]) >= MERGE_REACH[axis])
            return false;
    return true;
}

static void top_up(entities_t *entities, waiting_item_t to, entity_chunk_t *chunk, int from) {
    entity_pool_t *pool = &entities->pool;
    if (!are_in_reach(pool, from, to.index)) return;
    const item_table_t *items = entities->simulation->items;
    if (stack_move(items, &pool->stack[from], &pool->stack[to.index], STACK_LIMIT) == 0) return;
    pool->timer[to.index] = (int16_t)min_int(pool->timer[to.index], pool->timer[from]);
    pool->pickup_delay[to.index] =
        (int16_t)max_int(pool->pickup_delay[to.index], pool->pickup_delay[from]);
    entity_note_change(entities, to.chunk, to.index);
    entity_note_change(entities, chunk, from);
    if (stack_is_empty(pool->stack[from])) entity_remove(entities, chunk, from);
}

// Those that become full leave the cell.
static void top_up_cell(merger_t *merger, uint64_t key, entity_chunk_t *chunk, int from) {
    int first = map_get(&merger->first_by_cell, key);
    if (first == MAP_ABSENT) return;
    assert(merger->waiting.items);
    for (int *link = &first; *link != MAP_ABSENT;) {
        waiting_item_t *waiting = &merger->waiting.items[*link];
        top_up(merger->entities, *waiting, chunk, from);
        if (has_room(merger->entities, waiting->index)) link = &waiting->next;
        else *link = waiting->next;
    }
    if (first == MAP_ABSENT) map_remove(&merger->first_by_cell, key);
    else map_put(&merger->first_by_cell, key, first);
}

// False if memory ran out.
static bool merge_item(merger_t *merger, entity_chunk_t *chunk, int index) {
    const entity_pool_t *pool = &merger->entities->pool;
    for (int neighbour = 0; neighbour < 1 << AXIS_COUNT; neighbour++) {
        top_up_cell(merger, cell_key(pool, index, neighbour), chunk, index);
        if (pool->flags[index] & ENTITY_REMOVED) return true;
    }
    const uint64_t key = cell_key(pool, index, 0);
    const waiting_item_t waiting = {chunk, index, map_get(&merger->first_by_cell, key)};
    if (!array_push(&merger->waiting, waiting)) return false;
    return map_put(&merger->first_by_cell, key, merger->waiting.count - 1);
}

bool items_merge(entities_t *entities, cr_error *error) {
    if (!entities->may_merge) return true;
    merger_t merger = {.entities = entities};
    bool ok = true;
    for (int i = 0; ok && i < entities->ticking.count; i++) {
        entity_chunk_t *chunk = entities->ticking.items[i];
        for (int j = 0; ok && j < chunk->members.count; j++)
            if (can_merge(entities, chunk->members.items[j]))
                ok = merge_item(&merger, chunk, chunk->members.items[j]);
    }
    free(merger.waiting.items);
    map_free(&merger.first_by_cell);
    if (!ok) return fail_no_memory(error);
    entities->may_merge = false;
    return true;
}

typedef struct {
    player_t *player;
    item_stack_t refused; // the latest for which there was no room
} collector_t;

static void pick_up(entities_t *entities, entity_chunk_t *chunk, int index, void *context) {
    collector_t *collector = context;
    simulation_t *simulation = entities->simulation;
    entity_pool_t *pool = &entities->pool;
    if (pool->kind[index] != ENTITY_ITEM || pool->pickup_delay[index] > 0) return;
    if (pool->flags[index] & ENTITY_IMPORTED && !is_survival(simulation)) return;
    item_stack_t *stack = &pool->stack[index];
    if (stacks_are_alike(*stack, collector->refused)) return;
    const sim_event_t event = {.kind = CR_EVENT_PICK_UP, .item = stack->item};
    if (inventory_add(simulation->items, &collector->player->inventory, stack) == 0) {
        collector->refused = *stack;
        return;
    }
    entity_disturb(entities, chunk, index);
    if (stack_is_empty(*stack)) entity_remove(entities, chunk, index);
    report_by_player(simulation, collector->player, event);
}

void items_pick_up(entities_t *entities, player_t *player) {
    if (!player_is_alive(player) || player->saved.mode == MODE_NOCLIP) return;
    body_t reach = player_body(player);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        reach.min[axis] -= PICKUP_REACH[axis];
        reach.max[axis] += PICKUP_REACH[axis];
    }
    entities_visit_box(entities, &reach, pick_up, &(collector_t){.player = player});
}
