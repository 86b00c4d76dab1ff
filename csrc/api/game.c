#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "api/handle.h"
#include "sim/simulation.h"
#include "world/pipeline.h"
#include "world/progress.h"

enum { TICKS_PER_REPORT = 256 };

_Static_assert((int)CR_WALK == MODE_WALK && (int)CR_FLY == MODE_FLY &&
                   (int)CR_NOCLIP == MODE_NOCLIP,
               "modes are passed through as they are");
_Static_assert((int)CR_EVENT_STEP == EVENT_STEP && (int)CR_EVENT_FIZZ == EVENT_FIZZ,
               "and so are events");
_Static_assert((int)CR_HOTBAR_SLOTS == HOTBAR_SLOTS && (int)CR_HEALTH_MAX == HEALTH_MAX &&
                   (int)CR_AIR_MAX == AIR_MAX && (int)CR_EVENT_LIMIT == EVENT_LIMIT,
               "the public limits are the real ones");

// With no renderer to take the view's updates, the game keeps count of them.
struct cr_game {
    cr_world *owner;
    simulation_t simulation;
    int distance;
    map_t shown; // chunks
    int64_t meshed_sections;
    cr_error damage; // the first since the last step
};

static void note_damage(const cr_error *damage, void *context) {
    cr_game *game = context;
    // A refusal in a replay was reported when it was recorded.
    const bool is_skipped = damage->status == CR_REFUSED ? game->owner->replay != NULL
                                                         : game->simulation.world->skips_damage;
    if (!is_skipped && game->damage.status == CR_OK) game->damage = *damage;
}

cr_status cr_game_create(cr_world *world, int32_t distance, cr_game **game, cr_error *error) {
    if (!check_world(world, error) || !check_given(game, error)) return error->status;
    if (world->simulation)
        return status_of(fail(error, CR_REFUSED, "this world already has a game"), error);
    *game = allocated(calloc(1, sizeof **game), error);
    const view_def_t view = {.distance = distance, .report = note_damage, .report_context = *game};
    if (!*game || !simulation_start(&(*game)->simulation, world->world, view, error)) {
        free(*game);
        *game = NULL;
        return error->status;
    }
    (*game)->owner = world;
    (*game)->distance = distance;
    world->simulation = &(*game)->simulation;
    return status_of(true, error);
}

void cr_game_destroy(cr_game *game) {
    if (!game || !is_own_world(game->owner->world)) return;
    simulation_stop(&game->simulation);
    game->owner->simulation = NULL;
    map_free(&game->shown);
    free(game);
}

static bool check_game(const cr_game *game, cr_error *error) {
    return check_given(game, error) && check_process(game->owner->world, error);
}

static bool count_updates(cr_game *game, cr_error *error) {
    bool ok = true;
    for (view_update_t *update = NULL; (update = view_take_update(game->simulation.view, false));) {
        if (update->is_removal) map_remove(&game->shown, chunk_key(update->chunk));
        else ok &= map_put(&game->shown, chunk_key(update->chunk), 0);
        game->meshed_sections += __builtin_popcountll(update->mesh.sections);
        view_update_free(update);
    }
    return ok || fail_no_memory(error);
}

// What is shown becomes part of the world, so settling each tick keeps that from depending on
// timing.
static bool settle(cr_game *game, cr_error *error) {
    simulation_t *simulation = &game->simulation;
    if (!view_settle(simulation->view, simulation_centre(simulation), game->distance, error))
        return false;
    while (!simulation_can_tick(simulation)) {
        job_pool_wait_all(simulation->world->workers);
        if (!world_check_jobs(simulation->world, error)) return false;
    }
    return count_updates(game, error);
}

static bool check_input(const cr_game *game, const cr_input *input, int32_t ticks,
                        cr_error *error) {
    if (input->give && !check_state(game->owner->world, input->given, error)) return false;
    if (ticks < 0) return fail(error, CR_BAD_ARGUMENT, "the count of ticks cannot be negative");
    if (!(fabs(input->forward) <= 1 && fabs(input->right) <= 1))
        return fail(error, CR_BAD_ARGUMENT, "forward and right must be from -1 to 1");
    return (input->select_slot >= 0 && input->select_slot <= HOTBAR_SLOTS) ||
           fail(error, CR_BAD_ARGUMENT, "the hotbar's slots are 1 to %d", HOTBAR_SLOTS);
}

static bool take_problem(cr_error *problem, cr_error *error) {
    if (problem->status == CR_OK) return true;
    *error = *problem;
    problem->status = CR_OK;
    return false;
}

static bool report_ticks(const cr_game *game, int64_t done, int64_t total, cr_error *error) {
    return done % TICKS_PER_REPORT != 0 || world_report(game->simulation.world, done, total, error);
}

static cr_status end_step(cr_game *game, bool ok, cr_error *error) {
    return status_of(ok && take_problem(&game->damage, error) &&
                         take_problem(&game->simulation.world->save_failure, error),
                     error);
}

cr_status cr_game_step(cr_game *game, const cr_input *input, int32_t ticks, cr_error *error) {
    if (!check_game(game, error) || !check_given(input, error) ||
        !check_input(game, input, ticks, error))
        return error->status;
    game->simulation.events.count = 0;
    cr_input held = *input;
    bool ok = settle(game, error);
    for (int tick = 0; ok && tick < ticks; tick++) {
        ok = simulation_tick(&game->simulation, &held, error) && settle(game, error) &&
             report_ticks(game, tick + 1, ticks, error);
        held.toggle_flight = held.cycle_mode = held.give = held.respawn = false;
        held.select_slot = 0;
    }
    return end_step(game, ok, error);
}

cr_status cr_game_events(cr_game *game, cr_event *events, int32_t *count, cr_error *error) {
    if (!check_game(game, error) || !check_given(events, error) || !check_given(count, error))
        return error->status;
    *count = game->simulation.events.count;
    for (int i = 0; i < *count; i++) {
        const sim_event_t *event = &game->simulation.events.items[i];
        events[i] = (cr_event){.kind = (cr_event_kind)event->kind, .state = event->state};
        memcpy(events[i].position, event->position, sizeof event->position);
    }
    return status_of(true, error);
}

cr_status cr_game_get_player(cr_game *game, cr_player *player, cr_error *error) {
    if (!check_game(game, error) || !check_given(player, error)) return error->status;
    const player_t *current = &game->simulation.player;
    *player = (cr_player){
        .yaw = current->saved.yaw,
        .pitch = current->saved.pitch,
        .mode = (cr_mode)current->saved.mode,
        .slot = current->saved.held_slot + 1,
        .health = current->saved.health,
        .air = current->saved.air,
        .on_ground = current->on_ground,
        .is_sprinting = current->is_sprinting,
        .is_burning = current->is_burning,
        .eye_in_water = current->eye_in_water,
        .cause_of_death = current->cause_of_death,
    };
    memcpy(player->position, current->saved.position, sizeof player->position);
    memcpy(player->hotbar, current->saved.hotbar, sizeof player->hotbar);
    memcpy(player->velocity, current->velocity, sizeof player->velocity);
    player_eye(current, 1, player->eye);
    return status_of(true, error);
}

static bool check_range(const char *name, int32_t value, int low, int high, cr_error *error) {
    return (value >= low && value <= high) ||
           fail(error, CR_BAD_ARGUMENT, "%s must be from %d to %d, not %d", name, low, high, value);
}

static bool read_player(const world_t *world, const cr_player *player, player_record_t *record,
                        cr_error *error) {
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        if (!check_state(world, player->hotbar[slot], error)) return false;
    if (!check_range("slot", player->slot, 1, HOTBAR_SLOTS, error) ||
        !check_range("health", player->health, 0, HEALTH_MAX, error) ||
        !check_range("air", player->air, 0, AIR_MAX, error))
        return false;
    *record = (player_record_t){
        .yaw = player->yaw,
        .pitch = player->pitch,
        .mode = (move_mode_t)player->mode,
        .held_slot = player->slot - 1,
        .health = player->health,
        .air = player->air,
    };
    memcpy(record->position, player->position, sizeof record->position);
    memcpy(record->hotbar, player->hotbar, sizeof record->hotbar);
    return player_record_is_valid(record) ||
           fail(error, CR_BAD_ARGUMENT,
                "the player must be within the world, with a known mode, a finite yaw and a pitch "
                "from -90 to 90");
}

cr_status cr_game_set_player(cr_game *game, const cr_player *player, cr_error *error) {
    player_record_t record;
    if (!check_game(game, error) || !check_given(player, error) ||
        !read_player(game->owner->world, player, &record, error))
        return error->status;
    simulation_t *simulation = &game->simulation;
    bool moved = false;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        moved |= simulation->player.saved.position[axis] != record.position[axis];
    if (moved) player_place(&simulation->player, &record);
    else player_update(&simulation->player, &record);
    simulation->seeks_footing &= !moved;
    simulation_record_player(simulation);
    return status_of(true, error);
}

cr_status cr_game_describe(cr_game *game, cr_game_stats *stats, cr_error *error) {
    if (!check_game(game, error) || !check_given(stats, error) || !count_updates(game, error))
        return error->status;
    *stats = (cr_game_stats){game->simulation.world->chunks.count, game->shown.count,
                             game->meshed_sections};
    return status_of(true, error);
}

cr_status cr_game_start_recording(cr_game *game, const char *path, cr_error *error) {
    return status_of(check_game(game, error) && check_given(path, error) &&
                         recording_start(&game->simulation, path, error),
                     error);
}

cr_status cr_game_stop_recording(cr_game *game, cr_error *error) {
    return status_of(check_game(game, error) && recording_finish(&game->simulation, error), error);
}

cr_status cr_game_replay(cr_game *game, int64_t ticks, cr_error *error) {
    if (!check_game(game, error)) return error->status;
    replay_t *replay = game->owner->replay;
    if (!replay || ticks < 0)
        return status_of(fail(error, CR_BAD_ARGUMENT,
                              replay ? "the count of ticks cannot be negative"
                                     : "this world is not a recording's"),
                         error);
    game->simulation.events.count = 0;
    bool ok = replay_begin(replay, &game->simulation, error) && settle(game, error);
    int64_t done = 0;
    for (replay_status_t status = REPLAY_WAITING;
         ok && done < ticks && status != REPLAY_FINISHED;) {
        status = replay_tick(replay, &game->simulation, error);
        ok = status != REPLAY_FAILED && settle(game, error) &&
             (status != REPLAY_TICKED || report_ticks(game, ++done, 0, error));
    }
    return end_step(game, ok, error);
}
