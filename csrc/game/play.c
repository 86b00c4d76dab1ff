#include "game/play.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/system.h"
#include "game/controls.h"
#include "game/hud.h"
#include "game/keeper.h"
#include "game/launch.h"
#include "game/screenshot.h"
#include "render/renderer.h"
#include "sim/daylight.h"
#include "stream/pipeline.h"

enum { SPAWN_RADIUS = 4, GPU_DISTANCE = 16, UPLOAD_BYTES_PER_FRAME = 2 * 1024 * 1024 };

#define LONGEST_FRAME_SECONDS 0.1

typedef struct {
    keeper_t keeper;
    world_t *world;
    window_t *window;
    renderer_t *renderer;
    overlay_t overlay;
    simulation_t simulation;
    damage_log_t damage;
    cr_render_def picture;

    bool paused;
    bool hides_hud;
    bool wants_screenshot;
    const char *shown_status;
    double unticked_seconds;
} game_t;

static void show_status(game_t *game) {
    const char *hint = game->paused ? " - paused: click to go on, Q to quit" : "";
    game->shown_status = keeper_status(&game->keeper);
    window_set_title(game->window, path_format("Craton%s%s", game->shown_status, hint).text);
}

static void set_paused(game_t *game, bool paused) {
    game->paused = paused;
    window_capture_mouse(game->window, !paused);
    show_status(game);
}

static bool open_world_and_window(game_t *game, const options_t *options, cr_error *error) {
    if (!keeper_open_existing(&game->keeper, options, error)) return false;
    game->window =
        window_open(options->picture.width, options->picture.height, options->fullscreen, error);
    if (!game->window || !keeper_finish_opening(&game->keeper, options, error)) return false;
    game->world = game->keeper.world;
    return true;
}

static void move_to_camera(player_t *player, const cr_render_def *camera) {
    player_record_t record = player->saved;
    memcpy(record.position, camera->eye, sizeof record.position);
    record.position[AXIS_Y] = fmax(record.position[AXIS_Y] - EYE_HEIGHT, -WORLD_RADIUS);
    record.yaw = camera->yaw;
    record.pitch = camera->pitch;
    player_place(player, &record);
}

static bool start(game_t *game, const options_t *options, cr_error *error) {
    if (!open_world_and_window(game, options, error)) return false;
    game->picture = options->picture;
    if (!options->has_distance && !gl_is_software()) game->picture.distance = GPU_DISTANCE;
    if (options->has_time) game->world->level.time = options->picture.time;

    simulation_t *simulation = &game->simulation;
    const view_def_t view = {.distance = game->picture.distance,
                             .report = tell_of_damage,
                             .report_context = &game->damage};
    if (!simulation_start(simulation, game->world, view, error)) return false;
    if (options->has_camera) move_to_camera(&simulation->player, &options->picture);
    game->renderer = renderer_create(game->world->models, error);
    return game->renderer && overlay_open(&game->overlay, error) &&
           view_settle(simulation->view, simulation_centre(simulation), SPAWN_RADIUS, error) &&
           scene_update(&game->renderer->scene, simulation->view, game->world->level.extent,
                        SIZE_MAX, error);
}

static void stop(game_t *game) {
    if (game->renderer) overlay_close(&game->overlay);
    renderer_destroy(game->renderer);
    window_close(game->window);
    simulation_stop(&game->simulation);
    keeper_close(&game->keeper);
    name_map_free(&game->damage.told);
}

// Returns whether the player asked to quit.
static bool handle_commands(game_t *game) {
    window_t *window = game->window;
    game->hides_hud ^= window_take_press(window, CONTROL_HUD);
    game->wants_screenshot |= window_take_press(window, CONTROL_SCREENSHOT);
    if (window_take_press(window, CONTROL_SAVE)) keeper_request_save(&game->keeper);
    const bool toggles_pause = window_take_press(window, CONTROL_PAUSE) ||
                               (game->paused && window_take_press(window, CONTROL_ATTACK));
    const bool quit_key = window_take_press(window, CONTROL_QUIT);
    if (toggles_pause) {
        set_paused(game, !game->paused);
        window_release_controls(window); // the click that resumes must not break a block
        if (game->paused) keeper_request_save(&game->keeper);
    }
    return (game->paused && quit_key) || window_take_close_request(window) ||
           keeper_is_told_to_stop();
}

static bool run_ticks(game_t *game, double frame_seconds, cr_error *error) {
    simulation_t *simulation = &game->simulation;
    controls_look(game->window, &simulation->player.saved);
    game->unticked_seconds += fmin(frame_seconds, LONGEST_FRAME_SECONDS);
    while (game->unticked_seconds >= TICK_SECONDS && simulation_can_tick(simulation)) {
        const cr_input input = controls_take_input(game->window, &simulation->player.saved);
        if (!simulation_tick(simulation, &input, error)) return false;
        game->unticked_seconds -= TICK_SECONDS;
    }
    game->unticked_seconds =
        fmin(game->unticked_seconds, TICK_SECONDS); // time spent waiting for chunks is not made up
    return true;
}

static bool draw(game_t *game, cr_error *error) {
    cr_render_def *picture = &game->picture;
    const player_t *player = &game->simulation.player;
    window_pixel_size(game->window, &picture->width, &picture->height);
    if (picture->width == 0 || picture->height == 0) return true;
    player_eye(player, game->unticked_seconds / TICK_SECONDS, picture->eye);
    picture->yaw = player->saved.yaw;
    picture->pitch = player->saved.pitch;
    picture->time = game->world->level.time;

    const terrain_t terrain = world_terrain(game->world);
    frame_t frame;
    frame_prepare(&frame, picture, &terrain);
    if (!renderer_draw(game->renderer, &frame, error)) return false;
    if (game->paused) hud_draw_paused(&game->overlay, &frame);
    else if (!game->hides_hud) hud_draw(&game->overlay, &frame, &game->simulation);
    if (game->wants_screenshot) keep_screenshot(picture);
    game->wants_screenshot = false;
    window_present(game->window);
    return true;
}

static bool run_frame(game_t *game, double frame_seconds, cr_error *error) {
    simulation_t *simulation = &game->simulation;
    if (!game->paused && !run_ticks(game, frame_seconds, error)) return false;
    view_advance(simulation->view, simulation_centre(simulation));
    return world_check_jobs(game->world, error) &&
           scene_update(&game->renderer->scene, simulation->view, game->world->level.extent,
                        UPLOAD_BYTES_PER_FRAME, error) &&
           draw(game, error);
}

static bool run(game_t *game, cr_error *error) {
    fputs(CONTROLS, stdout);
    fflush(stdout);
    keeper_watch(&game->keeper, &game->simulation);
    set_paused(game, false);
    for (double before = system_seconds(), now = before;; before = now, now = system_seconds()) {
        window_poll(game->window, game->paused);
        if (handle_commands(game)) {
            const quit_t outcome = keeper_quit(&game->keeper, error);
            if (outcome != QUIT_REFUSED) return outcome == QUIT_SAVED;
            set_paused(game, true);
        }
        if (!run_frame(game, now - before, error)) {
            keeper_save_abruptly(&game->keeper);
            return false;
        }
        keeper_update(&game->keeper, now);
        if (keeper_status(&game->keeper) != game->shown_status) show_status(game);
    }
}

bool play(const options_t *options, cr_error *error) {
    game_t game = {0};
    const bool ok = start(&game, options, error) && run(&game, error);
    stop(&game);
    return ok;
}
