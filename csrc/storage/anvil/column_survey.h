// Scans a column before it is written, to find the DataVersion that it needs and the blocks that
// must have block entities.
#pragma once

#include "chunk/column.h"
#include "codec/nbt.h"
#include "storage/upgrade/names.h"

typedef uint64_t state_set_t[STATE_LIMIT / 64];

typedef struct {
    const upgrades_t *upgrades;
    const registry_t *registry;
    const block_column_t *column;

    int version;              // the lowest that has all of its blocks, biomes and tags
    uint64_t entity_sections; // a bit for each that may have a block with a block entity
    state_set_t is_seen, has_entity;
} column_survey_t;

bool column_survey(column_survey_t *survey, const registry_t *registry,
                   const block_column_t *column, cr_error *error);

// Appends the payload of a default block entity, in the survey's version, for each block that needs
// one and has none, and adds their number to `count`. If memory runs out, `payloads->failed` is
// set.
void column_put_missing_entities(const column_survey_t *survey, chunk_pos_t chunk, extent_t extent,
                                 buffer_t *payloads, int *count);
