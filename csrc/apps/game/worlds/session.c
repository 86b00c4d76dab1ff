#include "apps/game/worlds/session.h"

#include <assert.h>

#include "apps/game/worlds/session_packs.h"
#include "sim/ticking.h"
#include "storage/level/rules.h"

// A lake below a snowy mountain, in the afternoon.
static const cr_render_def BACKDROP_CAMERA = {
    {280, 97, -168}, .yaw = 278, .pitch = 6, .time = 3000};
enum { BACKDROP_SEED = 1 };

static bool open_world(session_t *session, cr_error *error) {
    if (session->kind == SESSION_PLAY)
        return launch_open_for_play(&session->options, &session->world, error);
    if (session->kind != SESSION_REPLAY) return true;
    session->replay = launch_replay(&session->options, &session->world, error);
    return session->replay != NULL;
}

bool session_open(session_t *session, session_kind_t kind, const options_t *options,
                  cr_error *error) {
    *session = (session_t){.kind = kind, .options = *options};
    options_t *copy = &session->options;
    copy->world.packs = copy->packs;
    session->folder = path_format("%s", options->world.path ? options->world.path : "");
    copy->world.path = session->folder.text;
    if (kind == SESSION_BACKDROP) {
        copy->world.seed = BACKDROP_SEED;
        copy->world.generator = cr_default_world_def().generator;
        copy->rules = rules_default(CR_CREATIVE);
        copy->picture = BACKDROP_CAMERA;
        copy->has_seed = copy->has_camera = copy->has_time = true;
    }
    return open_world(session, error);
}

static void close_world(session_t *session) {
    cr_error error;
    if (session->runner.world && !recording_finish(&session->runner.simulation, &error))
        notify_player("%s", error.message);
    autosave_stop(&session->autosave);
    runner_stop(&session->runner);
    if (session->lookahead) ticket_remove(session->lookahead);
    session->lookahead = NULL;
    session->controls = (controls_t){0};
    session->runner = (runner_t){0};
    if (session->replay) replay_close(session->replay);
    session->replay = NULL;
    world_destroy(session->world);
    session->world = NULL;
}

void session_close(session_t *session) {
    close_world(session);
    arena_free(&session->pack_paths);
    *session = (session_t){0};
}

static bool finish_opening(session_t *session, cr_error *error) {
    if (session->kind == SESSION_PLAY)
        return launch_finish_for_play(&session->options, &session->world, error);
    if (session->kind == SESSION_BACKDROP)
        session->world = launch_new(&session->options, NULL, error);
    return session->world != NULL;
}

static bool start_running(session_t *session, const settings_t *settings, cr_error *error) {
    simulation_t *simulation = &session->runner.simulation;
    if (!finish_opening(session, error)) return false;
    if (!runner_start(&session->runner, session->world, &session->options, settings, error))
        return false;
    if (session->kind == SESSION_REPLAY) {
        const bool ok = replay_begin(session->replay, simulation, error);
        session->runner.look = runner_player(&session->runner)->saved;
        return ok;
    }
    if (session->kind != SESSION_PLAY) return true;
    autosave_start(&session->autosave, simulation);
    if (!session->options.record) return true;
    return recording_start(simulation, session->options.record, error);
}

static bool reopen_with_packs(session_t *session, const pack_list_t *list,
                              const settings_t *settings, cr_error *error) {
    close_world(session);
    session_set_packs(session, list);
    if (!open_world(session, error)) return false;
    if (!start_running(session, settings, error)) return false;
    return session_keep_skipped_packs(session, list, error);
}

bool session_start(session_t *session, const preferences_t *preferences, const library_t *library,
                   cr_error *error) {
    const bool from_command_line = session->options.world.pack_count > 0;
    const pack_list_t list =
        session_choose_packs(session, preferences, library, from_command_line, 0);
    const world_t *world = session->world;
    const bool has_wanted_packs =
        world ? has_exactly_packs(world, &list) : list.count == session->options.world.pack_count;
    if (has_wanted_packs || session->kind == SESSION_REPLAY)
        return start_running(session, &preferences->now, error);
    return reopen_with_packs(session, &list, &preferences->now, error);
}

bool session_restart(session_t *session, const preferences_t *preferences, const library_t *library,
                     uint64_t dropped_packs, cr_error *error) {
    const pack_list_t list =
        session_choose_packs(session, preferences, library, false, dropped_packs);
    options_t *options = &session->options;
    if (session->kind == SESSION_PLAY) {
        if (options->record)
            notify_player("%s ends here, since the packs have changed", options->record);
        options->has_camera = options->has_time = options->has_seed = options->has_game_mode =
            false;
        options->record = NULL;
    }
    return reopen_with_packs(session, &list, &preferences->now, error);
}

// Without this ring, a player who sees less far than the world ticks would wait for chunks at every
// chunk border.
bool session_load_ahead(session_t *session, cr_error *error) {
    simulation_t *simulation = &session->runner.simulation;
    const chunk_pos_t centre = player_chunk(simulation_first_player(simulation));
    ticket_def_t def = ticking_ticket(simulation_rules(simulation));
    def.radius++;
    ticket_t *old = session->lookahead;
    if (!old || old->def.radius != def.radius || old->def.stage != def.stage) {
        session->lookahead = ticket_add(session->world, def, centre, error);
        if (old) ticket_remove(old);
        if (!session->lookahead) return false;
    }
    if (!chunk_equals(session->lookahead->centre, centre)) ticket_move(session->lookahead, centre);
    if (simulation_can_step(simulation)) ticket_advance(session->lookahead);
    return true;
}

double session_load_progress(session_t *session) {
    simulation_t *simulation = &session->runner.simulation;
    const double view = runner_load_progress(&session->runner);
    if (session->kind != SESSION_PLAY || simulation_can_step(simulation)) return view;
    const ticket_t *ticking = simulation->tickets.items[0].ticking;
    return fmin(view, ticking->met_count / (ticking->offsets.count + 1.0));
}

static tick_outcome_t play_tick(session_t *session, cr_error *error) {
    runner_t *runner = &session->runner;
    // Check this first, since taking the input consumes the presses.
    if (!simulation_can_step(&runner->simulation)) return TICK_WAITING;
    const cr_input input = controls_take_input(&session->controls, &runner_player(runner)->saved);
    runner->bobbing.is_clicking = input.attack || input.use;
    return runner_step(runner, input, error);
}

static tick_outcome_t recorded_tick(void *context, cr_error *error) {
    session_t *session = context;
    const replay_status_t status = replay_tick(session->replay, &session->runner.simulation, error);
    session->runner.bobbing.is_clicking = true;
    session->replay_has_ended = status == REPLAY_FINISHED;
    if (status == REPLAY_FAILED) return TICK_FAILED;
    return status == REPLAY_TICKED ? TICK_DONE : TICK_WAITING;
}

typedef struct {
    session_t *session;
    bool (*before_tick)(void *context);
    void *context;
} player_ticks_t;

static tick_outcome_t prepare_and_play_tick(void *context, cr_error *error) {
    const player_ticks_t *ticks = context;
    if (!ticks->before_tick(ticks->context)) return TICK_WAITING;
    return play_tick(ticks->session, error);
}

bool session_pass_time(session_t *session, double seconds, bool (*before_tick)(void *context),
                       void *context, cr_error *error) {
    assert(session->kind == SESSION_PLAY || session->kind == SESSION_REPLAY);
    if (session->kind == SESSION_REPLAY)
        return runner_pass_time(&session->runner, seconds, recorded_tick, session, error);
    player_ticks_t ticks = {session, before_tick, context};
    return runner_pass_time(&session->runner, seconds, prepare_and_play_tick, &ticks, error);
}

bool session_finish_actions(session_t *session, cr_error *error) {
    simulation_t *simulation = &session->runner.simulation;
    tick_outcome_t outcome = TICK_DONE;
    while (outcome == TICK_DONE && session->controls.action_count > 0) {
        const bool must_wait = !simulation_can_step(simulation);
        if (must_wait && !ticket_wait(simulation->tickets.items[0].ticking, error)) return false;
        outcome = play_tick(session, error);
    }
    return outcome != TICK_FAILED;
}
