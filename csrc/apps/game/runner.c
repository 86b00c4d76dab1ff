#include "apps/game/runner.h"

#include <string.h>

#include "apps/game/audio/event_sounds.h"
#include "sim/daylight.h"

// Animations start where a picture of the same time has them. This keeps their clock far from
// overflow.
#define ANIMATION_PERIOD (INT64_MAX / 2)

void runner_move_eye(runner_t *runner, const cr_render_def *camera) {
    player_t *player = runner_player(runner);
    player_record_t record = player->saved;
    memcpy(record.position, camera->eye, sizeof record.position);
    record.position[AXIS_Y] = fmax(record.position[AXIS_Y] - EYE_HEIGHT, -WORLD_RADIUS);
    record.yaw = camera->yaw;
    record.pitch = camera->pitch;
    player_place(player, &record);
    runner->look = record;
}

static void apply_to_render_def(cr_render_def *picture, const settings_t *settings) {
    picture->graphics = settings->graphics;
    picture->distance = settings->distance;
}

static const double *player_position(const runner_t *runner) {
    return runner_player(runner)->saved.position;
}

bool runner_start(runner_t *runner, world_t *world, const options_t *options,
                  const settings_t *settings, cr_error *error) {
    runner->world = world;
    runner->picture = options->picture;
    apply_to_render_def(&runner->picture, settings);
    if (options->has_time) world->save->level.time = options->picture.time;
    runner->animation_offset = world->save->level.time % ANIMATION_PERIOD - world->save->level.age;
    const fault_reporter_t reporter = {notify_of_damage, &runner->damage};
    const simulation_def_t def = {.distance = settings->distance, .refusal_reporter = reporter};
    if (!simulation_start(&runner->simulation, world, def, error)) return false;
    runner->look = runner_player(runner)->saved;
    if (options->has_camera) runner_move_eye(runner, &options->picture);
    if (!streaming_renderer_open(&runner->streaming, world, reporter, error)) return false;
    return streaming_renderer_configure(&runner->streaming, &runner->picture, error);
}

void runner_stop(runner_t *runner) {
    streaming_renderer_close(&runner->streaming);
    hand_free(&runner->hand);
    simulation_stop(&runner->simulation);
    name_map_free(&runner->damage.reported);
}

bool runner_apply(runner_t *runner, const settings_t *settings, cr_error *error) {
    apply_to_render_def(&runner->picture, settings);
    if (!simulation_set_distance(&runner->simulation, settings->distance, error)) return false;
    return streaming_renderer_configure(&runner->streaming, &runner->picture, error);
}

double runner_load_progress(const runner_t *runner) {
    return view_progress(runner->streaming.view, PLAYABLE_RADIUS);
}

bool runner_settle(runner_t *runner, int radius, cr_error *error) {
    return streaming_renderer_settle(&runner->streaming, player_position(runner), radius, error);
}

bool runner_settle_lod(runner_t *runner, cr_error *error) {
    return streaming_renderer_settle_lod(&runner->streaming, player_position(runner), error);
}

tick_outcome_t runner_step(runner_t *runner, cr_input input, cr_error *error) {
    if (!simulation_can_step(&runner->simulation)) return TICK_WAITING;
    if (input.attack && !runner->was_attacking) view_bobbing_swing(&runner->bobbing);
    runner->was_attacking = input.attack;
    input.has_look = true;
    input.yaw = runner->look.yaw;
    input.pitch = runner->look.pitch;
    return simulation_step(&runner->simulation, &input, error) ? TICK_DONE : TICK_FAILED;
}

static effect_sources_t effect_sources(const runner_t *runner) {
    return (effect_sources_t){runner->world, runner_player(runner), runner_item_cache(runner),
                              &runner->streaming.renderer->poses};
}

bool runner_pass_time(runner_t *runner, double seconds,
                      tick_outcome_t (*tick)(void *context, cr_error *error), void *context,
                      cr_error *error) {
    seconds = fmin(seconds, LONGEST_FRAME_SECONDS);
    runner->accumulated_seconds += seconds;
    while (runner->accumulated_seconds >= TICK_SECONDS) {
        const tick_outcome_t outcome = tick(context, error);
        if (outcome == TICK_FAILED) return false;
        if (outcome == TICK_WAITING) break;
        runner->look = runner_player(runner)->saved; // which a respawn or a replay may have turned
        runner->accumulated_seconds -= TICK_SECONDS;
    }
    const effect_sources_t sources = effect_sources(runner);
    const terrain_t terrain = world_terrain(runner->world);
    effects_advance(&runner->effects, &sources, seconds);
    hand_advance(&runner->hand, &terrain, runner_player(runner), seconds);
    view_bobbing_advance(&runner->bobbing, runner_player(runner), seconds);
    // Time spent waiting for chunks is not made up.
    runner->accumulated_seconds = fmin(runner->accumulated_seconds, TICK_SECONDS);
    return true;
}

void runner_dispatch_events(runner_t *runner, audio_t *audio) {
    const catalog_t *catalog = runner->simulation.items->catalog;
    const effect_sources_t sources = effect_sources(runner);
    sim_events_t *events = &runner->simulation.events;
    for (int i = 0; i < events->count; i++) {
        const sim_event_t *event = &events->items[i];
        const char *block_name = registry_block(runner->world->registry, event->state)->name;
        const char *item_name = catalog_item(catalog, event->item)->name;
        audio_play_event(audio, event->kind, block_name, item_name, event->position);
        effects_on_event(&runner->effects, &sources, event);
        view_bobbing_on_event(&runner->bobbing, event, runner_player(runner));
    }
    events->count = 0;
}

// The view moves first, so that its ticket no longer covers the chunks that the simulation will
// evict.
bool runner_stream(runner_t *runner, cr_error *error) {
    if (!streaming_renderer_advance(&runner->streaming, player_position(runner), error))
        return false;
    simulation_stream(&runner->simulation);
    return true;
}

bool runner_draw(runner_t *runner, bool is_playing, GLuint framebuffer, cr_error *error) {
    const player_t *player = runner_player(runner);
    cr_render_def picture = runner->picture;
    const double fraction = runner->accumulated_seconds / TICK_SECONDS;
    player_eye(player, fraction, picture.eye);
    picture.yaw = runner->look.yaw;
    picture.pitch = runner->look.pitch;
    picture.time = runner->world->save->level.time;
    picture.graphics.outline &= is_playing;
    picture.graphics.fov = view_bobbing_field_of_view(&runner->bobbing, picture.graphics.fov);

    frame_t frame;
    streaming_renderer_prepare_frame(&runner->streaming, &picture, &frame);
    frame.animation_time = runner->world->save->level.age + runner->animation_offset;
    renderer_t *renderer = runner->streaming.renderer;
    if (!renderer_add_game(renderer, &frame, &runner->simulation, fraction, error)) return false;
    const entity_sink_t sink = renderer_entity_sink(renderer, &frame);
    effects_add(&runner->effects, &sink, &renderer->overlay);
    if (is_playing && player_is_alive(player) && player->sleep_ticks == 0)
        hand_add(&runner->hand, &runner->bobbing, is_survival(&runner->simulation), &sink);
    return renderer_draw(renderer, &frame, framebuffer, error);
}
