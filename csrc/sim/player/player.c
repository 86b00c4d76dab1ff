#include "sim/player/player.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/numbers.h"

enum { SERIES_TERMS = 9, RIGHT_ANGLE = 90 };

// The sine of `degrees` plus some quarter turns, so that 1 gives the cosine. Maths libraries differ
// in the last bit, which would make replays diverge. So this reduces the angle to within 45 degrees
// of an axis, and sums the Taylor series.
static double portable_sin(double degrees, int added_quarters) {
    const double turned = fmod(degrees, QUARTER_TURNS * RIGHT_ANGLE);
    const int quarters = (int)floor(turned / RIGHT_ANGLE + 0.5);
    const double angle = radians(turned - quarters * RIGHT_ANGLE);
    const int quadrant = (quarters + added_quarters + QUARTER_TURNS) % QUARTER_TURNS;
    const int is_sine = quadrant % 2 == 0;
    double sum = 1;
    for (int power = 2 * SERIES_TERMS + is_sine; power > 1; power -= 2)
        sum = 1 - sum * angle * angle / (power * (power - 1));
    return (quadrant < 2 ? 1 : -1) * (is_sine ? angle * sum : sum);
}

void look_direction(double yaw, double pitch, double direction[AXIS_COUNT]) {
    const double horizontal = portable_sin(pitch, 1);
    direction[AXIS_X] = -portable_sin(yaw, 0) * horizontal;
    direction[AXIS_Y] = -portable_sin(pitch, 0);
    direction[AXIS_Z] = portable_sin(yaw, 1) * horizontal;
}

const char *death_message(death_cause_t cause) {
    assert(cause < DEATH_CAUSES);
    static const char *const MESSAGES[DEATH_CAUSES] = {
        [DEATH_UNKNOWN] = "You died.",
        [DEATH_BY_FALL] = "You fell too far.",
        [DEATH_BY_LAVA] = "You were swallowed by lava.",
        [DEATH_BY_FIRE] = "You stood in a fire.",
        [DEATH_BY_BURNING] = "You burned away.",
        [DEATH_BY_THORNS] = "You were pricked once too often.",
        [DEATH_BY_HOT_GROUND] = "The ground was too hot.",
        [DEATH_BY_DROWNING] = "You drowned.",
        [DEATH_BY_STARVING] = "You starved.",
        [DEATH_BY_VOID] = "You fell out of the world.",
        [DEATH_BY_EXPLOSION] = "You were blown up.",
    };
    return MESSAGES[cause];
}

void player_update(player_t *player, const player_record_t *record) {
    player->saved = *record;
    player->is_death_handled &= !player_is_alive(player);
    if (player_is_alive(player)) player->cause_of_death = DEATH_NONE;
    else if (player->cause_of_death == DEATH_NONE) player->cause_of_death = DEATH_UNKNOWN;
}

void player_place(player_t *player, const player_record_t *record) {
    *player = (player_t){.saved = *record,
                         .repeat_ticks = player->repeat_ticks,
                         .menu = player->menu,
                         .inventory = player->inventory,
                         .hunger = player->hunger,
                         .advancements = player->advancements,
                         .has_bed = player->has_bed,
                         .has_died = player->has_died,
                         .bed = player->bed,
                         .last_death = player->last_death};
    player_update(player, &player->saved);
    memcpy(player->previous_position, player->saved.position, sizeof player->previous_position);
}

int player_armour_points(const player_t *player, const item_table_t *items) {
    int points = 0;
    for (int slot = CR_SLOT_ARMOUR; slot < CR_SLOT_OFF_HAND; slot++)
        points += stack_def(items, player->inventory.slots[slot])->armour_points;
    return points;
}

body_t player_body(const player_t *player) {
    const double *feet = player->saved.position;
    return (body_t){
        {feet[AXIS_X] - PLAYER_WIDTH / 2, feet[AXIS_Y], feet[AXIS_Z] - PLAYER_WIDTH / 2},
        {feet[AXIS_X] + PLAYER_WIDTH / 2, feet[AXIS_Y] + PLAYER_HEIGHT,
         feet[AXIS_Z] + PLAYER_WIDTH / 2},
    };
}

block_pos_t player_cell(const player_t *player, double height) {
    const double *feet = player->saved.position;
    return (block_pos_t){(int32_t)floor(feet[AXIS_X]), (int32_t)floor(feet[AXIS_Y] + height),
                         (int32_t)floor(feet[AXIS_Z])};
}

chunk_pos_t player_chunk(const player_t *player) {
    const block_pos_t feet = player_cell(player, 0);
    return chunk_at(feet.x, feet.z);
}

static double interpolate(double before, double now, double fraction) {
    return now + (before - now) * (1 - fraction);
}

void player_eye(const player_t *player, double fraction, double eye[AXIS_COUNT]) {
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        eye[axis] =
            interpolate(player->previous_position[axis], player->saved.position[axis], fraction);
    eye[AXIS_Y] += EYE_HEIGHT - interpolate(player->previous_eye_drop, player->eye_drop, fraction);
}
