// Pending ticks are added to the chunk's lists of them, and replace any in the same cells.
#include "storage/structure/ticks.h"
#include "bulk/paste/paster.h"
#include "storage/anvil/block_entities.h"
#include "storage/anvil/stored_ticks.h"
#include "storage/structure/block_entities.h"

bool prepare_ticks(paster_t *paster, cr_error *error) {
    const structure_t *structure = paster->structure;
    for (int i = structure->ticks.count - 1; i >= 0; i--) {
        const structure_tick_t *tick = &structure->ticks.items[i];
        if (!structure_tick_stands(structure, tick)) continue;
        if (!paster->is_pasted[paster_state(paster, tick->at)]) continue;
        if (!chunk_groups_add(&paster->ticks, i, paster_target(paster, tick->at)))
            return fail_no_memory(error);
    }
    return true;
}

static void put_tick(const structure_tick_t *tick, block_pos_t at, buffer_t *out) {
    nbt_put_string(out, "i", tick->fluid ? tick->fluid : tick->block->name);
    nbt_put_integer(out, "x", NBT_INT, at.x);
    nbt_put_integer(out, "y", NBT_INT, at.y);
    nbt_put_integer(out, "z", NBT_INT, at.z);
    nbt_put_integer(out, "t", NBT_INT, tick->delay);
    nbt_put_integer(out, "p", NBT_INT, tick->priority);
    nbt_end_compound(out);
}

static void put_merged_list(const paster_t *paster, chunk_pos_t chunk, nbt_t old_tags,
                            bool of_fluids, buffer_t *tags) {
    const char *name = of_fluids ? FLUID_TICKS : BLOCK_TICKS;
    compound_list_t list = {0};
    FOR_EACH_IN_CHUNK (i, &paster->ticks, chunk) {
        const structure_tick_t *tick = &paster->structure->ticks.items[i];
        if ((tick->fluid != NULL) != of_fluids) continue;
        put_tick(tick, paster_target(paster, tick->at), &list.payloads);
        list.count++;
    }
    map_t cells = {0};
    if (list.payloads.failed ||
        !block_entities_note_cells(nbt_compounds_in(&list.payloads), &cells))
        tags->failed = true;
    nbt_t old;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(old_tags, name)); nbt_next(&cursor, &old);) {
        block_pos_t at;
        if (old.type != NBT_COMPOUND) continue;
        if (block_entity_position(old, &at) && map_get(&cells, column_cell_key(at)) != MAP_ABSENT)
            continue;
        nbt_put_payload(&list.payloads, old);
        list.count++;
    }
    if (list.count > 0) nbt_put_compounds(tags, name, &list.payloads, list.count);
    map_free(&cells);
    buffer_free(&list.payloads);
}

bool paste_ticks(const world_t *world, const paster_t *paster, chunk_pos_t chunk,
                 block_column_t *column, bool *changed, cr_error *error) {
    if (chunk_groups_first(&paster->ticks, chunk) == MAP_ABSENT) return true;
    const nbt_t old_tags = foreign_tags_of(column);
    buffer_t tags = {0};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(old_tags); nbt_next(&cursor, &tag);)
        if (!is_tick_list(tag.name)) nbt_put_copy(&tags, tag);
    put_merged_list(paster, chunk, old_tags, false, &tags);
    put_merged_list(paster, chunk, old_tags, true, &tags);
    *changed = true;
    if (!foreign_tags_set(column, &tags)) return fail_no_memory(error);
    return stored_ticks_adopt(column, world->registry, world->extent) || fail_no_memory(error);
}
