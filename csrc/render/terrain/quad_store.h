// Quads on the GPU, in a few large arenas. GL 3.3 has no draw id, so each arena is cut into pages,
// and a table tells the shader which section a page belongs to.
#pragma once

#include "mesh/quad.h"
#include "render/gl/gl.h"

enum { PAGE_QUADS = 32 }; // PAGE_SHIFT in quad.glsl agrees

typedef struct {
    int first;
    int count;
} page_run_t;

typedef struct {
    texel_buffer_t quads;
    texel_buffer_t origins;
    ARRAY_OF(page_run_t) free_runs; // in order, and never touching
} quad_arena_t;

typedef struct {
    ARRAY_OF(quad_arena_t) arenas;
    int arena_quads; // as far as the driver allows
    int64_t pages_in_use;
} quad_store_t;

typedef struct {
    int arena;
    page_run_t pages;
} quad_span_t;

bool quad_store_put(quad_store_t *store, const packed_quad_t *quads, int count, block_pos_t origin,
                    quad_span_t *span, cr_error *error);

// Replaces some of a span's quads, from its `first`.
void quad_store_write(const quad_store_t *store, quad_span_t span, int first,
                      const packed_quad_t *quads, int count);

int64_t quad_store_bytes(const quad_store_t *store); // in use
void quad_store_release(quad_store_t *store, quad_span_t span);
void quad_store_free(quad_store_t *store);
