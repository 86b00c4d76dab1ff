// The bytes that a chunk takes once it is loaded, lit, meshed and on the GPU.
#include <malloc.h>

#include "mesh/merge.h"
#include "render/terrain/scene.h"
#include "trials.h"
#include "world/eviction.h"

static double heap_bytes(void) {
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

// Whole pages of quads and their origins, and what the renderer keeps beside them.
static size_t drawn_bytes(const models_t *models, const section_mesh_t *mesh) {
    const size_t pages = (size_t)(section_mesh_count(mesh) + PAGE_QUADS - 1) / PAGE_QUADS;
    const int *translucent = &mesh->bucket_start[BUCKET_TRANSLUCENT];
    const int count = translucent[1] - translucent[0];
    const size_t copies = sorting_is_needed(models, &mesh->quads[*translucent], count) ? count : 0;
    return sizeof(scene_section_t) + pages * sizeof(int32_t[4]) +
           (pages * PAGE_QUADS + copies) * sizeof(packed_quad_t);
}

static double mesh_bytes(subject_t *subject, bool merges) {
    const world_t *world = subject->world;
    size_t bytes = 0;
    for (int i = 0; i < subject->chunks.count; i++) {
        const neighbourhood_t around = subject_around(subject, i);
        chunk_mesh_t mesh;
        must_have_memory(mesh_chunk(&around, world->models, UINT64_MAX, &subject->scratch, &mesh) &&
                         (!merges || chunk_mesh_merge(world->models, &subject->scratch, &mesh)));
        bytes += scene_column_bytes(&(scene_t){.extent = world->extent});
        for (int section = 0; section < SECTION_LIMIT; section++)
            if (mesh.meshes[section]) bytes += drawn_bytes(world->models, mesh.meshes[section]);
        chunk_mesh_free(&mesh);
    }
    return (double)bytes;
}

// The world's own share is what the heap gets back when its chunks are unloaded.
void add_memory_facts(const char *alpha_world) {
    subject_t *subject = subject_stored(alpha_world);
    const int count = subject->chunks.count;
    add_fact("memory.quad", sizeof(packed_quad_t));
    add_fact("memory.mesh", mesh_bytes(subject, false) / count);
    add_fact("memory.merged_mesh", mesh_bytes(subject, true) / count);
    const double loaded = heap_bytes();
    cr_error error;
    must(world_unload(subject->world, subject->chunks.items, count, &error), &error);
    add_fact("memory.world", (loaded - heap_bytes()) / count);
}
