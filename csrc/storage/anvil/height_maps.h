// The four height maps that Minecraft and other tools expect in a chunk.
#pragma once

#include "chunk/column.h"
#include "codec/nbt.h"

// `sections_below` and `section_count` describe the stored chunk, which may be padded with air.
void height_maps_put(buffer_t *out, const registry_t *registry, const block_column_t *column,
                     int sections_below, int section_count);

// Appends a stored chunk's Heightmaps tag, changed only where the edit changes a height.
void height_maps_put_patched(buffer_t *out, nbt_t stored, const registry_t *registry,
                             const block_column_t *before, const block_column_t *after,
                             int sections_below);
