#include "world/visit.h"

#include <string.h>

#include "base/numbers.h"
#include "world/edit.h"
#include "world/eviction.h"
#include "world/progress.h"
#include "world/rollback.h"

static bool visit_batch(world_t *world, const chunk_pos_t *chunks, int count, visit_t visit,
                        cr_error *error) {
    // Trimming comes first, so that a failed save is never blamed on work that was done.
    if (!world_trim(world, error)) return false;
    chunk_pos_t remaining[VISIT_BATCH];
    if (visit.bypass) {
        chunks = memcpy(remaining, chunks, (size_t)count * sizeof *chunks);
        if (!visit.bypass(world, remaining, &count, visit.bypass_context, error)) return false;
    }
    if (!world_require(world, chunks, count, visit.stage, error)) return false;
    for (int i = 0; i < count; i++) {
        const int slot = chunk_table_find(&world->chunks, chunks[i]);
        const cr_error *damage = world->chunks.damage[slot];
        if (damage && !visit.skips_damage) {
            *error = *damage;
            return false;
        }
        // If the whole world has been moved or deleted, that is an error even when skipping damage.
        if (damage && damage->status == CR_IO_FAILED && !store_check_in_place(world->store, error))
            return false;
        if (world->undo_log && !undo_log_note(world, slot, error)) return false;
        world_touch(world, slot);
        if (visit.visitor && !visit.visitor(world, slot, visit.context, error)) return false;
    }
    return true;
}

static bool visit_batches(world_t *world, const chunk_pos_t *chunks, int count, visit_t visit,
                          bool reports, cr_error *error) {
    world_retry_failed_reads(world);
    for (int first = 0, size = 0; first < count; first += size) {
        size = min_int(VISIT_BATCH, count - first);
        if (!visit_batch(world, &chunks[first], size, visit, error)) return false;
        if (reports && !world_report(world, first + size, count, error)) return false;
    }
    return true;
}

bool world_visit(world_t *world, const chunk_pos_t *chunks, int count, visit_t visit,
                 cr_error *error) {
    return visit_batches(world, chunks, count, visit, count > VISIT_BATCH, error);
}

bool world_visit_quietly(world_t *world, const chunk_pos_t *chunks, int count, visit_t visit,
                         cr_error *error) {
    return visit_batches(world, chunks, count, visit, false, error);
}
