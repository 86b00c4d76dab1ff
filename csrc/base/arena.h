// A bump allocator, for memory that is released all at once: a registry's names, or the scratch
// space of one job.
#pragma once

#include "base/text.h"

enum { CACHE_LINE = 64 };

typedef struct arena_block arena_block_t;

// All zeros is an empty arena.
typedef struct {
    arena_block_t *newest;
} arena_t;

// These return NULL if memory ran out. Large requests are aligned for vector loads.
void *arena_alloc(arena_t *arena, size_t size);
void *arena_zeroed(arena_t *arena, size_t size);
char *arena_string(arena_t *arena, text_t text);

// Forgets every allocation but keeps the memory, so that a repeated job stops calling malloc.
void arena_reset(arena_t *arena);
void arena_free(arena_t *arena);
