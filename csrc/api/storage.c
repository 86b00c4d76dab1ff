// The public functions that describe, check, repair and convert a world's files.
#include <stdlib.h>
#include <string.h>

#include "api/handle.h"
#include "bulk/convert/dimension.h"
#include "bulk/convert/save.h"
#include "bulk/full_scan.h"
#include "storage/location.h"
#include "storage/repair.h"

enum { CONVERSION_CACHE_MB = 128 };

cr_status cr_world_describe_storage(cr_world *world, cr_storage_info *info, cr_error *error) {
    static const char *const FORMATS[] = {
        [FORMAT_CRATON] = "craton", [FORMAT_ANVIL] = "anvil", [FORMAT_MCREGION] = "mcregion",
        [FORMAT_ALPHA] = "alpha",   [FORMAT_MCCPP] = "mccpp",
    };
    if (!check_world(world, error) || !check_not_null(info, error)) return error->status;
    const level_t *level = &world->world->save->level;
    const store_t *store = world->world->store;
    *info = (cr_storage_info){
        .format = store ? FORMATS[store->format] : "",
        .generator = level->generator,
        .source = level->source.path ? level->source.path : "",
        .data_version = level->data_version,
        .packs = level->packs.items,
        .pack_count = level->packs.count,
        .folder = store ? store->folder.text : "",
        .dimension = store ? store->dimension.text : "overworld",
    };
    return status_of(true, error);
}

cr_status cr_list_dimensions(const char *path, cr_name_visitor visit, void *context,
                             cr_error *error) {
    if (!check_not_null(path, error) || !check_not_null(visit, error)) return error->status;
    location_t location;
    arena_t arena = {0};
    name_list_t names = {0};
    bool ok = location_find(path, &location, error);
    if (ok) ok = location_list_dimensions(&location, &arena, &names, error);
    location_close(&location);
    for (int i = 0; ok && i < names.count; i++) visit(context, names.items[i]);
    free(names.items);
    arena_free(&arena);
    return status_of(ok, error);
}

cr_status cr_world_damage(cr_world *world, int32_t index, cr_damage *damage, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(damage, error)) return error->status;
    const damages_t *damages = &world->world->damages;
    *damage = (cr_damage){0};
    if (index < 0 || index >= damages->list.count) return status_of(true, error);
    *damage = damage_describe(&damages->list.items[index]);
    return status_of(true, error);
}

cr_status cr_world_set_progress(cr_world *world, const cr_progress *progress, cr_error *error) {
    if (!check_world(world, error)) return error->status;
    world->world->progress = progress ? *progress : (cr_progress){0};
    return status_of(true, error);
}

// Replaces the world's progress callback for one call. Returns the previous one, for the caller to
// restore.
static cr_progress override_progress(world_t *world, const cr_progress *progress) {
    const cr_progress previous = world->progress;
    if (progress && progress->report) world->progress = *progress;
    return previous;
}

cr_status cr_world_check(cr_world *world, const cr_progress *progress, int32_t *intact_count,
                         cr_error *error) {
    if (!check_world(world, error) || !check_not_null(intact_count, error)) return error->status;
    const cr_progress previous = override_progress(world->world, progress);
    const bool ok = world_check(world->world, intact_count, error);
    world->world->progress = previous;
    return status_of(ok, error);
}

cr_status cr_world_repair(cr_world *world, const char *aside, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(aside, error)) return error->status;
    if (world_is_writable(world->world))
        return status_of(fail(error, CR_REFUSED, "a world is repaired while it is open read-only"),
                         error);
    if (!store_folder_is_free(aside))
        return status_of(fail(error, CR_REFUSED, "%s: the damaged files need a new folder", aside),
                         error);
    return status_of(store_repair(world->world->store, &world->world->damages, aside, error),
                     error);
}

cr_status cr_world_copy_to(cr_world *world, const cr_copy_def *def, cr_copy_report *report,
                           cr_error *error) {
    if (!check_world(world, error) || !check_not_null(def, error) ||
        !check_not_null(def->path, error) || !check_not_null(def->format, error) ||
        !check_not_null(report, error))
        return error->status;
    if (!world_flush(world->world, error)) return error->status;
    if (def->replaced) memset(def->replaced, 0, CR_STATE_LIMIT * sizeof *def->replaced);
    const cr_progress previous = override_progress(world->world, &def->progress);
    const bool ok = world_convert(world->world, def, report, error);
    world->world->progress = previous;
    return status_of(ok, error);
}

cr_convert_def cr_default_convert_def(void) {
    cr_convert_def def = {.source = cr_default_world_def(), .format = "anvil"};
    def.source.cache_mb = CONVERSION_CACHE_MB;
    return def;
}

cr_status cr_convert(const cr_convert_def *def, cr_convert_report **report, cr_error *error) {
    if (!check_not_null(def, error) || !check_not_null(def->source.path, error) ||
        !check_not_null(def->source.id_table, error) || !check_not_null(def->target, error) ||
        !check_not_null(def->format, error) || !check_not_null(report, error))
        return error->status;
    for (int i = 0; i < def->source.pack_count; i++)
        if (!check_not_null(def->source.packs, error) ||
            !check_not_null(def->source.packs[i], error))
            return error->status;
    *report = convert_save(def, error);
    return status_of(*report != NULL, error);
}

cr_status cr_convert_findings(const cr_convert_report *report, cr_finding *findings,
                              int32_t capacity, int32_t *count, cr_error *error) {
    if (!check_not_null(report, error)) return error->status;
    const findings_t *all = convert_report_findings(report);
    return status_of(copy_findings(all, findings, capacity, count, error), error);
}

void cr_convert_report_destroy(cr_convert_report *report) { convert_report_destroy(report); }
