// The packs that a world is opened with: those that are given, or else those that it was saved
// with.
#pragma once

#include "world/world.h"

// Acquires the content, and sets `world->pack_paths` to what the next save records. A saved pack
// that is missing, or that the given ones replace, becomes a finding.
bool world_open_packs(world_t *world, const cr_world_def *def, bool is_new, cr_error *error);

// Adds to what the next save records, and opens nothing.
bool world_list_pack(world_t *world, const char *pack, cr_error *error);
