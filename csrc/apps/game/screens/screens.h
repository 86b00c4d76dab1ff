// The game's state, and its screens. Each screen is a function over apps/game/ui/widgets.h. It may
// go to another screen, but anything slow is only asked for, and done once the next frame has been
// shown.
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
    SCREEN_FAULT,
    SCREEN_SETTINGS,
    SCREEN_LOADING,
    SCREEN_PLAYING,
    SCREEN_BLOCKS,
    SCREEN_DEAD,
    SCREEN_PAUSED,
    SCREEN_COUNT,
} screen_t;

typedef enum { PENDING_NONE, PENDING_OPEN, PENDING_LEAVE, PENDING_QUIT } pending_action_t;

// What the screen that is showing remembers. It starts as zeros.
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
    int doomed_world; // in the library, while the player is asked
    cr_error fault;

    bool has_new_packs;
    uint64_t pack_drops; // a bit for each of the world's own that has been switched off

    pending_action_t pending_action;
    options_t to_open; // whose path is `folder_to_open`
    path_t folder_to_open;
    bool has_opened_world; // after which the command line's choices are spent
} game_t;

void screen_go(game_t *game, screen_t screen);
void screen_show_fault(game_t *game, const cr_error *fault);

// Runs the screen for one event, or with WINDOW_NOTHING paints it.
void screen_run(game_t *game, window_event_t event);

// For the window's title: empty, or " - " and a word or two.
const char *screen_caption(screen_t screen);

// Asks for a world to be opened, or made. The result's seed and the like may still be set.
options_t *screen_open_world(game_t *game, path_t folder);

// With the command line's seed and generator.
void new_world_prefill(game_t *game);

typedef void screen_function_t(game_t *game, ui_t *ui);
screen_function_t title_screen, worlds_screen, new_world_screen, delete_screen, fault_screen,
    settings_screen, loading_screen, blocks_screen, dead_screen, paused_screen;
