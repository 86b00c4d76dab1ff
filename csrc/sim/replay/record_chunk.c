#include "sim/replay/record_chunk.h"

#include <string.h>

#include "base/shared.h"
#include "chunk/ticks.h"
#include "storage/anvil/encode.h"

static bool have_same_bytes(const void *a, size_t a_size, const void *b, size_t b_size) {
    return a_size == b_size && (a_size == 0 || memcmp(a, b, a_size) == 0);
}

bool columns_are_equal(const block_column_t *a, const block_column_t *b) {
    if (!a || !b) return a == b;
    if (!columns_have_same_ticks(a, b) || !columns_hold_same_entities(a, b)) return false;
    if (!have_same_bytes(a->foreign_tags, shared_size(a->foreign_tags), b->foreign_tags,
                         shared_size(b->foreign_tags)))
        return false;
    if (a->foreign_tags && a->tags_version != b->tags_version) return false;
    return columns_differing_biomes(a, b) == 0 && columns_differing_sections(a, b) == 0;
}

bool record_put_chunk(buffer_t *nbt, const world_t *world, chunk_pos_t chunk,
                      const block_column_t *column, arena_t *scratch, cr_error *error) {
    if (column) {
        const store_t layout = world_chunk_layout(world);
        const chunk_snapshot_t snapshot = {.position = chunk, .blocks = column};
        return anvil_encode(&layout, &snapshot, scratch, nbt, error) != 0;
    }
    nbt_begin_compound(nbt, "");
    nbt_put_integer(nbt, "xPos", NBT_INT, chunk.x);
    nbt_put_integer(nbt, "zPos", NBT_INT, chunk.z);
    nbt_end_compound(nbt);
    if (nbt->failed) return fail_no_memory(error);
    return true;
}

bool record_read_chunk(const buffer_t *nbt, const world_t *world, translator_t *translator,
                       chunk_pos_t *chunk, block_column_t **column, cr_error *error) {
    stored_chunk_t stored;
    if (!stored_chunk_parse(nbt, &stored, error)) return false;
    if (!stored_chunk_position(&stored, chunk) || !chunk_is_in_world(*chunk))
        return fail(error, CR_DAMAGED, "a chunk has no place in the world");
    if (!column) return true;
    *column = stored_chunk_decode(&stored, (neighbours_t){0}, translator, world->extent, error);
    if (!*column) return fail_within(error, "chunk (%d, %d)", chunk->x, chunk->z);
    return true;
}
