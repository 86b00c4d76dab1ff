#include "workloads.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/nbt.h"
#include "base/numbers.h"
#include "craton/craton.h"
#include "light/light.h"
#include "stream/listing.h"
#include "stream/pipeline.h"
#include "world/masks.h"

enum {
    GENERATED_SIDE = 8,
    GENERATED_STRIDE = 25,
    GENERATED_START = -88,
    GENERATED_SEED = 1,
    NOISE_WAVELENGTH = 32,
    YARDSTICK_LEVEL = 6
};

static void make_resident(subject_t *subject) {
    cr_error error;
    must(world_bake_models(subject->world, &error) &&
             world_require(subject->world, subject->chunks.items, subject->chunks.count,
                           STAGE_MESHABLE, &error),
         &error);
}

void subject_open(subject_t *subject, const char *folder) {
    cr_world_def def = cr_default_world_def();
    def.path = folder;
    cr_error error;
    *subject = (subject_t){.world = world_open(&def, ACCESS_READ, false, &error)};
    must(subject->world && world_list_chunks(subject->world, &subject->chunks, &error), &error);
    make_resident(subject);
}

// Spread over 2,800 blocks each way, so that sea, forest and mountain all count.
void subject_generate(subject_t *subject) {
    cr_world_def def = cr_default_world_def();
    def.seed = GENERATED_SEED;
    cr_error error;
    *subject = (subject_t){.world = world_create(&def, &error)};
    must(subject->world, &error);
    for (int i = 0; i < GENERATED_SIDE * GENERATED_SIDE; i++)
        must_have_memory(
            array_push(&subject->chunks,
                       (chunk_pos_t){GENERATED_START + i % GENERATED_SIDE * GENERATED_STRIDE,
                                     GENERATED_START + i / GENERATED_SIDE * GENERATED_STRIDE}));
    make_resident(subject);
}

uint64_t time_noise(void *input, bool verify) {
    static float values[NOISE_POINTS / NOISE_GRIDS];
    uint64_t hash = 0;
    (void)input;
    for (int i = 0; i < NOISE_GRIDS; i++) {
        const cr_grid grid = {{i * NOISE_SIDE, 0, 0}, {NOISE_SIDE, NOISE_SIDE, NOISE_SIDE}, 1};
        cr_error error;
        must(cr_noise_sample(1, NOISE_WAVELENGTH, &grid, values, &error) == CR_OK, &error);
        if (verify) hash = hash_bytes(hash, values, sizeof values);
    }
    return hash;
}

uint64_t time_generation(void *input, bool verify) {
    subject_t *subject = input;
    uint64_t hash = 0;
    for (int i = 0; i < subject->chunks.count; i++) {
        block_column_t *column =
            generator_run(subject->world->generator, subject->chunks.items[i], &subject->scratch);
        must_have_memory(column);
        state_t spare[SECTION_CELLS];
        for (int section = 0; verify && section < column->section_count; section++)
            hash = hash_bytes(hash, block_column_states(column, section, spare), sizeof spare);
        block_column_release(column);
        arena_reset(&subject->scratch);
    }
    return hash;
}

static neighbourhood_t around(const subject_t *subject, int index) {
    return chunk_table_around(&subject->world->chunks, subject->world->registry,
                              subject->chunks.items[index]);
}

uint64_t time_masks(void *input, bool verify) {
    const subject_t *subject = input;
    uint64_t hash = 0;
    for (int i = 0; i < subject->chunks.count; i++) {
        const block_column_t *column = around(subject, i).blocks[AROUND_MIDDLE];
        for (int index = 0; index < column->section_count; index++) {
            block_section_t *section = column->sections[index];
            if (!section) continue;
            if (verify) memset(section->masks, 0, sizeof section->masks);
            derive_masks(section, subject->world->registry->traits);
            if (verify) hash = hash_bytes(hash, section->masks, sizeof section->masks);
        }
    }
    return hash;
}

uint64_t time_light(void *input, bool verify) {
    subject_t *subject = input;
    uint64_t hash = 0;
    for (int i = 0; i < subject->chunks.count; i++) {
        const neighbourhood_t nine = around(subject, i);
        light_column_t *light = light_chunk(&nine, &subject->scratch);
        must_have_memory(light);
        for (int cell = 0; verify && cell < light->section_count * SECTION_CELLS; cell++)
            hash = hash_combine(
                hash, light_column_get(light, cell, cell / PLANE_CELLS, cell / SECTION_SIZE));
        light_column_release(light);
        arena_reset(&subject->scratch);
    }
    return hash;
}

uint64_t time_meshing(void *input, bool verify) {
    subject_t *subject = input;
    uint64_t hash = 0;
    subject->quad_count = 0;
    for (int i = 0; i < subject->chunks.count; i++) {
        const neighbourhood_t nine = around(subject, i);
        chunk_mesh_t mesh;
        must_have_memory(
            mesh_chunk(&nine, subject->world->models, UINT64_MAX, &subject->scratch, &mesh));
        for (int section = 0; section < SECTION_LIMIT; section++) {
            const int count = section_mesh_count(mesh.meshes[section]);
            subject->quad_count += count;
            if (verify && count)
                hash = hash_bytes(hash, mesh.meshes[section],
                                  sizeof(section_mesh_t) + (size_t)count * sizeof(packed_quad_t));
        }
        if (verify) hash = hash_bytes(hash, mesh.passages, sizeof mesh.passages);
        chunk_mesh_free(&mesh);
    }
    return hash;
}

void yardstick_load(yardstick_t *files, const char *folder) {
    glob_t found = {0};
    glob(path_format("%s/*/*/c.*.dat", folder).text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        buffer_t inflated = {0};
        nbt_t root;
        cr_error error;
        must(nbt_read_file(found.gl_pathv[i], &inflated, &root, &error), &error);
        must_have_memory(array_push(files, inflated));
    }
    globfree(&found);
}

uint64_t time_yardstick(void *input, bool verify) {
    static uint8_t deflated[1 << 20];
    const yardstick_t *files = input;
    (void)verify;
    for (int i = 0; i < files->count; i++) {
        uLongf size = sizeof deflated;
        must_have_memory(compress2(deflated, &size, files->items[i].data, files->items[i].size,
                                   YARDSTICK_LEVEL) == Z_OK);
    }
    return 0;
}
