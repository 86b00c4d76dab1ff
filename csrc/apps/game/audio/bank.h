// The sound bank: the effects as OpenAL buffers, and the material that each block sounds like.
#pragma once

#include "apps/game/audio/openal.h"
#include "base/map.h"
#include "codec/yml.h"

enum { VARIANT_LIMIT = 8 };

// The variants of one sound, such as "wood.step".
typedef struct {
    ALuint buffers[VARIANT_LIMIT];
    int count;
    int last_played;
    float peak; // of the loudest sample in any of them, from 0 to 1
} variants_t;

typedef struct {
    ARRAY_OF(variants_t) sounds;
    name_map_t sound_by_name;
    name_list_t materials; // the first is the default
    name_map_t material_by_word;
    arena_t names;
} sound_bank_t;

// A bank that fails to load has no sounds, or only some. Free it either way.
bool sound_bank_load(sound_bank_t *bank, cr_error *error);
void sound_bank_free(sound_bank_t *bank);

// NULL in a bank that did not load.
const char *sound_bank_material(const sound_bank_t *bank, const char *block_name);

// The variants of a sound for the block's material, or else the generic ones, or NULL.
variants_t *sound_bank_find(sound_bank_t *bank, const char *sound, const char *block_name);
