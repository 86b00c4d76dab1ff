#include "content/block/behaviour/cell_ref.h"

#include <string.h>

cell_ref_t cell_neighbour(cell_ref_t cell, int face) {
    for (int axis = 0; axis < AXIS_COUNT; axis++) cell.at[axis] += FACE_NORMALS[face][axis];
    return cell_with_state(cell, cell.around->read(cell.around->context, cell.at));
}

const block_t *cell_block(cell_ref_t cell) {
    return registry_block(cell.around->registry, cell.state);
}
const behaviour_t *cell_behaviour(cell_ref_t cell) { return behaviour_of(cell_block(cell)); }
bool cells_share_block(cell_ref_t a, cell_ref_t b) { return cell_block(a) == cell_block(b); }

int cell_get(cell_ref_t cell, int standard) {
    return binding_get(cell_behaviour(cell)->property_bindings[standard], cell_block(cell),
                       cell.state);
}

cell_ref_t cell_with(cell_ref_t cell, int standard, int value) {
    const property_binding_t binding = cell_behaviour(cell)->property_bindings[standard];
    return cell_with_state(cell, binding_set(binding, cell_block(cell), cell.state, value));
}

cell_ref_t cell_with_state(cell_ref_t cell, state_t state) {
    cell.state = state;
    return cell;
}

cell_ref_t cell_with_choice(cell_ref_t cell, state_choice_t choice) {
    const block_t *block = cell_block(cell);
    if (block != registry_block(cell.around->registry, choice.state)) return cell;
    for (int i = 0; i < block->property_count; i++)
        if (choice.given >> i & 1)
            cell.state =
                block_with_value(block, cell.state, i, block_value_index(block, choice.state, i));
    return cell;
}

state_choice_t choice_as_block(const registry_t *registry, state_choice_t choice,
                               const char *name) {
    const int index = name ? name_map_get(&registry->block_by_name, text_of(name)) : MAP_ABSENT;
    if (index == MAP_ABSENT) return choice;
    const block_t *from = registry_block(registry, choice.state);
    const block_t *to = &registry->blocks[index];
    state_choice_t result = {.state = to->default_state};
    for (int i = 0; i < from->property_count; i++) {
        if (!(choice.given >> i & 1)) continue;
        const property_t *given = &from->properties[i];
        const char *word = given->values[block_value_index(from, choice.state, i)];
        const int property = block_find_property(to, text_of(given->name));
        const int value = block_find_value(to, property, text_of(word));
        if (value == NO_INDEX) continue;
        result.state = block_with_value(to, result.state, property, value);
        result.given |= (uint16_t)(1 << property);
    }
    return result;
}

bool cell_is_named(cell_ref_t cell, const char *name) {
    return name && !strcmp(cell_block(cell)->name, name);
}

bool cell_is_opaque(cell_ref_t cell) {
    return state_has(cell.around->registry, cell.state, TRAIT_OPAQUE);
}

bool cell_has_still_water(cell_ref_t cell) {
    const registry_t *registry = cell.around->registry;
    return registry->fluid[cell.state] == FLUID_WATER && registry->fluid_level[cell.state] == 0;
}

int face_clockwise(int face) {
    static const int TURNED[FACE_COUNT] = {[FACE_NORTH] = FACE_EAST,
                                           [FACE_EAST] = FACE_SOUTH,
                                           [FACE_SOUTH] = FACE_WEST,
                                           [FACE_WEST] = FACE_NORTH};
    return face_is_horizontal(face) ? TURNED[face] : face;
}

int face_anticlockwise(int face) {
    return face_is_horizontal(face) ? face_opposite(face_clockwise(face)) : face;
}

bool faces_are_perpendicular(int a, int b) {
    return face_is_horizontal(a) && face_is_horizontal(b) && face_axis(a) != face_axis(b);
}
