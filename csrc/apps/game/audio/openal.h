// OpenAL Soft, with the extensions that the game uses.
#pragma once

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>

// Creates a source whose position is relative to the listener, with OpenAL's distance attenuation
// off.
static inline ALuint audio_make_source(void) {
    ALuint source = 0;
    alGenSources(1, &source);
    alSourcei(source, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcef(source, AL_ROLLOFF_FACTOR, 0);
    // The last resampler is the best. The default one adds a whistle to music at a low rate.
    if (alIsExtensionPresent("AL_SOFT_source_resampler"))
        alSourcei(source, AL_SOURCE_RESAMPLER_SOFT, alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1);
    return source;
}

static inline ALint audio_source_value(ALuint source, ALenum parameter) {
    ALint value = 0;
    alGetSourcei(source, parameter, &value);
    return value;
}

static inline int audio_is_playing(ALuint source) {
    return audio_source_value(source, AL_SOURCE_STATE) == AL_PLAYING;
}
