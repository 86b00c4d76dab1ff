// Until Minecraft 26.1, a single-player world has its player in level.dat, under that file's
// DataVersion. Craton does not upgrade players, so before it gives level.dat a later label it moves
// this one to a file of its own, where Minecraft finds it by the player's UUID.
#pragma once

#include "codec/nbt.h"
#include "os/file.h"

// playerdata/<uuid>.dat in the world's folder, for the Player of a level.dat's Data. Empty if it
// has none.
path_t host_player_path(const char *folder, nbt_t data);

// Durably writes the player, if there is one, to that path. A
// server goes on saving the player only there, so a file that exists is never replaced. If that
// file differs, this player is kept beside it, as <uuid>.dat_level.
bool host_player_write(const char *folder, nbt_t data, cr_error *error);
