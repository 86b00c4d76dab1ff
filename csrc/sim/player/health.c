#include "sim/player/health.h"

#include <assert.h>
#include <math.h>

#include "base/numbers.h"
#include "sim/daylight.h"
#include "sim/player/hunger.h"
#include "sim/player/items.h"
#include "sim/surfaces.h"

enum {
    SAFE_FALL = 3,
    LAVA_DAMAGE = 4,
    VOID_DAMAGE = 4,
    VOID_DEPTH = 64,
    DROWNING_DAMAGE = 2,
    AIR_REFILL_PER_TICK = 5,
    FIRE_BURN_TICKS = 4 * TICKS_PER_SECOND,
    LAVA_BURN_TICKS = 8 * TICKS_PER_SECOND,
    REGENERATION_DELAY_TICKS = 4 * TICKS_PER_SECOND, // from a hit to the first point that heals
    REGENERATION_INTERVAL_TICKS = 2 * TICKS_PER_SECOND,
};

#define FALL_TOLERANCE 1e-4 // so that rounding does not make a fall of four blocks one of three

typedef struct {
    int amount;
    death_cause_t cause;
} player_damage_t;

static player_damage_t greater(player_damage_t a, player_damage_t b) {
    return b.amount > a.amount ? b : a;
}

static bool touches(const damage_context_t *context, hazard_t hazard) {
    return context->contact->hazards >> hazard & 1;
}

// Contact lasts for many ticks, so the caller applies this only once the last hit's cooldown is
// over.
static player_damage_t contact_damage(const damage_context_t *context) {
    if (context->contact->lava) return (player_damage_t){LAVA_DAMAGE, DEATH_BY_LAVA};
    if (touches(context, HAZARD_FIRE)) return (player_damage_t){1, DEATH_BY_FIRE};
    if (touches(context, HAZARD_THORNS)) return (player_damage_t){1, DEATH_BY_THORNS};
    if (touches(context, HAZARD_HEAT) && !context->is_sneaking)
        return (player_damage_t){1, DEATH_BY_HOT_GROUND};
    return (player_damage_t){0};
}

static player_damage_t update_air(player_t *player, bool is_safe) {
    int *air = &player->saved.air;
    const bool holds_breath = player->eye_in_water && !is_safe;
    player->drowning_ticks = holds_breath && *air == 0 ? player->drowning_ticks + 1 : 0;
    *air = clamp_int(*air + (holds_breath ? -1 : AIR_REFILL_PER_TICK), 0, AIR_MAX);
    if (player->drowning_ticks < TICKS_PER_SECOND) return (player_damage_t){0};
    player->drowning_ticks = 0;
    return (player_damage_t){DROWNING_DAMAGE, DEATH_BY_DROWNING};
}

static player_damage_t update_burning(player_t *player, const damage_context_t *context,
                                      bool is_safe, sim_events_t *events) {
    const contact_t *contact = context->contact;
    int *ticks = &player->burn_ticks;
    if (contact->water && player->is_burning)
        event_at(events, CR_EVENT_FIZZ, player->saved.position, contact->water);
    const int ignition_ticks = contact->lava                   ? LAVA_BURN_TICKS
                               : touches(context, HAZARD_FIRE) ? FIRE_BURN_TICKS
                                                               : 0;
    *ticks = contact->water || is_safe ? 0 : max_int(*ticks - 1, ignition_ticks);
    player->is_burning = *ticks > 0;
    const bool deals_damage =
        player->is_burning && !ignition_ticks && *ticks % TICKS_PER_SECOND == 0;
    return (player_damage_t){deals_damage, DEATH_BY_BURNING};
}

static bool armour_protects_from(death_cause_t cause) {
    return cause == DEATH_BY_LAVA || cause == DEATH_BY_FIRE || cause == DEATH_BY_THORNS ||
           cause == DEATH_BY_HOT_GROUND || cause == DEATH_BY_EXPLOSION;
}

// Each point of armour stops 4% of the damage. A heavy hit gets past some of the points, and fewer
// if the armour is tough. Returns the whole points of health that are lost.
static int pass_through_armour(simulation_t *simulation, player_t *player, int amount) {
    const double points = player_armour_points(player, simulation->items);
    if (points == 0) return amount;
    double toughness = 0;
    for (int slot = CR_SLOT_ARMOUR; slot < CR_SLOT_OFF_HAND; slot++) {
        item_stack_t *piece = &player->inventory.slots[slot];
        const item_def_t *def = stack_def(simulation->items, *piece);
        toughness += def->toughness;
        if (def->armour_points > 0)
            player_wear_out(simulation, player, piece, max_int(amount / 4, 1));
    }
    const double effective = fmin(fmax(points - amount / (2 + toughness / 4), points / 5), 20);
    player->unpaid_damage += amount * (1 - effective / 25);
    const int lost = (int)player->unpaid_damage;
    player->unpaid_damage -= lost;
    return lost;
}

static bool is_immune(const simulation_t *simulation, const player_t *player) {
    return !simulation_rules(simulation)->damage || player->saved.mode != MODE_WALK;
}

void player_hurt(simulation_t *simulation, player_t *player, int amount, death_cause_t cause) {
    if (amount <= 0 || !player_is_alive(player) || is_immune(simulation, player)) return;
    if (armour_protects_from(cause)) {
        amount = pass_through_armour(simulation, player, amount);
        hunger_exhaust(simulation, player, EXHAUSTION_OF_DAMAGE);
    }
    player->saved.health = max_int(player->saved.health - amount, 0);
    player->hurt_ticks = HURT_TICKS;
    player->regeneration_ticks = 0;
    if (!player_is_alive(player)) player->cause_of_death = cause;
    report_by_player(simulation, player, (sim_event_t){.kind = CR_EVENT_HURT});
}

bool player_is_in_void(const simulation_t *simulation, const player_t *player) {
    return player->saved.position[AXIS_Y] <= simulation->world->extent.min_y - VOID_DEPTH;
}

// Slime does not save a player who sneaks.
static player_damage_t fall_damage(const damage_context_t *context) {
    const bool is_braced = context->is_sneaking && context->contact->surface == SURFACE_SLIME;
    const surface_def_t *surface =
        surface_def(is_braced ? SURFACE_PLAIN : context->contact->surface);
    const double blocks = floor(context->fall * surface->fall_height + FALL_TOLERANCE) - SAFE_FALL;
    const double amount = ceil(blocks * surface->fall_damage - FALL_TOLERANCE);
    return (player_damage_t){(int)fmin(amount, HEALTH_MAX), DEATH_BY_FALL};
}

static void regenerate(player_t *player) {
    assert(player_is_alive(player));
    if (player->saved.health == HEALTH_MAX) {
        player->regeneration_ticks = 0;
        return;
    }
    player->regeneration_ticks++;
    if (player->regeneration_ticks < REGENERATION_DELAY_TICKS) return;
    player->regeneration_ticks = REGENERATION_DELAY_TICKS - REGENERATION_INTERVAL_TICKS;
    player->saved.health++;
}

// Of several kinds of damage in one tick, only the greatest counts.
void health_advance(simulation_t *simulation, player_t *player, const damage_context_t *context) {
    if (player->hurt_ticks > 0) player->hurt_ticks--;
    if (!player_is_alive(player)) return;
    const bool is_safe = is_immune(simulation, player);
    player_damage_t damage = fall_damage(context);
    if (player->hurt_ticks == 0) damage = greater(damage, contact_damage(context));
    if (player->hurt_ticks == 0 && void_hurts(simulation) && player_is_in_void(simulation, player))
        damage = greater(damage, (player_damage_t){VOID_DAMAGE, DEATH_BY_VOID});
    damage = greater(damage, update_air(player, is_safe));
    damage = greater(damage, update_burning(player, context, is_safe, &simulation->events));
    if (damage.amount > 0 && !is_safe) player_hurt(simulation, player, damage.amount, damage.cause);
    else if (!is_survival(simulation)) regenerate(player);
}
