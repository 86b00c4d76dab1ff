// A store is where one dimension's chunks are kept on disk. Each layout (region/ and alpha/)
// implements the same few functions, which list chunks and read or write their NBT. The functions
// here add what all layouts share: locking, decoding, and noticing files that have been moved.
// store_open.h opens a store, or creates one.
#pragma once

#include "os/archive.h"
#include "storage/anvil/decode.h"
#include "storage/chunk_set.h"
#include "storage/damage.h"
#include "storage/level/level.h"
#include "storage/region/region_names.h"

// A chunk to be written.
typedef struct {
    chunk_pos_t position;
    const block_column_t *blocks;
    const light_column_t *light;  // for other tools, since Craton computes its own; may be NULL
    const block_column_t *stored; // the chunk as the files have it, if the store has read that

    // Craton's own format also takes the chunk's NBT already compressed with zlib, in place of the
    // blocks and the light.
    const uint8_t *deflated;
    size_t deflated_size;
    int deflated_version; // its DataVersion
} chunk_snapshot_t;

typedef enum {
    FORMAT_CRATON,
    FORMAT_ANVIL,
    FORMAT_MCREGION,
    FORMAT_ALPHA,
    FORMAT_MCCPP,
} store_format_t;

typedef enum { SIDE_ENTITIES, SIDE_POI, SIDE_COUNT } side_t; // see side_files.h

typedef struct store store_t;

// An implementation embeds this as its first member. Every function but `write` is safe on any
// thread, even during a write.
struct store {
    store_format_t format;
    const char *format_name;    // for messages, with its article: "an Alpha"
    const char *edge_generator; // makes the terrain beyond the stored chunks: "void" or "flat"
    const char *id_table;       // which numeric block ids it uses: "minecraft" or "mccpp"
    path_t folder;              // the world's folder
    path_t chunk_folder;        // within it, where this dimension's files are
    path_t origin;    // opens the same chunks again: the folder, or the part of it that was given
    path_t dimension; // "overworld", "nether", "end", "namespace:name" or "DIM7"
    bool has_sky;
    bool has_ceiling;
    bool has_minecraft_terrain; // in a converted save, Minecraft goes on generating its own land
    archive_t *archive;         // the zip that the world is in, or NULL
    region_names_t region_names;
    _Atomic bool has_chunk_folder; // it has existed; a new world has none until it stores a chunk
    struct {
        path_t folder; // or ""
        region_names_t names;
    } sides[SIDE_COUNT];

    // The files that have been listed, read or written, each by its first chunk. A missing file
    // usually means chunks that were never stored. One of these has been taken away instead, and
    // its chunks must not read as air or be generated again.
    chunk_set_t *known_files;
    chunk_set_t *lost_files; // those of them that have been found missing
    chunk_set_t *deleted;    // chunks that count as missing, and that the next save removes

    registry_t *registry;
    translator_t *translator;
    extent_t extent;
    bool takes_unfinished;
    file_t lock;      // held by a writer
    file_t home;      // the world's folder or zip, kept open to detect that it has been replaced
    int thread_count; // that a write in place may use
    bool has_failed_write; // so what the files show may be half done, or not on the disk
    bool may_have_journal; // world/journal.h
    store_t *base;         // another program's world, read wherever this one has no chunk; or NULL

    // Appends every stored chunk, without reading any. Files that cannot be listed go into
    // `damages`.
    bool (*list)(const store_t *store, chunk_list_t *chunks, damages_t *damages, cr_error *error);

    // `nbt` is left empty if the chunk is not stored.
    bool (*read)(const store_t *store, chunk_pos_t chunk, buffer_t *nbt, cr_error *error);
    path_t (*file_of)(const store_t *store, chunk_pos_t chunk);

    // Returns once everything is durable. After a failure, each chunk is wholly old or wholly new.
    // It may reorder the chunks. NULL in a read-only store.
    bool (*write)(store_t *store, const level_t *level, chunk_snapshot_t *chunks, int count,
                  cr_error *error);

    // Whether the format can store the state. NULL if it can store them all.
    bool (*holds)(const store_t *store, state_t state);

    // Whether Craton had stored this chunk by the time the world was opened, even if another
    // program has rewritten it since. NULL in other programs' worlds.
    bool (*is_own_chunk)(const store_t *store, chunk_pos_t chunk);

    // Frees what an implementation keeps beyond these fields. Optional.
    void (*release)(store_t *store);
};

// For implementations: zeroed memory of `size` bytes, with the common fields set.
store_t *store_allocate(size_t size, store_format_t format, const char *folder,
                        registry_t *registry, cr_error *error);
void store_close(store_t *store);

// One writer at a time. Readers take no lock.
bool store_lock(store_t *store, cr_error *error);

// Fails if the world or its base has been moved, deleted or replaced. Files are read by path, so
// after that a stored chunk would look missing, or come from another world.
bool store_check_in_place(const store_t *store, cr_error *error);

// For implementations. The first records that the chunk's file exists. The second fails if that
// file is known to have existed and is missing now.
bool store_note_file(const store_t *store, chunk_pos_t chunk, cr_error *error);
bool store_check_file(const store_t *store, chunk_pos_t chunk, cr_error *error);

// Call this before removing the chunk's file on purpose.
void store_forget_file(const store_t *store, chunk_pos_t chunk);

bool store_check_chunk_folder(const store_t *store, cr_error *error);

// Call this before writing. It fails if the path no longer leads to the world that was locked.
bool store_check_still_ours(store_t *store, cr_error *error);

static inline bool store_has_regions(const store_t *store) { return store->format < FORMAT_ALPHA; }

// Whoever reads the files directly must skip such a chunk.
static inline bool store_is_deleted(const store_t *store, chunk_pos_t chunk) {
    return chunk_set_contains(store->deleted, chunk);
}

// Whether the chunks are another program's. Only edited chunks are written to such a store.
static inline bool store_is_foreign(const store_t *store) {
    return store->format != FORMAT_CRATON || store->base;
}

// The remaining functions fall back on the base store.

bool store_list(const store_t *store, chunk_list_t *chunks, damages_t *damages, cr_error *error);

// `*blocks` is NULL if the chunk is not stored, or is unfinished and left out. Craton's own worlds
// leave out only chunks of air, since generating over any other would lose blocks. On failure,
// `*culprit` is the store whose file is at fault.
bool store_load(const store_t *store, chunk_pos_t chunk, block_column_t **blocks,
                const store_t **culprit, cr_error *error);

// Whether store_load may find no blocks for a chunk that store_list gave.
bool store_may_leave_out(const store_t *store);

// Whether store_load would find the chunk. This reads its NBT, which alone says whether it is
// finished. PRESENCE_UNREADABLE means that the chunk, or its whole file, is damaged.
typedef enum { PRESENCE_NONE, PRESENCE_STORED, PRESENCE_UNREADABLE } presence_t;
presence_t store_probe(const store_t *store, chunk_pos_t chunk);

// Decodes NBT that was read for `chunk`, and checks that it belongs there. `*blocks` is as for
// store_load.
bool store_decode(const store_t *store, chunk_pos_t chunk, const buffer_t *nbt,
                  block_column_t **blocks, cr_error *error);

// The same by way of stored_chunk_decode_packed, unless `packed` is NULL.
bool store_decode_packed(const store_t *store, chunk_pos_t chunk, const buffer_t *nbt,
                         packed_sections_t *packed, block_column_t **blocks, cr_error *error);
