// The resident chunks of a world, as parallel arrays with a hash from position to slot. Slots are
// dense, so removing one moves the last: hold on to positions, not slots.
//
// Anyone may read the arrays. They change only through the functions here, each of which is one
// step in a chunk's life and checks that the step is allowed:
//
//     loading --> loaded --> lighting --> lit      a bulk edit nearby goes back to loaded
//     clean --> unsaved --> saving --> clean       an edit or a failed save goes back to unsaved
#pragma once

#include "base/map.h"
#include "chunk/neighbourhood.h"

enum { NO_SLOT = MAP_ABSENT };

enum {
    CHUNK_LOADING = 1 << 0, // once this clears, NULL blocks mean a missing or damaged chunk
    CHUNK_LIGHTING = 1 << 1,
    CHUNK_LISTED = 1 << 2, // part of the world, not just a neighbour generated to light another
    CHUNK_UNSAVED = 1 << 3,
    CHUNK_SAVING = 1 << 4,
    CHUNK_EDITED = 1 << 5,     // generating it again would not give it back
    CHUNK_UNLIT_EDIT = 1 << 6, // stored neighbours that were not resident have yet to learn of it
    CHUNK_UNTOUCHED = 1 << 7,  // it is as another program stored it, and the player has left it be
};

// A chunk that was edited, saved, and has had its light changed since counts too, which is
// harmless.
static inline bool has_unsaved_edits(uint8_t flags) {
    return flags & CHUNK_EDITED && flags & (CHUNK_UNSAVED | CHUNK_SAVING);
}

typedef struct {
    map_t slot_by_position;
    bool is_skyless; // no light comes from above the world
    uint64_t clock;  // the source of revisions and use times
    int count;
    int capacity;
    chunk_pos_t *position;
    uint8_t *flags;
    block_column_t **blocks;
    light_column_t **light; // final, or NULL
    uint64_t *revision;     // changes with any block of its neighbourhood; stale jobs compare it
    uint64_t *last_used;
    cr_error **damage; // why it could not be loaded, or NULL
} chunk_table_t;

static inline int chunk_table_find(const chunk_table_t *table, chunk_pos_t position) {
    return map_get(&table->slot_by_position, chunk_key(position));
}

// A slot for a position that has none, or NO_SLOT if memory ran out.
int chunk_table_begin_load(chunk_table_t *table, chunk_pos_t position);

// Takes over the blocks and the damage, either of which may be NULL.
void chunk_table_finish_load(chunk_table_t *table, int slot, block_column_t *blocks,
                             cr_error *damage, uint8_t flags);
void chunk_table_remove(chunk_table_t *table, int slot);
void chunk_table_free(chunk_table_t *table);

static inline void chunk_table_mark_used(chunk_table_t *table, int slot) {
    table->last_used[slot] = ++table->clock;
}

// Those that take a light take it over. A job that failed finishes with NULL.
void chunk_table_begin_light(chunk_table_t *table, int slot);
void chunk_table_finish_light(chunk_table_t *table, int slot, light_column_t *light);
void chunk_table_replace_light(chunk_table_t *table, int slot, light_column_t *light);

// Also makes a light job that is under way stale.
void chunk_table_forget_light(chunk_table_t *table, int slot);

// The chunk's blocks, made safe to write; or NULL if memory ran out.
block_column_t *chunk_table_writable_blocks(chunk_table_t *table, int slot);

// Takes over the blocks. NULL makes the chunk a missing one.
void chunk_table_replace_blocks(chunk_table_t *table, int slot, block_column_t *blocks);

// Each of these lists the chunk, too.
void chunk_table_mark_unsaved(chunk_table_t *table, int slot);
void chunk_table_mark_edited(chunk_table_t *table, int slot);

void chunk_table_set_unlit_edit(chunk_table_t *table, int slot, bool has_unlit_edit);
void chunk_table_mark_untouched(chunk_table_t *table, int slot);

// For an untouched chunk that has changed by itself since it had these flags: it is not saved.
void chunk_table_keep_untouched(chunk_table_t *table, int slot, uint8_t earlier_flags);

void chunk_table_begin_save(chunk_table_t *table, int slot);
void chunk_table_finish_save(chunk_table_t *table, int slot, bool is_durable);

// Borrows whatever the nine chunks have now.
neighbourhood_t chunk_table_around(const chunk_table_t *table, const registry_t *registry,
                                   chunk_pos_t middle);
