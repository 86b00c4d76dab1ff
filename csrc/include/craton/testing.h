// Hooks for Craton's own tests. They are not part of the API: this header is not installed, and any
// release may change it.
#pragma once

#include "craton/picture.h"

#pragma GCC visibility push(default)

// The system calls through which the engine reads and writes worlds. Tests replace them, to see
// what a save does when the disk is full, fails, or loses power.
//
// Each returns what the POSIX call would, but on failure the negative of errno. They are called
// from several threads at once. Descriptors are the system's: locks and listings use them directly.
typedef struct cr_file_layer {
    int (*open)(const char *path, int flags);
    int64_t (*read)(int descriptor, void *data, size_t size, int64_t offset);
    int64_t (*write)(int descriptor, const void *data, size_t size, int64_t offset);
    int (*sync)(int descriptor);
    int (*rename)(const char *from, const char *to);
    int (*remove)(const char *path);
    int (*make_folder)(const char *path);
    int (*mode_of)(const char *path); // stat's st_mode
} cr_file_layer;

cr_file_layer cr_system_file_layer(void);

// Replaces the layer for the whole process. No world may be reading or writing. NULL restores the
// system's.
void cr_replace_file_layer(const cr_file_layer *layer);

// Gives the visibility graph of one section of the mesh's chunk number `chunk`. Sections count from
// the bottom of the world. For each face, in the order of `facings`, `exits` has a bit for each
// other face that can be seen from it.
cr_status cr_mesh_visibility(const cr_mesh *mesh, int32_t chunk, int32_t section, uint8_t exits[6],
                             cr_error *error);

typedef enum cr_conversion {
    CR_CONVERT_BLOCK_ENTITY,
    CR_CONVERT_ENTITY,
    CR_CONVERT_UNLABELLED, // a block entity of no stated version; `from` is ignored
} cr_conversion;

// Converts NBT between DataVersions. `nbt` is a whole document, and `payload` is its root's, or
// empty if that version needs no such block entity. `block` may be NULL.
cr_status cr_convert_tags(cr_conversion conversion, const uint8_t *nbt, size_t size,
                          const char *block, int32_t from, int32_t to, cr_bytes *payload,
                          cr_error *error);

// The payload of a new block's block entity in a DataVersion, or nothing if it has none.
cr_status cr_default_block_entity(const char *block, int32_t version, cr_bytes *payload,
                                  cr_error *error);

// The payload of a sign with one side's text replaced.
cr_status cr_sign_with_lines(const uint8_t *nbt, size_t size, bool is_back,
                             const char *const lines[4], int32_t version, cr_bytes *payload,
                             cr_error *error);

// A line for each state, as a DataVersion spells it. The line is empty if that lacks the state.
cr_status cr_spell_states(cr_world *world, const cr_state *states, int32_t count, int32_t version,
                          cr_bytes *lines, cr_error *error);

// The same for one biome, with no newline.
cr_status cr_spell_biome(const char *name, int32_t version, cr_bytes *spelling, cr_error *error);

#pragma GCC visibility pop
