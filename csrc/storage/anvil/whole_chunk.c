#include "storage/anvil/whole_chunk.h"

#include <string.h>

#include "base/shared.h"
#include "chunk/ticks.h"
#include "storage/anvil/encode.h"
#include "storage/anvil/foreign_tags.h"

#define EXACT "CratonExact"

static bool have_same_bytes(const void *a, size_t a_size, const void *b, size_t b_size) {
    return a_size == b_size && (a_size == 0 || memcmp(a, b, a_size) == 0);
}

bool columns_are_equal(const block_column_t *a, const block_column_t *b) {
    if (!a || !b) return a == b;
    if (a->is_awake != b->is_awake) return false;
    if (!columns_have_same_ticks(a, b) || !columns_hold_same_entities(a, b)) return false;
    if (!have_same_bytes(a->foreign_tags, shared_size(a->foreign_tags), b->foreign_tags,
                         shared_size(b->foreign_tags)))
        return false;
    if (a->foreign_tags && a->tags_version != b->tags_version) return false;
    return columns_differing_biomes(a, b) == 0 && columns_differing_sections(a, b) == 0;
}

// A chunk's NBT has its block entities upgraded, which an older world could not store. So the tags
// also travel as they are, and so do the entities, which are not part of that NBT.
static void put_exact(buffer_t *out, const block_column_t *column, const entity_list_t *entities) {
    nbt_begin_compound(out, EXACT);
    nbt_put_integer(out, "TagsVersion", NBT_INT, column->tags_version);
    if (column->is_unfinished) nbt_put_integer(out, "Unfinished", NBT_BYTE, 1);
    nbt_begin_compound(out, "Tags");
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(foreign_tags_of(column)); nbt_next(&cursor, &tag);)
        nbt_put_copy(out, tag);
    nbt_end_compound(out);
    if (entities || column->entities) {
        const entity_list_t list = entities ? *entities : entities_of(column);
        nbt_put_integer(out, "EntitiesVersion", NBT_INT, list.version);
        if (list.list.type == NBT_LIST) {
            nbt_put_header(out, NBT_LIST, text_of("Entities"));
            nbt_put_payload(out, list.list);
        }
    }
    nbt_end_compound(out);
}

static bool read_exact(nbt_t exact, block_column_t *column) {
    buffer_t tags = {0};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(exact, "Tags")); nbt_next(&cursor, &tag);)
        nbt_put_copy(&tags, tag);
    column->tags_version = (int)nbt_integer(nbt_find(exact, "TagsVersion"), 0);
    column->is_unfinished = nbt_integer(nbt_find(exact, "Unfinished"), 0) != 0;
    if (!foreign_tags_set(column, &tags)) return false;
    const nbt_t version = nbt_find(exact, "EntitiesVersion");
    if (version.type == NBT_END) return true;
    const nbt_t list = nbt_find(exact, "Entities");
    return entities_set(column, (entity_list_t){list.type == NBT_LIST ? list : (nbt_t){0},
                                                (int)nbt_integer(version, 0)});
}

bool whole_chunk_put(buffer_t *nbt, const store_t *layout, const chunk_snapshot_t *chunk,
                     const entity_list_t *entities, arena_t *scratch, cr_error *error) {
    if (chunk->blocks) {
        const chunk_snapshot_t unlit = {.position = chunk->position, .blocks = chunk->blocks};
        if (anvil_encode(layout, &unlit, scratch, nbt, error) == 0) return false;
        nbt->size--; // the end of the root
        put_exact(nbt, chunk->blocks, entities);
    } else {
        nbt_begin_compound(nbt, "");
        nbt_put_integer(nbt, "xPos", NBT_INT, chunk->position.x);
        nbt_put_integer(nbt, "zPos", NBT_INT, chunk->position.z);
    }
    nbt_end_compound(nbt);
    if (nbt->failed) return fail_no_memory(error);
    return true;
}

bool whole_chunk_read(const buffer_t *nbt, extent_t extent, translator_t *translator,
                      chunk_pos_t *chunk, block_column_t **column, cr_error *error) {
    stored_chunk_t stored;
    if (!stored_chunk_parse(nbt, &stored, error)) return false;
    if (!stored_chunk_position(&stored, chunk) || !chunk_is_in_world(*chunk))
        return fail(error, CR_DAMAGED, "a chunk has no place in the world");
    if (!column) return true;
    nbt_t root;
    if (!nbt_parse(nbt->data, nbt->size, &root, error)) return false;
    *column = stored_chunk_decode(&stored, (neighbours_t){0}, translator, extent, error);
    if (!*column) return fail_within(error, "chunk (%d, %d)", chunk->x, chunk->z);
    const nbt_t exact = nbt_find(root, EXACT);
    if (exact.type == NBT_END || read_exact(exact, *column)) return true;
    block_column_release(*column);
    *column = NULL;
    return fail_no_memory(error);
}
