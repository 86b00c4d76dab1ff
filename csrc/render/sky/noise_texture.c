#include "render/sky/noise_texture.h"

#include <cglm/cglm.h>
#include <pthread.h>

#include "base/numbers.h"

enum { SIDE = 256, CHANNELS = 4, OCTAVES = 4 };
enum {
    CLOUD_LATTICE = 8,
    DETAIL_LATTICE = 16,
    WAVE_LATTICE = 16
}; // cells along a side, in the first octave

typedef float field_t[SIDE][SIDE];

static uint8_t texels[SIDE][SIDE][CHANNELS];

static float ease(float t) { return t * t * t * (t * (t * 6 - 15) + 10); }

static float corner_value(uint64_t seed, int cells, int x, int y, float dx, float dy) {
    const uint64_t hash = hash_combine(seed, y % cells * SIDE + x % cells);
    return ((float)(int16_t)hash * dx + (float)(int16_t)(hash >> 16) * dy) / INT16_MAX;
}

// Gradient noise that tiles, which the generator's noise does not.
static void add_octave(field_t field, uint64_t seed, int cells, float strength) {
    const int step = SIDE / cells;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const float dx = ((float)(x % step) + 0.5f) / (float)step;
            const float dy = ((float)(y % step) + 0.5f) / (float)step;
            float rows[2];
            for (int i = 0; i < 2; i++)
                rows[i] = glm_lerp(
                    corner_value(seed, cells, x / step, y / step + i, dx, dy - (float)i),
                    corner_value(seed, cells, x / step + 1, y / step + i, dx - 1, dy - (float)i),
                    ease(dx));
            field[y][x] += strength * glm_lerp(rows[0], rows[1], ease(dy));
        }
    }
}

static void add_octaves(field_t field, int cells, int count) {
    float strength = 1;
    for (int i = 0; i < count; i++) {
        add_octave(field, hash_combine((uint64_t)cells, count + i), cells << i, strength);
        strength *= 0.55f;
    }
}

static uint8_t to_texel(float value) {
    return (uint8_t)lroundf(glm_clamp_zo(0.5f + value / 2) * UINT8_MAX);
}

static void make_texels(void) {
    static field_t clouds, detail, waves;
    add_octaves(clouds, CLOUD_LATTICE, OCTAVES);
    add_octaves(detail, DETAIL_LATTICE, OCTAVES - 1);
    add_octaves(waves, WAVE_LATTICE, OCTAVES - 2);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            texels[y][x][0] = to_texel(2 * clouds[y][x] - 0.6f);
            texels[y][x][1] = to_texel(2 * detail[y][x]);
            texels[y][x][2] = to_texel(6 * (waves[y][(x + 1) % SIDE] - waves[y][x]));
            texels[y][x][3] = to_texel(6 * (waves[(y + 1) % SIDE][x] - waves[y][x]));
        }
    }
}

GLuint noise_texture_create(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_texels);
    const GLuint texture = gl_create_texture(UNIT_NOISE, GL_TEXTURE_2D, GL_LINEAR, GL_REPEAT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    return texture;
}
