// Runs of quads, gathered without GL and then drawn with one multi-draw call for each arena.
#pragma once

#include "render/terrain/culling.h"

typedef struct {
    int arena;
    int first, count; // of the list's draws
} draw_call_t;

// All zeros is empty.
typedef struct {
    ARRAY_OF(draw_call_t) calls;
    ARRAY_OF(GLsizei) index_counts;
    ARRAY_OF(const void *) index_offsets;
    ARRAY_OF(GLint) base_vertices;
    int64_t quad_count;
    bool has_failed; // memory ran out
} draw_list_t;

// Which quads of each section to take.
typedef struct {
    int first_bucket;
    int bucket_count;        // 1, or a group, of which only the section's facings are taken
    float nearest, farthest; // sections from the first distance, and short of the second
    bool top_down;           // a bucket is meshed from the bottom up
} selection_t;

void draw_list_clear(draw_list_t *list);
void draw_list_free(draw_list_t *list);

// In the sections' order within each arena.
void draw_list_add(draw_list_t *list, const scene_t *scene, const visible_list_t *sections,
                   selection_t selection);

// The translucent quads, strictly from the last section to the first.
void draw_list_add_translucent(draw_list_t *list, const visible_list_t *sections);

// The one index buffer, in the vertex array that every draw of terrain uses.
typedef struct {
    GLuint vertex_array;
    GLuint buffer;
} quad_indices_t;

bool quad_indices_open(quad_indices_t *indices, cr_error *error);
void quad_indices_close(quad_indices_t *indices);

// With the current program, and the indices' vertex array bound.
void draw_list_submit(const draw_list_t *list, const scene_t *scene);
