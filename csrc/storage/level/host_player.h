// Until Minecraft 26.1, a single-player world has its player in level.dat. Minecraft gives that
// player to whoever opens the world, whatever their account, and reads it by level.dat's
// DataVersion. So it stays in that file, and is upgraded with it.
#pragma once

#include "codec/nbt_tree.h"

// Whether a level.dat's Data has a Player, who has no file in the world's playerdata/ as well.
bool host_player_is_only_copy(const char *folder, nbt_t data);

// Upgrades level.dat's Player from that file's version to DATA_VERSION. `player` may be NULL.
bool host_player_upgrade(nbt_node_t *player, int version, cr_error *error);
