#include "sim/entity/spawning.h"

#include <assert.h>

// In blocks and game ticks.
enum { BLOCK_PICKUP_DELAY = 10, PLAYER_PICKUP_DELAY = 40 };
#define HAND_HEIGHT (EYE_HEIGHT - 0.3)
#define THROWING_SPEED 0.3
#define HOP_SPEED 0.2

enum { RANDOM_UUID = 0x454e00, RANDOM_MOTION };

// Where a new entity goes.
typedef struct {
    entity_chunk_t *chunk;
    block_pos_t cell;
} site_t;

static bool find_site(entities_t *entities, block_pos_t cell, site_t *site, cr_error *error) {
    const simulation_t *simulation = entities->simulation;
    if (!simulation_can_edit(simulation)) return fail(error, CR_REFUSED, "the world is read-only");
    if (!within_world_radius(cell.x, cell.z))
        return fail(error, CR_REFUSED, "an entity cannot lie outside the world");
    *site = (site_t){entity_chunks_get(entities, chunk_at(cell.x, cell.z), error), cell};
    return site->chunk != NULL;
}

// Any number of entities may appear in one cell in one tick, so each also depends on the last.
static uint64_t random_at(const entities_t *entities, site_t site, int purpose) {
    const uint64_t random = simulation_random(entities->simulation, site.cell, purpose);
    const index_list_t *members = &site.chunk->members;
    if (members->count == 0) return random;
    const entity_id_t last = entities->pool.uuid[members->items[members->count - 1]];
    return hash_combine(random, (int64_t)uuid_hash(last));
}

entity_t entity_new(const entities_t *entities, entity_kind_t kind,
                    const double position[AXIS_COUNT]) {
    const entity_type_t *type = &entities->types[kind];
    entity_t entity = {.kind = kind, .timer = (int16_t)type->fuse, .health = (int16_t)type->health};
    memcpy(entity.position, position, sizeof entity.position);
    return entity;
}

int spawn_entity(entities_t *entities, entity_t entity, cr_error *error) {
    site_t site;
    if (!find_site(entities, block_containing(entity.position), &site, error)) return NO_INDEX;
    entity.uuid = uuid_from_seed(random_at(entities, site, RANDOM_UUID));
    if (!entity_chunk_admit(entities, site.chunk, &entity, error)) return NO_INDEX;
    const int index = pool_add(&entities->pool, &entity);
    if (index == NO_INDEX) {
        allocated(NULL, error);
        return NO_INDEX;
    }
    site.chunk->members.items[site.chunk->members.count++] = index;
    entity_disturb(entities, site.chunk, index);
    entities->may_explode |= entity.kind == ENTITY_TNT;
    return index;
}

bool entities_can_exist_at(const simulation_t *simulation, block_pos_t at) {
    site_t site;
    cr_error ignored;
    return find_site(simulation->entities, at, &site, &ignored) && !site.chunk->is_closed;
}

static bool tolerate_refusal(const cr_error *error) { return error->status == CR_REFUSED; }

static bool spawn_item(entities_t *entities, entity_t item, item_stack_t *stack, cr_error *error) {
    if (stack_is_empty(*stack)) return true;
    item.stack = *stack;
    if (spawn_entity(entities, item, error) == NO_INDEX) return tolerate_refusal(error);
    *stack = (item_stack_t){0};
    return true;
}

static bool start_random(entities_t *entities, block_pos_t cell, uint64_t *random,
                         cr_error *error) {
    site_t site;
    if (!find_site(entities, cell, &site, error)) return false;
    *random = random_at(entities, site, RANDOM_MOTION);
    return true;
}

// Upwards, and in a random direction at the given speed.
static void hop(entity_t *entity, double speed, uint64_t *random) {
    look_direction(random_between(random, 0, 360), 0, entity->velocity);
    entity->velocity[AXIS_X] *= speed;
    entity->velocity[AXIS_Z] *= speed;
    entity->velocity[AXIS_Y] = HOP_SPEED;
}

bool entities_drop_from_block(simulation_t *simulation, block_pos_t at, item_stack_t *stack,
                              cr_error *error) {
    entities_t *entities = simulation->entities;
    uint64_t random = 0;
    if (!start_random(entities, at, &random, error)) return tolerate_refusal(error);
    entity_t item = entity_new(entities, ENTITY_ITEM, (double[]){at.x, at.y, at.z});
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        item.position[axis] += random_between(&random, 0.25, 0.75);
    item.position[AXIS_Y] -= entities->types[ENTITY_ITEM].height / 2;
    hop(&item, random_between(&random, 0, 0.1), &random);
    item.pickup_delay = BLOCK_PICKUP_DELAY;
    return spawn_item(entities, item, stack, error);
}

static entity_t item_in_hand(const entities_t *entities, const player_t *player) {
    entity_t item = entity_new(entities, ENTITY_ITEM, player->saved.position);
    item.position[AXIS_Y] += HAND_HEIGHT;
    item.pickup_delay = PLAYER_PICKUP_DELAY;
    return item;
}

bool entities_throw(simulation_t *simulation, const player_t *player, item_stack_t *stack,
                    cr_error *error) {
    entities_t *entities = simulation->entities;
    uint64_t random = 0;
    if (!start_random(entities, player_cell(player, 0), &random, error))
        return tolerate_refusal(error);
    entity_t item = item_in_hand(entities, player);
    look_direction(player->saved.yaw, player->saved.pitch, item.velocity);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        item.velocity[axis] *= THROWING_SPEED;
        item.velocity[axis] += random_between(&random, -0.015, 0.015);
    }
    item.velocity[AXIS_Y] += HOP_SPEED / 2;
    return spawn_item(entities, item, stack, error);
}

bool entities_scatter(simulation_t *simulation, const player_t *player, item_stack_t *stack,
                      cr_error *error) {
    entities_t *entities = simulation->entities;
    uint64_t random = 0;
    if (!start_random(entities, player_cell(player, 0), &random, error))
        return tolerate_refusal(error);
    entity_t item = item_in_hand(entities, player);
    hop(&item, random_between(&random, 0, 0.25), &random);
    item.timer = AGE_UNLIMITED;
    return spawn_item(entities, item, stack, error);
}

bool spawn_lit_tnt(entities_t *entities, block_pos_t at, int fuse, cr_error *error) {
    uint64_t random = 0;
    if (!start_random(entities, at, &random, error)) return tolerate_refusal(error);
    entity_t tnt = entity_new(entities, ENTITY_TNT, (double[]){at.x + 0.5, at.y, at.z + 0.5});
    hop(&tnt, 0.02, &random);
    tnt.timer = (int16_t)fuse;
    return spawn_entity(entities, tnt, error) != NO_INDEX || tolerate_refusal(error);
}

bool entities_light_tnt(simulation_t *simulation, block_pos_t at, cr_error *error) {
    entities_t *entities = simulation->entities;
    if (!spawn_lit_tnt(entities, at, entities->types[ENTITY_TNT].fuse, error)) return false;
    const catalog_t *catalog = simulation->items->catalog;
    const state_t block = catalog_item(catalog, catalog_find(catalog, text_of("tnt")))->block;
    event_in_block(&simulation->events, CR_EVENT_FUSE, at, block);
    return true;
}
