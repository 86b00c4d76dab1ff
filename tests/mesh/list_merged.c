// Meshes and merges each chunk of a saved world, and writes the quads that are merged and those
// that they become to standard output, for test_merging.py: list_merged WORLD
#include <stdio.h>
#include <stdlib.h>

#include "craton/craton.h"
#include "mesh/merge.h"
#include "world/listing.h"
#include "world/pipeline.h"

typedef struct {
    uint32_t section; // counted over the whole world
    uint32_t is_merged, facing, sprite;
    packed_quad_t quad;
} row_t;

static void must(bool ok, const cr_error *error) {
    if (ok) return;
    (void)fprintf(stderr, "list_merged: %s\n", error->message);
    exit(EXIT_FAILURE);
}

static void write_group(const models_t *models, const section_mesh_t *mesh, int group,
                        uint32_t section) {
    for (int facing = 0; facing < BUCKETS_PER_GROUP; facing++) {
        const int *starts = &mesh->bucket_start[group + facing];
        for (int i = starts[0]; i < starts[1]; i++) {
            const int sprite = models->templates.items[quad_template(mesh->quads[i])].sprite;
            const row_t row = {section, group == BUCKETS_MERGED, facing, sprite, mesh->quads[i]};
            (void)fwrite(&row, sizeof row, 1, stdout);
        }
    }
}

static void write_chunk(world_t *world, chunk_pos_t chunk, uint32_t number) {
    const neighbourhood_t around = chunk_table_around(&world->chunks, world->registry, chunk);
    const cr_error no_memory = {CR_NO_MEMORY, "out of memory"};
    arena_t scratch = {0};
    chunk_mesh_t mesh;
    must(mesh_chunk(&around, world->models, UINT64_MAX, &scratch, &mesh), &no_memory);
    must(chunk_mesh_merge(world->models, &scratch, &mesh), &no_memory);
    for (uint32_t i = 0; i < SECTION_LIMIT; i++) {
        if (!mesh.meshes[i]) continue;
        write_group(world->models, mesh.meshes[i], BUCKETS_SOLID, number * SECTION_LIMIT + i);
        write_group(world->models, mesh.meshes[i], BUCKETS_LEAVES, number * SECTION_LIMIT + i);
        write_group(world->models, mesh.meshes[i], BUCKETS_MERGED, number * SECTION_LIMIT + i);
    }
    chunk_mesh_free(&mesh);
    arena_free(&scratch);
}

int main(int count, char **arguments) {
    if (count != 2) return EXIT_FAILURE;
    cr_world_def def = cr_default_world_def();
    def.path = arguments[1];
    cr_error error;
    world_t *world = world_open(&def, ACCESS_READ, false, &error);
    must(world, &error);
    chunk_list_t chunks = {0};
    must(world_list_chunks(world, &chunks, &error), &error);
    must(world_bake_models(world, &error), &error);
    must(world_require(world, chunks.items, chunks.count, STAGE_MESHABLE, &error), &error);
    for (int i = 0; i < chunks.count; i++) write_chunk(world, chunks.items[i], (uint32_t)i);
    free(chunks.items);
    world_destroy(world);
    return EXIT_SUCCESS;
}
