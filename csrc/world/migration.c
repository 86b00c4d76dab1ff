#include "world/migration.h"

#include <stdlib.h>

#include "storage/region/native_store.h"
#include "world/eviction.h"
#include "world/saving.h"
#include "world/visit.h"

static bool mark_if_outdated(world_t *world, int slot, void *context, cr_error *error) {
    (void)context;
    (void)error;
    const block_column_t *blocks = world->chunks.blocks[slot];
    if (blocks && blocks->is_outdated) chunk_table_mark_unsaved(&world->chunks, slot);
    return true;
}

// A damaged chunk is left as it is. If it is repaired later, it is still corrected as it loads.
static bool rewrite_outdated_chunks(world_t *world, cr_error *error) {
    chunk_list_t chunks = {0};
    damages_t unlisted = {0};
    const visit_t visit = {STAGE_BLOCKS, .skips_damage = true, .visitor = mark_if_outdated};
    bool ok = world->store->list(world->store, &chunks, &unlisted, error);
    if (ok) ok = world_visit(world, chunks.items, chunks.count, visit, error);
    if (ok) ok = world_save(world, error);
    damages_free(&unlisted);
    free(chunks.items);
    return ok;
}

bool world_migrate(world_t *world, cr_error *error) {
    if (!rewrite_outdated_chunks(world, error)) return false;
    native_store_end_migration(world->store);
    if (!world_save(world, error)) return false;
    world->save->level.format_version = SAVE_FORMAT_VERSION;
    for (int slot = world->chunks.count - 1; slot >= 0; slot--) world_try_unload(world, slot);
    return true;
}
