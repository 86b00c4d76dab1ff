#include "base/arena.h"

#include <assert.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
enum { GUARD_SIZE = 32 }; // poisoned bytes after each allocation, so that overruns are caught
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)0)
enum { GUARD_SIZE = 0 };
#endif

enum { SMALL_ALIGNMENT = 16, SMALLEST_BLOCK = 32 * 1024 };

struct arena_block {
    arena_block_t *older;
    size_t used;
    size_t capacity;
    alignas(CACHE_LINE) unsigned char bytes[];
};

static size_t round_up(size_t size, size_t alignment) {
    assert((alignment & (alignment - 1)) == 0);
    return (size + alignment - 1) & ~(alignment - 1);
}

// Each block is twice the size of the last, so after a reset the newest soon holds a whole job.
static arena_block_t *add_block(arena_t *arena, size_t size) {
    const size_t doubled = arena->newest ? arena->newest->capacity * 2 : SMALLEST_BLOCK;
    const size_t capacity = round_up(size > doubled ? size : doubled, CACHE_LINE);
    arena_block_t *block = aligned_alloc(CACHE_LINE, sizeof *block + capacity);
    if (!block) return NULL;
    *block = (arena_block_t){.older = arena->newest, .capacity = capacity};
    ASAN_POISON_MEMORY_REGION(block->bytes, capacity);
    arena->newest = block;
    return block;
}

void *arena_alloc(arena_t *arena, size_t size) {
    arena_block_t *block = arena->newest;
    const size_t alignment = size >= CACHE_LINE / 2 ? CACHE_LINE : SMALL_ALIGNMENT;
    size_t start = block ? round_up(block->used, alignment) : 0;
    if (!block || start + size + GUARD_SIZE > block->capacity) {
        block = add_block(arena, size + GUARD_SIZE);
        if (!block) return NULL;
        start = 0;
    }
    block->used = start + size + GUARD_SIZE;
    assert(block->used <= block->capacity);
    ASAN_UNPOISON_MEMORY_REGION(block->bytes + start, size);
    return block->bytes + start;
}

void *arena_zeroed(arena_t *arena, size_t size) {
    void *memory = arena_alloc(arena, size);
    return memory ? memset(memory, 0, size) : NULL;
}

char *arena_string(arena_t *arena, text_t text) {
    char *copy = arena_zeroed(arena, text.length + 1);
    if (copy && text.length) memcpy(copy, text.data, text.length);
    return copy;
}

static void free_blocks(arena_block_t *block) {
    while (block) {
        arena_block_t *older = block->older;
        free(block);
        block = older;
    }
}

void arena_reset(arena_t *arena) {
    arena_block_t *block = arena->newest;
    if (!block) return;
    free_blocks(block->older);
    ASAN_POISON_MEMORY_REGION(block->bytes, block->used);
    block->older = NULL;
    block->used = 0;
}

void arena_free(arena_t *arena) {
    free_blocks(arena->newest);
    arena->newest = NULL;
}
