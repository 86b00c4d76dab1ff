#include "world/world.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "content/block/state_name.h"
#include "os/system.h"
#include "simd/dispatch.h"
#include "storage/level/rules.h"
#include "world/deletion.h"
#include "world/journal.h"
#include "world/migration.h"
#include "world/source.h"

enum { BYTES_PER_MB = 1024 * 1024 };

static bool check_def(const cr_world_def *def, cr_error *error) {
    if (def->threads < 0 || def->threads > THREAD_LIMIT)
        return fail(error, CR_BAD_ARGUMENT, "threads must be from 1 to %d, not %d", THREAD_LIMIT,
                    def->threads);
    if (def->cache_mb < 1)
        return fail(error, CR_BAD_ARGUMENT, "cache_mb must be at least 1, not %d", def->cache_mb);
    return cpu_check_environment(error);
}

static bool start_parts(world_t *world, const cr_world_def *def, bool is_new, cr_error *error) {
    world->save = save_create(def, is_new, error);
    if (!world->save) return false;
    world->registry = world->save->registry;
    world->cache_bytes = (size_t)def->cache_mb * BYTES_PER_MB;
    // The owner works too while it waits, so it counts as one of the threads.
    world->workers = job_queue_create(THREADS_WORKER, thread_count_for(def->threads) - 1, error);
    return world->workers != NULL;
}

static world_t *start_world(const cr_world_def *def, bool is_new, cr_error *error) {
    if (!check_def(def, error)) return NULL;
    world_t *world = allocated(calloc(1, sizeof *world), error);
    if (!world) return NULL;
    if (start_parts(world, def, is_new, error)) return world;
    world_destroy(world);
    return NULL;
}

static bool start_generator(world_t *world, const char *name, const char *settings, bool is_saved,
                            cr_error *error) {
    const generator_def_t def = {.name = name,
                                 .seed = world->save->level.seed,
                                 .extent = world->save->level.generator_extent,
                                 .registry = world->registry,
                                 .packs = content_lock_packs(world->save->content),
                                 .findings = &world->save->findings,
                                 .settings = text_of(settings ? settings : ""),
                                 .is_saved = is_saved,
                                 .cache = content_settings_cache(world->save->content, is_saved)};
    world->generator = generator_create(&def, error);
    content_unlock_packs(world->save->content, &world->save->findings);
    return world->generator != NULL;
}

enum { SURVIVAL_START_TIME = 28500 }; // an hour after sunrise

static bool start_new_level(world_t *world, const cr_world_def *def, cr_error *error) {
    level_t *level = &world->save->level;
    *level = (level_t){.is_native = true,
                       .format_version = SAVE_FORMAT_VERSION,
                       .data_version = DATA_VERSION,
                       .packs = world->save->pack_paths,
                       .extent = {def->min_y, def->height},
                       .generator_extent = {def->min_y, def->height},
                       .has_seed = true,
                       .seed = def->seed,
                       .has_rules = true,
                       .rules = def->rules ? *def->rules : rules_default(CR_CREATIVE),
                       .generator_version = GENERATOR_VERSION};
    if (def->harmless) level->rules.damage = false;
    if (!rules_check(&level->rules, error)) return false;
    if (level->rules.game_mode == CR_SURVIVAL) level->time = SURVIVAL_START_TIME;
    save_commit_level(world->save, level);
    if (!extent_is_valid(level->extent))
        return fail(
            error, CR_BAD_ARGUMENT,
            "min_y and height must be multiples of %d, height at most %d, and y within %d of 0; "
            "got min_y=%d, height=%d",
            SECTION_SIZE, HEIGHT_LIMIT, Y_LIMIT, def->min_y, def->height);
    world->extent = level->extent;
    if (!start_generator(world, def->generator, def->settings, def->settings_are_whole, error))
        return false;
    level->settings = generator_settings(world->generator);
    snprintf(level->generator, sizeof level->generator, "%s", def->generator);
    if (!def->path) return true;
    world->store = store_create(def->path, FORMAT_CRATON, world->registry, level, error);
    return world->store != NULL;
}

world_t *world_create(const cr_world_def *def, cr_error *error) {
    world_t *world = start_world(def, true, error);
    if (!world) return NULL;
    if (start_new_level(world, def, error)) return world;
    world_destroy(world);
    return NULL;
}

static bool resume_generator(world_t *world, cr_error *error) {
    const level_t *level = &world->save->level;
    const char *folder = world->store->folder.text;
    if (level->generator_version != GENERATOR_VERSION ||
        !generator_check_name(level->generator, error))
        return fail(error, CR_UNSUPPORTED,
                    "%s: it needs version %d of the generator '%s', which this Craton lacks",
                    folder, level->generator_version, level->generator);
    if (start_generator(world, level->generator, level->settings, true, error)) return true;
    if (error->status == CR_BAD_ARGUMENT) error->status = CR_DAMAGED;
    return fail_within(error, "%s/%s", folder,
                       level->format_version == 1 ? LEVEL_NAME : CRATON_DAT_NAME);
}

const char *world_edge_generator(const world_t *world) {
    return world->store ? world->store->edge_generator : "void";
}

bool world_set_edge(world_t *world, const char *generator, cr_error *error) {
    if (world_is_edited_in_place(world))
        return fail(error, CR_REFUSED, "%s: Craton generates nothing in Minecraft's own worlds",
                    world->store->folder.text);
    return world_restore_generator(world, generator, NULL, error);
}

bool world_restore_generator(world_t *world, const char *name, const char *settings,
                             cr_error *error) {
    generator_destroy(world->generator);
    if (!start_generator(world, name, settings, settings != NULL, error)) return false;
    snprintf(world->save->level.generator, sizeof world->save->level.generator, "%s", name);
    world->save->level.generator_version = GENERATOR_VERSION;
    world->save->level.settings = generator_settings(world->generator);
    return true;
}

// Even a world that will not generate starts its generator briefly, since the generator settings
// define its biomes' colours.
static bool start_saved_generator(world_t *world, bool generates, cr_error *error) {
    if (!world->save->level.generator[0]) {
        if (!world_is_writable(world) || world_is_edited_in_place(world)) return true;
        return world_set_edge(world, world_edge_generator(world), error);
    }
    const bool ok = resume_generator(world, error);
    if (generates) return ok;
    generator_destroy(world->generator);
    world->generator = NULL;
    return ok || is_tolerable(error);
}

static bool open_store(world_t *world, const cr_world_def *def, store_access_t access,
                       bool generates, cr_error *error) {
    level_t *level = &world->save->level;
    world->store = store_open(def, access, world->registry, level, &world->damages, error);
    if (!world->store) return false;
    level->packs = world->save->pack_paths;
    if (!level->generator[0]) level->generator_extent = level->extent;
    if (!level->has_rules) level->rules = rules_default(CR_CREATIVE);
    level->has_rules = true;
    world->chunks.is_skyless = level->is_skyless;
    save_commit_level(world->save, level);
    // The generator's biomes get their ids before any chunk's do.
    if (!start_saved_generator(world, generates, error)) return false;
    if (def->source && !level->source.path)
        return fail(error, CR_REFUSED, "%s: the world stands alone, and has no original",
                    world->store->folder.text);
    if (level->source.path && !world_open_source(world, def, error)) return false;
    world->extent = level->extent; // which the original may have made larger
    if (world_has_folder_to_save(world) && world->store->format == FORMAT_CRATON) {
        if (!journal_recover(world->store, level, error)) return false;
        save_commit_level(world->save, level);
    }
    const bool is_outdated = level->is_native && level->format_version < SAVE_FORMAT_VERSION;
    if (!is_outdated || !world_has_folder_to_save(world)) return true;
    return world_migrate(world, error);
}

world_t *world_open(const cr_world_def *def, store_access_t access, bool generates,
                    cr_error *error) {
    world_t *world = start_world(def, false, error);
    if (!world) return NULL;
    world->skips_damage = def->skips_damage;
    assert(!def->copy_on_write || access == ACCESS_READ);
    if (open_store(world, def, access, generates, error)) return world;
    world_destroy(world);
    return NULL;
}

void world_destroy(world_t *world) {
    if (!world) return;
    assert(!world->listeners.first && !world->tickets);
    job_queue_destroy(world->workers);
    if (world->save) { // a write in progress uses the store, and updates the chunk table when it
                       // finishes
        job_queue_withdraw(world->save->writer);
        job_queue_wait_all(world->save->writer);
    }
    store_close(world->store);
    damages_free(&world->damages);
    map_free(&world->finished);
    map_free(&world->scanned);
    chunk_table_free(&world->chunks);
    map_free(&world->dropped);
    spill_free(&world->spill);
    generator_destroy(world->generator);
    models_release(world->models);
    save_destroy(world->save);
    free(world);
}

void world_finish_jobs(world_t *world) {
    job_queue_wait_all(world->save->writer);
    job_queue_wait_all(world->workers);
}

bool world_flush(world_t *world, cr_error *error) {
    for (listener_t *each = world->listeners.first; each; each = each->next)
        if (each->flush && !each->flush(each, error)) return false;
    return true;
}

bool world_has_unsaved_chunks(const world_t *world) {
    for (int slot = 0; slot < world->chunks.count; slot++)
        if (world->chunks.flags[slot] & (CHUNK_UNSAVED | CHUNK_SAVING)) return true;
    return world->spill.evicted_count > 0 || world->dropped.count > 0 ||
           world_has_unsaved_deletions(world);
}

bool world_check_writable(const world_t *world, cr_error *error) {
    if (world_is_writable(world)) return true;
    return fail(error, CR_REFUSED, "%s: the world is open read-only", world->store->folder.text);
}

store_t world_chunk_layout(const world_t *world) {
    return (store_t){.registry = world->registry,
                     .extent = world->extent,
                     .dimension =
                         world->store ? world->store->dimension : path_format("overworld")};
}

bool world_has_narrow_format(const world_t *world) {
    if (world->save->is_copy_on_write) return false;
    return world->store ? world->store->holds != NULL : world->held_states != NULL;
}

bool world_holds(const world_t *world, state_t state) {
    if (!world_has_narrow_format(world)) return true;
    return world->store ? world->store->holds(world->store, state) : world->held_states[state];
}

bool world_check_holds(const world_t *world, state_t state, cr_error *error) {
    const store_t *store = world->store;
    if (world_holds(world, state)) return true;
    if (!store)
        return fail(error, CR_REFUSED, "the recorded world could not hold %s",
                    registry_block(world->registry, state)->name);
    buffer_t name = {0};
    state_format(world->registry, state, &name);
    const char *text = buffer_string(&name);
    error_set(error, CR_REFUSED, "%s: %s world cannot hold %s", store->folder.text,
              store->format_name, text ? text : "that block");
    buffer_free(&name);
    return false;
}

bool world_bake_models(world_t *world, cr_error *error) {
    if (!world->models)
        world->models =
            content_models(world->save->content, world->registry, &world->save->findings, error);
    return world->models != NULL;
}
