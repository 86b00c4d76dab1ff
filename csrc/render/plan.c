#include "render/plan.h"

#include <stdlib.h>

#include "base/numbers.h"

// The eye is usually above the land, which is then nearest at the top.
static selection_t group(int first_bucket, float nearest, float farthest) {
    return (selection_t){first_bucket, BUCKETS_PER_GROUP, nearest, farthest,
                         .top_down = first_bucket != BUCKETS_CUTOUT};
}

static selection_t plants(const frame_t *frame) {
    return (selection_t){BUCKET_PLANTS, 1, 0, (float)frame->def.graphics.plant_distance, false};
}

static bool count_lists(plan_t *plan, const draw_list_t *lists, int count, int64_t *quads) {
    for (int i = 0; i < count; i++) {
        if (lists[i].has_failed) return false;
        *quads += lists[i].quad_count;
        plan->counts.draw_calls += lists[i].calls.count;
    }
    return true;
}

static bool plan_picture(plan_t *plan, scene_t *scene, const frame_t *frame) {
    const visible_list_t *seen = &plan->sections;
    const float leafy = (float)frame->def.graphics.leaf_distance;
    const float merged = frame_merging_distance(&frame->def);
    draw_list_t *lists = plan->passes;
    if (!cull_for_camera(scene, frame, &plan->grid, &plan->sections)) return false;
    for (int i = 0; i < seen->count; i++)
        if (!scene_sort(scene, seen->items[i].section, frame->eye_block)) return false;
    for (int i = 0; i < PASS_COUNT; i++) draw_list_clear(&lists[i]);
    draw_list_add(&lists[PASS_SOLID], scene, seen, group(BUCKETS_SOLID, 0, merged));
    draw_list_add(&lists[PASS_FILLED_LEAVES], scene, seen, group(BUCKETS_LEAVES, leafy, merged));
    draw_list_add(&lists[PASS_MERGED], scene, seen, group(BUCKETS_MERGED, merged, INFINITY));
    draw_list_add(&lists[PASS_LEAVES], scene, seen, group(BUCKETS_LEAVES, 0, leafy));
    draw_list_add(&lists[PASS_LEAVES], scene, seen, group(BUCKETS_INNER_LEAVES, 0, leafy));
    draw_list_add(&lists[PASS_CUTOUT], scene, seen, group(BUCKETS_CUTOUT, 0, INFINITY));
    draw_list_add(&lists[PASS_PLANTS], scene, seen, plants(frame));
    draw_list_add_translucent(&lists[PASS_TRANSLUCENT], seen);
    return count_lists(plan, lists, PASS_COUNT, &plan->counts.quads);
}

// Only the outside of a tree casts, which lets a few spots of sun through. Plants are too thin for
// the coarsest map.
static bool plan_casters(plan_t *plan, const scene_t *scene, const frame_t *frame, int cascade) {
    const visible_list_t *lit = &plan->sections;
    draw_list_t *lists = plan->casters[cascade];
    if (!cull_for_shadows(scene, frame, plan->cascades.items[cascade].transform, &plan->sections))
        return false;
    for (int i = 0; i < CAST_COUNT; i++) draw_list_clear(&lists[i]);
    draw_list_add(&lists[CAST_SOLID], scene, lit, group(BUCKETS_SOLID, 0, INFINITY));
    draw_list_add(&lists[CAST_CUTOUT], scene, lit, group(BUCKETS_LEAVES, 0, INFINITY));
    draw_list_add(&lists[CAST_CUTOUT], scene, lit, group(BUCKETS_CUTOUT, 0, INFINITY));
    if (cascade < CASCADE_COUNT - 1) draw_list_add(&lists[CAST_PLANTS], scene, lit, plants(frame));
    return count_lists(plan, lists, CAST_COUNT, &plan->counts.shadow_quads);
}

bool plan_frame(plan_t *plan, scene_t *scene, const frame_t *frame) {
    const cr_graphics *graphics = &frame->def.graphics;
    plan->counts = (cr_render_counts){.mesh_bytes = quad_store_bytes(&scene->store),
                                      .copied_bytes = scene->copied_bytes};
    cascades_fit(&plan->cascades, frame, min_int(graphics->shadow_size, gl_limits().texture_side));
    for (int i = 0; graphics->shadows && i < plan->cascades.count; i++)
        if (!plan_casters(plan, scene, frame, i)) return false;
    return plan_picture(plan, scene, frame);
}

void plan_free(plan_t *plan) {
    for (int i = 0; i < PASS_COUNT; i++) draw_list_free(&plan->passes[i]);
    for (int i = 0; i < CASCADE_COUNT * CAST_COUNT; i++)
        draw_list_free(&plan->casters[i / CAST_COUNT][i % CAST_COUNT]);
    culling_grid_free(&plan->grid);
    free(plan->sections.items);
    *plan = (plan_t){0};
}
