// A draw list gathers runs of quads without calling GL, and then draws them with one multi-draw
// call for each arena of the quad store.
#pragma once

#include "render/terrain/culling.h"

typedef struct {
    int arena;
    int first, count; // a range in the list's three parallel arrays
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
    int bucket_count;        // 1, or a whole group, from which only the visible facings are taken
    float nearest, farthest; // takes sections with nearest <= distance < farthest
    bool top_down;           // reverses the quads, which are meshed from the bottom up
} selection_t;

void draw_list_clear(draw_list_t *list);
void draw_list_free(draw_list_t *list);

// Adds the selected quads in the sections' order. Each change of arena starts another call.
void draw_list_add(draw_list_t *list, const visible_list_t *sections, selection_t selection);

// Adds the translucent quads back to front, which is the reverse of the sections' order.
void draw_list_add_translucent(draw_list_t *list, const visible_list_t *sections);

enum {
    INDICES_PER_QUAD = 6,
    QUADS_PER_DRAW = 65536 / QUAD_CORNERS, // the most that 16-bit indices can address
};

// The index buffer and vertex array that all terrain draws share.
typedef struct {
    GLuint vertex_array;
    GLuint buffer;
} quad_indices_t;

bool quad_indices_open(quad_indices_t *indices, cr_error *error);
void quad_indices_close(quad_indices_t *indices);

// The caller must have bound a program and the vertex array of quad_indices_t.
void draw_list_submit(const draw_list_t *list, const scene_t *scene);
