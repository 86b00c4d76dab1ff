#include "render/terrain/quad_store.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { ARENA_QUAD_LIMIT = 1 << 22, ORIGINS_PER_WRITE = 256 };

typedef struct {
    block_pos_t block;
    int32_t unused;
} origin_texel_t;

static void remove_run(quad_arena_t *arena, int index) {
    assert(index < arena->free_runs.count);
    page_run_t *runs = arena->free_runs.items;
    arena->free_runs.count--;
    memmove(&runs[index], &runs[index + 1],
            (size_t)(arena->free_runs.count - index) * sizeof *runs);
}

// First fit: finds `pages->count` free pages in a row, and sets `pages->first`.
static bool take_pages(quad_arena_t *arena, page_run_t *pages) {
    for (int i = 0; i < arena->free_runs.count; i++) {
        page_run_t *run = &arena->free_runs.items[i];
        if (run->count < pages->count) continue;
        pages->first = run->first;
        *run = (page_run_t){run->first + pages->count, run->count - pages->count};
        if (run->count == 0) remove_run(arena, i);
        return true;
    }
    return false;
}

static bool add_arena(quad_store_t *store, int pages_needed, cr_error *error) {
    const int usual = min_int(store->arena_quads, ARENA_QUAD_LIMIT) / PAGE_QUADS;
    const int pages = min_int(max_int(usual, pages_needed), gl_limits().buffer_texels / PAGE_QUADS);
    if (pages < pages_needed)
        return fail(error, CR_NO_GRAPHICS,
                    "a section has more faces than this GL driver's buffers hold");
    quad_arena_t arena = {0};
    if (!array_reserve(&store->arenas, 1)) return fail_no_memory(error);
    if (!array_push(&arena.free_runs, (page_run_t){0, pages})) return fail_no_memory(error);
    arena.quads =
        texel_buffer_create(GL_RGBA32UI, (size_t)pages * PAGE_QUADS * sizeof(packed_quad_t));
    arena.origins = texel_buffer_create(GL_RGBA32I, (size_t)pages * sizeof(origin_texel_t));
    store->arenas.items[store->arenas.count++] = arena;
    return gl_check("making room for meshes", error);
}

static void write_origins(const quad_arena_t *arena, page_run_t pages, block_pos_t origin) {
    origin_texel_t texels[ORIGINS_PER_WRITE];
    for (int i = 0; i < min_int(pages.count, ORIGINS_PER_WRITE); i++)
        texels[i] = (origin_texel_t){origin, 0};
    for (int done = 0; done < pages.count; done += ORIGINS_PER_WRITE)
        texel_buffer_write(arena->origins, (size_t)(pages.first + done) * sizeof *texels,
                           (size_t)min_int(pages.count - done, ORIGINS_PER_WRITE) * sizeof *texels,
                           texels);
}

void quad_store_write(const quad_store_t *store, quad_span_t span, int first,
                      const packed_quad_t *quads, int count) {
    assert(first + count <= span.pages.count * PAGE_QUADS);
    texel_buffer_write(store->arenas.items[span.arena].quads,
                       (size_t)(span.pages.first * PAGE_QUADS + first) * sizeof *quads,
                       (size_t)count * sizeof *quads, quads);
}

int64_t quad_store_bytes(const quad_store_t *store) {
    return store->pages_in_use *
           (int64_t)(PAGE_QUADS * sizeof(packed_quad_t) + sizeof(origin_texel_t));
}

bool quad_store_put(quad_store_t *store, const packed_quad_t *quads, int count, block_pos_t origin,
                    quad_span_t *span, cr_error *error) {
    page_run_t pages = {.count = (count + PAGE_QUADS - 1) / PAGE_QUADS};
    int index = 0;
    for (;; index++) {
        if (index == store->arenas.count && !add_arena(store, pages.count, error)) return false;
        if (take_pages(&store->arenas.items[index], &pages)) break;
    }
    *span = (quad_span_t){index, pages};
    store->pages_in_use += pages.count;
    quad_store_write(store, *span, 0, quads, count);
    write_origins(&store->arenas.items[index], pages, origin);
    return true;
}

static void merge_with_next(quad_arena_t *arena, int index) {
    page_run_t *runs = arena->free_runs.items;
    if (index < 0 || index + 1 >= arena->free_runs.count) return;
    const int end = runs[index].first + runs[index].count;
    assert(end <= runs[index + 1].first); // or else pages were released twice
    if (end != runs[index + 1].first) return;
    runs[index].count += runs[index + 1].count;
    remove_run(arena, index + 1);
}

// If there is no memory to grow the free list, the pages stay unused.
void quad_store_release(quad_store_t *store, quad_span_t span) {
    if (span.pages.count == 0) return;
    quad_arena_t *arena = &store->arenas.items[span.arena];
    store->pages_in_use -= span.pages.count;
    assert(store->pages_in_use >= 0);
    if (!array_reserve(&arena->free_runs, 1)) return;
    page_run_t *runs = arena->free_runs.items;
    int index = arena->free_runs.count++;
    for (; index > 0 && runs[index - 1].first > span.pages.first; index--)
        runs[index] = runs[index - 1];
    runs[index] = span.pages;
    merge_with_next(arena, index);
    merge_with_next(arena, index - 1);
}

void quad_store_free(quad_store_t *store) {
    for (int i = 0; i < store->arenas.count; i++) {
        texel_buffer_destroy(store->arenas.items[i].quads);
        texel_buffer_destroy(store->arenas.items[i].origins);
        free(store->arenas.items[i].free_runs.items);
    }
    free(store->arenas.items);
    *store = (quad_store_t){0};
}
