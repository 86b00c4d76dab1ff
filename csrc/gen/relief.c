// The height of the ground, and what covers it.
#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "gen/stages.h"

enum {
    POINTS = RELIEF_SIDE * RELIEF_SIDE,
    BEACH_TOP = SEA_LEVEL + 1,
    SANDY_SHALLOWS = SEA_LEVEL - 7,
    ROCK_LINE = 122,
    SNOW_LINE = 136,
    CLIFF_DROP = 3,
};

typedef struct {
    stream_id_t stream;
    double wavelength;
    int octaves;
    float persistence; // the amplitude of each octave against the last
} field_t;

static const field_t CONTINENTS = {STREAM_CONTINENTS, 700, 4, 0.5f};
static const field_t HILLS = {STREAM_HILLS, 120, 4, 0.45f};
static const field_t RIDGES = {STREAM_RIDGES, 260, 4, 0.42f};
static const field_t RANGES = {STREAM_RANGES, 620, 1, 1};
static const field_t FOREST = {STREAM_FOREST, 210, 2, 0.5f};
static const field_t MEADOW = {STREAM_MEADOW, 36, 2, 0.5f};

static void sample_field(const generator_t *generator, const field_t *field, chunk_pos_t chunk,
                         float values[POINTS]) {
    const cr_grid grid = {
        .origin = {chunk.x * SECTION_SIZE - RELIEF_MARGIN, 0,
                   chunk.z * SECTION_SIZE - RELIEF_MARGIN},
        .size = {RELIEF_SIDE, 1, RELIEF_SIDE},
        .step = 1,
    };
    memset(values, 0, POINTS * sizeof *values);
    float amplitude = 1;
    for (int octave = 0; octave < field->octaves; octave++) {
        const uint64_t seed = hash_combine(stream_seed(generator, field->stream), octave);
        const noise_t noise = noise_create(seed, field->wavelength / (1 << octave), 1);
        noise_add(&noise, &grid, amplitude, values);
        amplitude *= field->persistence;
    }
}

static float smooth_step(float low, float high, float value) {
    float t = (value - low) / (high - low);
    t = t < 0 ? 0 : t;
    t = t > 1 ? 1 : t;
    return t * t * (3 - 2 * t);
}

// Continents set the level, hills roll over it, and inland ranges rise along the ridges' zero line.
static float ground_height(float continent, float hills, float ridge, float range) {
    const float inland = smooth_step(-0.12f, 0.2f, continent);
    const float level =
        (float)SEA_LEVEL - 24 + 25 * smooth_step(-0.5f, -0.04f, continent) + 10 * inland;
    const float crest = smooth_step(0.55f, -0.25f, fabsf(ridge));
    const float mountains = smooth_step(-0.02f, 0.36f, range) * inland;
    return level + hills * (13 + 17 * inland + 22 * mountains) + mountains * (8 + 118 * crest);
}

void relief_sample(const generator_t *generator, chunk_pos_t chunk, relief_t *relief) {
    float continents[POINTS];
    float hills[POINTS];
    float ridges[POINTS];
    float ranges[POINTS];
    sample_field(generator, &CONTINENTS, chunk, continents);
    sample_field(generator, &HILLS, chunk, hills);
    sample_field(generator, &RIDGES, chunk, ridges);
    sample_field(generator, &RANGES, chunk, ranges);
    sample_field(generator, &FOREST, chunk, relief->forest);
    sample_field(generator, &MEADOW, chunk, relief->meadow);
    for (int i = 0; i < POINTS; i++)
        relief->ground[i] = (int)ground_height(continents[i], hills[i], ridges[i], ranges[i]);
}

int relief_lowest_around(const relief_t *relief, int x, int z) {
    int lowest = relief->ground[relief_index(x, z)];
    for (int dz = -1; dz <= 1; dz++)
        for (int dx = -1; dx <= 1; dx++)
            lowest = min_int(lowest, relief->ground[relief_index(x + dx, z + dz)]);
    return lowest;
}

state_t relief_surface(const generator_t *generator, const relief_t *relief, int x, int z) {
    const materials_t *materials = &generator->materials;
    const int ground = relief->ground[relief_index(x, z)];
    const float wander = relief->meadow[relief_index(x, z)]; // keeps borders off the contour lines
    if (ground + (int)(wander * 12) < SANDY_SHALLOWS) return materials->gravel;
    if (ground < BEACH_TOP - (wander > 0)) return materials->sand;
    const int drop = ground - relief_lowest_around(relief, x, z);
    const int altitude = ground + (int)(wander * 30);
    if (altitude > SNOW_LINE && drop <= CLIFF_DROP) return materials->snow;
    return altitude > ROCK_LINE || drop >= CLIFF_DROP ? materials->stone : materials->grass;
}
