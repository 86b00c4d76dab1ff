// The renderer's settings: their names, their limits and the presets.
#pragma once

#include "base/error.h"
#include "base/suggest.h"
#include "craton/picture.h"

enum { DEBUG_VIEW_COUNT = CR_DEBUG_CASCADES + 1 };

extern const char *const PRESET_NAMES[CR_PRESET_HIGH + 1];
extern const char *const REFLECTION_NAMES[CR_REFLECT_LAND + 1];

// The high preset.
cr_graphics graphics_default(void);
void graphics_use_preset(cr_graphics *graphics, int preset);
bool graphics_has_setting(text_t name);

// Offers every setting's name as a spelling suggestion.
void graphics_offer_names(suggester_t *spelling);

// Whether choosing a preset overwrites this setting.
bool graphics_preset_sets(text_t name);

// Sets one setting from its text. Changes nothing if it fails.
bool graphics_set(cr_graphics *graphics, text_t name, text_t value, cr_error *error);

// Validates settings that a caller has filled in directly.
bool graphics_check(const cr_graphics *graphics, cr_error *error);
