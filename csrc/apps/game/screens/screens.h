// The game's state, and its screens. Each screen is an immediate-mode function built from
// apps/game/ui/widgets.h. It may switch to another screen at once. Anything slow, such as opening a
// world, becomes the pending action, which runs after the next frame has been shown.
#pragma once

#include "apps/game/audio/audio.h"
#include "apps/game/ui/debug_overlay.h"
#include "apps/game/ui/widgets.h"
#include "apps/game/worlds/session.h"

typedef enum {
    SCREEN_TITLE,
    SCREEN_WORLDS,
    SCREEN_NEW_WORLD,
    SCREEN_DELETE,
    SCREEN_ERROR,
    SCREEN_SETTINGS,
    SCREEN_LOADING,
    SCREEN_PLAYING,
    SCREEN_BLOCKS,
    SCREEN_DEAD,
    SCREEN_PAUSED,
    SCREEN_COUNT,
} screen_t;

typedef enum { PENDING_NONE, PENDING_OPEN, PENDING_LEAVE, PENDING_QUIT } pending_action_t;

// The state of the current screen. It is zeroed whenever the screen changes.
typedef struct {
    int first_row;
    int tab;
    int rebinding; // 1 + the control that waits for a button, or 0
    char name[WORLD_NAME_SIZE];
    char seed[WORLD_NAME_SIZE];
    char search[WORLD_NAME_SIZE];
    int generator;
    bool is_harmless;
} form_t;

typedef struct {
    const options_t *options;
    window_t *window;
    audio_t *audio;
    painter_t painter;
    ui_t ui;
    preferences_t preferences;
    library_t library;
    session_t session;

    screen_t screen;
    form_t form;
    int world_to_delete; // an index into the library's worlds, for SCREEN_DELETE
    cr_error error;

    bool has_new_packs;
    uint64_t dropped_packs; // a bit for each of the world's own packs that was switched off

    pending_action_t pending_action;
    options_t to_open; // whose path is `folder_to_open`
    path_t folder_to_open;
    bool has_opened_world; // the command line's options apply only to the first world
} game_t;

void screen_switch(game_t *game, screen_t screen);
void screen_show_error(game_t *game, const cr_error *error);

// Runs the screen for one event, or with WINDOW_NOTHING paints it.
void screen_run(game_t *game, window_event_t event);

// For the window's title: empty, or " - " and a word or two.
const char *screen_caption(screen_t screen);

// Makes opening or creating a world the pending action. The caller may still change the returned
// options.
options_t *screen_open_world(game_t *game, path_t folder);

// Fills the new world form with the command line's seed and generator.
void new_world_prefill(game_t *game);

typedef void screen_function_t(game_t *game, ui_t *ui);
screen_function_t title_screen, worlds_screen, new_world_screen, delete_screen, error_screen,
    settings_screen, loading_screen, block_picker_screen, dead_screen, paused_screen;
