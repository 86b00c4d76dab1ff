#include "render/ui/outlines.h"

#include <string.h>

#include "base/numbers.h"

// Lines are scaled towards the eye. That moves nothing on screen, and puts them in front of the
// block's faces.
#define DEPTH_PULL 0.994f

enum { PIXELS_HIGH_PER_WIDTH = 400, CUT_LIMIT = 2 * SHAPE_BOX_LIMIT, BORDER_RADIUS = 2 };

static const colour_t OUTLINE = {10, 10, 10, 190};
static const colour_t OWN_BORDER = {255, 220, 40, 255};
static const colour_t OTHER_BORDER = {255, 60, 60, 255};

// GL guarantees only lines that are one pixel wide, so a line is drawn as a quad that faces the
// eye.
static void add_line(overlay_t *overlay, const frame_t *frame, vec3 ends[2], colour_t colour) {
    const float height = (float)frame->def.height;
    const float pixels = fmaxf(height / PIXELS_HIGH_PER_WIDTH, 1);
    const float half_width = pixels * glm_vec3_norm((float *)frame->up) / height;
    vec3 across;
    glm_vec3_crossn(ends[0], ends[1], across);
    overlay_vertex_t corners[4];
    for (int i = 0; i < 4; i++) {
        float *end = ends[i == 1 || i == 2];
        const float depth = glm_vec3_dot(end, (float *)frame->forward);
        corners[i] = (overlay_vertex_t){.uv = {UNTEXTURED, UNTEXTURED}, .colour = colour};
        glm_vec3_scale(end, DEPTH_PULL, corners[i].position);
        glm_vec3_muladds(across, (i < 2 ? -depth : depth) * half_width, corners[i].position);
    }
    overlay_quad(overlay, corners);
}

// To outline the union of a shape's boxes, each axis is cut at every box's two ends. Slab i is the
// interval just below cut i.
typedef struct {
    int count;
    float cuts[CUT_LIMIT];
    uint32_t boxes[CUT_LIMIT + 1]; // for each slab, a bit for each box that spans it
} slabs_t;

static void add_cut(slabs_t *slabs, float cut) {
    int at = 0;
    while (at < slabs->count && slabs->cuts[at] < cut) at++;
    if (at < slabs->count && slabs->cuts[at] == cut) return;
    memmove(&slabs->cuts[at + 1], &slabs->cuts[at], (size_t)(slabs->count - at) * sizeof cut);
    slabs->count++;
    slabs->cuts[at] = cut;
}

static slabs_t slabs_of(shape_t shape, int axis) {
    slabs_t slabs = {0};
    for (int i = 0; i < shape.count; i++) {
        add_cut(&slabs, shape.boxes[i].min[axis]);
        add_cut(&slabs, shape.boxes[i].max[axis]);
    }
    for (int slab = 1; slab < slabs.count; slab++)
        for (int i = 0; i < shape.count; i++)
            if (shape.boxes[i].min[axis] < slabs.cuts[slab] &&
                shape.boxes[i].max[axis] >= slabs.cuts[slab])
                slabs.boxes[slab] |= UINT32_C(1) << i;
    return slabs;
}

// A grid line is an edge if the solid ones of the four cells around it form a corner, rather than a
// flat face, all or nothing.
static bool is_edge(uint32_t along, const uint32_t u[2], const uint32_t v[2]) {
    bool solid[4];
    for (int i = 0; i < 4; i++) solid[i] = along & u[i & 1] & v[i >> 1];
    return !(solid[0] == solid[1] && solid[2] == solid[3]) &&
           !(solid[0] == solid[2] && solid[1] == solid[3]);
}

// The edges of the shape as a whole, without the seams between its boxes.
static void add_edges_along(overlay_t *overlay, const frame_t *frame, const slabs_t *slabs,
                            int axis) {
    const int u = (axis + 1) % AXIS_COUNT;
    const int v = (axis + 2) % AXIS_COUNT;
    for (int line = 0; line < slabs[u].count * slabs[v].count; line++) {
        const int i = line % slabs[u].count;
        const int j = line / slabs[u].count;
        for (int slab = 1; slab < slabs[axis].count; slab++) {
            if (!is_edge(slabs[axis].boxes[slab], &slabs[u].boxes[i], &slabs[v].boxes[j])) continue;
            vec3 ends[2];
            for (int end = 0; end < 2; end++) {
                frame_relative(frame, frame->target_block, ends[end]);
                ends[end][axis] += slabs[axis].cuts[slab - 1 + end];
                ends[end][u] += slabs[u].cuts[i];
                ends[end][v] += slabs[v].cuts[j];
            }
            add_line(overlay, frame, ends, OUTLINE);
        }
    }
}

static void add_between(overlay_t *overlay, const frame_t *frame, block_pos_t from, block_pos_t to,
                        colour_t colour) {
    vec3 ends[2];
    frame_relative(frame, from, ends[0]);
    frame_relative(frame, to, ends[1]);
    add_line(overlay, frame, ends, colour);
}

// Draws a vertical line at each corner of the nearby chunks, and a ring around each section of the
// eye's chunk.
static void add_borders(overlay_t *overlay, const frame_t *frame) {
    static const int RING[5][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    const int west = frame->eye_block.x & ~SECTION_MASK;
    const int north = frame->eye_block.z & ~SECTION_MASK;
    const int bottom = frame->extent.min_y;
    const int top = bottom + frame->extent.height;
    for (int dz = -BORDER_RADIUS; dz <= BORDER_RADIUS + 1; dz++) {
        for (int dx = -BORDER_RADIUS; dx <= BORDER_RADIUS + 1; dx++) {
            const block_pos_t foot = {west + dx * SECTION_SIZE, bottom, north + dz * SECTION_SIZE};
            add_between(overlay, frame, foot, (block_pos_t){foot.x, top, foot.z},
                        (dx | dz) & ~1 ? OTHER_BORDER : OWN_BORDER);
        }
    }
    for (int y = bottom; y <= top; y += SECTION_SIZE) {
        block_pos_t corners[COUNT_OF(RING)];
        for (int i = 0; i < COUNT_OF(RING); i++) {
            corners[i] = (block_pos_t){west + RING[i][0] * SECTION_SIZE, y,
                                       north + RING[i][1] * SECTION_SIZE};
            if (i > 0) add_between(overlay, frame, corners[i - 1], corners[i], OWN_BORDER);
        }
    }
}

void outlines_add(overlay_t *overlay, const frame_t *frame) {
    slabs_t slabs[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) slabs[axis] = slabs_of(frame->target_shape, axis);
    for (int axis = 0; axis < AXIS_COUNT; axis++) add_edges_along(overlay, frame, slabs, axis);
    if (frame->def.graphics.debug == CR_DEBUG_CHUNKS) add_borders(overlay, frame);
}
