// One tick of the simulation, as a list of stages.
#include <assert.h>
#include <math.h>
#include <string.h>

#include "sim/growth/growth.h"
#include "sim/home/sleep.h"
#include "sim/inventory/menu.h"
#include "sim/player/advancements.h"
#include "sim/player/death.h"
#include "sim/player/footsteps.h"
#include "sim/player/health.h"
#include "sim/player/hunger.h"
#include "sim/player/interaction.h"
#include "sim/player/mining.h"
#include "sim/player/movement.h"
#include "sim/replay/recorder.h"
#include "sim/simulation.h"
#include "sim/ticking.h"

enum { REPEAT_TICKS = 15 };

#define EATING_SPEED 0.2 // of the usual

static double clamp_real(double value, double limit) {
    return isnan(value) ? 0 : fmax(fmin(value, limit), -limit);
}

static void apply_look(player_record_t *player, const cr_input *input) {
    const double yaw = (input->has_look ? input->yaw : player->yaw) + input->turn_yaw;
    const double pitch = (input->has_look ? input->pitch : player->pitch) + input->turn_pitch;
    if (isfinite(yaw)) player->yaw = yaw;
    if (isfinite(pitch)) player->pitch = clamp_real(pitch, 90);
}

static bool is_valid_action(const cr_action *action) {
    if (action->kind <= CR_ACTION_NONE || action->kind >= CR_ACTION_KINDS) return false;
    return !action->text || strlen(action->text) <= CR_ACTION_TEXT_LIMIT;
}

// Clamps or drops values that are out of range. A dead player can only respawn.
static cr_input effective_input(const simulation_t *simulation, const player_t *player,
                                cr_input input) {
    if (!player_is_alive(player)) return (cr_input){.respawn = input.respawn};
    input.forward = clamp_real(input.forward, 1);
    input.right = clamp_real(input.right, 1);
    if (input.select_slot < 0 || input.select_slot > HOTBAR_SLOTS) input.select_slot = 0;
    input.give &= input.given < simulation->world->registry->state_count;
    if (is_survival(simulation)) input.give = input.toggle_flight = input.cycle_mode = false;
    if (!is_valid_action(&input.action)) input.action = (cr_action){0};
    input.respawn = false;
    return input;
}

static void notify_reads(const simulation_t *simulation) {
    const listeners_t *listeners = &simulation->world->listeners;
    if (!listeners->first || !listeners->first->before_read) return;
    for (int player = 0; player < simulation->players.count; player++) {
        const ticket_t *ticket = simulation->tickets.items[player].ticking;
        for (int i = 0; i < ticket->offsets.count; i++)
            listeners_notify_read(listeners, ticket_chunk(ticket, i));
    }
}

static void apply_selections(const simulation_t *simulation, player_t *player,
                             const cr_input *input) {
    player_record_t *saved = &player->saved;
    if (input->toggle_flight) saved->mode = saved->mode == MODE_WALK ? MODE_FLY : MODE_WALK;
    if (input->cycle_mode) saved->mode = (saved->mode + 1) % MODE_COUNT;
    if (input->select_slot > 0 && input->select_slot - 1 != saved->held_slot) {
        saved->held_slot = input->select_slot - 1;
        player->eating_ticks = 0;
        player->mining.ticks = 0;
    }
    if (input->give) *player_held(player) = stack_of_state(simulation->items, input->given);
}

// A button triggers when it is pressed, and then repeats while it is held.
static bool button_triggers(player_t *player, bool is_held) {
    const bool triggers = is_held && player->repeat_ticks == 0;
    if (triggers) player->repeat_ticks = REPEAT_TICKS;
    player->repeat_ticks = is_held ? player->repeat_ticks - 1 : 0;
    return triggers;
}

// All that the use button does in a read-only world.
static bool look_inside(simulation_t *simulation, player_t *player, ray_hit_t hit,
                        cr_error *error) {
    bool opened = false;
    if (!hit.found || !simulation_rules(simulation)->interactions) return true;
    return menu_open(simulation, player, hit.block, &opened, error);
}

// In survival the attack button works for as long as it is held, instead of triggering.
static bool apply_buttons(simulation_t *simulation, player_t *player, const cr_input *input,
                          cr_error *error) {
    if (!eating_advance(simulation, player, input->use, error)) return false;
    const bool is_free = player->eating_ticks == 0 && player->sleep_ticks == 0;
    const bool can_edit = is_free && simulation_can_edit(simulation);
    const bool mines = is_survival(simulation) && input->attack;
    const bool triggers = button_triggers(player, !mines && (input->attack || input->use));
    ray_hit_t hit = {0};
    if (mines || triggers || input->pick) hit = interact_aim(simulation->world, player);
    if (input->pick) interact_pick(simulation, player, hit);
    if (!mining_advance(simulation, player, mines && can_edit ? hit : (ray_hit_t){0}, error))
        return false;
    if (!triggers || !is_free) return true;
    if (!can_edit) return input->attack || look_inside(simulation, player, hit, error);
    if (input->attack) return interact_attack(simulation, hit, error);
    return interact_use(simulation, player, hit, input->sneak, error);
}

static bool act(simulation_t *simulation, player_t *player, const cr_input *input,
                cr_error *error) {
    if (player->needs_ground && !respawn_find_ground(simulation, player, error)) return false;
    if (player->needs_ground) return true;
    apply_selections(simulation, player, input);
    if (!menu_advance(simulation, player, error)) return false;
    bool done = false;
    if (input->action.kind != CR_ACTION_NONE &&
        !menu_act(simulation, player, &input->action, &done, error))
        return false;
    return apply_buttons(simulation, player, input, error);
}

// What the world's format cannot hold is no reason to end the game.
static bool tolerate_refusal(const simulation_t *simulation, bool ok, cr_error *error) {
    if (ok || error->status != CR_REFUSED) return ok;
    report_fault(simulation->def.refusal_reporter, error);
    return true;
}

static cr_input limit_speed(const simulation_t *simulation, const player_t *player,
                            cr_input input) {
    input.sprint &= hunger_allows_sprint(simulation, player) && player->eating_ticks == 0;
    if (player->eating_ticks == 0) return input;
    input.forward *= EATING_SPEED;
    input.right *= EATING_SPEED;
    return input;
}

static bool move(simulation_t *simulation, player_t *player, cr_input input, cr_error *error) {
    if (player->needs_ground) return true; // their new place is not resident yet
    const terrain_t terrain = world_terrain(simulation->world);
    const cr_rules *rules = simulation_rules(simulation);
    const bool was_on_ground = player->on_ground;
    contact_t contact;
    double fall = 0;
    input = limit_speed(simulation, player, input);
    if (player->sleep_ticks > 0) contact = contact_of(player, &terrain, rules->surfaces);
    else fall = player_move(player, &terrain, &input, rules->surfaces, &contact);
    footsteps_advance(player, &contact, fall, input.sneak, &simulation->events);
    hunger_advance(simulation, player, &contact, was_on_ground && input.jump);
    health_advance(simulation, player, &(damage_context_t){&contact, fall, input.sneak});
    if (fall == 0 || !rules->growth || !simulation_can_edit(simulation)) return true;
    return growth_trample(simulation, player_cell(player, -0.2), fall, error);
}

static bool end_turn(simulation_t *simulation, player_t *player, const cr_input *given,
                     cr_error *error) {
    const cr_input input = effective_input(simulation, player, *given);
    if (!move(simulation, player, input, error)) return false;
    advancements_advance(simulation, player);
    return death_advance(simulation, player, input.respawn, error);
}

// Players take their turns in order, so of two who build in one cell, the first wins.
bool simulation_step(simulation_t *simulation, const cr_input *inputs, cr_error *error) {
    player_t *players = simulation->players.items;
    const int count = simulation->players.count;
    if (!ticking_follow_players(simulation, error)) return false;
    for (int i = 0; i < count; i++) {
        const ticket_t *ticket = simulation->tickets.items[i].ticking;
        assert(chunk_equals(ticket->centre, player_chunk(&players[i])));
        (void)ticket;
        apply_look(&players[i].saved, &inputs[i]);
    }
    if (!recorder_begin_tick(simulation, effective_input(simulation, players, inputs[0]), error))
        return false;
    notify_reads(simulation);

    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        const cr_input input = effective_input(simulation, &players[i], inputs[i]);
        ok = tolerate_refusal(simulation, act(simulation, &players[i], &input, error), error);
    }
    if (ok) ok = ticking_advance(simulation, error);
    if (ok) ok = sleep_advance(simulation, inputs, error);
    for (int i = 0; ok && i < count; i++)
        ok = tolerate_refusal(simulation, end_turn(simulation, &players[i], &inputs[i], error),
                              error);
    simulation_store_player(simulation);
    recorder_end_tick(simulation);
    return ok;
}
