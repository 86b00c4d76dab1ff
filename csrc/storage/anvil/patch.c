#include "storage/anvil/patch.h"

#include <assert.h>
#include <string.h>

#include "storage/anvil/block_entities.h"
#include "storage/anvil/column_survey.h"
#include "storage/anvil/entities.h"
#include "storage/anvil/height_maps.h"
#include "storage/anvil/stored_ticks.h"

static bool has_same_payload(nbt_t a, nbt_t b) {
    const ptrdiff_t size = a.end - a.payload;
    return size == b.end - b.payload && (size == 0 || !memcmp(a.payload, b.payload, (size_t)size));
}

// Whether the block lacked a block entity before the edit too, and so is not the edit's business.
static bool was_lacking(const chunk_patch_t *patch, const map_t *old_cells, nbt_t entity) {
    block_pos_t at;
    block_entity_position(entity, &at);
    const int y = at.y - patch->store->extent.min_y;
    return map_get(old_cells, column_cell_key(at)) == MAP_ABSENT &&
           block_column_get(patch->before, at.x, y, at.z) ==
               block_column_get(patch->after, at.x, y, at.z);
}

// Appends empty block entities for the new blocks that need one.
static bool add_missing(const chunk_patch_t *patch, buffer_t *payloads, int *count,
                        cr_error *error) {
    column_survey_t survey;
    if (!column_survey(&survey, patch->store->registry, patch->after, error)) return false;
    survey.version = patch->before->tags_version;
    buffer_t missing = {0};
    map_t old_cells = {0};
    column_put_missing_entities(&survey, patch->position, patch->store->extent, &missing,
                                &(int){0});
    missing.failed |=
        !block_entities_note_cells(nbt_children(block_entities_of(patch->before)), &old_cells);
    payloads->failed |= missing.failed;
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_compounds_in(&missing);
         !missing.failed && nbt_next(&cursor, &entity);) {
        if (was_lacking(patch, &old_cells, entity)) continue;
        nbt_put_payload(payloads, entity);
        ++*count;
    }
    map_free(&old_cells);
    buffer_free(&missing);
    return true;
}

// Appends the list, unless it is unchanged.
static bool put_block_entities(const chunk_patch_t *patch, buffer_t *out, cr_error *error) {
    const nbt_t own = block_entities_of(patch->after);
    buffer_t payloads = {0};
    int count = 0;
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(own); nbt_next(&cursor, &entity); count++)
        nbt_put_payload(&payloads, entity);
    const bool ok = add_missing(patch, &payloads, &count, error);
    out->failed |= payloads.failed;
    if (count != nbt_count(own) || !has_same_payload(own, block_entities_of(patch->before)))
        nbt_put_compounds(out, BLOCK_ENTITIES, &payloads, count);
    buffer_free(&payloads);
    return ok;
}

// Appends the tags that follow from the column's own contents, where they have changed.
static bool put_contents(const chunk_patch_t *patch, const stored_chunk_t *stored, buffer_t *out,
                         cr_error *error) {
    const store_t *store = patch->store;
    assert(patch->after->tags_version == stored->data_version);
    const nbt_t height_maps = nbt_find(stored->body, "Heightmaps");
    const int lowest = store->extent.min_y >> SECTION_SHIFT;
    const int below = lowest - (int8_t)nbt_integer(nbt_find(stored->body, "yPos"), lowest);
    const bool has_new_blocks = columns_differing_sections(patch->before, patch->after) != 0;
    if (has_new_blocks && height_maps.type == NBT_COMPOUND)
        height_maps_put_patched(out, height_maps, store->registry, patch->before, patch->after,
                                below);
    if (!columns_have_same_ticks(patch->before, patch->after))
        stored_ticks_put(out, store,
                         &(chunk_snapshot_t){.position = patch->position, .blocks = patch->after});
    if (patch->after->is_awake) nbt_put_integer(out, AWAKE, NBT_BYTE, 1);
    // New entities have been written to entities/, together with any from here.
    if (stored_chunk_entities(stored).type != NBT_END &&
        !columns_hold_same_entities(patch->before, patch->after))
        nbt_begin_list(out, "entities", NBT_END, 0);
    return put_block_entities(patch, out, error);
}

// Appends the stored chunk, with each of `new_tags` in the place of the tag of its name.
static void put_merged(nbt_t root, nbt_t new_tags, bool drops_starlight, buffer_t *out) {
    enum { NEW_TAG_LIMIT = 8 };
    nbt_t pending[NEW_TAG_LIMIT];
    int count = 0;
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(new_tags); nbt_next(&cursor, &tag);) {
        assert(count < NEW_TAG_LIMIT);
        pending[count++] = tag;
    }
    bool is_placed[NEW_TAG_LIMIT] = {false};
    nbt_put_header(out, NBT_COMPOUND, root.name);
    for (nbt_cursor_t cursor = nbt_children(root); nbt_next(&cursor, &tag);) {
        if (drops_starlight && text_equals(tag.name, STARLIGHT_VERSION)) continue;
        int index = 0;
        while (index < count && text_compare(pending[index].name, tag.name) != 0) index++;
        nbt_put_copy(out, index < count ? pending[index] : tag);
        if (index < count) is_placed[index] = true;
    }
    for (int i = 0; i < count; i++)
        if (!is_placed[i]) nbt_put_copy(out, pending[i]);
    nbt_end_compound(out);
}

bool anvil_patch(const chunk_patch_t *patch, const buffer_t *nbt, arena_t *scratch, buffer_t *out,
                 cr_error *error) {
    stored_chunk_t stored;
    nbt_index_t index;
    if (!stored_chunk_parse_indexed(nbt, &index, &stored, error)) return false;
    if (stored.is_wrapped || stored.data_version != patch->after->tags_version)
        return fail(error, CR_IO_FAILED, "another program changed it while the world was open");

    buffer_t tags = {0};
    bool changed_light = false;
    bool ok = patch_sections(patch, &stored, scratch, &tags, &changed_light, error);
    if (ok && patch->after != patch->before) ok = put_contents(patch, &stored, &tags, error);
    const bool needs_relighting = changed_light && patch->is_light_in_doubt;
    if (needs_relighting) nbt_put_integer(&tags, "isLightOn", NBT_BYTE, 0);
    nbt_end_compound(&tags);

    out->size = 0;
    if (ok && !tags.failed) put_merged(stored.body, nbt_compound_in(&tags), needs_relighting, out);
    if (ok && (tags.failed || out->failed)) ok = fail_no_memory(error);
    if (ok && out->size <= nbt->size && !memcmp(out->data, nbt->data, out->size)) out->size = 0;
    buffer_free(&tags);
    return ok;
}
