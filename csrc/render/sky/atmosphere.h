// The colours of the sky and of its light, through the day. Colours are as a screen shows them.
#pragma once

#include <cglm/cglm.h>
#include <stdint.h>

typedef struct {
    vec3 zenith;
    vec3 horizon;
    vec3 glow;   // the horizon under the sun
    vec3 halo;   // added around the sun or the moon
    vec3 shade;  // the light on a top face that sees only the sky
    vec3 direct; // what the sun or the moon adds to that, in quadrature, on a face turned to it
    vec3 cloud_lit, cloud_shaded;
} palette_t;

typedef struct {
    palette_t colours;
    vec3 sun;
    vec3 axis;  // that the sky turns around
    vec3 light; // towards the sun by day, and the moon by night
    float star_brightness;
} atmosphere_t;

atmosphere_t atmosphere_at(int64_t time);
