// Turns what a running game has besides blocks into instances: its entities, and the cracks in the
// blocks that its players are mining.
#pragma once

#include "render/entity/batches.h"
#include "render/entity/item_cache.h"
#include "sim/entity/entities.h"

// Where the instances of one frame go, and what they are made from.
typedef struct {
    batches_t *batches;
    item_cache_t *items;
    const frame_t *frame;
    terrain_t terrain;
} entity_sink_t;

// These leave out what is not in view, and what there is no memory for.
void entity_add(const entity_sink_t *sink, const entity_pose_t *pose);
void cracks_add(const entity_sink_t *sink, const mining_progress_t *mining);
