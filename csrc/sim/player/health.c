#include "sim/player/health.h"

#include <assert.h>
#include <math.h>

#include "base/numbers.h"
#include "sim/daylight.h"

enum {
    SAFE_FALL = 3,
    LAVA_DAMAGE = 4,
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

static player_damage_t update_air(player_t *player, bool is_immune) {
    int *air = &player->saved.air;
    const bool holds_breath = player->eye_in_water && !is_immune;
    player->drowning_ticks = holds_breath && *air == 0 ? player->drowning_ticks + 1 : 0;
    *air = clamp_int(*air + (holds_breath ? -1 : AIR_REFILL_PER_TICK), 0, AIR_MAX);
    if (player->drowning_ticks < TICKS_PER_SECOND) return (player_damage_t){0};
    player->drowning_ticks = 0;
    return (player_damage_t){DROWNING_DAMAGE, DEATH_BY_DROWNING};
}

static player_damage_t update_burning(player_t *player, const damage_context_t *context,
                                      sim_events_t *events) {
    const contact_t *contact = context->contact;
    int *ticks = &player->burn_ticks;
    if (contact->water && player->is_burning)
        event_at(events, EVENT_FIZZ, player->saved.position, contact->water);
    const int ignition_ticks = contact->lava                   ? LAVA_BURN_TICKS
                               : touches(context, HAZARD_FIRE) ? FIRE_BURN_TICKS
                                                               : 0;
    *ticks = contact->water || context->is_immune ? 0 : max_int(*ticks - 1, ignition_ticks);
    player->is_burning = *ticks > 0;
    const bool deals_damage =
        player->is_burning && !ignition_ticks && *ticks % TICKS_PER_SECOND == 0;
    return (player_damage_t){deals_damage, DEATH_BY_BURNING};
}

static void apply_damage(player_t *player, player_damage_t damage, sim_events_t *events) {
    player->saved.health = max_int(player->saved.health - damage.amount, 0);
    player->hurt_ticks = HURT_TICKS;
    player->regeneration_ticks = 0;
    if (!player_is_alive(player)) player->cause_of_death = damage.cause;
    event_at(events, EVENT_HURT, player->saved.position, STATE_AIR);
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
void health_advance(player_t *player, const damage_context_t *context, sim_events_t *events) {
    if (player->hurt_ticks > 0) player->hurt_ticks--;
    if (!player_is_alive(player)) return;
    const double fall = fmin(context->fall + FALL_TOLERANCE, SAFE_FALL + HEALTH_MAX);
    player_damage_t damage = {(int)fall - SAFE_FALL, DEATH_BY_FALL};
    if (player->hurt_ticks == 0) damage = greater(damage, contact_damage(context));
    damage = greater(damage, update_air(player, context->is_immune));
    damage = greater(damage, update_burning(player, context, events));
    if (damage.amount > 0 && !context->is_immune) apply_damage(player, damage, events);
    else regenerate(player);
}
