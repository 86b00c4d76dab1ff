#include "api/handle.h"
#include "base/numbers.h"

cr_status cr_world_load_models(cr_world *world, cr_error *error) {
    return status_of(check_world(world, error) && world_bake_models(world->world, error), error);
}

cr_status cr_world_findings(cr_world *world, cr_finding *findings, int32_t capacity, int32_t *count,
                            cr_error *error) {
    if (!check_world(world, error) || !check_given(count, error) ||
        (capacity > 0 && !check_given(findings, error)))
        return error->status;
    const findings_t *all = &world->world->packs.findings;
    *count = all->list.count;
    for (int i = 0; i < min_int(*count, capacity); i++) {
        const finding_t *finding = &all->list.items[i];
        findings[i] = (cr_finding){finding->severity == FINDING_ERROR, finding->file, finding->line,
                                   finding->message};
    }
    return status_of(true, error);
}
