// The meshes that are on the GPU, by chunk. There is no GL object for any, and a CPU copy only of
// translucent quads that must be sorted.
#pragma once

#include "craton/picture.h"
#include "render/terrain/quad_store.h"
#include "render/terrain/sorting.h"
#include "view/view.h"

typedef struct {
    block_pos_t origin;
    quad_span_t span;
    sortable_t *sortable; // or NULL
    int bucket_start[BUCKET_COUNT + 1];
} scene_section_t;

// Sets of sections are words, so that culling handles a whole chunk at once.
typedef struct {
    chunk_pos_t chunk;
    uint64_t meshed;
    uint64_t leaking;
    uint64_t joins[FACE_COUNT][FACE_COUNT]; // the sections in which one face sees another
    scene_section_t *sections[];
} scene_column_t;

// The position is repeated here, so that culling reads only the columns that it keeps.
typedef struct {
    chunk_pos_t chunk;
    scene_column_t *column;
} scene_entry_t;

typedef struct {
    const models_t *models;
    extent_t extent;
    quad_store_t store;
    ARRAY_OF(scene_entry_t) columns;
    map_t column_by_chunk;
    int64_t copied_bytes;
    arena_t scratch;
} scene_t;

static inline size_t scene_column_bytes(const scene_t *scene) {
    const size_t sections = (size_t)extent_sections(scene->extent);
    return sizeof(scene_column_t) + sections * sizeof(scene_section_t *);
}

// An empty scene, with arenas to suit the view distance.
scene_t scene_for(const models_t *models, extent_t extent, int distance);
void scene_free(scene_t *scene);

// Uploads the mesh's sections, in place of any that the chunk had there.
bool scene_add(scene_t *scene, chunk_pos_t chunk, const chunk_mesh_t *mesh, cr_error *error);

// Takes a view's updates until about `byte_budget` has been uploaded. Edits are never held back.
bool scene_update(scene_t *scene, view_t *view, size_t byte_budget, cr_error *error);

// Puts the section's translucent quads in order for this eye, unless they are. False if memory ran
// out.
bool scene_sort(scene_t *scene, const scene_section_t *section, block_pos_t eye);
