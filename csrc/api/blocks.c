#include <string.h>

#include "api/handle.h"
#include "base/numbers.h"
#include "block/state_name.h"
#include "stream/edit.h"
#include "stream/sweep.h"

cr_status cr_world_get_block(cr_world *world, int32_t x, int32_t y, int32_t z, cr_state *state,
                             cr_error *error) {
    return cr_world_read_blocks(world, &(cr_box){{x, y, z}, {1, 1, 1}}, state, error);
}

static bool check_edit(cr_world *world, const cr_box *box, cr_error *error) {
    return check_world(world, error) && check_box(world->world, box, error) &&
           world_check_writable(world->world, error);
}

cr_status cr_world_set_block(cr_world *world, int32_t x, int32_t y, int32_t z, cr_state state,
                             cr_error *error) {
    const chunk_pos_t chunk = chunk_at(x, z);
    return status_of(check_edit(world, &(cr_box){{x, y, z}, {1, 1, 1}}, error) &&
                         check_state(world->world, state, error) &&
                         world_visit(world->world, &chunk, 1, STAGE_BLOCKS, NULL, NULL, error) &&
                         world_set_block(world->world, (block_pos_t){x, y, z}, state, error),
                     error);
}

cr_status cr_world_read_blocks(cr_world *world, const cr_box *box, cr_state *states,
                               cr_error *error) {
    return status_of(check_world(world, error) && check_box(world->world, box, error) &&
                         check_given(states, error) &&
                         world_read_blocks(world->world, *box, states, error),
                     error);
}

static cr_state highest_state(const cr_box *box, const cr_state *states) {
    const size_t count =
        (size_t)box->size[AXIS_X] * (size_t)box->size[AXIS_Y] * (size_t)box->size[AXIS_Z];
    cr_state highest = 0;
    for (size_t i = 0; i < count; i++) highest = states[i] > highest ? states[i] : highest;
    return highest;
}

cr_status cr_world_write_blocks(cr_world *world, const cr_box *box, const cr_state *states,
                                cr_error *error) {
    return status_of(check_edit(world, box, error) && check_given(states, error) &&
                         check_state(world->world, highest_state(box, states), error) &&
                         world_write_blocks(world->world, *box, states, 1, error),
                     error);
}

cr_status cr_world_fill_blocks(cr_world *world, const cr_box *box, cr_state state,
                               cr_error *error) {
    return status_of(check_edit(world, box, error) && check_state(world->world, state, error) &&
                         world_write_blocks(world->world, *box, &state, 0, error),
                     error);
}

cr_status cr_world_read_light(cr_world *world, const cr_box *box, cr_light_channel channel,
                              uint8_t *levels, cr_error *error) {
    const int shift = channel == CR_SKY_LIGHT ? SKY_SHIFT : BLOCK_LIGHT_SHIFT;
    return status_of(check_world(world, error) && check_box(world->world, box, error) &&
                         check_given(levels, error) &&
                         (channel <= CR_BLOCK_LIGHT ||
                          fail(error, CR_BAD_ARGUMENT, "no light channel %d", channel)) &&
                         world_read_light(world->world, *box, shift, levels, error),
                     error);
}

cr_status cr_world_count_states(cr_world *world, uint64_t *counts, cr_error *error) {
    if (!check_world(world, error) || !check_given(counts, error)) return error->status;
    memset(counts, 0, CR_STATE_LIMIT * sizeof *counts);
    return status_of(world_count_states(world->world, counts, error), error);
}

cr_status cr_state_parse(cr_world *world, const char *text, cr_state *state, cr_error *error) {
    return status_of(
        check_world(world, error) && check_given(text, error) && check_given(state, error) &&
            state_parse(world->world->registry, text_of(text), UNKNOWN_REFUSED, state, error),
        error);
}

void describe_state(const registry_t *registry, state_t state, cr_state_info *info) {
    const block_t *block = registry_block(registry, state);
    *info = (cr_state_info){
        .name = block->name,
        .property_count = block->property_count,
        .emission = registry->emission[state],
        .light_filter = registry->light_filter[state],
        .closed_faces = registry->closed_faces[state],
        .opaque = state_has(registry, state, TRAIT_OPAQUE),
        .shape = {registry->shape[state].count, (const float *)registry->shape[state].boxes},
        .collision = {registry->collision[state].count,
                      (const float *)registry->collision[state].boxes},
    };
    for (int i = 0; i < block->property_count; i++) {
        info->property_names[i] = block->properties[i].name;
        info->property_values[i] = block->properties[i].values[block_value_index(block, state, i)];
    }
}

cr_status cr_state_describe(cr_world *world, cr_state state, cr_state_info *info, cr_error *error) {
    if (!check_world(world, error) || !check_given(info, error)) return error->status;
    // Under the lock, since a worker may be part of the way through adding this very state.
    registry_t *registry = world->world->registry;
    pthread_mutex_lock(&registry->mutex);
    const bool ok = check_state(world->world, state, error);
    if (ok) describe_state(registry, state, info);
    pthread_mutex_unlock(&registry->mutex);
    return status_of(ok, error);
}
