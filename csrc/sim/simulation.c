#include "sim/simulation.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sim/blocks/block_ticks.h"
#include "sim/player/footsteps.h"
#include "sim/player/health.h"
#include "sim/player/interaction.h"
#include "sim/player/movement.h"
#include "sim/player/spawn.h"
#include "sim/replay/recorder.h"
#include "sim/replay/recording.h"
#include "world/eviction.h"

enum { REPEAT_TICKS = 15, VOID_DEPTH = 64 };

static ticket_t *add_exploring_ticket(const simulation_t *simulation, int distance,
                                      chunk_pos_t centre, cr_error *error) {
    const ticket_def_t def = {.radius = distance,
                              .stage = STAGE_LIT,
                              .explores = true,
                              .reporter = simulation->def.damage_reporter};
    return ticket_add(simulation->world, def, centre, error);
}

static bool add_player(simulation_t *simulation, cr_error *error) {
    const int count = simulation->players.count;
    assert(simulation->tickets.count == count);
    if (!array_reserve(&simulation->players, 1)) return fail_no_memory(error);
    if (!array_reserve(&simulation->tickets, 1)) return fail_no_memory(error);
    if (!array_reserve(&simulation->centres, count + 1)) return fail_no_memory(error);
    if (!array_reserve(&simulation->bodies, count + 1)) return fail_no_memory(error);
    player_t player = {0};
    player_place(&player, &simulation->spawn);
    const chunk_pos_t centre = player_chunk(&player);

    player_tickets_t tickets = {0};
    tickets.exploring = add_exploring_ticket(simulation, simulation->def.distance, centre, error);
    if (!tickets.exploring) return false;
    const ticket_def_t ticking = {.radius = RESIDENT_RADIUS, .stage = STAGE_BLOCKS};
    tickets.ticking = ticket_add(simulation->world, ticking, centre, error);
    if (!tickets.ticking) {
        ticket_remove(tickets.exploring);
        return false;
    }
    assert(tickets.ticking->offsets.count ==
           RESIDENT_COUNT); // at this radius, the circle fills the square
    simulation->players.items[simulation->players.count++] = player;
    simulation->tickets.items[simulation->tickets.count++] = tickets;
    return true;
}

static void remove_last_player(simulation_t *simulation) {
    const player_tickets_t tickets = simulation->tickets.items[--simulation->tickets.count];
    ticket_remove(tickets.ticking);
    ticket_remove(tickets.exploring);
    simulation->players.count--;
}

bool simulation_set_player_count(simulation_t *simulation, int count, cr_error *error) {
    assert(count >= 1);
    if (count > PLAYER_LIMIT)
        return fail(error, CR_REFUSED, "a game has at most %d players", PLAYER_LIMIT);
    if (count > 1 && simulation->recorder)
        return fail(error, CR_REFUSED, "a recording holds one player; stop recording first");
    while (simulation->players.count > count) remove_last_player(simulation);
    while (simulation->players.count < count)
        if (!add_player(simulation, error)) return false;
    return true;
}

bool simulation_start(simulation_t *simulation, world_t *world, simulation_def_t def,
                      cr_error *error) {
    *simulation = (simulation_t){.world = world, .def = def};
    world->game_tick_phase = 0;
    if (!spawn_new_player(world, &simulation->spawn, error)) return false;
    if (!add_player(simulation, error)) return false;
    simulation_load_player(simulation);
    return true;
}

void simulation_stop(simulation_t *simulation) {
    cr_error ignored;
    recording_finish(simulation, &ignored);
    while (simulation->players.count > 0) remove_last_player(simulation);
    free(simulation->players.items);
    free(simulation->tickets.items);
    free(simulation->centres.items);
    free(simulation->bodies.items);
    free(simulation->events.items);
    *simulation = (simulation_t){0};
}

bool simulation_set_distance(simulation_t *simulation, int distance, cr_error *error) {
    if (distance == simulation->def.distance) return true;
    for (int i = 0; i < simulation->players.count; i++) {
        ticket_t **exploring = &simulation->tickets.items[i].exploring;
        ticket_t *ticket = add_exploring_ticket(simulation, distance, (*exploring)->centre, error);
        if (!ticket) return false;
        ticket_remove(*exploring);
        *exploring = ticket;
    }
    simulation->def.distance = distance;
    return true;
}

void simulation_load_player(simulation_t *simulation) {
    const level_t *level = &simulation->world->save->level;
    player_place(simulation_first_player(simulation),
                 level->has_player ? &level->player : &simulation->spawn);
}

void simulation_store_player(simulation_t *simulation) {
    simulation->world->save->level.has_player = true;
    simulation->world->save->level.player = simulation_first_player(simulation)->saved;
}

static void move_tickets(simulation_t *simulation) {
    for (int i = 0; i < simulation->players.count; i++) {
        const chunk_pos_t centre = player_chunk(&simulation->players.items[i]);
        ticket_move(simulation->tickets.items[i].ticking, centre);
        ticket_move(simulation->tickets.items[i].exploring, centre);
    }
}

bool simulation_can_step(simulation_t *simulation) {
    move_tickets(simulation);
    bool is_ready = true;
    for (int i = 0; i < simulation->players.count; i++)
        is_ready &= ticket_advance(simulation->tickets.items[i].ticking);
    return is_ready;
}

void simulation_stream(simulation_t *simulation) {
    job_queue_collect(simulation->world->workers);
    move_tickets(simulation);
    for (int i = 0; i < simulation->players.count; i++)
        ticket_advance(simulation->tickets.items[i].exploring);
    world_evict_uncovered(simulation->world);
}

// Explored chunks become part of the saved world. Waiting for them keeps that set independent of
// thread timing.
bool simulation_settle(simulation_t *simulation, cr_error *error) {
    move_tickets(simulation);
    for (int i = 0; i < simulation->players.count; i++) {
        if (!ticket_wait(simulation->tickets.items[i].exploring, error)) return false;
        if (!ticket_wait(simulation->tickets.items[i].ticking, error)) return false;
    }
    world_evict_all_uncovered(simulation->world);
    return true;
}

static double clamp_real(double value, double limit) {
    return isnan(value) ? 0 : fmax(fmin(value, limit), -limit);
}

static void apply_look(player_record_t *player, const cr_input *input) {
    const double yaw = (input->has_look ? input->yaw : player->yaw) + input->turn_yaw;
    const double pitch = (input->has_look ? input->pitch : player->pitch) + input->turn_pitch;
    if (isfinite(yaw)) player->yaw = yaw;
    if (isfinite(pitch)) player->pitch = clamp_real(pitch, 90);
}

// Clamps or drops values that are out of range. A dead player can only respawn.
static cr_input effective_input(const simulation_t *simulation, const player_t *player,
                                cr_input input) {
    if (!player_is_alive(player)) return (cr_input){.respawn = input.respawn};
    input.forward = clamp_real(input.forward, 1);
    input.right = clamp_real(input.right, 1);
    if (input.select_slot < 0 || input.select_slot > HOTBAR_SLOTS) input.select_slot = 0;
    input.give &= input.given < simulation->world->registry->state_count;
    input.respawn = false;
    return input;
}

static void notify_reads(world_t *world, const player_t *player) {
    if (!world->listeners.first) return;
    const chunk_pos_t centre = player_chunk(player);
    for (int i = 0; i < RESIDENT_COUNT; i++)
        listeners_notify_read(&world->listeners, resident_chunk(centre, i));
}

static void place_on_ground_if_needed(const world_t *world, player_t *player) {
    if (!player->needs_ground) return;
    player_record_t record = player->saved;
    spawn_place_on_ground(world, &record);
    player_place(player, &record);
}

static void apply_selections(player_record_t *player, const cr_input *input) {
    if (input->toggle_flight) player->mode = player->mode == MODE_WALK ? MODE_FLY : MODE_WALK;
    if (input->cycle_mode) player->mode = (player->mode + 1) % MODE_COUNT;
    if (input->select_slot > 0) player->held_slot = input->select_slot - 1;
    if (input->give) player->hotbar[player->held_slot] = input->given;
}

// The bodies of the players who are not in noclip mode. That of `builder`, who may be NULL, is
// always included.
static bodies_t gather_bodies(simulation_t *simulation, const player_t *builder) {
    int count = 0;
    for (int i = 0; i < simulation->players.count; i++) {
        const player_t *player = &simulation->players.items[i];
        if (player == builder || player->saved.mode != MODE_NOCLIP)
            simulation->bodies.items[count++] = player_body(player);
    }
    return (bodies_t){simulation->bodies.items, count};
}

// A button triggers when it is pressed, and then repeats while it is held.
static bool button_triggers(player_t *player, bool is_held) {
    const bool triggers = is_held && player->repeat_ticks == 0;
    if (triggers) player->repeat_ticks = REPEAT_TICKS;
    player->repeat_ticks = is_held ? player->repeat_ticks - 1 : 0;
    return triggers;
}

static bool apply_buttons(simulation_t *simulation, player_t *player, const cr_input *input,
                          cr_error *error) {
    world_t *world = simulation->world;
    const bool triggers = button_triggers(player, input->attack || input->use);
    if (!triggers && !input->pick) return true;
    const ray_hit_t hit = interact_aim(world, player);
    if (input->pick) interact_pick(world->registry, &player->saved, hit);
    if (!triggers || !simulation_can_edit(simulation)) return true;

    const use_request_t use = {player, hit, input->sneak, gather_bodies(simulation, player),
                               &simulation->events};
    const bool ok = input->attack ? interact_attack(world, hit, &simulation->events, error)
                                  : interact_use(world, &use, error);
    if (ok || error->status != CR_REFUSED) return ok;
    // A block that the world's format cannot hold is no reason to end the game.
    report_fault(simulation->def.refusal_reporter, error);
    return true;
}

static bool advance_world(simulation_t *simulation, cr_error *error) {
    block_ticks_advance_clock(simulation->world);
    if (!simulation_can_edit(simulation)) return true;
    for (int i = 0; i < simulation->players.count; i++)
        simulation->centres.items[i] = player_chunk(&simulation->players.items[i]);
    const ticking_area_t area = {.centres = simulation->centres.items,
                                 .centre_count = simulation->players.count,
                                 .bodies = gather_bodies(simulation, NULL),
                                 .events = &simulation->events};
    return block_ticks_run(simulation->world, &area, error);
}

static void move_player(simulation_t *simulation, player_t *player, const cr_input *input) {
    const terrain_t terrain = world_terrain(simulation->world);
    contact_t contact;
    const double fall = player_move(player, &terrain, input, &contact);
    footsteps_advance(player, &contact, fall, input->sneak, &simulation->events);
    const damage_context_t context = {
        .contact = &contact,
        .fall = fall,
        .is_sneaking = input->sneak,
        .is_immune = simulation->world->save->level.harmless || player->saved.mode != MODE_WALK,
    };
    health_advance(player, &context, &simulation->events);
}

// Does nothing unless the player respawns, or has fallen out of the world.
static void return_to_spawn(const simulation_t *simulation, player_t *player, bool respawns) {
    const int void_y = simulation->world->extent.min_y - VOID_DEPTH;
    const bool is_in_void =
        player->saved.mode == MODE_WALK && player->saved.position[AXIS_Y] <= void_y;
    if (!respawns && !is_in_void) return;
    player_record_t record = player->saved;
    memcpy(record.position, simulation->spawn.position, sizeof record.position);
    record.mode = simulation->spawn.mode;
    if (respawns) {
        record.yaw = simulation->spawn.yaw;
        record.pitch = simulation->spawn.pitch;
        record.health = HEALTH_MAX;
        record.air = AIR_MAX;
    }
    player_place(player, &record);
    player->needs_ground = record.mode == MODE_WALK;
}

// Players take their turns in order, so of two who build in one cell, the first wins.
bool simulation_step(simulation_t *simulation, const cr_input *inputs, cr_error *error) {
    player_t *players = simulation->players.items;
    const int count = simulation->players.count;
    bool ok = true;
    for (int i = 0; i < count; i++) {
        player_t *player = &players[i];
        assert(chunk_equals(simulation->tickets.items[i].ticking->centre, player_chunk(player)));
        apply_look(&player->saved, &inputs[i]);
        const cr_input input = effective_input(simulation, player, inputs[i]);
        recorder_begin_tick(simulation, &input);
        notify_reads(simulation->world, player);
        place_on_ground_if_needed(simulation->world, player);
        apply_selections(&player->saved, &input);
        if (ok) ok = apply_buttons(simulation, player, &input, error);
    }
    if (ok) ok = advance_world(simulation, error);
    for (int i = 0; i < count; i++) {
        const cr_input input = effective_input(simulation, &players[i], inputs[i]);
        move_player(simulation, &players[i], &input);
        return_to_spawn(simulation, &players[i], input.respawn);
    }
    simulation_store_player(simulation);
    recorder_end_tick(simulation);
    return ok;
}
