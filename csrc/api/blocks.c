// The public functions on one block, a box or an area. Most are shorthand for those in arrays.c.
#include <string.h>

#include "api/handle.h"
#include "bulk/histogram.h"
#include "world/edit.h"

cr_status cr_world_get_block(cr_world *world, int32_t x, int32_t y, int32_t z, cr_state *state,
                             cr_error *error) {
    const chunk_pos_t chunk = chunk_at(x, z);
    if (!check_world(world, error) || !check_not_null(state, error) ||
        !check_box(world->world, &(cr_box){{x, y, z}, {1, 1, 1}}, error))
        return error->status;
    const visit_t visit = scanning(world->world, STAGE_BLOCKS, NULL, NULL);
    if (!world_visit(world->world, &chunk, 1, visit, error)) return error->status;
    const terrain_t terrain = world_terrain(world->world);
    *state = terrain_state(&terrain, (block_pos_t){x, y, z});
    return status_of(true, error);
}

static bool check_edit(cr_world *world, const cr_box *box, cr_error *error) {
    return check_world(world, error) && check_box(world->world, box, error) &&
           world_check_writable(world->world, error);
}

cr_status cr_world_set_block(cr_world *world, int32_t x, int32_t y, int32_t z, cr_state state,
                             cr_error *error) {
    const chunk_pos_t chunk = chunk_at(x, z);
    if (!check_edit(world, &(cr_box){{x, y, z}, {1, 1, 1}}, error) ||
        !check_state(world->world, state, error))
        return error->status;
    if (!world_visit(world->world, &chunk, 1, (visit_t){.stage = STAGE_BLOCKS}, error))
        return error->status;
    return status_of(world_set_block(world->world, (block_pos_t){x, y, z}, state, error), error);
}

// `array` is the one member of `arrays` that is set. It is passed separately to be checked.
static cr_status read_box(cr_world *world, const cr_box *box, const void *array, cr_arrays arrays,
                          cr_error *error) {
    if (!check_not_null(box, error) || !check_not_null(array, error)) return error->status;
    const cr_cells cells = cells_of_box(*box);
    return cr_world_read(world, &cells, &arrays, error);
}

static cr_status write_box(cr_world *world, const cr_box *box, cr_writing writing,
                           cr_error *error) {
    if (!check_not_null(box, error)) return error->status;
    const cr_cells cells = cells_of_box(*box);
    return cr_world_write(world, &cells, &writing, error);
}

cr_status cr_world_read_blocks(cr_world *world, const cr_box *box, cr_state *states,
                               cr_error *error) {
    return read_box(world, box, states, (cr_arrays){.blocks = states}, error);
}

cr_status cr_world_write_blocks(cr_world *world, const cr_box *box, const cr_state *states,
                                cr_error *error) {
    if (!check_not_null(states, error)) return error->status;
    return write_box(world, box, (cr_writing){.states = states}, error);
}

cr_status cr_world_fill_blocks(cr_world *world, const cr_box *box, cr_state state,
                               cr_error *error) {
    return write_box(world, box, (cr_writing){.state = state}, error);
}

cr_status cr_world_read_light(cr_world *world, const cr_box *box, cr_light_channel channel,
                              uint8_t *levels, cr_error *error) {
    if (channel > CR_BLOCK_LIGHT)
        return status_of(fail(error, CR_BAD_ARGUMENT, "no light channel %d", channel), error);
    const cr_arrays arrays = channel == CR_SKY_LIGHT ? (cr_arrays){.sky_light = levels}
                                                     : (cr_arrays){.block_light = levels};
    return read_box(world, box, levels, arrays, error);
}

cr_status cr_world_read_biome_ids(cr_world *world, const cr_box *box, cr_biome *biomes,
                                  cr_error *error) {
    return read_box(world, box, biomes, (cr_arrays){.biome_ids = biomes}, error);
}

// An area is read by looking down from the top of the world.
static cr_status read_area(cr_world *world, const cr_area *area, const void *array,
                           cr_arrays arrays, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(area, error)) return error->status;
    const cr_box box = top_layer_of(world->world, area);
    return read_box(world, &box, array, arrays, error);
}

cr_status cr_world_read_heights(cr_world *world, const cr_area *area, cr_height_kind kind,
                                int32_t *heights, cr_error *error) {
    if (kind > CR_HEIGHT_GROUND)
        return status_of(fail(error, CR_BAD_ARGUMENT, "no kind of height %d", kind), error);
    const cr_arrays arrays = kind == CR_HEIGHT_ANY ? (cr_arrays){.heights = heights}
                                                   : (cr_arrays){.ground_heights = heights};
    return read_area(world, area, heights, arrays, error);
}

cr_status cr_world_read_surface_biome_ids(cr_world *world, const cr_area *area, cr_biome *biomes,
                                          cr_error *error) {
    return read_area(world, area, biomes, (cr_arrays){.surface_biome_ids = biomes}, error);
}

cr_status cr_world_count_states(cr_world *world, uint64_t *counts, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(counts, error)) return error->status;
    memset(counts, 0, CR_STATE_LIMIT * sizeof *counts);
    return status_of(world_count_states(world->world, counts, error), error);
}
