// Which sound each of the simulation's events makes.
#pragma once

#include "apps/game/audio/audio.h"
#include "craton/game.h"

// The names are those of the event's block, and of its item or NULL. Some events are silent.
void audio_play_event(audio_t *audio, cr_event_kind kind, const char *block_name,
                      const char *item_name, const double position[3]);
