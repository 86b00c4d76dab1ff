// The public functions that give tables of what a save holds.
#include "bulk/tables/tables.h"

#include <stdlib.h>

#include "api/handle.h"

// Clears the table, so that it can be freed whatever happens next.
static bool begin_table(cr_table *table, cr_error *error) {
    if (!check_not_null(table, error)) return false;
    *table = (cr_table){0};
    return true;
}

void cr_table_free(cr_table *table) {
    if (table) table_free(table);
}

typedef bool table_reader_t(world_t *world, const cr_cells *cells, cr_table *table,
                            cr_error *error);

static cr_status read_table(table_reader_t *read, cr_world *world, const cr_cells *cells,
                            cr_table *table, cr_error *error) {
    if (!begin_table(table, error) || !check_cells(world, cells, error)) return error->status;
    if (!world_flush(world->world, error)) return error->status;
    return status_of(read(world->world, cells, table, error), error);
}

cr_status cr_world_entities(cr_world *world, const cr_cells *cells, cr_table *table,
                            cr_error *error) {
    return read_table(table_of_entities, world, cells, table, error);
}

cr_status cr_world_items(cr_world *world, const cr_cells *cells, bool nested, cr_table *table,
                         cr_error *error) {
    return read_table(nested ? table_of_nested_items : table_of_items, world, cells, table, error);
}

cr_status cr_world_signs(cr_world *world, const cr_cells *cells, cr_table *table, cr_error *error) {
    return read_table(table_of_signs, world, cells, table, error);
}

cr_status cr_world_points_of_interest(cr_world *world, const cr_cells *cells, cr_table *table,
                                      cr_error *error) {
    return read_table(table_of_points_of_interest, world, cells, table, error);
}

cr_status cr_world_structure_starts(cr_world *world, const cr_cells *cells, cr_table *table,
                                    cr_error *error) {
    return read_table(table_of_structures, world, cells, table, error);
}

cr_status cr_world_chunk_info(cr_world *world, const cr_cells *cells, cr_table *table,
                              cr_error *error) {
    return read_table(table_of_chunks, world, cells, table, error);
}

cr_status cr_world_players(cr_world *world, cr_table *table, cr_error *error) {
    if (!begin_table(table, error) || !check_world(world, error)) return error->status;
    if (!world_flush(world->world, error)) return error->status;
    const level_t *level = &world->world->save->level;
    const player_record_t *own = level->has_player ? &level->player : NULL;
    if (world->simulation) own = &simulation_first_player(world->simulation)->saved;
    return status_of(table_of_players(world->world, own, table, error), error);
}

cr_status cr_world_chunk_nbt(cr_world *world, const cr_chunk *chunk, cr_bytes *nbt,
                             cr_error *error) {
    if (!check_world(world, error) || !check_not_null(nbt, error) || !check_chunks(chunk, 1, error))
        return error->status;
    if (!world_flush(world->world, error)) return error->status;
    buffer_t bytes = {0};
    const chunk_pos_t position = {chunk->x, chunk->z};
    const bool ok = world_read_chunk_nbt(world->world, position, &bytes, error);
    return return_bytes(ok, &bytes, nbt, error);
}

cr_status cr_world_dimensions(cr_world *world, cr_name_visitor visit, void *context,
                              cr_error *error) {
    if (!check_world(world, error) || !check_not_null(visit, error)) return error->status;
    arena_t arena = {0};
    name_list_t names = {0};
    const bool ok = world_list_dimensions(world->world, &arena, &names, error);
    for (int i = 0; ok && i < names.count; i++) visit(context, names.items[i]);
    free(names.items);
    arena_free(&arena);
    return status_of(ok, error);
}
