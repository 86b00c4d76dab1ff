#include "sim/player/health.h"

#include <math.h>

#include "base/numbers.h"
#include "sim/daylight.h"

enum {
    SAFE_FALL = 3,
    LAVA_DAMAGE = 4,
    DROWNING_DAMAGE = 2,
    BREATH_PER_TICK = 5,
    FIRE_BURN_TICKS = 4 * TICKS_PER_SECOND,
    LAVA_BURN_TICKS = 8 * TICKS_PER_SECOND,
    REST_TICKS = 4 * TICKS_PER_SECOND, // from a hit to the first point that heals
    HEALING_TICKS = 2 * TICKS_PER_SECOND,
};

#define FALL_TOLERANCE 1e-4 // so that rounding does not make a fall of four blocks one of three

typedef struct {
    int damage;
    death_cause_t cause;
} harm_t;

static harm_t worse(harm_t a, harm_t b) { return b.damage > a.damage ? b : a; }

static bool touches(const exposure_t *exposure, hazard_t hazard) {
    return exposure->contact->hazards >> hazard & 1;
}

// These go on while the touch does, so they wait for the last hit to wear off.
static harm_t harm_from_touch(const exposure_t *exposure) {
    if (exposure->contact->lava) return (harm_t){LAVA_DAMAGE, DEATH_BY_LAVA};
    if (touches(exposure, HAZARD_FIRE)) return (harm_t){1, DEATH_BY_FIRE};
    if (touches(exposure, HAZARD_THORNS)) return (harm_t){1, DEATH_BY_THORNS};
    if (touches(exposure, HAZARD_HEAT) && !exposure->is_sneaking)
        return (harm_t){1, DEATH_BY_HOT_GROUND};
    return (harm_t){0};
}

static harm_t breathe(player_t *player, bool is_immune) {
    int *air = &player->saved.air;
    const bool holds_breath = player->eye_in_water && !is_immune;
    player->breathless_ticks = holds_breath && *air == 0 ? player->breathless_ticks + 1 : 0;
    *air = clamp_int(*air + (holds_breath ? -1 : BREATH_PER_TICK), 0, AIR_MAX);
    if (player->breathless_ticks < TICKS_PER_SECOND) return (harm_t){0};
    player->breathless_ticks = 0;
    return (harm_t){DROWNING_DAMAGE, DEATH_BY_DROWNING};
}

static harm_t burn(player_t *player, const exposure_t *exposure, sim_events_t *events) {
    const contact_t *contact = exposure->contact;
    int *ticks = &player->burn_ticks;
    if (contact->water && player->is_burning)
        event_at(events, EVENT_FIZZ, player->saved.position, contact->water);
    const int kindled = contact->lava                    ? LAVA_BURN_TICKS
                        : touches(exposure, HAZARD_FIRE) ? FIRE_BURN_TICKS
                                                         : 0;
    *ticks = contact->water || exposure->is_immune ? 0 : max_int(*ticks - 1, kindled);
    player->is_burning = *ticks > 0;
    const bool bites = player->is_burning && !kindled && *ticks % TICKS_PER_SECOND == 0;
    return (harm_t){bites, DEATH_BY_BURNING};
}

static void hurt(player_t *player, harm_t harm, sim_events_t *events) {
    player->saved.health = max_int(player->saved.health - harm.damage, 0);
    player->hurt_ticks = HURT_TICKS;
    player->rested_ticks = 0;
    if (!player_is_alive(player)) player->cause_of_death = harm.cause;
    event_at(events, EVENT_HURT, player->saved.position, STATE_AIR);
}

static void heal(player_t *player) {
    if (player->saved.health == HEALTH_MAX) player->rested_ticks = 0;
    else if (++player->rested_ticks >= REST_TICKS) {
        player->rested_ticks = REST_TICKS - HEALING_TICKS;
        player->saved.health++;
    }
}

// Of several harms in one tick, the worst counts.
void health_advance(player_t *player, const exposure_t *exposure, sim_events_t *events) {
    player->hurt_ticks -= player->hurt_ticks > 0;
    if (!player_is_alive(player)) return;
    const double fall = fmin(exposure->fall + FALL_TOLERANCE, SAFE_FALL + HEALTH_MAX);
    harm_t harm = {(int)fall - SAFE_FALL, DEATH_BY_FALL};
    if (player->hurt_ticks == 0) harm = worse(harm, harm_from_touch(exposure));
    harm = worse(harm, breathe(player, exposure->is_immune));
    harm = worse(harm, burn(player, exposure, events));
    if (harm.damage > 0 && !exposure->is_immune) hurt(player, harm, events);
    else heal(player);
}
