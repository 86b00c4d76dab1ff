// Writing what is not blocks: block entities, signs and biomes; and deleting chunks. Like any edit,
// each call changes nothing if it fails, lasts once the world is saved, and can be rolled back.
#pragma once

#include "craton/arrays.h"

#pragma GCC visibility push(default)

// Replaces the block entity of the block at (x, y, z). `nbt` is an uncompressed compound, in the
// form of any version of Minecraft, and takes the form of the chunk's. Its position is ignored. It
// needs an `id` only for a mod's block. With NULL, the block gets the empty one of its kind.
cr_status cr_world_set_block_entity(cr_world *world, int32_t x, int32_t y, int32_t z,
                                    const uint8_t *nbt, size_t size, cr_error *error);

typedef struct cr_sign_text {
    const char *lines[4]; // plain UTF-8; NULL is an empty line
    bool is_back;
} cr_sign_text;

// Writes one side of the sign at (x, y, z), and leaves the rest of it as it is.
cr_status cr_world_set_sign(cr_world *world, int32_t x, int32_t y, int32_t z,
                            const cr_sign_text *text, cr_error *error);

// The id of a biome such as "desert". A name in another namespace than Minecraft's is taken on
// trust, since mods and data packs add biomes.
cr_status cr_biome_parse(cr_world *world, const char *name, cr_biome *biome, cr_error *error);

typedef struct cr_biome_writing {
    const cr_biome *biomes; // one for each cell; or NULL to write `biome` everywhere
    cr_biome biome;
    bool whole_height; // the cells are one layer, and each stands for all above and below it
} cr_biome_writing;

// A world stores one biome for each group of 4 x 4 x 4 cells, so a cell sets its whole group.
cr_status cr_world_write_biomes(cr_world *world, const cr_cells *cells,
                                const cr_biome_writing *writing, cr_error *error);

// Deletes chunks, with their entities and points of interest. Those that the world lacks are
// skipped. The next save also shrinks the files that held them.
cr_status cr_world_delete_chunks(cr_world *world, const cr_chunk *chunks, int32_t count,
                                 cr_error *error);

// How many bytes of the world's files deleting the chunks would free. The world may be read-only.
cr_status cr_world_measure_deletion(cr_world *world, const cr_chunk *chunks, int32_t count,
                                    int64_t *freed_bytes, cr_error *error);

#pragma GCC visibility pop
