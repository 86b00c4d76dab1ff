// The screens within a world: loading, paused, asleep and dead.
#include "apps/game/screens/screens.h"

#define WIDTH 380.0f
#define BUTTON_HEIGHT 46.0f
#define NOTE_STYLE ((text_style_t){SMALL_TEXT, FAINT_TEXT_COLOUR, .align = ALIGN_CENTRE})

#define PAUSE_WIDTH 520.0f
#define DOT "  \xc2\xb7  "

static path_t controls_hint(const settings_t *settings, cr_game_mode mode) {
    const int32_t *buttons = settings->buttons;
    const path_t move = path_format(
        "%s %s %s %s to move", button_label(buttons[CONTROL_FORWARD]).text,
        button_label(buttons[CONTROL_LEFT]).text, button_label(buttons[CONTROL_BACK]).text,
        button_label(buttons[CONTROL_RIGHT]).text);
    if (mode == CR_SURVIVAL)
        return path_format("%s" DOT "Hold %s to mine" DOT "%s to craft" DOT "Esc for the menu",
                           move.text, button_label(buttons[CONTROL_ATTACK]).text,
                           button_label(buttons[CONTROL_BLOCKS]).text);
    return path_format("%s" DOT "%s for blocks" DOT "%s to fly" DOT "Esc for the menu", move.text,
                       button_label(buttons[CONTROL_BLOCKS]).text,
                       button_label(buttons[CONTROL_FLY]).text);
}

// A world that was last saved with a menu open has items in the cursor or the grid.
static bool has_items_in_menu(const player_t *player) {
    for (int slot = CR_SLOT_CURSOR; slot < PLAYER_SLOTS; slot++)
        if (!stack_is_empty(player->inventory.slots[slot])) return true;
    return false;
}

static void begin_play(game_t *game, const char *hint) {
    session_t *session = &game->session;
    if (session->kind != SESSION_PLAY) {
        screen_switch(game, SCREEN_PLAYING);
        return;
    }
    if (!session->world->save->level.has_player) show_hint("%s", hint);
    const bool is_tidy = !has_items_in_menu(runner_player(&session->runner));
    if (game->screen_to_resume == SCREEN_PLAYING && !is_tidy)
        controls_queue_action(&session->controls, (cr_action){.kind = CR_ACTION_CLOSE});
    screen_switch(game,
                  window_has_lost_focus(game->window) ? SCREEN_PAUSED : game->screen_to_resume);
}

void loading_screen(game_t *game, ui_t *ui) {
    painter_t *painter = ui->painter;
    const bool is_open = game->pending_action == PENDING_NONE;
    const float done = is_open ? (float)session_load_progress(&game->session) : 0;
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
    if (!is_open) return;
    const cr_game_mode mode = game->session.world->save->level.rules.game_mode;
    const path_t hint = controls_hint(&game->preferences.now, mode);
    paint_text(painter, (rect_t){line.x, bar.y + MARGIN, line.width, ROW}, NOTE_STYLE, hint.text);
    if (done == 1 && ui->event.kind == WINDOW_NOTHING) begin_play(game, hint.text);
}

static void run_other_screens(game_t *game, ui_t *ui, rect_t row) {
    const bool has_rules = game->session.kind == SESSION_PLAY;
    const bool has_advancements = has_rules && is_survival(&game->session.runner.simulation);
    const int count = 1 + has_rules + has_advancements;
    if (ui_button(ui, column_of(row, 0, count), "Settings", BUTTON_PLAIN))
        screen_switch(game, SCREEN_SETTINGS);
    if (has_rules && ui_button(ui, column_of(row, 1, count), "Mode and rules", BUTTON_PLAIN))
        screen_switch(game, SCREEN_RULES);
    if (has_advancements && ui_button(ui, column_of(row, 2, count), "Advancements", BUTTON_PLAIN))
        screen_switch(game, SCREEN_ADVANCEMENTS);
}

void paused_screen(game_t *game, ui_t *ui) {
    const bool saves = game->session.kind == SESSION_PLAY;
    const bool quit_key = ui->event.kind == WINDOW_PRESS && ui->event.button == GLFW_KEY_Q;
    rect_t area = ui_panel(ui, game->session.replay_has_ended ? "End of the recording" : "Paused",
                           PAUSE_WIDTH, 2 * MARGIN + ROW + 4 * (BUTTON_HEIGHT + GAP));
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT), "Go on", BUTTON_PRIMARY) ||
        ui_take_key(ui, MENU_BACK))
        screen_resume(game);
    run_other_screens(game, ui, cut_top(&area, BUTTON_HEIGHT));
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT), saves ? "Save and leave this world" : "Leave",
                  BUTTON_PLAIN))
        game->pending_action = PENDING_LEAVE;
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT), saves ? "Save and quit" : "Quit",
                  BUTTON_PLAIN) ||
        quit_key)
        game->pending_action = PENDING_QUIT;
}

void asleep_screen(game_t *game, ui_t *ui) {
    const rect_t button = {(ui->painter->width - WIDTH) / 2, ui->painter->height - 3 * ROW, WIDTH,
                           BUTTON_HEIGHT};
    if (ui_button(ui, button, "Leave the bed", BUTTON_PLAIN) || ui_take_key(ui, MENU_BACK))
        game->session.controls.from_menus.jump = true;
}

static path_t describe_death_place(const simulation_t *simulation, const player_t *player) {
    const block_pos_t at = player->last_death;
    const char *items = "Your items lie there until you fetch them.";
    if (player->cause_of_death == DEATH_BY_VOID) items = "Your items fell with you.";
    if (player->cause_of_death == DEATH_BY_LAVA) items = "Your items lie there, unless they burn.";
    if (simulation_rules(simulation)->keep_inventory) items = "You keep your items.";
    return path_format("It happened at %d, %d, %d. %s", at.x, at.y, at.z, items);
}

// A player who dies is often holding Space, so only Enter, a pad or a click respawns.
void dead_screen(game_t *game, ui_t *ui) {
    const player_t *player = runner_player(&game->session.runner);
    const char *cause = death_message(player->cause_of_death);
    const text_style_t note = {SMALL_TEXT, FAINT_TEXT_COLOUR, .align = ALIGN_LEFT};
    if (ui->event.button == GLFW_KEY_SPACE) ui_take_event(ui);
    paint_box(ui->painter, (rect_t){0, 0, ui->painter->width, ui->painter->height}, 0,
              (colour_t){150, 16, 16, 110});
    rect_t area = ui_panel(ui, "You died", PAUSE_WIDTH,
                           2 * MARGIN + 3 * ROW + 2 * GAP + 2 * (BUTTON_HEIGHT + GAP));
    paint_text(ui->painter, cut_top(&area, ROW - 2 * GAP),
               (text_style_t){TEXT, TEXT_COLOUR, .align = ALIGN_LEFT}, cause ? cause : "");
    paint_paragraph(ui->painter, cut_top(&area, ROW + 2 * GAP), note,
                    describe_death_place(&game->session.runner.simulation, player).text);
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT), "Respawn", BUTTON_PRIMARY))
        game->session.controls.from_menus.respawn = true;
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT), "Save and leave this world", BUTTON_PLAIN))
        game->pending_action = PENDING_LEAVE;
}
