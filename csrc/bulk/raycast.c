#include "bulk/raycast.h"

#include "base/numbers.h"
#include "chunk/ray.h"
#include "world/progress.h"
#include "world/visit.h"

// Rays differ greatly in cost, so progress is reported by the work done. The unit is one crossing
// of a resident chunk.
enum { CROSSINGS_PER_REPORT = 1 << 14, CROSSINGS_PER_LOAD = 64 };

typedef struct {
    world_t *world;
    int64_t done, total; // rays
    int work;            // since the last progress report
} raycast_t;

static double length_of(const double vector[AXIS_COUNT]) {
    return hypot(hypot(vector[AXIS_X], vector[AXIS_Y]), vector[AXIS_Z]);
}

static bool is_direction(const double vector[AXIS_COUNT]) {
    // The length is slow to compute, and is within a factor of two of this.
    const double sum = fabs(vector[AXIS_X]) + fabs(vector[AXIS_Y]) + fabs(vector[AXIS_Z]);
    return isnormal(sum / 2) || isnormal(length_of(vector));
}

static bool check_ray(const cr_rays *rays, int64_t index, cr_error *error) {
    const double *origin = &rays->origins[index * AXIS_COUNT];
    const double *direction = &rays->directions[index * AXIS_COUNT];
    if (!within_world_radius(origin[AXIS_X], origin[AXIS_Z]) ||
        !(fabs(origin[AXIS_Y]) <= WORLD_RADIUS))
        return fail(error, CR_BAD_ARGUMENT, "ray %lld must start within %d blocks of the origin",
                    (long long)index, WORLD_RADIUS);
    if (!is_direction(direction))
        return fail(error, CR_BAD_ARGUMENT, "ray %lld has no direction", (long long)index);
    if (!(rays->reaches[index] >= 0))
        return fail(error, CR_BAD_ARGUMENT, "the reach of ray %lld must be 0 or more",
                    (long long)index);
    return true;
}

// Clips a ray to the slab between two horizontal planes, one block below the world and one block
// above it, since it can hit nothing outside them. `*skipped` is the distance from its origin to
// where it enters the slab. False if no part of the ray is inside.
static bool clip_ray(const cr_rays *rays, int64_t index, extent_t extent, ray_t *ray,
                     double *skipped) {
    const double *given = &rays->directions[index * AXIS_COUNT];
    const double *from = &rays->origins[index * AXIS_COUNT];
    const double length = length_of(given);
    const double slope = given[AXIS_Y] / length;
    // The heights of the two planes, relative to the origin.
    const double below = extent.min_y - 1 - from[AXIS_Y];
    const double above = below + extent.height + 2;
    if (slope == 0 && (below > 0 || above < 0)) return false;
    *skipped = slope == 0 ? 0 : max_double(min_double(below / slope, above / slope), 0);
    const double end = slope == 0 ? INFINITY : max_double(below / slope, above / slope);
    const double reach = min_double(rays->reaches[index], end) - *skipped;
    double origin[AXIS_COUNT];
    double direction[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        direction[axis] = given[axis] / length;
        origin[axis] = from[axis] + direction[axis] * *skipped;
    }
    if (!(reach >= 0) || !within_world_radius(origin[AXIS_X], origin[AXIS_Z])) return false;
    *ray = ray_start(origin, direction, reach);
    return true;
}

// Whether a visit would change nothing: the chunk is part of the world, or is known to be missing.
static bool is_settled(const chunk_table_t *chunks, int slot) {
    if (slot == NO_SLOT) return false;
    if (chunks->flags[slot] & CHUNK_LISTED) return true;
    return !(chunks->flags[slot] & CHUNK_LOADING) && !chunks->blocks[slot] && !chunks->damage[slot];
}

// Gives the chunk's blocks, which it loads if necessary. It reports progress when that is due.
static bool enter_chunk(raycast_t *cast, chunk_pos_t chunk, const block_column_t **column,
                        cr_error *error) {
    world_t *world = cast->world;
    if (cast->work >= CROSSINGS_PER_REPORT) {
        cast->work = 0;
        if (!world_report(world, cast->done, cast->total, error)) return false;
    }
    int slot = chunk_table_find(&world->chunks, chunk);
    cast->work += slot == NO_SLOT ? CROSSINGS_PER_LOAD : 1;
    if (!is_settled(&world->chunks, slot)) {
        if (!world_visit(world, &chunk, 1, scanning(world, STAGE_BLOCKS, NULL, NULL), error))
            return false;
        slot = chunk_table_find(&world->chunks, chunk);
    }
    *column = world->chunks.blocks[slot];
    return true;
}

static bool trace_ray(raycast_t *cast, ray_t *ray, cr_error *error) {
    const terrain_t terrain = world_terrain(cast->world);
    while (!ray->has_ended && chunk_is_in_world(ray_chunk(ray))) {
        const block_column_t *column = NULL;
        if (!enter_chunk(cast, ray_chunk(ray), &column, error)) return false;
        ray_cross_chunk(ray, &terrain, column);
    }
    return true;
}

static void store_hit(const cr_rays *rays, int64_t index, ray_hit_t hit, double skipped) {
    if (!hit.found) hit = (ray_hit_t){.face = -1, .distance = INFINITY};
    rays->cells[index * AXIS_COUNT + AXIS_X] = hit.block.x;
    rays->cells[index * AXIS_COUNT + AXIS_Y] = hit.block.y;
    rays->cells[index * AXIS_COUNT + AXIS_Z] = hit.block.z;
    rays->faces[index] = (int8_t)hit.face;
    rays->distances[index] = hit.distance + skipped;
    rays->states[index] = hit.state;
}

bool world_raycast(world_t *world, const cr_rays *rays, cr_error *error) {
    for (int64_t i = 0; i < rays->count; i++)
        if (!check_ray(rays, i, error)) return false;
    raycast_t cast = {.world = world, .total = rays->count};
    for (; cast.done < cast.total; cast.done++) {
        ray_t ray;
        ray_hit_t hit = {0};
        double skipped = 0;
        if (clip_ray(rays, cast.done, world->extent, &ray, &skipped)) {
            if (!trace_ray(&cast, &ray, error)) return false;
            hit = ray.hit;
        }
        store_hit(rays, cast.done, hit, skipped);
    }
    return true;
}
