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

static bool is_replaceable(cell_ref_t cell) {
    return cell.around->registry->replaceable[cell.state];
}
static bool can_be_aimed_at(cell_ref_t cell) {
    return cell.around->registry->shape[cell.state].count;
}

static int front_for(orient_t orient, int look, int face) {
    switch (orient) {
    case ORIENT_PLAYER: return face_opposite(look);
    case ORIENT_RIGHT: return face_clockwise(look);
    case ORIENT_CLICKED_FACE: return face;
    case ORIENT_CLICKED_BLOCK: return face_opposite(face);
    default: return look;
    }
}

static cell_ref_t with_front(cell_ref_t cell, int front, int horizontal_look) {
    const int top = face_is_horizontal(front) ? FACE_UP
                    : front == FACE_UP        ? horizontal_look
                                              : face_opposite(horizontal_look);
    cell = cell_with(cell, STANDARD_ORIENTATION, ORIENTATION(front, top));
    return cell_with(cell_with(cell, STANDARD_FACING, front), STANDARD_AXIS, face_axis(front));
}

// The horizontal direction is set first, so that it remains in a block that cannot face up or down.
static cell_ref_t oriented(cell_ref_t cell, const click_context_t *click) {
    const orient_t orient = cell_behaviour(cell)->orient;
    const int horizontal_look = click->horizontal_look;
    if (orient == ORIENT_NONE) return cell;
    if (orient != ORIENT_CLICKED_BLOCK)
        cell = with_front(cell, front_for(orient, horizontal_look, face_opposite(horizontal_look)),
                          horizontal_look);
    if (orient != ORIENT_RIGHT)
        cell = with_front(cell, front_for(orient, click->look, click->face), horizontal_look);
    const int turn = orient == ORIENT_LOOK ? 0 : ROTATION_STEPS / 2;
    return cell_with(cell, STANDARD_ROTATION, (click->rotation + turn) % ROTATION_STEPS);
}

static int clicked_half(const click_context_t *click) {
    const bool is_upper =
        face_is_horizontal(click->face) ? click->hit[AXIS_Y] > MIDDLE : click->face == FACE_DOWN;
    return is_upper ? HALF_UPPER : HALF_LOWER;
}

static cell_ref_t with_placed_state(cell_ref_t cell) {
    const state_choice_t placed = cell_behaviour(cell)->placed;
    const state_t state = (state_t)(cell_block(cell)->first_state + placed.state);
    return cell_with_choice(cell, (state_choice_t){state, placed.given});
}

static cell_ref_t with_click_applied(cell_ref_t cell, const click_context_t *click) {
    const kind_t kind = cell_behaviour(cell)->kind;
    const int look = click->horizontal_look;
    cell = oriented(cell, click);
    if (kind == KIND_TRAPDOOR && face_is_horizontal(click->face))
        cell = cell_with(cell, STANDARD_FACING, click->face);
    if (kind == KIND_STAIRS || kind == KIND_SLAB || kind == KIND_TRAPDOOR)
        cell = cell_with(cell, STANDARD_HALF, clicked_half(click));
    if (kind == KIND_DOOR || kind == KIND_TALL || kind == KIND_BED)
        cell = cell_with(cell, STANDARD_HALF, HALF_LOWER);
    if (kind == KIND_RAIL)
        cell = cell_with(cell, STANDARD_RAIL_SHAPE, RAIL(look, face_opposite(look)));
    return cell;
}

static int count_solid_faces_beside(cell_ref_t door, int side) {
    const cell_ref_t other = other_half_side(door) == FACE_NONE ? door : other_half(door);
    return cell_has_full_face(cell_neighbour(door, side), face_opposite(side)) +
           cell_has_full_face(cell_neighbour(other, side), face_opposite(side));
}

static bool has_door_beside(cell_ref_t door, int side) {
    const cell_ref_t other = cell_neighbour(door, side);
    return cell_behaviour(other)->kind == KIND_DOOR &&
           cell_get(other, STANDARD_HALF) == cell_get(door, STANDARD_HALF);
}

// The hinge goes away from an adjacent door, to make a pair; else on the side with more solid
// blocks; else on the side that was clicked.
static int hinge_for(cell_ref_t door, const click_context_t *click) {
    const int right = face_clockwise(cell_get(door, STANDARD_FACING));
    if (!face_is_horizontal(right)) return HAND_LEFT;
    const int left = face_opposite(right);
    int preference = has_door_beside(door, left) - has_door_beside(door, right);
    if (preference == 0)
        preference = count_solid_faces_beside(door, right) - count_solid_faces_beside(door, left);
    if (preference != 0) return preference > 0 ? HAND_RIGHT : HAND_LEFT;
    const int axis = face_axis(right);
    return (click->hit[axis] - MIDDLE) * FACE_NORMALS[right][axis] > 0 ? HAND_RIGHT : HAND_LEFT;
}

static cell_ref_t with_waterlogging(cell_ref_t cell, cell_ref_t replaced) {
    const bool is_wet =
        cell_has_still_water(replaced) && cell_get(cell, STANDARD_HALF) != HALF_BOTH;
    cell = cell_with(cell, STANDARD_WATERLOGGED, is_wet);
    return is_wet && cell_behaviour(cell)->kind == KIND_CAMPFIRE
               ? cell_with(cell, STANDARD_LIT, false)
               : cell;
}

// Kelp needs water. A block that floats on water, or that needs support and has no collision,
// cannot be placed in a fluid.
static bool suits_fluid(cell_ref_t cell, cell_ref_t replaced) {
    const registry_t *registry = cell.around->registry;
    const behaviour_t *behaviour = cell_behaviour(cell);
    const bool can_be_waterlogged = cell_get(cell, STANDARD_WATERLOGGED) != NO_VALUE;
    if (cell_has_still_water(cell) && registry->has_model[cell.state] && !can_be_waterlogged)
        return cell_has_still_water(replaced);
    if (registry->fluid[replaced.state] == FLUID_NONE) return true;
    if (test_accepts(behaviour->held_by, QUALITY_STILL_WATER)) return false;
    return can_be_waterlogged || behaviour->support == SUPPORT_NONE ||
           registry->collision[cell.state].count > 0;
}

// The block's wall form, such as wall_torch, unless that lacks a property that was asked for.
static state_choice_t form_for(const registry_t *registry, state_choice_t held, int side) {
    if (!face_is_horizontal(side)) return held;
    const behaviour_t *behaviour = behaviour_of(registry_block(registry, held.state));
    const state_choice_t form = choice_as_block(registry, held, behaviour->wall_form);
    return __builtin_popcount(form.given) == __builtin_popcount(held.given) ? form : held;
}

static bool plan_other_half(cell_ref_t cell, state_choice_t choice, placement_plan_t *placement) {
    const cell_ref_t replaced = cell_neighbour(cell, other_half_side(cell));
    const cell_ref_t other = other_half(cell);
    const int half = cell_get(other, STANDARD_HALF);
    placement->has_other_half = true;
    placement->other_half = cell_with(cell_with_choice(with_waterlogging(other, replaced), choice),
                                      STANDARD_HALF, half);
    return is_replaceable(replaced) && suits_fluid(other, replaced) && is_supported(other);
}

// Tries the block attached to one side. The properties that were asked for are reapplied after each
// stage, since the next stage builds on them.
static bool plan_attached(cell_ref_t replaced, state_choice_t held, const click_context_t *click,
                          int side, placement_plan_t *placement) {
    const state_choice_t choice = form_for(replaced.around->registry, held, side);
    const behaviour_t *behaviour = cell_behaviour(cell_with_state(replaced, choice.state));
    const bool adds_side = behaviour->support == SUPPORT_SIDES &&
                           cells_share_block(replaced, cell_with_state(replaced, choice.state));
    cell_ref_t cell = cell_with_state(replaced, adds_side ? replaced.state : choice.state);
    if (!adds_side) cell = with_click_applied(with_placed_state(cell), click);
    cell = cell_with_choice(attach_to(cell, side), choice);
    if (behaviour->support != SUPPORT_NONE && !is_attached_to(cell, side)) return false;

    if (behaviour->kind == KIND_DOOR) cell = cell_with(cell, STANDARD_HAND, hinge_for(cell, click));
    cell =
        cell_with_choice(connect_all(with_waterlogging(cell, replaced), click->sneaking), choice);
    *placement = (placement_plan_t){.choice = {cell.state, choice.given}};
    if (!cells_share_block(cell, cell_with_state(cell, choice.state))) placement->choice.given = 0;
    if (cell.state == replaced.state || !suits_fluid(cell, replaced) || !is_supported(cell))
        return false;
    if (other_half_side(cell) == FACE_NONE) return true;
    return plan_other_half(cell, choice, placement);
}

static bool asks_for_a_side(const behaviour_t *behaviour, state_choice_t held) {
    for (int standard = 0; standard < STANDARD_PROPERTY_COUNT; standard++) {
        const property_binding_t binding = behaviour->property_bindings[standard];
        const bool picks_side =
            standard < FACE_COUNT || standard == STANDARD_FACING || standard == STANDARD_MOUNT;
        if (picks_side && binding.standard_values && held.given >> binding.property & 1)
            return true;
    }
    return false;
}

// A block that could attach to several sides keeps to the clicked one, unless the block there
// cannot hold it, or its properties ask for another.
static bool may_attach_elsewhere(cell_ref_t replaced, state_choice_t held,
                                 const click_context_t *click) {
    const behaviour_t *behaviour = cell_behaviour(cell_with_state(replaced, held.state));
    const bool has_one_side = !behaviour->wall_form && (behaviour->support == SUPPORT_BELOW ||
                                                        behaviour->support == SUPPORT_ABOVE);
    return has_one_side || asks_for_a_side(behaviour, held) || can_be_aimed_at(replaced) ||
           can_be_aimed_at(cell_neighbour(replaced, face_opposite(click->face)));
}

static bool plan_new(cell_ref_t replaced, state_choice_t held, const click_context_t *click,
                     placement_plan_t *placement) {
    const int ahead = click->horizontal_look;
    const int sides[] = {
        face_opposite(click->face), click->look,          ahead,   FACE_DOWN, face_clockwise(ahead),
        face_anticlockwise(ahead),  face_opposite(ahead), FACE_UP,
    };
    const int count = may_attach_elsewhere(replaced, held, click) ? COUNT_OF(sides) : 1;
    for (int i = 0; i < count; i++)
        if (plan_attached(replaced, held, click, sides[i], placement)) return true;
    return false;
}

static bool is_single_slab(cell_ref_t cell) {
    const int half = cell_get(cell, STANDARD_HALF);
    return cell_behaviour(cell)->kind == KIND_SLAB && (half == HALF_LOWER || half == HALF_UPPER);
}

static cell_ref_t with_next_value(cell_ref_t cell, int property) {
    const block_t *block = cell_block(cell);
    const int next = block_value_index(block, cell.state, property) + 1;
    return cell_with_state(cell, block_with_value(block, cell.state, property,
                                                  next % block->properties[property].value_count));
}

// Values rise with the state's id, so a full stack is one that wraps round.
static bool can_stack(cell_ref_t cell) {
    const int property = cell_behaviour(cell)->stacks;
    return property != NO_INDEX && with_next_value(cell, property).state > cell.state;
}

// A count that is asked for may raise the stack by more than one, but cannot lower it.
static cell_ref_t stacked(cell_ref_t stack, state_choice_t held) {
    const block_t *block = cell_block(stack);
    const int count = cell_behaviour(stack)->stacks;
    const cell_ref_t more = cell_with_choice(with_next_value(stack, count), held);
    const bool rises =
        block_value_index(block, more.state, count) > block_value_index(block, stack.state, count);
    return rises ? more : stack;
}

static cell_ref_t doubled_slab(cell_ref_t slab, state_choice_t held) {
    const int half = cell_get(slab, STANDARD_HALF);
    const cell_ref_t added =
        cell_with_choice(cell_with(slab, STANDARD_HALF, half == HALF_LOWER), held);
    if (cell_get(added, STANDARD_HALF) == half) return slab;
    return cell_with(cell_with(slab, STANDARD_HALF, HALF_BOTH), STANDARD_WATERLOGGED, false);
}

bool placement_plan(cell_ref_t cell, state_choice_t held, const click_context_t *click,
                    placement_plan_t *placement) {
    if (held.state == STATE_AIR) return false;
    const bool is_same = cells_share_block(cell, cell_with_state(cell, held.state));
    if (is_same && (is_single_slab(cell) || can_stack(cell))) {
        const cell_ref_t more =
            is_single_slab(cell) ? doubled_slab(cell, held) : stacked(cell, held);
        *placement = (placement_plan_t){.choice = {.state = more.state}};
        return more.state != cell.state;
    }
    const support_t support = cell_behaviour(cell)->support;
    const bool can_fill =
        is_same ? support == SUPPORT_SIDES || (is_replaceable(cell) && support == SUPPORT_NONE)
                : is_replaceable(cell);
    if (!can_fill) return false;
    return plan_new(cell, held, click, placement);
}

bool placement_fills_clicked(const registry_t *registry, state_t state, state_t held,
                             const click_context_t *click) {
    const cell_ref_t clicked = {.around = &(block_getter_t){.registry = registry}, .state = state};
    if (!cells_share_block(clicked, cell_with_state(clicked, held))) return is_replaceable(clicked);
    if (is_single_slab(clicked))
        return click->face ==
               (cell_get(clicked, STANDARD_HALF) == HALF_LOWER ? FACE_UP : FACE_DOWN);
    // The side of a layer that spans its cell is a place to start another.
    const bool spans_cell = registry->closed_faces[state] != 0;
    return can_stack(clicked) && !click->sneaking && (!spans_cell || click->face == FACE_UP);
}

bool placement_use(cell_ref_t *cell, int horizontal_look) {
    const behaviour_t *behaviour = cell_behaviour(*cell);
    if (behaviour->use_cycles == NO_INDEX) return false;
    *cell = with_next_value(*cell, behaviour->use_cycles);
    // A gate swings away from the player.
    if (behaviour->kind == KIND_GATE && cell_get(*cell, STANDARD_OPEN) == true &&
        cell_get(*cell, STANDARD_FACING) == face_opposite(horizontal_look))
        *cell = cell_with(*cell, STANDARD_FACING, horizontal_look);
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
    return choice_as_block(registry, (state_choice_t){.state = block->default_state}, form).state;
}

state_choice_t placement_held_choice(const registry_t *registry, state_t state) {
    const block_t *block = registry_block(registry, state);
    state_choice_t choice = {.state = state};
    for (int i = 0; i < block->property_count; i++)
        if (block_value_index(block, state, i) != block_value_index(block, block->default_state, i))
            choice.given |= (uint16_t)(1 << i);
    return choice;
}
