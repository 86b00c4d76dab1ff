#include "apps/game/worlds/session.h"

#include <string.h>

// A lake below a snowy mountain, in the afternoon.
static const cr_render_def BACKDROP_CAMERA = {
    {280, 97, -168}, .yaw = 278, .pitch = 6, .time = 3000};
enum { BACKDROP_SEED = 1 };

typedef struct {
    const char *paths[PACK_LIMIT];
    int count;
    int first_saved; // from this one on, they were the world's own
} pack_list_t;

static bool open_world(session_t *session, cr_error *error) {
    if (session->kind == SESSION_PLAY)
        return autosave_open_existing(&session->autosave, &session->options, error);
    if (session->kind == SESSION_REPLAY)
        session->replay = launch_replay(&session->options, &session->autosave.world, error);
    return session->kind != SESSION_REPLAY || session->replay;
}

bool session_open(session_t *session, session_kind_t kind, const options_t *options,
                  cr_error *error) {
    *session = (session_t){.kind = kind, .options = *options};
    options_t *own = &session->options;
    own->world.packs = own->packs;
    session->folder = path_format("%s", options->world.path ? options->world.path : "");
    own->world.path = session->folder.text;
    if (kind == SESSION_BACKDROP) {
        own->world.seed = BACKDROP_SEED;
        own->world.generator = cr_default_world_def().generator;
        own->picture = BACKDROP_CAMERA;
        own->has_seed = own->has_camera = own->has_time = true;
    }
    return open_world(session, error);
}

static void close_world(session_t *session) {
    cr_error error;
    if (session->runner.world && !recording_finish(&session->runner.simulation, &error))
        notify_player("%s", error.message);
    runner_stop(&session->runner);
    session->runner = (runner_t){0};
    if (session->replay) replay_close(session->replay);
    session->replay = NULL;
    autosave_close(&session->autosave);
}

void session_close(session_t *session) {
    close_world(session);
    arena_free(&session->pack_paths);
    *session = (session_t){0};
}

bool is_library_pack(const library_t *library, const char *path) {
    return !strcmp(path_parent(path).text, library->packs_folder.text);
}

static void add_pack(session_t *session, pack_list_t *list, const char *path) {
    const char *copy = arena_string(&session->pack_paths, text_of(path));
    if (copy && list->count < PACK_LIMIT) list->paths[list->count++] = copy;
}

// `are_given` says that the world has just been opened with the command line's, which may lie in
// the library too.
static pack_list_t own_packs(const session_t *session, const library_t *library, bool are_given,
                             uint64_t drops) {
    pack_list_t list = {0};
    const world_t *world = session->autosave.world;
    const int count = world ? world->save->pack_paths.count : session->options.world.pack_count;
    for (int i = 0; i < count && i < PACK_LIMIT; i++) {
        const char *path = world ? world->save->pack_paths.items[i] : session->options.packs[i];
        if (!(drops >> i & 1) && (!world || are_given || !is_library_pack(library, path)))
            list.paths[list.count++] = path;
    }
    return list;
}

static bool lists_pack(const pack_list_t *list, const char *path) {
    path_t real;
    path_t other;
    cr_error missing;
    if (!path_canonical(path, &real, &missing)) return false;
    for (int i = 0; i < list->count; i++)
        if (path_canonical(list->paths[i], &other, &missing) && !strcmp(real.text, other.text))
            return true;
    return false;
}

// The world's own, or the command line's, go on top of the library's.
static pack_list_t wanted_packs(session_t *session, const preferences_t *preferences,
                                const library_t *library, bool are_given, uint64_t drops) {
    const pack_list_t own = own_packs(session, library, are_given, drops);
    pack_list_t list = {0};
    for (int i = 0; i < preferences->packs.count; i++) {
        const path_t path =
            path_format("%s/%s", library->packs_folder.text, preferences->packs.items[i]);
        if (lists_pack(&own, path.text)) continue;
        if (path_kind(path.text) != PATH_MISSING) add_pack(session, &list, path.text);
        else notify_player("%s: no such pack; it is left out", path.text);
    }
    list.first_saved = session->autosave.world ? list.count : PACK_LIMIT;
    for (int i = 0; i < own.count; i++) add_pack(session, &list, own.paths[i]);
    return list;
}

static bool has_packs(const world_t *world, const pack_list_t *list) {
    bool is_same = list->count == world->save->pack_paths.count;
    for (int i = 0; is_same && i < list->count; i++)
        is_same = !strcmp(list->paths[i], world->save->pack_paths.items[i]);
    return is_same;
}

bool is_usable_pack(const char *path) {
    pack_stack_t trial;
    cr_error error;
    const bool opens = pack_stack_open(&trial, &path, 1, &error);
    pack_stack_close(&trial);
    if (!opens) notify_player("%s; the pack is left out", error.message);
    return opens;
}

// One that cannot be opened is left out, since it must not keep the player from the world.
static void give_packs(session_t *session, const pack_list_t *list) {
    cr_world_def *def = &session->options.world;
    def->forgets_packs = true;
    def->pack_count = 0;
    for (int i = 0; i < list->count; i++)
        if (is_usable_pack(list->paths[i]))
            session->options.packs[def->pack_count++] = list->paths[i];
}

static bool finish_opening(session_t *session, cr_error *error) {
    autosave_t *autosave = &session->autosave;
    if (session->kind == SESSION_BACKDROP)
        autosave->world = launch_new(&session->options, NULL, error);
    return session->kind == SESSION_PLAY
               ? autosave_finish_opening(autosave, &session->options, error)
               : autosave->world != NULL;
}

static bool start_running(session_t *session, const settings_t *settings, cr_error *error) {
    simulation_t *simulation = &session->runner.simulation;
    if (!finish_opening(session, error) || !runner_start(&session->runner, session->autosave.world,
                                                         &session->options, settings, error))
        return false;
    if (session->kind == SESSION_REPLAY) {
        const bool ok = replay_begin(session->replay, simulation, error);
        session->runner.head = runner_player(&session->runner)->saved;
        return ok;
    }
    if (session->kind != SESSION_PLAY) return true;
    autosave_watch(&session->autosave, simulation);
    return !session->options.record || recording_start(simulation, session->options.record, error);
}

// One of the world's own that cannot be opened now may come back.
static bool remember_left_out(session_t *session, const pack_list_t *list, cr_error *error) {
    const cr_world_def *def = &session->options.world;
    for (int i = list->first_saved; i < list->count; i++)
        if (!text_is_one_of(text_of(list->paths[i]), def->packs, def->pack_count) &&
            !save_list_pack(session->autosave.world->save, list->paths[i], error))
            return false;
    return true;
}

static bool start_with(session_t *session, const pack_list_t *list, const settings_t *settings,
                       cr_error *error) {
    close_world(session);
    give_packs(session, list);
    return open_world(session, error) && start_running(session, settings, error) &&
           remember_left_out(session, list, error);
}

bool session_start(session_t *session, const preferences_t *preferences, const library_t *library,
                   cr_error *error) {
    const bool are_given = session->options.world.pack_count > 0;
    const pack_list_t list = wanted_packs(session, preferences, library, are_given, 0);
    const world_t *world = session->autosave.world;
    const bool is_as_wanted =
        world ? has_packs(world, &list) : list.count == session->options.world.pack_count;
    return is_as_wanted || session->kind == SESSION_REPLAY
               ? start_running(session, &preferences->now, error)
               : start_with(session, &list, &preferences->now, error);
}

bool session_restart(session_t *session, const preferences_t *preferences, const library_t *library,
                     uint64_t drops, cr_error *error) {
    const pack_list_t list = wanted_packs(session, preferences, library, false, drops);
    options_t *options = &session->options;
    if (session->kind == SESSION_PLAY) {
        if (options->record)
            notify_player("%s ends here, since the packs have changed", options->record);
        options->has_camera = options->has_time = options->has_seed = false;
        options->record = NULL;
    }
    return start_with(session, &list, &preferences->now, error);
}

static tick_outcome_t play_tick(void *context, cr_error *error) {
    session_t *session = context;
    runner_t *runner = &session->runner;
    if (!simulation_can_step(&runner->simulation))
        return TICK_WAITING; // before presses are used up
    const cr_input input = controls_take_input(&session->controls, &runner_player(runner)->saved);
    runner->bobbing.is_reaching = input.attack || input.use;
    return runner_step(runner, input, error);
}

static tick_outcome_t recorded_tick(void *context, cr_error *error) {
    session_t *session = context;
    const replay_status_t status = replay_tick(session->replay, &session->runner.simulation, error);
    session->runner.bobbing.is_reaching = true;
    session->has_replayed = status == REPLAY_FINISHED;
    return status == REPLAY_FAILED   ? TICK_FAILED
           : status == REPLAY_TICKED ? TICK_DONE
                                     : TICK_WAITING;
}

bool session_pass_time(session_t *session, double seconds, cr_error *error) {
    return runner_pass_time(&session->runner, seconds,
                            session->kind == SESSION_REPLAY ? recorded_tick : play_tick, session,
                            error);
}
