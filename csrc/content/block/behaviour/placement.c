#include "content/block/behaviour/placement.h"

#include <string.h>

#include "base/numbers.h"
#include "content/block/behaviour/connection.h"
#include "content/block/behaviour/support.h"

#define MIDDLE 0.5

static bool is_replaceable(site_t site) { return site.around->registry->replaceable[site.state]; }
static bool can_be_aimed_at(site_t site) { return site.around->registry->shape[site.state].count; }

static int front_for(orient_t orient, int look, int face) {
    switch (orient) {
    case ORIENT_PLAYER: return face_opposite(look);
    case ORIENT_RIGHT: return face_clockwise(look);
    case ORIENT_CLICKED_FACE: return face;
    case ORIENT_CLICKED_BLOCK: return face_opposite(face);
    default: return look;
    }
}

static site_t with_front(site_t site, int front, int level_look) {
    const int top = face_is_level(front) ? FACE_UP
                    : front == FACE_UP   ? level_look
                                         : face_opposite(level_look);
    site = site_with(site, ROLE_ORIENTATION, ORIENTATION(front, top));
    return site_with(site_with(site, ROLE_FACING, front), ROLE_AXIS, face_axis(front));
}

// The level front is set first, and stands in a block that cannot point up or down.
static site_t oriented(site_t site, const gesture_t *gesture) {
    const orient_t orient = site_behaviour(site)->orient;
    const int level_look = gesture->level_look;
    if (orient == ORIENT_NONE) return site;
    if (orient != ORIENT_CLICKED_BLOCK)
        site =
            with_front(site, front_for(orient, level_look, face_opposite(level_look)), level_look);
    if (orient != ORIENT_RIGHT)
        site = with_front(site, front_for(orient, gesture->look, gesture->face), level_look);
    const int turn = orient == ORIENT_LOOK ? 0 : ROTATION_STEPS / 2;
    return site_with(site, ROLE_ROTATION, (gesture->rotation + turn) % ROTATION_STEPS);
}

static int clicked_half(const gesture_t *gesture) {
    const bool is_upper =
        face_is_level(gesture->face) ? gesture->hit[AXIS_Y] > MIDDLE : gesture->face == FACE_DOWN;
    return is_upper ? HALF_UPPER : HALF_LOWER;
}

static site_t with_placed_state(site_t site) {
    const choice_t placed = site_behaviour(site)->placed;
    const state_t state = (state_t)(site_block(site)->first_state + placed.state);
    return site_keeping(site, (choice_t){state, placed.given});
}

static site_t posed(site_t site, const gesture_t *gesture) {
    const kind_t kind = site_behaviour(site)->kind;
    const int look = gesture->level_look;
    site = oriented(site, gesture);
    if (kind == KIND_TRAPDOOR && face_is_level(gesture->face))
        site = site_with(site, ROLE_FACING, gesture->face);
    if (kind == KIND_STAIRS || kind == KIND_SLAB || kind == KIND_TRAPDOOR)
        site = site_with(site, ROLE_HALF, clicked_half(gesture));
    if (kind == KIND_DOOR || kind == KIND_TALL || kind == KIND_BED)
        site = site_with(site, ROLE_HALF, HALF_LOWER);
    if (kind == KIND_RAIL) site = site_with(site, ROLE_RAIL_SHAPE, RAIL(look, face_opposite(look)));
    return site;
}

static int count_jambs(site_t door, int side) {
    const site_t other = other_half_side(door) == FACE_NONE ? door : other_half(door);
    return site_has_full_face(site_beside(door, side), face_opposite(side)) +
           site_has_full_face(site_beside(other, side), face_opposite(side));
}

static bool has_door_beside(site_t door, int side) {
    const site_t other = site_beside(door, side);
    return site_behaviour(other)->kind == KIND_DOOR &&
           site_get(other, ROLE_HALF) == site_get(door, ROLE_HALF);
}

// Away from a door beside it, to make a pair; else at the stouter jamb; else at the click.
static int hinge_for(site_t door, const gesture_t *gesture) {
    const int right = face_clockwise(site_get(door, ROLE_FACING));
    if (!face_is_level(right)) return HAND_LEFT;
    const int left = face_opposite(right);
    int pull = has_door_beside(door, left) - has_door_beside(door, right);
    if (pull == 0) pull = count_jambs(door, right) - count_jambs(door, left);
    if (pull != 0) return pull > 0 ? HAND_RIGHT : HAND_LEFT;
    const int axis = face_axis(right);
    return (gesture->hit[axis] - MIDDLE) * FACE_NORMALS[right][axis] > 0 ? HAND_RIGHT : HAND_LEFT;
}

static site_t soaked(site_t site, site_t replaced) {
    const bool is_wet = site_is_wet(replaced) && site_get(site, ROLE_HALF) != HALF_BOTH;
    site = site_with(site, ROLE_WATERLOGGED, is_wet);
    return is_wet && site_behaviour(site)->kind == KIND_CAMPFIRE ? site_with(site, ROLE_LIT, false)
                                                                 : site;
}

// Kelp needs water, and what is flimsy, or floats, cannot stand in a fluid.
static bool suits_fluid(site_t site, site_t replaced) {
    const registry_t *registry = site.around->registry;
    const behaviour_t *behaviour = site_behaviour(site);
    const bool can_be_waterlogged = site_get(site, ROLE_WATERLOGGED) != NO_MEANING;
    if (site_is_wet(site) && registry->has_model[site.state] && !can_be_waterlogged)
        return site_is_wet(replaced);
    if (registry->fluid[replaced.state] == FLUID_NONE) return true;
    if (test_accepts(behaviour->held_by, QUALITY_STILL_WATER)) return false;
    return can_be_waterlogged || behaviour->support == SUPPORT_NONE ||
           registry->collision[site.state].count > 0;
}

// A wall form that lacks one of the properties asked for is not the block that was meant.
static choice_t form_for(const registry_t *registry, choice_t held, int side) {
    if (!face_is_level(side)) return held;
    const behaviour_t *behaviour = behaviour_of(registry_block(registry, held.state));
    const choice_t form = choice_as_block(registry, held, behaviour->wall_form);
    return __builtin_popcount(form.given) == __builtin_popcount(held.given) ? form : held;
}

static bool plan_other_half(site_t site, choice_t choice, placement_plan_t *placement) {
    const site_t replaced = site_beside(site, other_half_side(site));
    const site_t other = other_half(site);
    const int half = site_get(other, ROLE_HALF);
    placement->has_other_half = true;
    placement->other_half =
        site_with(site_keeping(soaked(other, replaced), choice), ROLE_HALF, half);
    return is_replaceable(replaced) && suits_fluid(other, replaced) && is_supported(other);
}

// What was asked for is restored after each stage, since the next one builds on it.
static bool plan_leaning(site_t replaced, choice_t held, const gesture_t *gesture, int side,
                         placement_plan_t *placement) {
    const choice_t choice = form_for(replaced.around->registry, held, side);
    const behaviour_t *behaviour = site_behaviour(site_holding(replaced, choice.state));
    const bool adds_side = behaviour->support == SUPPORT_SIDES &&
                           sites_share_block(replaced, site_holding(replaced, choice.state));
    site_t site = site_holding(replaced, adds_side ? replaced.state : choice.state);
    if (!adds_side) site = posed(with_placed_state(site), gesture);
    site = site_keeping(lean_towards(site, side), choice);
    if (behaviour->support != SUPPORT_NONE && !leans_on(site, side)) return false;

    if (behaviour->kind == KIND_DOOR) site = site_with(site, ROLE_HAND, hinge_for(site, gesture));
    site = site_keeping(connect_all(soaked(site, replaced), gesture->sneaking), choice);
    *placement = (placement_plan_t){.choice = {site.state, choice.given}};
    if (!sites_share_block(site, site_holding(site, choice.state))) placement->choice.given = 0;
    if (site.state == replaced.state || !suits_fluid(site, replaced) || !is_supported(site))
        return false;
    return other_half_side(site) == FACE_NONE || plan_other_half(site, choice, placement);
}

static bool asks_for_a_side(const behaviour_t *behaviour, choice_t held) {
    for (int role = 0; role < ROLE_COUNT; role++) {
        const role_binding_t binding = behaviour->roles[role];
        const bool picks_side = role < FACE_COUNT || role == ROLE_FACING || role == ROLE_MOUNT;
        if (picks_side && binding.meanings && held.given >> binding.property & 1) return true;
    }
    return false;
}

// A block that could lean on several sides keeps to the clicked one, unless a block is there that
// cannot hold it, or its properties ask for another.
static bool may_lean_elsewhere(site_t replaced, choice_t held, const gesture_t *gesture) {
    const behaviour_t *behaviour = site_behaviour(site_holding(replaced, held.state));
    const bool has_one_side = !behaviour->wall_form && (behaviour->support == SUPPORT_BELOW ||
                                                        behaviour->support == SUPPORT_ABOVE);
    return has_one_side || asks_for_a_side(behaviour, held) || can_be_aimed_at(replaced) ||
           can_be_aimed_at(site_beside(replaced, face_opposite(gesture->face)));
}

static bool plan_new(site_t replaced, choice_t held, const gesture_t *gesture,
                     placement_plan_t *placement) {
    const int ahead = gesture->level_look;
    const int sides[] = {
        face_opposite(gesture->face),
        gesture->look,
        ahead,
        FACE_DOWN,
        face_clockwise(ahead),
        face_anticlockwise(ahead),
        face_opposite(ahead),
        FACE_UP,
    };
    const int count = may_lean_elsewhere(replaced, held, gesture) ? COUNT_OF(sides) : 1;
    for (int i = 0; i < count; i++)
        if (plan_leaning(replaced, held, gesture, sides[i], placement)) return true;
    return false;
}

static bool is_single_slab(site_t site) {
    const int half = site_get(site, ROLE_HALF);
    return site_behaviour(site)->kind == KIND_SLAB && (half == HALF_LOWER || half == HALF_UPPER);
}

static site_t with_next_value(site_t site, int property) {
    const block_t *block = site_block(site);
    const int next = block_value_index(block, site.state, property) + 1;
    return site_holding(site, block_with_value(block, site.state, property,
                                               next % block->properties[property].value_count));
}

// Values rise with the state's id, so a full stack is one that wraps round.
static bool can_stack(site_t site) {
    const int property = site_behaviour(site)->stacks;
    return property != NO_INDEX && with_next_value(site, property).state > site.state;
}

// A count that is asked for may raise the stack by more than one, but cannot lower it.
static site_t stacked(site_t stack, choice_t held) {
    const block_t *block = site_block(stack);
    const int count = site_behaviour(stack)->stacks;
    const site_t more = site_keeping(with_next_value(stack, count), held);
    const bool rises =
        block_value_index(block, more.state, count) > block_value_index(block, stack.state, count);
    return rises ? more : stack;
}

static site_t doubled_slab(site_t slab, choice_t held) {
    const int half = site_get(slab, ROLE_HALF);
    const site_t added = site_keeping(site_with(slab, ROLE_HALF, half == HALF_LOWER), held);
    if (site_get(added, ROLE_HALF) == half) return slab;
    return site_with(site_with(slab, ROLE_HALF, HALF_BOTH), ROLE_WATERLOGGED, false);
}

bool placement_plan(site_t site, choice_t held, const gesture_t *gesture,
                    placement_plan_t *placement) {
    if (held.state == STATE_AIR) return false;
    const bool is_same = sites_share_block(site, site_holding(site, held.state));
    if (is_same && (is_single_slab(site) || can_stack(site))) {
        const site_t more = is_single_slab(site) ? doubled_slab(site, held) : stacked(site, held);
        *placement = (placement_plan_t){.choice = {.state = more.state}};
        return more.state != site.state;
    }
    const support_t support = site_behaviour(site)->support;
    const bool can_fill =
        is_same ? support == SUPPORT_SIDES || (is_replaceable(site) && support == SUPPORT_NONE)
                : is_replaceable(site);
    return can_fill && plan_new(site, held, gesture, placement);
}

bool placement_fills_clicked(const registry_t *registry, state_t state, state_t held,
                             const gesture_t *gesture) {
    const site_t clicked = {.around = &(surroundings_t){.registry = registry}, .state = state};
    if (!sites_share_block(clicked, site_holding(clicked, held))) return is_replaceable(clicked);
    if (is_single_slab(clicked))
        return gesture->face == (site_get(clicked, ROLE_HALF) == HALF_LOWER ? FACE_UP : FACE_DOWN);
    // The side of a layer that spans its cell is a place to start another.
    const bool spans_cell = registry->closed_faces[state] != 0;
    return can_stack(clicked) && !gesture->sneaking && (!spans_cell || gesture->face == FACE_UP);
}

bool placement_use(site_t *site, int level_look) {
    const behaviour_t *behaviour = site_behaviour(*site);
    if (behaviour->use_cycles == NO_INDEX) return false;
    *site = with_next_value(*site, behaviour->use_cycles);
    // A gate swings away from the player.
    if (behaviour->kind == KIND_GATE && site_get(*site, ROLE_OPEN) == true &&
        site_get(*site, ROLE_FACING) == face_opposite(level_look))
        *site = site_with(*site, ROLE_FACING, level_look);
    return true;
}

state_t placement_held_form(const registry_t *registry, state_t state) {
    const block_t *block = registry_block(registry, state);
    for (int i = 0; i < registry->defined_block_count; i++) {
        const char *wall_form = behaviour_of(&registry->blocks[i])->wall_form;
        if (wall_form && !strcmp(wall_form, block->name)) return registry->blocks[i].default_state;
    }
    const behaviour_t *behaviour = behaviour_of(block);
    const char *form = behaviour->picks_as ? behaviour->picks_as : behaviour->column_tip;
    return choice_as_block(registry, (choice_t){.state = block->default_state}, form).state;
}

choice_t placement_held_choice(const registry_t *registry, state_t state) {
    const block_t *block = registry_block(registry, state);
    choice_t choice = {.state = state};
    for (int i = 0; i < block->property_count; i++)
        if (block_value_index(block, state, i) != block_value_index(block, block->default_state, i))
            choice.given |= (uint16_t)(1 << i);
    return choice;
}
