// Writes the files and tags that tell Minecraft about the dimensions of one of Craton's worlds.
#pragma once

#include "storage/level/level.h"

#define HEIGHT_PACK_NAME "craton"

// The heights of Minecraft's overworld. A world that reaches beyond them declares its own, in a
// data pack, or Minecraft would drop the blocks there.
static const extent_t MINECRAFT_EXTENT = {-64, 384};

static inline bool needs_height_pack(extent_t extent) {
    return !extent_equals(extent_union(extent, MINECRAFT_EXTENT), MINECRAFT_EXTENT);
}

// Appends the settings as a tag of level.dat, where they were until 26.1.
void world_gen_settings_put(buffer_t *out, int64_t seed);

// Whether they are as format 1 wrote them, which Minecraft calls experimental.
bool world_gen_settings_are_outdated(nbt_t settings);

// Writes them as a file of their own, as since 26.1. A file that exists is left as it is.
bool world_gen_settings_write(const char *folder, const level_t *level, cr_error *error);

// Writes the data pack that declares the world's height, unless it is up to date.
bool height_pack_write(const char *folder, extent_t extent, cr_error *error);
