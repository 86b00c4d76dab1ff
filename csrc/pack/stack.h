// The stack of resource packs: the built-in one at the bottom, and later ones winning file by file.
#pragma once

#include "base/file.h"

typedef struct {
    arena_t arena;
    const char *assets; // the engine's own folder, which also holds data/ and shaders/
    name_list_t roots;
} pack_stack_t;

bool pack_stack_open(pack_stack_t *stack, const char *const *packs, int pack_count,
                     cr_error *error);
void pack_stack_close(pack_stack_t *stack);

// Finds a resource such as ("textures", "minecraft:block/stone", "png") in the highest pack that
// has it. A name without a namespace is Minecraft's.
bool pack_stack_find(const pack_stack_t *stack, const char *kind, const char *name,
                     const char *extension, path_t *path, cr_error *error);
