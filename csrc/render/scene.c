#include "render/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { KEY_BITS = 24, UPDATE_OVERHEAD = 2048 }; // an update costs GL calls, however small it is

static uint64_t key_of(block_pos_t origin) {
    const uint64_t x = (uint64_t)(origin.x >> SECTION_SHIFT) & low_bits(KEY_BITS);
    const uint64_t z = (uint64_t)(origin.z >> SECTION_SHIFT) & low_bits(KEY_BITS);
    return (uint64_t)(origin.y >> SECTION_SHIFT) << 2 * KEY_BITS | x << KEY_BITS | z;
}

static void remove_section(scene_t *scene, block_pos_t origin) {
    const int index = map_get(&scene->section_by_origin, key_of(origin));
    if (index == MAP_ABSENT) return;
    scene_section_t *section = &scene->sections.items[index];
    quad_store_release(&scene->store, section->span);
    *section = scene->sections.items[--scene->sections.count];
    map_put(&scene->section_by_origin, key_of(section->origin), index);
    map_remove(&scene->section_by_origin, key_of(origin));
}

static bool add_section(scene_t *scene, block_pos_t origin, const section_mesh_t *mesh,
                        cr_error *error) {
    scene_section_t section = {.origin = origin};
    memcpy(section.bucket_start, mesh->bucket_start, sizeof section.bucket_start);
    if (!quad_store_put(&scene->store, mesh->quads, section_mesh_count(mesh), origin, &section.span,
                        error))
        return false;
    return (array_push(&scene->sections, section) &&
            map_put(&scene->section_by_origin, key_of(origin), scene->sections.count - 1)) ||
           fail_no_memory(error);
}

static bool apply(scene_t *scene, const view_update_t *update, extent_t extent, size_t *bytes,
                  cr_error *error) {
    *bytes += UPDATE_OVERHEAD;
    for (uint64_t todo = update->is_removal ? low_bits(extent_sections(extent))
                                            : update->mesh.sections;
         todo;) {
        const int section = take_lowest_bit(&todo);
        const section_mesh_t *mesh = update->mesh.meshes[section];
        const block_pos_t origin = {update->chunk.x * SECTION_SIZE,
                                    extent.min_y + section * SECTION_SIZE,
                                    update->chunk.z * SECTION_SIZE};
        remove_section(scene, origin);
        if (mesh && !add_section(scene, origin, mesh, error)) return false;
        *bytes += (size_t)section_mesh_count(mesh) * sizeof(packed_quad_t);
    }
    return true;
}

bool scene_update(scene_t *scene, view_t *view, extent_t extent, size_t byte_budget,
                  cr_error *error) {
    for (size_t bytes = 0;;) {
        view_update_t *update = view_take_update(view, bytes >= byte_budget);
        if (!update) return true;
        const bool ok = apply(scene, update, extent, &bytes, error);
        view_update_free(update);
        if (!ok) return false;
    }
}

void scene_clear(scene_t *scene) {
    quad_store_free(&scene->store);
    free(scene->sections.items);
    map_free(&scene->section_by_origin);
    *scene = (scene_t){0};
}
