#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "api/handle.h"
#include "sim/blocks/block_ticks.h"
#include "sim/player/interaction.h"
#include "sim/replay/snapshot_bytes.h"
#include "view/view.h"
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

struct cr_game {
    cr_world *owner;
    simulation_t simulation;
    ARRAY_OF(cr_input) inputs; // for the later ticks of a step
    cr_error fault;            // the first since the last step

    // For the statistics. With no renderer to take the view's updates, the game keeps count of
    // them.
    view_t *view; // NULL until they are asked for
    map_t shown;  // chunks
    int64_t meshed_sections;
};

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
    if (!check_world(world, error) || !check_given(game, error)) return error->status;
    if (world->simulation)
        return status_of(fail(error, CR_REFUSED, "this world already has a game"), error);
    *game = create_game(world, distance, error);
    return status_of(*game != NULL, error);
}

void cr_game_destroy(cr_game *game) {
    if (!game || !is_own_world(game->owner->world)) return;
    view_close(game->view);
    simulation_stop(&game->simulation);
    game->owner->simulation = NULL;
    free(game->inputs.items);
    map_free(&game->shown);
    free(game);
}

static bool check_game(const cr_game *game, cr_error *error) {
    return check_given(game, error) && check_process(game->owner->world, error);
}

cr_status cr_game_add_player(cr_game *game, int32_t *index, cr_error *error) {
    if (!check_game(game, error) || !check_given(index, error)) return error->status;
    simulation_t *simulation = &game->simulation;
    *index = simulation->players.count;
    if (!simulation_set_player_count(simulation, *index + 1, error)) return error->status;
    player_t *player = &simulation->players.items[*index];
    player->needs_ground = player->saved.mode == MODE_WALK; // the spawn may have been built on
    return status_of(true, error);
}

int32_t cr_game_player_count(const cr_game *game) {
    return game ? game->simulation.players.count : 0;
}

static bool count_updates(cr_game *game, cr_error *error) {
    bool ok = true;
    for (view_update_t *update = NULL; (update = view_take_update(game->view, false));) {
        if (update->is_removal) map_remove(&game->shown, chunk_key(update->chunk));
        else ok &= map_put(&game->shown, chunk_key(update->chunk), 0);
        game->meshed_sections += __builtin_popcountll(update->mesh.sections);
        view_update_free(update);
    }
    return ok || fail_no_memory(error);
}

static bool settle_view(cr_game *game, cr_error *error) {
    const chunk_pos_t centre = player_chunk(simulation_first_player(&game->simulation));
    if (!view_settle(game->view, centre, game->simulation.def.distance, error)) return false;
    return count_updates(game, error);
}

// The view moves first, so that its ticket has let go of the land that is left behind.
static bool settle(cr_game *game, cr_error *error) {
    if (game->view && !settle_view(game, error)) return false;
    return simulation_settle(&game->simulation, error);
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
    return true;
}

static bool check_inputs(const cr_game *game, const cr_input *inputs, cr_error *error) {
    if (!check_game(game, error) || !check_given(inputs, error)) return false;
    for (int i = 0; i < game->simulation.players.count; i++)
        if (!check_input(game, &inputs[i], error)) return false;
    return true;
}

static bool check_ticks(int64_t ticks, cr_error *error) {
    return ticks >= 0 || fail(error, CR_BAD_ARGUMENT, "the count of ticks cannot be negative");
}

static bool report_ticks(const cr_game *game, int64_t done, int64_t total, cr_error *error) {
    return done % TICKS_PER_REPORT != 0 || world_report(game->simulation.world, done, total, error);
}

static cr_status end_step(cr_game *game, bool ok, cr_error *error) {
    if (ok) ok = take_fault(&game->fault, error);
    if (ok) ok = take_fault(&game->simulation.world->save->failure, error);
    return status_of(ok, error);
}

// What is left of an input after its first tick.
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
    if (!check_inputs(game, inputs, error) || !check_given(stepped, error)) return error->status;
    simulation_t *simulation = &game->simulation;
    simulation->events.count = 0;
    simulation_stream(simulation);
    *stepped = simulation_can_step(simulation);
    if (!*stepped && job_queue_thread_limit(simulation->world->workers) == 0)
        job_queue_wait(simulation->world->workers); // no other thread would ever do it
    bool ok = world_check_jobs(simulation->world, error);
    *stepped &= ok;
    if (*stepped) ok = simulation_step(simulation, inputs, error);
    return end_step(game, ok, error);
}

cr_status cr_world_tick(cr_world *world, const cr_cells *cells, int64_t ticks, cr_error *error) {
    if (!check_cells(world, cells, error) || !check_ticks(ticks, error) ||
        !world_check_writable(world->world, error))
        return error->status;
    return status_of(block_ticks_run_in(world->world, cells, ticks, error), error);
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

// NULL if there is none.
static player_t *find_player(cr_game *game, int32_t index, cr_error *error) {
    if (!check_game(game, error)) return NULL;
    const int count = game->simulation.players.count;
    if (index >= 0 && index < count) return &game->simulation.players.items[index];
    error_set(error, CR_BAD_ARGUMENT, "the game has no player %d; it has %d, numbered from 0",
              index, count);
    return NULL;
}

cr_status cr_game_get_player(cr_game *game, cr_player *player, cr_error *error) {
    return cr_game_get_nth_player(game, 0, player, error);
}

cr_status cr_game_set_player(cr_game *game, const cr_player *player, cr_error *error) {
    return cr_game_set_nth_player(game, 0, player, error);
}

cr_status cr_game_get_nth_player(cr_game *game, int32_t index, cr_player *player, cr_error *error) {
    const player_t *current = find_player(game, index, error);
    if (!current || !check_given(player, error)) return error->status;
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
        .cause_of_death = death_message(current->cause_of_death),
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

cr_status cr_game_set_nth_player(cr_game *game, int32_t index, const cr_player *player,
                                 cr_error *error) {
    player_t *current = find_player(game, index, error);
    if (!current || !check_given(player, error)) return error->status;
    player_record_t record;
    if (!read_player(game->owner->world, player, &record, error)) return error->status;
    bool has_moved = false;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        has_moved |= current->saved.position[axis] != record.position[axis];
    if (has_moved) player_place(current, &record);
    else player_update(current, &record);
    simulation_store_player(&game->simulation);
    return status_of(true, error);
}

cr_status cr_game_target(cr_game *game, int32_t index, cr_target *target, cr_error *error) {
    const player_t *player = find_player(game, index, error);
    if (!player || !check_given(target, error)) return error->status;
    world_t *world = game->simulation.world;
    chunk_pos_t within_reach[AROUND_COUNT];
    for (int i = 0; i < AROUND_COUNT; i++) within_reach[i] = around_chunk(player_chunk(player), i);
    if (!world_require(world, within_reach, AROUND_COUNT, STAGE_BLOCKS, error))
        return error->status;
    const ray_hit_t hit = interact_aim(world, player);
    *target = (cr_target){hit.found,
                          {hit.block.x, hit.block.y, hit.block.z},
                          (cr_face)hit.face,
                          hit.distance,
                          hit.state};
    return status_of(true, error);
}

static bool start_meshing(cr_game *game, cr_error *error) {
    const view_def_t def = {.distance = game->simulation.def.distance};
    game->view = view_open(game->simulation.world, def, error);
    return game->view && settle_view(game, error);
}

cr_status cr_game_describe(cr_game *game, cr_game_stats *stats, cr_error *error) {
    if (!check_game(game, error) || !check_given(stats, error)) return error->status;
    const bool ok = game->view ? count_updates(game, error) : start_meshing(game, error);
    *stats = (cr_game_stats){game->simulation.world->chunks.count, game->shown.count,
                             game->meshed_sections};
    return status_of(ok, error);
}

cr_status cr_game_snapshot(cr_game *game, cr_snapshot **snapshot, cr_error *error) {
    if (!check_game(game, error) || !check_given(snapshot, error)) return error->status;
    *snapshot = snapshot_take(&game->simulation, error);
    return status_of(*snapshot != NULL, error);
}

cr_status cr_game_restore(cr_game *game, cr_snapshot *snapshot, cr_error *error) {
    if (!check_game(game, error) || !check_given(snapshot, error)) return error->status;
    if (snapshot->world != game->simulation.world)
        return status_of(fail(error, CR_BAD_ARGUMENT, "the snapshot belongs to another world"),
                         error);
    game->simulation.events.count = 0;
    return status_of(snapshot_restore(snapshot, &game->simulation, error), error);
}

void cr_snapshot_destroy(cr_snapshot *snapshot) {
    if (snapshot && is_own_world(snapshot->world)) snapshot_destroy(snapshot);
}

cr_status cr_snapshot_to_bytes(cr_snapshot *snapshot, cr_bytes *bytes, cr_error *error) {
    if (!check_given(snapshot, error) || !check_process(snapshot->world, error) ||
        !check_given(bytes, error))
        return error->status;
    buffer_t buffer = {0};
    return hand_over_bytes(snapshot_to_bytes(snapshot, &buffer, error), &buffer, bytes, error);
}

cr_status cr_snapshot_from_bytes(cr_world *world, const uint8_t *bytes, size_t size,
                                 cr_snapshot **snapshot, cr_error *error) {
    if (!check_world(world, error) || !check_given(bytes, error) || !check_given(snapshot, error))
        return error->status;
    *snapshot = snapshot_from_bytes(world->world, bytes, size, error);
    return status_of(*snapshot != NULL, error);
}

cr_status cr_game_start_recording(cr_game *game, const char *path, cr_error *error) {
    return status_of(check_game(game, error) && check_given(path, error) &&
                         recording_start(&game->simulation, path, error),
                     error);
}

cr_status cr_game_stop_recording(cr_game *game, cr_error *error) {
    return status_of(check_game(game, error) && recording_finish(&game->simulation, error), error);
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
        if (status == REPLAY_TICKED && !report_ticks(game, ++done, 0, error)) return false;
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
