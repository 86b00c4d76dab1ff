#include "world/progress.h"

bool world_report(const world_t *world, int64_t done, int64_t total, cr_error *error) {
    const cr_progress *progress = &world->progress;
    if (!progress->report) return true;
    const int64_t unit = 1 + total / INT32_MAX; // so that both numbers fit in 32 bits
    if (progress->report(progress->context, (int32_t)(done / unit), (int32_t)(total / unit)))
        return true;
    return fail(error, CR_REFUSED, "stopped by the caller");
}
