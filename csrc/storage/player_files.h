// Where a save keeps its players' files.
#pragma once

#include "storage/world_folder.h"

// Since 26.1, since 1.7.6, and before.
static const char *const PLAYER_FOLDERS[] = {"players/data", "playerdata", "players"};

// Minecraft leaves half-written temporary files behind, whose names go on past the UUID. It never
// reads them.
static inline bool is_player_file_name(const char *name) {
    const size_t longest = sizeof "00000000-0000-0000-0000-000000000000.dat" - 1;
    return name_has_extension(text_of(name), ".dat") && name[0] != '.' && strlen(name) <= longest;
}
