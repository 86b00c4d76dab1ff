// The public functions that spawn and list a game's entities.
#include "api/game.h"
#include "sim/entity/spawning.h"

static cr_entity describe(const entities_t *entities, int index) {
    const entity_t entity = pool_get(&entities->pool, index);
    const entity_handle_t handle = pool_handle(&entities->pool, index);
    const item_stack_t stack = entity.stack;
    cr_entity described = {
        .type = entity_kind_name(entity.kind),
        .on_ground = entity.flags & ENTITY_ON_GROUND,
        .stack = {.item = stack_name(entities->simulation->items, stack),
                  .count = stack.count,
                  .damage = stack.damage},
        .fuse = entity.kind == ENTITY_TNT ? max_int(entity.timer, 0) * TICKS_PER_GAME_TICK : 0,
        .index = handle.index,
        .generation = handle.generation,
    };
    memcpy(described.uuid, entity.uuid.words, sizeof described.uuid);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        described.position[axis] = entity.position[axis];
        described.velocity[axis] = entity.velocity[axis] * GAME_TICKS_PER_SECOND;
    }
    return described;
}

static bool check_position(const double position[AXIS_COUNT], cr_error *error) {
    if (within_world_radius(position[AXIS_X], position[AXIS_Z]) &&
        fabs(position[AXIS_Y]) <= WORLD_RADIUS)
        return true;
    return fail(error, CR_OUT_OF_RANGE, "(%g, %g, %g) is outside the world", position[AXIS_X],
                position[AXIS_Y], position[AXIS_Z]);
}

static bool take_velocity(const cr_entity_def *def, entity_t *entity, cr_error *error) {
    const double limit = ENTITY_SPEED_LIMIT * GAME_TICKS_PER_SECOND;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (!(fabs(def->velocity[axis]) <= limit))
            return fail(error, CR_BAD_ARGUMENT,
                        "a velocity must be from %g to %g blocks a second, not %g", -limit, limit,
                        def->velocity[axis]);
        entity->velocity[axis] = def->velocity[axis] / GAME_TICKS_PER_SECOND;
    }
    return true;
}

static bool take_stack(const item_table_t *items, const cr_entity_def *def, entity_t *entity,
                       cr_error *error) {
    const cr_stack *stack = &def->stack;
    if (def->fuse != 0) return fail(error, CR_BAD_ARGUMENT, "only TNT has a fuse");
    if (!stack->item) return fail(error, CR_BAD_ARGUMENT, "a dropped item needs an item's name");
    item_t item = ITEM_NONE;
    if (!catalog_parse(items->catalog, text_of(stack->item), &item, error)) return false;
    const item_def_t *kind = catalog_item(items->catalog, item);
    if (!check_range("the count", stack->count, 1, kind->max_count, error)) return false;
    if (!check_range("the damage", stack->damage, 0, max_int(kind->durability - 1, 0), error))
        return false;
    entity->stack = stack_of(item, stack->count);
    entity->stack.damage = stack->damage;
    return true;
}

static bool take_fuse(const cr_entity_def *def, entity_t *entity, cr_error *error) {
    if (def->stack.item) return fail(error, CR_BAD_ARGUMENT, "only a dropped item holds an item");
    if (def->fuse == 0) return true;
    if (!check_range("the fuse", def->fuse, 1, INT16_MAX * TICKS_PER_GAME_TICK, error))
        return false;
    entity->timer = (int16_t)((def->fuse + TICKS_PER_GAME_TICK - 1) / TICKS_PER_GAME_TICK);
    return true;
}

static bool make_entity(const simulation_t *simulation, const cr_entity_def *def, entity_t *entity,
                        cr_error *error) {
    entity_kind_t kind = ENTITY_ITEM;
    if (!entity_kind_find(text_of(def->type), &kind))
        return fail(error, CR_BAD_ARGUMENT,
                    "Craton does not simulate entities of the type '%s', only item and tnt",
                    def->type);
    if (!check_position(def->position, error)) return false;
    *entity = entity_new(simulation->entities, kind, def->position);
    if (!take_velocity(def, entity, error)) return false;
    if (kind == ENTITY_TNT) return take_fuse(def, entity, error);
    return take_stack(simulation->items, def, entity, error);
}

cr_status cr_game_spawn(cr_game *game, const cr_entity_def *def, cr_entity *entity,
                        cr_error *error) {
    if (!check_game(game, error) || !check_not_null(def, error) ||
        !check_not_null(def->type, error) || !check_not_null(entity, error))
        return error->status;
    simulation_t *simulation = &game->simulation;
    entity_t made;
    if (!make_entity(simulation, def, &made, error)) return error->status;
    if (!world_check_writable(simulation->world, error)) return error->status;
    if (!simulation_begin_change(simulation, error)) return error->status;
    const int index = spawn_entity(simulation->entities, made, error);
    if (index == NO_INDEX) return error->status;
    *entity = describe(simulation->entities, index);
    return status_of(simulation_end_change(simulation, error), error);
}

static bool load_area(simulation_t *simulation, cr_error *error) {
    return simulation_begin_change(simulation, error) && entities_load(simulation, error);
}

cr_status cr_game_entities(cr_game *game, cr_entity *entities, int32_t capacity, int32_t *count,
                           cr_error *error) {
    if (!check_game(game, error) || !check_not_null(count, error)) return error->status;
    if (capacity > 0 && !check_not_null(entities, error)) return error->status;
    if (!load_area(&game->simulation, error)) return error->status;
    const entities_t *all = game->simulation.entities;
    *count = 0;
    for (int i = 0; i < all->ticking.count; i++) {
        const index_list_t *members = &all->ticking.items[i]->members;
        for (int j = 0; j < members->count; j++) {
            if (*count < capacity) entities[*count] = describe(all, members->items[j]);
            (*count)++;
        }
    }
    return status_of(true, error);
}

cr_status cr_game_update_entity(cr_game *game, cr_entity *entity, bool *exists, cr_error *error) {
    if (!check_game(game, error) || !check_not_null(entity, error) ||
        !check_not_null(exists, error) || !check_position(entity->position, error))
        return error->status;
    entities_t *entities = game->simulation.entities;
    if (!load_area(&game->simulation, error)) return error->status;
    if (!entity_chunks_get(entities, chunk_of_point(entity->position), error)) return error->status;
    entity_id_t uuid;
    memcpy(uuid.words, entity->uuid, sizeof uuid.words);
    const entity_handle_t handle = {entity->index, entity->generation};
    const int index = pool_find(&entities->pool, uuid, handle);
    *exists = index != NO_INDEX;
    if (*exists) *entity = describe(entities, index);
    return status_of(true, error);
}
