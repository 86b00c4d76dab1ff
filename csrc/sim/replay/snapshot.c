#include "sim/replay/snapshot.h"

#include <assert.h>
#include <stdlib.h>

#include "base/shared.h"
#include "sim/entity/entities.h"
#include "sim/inventory/containers.h"
#include "storage/anvil/whole_chunk.h"
#include "world/edit.h"
#include "world/entities.h"
#include "world/eviction.h"

static held_chunk_t *find(const snapshot_t *snapshot, chunk_pos_t chunk) {
    const int index = map_get(&snapshot->index_by_chunk, chunk_key(chunk));
    return index == MAP_ABSENT ? NULL : &snapshot->chunks.items[index];
}

const held_chunk_t *snapshot_find(const snapshot_t *snapshot, chunk_pos_t chunk) {
    return find(snapshot, chunk);
}

bool snapshot_hold(snapshot_t *snapshot, held_chunk_t held) {
    if (find(snapshot, held.chunk)) return true;
    if (!array_reserve(&snapshot->chunks, 1)) return false;
    if (!map_put(&snapshot->index_by_chunk, chunk_key(held.chunk), snapshot->chunks.count))
        return false;
    shared_retain(held.blocks);
    snapshot->chunks.items[snapshot->chunks.count++] = held;
    return true;
}

// A save may later replace the entities in the files, so the held column must have its own.
static void hold_with_entities(snapshot_t *snapshot, held_chunk_t held) {
    if (find(snapshot, held.chunk)) return;
    if (!held.blocks || !world_has_folder_to_save(snapshot->world)) {
        snapshot->is_incomplete |= !snapshot_hold(snapshot, held);
        return;
    }
    held.blocks = world_column_with_entities(snapshot->world, held.chunk, held.blocks);
    snapshot->is_incomplete |= !held.blocks || !snapshot_hold(snapshot, held);
    block_column_release(held.blocks);
}

static void on_before_change(listener_t *listener, chunk_pos_t chunk) {
    snapshot_t *snapshot = (snapshot_t *)listener;
    const chunk_table_t *chunks = &snapshot->world->chunks;
    const block_column_t *blocks = chunks->blocks[chunk_table_find(chunks, chunk)];
    hold_with_entities(snapshot, (held_chunk_t){chunk, blocks, true});
}

static void on_before_discard(listener_t *listener, chunk_pos_t chunk,
                              const block_column_t *blocks) {
    snapshot_t *snapshot = (snapshot_t *)listener;
    if (blocks) hold_with_entities(snapshot, (held_chunk_t){chunk, blocks, false});
    else snapshot->is_incomplete |= !find(snapshot, chunk);
}

static void on_chunk_changed(listener_t *listener, chunk_pos_t chunk, chunk_change_t change) {
    (void)change;
    held_chunk_t *held = find((snapshot_t *)listener, chunk);
    if (held) held->is_current = false;
}

snapshot_t *snapshot_create(world_t *world, cr_error *error) {
    snapshot_t *snapshot = allocated(calloc(1, sizeof *snapshot), error);
    if (!snapshot) return NULL;
    snapshot->world = world;
    snapshot->listener.before_change = on_before_change;
    snapshot->listener.before_discard = on_before_discard;
    snapshot->listener.chunk_changed = on_chunk_changed;
    listeners_add(&world->listeners, &snapshot->listener);
    return snapshot;
}

void snapshot_destroy(snapshot_t *snapshot) {
    if (!snapshot) return;
    listeners_remove(&snapshot->listener);
    for (int i = 0; i < snapshot->chunks.count; i++)
        block_column_release(snapshot->chunks.items[i].blocks);
    free(snapshot->chunks.items);
    free(snapshot->states.items);
    map_free(&snapshot->index_by_chunk);
    free(snapshot);
}

void snapshots_destroy_all(world_t *world) {
    for (listener_t *listener = world->listeners.first, *next = NULL; listener; listener = next) {
        next = listener->next;
        if (listener->before_change == on_before_change) snapshot_destroy((snapshot_t *)listener);
    }
}

static bool copy_players(snapshot_t *snapshot, const simulation_t *simulation, cr_error *error) {
    if (!array_reserve(&snapshot->states, simulation->players.count)) return fail_no_memory(error);
    for (int i = 0; i < simulation->players.count; i++)
        snapshot->states.items[snapshot->states.count++] = game_state_of(simulation, i);
    return true;
}

snapshot_t *snapshot_take(const simulation_t *simulation, cr_error *error) {
    if (!world_flush(simulation->world, error)) return NULL;
    snapshot_t *snapshot = snapshot_create(simulation->world, error);
    if (!snapshot) return NULL;
    if (copy_players(snapshot, simulation, error)) return snapshot;
    snapshot_destroy(snapshot);
    return NULL;
}

bool snapshot_check_complete(const snapshot_t *snapshot, cr_error *error) {
    if (!snapshot->is_incomplete) return true;
    return fail(error, CR_NO_MEMORY,
                "the snapshot was lost when memory ran out, or the disk failed");
}

// A held column with no entities must say so, if the files have gained some or are about to.
static bool override_stored_entities(const world_t *world, int slot, held_chunk_t *held) {
    const block_column_t *present = world->chunks.blocks[slot];
    if (!world_has_folder_to_save(world) || !present || !held->blocks || held->blocks->entities)
        return true;
    present = world_column_with_entities(world, held->chunk, present);
    if (!present) return false;
    const bool has_entities = present->entities != NULL;
    const entity_list_t none = {.version = entities_of(present).version};
    block_column_release(present);
    if (!has_entities) return true;
    block_column_t *emptied = (block_column_t *)held->blocks;
    if (!block_column_make_unique(&emptied)) return false;
    held->blocks = emptied;
    return entities_set(emptied, none);
}

static bool restore_chunk(world_t *world, held_chunk_t *held, cr_error *error) {
    if (!world_trim(world, error)) return false;
    if (!world_require(world, &held->chunk, 1, STAGE_BLOCKS, error)) return false;
    const int slot = chunk_table_find(&world->chunks, held->chunk);
    if (world->chunks.damage[slot]) {
        *error = *world->chunks.damage[slot];
        return false;
    }
    if (!override_stored_entities(world, slot, held)) return fail_no_memory(error);
    // A chunk that has changed and changed back need not be lit, meshed and stored again.
    const bool is_listed = world->chunks.flags[slot] & CHUNK_LISTED;
    if (!is_listed || !columns_are_equal(world->chunks.blocks[slot], held->blocks))
        world_replace_chunk(world, slot, shared_retain(held->blocks));
    held->is_current = true;
    return true;
}

bool snapshot_restore(snapshot_t *snapshot, simulation_t *simulation, cr_error *error) {
    assert(snapshot->world == simulation->world);
    if (simulation->recorder)
        return fail(error, CR_REFUSED,
                    "a recording cannot go back to a snapshot; stop recording first");
    // Other snapshots must see what is about to be dropped, and this one which chunks differ.
    if (!world_flush(snapshot->world, error)) return false;
    if (!snapshot_check_complete(snapshot, error)) return false;
    if (snapshot->chunks.count > 0 && !world_check_writable(snapshot->world, error)) return false;
    if (!simulation_set_player_count(simulation, snapshot->states.count, error)) return false;
    containers_reset(simulation);
    entities_reset(simulation);
    for (int i = 0; i < snapshot->chunks.count; i++) {
        held_chunk_t *held = &snapshot->chunks.items[i];
        if (!held->is_current && !restore_chunk(snapshot->world, held, error)) return false;
    }
    for (int i = 0; i < snapshot->states.count; i++) {
        game_state_t state = snapshot->states.items[i];
        state.is_read_only = simulation->is_read_only; // which depends on how the world was opened
        game_state_apply(&state, simulation, i);
    }
    return true;
}
