// Streams the playlist into an OpenAL source. It reads and decodes on its own thread, so that
// neither the frame nor the music waits for the other.
#pragma once

#include "apps/game/audio/openal.h"

typedef struct music music_t;

// Returns NULL if the thread cannot start. The caller still owns the source, and sets its gain and
// filter.
music_t *music_open(ALuint source);
void music_close(music_t *music);

// Sets the clock that times the silences, and tells the player of any file that could not be
// played.
void music_update(music_t *music, double now_seconds);
