// The passes of a frame, in their order. The plan has chosen the quads that they draw.
#pragma once

#include "render/renderer.h"

bool pass_shadows(renderer_t *renderer, const frame_t *frame, cr_error *error);

// Into the backdrop, with a depth range of its own. The sky's pass lays it under the near land.
bool pass_far_land(renderer_t *renderer, const frame_t *frame, cr_error *error);

// Starts the canvas. Its alpha then says how much of each pixel the fog has left to the land.
bool pass_opaque(renderer_t *renderer, const frame_t *frame, cr_error *error);

// Fills in the rest of each pixel, so that fog has exactly the colour of what is behind it.
bool pass_sky(renderer_t *renderer, const frame_t *frame, cr_error *error);

bool pass_translucent(renderer_t *renderer, const frame_t *frame, cr_error *error);
bool pass_guides(renderer_t *renderer, const frame_t *frame, cr_error *error);

// From the canvas to the framebuffer: anti-aliasing, and the look of being in a fluid.
bool pass_translucent_depth(renderer_t *renderer, cr_error *error);
bool pass_post(renderer_t *renderer, const frame_t *frame, GLuint framebuffer, cr_error *error);

// After them all: for each pixel, top row first, how far ahead its surface is, or INFINITY.
bool read_depths(renderer_t *renderer, const frame_t *frame, float *depths, cr_error *error);
