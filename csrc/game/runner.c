#include "game/runner.h"

#include <string.h>

#include "game/hud.h"
#include "render/graphics.h"
#include "sim/daylight.h"
#include "stream/pipeline.h"

enum { GPU_DISTANCE = 16, UPLOAD_BYTES_PER_FRAME = 2 * 1024 * 1024 };

#define LONGEST_FRAME_SECONDS 0.1

void runner_move_eye(runner_t *runner, const cr_render_def *camera) {
    player_t *player = &runner->simulation.player;
    player_record_t record = player->saved;
    memcpy(record.position, camera->eye, sizeof record.position);
    record.position[AXIS_Y] = fmax(record.position[AXIS_Y] - EYE_HEIGHT, -WORLD_RADIUS);
    record.yaw = camera->yaw;
    record.pitch = camera->pitch;
    player_place(player, &record);
}

static bool choose_picture(cr_render_def *picture, const options_t *options, cr_error *error) {
    *picture = options->picture;
    picture->graphics = graphics_default();
    picture->graphics.outline = true;
    if (gl_is_software()) graphics_use_preset(&picture->graphics, CR_PRESET_LOW);
    else if (!options->has_distance) picture->distance = GPU_DISTANCE;
    return options_apply_settings(options, &picture->graphics, error);
}

bool runner_start(runner_t *runner, world_t *world, const options_t *options, cr_error *error) {
    runner->world = world;
    if (!choose_picture(&runner->picture, options, error)) return false;
    if (options->has_time) world->level.time = options->picture.time;
    const view_def_t view = {.distance = runner->picture.distance,
                             .merges = isfinite(frame_merging_distance(&runner->picture)),
                             .report = tell_of_damage,
                             .report_context = &runner->damage};
    if (!simulation_start(&runner->simulation, world, view, error)) return false;
    if (options->has_camera) runner_move_eye(runner, &options->picture);
    runner->renderer = renderer_create(world->models, error);
    if (!runner->renderer) return false;
    runner->renderer->scene = scene_for(world->models, world->level.extent, view.distance);
    return true;
}

void runner_stop(runner_t *runner) {
    renderer_destroy(runner->renderer);
    simulation_stop(&runner->simulation);
    name_map_free(&runner->damage.told);
}

bool runner_settle(runner_t *runner, int radius, cr_error *error) {
    simulation_t *simulation = &runner->simulation;
    return view_settle(simulation->view, simulation_centre(simulation), radius, error) &&
           scene_update(&runner->renderer->scene, simulation->view, SIZE_MAX, error);
}

bool runner_pass_time(runner_t *runner, double seconds, cr_input (*take_input)(void *context),
                      void *context, cr_error *error) {
    runner->unticked_seconds += fmin(seconds, LONGEST_FRAME_SECONDS);
    while (runner->unticked_seconds >= TICK_SECONDS && simulation_can_tick(&runner->simulation)) {
        const cr_input input = take_input(context);
        if (!simulation_tick(&runner->simulation, &input, error)) return false;
        runner->unticked_seconds -= TICK_SECONDS;
    }
    // Time spent waiting for chunks is not made up.
    runner->unticked_seconds = fmin(runner->unticked_seconds, TICK_SECONDS);
    return true;
}

bool runner_stream(runner_t *runner, cr_error *error) {
    view_t *view = runner->simulation.view;
    view_advance(view, simulation_centre(&runner->simulation));
    return world_check_jobs(runner->world, error) &&
           scene_update(&runner->renderer->scene, view, UPLOAD_BYTES_PER_FRAME, error);
}

bool runner_draw(runner_t *runner, hud_mode_t hud, GLuint framebuffer, cr_error *error) {
    const player_t *player = &runner->simulation.player;
    cr_render_def picture = runner->picture;
    player_eye(player, runner->unticked_seconds / TICK_SECONDS, picture.eye);
    picture.yaw = player->saved.yaw;
    picture.pitch = player->saved.pitch;
    picture.time = runner->world->level.time;
    picture.graphics.outline &= hud == HUD_SHOWN;

    const terrain_t terrain = world_terrain(runner->world);
    overlay_t *overlay = &runner->renderer->overlay;
    frame_t frame;
    frame_prepare(&frame, &picture, &terrain);
    if (!renderer_draw(runner->renderer, &frame, framebuffer, error)) return false;
    if (hud == HUD_PAUSED) return hud_draw_paused(overlay, &frame, error);
    return hud == HUD_HIDDEN || hud_draw(overlay, &frame, &runner->simulation, error);
}
