#include "game/play.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/system.h"
#include "game/controls.h"
#include "game/hud.h"
#include "game/launch.h"
#include "game/screenshot.h"
#include "render/renderer.h"
#include "sim/daylight.h"
#include "stream/pipeline.h"
#include "stream/saving.h"

enum {
    SPAWN_RADIUS = 4,
    GPU_DISTANCE = 16,
    UPLOAD_BYTES_PER_FRAME = 2 * 1024 * 1024,
    AUTOSAVE_SECONDS = 30
};

#define LONGEST_FRAME_SECONDS 0.1

typedef struct {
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
    bool wants_save;
    bool save_is_failing;
    bool has_refused_to_quit;
    double unticked_seconds;
    double last_save_time;
} game_t;

static volatile sig_atomic_t stop_signal;
static game_t *running_game;

static void note_signal(int signal_number) { stop_signal = signal_number; }

static void show_status(game_t *game) {
    const char *problem = game->save_is_failing            ? " - SAVING FAILED, see the terminal"
                          : world_is_writable(game->world) ? ""
                                                           : " - read-only";
    const char *hint = game->paused ? " - paused: click to go on, Q to quit" : "";
    window_set_title(game->window, path_format("Craton%s%s", problem, hint).text);
}

static void set_paused(game_t *game, bool paused) {
    game->paused = paused;
    window_capture_mouse(game->window, !paused);
    show_status(game);
}

// A world that exists is checked before a window appears; a new one is made only once there is one.
static bool open_world_and_window(game_t *game, const options_t *options, cr_error *error) {
    path_t folder;
    if (!launch_folder(options, &folder, error)) return false;
    if (!store_folder_is_free(folder.text)) {
        game->world = launch_existing(options, folder.text, ACCESS_WRITE_IF_NATIVE, error);
        if (!game->world) return false;
    }
    game->window =
        window_open(options->picture.width, options->picture.height, options->fullscreen, error);
    if (game->window && !game->world) game->world = launch_new(options, folder.text, error);
    if (!game->window || !game->world) return false;
    if (!world_is_writable(game->world))
        tell_player("%s is another program's world: look around, but nothing can be changed",
                    folder.text);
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
    game->last_save_time = system_seconds();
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
    world_destroy(game->world);
    name_map_free(&game->damage.told);
}

// Returns whether the player asked to quit.
static bool handle_commands(game_t *game) {
    window_t *window = game->window;
    game->hides_hud ^= window_take_press(window, CONTROL_HUD);
    game->wants_screenshot |= window_take_press(window, CONTROL_SCREENSHOT);
    game->wants_save |= window_take_press(window, CONTROL_SAVE);
    const bool toggles_pause = window_take_press(window, CONTROL_PAUSE) ||
                               (game->paused && window_take_press(window, CONTROL_ATTACK));
    const bool quit_key = window_take_press(window, CONTROL_QUIT);
    if (toggles_pause) {
        set_paused(game, !game->paused);
        window_release_controls(window); // the click that resumes must not break a block
        game->wants_save |= game->paused;
    }
    return (game->paused && quit_key) || window_take_close_request(window) || stop_signal;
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

static void keep_saved(game_t *game, double now) {
    world_t *world = game->world;
    const bool is_due = game->wants_save || now - game->last_save_time > AUTOSAVE_SECONDS;
    if (is_due && job_pool_pending(world->writer) == 0) {
        simulation_record_player(&game->simulation);
        world_begin_save(world);
        game->wants_save = false;
        game->last_save_time = now;
    }
    if (game->save_is_failing == (world->save_failure.status != CR_OK)) return;
    game->save_is_failing = !game->save_is_failing;
    game->has_refused_to_quit = false;
    if (game->save_is_failing)
        tell_player("%s; your changes are kept in memory, and saving will be tried again",
                    world->save_failure.message);
    else tell_player("saving works again");
    show_status(game);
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

static bool save_for_exit(game_t *game, cr_error *error) {
    simulation_record_player(&game->simulation);
    return !world_is_writable(game->world) || world_save(game->world, error);
}

// If the last save fails, the game stays open once, so that the player can make room on the disk.
static bool refuse_to_quit(game_t *game, const cr_error *failure) {
    if (stop_signal || game->has_refused_to_quit) return false;
    tell_player("%s; the game stays open so that nothing is lost. Mend that and quit again; "
                "quitting again without mending it drops your unsaved changes",
                failure->message);
    game->has_refused_to_quit = game->save_is_failing = true;
    set_paused(game, true);
    return true;
}

// Also runs at exit, which Xlib calls by itself when the display goes away.
static void save_abruptly(void) {
    cr_error error;
    if (running_game && !save_for_exit(running_game, &error))
        tell_player("the latest changes were not saved: %s", error.message);
}

static bool run(game_t *game, cr_error *error) {
    fputs(CONTROLS, stdout);
    fflush(stdout);
    set_paused(game, false);
    for (double before = system_seconds(), now = before;; before = now, now = system_seconds()) {
        window_poll(game->window, game->paused);
        if (handle_commands(game)) {
            if (save_for_exit(game, error)) return true;
            if (!refuse_to_quit(game, error))
                return fail_within(error, "the latest changes were not saved");
        }
        if (!run_frame(game, now - before, error)) {
            save_abruptly();
            return false;
        }
        keep_saved(game, now);
    }
}

bool play(const options_t *options, cr_error *error) {
    static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(STOP_SIGNALS); i++) signal(STOP_SIGNALS[i], note_signal);
    game_t game = {0};
    running_game = start(&game, options, error) ? &game : NULL;
    atexit(save_abruptly);
    const bool ok = running_game && run(&game, error);
    running_game = NULL;
    stop(&game);
    return ok;
}
