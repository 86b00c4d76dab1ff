// The screens within a world: loading, paused and dead.
#include "apps/game/screens/screens.h"

#define WIDTH 380.0f
#define BUTTON_HEIGHT 46.0f
#define NOTE_STYLE ((text_style_t){SMALL_TEXT, FAINT_TEXT_COLOUR, .align = ALIGN_CENTRE})

static path_t controls_hint(const settings_t *settings) {
    const int32_t *buttons = settings->buttons;
    return path_format(
        "%s %s %s %s to move  \xc2\xb7  %s for blocks  \xc2\xb7  %s to fly  \xc2\xb7  Esc for the "
        "menu",
        button_label(buttons[CONTROL_FORWARD]).text, button_label(buttons[CONTROL_LEFT]).text,
        button_label(buttons[CONTROL_BACK]).text, button_label(buttons[CONTROL_RIGHT]).text,
        button_label(buttons[CONTROL_BLOCKS]).text, button_label(buttons[CONTROL_FLY]).text);
}

void loading_screen(game_t *game, ui_t *ui) {
    painter_t *painter = ui->painter;
    const bool is_open = game->pending_action == PENDING_NONE;
    const float done = is_open ? (float)runner_load_progress(&game->session.runner) : 0;
    const path_t name = path_format(
        "%.*s",
        TEXT_ARGS(path_name(is_open ? game->session.folder.text : game->folder_to_open.text)));
    const rect_t line = {MARGIN, painter->height / 2 - 1.5f * ROW, painter->width - 2 * MARGIN,
                         ROW};
    const rect_t bar = {(painter->width - WIDTH) / 2, painter->height / 2, WIDTH, GAP};
    paint_box(painter, (rect_t){0, 0, painter->width, painter->height}, 0, BACKGROUND_COLOUR);
    paint_text(painter, line,
               (text_style_t){HEADING, TEXT_COLOUR, ALIGN_CENTRE, .weight = WEIGHT_HEAVY},
               name.text[0] ? name.text : "Loading");
    paint_box(painter, bar, GAP, SURFACE);
    paint_box(painter, (rect_t){bar.x, bar.y, bar.width * done, bar.height}, GAP, ACCENT);
    paint_text(painter, (rect_t){line.x, bar.y + MARGIN, line.width, ROW}, NOTE_STYLE,
               controls_hint(&game->preferences.now).text);
    if (done < 1 || ui->event.kind != WINDOW_NOTHING) return;
    if (!game->session.world->save->level.has_player && game->session.kind == SESSION_PLAY)
        show_hint("%s", controls_hint(&game->preferences.now).text);
    const bool is_unfocused =
        game->session.kind == SESSION_PLAY && window_has_lost_focus(game->window);
    screen_switch(game, is_unfocused ? SCREEN_PAUSED : SCREEN_PLAYING);
}

void paused_screen(game_t *game, ui_t *ui) {
    const bool saves = game->session.kind == SESSION_PLAY;
    const bool quit_key = ui->event.kind == WINDOW_PRESS && ui->event.button == GLFW_KEY_Q;
    rect_t area = ui_panel(ui, game->session.replay_has_ended ? "End of the recording" : "Paused",
                           WIDTH, 2 * MARGIN + ROW + 4 * (BUTTON_HEIGHT + GAP));
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT), "Go on", BUTTON_PRIMARY) ||
        ui_take_key(ui, MENU_BACK))
        screen_switch(game, SCREEN_PLAYING);
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT), "Settings", BUTTON_PLAIN))
        screen_switch(game, SCREEN_SETTINGS);
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT), saves ? "Save and leave this world" : "Leave",
                  BUTTON_PLAIN))
        game->pending_action = PENDING_LEAVE;
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT), saves ? "Save and quit" : "Quit",
                  BUTTON_PLAIN) ||
        quit_key)
        game->pending_action = PENDING_QUIT;
}

// A player who dies is often holding Space, so only Enter, a pad or a click respawns.
void dead_screen(game_t *game, ui_t *ui) {
    const char *cause = death_message(runner_player(&game->session.runner)->cause_of_death);
    if (ui->event.button == GLFW_KEY_SPACE) ui_take_event(ui);
    paint_box(ui->painter, (rect_t){0, 0, ui->painter->width, ui->painter->height}, 0,
              (colour_t){150, 16, 16, 110});
    rect_t area = ui_panel(ui, "You died", WIDTH, 2 * MARGIN + 2 * ROW + 2 * (BUTTON_HEIGHT + GAP));
    paint_text(ui->painter, cut_top(&area, ROW - GAP),
               (text_style_t){TEXT, FAINT_TEXT_COLOUR, .align = ALIGN_LEFT}, cause ? cause : "");
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT), "Respawn", BUTTON_PRIMARY))
        game->session.controls.from_menus.respawn = true;
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT), "Save and leave this world", BUTTON_PLAIN))
        game->pending_action = PENDING_LEAVE;
}
