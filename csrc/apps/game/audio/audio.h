// The game's music and sound effects. Every function accepts a NULL audio_t, which is silent. All
// calls must come from one thread.
#pragma once

#include <stdbool.h>

typedef struct audio audio_t;

typedef enum {
    SOUND_STEP,
    SOUND_LAND,
    SOUND_BREAK,
    SOUND_PLACE,
    SOUND_USE,
    SOUND_SPLASH,
    SOUND_SWIM,
    SOUND_HURT,
    SOUND_FIZZ,
    SOUND_CLICK,
    SOUND_HIT,
    SOUND_BUTTON,
    SOUND_PICK_UP,
    SOUND_DROP,
    SOUND_CHEW,
    SOUND_EAT,
    SOUND_WEAR_OUT,
    SOUND_EQUIP,
    SOUND_CRAFT,
    SOUND_OPEN,
    SOUND_CLOSE,
    SOUND_FILL,
    SOUND_POUR,
    SOUND_IGNITE,
    SOUND_FUSE,
    SOUND_EXPLODE,
    SOUND_FERTILIZE,
    SOUND_WORK,
    SOUND_WRITE,
    SOUND_RING,
    SOUND_ADVANCEMENT,
    SOUND_WAKE,
    SOUND_DEATH,
} sound_t;

// NULL if there is no sound device. One may be open at a time.
audio_t *audio_open(void);
void audio_close(audio_t *audio);

// If the device has been lost, closes it and opens the current default one. Call it each frame.
audio_t *audio_replace_if_lost(audio_t *audio);

// From 0 to 1. They also apply to what is playing.
void audio_set_volumes(audio_t *audio, double music, double effects);

// Call it each frame. In menus, `eye` may be NULL. The first call starts the music.
void audio_update(audio_t *audio, double now_seconds, const double eye[3], double yaw_degrees,
                  bool underwater);

// The name of a block or an item, such as "minecraft:oak_planks", chooses the material, which is
// stone by default. A sound with no position plays centred, at full volume.
void audio_play(audio_t *audio, sound_t sound, const char *name, const double position[3]);
