#include "content/block/shape.h"

#include <math.h>

#include "base/numbers.h"

static const shape_box_t UNIT_BOX = {{0, 0, 0}, {1, 1, 1}};
const shape_t SHAPE_CUBE = {1, &UNIT_BOX};
const face_patch_t WHOLE_FACE = {{0, 0}, {FACE_GRID, FACE_GRID}};

static bool parse_box(yml_t list, shape_box_t *box) {
    if (!yml_is_list(list) || yml_count(list) != 2 * AXIS_COUNT) return false;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        double low = 0;
        double high = 0;
        if (!text_to_double(yml_text(yml_item(list, axis)), &low)) return false;
        if (!text_to_double(yml_text(yml_item(list, axis + AXIS_COUNT)), &high)) return false;
        if (low < -FACE_GRID || low > high || high > 2 * FACE_GRID) return false;
        box->min[axis] = (float)(low / FACE_GRID);
        box->max[axis] = (float)(high / FACE_GRID);
    }
    return true;
}

bool shape_read(yml_t list, arena_t *arena, shape_t *shape, cr_error *error) {
    *shape = (shape_t){.count = yml_count(list)};
    if (!list.node) return true;
    if (!yml_is_list(list) || shape->count > SHAPE_BOX_LIMIT)
        return yml_fail(list, error, "a shape is a list of at most %d boxes", SHAPE_BOX_LIMIT);
    shape_box_t *boxes = allocated(arena_alloc(arena, (size_t)shape->count * sizeof *boxes), error);
    if (!boxes) return false;
    for (int i = 0; i < shape->count; i++) {
        const yml_t box = yml_item(list, i);
        if (!parse_box(box, &boxes[i]))
            return yml_fail(box, error,
                            "a box is [x0, y0, z0, x1, y1, z1], rising within -16 to 32");
    }
    shape->boxes = boxes;
    return true;
}

bool box_list_add(box_list_t *list, shape_t shape) {
    if (list->count + shape.count > SHAPE_BOX_LIMIT) return false;
    for (int i = 0; i < shape.count; i++) list->boxes[list->count++] = shape.boxes[i];
    return true;
}

static shape_box_t rotated_clockwise(shape_box_t box) {
    return (shape_box_t){
        {1 - box.max[AXIS_Z], box.min[AXIS_Y], box.min[AXIS_X]},
        {1 - box.min[AXIS_Z], box.max[AXIS_Y], box.max[AXIS_X]},
    };
}

shape_t box_list_rotated(const box_list_t *list, int turns, arena_t *arena) {
    shape_box_t *boxes = arena_alloc(arena, (size_t)list->count * sizeof *boxes);
    for (int i = 0; boxes && i < list->count; i++) {
        boxes[i] = list->boxes[i];
        for (int turn = 0; turn < turns; turn++) boxes[i] = rotated_clockwise(boxes[i]);
    }
    return (shape_t){list->count, boxes};
}

static uint64_t bit_range(int low, int high) { return low_bits(high) & ~low_bits(low); }
static int first_line(float low) { return clamp_int((int)ceilf(low * FACE_GRID), 0, FACE_GRID); }
static int last_line(float high) { return clamp_int((int)floorf(high * FACE_GRID), 0, FACE_GRID); }

// Draws the boxes that touch the face into a 16 x 16 bitmap, and tests the patch against that.
bool shape_covers(shape_t shape, int face, face_patch_t patch) {
    const int axis = face_axis(face);
    const int u = FACE_TANGENTS[face][0];
    const int v = FACE_TANGENTS[face][1];
    uint64_t rows[FACE_GRID] = {0};
    for (int i = 0; i < shape.count; i++) {
        const shape_box_t *box = &shape.boxes[i];
        if (face_is_positive(face) ? box->max[axis] < 1 : box->min[axis] > 0) continue;
        const uint64_t covered = bit_range(first_line(box->min[u]), last_line(box->max[u]));
        for (int row = first_line(box->min[v]); row < last_line(box->max[v]); row++)
            rows[row] |= covered;
    }
    for (int row = patch.low[1]; row < patch.high[1]; row++)
        if (bit_range(patch.low[0], patch.high[0]) & ~rows[row]) return false;
    return true;
}

uint8_t shape_covered_faces(shape_t shape) {
    uint8_t faces = 0;
    for (int face = 0; face < FACE_COUNT && shape.count > 0; face++)
        if (shape_covers(shape, face, WHOLE_FACE)) faces |= (uint8_t)(1 << face);
    return faces;
}
