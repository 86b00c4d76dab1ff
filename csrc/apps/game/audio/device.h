// OpenAL's default device, with a context that is current while it is open.
#pragma once

#include <stdbool.h>

#include "apps/game/audio/openal.h"

typedef struct {
    ALCdevice *handle;
    ALCcontext *context;
    double opened_seconds;
} audio_device_t;

// OpenAL and ALSA both print when there is no device. A player who sets a log level hears them.
// This changes the environment, so it must come before any thread.
void audio_device_hush(void);

bool audio_device_open(audio_device_t *device);
void audio_device_close(audio_device_t *device);

// As when headphones are unplugged. It never comes back.
bool audio_device_is_lost(const audio_device_t *device);
