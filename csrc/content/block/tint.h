// What a state's tinted faces are multiplied by: a fixed colour, or one that its biome chooses.
#pragma once

#include "codec/yml.h"

typedef enum {
    TINT_FIXED,
    TINT_GRASS,
    TINT_FOLIAGE,
    TINT_DRY_FOLIAGE,
    TINT_WATER,
    TINT_KINDS
} tint_kind_t;

enum { NO_TINT = 0xffffff, TINT_KIND_SHIFT = 24 };

typedef int tint_t; // 0xRRGGBB, and above it the kind

extern const char *const TINT_NAMES[TINT_KINDS];

static inline tint_t tint_of_kind(tint_kind_t kind) { return (int)kind << TINT_KIND_SHIFT; }
static inline tint_kind_t tint_kind(tint_t tint) { return (tint_kind_t)(tint >> TINT_KIND_SHIFT); }

// "#rrggbb", or one of TINT_NAMES.
bool tint_read(yml_t value, tint_t *tint, cr_error *error);
