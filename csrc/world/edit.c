#include "world/edit.h"

#include <assert.h>
#include <stdlib.h>

#include "base/shared.h"
#include "light/light.h"
#include "storage/anvil/block_entities.h"
#include "world/in_place.h"
#include "world/ticket.h"

static void mark_edited(world_t *world, int slot, chunk_change_t change) {
    chunk_table_mark_edited(&world->chunks, slot);
    listeners_notify(&world->listeners, chunk_changed, world->chunks.position[slot], change);
}

// The stored light is for other tools, which cannot tell that it has gone out of date. That is
// not reason enough to rewrite another program's chunk.
static void mark_light_changed(world_t *world, int slot) {
    if (world->save->is_copy_on_write || (world->store && store_is_foreign(world->store))) return;
    if (world->chunks.flags[slot] & CHUNK_LISTED) chunk_table_mark_unsaved(&world->chunks, slot);
}

void world_forget_light(world_t *world, int slot) {
    chunk_table_forget_light(&world->chunks, slot);
    tickets_recheck(world, world->chunks.position[slot]);
}

void world_outdate_stored_light(world_t *world, chunk_pos_t middle) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        const int slot = chunk_table_find(&world->chunks, around_chunk(middle, i));
        if (slot != NO_SLOT) mark_light_changed(world, slot);
    }
}

// Drops all that was derived from a chunk's blocks: its light and meshes, and its neighbours'.
static void invalidate_around(world_t *world, chunk_pos_t middle) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        const chunk_pos_t chunk = around_chunk(middle, i);
        const int slot = chunk_table_find(&world->chunks, chunk);
        if (slot != NO_SLOT) chunk_table_forget_light(&world->chunks, slot);
        tickets_recheck(world, chunk);
        listeners_notify(&world->listeners, sections_changed, chunk, UINT64_MAX, REMESH_ON_WORKERS);
    }
}

// The flag is saved as a tag, which one of Minecraft's own chunks gets only if it is of use.
static void wake_chunk(world_t *world, int slot) {
    const cr_rules *rules = &world->save->level.rules;
    if (world_is_edited_in_place(world) && !rules->growth && !rules->fire) return;
    block_column_t *column = chunk_table_writable_blocks(&world->chunks, slot);
    if (allocated(column, &world->job_failure)) column->is_awake = true;
}

static void note_unlit_edit(world_t *world, int slot) {
    const chunk_pos_t chunk = world->chunks.position[slot];
    mark_edited(world, slot, CHANGE_BLOCKS);
    chunk_table_set_unlit_edit(&world->chunks, slot, true);
    world_outdate_stored_light(world, chunk);
    invalidate_around(world, chunk);
}

void world_note_bulk_edit(world_t *world, int slot) {
    wake_chunk(world, slot);
    note_unlit_edit(world, slot);
}

void world_note_contents_edit(world_t *world, int slot) { mark_edited(world, slot, CHANGE_BLOCKS); }

void world_forget_gap(world_t *world, int slot) {
    assert(!world->chunks.blocks[slot]);
    const chunk_pos_t chunk = world->chunks.position[slot];
    chunk_table_remove(&world->chunks, slot);
    invalidate_around(world, chunk);
    listeners_notify(&world->listeners, chunk_changed, chunk, CHANGE_OTHER);
}

void world_retry_failed_reads(world_t *world) {
    if (!world->has_failed_reads) return;
    for (int slot = world->chunks.count - 1; slot >= 0; slot--) {
        const cr_error *damage = world->chunks.damage[slot];
        if (damage && damage->status == CR_IO_FAILED) world_forget_gap(world, slot);
    }
    world->has_failed_reads = false;
}

void world_discard_chunk(world_t *world, chunk_pos_t chunk) {
    const int slot = chunk_table_find(&world->chunks, chunk);
    if (slot != NO_SLOT) chunk_table_remove(&world->chunks, slot);
    spill_entry_t *spilled = spill_find(&world->spill, chunk);
    if (spilled) spill_set_evicted(&world->spill, spilled, false);
    map_remove(&world->finished, chunk_key(chunk));
    invalidate_around(world, chunk);
    listeners_notify(&world->listeners, chunk_changed, chunk, CHANGE_BLOCKS);
}

void world_replace_chunk(world_t *world, int slot, block_column_t *column) {
    const chunk_pos_t chunk = world->chunks.position[slot];
    listeners_notify(&world->listeners, before_change, chunk);
    chunk_table_replace_blocks(&world->chunks, slot, column);
    if (column) {
        note_unlit_edit(world, slot);
        return;
    }
    invalidate_around(world, chunk);
    listeners_notify(&world->listeners, chunk_changed, chunk, CHANGE_BLOCKS);
}

block_column_t *world_edit_ticks(world_t *world, int slot) {
    listeners_notify(&world->listeners, before_change, world->chunks.position[slot]);
    block_column_t *column = chunk_table_writable_blocks(&world->chunks, slot);
    if (column) mark_edited(world, slot, CHANGE_OTHER);
    return column;
}

// If all nine chunks are lit, none has a light job in progress whose result would miss the edit.
static bool is_lit_around(const chunk_table_t *chunks, chunk_pos_t middle) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        const int slot = chunk_table_find(chunks, around_chunk(middle, i));
        if (slot == NO_SLOT || chunks->flags[slot] & CHUNK_LOADING ||
            (chunks->blocks[slot] && !chunks->light[slot]))
            return false;
    }
    return true;
}

static bool is_loaded_within(const chunk_table_t *chunks, chunk_pos_t middle, int radius) {
    for (int dz = -radius; dz <= radius; dz++) {
        for (int dx = -radius; dx <= radius; dx++) {
            const int slot = chunk_table_find(chunks, chunk_offset(middle, dx, dz));
            if (slot == NO_SLOT || chunks->flags[slot] & CHUNK_LOADING) return false;
        }
    }
    return true;
}

// Past this many cells, the vector kernel lights all nine chunks sooner than the flood would end.
enum { FLOOD_CELL_LIMIT = 4096 };

static bool update_light(const world_t *world, chunk_pos_t middle, const block_pos_t *cells,
                         int count, light_update_t *update) {
    const chunk_table_t *chunks = &world->chunks;
    const neighbourhood_t around = chunk_table_around(chunks, world->registry, middle);
    if (!cpu_uses_vector() || !is_loaded_within(chunks, middle, 2))
        return light_after_edit(&around, cells, count, INT32_MAX, update);
    if (light_after_edit(&around, cells, count, FLOOD_CELL_LIMIT, update)) return true;
    neighbourhood_t around_each[AROUND_COUNT];
    for (int i = 0; i < AROUND_COUNT; i++)
        around_each[i] = chunk_table_around(chunks, world->registry, around_chunk(middle, i));
    return light_recompute(around_each, update);
}

static void remesh_around(world_t *world, chunk_pos_t middle, const block_pos_t *cells, int count,
                          section_set_t stale, remesh_t remesh) {
    for (int i = 0; i < count; i++) section_set_add_around(&stale, cells[i], world->extent.height);
    for (int i = 0; i < AROUND_COUNT; i++) {
        if (stale.sections[i] == 0) continue;
        listeners_notify(&world->listeners, sections_changed, around_chunk(middle, i),
                         stale.sections[i], remesh);
    }
}

static bool relight_locally(world_t *world, chunk_pos_t middle, const block_pos_t *cells, int count,
                            remesh_t remesh) {
    chunk_table_t *chunks = &world->chunks;
    if (!is_lit_around(chunks, middle)) return false;
    light_update_t update;
    if (!update_light(world, middle, cells, count, &update)) return false;
    for (int i = 0; i < AROUND_COUNT; i++) {
        if (!update.light[i]) continue;
        const int slot = chunk_table_find(chunks, around_chunk(middle, i));
        chunk_table_replace_light(chunks, slot, update.light[i]);
        mark_light_changed(world, slot);
    }
    remesh_around(world, middle, cells, count, update.stale_meshes, remesh);
    return true;
}

// Only a chunk with tags needs `before`, which makes the edit copy what it changes.
static bool begin_edit(world_t *world, int slot, chunk_edit_t *edit) {
    *edit = (chunk_edit_t){.chunk = world->chunks.position[slot]};
    const block_column_t *blocks = world->chunks.blocks[slot];
    if (!blocks) { // the replay of a read-only world is writable, but may have missing chunks
        edit->blocks = block_column_create(extent_sections(world->extent));
        if (edit->blocks) world_replace_chunk(world, slot, edit->blocks);
        return edit->blocks != NULL;
    }
    listeners_notify(&world->listeners, before_change, edit->chunk);
    if (blocks->foreign_tags || world_is_edited_in_place(world))
        edit->before = shared_retain(blocks);
    edit->blocks = chunk_table_writable_blocks(&world->chunks, slot);
    if (edit->blocks) edit->blocks->may_be_built_on = true;
    return edit->blocks != NULL;
}

static bool end_edit(world_t *world, chunk_edit_t *edit) {
    bool ok = true;
    if (edit->before && edit->blocks)
        ok = block_entities_drop_replaced(edit->blocks, edit->before, world->registry,
                                          world->extent);
    block_column_release(edit->before);
    return ok;
}

bool world_begin_edit(world_t *world, int slot, chunk_edit_t *edit, cr_error *error) {
    *edit = (chunk_edit_t){0};
    if (!in_place_check_chunk(world, world->chunks.position[slot], error)) return false;
    if (!begin_edit(world, slot, edit)) return fail_no_memory(error);
    return true;
}

bool world_end_edit(world_t *world, chunk_edit_t *edit, cr_error *error) {
    bool ok = true;
    if (edit->before && edit->blocks)
        ok = in_place_check_changes(world, edit->chunk, edit->before, edit->blocks, error);
    if (!end_edit(world, edit)) ok = fail_no_memory(error);
    return ok;
}

static bool have_same_light(const registry_t *registry, state_t a, state_t b) {
    return registry->emission[a] == registry->emission[b] &&
           registry->light_filter[a] == registry->light_filter[b] &&
           registry->closed_faces[a] == registry->closed_faces[b];
}

// Lists the cells that really change, relative to the chunk.
static bool write_cells(world_t *world, int slot, const cell_change_t *changes, int count,
                        block_pos_t *changed, int *changed_count, bool *alters_light) {
    chunk_edit_t edit;
    bool ok = begin_edit(world, slot, &edit);
    for (int i = 0; ok && i < count; i++) {
        const block_pos_t at = {changes[i].at.x & SECTION_MASK,
                                changes[i].at.y - world->extent.min_y,
                                changes[i].at.z & SECTION_MASK};
        const state_t before = block_column_get(edit.blocks, at.x, at.y, at.z);
        if (before == changes[i].state) continue;
        *alters_light |= !have_same_light(world->registry, before, changes[i].state);
        ok = block_column_set(edit.blocks, world->registry, at.x, at.y, at.z, changes[i].state);
        changed[(*changed_count)++] = at;
        listeners_notify(&world->listeners, block_set, changes[i].at, changes[i].state);
    }
    const bool is_ended = end_edit(world, &edit);
    return ok && is_ended;
}

static chunk_pos_t chunk_of(const cell_change_t *change) {
    return chunk_at(change->at.x, change->at.z);
}

// `scratch` has room for `count`.
static bool set_in_chunk(world_t *world, const cell_change_t *changes, int count, remesh_t remesh,
                         block_pos_t *scratch) {
    const int slot = chunk_table_find(&world->chunks, chunk_of(changes));
    assert(slot != NO_SLOT);
    int changed = 0;
    bool alters_light = false;
    const bool ok = write_cells(world, slot, changes, count, scratch, &changed, &alters_light);
    if (changed == 0) return ok;
    if (remesh == REMESH_NOW) wake_chunk(world, slot);
    mark_edited(world, slot, CHANGE_BLOCKS);
    const chunk_pos_t chunk = chunk_of(changes);
    if (!alters_light) remesh_around(world, chunk, scratch, changed, (section_set_t){0}, remesh);
    else if (!relight_locally(world, chunk, scratch, changed, remesh)) note_unlit_edit(world, slot);
    return ok;
}

bool world_check_change(const world_t *world, cell_change_t change, cr_error *error) {
    if (!world_check_holds(world, change.state, error)) return false;
    return in_place_check_block(world, change.at, change.state, error);
}

bool world_set_block(world_t *world, block_pos_t at, state_t state, cr_error *error) {
    const terrain_t terrain = world_terrain(world);
    if (!in_place_check_chunk(world, chunk_at(at.x, at.z), error)) return false;
    if (terrain_state(&terrain, at) == state) return true;
    if (!world_check_change(world, (cell_change_t){at, state}, error)) return false;
    block_pos_t scratch;
    if (!set_in_chunk(world, &(cell_change_t){at, state}, 1, REMESH_NOW, &scratch))
        return fail_no_memory(error);
    return true;
}

static int compare_chunks(const void *a, const void *b) {
    const uint64_t first = chunk_key(chunk_of(a));
    const uint64_t second = chunk_key(chunk_of(b));
    return (first > second) - (first < second);
}

bool world_set_blocks(world_t *world, cell_change_t *changes, int count, remesh_t remesh,
                      cr_error *error) {
    for (int i = 0; i < count; i++)
        if (!world_check_change(world, changes[i], error)) return false;
    if (count <= 0) return true;
    qsort(changes, (size_t)count, sizeof *changes, compare_chunks);
    block_pos_t *scratch = malloc((size_t)count * sizeof *scratch);
    bool ok = scratch != NULL;
    for (int first = 0, end = 0; ok && first < count; first = end) {
        while (end < count && compare_chunks(&changes[first], &changes[end]) == 0) end++;
        ok = set_in_chunk(world, &changes[first], end - first, remesh, scratch);
    }
    free(scratch);
    if (!ok) return fail_no_memory(error);
    return true;
}
