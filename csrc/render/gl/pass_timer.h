// Measures how long the GPU spends on each render pass of a frame, with timestamp queries.
#pragma once

#include "render/gl/gl.h"

// In the order in which they are drawn.
typedef enum {
    TIMED_SHADOWS,
    TIMED_LOD,
    TIMED_OPAQUE,
    TIMED_SKY,
    TIMED_TRANSLUCENT,
    TIMED_OVERLAY,
    TIMED_POST,
    TIMED_HUD,
    TIMED_PASS_COUNT,
} timed_pass_t;

// Zeroed, it is safe to close.
typedef struct {
    GLuint queries[TIMED_PASS_COUNT + 1]; // the start of each pass, and the end of the last
    double seconds[TIMED_PASS_COUNT];     // over all the frames that have been collected
} pass_timer_t;

void pass_timer_open(pass_timer_t *timer);
void pass_timer_close(pass_timer_t *timer);

// A frame calls the first, and then the second for every pass, even one that drew nothing. Both do
// nothing if the timer is NULL.
void pass_timer_start_frame(const pass_timer_t *timer);
void pass_timer_end_pass(const pass_timer_t *timer, timed_pass_t pass);

// Adds the frame's times to `seconds`. Call it once the frame has finished, or it waits for that.
void pass_timer_collect(pass_timer_t *timer);
