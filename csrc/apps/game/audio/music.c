#include "apps/game/audio/music.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#include "apps/game/audio/ogg.h"
#include "apps/game/audio/playlist.h"
#include "apps/game/worlds/launch.h"
#include "os/system.h"

// The queue holds 2.7 s at 48 kHz.
enum { QUEUE_LENGTH = 8, BUFFER_FRAMES = 16384, STEREO = 2, POLL_NANOSECONDS = 20 * 1000 * 1000 };

struct music {
    pthread_t thread;
    _Atomic double now_seconds; // NaN until the first update
    atomic_bool closing;
    atomic_bool has_error; // while it is set, only the main thread may touch `error`
    cr_error error;

    // Only the music thread uses the rest.
    playlist_t playlist;
    double next_start_seconds;
    ogg_t track;
    ALuint source;
    ALuint buffers[QUEUE_LENGTH];
    int16_t samples[BUFFER_FRAMES * STEREO];
};

// False at the end of the track.
static bool queue_more(music_t *music, ALuint buffer) {
    const int frames = ogg_read(&music->track, STEREO, music->samples, BUFFER_FRAMES);
    if (frames == 0) return false;
    alBufferData(buffer, AL_FORMAT_STEREO16, music->samples, frames * STEREO * (int)sizeof(int16_t),
                 music->track.rate);
    alSourceQueueBuffers(music->source, 1, &buffer);
    return true;
}

static void stop_track(music_t *music) {
    alSourceStop(music->source);
    alSourcei(music->source, AL_BUFFER, 0);
    ogg_close(&music->track);
}

static bool start_track(music_t *music, const char *path, cr_error *error) {
    if (!ogg_open(&music->track, path, error)) return false;
    int queued = 0;
    while (queued < QUEUE_LENGTH && queue_more(music, music->buffers[queued])) queued++;
    if (queued == 0) {
        stop_track(music);
        return fail(error, CR_DAMAGED, "%s: it holds no sound", path);
    }
    alSourcePlay(music->source);
    return true;
}

static void start_next_track(music_t *music) {
    path_t path;
    if (!playlist_next(&music->playlist, &path)) {
        music->next_start_seconds = music->now_seconds + playlist_silence_seconds(&music->playlist);
    } else if (start_track(music, path.text, &music->error)) {
        music->playlist.last = path;
    } else {
        playlist_skip(&music->playlist, path.text);
        music->has_error = true;
    }
}

static void feed_track(music_t *music) {
    // Check this first. If the source stopped after its buffers were counted, restarting it would
    // repeat old ones.
    const bool has_underrun = !audio_is_playing(music->source);
    for (int i = audio_source_value(music->source, AL_BUFFERS_PROCESSED); i > 0; i--) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(music->source, 1, &buffer);
        queue_more(music, buffer);
    }
    if (audio_source_value(music->source, AL_BUFFERS_QUEUED) == 0) {
        stop_track(music);
        music->next_start_seconds = music->now_seconds + playlist_silence_seconds(&music->playlist);
    } else if (has_underrun) {
        alSourcePlay(music->source);
    }
}

static void *run(void *argument) {
    music_t *music = argument;
    while (!music->closing) {
        if (music->track.is_open) feed_track(music);
        else if (music->now_seconds >= music->next_start_seconds && !music->has_error)
            start_next_track(music);
        nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
    }
    return NULL;
}

static void release(music_t *music) {
    stop_track(music);
    alDeleteBuffers(QUEUE_LENGTH, music->buffers);
    playlist_free(&music->playlist);
    free(music);
}

music_t *music_open(ALuint source) {
    music_t *music = calloc(1, sizeof *music);
    if (!music) return NULL;
    music->now_seconds = NAN;
    music->next_start_seconds = -INFINITY;
    music->playlist.random = (uint64_t)system_random_seed();
    music->source = source;
    alGenBuffers(QUEUE_LENGTH, music->buffers);
    if (pthread_create(&music->thread, NULL, run, music) == 0) return music;
    release(music);
    return NULL;
}

void music_close(music_t *music) {
    if (!music) return;
    music->closing = true;
    pthread_join(music->thread, NULL);
    release(music);
}

void music_update(music_t *music, double now_seconds) {
    if (!music) return;
    music->now_seconds = now_seconds;
    if (!music->has_error) return;
    notify_player("%s (left out of the music)", music->error.message);
    music->has_error = false;
}
