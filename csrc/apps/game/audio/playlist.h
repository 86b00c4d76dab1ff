// The shuffled playlist: which track comes next, and how long the silence before it is.
#pragma once

#include "base/map.h"
#include "os/file.h"

typedef struct {
    uint64_t random;
    path_t last; // set by the caller, once a track has started
    name_map_t skipped;
} playlist_t;

// Picks a track at random, and returns false if there is none. It scans the folders each time, so
// files added during play are found. The last track repeats only if it is the only one.
bool playlist_next(playlist_t *playlist, path_t *track);

// Removes a track from the playlist until the game is restarted.
void playlist_skip(playlist_t *playlist, const char *track);

double playlist_silence_seconds(playlist_t *playlist);
void playlist_free(playlist_t *playlist);
