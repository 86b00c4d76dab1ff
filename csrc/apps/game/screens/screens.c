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
    [SCREEN_DEAD] = {dead_screen, " - you died"},
    [SCREEN_PAUSED] = {paused_screen, " - paused"},
};

const char *screen_caption(screen_t screen) { return SCREENS[screen].caption; }

void screen_switch(game_t *game, screen_t screen) {
    game->screen = screen;
    game->form = (form_t){0};
    ui_reset(&game->ui);
    controls_release_all(&game->session.controls);
    window_capture_mouse(game->window,
                         screen == SCREEN_PLAYING && game->session.kind == SESSION_PLAY);
    if (screen == SCREEN_TITLE || screen == SCREEN_WORLDS || screen == SCREEN_SETTINGS)
        library_scan(&game->library);
    if (screen == SCREEN_PAUSED) autosave_request_save(&game->session.autosave);
    if (screen == SCREEN_NEW_WORLD) new_world_prefill(game);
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
    options->has_seed = options->has_generator = false;
    if (game->has_opened_world) {
        options->has_camera = options->has_time = options->in_place = false;
        options->record = NULL;
        options->world.pack_count = 0;
    }
    game->pending_action = PENDING_OPEN;
    screen_switch(game, SCREEN_LOADING);
    return options;
}
