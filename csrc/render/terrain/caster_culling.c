// A coarse grid over the shadow map holds the greatest depth of any receiver in each of its cells.
// A caster matters only if it is nearer to the light than that, in some cell that it covers. This
// drops the map's corners that are out of view, and the caves beneath the ground.
#include "render/terrain/caster_culling.h"

#include "base/numbers.h"

enum { GRID_SIDE = 32 };

// How far from a point shadows.glsl may read the map: its offset, and then its filter.
#define SAMPLING_TEXELS 4.0f

typedef float depth_grid_t[GRID_SIDE][GRID_SIDE];

// A section's bounds in a shadow map.
typedef struct {
    int first[2], end[2]; // in cells of the grid
    float nearest, farthest;
} footprint_t;

// Half the size, in the map's clip space, of a section with a margin around it.
static void half_size_of(const cascade_t *cascade, float margin, vec3 half_size) {
    for (int i = 0; i < AXIS_COUNT; i++) {
        half_size[i] = 0;
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            half_size[i] += fabsf(cascade->transform[axis][i]) * (SECTION_SIZE / 2.0f + margin);
    }
}

static int cell_of(float clip) {
    return clamp_int((int)((clip + 1) * (GRID_SIDE / 2.0f)), 0, GRID_SIDE - 1);
}

static footprint_t footprint_of(const cascade_t *cascade, const visible_section_t *section,
                                const vec3 half_size) {
    vec3 centre;
    for (int i = 0; i < AXIS_COUNT; i++) {
        centre[i] = cascade->transform[3][i];
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            centre[i] += cascade->transform[axis][i] * (section->low[axis] + SECTION_SIZE / 2.0f);
    }
    const bool is_outside =
        fabsf(centre[0]) > 1 + half_size[0] || fabsf(centre[1]) > 1 + half_size[1];
    if (is_outside) return (footprint_t){0};
    footprint_t footprint = {.nearest = centre[2] - half_size[2],
                             .farthest = centre[2] + half_size[2]};
    for (int i = 0; i < 2; i++) {
        footprint.first[i] = cell_of(centre[i] - half_size[i]);
        footprint.end[i] = cell_of(centre[i] + half_size[i]) + 1;
    }
    return footprint;
}

static void add_receiver(depth_grid_t grid, footprint_t footprint) {
    for (int y = footprint.first[1]; y < footprint.end[1]; y++)
        for (int x = footprint.first[0]; x < footprint.end[0]; x++)
            grid[y][x] = glm_max(grid[y][x], footprint.farthest);
}

static bool shades_a_receiver(depth_grid_t grid, footprint_t footprint) {
    for (int y = footprint.first[1]; y < footprint.end[1]; y++)
        for (int x = footprint.first[0]; x < footprint.end[0]; x++)
            if (footprint.nearest < grid[y][x]) return true;
    return false;
}

void cull_casters(const cascade_t *cascade, const visible_list_t *receivers,
                  visible_list_t *casters) {
    depth_grid_t grid;
    for (int y = 0; y < GRID_SIDE; y++)
        for (int x = 0; x < GRID_SIDE; x++) grid[y][x] = -INFINITY;
    vec3 half_size;
    half_size_of(cascade, SAMPLING_TEXELS * cascade->texel_size, half_size);
    for (int i = 0; i < receivers->count; i++)
        if (receivers->items[i].distance < cascade->reach)
            add_receiver(grid, footprint_of(cascade, &receivers->items[i], half_size));

    half_size_of(cascade, OVERHANG, half_size);
    int kept = 0;
    for (int i = 0; i < casters->count; i++)
        if (shades_a_receiver(grid, footprint_of(cascade, &casters->items[i], half_size)))
            casters->items[kept++] = casters->items[i];
    casters->count = kept;
}
