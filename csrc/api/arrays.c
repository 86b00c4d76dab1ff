// The public functions that read, write, find, count and cast rays over many cells.
#include <assert.h>
#include <stdlib.h>

#include "api/handle.h"
#include "base/shared.h"
#include "bulk/block_entities.h"
#include "bulk/find.h"
#include "bulk/histogram.h"
#include "bulk/map/painting.h"
#include "bulk/raycast.h"
#include "bulk/read.h"
#include "bulk/write.h"
#include "world/stored_names.h"

cr_status cr_world_read(cr_world *world, const cr_cells *cells, const cr_arrays *arrays,
                        cr_error *error) {
    if (!check_cells(world, cells, error) || !check_not_null(arrays, error)) return error->status;
    return status_of(world_read(world->world, cells, arrays, error), error);
}

static bool check_map(const cr_map *map, cr_error *error) {
    if (!check_not_null(map, error) || !check_not_null(map->heights, error)) return false;
    if (map->size_x < 1 || map->size_z < 1 || map->scale < 1)
        return fail(error, CR_BAD_ARGUMENT, "a map's sizes and scale must be at least 1");
    if (map->spacing < 0) return fail(error, CR_BAD_ARGUMENT, "a map's spacing cannot be negative");
    if (map->colours) return true;
    return check_not_null(map->indices, error) && check_not_null(map->palette, error);
}

cr_status cr_world_paint_map(cr_world *world, const cr_map *map, uint8_t *pixels, cr_error *error) {
    if (!check_world(world, error) || !check_map(map, error) || !check_not_null(pixels, error))
        return error->status;
    world_paint_map(world->world, map, pixels);
    return status_of(true, error);
}

cr_status cr_world_read_existence(cr_world *world, const cr_cells *cells, bool *exists,
                                  cr_error *error) {
    if (!check_cells(world, cells, error) || !check_not_null(exists, error)) return error->status;
    return status_of(world_read_existence(world->world, cells, exists, error), error);
}

static cr_state highest_state(const cr_cells *cells, const cr_writing *writing) {
    if (!writing->states) return writing->state;
    const size_t count = cells_total(cells);
    cr_state highest = 0;
    for (size_t i = 0; i < count; i++)
        highest = writing->states[i] > highest ? writing->states[i] : highest;
    return highest;
}

cr_status cr_world_write(cr_world *world, const cr_cells *cells, const cr_writing *writing,
                         cr_error *error) {
    if (!check_cells(world, cells, error) || !check_not_null(writing, error) ||
        !world_check_writable(world->world, error) ||
        !check_state(world->world, highest_state(cells, writing), error))
        return error->status;
    return status_of(world_write(world->world, cells, writing, error), error);
}

static cr_status read_matches(cr_world *world, const cr_cells *cells, const cr_selection *selection,
                              bool is_cleared, bool *matches, cr_error *error) {
    if (!check_cells(world, cells, error) || !check_not_null(selection, error) ||
        !check_not_null(matches, error))
        return error->status;
    if (!world_find_selection(world->world, selection, error)) return error->status;
    const bool ok = world_read_matches(world->world, cells, selection, is_cleared, matches, error);
    return status_of(ok, error);
}

cr_status cr_world_read_matches(cr_world *world, const cr_cells *cells,
                                const cr_selection *selection, bool *matches, cr_error *error) {
    return read_matches(world, cells, selection, false, matches, error);
}

cr_status cr_world_mark_matches(cr_world *world, const cr_cells *cells,
                                const cr_selection *selection, bool *matches, cr_error *error) {
    return read_matches(world, cells, selection, true, matches, error);
}

cr_status cr_world_find(cr_world *world, const cr_cells *cells, const cr_selection *selection,
                        cr_found *found, cr_error *error) {
    if (!check_cells(world, cells, error) || !check_not_null(selection, error) ||
        !check_not_null(found, error))
        return error->status;
    if (!world_find_selection(world->world, selection, error)) return error->status;
    return status_of(world_find(world->world, cells, selection, found, error), error);
}

void cr_found_free(cr_found *found) {
    if (found) found_free(found);
}

cr_status cr_world_replace(cr_world *world, const cr_cells *cells,
                           const cr_replacement *replacement, int64_t *changed, cr_error *error) {
    if (!check_cells(world, cells, error) || !check_not_null(replacement, error) ||
        !check_not_null(changed, error) || !world_check_writable(world->world, error) ||
        !check_state(world->world, replacement->state, error))
        return error->status;
    if (!world_find_selection(world->world, &replacement->old_states, error)) return error->status;
    return status_of(world_replace(world->world, cells, replacement, changed, error), error);
}

cr_status cr_world_take_census(cr_world *world, const cr_cells *cells, cr_census *census,
                               cr_error *error) {
    if (!check_cells(world, cells, error) || !check_not_null(census, error)) return error->status;
    return status_of(world_state_histogram(world->world, cells, true, census, error), error);
}

cr_status cr_world_take_totals(cr_world *world, const cr_cells *cells, cr_census *census,
                               cr_error *error) {
    if (!check_cells(world, cells, error) || !check_not_null(census, error)) return error->status;
    return status_of(world_state_histogram(world->world, cells, false, census, error), error);
}

void cr_census_free(cr_census *census) {
    if (!census) return;
    free(census->states);
    free(census->counts);
    *census = (cr_census){0};
}

cr_status cr_world_block_entities(cr_world *world, const cr_cells *cells, cr_bytes *nbt,
                                  cr_error *error) {
    if (!check_cells(world, cells, error) || !check_not_null(nbt, error)) return error->status;
    if (!world_flush(world->world, error)) return error->status;
    buffer_t buffer = {0};
    const bool ok = world_list_block_entities(world->world, cells, &buffer, error);
    return return_bytes(ok, &buffer, nbt, error);
}

cr_status cr_world_raycast(cr_world *world, const cr_rays *rays, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(rays, error) ||
        !check_not_null(rays->origins, error) || !check_not_null(rays->directions, error) ||
        !check_not_null(rays->reaches, error) || !check_not_null(rays->cells, error) ||
        !check_not_null(rays->faces, error) || !check_not_null(rays->distances, error) ||
        !check_not_null(rays->states, error))
        return error->status;
    return status_of(world_raycast(world->world, rays, error), error);
}

static bool check_section(const world_t *world, int32_t section_y, cr_error *error) {
    const int lowest = world->extent.min_y >> SECTION_SHIFT;
    const int highest = lowest + extent_sections(world->extent) - 1;
    if (section_y >= lowest && section_y <= highest) return true;
    return fail(error, CR_OUT_OF_RANGE, "section %d is outside the world, which has %d to %d",
                section_y, lowest, highest);
}

cr_status cr_world_view_section(cr_world *world, int32_t chunk_x, int32_t section_y,
                                int32_t chunk_z, cr_section *section, cr_error *error) {
    const chunk_pos_t chunk = {chunk_x, chunk_z};
    if (!check_world(world, error) || !check_not_null(section, error) ||
        !check_chunks(&(cr_chunk){chunk_x, chunk_z}, 1, error) ||
        !check_section(world->world, section_y, error))
        return error->status;
    if (!world_visit(world->world, &chunk, 1, scanning(world->world, STAGE_BLOCKS, NULL, NULL),
                     error))
        return error->status;
    chunk_table_t *chunks = &world->world->chunks;
    const int slot = chunk_table_find(chunks, chunk);
    assert(slot != NO_SLOT);
    block_column_t *column = chunks->blocks[slot];
    const int index = section_y - (world->world->extent.min_y >> SECTION_SHIFT);
    if (!column || !column->sections[index]) {
        *section = (cr_section){NULL, column ? column->uniform[index] : STATE_AIR};
        return status_of(true, error);
    }
    // The caller gets a reference to the section itself, so it must be in the flat form. The
    // reference makes any later edit copy the section first.
    column = chunk_table_writable_blocks(chunks, slot);
    if (!column) return status_of(fail_no_memory(error), error);
    if (!block_column_flatten(column, world->world->registry, index))
        return status_of(fail_no_memory(error), error);
    *section = (cr_section){.states = section_flat_states(shared_retain(column->sections[index]))};
    return status_of(true, error);
}

void cr_section_release(cr_section *section) {
    if (!section) return;
    if (section->states) shared_release(section_of_flat_states(section->states), NULL);
    *section = (cr_section){0};
}
