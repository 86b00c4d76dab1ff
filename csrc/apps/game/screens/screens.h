// The game's state, and its screens. Each screen is an immediate-mode function built from
// apps/game/ui/widgets.h. It may switch to another screen at once. Anything slow, such as opening a
// world, becomes the pending action, which runs after the next frame has been shown.
#pragma once

#include "apps/game/audio/audio.h"
#include "apps/game/screens/gestures.h"
#include "apps/game/screens/recipe_book.h"
#include "apps/game/ui/debug_overlay.h"
#include "apps/game/ui/hud.h"
#include "apps/game/ui/widgets.h"
#include "apps/game/worlds/session.h"
#include "storage/upgrade/signs.h"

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
    SCREEN_INVENTORY,
    SCREEN_CRAFTING_TABLE,
    SCREEN_CHEST,
    SCREEN_FURNACE,
    SCREEN_SIGN,
    SCREEN_ASLEEP,
    SCREEN_DEAD,
    SCREEN_ADVANCEMENTS,
    SCREEN_PAUSED,
    SCREEN_RULES,
    SCREEN_COUNT,
} screen_t;

typedef enum { PENDING_NONE, PENDING_OPEN, PENDING_LEAVE, PENDING_QUIT } pending_action_t;

// The state of the current screen. It is zeroed whenever the screen changes.
typedef struct {
    screen_t opened_from;
    int first_row;
    int tab;
    int rebinding; // 1 + the control that waits for a button, or 0
    char name[WORLD_NAME_SIZE];
    char seed[WORLD_NAME_SIZE];
    char search[WORLD_NAME_SIZE];
    int generator;
    cr_rules rules;
    bool shows_rules; // in place of the new world form
    gestures_t gestures;
} form_t;

enum { SIGN_LINE_SIZE = CR_ACTION_TEXT_LIMIT / SIGN_LINES };

// It lasts through a pause.
typedef struct {
    char lines[SIGN_LINES][SIGN_LINE_SIZE];
    int line;
    size_t caret; // in bytes
    bool has_changed;
    char text[CR_ACTION_TEXT_LIMIT + 1]; // of the action that writes it
} sign_editor_t;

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
    screen_t screen_to_resume; // after a pause, or after loading
    form_t form;
    hud_t hud;
    recipe_book_t book;
    sign_editor_t sign;
    int world_to_delete; // an index into the library's worlds, for SCREEN_DELETE
    cr_error error;

    pending_action_t pending_action;
    options_t to_open; // whose path is `folder_to_open`
    path_t folder_to_open;
    bool has_opened_world; // the command line's options apply only to the first world

    bool has_new_packs;
    uint64_t dropped_packs; // a bit for each of the world's own packs that was switched off
} game_t;

void screen_switch(game_t *game, screen_t screen);
void screen_show_error(game_t *game, const cr_error *error);

// Whether this screen pauses the game.
static inline bool screen_pauses_game(screen_t screen) {
    return screen < SCREEN_PLAYING || screen > SCREEN_DEAD;
}

// Goes back to play, or to the screen that a pause interrupted.
void screen_resume(game_t *game);

// Opens or closes a screen if the player has opened a block's menu, gone to bed or died, or has
// stopped being so.
void screen_follow_player(game_t *game);

// Asks the simulation to close the player's menu, if a screen shows one. A sign is written.
void screen_close_menu(game_t *game);

// Whether the keys for letters type them.
bool screen_takes_text(const game_t *game);

// Runs the screen for one event, or with WINDOW_NOTHING paints it.
void screen_run(game_t *game, window_event_t event);

// For the window's title: empty, or " - " and a word or two.
const char *screen_caption(screen_t screen);

// Makes opening or creating a world the pending action. The caller may still change the returned
// options.
options_t *screen_open_world(game_t *game, path_t folder);

// Fills the new world form with the command line's seed, generator and game mode.
void new_world_prefill(game_t *game);

// The row that chooses the game mode, and the lines that explain it.
void run_game_mode_choice(ui_t *ui, rect_t *area, cr_rules *rules);

// A panel that edits `game->form.rules`. Returns true when the player has finished with it.
bool run_rules_panel(game_t *game, ui_t *ui);

// Gives the world the rules that were chosen, and goes back to the pause menu.
void rules_screen_leave(game_t *game);

// Puts the focus on the next goal.
void advancements_open(game_t *game);

// Starts from the text of the sign that the player has open.
void sign_editor_open(game_t *game);

// The action that writes what was typed and closes the sign.
cr_action sign_editor_result(sign_editor_t *editor);

typedef void screen_function_t(game_t *game, ui_t *ui);
screen_function_t title_screen, worlds_screen, new_world_screen, delete_screen, error_screen,
    settings_screen, loading_screen, block_picker_screen, menu_screen, sign_screen, asleep_screen,
    dead_screen, advancements_screen, paused_screen, rules_screen;
