// The stack of resource packs. A pack's level is its index: the built-in pack is level 0, and the
// user's packs follow in order.
//
// Packs override each other file by file. A lookup goes from the highest level down, and stops at
// the first pack that has the name, or whose pack.mcmeta filter hides it in the packs below. If
// that file turns out to be broken, the caller reports it with resource_reject and looks again from
// the next level down, which is what FOR_EACH_RESOURCE does.
#pragma once

#include "content/pack/atlas_sources.h"

enum { LEVEL_BUILT_IN = 0, PACK_LIMIT = 64, ATLAS_FILE_COUNT = 2 };

// It must not be moved while it is open, since its packs point to `findings`.
typedef struct {
    path_t assets; // the engine's own folder, which also holds data/ and shaders/
    pack_t *packs;
    int count;
    renames_t renames;
    atlas_sources_t atlases[ATLAS_FILE_COUNT]; // of blocks and of items
    findings_t findings;
} pack_stack_t;

// One file of the stack.
typedef struct {
    const pack_t *pack; // NULL if there is no such file
    int level;
    int file; // an index into the pack's source
} resource_t;

// Close it even if this fails.
bool pack_stack_open(pack_stack_t *stack, const char *const *packs, int pack_count,
                     cr_error *error);
void pack_stack_close(pack_stack_t *stack);

// The built-in pack, with its thousands of files, is open only while models are baked.
bool pack_stack_open_built_in(pack_stack_t *stack, cr_error *error);
void pack_stack_close_built_in(pack_stack_t *stack);

// Finds a resource in the highest pack below `level` that has it. The filters of all packs apply.
resource_t pack_stack_find_below(const pack_stack_t *stack, resource_kind_t kind, const char *name,
                                 int level);

static inline resource_t pack_stack_find(const pack_stack_t *stack, resource_kind_t kind,
                                         const char *name) {
    return pack_stack_find_below(stack, kind, name, stack->count);
}

// Iterates over every pack's file for a resource name, from the highest pack down.
#define FOR_EACH_RESOURCE(resource, stack, kind, name) \
    for (resource_t(resource) = pack_stack_find(stack, kind, name); (resource).pack; \
         (resource) = pack_stack_find_below(stack, kind, name, (resource).level))

// What a sprite, the texture that a model names, is made from.
typedef struct {
    const sprite_source_t *source; // NULL if no atlas lists it
    resource_name_t texture;
} sprite_origin_t;

// A sprite that no atlas lists is the texture of the same name, though Minecraft would not draw it.
// False if no pack has that either.
bool pack_stack_find_sprite(const pack_stack_t *stack, const char *name, sprite_origin_t *origin);

// Turns a reference in a file of the pack `from` into a name to look up. If no pack has that name,
// and Minecraft has renamed it since the pack's version, this gives the new name.
bool pack_stack_resolve(const pack_stack_t *stack, const pack_t *from, resource_kind_t kind,
                        const char *written, resource_name_t *name, cr_error *error);

// The same for a reference in a block definition, which may include the file's folder and
// extension.
bool pack_stack_resolve_defined(const pack_stack_t *stack, resource_kind_t kind,
                                const char *written, resource_name_t *name, cr_error *error);

static inline path_t resource_path(resource_t resource) {
    return source_path(&resource.pack->source, resource.file);
}

// Records why a file cannot be used, as a finding. False only if the error is that memory ran out.
static inline bool resource_reject(resource_t resource, const cr_error *error) {
    return findings_add_error(resource.pack->source.findings, resource_path(resource).text, error);
}
