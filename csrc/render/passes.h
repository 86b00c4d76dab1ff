// The render passes of a frame, in the order in which they run. They draw what the render queue
// holds.
#pragma once

#include "render/renderer.h"

bool pass_shadows(renderer_t *renderer, const frame_t *frame, cr_error *error);

// Draws the terrain LOD into the backdrop, with its own depth range. pass_sky() composites it
// behind the chunks.
bool pass_lod(renderer_t *renderer, const frame_t *frame, cr_error *error);

// Clears the canvas and draws the opaque terrain. Alpha then holds how much of each pixel has not
// faded into fog.
bool pass_opaque(renderer_t *renderer, const frame_t *frame, cr_error *error);

bool pass_entities(renderer_t *renderer, const frame_t *frame, cr_error *error);

// Blends the sky into the rest of each pixel, so that fog has exactly the colour of what is behind
// it.
bool pass_sky(renderer_t *renderer, const frame_t *frame, cr_error *error);

// Translucent items and the text of signs. They come before translucent terrain, which covers them.
bool pass_blended_entities(renderer_t *renderer, const frame_t *frame, cr_error *error);

bool pass_translucent(renderer_t *renderer, const frame_t *frame, cr_error *error);

// Darkens the blocks that are being mined, translucent ones too.
bool pass_cracks(renderer_t *renderer, const frame_t *frame, cr_error *error);

// Draws the outlines and particles that have been added to the overlay.
bool pass_overlay(renderer_t *renderer, const frame_t *frame, cr_error *error);

// Clears the depths, if there is a hand, so that it never sinks into a wall.
bool pass_hand(renderer_t *renderer, const frame_t *frame, cr_error *error);

// Translucent quads are blended without writing depth. If depths will be read, this draws them
// again for depth alone.
bool pass_translucent_depth(renderer_t *renderer, cr_error *error);

// Copies the canvas to the framebuffer. It resolves multisampling, and adds the effect of being in
// a fluid.
bool pass_post(renderer_t *renderer, const frame_t *frame, GLuint framebuffer, cr_error *error);

// After all passes: each pixel's depth in blocks, or INFINITY for the sky, with the top row first.
bool read_depths(renderer_t *renderer, const frame_t *frame, float *depths, cr_error *error);
