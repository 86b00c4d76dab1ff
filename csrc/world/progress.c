#include "world/progress.h"

bool world_report(const world_t *world, int64_t done, int64_t total, cr_error *error) {
    const cr_progress *progress = &world->progress;
    const int64_t unit = 1 + total / INT32_MAX;
    return !progress->report ||
           progress->report(progress->context, (int32_t)(done / unit), (int32_t)(total / unit)) ||
           fail(error, CR_REFUSED, "stopped by the caller");
}
