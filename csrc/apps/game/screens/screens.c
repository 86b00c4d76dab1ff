#include "apps/game/screens/screens.h"

#include <string.h>

#include "apps/game/ui/notices.h"

static const struct {
    screen_function_t *run;
    const char *caption;
} SCREENS[SCREEN_COUNT] = {
    [SCREEN_TITLE] = {title_screen, " - welcome"},
    [SCREEN_WORLDS] = {worlds_screen, " - worlds"},
    [SCREEN_NEW_WORLD] = {new_world_screen, " - new world"},
    [SCREEN_DELETE] = {delete_screen, " - delete a world"},
    [SCREEN_ERROR] = {error_screen, " - something went wrong"},
    [SCREEN_SETTINGS] = {settings_screen, " - settings"},
    [SCREEN_LOADING] = {loading_screen, " - loading"},
    [SCREEN_PLAYING] = {NULL, ""},
    [SCREEN_BLOCKS] = {block_picker_screen, " - blocks"},
    [SCREEN_INVENTORY] = {menu_screen, " - inventory"},
    [SCREEN_CRAFTING_TABLE] = {menu_screen, " - crafting table"},
    [SCREEN_CHEST] = {menu_screen, " - storage"},
    [SCREEN_FURNACE] = {menu_screen, " - furnace"},
    [SCREEN_SIGN] = {sign_screen, " - sign"},
    [SCREEN_ASLEEP] = {asleep_screen, " - asleep"},
    [SCREEN_DEAD] = {dead_screen, " - you died"},
    [SCREEN_ADVANCEMENTS] = {advancements_screen, " - advancements"},
    [SCREEN_PAUSED] = {paused_screen, " - paused"},
    [SCREEN_RULES] = {rules_screen, " - rules"},
};

const char *screen_caption(screen_t screen) { return SCREENS[screen].caption; }

void screen_switch(game_t *game, screen_t screen) {
    if (!screen_pauses_game(screen)) game->screen_to_resume = screen;
    game->form = (form_t){.opened_from = game->screen};
    game->screen = screen;
    recipe_book_reset(&game->book);
    ui_reset(&game->ui);
    controls_release_all(&game->session.controls);
    window_capture_mouse(game->window,
                         screen == SCREEN_PLAYING && game->session.kind == SESSION_PLAY);
    if (screen == SCREEN_TITLE || screen == SCREEN_WORLDS || screen == SCREEN_SETTINGS)
        library_scan(&game->library);
    if (screen == SCREEN_PAUSED) autosave_request_save(&game->session.autosave);
    if (screen == SCREEN_NEW_WORLD) new_world_prefill(game);
    if (screen == SCREEN_ADVANCEMENTS) advancements_open(game);
    if (screen == SCREEN_RULES) game->form.rules = game->session.world->save->level.rules;
}

// New rules may need more land than is loaded.
void screen_resume(game_t *game) {
    session_t *session = &game->session;
    const bool must_load =
        session->kind == SESSION_PLAY && !simulation_can_step(&session->runner.simulation);
    screen_switch(game, must_load ? SCREEN_LOADING : game->screen_to_resume);
}

// The simulation does not know whether the inventory or the picker is shown, so those stay.
static screen_t screen_for_player(const player_t *player, screen_t current) {
    if (!player_is_alive(player)) return SCREEN_DEAD;
    if (player->sleep_ticks > 0) return SCREEN_ASLEEP;
    switch (player->menu.kind) {
    case CR_MENU_CRAFTING_TABLE: return SCREEN_CRAFTING_TABLE;
    case CR_MENU_CHEST: return SCREEN_CHEST;
    case CR_MENU_FURNACE: return SCREEN_FURNACE;
    case CR_MENU_SIGN: return SCREEN_SIGN;
    case CR_MENU_INVENTORY: break;
    }
    return current == SCREEN_INVENTORY || current == SCREEN_BLOCKS ? current : SCREEN_PLAYING;
}

void screen_follow_player(game_t *game) {
    const screen_t screen = screen_for_player(runner_player(&game->session.runner), game->screen);
    if (screen == game->screen) return;
    screen_switch(game, screen);
    if (screen == SCREEN_SIGN) sign_editor_open(game);
}

void screen_close_menu(game_t *game) {
    const screen_t screen = game->screen_to_resume;
    controls_t *controls = &game->session.controls;
    if (screen == SCREEN_SIGN && game->sign.has_changed)
        controls_queue_action(controls, sign_editor_result(&game->sign));
    if (screen == SCREEN_SIGN || SCREENS[screen].run == menu_screen)
        controls_queue_action(controls, (cr_action){.kind = CR_ACTION_CLOSE});
    if (game->screen == SCREEN_INVENTORY) screen_switch(game, SCREEN_PLAYING);
}

bool screen_takes_text(const game_t *game) {
    return game->screen == SCREEN_BLOCKS || game->screen == SCREEN_NEW_WORLD ||
           game->screen == SCREEN_SIGN || game->book.is_typing;
}

void screen_show_error(game_t *game, const cr_error *error) {
    game->error = *error;
    print_message(error->message);
    screen_switch(game, SCREEN_ERROR);
}

void screen_run(game_t *game, window_event_t event) {
    if (!SCREENS[game->screen].run) return;
    ui_begin(&game->ui, &game->painter, event);
    SCREENS[game->screen].run(game, &game->ui);
    ui_end(&game->ui);
    if (game->ui.has_clicked) audio_play(game->audio, SOUND_CLICK, NULL, NULL);
    game->ui.has_clicked = false;
}

options_t *screen_open_world(game_t *game, path_t folder) {
    options_t *options = &game->to_open;
    *options = *game->options;
    game->folder_to_open = folder;
    options->world.path = game->folder_to_open.text;
    options->has_seed = options->has_generator = options->has_game_mode = false;
    if (game->has_opened_world) {
        options->has_camera = options->has_time = options->in_place = false;
        options->record = NULL;
        options->world.pack_count = 0;
    }
    game->pending_action = PENDING_OPEN;
    screen_switch(game, SCREEN_LOADING);
    return options;
}
