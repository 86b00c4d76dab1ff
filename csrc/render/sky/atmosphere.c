#include "render/sky/atmosphere.h"

#include "base/numbers.h"
#include "sim/daylight.h"

// Keyframes, by the sine of the sun's elevation. `shade` and `direct` are scaled by the daylight
// afterwards.
static const struct {
    float height;
    sky_colours_t colours;
} KEYS[] = {
    {-0.34f,
     {.zenith = {0.02f, 0.035f, 0.1f},
      .horizon = {0.07f, 0.11f, 0.21f},
      .horizon_glow = {0.07f, 0.11f, 0.21f},
      .halo = {0.1f, 0.13f, 0.2f},
      .shade = {0.58f, 0.72f, 1.15f},
      .direct = {0.8f, 0.95f, 1.1f},
      .cloud_lit = {0.2f, 0.24f, 0.35f},
      .cloud_shaded = {0.06f, 0.085f, 0.15f}}},
    {-0.15f,
     {.zenith = {0.05f, 0.08f, 0.22f},
      .horizon = {0.2f, 0.19f, 0.36f},
      .horizon_glow = {0.66f, 0.3f, 0.26f},
      .halo = {0.04f, 0.05f, 0.08f},
      .shade = {0.46f, 0.49f, 0.76f},
      .direct = {0.24f, 0.3f, 0.42f},
      .cloud_lit = {0.46f, 0.26f, 0.36f},
      .cloud_shaded = {0.12f, 0.11f, 0.23f}}},
    {-0.03f,
     {.zenith = {0.15f, 0.23f, 0.48f},
      .horizon = {0.6f, 0.46f, 0.56f},
      .horizon_glow = {1.02f, 0.52f, 0.26f},
      .shade = {0.66f, 0.6f, 0.77f},
      .cloud_lit = {1.0f, 0.5f, 0.4f},
      .cloud_shaded = {0.33f, 0.25f, 0.42f}}},
    {0,
     {.zenith = {0.17f, 0.27f, 0.53f},
      .horizon = {0.68f, 0.53f, 0.59f},
      .horizon_glow = {1.06f, 0.57f, 0.25f},
      .halo = {0.3f, 0.12f, 0.02f},
      .shade = {0.7f, 0.64f, 0.79f},
      .cloud_lit = {1.05f, 0.58f, 0.4f},
      .cloud_shaded = {0.4f, 0.3f, 0.46f}}},
    {0.06f,
     {.zenith = {0.2f, 0.34f, 0.64f},
      .horizon = {0.8f, 0.66f, 0.64f},
      .horizon_glow = {1.1f, 0.62f, 0.26f},
      .halo = {0.4f, 0.2f, 0.05f},
      .shade = {0.7f, 0.67f, 0.82f},
      .direct = {1.75f, 1.0f, 0.4f},
      .cloud_lit = {1.08f, 0.74f, 0.5f},
      .cloud_shaded = {0.52f, 0.42f, 0.55f}}},
    {0.2f,
     {.zenith = {0.23f, 0.44f, 0.8f},
      .horizon = {0.8f, 0.79f, 0.82f},
      .horizon_glow = {1.0f, 0.79f, 0.54f},
      .halo = {0.3f, 0.2f, 0.08f},
      .shade = {0.6f, 0.64f, 0.8f},
      .direct = {1.55f, 1.2f, 0.68f},
      .cloud_lit = {1.05f, 0.93f, 0.78f},
      .cloud_shaded = {0.64f, 0.63f, 0.73f}}},
    {0.45f,
     {.zenith = {0.24f, 0.49f, 0.91f},
      .horizon = {0.72f, 0.84f, 0.96f},
      .horizon_glow = {0.86f, 0.9f, 0.94f},
      .halo = {0.36f, 0.3f, 0.16f},
      .shade = {0.53f, 0.59f, 0.73f},
      .direct = {1.1f, 1.0f, 0.78f},
      .cloud_lit = {1, 1, 0.98f},
      .cloud_shaded = {0.72f, 0.78f, 0.88f}}},
    // At noon the two lights add up to white on level ground, so textures show their own colours.
    {0.9f,
     {.zenith = {0.25f, 0.5f, 0.93f},
      .horizon = {0.72f, 0.85f, 0.97f},
      .horizon_glow = {0.76f, 0.87f, 0.97f},
      .halo = {0.34f, 0.28f, 0.14f},
      .shade = {0.5f, 0.56f, 0.69f},
      .direct = {0.8699f, 0.8322f, 0.727f},
      .cloud_lit = {1, 1, 1},
      .cloud_shaded = {0.75f, 0.81f, 0.91f}}},
};

static sky_colours_t colours_at(float height) {
    int above = 1;
    while (above < COUNT_OF(KEYS) - 1 && KEYS[above].height < height) above++;
    const float share = glm_percentc(KEYS[above - 1].height, KEYS[above].height, height);
    sky_colours_t low = KEYS[above - 1].colours;
    sky_colours_t high = KEYS[above].colours;
    sky_colours_t mixed;
    glm_vec3_lerp(low.zenith, high.zenith, share, mixed.zenith);
    glm_vec3_lerp(low.horizon, high.horizon, share, mixed.horizon);
    glm_vec3_lerp(low.horizon_glow, high.horizon_glow, share, mixed.horizon_glow);
    glm_vec3_lerp(low.halo, high.halo, share, mixed.halo);
    glm_vec3_lerp(low.shade, high.shade, share, mixed.shade);
    glm_vec3_lerp(low.direct, high.direct, share, mixed.direct);
    glm_vec3_lerp(low.cloud_lit, high.cloud_lit, share, mixed.cloud_lit);
    glm_vec3_lerp(low.cloud_shaded, high.cloud_shaded, share, mixed.cloud_shaded);
    return mixed;
}

// The light switches from the sun to the moon a little below the horizon, where neither gives any
// direct light.
#define HANDOVER_HEIGHT (-0.03f)

atmosphere_t atmosphere_at(int64_t time) {
    double sun[AXIS_COUNT];
    double axis[AXIS_COUNT];
    sun_direction_at(time, sun);
    sky_axis(axis);
    const float height = (float)sun[AXIS_Y];
    atmosphere_t atmosphere = {.colours = colours_at(height),
                               .star_brightness = 1 - glm_smoothstep(-0.26f, -0.04f, height)};
    for (int i = 0; i < AXIS_COUNT; i++) {
        atmosphere.sun[i] = (float)sun[i];
        atmosphere.axis[i] = (float)axis[i];
        atmosphere.light[i] = height < HANDOVER_HEIGHT ? -atmosphere.sun[i] : atmosphere.sun[i];
    }
    glm_vec3_scale(atmosphere.colours.shade, (float)daylight_at(time), atmosphere.colours.shade);
    glm_vec3_scale(atmosphere.colours.direct, (float)daylight_at(time), atmosphere.colours.direct);
    return atmosphere;
}
