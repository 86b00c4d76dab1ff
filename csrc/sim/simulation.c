#include "sim/simulation.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "sim/hands.h"
#include "sim/spawn.h"
#include "stream/pipeline.h"

enum { REPEAT_TICKS = 15, LOST_BELOW_WORLD = 64 };

bool simulation_start(simulation_t *simulation, world_t *world, view_def_t view, cr_error *error) {
    *simulation = (simulation_t){.world = world};
    view.inhabited = true;
    simulation->view_def = view;
    if (!spawn_new_player(world, &simulation->spawn, error)) return false;
    player_place(&simulation->player,
                 world->level.has_player ? &world->level.player : &simulation->spawn);
    simulation->view = view_open(world, view, error);
    return simulation->view != NULL;
}

void simulation_stop(simulation_t *simulation) {
    view_close(simulation->view);
    simulation->view = NULL;
    free(simulation->events.items);
    simulation->events = (sim_events_t){0};
}

chunk_pos_t simulation_centre(const simulation_t *simulation) {
    const double *feet = simulation->player.saved.position;
    return chunk_at((int32_t)floor(feet[AXIS_X]), (int32_t)floor(feet[AXIS_Z]));
}

bool simulation_can_tick(simulation_t *simulation) {
    bool ready = true;
    for (int i = 0; i < AROUND_COUNT; i++)
        ready &= world_want(simulation->world, around_chunk(simulation_centre(simulation), i),
                            STAGE_BLOCKS, 0);
    return ready;
}

ray_hit_t simulation_aim(const simulation_t *simulation) {
    const terrain_t terrain = world_terrain(simulation->world);
    double eye[AXIS_COUNT];
    double direction[AXIS_COUNT];
    player_eye(&simulation->player, 1, eye);
    look_direction(simulation->player.saved.yaw, simulation->player.saved.pitch, direction);
    return terrain_raycast(&terrain, eye, direction, PLAYER_REACH);
}

// A button acts when it goes down, and then at intervals while it is held.
static bool use_hands(simulation_t *simulation, const cr_input *input, cr_error *error) {
    const bool pressing = input->attack || input->use;
    const bool acts = pressing && simulation->repeat_ticks == 0;
    simulation->repeat_ticks = acts       ? REPEAT_TICKS - 1
                               : pressing ? simulation->repeat_ticks - 1
                                          : 0;
    if (!acts && !input->pick) return true;
    const ray_hit_t hit = simulation_aim(simulation);
    world_t *world = simulation->world;
    if (input->pick) hands_pick(world->registry, &simulation->player.saved, hit);
    if (!acts || !world_is_writable(world)) return true;
    if (input->attack ? hands_attack(world, hit, error)
                      : hands_use(world, &simulation->player, hit, input->sneak, error))
        return true;
    // A block that the world's format cannot hold is no reason to end the game.
    if (error->status != CR_REFUSED) return false;
    if (simulation->view_def.report)
        simulation->view_def.report(error, simulation->view_def.report_context);
    return true;
}

static void switch_modes(player_record_t *player, const cr_input *input) {
    if (input->toggle_flight) player->mode = player->mode == MODE_WALK ? MODE_FLY : MODE_WALK;
    if (input->cycle_mode) player->mode = (player->mode + 1) % MODE_COUNT;
    if (input->select_slot > 0) player->held_slot = input->select_slot - 1;
    if (input->give) player->hotbar[player->held_slot] = input->given;
}

static void rescue_if_lost(simulation_t *simulation) {
    player_record_t record = simulation->player.saved;
    const int lost_below = simulation->world->level.extent.min_y - LOST_BELOW_WORLD;
    if (record.mode != MODE_WALK || record.position[AXIS_Y] > lost_below) return;
    memcpy(record.position, simulation->spawn.position, sizeof record.position);
    record.mode = MODE_FLY; // the ground there may have been dug away since
    player_place(&simulation->player, &record);
}

void simulation_record_player(simulation_t *simulation) {
    simulation->world->level.has_player = true;
    simulation->world->level.player = simulation->player.saved;
}

bool simulation_tick(simulation_t *simulation, const cr_input *input, cr_error *error) {
    level_t *level = &simulation->world->level;
    const terrain_t terrain = world_terrain(simulation->world);
    switch_modes(&simulation->player.saved, input);
    const bool ok = use_hands(simulation, input, error);
    player_move(&simulation->player, &terrain, input);
    level->time += level->time < INT64_MAX;
    rescue_if_lost(simulation);
    simulation_record_player(simulation);
    return ok;
}
