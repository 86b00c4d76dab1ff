#include "render/render_queue.h"

#include <stdlib.h>

#include "base/numbers.h"

// Selects a group of buckets. Opaque ones are drawn top down, since the eye is usually above the
// terrain and the depth test then rejects more.
static selection_t group(int first_bucket, float nearest, float farthest) {
    return (selection_t){first_bucket, BUCKETS_PER_GROUP, nearest, farthest,
                         .top_down = first_bucket != BUCKETS_CUTOUT};
}

static selection_t plants(const frame_t *frame) {
    return (selection_t){BUCKET_PLANTS, 1, 0, (float)frame->def.graphics.plant_distance, false};
}

// Adds the lists to the frame's statistics. Returns false if any of them ran out of memory.
static bool count_lists(render_queue_t *queue, const draw_list_t *lists, int count,
                        int64_t *quads) {
    for (int i = 0; i < count; i++) {
        if (lists[i].has_failed) return false;
        *quads += lists[i].quad_count;
        queue->counts.draw_calls += lists[i].calls.count;
    }
    return true;
}

static bool queue_camera_passes(render_queue_t *queue, scene_t *scene, const frame_t *frame) {
    const visible_list_t *seen = &queue->sections;
    const float leaf_distance = (float)frame->def.graphics.leaf_distance;
    const float merged = frame_merging_distance(&frame->def);
    draw_list_t *lists = queue->passes;
    if (!cull_for_camera(scene, frame, &queue->grid, &queue->sections)) return false;
    for (int i = 0; i < seen->count; i++)
        if (!scene_sort(scene, seen->items[i].section, frame->eye_block)) return false;
    for (int i = 0; i < PASS_COUNT; i++) draw_list_clear(&lists[i]);
    draw_list_add(&lists[PASS_SOLID], scene, seen, group(BUCKETS_SOLID, 0, merged));
    draw_list_add(&lists[PASS_FILLED_LEAVES], scene, seen,
                  group(BUCKETS_LEAVES, leaf_distance, merged));
    draw_list_add(&lists[PASS_MERGED], scene, seen, group(BUCKETS_MERGED, merged, INFINITY));
    draw_list_add(&lists[PASS_LEAVES], scene, seen, group(BUCKETS_LEAVES, 0, leaf_distance));
    draw_list_add(&lists[PASS_LEAVES], scene, seen, group(BUCKETS_INNER_LEAVES, 0, leaf_distance));
    draw_list_add(&lists[PASS_CUTOUT], scene, seen, group(BUCKETS_CUTOUT, 0, INFINITY));
    draw_list_add(&lists[PASS_PLANTS], scene, seen, plants(frame));
    draw_list_add_translucent(&lists[PASS_TRANSLUCENT], seen);
    return count_lists(queue, lists, PASS_COUNT, &queue->counts.quads);
}

// Only the outer leaves of a tree cast shadows, which lets a few spots of sunlight through. Plants
// are too thin to show in the last cascade.
static bool queue_shadow_casters(render_queue_t *queue, const scene_t *scene, const frame_t *frame,
                                 int cascade) {
    const visible_list_t *lit = &queue->sections;
    draw_list_t *lists = queue->casters[cascade];
    if (!cull_for_shadows(scene, frame, queue->cascades.items[cascade].transform, &queue->sections))
        return false;
    for (int i = 0; i < CAST_COUNT; i++) draw_list_clear(&lists[i]);
    draw_list_add(&lists[CAST_SOLID], scene, lit, group(BUCKETS_SOLID, 0, INFINITY));
    draw_list_add(&lists[CAST_CUTOUT], scene, lit, group(BUCKETS_LEAVES, 0, INFINITY));
    draw_list_add(&lists[CAST_CUTOUT], scene, lit, group(BUCKETS_CUTOUT, 0, INFINITY));
    if (cascade < CASCADE_COUNT - 1) draw_list_add(&lists[CAST_PLANTS], scene, lit, plants(frame));
    return count_lists(queue, lists, CAST_COUNT, &queue->counts.shadow_quads);
}

bool render_queue_build(render_queue_t *queue, scene_t *scene, const frame_t *frame) {
    const cr_graphics *graphics = &frame->def.graphics;
    queue->counts = (cr_render_counts){.mesh_bytes = quad_store_bytes(&scene->store),
                                       .copied_bytes = scene->copied_bytes};
    cascades_fit(&queue->cascades, frame, min_int(graphics->shadow_size, gl_limits().texture_side));
    if (graphics->shadows) {
        for (int i = 0; i < queue->cascades.count; i++)
            if (!queue_shadow_casters(queue, scene, frame, i)) return false;
    }
    return queue_camera_passes(queue, scene, frame);
}

void render_queue_free(render_queue_t *queue) {
    for (int i = 0; i < PASS_COUNT; i++) draw_list_free(&queue->passes[i]);
    for (int i = 0; i < CASCADE_COUNT * CAST_COUNT; i++)
        draw_list_free(&queue->casters[i / CAST_COUNT][i % CAST_COUNT]);
    culling_grid_free(&queue->grid);
    free(queue->sections.items);
    *queue = (render_queue_t){0};
}
