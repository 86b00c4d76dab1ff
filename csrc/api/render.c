// The public functions that render pictures without a display.
#include "api/handle.h"
#include "render/graphics.h"
#include "world/edit.h"
#include "world/eviction.h"
#include "world/visit.h"

cr_render_def cr_default_render_def(void) {
    cr_render_def def = {
        .width = 1280, .height = 720, .distance = 8, .graphics = graphics_default()};
    def.graphics.far_distance = 0; // terrain LOD takes seconds to build, so it is opt-in
    return def;
}

cr_status cr_graphics_set(cr_graphics *graphics, const char *name, const char *value,
                          cr_error *error) {
    if (!check_not_null(graphics, error) || !check_not_null(name, error) ||
        !check_not_null(value, error))
        return error->status;
    return status_of(graphics_set(graphics, text_of(name), text_of(value), error), error);
}

static cr_status render_offscreen(cr_world *world, const cr_render_def *def,
                                  output_buffers_t outputs, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(def, error) ||
        !check_not_null(outputs.pixels, error))
        return error->status;
    world_retry_failed_reads(world->world);
    cr_error damage = {0};
    world->offscreen.reporter = (fault_reporter_t){keep_first_fault, &damage};
    world->offscreen.simulation = world->simulation;
    bool ok = world_trim(world->world, error);
    if (ok) ok = offscreen_render(&world->offscreen, world->world, def, outputs, error);
    world->offscreen.reporter = (fault_reporter_t){0};
    if (ok && !world->world->skips_damage) ok = take_fault(&damage, error);
    return status_of(ok, error);
}

cr_status cr_world_render(cr_world *world, const cr_render_def *def, uint8_t *pixels,
                          cr_error *error) {
    return render_offscreen(world, def, (output_buffers_t){.pixels = pixels}, error);
}

cr_status cr_world_render_depth(cr_world *world, const cr_render_def *def, uint8_t *pixels,
                                float *depths, cr_error *error) {
    if (!check_not_null(depths, error)) return error->status;
    return render_offscreen(world, def, (output_buffers_t){.pixels = pixels, .depths = depths},
                            error);
}

cr_status cr_world_render_box(cr_world *world, const cr_render_def *def, const cr_box *box,
                              const uint8_t background[3], uint8_t *pixels, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(def, error) ||
        !check_box(world->world, box, error) || !check_not_null(background, error) ||
        !check_not_null(pixels, error))
        return error->status;
    const box_view_t box_view = {*box, {background[0], background[1], background[2]}};
    return status_of(
        offscreen_render_box(&world->offscreen, world->world, def, &box_view, pixels, error),
        error);
}

cr_status cr_world_render_counts(const cr_world *world, cr_render_counts *counts, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(counts, error)) return error->status;
    *counts = world->offscreen.counts;
    return status_of(true, error);
}
