// A ray walks cell by cell through a section that has blocks, and skips one that is all air or all
// fluid in a single step.
//
// Where a ray passes through the edge of a cell, the rounding of the walk's running sums decides
// which cells it visits, and a recording must replay the same everywhere. So a skip only estimates
// those sums. It is made only if the estimate leaves no doubt about which section is next, and the
// walk catches up when it is next needed.
#include "chunk/ray.h"

#include <math.h>

#include "base/numbers.h"

// The distance to a boundary that the ray never reaches. Unlike infinity, it can be multiplied by
// 0.
#define NEVER 1e200

// The slab test: intersects the intervals in which the ray is between each pair of the box's
// planes.
static void hit_box(const shape_box_t *box, const double origin[AXIS_COUNT],
                    const double direction[AXIS_COUNT], ray_hit_t *hit) {
    double enter = -INFINITY;
    double leave = INFINITY;
    int face = FACE_UP;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (direction[axis] == 0) {
            if (origin[axis] < box->min[axis] || origin[axis] > box->max[axis]) return;
            continue;
        }
        const double to_min = (box->min[axis] - origin[axis]) / direction[axis];
        const double to_max = (box->max[axis] - origin[axis]) / direction[axis];
        if (min_double(to_min, to_max) > enter) face = face_along(axis, direction[axis] < 0);
        enter = max_double(enter, min_double(to_min, to_max));
        leave = min_double(leave, max_double(to_min, to_max));
    }
    if (enter > leave || leave <= 0 || enter > hit->distance) return;
    hit->found = true;
    hit->face = face;
    hit->distance = max_double(enter, 0);
}

static void hit_cell(ray_t *ray, shape_t shape, state_t state) {
    ray->hit.block = (block_pos_t){ray->cell[AXIS_X], ray->cell[AXIS_Y], ray->cell[AXIS_Z]};
    ray->hit.state = state;
    double local[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) local[axis] = ray->origin[axis] - ray->cell[axis];
    for (int i = 0; i < shape.count; i++)
        hit_box(&shape.boxes[i], local, ray->direction, &ray->hit);
}

ray_t ray_start(const double origin[AXIS_COUNT], const double direction[AXIS_COUNT], double reach) {
    ray_t ray;
    ray.reach = reach;
    ray.hit = (ray_hit_t){.distance = reach};
    ray.has_ended = false;
    ray.is_skipping = false;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        ray.origin[axis] = origin[axis];
        ray.direction[axis] = direction[axis];
        ray.cell[axis] = (int)origin[axis] - (origin[axis] < (int)origin[axis]);
        const double gap = ray.cell[axis] + (direction[axis] > 0) - origin[axis];
        ray.to_boundary[axis] =
            direction[axis] == 0 ? NEVER : min_double(gap / direction[axis], NEVER);
        ray.spacing[axis] = min_double(1 / fabs(direction[axis]), NEVER);
        ray.section[axis] = ray.cell[axis] >> SECTION_SHIFT;
    }
    return ray;
}

static inline int step_along(const ray_t *ray, int axis) {
    return 2 * (ray->direction[axis] > 0) - 1;
}

// How many cells lie beyond this one in its section, in the ray's direction.
static inline int cells_ahead(const ray_t *ray, int axis) {
    const int mirror = (ray->direction[axis] > 0) * SECTION_MASK;
    return (ray->cell[axis] ^ mirror) & SECTION_MASK;
}

// Moves to the next section, or ends the ray. False if it is too close to call.
static inline bool skip_section(ray_t *ray) {
    double *to_exit = ray->to_exit;
    for (int axis = 0; !ray->is_skipping && axis < AXIS_COUNT; axis++)
        to_exit[axis] = ray->to_boundary[axis] + cells_ahead(ray, axis) * ray->spacing[axis];
    const double nearest =
        min_double(min_double(to_exit[AXIS_X], to_exit[AXIS_Y]), to_exit[AXIS_Z]);
    // A sum near that has at most `nearest + 1` terms, and each rounds by 2^-53 of it or less.
    const double doubt = (nearest + SECTION_SIZE) * (nearest + SECTION_SIZE) * 0x1p-48;
    if (nearest + doubt >= ray->reach) {
        ray->has_ended = nearest - doubt > ray->reach;
        return ray->has_ended;
    }
    const int by_x = to_exit[AXIS_X] <= nearest + doubt;
    const int by_y = to_exit[AXIS_Y] <= nearest + doubt;
    const int by_z = to_exit[AXIS_Z] <= nearest + doubt;
    if (by_x + by_y + by_z > 1) return false;
    const int axis = by_y * AXIS_Y + by_z * AXIS_Z;
    ray->section[axis] += step_along(ray, axis);
    to_exit[axis] += SECTION_SIZE * ray->spacing[axis];
    ray->entry_axis = axis;
    ray->is_skipping = true;
    return true;
}

// Brings the walk to the cell in which the ray entered its section. It makes one addition for each
// boundary, so that the sums round as if none had been skipped.
static void catch_up(ray_t *ray) {
    const int entry_axis = ray->entry_axis;
    const int step = step_along(ray, entry_axis);
    const int first_cell = ray->section[entry_axis] * SECTION_SIZE + (step < 0) * SECTION_MASK;
    const int boundaries = (first_cell - ray->cell[entry_axis]) * step;
    double entry = ray->to_boundary[entry_axis];
    for (int i = 1; i < boundaries; i++) entry += ray->spacing[entry_axis];
    ray->cell[entry_axis] = first_cell;
    ray->to_boundary[entry_axis] = entry + ray->spacing[entry_axis];
    for (int other = 1; other < AXIS_COUNT; other++) {
        const int axis = (entry_axis + other) % AXIS_COUNT;
        double distance = ray->to_boundary[axis];
        int crossed = 0;
        for (; distance < entry || (distance == entry && axis < entry_axis); crossed++)
            distance += ray->spacing[axis];
        ray->to_boundary[axis] = distance;
        ray->cell[axis] += crossed * step_along(ray, axis);
        assert(ray->cell[axis] >> SECTION_SHIFT == ray->section[axis]);
    }
    ray->is_skipping = false;
}

// Which axis comes next cannot be predicted, so the walk chooses with masks, not branches. C has
// those only for vectors, of which just the first lane is used.
typedef double lane_t __attribute__((vector_size(16)));
typedef uint32_t lane_bits_t __attribute__((vector_size(16)));

// The walk keeps its cell in one word, with a byte for each axis. Each byte is 16 more than the
// coordinate in the section, so its fifth bit clears when the ray leaves on either side.
enum { IN_SECTION = 0x101010 };

static inline int coordinate_of(uint32_t place, int axis) {
    return (int)(place >> 8 * axis & UINT8_MAX) - SECTION_SIZE;
}

static inline void set_cell(ray_t *ray, const int corner[AXIS_COUNT], uint32_t place) {
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        ray->cell[axis] = corner[axis] + coordinate_of(place, axis);
}

// Visits cells until the ray ends or leaves the section. If that is NULL, they all hold `uniform`.
static void walk_section(ray_t *ray, const registry_t *registry, const block_section_t *section,
                         state_t uniform) {
    if (ray->is_skipping) catch_up(ray);
    int corner[AXIS_COUNT];
    uint32_t place = IN_SECTION;
    lane_t next[AXIS_COUNT];
    lane_bits_t spacing[AXIS_COUNT];
    lane_bits_t move[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        corner[axis] = ray->cell[axis] & ~SECTION_MASK;
        place += (uint32_t)(ray->cell[axis] & SECTION_MASK) << 8 * axis;
        next[axis] = (lane_t){ray->to_boundary[axis]};
        spacing[axis] = (lane_bits_t)(lane_t){ray->spacing[axis]};
        move[axis] = (lane_bits_t){(uint32_t)step_along(ray, axis) << 8 * axis};
    }
    do {
        const int cell = cell_index((int)place, (int)(place >> 8), (int)(place >> 16));
        const state_t state = section ? section_get(section, cell) : uniform;
        if (registry->shape[state].count > 0) {
            set_cell(ray, corner, place);
            hit_cell(ray, registry->shape[state], state);
            if (ray->hit.found) break;
        }
        const lane_t x = next[AXIS_X], y = next[AXIS_Y], z = next[AXIS_Z];
        if (min_double(min_double(x[0], y[0]), z[0]) > ray->reach) break;
        // The nearest boundary is crossed. In a tie, x comes before y, and y before z.
        const lane_bits_t along_x = (lane_bits_t)(x <= y) & (lane_bits_t)(x <= z);
        const lane_bits_t along_y = (lane_bits_t)(y < x) & (lane_bits_t)(y <= z);
        const lane_bits_t along_z = (lane_bits_t)(z < x) & (lane_bits_t)(z < y);
        next[AXIS_X] += (lane_t)(along_x & spacing[AXIS_X]);
        next[AXIS_Y] += (lane_t)(along_y & spacing[AXIS_Y]);
        next[AXIS_Z] += (lane_t)(along_z & spacing[AXIS_Z]);
        place +=
            ((along_x & move[AXIS_X]) | (along_y & move[AXIS_Y]) | (along_z & move[AXIS_Z]))[0];
    } while ((place & IN_SECTION) == IN_SECTION);
    ray->has_ended = (place & IN_SECTION) == IN_SECTION;
    set_cell(ray, corner, place);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        ray->to_boundary[axis] = next[axis][0];
        ray->section[axis] = ray->cell[axis] >> SECTION_SHIFT;
    }
}

void ray_cross_chunk(ray_t *ray, const terrain_t *terrain, const block_column_t *column) {
    const chunk_pos_t chunk = ray_chunk(ray);
    while (!ray->has_ended && chunk_equals(ray_chunk(ray), chunk)) {
        const block_section_t *section = NULL;
        state_t uniform = STATE_AIR;
        const int index = ray->section[AXIS_Y] - (terrain->extent.min_y >> SECTION_SHIFT);
        if (column && index >= 0 && index < column->section_count) {
            section = column->sections[index];
            uniform = column->uniform[index];
        }
        const bool is_clear = !section && terrain->registry->shape[uniform].count == 0;
        if (!is_clear || !skip_section(ray)) walk_section(ray, terrain->registry, section, uniform);
    }
}

ray_hit_t terrain_raycast(const terrain_t *terrain, const double origin[AXIS_COUNT],
                          const double direction[AXIS_COUNT], double reach) {
    ray_t ray = ray_start(origin, direction, reach);
    while (!ray.has_ended) {
        const int slot = chunk_table_find(terrain->chunks, ray_chunk(&ray));
        ray_cross_chunk(&ray, terrain, slot == NO_SLOT ? NULL : terrain->chunks->blocks[slot]);
    }
    return ray.hit;
}
