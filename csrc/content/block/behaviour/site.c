#include "content/block/behaviour/site.h"

#include <string.h>

site_t site_beside(site_t cell, int face) {
    for (int axis = 0; axis < AXIS_COUNT; axis++) cell.at[axis] += FACE_NORMALS[face][axis];
    return site_holding(cell, cell.around->read(cell.around->context, cell.at));
}

const block_t *site_block(site_t cell) { return registry_block(cell.around->registry, cell.state); }
const behaviour_t *site_behaviour(site_t cell) { return behaviour_of(site_block(cell)); }
bool sites_share_block(site_t a, site_t b) { return site_block(a) == site_block(b); }

int site_get(site_t cell, int standard) {
    return role_meaning(site_behaviour(cell)->roles[standard], site_block(cell), cell.state);
}

site_t site_with(site_t cell, int standard, int value) {
    const property_binding_t binding = site_behaviour(cell)->roles[standard];
    return site_holding(cell, binding_set(binding, site_block(cell), cell.state, value));
}

site_t site_holding(site_t cell, state_t state) {
    cell.state = state;
    return cell;
}

site_t site_keeping(site_t cell, choice_t choice) {
    const block_t *block = site_block(cell);
    if (block != registry_block(cell.around->registry, choice.state)) return cell;
    for (int i = 0; i < block->property_count; i++)
        if (choice.given >> i & 1)
            cell.state =
                block_with_value(block, cell.state, i, block_value_index(block, choice.state, i));
    return cell;
}

choice_t choice_as_block(const registry_t *registry, choice_t choice, const char *name) {
    const int index = name ? name_map_get(&registry->block_by_name, text_of(name)) : MAP_ABSENT;
    if (index == MAP_ABSENT) return choice;
    const block_t *from = registry_block(registry, choice.state);
    const block_t *to = &registry->blocks[index];
    choice_t result = {.state = to->default_state};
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

bool site_is_named(site_t cell, const char *name) {
    return name && !strcmp(site_block(cell)->name, name);
}

bool cell_is_opaque(site_t cell) {
    return state_has(cell.around->registry, cell.state, TRAIT_OPAQUE);
}

bool site_is_wet(site_t cell) {
    const registry_t *registry = cell.around->registry;
    return registry->fluid[cell.state] == FLUID_WATER && registry->fluid_level[cell.state] == 0;
}

int face_clockwise(int face) {
    static const int TURNED[FACE_COUNT] = {[FACE_NORTH] = FACE_EAST,
                                           [FACE_EAST] = FACE_SOUTH,
                                           [FACE_SOUTH] = FACE_WEST,
                                           [FACE_WEST] = FACE_NORTH};
    return face_is_level(face) ? TURNED[face] : face;
}

int face_anticlockwise(int face) {
    return face_is_level(face) ? face_opposite(face_clockwise(face)) : face;
}

bool faces_are_perpendicular(int a, int b) {
    return face_is_level(a) && face_is_level(b) && face_axis(a) != face_axis(b);
}
