#include "bulk/map/painting.h"

#include <string.h>

#include "base/numbers.h"

enum {
    RGB = 3,
    RGBA = 4,
    BAND_ROWS = 16, // painted together, since their columns share a cache line of the inputs
    STRIP_LIMIT = 64,
    COLUMNS_PER_STRIP = 1 << 15, // fewer than this are not worth a job
    RISE_LIMIT = 2 * HEIGHT_LIMIT,
};

#define RELIEF 0.38f // how much the steepest slope is lightened or darkened

static const uint8_t BLANK[RGB] = {32, 34, 40};

// Some rows of the map.
typedef struct {
    const cr_map *map;
    uint8_t *pixels;
    int min_y;
    int first_z, end_z;
} strip_t;

typedef struct {
    job_t job;
    strip_t strip;
    int *unfinished; // the number of jobs, which only the owner touches
} strip_job_t;

// The brightness of each slope, which is 0 until it is first needed.
typedef struct {
    float run;
    float by_rise[2 * RISE_LIMIT + 1];
} shading_t;

// Hill shading from the north-west. The edge of the stored chunks does not count as a slope.
static float shade_at(const strip_t *strip, shading_t *shading, int x, int z) {
    const cr_map *map = strip->map;
    const int32_t *here = &map->heights[(size_t)x * (size_t)map->size_z + (size_t)z];
    if (map->spacing == 0 || *here < strip->min_y) return 1;
    const int64_t west = x > 0 ? here[-map->size_z] : *here;
    const int64_t north = z > 0 ? here[-1] : *here;
    int64_t rise = 0;
    if (west >= strip->min_y) rise += *here - west;
    if (north >= strip->min_y) rise += *here - north;
    if (rise > RISE_LIMIT) rise = RISE_LIMIT;
    if (rise < -RISE_LIMIT) rise = -RISE_LIMIT;
    float *shade = &shading->by_rise[RISE_LIMIT + rise];
    if (*shade == 0) *shade = 1 + RELIEF * (float)tanh((double)((float)rise / shading->run));
    return *shade;
}

static uint8_t to_byte(double value) { return (uint8_t)clamp_int((int)lrint(value), 0, UINT8_MAX); }

static void paint_column(const strip_t *strip, size_t index, float shade, uint8_t *restrict pixel) {
    const cr_map *map = strip->map;
    if (map->colours) {
        const uint8_t *colour = &map->colours[index * RGBA];
        const float alpha = (float)colour[RGB] / UINT8_MAX;
        for (int i = 0; i < RGB; i++)
            pixel[i] = to_byte(((float)colour[i] * alpha + (float)BLANK[i] * (1 - alpha)) * shade);
    } else if (map->heights[index] < strip->min_y || map->indices[index] >= map->palette_size) {
        memcpy(pixel, BLANK, RGB);
    } else {
        const double *colour = &map->palette[map->indices[index] * RGB];
        for (int i = 0; i < RGB; i++) pixel[i] = to_byte(colour[i] * shade);
    }
}

// Repeats the first pixel of each column's square over the rest of it.
static void enlarge_row(uint8_t *row, size_t columns, size_t scale) {
    const size_t row_bytes = columns * scale * RGB;
    for (uint8_t *first = row; first < row + row_bytes; first += scale * RGB)
        for (size_t i = 1; i < scale; i++) memcpy(&first[i * RGB], first, RGB);
    for (size_t i = 1; i < scale; i++) memcpy(&row[i * row_bytes], row, row_bytes);
}

static void paint_strip(job_t *job, arena_t *scratch) {
    (void)scratch;
    // Copies, which the stores of pixels cannot alias.
    strip_t strip = ((const strip_job_t *)job)->strip;
    const cr_map map = *strip.map;
    strip.map = &map;
    const size_t scale = (size_t)map.scale;
    const size_t x_bytes = scale * RGB;
    const size_t z_bytes = (size_t)map.size_x * scale * x_bytes;
    shading_t shading = {.run = (float)(3 * pow(map.spacing, 0.7))};
    for (int first = strip.first_z, end = 0; first < strip.end_z; first = end) {
        end = first + min_int(BAND_ROWS, strip.end_z - first);
        for (int x = 0; x < map.size_x; x++) {
            for (int z = first; z < end; z++) {
                const size_t index = (size_t)x * (size_t)map.size_z + (size_t)z;
                paint_column(&strip, index, shade_at(&strip, &shading, x, z),
                             &strip.pixels[(size_t)z * z_bytes + (size_t)x * x_bytes]);
            }
        }
        for (int z = first; scale > 1 && z < end; z++)
            enlarge_row(&strip.pixels[(size_t)z * z_bytes], (size_t)map.size_x, scale);
    }
}

static void finish_strip(job_t *job) {
    if (!job->has_run) paint_strip(job, NULL);
    --*((strip_job_t *)job)->unfinished;
}

void world_paint_map(world_t *world, const cr_map *map, uint8_t *pixels) {
    assert(map->size_x > 0 && map->size_z > 0 && map->scale > 0);
    const int least_rows = max_int(COLUMNS_PER_STRIP / map->size_x, map->size_z / STRIP_LIMIT);
    const int rows = (least_rows / BAND_ROWS + 1) * BAND_ROWS;
    const int count = (map->size_z - 1) / rows + 1;
    assert(count <= STRIP_LIMIT);
    strip_job_t jobs[STRIP_LIMIT];
    int unfinished = count;
    for (int i = 0; i < count; i++) {
        strip_t strip = {.map = map, .min_y = world->extent.min_y, .first_z = i * rows};
        strip.pixels = pixels;
        strip.end_z = strip.first_z + min_int(rows, map->size_z - strip.first_z);
        jobs[i] = (strip_job_t){{.run = paint_strip, .finish = finish_strip}, strip, &unfinished};
        if (count == 1) finish_strip(&jobs[i].job);
        else job_queue_submit(world->workers, &jobs[i].job);
    }
    while (unfinished > 0) job_queue_wait(world->workers);
}
