#include "world/pipeline.h"

#include <assert.h>
#include <stdlib.h>

#include "light/light.h"
#include "mesh/merge.h"

typedef struct {
    job_t job;
    world_t *world;
    chunk_pos_t chunk;
    uint64_t revision;
} chunk_job_t;

typedef struct {
    chunk_job_t base;
    const store_t *store;
    const store_t *origin_store; // `store` or its base: the one that had the chunk, or failed
    spill_file_t *spill_file;    // if the chunk is there, at `spill_record`
    spill_record_t spill_record;
    block_column_t *blocks;
    bool was_stored;
    cr_error error;
} load_job_t;

typedef struct {
    chunk_job_t base;
    neighbourhood_t around;
    light_column_t *light;
} light_job_t;

static void *check_allocation(world_t *world, void *memory) {
    return allocated(memory, &world->job_failure);
}

static chunk_job_t chunk_job(world_t *world, int slot, job_t job) {
    return (chunk_job_t){job, world, world->chunks.position[slot], world->chunks.revision[slot]};
}

// NO_SLOT if the chunk has been unloaded or edited since the job began.
static int current_slot(const chunk_job_t *job) {
    const chunk_table_t *chunks = &job->world->chunks;
    const int slot = chunk_table_find(chunks, job->chunk);
    return slot != NO_SLOT && chunks->revision[slot] == job->revision ? slot : NO_SLOT;
}

block_column_t *world_generate(const world_t *world, chunk_pos_t chunk, arena_t *scratch) {
    block_column_t *column = generator_run(world->generator, chunk, scratch);
    if (!column || !world_has_grown(world)) return column;
    if (block_column_extend(column, world->save->level.generator_extent, world->extent))
        return column;
    block_column_release(column);
    return NULL;
}

// A chunk that fails to load is never generated over.
static void run_load(job_t *job, arena_t *scratch) {
    load_job_t *load = (load_job_t *)job;
    if (!chunk_is_in_world(load->base.chunk)) return;
    if (load->spill_file) {
        load->origin_store = load->store;
        load->blocks = spill_file_read(load->spill_file, load->spill_record, &load->error);
        return;
    }
    if (load->store && !store_load(load->store, load->base.chunk, &load->blocks,
                                   &load->origin_store, &load->error))
        return;
    load->error.status = CR_OK;
    load->was_stored = load->blocks != NULL;
    if (!load->blocks && load->base.world->generator)
        load->blocks =
            allocated(world_generate(load->base.world, load->base.chunk, scratch), &load->error);
}

// Returns the loaded chunk's flags, and takes it off the lists of unsaved chunks that are not
// resident.
static uint8_t take_flags(world_t *world, const load_job_t *load) {
    const chunk_pos_t chunk = load->base.chunk;
    const bool was_dropped = map_get(&world->dropped, chunk_key(chunk)) != MAP_ABSENT;
    map_remove(&world->dropped, chunk_key(chunk));
    if (!load->blocks) return 0;
    if (load->spill_file) {
        spill_entry_t *entry = spill_find(&world->spill, chunk);
        spill_set_evicted(&world->spill, entry, false);
        return entry->flags & (uint8_t)~CHUNK_LIGHTING;
    }
    if (was_dropped) return CHUNK_LISTED | CHUNK_UNSAVED;
    const bool is_untouched =
        world_is_edited_in_place(world) || (load->store && load->origin_store != load->store);
    return (load->was_stored ? CHUNK_LISTED : 0) | (is_untouched ? CHUNK_UNTOUCHED : 0);
}

// NULL if memory ran out.
static cr_error *record_damage(world_t *world, const load_job_t *load) {
    const path_t file = load->origin_store->file_of(load->origin_store, load->base.chunk);
    if (!damages_add(&world->damages, file.text, &load->base.chunk, &load->error)) return NULL;
    cr_error *damage = malloc(sizeof *damage);
    if (!damage) return NULL;
    *damage = load->error;
    world->has_failed_reads |= load->error.status == CR_IO_FAILED;
    return damage;
}

static bool install_blocks(world_t *world, int slot, load_job_t *load) {
    cr_error *damage = NULL;
    if (load->error.status != CR_OK) {
        if (load->error.status != CR_NO_MEMORY) damage = record_damage(world, load);
        if (!check_allocation(world, damage)) return false;
    }
    chunk_table_finish_load(&world->chunks, slot, load->blocks, damage, take_flags(world, load));
    world->bytes_since_trim += block_column_bytes(load->blocks);
    load->blocks = NULL;
    world->loads_since_trim++;
    return true;
}

static void finish_load(job_t *job) {
    load_job_t *load = (load_job_t *)job;
    world_t *world = load->base.world;
    const int slot = current_slot(&load->base);
    if (slot != NO_SLOT) {
        const bool is_installed = job->has_run && install_blocks(world, slot, load);
        if (!is_installed) chunk_table_remove(&world->chunks, slot);
    }
    block_column_release(load->blocks);
    free(load);
}

static void start_load(world_t *world, chunk_pos_t chunk, int priority) {
    load_job_t *load = calloc(1, sizeof *load);
    const int slot = load ? chunk_table_begin_load(&world->chunks, chunk) : NO_SLOT;
    if (slot == NO_SLOT) {
        check_allocation(world, NULL);
        free(load);
        return;
    }
    load->base = chunk_job(world, slot,
                           (job_t){.run = run_load, .finish = finish_load, .priority = priority});
    load->store = world->store;
    const spill_entry_t *evicted = spill_find_evicted(&world->spill, chunk);
    if (evicted) {
        load->spill_file = world->spill.file;
        load->spill_record = evicted->record;
    }
    job_queue_submit(world->workers, &load->base.job);
}

static void run_light(job_t *job, arena_t *scratch) {
    light_job_t *lighting = (light_job_t *)job;
    lighting->light = light_chunk(&lighting->around, scratch);
}

static void finish_light(job_t *job) {
    light_job_t *lighting = (light_job_t *)job;
    world_t *world = lighting->base.world;
    const int slot = current_slot(&lighting->base);
    if (job->has_run) check_allocation(world, lighting->light);
    if (slot != NO_SLOT) chunk_table_finish_light(&world->chunks, slot, lighting->light);
    else light_column_release(lighting->light);
    neighbourhood_release(&lighting->around);
    free(lighting);
}

static void start_light(world_t *world, int slot, int priority) {
    light_job_t *lighting = check_allocation(world, calloc(1, sizeof *lighting));
    if (!lighting) return;
    lighting->base = chunk_job(
        world, slot, (job_t){.run = run_light, .finish = finish_light, .priority = priority});
    lighting->around = chunk_table_around(&world->chunks, world->registry, lighting->base.chunk);
    neighbourhood_retain(&lighting->around);
    chunk_table_begin_light(&world->chunks, slot);
    job_queue_submit(world->workers, &lighting->base.job);
}

static bool want_around(world_t *world, chunk_pos_t middle, stage_t stage, int priority) {
    bool ready = true;
    for (int i = 0; i < AROUND_COUNT; i++)
        ready &= world_want(world, around_chunk(middle, i), stage, priority);
    return ready;
}

bool world_want(world_t *world, chunk_pos_t chunk, stage_t stage, int priority) {
    chunk_table_t *chunks = &world->chunks;
    const int slot = chunk_table_find(chunks, chunk);
    if (slot == NO_SLOT) start_load(world, chunk, priority);
    if (slot == NO_SLOT || chunks->flags[slot] & CHUNK_LOADING) {
        // Asking for the neighbours now, not when this one arrives, saves a round of waiting.
        if (stage > STAGE_BLOCKS && slot == NO_SLOT)
            want_around(world, chunk, STAGE_BLOCKS, priority);
        return false;
    }
    chunk_table_mark_used(chunks, slot);
    if (stage == STAGE_BLOCKS || !chunks->blocks[slot]) return true;
    if (stage == STAGE_MESHABLE) return want_around(world, chunk, STAGE_LIT, priority);
    if (chunks->light[slot]) return true;
    if (chunks->flags[slot] & CHUNK_LIGHTING) return false;
    if (want_around(world, chunk, STAGE_BLOCKS, priority)) start_light(world, slot, priority);
    return false;
}

bool world_require(world_t *world, const chunk_pos_t *chunks, int count, stage_t stage,
                   cr_error *error) {
    for (;;) {
        bool ready = true;
        for (int i = 0; i < count; i++) ready &= world_want(world, chunks[i], stage, i);
        if (ready) return true;
        job_queue_wait_all(world->workers);
        if (!world_check_jobs(world, error)) return false;
    }
}

bool world_require_neighbourhood(world_t *world, chunk_pos_t middle, cr_error *error) {
    chunk_pos_t chunks[AROUND_COUNT];
    for (int i = 0; i < AROUND_COUNT; i++) chunks[i] = around_chunk(middle, i);
    return world_require(world, chunks, AROUND_COUNT, STAGE_BLOCKS, error);
}

bool world_check_jobs(world_t *world, cr_error *error) {
    if (world->job_failure.status == CR_OK) return true;
    *error = world->job_failure;
    world->job_failure.status = CR_OK;
    return false;
}

void world_adopt(world_t *world, int slot) {
    if (!world->chunks.blocks[slot] || world->chunks.flags[slot] & CHUNK_LISTED) return;
    if (world_is_writable(world)) chunk_table_mark_unsaved(&world->chunks, slot);
}

// A chunk stored outside an imported world's own chunks would hide whatever the other program later
// generates there, or stop it from generating anything.
void world_touch(world_t *world, int slot) {
    if (!world->save->level.is_imported) world_adopt(world, slot);
}

// One of a neighbourhood's chunks as the middle of its own, with all beyond the nine missing.
static neighbourhood_t shift_neighbourhood(const neighbourhood_t *around, int index) {
    const chunk_pos_t shift = around_chunk((chunk_pos_t){0}, index);
    neighbourhood_t shifted = {.registry = around->registry,
                               .is_skyless = around->is_skyless,
                               .middle = around_chunk(around->middle, index)};
    for (int i = 0; i < AROUND_COUNT; i++) {
        const chunk_pos_t from = around_chunk(shift, i);
        if (abs(from.x) <= 1 && abs(from.z) <= 1)
            shifted.blocks[i] = around->blocks[around_index(from.x, from.z)];
    }
    return shifted;
}

// A mesh reads a neighbour's light only in the cells that touch the middle chunk. Light fades
// within 15 cells, so the nine chunks give the exact light there, though not farther out.
static bool light_unlit_neighbours(neighbourhood_t *around, arena_t *scratch) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        if (around->light[i] || !around->blocks[i]) continue;
        const neighbourhood_t shifted = shift_neighbourhood(around, i);
        around->light[i] = light_chunk(&shifted, scratch);
        arena_reset(scratch);
        if (!around->light[i]) return false;
    }
    return true;
}

void mesh_job_run(job_t *job, arena_t *scratch) {
    mesh_job_t *meshing = (mesh_job_t *)job;
    meshing->succeeded = light_unlit_neighbours(&meshing->around, scratch);
    if (meshing->succeeded)
        meshing->succeeded = mesh_chunk(&meshing->around, meshing->models, meshing->sections,
                                        scratch, &meshing->mesh);
    if (meshing->succeeded && meshing->merges)
        meshing->succeeded = chunk_mesh_merge(meshing->models, scratch, &meshing->mesh);
}

void world_submit_mesh(world_t *world, mesh_job_t *job, chunk_pos_t chunk, uint64_t sections) {
    assert(world->models && job->job.finish);
    job->job.run = mesh_job_run;
    job->around = chunk_table_around(&world->chunks, world->registry, chunk);
    job->models = world->models;
    job->sections = sections;
    neighbourhood_retain(&job->around);
    job_queue_submit(world->workers, &job->job);
}
