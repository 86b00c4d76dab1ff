// Reads the chunks that a box of cells lies in, on the workers.
//
// The chunks are dealt out in groups to lanes (lanes.h). A small read has one lane, on the calling
// thread.
//
// A large read that needs only blocks may be a *scan*. A lane then reads stored chunks straight
// from their files, and they bypass the cache. Any other chunk, or one that fails, is loaded as
// usual.
#pragma once

#include "bulk/cells.h"
#include "storage/anvil/packed_sections.h"

typedef struct {
    chunk_pos_t position;
    const block_column_t *blocks; // NULL where a read-only world has no chunk
    const light_column_t *light;  // NULL unless the stage is STAGE_LIT
    bool is_listed;
    packed_sections_t *packed; // in a scan, the sections that `blocks` still lacks; or NULL
} read_chunk_t;

typedef struct {
    stage_t stage;
    bool may_scan; // `read` knows of packed sections
    // Runs on any thread, so it must not use the chunk table.
    void (*read)(const read_chunk_t *chunk, const void *context, void *lane);
    // Runs on the calling thread for each lane, once it has finished, even after a failure.
    void (*end_lane)(void *context, void *lane);
    // Optional. A full lane is ended between two groups, while the others go on, and starts afresh.
    bool (*is_full)(const void *lane);
    size_t lane_size; // of each lane's own memory, which starts zeroed
    void *context;
} parallel_read_t;

// Damage is skipped if the world was opened to skip it.
bool world_read_in_parallel(world_t *world, const cr_cells *cells, const parallel_read_t *read,
                            cr_error *error);
