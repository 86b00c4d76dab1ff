// The public functions that write block entities, signs and biomes, and that delete chunks.
#include <stdlib.h>

#include "api/handle.h"
#include "bulk/biomes.h"
#include "bulk/block_entity_edits.h"
#include "storage/removal.h"
#include "world/deletion.h"

static bool check_cell_edit(cr_world *world, block_pos_t at, cr_error *error) {
    return check_world(world, error) &&
           check_box(world->world, &(cr_box){{at.x, at.y, at.z}, {1, 1, 1}}, error) &&
           world_check_writable(world->world, error);
}

// A chunk nests it in a list, and a structure file more deeply still.
static bool parse_block_entity(const uint8_t *nbt, size_t size, nbt_t *entity, cr_error *error) {
    enum { DEPTH_LIMIT = 500 };
    if (nbt_parse_within(nbt, size, DEPTH_LIMIT, entity, error)) return true;
    error->status = CR_BAD_ARGUMENT;
    return fail_within(error, "the block entity");
}

cr_status cr_world_set_block_entity(cr_world *world, int32_t x, int32_t y, int32_t z,
                                    const uint8_t *nbt, size_t size, cr_error *error) {
    const block_pos_t at = {x, y, z};
    nbt_t entity = {0};
    if (!check_cell_edit(world, at, error)) return error->status;
    if (nbt && !parse_block_entity(nbt, size, &entity, error)) return error->status;
    if (!world_flush(world->world, error)) return error->status;
    return status_of(world_set_block_entity(world->world, at, entity, error), error);
}

cr_status cr_world_set_sign(cr_world *world, int32_t x, int32_t y, int32_t z,
                            const cr_sign_text *text, cr_error *error) {
    const block_pos_t at = {x, y, z};
    if (!check_cell_edit(world, at, error) || !check_not_null(text, error)) return error->status;
    if (!world_flush(world->world, error)) return error->status;
    return status_of(world_set_sign(world->world, at, text, error), error);
}

cr_status cr_biome_parse(cr_world *world, const char *name, cr_biome *biome, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(name, error) || !check_not_null(biome, error))
        return error->status;
    return status_of(biome_parse(world->world->registry, text_of(name), biome, error), error);
}

static bool check_biome_writing(const world_t *world, const cr_cells *cells,
                                const cr_biome_writing *writing, cr_error *error) {
    if (writing->whole_height && cells->count[AXIS_Y] != 1)
        return fail(error, CR_BAD_ARGUMENT, "to write the whole height, give one layer of cells");
    const size_t count = writing->biomes ? cells_total(cells) : 0;
    cr_biome highest = writing->biomes ? 0 : writing->biome;
    for (size_t i = 0; i < count; i++)
        highest = writing->biomes[i] > highest ? writing->biomes[i] : highest;
    const int known = world->registry->biome_count;
    if (highest < known) return true;
    return fail(error, CR_BAD_ARGUMENT, "no biome has the id %d; this world has %d", highest,
                known);
}

cr_status cr_world_write_biomes(cr_world *world, const cr_cells *cells,
                                const cr_biome_writing *writing, cr_error *error) {
    if (!check_cells(world, cells, error) || !check_not_null(writing, error) ||
        !world_check_writable(world->world, error) ||
        !check_biome_writing(world->world, cells, writing, error))
        return error->status;
    return status_of(world_write_biomes(world->world, cells, writing, error), error);
}

cr_status cr_world_delete_chunks(cr_world *world, const cr_chunk *chunks, int32_t count,
                                 cr_error *error) {
    if (!check_world(world, error) || !check_chunks(chunks, count, error)) return error->status;
    if (world->replay)
        return status_of(fail(error, CR_REFUSED, "a recording's chunks cannot be deleted"), error);
    if (!world_flush(world->world, error)) return error->status;
    const bool ok = world_delete_chunks(world->world, (const chunk_pos_t *)chunks, count, error);
    return status_of(ok, error);
}

cr_status cr_world_measure_deletion(cr_world *world, const cr_chunk *chunks, int32_t count,
                                    int64_t *freed_bytes, cr_error *error) {
    if (!check_world(world, error) || !check_chunks(chunks, count, error) ||
        !check_not_null(freed_bytes, error))
        return error->status;
    *freed_bytes = 0;
    if (!world->world->store) return status_of(true, error);
    chunk_list_t list = {0};
    if (!array_reserve(&list, count)) return status_of(fail_no_memory(error), error);
    for (; list.count < count; list.count++)
        list.items[list.count] = (chunk_pos_t){chunks[list.count].x, chunks[list.count].z};
    const bool ok = store_measure_removal(world->world->store, &list, freed_bytes, error);
    free(list.items);
    return status_of(ok, error);
}
