// The quad store: an allocator for section meshes in GPU memory.
//
// Quads live in a few large buffer textures, the *arenas*, so that one multi-draw call can draw
// many sections. The vertex shader needs each quad's section, and GL 3.3 has no gl_DrawID. So an
// arena is divided into pages of 32 quads, a section gets a run of whole pages, and a second buffer
// holds the section's origin for each page. Free pages are kept as a sorted list of runs:
// allocation is first fit, and a released run merges with its neighbours. When no arena has room,
// another is added.
#pragma once

#include "mesh/quad.h"
#include "render/gl/gl.h"

enum { PAGE_QUADS = 32 }; // must match PAGE_SHIFT in quad.glsl

typedef struct {
    int first;
    int count;
} page_run_t;

typedef struct {
    texel_buffer_t quads;
    texel_buffer_t origins;
    ARRAY_OF(page_run_t) free_runs; // sorted, and never adjacent
} quad_arena_t;

typedef struct {
    ARRAY_OF(quad_arena_t) arenas;
    int arena_quads; // the preferred size of an arena, if the driver allows it
    int64_t pages_in_use;
} quad_store_t;

// The pages of one section.
typedef struct {
    int arena;
    page_run_t pages;
} quad_span_t;

// Allocates pages for a section whose lowest block is `origin`, and uploads its quads.
bool quad_store_put(quad_store_t *store, const packed_quad_t *quads, int count, block_pos_t origin,
                    quad_span_t *span, cr_error *error);

// Overwrites `count` of a span's quads, starting at its quad `first`.
void quad_store_write(const quad_store_t *store, quad_span_t span, int first,
                      const packed_quad_t *quads, int count);

int64_t quad_store_bytes(const quad_store_t *store); // in use
void quad_store_release(quad_store_t *store, quad_span_t span);
void quad_store_free(quad_store_t *store);
