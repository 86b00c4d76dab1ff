// A world is one dimension of a save: its resident chunks, and the store and the generator that
// they come from. Python's World is a handle on one.
//
// One thread at a time, the owner, calls into a world. It alone touches the chunk table. Jobs get
// snapshots, and their results are installed by the owner, or dropped if the chunk has moved on.
#pragma once

#include "chunk/terrain.h"
#include "craton/storage.h"
#include "gen/generator.h"
#include "storage/store_open.h"
#include "world/listener.h"
#include "world/save.h"
#include "world/spill.h"

typedef struct ticket ticket_t;
typedef struct undo_log undo_log_t;

// What the files of a world that is being played allow. A replay has no files, and must still
// refuse the same things.
typedef struct {
    bool is_edited_in_place;
    bool is_alpha;
    bool lacks_entities;
    bool spares_untouched_chunks;
} world_limits_t;

typedef struct {
    save_t *save;
    registry_t *registry;   // the save's
    const models_t *models; // NULL until the first mesh
    extent_t extent;

    // Where chunks come from.
    generator_t *generator;  // NULL where missing chunks stay missing
    store_t *store;          // NULL in a world with no folder
    const bool *held_states; // in a replay, which states the recorded format could store; or NULL
    world_limits_t recorded; // in a replay, those of the recorded world
    map_t finished;          // stored chunks found finished, each with a table's stamp or 0
    map_t scanned;           // stored chunks that were lately read without being cached
    damages_t damages;       // all that has been found so far
    bool skips_damage;       // so that reading gives air there, instead of failing
    bool has_failed_reads;   // I/O errors, which unlike damage may be temporary

    // The resident chunks.
    chunk_table_t chunks;
    ticket_t *tickets;         // a list
    bool has_uncovered_chunks; // a ticket has moved, so some chunks may be evictable
    size_t cache_bytes;
    int loads_since_trim;
    size_t bytes_since_trim; // of those chunks, as they were loaded
    size_t room_at_trim;     // how far the cache was then below its limit
    map_t dropped; // unsaved, unedited chunks that are not resident, and will be generated again
    spill_t spill;

    // What changes them.
    listeners_t listeners;
    undo_log_t *undo_log; // during a bulk edit
    int game_tick_phase;  // ticks since pending block ticks last counted down

    job_queue_t *workers;
    cr_error job_failure; // memory that ran out in a job, until it is reported
    cr_progress progress;
} world_t;

world_t *world_create(const cr_world_def *def, cr_error *error);

// With `generates`, a native world makes its missing chunks even if it cannot save them. Another
// program's makes them only if it is writable.
world_t *world_open(const cr_world_def *def, store_access_t access, bool generates,
                    cr_error *error);

// The generator for missing chunks in another program's world, unless the user chooses one: "flat"
// or "void".
const char *world_edge_generator(const world_t *world);

// Sets that generator. Call it before any chunk is loaded.
bool world_set_edge(world_t *world, const char *generator, cr_error *error);

// The same, with the generator's complete settings as they were saved.
bool world_restore_generator(world_t *world, const char *name, const char *settings,
                             cr_error *error);

// Saves nothing. Its listeners and tickets must be removed first.
void world_destroy(world_t *world);

static inline bool world_has_folder_to_save(const world_t *world) {
    return world->store && world->store->write;
}
static inline bool world_is_writable(const world_t *world) {
    return !world->store || world->store->write || world->save->is_copy_on_write;
}

// Whether it is one of Minecraft's Anvil worlds, whose chunks are patched where they lie.
static inline bool world_is_edited_in_place(const world_t *world) {
    if (!world->store) return world->recorded.is_edited_in_place;
    return world_has_folder_to_save(world) && world->store->format == FORMAT_ANVIL;
}

static inline bool world_is_alpha(const world_t *world) {
    return world->store ? !store_has_regions(world->store) : world->recorded.is_alpha;
}

// Whether what happens by itself in a CHUNK_UNTOUCHED chunk is left unsaved.
static inline bool world_spares_untouched_chunks(const world_t *world) {
    if (!world->store) return world->recorded.spares_untouched_chunks;
    if (world_is_edited_in_place(world)) return true;
    return world->save->level.source.path && world_has_folder_to_save(world);
}

// Call this before dropping chunks, which a job may be saving or loading.
void world_finish_jobs(world_t *world);

// A running game keeps its entities, furnaces and player's items decoded. Call this before those
// are read from the chunks or the level, as a save does.
bool world_flush(world_t *world, cr_error *error);

bool world_has_unsaved_chunks(const world_t *world);

// Whether another program has extended the world above or below the generator's height range.
static inline bool world_has_grown(const world_t *world) {
    return !extent_equals(world->extent, world->save->level.generator_extent);
}

static inline terrain_t world_terrain(const world_t *world) {
    return (terrain_t){&world->chunks, world->registry, world->extent};
}

// The part of a store that encoding a chunk needs, which a world in memory has too.
store_t world_chunk_layout(const world_t *world);

// Whether there is any state that the world's format cannot store.
bool world_has_narrow_format(const world_t *world);

// Whether the world's format can store the state.
bool world_holds(const world_t *world, state_t state);

static inline bool world_holds_biomes(const world_t *world) {
    return !world_has_folder_to_save(world) || store_has_regions(world->store);
}

bool world_check_writable(const world_t *world, cr_error *error);
bool world_check_holds(const world_t *world, state_t state, cr_error *error);
bool world_bake_models(world_t *world, cr_error *error);
