#include "stream/edit.h"

#include "base/shared.h"
#include "light/light.h"
#include "save/foreign_tags.h"
#include "stream/view.h"

static void mark_edited(world_t *world, int slot) {
    world->chunks.flags[slot] |= CHUNK_LISTED | CHUNK_UNSAVED | CHUNK_EDITED;
}

// The stored light is for other tools, which cannot tell that it has gone out of date. That is
// not reason enough to rewrite another program's chunk.
static void mark_light_changed(world_t *world, int slot) {
    if (world->store && store_is_borrowed(world->store)) return;
    if (world->chunks.flags[slot] & CHUNK_LISTED) world->chunks.flags[slot] |= CHUNK_UNSAVED;
}

void world_forget_light(world_t *world, int slot) {
    chunk_table_t *chunks = &world->chunks;
    if (chunks->flags[slot] & CHUNK_LOADING) return;
    light_column_release(chunks->light[slot]);
    chunks->light[slot] = NULL;
    chunks->flags[slot] &= (uint8_t)~CHUNK_LIGHTING;
    chunks->revision[slot] = ++world->clock;
}

void world_outdate_stored_light(world_t *world, chunk_pos_t middle) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        const int slot = chunk_table_find(&world->chunks, around_chunk(middle, i));
        if (slot != NO_SLOT) mark_light_changed(world, slot);
    }
}

static void forget_around(world_t *world, chunk_pos_t middle) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        const int slot = chunk_table_find(&world->chunks, around_chunk(middle, i));
        if (slot != NO_SLOT) world_forget_light(world, slot);
        views_mark_stale(world, around_chunk(middle, i), UINT64_MAX);
    }
}

void world_note_bulk_edit(world_t *world, int slot) {
    mark_edited(world, slot);
    world->chunks.flags[slot] |= CHUNK_UNLIT_EDIT;
    world_outdate_stored_light(world, world->chunks.position[slot]);
    forget_around(world, world->chunks.position[slot]);
}

void world_forget_gap(world_t *world, int slot) {
    const chunk_pos_t chunk = world->chunks.position[slot];
    chunk_table_remove(&world->chunks, slot);
    forget_around(world, chunk);
}

// With all nine lit, none has a light job running that the edit could overtake.
static bool is_lit_around(const chunk_table_t *chunks, chunk_pos_t middle) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        const int slot = chunk_table_find(chunks, around_chunk(middle, i));
        if (slot == NO_SLOT || chunks->flags[slot] & CHUNK_LOADING ||
            (chunks->blocks[slot] && !chunks->light[slot]))
            return false;
    }
    return true;
}

static bool relight_locally(world_t *world, chunk_pos_t middle, block_pos_t local) {
    chunk_table_t *chunks = &world->chunks;
    if (!is_lit_around(chunks, middle)) return false;
    const neighbourhood_t around = chunk_table_around(chunks, world->registry, middle);
    light_update_t update;
    if (!light_after_edit(&around, local, &update)) return false;
    for (int i = 0; i < AROUND_COUNT; i++) {
        if (!update.light[i]) continue;
        const int slot = chunk_table_find(chunks, around_chunk(middle, i));
        light_column_release(chunks->light[slot]);
        chunks->light[slot] = update.light[i];
        mark_light_changed(world, slot);
    }
    section_set_add_around(&update.stale_meshes, local, world->level.extent.height);
    for (int i = 0; i < AROUND_COUNT; i++)
        if (update.stale_meshes.sections[i])
            views_remesh_now(world, around_chunk(middle, i), update.stale_meshes.sections[i]);
    return true;
}

// Only a chunk with tags needs the snapshot, which makes the edit copy what it changes.
bool world_begin_edit(world_t *world, int slot, chunk_edit_t *edit) {
    block_column_t **blocks = &world->chunks.blocks[slot];
    edit->before = (*blocks)->foreign_tags ? shared_retain(*blocks) : NULL;
    const bool ok = block_column_make_unique(blocks);
    edit->blocks = *blocks;
    return ok;
}

bool world_end_edit(world_t *world, chunk_edit_t *edit) {
    const bool ok =
        !edit->before || block_entities_drop_replaced(edit->blocks, edit->before, world->registry,
                                                      world->level.extent);
    block_column_release(edit->before);
    return ok;
}

bool world_set_block(world_t *world, block_pos_t at, state_t state, cr_error *error) {
    const chunk_pos_t chunk = chunk_at(at.x, at.z);
    const int slot = chunk_table_find(&world->chunks, chunk);
    const block_pos_t local = {at.x & SECTION_MASK, at.y - world->level.extent.min_y,
                               at.z & SECTION_MASK};
    if (block_column_get(world->chunks.blocks[slot], local.x, local.y, local.z) == state)
        return true;
    if (!world_check_holds(world, state, error)) return false;
    chunk_edit_t edit;
    const bool is_set =
        world_begin_edit(world, slot, &edit) &&
        block_column_set(edit.blocks, world->registry, local.x, local.y, local.z, state);
    const bool is_tidy = world_end_edit(world, &edit);
    if (is_set) mark_edited(world, slot);
    if (is_set && !relight_locally(world, chunk, local)) world_note_bulk_edit(world, slot);
    return (is_set && is_tidy) || fail_no_memory(error);
}
