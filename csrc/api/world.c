// The public functions that open, save and close a world, and manage its chunks.
#include <stdlib.h>
#include <string.h>

#include "api/handle.h"
#include "base/numbers.h"
#include "sim/daylight.h"
#include "sim/replay/snapshot.h"
#include "storage/level/rules.h"
#include "world/edit.h"
#include "world/eviction.h"
#include "world/listing.h"
#include "world/rollback.h"
#include "world/saving.h"
#include "world/visit.h"

cr_world_def cr_default_world_def(void) {
    return (cr_world_def){
        .cache_mb = 1024, .generator = "default", .height = 256, .id_table = "auto"};
}

static bool check_def(const cr_world_def *def, cr_error *error) {
    if (!check_not_null(def, error) || !check_not_null(def->generator, error) ||
        !check_not_null(def->id_table, error))
        return false;
    for (int i = 0; i < def->pack_count; i++)
        if (!check_not_null(def->packs, error) || !check_not_null(def->packs[i], error))
            return false;
    return true;
}

// Takes ownership of `world`, which is NULL if opening it failed.
static bool create_handle(world_t *world, cr_world **handle, cr_error *error) {
    *handle = NULL;
    if (!world) return false;
    *handle = allocated(calloc(1, sizeof **handle), error);
    if (!*handle) {
        world_destroy(world);
        return false;
    }
    (*handle)->world = world;
    return true;
}

cr_status cr_world_create(const cr_world_def *def, cr_world **world, cr_error *error) {
    if (!check_def(def, error) || !check_not_null(world, error)) return error->status;
    return status_of(create_handle(world_create(def, error), world, error), error);
}

cr_status cr_world_open(const cr_world_def *def, cr_world **world, cr_error *error) {
    if (!check_def(def, error) || !check_not_null(def->path, error) ||
        !check_not_null(world, error))
        return error->status;
    if (def->writable && def->copy_on_write)
        return status_of(
            fail(error, CR_BAD_ARGUMENT, "a world cannot be both writable and copy-on-write"),
            error);
    const store_access_t access = def->writable ? ACCESS_WRITE : ACCESS_READ;
    const bool generates = def->writable || def->copy_on_write;
    return status_of(create_handle(world_open(def, access, generates, error), world, error), error);
}

cr_status cr_world_open_recording(const cr_world_def *def, cr_world **world, cr_error *error) {
    if (!check_def(def, error) || !check_not_null(def->path, error) ||
        !check_not_null(world, error))
        return error->status;
    *world = allocated(calloc(1, sizeof **world), error);
    if (!*world) return error->status;
    (*world)->replay = replay_open(def->path, def, &(*world)->world, error);
    if ((*world)->replay) return status_of(true, error);
    free(*world);
    *world = NULL;
    return error->status;
}

cr_status cr_world_save(cr_world *world, const char *path, cr_error *error) {
    if (!check_world(world, error)) return error->status;
    return status_of(
        path ? world_save_as(world->world, path, error) : world_save(world->world, error), error);
}

cr_status cr_world_rollback(cr_world *world, cr_error *error) {
    if (!check_world(world, error)) return error->status;
    if (world->replay)
        return status_of(fail(error, CR_REFUSED, "a recording's world cannot be rolled back"),
                         error);
    // A recording must see which chunks go back. A failure is no reason to keep the edits.
    cr_error ignored;
    world_flush(world->world, &ignored);
    world_rollback(world->world);
    return status_of(!world->simulation || simulation_reload(world->simulation, error), error);
}

cr_rules cr_default_rules(cr_game_mode game_mode) { return rules_default(game_mode); }

cr_rules cr_rules_with_mode(cr_rules rules, cr_game_mode game_mode) {
    return rules_with_mode(rules, game_mode);
}

cr_status cr_world_get_rules(cr_world *world, cr_rules *rules, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(rules, error)) return error->status;
    *rules = world->world->save->level.rules;
    return status_of(true, error);
}

cr_status cr_world_set_rules(cr_world *world, const cr_rules *rules, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(rules, error) || !rules_check(rules, error))
        return error->status;
    if (world->simulation) simulation_set_rules(world->simulation, rules);
    else level_set_rules(&world->world->save->level, rules);
    return status_of(true, error);
}

void cr_world_destroy(cr_world *world) {
    if (!world || !belongs_to_this_process(world->world)) return;
    offscreen_close(&world->offscreen);
    replay_close(world->replay);
    snapshots_destroy_all(world->world);
    world_destroy(world->world);
    free(world);
}

cr_status cr_world_describe(cr_world *world, cr_world_info *info, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(info, error)) return error->status;
    const level_t *level = &world->world->save->level;
    *info = (cr_world_info){
        .min_y = level->extent.min_y,
        .height = level->extent.height,
        .has_seed = level->has_seed,
        .seed = level->seed,
        .time = level->time,
        .daylight = daylight_at(level->time),
        .state_count = world->world->registry->state_count,
        .writable = world_is_writable(world->world),
        .has_folder = world->world->store && !world->world->save->is_copy_on_write,
    };
    sun_direction_at(level->time, info->sun_direction);
    return status_of(true, error);
}

cr_status cr_world_set_time(cr_world *world, int64_t time, cr_error *error) {
    if (!check_world(world, error)) return error->status;
    world->world->save->level.time = time;
    return status_of(true, error);
}

static bool copy_chunk_list(const chunk_list_t *list, cr_chunk *chunks, int32_t capacity,
                            int32_t *count, cr_error *error) {
    if (!check_not_null(count, error) || (capacity > 0 && !check_not_null(chunks, error)))
        return false;
    *count = list->count;
    for (int i = 0; i < min_int(list->count, capacity); i++)
        chunks[i] = (cr_chunk){list->items[i].x, list->items[i].z};
    return true;
}

cr_status cr_world_chunks(cr_world *world, cr_chunk *chunks, int32_t capacity, int32_t *count,
                          cr_error *error) {
    if (!check_world(world, error)) return error->status;
    chunk_list_t list = {0};
    bool ok = world_list_chunks(world->world, &list, error);
    if (ok) ok = copy_chunk_list(&list, chunks, capacity, count, error);
    free(list.items);
    return status_of(ok, error);
}

cr_status cr_world_chunk_bounds(cr_world *world, bool *has_chunks, cr_chunk bounds[2],
                                cr_error *error) {
    if (!check_world(world, error) || !check_not_null(has_chunks, error) ||
        !check_not_null(bounds, error))
        return error->status;
    chunk_pos_t low, high;
    const bool ok = world_find_bounds(world->world, has_chunks, &low, &high, error);
    bounds[0] = (cr_chunk){low.x, low.z};
    bounds[1] = (cr_chunk){high.x, high.z};
    return status_of(ok, error);
}

cr_status cr_world_indexed_chunks(cr_world *world, cr_chunk *chunks, int32_t capacity,
                                  int32_t *count, cr_error *error) {
    if (!check_world(world, error)) return error->status;
    chunk_list_t list = {0};
    bool ok = world_list_indexed_chunks(world->world, &list, error);
    if (ok) ok = copy_chunk_list(&list, chunks, capacity, count, error);
    free(list.items);
    return status_of(ok, error);
}

cr_status cr_world_unload(cr_world *world, const cr_chunk *chunks, int32_t count, cr_error *error) {
    if (!check_world(world, error) || !check_chunks(chunks, count, error)) return error->status;
    return status_of(world_unload(world->world, (const chunk_pos_t *)chunks, count, error), error);
}

cr_status cr_world_loaded_chunks(cr_world *world, cr_chunk *chunks, int32_t capacity,
                                 int32_t *count, cr_error *error) {
    if (!check_world(world, error)) return error->status;
    chunk_list_t list = {0};
    bool ok = world_list_resident_chunks(world->world, &list, error);
    if (ok) ok = copy_chunk_list(&list, chunks, capacity, count, error);
    free(list.items);
    return status_of(ok, error);
}

static bool adopt(world_t *world, int slot, void *context, cr_error *error) {
    (void)context;
    (void)error;
    world_adopt(world, slot);
    return true;
}

cr_status cr_world_generate(cr_world *world, const cr_chunk *chunks, int32_t count,
                            cr_error *error) {
    if (!check_world(world, error) || !check_chunks(chunks, count, error) ||
        !world_check_writable(world->world, error))
        return error->status;
    return status_of(world_visit(world->world, (const chunk_pos_t *)chunks, count,
                                 (visit_t){.stage = STAGE_LIT, .visitor = adopt}, error),
                     error);
}

cr_status cr_world_relight(cr_world *world, const cr_chunk *chunks, int32_t count,
                           cr_error *error) {
    if (!check_world(world, error) || !check_chunks(chunks, count, error)) return error->status;
    const chunk_pos_t *positions = (const chunk_pos_t *)chunks;
    for (int i = 0; i < count; i++) {
        const int slot = chunk_table_find(&world->world->chunks, positions[i]);
        if (slot != NO_SLOT) world_forget_light(world->world, slot);
    }
    return status_of(world_visit(world->world, positions, count,
                                 scanning(world->world, STAGE_LIT, NULL, NULL), error),
                     error);
}
