#include "sim/simulation.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "sim/blocks/block_ticks.h"
#include "sim/player/footsteps.h"
#include "sim/player/health.h"
#include "sim/player/interaction.h"
#include "sim/player/movement.h"
#include "sim/player/spawn.h"
#include "sim/replay/recorder.h"
#include "sim/replay/recording.h"
#include "world/pipeline.h"

enum { REPEAT_TICKS = 15, LOST_BELOW_WORLD = 64 };

bool simulation_start(simulation_t *simulation, world_t *world, view_def_t view, cr_error *error) {
    *simulation = (simulation_t){.world = world};
    view.inhabited = true;
    simulation->view_def = view;
    if (!spawn_new_player(world, &simulation->spawn, error)) return false;
    simulation_restore_player(simulation);
    simulation->view = view_open(world, view, error);
    return simulation->view != NULL;
}

void simulation_stop(simulation_t *simulation) {
    cr_error ignored;
    recording_finish(simulation, &ignored);
    view_close(simulation->view);
    simulation->view = NULL;
    free(simulation->events.items);
    simulation->events = (sim_events_t){0};
}

chunk_pos_t simulation_centre(const simulation_t *simulation) {
    const block_pos_t feet = player_cell(&simulation->player, 0);
    return chunk_at(feet.x, feet.z);
}

bool simulation_can_tick(simulation_t *simulation) {
    bool ready = true;
    for (int i = 0; i < RESIDENT_COUNT; i++)
        ready &= world_want(simulation->world, resident_chunk(simulation_centre(simulation), i),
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
    sim_events_t *events = &simulation->events;
    if (input->pick) interact_pick(world->registry, &simulation->player.saved, hit);
    if (!acts || !simulation_can_edit(simulation)) return true;
    if (input->attack ? interact_attack(world, hit, events, error)
                      : interact_use(world, &simulation->player, hit, input->sneak, events, error))
        return true;
    // A block that the world's format cannot hold is no reason to end the game.
    if (error->status != CR_REFUSED) return false;
    if (simulation->view_def.report)
        simulation->view_def.report(error, simulation->view_def.report_context);
    return true;
}

static double within_one(double value) { return isnan(value) ? 0 : fmax(fmin(value, 1), -1); }

// The dead can only respawn.
static cr_input effective_input(const simulation_t *simulation, cr_input input) {
    if (!player_is_alive(&simulation->player)) return (cr_input){.respawn = input.respawn};
    input.forward = within_one(input.forward);
    input.right = within_one(input.right);
    if (input.select_slot < 0 || input.select_slot > HOTBAR_SLOTS) input.select_slot = 0;
    input.give &= input.given < simulation->world->registry->state_count;
    input.respawn = false;
    return input;
}

static void make_choices(player_record_t *player, const cr_input *input) {
    if (input->toggle_flight) player->mode = player->mode == MODE_WALK ? MODE_FLY : MODE_WALK;
    if (input->cycle_mode) player->mode = (player->mode + 1) % MODE_COUNT;
    if (input->select_slot > 0) player->held_slot = input->select_slot - 1;
    if (input->give) player->hotbar[player->held_slot] = input->given;
}

static bool advance_world(simulation_t *simulation, cr_error *error) {
    level_t *level = &simulation->world->level;
    level->time += level->time < INT64_MAX;
    simulation->game_tick_phase = (simulation->game_tick_phase + 1) % TICKS_PER_GAME_TICK;
    const body_t body = player_body(&simulation->player);
    const block_tick_step_t step = {
        .centre = simulation_centre(simulation),
        .is_game_tick = simulation->game_tick_phase == 0,
        .body = simulation->player.saved.mode == MODE_NOCLIP ? NULL : &body,
        .events = &simulation->events,
    };
    return !simulation_can_edit(simulation) || block_ticks_advance(simulation->world, &step, error);
}

static void advance_player(simulation_t *simulation, const cr_input *input) {
    player_t *player = &simulation->player;
    const terrain_t terrain = world_terrain(simulation->world);
    contact_t contact;
    const exposure_t exposure = {
        .contact = &contact,
        .fall = player_move(player, &terrain, input, &contact),
        .is_sneaking = input->sneak,
        .is_immune = simulation->world->level.harmless || player->saved.mode != MODE_WALK,
    };
    footsteps_advance(player, &contact, exposure.fall, input->sneak, &simulation->events);
    health_advance(player, &exposure, &simulation->events);
}

static void find_footing(simulation_t *simulation) {
    if (!simulation->seeks_footing) return;
    simulation->seeks_footing = false;
    player_record_t record = simulation->player.saved;
    spawn_find_footing(simulation->world, &record);
    player_place(&simulation->player, &record);
}

// For one who respawns, or has fallen out of the world.
static void return_to_spawn(simulation_t *simulation, bool respawns) {
    player_record_t record = simulation->player.saved;
    const int lost_below = simulation->world->level.extent.min_y - LOST_BELOW_WORLD;
    if (!respawns && (record.mode != MODE_WALK || record.position[AXIS_Y] > lost_below)) return;
    memcpy(record.position, simulation->spawn.position, sizeof record.position);
    record.mode = simulation->spawn.mode;
    if (respawns) {
        record.yaw = simulation->spawn.yaw;
        record.pitch = simulation->spawn.pitch;
        record.health = HEALTH_MAX;
        record.air = AIR_MAX;
    }
    player_place(&simulation->player, &record);
    simulation->seeks_footing = record.mode == MODE_WALK;
}

void simulation_restore_player(simulation_t *simulation) {
    const level_t *level = &simulation->world->level;
    player_place(&simulation->player, level->has_player ? &level->player : &simulation->spawn);
    simulation->seeks_footing = false;
}

void simulation_record_player(simulation_t *simulation) {
    simulation->world->level.has_player = true;
    simulation->world->level.player = simulation->player.saved;
}

bool simulation_tick(simulation_t *simulation, const cr_input *input, cr_error *error) {
    const cr_input controls = effective_input(simulation, *input);
    recorder_begin_tick(simulation, &controls);
    for (int i = 0; i < RESIDENT_COUNT; i++)
        world_tell_of_reading(simulation->world, resident_chunk(simulation_centre(simulation), i));
    find_footing(simulation);
    make_choices(&simulation->player.saved, &controls);
    const bool ok = use_hands(simulation, &controls, error) && advance_world(simulation, error);
    advance_player(simulation, &controls);
    return_to_spawn(simulation, controls.respawn);
    simulation_record_player(simulation);
    recorder_end_tick(simulation);
    return ok;
}
