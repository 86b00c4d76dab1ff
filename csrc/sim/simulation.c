#include "sim/simulation.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "sim/spawn.h"
#include "stream/edit.h"
#include "stream/pipeline.h"

enum { REPEAT_TICKS = 15, LOST_BELOW_WORLD = 64 };

bool simulation_start(simulation_t *simulation, world_t *world, view_def_t view, cr_error *error) {
    *simulation = (simulation_t){.world = world};
    view.inhabited = true;
    if (!spawn_new_player(world, &simulation->spawn, error)) return false;
    player_place(&simulation->player,
                 world->level.has_player ? &world->level.player : &simulation->spawn);
    simulation->view = view_open(world, view, error);
    return simulation->view != NULL;
}

void simulation_stop(simulation_t *simulation) {
    view_close(simulation->view);
    simulation->view = NULL;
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

static bool can_place(const simulation_t *simulation, block_pos_t at, state_t state) {
    const world_t *world = simulation->world;
    const terrain_t terrain = world_terrain(world);
    const body_t body = player_body(&simulation->player);
    const int slot = chunk_table_find(&world->chunks, chunk_at(at.x, at.z));
    return extent_holds(terrain.extent, at.y) && within_world_radius(at.x, at.z) &&
           slot != NO_SLOT && world->chunks.blocks[slot] &&
           world->registry->replaceable[terrain_state(&terrain, at)] &&
           !body_overlaps(&body, world->registry->collision[state], at);
}

static bool place_held_block(simulation_t *simulation, ray_hit_t hit, cr_error *error) {
    const player_record_t *player = &simulation->player.saved;
    const state_t state = player->hotbar[player->held_slot];
    const block_pos_t at = simulation->world->registry->replaceable[hit.state]
                               ? hit.block
                               : block_beside(hit.block, hit.face);
    return state == STATE_AIR || !can_place(simulation, at, state) ||
           world_set_block(simulation->world, at, state, error);
}

static void pick_block(player_record_t *player, state_t state) {
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        if (player->hotbar[slot] == state) player->held_slot = slot;
    player->hotbar[player->held_slot] = state;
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
    if (hit.found && input->pick) pick_block(&simulation->player.saved, hit.state);
    if (!hit.found || !acts || !world_is_writable(simulation->world)) return true;
    if (input->attack) return world_set_block(simulation->world, hit.block, STATE_AIR, error);
    return place_held_block(simulation, hit, error);
}

static void switch_modes(player_record_t *player, const cr_input *input) {
    if (input->toggle_flight) player->mode = player->mode == MODE_WALK ? MODE_FLY : MODE_WALK;
    if (input->cycle_mode) player->mode = (player->mode + 1) % MODE_COUNT;
    if (input->select_slot > 0) player->held_slot = input->select_slot - 1;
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
