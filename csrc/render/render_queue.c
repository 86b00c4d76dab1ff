#include "render/render_queue.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "render/terrain/caster_culling.h"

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

// Caustics and the debug views need the full programs at any distance. In the view of a box, one
// shadow map covers everything.
static float shadow_zone_end(const render_queue_t *queue, const frame_t *frame) {
    const cr_graphics *graphics = &frame->def.graphics;
    if (!graphics->shadows || frame->box_view) return INFINITY;
    if (frame->medium != FLUID_NONE || graphics->debug >= CR_DEBUG_WIREFRAME) return INFINITY;
    return queue->cascades.items[queue->cascades.count - 1].reach;
}

// Fills `selected` with the sections at these distances. They are grouped by arena, so that a pass
// takes one draw call for each, and keep their order within it.
static bool select_sections(render_queue_t *queue, const scene_t *scene,
                            const visible_list_t *sections, float nearest, float farthest) {
    visible_list_t *selected = &queue->selected;
    selected->count = 0;
    if (!array_reserve(selected, sections->count)) return false;
    for (int arena = 0; arena < scene->store.arenas.count; arena++) {
        for (int i = 0; i < sections->count; i++) {
            const visible_section_t *visible = &sections->items[i];
            if (visible->distance < nearest || visible->distance >= farthest) continue;
            if (visible->section->span.arena == arena)
                selected->items[selected->count++] = *visible;
        }
    }
    return true;
}

static bool queue_opaque(render_queue_t *queue, const scene_t *scene, const frame_t *frame,
                         zone_t zone) {
    const visible_list_t *seen = &queue->selected;
    const float leaf_distance = (float)frame->def.graphics.leaf_distance;
    const float merged = frame_merging_distance(&frame->def);
    draw_list_t *lists = queue->opaque[zone];
    const float bounds[ZONE_COUNT + 1] = {0, shadow_zone_end(queue, frame), INFINITY};
    if (!select_sections(queue, scene, &queue->seen, bounds[zone], bounds[zone + 1])) return false;
    for (int i = 0; i < PASS_COUNT; i++) draw_list_clear(&lists[i]);
    draw_list_add(&lists[PASS_SOLID], seen, group(BUCKETS_SOLID, 0, merged));
    draw_list_add(&lists[PASS_FILLED_LEAVES], seen, group(BUCKETS_LEAVES, leaf_distance, merged));
    draw_list_add(&lists[PASS_MERGED], seen, group(BUCKETS_MERGED, merged, INFINITY));
    draw_list_add(&lists[PASS_LEAVES], seen, group(BUCKETS_LEAVES, 0, leaf_distance));
    draw_list_add(&lists[PASS_LEAVES], seen, group(BUCKETS_INNER_LEAVES, 0, leaf_distance));
    draw_list_add(&lists[PASS_CUTOUT], seen, group(BUCKETS_CUTOUT, 0, INFINITY));
    draw_list_add(&lists[PASS_PLANTS], seen, plants(frame));
    return count_lists(queue, lists, PASS_COUNT, &queue->counts.quads);
}

static bool queue_translucent(render_queue_t *queue, scene_t *scene, const frame_t *frame) {
    for (int i = 0; i < queue->seen.count; i++)
        if (!scene_sort(scene, queue->seen.items[i].section, frame->eye_block)) return false;
    draw_list_clear(&queue->translucent);
    draw_list_add_translucent(&queue->translucent, &queue->seen);
    return count_lists(queue, &queue->translucent, 1, &queue->counts.quads);
}

// Only the outer leaves of a tree cast shadows, which lets a few spots of sunlight through. Plants
// are too thin to show in the last cascade.
static bool queue_shadow_casters(render_queue_t *queue, const frame_t *frame, int cascade) {
    const visible_list_t *lit = &queue->selected;
    draw_list_t *lists = queue->casters[cascade];
    for (int i = 0; i < CAST_COUNT; i++) draw_list_clear(&lists[i]);
    draw_list_add(&lists[CAST_SOLID], lit, group(BUCKETS_SOLID, 0, INFINITY));
    draw_list_add(&lists[CAST_CUTOUT], lit, group(BUCKETS_LEAVES, 0, INFINITY));
    draw_list_add(&lists[CAST_CUTOUT], lit, group(BUCKETS_CUTOUT, 0, INFINITY));
    if (cascade < CASCADE_COUNT - 1) draw_list_add(&lists[CAST_PLANTS], lit, plants(frame));
    return count_lists(queue, lists, CAST_COUNT, &queue->counts.shadow_quads);
}

// Each cascade's casters are among those of the next, which reaches farther. So one list is culled
// for each in turn, from the last cascade to the first.
static bool queue_shadows(render_queue_t *queue, const scene_t *scene, const frame_t *frame) {
    cascade_t *last = &queue->cascades.items[queue->cascades.count - 1];
    if (!cull_for_shadows(scene, frame, last->transform, &queue->candidates)) return false;
    if (!select_sections(queue, scene, &queue->candidates, 0, INFINITY)) return false;
    const bool culls = frame->def.graphics.culling && !frame->box_view;
    for (int i = queue->cascades.count - 1; i >= 0; i--) {
        if (culls) cull_casters(&queue->cascades.items[i], &queue->seen, &queue->selected);
        if (!queue_shadow_casters(queue, frame, i)) return false;
    }
    return true;
}

bool render_queue_build(render_queue_t *queue, scene_t *scene, const frame_t *frame) {
    const cr_graphics *graphics = &frame->def.graphics;
    queue->counts = (cr_render_counts){.mesh_bytes = quad_store_bytes(&scene->store),
                                       .copied_bytes = scene->copied_bytes};
    cascades_fit(&queue->cascades, frame, min_int(graphics->shadow_size, gl_limits().texture_side));
    if (!cull_for_camera(scene, frame, &queue->grid, &queue->seen)) return false;
    if (graphics->shadows && !queue_shadows(queue, scene, frame)) return false;
    if (!queue_opaque(queue, scene, frame, ZONE_SHADOW_MAPS)) return false;
    if (!queue_opaque(queue, scene, frame, ZONE_BEYOND)) return false;
    return queue_translucent(queue, scene, frame);
}

void render_queue_free(render_queue_t *queue) {
    for (int i = 0; i < ZONE_COUNT * PASS_COUNT; i++)
        draw_list_free(&queue->opaque[i / PASS_COUNT][i % PASS_COUNT]);
    draw_list_free(&queue->translucent);
    for (int i = 0; i < CASCADE_COUNT * CAST_COUNT; i++)
        draw_list_free(&queue->casters[i / CAST_COUNT][i % CAST_COUNT]);
    culling_grid_free(&queue->grid);
    free(queue->seen.items);
    free(queue->candidates.items);
    free(queue->selected.items);
    *queue = (render_queue_t){0};
}
