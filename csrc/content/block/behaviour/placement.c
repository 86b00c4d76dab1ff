// A click on a block of the same kind may add to it: a second slab, or one more candle. Otherwise
// the sides that the block could attach to are tried in order, the clicked one first. For each, the
// state is oriented from the click, attached to that side, waterlogged, and connected to its
// neighbours. The first state that is supported is placed.
#include "content/block/behaviour/placement.h"

#include <string.h>

#include "base/numbers.h"
#include "content/block/behaviour/connection.h"
#include "content/block/behaviour/support.h"

#define MIDDLE 0.5

static bool is_replaceable(site_t cell) { return cell.around->registry->replaceable[cell.state]; }
static bool can_be_aimed_at(site_t cell) { return cell.around->registry->shape[cell.state].count; }

static int front_for(orient_t orient, int look, int face) {
    switch (orient) {
    case ORIENT_PLAYER: return face_opposite(look);
    case ORIENT_RIGHT: return face_clockwise(look);
    case ORIENT_CLICKED_FACE: return face;
    case ORIENT_CLICKED_BLOCK: return face_opposite(face);
    default: return look;
    }
}

static site_t with_front(site_t cell, int front, int level_look) {
    const int top = face_is_level(front) ? FACE_UP
                    : front == FACE_UP   ? level_look
                                         : face_opposite(level_look);
    cell = site_with(cell, STANDARD_ORIENTATION, ORIENTATION(front, top));
    return site_with(site_with(cell, STANDARD_FACING, front), STANDARD_AXIS, face_axis(front));
}

// The horizontal direction is set first, so that it remains in a block that cannot face up or down.
static site_t oriented(site_t cell, const gesture_t *click) {
    const orient_t orient = site_behaviour(cell)->orient;
    const int level_look = click->level_look;
    if (orient == ORIENT_NONE) return cell;
    if (orient != ORIENT_CLICKED_BLOCK)
        cell =
            with_front(cell, front_for(orient, level_look, face_opposite(level_look)), level_look);
    if (orient != ORIENT_RIGHT)
        cell = with_front(cell, front_for(orient, click->look, click->face), level_look);
    const int turn = orient == ORIENT_LOOK ? 0 : ROTATION_STEPS / 2;
    return site_with(cell, STANDARD_ROTATION, (click->rotation + turn) % ROTATION_STEPS);
}

static int clicked_half(const gesture_t *click) {
    const bool is_upper =
        face_is_level(click->face) ? click->hit[AXIS_Y] > MIDDLE : click->face == FACE_DOWN;
    return is_upper ? HALF_UPPER : HALF_LOWER;
}

static site_t with_placed_state(site_t cell) {
    const choice_t placed = site_behaviour(cell)->placed;
    const state_t state = (state_t)(site_block(cell)->first_state + placed.state);
    return site_keeping(cell, (choice_t){state, placed.given});
}

static site_t with_click_applied(site_t cell, const gesture_t *click) {
    const kind_t kind = site_behaviour(cell)->kind;
    const int look = click->level_look;
    cell = oriented(cell, click);
    if (kind == KIND_TRAPDOOR && face_is_level(click->face))
        cell = site_with(cell, STANDARD_FACING, click->face);
    if (kind == KIND_STAIRS || kind == KIND_SLAB || kind == KIND_TRAPDOOR)
        cell = site_with(cell, ROLE_HALF, clicked_half(click));
    if (kind == KIND_DOOR || kind == KIND_TALL || kind == KIND_BED)
        cell = site_with(cell, ROLE_HALF, HALF_LOWER);
    if (kind == KIND_RAIL)
        cell = site_with(cell, STANDARD_RAIL_SHAPE, RAIL(look, face_opposite(look)));
    return cell;
}

static int count_solid_faces_beside(site_t door, int side) {
    const site_t other = other_half_side(door) == FACE_NONE ? door : other_half(door);
    return cell_has_full_face(site_beside(door, side), face_opposite(side)) +
           cell_has_full_face(site_beside(other, side), face_opposite(side));
}

static bool has_door_beside(site_t door, int side) {
    const site_t other = site_beside(door, side);
    return site_behaviour(other)->kind == KIND_DOOR &&
           site_get(other, ROLE_HALF) == site_get(door, ROLE_HALF);
}

// The hinge goes away from an adjacent door, to make a pair; else on the side with more solid
// blocks; else on the side that was clicked.
static int hinge_for(site_t door, const gesture_t *click) {
    const int right = face_clockwise(site_get(door, STANDARD_FACING));
    if (!face_is_level(right)) return HAND_LEFT;
    const int left = face_opposite(right);
    int preference = has_door_beside(door, left) - has_door_beside(door, right);
    if (preference == 0)
        preference = count_solid_faces_beside(door, right) - count_solid_faces_beside(door, left);
    if (preference != 0) return preference > 0 ? HAND_RIGHT : HAND_LEFT;
    const int axis = face_axis(right);
    return (click->hit[axis] - MIDDLE) * FACE_NORMALS[right][axis] > 0 ? HAND_RIGHT : HAND_LEFT;
}

static site_t with_waterlogging(site_t cell, site_t replaced) {
    const bool is_wet = site_is_wet(replaced) && site_get(cell, ROLE_HALF) != HALF_BOTH;
    cell = site_with(cell, ROLE_WATERLOGGED, is_wet);
    return is_wet && site_behaviour(cell)->kind == KIND_CAMPFIRE ? site_with(cell, ROLE_LIT, false)
                                                                 : cell;
}

// Kelp needs water. A block that floats on water, or that needs support and has no collision,
// cannot be placed in a fluid.
static bool suits_fluid(site_t cell, site_t replaced) {
    const registry_t *registry = cell.around->registry;
    const behaviour_t *behaviour = site_behaviour(cell);
    const bool can_be_waterlogged = site_get(cell, ROLE_WATERLOGGED) != NO_MEANING;
    if (site_is_wet(cell) && registry->has_model[cell.state] && !can_be_waterlogged)
        return site_is_wet(replaced);
    if (registry->fluid[replaced.state] == FLUID_NONE) return true;
    if (test_accepts(behaviour->held_by, QUALITY_STILL_WATER)) return false;
    return can_be_waterlogged || behaviour->support == SUPPORT_NONE ||
           registry->collision[cell.state].count > 0;
}

// The block's wall form, such as wall_torch, unless that lacks a property that was asked for.
static choice_t form_for(const registry_t *registry, choice_t held, int side) {
    if (!face_is_level(side)) return held;
    const behaviour_t *behaviour = behaviour_of(registry_block(registry, held.state));
    const choice_t form = choice_as_block(registry, held, behaviour->wall_form);
    return __builtin_popcount(form.given) == __builtin_popcount(held.given) ? form : held;
}

static bool plan_other_half(site_t cell, choice_t choice, placement_plan_t *placement) {
    const site_t replaced = site_beside(cell, other_half_side(cell));
    const site_t other = other_half(cell);
    const int half = site_get(other, ROLE_HALF);
    placement->has_other_half = true;
    placement->other_half =
        site_with(site_keeping(with_waterlogging(other, replaced), choice), ROLE_HALF, half);
    return is_replaceable(replaced) && suits_fluid(other, replaced) && is_supported(other);
}

// Tries the block attached to one side. The properties that were asked for are reapplied after each
// stage, since the next stage builds on them.
static bool plan_attached(site_t replaced, choice_t held, const gesture_t *click, int side,
                          placement_plan_t *placement) {
    const choice_t choice = form_for(replaced.around->registry, held, side);
    const behaviour_t *behaviour = site_behaviour(site_holding(replaced, choice.state));
    const bool adds_side = behaviour->support == SUPPORT_SIDES &&
                           sites_share_block(replaced, site_holding(replaced, choice.state));
    site_t cell = site_holding(replaced, adds_side ? replaced.state : choice.state);
    if (!adds_side) cell = with_click_applied(with_placed_state(cell), click);
    cell = site_keeping(attach_to(cell, side), choice);
    if (behaviour->support != SUPPORT_NONE && !is_attached_to(cell, side)) return false;

    if (behaviour->kind == KIND_DOOR) cell = site_with(cell, ROLE_HAND, hinge_for(cell, click));
    cell = site_keeping(connect_all(with_waterlogging(cell, replaced), click->sneaking), choice);
    *placement = (placement_plan_t){.choice = {cell.state, choice.given}};
    if (!sites_share_block(cell, site_holding(cell, choice.state))) placement->choice.given = 0;
    if (cell.state == replaced.state || !suits_fluid(cell, replaced) || !is_supported(cell))
        return false;
    if (other_half_side(cell) == FACE_NONE) return true;
    return plan_other_half(cell, choice, placement);
}

static bool asks_for_a_side(const behaviour_t *behaviour, choice_t held) {
    for (int standard = 0; standard < STANDARD_PROPERTY_COUNT; standard++) {
        const property_binding_t binding = behaviour->roles[standard];
        const bool picks_side =
            standard < FACE_COUNT || standard == STANDARD_FACING || standard == STANDARD_MOUNT;
        if (picks_side && binding.standard_values && held.given >> binding.property & 1)
            return true;
    }
    return false;
}

// A block that could attach to several sides keeps to the clicked one, unless the block there
// cannot hold it, or its properties ask for another.
static bool may_attach_elsewhere(site_t replaced, choice_t held, const gesture_t *click) {
    const behaviour_t *behaviour = site_behaviour(site_holding(replaced, held.state));
    const bool has_one_side = !behaviour->wall_form && (behaviour->support == SUPPORT_BELOW ||
                                                        behaviour->support == SUPPORT_ABOVE);
    return has_one_side || asks_for_a_side(behaviour, held) || can_be_aimed_at(replaced) ||
           can_be_aimed_at(site_beside(replaced, face_opposite(click->face)));
}

static bool plan_new(site_t replaced, choice_t held, const gesture_t *click,
                     placement_plan_t *placement) {
    const int ahead = click->level_look;
    const int sides[] = {
        face_opposite(click->face), click->look,          ahead,   FACE_DOWN, face_clockwise(ahead),
        face_anticlockwise(ahead),  face_opposite(ahead), FACE_UP,
    };
    const int count = may_attach_elsewhere(replaced, held, click) ? COUNT_OF(sides) : 1;
    for (int i = 0; i < count; i++)
        if (plan_attached(replaced, held, click, sides[i], placement)) return true;
    return false;
}

static bool is_single_slab(site_t cell) {
    const int half = site_get(cell, ROLE_HALF);
    return site_behaviour(cell)->kind == KIND_SLAB && (half == HALF_LOWER || half == HALF_UPPER);
}

static site_t with_next_value(site_t cell, int property) {
    const block_t *block = site_block(cell);
    const int next = block_value_index(block, cell.state, property) + 1;
    return site_holding(cell, block_with_value(block, cell.state, property,
                                               next % block->properties[property].value_count));
}

// Values rise with the state's id, so a full stack is one that wraps round.
static bool can_stack(site_t cell) {
    const int property = site_behaviour(cell)->stacks;
    return property != NO_INDEX && with_next_value(cell, property).state > cell.state;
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

bool placement_plan(site_t cell, choice_t held, const gesture_t *click,
                    placement_plan_t *placement) {
    if (held.state == STATE_AIR) return false;
    const bool is_same = sites_share_block(cell, site_holding(cell, held.state));
    if (is_same && (is_single_slab(cell) || can_stack(cell))) {
        const site_t more = is_single_slab(cell) ? doubled_slab(cell, held) : stacked(cell, held);
        *placement = (placement_plan_t){.choice = {.state = more.state}};
        return more.state != cell.state;
    }
    const support_t support = site_behaviour(cell)->support;
    const bool can_fill =
        is_same ? support == SUPPORT_SIDES || (is_replaceable(cell) && support == SUPPORT_NONE)
                : is_replaceable(cell);
    if (!can_fill) return false;
    return plan_new(cell, held, click, placement);
}

bool placement_fills_clicked(const registry_t *registry, state_t state, state_t held,
                             const gesture_t *click) {
    const site_t clicked = {.around = &(surroundings_t){.registry = registry}, .state = state};
    if (!sites_share_block(clicked, site_holding(clicked, held))) return is_replaceable(clicked);
    if (is_single_slab(clicked))
        return click->face == (site_get(clicked, ROLE_HALF) == HALF_LOWER ? FACE_UP : FACE_DOWN);
    // The side of a layer that spans its cell is a place to start another.
    const bool spans_cell = registry->closed_faces[state] != 0;
    return can_stack(clicked) && !click->sneaking && (!spans_cell || click->face == FACE_UP);
}

bool placement_use(site_t *cell, int level_look) {
    const behaviour_t *behaviour = site_behaviour(*cell);
    if (behaviour->use_cycles == NO_INDEX) return false;
    *cell = with_next_value(*cell, behaviour->use_cycles);
    // A gate swings away from the player.
    if (behaviour->kind == KIND_GATE && site_get(*cell, STANDARD_OPEN) == true &&
        site_get(*cell, STANDARD_FACING) == face_opposite(level_look))
        *cell = site_with(*cell, STANDARD_FACING, level_look);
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
