// All that a frame will draw of the terrain, worked out before any of it is drawn.
#pragma once

#include "render/terrain/cascades.h"
#include "render/terrain/draw_list.h"

// Each has a program of its own, since discarding costs a GPU its early depth test.
typedef enum {
    PASS_SOLID,
    PASS_FILLED_LEAVES, // too far off for their holes to matter
    PASS_MERGED,        // solid faces and leaves, farther still
    PASS_LEAVES,
    PASS_CUTOUT,
    PASS_PLANTS,
    PASS_TRANSLUCENT,
    PASS_COUNT,
} pass_t;

typedef enum { CAST_SOLID, CAST_CUTOUT, CAST_PLANTS, CAST_COUNT } cast_t;

// All zeros is ready for use. It keeps its memory from frame to frame.
typedef struct {
    draw_list_t passes[PASS_COUNT];
    draw_list_t casters[CASCADE_COUNT][CAST_COUNT];
    cascades_t cascades;
    cr_render_counts counts;
    culling_grid_t grid;
    visible_list_t sections;
} plan_t;

// Also sorts the translucent quads that will be drawn. False if memory ran out.
bool plan_frame(plan_t *plan, scene_t *scene, const frame_t *frame);
void plan_free(plan_t *plan);
