// The parser for one line of blocks.mccpp: `17: name "Log", texture.y log_y, texture.sides
// log_side`.
#pragma once

#include "base/error.h"
#include "base/face.h"
#include "base/text.h"

enum { MCCPP_ID_LIMIT = 256 };

// The texts point into the file.
typedef struct {
    int line; // 0 for an id that is not defined
    text_t name;
    text_t model;
    text_t textures[FACE_COUNT];
} mccpp_block_t;

// Sets blocks[*id]. `sameas` copies from the blocks so far.
bool mccpp_read_line(text_t text, int line, mccpp_block_t blocks[MCCPP_ID_LIMIT], int *id,
                     cr_error *error);
