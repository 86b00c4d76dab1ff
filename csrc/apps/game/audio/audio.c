#include "apps/game/audio/audio.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "apps/game/audio/bank.h"
#include "apps/game/audio/device.h"
#include "apps/game/audio/music.h"
#include "apps/game/worlds/launch.h"
#include "base/numbers.h"
#include "os/system.h"

enum { VOICE_COUNT = 24 };

// The shares of full scale that the music and all effects together may use, so that the mix cannot
// clip.
static const double MUSIC_SHARE = 0.45, EFFECTS_SHARE = 0.5;

// In blocks. A sound is at full volume within NEAR, and silent beyond FAR.
static const double NEAR = 3, FAR = 32;

static const double PITCH_SPREAD = 0.08;
static const float UNDERWATER_TREBLE = 0.04F;

typedef enum {
    VARIED,    // its pitch differs each time
    STEADY,    // it has a tuning, or a length, to keep
    INTERFACE, // steady, and not muffled by water
} manner_t;

static const struct {
    const char *name;
    manner_t manner;
    double gain, pitch;
    double reach; // multiplies NEAR and FAR
} SOUNDS[] = {
    [SOUND_STEP] = {"step", VARIED, 1, 1, 1},
    [SOUND_LAND] = {"step", VARIED, 2, 0.8, 1},
    [SOUND_BREAK] = {"break", VARIED, 1, 1, 1},
    [SOUND_PLACE] = {"place", VARIED, 1, 1, 1},
    [SOUND_USE] = {"use", VARIED, 1, 1, 1},
    [SOUND_SPLASH] = {"splash", VARIED, 1, 1, 1},
    [SOUND_SWIM] = {"swim", VARIED, 1, 1, 1},
    [SOUND_HURT] = {"hurt", VARIED, 1, 1, 1},
    [SOUND_FIZZ] = {"fizz", VARIED, 1, 1, 1},
    [SOUND_CLICK] = {"click", INTERFACE, 1, 1, 1},
    [SOUND_HIT] = {"hit", VARIED, 1, 1, 1},
    [SOUND_BUTTON] = {"button", VARIED, 1, 1, 1},
    [SOUND_PICK_UP] = {"pick_up", VARIED, 1, 1, 1},
    [SOUND_DROP] = {"drop", VARIED, 1, 1, 1},
    [SOUND_CHEW] = {"chew", VARIED, 1, 1, 1},
    [SOUND_EAT] = {"eat", VARIED, 1, 1, 1},
    [SOUND_WEAR_OUT] = {"wear_out", VARIED, 1, 1, 1},
    [SOUND_EQUIP] = {"equip", VARIED, 1, 1, 1},
    [SOUND_CRAFT] = {"craft", VARIED, 1, 1, 1},
    [SOUND_OPEN] = {"open", VARIED, 1, 1, 1},
    [SOUND_CLOSE] = {"close", VARIED, 1, 1, 1},
    [SOUND_FILL] = {"fill", VARIED, 1, 1, 1},
    [SOUND_POUR] = {"pour", VARIED, 1, 1, 1},
    [SOUND_IGNITE] = {"ignite", VARIED, 1, 1, 1},
    [SOUND_FUSE] = {"fuse", STEADY, 1, 1, 1},
    [SOUND_EXPLODE] = {"explode", VARIED, 1.6, 1, 3},
    [SOUND_FERTILIZE] = {"fertilize", VARIED, 1, 1, 1},
    [SOUND_WORK] = {"work", VARIED, 1, 1, 1},
    [SOUND_WRITE] = {"write", VARIED, 1, 1, 1},
    [SOUND_RING] = {"ring", STEADY, 1, 1, 2},
    [SOUND_ADVANCEMENT] = {"advancement", INTERFACE, 1, 1, 1},
    [SOUND_WAKE] = {"wake", INTERFACE, 1, 1, 1},
    [SOUND_DEATH] = {"death", INTERFACE, 1, 1, 1},
};

typedef struct {
    ALuint source;
    bool has_position; // false for a sound with no position
    double position[3];
    double gain; // before distance attenuation and the volume setting
    double reach;
    double peak; // the largest of its samples, from 0 to 1
} voice_t;

struct audio {
    audio_device_t device;
    ALuint low_pass, music_source;
    music_t *music;

    // A thread loads the bank, so that start-up does not wait. Playing the first sound joins that
    // thread.
    pthread_t loader;
    bool is_loading, has_loaded;
    cr_error load_error;
    sound_bank_t bank;

    voice_t voices[VOICE_COUNT];
    double music_volume, effects_volume, eye[3], yaw_radians;
    bool is_underwater;
    uint64_t random;
};

static void *load_bank(void *argument) {
    audio_t *audio = argument;
    audio->has_loaded = sound_bank_load(&audio->bank, &audio->load_error);
    return NULL;
}

static void finish_loading(audio_t *audio) {
    if (!audio->is_loading) return;
    pthread_join(audio->loader, NULL);
    audio->is_loading = false;
    if (!audio->has_loaded) notify_player("%s (sounds are missing)", audio->load_error.message);
}

audio_t *audio_open(void) {
    audio_t *audio = calloc(1, sizeof *audio);
    if (!audio) return NULL;
    if (!audio_device_open(&audio->device)) {
        free(audio);
        return NULL;
    }
    alGenFilters(1, &audio->low_pass);
    alFilteri(audio->low_pass, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alFilterf(audio->low_pass, AL_LOWPASS_GAINHF, UNDERWATER_TREBLE);
    for (int i = 0; i < VOICE_COUNT; i++) audio->voices[i].source = audio_make_source();
    audio->music_source = audio_make_source();
    audio_set_volumes(audio, 0.5, 1);
    audio->random = (uint64_t)system_random_seed();
    audio->music = music_open(audio->music_source);
    audio->is_loading = pthread_create(&audio->loader, NULL, load_bank, audio) == 0;
    return audio;
}

void audio_close(audio_t *audio) {
    if (!audio) return;
    finish_loading(audio);
    music_close(audio->music);
    alDeleteSources(1, &audio->music_source);
    for (int i = 0; i < VOICE_COUNT; i++) alDeleteSources(1, &audio->voices[i].source);
    sound_bank_free(&audio->bank);
    alDeleteFilters(1, &audio->low_pass);
    audio_device_close(&audio->device);
    free(audio);
}

audio_t *audio_replace_if_lost(audio_t *audio) {
    if (!audio || !audio_device_is_lost(&audio->device)) return audio;
    const double music = audio->music_volume;
    const double effects = audio->effects_volume;
    audio_close(audio);
    audio = audio_open();
    audio_set_volumes(audio, music, effects);
    return audio;
}

// A voice's position in listener space: right, up and back from the eye. The subtraction is done in
// doubles, so OpenAL's floats are precise anywhere in the world. Returns the distance.
static double to_listener_space(const audio_t *audio, const voice_t *voice, double place[3]) {
    double offset[3] = {0};
    if (voice->has_position) {
        for (int i = 0; i < 3; i++) offset[i] = voice->position[i] - audio->eye[i];
    }
    const double sine = sin(audio->yaw_radians), cosine = cos(audio->yaw_radians);
    place[0] = -offset[0] * cosine - offset[2] * sine;
    place[1] = offset[1];
    place[2] = offset[0] * sine - offset[2] * cosine;
    return sqrt(offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2]);
}

static double attenuated_gain(const audio_t *audio, const voice_t *voice) {
    double place[3];
    const double distance = to_listener_space(audio, voice, place) / voice->reach;
    if (!(distance < FAR)) return 0;
    const double beyond = fmax(distance, NEAR);
    return voice->gain * (NEAR / beyond) * (FAR - beyond) / (FAR - NEAR);
}

// Sets the position and gain of each playing voice, and of one that is about to start. If together
// they could exceed EFFECTS_SHARE, all are turned down. They stay down, since a sound that swells
// as it ends is noticeable.
static void update_voices(audio_t *audio, const voice_t *starting) {
    voice_t *active[VOICE_COUNT];
    int count = 0;
    double total = 0;
    for (voice_t *voice = audio->voices; voice < audio->voices + VOICE_COUNT; voice++) {
        if (voice != starting && voice->gain > 0 && !audio_is_playing(voice->source))
            voice->gain = 0;
        if (voice->gain == 0) continue;
        active[count++] = voice;
        total += attenuated_gain(audio, voice) * voice->peak;
    }
    for (int i = 0; i < count; i++) {
        voice_t *voice = active[i];
        if (total > EFFECTS_SHARE) voice->gain *= EFFECTS_SHARE / total;
        double place[3];
        to_listener_space(audio, voice, place);
        alSource3f(voice->source, AL_POSITION, (float)place[0], (float)place[1], (float)place[2]);
        alSourcef(voice->source, AL_GAIN,
                  (float)(attenuated_gain(audio, voice) * audio->effects_volume));
    }
}

static double clamp_volume(double volume) { return fmin(fmax(volume, 0), 1); }

void audio_set_volumes(audio_t *audio, double music, double effects) {
    if (!audio) return;
    audio->music_volume = clamp_volume(music);
    alSourcef(audio->music_source, AL_GAIN, (float)(audio->music_volume * MUSIC_SHARE));
    audio->effects_volume = clamp_volume(effects);
    update_voices(audio, NULL);
}

static void set_low_pass(const audio_t *audio, ALuint source, bool is_on) {
    alSourcei(source, AL_DIRECT_FILTER, is_on ? (ALint)audio->low_pass : AL_FILTER_NULL);
}

void audio_update(audio_t *audio, double now_seconds, const double eye[3], double yaw_degrees,
                  bool underwater) {
    if (!audio) return;
    music_update(audio->music, now_seconds);
    if (eye) {
        memcpy(audio->eye, eye, sizeof audio->eye);
        audio->yaw_radians = radians(yaw_degrees);
    }
    if (underwater != audio->is_underwater) set_low_pass(audio, audio->music_source, underwater);
    audio->is_underwater = underwater;
    update_voices(audio, NULL);
}

// Returns a free voice, or else steals the quietest.
static voice_t *allocate_voice(audio_t *audio) {
    voice_t *quietest = audio->voices;
    for (voice_t *voice = audio->voices; voice < audio->voices + VOICE_COUNT; voice++) {
        if (!audio_is_playing(voice->source)) return voice;
        if (attenuated_gain(audio, voice) < attenuated_gain(audio, quietest)) quietest = voice;
    }
    return quietest;
}

// Picks a random variant, but never the same one twice in a row.
static ALuint next_variant(audio_t *audio, variants_t *variants) {
    const int step = 1 + random_below(&audio->random, variants->count - 1);
    variants->last_played = (variants->last_played + step) % variants->count;
    return variants->buffers[variants->last_played];
}

static double random_pitch(audio_t *audio) {
    enum { STEPS = 1000 };
    return 1 + PITCH_SPREAD * (random_below(&audio->random, 2 * STEPS + 1) - STEPS) / STEPS;
}

void audio_play(audio_t *audio, sound_t sound, const char *name, const double position[3]) {
    if (!audio || (unsigned)sound >= (unsigned)COUNT_OF(SOUNDS)) return;
    finish_loading(audio);
    variants_t *variants = sound_bank_find(&audio->bank, SOUNDS[sound].name, name);
    if (!variants) return;
    voice_t fresh = {.has_position = position != NULL,
                     .gain = SOUNDS[sound].gain,
                     .reach = SOUNDS[sound].reach,
                     .peak = variants->peak};
    if (position) memcpy(fresh.position, position, sizeof fresh.position);
    if (attenuated_gain(audio, &fresh) == 0) return;

    voice_t *voice = allocate_voice(audio);
    fresh.source = voice->source;
    *voice = fresh;
    const manner_t manner = SOUNDS[sound].manner;
    const double variation = manner == VARIED ? random_pitch(audio) : 1;
    alSourceStop(voice->source);
    alSourcei(voice->source, AL_BUFFER, (ALint)next_variant(audio, variants));
    alSourcef(voice->source, AL_PITCH, (float)(SOUNDS[sound].pitch * variation));
    alSourcef(voice->source, AL_MAX_GAIN, (float)fresh.gain);
    set_low_pass(audio, voice->source, audio->is_underwater && manner != INTERFACE);
    update_voices(audio, voice);
    alSourcePlay(voice->source);
}
