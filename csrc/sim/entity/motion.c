// Minecraft's entities never quite stop. Here a low speed becomes zero and a floating entity
// settles, so each reaches a state that a game tick leaves exactly as it is. It can then sleep.
#include "sim/entity/motion.h"

#include "sim/player/contact.h"
#include "sim/surfaces.h"

// In blocks and game ticks.
#define TOUCH_MARGIN 0.001
#define SLOWEST_SPEED 0.001
#define SLOWEST_BOUNCE 0.1
#define BOUNCE_FACTOR 0.8 // of a player's bounce
#define FLOATING_DEPTH 0.1
#define BUOYANCY 0.0005
#define CURRENT_PUSH 0.014
#define WATER_DRAG 0.99
#define LAVA_DRAG 0.95
#define ESCAPE_SPEED 0.2
#define DEPTH_TOLERANCE 1e-6

typedef struct {
    const terrain_t *terrain;
    const entity_type_t *type;
    bool has_surfaces;
    uint8_t *flags;
    double *position;
    double *velocity;
    body_t body;
    entity_contact_t contact;
} mover_t;

static void add_cell_contacts(mover_t *mover, const body_t *expanded, block_pos_t at) {
    const registry_t *registry = mover->terrain->registry;
    const state_t state = terrain_state(mover->terrain, at);
    if (state == STATE_AIR) return;
    entity_contact_t *contact = &mover->contact;
    const bool is_entered = body_overlaps(&mover->body, SHAPE_CUBE, at);
    if (is_entered && registry->fluid[state] != FLUID_NONE) {
        const double depth = fluid_surface_y(mover->terrain, at, state) - mover->position[AXIS_Y];
        if (depth > contact->depth) {
            contact->depth = depth;
            contact->fluid = registry->fluid[state];
        }
    }
    const hazard_t hazard = hazard_of(registry, state);
    contact->is_in_fire |= hazard == HAZARD_FIRE && is_entered;
    contact->touches_thorns |=
        hazard == HAZARD_THORNS && body_overlaps(expanded, registry->collision[state], at);
    contact->is_in_web |=
        mover->has_surfaces && is_entered && surface_of(registry, state) == SURFACE_WEB;
}

static void find_contacts(mover_t *mover) {
    body_t expanded = mover->body;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        expanded.min[axis] -= TOUCH_MARGIN;
        expanded.max[axis] += TOUCH_MARGIN;
    }
    const cell_range_t range = {block_containing(expanded.min), block_containing(expanded.max)};
    for (block_pos_t at = range.low; cell_range_holds(range, at); at = cell_range_next(range, at))
        add_cell_contacts(mover, &expanded, at);
}

// False if it is in no block.
static bool push_out_of_blocks(const mover_t *mover) {
    int axis = AXIS_Y;
    double distance = 0;
    if (!body_find_escape(&mover->body, mover->terrain, &axis, &distance)) return false;
    memset(mover->velocity, 0, AXIS_COUNT * sizeof *mover->velocity);
    if (*mover->flags & ENTITY_IMPORTED) return true; // a mod's block may only seem to be solid
    mover->position[axis] += limit_to(distance, ESCAPE_SPEED);
    return true;
}

// Returns whether this game tick brings it to the surface, where it stays.
static bool float_up(const mover_t *mover) {
    double *velocity = mover->velocity;
    const double drag = mover->contact.fluid == FLUID_WATER ? WATER_DRAG : LAVA_DRAG;
    velocity[AXIS_X] *= drag;
    velocity[AXIS_Z] *= drag;
    const double rise = mover->contact.depth - FLOATING_DEPTH;
    const bool is_drifting_up = velocity[AXIS_Y] >= 0 && velocity[AXIS_Y] < SLOWEST_BOUNCE;
    velocity[AXIS_Y] += BUOYANCY;
    if (!is_drifting_up || velocity[AXIS_Y] < rise) return false;
    velocity[AXIS_Y] = rise > DEPTH_TOLERANCE ? rise : 0;
    return true;
}

// Returns whether it settles on a fluid's surface.
static bool accelerate(const mover_t *mover) {
    double *velocity = mover->velocity;
    if (mover->contact.fluid == FLUID_WATER) {
        double current[AXIS_COUNT] = {0};
        find_current(mover->terrain, block_containing(mover->position), current);
        velocity[AXIS_X] += current[AXIS_X] * CURRENT_PUSH;
        velocity[AXIS_Z] += current[AXIS_Z] * CURRENT_PUSH;
    }
    // An imported entity only rises and falls, so it never leaves its chunk.
    if (*mover->flags & ENTITY_IMPORTED) velocity[AXIS_X] = velocity[AXIS_Z] = 0;
    if (mover->type->floats && mover->contact.depth > FLOATING_DEPTH - DEPTH_TOLERANCE)
        return float_up(mover);
    if (!(*mover->flags & ENTITY_NO_GRAVITY)) velocity[AXIS_Y] -= mover->type->gravity;
    return false;
}

// Vertically first, as the player moves. Returns the speed of a landing, or 0.
static double collide(mover_t *mover) {
    static const int ORDER[AXIS_COUNT] = {AXIS_Y, AXIS_X, AXIS_Z};
    static const double IN_WEB[AXIS_COUNT] = {0.25, 0.05, 0.25};
    double landing = 0;
    for (int i = 0; i < AXIS_COUNT; i++) {
        const int axis = ORDER[i];
        const double wanted = mover->velocity[axis] * (mover->contact.is_in_web ? IN_WEB[axis] : 1);
        if (wanted == 0) continue;
        const double moved = body_sweep(&mover->body, mover->terrain, axis, wanted, true);
        mover->position[axis] += moved;
        if (moved != wanted && axis == AXIS_Y && wanted < 0) landing = -wanted;
        if (moved != wanted || mover->contact.is_in_web) mover->velocity[axis] = 0;
    }
    return landing;
}

static double friction_on(const mover_t *mover, surface_t surface) {
    switch (surface) {
    case SURFACE_ICE: return 0.98;
    case SURFACE_BLUE_ICE: return 0.989;
    case SURFACE_SLIME: return 0.8;
    case SURFACE_SOUL_SAND:
    case SURFACE_HONEY: return 0.4 * mover->type->friction;
    default: return mover->type->friction;
    }
}

static void rub_on_ground(const mover_t *mover, double landing) {
    const double *at = mover->position;
    const block_pos_t under =
        block_containing((double[]){at[AXIS_X], at[AXIS_Y] - TOUCH_MARGIN, at[AXIS_Z]});
    const surface_t surface = mover->has_surfaces ? surface_of(mover->terrain->registry,
                                                               terrain_state(mover->terrain, under))
                                                  : SURFACE_PLAIN;
    mover->velocity[AXIS_X] *= friction_on(mover, surface);
    mover->velocity[AXIS_Z] *= friction_on(mover, surface);
    const double rebound = landing * surface_def(surface)->bounce * BOUNCE_FACTOR;
    if (rebound >= SLOWEST_BOUNCE) mover->velocity[AXIS_Y] = rebound;
}

static void slow_down(const mover_t *mover) {
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double speed = mover->velocity[axis] * mover->type->drag;
        // Buoyancy is weaker than the slowest speed.
        const bool may_stop = axis != AXIS_Y || mover->contact.fluid == FLUID_NONE;
        const bool stops = may_stop && fabs(speed) < SLOWEST_SPEED;
        mover->velocity[axis] = stops ? 0 : limit_to(speed, ENTITY_SPEED_LIMIT);
    }
}

entity_contact_t entity_move(entities_t *entities, const terrain_t *terrain, int index) {
    entity_pool_t *pool = &entities->pool;
    mover_t mover = {.terrain = terrain,
                     .type = &entities->types[pool->kind[index]],
                     .has_surfaces = entities->has_surfaces,
                     .flags = &pool->flags[index],
                     .position = pool->position[index],
                     .velocity = pool->velocity[index],
                     .body = entity_body(entities, index)};
    find_contacts(&mover);
    if (pool->kind[index] == ENTITY_ITEM && push_out_of_blocks(&mover)) return mover.contact;
    const bool settles = accelerate(&mover);
    const double landing = collide(&mover);
    if (settles) mover.velocity[AXIS_Y] = 0;
    if (landing > 0) {
        *mover.flags |= ENTITY_ON_GROUND;
        rub_on_ground(&mover, landing);
    } else {
        *mover.flags &= (uint8_t)~ENTITY_ON_GROUND;
    }
    slow_down(&mover);
    return mover.contact;
}
