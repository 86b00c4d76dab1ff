// OpenAL's default device, with a context that is current while it is open.
#pragma once

#include <stdbool.h>

#include "apps/game/audio/openal.h"

typedef struct {
    ALCdevice *handle;
    ALCcontext *context;
    double opened_seconds;
} audio_device_t;

// OpenAL and ALSA both print errors when there is no device. This silences them, unless the player
// has set ALSOFT_LOGLEVEL. It changes the environment, so call it before starting any thread.
void audio_device_silence_logs(void);

bool audio_device_open(audio_device_t *device);
void audio_device_close(audio_device_t *device);

// Whether the device is gone for good, as when headphones are unplugged.
bool audio_device_is_lost(const audio_device_t *device);
