// What a world's packs supply, for tools that show it.
#pragma once

#include "craton/packs.h"

#pragma GCC visibility push(default)

// Lists the models and textures that a state has from the world's last pack. Each is a number that
// is the same for every state, and for every rotation of a model, and it may be listed many times.
// All of a block's models count if the pack has its blockstate file. Fills up to `capacity`, and
// sets `*count` to their number.
cr_status cr_world_state_assets(cr_world *world, cr_state state, int32_t *assets, int32_t capacity,
                                int32_t *count, cr_error *error);

// Takes the place of cr_world_load_models in a world that is only for thumbnails. If the textures
// do not fit in 4,096 by 4,096 pixels, the largest are halved, though not to less than 128, and
// cr_mesh_texture refuses those. The status is CR_REFUSED if the models are loaded already.
cr_status cr_world_load_thumbnail_models(cr_world *world, cr_error *error);

// Reads textures as a model would get them, even those that no block uses. Close it before the
// world. Problems in the files are added to the world's findings.
typedef struct cr_sprite_reader cr_sprite_reader;

cr_status cr_sprite_reader_open(cr_world *world, cr_sprite_reader **reader, cr_error *error);
void cr_sprite_reader_close(cr_sprite_reader *reader);

// The pixels last until the next read.
typedef struct cr_sprite {
    const uint8_t *pixels; // RGBA of the first frame, top row first
    int32_t width, height;
} cr_sprite;

// `name` is full and current: "minecraft:item/stick". The status is CR_NOT_FOUND if no pack has it,
// and CR_DAMAGED if none has a valid file.
cr_status cr_sprite_reader_read(cr_sprite_reader *reader, const char *name, cr_sprite *sprite,
                                cr_error *error);

#pragma GCC visibility pop
