#include "stream/world.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/cpu.h"
#include "base/system.h"
#include "block/load.h"

enum { THREAD_LIMIT = 256, BYTES_PER_MB = 1024 * 1024 };

static bool check_def(const cr_world_def *def, cr_error *error) {
    if (def->threads < 0 || def->threads > THREAD_LIMIT)
        return fail(error, CR_BAD_ARGUMENT, "threads must be from 1 to %d, not %d", THREAD_LIMIT,
                    def->threads);
    if (def->cache_mb < 1)
        return fail(error, CR_BAD_ARGUMENT, "cache_mb must be at least 1, not %d", def->cache_mb);
    return cpu_check_environment(error);
}

// The owner works too while it waits, so it counts as one of the threads.
static world_t *start_world(const cr_world_def *def, cr_error *error) {
    world_t *world = check_def(def, error) ? allocated(calloc(1, sizeof *world), error) : NULL;
    if (!world) return NULL;
    world->process_id = system_process_id();
    world->cache_bytes = (size_t)def->cache_mb * BYTES_PER_MB;
    if (pack_stack_open(&world->packs, def->packs, def->pack_count, error))
        world->registry = registry_load(&world->packs, error);
    if (world->registry)
        world->workers =
            job_pool_create((def->threads ? def->threads : system_core_count()) - 1, error);
    if (world->workers) world->writer = job_pool_create(1, error);
    if (world->writer) return world;
    world_destroy(world);
    return NULL;
}

static bool start_generator(world_t *world, const char *name, const char *settings, bool is_saved,
                            cr_error *error) {
    const generator_def_t def = {.name = name,
                                 .seed = world->level.seed,
                                 .extent = world->level.extent,
                                 .registry = world->registry,
                                 .packs = &world->packs,
                                 .settings = text_of(settings ? settings : ""),
                                 .is_saved = is_saved};
    world->generator = generator_create(&def, error);
    return world->generator != NULL;
}

static bool start_new_level(world_t *world, const cr_world_def *def, cr_error *error) {
    level_t *level = &world->level;
    *level = (level_t){.extent = {def->min_y, def->height},
                       .seed = def->seed,
                       .generator_version = GENERATOR_VERSION};
    if (!extent_is_valid(level->extent))
        return fail(
            error, CR_BAD_ARGUMENT,
            "min_y and height must be multiples of %d, height at most %d, and y within %d of 0; "
            "got min_y=%d, height=%d",
            SECTION_SIZE, HEIGHT_LIMIT, Y_LIMIT, def->min_y, def->height);
    if (!start_generator(world, def->generator, def->settings, false, error)) return false;
    level->settings = generator_settings(world->generator);
    snprintf(level->generator, sizeof level->generator, "%s", def->generator);
    if (def->path) world->store = store_create(def->path, world->registry, level, error);
    return !def->path || world->store;
}

world_t *world_create(const cr_world_def *def, cr_error *error) {
    world_t *world = start_world(def, error);
    if (!world || start_new_level(world, def, error)) return world;
    world_destroy(world);
    return NULL;
}

static bool resume_generator(world_t *world, cr_error *error) {
    const level_t *level = &world->level;
    const char *folder = world->store->folder.text;
    if (level->generator_version != GENERATOR_VERSION ||
        !generator_check_name(level->generator, error))
        return fail(error, CR_UNSUPPORTED,
                    "%s: it needs version %d of the generator '%s', which this Craton lacks",
                    folder, level->generator_version, level->generator);
    if (start_generator(world, level->generator, level->settings, true, error)) return true;
    if (error->status == CR_BAD_ARGUMENT) error->status = CR_DAMAGED;
    return fail_within(error, "%s/level.dat", folder);
}

// Even a world that will not generate takes its own biomes' colours from its settings.
static bool resume(world_t *world, bool generates, cr_error *error) {
    if (!level_is_native(&world->level)) return true;
    const bool ok = resume_generator(world, error);
    if (generates) return ok;
    generator_destroy(world->generator);
    world->generator = NULL;
    return true;
}

world_t *world_open(const cr_world_def *def, store_access_t access, bool generates,
                    cr_error *error) {
    world_t *world = start_world(def, error);
    if (!world) return NULL;
    world->store =
        store_open(def->path, access, def->id_table, world->registry, &world->level, error);
    if (world->store && resume(world, generates, error)) return world;
    world_destroy(world);
    return NULL;
}

void world_destroy(world_t *world) {
    if (!world) return;
    job_pool_destroy(world->workers);
    job_pool_destroy(world->writer);
    if (world->store) world->store->close(world->store);
    chunk_table_free(&world->chunks);
    map_free(&world->dropped);
    generator_destroy(world->generator);
    models_release(world->models);
    registry_destroy(world->registry);
    pack_stack_close(&world->packs);
    free(world);
}

bool world_check_writable(const world_t *world, cr_error *error) {
    return world_is_writable(world) ||
           fail(error, CR_REFUSED, "%s: the world is open read-only", world->store->folder.text);
}

bool world_bake_models(world_t *world, cr_error *error) {
    if (!world->models) world->models = models_bake(world->registry, &world->packs, error);
    return world->models != NULL;
}

static int compare_chunks(const void *a, const void *b) {
    const chunk_pos_t *first = a;
    const chunk_pos_t *second = b;
    return first->x != second->x ? first->x - second->x : first->z - second->z;
}

static void sort_without_repeats(chunk_list_t *chunks) {
    if (chunks->count == 0) return;
    qsort(chunks->items, (size_t)chunks->count, sizeof *chunks->items, compare_chunks);
    int kept = 1;
    for (int i = 1; i < chunks->count; i++)
        if (!chunk_equals(chunks->items[i], chunks->items[kept - 1]))
            chunks->items[kept++] = chunks->items[i];
    chunks->count = kept;
}

bool world_list_resident_chunks(const world_t *world, chunk_list_t *chunks, cr_error *error) {
    if (!array_reserve(chunks, world->chunks.count)) return fail_no_memory(error);
    for (int slot = 0; slot < world->chunks.count; slot++)
        if (world->chunks.flags[slot] & CHUNK_LISTED)
            chunks->items[chunks->count++] = world->chunks.position[slot];
    sort_without_repeats(chunks);
    return true;
}

bool world_list_chunks(const world_t *world, chunk_list_t *chunks, cr_error *error) {
    if (world->store && !world->store->list(world->store, chunks, error)) return false;
    if (!array_reserve(chunks, world->dropped.count)) return fail_no_memory(error);
    for (int i = 0; i < world->dropped.capacity; i++)
        if (world->dropped.slots[i].value != MAP_ABSENT)
            chunks->items[chunks->count++] = chunk_from_key(world->dropped.slots[i].key);
    return world_list_resident_chunks(world, chunks, error);
}
