#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "api/handle.h"
#include "sim/simulation.h"
#include "stream/pipeline.h"

_Static_assert((int)CR_WALK == MODE_WALK && (int)CR_FLY == MODE_FLY &&
                   (int)CR_NOCLIP == MODE_NOCLIP,
               "modes are passed through as they are");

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
    const bool is_skipped = game->simulation.world->skips_damage && damage->status != CR_REFUSED;
    if (!is_skipped && game->damage.status == CR_OK) game->damage = *damage;
}

cr_status cr_game_create(cr_world *world, int32_t distance, cr_game **game, cr_error *error) {
    if (!check_world(world, error) || !check_given(game, error)) return error->status;
    if (world->has_game)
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
    world->has_game = true;
    return status_of(true, error);
}

void cr_game_destroy(cr_game *game) {
    if (!game || !is_own_world(game->owner->world)) return;
    simulation_stop(&game->simulation);
    game->owner->has_game = false;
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

cr_status cr_game_step(cr_game *game, const cr_input *input, int32_t ticks, cr_error *error) {
    bool ok = check_game(game, error) && check_given(input, error) &&
              check_input(game, input, ticks, error) && settle(game, error);
    for (int tick = 0; ok && tick < ticks; tick++)
        ok = simulation_tick(&game->simulation, input, error) && settle(game, error);
    return status_of(ok && take_problem(&game->damage, error) &&
                         take_problem(&game->simulation.world->save_failure, error),
                     error);
}

cr_status cr_game_get_player(cr_game *game, cr_player *player, cr_error *error) {
    if (!check_game(game, error) || !check_given(player, error)) return error->status;
    const player_record_t *saved = &game->simulation.player.saved;
    *player = (cr_player){
        .yaw = saved->yaw,
        .pitch = saved->pitch,
        .mode = (cr_mode)saved->mode,
        .held = saved->hotbar[saved->held_slot],
        .on_ground = game->simulation.player.on_ground,
    };
    memcpy(player->position, saved->position, sizeof player->position);
    return status_of(true, error);
}

cr_status cr_game_set_player(cr_game *game, const cr_player *player, cr_error *error) {
    if (!check_game(game, error) || !check_given(player, error) ||
        !check_state(game->owner->world, player->held, error))
        return error->status;
    player_t *current = &game->simulation.player;
    player_record_t record = current->saved;
    bool moved = false;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        moved |= record.position[axis] != player->position[axis];
        record.position[axis] = player->position[axis];
    }
    record.yaw = player->yaw;
    record.pitch = player->pitch;
    record.mode = (move_mode_t)player->mode;
    record.hotbar[record.held_slot] = player->held;
    if (!player_record_is_valid(&record))
        return status_of(fail(error, CR_BAD_ARGUMENT,
                              "the player must be within the world, with a known mode, a finite "
                              "yaw and a pitch from -90 to 90"),
                         error);
    if (moved) player_place(current, &record);
    current->saved = record;
    simulation_record_player(&game->simulation);
    return status_of(true, error);
}

cr_status cr_game_describe(cr_game *game, cr_game_stats *stats, cr_error *error) {
    if (!check_game(game, error) || !check_given(stats, error) || !count_updates(game, error))
        return error->status;
    *stats = (cr_game_stats){game->simulation.world->chunks.count, game->shown.count,
                             game->meshed_sections};
    return status_of(true, error);
}
