// The render queue: the draw lists of every terrain pass and shadow cascade in a frame. They are
// built before any of the frame is drawn.
#pragma once

#include "render/terrain/cascades.h"
#include "render/terrain/draw_list.h"

// Each pass has its own program, since a shader that may discard loses the early depth test.
typedef enum {
    PASS_SOLID,
    PASS_FILLED_LEAVES, // leaves that are too far away for their holes to matter
    PASS_MERGED,        // merged solid faces and leaves, farther still
    PASS_LEAVES,
    PASS_CUTOUT,
    PASS_PLANTS,
    PASS_COUNT,
} pass_t;

// Opaque sections beyond the shadow maps get programs that do not read them. Those have far
// fewer varyings, which limit how fast a GPU draws small quads.
typedef enum { ZONE_SHADOW_MAPS, ZONE_BEYOND, ZONE_COUNT } zone_t;

typedef enum { CAST_SOLID, CAST_CUTOUT, CAST_PLANTS, CAST_COUNT } cast_t;

// All zeros is ready for use. It keeps its memory from frame to frame.
typedef struct {
    draw_list_t opaque[ZONE_COUNT][PASS_COUNT];
    draw_list_t translucent;
    draw_list_t casters[CASCADE_COUNT][CAST_COUNT];
    cascades_t cascades;
    cr_render_counts counts;
    culling_grid_t grid;

    // Working memory.
    visible_list_t seen;       // by the camera
    visible_list_t candidates; // that may cast a shadow into some cascade
    visible_list_t selected;   // from one of those, to be added to draw lists
} render_queue_t;

// Also sorts the translucent quads that will be drawn. False if memory ran out.
bool render_queue_build(render_queue_t *queue, scene_t *scene, const frame_t *frame);
void render_queue_free(render_queue_t *queue);
