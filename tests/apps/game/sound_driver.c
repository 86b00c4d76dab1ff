// Runs the game's sound with no window. Each argument is a command, such as "wait 0.5".
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "apps/game/audio/audio.h"
#include "apps/game/audio/bank.h"
#include "apps/game/audio/device.h"
#include "apps/game/audio/event_sounds.h"
#include "apps/game/audio/playlist.h"
#include "apps/game/worlds/launch.h"
#include "base/numbers.h"

enum { FRAMES_PER_SECOND = 100 };

typedef struct {
    audio_t *audio;
    double now, clock_speed, eye[3], yaw;
    bool underwater;
} rig_t;

void notify_player(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}

static void pass_time(rig_t *rig, double seconds, bool has_frames) {
    for (int i = 0; i < seconds * FRAMES_PER_SECOND; i++) {
        rig->audio = audio_replace_if_lost(rig->audio);
        if (has_frames) audio_update(rig->audio, rig->now, rig->eye, rig->yaw, rig->underwater);
        nanosleep(&(struct timespec){.tv_nsec = 1000000000 / FRAMES_PER_SECOND}, NULL);
        rig->now += rig->clock_speed / FRAMES_PER_SECOND;
    }
}

static void print_playlist(int count) {
    playlist_t playlist = {0};
    for (path_t track; count-- > 0 && playlist_next(&playlist, &track); playlist.last = track)
        printf("%s %g\n", path_name(track.text).data, playlist_silence_seconds(&playlist));
    playlist_free(&playlist);
}

static void print_materials(text_t blocks) {
    sound_bank_t bank = {0};
    cr_error error;
    if (!sound_bank_load(&bank, &error)) notify_player("%s", error.message);
    while (blocks.length > 0) {
        const text_t block = text_split(&blocks, ' ');
        puts(sound_bank_material(&bank, path_format("%.*s", TEXT_ARGS(block)).text));
    }
    sound_bank_free(&bank);
}

static double next_number(text_t *words) {
    double value = 0;
    text_to_double(text_split(words, ' '), &value);
    return value;
}

static void play(rig_t *rig, text_t words) {
    const sound_t sound = (sound_t)next_number(&words);
    const text_t name = text_split(&words, ' ');
    const path_t block = path_format("%.*s", TEXT_ARGS(name));
    const bool is_placed = words.length > 0;
    double position[3];
    for (int i = 0; i < COUNT_OF(position); i++) position[i] = next_number(&words);
    audio_play(rig->audio, sound, name.length ? block.text : NULL, is_placed ? position : NULL);
}

static void play_event(rig_t *rig, text_t words) {
    const cr_event_kind kind = (cr_event_kind)next_number(&words);
    const text_t block = text_split(&words, ' ');
    const text_t item = text_split(&words, ' ');
    double position[3];
    for (int i = 0; i < COUNT_OF(position); i++) position[i] = next_number(&words);
    audio_play_event(rig->audio, kind, path_format("%.*s", TEXT_ARGS(block)).text,
                     path_format("%.*s", TEXT_ARGS(item)).text, position);
}

// Prints how many effects have been started, and stops them. OpenAL numbers its sources from 1.
static void print_voices(void) {
    int count = 0;
    for (ALuint source = 1; alIsSource(source); source++) {
        if (audio_source_value(source, AL_SOURCE_TYPE) != AL_STATIC) continue;
        count++;
        alSourceStop(source);
        alSourcei(source, AL_BUFFER, 0);
    }
    printf("%d\n", count);
}

static void obey(rig_t *rig, text_t words) {
    const text_t verb = text_split(&words, ' ');
    if (text_equals(verb, "wait") || text_equals(verb, "stall")) {
        pass_time(rig, next_number(&words), text_equals(verb, "wait"));
    } else if (text_equals(verb, "clock")) {
        rig->clock_speed = next_number(&words);
    } else if (text_equals(verb, "volumes")) {
        const double music = next_number(&words);
        audio_set_volumes(rig->audio, music, next_number(&words));
    } else if (text_equals(verb, "eye")) {
        for (int i = 0; i < COUNT_OF(rig->eye); i++) rig->eye[i] = next_number(&words);
        rig->yaw = next_number(&words);
        rig->underwater = text_equals(words, "underwater");
        audio_update(rig->audio, rig->now, rig->eye, rig->yaw, rig->underwater);
    } else if (text_equals(verb, "play")) {
        play(rig, words);
    } else if (text_equals(verb, "event")) {
        play_event(rig, words);
    } else if (text_equals(verb, "voices")) {
        print_voices();
    } else if (text_equals(verb, "playlist")) {
        print_playlist((int)next_number(&words));
    } else if (text_equals(verb, "materials")) {
        print_materials(words);
    } else {
        notify_player("no such command: %.*s", TEXT_ARGS(verb));
    }
}

int main(int count, char **arguments) {
    signal(SIGPIPE, SIG_IGN);
    audio_device_silence_logs();
    rig_t rig = {.audio = audio_open(), .clock_speed = 1};
    if (!rig.audio) puts("no device");
    for (int i = 1; i < count; i++) obey(&rig, text_of(arguments[i]));
    audio_close(rig.audio);
    return 0;
}
