#include "content/model/coverage.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { GRID = 16, ROWS_PER_WORD = 4, WORDS = GRID / ROWS_PER_WORD };

#define TOLERANCE 0.01f // in sixteenths

// Returns the mask's id, or `fallback` if the table cannot take another.
static coverage_t intern(coverage_table_t *table, coverage_mask_t mask, coverage_t fallback) {
    const text_t bytes = {(const char *)&mask, sizeof mask};
    const int known = name_map_get(&table->by_bytes, bytes);
    if (known != MAP_ABSENT) return (coverage_t)known;
    const int id = table->masks.count;
    if (id > UINT16_MAX) return fallback;
    bool ok = array_push(&table->masks, mask);
    if (ok) ok = name_map_put(&table->by_bytes, bytes, id);
    table->failed |= !ok;
    return table->failed ? fallback : (coverage_t)id;
}

bool coverage_table_init(coverage_table_t *table) {
    coverage_mask_t all;
    memset(&all, 0xff, sizeof all);
    assert(table->masks.count == 0);
    intern(table, (coverage_mask_t){0}, COVERAGE_NONE);
    intern(table, all, COVERAGE_FULL);
    return !table->failed;
}

void coverage_table_free(coverage_table_t *table) {
    free(table->masks.items);
    name_map_free(&table->by_bytes);
}

// A quad's bounds across its facing, in sixteenths.
typedef struct {
    float low[2], high[2];
} bounds_t;

static bounds_t bounds_of(const geometry_t *quad) {
    bounds_t bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        for (int i = 0; i < 2; i++) {
            const float along = quad->position[corner][FACE_TANGENTS[quad->facing | 1][i]] * GRID;
            bounds.low[i] = fminf(bounds.low[i], along);
            bounds.high[i] = fmaxf(bounds.high[i], along);
        }
    }
    return bounds;
}

static int grid_line(float along) { return (int)fminf(fmaxf(along, 0), GRID); }

// The mask of a rectangle, rounded outwards or inwards to the grid. `fallback` if that is empty.
static coverage_t rectangle_mask(coverage_table_t *table, bounds_t bounds, bool outwards,
                                 coverage_t fallback) {
    int first[2];
    int end[2];
    for (int i = 0; i < 2; i++) {
        first[i] = grid_line(outwards ? floorf(bounds.low[i] + TOLERANCE)
                                      : ceilf(bounds.low[i] - TOLERANCE));
        end[i] = grid_line(outwards ? ceilf(bounds.high[i] - TOLERANCE)
                                    : floorf(bounds.high[i] + TOLERANCE));
        if (first[i] >= end[i]) return fallback;
    }
    coverage_mask_t mask = {0};
    for (int row = first[1]; row < end[1]; row++)
        mask.bits[row / ROWS_PER_WORD] |= (low_bits(end[0]) & ~low_bits(first[0]))
                                          << row % ROWS_PER_WORD * GRID;
    return intern(table, mask, fallback);
}

// A quad that lies deeper, or at an angle, can be seen through any part of the face.
coverage_t coverage_needed_by(coverage_table_t *table, const geometry_t *quad) {
    if (quad->cull_face != quad->facing || !geometry_is_on_face(quad)) return COVERAGE_FULL;
    return rectangle_mask(table, bounds_of(quad), true, COVERAGE_FULL);
}

// An element may be turned within the plane of the face, and then does not fill its bounds.
static bool is_axis_aligned(const geometry_t *quad) {
    int changing_axes = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        changing_axes +=
            fabsf(quad->position[1][axis] - quad->position[0][axis]) * GRID > TOLERANCE;
    return changing_axes == 1;
}

coverage_t coverage_given_by(coverage_table_t *table, const geometry_t *quad) {
    if (!geometry_is_on_face(quad) || !is_axis_aligned(quad)) return COVERAGE_NONE;
    return rectangle_mask(table, bounds_of(quad), false, COVERAGE_NONE);
}

coverage_t coverage_union(coverage_table_t *table, coverage_t a, coverage_t b) {
    if (a == COVERAGE_NONE || b == COVERAGE_FULL || a == b) return b;
    if (b == COVERAGE_NONE || a == COVERAGE_FULL) return a;
    coverage_mask_t mask = table->masks.items[a];
    for (int i = 0; i < WORDS; i++) mask.bits[i] |= table->masks.items[b].bits[i];
    return intern(table, mask, a);
}

coverage_t coverage_intersection(coverage_table_t *table, coverage_t a, coverage_t b) {
    if (a == COVERAGE_FULL || b == COVERAGE_NONE || a == b) return b;
    coverage_mask_t mask = table->masks.items[a];
    for (int i = 0; i < WORDS; i++) mask.bits[i] &= table->masks.items[b].bits[i];
    return intern(table, mask, COVERAGE_NONE);
}
