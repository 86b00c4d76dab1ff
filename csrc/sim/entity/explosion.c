// Rays go out from the centre through each point on the surface of a 16 x 16 x 16 grid. Each starts
// with a random strength, loses some with distance and some to each block that it crosses, and
// destroys those that it outlasts. Water resists so much that a blast inside it destroys nothing.
//
// A body is hurt and thrown according to its distance and its exposure: the share of a lattice of
// points in its box that have a clear line to the centre.
#include "sim/entity/explosion.h"

#include <assert.h>
#include <stdlib.h>

#include "chunk/ray.h"
#include "content/item/mining.h"
#include "sim/blocks/transaction.h"
#include "sim/entity/dropped_items.h"
#include "sim/entity/spawning.h"
#include "sim/player/health.h"

#define RAY_STEP 0.3
#define LOSS_PER_STEP 0.225
#define FLUID_RESISTANCE 100.0
#define PLAYER_SPEED_LIMIT 80.0 // in blocks a second, as in the fastest fall
#define SAMPLE_INSET 0.001      // so that a point does not lie in the block that its body touches
#define PASSING_STEP 0.1        // less than the thinnest wall

enum {
    RAY_GRID = 16,
    REACH = 12, // in cells; enough for the strongest ray
    SIDE = 2 * REACH + 1,
    WORK_PER_BLAST = SIDE * SIDE * SIDE,
    WORK_PER_LINE = 40,
    WORK_PER_BODY = 10,
    WORK_PER_BLOCK = 400,
};

_Static_assert(EXPLOSION_POWER_LIMIT * 2 <= REACH, "a ray goes under two cells for each of power");

typedef struct {
    float loss; // of a ray's strength in one step through the block
    bool is_read, is_air, is_destroyed;
} blast_cell_t;

typedef struct {
    entities_t *entities;
    terrain_t terrain;
    const double *centre;
    block_pos_t origin; // the centre's cell
    double power;
    uint64_t random;
    int64_t work;
    blast_cell_t *cells; // a cube around the origin, with x fastest and y slowest

    // Entities in one cell share the exposure of the first, so that a heap costs no more lines than
    // one entity does.
    map_t exposure_by_cell; // in EXPOSURE_UNITS
} blast_t;

enum { EXPOSURE_UNITS = 1 << 20 };

static int cell_number(const blast_t *blast, block_pos_t at) {
    const block_pos_t origin = blast->origin;
    assert(abs(at.x - origin.x) <= REACH && abs(at.z - origin.z) <= REACH);
    assert(abs(at.y - origin.y) <= REACH);
    return ((at.y - origin.y + REACH) * SIDE + at.z - origin.z + REACH) * SIDE + at.x - origin.x +
           REACH;
}

static block_pos_t numbered_cell(const blast_t *blast, int number) {
    return (block_pos_t){blast->origin.x + number % SIDE - REACH,
                         blast->origin.y + number / (SIDE * SIDE) - REACH,
                         blast->origin.z + number / SIDE % SIDE - REACH};
}

static blast_cell_t *read_cell(const blast_t *blast, block_pos_t at) {
    blast_cell_t *cell = &blast->cells[cell_number(blast, at)];
    if (cell->is_read) return cell;
    const registry_t *registry = blast->terrain.registry;
    const state_t state = terrain_state(&blast->terrain, at);
    cell->is_read = true;
    cell->is_air = registry->height_class[state] == HEIGHT_CLASS_AIR;
    if (cell->is_air) return cell;
    const catalog_t *catalog = blast->entities->simulation->items->catalog;
    double resistance = block_blast_resistance(catalog, registry, state);
    if (registry->fluid[state] != FLUID_NONE) resistance = max_double(resistance, FLUID_RESISTANCE);
    cell->loss = (float)((resistance + RAY_STEP) * RAY_STEP);
    return cell;
}

static double length_of(const double vector[AXIS_COUNT]) {
    return sqrt(vector[AXIS_X] * vector[AXIS_X] + vector[AXIS_Y] * vector[AXIS_Y] +
                vector[AXIS_Z] * vector[AXIS_Z]);
}

static void cast_ray(blast_t *blast, const double towards[AXIS_COUNT]) {
    const double scale = RAY_STEP / length_of(towards);
    double point[AXIS_COUNT];
    memcpy(point, blast->centre, sizeof point);
    double strength = blast->power * random_between(&blast->random, 0.7, 1.3);
    while (strength > 0) {
        blast_cell_t *cell = read_cell(blast, block_containing(point));
        strength -= cell->loss;
        cell->is_destroyed |= strength > 0 && !cell->is_air;
        strength -= LOSS_PER_STEP;
        for (int axis = 0; axis < AXIS_COUNT; axis++) point[axis] += towards[axis] * scale;
        blast->work++;
    }
}

static void cast_rays(blast_t *blast) {
    const int last = RAY_GRID - 1;
    const double middle = last / 2.0;
    for (int y = 0; y <= last; y++) {
        for (int z = 0; z <= last; z++) {
            const bool is_on_face = y == 0 || y == last || z == 0 || z == last;
            for (int x = 0; x <= last; x += is_on_face ? 1 : last)
                cast_ray(blast, (double[]){x - middle, y - middle, z - middle});
        }
    }
}

// Sets the unit vector from `from` to `to`, or zero, and returns the distance.
static double direction_to(const double from[AXIS_COUNT], const double to[AXIS_COUNT],
                           double direction[AXIS_COUNT]) {
    for (int axis = 0; axis < AXIS_COUNT; axis++) direction[axis] = to[axis] - from[axis];
    const double distance = length_of(direction);
    for (int axis = 0; distance > 0 && axis < AXIS_COUNT; axis++) direction[axis] /= distance;
    return distance;
}

// A block that can be walked through, such as a plant, shelters nothing.
static bool has_clear_line(blast_t *blast, double point[AXIS_COUNT]) {
    double direction[AXIS_COUNT];
    double distance = direction_to(point, blast->centre, direction);
    while (distance > 0) {
        const ray_hit_t hit = terrain_raycast(&blast->terrain, point, direction, distance);
        blast->work += WORK_PER_LINE;
        if (!hit.found) break;
        if (blast->terrain.registry->collision[hit.state].count > 0) return false;
        const double passed = hit.distance + PASSING_STEP;
        for (int axis = 0; axis < AXIS_COUNT; axis++) point[axis] += direction[axis] * passed;
        distance -= passed;
    }
    return true;
}

static double exposure_of(blast_t *blast, const body_t *body) {
    int counts[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        counts[axis] = (int)(2 * (body->max[axis] - body->min[axis])) + 2;
    const int total = counts[AXIS_X] * counts[AXIS_Y] * counts[AXIS_Z];
    int clear = 0;
    for (int sample = 0; sample < total; sample++) {
        double point[AXIS_COUNT];
        int rest = sample;
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            const double span = body->max[axis] - body->min[axis] - 2 * SAMPLE_INSET;
            const double part = (double)(rest % counts[axis]) / (counts[axis] - 1);
            point[axis] = body->min[axis] + SAMPLE_INSET + span * part;
            rest /= counts[axis];
        }
        clear += has_clear_line(blast, point);
    }
    return (double)clear / total;
}

// From 1 at the centre to 0 at twice the power, and negative beyond.
static double closeness_of(const blast_t *blast, const double position[AXIS_COUNT]) {
    double direction[AXIS_COUNT];
    return 1 - direction_to(blast->centre, position, direction) / (2 * blast->power);
}

static int damage_of(const blast_t *blast, double impact) {
    return (int)((impact * impact + impact) * 7 * blast->power + 1);
}

static void hit_player(blast_t *blast, player_t *player) {
    const double closeness = closeness_of(blast, player->saved.position);
    if (closeness <= 0 || !player_is_alive(player)) return;
    const body_t body = player_body(player);
    const double impact = closeness * exposure_of(blast, &body);
    player_hurt(blast->entities->simulation, player, damage_of(blast, impact), DEATH_BY_EXPLOSION);
    if (player->saved.mode != MODE_WALK) return;
    double eye[AXIS_COUNT], away[AXIS_COUNT];
    player_eye(player, 1, eye);
    direction_to(blast->centre, eye, away);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double speed = player->velocity[axis] + away[axis] * impact * GAME_TICKS_PER_SECOND;
        player->velocity[axis] = limit_to(speed, PLAYER_SPEED_LIMIT);
    }
}

// If memory runs out, the next entity in the cell finds its own.
static double shared_exposure_of(blast_t *blast, int index) {
    const block_pos_t at = block_containing(blast->entities->pool.position[index]);
    const uint64_t key =
        (uint64_t)cell_number(blast, at) * ENTITY_KINDS + blast->entities->pool.kind[index];
    int units = map_get(&blast->exposure_by_cell, key);
    if (units == MAP_ABSENT) {
        const body_t body = entity_body(blast->entities, index);
        units = (int)(exposure_of(blast, &body) * EXPOSURE_UNITS);
        map_put(&blast->exposure_by_cell, key, units);
    }
    return (double)units / EXPOSURE_UNITS;
}

static void hit_entity(entities_t *entities, entity_chunk_t *chunk, int index, void *context) {
    blast_t *blast = context;
    entity_pool_t *pool = &entities->pool;
    const double closeness = closeness_of(blast, pool->position[index]);
    blast->work += WORK_PER_BODY;
    if (closeness <= 0) return;
    const double impact = closeness * shared_exposure_of(blast, index);
    if (impact == 0) return;
    entity_disturb(entities, chunk, index);
    double away[AXIS_COUNT];
    direction_to(blast->centre, pool->position[index], away);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double speed = pool->velocity[index][axis] + away[axis] * impact;
        pool->velocity[index][axis] = limit_to(speed, ENTITY_SPEED_LIMIT);
    }
    if (pool->kind[index] == ENTITY_ITEM)
        item_suffer_blast(entities, chunk, index, damage_of(blast, impact));
}

static void hit_bodies(blast_t *blast) {
    const simulation_t *simulation = blast->entities->simulation;
    for (int i = 0; i < simulation->players.count; i++)
        hit_player(blast, &simulation->players.items[i]);
    body_t reach;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        reach.min[axis] = blast->centre[axis] - 2 * blast->power;
        reach.max[axis] = blast->centre[axis] + 2 * blast->power;
    }
    entities_visit_box(blast->entities, &reach, hit_entity, blast);
}

static bool is_tnt(const registry_t *registry, state_t state) {
    return strcmp(registry_block(registry, state)->name, "minecraft:tnt") == 0;
}

// Afterwards only the cells of TNT that is to be lit are still marked.
static bool destroy_blocks(blast_t *blast, cr_error *error) {
    simulation_t *simulation = blast->entities->simulation;
    transaction_t transaction;
    transaction_begin(&transaction, simulation->world, simulation, blast->origin);
    transaction.is_automatic = true;
    for (int number = 0; number < SIDE * SIDE * SIDE; number++) {
        if (!blast->cells[number].is_destroyed) continue;
        blast->cells[number].is_destroyed = false;
        blast->work += WORK_PER_BLOCK;
        const block_pos_t at = numbered_cell(blast, number);
        // A block stays where its drops or its contents could not.
        if (!entities_can_exist_at(simulation, at)) continue;
        const cell_ref_t cell = transaction_cell_at(&transaction, at);
        blast->cells[number].is_destroyed = is_tnt(blast->terrain.registry, cell.state);
        if (blast->cells[number].is_destroyed) transaction_remove(&transaction, cell);
        else transaction_destroy(&transaction, cell, ITEM_NONE);
    }
    transaction_update_neighbours(&transaction);
    return transaction_end(&transaction, true, error);
}

static bool light_caught_tnt(blast_t *blast, cr_error *error) {
    const int fuse = blast->entities->types[ENTITY_TNT].fuse;
    for (int number = 0; number < SIDE * SIDE * SIDE; number++) {
        if (!blast->cells[number].is_destroyed) continue;
        const int short_fuse = fuse / 8 + random_below(&blast->random, fuse / 4);
        if (!spawn_lit_tnt(blast->entities, numbered_cell(blast, number), short_fuse, error))
            return false;
    }
    return true;
}

bool explode(entities_t *entities, const double centre[AXIS_COUNT], double power, uint64_t seed,
             int64_t *work, cr_error *error) {
    assert(power > 0 && power <= EXPLOSION_POWER_LIMIT);
    blast_t blast = {.entities = entities,
                     .terrain = world_terrain(entities->simulation->world),
                     .centre = centre,
                     .origin = block_containing(centre),
                     .power = power,
                     .random = seed,
                     .cells = calloc((size_t)SIDE * SIDE * SIDE, sizeof(blast_cell_t))};
    if (!blast.cells) return fail_no_memory(error);
    event_at(&entities->simulation->events, CR_EVENT_EXPLODE, centre, STATE_AIR);
    cast_rays(&blast);
    hit_bodies(&blast);
    bool ok = destroy_blocks(&blast, error);
    if (ok) ok = light_caught_tnt(&blast, error);
    *work += WORK_PER_BLAST + blast.work;
    map_free(&blast.exposure_by_cell);
    free(blast.cells);
    return ok;
}
