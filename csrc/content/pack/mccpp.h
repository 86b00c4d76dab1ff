// Translates MC-CPP's blocks.mccpp into the definitions and models of an ordinary pack, in the
// namespace "mccpp".
#pragma once

#include "content/pack/renames.h"
#include "content/pack/source.h"

bool mccpp_is_block_file(text_t path);

// Whether a file's start reads as a block file's: comments, and then a line such as "1: name".
bool mccpp_is_block_text(text_t start);

// Opens a source that holds one block file, whatever its name, and the textures that go with it.
bool mccpp_open_source(pack_source_t *source, const char *path, findings_t *findings,
                       cr_error *error);

// Adds the translation to the source, in memory, if it has a block file. `top` is the pack's
// folder within it.
bool mccpp_translate(pack_source_t *source, const char *top, const renames_t *renames,
                     cr_error *error);
