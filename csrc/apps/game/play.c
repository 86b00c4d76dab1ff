#include "apps/game/play.h"

#include "apps/game/audio/device.h"
#include "apps/game/display.h"
#include "os/system.h"
#include "render/graphics.h"

#define IDLE_SECONDS 0.05
#define BACKDROP_SWAY_DEGREES 25.0
#define BACKDROP_SWAY_SECONDS 30.0 // for a radian

enum { MENU_FRAME_CAP = 60 };

typedef struct {
    game_t game;
    display_t display;
    int applied_revision; // of the preferences
    int previous_mode;
    bool skips_text; // the letter of the key that opened a screen must not be typed into it
    bool has_quit;
} loop_t;

static bool has_player(const game_t *game) { return game->session.kind >= SESSION_PLAY; }

static bool replace_session(game_t *game, session_kind_t kind, const options_t *options,
                            cr_error *error) {
    session_close(&game->session);
    game->hud = (hud_t){0};
    game->screen_to_resume = SCREEN_PLAYING;
    if (!session_open(&game->session, kind, options, error)) return false;
    return session_start(&game->session, &game->preferences, &game->library, error);
}

// A failure is only reported, since the title screen works without a backdrop.
static void open_backdrop(loop_t *loop) {
    game_t *game = &loop->game;
    cr_error error;
    loop->display.backdrop_seconds = 0;
    if (replace_session(game, SESSION_BACKDROP, game->options, &error)) return;
    notify_player("%s", error.message);
    session_close(&game->session);
}

static void show_error_over_backdrop(loop_t *loop, const cr_error *error) {
    open_backdrop(loop);
    screen_show_error(&loop->game, error);
}

static void open_chosen_world(loop_t *loop) {
    game_t *game = &loop->game;
    cr_error error;
    if (replace_session(game, SESSION_PLAY, &game->to_open, &error)) game->has_opened_world = true;
    else show_error_over_backdrop(loop, &error);
}

// So that the text of a sign is kept. The world is saved whatever happens here.
static void close_menu_before_leaving(game_t *game) {
    cr_error error;
    if (game->session.kind != SESSION_PLAY) return;
    screen_close_menu(game);
    if (!session_finish_actions(&game->session, &error)) notify_player("%s", error.message);
}

// False if the world must stay open, since it could not be saved.
static bool leave_world(loop_t *loop, quit_t *outcome, cr_error *error) {
    game_t *game = &loop->game;
    close_menu_before_leaving(game);
    if (game->screen == SCREEN_RULES) rules_screen_leave(game);
    *outcome = game->session.kind == SESSION_PLAY ? autosave_quit(&game->session.autosave, error)
                                                  : QUIT_SAVED;
    if (*outcome == QUIT_REFUSED) screen_switch(game, SCREEN_PAUSED);
    return *outcome != QUIT_REFUSED;
}

static bool run_pending_action(loop_t *loop, cr_error *error) {
    game_t *game = &loop->game;
    const pending_action_t pending_action =
        autosave_got_stop_signal() ? PENDING_QUIT : game->pending_action;
    game->pending_action = PENDING_NONE;
    quit_t outcome = QUIT_SAVED;
    if (pending_action == PENDING_OPEN) open_chosen_world(loop);
    if (pending_action == PENDING_QUIT) loop->has_quit = leave_world(loop, &outcome, error);
    if (pending_action == PENDING_LEAVE && leave_world(loop, &outcome, error)) {
        if (outcome == QUIT_UNSAVED) notify_player("%s", error->message);
        open_backdrop(loop);
        screen_switch(game, SCREEN_TITLE);
    }
    return !loop->has_quit || outcome == QUIT_SAVED;
}

static void change_packs(loop_t *loop, uint64_t dropped_packs) {
    game_t *game = &loop->game;
    cr_error error;
    close_menu_before_leaving(game);
    game->hud = (hud_t){0}; // it refers to the packs' content
    if (game->session.kind == SESSION_NONE) open_backdrop(loop);
    else if (game->session.kind == SESSION_PLAY && !autosave_save(&game->session.autosave, &error))
        notify_player("%s; the packs stay as they were", error.message);
    else if (!session_restart(&game->session, &game->preferences, &game->library, dropped_packs,
                              &error))
        show_error_over_backdrop(loop, &error);
}

// While a slider is being dragged, only the settings that are cheap to change are applied.
static bool apply_settings(loop_t *loop, cr_error *error) {
    game_t *game = &loop->game;
    const settings_t *settings = &game->preferences.now;
    const bool is_dragging = game->ui.held != NO_WIDGET;
    const uint64_t dropped_packs = game->dropped_packs;
    if (loop->applied_revision == game->preferences.revision && !dropped_packs) return true;
    loop->display.cached_world_is_current = false;
    window_set_vsync(game->window, settings->vsync);
    window_set_fullscreen(game->window, settings->fullscreen);
    audio_set_volumes(game->audio, settings->music_volume / 100.0,
                      settings->effects_volume / 100.0);
    if (game->session.kind != SESSION_NONE)
        game->session.runner.picture.graphics.fov = settings->graphics.fov;
    if (is_dragging) return true;

    loop->applied_revision = game->preferences.revision;
    game->dropped_packs = 0;
    preferences_save(&game->preferences);
    if ((dropped_packs || game->has_new_packs) && game->session.kind != SESSION_REPLAY)
        change_packs(loop, dropped_packs);
    game->has_new_packs = false;
    if (game->session.kind == SESSION_NONE) return true;
    return runner_apply(&game->session.runner, settings, error);
}

static bool is_pressed(const game_t *game, window_event_t event, control_t control) {
    return event.kind == WINDOW_PRESS &&
           control_has_button(&game->preferences.now, control, event.button);
}

static void handle_gameplay_event(loop_t *loop, window_event_t event) {
    game_t *game = &loop->game;
    session_t *session = &game->session;
    cr_graphics *graphics = &session->runner.picture.graphics;
    loop->display.hides_hud ^= is_pressed(game, event, CONTROL_HUD);
    loop->display.shows_debug_overlay ^= is_pressed(game, event, CONTROL_DEBUG_OVERLAY);
    if (is_pressed(game, event, CONTROL_DEBUG_VIEW))
        graphics->debug = (graphics->debug + 1) % DEBUG_VIEW_COUNT;
    if (event.kind == WINDOW_PRESS &&
        (event.button == GLFW_KEY_ESCAPE || event.button == PAD(START))) {
        screen_switch(game, SCREEN_PAUSED);
    } else if (session->kind == SESSION_PLAY && is_pressed(game, event, CONTROL_BLOCKS)) {
        const bool is_creative = !is_survival(&session->runner.simulation);
        screen_switch(game, is_creative ? SCREEN_BLOCKS : SCREEN_INVENTORY);
        loop->skips_text = true;
    } else if (session->kind == SESSION_PLAY && is_pressed(game, event, CONTROL_ADVANCEMENTS)) {
        if (is_survival(&session->runner.simulation)) screen_switch(game, SCREEN_ADVANCEMENTS);
    } else if (session->kind == SESSION_PLAY) {
        controls_handle(&session->controls, &game->preferences.now, event, &session->runner.look);
    }
}

// These keys work on every screen, unless it takes them as text or is rebinding a control.
static void handle_global_event(loop_t *loop, window_event_t event) {
    game_t *game = &loop->game;
    const bool may_be_typed = event.button < GLFW_KEY_ESCAPE && screen_takes_text(game);
    const bool is_input = event.kind == WINDOW_PRESS || event.kind == WINDOW_CURSOR_MOVE;
    if (is_input && !is_pressed(game, event, CONTROL_SCREENSHOT))
        game->ui.uses_gamepad = event.button >= FIRST_PAD_BUTTON;
    if (event.kind == WINDOW_CLOSE) game->pending_action = PENDING_QUIT;
    if (event.kind == WINDOW_UNFOCUSED && game->session.kind == SESSION_PLAY &&
        !screen_pauses_game(game->screen) && game->screen != SCREEN_DEAD)
        screen_switch(game, SCREEN_PAUSED);
    if (may_be_typed || game->form.rebinding) return;
    loop->display.wants_screenshot |= is_pressed(game, event, CONTROL_SCREENSHOT);
    if (is_pressed(game, event, CONTROL_SAVE))
        autosave_request_confirmed_save(&game->session.autosave);
    if (is_pressed(game, event, CONTROL_FULLSCREEN))
        preferences_change(&game->preferences, "fullscreen",
                           game->preferences.now.fullscreen ? "off" : "on");
}

// Events stay queued while something that an earlier one asked for has yet to be done.
static bool can_handle_event(const game_t *game) {
    if (game->pending_action != PENDING_NONE) return false;
    return screen_pauses_game(game->screen) || !controls_await_tick(&game->session.controls);
}

static void handle_events(loop_t *loop) {
    game_t *game = &loop->game;
    window_event_t event;
    while (can_handle_event(game) && window_next_event(game->window, &event)) {
        const bool is_repeat = event.kind == WINDOW_REPEAT && event.button < FIRST_PAD_BUTTON;
        if (loop->skips_text && (event.kind == WINDOW_TEXT || is_repeat)) continue;
        const bool is_key_release = event.kind == WINDOW_RELEASE && !is_mouse_button(event.button);
        if (event.kind == WINDOW_PRESS || is_key_release) loop->skips_text = false;
        handle_global_event(loop, event);
        if (game->screen == SCREEN_PLAYING) handle_gameplay_event(loop, event);
        else screen_run(game, event);
    }
}

static bool is_moving(const controls_t *controls) {
    for (control_t control = CONTROL_FORWARD; control <= CONTROL_JUMP; control++)
        if (controls->is_down[control]) return true;
    return false;
}

// A key that was held to walk must not be typed on a sign that opens meanwhile.
static void follow_player(loop_t *loop) {
    game_t *game = &loop->game;
    if (game->session.kind != SESSION_PLAY || screen_pauses_game(game->screen)) return;
    const bool was_moving = is_moving(&game->session.controls);
    screen_follow_player(game);
    loop->skips_text |= was_moving && game->screen != SCREEN_PLAYING;
}

// Each tick frees the events that waited for it, so a slow frame still does several clicks.
static bool before_tick(void *context) {
    loop_t *loop = context;
    follow_player(loop);
    handle_events(loop);
    return !screen_pauses_game(loop->game.screen);
}

// Changes the screen to suit the player or the end of a replay, and names a new movement mode.
static void react_to_player_state(loop_t *loop) {
    static const char *const MODES[MODE_COUNT] = {"Walking", "Flying", "Flying through blocks"};
    game_t *game = &loop->game;
    const player_record_t *player = &runner_player(&game->session.runner)->saved;
    follow_player(loop);
    if (game->session.replay_has_ended) screen_switch(game, SCREEN_PAUSED);
    if (loop->previous_mode != (int)player->mode) show_hint("%s", MODES[player->mode]);
}

static void animate_backdrop(loop_t *loop, double seconds) {
    session_t *session = &loop->game.session;
    double *shown = &loop->display.backdrop_seconds;
    if (*shown > 0 || runner_load_progress(&session->runner) == 1) *shown += seconds;
    if (!gl_is_software())
        session->runner.look.yaw = session->options.picture.yaw +
                                   BACKDROP_SWAY_DEGREES * sin(*shown / BACKDROP_SWAY_SECONDS);
}

static bool advance_world(loop_t *loop, double now, double seconds, cr_error *error) {
    game_t *game = &loop->game;
    session_t *session = &game->session;
    if (session->kind == SESSION_BACKDROP) animate_backdrop(loop, seconds);
    if (session->kind == SESSION_PLAY && game->screen == SCREEN_PLAYING)
        controls_use_sticks(&session->controls, &game->preferences.now, window_sticks(game->window),
                            fmin(seconds, LONGEST_FRAME_SECONDS), &session->runner.look);
    if (!screen_pauses_game(game->screen)) {
        loop->previous_mode = (int)runner_player(&session->runner)->saved.mode;
        if (!session_pass_time(session, seconds, before_tick, loop, error)) return false;
        react_to_player_state(loop);
        hud_advance(&game->hud, &session->runner.simulation, seconds);
    }
    runner_dispatch_events(&session->runner, game->audio);
    if (session->kind == SESSION_PLAY && !session_load_ahead(session, error)) return false;
    if (!runner_stream(&session->runner, error)) return false;
    if (session->runner.streaming.has_new_meshes) loop->display.cached_world_is_current = false;
    if (session->kind == SESSION_PLAY) autosave_update(&session->autosave, now);
    return true;
}

static void update_audio(game_t *game, double now) {
    game->audio = audio_replace_if_lost(game->audio);
    if (!has_player(game)) {
        audio_update(game->audio, now, NULL, 0, false);
        return;
    }
    const runner_t *runner = &game->session.runner;
    const player_t *player = runner_player(runner);
    double eye[AXIS_COUNT];
    player_eye(player, 1, eye);
    audio_update(game->audio, now, eye, runner->look.yaw, player->eye_in_water);
}

// Applies the frame cap. An idle menu or a minimised window also sleeps until an event, to save
// power.
static void wait_for_frame(loop_t *loop, double last_frame) {
    game_t *game = &loop->game;
    int cap = game->preferences.now.frame_cap;
    if (screen_pauses_game(game->screen) && (cap == 0 || cap > MENU_FRAME_CAP))
        cap = MENU_FRAME_CAP;
    const double due = cap ? last_frame + 1.0 / cap : 0;
    while (system_seconds() < due) window_poll(game->window, due - system_seconds());
    int width = 0;
    int height = 0;
    const bool is_idle = loop->display.cached_world_is_current && screen_pauses_game(game->screen);
    const bool sleeps = is_idle || !window_pixel_size(game->window, &width, &height);
    window_poll(game->window, sleeps ? IDLE_SECONDS : 0);
}

static bool run_frame(loop_t *loop, double now, double seconds, cr_error *error) {
    game_t *game = &loop->game;
    frame_times_add(&loop->display.times, seconds);
    if (!apply_settings(loop, error)) return false;
    if (game->session.kind != SESSION_NONE && !advance_world(loop, now, seconds, error))
        return false;
    if (!display_frame(&loop->display, game, error)) return false;
    update_audio(game, now);
    window_set_title(game->window,
                     path_format("Craton%s%s", autosave_status(&game->session.autosave),
                                 screen_caption(game->screen))
                         .text);
    return true;
}

static bool run(loop_t *loop, cr_error *error) {
    for (double before = system_seconds(); !loop->has_quit;) {
        const double now = system_seconds();
        if (!run_frame(loop, now, now - before, error)) {
            if (loop->game.session.kind == SESSION_PLAY)
                autosave_emergency_save(&loop->game.session.autosave);
            return false;
        }
        if (!run_pending_action(loop, error)) return false;
        wait_for_frame(loop, now);
        handle_events(loop);
        before = now;
    }
    return true;
}

static bool start(loop_t *loop, const options_t *options, cr_error *error) {
    game_t *game = &loop->game;
    const session_kind_t kind = options->replay       ? SESSION_REPLAY
                                : options->world.path ? SESSION_PLAY
                                                      : SESSION_NONE;
    game->options = options;
    game->screen_to_resume = SCREEN_PLAYING;
    game->has_opened_world = kind != SESSION_NONE;
    audio_device_silence_logs();
    autosave_catch_signals();
    if (kind != SESSION_NONE && !session_open(&game->session, kind, options, error)) return false;
    game->window = window_open(options->picture.width, options->picture.height, error);
    if (!game->window) return false;
    if (!painter_open(&game->painter, error)) return false;
    preferences_load(&game->preferences, options, gl_is_software());
    library_scan(&game->library);
    if (kind == SESSION_NONE) open_backdrop(loop);
    else if (!session_start(&game->session, &game->preferences, &game->library, error))
        return false;
    game->audio = audio_open();
    painter_begin(&game->painter, options->picture.width, options->picture.height, 1);
    screen_switch(game, kind == SESSION_NONE ? SCREEN_TITLE : SCREEN_LOADING);
    return true;
}

static void stop(loop_t *loop) {
    game_t *game = &loop->game;
    preferences_save(&game->preferences);
    session_close(&game->session);
    if (game->window) display_free(&loop->display);
    painter_close(&game->painter);
    audio_close(game->audio);
    window_close(game->window);
    ui_free(&game->ui);
    recipe_book_free(&game->book);
    library_free(&game->library);
    preferences_free(&game->preferences);
}

bool play(const options_t *options, cr_error *error) {
    static loop_t loop; // it is large, and the autosave may need it at exit
    bool ok = start(&loop, options, error);
    if (ok) ok = run(&loop, error);
    if (ok) ok = recording_finish(&loop.game.session.runner.simulation, error);
    stop(&loop);
    return ok;
}
