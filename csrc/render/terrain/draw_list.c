#include "render/terrain/draw_list.h"

#include <assert.h>
#include <stdlib.h>

#include "base/numbers.h"

// The shared index buffer lists quads in ascending order and then in descending order, so that a
// run can be drawn in either direction. Each draw adds its own base vertex.
typedef uint16_t quad_index_t[INDICES_PER_QUAD];

bool quad_indices_open(quad_indices_t *indices, cr_error *error) {
    static const int PATTERN[INDICES_PER_QUAD] = {0, 1, 2, 0, 2, 3};
    const size_t size = 2 * QUADS_PER_DRAW * sizeof(quad_index_t);
    quad_index_t *quads = allocated(malloc(size), error);
    if (!quads) return false;
    for (int quad = 0; quad < QUADS_PER_DRAW; quad++) {
        for (int i = 0; i < INDICES_PER_QUAD; i++) {
            const uint16_t index = (uint16_t)(quad * QUAD_CORNERS + PATTERN[i]);
            quads[quad][i] = index;
            quads[2 * QUADS_PER_DRAW - 1 - quad][i] = index;
        }
    }
    glGenVertexArrays(1, &indices->vertex_array);
    glBindVertexArray(indices->vertex_array);
    glGenBuffers(1, &indices->buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices->buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)size, quads, GL_STATIC_DRAW);
    free(quads);
    return true;
}

void quad_indices_close(quad_indices_t *indices) {
    glDeleteVertexArrays(1, &indices->vertex_array);
    glDeleteBuffers(1, &indices->buffer);
}

void draw_list_clear(draw_list_t *list) {
    list->calls.count = 0;
    list->index_counts.count = 0;
    list->index_offsets.count = 0;
    list->base_vertices.count = 0;
    list->quad_count = 0;
    list->has_failed = false;
}

void draw_list_free(draw_list_t *list) {
    free(list->calls.items);
    free(list->index_counts.items);
    free(list->index_offsets.items);
    free(list->base_vertices.items);
}

static bool add_draw(draw_list_t *list, quad_span_t span, int first, int count, bool backwards) {
    assert(count > 0 && count <= QUADS_PER_DRAW);
    assert(first + count <= span.pages.count * PAGE_QUADS);
    const size_t skipped = backwards ? 2 * QUADS_PER_DRAW - (size_t)count : 0;
    const bool joins_call =
        list->calls.count > 0 && list->calls.items[list->calls.count - 1].arena == span.arena;
    if (!joins_call) {
        const draw_call_t call = {span.arena, list->index_counts.count, 0};
        if (!array_push(&list->calls, call)) return false;
    }
    const int base_vertex = (span.pages.first * PAGE_QUADS + first) * QUAD_CORNERS;
    if (!array_push(&list->index_counts, count * INDICES_PER_QUAD)) return false;
    if (!array_push(&list->index_offsets, (const void *)(skipped * sizeof(quad_index_t))))
        return false;
    if (!array_push(&list->base_vertices, base_vertex)) return false;
    list->calls.items[list->calls.count - 1].count++;
    list->quad_count += count;
    return true;
}

// Adds a section's quads from `first` up to `end`, split into as many draws as they need.
static void add_run(draw_list_t *list, quad_span_t span, int first, int end, bool backwards) {
    for (int done = 0; done < end - first; done += QUADS_PER_DRAW) {
        const int count = min_int(end - first - done, QUADS_PER_DRAW);
        list->has_failed |=
            !add_draw(list, span, backwards ? end - done - count : first + done, count, backwards);
    }
}

// Adds the buckets that may face the eye. Adjacent ones share a draw. Skipping a bucket does not
// change the order of the others, which decides ties in depth.
static void add_buckets(draw_list_t *list, const visible_section_t *visible,
                        const selection_t *selection) {
    const int *starts = &visible->section->bucket_start[selection->first_bucket];
    const int count = selection->bucket_count;
    const quad_span_t span = visible->section->span;
    int first = starts[0];
    int end = starts[count];
    for (int step = 0; count > 1 && first < end && step < count; step++) {
        const int i = selection->top_down ? count - 1 - step : step;
        if (visible->facings >> i & 1 || starts[i] == starts[i + 1]) continue;
        if (selection->top_down) {
            add_run(list, span, starts[i + 1], end, true);
            end = starts[i];
        } else {
            add_run(list, span, first, starts[i], false);
            first = starts[i + 1];
        }
    }
    add_run(list, span, first, end, selection->top_down);
}

void draw_list_add(draw_list_t *list, const visible_list_t *sections, selection_t selection) {
    for (int i = 0; i < sections->count; i++) {
        const visible_section_t *visible = &sections->items[i];
        if (visible->distance >= selection.nearest && visible->distance < selection.farthest)
            add_buckets(list, visible, &selection);
    }
}

void draw_list_add_translucent(draw_list_t *list, const visible_list_t *sections) {
    for (int i = sections->count - 1; i >= 0; i--) {
        const scene_section_t *section = sections->items[i].section;
        add_run(list, section->span, section->bucket_start[BUCKET_TRANSLUCENT],
                section->bucket_start[BUCKET_TRANSLUCENT + 1], false);
    }
}

void draw_list_submit(const draw_list_t *list, const scene_t *scene) {
    for (int i = 0; i < list->calls.count; i++) {
        const draw_call_t call = list->calls.items[i];
        const quad_arena_t *arena = &scene->store.arenas.items[call.arena];
        gl_bind_texture(UNIT_QUADS, GL_TEXTURE_BUFFER, arena->quads.texture);
        gl_bind_texture(UNIT_PAGES, GL_TEXTURE_BUFFER, arena->origins.texture);
        glMultiDrawElementsBaseVertex(GL_TRIANGLES, &list->index_counts.items[call.first],
                                      GL_UNSIGNED_SHORT, &list->index_offsets.items[call.first],
                                      call.count, &list->base_vertices.items[call.first]);
    }
}
