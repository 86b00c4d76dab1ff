// The colours of the sky and of daylight, by time of day. They are display colours, not linear
// ones.
#pragma once

#include <cglm/cglm.h>
#include <stdint.h>

typedef struct {
    vec3 zenith;
    vec3 horizon;
    vec3 horizon_glow; // of the horizon below the sun
    vec3 halo;         // added around the sun or the moon
    vec3 shade;        // ambient light, on an upward face under open sky
    vec3 direct;       // sunlight or moonlight; it adds to `shade` as a root sum of squares
    vec3 cloud_lit, cloud_shaded;
} sky_colours_t;

typedef struct {
    sky_colours_t colours;
    vec3 sun;   // the direction of the sun
    vec3 axis;  // the axis that the sky rotates around
    vec3 light; // towards the sun by day, and the moon by night
    float star_brightness;
} atmosphere_t;

atmosphere_t atmosphere_at(int64_t time);
