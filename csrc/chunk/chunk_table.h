// The resident chunks of a world, as parallel arrays with a hash from position to slot. Slots are
// dense, so removing one moves the last: hold on to positions, not slots.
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
    CHUNK_UNTOUCHED = 1 << 7,  // a save of changes does not have it, and the player has left it be
};

// A chunk that was edited, saved, and has had its light changed since counts too, which is
// harmless.
static inline bool has_unsaved_edits(uint8_t flags) {
    return flags & CHUNK_EDITED && flags & (CHUNK_UNSAVED | CHUNK_SAVING);
}

typedef struct {
    map_t slot_by_position;
    bool is_skyless; // no light comes from above the world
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

// A zeroed slot for a position that has none, or NO_SLOT if memory ran out.
int chunk_table_add(chunk_table_t *table, chunk_pos_t position);
void chunk_table_remove(chunk_table_t *table, int slot);
void chunk_table_free(chunk_table_t *table);

// Borrows whatever the nine chunks have now.
neighbourhood_t chunk_table_around(const chunk_table_t *table, const registry_t *registry,
                                   chunk_pos_t middle);
