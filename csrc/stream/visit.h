// Work over any number of chunks in bounded memory: a batch is brought in, visited, and trimmed.
#pragma once

#include "stream/pipeline.h"

// The slot's blocks are NULL where a read-only world has no chunk.
typedef bool visitor_t(world_t *world, int slot, void *context, cr_error *error);

// Has the chunks that could not be read, as opposed to understood, tried again.
void world_retry_failed_reads(world_t *world);

// Touches each chunk, and stops at a damaged one. The visitor may be NULL.
bool world_visit(world_t *world, const chunk_pos_t *chunks, int count, stage_t stage,
                 visitor_t *visitor, void *context, cr_error *error);

// The same, but a damaged chunk is visited too, as one with no blocks.
bool world_visit_sound(world_t *world, const chunk_pos_t *chunks, int count, stage_t stage,
                       visitor_t *visitor, void *context, cr_error *error);

// For reading: whichever of those two the world was opened for.
bool world_scan(world_t *world, const chunk_pos_t *chunks, int count, stage_t stage,
                visitor_t *visitor, void *context, cr_error *error);
bool world_scan_box(world_t *world, const cr_box *box, stage_t stage, visitor_t *visitor,
                    void *context, cr_error *error);

// Boxes lie within the world, and their arrays are indexed [x][y][z].
bool world_visit_box(world_t *world, const cr_box *box, stage_t stage, visitor_t *visitor,
                     void *context, cr_error *error);

// The part of a box in one chunk. x and z are the world's; y counts from its bottom.
typedef struct {
    block_pos_t low, end;
    size_t first; // the array's index of `low`
    size_t x_stride, y_stride;
} overlap_t;

overlap_t overlap_of(const world_t *world, int slot, const cr_box *box);

// The array's index of the row along z.
static inline size_t overlap_row(const overlap_t *overlap, int x, int y) {
    return overlap->first + (size_t)(x - overlap->low.x) * overlap->x_stride +
           (size_t)(y - overlap->low.y) * overlap->y_stride;
}

bool world_read_blocks(world_t *world, cr_box box, state_t *states, cr_error *error);
bool world_read_light(world_t *world, cr_box box, int shift, uint8_t *levels, cr_error *error);

// With `stride` 0, one state fills the box; with 1, there is one for each cell. A state that
// the format cannot hold, or a damaged chunk, is found before anything changes.
bool world_write_blocks(world_t *world, cr_box box, const state_t *states, int stride,
                        cr_error *error);
