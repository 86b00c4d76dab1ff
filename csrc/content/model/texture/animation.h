// A texture's .mcmeta: how its image divides into frames, and when each is shown.
#pragma once

#include "content/pack/image.h"
#include "content/pack/json.h"
#include "content/pack/stack.h"

enum { FRAME_LIMIT = 1024, BLEND_UNITS = 256 };

typedef struct {
    int frame; // counted row by row through the image
    int ticks; // Craton's, three to each of Minecraft's
} animation_step_t;

typedef struct {
    int frame_width, frame_height;
    int frame_count;
    animation_step_t *steps;
    int step_count; // 0 if it is not animated
    int64_t period;
    bool interpolates;
} animation_t;

animation_t animation_still(const image_t *image);

// Leaves `animation` as it is if the file has no animation, or on failure.
bool animation_read(const json_file_t *file, const image_t *image, arena_t *arena,
                    animation_t *animation, cr_error *error);

// What is shown at one time: a frame, blended with a share of the next.
typedef struct {
    int frame, next_frame;
    int blend; // of BLEND_UNITS
} frame_blend_t;

frame_blend_t animation_at(const animation_t *animation, int64_t time);
