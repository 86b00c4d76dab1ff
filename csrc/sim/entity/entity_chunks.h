// The decoded entities, indexed by chunk, and how they get from and to the chunks' NBT.
//
// Every chunk of the ticking area is decoded, and so is any other that an entity has entered. A
// chunk lists its entities in the order of its NBT, which is the order in which they act.
//
// A decoded chunk with changes is the truth, until a flush writes it. Whatever else changes a
// chunk's entities flushes first. So a decoded chunk without changes can be dropped at any time,
// and is when its NBT has been replaced.
#pragma once

#include "sim/entity/entities.h"
#include "sim/entity/pool.h"

typedef ARRAY_OF(int) index_list_t;

typedef enum {
    CHANGES_NONE,
    CHANGES_PASSIVE, // only to imported entities, by themselves: no reason to rewrite their chunk
    CHANGES_REAL,
} entity_changes_t;

typedef struct {
    chunk_pos_t position;
    index_list_t members; // indices into the pool
    entity_changes_t changes;
    bool is_ticking;
    bool is_closed;     // it cannot store entities, and has no members
    bool is_stale;      // it must be decoded again
    bool must_wake;     // blocks have changed in it, or beside it
    bool has_removals;  // some members are ENTITY_REMOVED
    const uint8_t *nbt; // a reference to what its column held when they last agreed; or NULL
    int version;        // in which it is written

    // The payloads of the entities that are not simulated.
    buffer_t others;
    int other_count;
    int others_version;
} entity_chunk_t;

typedef ARRAY_OF(entity_chunk_t *) entity_chunk_list_t;

// No result depends on whether a field here is fresh from a reset.
struct entities {
    listener_t listener;
    simulation_t *simulation;
    entity_type_t types[ENTITY_KINDS];
    entity_pool_t pool;

    entity_chunk_list_t chunks; // all that are decoded, in no order
    map_t index_by_chunk;
    entity_chunk_list_t ticking; // in the order of the ticking area
    int64_t area_revision;
    bool is_current; // no chunk has gone stale since `ticking` was made

    uint32_t pass;     // counts the game ticks in which entities were moved
    bool has_surfaces; // the rule, in the latest of them
    bool was_survival; // when fuses were last looked at
    bool may_merge;    // an item has changed since the items were last merged
    bool may_explode;  // a fuse may have run out
    bool has_removals;
};

// The function of the listener.
void entity_chunks_on_change(listener_t *listener, chunk_pos_t position, chunk_change_t change);

// Decodes the ticking area, and writes and drops all other chunks.
bool entity_chunks_follow_area(entities_t *entities, cr_error *error);

// NULL unless it is decoded.
entity_chunk_t *entity_chunks_find(const entities_t *entities, chunk_pos_t position);

// Loads and decodes the chunk if need be. NULL after a failure.
entity_chunk_t *entity_chunks_get(entities_t *entities, chunk_pos_t position, cr_error *error);

bool entity_chunks_write(entities_t *entities, cr_error *error);

// Writes the chunks that thereby stop being untouched. Block ticks depend on that flag, so it must
// not wait for a flush, which may come at any time.
bool entity_chunks_write_touched(entities_t *entities, cr_error *error);

void entity_chunks_clear(entities_t *entities);

// Whether the chunk can store this entity. If not, the error is CR_REFUSED and says why, unless
// memory ran out. If so, its list has room for one more.
bool entity_chunk_admit(const entities_t *entities, entity_chunk_t *chunk, const entity_t *entity,
                        cr_error *error);

static inline chunk_pos_t chunk_of_point(const double point[AXIS_COUNT]) {
    const block_pos_t cell = block_containing(point);
    return chunk_at(cell.x, cell.z);
}

// Call it when a member has changed by itself.
static inline void entity_note_change(const entities_t *entities, entity_chunk_t *chunk,
                                      int index) {
    if (!(entities->pool.flags[index] & ENTITY_IMPORTED)) chunk->changes = CHANGES_REAL;
    else if (chunk->changes == CHANGES_NONE) chunk->changes = CHANGES_PASSIVE;
}

// Call it when something acts on a member. That wakes it, and makes an imported one Craton's own.
static inline void entity_disturb(entities_t *entities, entity_chunk_t *chunk, int index) {
    entities->pool.flags[index] &= (uint8_t) ~(ENTITY_IMPORTED | ENTITY_ASLEEP);
    entities->may_merge = true;
    chunk->changes = CHANGES_REAL;
}

static inline void entity_remove(entities_t *entities, entity_chunk_t *chunk, int index) {
    entity_note_change(entities, chunk, index);
    entities->pool.flags[index] |= ENTITY_REMOVED;
    entities->has_removals = chunk->has_removals = true;
}

// Takes the removed entities out of their lists and the pool.
void entity_chunks_sweep(entities_t *entities);

// Visits the entities of the ticking area whose boxes overlap `box`, in a fixed order. The visitor
// may remove entities, and add none.
typedef void entity_visitor_t(entities_t *entities, entity_chunk_t *chunk, int index,
                              void *context);
void entities_visit_box(entities_t *entities, const body_t *box, entity_visitor_t *visit,
                        void *context);

static inline body_t entity_body(const entities_t *entities, int index) {
    const entity_type_t *type = &entities->types[entities->pool.kind[index]];
    const double *at = entities->pool.position[index];
    const double half = type->width / 2;
    return (body_t){{at[AXIS_X] - half, at[AXIS_Y], at[AXIS_Z] - half},
                    {at[AXIS_X] + half, at[AXIS_Y] + type->height, at[AXIS_Z] + half}};
}
