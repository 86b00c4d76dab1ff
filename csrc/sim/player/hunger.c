#include "sim/player/hunger.h"

#include <math.h>

#include "base/numbers.h"
#include "sim/player/health.h"
#include "sim/player/items.h"

enum {
    EXHAUSTION_PER_POINT = 4,
    EXHAUSTION_OF_HEALING = 6,
    FOOD_TO_HEAL = 18,
    FOOD_TO_SPRINT = 7,
    FAST_HEALING_GAME_TICKS = 10, // with full food and some saturation
    SLOW_GAME_TICKS = 80,         // otherwise, and when starving
    BITE_TICKS = 12,
};

// For each block moved, and each jump.
#define EXHAUSTION_OF_SPRINTING 0.1
#define EXHAUSTION_OF_SWIMMING 0.01
#define EXHAUSTION_OF_JUMPING 0.05
#define EXHAUSTION_OF_SPRINT_JUMPING 0.2

static bool has_hunger(const simulation_t *simulation) {
    return is_survival(simulation) && simulation_rules(simulation)->damage;
}

void hunger_exhaust(const simulation_t *simulation, player_t *player, double exhaustion) {
    if (!has_hunger(simulation)) return;
    player->hunger.exhaustion =
        (float)fmin(player->hunger.exhaustion + exhaustion, EXHAUSTION_LIMIT);
}

static double effort_of_move(const player_t *player, const contact_t *contact, bool has_jumped) {
    if (player->saved.mode != MODE_WALK) return 0;
    const double dx = player->saved.position[AXIS_X] - player->previous_position[AXIS_X];
    const double dz = player->saved.position[AXIS_Z] - player->previous_position[AXIS_Z];
    const double distance = sqrt(dx * dx + dz * dz);
    if (contact->swim_fluid) return distance * EXHAUSTION_OF_SWIMMING;
    if (has_jumped && !player->on_ground) // in a cobweb, the button does nothing
        return player->is_sprinting ? EXHAUSTION_OF_SPRINT_JUMPING : EXHAUSTION_OF_JUMPING;
    return player->is_sprinting && player->on_ground ? distance * EXHAUSTION_OF_SPRINTING : 0;
}

static void pay_for_effort(hunger_t *hunger) {
    if (hunger->exhaustion <= EXHAUSTION_PER_POINT) return;
    hunger->exhaustion -= EXHAUSTION_PER_POINT;
    if (hunger->saturation > 0) hunger->saturation = fmaxf(hunger->saturation - 1, 0);
    else hunger->food = max_int(hunger->food - 1, 0);
}

// Starving stops at the last point of health.
static void heal_or_starve(simulation_t *simulation, player_t *player) {
    hunger_t *hunger = &player->hunger;
    const bool heals = hunger->food >= FOOD_TO_HEAL && player->saved.health < HEALTH_MAX;
    const bool is_fast = hunger->food == CR_FOOD_MAX && hunger->saturation > 0;
    hunger->game_ticks = heals || hunger->food == 0 ? hunger->game_ticks + 1 : 0;
    if (hunger->game_ticks < (is_fast ? FAST_HEALING_GAME_TICKS : SLOW_GAME_TICKS)) return;
    hunger->game_ticks = 0;
    if (heals) {
        player->saved.health++;
        hunger_exhaust(simulation, player, EXHAUSTION_OF_HEALING);
    } else if (player->saved.health > 1) {
        player_hurt(simulation, player, 1, DEATH_BY_STARVING);
    }
}

void hunger_advance(simulation_t *simulation, player_t *player, const contact_t *contact,
                    bool has_jumped) {
    if (!is_survival(simulation) || !player_is_alive(player)) return;
    hunger_exhaust(simulation, player, effort_of_move(player, contact, has_jumped));
    if (!clock_is_game_tick(simulation->world)) return;
    pay_for_effort(&player->hunger);
    heal_or_starve(simulation, player);
}

bool hunger_allows_sprint(const simulation_t *simulation, const player_t *player) {
    return !has_hunger(simulation) || player->hunger.food >= FOOD_TO_SPRINT;
}

static void add_food(hunger_t *hunger, int food, double saturation) {
    hunger->food = min_int(hunger->food + food, CR_FOOD_MAX);
    hunger->saturation = (float)fmin(hunger->saturation + saturation, hunger->food);
}

bool hunger_feed(const simulation_t *simulation, player_t *player, int food, double saturation) {
    if (is_survival(simulation) && player->hunger.food == CR_FOOD_MAX) return false;
    add_food(&player->hunger, food, saturation);
    return true;
}

static bool can_eat(const simulation_t *simulation, const player_t *player, item_stack_t stack) {
    const item_def_t *food = stack_def(simulation->items, stack);
    if (!is_survival(simulation) || food->hunger == 0) return false;
    return food->is_always_edible || player->hunger.food < CR_FOOD_MAX;
}

// The main hand comes first. NULL if neither has anything that the player can eat.
static item_stack_t *find_food(const simulation_t *simulation, player_t *player) {
    if (can_eat(simulation, player, *player_held(player))) return player_held(player);
    item_stack_t *off_hand = &player->inventory.slots[CR_SLOT_OFF_HAND];
    return can_eat(simulation, player, *off_hand) ? off_hand : NULL;
}

bool eating_begin(const simulation_t *simulation, player_t *player, const item_stack_t *hand) {
    if (!can_eat(simulation, player, *hand)) return false;
    player->eating_ticks = 1;
    return true;
}

bool eating_advance(simulation_t *simulation, player_t *player, bool is_held, cr_error *error) {
    if (player->eating_ticks == 0) return true;
    item_stack_t *hand = find_food(simulation, player);
    if (!is_held || !hand) {
        player->eating_ticks = 0;
        return true;
    }
    const item_t item = hand->item;
    const item_def_t *food = catalog_item(simulation->items->catalog, item);
    player->eating_ticks++;
    if (player->eating_ticks < food->eating_game_ticks * TICKS_PER_GAME_TICK) {
        if (player->eating_ticks % BITE_TICKS == 0)
            report_by_player(simulation, player,
                             (sim_event_t){.kind = CR_EVENT_CHEW, .item = item});
        return true;
    }
    player->eating_ticks = 0;
    add_food(&player->hunger, food->hunger, food->saturation);
    report_by_player(simulation, player, (sim_event_t){.kind = CR_EVENT_EAT, .item = item});
    return player_consume(simulation, player, hand, food->remainder, error);
}
