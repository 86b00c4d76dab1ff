// Whole pictures of a world, with no display.
#pragma once

#include "render/renderer.h"

// Keeps a world's textures from one picture to the next. All zeros is ready for use.
typedef struct {
    renderer_t *renderer;
    void (*report)(const cr_error *damage, void *context); // as in view_def_t
    void *report_context;
    cr_render_counts counts; // of the latest picture
} studio_t;

typedef struct {
    uint8_t *pixels;
    float *depths; // optional
} plates_t;

// Waits for the whole view. Looking does not make chunks part of the world.
bool studio_take_picture(studio_t *studio, world_t *world, const cr_render_def *def,
                         plates_t plates, cr_error *error);

bool studio_take_diorama(studio_t *studio, world_t *world, const cr_render_def *def,
                         const diorama_t *diorama, uint8_t *pixels, cr_error *error);

void studio_close(studio_t *studio);
