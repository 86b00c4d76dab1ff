// The text of the signs near the eye, decoded once, so that a frame parses no NBT.
//
// A column's tags never change in place. The cache holds a reference to the tags that it has read,
// and reads a chunk again when its column has others. It does not use OpenGL.
#pragma once

#include "render/frame.h"
#include "storage/upgrade/signs.h"

// One side that has text.
typedef struct {
    block_pos_t at;
    bool is_back;
    bool is_glowing;
    uint32_t colour;                // 0xRRGGBB
    int line_start[SIGN_LINES + 1]; // in the chunk's codepoints
} sign_text_t;

typedef struct {
    chunk_pos_t position;
    const uint8_t *tags;
    int tags_version;
    ARRAY_OF(sign_text_t) texts;
    ARRAY_OF(uint32_t) codepoints;
} chunk_signs_t;

typedef ARRAY_OF(chunk_signs_t) chunk_signs_list_t;

// Zeroed, it is empty.
typedef struct {
    chunk_signs_list_t chunks; // in order of z, and then of x
    chunk_signs_list_t spare;
    int64_t revision; // it changes whenever any text may have
} sign_cache_t;

// Text is drawn only this near to the eye, where it is large enough to make out.
float sign_text_distance(const frame_t *frame);

// Makes it hold the resident chunks within that distance, and no others.
bool sign_cache_update(sign_cache_t *cache, const terrain_t *terrain, const frame_t *frame,
                       cr_error *error);
void sign_cache_free(sign_cache_t *cache);
