#include "sim/replay/record_chunk.h"

#include "storage/anvil/encode.h"

bool record_put_chunk(buffer_t *nbt, const world_t *world, chunk_pos_t chunk,
                      const block_column_t *column, arena_t *scratch, cr_error *error) {
    if (column) {
        const store_t layout = {.registry = world->registry, .extent = world->level.extent};
        const chunk_snapshot_t snapshot = {.position = chunk, .blocks = column};
        return anvil_encode(&layout, &snapshot, scratch, nbt, error) != 0;
    }
    nbt_begin_compound(nbt, "");
    nbt_put_integer(nbt, "xPos", NBT_INT, chunk.x);
    nbt_put_integer(nbt, "zPos", NBT_INT, chunk.z);
    nbt_end_compound(nbt);
    return !nbt->failed || fail_no_memory(error);
}

bool record_read_chunk(const buffer_t *nbt, const world_t *world, translator_t *translator,
                       chunk_pos_t *chunk, block_column_t **column, cr_error *error) {
    stored_chunk_t stored;
    if (!stored_chunk_parse(nbt, &stored, error)) return false;
    if (!stored_chunk_position(&stored, chunk) || !chunk_is_in_world(*chunk))
        return fail(error, CR_DAMAGED, "a chunk has no place in the world");
    if (!column) return true;
    *column =
        stored_chunk_decode(&stored, (neighbours_t){0}, translator, world->level.extent, error);
    return *column || fail_within(error, "chunk (%d, %d)", chunk->x, chunk->z);
}
