// Starts and stops a simulation, and keeps its players' chunks resident. step.c has the tick.
#include "sim/simulation.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "sim/active_chunks.h"
#include "sim/entity/entities.h"
#include "sim/inventory/containers.h"
#include "sim/inventory/menu.h"
#include "sim/player/advancements.h"
#include "sim/player/player_tags.h"
#include "sim/player/spawn.h"
#include "sim/replay/recorder.h"
#include "sim/replay/recording.h"
#include "sim/ticking.h"
#include "world/eviction.h"

static ticket_t *add_exploring_ticket(const simulation_t *simulation, int distance,
                                      chunk_pos_t centre, cr_error *error) {
    const ticket_def_t def = {.radius = distance,
                              .stage = STAGE_LIT,
                              .explores = true,
                              .reporter = simulation->def.damage_reporter};
    return ticket_add(simulation->world, def, centre, error);
}

static player_t new_player(const simulation_t *simulation) {
    player_t player;
    spawn_equip_player(simulation->items, simulation_rules(simulation), &player);
    player_place(&player, &simulation->spawn);
    if (is_survival(simulation) && player.saved.mode != MODE_WALK) {
        player.saved.mode = MODE_WALK;
        player.needs_ground = true;
    }
    return player;
}

static bool add_player(simulation_t *simulation, cr_error *error) {
    const int count = simulation->players.count;
    assert(simulation->tickets.count == count);
    if (!array_reserve(&simulation->players, 1)) return fail_no_memory(error);
    if (!array_reserve(&simulation->tickets, 1)) return fail_no_memory(error);
    if (!array_reserve(&simulation->bodies, count + 1)) return fail_no_memory(error);
    const player_t player = new_player(simulation);
    const chunk_pos_t centre = player_chunk(&player);

    player_tickets_t tickets = {0};
    tickets.exploring = add_exploring_ticket(simulation, simulation->def.distance, centre, error);
    if (!tickets.exploring) return false;
    const ticket_def_t ticking = ticking_ticket(simulation_rules(simulation));
    tickets.ticking = ticket_add(simulation->world, ticking, centre, error);
    if (!tickets.ticking) {
        ticket_remove(tickets.exploring);
        return false;
    }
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
    if (simulation->players.count > count && !world_flush(simulation->world, error)) return false;
    while (simulation->players.count > count) remove_last_player(simulation);
    while (simulation->players.count < count)
        if (!add_player(simulation, error)) return false;
    return true;
}

static bool flush_player(simulation_t *simulation, cr_error *error) {
    save_t *save = simulation->world->save;
    if (simulation->players.count == 0 || !save->level.has_player) return true;
    buffer_t tags = {0};
    player_put_tags(&tags, simulation->world, simulation_first_player(simulation));
    // An imported world's spawn follows its level.dat, which another program may change.
    if (is_survival(simulation) && save->level.is_native && !save->level.is_imported)
        player_put_spawn(&tags, &simulation->spawn);
    const bool ok = save_set_player_tags(save, &tags, error);
    buffer_free(&tags);
    return ok;
}

static bool on_flush(listener_t *listener, cr_error *error) {
    simulation_t *simulation = (simulation_t *)listener;
    if (simulation->is_flushing) return true;
    simulation->is_flushing = true;
    bool ok = containers_flush(simulation, error);
    if (ok) ok = entities_flush(simulation, error);
    if (ok) ok = flush_player(simulation, error);
    simulation->is_flushing = false;
    return ok;
}

static void set_phase_from_age(world_t *world) {
    world->game_tick_phase = (int)(world->save->level.age % TICKS_PER_GAME_TICK);
}

static bool start_parts(simulation_t *simulation, cr_error *error) {
    save_t *save = simulation->world->save;
    set_phase_from_age(simulation->world);
    if (!save_load_items(save, error)) return false;
    simulation->items = &save->items;
    simulation->active_chunks = active_chunks_create(simulation, error);
    if (!simulation->active_chunks) return false;
    simulation->entities = entities_create(simulation, error);
    if (!simulation->entities) return false;
    simulation->containers = containers_create(simulation, error);
    return simulation->containers != NULL;
}

// Only a simulation that has started whole may write to the world.
static void start_listening(simulation_t *simulation) {
    simulation->listener.flush = on_flush;
    listeners_add(&simulation->world->listeners, &simulation->listener);
}

bool simulation_start_empty(simulation_t *simulation, world_t *world, cr_error *error) {
    *simulation = (simulation_t){.world = world};
    if (!start_parts(simulation, error)) return false;
    start_listening(simulation);
    return true;
}

bool simulation_start(simulation_t *simulation, world_t *world, simulation_def_t def,
                      cr_error *error) {
    *simulation = (simulation_t){.world = world, .def = def};
    if (!start_parts(simulation, error)) return false;
    if (!spawn_new_player(world, &simulation->spawn, error)) return false;
    if (!add_player(simulation, error)) return false;
    if (!simulation_reload(simulation, error)) return false;
    start_listening(simulation);
    return true;
}

void simulation_stop(simulation_t *simulation) {
    cr_error error;
    recording_finish(simulation, &error);
    if (simulation->listener.flush) {
        if (!on_flush(&simulation->listener, &error)) simulation->world->save->failure = error;
        listeners_remove(&simulation->listener);
    }
    active_chunks_destroy(simulation->active_chunks);
    generator_destroy(simulation->tree_generator);
    containers_destroy(simulation->containers);
    entities_destroy(simulation->entities);
    while (simulation->players.count > 0) remove_last_player(simulation);
    free(simulation->players.items);
    free(simulation->tickets.items);
    free(simulation->bodies.items);
    free(simulation->area.chunks.items);
    free(simulation->area.centres.items);
    map_free(&simulation->area.index_by_chunk);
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

void simulation_set_rules(simulation_t *simulation, const cr_rules *rules) {
    const bool begins_survival = rules->game_mode == CR_SURVIVAL && !is_survival(simulation);
    simulation->world->save->level.rules = *rules;
    for (int i = 0; begins_survival && i < simulation->players.count; i++)
        simulation->players.items[i].saved.mode = MODE_WALK;
    simulation_store_player(simulation);
}

bool simulation_reload(simulation_t *simulation, cr_error *error) {
    const level_t *level = &simulation->world->save->level;
    set_phase_from_age(simulation->world);
    containers_reset(simulation);
    entities_reset(simulation);
    player_read_spawn(level->player_tags, &simulation->spawn);
    player_t player = new_player(simulation);
    if (level->has_player) player_place(&player, &level->player);
    const bool has_tags = level->has_player && level->player_tags.type != NBT_END;
    if (has_tags && !player_read_tags(level->player_tags, simulation->world, &player, error))
        return false;
    menu_put_away(simulation->items, &player.inventory); // a save keeps no menu open
    *simulation_first_player(simulation) = player;
    return true;
}

void simulation_store_player(simulation_t *simulation) {
    simulation->world->save->level.has_player = true;
    simulation->world->save->level.player = simulation_first_player(simulation)->saved;
}

static bool has_def(const ticket_t *ticket, ticket_def_t def) {
    return ticket->def.radius == def.radius && ticket->def.stage == def.stage;
}

// The tickets follow the players and the rules.
static bool move_tickets(simulation_t *simulation, cr_error *error) {
    const ticket_def_t def = ticking_ticket(simulation_rules(simulation));
    bool has_flushed = false;
    for (int i = 0; i < simulation->players.count; i++) {
        player_tickets_t *tickets = &simulation->tickets.items[i];
        const chunk_pos_t centre = player_chunk(&simulation->players.items[i]);
        if (chunk_equals(tickets->ticking->centre, centre) && has_def(tickets->ticking, def))
            continue;
        if (!has_flushed && !world_flush(simulation->world, error)) return false;
        has_flushed = true;
        if (!has_def(tickets->ticking, def)) {
            ticket_t *ticket = ticket_add(simulation->world, def, centre, error);
            if (!ticket) return false;
            ticket_remove(tickets->ticking);
            tickets->ticking = ticket;
        }
        ticket_move(tickets->ticking, centre);
        ticket_move(tickets->exploring, centre);
    }
    return true;
}

bool simulation_can_step(simulation_t *simulation) {
    bool is_ready = move_tickets(simulation, &simulation->world->job_failure);
    for (int i = 0; i < simulation->players.count; i++)
        is_ready &= ticket_advance(simulation->tickets.items[i].ticking);
    return is_ready;
}

void simulation_stream(simulation_t *simulation) {
    job_queue_collect(simulation->world->workers);
    move_tickets(simulation, &simulation->world->job_failure);
    for (int i = 0; i < simulation->players.count; i++)
        ticket_advance(simulation->tickets.items[i].exploring);
    world_evict_uncovered(simulation->world);
}

// Explored chunks become part of the saved world. Waiting for them keeps that set independent of
// thread timing.
bool simulation_settle(simulation_t *simulation, cr_error *error) {
    if (!move_tickets(simulation, error)) return false;
    for (int i = 0; i < simulation->players.count; i++) {
        if (!ticket_wait(simulation->tickets.items[i].exploring, error)) return false;
        if (!ticket_wait(simulation->tickets.items[i].ticking, error)) return false;
    }
    world_evict_all_uncovered(simulation->world);
    return true;
}

bool simulation_begin_change(simulation_t *simulation, cr_error *error) {
    if (!simulation_settle(simulation, error)) return false;
    return ticking_follow_players(simulation, error);
}

bool simulation_end_change(simulation_t *simulation, cr_error *error) {
    simulation_store_player(simulation);
    return recorder_note_change(simulation, error);
}

uint64_t simulation_random(const simulation_t *simulation, block_pos_t at, int purpose) {
    const level_t *level = &simulation->world->save->level;
    uint64_t hash = hash_combine((uint64_t)level->seed, level->age);
    hash = hash_combine(hash, (int64_t)((uint64_t)(uint32_t)at.x << 32 | (uint32_t)at.z));
    return hash_combine(hash, (int64_t)((uint64_t)(uint32_t)at.y << 32 | (uint32_t)purpose));
}

bodies_t simulation_bodies(simulation_t *simulation, const player_t *builder) {
    int count = 0;
    for (int i = 0; i < simulation->players.count; i++) {
        const player_t *player = &simulation->players.items[i];
        if (player == builder || player->saved.mode != MODE_NOCLIP)
            simulation->bodies.items[count++] = player_body(player);
    }
    return (bodies_t){simulation->bodies.items, count};
}

void report_by_player(simulation_t *simulation, player_t *player, sim_event_t event) {
    const double *at = event.position;
    if (at[AXIS_X] == 0 && at[AXIS_Y] == 0 && at[AXIS_Z] == 0)
        memcpy(event.position, player->saved.position, sizeof event.position);
    event.player = (int)(player - simulation->players.items) + 1;
    assert(event.player >= 1 && event.player <= simulation->players.count);
    event_add(&simulation->events, event);
    advancements_note(simulation, player, &event);
}
