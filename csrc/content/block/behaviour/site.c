#include "content/block/behaviour/site.h"

#include <string.h>

site_t site_beside(site_t site, int face) {
    for (int axis = 0; axis < AXIS_COUNT; axis++) site.at[axis] += FACE_NORMALS[face][axis];
    return site_holding(site, site.around->read(site.around->context, site.at));
}

const block_t *site_block(site_t site) { return registry_block(site.around->registry, site.state); }
const behaviour_t *site_behaviour(site_t site) { return behaviour_of(site_block(site)); }
bool sites_share_block(site_t a, site_t b) { return site_block(a) == site_block(b); }

int site_get(site_t site, int role) {
    return role_meaning(site_behaviour(site)->roles[role], site_block(site), site.state);
}

site_t site_with(site_t site, int role, int meaning) {
    const role_binding_t binding = site_behaviour(site)->roles[role];
    return site_holding(site, role_with_meaning(binding, site_block(site), site.state, meaning));
}

site_t site_holding(site_t site, state_t state) {
    site.state = state;
    return site;
}

site_t site_keeping(site_t site, choice_t choice) {
    const block_t *block = site_block(site);
    if (block != registry_block(site.around->registry, choice.state)) return site;
    for (int i = 0; i < block->property_count; i++)
        if (choice.given >> i & 1)
            site.state =
                block_with_value(block, site.state, i, block_value_index(block, choice.state, i));
    return site;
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

bool site_is_named(site_t site, const char *name) {
    return name && !strcmp(site_block(site)->name, name);
}

bool site_is_opaque(site_t site) {
    return state_has(site.around->registry, site.state, TRAIT_OPAQUE);
}

bool site_is_wet(site_t site) {
    const registry_t *registry = site.around->registry;
    return registry->fluid[site.state] == FLUID_WATER && registry->fluid_level[site.state] == 0;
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

bool faces_cross(int a, int b) {
    return face_is_level(a) && face_is_level(b) && face_axis(a) != face_axis(b);
}
