// The public functions that create a game, step it, and record and replay it.
#include "api/game.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sim/inventory/menu.h"
#include "sim/world_tick.h"
#include "world/progress.h"

enum { TICKS_PER_REPORT = 256 };

_Static_assert((int)CR_WALK == MODE_WALK && (int)CR_FLY == MODE_FLY &&
                   (int)CR_NOCLIP == MODE_NOCLIP,
               "modes are passed through as they are");
_Static_assert((int)CR_HOTBAR_SLOTS == HOTBAR_SLOTS && (int)CR_HEALTH_MAX == HEALTH_MAX &&
                   (int)CR_AIR_MAX == AIR_MAX,
               "the public limits must equal the engine's");

static void note_damage(const cr_error *damage, void *context) {
    cr_game *game = context;
    if (!game->simulation.world->skips_damage) keep_first_fault(damage, &game->fault);
}

// A refusal in a replay was reported when it was recorded.
static void note_refusal(const cr_error *refusal, void *context) {
    cr_game *game = context;
    if (!game->owner->replay) keep_first_fault(refusal, &game->fault);
}

static cr_game *create_game(cr_world *world, int distance, cr_error *error) {
    cr_game *game = allocated(calloc(1, sizeof *game), error);
    if (!game) return NULL;
    game->owner = world;
    const simulation_def_t def = {distance, {note_damage, game}, {note_refusal, game}};
    if (!simulation_start(&game->simulation, world->world, def, error)) {
        cr_game_destroy(game);
        return NULL;
    }
    game->simulation.is_replay = world->replay != NULL;
    world->simulation = &game->simulation;
    return game;
}

cr_status cr_game_create(cr_world *world, int32_t distance, cr_game **game, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(game, error)) return error->status;
    if (world->simulation)
        return status_of(fail(error, CR_REFUSED, "this world already has a game"), error);
    *game = create_game(world, distance, error);
    return status_of(*game != NULL, error);
}

void cr_game_destroy(cr_game *game) {
    if (!game || !belongs_to_this_process(game->owner->world)) return;
    view_close(game->view);
    simulation_stop(&game->simulation);
    game->owner->simulation = NULL;
    free(game->inputs.items);
    map_free(&game->shown);
    free(game);
}

bool check_game(const cr_game *game, cr_error *error) {
    return check_not_null(game, error) && check_process(game->owner->world, error);
}

// Takes the view's updates as a renderer would, but only counts them.
static bool count_updates(cr_game *game, cr_error *error) {
    bool ok = true;
    for (view_update_t *update = NULL; (update = view_take_update(game->view, false));) {
        if (update->is_removal) map_remove(&game->shown, chunk_key(update->chunk));
        else ok &= map_put(&game->shown, chunk_key(update->chunk), 0);
        game->meshed_sections += __builtin_popcountll(update->mesh.sections);
        view_update_free(update);
    }
    if (ok) return true;
    return fail_no_memory(error);
}

static bool settle_view(cr_game *game, cr_error *error) {
    const chunk_pos_t centre = player_chunk(simulation_first_player(&game->simulation));
    if (!view_settle(game->view, centre, game->simulation.def.distance, error)) return false;
    return count_updates(game, error);
}

// Waits for the chunks around the players. The view moves first, so that its ticket has already
// released the chunks that were left behind.
static bool settle(cr_game *game, cr_error *error) {
    if (game->view && !settle_view(game, error)) return false;
    return simulation_settle(&game->simulation, error);
}

static bool check_action(const cr_game *game, const cr_action *action, cr_error *error) {
    if (!check_range("an action's kind", (int32_t)action->kind, 0, CR_ACTION_KINDS - 1, error))
        return false;
    if (!action->text || strlen(action->text) <= CR_ACTION_TEXT_LIMIT)
        return check_action_item(game, action, error);
    return fail(error, CR_BAD_ARGUMENT, "an action's text is limited to %d bytes",
                CR_ACTION_TEXT_LIMIT);
}

static bool check_input(const cr_game *game, const cr_input *input, cr_error *error) {
    if (input->give && !check_state(game->owner->world, input->given, error)) return false;
    if (!(fabs(input->forward) <= 1 && fabs(input->right) <= 1))
        return fail(error, CR_BAD_ARGUMENT, "forward and right must be from -1 to 1");
    if (!isfinite(input->turn_yaw) || !isfinite(input->turn_pitch))
        return fail(error, CR_BAD_ARGUMENT, "a turn must be finite");
    if (input->has_look && !(isfinite(input->yaw) && fabs(input->pitch) <= 90))
        return fail(error, CR_BAD_ARGUMENT, "a look needs a finite yaw and a pitch from -90 to 90");
    if (input->select_slot < 0 || input->select_slot > HOTBAR_SLOTS)
        return fail(error, CR_BAD_ARGUMENT, "the hotbar's slots are 1 to %d", HOTBAR_SLOTS);
    return check_action(game, &input->action, error);
}

static bool check_inputs(const cr_game *game, const cr_input *inputs, cr_error *error) {
    if (!check_game(game, error) || !check_not_null(inputs, error)) return false;
    for (int i = 0; i < game->simulation.players.count; i++)
        if (!check_input(game, &inputs[i], error)) return false;
    return true;
}

static bool check_ticks(int64_t ticks, cr_error *error) {
    if (ticks >= 0) return true;
    return fail(error, CR_BAD_ARGUMENT, "the count of ticks cannot be negative");
}

static bool report_ticks(const cr_game *game, int64_t done, int64_t total, cr_error *error) {
    if (done % TICKS_PER_REPORT != 0) return true;
    return world_report(game->simulation.world, done, total, error);
}

// Reports any fault that occurred during the step, or in a background save.
static cr_status end_step(cr_game *game, bool ok, cr_error *error) {
    if (ok) ok = take_fault(&game->fault, error);
    if (ok) ok = take_fault(&game->simulation.world->save->failure, error);
    return status_of(ok, error);
}

// The parts of an input that are held down, and so repeat after the first tick.
static cr_input held_buttons(const cr_input *input) {
    return (cr_input){.forward = input->forward,
                      .right = input->right,
                      .jump = input->jump,
                      .sneak = input->sneak,
                      .sprint = input->sprint,
                      .attack = input->attack,
                      .use = input->use,
                      .pick = input->pick};
}

static bool run_ticks(cr_game *game, const cr_input *inputs, int ticks, cr_error *error) {
    const int count = game->simulation.players.count;
    if (!array_reserve(&game->inputs, count)) return fail_no_memory(error);
    for (int i = 0; i < count; i++) game->inputs.items[i] = held_buttons(&inputs[i]);
    if (!settle(game, error)) return false;
    for (int tick = 0; tick < ticks; tick++) {
        if (!simulation_step(&game->simulation, tick == 0 ? inputs : game->inputs.items, error))
            return false;
        if (!settle(game, error)) return false;
        if (!report_ticks(game, tick + 1, ticks, error)) return false;
    }
    return true;
}

cr_status cr_game_step(cr_game *game, const cr_input *inputs, int32_t ticks, cr_error *error) {
    if (!check_inputs(game, inputs, error) || !check_ticks(ticks, error)) return error->status;
    game->simulation.events.count = 0;
    return end_step(game, run_ticks(game, inputs, ticks, error), error);
}

cr_status cr_game_try_step(cr_game *game, const cr_input *inputs, bool *stepped, cr_error *error) {
    if (!check_inputs(game, inputs, error) || !check_not_null(stepped, error)) return error->status;
    simulation_t *simulation = &game->simulation;
    simulation->events.count = 0;
    simulation_stream(simulation);
    *stepped = simulation_can_step(simulation);
    if (!*stepped && job_queue_thread_limit(simulation->world->workers) == 0)
        job_queue_wait(simulation->world->workers); // there are no workers to run the jobs
    bool ok = world_check_jobs(simulation->world, error);
    *stepped &= ok;
    if (*stepped) ok = simulation_step(simulation, inputs, error);
    return end_step(game, ok, error);
}

cr_status cr_game_act(cr_game *game, int32_t index, const cr_action *action, bool *done,
                      cr_error *error) {
    player_t *player = find_player(game, index, error);
    if (!player || !check_not_null(action, error) || !check_not_null(done, error) ||
        !check_action(game, action, error))
        return error->status;
    simulation_t *simulation = &game->simulation;
    simulation->events.count = 0;
    *done = false;
    if (!player_is_alive(player)) return status_of(true, error);
    if (!simulation_begin_change(simulation, error)) return error->status;
    bool ok = menu_advance(simulation, player, error);
    if (ok) ok = menu_act(simulation, player, action, done, error);
    cr_error later_error; // the first failure is the one reported
    ok &= simulation_end_change(simulation, ok ? error : &later_error);
    return end_step(game, ok, error);
}

cr_status cr_world_tick(cr_world *world, const cr_cells *cells, int64_t ticks, cr_error *error) {
    if (!check_cells(world, cells, error) || !check_ticks(ticks, error) ||
        !world_check_writable(world->world, error))
        return error->status;
    return status_of(world_tick(world->world, world->simulation, cells, ticks, error), error);
}

cr_status cr_game_events(cr_game *game, cr_event *events, int32_t *count, cr_error *error) {
    if (!check_game(game, error) || !check_not_null(events, error) || !check_not_null(count, error))
        return error->status;
    *count = game->simulation.events.count;
    for (int i = 0; i < *count; i++) {
        const sim_event_t *event = &game->simulation.events.items[i];
        const bool is_named = event->item >= FIRST_NAMED_ITEM;
        const item_def_t *item = catalog_item(game->simulation.items->catalog, event->item);
        events[i] = (cr_event){.kind = event->kind,
                               .state = event->state,
                               .item = is_named ? item->name : NULL,
                               .text = event->text};
        memcpy(events[i].position, event->position, sizeof event->position);
    }
    return status_of(true, error);
}

static bool start_meshing(cr_game *game, cr_error *error) {
    const view_def_t def = {.distance = game->simulation.def.distance};
    game->view = view_open(game->simulation.world, def, error);
    if (!game->view) return false;
    return settle_view(game, error);
}

cr_status cr_game_describe(cr_game *game, cr_game_stats *stats, cr_error *error) {
    if (!check_game(game, error) || !check_not_null(stats, error)) return error->status;
    const bool ok = game->view ? count_updates(game, error) : start_meshing(game, error);
    *stats = (cr_game_stats){game->simulation.world->chunks.count, game->shown.count,
                             game->meshed_sections};
    return status_of(ok, error);
}

cr_status cr_game_start_recording(cr_game *game, const char *path, cr_error *error) {
    if (!check_game(game, error) || !check_not_null(path, error)) return error->status;
    return status_of(recording_start(&game->simulation, path, error), error);
}

cr_status cr_game_stop_recording(cr_game *game, cr_error *error) {
    if (!check_game(game, error)) return error->status;
    return status_of(recording_finish(&game->simulation, error), error);
}

bool cr_game_is_checked(const cr_game *game) {
    return game && game->owner->replay && replay_is_checked(game->owner->replay);
}

static bool replay_ticks(cr_game *game, int64_t ticks, cr_error *error) {
    replay_t *replay = game->owner->replay;
    if (!replay_begin(replay, &game->simulation, error)) return false;
    if (!settle(game, error)) return false;
    for (int64_t done = 0; done < ticks;) {
        const replay_status_t status = replay_tick(replay, &game->simulation, error);
        if (status == REPLAY_FAILED) return false;
        if (!settle(game, error)) return false;
        if (status == REPLAY_FINISHED) break;
        if (status != REPLAY_TICKED) continue;
        done++;
        if (!report_ticks(game, done, 0, error)) return false;
    }
    return true;
}

cr_status cr_game_replay(cr_game *game, int64_t ticks, cr_error *error) {
    if (!check_game(game, error)) return error->status;
    if (!game->owner->replay)
        return status_of(fail(error, CR_BAD_ARGUMENT, "this world is not a recording's"), error);
    if (!check_ticks(ticks, error)) return error->status;
    game->simulation.events.count = 0;
    return end_step(game, replay_ticks(game, ticks, error), error);
}
