// Decodes a stored chunk of any version into a column. The stages are its blocks (by name since
// 1.13, by number before), its biomes, its other tags, and corrections for Craton's format 1.
#pragma once

#include "storage/anvil/packed_sections.h"
#include "storage/anvil/stored_chunk.h"

// Reads the NBT of the chunk on one side, and leaves it empty if there is none. `read` may be NULL.
typedef struct {
    bool (*read)(const void *context, int side, buffer_t *nbt, cr_error *error);
    const void *context;
} neighbours_t;

// The state that the stages share.
typedef struct {
    const stored_chunk_t *stored;
    neighbours_t neighbours;
    translator_t *translator;
    extent_t extent;
    block_column_t *column;
    packed_sections_t *packed;
} decoding_t;

block_column_t *stored_chunk_decode(const stored_chunk_t *chunk, neighbours_t neighbours,
                                    translator_t *translator, extent_t extent, cr_error *error);

// Decodes only the blocks and the biomes, and leaves as many sections as it can in `packed`. It
// accepts the same chunks. The column is for reading only, since it lacks the chunk's other tags.
block_column_t *stored_chunk_decode_packed(const stored_chunk_t *chunk, neighbours_t neighbours,
                                           translator_t *translator, extent_t extent,
                                           packed_sections_t *packed, cr_error *error);

// The stages in decode_numbered.c and decode_format_1.c.
bool decode_numbered_blocks(decoding_t *decoding, cr_error *error);
bool decode_numbered_biomes(decoding_t *decoding, cr_error *error);
bool decode_format_1(decoding_t *decoding, cr_error *error);

// For those stages. `y` is the section's Y as stored.
bool decoding_set_section(decoding_t *decoding, int y, const state_t states[SECTION_CELLS],
                          cr_error *error);
bool decoding_set_biomes(decoding_t *decoding, int y, const biome_t biomes[SECTION_BIOMES],
                         cr_error *error);
