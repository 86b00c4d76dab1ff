// The chunk pipeline: a chunk is loaded or generated, is lit once its eight neighbours have blocks,
// and can be meshed once they are lit too. Each step is a job on the workers.
#pragma once

#include "mesh/mesh.h"
#include "world/world.h"

typedef enum { STAGE_BLOCKS, STAGE_LIT, STAGE_MESHABLE } stage_t;

// Returns true if the chunk has reached the stage; a missing or damaged chunk counts as having
// reached them all. Otherwise starts the jobs that can start now. Ask again when they have
// finished.
bool world_want(world_t *world, chunk_pos_t chunk, stage_t stage, int priority);

// The same, but waits.
bool world_require(world_t *world, const chunk_pos_t *chunks, int count, stage_t stage,
                   cr_error *error);

// Waits for the blocks of a chunk and of the eight around it.
bool world_require_neighbourhood(world_t *world, chunk_pos_t middle, cr_error *error);

// Generates a chunk, on any thread. Returns NULL if memory ran out.
block_column_t *world_generate(const world_t *world, chunk_pos_t chunk, arena_t *scratch);

// Reports, once, that memory ran out in a job.
bool world_check_jobs(world_t *world, cr_error *error);

// Makes a resident chunk part of the world, to be listed and saved.
void world_adopt(world_t *world, int slot);

// The same for a chunk that was only read. It does nothing in an imported world.
void world_touch(world_t *world, int slot);

// Meshing on a worker. The caller embeds this in its own job and sets `job.finish` and `merges`.
typedef struct {
    job_t job;
    neighbourhood_t around;
    const models_t *models;
    uint64_t sections;
    bool merges;
    chunk_mesh_t mesh;
    bool succeeded;
} mesh_job_t;

// The same work, on this thread. If `around` is only borrowed, the chunk must be meshable.
void mesh_job_run(job_t *job, arena_t *scratch);

// The chunk must be lit and have blocks. If it is not yet meshable, the job lights its neighbours
// for its own use. `finish` must release `around`, and owns `mesh`.
void world_submit_mesh(world_t *world, mesh_job_t *job, chunk_pos_t chunk, uint64_t sections);
