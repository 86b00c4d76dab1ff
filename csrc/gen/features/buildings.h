// A structure is a function that builds one column at a time, so each chunk builds just its own
// part. These are the helpers for such functions.
#pragma once

#include "gen/proto_chunk.h"

enum { RUIN_RADIUS = 13, TOWER_YARD_RADIUS = 11, DUNGEON_RADIUS = 18, DUNGEON_DEPTH = 14 };

// The column that is being built.
typedef struct {
    const proto_chunk_t *proto;
    const building_site_t *site;
    int x, z;        // in the proto-chunk
    int east, south; // from the site's middle
    int ground;
} column_builder_t;

void build_ruin_column(const column_builder_t *builder);
void build_tower_column(const column_builder_t *builder);
void build_dungeon_column(const column_builder_t *builder);

static inline float builder_random(const column_builder_t *builder, int y, int which) {
    return hash_fraction(hash_position(builder->site->seed, builder->east, y, builder->south),
                         which);
}

static inline void builder_put(const column_builder_t *builder, int y, state_t state) {
    proto_chunk_set(builder->proto, builder->x, y, builder->z, state);
}

// Fills from `low` to `high`, inclusive, with blocks picked at random from the list.
static inline void builder_fill_from(const column_builder_t *builder, int low, int high,
                                     const block_list_t *blocks) {
    for (int y = low; y <= high; y++)
        builder_put(builder, y, pick_block(blocks, builder_random(builder, y, 0)));
}

static inline void builder_fill(const column_builder_t *builder, int low, int high, state_t state) {
    for (int y = low; y <= high; y++) builder_put(builder, y, state);
}
