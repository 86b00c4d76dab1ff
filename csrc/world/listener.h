// Observers of a world's changes. Views, the terrain LOD, recordings and snapshots are all
// listeners, so the code that edits a world depends on none of them.
#pragma once

#include "chunk/column.h"

typedef enum {
    CHANGE_BLOCKS,
    CHANGE_OTHER, // its pending ticks, or it has left memory and may come back different
} chunk_change_t;

// Whether a listener that makes meshes does so before the edit returns.
typedef enum { REMESH_NOW, REMESH_ON_WORKERS } remesh_t;

typedef struct listener listener_t;

// Embed this as the first member of the observing struct. Each function is optional, and is called
// on the owner's thread. None may add or remove a listener.
struct listener {
    // A resident chunk's blocks or pending ticks are about to change.
    void (*before_change)(listener_t *listener, chunk_pos_t chunk);

    // A chunk's unsaved edits are about to be dropped. `blocks` is NULL if they could not be read.
    void (*before_discard)(listener_t *listener, chunk_pos_t chunk, const block_column_t *blocks);

    // One cell has a new state. Bulk edits do not call this.
    void (*block_set)(listener_t *listener, block_pos_t at, state_t state);
    void (*chunk_changed)(listener_t *listener, chunk_pos_t chunk, chunk_change_t change);

    // These sections look different, since their own or bordering cells or light have changed.
    void (*sections_changed)(listener_t *listener, chunk_pos_t chunk, uint64_t sections,
                             remesh_t remesh);

    // Writes into the chunks and the level whatever the listener keeps in a form of its own.
    bool (*flush)(listener_t *listener, cr_error *error);

    // The simulation is about to look at a resident chunk.
    void (*before_read)(listener_t *listener, chunk_pos_t chunk);

    listener_t *next;
    listener_t **link; // the pointer to this listener in the list
};

// All zeros is empty. Listeners with `before_read` come first, since it is called many times a tick
// and there may be thousands of snapshots.
typedef struct {
    listener_t *first;
} listeners_t;

void listeners_add(listeners_t *listeners, listener_t *listener);
void listeners_remove(listener_t *listener);

static inline void listeners_notify_read(const listeners_t *listeners, chunk_pos_t chunk) {
    for (listener_t *each = listeners->first; each && each->before_read; each = each->next)
        each->before_read(each, chunk);
}

// Calls one of the functions of each listener that has it.
#define listeners_notify(listeners, function, ...) \
    for (listener_t *each_ = (listeners)->first; each_; each_ = each_->next) \
    (each_->function ? each_->function(each_, __VA_ARGS__) : (void)0)
