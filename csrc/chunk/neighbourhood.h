// A chunk and the eight around it: all that its light and its mesh depend on.
//
// Positions here are relative to the middle chunk's lowest corner, so x and z run from -16 to 31.
#pragma once

#include "chunk/column.h"

enum {
    AROUND_SIDE = 3,
    AROUND_COUNT = AROUND_SIDE * AROUND_SIDE,
    AROUND_MIDDLE = AROUND_COUNT / 2
};

// A column is NULL if its chunk is missing or damaged. Light treats that as solid, and the mesher
// as air.
typedef struct {
    const registry_t *registry;
    bool is_skyless;
    chunk_pos_t middle;
    const block_column_t *blocks[AROUND_COUNT];
    const light_column_t *light[AROUND_COUNT];
} neighbourhood_t;

// A neighbourhood only borrows its columns from the chunk table. A job must retain them.
void neighbourhood_retain(const neighbourhood_t *around);
void neighbourhood_release(const neighbourhood_t *around);

static inline int around_index(int dx, int dz) { return (dz + 1) * AROUND_SIDE + dx + 1; }

static inline chunk_pos_t around_chunk(chunk_pos_t middle, int index) {
    return chunk_offset(middle, index % AROUND_SIDE - 1, index / AROUND_SIDE - 1);
}

static inline int around_index_of(block_pos_t at) {
    return around_index(at.x >> SECTION_SHIFT, at.z >> SECTION_SHIFT);
}

static inline int around_height(const neighbourhood_t *around) {
    return around->blocks[AROUND_MIDDLE]->section_count * SECTION_SIZE;
}

// False above and below the world, and in a missing chunk.
static inline bool around_has(const neighbourhood_t *around, block_pos_t at) {
    return at.y >= 0 && at.y < around_height(around) && around->blocks[around_index_of(at)];
}

static inline state_t around_state(const neighbourhood_t *around, block_pos_t at) {
    if (!around_has(around, at)) return STATE_AIR;
    return block_column_get(around->blocks[around_index_of(at)], at.x, at.y, at.z);
}

static inline uint8_t around_light(const neighbourhood_t *around, block_pos_t at) {
    if (!around_has(around, at)) return outside_light(around->is_skyless);
    return light_column_get(around->light[around_index_of(at)], at.x, at.y, at.z);
}

// For each chunk of a neighbourhood, a bit for each section.
typedef struct {
    uint64_t sections[AROUND_COUNT];
} section_set_t;

// Adds the sections whose meshes depend on a cell: those that hold it or any of its 26 neighbours.
void section_set_add_around(section_set_t *set, block_pos_t at, int height);
