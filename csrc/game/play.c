#include "game/play.h"

#include <stdio.h>

#include "base/system.h"
#include "game/controls.h"
#include "game/keeper.h"
#include "game/runner.h"
#include "game/screenshot.h"
#include "render/graphics.h"

enum { SPAWN_RADIUS = 4, WINDOW_FRAMEBUFFER = 0 };

typedef struct {
    keeper_t keeper;
    window_t *window;
    runner_t runner;

    bool paused;
    bool hides_hud;
    bool wants_screenshot;
    const char *shown_status;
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

static bool start(game_t *game, const options_t *options, cr_error *error) {
    if (!keeper_open_existing(&game->keeper, options, error)) return false;
    game->window =
        window_open(options->picture.width, options->picture.height, options->fullscreen, error);
    return game->window && keeper_finish_opening(&game->keeper, options, error) &&
           runner_start(&game->runner, game->keeper.world, options, error) &&
           runner_settle(&game->runner, SPAWN_RADIUS, error);
}

static void stop(game_t *game) {
    runner_stop(&game->runner);
    window_close(game->window);
    keeper_close(&game->keeper);
}

// Returns whether the player asked to quit.
static bool handle_commands(game_t *game) {
    window_t *window = game->window;
    cr_graphics *graphics = &game->runner.picture.graphics;
    if (window_take_press(window, CONTROL_DEBUG_VIEW))
        graphics->debug = (graphics->debug + 1) % DEBUG_VIEW_COUNT;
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

static cr_input take_input(void *context) {
    game_t *game = context;
    return controls_take_input(game->window, &game->runner.simulation.player.saved);
}

// A minimised window has no pixels on some systems, and none that show on the others.
static bool draw(game_t *game, cr_error *error) {
    cr_render_def *picture = &game->runner.picture;
    const cr_render_def before = *picture;
    window_pixel_size(game->window, &picture->width, &picture->height);
    if (picture->width == 0 || picture->height == 0 || window_is_minimised(game->window))
        return true;
    const hud_mode_t hud = game->paused ? HUD_PAUSED : game->hides_hud ? HUD_HIDDEN : HUD_SHOWN;
    if (!runner_draw(&game->runner, hud, WINDOW_FRAMEBUFFER, error)) return false;
    // Some drivers resize their buffers only when they are next swapped.
    if (game->wants_screenshot && picture->width == before.width &&
        picture->height == before.height) {
        keep_screenshot(picture);
        game->wants_screenshot = false;
    }
    window_present(game->window);
    return true;
}

static bool run_frame(game_t *game, double frame_seconds, cr_error *error) {
    runner_t *runner = &game->runner;
    if (!game->paused) controls_look(game->window, &runner->simulation.player.saved);
    return (game->paused || runner_pass_time(runner, frame_seconds, take_input, game, error)) &&
           runner_stream(runner, error) && draw(game, error);
}

static bool run(game_t *game, cr_error *error) {
    fputs(CONTROLS, stdout);
    fflush(stdout);
    keeper_watch(&game->keeper, &game->runner.simulation);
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
