// The height maps that a stored chunk has for Minecraft and other tools. Craton does not read them.
#pragma once

#include "chunk/column.h"

// The stored chunk has `section_count` sections, of which `sections_below` lie below the column.
void height_maps_put(buffer_t *out, const registry_t *registry, const block_column_t *column,
                     int sections_below, int section_count);
