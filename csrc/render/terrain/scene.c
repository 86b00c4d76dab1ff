#include "render/terrain/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum {
    UPDATE_OVERHEAD = 2048, // an update costs GL calls, however small it is
    QUADS_PER_CHUNK = 5000, // in a forest
};

scene_t scene_for(const models_t *models, extent_t extent, int distance) {
    const int side = 2 * distance + 1;
    return (scene_t){
        .models = models, .extent = extent, .store.arena_quads = side * side * QUADS_PER_CHUNK};
}

static int64_t bytes_of(const sortable_t *sortable) {
    return sortable ? sortable->count * (int64_t)sizeof(packed_quad_t) : 0;
}

static void remove_section(scene_t *scene, scene_column_t *column, int index) {
    scene_section_t *section = column->sections[index];
    if (!section) return;
    quad_store_release(&scene->store, section->span);
    scene->copied_bytes -= bytes_of(section->sortable);
    free(section->sortable);
    free(section);
    column->sections[index] = NULL;
    column->meshed &= ~(UINT64_C(1) << index);
}

static bool add_section(scene_t *scene, scene_column_t *column, int index,
                        const section_mesh_t *mesh, cr_error *error) {
    scene_section_t *section = allocated(calloc(1, sizeof *section), error);
    if (!section) return false;
    column->sections[index] = section;
    column->meshed |= UINT64_C(1) << index;
    section->origin =
        (block_pos_t){column->chunk.x * SECTION_SIZE, scene->extent.min_y + index * SECTION_SIZE,
                      column->chunk.z * SECTION_SIZE};
    if (!quad_store_put(&scene->store, mesh->quads, section_mesh_count(mesh), section->origin,
                        &section->span, error))
        return false;
    memcpy(section->bucket_start, mesh->bucket_start, sizeof section->bucket_start);

    const packed_quad_t *translucent = &mesh->quads[mesh->bucket_start[BUCKET_TRANSLUCENT]];
    const int count =
        mesh->bucket_start[BUCKET_TRANSLUCENT + 1] - mesh->bucket_start[BUCKET_TRANSLUCENT];
    if (!sorting_is_needed(scene->models, translucent, count)) return true;
    section->sortable = allocated(sortable_create(translucent, count), error);
    scene->copied_bytes += bytes_of(section->sortable);
    return section->sortable != NULL;
}

static void set_bit(uint64_t *word, int index, bool value) {
    *word = (*word & ~(UINT64_C(1) << index)) | (uint64_t)value << index;
}

static void set_visibility(scene_column_t *column, int index, visibility_graph_t visibility) {
    set_bit(&column->leaking, index, visibility.leaks);
    for (int from = 0; from < FACE_COUNT; from++)
        for (int to = 0; to < FACE_COUNT; to++)
            set_bit(&column->joins[from][to], index, visibility.exits[from] >> to & 1);
}

static void remove_column(scene_t *scene, chunk_pos_t chunk) {
    const int index = map_get(&scene->column_by_chunk, chunk_key(chunk));
    if (index == MAP_ABSENT) return;
    scene_column_t *column = scene->columns.items[index].column;
    const scene_entry_t last = scene->columns.items[--scene->columns.count];
    scene->columns.items[index] = last;
    map_put(&scene->column_by_chunk, chunk_key(last.chunk), index);
    map_remove(&scene->column_by_chunk, chunk_key(chunk));
    for (uint64_t todo = column->meshed; todo;)
        remove_section(scene, column, take_lowest_bit(&todo));
    free(column);
}

static scene_column_t *column_for(scene_t *scene, chunk_pos_t chunk) {
    const int index = map_get(&scene->column_by_chunk, chunk_key(chunk));
    if (index != MAP_ABSENT) return scene->columns.items[index].column;
    scene_column_t *column = calloc(1, scene_column_bytes(scene));
    if (!column || !array_reserve(&scene->columns, 1) ||
        !map_put(&scene->column_by_chunk, chunk_key(chunk), scene->columns.count)) {
        free(column);
        return NULL;
    }
    column->chunk = chunk;
    scene->columns.items[scene->columns.count++] = (scene_entry_t){chunk, column};
    return column;
}

bool scene_add(scene_t *scene, chunk_pos_t chunk, const chunk_mesh_t *mesh, cr_error *error) {
    scene_column_t *column = allocated(column_for(scene, chunk), error);
    for (uint64_t todo = mesh->sections; column && todo;) {
        const int index = take_lowest_bit(&todo);
        set_visibility(column, index, mesh->visibility[index]);
        remove_section(scene, column, index);
        const section_mesh_t *quads = mesh->meshes[index];
        if (quads && !add_section(scene, column, index, quads, error)) return false;
    }
    return column != NULL;
}

static bool apply(scene_t *scene, const view_update_t *update, size_t *bytes, cr_error *error) {
    *bytes += UPDATE_OVERHEAD;
    for (uint64_t todo = update->mesh.sections; todo;) {
        const section_mesh_t *mesh = update->mesh.meshes[take_lowest_bit(&todo)];
        *bytes += (size_t)section_mesh_count(mesh) * sizeof(packed_quad_t);
    }
    if (update->is_removal) remove_column(scene, update->chunk);
    return update->is_removal || scene_add(scene, update->chunk, &update->mesh, error);
}

bool scene_update(scene_t *scene, view_t *view, size_t byte_budget, cr_error *error) {
    for (size_t bytes = 0;;) {
        view_update_t *update = view_take_update(view, bytes >= byte_budget);
        if (!update) return true;
        const bool ok = apply(scene, update, &bytes, error);
        view_update_free(update);
        if (!ok) return false;
    }
}

bool scene_sort(scene_t *scene, const scene_section_t *section, block_pos_t eye) {
    sortable_t *sortable = section->sortable;
    if (!sortable) return true;
    const block_pos_t viewpoint = sorting_viewpoint(eye, section->origin);
    if (!memcmp(&viewpoint, &sortable->sorted_for, sizeof viewpoint)) return true;
    arena_reset(&scene->scratch);
    const size_t count = (size_t)sortable->count;
    packed_quad_t *sorted = arena_alloc(&scene->scratch, count * sizeof *sorted);
    uint16_t *keys = arena_alloc(&scene->scratch, count * sizeof *keys);
    if (!sorted || !keys) return false;
    sort_back_to_front(scene->models, sortable, viewpoint, keys, sorted);
    quad_store_write(&scene->store, section->span, section->bucket_start[BUCKET_TRANSLUCENT],
                     sorted, sortable->count);
    sortable->sorted_for = viewpoint;
    return true;
}

void scene_free(scene_t *scene) {
    while (scene->columns.count > 0) remove_column(scene, scene->columns.items[0].chunk);
    quad_store_free(&scene->store);
    free(scene->columns.items);
    map_free(&scene->column_by_chunk);
    arena_free(&scene->scratch);
    *scene = (scene_t){0};
}
