#include "apps/game/runner.h"

#include <string.h>

#include "os/system.h"
#include "sim/daylight.h"
#include "world/pipeline.h"

enum { UPLOAD_BYTES_PER_FRAME = 2 * 1024 * 1024 };

#define FILLING_SPEED 300.0 // blocks a second

void runner_move_eye(runner_t *runner, const cr_render_def *camera) {
    player_t *player = runner_player(runner);
    player_record_t record = player->saved;
    memcpy(record.position, camera->eye, sizeof record.position);
    record.position[AXIS_Y] = fmax(record.position[AXIS_Y] - EYE_HEIGHT, -WORLD_RADIUS);
    record.yaw = camera->yaw;
    record.pitch = camera->pitch;
    player_place(player, &record);
    runner->head = record;
}

static void choose_picture(cr_render_def *picture, const settings_t *settings) {
    picture->graphics = settings->graphics;
    picture->distance = settings->distance;
}

static view_def_t view_for(runner_t *runner) {
    return (view_def_t){.distance = runner->picture.distance,
                        .merges = isfinite(frame_merging_distance(&runner->picture)),
                        .reporter = {tell_of_damage, &runner->damage}};
}

static bool fit_far_land(runner_t *runner, cr_error *error) {
    return far_land_fit(&runner->renderer->far_land, runner->world,
                        frame_far_distance(&runner->picture), error);
}

bool runner_start(runner_t *runner, world_t *world, const options_t *options,
                  const settings_t *settings, cr_error *error) {
    runner->world = world;
    runner->picture = options->picture;
    choose_picture(&runner->picture, settings);
    if (options->has_time) world->level.time = options->picture.time;
    const view_def_t view = view_for(runner);
    const simulation_def_t def = {.distance = view.distance, .refusal_reporter = view.reporter};
    if (!simulation_start(&runner->simulation, world, def, error)) return false;
    runner->head = runner_player(runner)->saved;
    if (options->has_camera) runner_move_eye(runner, &options->picture);
    runner->view_def = view;
    runner->view = view_open(world, view, error);
    if (!runner->view) return false;
    runner->renderer = renderer_create(world->models, error);
    if (!runner->renderer) return false;
    runner->renderer->scene = scene_for(world->models, world->level.extent, view.distance);
    return fit_far_land(runner, error);
}

void runner_stop(runner_t *runner) {
    renderer_destroy(runner->renderer);
    view_close(runner->view);
    simulation_stop(&runner->simulation);
    name_map_free(&runner->damage.told);
}

bool runner_apply(runner_t *runner, const settings_t *settings, cr_error *error) {
    choose_picture(&runner->picture, settings);
    if (!fit_far_land(runner, error)) return false;
    const view_def_t view = view_for(runner);
    if (view.distance == runner->view_def.distance && view.merges == runner->view_def.merges)
        return true;
    if (!simulation_set_distance(&runner->simulation, view.distance, error)) return false;
    view_close(runner->view);
    renderer_forget_view(runner->renderer);
    runner->renderer->scene =
        scene_for(runner->world->models, runner->world->level.extent, view.distance);
    runner->view_def = view;
    runner->view = view_open(runner->world, view, error);
    return runner->view != NULL;
}

double runner_readiness(const runner_t *runner) {
    return view_progress(runner->view, PLAYABLE_RADIUS);
}

bool runner_settle(runner_t *runner, int radius, cr_error *error) {
    runner->filled_radius = (float)(radius * SECTION_SIZE);
    if (!view_settle(runner->view, player_chunk(runner_player(runner)), radius, error))
        return false;
    return scene_update(&runner->renderer->scene, runner->view, SIZE_MAX, error);
}

bool runner_settle_far_land(runner_t *runner, cr_error *error) {
    far_land_t *land = &runner->renderer->far_land;
    const double *feet = runner_player(runner)->saved.position;
    for (; !far_land_is_settled(land, feet); far_land_upload(land))
        if (!terrain_lod_wait(land->lod, feet, error)) return false;
    return true;
}

tick_outcome_t runner_step(runner_t *runner, cr_input input, cr_error *error) {
    if (!simulation_can_step(&runner->simulation)) return TICK_WAITING;
    input.has_look = true;
    input.yaw = runner->head.yaw;
    input.pitch = runner->head.pitch;
    return simulation_step(&runner->simulation, &input, error) ? TICK_DONE : TICK_FAILED;
}

bool runner_pass_time(runner_t *runner, double seconds,
                      tick_outcome_t (*tick)(void *context, cr_error *error), void *context,
                      cr_error *error) {
    seconds = fmin(seconds, LONGEST_FRAME_SECONDS);
    runner->unticked_seconds += seconds;
    while (runner->unticked_seconds >= TICK_SECONDS) {
        const tick_outcome_t outcome = tick(context, error);
        if (outcome == TICK_FAILED) return false;
        if (outcome == TICK_WAITING) break;
        runner->head = runner_player(runner)->saved; // which a respawn or a replay may have turned
        runner->unticked_seconds -= TICK_SECONDS;
    }
    particles_advance(&runner->particles, runner->world, seconds);
    view_bobbing_advance(&runner->bobbing, runner_player(runner), seconds);
    // Time spent waiting for chunks is not made up.
    runner->unticked_seconds = fmin(runner->unticked_seconds, TICK_SECONDS);
    return true;
}

void runner_take_events(runner_t *runner, audio_t *audio) {
    static const sound_t SOUNDS[] = {
        [EVENT_STEP] = SOUND_STEP,   [EVENT_LAND] = SOUND_LAND, [EVENT_BREAK] = SOUND_BREAK,
        [EVENT_PLACE] = SOUND_PLACE, [EVENT_USE] = SOUND_USE,   [EVENT_SPLASH] = SOUND_SPLASH,
        [EVENT_SWIM] = SOUND_SWIM,   [EVENT_HURT] = SOUND_HURT, [EVENT_FIZZ] = SOUND_FIZZ,
    };
    sim_events_t *events = &runner->simulation.events;
    for (int i = 0; i < events->count; i++) {
        const sim_event_t *event = &events->items[i];
        audio_play(audio, SOUNDS[event->kind],
                   registry_block(runner->world->registry, event->state)->name, event->position);
        particles_throw(&runner->particles, runner->world, event);
        view_bobbing_note(&runner->bobbing, event, runner_player(runner));
    }
    events->count = 0;
}

// Near land gives way to distant land wherever it has yet to arrive, and takes over again smoothly.
static bool stream_far_land(runner_t *runner) {
    const double *feet = runner_player(runner)->saved.position;
    const double now = system_seconds();
    const double seconds = fmin(now - runner->streamed_at, LONGEST_FRAME_SECONDS);
    const float before = runner->filled_radius;
    runner->streamed_at = now;
    if (!runner->renderer->far_land.lod) return false;
    runner->filled_radius =
        fminf(view_filled_radius(runner->view, feet), before + (float)(FILLING_SPEED * seconds));
    return far_land_stream(&runner->renderer->far_land, feet, seconds) ||
           runner->filled_radius != before;
}

// Distant land goes first, while the chunks that were edited are sure to be resident.
bool runner_stream(runner_t *runner, cr_error *error) {
    view_t *view = runner->view;
    runner->has_new_meshes = stream_far_land(runner);
    view_advance(view, player_chunk(runner_player(runner)));
    simulation_stream(&runner->simulation);
    runner->has_new_meshes |= view_waiting_updates(view) > 0;
    if (!world_check_jobs(runner->world, error)) return false;
    return scene_update(&runner->renderer->scene, view, UPLOAD_BYTES_PER_FRAME, error);
}

bool runner_draw(runner_t *runner, bool with_outline, GLuint framebuffer, cr_error *error) {
    const player_t *player = runner_player(runner);
    cr_render_def picture = runner->picture;
    player_eye(player, runner->unticked_seconds / TICK_SECONDS, picture.eye);
    picture.yaw = runner->head.yaw;
    picture.pitch = runner->head.pitch;
    picture.time = runner->world->level.time;
    picture.graphics.outline &= with_outline;
    picture.graphics.fov = view_bobbing_field_of_view(&runner->bobbing, picture.graphics.fov);

    const terrain_t terrain = world_terrain(runner->world);
    frame_t frame;
    frame_prepare(&frame, &picture, &terrain);
    frame_set_filled_radius(&frame, runner->filled_radius);
    runner->brightness = frame_brightness(&frame, &terrain, frame.eye_block);
    particles_add(&runner->particles, runner->world, &frame, &runner->renderer->overlay);
    return renderer_draw(runner->renderer, &frame, framebuffer, error);
}
