// Worlds: opening, reading, editing and saving them.
//
// Any number of worlds may be open. Each may be used from any thread, but from one at a time.
// Coordinates are world coordinates: +X is east, +Y up and +Z south.
#pragma once

#include "craton/rules.h"

#pragma GCC visibility push(default)

typedef struct cr_world cr_world;

// An index into one world's table of block states. Air is 0.
typedef uint16_t cr_state;

enum { CR_STATE_LIMIT = 65536 };

// An index into one world's table of biomes.
typedef uint16_t cr_biome;

typedef struct cr_chunk {
    int32_t x, z;
} cr_chunk;

// Arrays that go with a box are indexed [x][y][z].
typedef struct cr_box {
    int32_t min[3];
    int32_t size[3];
} cr_box;

// Start from cr_default_world_def, which later releases can extend.
typedef struct cr_world_def {
    const char *path;         // NULL for a new world that lives in memory
    const char *const *packs; // folders, zips or blocks.mccpp files; later ones win
    int32_t pack_count;
    int32_t threads;  // including the caller's; 0 means one for each core
    int32_t cache_mb; // chunks are evicted when they take more memory than this

    // For cr_world_create.
    int64_t seed;
    const char *generator; // "default", "flat" or "void"
    const char *settings;  // YAML or JSON that overrides the generator's defaults, or NULL
    int32_t min_y;
    int32_t height;
    bool harmless; // turns the rule `damage` off

    // For cr_world_open.
    bool writable;
    const char *id_table;  // for Alpha worlds: "auto", "minecraft" or "mccpp"
    const char *dimension; // "overworld", "nether", "end", "namespace:name", or NULL for the first
    bool unfinished;       // chunks that Minecraft had only begun are read too
    bool skips_damage;     // a damaged chunk reads as air, and is listed by cr_world_damage
    bool forgets_packs;    // if `packs` is empty, do not fall back on those that it was saved with

    // For cr_world_create: `settings` is complete, as from cr_world_settings, so no defaults apply.
    bool settings_are_whole;

    // For cr_world_open, with a save that holds only the changes to another world. `source` is that
    // world's new path if it has moved, or NULL; the next save records it. `trusts_source` accepts
    // that world even if it looks different.
    const char *source;
    bool trusts_source;

    // For cr_world_open, in place of `writable`: edits stay in memory, and no file is written.
    bool copy_on_write;

    // For cr_world_open, with `writable`: also takes one of Minecraft's Anvil worlds from before
    // 1.18. Its chunks can be deleted, but not edited.
    bool may_be_old;

    // For cr_world_create. NULL gives the creative defaults.
    const cr_rules *rules;
} cr_world_def;

cr_world_def cr_default_world_def(void);

// Refuses a folder that is not empty.
cr_status cr_world_create(const cr_world_def *def, cr_world **world, cr_error *error);
cr_status cr_world_open(const cr_world_def *def, cr_world **world, cr_error *error);

// Returns when the world is on disk. For a world in memory, `path` is its new folder. Otherwise
// pass NULL.
cr_status cr_world_save(cr_world *world, const char *path, cr_error *error);

// Restores the blocks, the time, the rules and the player to the last save, or to the world's
// start. No edit, however large, reaches the world's files before a save. Generated chunks may.
cr_status cr_world_rollback(cr_world *world, cr_error *error);

// New rules apply from the next tick, and are saved with the world.
cr_status cr_world_get_rules(cr_world *world, cr_rules *rules, cr_error *error);
cr_status cr_world_set_rules(cr_world *world, const cr_rules *rules, cr_error *error);

// Saves nothing. Destroy the world's game first.
void cr_world_destroy(cr_world *world);

typedef struct cr_world_info {
    int32_t min_y;
    int32_t height;
    int64_t seed;
    int64_t time; // in ticks; 0 is noon
    double daylight;
    double sun_direction[3];
    int32_t state_count;
    bool writable;
    bool has_folder; // false if it is copy-on-write
    bool has_seed;   // another program's world may not say, and `seed` is then 0
} cr_world_info;

cr_status cr_world_describe(cr_world *world, cr_world_info *info, cr_error *error);
cr_status cr_world_set_time(cr_world *world, int64_t time, cr_error *error);

// These two fill up to `capacity` chunks, and set `*count` to how many there are. The first lists
// the chunks that are part of the world: those that were stored, generated or touched. The second
// lists those of them that are in memory.
cr_status cr_world_chunks(cr_world *world, cr_chunk *chunks, int32_t capacity, int32_t *count,
                          cr_error *error);
cr_status cr_world_loaded_chunks(cr_world *world, cr_chunk *chunks, int32_t capacity,
                                 int32_t *count, cr_error *error);

// The lowest and the highest coordinates among cr_world_chunks, if it has any. It reads only the
// outermost chunks.
cr_status cr_world_chunk_bounds(cr_world *world, bool *has_chunks, cr_chunk bounds[2],
                                cr_error *error);

// Like cr_world_chunks, but it reads no chunk, and so also lists those that are unfinished.
cr_status cr_world_indexed_chunks(cr_world *world, cr_chunk *chunks, int32_t capacity,
                                  int32_t *count, cr_error *error);

// Saves the world, and drops the chunks from memory. A world with no folder keeps those that were
// edited.
cr_status cr_world_unload(cr_world *world, const cr_chunk *chunks, int32_t count, cr_error *error);

// Generates those of the chunks that are missing, and lights them all.
cr_status cr_world_generate(cr_world *world, const cr_chunk *chunks, int32_t count,
                            cr_error *error);

// Discards the chunks' light, and computes it again.
cr_status cr_world_relight(cr_world *world, const cr_chunk *chunks, int32_t count, cr_error *error);

// A writable world generates a missing chunk when it is touched. A read-only one reads air there.
cr_status cr_world_get_block(cr_world *world, int32_t x, int32_t y, int32_t z, cr_state *state,
                             cr_error *error);
cr_status cr_world_set_block(cr_world *world, int32_t x, int32_t y, int32_t z, cr_state state,
                             cr_error *error);
cr_status cr_world_read_blocks(cr_world *world, const cr_box *box, cr_state *states,
                               cr_error *error);
cr_status cr_world_write_blocks(cr_world *world, const cr_box *box, const cr_state *states,
                                cr_error *error);
cr_status cr_world_fill_blocks(cr_world *world, const cr_box *box, cr_state state, cr_error *error);

typedef enum cr_light_channel { CR_SKY_LIGHT, CR_BLOCK_LIGHT } cr_light_channel;

cr_status cr_world_read_light(cr_world *world, const cr_box *box, cr_light_channel channel,
                              uint8_t *levels, cr_error *error);

// Fills CR_STATE_LIMIT counts: the number of cells of each state, in the chunks that
// cr_world_chunks lists.
cr_status cr_world_count_states(cr_world *world, uint64_t *counts, cr_error *error);

// Parses a name such as "oak_stairs[facing=east]". It may omit "minecraft:", and any property that
// has its default value.
cr_status cr_state_parse(cr_world *world, const char *text, cr_state *state, cr_error *error);

// The same, but an undefined state is added to the table, like an undefined state in a save.
cr_status cr_state_declare(cr_world *world, const char *text, cr_state *state, cr_error *error);

// The same for a state from another table, with the data_version of its cr_state_info.
cr_status cr_state_declare_as_of(cr_world *world, const char *text, int32_t data_version,
                                 cr_state *state, cr_error *error);

// The full names of the defined states, in the order of their ids from 0, with a newline between
// them. Undefined states have the ids that follow.
cr_status cr_state_defined_names(cr_world *world, cr_bytes *names, cr_error *error);

enum { CR_PROPERTY_LIMIT = 16 };

// Boxes of six numbers, x0, y0, z0, x1, y1, z1, in blocks from the cell's lowest corner.
typedef struct cr_shape {
    int32_t box_count;
    const float *boxes;
} cr_shape;

// The strings and boxes last as long as the world.
typedef struct cr_state_info {
    const char *name;
    int32_t property_count;
    const char *property_names[CR_PROPERTY_LIMIT]; // sorted
    const char *property_values[CR_PROPERTY_LIMIT];
    uint8_t emission;
    uint8_t light_filter;
    uint8_t closed_faces; // those that block light; from bit 0: down, up, north, south, west, east
    bool opaque;
    cr_shape shape; // what the player's aim and rays hit
    cr_shape collision;
    int32_t data_version; // for an undefined state from a Minecraft file, that file's; or 0
} cr_state_info;

cr_status cr_state_describe(cr_world *world, cr_state state, cr_state_info *info, cr_error *error);

#pragma GCC visibility pop
