#include "content/model/cover.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { GRID = 16, ROWS_PER_WORD = 4, WORDS = GRID / ROWS_PER_WORD };

#define SLACK 0.01f // in sixteenths

static cover_t intern(covers_t *covers, cover_mask_t mask, cover_t fallback) {
    const text_t bytes = {(const char *)&mask, sizeof mask};
    const int known = name_map_get(&covers->by_bytes, bytes);
    if (known != MAP_ABSENT) return (cover_t)known;
    const int id = covers->masks.count;
    if (id > UINT16_MAX) return fallback;
    covers->failed |=
        !array_push(&covers->masks, mask) || !name_map_put(&covers->by_bytes, bytes, id);
    return covers->failed ? fallback : (cover_t)id;
}

bool covers_start(covers_t *covers) {
    cover_mask_t all;
    memset(&all, 0xff, sizeof all);
    return intern(covers, (cover_mask_t){0}, COVER_ALL) == COVER_NONE &&
           intern(covers, all, COVER_NONE) == COVER_ALL;
}

void covers_free(covers_t *covers) {
    free(covers->masks.items);
    name_map_free(&covers->by_bytes);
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

static cover_t rectangle(covers_t *covers, bounds_t bounds, bool outwards, cover_t fallback) {
    int first[2];
    int end[2];
    for (int i = 0; i < 2; i++) {
        first[i] =
            grid_line(outwards ? floorf(bounds.low[i] + SLACK) : ceilf(bounds.low[i] - SLACK));
        end[i] =
            grid_line(outwards ? ceilf(bounds.high[i] - SLACK) : floorf(bounds.high[i] + SLACK));
        if (first[i] >= end[i]) return fallback;
    }
    cover_mask_t mask = {0};
    for (int row = first[1]; row < end[1]; row++)
        mask.bits[row / ROWS_PER_WORD] |= (low_bits(end[0]) & ~low_bits(first[0]))
                                          << row % ROWS_PER_WORD * GRID;
    return intern(covers, mask, fallback);
}

// A quad that lies deeper, or at an angle, can be seen through any part of the face.
cover_t cover_needed_by(covers_t *covers, const geometry_t *quad) {
    if (quad->cull_face != quad->facing || !geometry_is_on_face(quad)) return COVER_ALL;
    return rectangle(covers, bounds_of(quad), true, COVER_ALL);
}

// An element may be turned within the plane of the face, and then does not fill its bounds.
static bool is_upright(const geometry_t *quad) {
    int changing_axes = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        changing_axes += fabsf(quad->position[1][axis] - quad->position[0][axis]) * GRID > SLACK;
    return changing_axes == 1;
}

cover_t cover_given_by(covers_t *covers, const geometry_t *quad) {
    if (!geometry_is_on_face(quad) || !is_upright(quad)) return COVER_NONE;
    return rectangle(covers, bounds_of(quad), false, COVER_NONE);
}

cover_t cover_union(covers_t *covers, cover_t a, cover_t b) {
    if (a == COVER_NONE || b == COVER_ALL || a == b) return b;
    if (b == COVER_NONE || a == COVER_ALL) return a;
    cover_mask_t mask = covers->masks.items[a];
    for (int i = 0; i < WORDS; i++) mask.bits[i] |= covers->masks.items[b].bits[i];
    return intern(covers, mask, a);
}

cover_t cover_intersection(covers_t *covers, cover_t a, cover_t b) {
    if (a == COVER_ALL || b == COVER_NONE || a == b) return b;
    cover_mask_t mask = covers->masks.items[a];
    for (int i = 0; i < WORDS; i++) mask.bits[i] &= covers->masks.items[b].bits[i];
    return intern(covers, mask, COVER_NONE);
}
