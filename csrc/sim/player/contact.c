#include "sim/player/contact.h"

#include <math.h>

#include "sim/blocks/fluid.h"
#include "sim/surfaces.h"

#define KNEE_HEIGHT 0.4
#define TOUCH_MARGIN 0.001 // a solid block this near counts as touched

double collision_top(const registry_t *registry, state_t state) {
    const shape_t shape = registry->collision[state];
    double top = 0;
    for (int i = 0; i < shape.count; i++) top = fmax(top, shape.boxes[i].max[AXIS_Y]);
    return top;
}

double fluid_surface_y(const terrain_t *terrain, block_pos_t at, state_t state) {
    const registry_t *registry = terrain->registry;
    const state_t above = terrain_state(terrain, block_beside(at, FACE_UP));
    if (registry->fluid[above] == registry->fluid[state]) return at.y + 1;
    return at.y + fluid_amount(registry, state) / (FULL_AMOUNT + 1.0);
}

static state_t fluid_at(const player_t *player, const terrain_t *terrain, double height) {
    const block_pos_t at = player_cell(player, height);
    const state_t state = terrain_state(terrain, at);
    const bool is_under =
        terrain->registry->fluid[state] != FLUID_NONE &&
        player->saved.position[AXIS_Y] + height < fluid_surface_y(terrain, at, state);
    return is_under ? state : STATE_AIR;
}

// Water flows from cells with a greater amount to cells with a smaller one.
void find_current(const terrain_t *terrain, block_pos_t at, double current[AXIS_COUNT]) {
    const registry_t *registry = terrain->registry;
    const state_t state = terrain_state(terrain, at);
    if (registry->fluid[state] != FLUID_WATER) return;
    for (int face = FACE_NORTH; face <= FACE_EAST; face++) {
        const state_t beside = terrain_state(terrain, block_beside(at, face));
        if (registry->fluid[beside] != FLUID_WATER) continue;
        const int slope = fluid_amount(registry, state) - fluid_amount(registry, beside);
        current[face_axis(face)] += face_is_positive(face) ? slope : -slope;
    }
    const double length =
        sqrt(current[AXIS_X] * current[AXIS_X] + current[AXIS_Z] * current[AXIS_Z]);
    for (int axis = 0; length > 0 && axis < AXIS_COUNT; axis++) current[axis] /= length;
}

hazard_t hazard_of(const registry_t *registry, state_t state) {
    const block_t *block = registry_block(registry, state);
    const behaviour_t *behaviour = behaviour_of(block);
    return binding_get(behaviour->property_bindings[STANDARD_LIT], block, state) == 0
               ? HAZARD_NONE
               : behaviour->hazard;
}

typedef struct {
    body_t body;
    body_t expanded; // by TOUCH_MARGIN on every side
    body_t feet;     // a thin layer under the body
} probes_t;

static probes_t probes_of(const player_t *player) {
    const body_t body = player_body(player);
    probes_t probes = {body, body, body};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        probes.expanded.min[axis] -= TOUCH_MARGIN;
        probes.expanded.max[axis] += TOUCH_MARGIN;
    }
    probes.feet.min[AXIS_Y] -= TOUCH_MARGIN;
    probes.feet.max[AXIS_Y] = body.min[AXIS_Y];
    return probes;
}

static void add_cell_contacts(contact_t *contact, const probes_t *probes, const terrain_t *terrain,
                              block_pos_t at) {
    const registry_t *registry = terrain->registry;
    const state_t state = terrain_state(terrain, at);
    if (state == STATE_AIR) return;
    const shape_t boxes = registry->collision[state];
    const bool is_entered = body_overlaps(&probes->body, SHAPE_CUBE, at);
    const bool is_underfoot = body_overlaps(&probes->feet, boxes, at);
    if (is_underfoot) contact->ground = state;
    if (is_entered && registry->fluid[state] != FLUID_NONE &&
        probes->body.min[AXIS_Y] < fluid_surface_y(terrain, at, state)) {
        if (registry->fluid[state] == FLUID_WATER) contact->water = state;
        else contact->lava = state;
    }

    const hazard_t hazard = hazard_of(registry, state);
    const bool is_touched = boxes.count ? body_overlaps(&probes->expanded, boxes, at) : is_entered;
    if (hazard == HAZARD_HEAT ? is_underfoot : is_touched) contact->hazards |= 1U << hazard;

    const surface_t surface = surface_of(registry, state);
    contact->is_in_web |= surface == SURFACE_WEB && is_entered;
    contact->touches_honey |= surface == SURFACE_HONEY && is_touched;
}

// The block under the middle of the feet counts, unless they overhang it.
static surface_t ground_surface(const player_t *player, const terrain_t *terrain, state_t ground) {
    const state_t under = terrain_state(terrain, player_cell(player, -TOUCH_MARGIN));
    const bool is_solid = terrain->registry->collision[under].count > 0;
    return surface_of(terrain->registry, ground && is_solid ? under : ground);
}

contact_t contact_of(const player_t *player, const terrain_t *terrain, bool has_surfaces) {
    const registry_t *registry = terrain->registry;
    const state_t at_eye = fluid_at(player, terrain, EYE_HEIGHT - player->eye_drop);
    const state_t at_feet = terrain_state(terrain, player_cell(player, TOUCH_MARGIN));
    contact_t contact = {
        .swim_fluid = fluid_at(player, terrain, KNEE_HEIGHT),
        .ladder = behaviour_of(registry_block(registry, at_feet))->is_climbable ? at_feet : 0,
        .eye_in_water = registry->fluid[at_eye] == FLUID_WATER,
    };
    const probes_t probes = probes_of(player);
    const cell_range_t range = cells_near(&probes.body);
    for (block_pos_t at = range.low; cell_range_holds(range, at); at = cell_range_next(range, at))
        add_cell_contacts(&contact, &probes, terrain, at);
    if (contact.water) find_current(terrain, player_cell(player, TOUCH_MARGIN), contact.current);
    if (has_surfaces) contact.surface = ground_surface(player, terrain, contact.ground);
    else contact.is_in_web = contact.touches_honey = false;
    return contact;
}
