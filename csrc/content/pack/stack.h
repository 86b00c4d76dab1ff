// The stack of resource packs: the built-in one at the bottom, and later ones winning file by file.
#pragma once

#include "content/pack/pack.h"

enum { LEVEL_BUILT_IN = 0, PACK_LIMIT = 64 };

// It must not move while it is open.
typedef struct {
    path_t assets; // the engine's own folder, which also holds data/ and shaders/
    pack_t *packs;
    int count;
    renames_t renames;
    findings_t findings;
} pack_stack_t;

// One file of the stack.
typedef struct {
    const pack_t *pack; // NULL if there is no such file
    int level;
    int file;
} resource_t;

// Close it even if this fails.
bool pack_stack_open(pack_stack_t *stack, const char *const *packs, int pack_count,
                     cr_error *error);
void pack_stack_close(pack_stack_t *stack);

// The built-in pack, with its thousands of files, is open only while models are baked.
bool pack_stack_open_built_in(pack_stack_t *stack, cr_error *error);
void pack_stack_close_built_in(pack_stack_t *stack);

// The highest file of a name in the packs below `level`.
resource_t pack_stack_find_below(const pack_stack_t *stack, resource_kind_t kind, const char *name,
                                 int level);

static inline resource_t pack_stack_find(const pack_stack_t *stack, resource_kind_t kind,
                                         const char *name) {
    return pack_stack_find_below(stack, kind, name, stack->count);
}

// Runs over the files of a name, from the highest pack down.
#define FOR_EACH_RESOURCE(resource, stack, kind, name) \
    for (resource_t(resource) = pack_stack_find(stack, kind, name); (resource).pack; \
         (resource) = pack_stack_find_below(stack, kind, name, (resource).level))

// The name under which to find what a file of `from` refers to.
bool pack_stack_resolve(const pack_stack_t *stack, const pack_t *from, resource_kind_t kind,
                        const char *written, resource_name_t *name, cr_error *error);

// The same for what a block's YAML names, which may spell out the file's folder and extension.
bool pack_stack_resolve_own(const pack_stack_t *stack, resource_kind_t kind, const char *written,
                            resource_name_t *name, cr_error *error);

static inline path_t resource_path(resource_t resource) {
    return source_path(&resource.pack->source, resource.file);
}

// Notes why a file is of no use. False only if that was for want of memory.
static inline bool resource_reject(resource_t resource, const cr_error *error) {
    return findings_absorb(resource.pack->source.findings, resource_path(resource).text, error);
}
