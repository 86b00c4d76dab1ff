// Noise, generation, masks, light and meshing, on one thread.
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "craton/craton.h"
#include "light/light.h"
#include "mesh/merge.h"
#include "trials.h"

enum { NOISE_SIDE = 64, NOISE_GRIDS = 2, NOISE_WAVELENGTH = 32 };
enum { GRID_POINTS = NOISE_SIDE * NOISE_SIDE * NOISE_SIDE };

static void time_noise(pass_t *pass) {
    static float values[GRID_POINTS];
    start_timing(pass);
    for (int i = 0; i < NOISE_GRIDS; i++) {
        const cr_grid grid = {{i * NOISE_SIDE, 0, 0}, {NOISE_SIDE, NOISE_SIDE, NOISE_SIDE}, 1};
        cr_error error;
        must(cr_noise_sample(1, NOISE_WAVELENGTH, &grid, values, &error) == CR_OK, &error);
        hash_result(pass, values, sizeof values);
    }
    stop_timing(pass);
}

void add_noise_trial(void) {
    add_trial("noise", (trial_def_t){time_noise, .items = NOISE_GRIDS * GRID_POINTS / 1e3,
                                     .has_kernels = true});
}

static void time_generation(pass_t *pass) {
    subject_t *subject = pass->input;
    start_timing(pass);
    for (int i = 0; i < subject->chunks.count; i++) {
        block_column_t *column =
            generator_run(subject->world->generator, subject->chunks.items[i], &subject->scratch);
        must_have_memory(column);
        state_t spare[SECTION_CELLS];
        for (int section = 0; pass->verifies && section < column->section_count; section++)
            hash_result(pass, block_column_states(column, section, spare), sizeof spare);
        block_column_release(column);
        arena_reset(&subject->scratch);
    }
    stop_timing(pass);
}

static trial_def_t for_each_chunk(work_t *work, subject_t *subject) {
    return (trial_def_t){work, subject, subject->chunks.count, .has_kernels = true};
}

void add_generation_trial(subject_t *subject) {
    add_trial("generated.generate", for_each_chunk(time_generation, subject));
}

// A section between being made or read, and being kept.
typedef struct {
    _Alignas(CACHE_LINE) uint8_t indices[SECTION_CELLS];
    state_t states[SECTION_CELLS];
    state_palette_t palette;
    bool is_flat;
} draft_t;

static void build_sections(pass_t *pass, draft_t *drafts, int count, bool times_palettes) {
    const traits_t *traits = ((const subject_t *)pass->input)->world->registry->traits;
    if (times_palettes) start_timing(pass);
    for (draft_t *draft = drafts; draft < drafts + count; draft++)
        draft->is_flat = !PICK_KERNEL(index_states)(draft->states, &draft->palette, draft->indices);
    if (!times_palettes) start_timing(pass);
    for (const draft_t *draft = drafts; draft < drafts + count; draft++) {
        block_section_t *section =
            draft->is_flat ? section_flat(draft->states, traits)
                           : section_from_indices(&draft->palette, draft->indices, traits);
        must_have_memory(section);
        for (int trait = 0; pass->verifies && trait < TRAIT_COUNT; trait++)
            hash_result(pass, section_mask(section, (trait_t)trait), sizeof EMPTY_MASK);
        shared_release(section, NULL);
    }
    stop_timing(pass);
}

// Reading the clock costs as much as a section, so they are timed many at a time.
static void time_building(pass_t *pass, bool times_palettes) {
    enum { TOGETHER = 32 };
    static draft_t drafts[TOGETHER];
    const subject_t *subject = pass->input;
    int count = 0;
    for (int i = 0; i < subject->chunks.count; i++) {
        const block_column_t *column = subject_around(subject, i).blocks[AROUND_MIDDLE];
        for (int index = 0; index < column->section_count; index++) {
            if (!column->sections[index]) continue;
            state_t *states = drafts[count].states;
            memmove(states, block_column_states(column, index, states), sizeof drafts->states);
            count = (count + 1) % TOGETHER;
            if (count == 0) build_sections(pass, drafts, TOGETHER, times_palettes);
        }
    }
    build_sections(pass, drafts, count, times_palettes);
}

static void time_masks(pass_t *pass) { time_building(pass, false); }
static void time_sections(pass_t *pass) { time_building(pass, true); }

static void time_light(pass_t *pass) {
    subject_t *subject = pass->input;
    start_timing(pass);
    for (int i = 0; i < subject->chunks.count; i++) {
        const neighbourhood_t nine = subject_around(subject, i);
        light_column_t *light = light_chunk(&nine, &subject->scratch);
        must_have_memory(light);
        for (int cell = 0; pass->verifies && cell < light->section_count * SECTION_CELLS; cell++)
            pass->hash = hash_combine(
                pass->hash, light_column_get(light, cell, cell / PLANE_CELLS, cell / SECTION_SIZE));
        light_column_release(light);
        arena_reset(&subject->scratch);
    }
    stop_timing(pass);
}

static void mesh_one(subject_t *subject, int index, chunk_mesh_t *mesh) {
    const neighbourhood_t nine = subject_around(subject, index);
    must_have_memory(
        mesh_chunk(&nine, subject->world->models, UINT64_MAX, &subject->scratch, mesh));
}

static void hash_and_free(pass_t *pass, chunk_mesh_t *mesh) {
    for (int section = 0; pass->verifies && section < SECTION_LIMIT; section++) {
        const size_t count = (size_t)section_mesh_count(mesh->meshes[section]);
        if (count)
            hash_result(pass, mesh->meshes[section],
                        sizeof(section_mesh_t) + count * sizeof(packed_quad_t));
    }
    hash_result(pass, mesh->visibility, sizeof mesh->visibility);
    chunk_mesh_free(mesh);
}

static void time_meshing(pass_t *pass) {
    subject_t *subject = pass->input;
    start_timing(pass);
    for (int i = 0; i < subject->chunks.count; i++) {
        chunk_mesh_t mesh;
        mesh_one(subject, i, &mesh);
        hash_and_free(pass, &mesh);
    }
    stop_timing(pass);
}

static void time_merging(pass_t *pass) {
    subject_t *subject = pass->input;
    for (int i = 0; i < subject->chunks.count; i++) {
        chunk_mesh_t mesh;
        mesh_one(subject, i, &mesh);
        start_timing(pass);
        must_have_memory(chunk_mesh_merge(subject->world->models, &subject->scratch, &mesh));
        stop_timing(pass);
        hash_and_free(pass, &mesh);
    }
}

static void count_quads(const char *name, subject_t *subject) {
    double quads = 0;
    double both_copies = 0;
    double sections = 0;
    for (int i = 0; i < subject->chunks.count; i++) {
        chunk_mesh_t mesh;
        mesh_one(subject, i, &mesh);
        for (int section = 0; section < SECTION_LIMIT; section++) {
            quads += section_mesh_count(mesh.meshes[section]);
            sections += mesh.meshes[section] != NULL;
        }
        must_have_memory(chunk_mesh_merge(subject->world->models, &subject->scratch, &mesh));
        for (int section = 0; section < SECTION_LIMIT; section++)
            both_copies += section_mesh_count(mesh.meshes[section]);
        chunk_mesh_free(&mesh);
    }
    add_fact(path_format("%s.merged_quads", name).text,
             (both_copies - quads) / subject->chunks.count);
    add_fact(path_format("%s.quads", name).text, quads / subject->chunks.count);
    add_fact(path_format("%s.meshed_sections", name).text, sections / subject->chunks.count);
}

void add_chunk_trials(const char *name, subject_t *subject) {
    count_quads(name, subject);
    add_trial(path_format("%s.sections", name).text, for_each_chunk(time_sections, subject));
    add_trial(path_format("%s.masks", name).text, for_each_chunk(time_masks, subject));
    add_trial(path_format("%s.light", name).text, for_each_chunk(time_light, subject));
    add_trial(path_format("%s.mesh", name).text, for_each_chunk(time_meshing, subject));
    add_trial(path_format("%s.merge", name).text,
              (trial_def_t){time_merging, subject, .items = subject->chunks.count});
}
