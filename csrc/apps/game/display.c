#include "apps/game/display.h"

#include "apps/game/screenshot.h"
#include "apps/game/ui/hud.h"
#include "base/numbers.h"

enum { WINDOW_FRAMEBUFFER = 0 };

#define FADE_IN_SECONDS 0.6

static bool has_world_to_show(const display_t *display, const game_t *game) {
    if (game->session.kind == SESSION_BACKDROP)
        return display->backdrop_seconds > 0 && game->screen != SCREEN_LOADING;
    return game->session.kind != SESSION_NONE && game->screen != SCREEN_LOADING;
}

static bool draw_cached_world(display_t *display, runner_t *runner, cr_error *error) {
    const target_t window = {WINDOW_FRAMEBUFFER, .width = runner->picture.width,
                             .height = runner->picture.height};
    if (!display->cached_world_is_current || display->cached_world.width != window.width ||
        display->cached_world.height != window.height) {
        if (!target_fit(&display->cached_world, window.width, window.height, 1, error))
            return false;
        if (!runner_draw(runner, false, display->cached_world.framebuffer, error)) return false;
        display->cached_world_is_current = true;
    }
    target_copy(&display->cached_world, &window, GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, WINDOW_FRAMEBUFFER);
    return true;
}

static bool draw_world(display_t *display, game_t *game, cr_error *error) {
    painter_t *painter = &game->painter;
    runner_t *runner = &game->session.runner;
    if (!has_world_to_show(display, game)) {
        glBindFramebuffer(GL_FRAMEBUFFER, WINDOW_FRAMEBUFFER);
        const vec4 background = {(float)BACKGROUND_COLOUR.red / UINT8_MAX,
                                 (float)BACKGROUND_COLOUR.green / UINT8_MAX,
                                 (float)BACKGROUND_COLOUR.blue / UINT8_MAX, 1};
        glClearBufferfv(GL_COLOR, 0, background);
        return true;
    }
    runner->picture.width = painter->pixel_width;
    runner->picture.height = painter->pixel_height;
    if (game->session.kind == SESSION_BACKDROP && display->backdrop_seconds < FADE_IN_SECONDS)
        paint_box(painter, (rect_t){0, 0, painter->width, painter->height}, 0,
                  colour_faded(BACKGROUND_COLOUR, 1 - display->backdrop_seconds / FADE_IN_SECONDS));
    const bool fits =
        max_int(painter->pixel_width, painter->pixel_height) <= gl_limits().picture_side;
    if (gl_is_software() && screen_pauses_game(game->screen) && fits)
        return draw_cached_world(display, runner, error);
    display->cached_world_is_current = false;
    return runner_draw(runner, game->screen == SCREEN_PLAYING && !display->hides_hud,
                       WINDOW_FRAMEBUFFER, error);
}

static path_t name_controls(const game_t *game) {
    const int32_t *buttons = game->preferences.now.buttons;
    if (game->ui.uses_gamepad) return path_format("Break: RT     Use: LT     Inventory: Y");
    return path_format(
        "Break: %s     Use: %s     Inventory: %s", button_label(buttons[CONTROL_ATTACK]).text,
        button_label(buttons[CONTROL_USE]).text, button_label(buttons[CONTROL_BLOCKS]).text);
}

// A screenshot is taken before the notices are drawn, since one of them may announce the previous
// screenshot.
bool display_frame(display_t *display, game_t *game, cr_error *error) {
    int width = 0;
    int height = 0;
    if (!window_pixel_size(game->window, &width, &height)) return true;
    painter_t *painter = &game->painter;
    const bool is_resized = width != painter->pixel_width || height != painter->pixel_height;
    painter_begin(painter, width, height,
                  interface_scale(width, height, game->preferences.now.interface_scale));
    if (!draw_world(display, game, error)) return false;
    const bool has_hud = game->screen == SCREEN_PLAYING && !display->hides_hud;
    if (has_hud && !hud_paint(painter, &game->hud, &game->session.runner, error)) return false;
    if (has_hud && !display->shows_debug_overlay)
        guidance_paint_goals(painter, &game->hud.guidance, &game->session.runner,
                             game->preferences.now.goals, name_controls(game).text);
    const bool is_running = !screen_pauses_game(game->screen);
    if (is_running) hud_paint_sleep(painter, &game->hud);
    if (has_hud && display->shows_debug_overlay)
        debug_overlay_paint(painter, &game->session.runner, &display->times);
    screen_run(game, (window_event_t){0});
    if (is_running && !display->hides_hud)
        guidance_paint_toast(painter, &game->hud.guidance, &game->session.runner);
    // Some drivers resize their buffers only when they are next swapped.
    if (display->wants_screenshot && !is_resized) {
        if (!painter_flush(painter, false, error)) return false;
        save_screenshot(width, height);
        display->wants_screenshot = false;
    }
    notices_paint(painter);
    if (!painter_flush(painter, false, error)) return false;
    window_present(game->window);
    return true;
}

void display_free(display_t *display) { target_free(&display->cached_world); }
