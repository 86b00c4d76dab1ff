#include "apps/game/audio/device.h"

#include <dlfcn.h>
#include <stdlib.h>

#include "os/system.h"

// A device that fails as soon as it is opened is retried no more often than this.
#define RETRY_SECONDS 1.0

static void ignore_alsa_error(const char *file, int line, const char *function, int code,
                              const char *format, ...) {
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

void audio_device_silence_logs(void) {
    if (getenv("ALSOFT_LOGLEVEL")) return;
    setenv("ALSOFT_LOGLEVEL", "0", 0);
    void *alsa = dlopen("libasound.so.2", RTLD_NOW);
    int (*set_handler)(__typeof__(ignore_alsa_error) *) =
        alsa ? dlsym(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler) set_handler(ignore_alsa_error);
}

bool audio_device_open(audio_device_t *device) {
    *device = (audio_device_t){.handle = alcOpenDevice(NULL), .opened_seconds = system_seconds()};
    if (!device->handle) return false;
    device->context = alcCreateContext(device->handle, NULL);
    if (device->context) alcMakeContextCurrent(device->context);
    else alcCloseDevice(device->handle);
    return device->context != NULL;
}

void audio_device_close(audio_device_t *device) {
    alcMakeContextCurrent(NULL);
    alcDestroyContext(device->context);
    alcCloseDevice(device->handle);
}

bool audio_device_is_lost(const audio_device_t *device) {
    ALCint is_connected = ALC_TRUE;
    alcGetIntegerv(device->handle, ALC_CONNECTED, 1, &is_connected);
    return !is_connected && system_seconds() > device->opened_seconds + RETRY_SECONDS;
}
