// Streams the rotation into an OpenAL source. A thread of its own reads and decodes, so that a
// frame never waits for the music, nor the music for a frame.
#pragma once

#include "apps/game/audio/openal.h"

typedef struct music music_t;

// NULL if the thread cannot start. The source stays the caller's, as do its gain and filter.
music_t *music_open(ALuint source);
void music_close(music_t *music);

// Silences are timed by this clock. Also tells the player of files that could not be played.
void music_update(music_t *music, double now_seconds);
