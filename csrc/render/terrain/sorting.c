#include "render/terrain/sorting.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum {
    RANKS = 32, // steps of depth within one cell
    KEY_COUNT = (AXIS_COUNT * SECTION_SIZE + 1) * RANKS,
};

static int coordinate(block_pos_t at, int axis) {
    return axis == AXIS_X ? at.x : axis == AXIS_Y ? at.y : at.z;
}

static block_pos_t cell_of(packed_quad_t quad) { return cell_position(quad_cell(quad)); }

bool sorting_is_needed(const models_t *models, const packed_quad_t *quads, int count) {
    if (count < 2) return false;
    const geometry_t *first = models_geometry(models, quad_template(quads[0]));
    const int axis = face_axis(first->facing);
    for (int i = 0; i < count; i++) {
        const geometry_t *shape = models_geometry(models, quad_template(quads[i]));
        if (!shape->aligned || shape->facing != first->facing ||
            shape->position[0][axis] != first->position[0][axis] ||
            coordinate(cell_of(quads[i]), axis) != coordinate(cell_of(quads[0]), axis) ||
            (quads[i].surface ^ quads[0].surface) >> QUAD_DROPS_SHIFT)
            return true;
    }
    return false;
}

sortable_t *sortable_create(const packed_quad_t *quads, int count) {
    sortable_t *sortable = malloc(sizeof *sortable + (size_t)count * sizeof *quads);
    if (!sortable) return NULL;
    sortable->sorted_for = (block_pos_t){INT32_MIN, 0, 0};
    sortable->count = count;
    memcpy(sortable->quads, quads, (size_t)count * sizeof *quads);
    return sortable;
}

block_pos_t sorting_viewpoint(block_pos_t eye, block_pos_t origin) {
    return (block_pos_t){clamp_int(eye.x - origin.x, -1, SECTION_SIZE),
                         clamp_int(eye.y - origin.y, -1, SECTION_SIZE),
                         clamp_int(eye.z - origin.z, -1, SECTION_SIZE)};
}

// A quad's sort key, which grows with distance: its cell's Manhattan distance, and then how far its
// centre lies towards the far side of the cell.
static int key_of(const models_t *models, packed_quad_t quad, block_pos_t viewpoint) {
    const geometry_t *shape = models_geometry(models, quad_template(quad));
    int cells = 0;
    float beyond = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const int apart = coordinate(cell_of(quad), axis) - coordinate(viewpoint, axis);
        const float offset = (shape->position[0][axis] + shape->position[2][axis] - 1) / 2;
        cells += abs(apart);
        beyond += apart > 0 ? offset : apart < 0 ? -offset : fabsf(offset);
    }
    return cells * RANKS + clamp_int((int)((beyond + 1) * RANKS / 2), 0, RANKS - 1);
}

// A counting sort. It is stable, so quads with equal keys keep the model's order.
void sort_back_to_front(const models_t *models, const sortable_t *sortable, block_pos_t viewpoint,
                        uint16_t *keys, packed_quad_t *sorted) {
    int starts[KEY_COUNT] = {0};
    for (int i = 0; i < sortable->count; i++) {
        keys[i] = (uint16_t)key_of(models, sortable->quads[i], viewpoint);
        assert(keys[i] < KEY_COUNT);
        starts[keys[i]]++;
    }
    for (int key = KEY_COUNT - 1, before = 0; key >= 0; key--) {
        const int count = starts[key];
        starts[key] = before;
        before += count;
    }
    for (int i = 0; i < sortable->count; i++) sorted[starts[keys[i]]++] = sortable->quads[i];
}
