#include "stream/visit.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "stream/edit.h"
#include "stream/saving.h"

enum { BATCH_SIZE = 256 };

void world_retry_failed_reads(world_t *world) {
    for (int slot = world->chunks.count - 1; world->has_failed_reads && slot >= 0; slot--)
        if (world->chunks.damage[slot] && world->chunks.damage[slot]->status == CR_IO_FAILED)
            world_forget_gap(world, slot);
    world->has_failed_reads = false;
}

static bool visit(world_t *world, const chunk_pos_t *chunks, int count, stage_t stage,
                  bool skips_damage, visitor_t *visitor, void *context, cr_error *error) {
    world_retry_failed_reads(world);
    for (int first = 0; first < count; first += BATCH_SIZE) {
        const int end = min_int(first + BATCH_SIZE, count);
        // Trimming comes first, so that a failed save is never blamed on work that was done.
        if (!world_trim(world, error) ||
            !world_require(world, &chunks[first], end - first, stage, error))
            return false;
        for (int i = first; i < end; i++) {
            const int slot = chunk_table_find(&world->chunks, chunks[i]);
            if (world->chunks.damage[slot] && !skips_damage) {
                *error = *world->chunks.damage[slot];
                return false;
            }
            world_touch(world, slot);
            if (visitor && !visitor(world, slot, context, error)) return false;
        }
    }
    return true;
}

bool world_visit(world_t *world, const chunk_pos_t *chunks, int count, stage_t stage,
                 visitor_t *visitor, void *context, cr_error *error) {
    return visit(world, chunks, count, stage, false, visitor, context, error);
}

bool world_visit_sound(world_t *world, const chunk_pos_t *chunks, int count, stage_t stage,
                       visitor_t *visitor, void *context, cr_error *error) {
    return visit(world, chunks, count, stage, true, visitor, context, error);
}

bool world_scan(world_t *world, const chunk_pos_t *chunks, int count, stage_t stage,
                visitor_t *visitor, void *context, cr_error *error) {
    return visit(world, chunks, count, stage, world->skips_damage, visitor, context, error);
}

typedef struct {
    cr_box box;
    void *target;
    const state_t *source;
    int stride;
    int shift;
} transfer_t;

static bool visit_box(world_t *world, const cr_box *box, stage_t stage, bool skips_damage,
                      visitor_t *visitor, void *context, cr_error *error) {
    if (box->size[AXIS_X] == 0 || box->size[AXIS_Y] == 0 || box->size[AXIS_Z] == 0) return true;
    const chunk_pos_t low = chunk_at(box->min[AXIS_X], box->min[AXIS_Z]);
    const chunk_pos_t high = chunk_at(box->min[AXIS_X] + box->size[AXIS_X] - 1,
                                      box->min[AXIS_Z] + box->size[AXIS_Z] - 1);
    chunk_pos_t batch[BATCH_SIZE];
    int count = 0;
    for (int x = low.x; x <= high.x; x++) {
        for (int z = low.z; z <= high.z; z++) {
            batch[count++] = (chunk_pos_t){x, z};
            if (count < BATCH_SIZE) continue;
            if (!visit(world, batch, count, stage, skips_damage, visitor, context, error))
                return false;
            count = 0;
        }
    }
    return visit(world, batch, count, stage, skips_damage, visitor, context, error);
}

bool world_visit_box(world_t *world, const cr_box *box, stage_t stage, visitor_t *visitor,
                     void *context, cr_error *error) {
    return visit_box(world, box, stage, false, visitor, context, error);
}

bool world_scan_box(world_t *world, const cr_box *box, stage_t stage, visitor_t *visitor,
                    void *context, cr_error *error) {
    return visit_box(world, box, stage, world->skips_damage, visitor, context, error);
}

overlap_t overlap_of(const world_t *world, int slot, const cr_box *box) {
    const chunk_pos_t chunk = world->chunks.position[slot];
    const int bottom = box->min[AXIS_Y] - world->level.extent.min_y;
    overlap_t overlap = {
        .low = {max_int(box->min[AXIS_X], chunk.x * SECTION_SIZE), bottom,
                max_int(box->min[AXIS_Z], chunk.z * SECTION_SIZE)},
        .end = {min_int(box->min[AXIS_X] + box->size[AXIS_X], (chunk.x + 1) * SECTION_SIZE),
                bottom + box->size[AXIS_Y],
                min_int(box->min[AXIS_Z] + box->size[AXIS_Z], (chunk.z + 1) * SECTION_SIZE)},
        .x_stride = (size_t)box->size[AXIS_Y] * (size_t)box->size[AXIS_Z],
        .y_stride = (size_t)box->size[AXIS_Z],
    };
    overlap.first = (size_t)(overlap.low.x - box->min[AXIS_X]) * overlap.x_stride +
                    (size_t)(overlap.low.z - box->min[AXIS_Z]);
    return overlap;
}

static bool copy_blocks_out(world_t *world, int slot, void *context, cr_error *error) {
    (void)error;
    const transfer_t *transfer = context;
    const block_column_t *column = world->chunks.blocks[slot];
    const overlap_t part = overlap_of(world, slot, &transfer->box);
    for (int x = part.low.x; x < part.end.x; x++) {
        for (int y = part.low.y; y < part.end.y; y++) {
            state_t *out = (state_t *)transfer->target + overlap_row(&part, x, y);
            for (int z = part.low.z; z < part.end.z; z++)
                *out++ = column ? block_column_get(column, x, y, z) : STATE_AIR;
        }
    }
    return true;
}

// A missing chunk is a wall, and so dark.
static bool copy_light_out(world_t *world, int slot, void *context, cr_error *error) {
    (void)error;
    const transfer_t *transfer = context;
    const light_column_t *column = world->chunks.light[slot];
    const overlap_t part = overlap_of(world, slot, &transfer->box);
    const int shift = transfer->shift;
    for (int x = part.low.x; x < part.end.x; x++) {
        for (int y = part.low.y; y < part.end.y; y++) {
            uint8_t *out = (uint8_t *)transfer->target + overlap_row(&part, x, y);
            for (int z = part.low.z; z < part.end.z; z++)
                *out++ = column ? light_column_get(column, x, y, z) >> shift & LIGHT_MAX : 0;
        }
    }
    return true;
}

static void overwrite_section(const transfer_t *transfer, const overlap_t *part, int section,
                              state_t states[SECTION_CELLS]) {
    const size_t stride = (size_t)transfer->stride;
    const int end_y = min_int(part->end.y, (section + 1) * SECTION_SIZE);
    for (int x = part->low.x; x < part->end.x; x++) {
        for (int y = max_int(part->low.y, section * SECTION_SIZE); y < end_y; y++) {
            const state_t *in = transfer->source + overlap_row(part, x, y) * stride;
            for (int z = part->low.z; z < part->end.z; z++, in += stride)
                states[cell_index(x, y, z)] = *in;
        }
    }
}

static bool copy_blocks_in(world_t *world, int slot, void *context, cr_error *error) {
    const transfer_t *transfer = context;
    const overlap_t part = overlap_of(world, slot, &transfer->box);
    chunk_edit_t edit;
    bool ok = world_begin_edit(world, slot, &edit);
    bool changed = false;
    for (int section = part.low.y >> SECTION_SHIFT; ok && section * SECTION_SIZE < part.end.y;
         section++) {
        state_t spare[SECTION_CELLS];
        state_t states[SECTION_CELLS];
        const state_t *old = block_column_states(edit.blocks, section, spare);
        memcpy(states, old, sizeof states);
        overwrite_section(transfer, &part, section, states);
        if (!memcmp(states, old, sizeof states)) continue;
        changed = true;
        ok = block_column_set_section(edit.blocks, world->registry, section, states);
    }
    ok &= world_end_edit(world, &edit);
    if (changed) world_note_bulk_edit(world, slot);
    return ok || fail_no_memory(error);
}

bool world_read_blocks(world_t *world, cr_box box, state_t *states, cr_error *error) {
    return world_scan_box(world, &box, STAGE_BLOCKS, copy_blocks_out,
                          &(transfer_t){.box = box, .target = states}, error);
}

bool world_read_light(world_t *world, cr_box box, int shift, uint8_t *levels, cr_error *error) {
    return world_scan_box(world, &box, STAGE_LIT, copy_light_out,
                          &(transfer_t){.box = box, .target = levels, .shift = shift}, error);
}

static bool check_all_held(const world_t *world, cr_box box, const state_t *states, int stride,
                           cr_error *error) {
    const size_t cells =
        (size_t)box.size[AXIS_X] * (size_t)box.size[AXIS_Y] * (size_t)box.size[AXIS_Z];
    for (size_t i = 0; world->store->holds && i < (stride ? cells : 1); i++)
        if ((i == 0 || states[i] != states[i - 1]) && !world_check_holds(world, states[i], error))
            return false;
    return true;
}

bool world_write_blocks(world_t *world, cr_box box, const state_t *states, int stride,
                        cr_error *error) {
    if (world->store && (!check_all_held(world, box, states, stride, error) ||
                         !world_visit_box(world, &box, STAGE_BLOCKS, NULL, NULL, error)))
        return false;
    return world_visit_box(world, &box, STAGE_BLOCKS, copy_blocks_in,
                           &(transfer_t){.box = box, .source = states, .stride = stride}, error);
}
