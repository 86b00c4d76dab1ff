// The public functions that load and audit a world's packs.
#include <string.h>

#include "api/handle.h"
#include "base/numbers.h"
#include "content/model/audit.h"

cr_status cr_world_load_models(cr_world *world, cr_error *error) {
    if (!check_world(world, error)) return error->status;
    return status_of(world_bake_models(world->world, error), error);
}

bool copy_findings(const findings_t *all, cr_finding *findings, int32_t capacity, int32_t *count,
                   cr_error *error) {
    if (!check_not_null(count, error) || (capacity > 0 && !check_not_null(findings, error)))
        return false;
    *count = all->list.count;
    for (int i = 0; i < min_int(*count, capacity); i++) {
        const finding_t *finding = &all->list.items[i];
        findings[i] = (cr_finding){finding->severity == FINDING_ERROR, finding->file, finding->line,
                                   finding->message};
    }
    return true;
}

cr_status cr_world_findings(cr_world *world, cr_finding *findings, int32_t capacity, int32_t *count,
                            cr_error *error) {
    if (!check_world(world, error)) return error->status;
    return status_of(copy_findings(&world->world->save->findings, findings, capacity, count, error),
                     error);
}

// Checks that the world has a pack besides the built-in one, and bakes the models.
static bool load_last_pack(cr_world *world, cr_error *error) {
    if (!check_world(world, error)) return false;
    if (content_packs(world->world->save->content)->count == LEVEL_BUILT_IN + 1)
        return fail(error, CR_BAD_ARGUMENT, "the world has no pack");
    return world_bake_models(world->world, error);
}

cr_status cr_world_audit_pack(cr_world *world, cr_pack_counts *counts, cr_error *error) {
    if (!check_not_null(counts, error)) return error->status;
    if (!load_last_pack(world, error)) return error->status;
    world_t *audited = world->world;
    pack_stack_t *packs = content_lock_packs(audited->save->content);
    const bool ok = audit_last_pack(audited->registry, packs, &audited->progress, counts, error);
    content_unlock_packs(audited->save->content, &audited->save->findings);
    return status_of(ok, error);
}

static bool has_file_for(const pack_t *pack, const block_t *block) {
    return name_map_get(&pack->by_name[RESOURCE_DEFINITION], text_of(block->name)) != MAP_ABSENT ||
           name_map_get(&pack->by_name[RESOURCE_BLOCKSTATE], text_of(block->name)) != MAP_ABSENT;
}

cr_status cr_world_pack_states(cr_world *world, bool *states, cr_error *error) {
    if (!check_not_null(states, error)) return error->status;
    if (!load_last_pack(world, error)) return error->status;
    const registry_t *registry = world->world->registry;
    const pack_stack_t *packs = content_packs(world->world->save->content);
    const int level = packs->count - 1;
    memset(states, 0, STATE_LIMIT * sizeof *states);
    for (int i = 0; i < registry->defined_block_count; i++) {
        const block_t *block = &registry->blocks[i];
        const bool is_named = has_file_for(&packs->packs[level], block);
        for (int state = block->first_state; state < block->first_state + block->state_count;
             state++)
            states[state] = state_has(registry, (state_t)state, TRAIT_VISIBLE) &&
                            (is_named || world->world->models->pack_level_of[state] == level);
    }
    return status_of(true, error);
}
