#include "game/controls.h"

#include <math.h>

#define DEGREES_PER_COUNT 0.12

void controls_look(window_t *window, player_record_t *player) {
    double dx = 0;
    double dy = 0;
    window_take_motion(window, &dx, &dy);
    player->yaw = remainder(player->yaw + dx * DEGREES_PER_COUNT, 360);
    player->pitch = fmax(fmin(player->pitch + dy * DEGREES_PER_COUNT, 90), -90);
}

static bool is_active(window_t *window, control_t control) {
    return window_take_press(window, control) || window_is_down(window, control);
}

static int chosen_slot(window_t *window, const player_record_t *player) {
    const int notches = window_take_wheel(window) % HOTBAR_SLOTS;
    int chosen = notches ? (player->held_slot - notches + HOTBAR_SLOTS) % HOTBAR_SLOTS + 1 : 0;
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        if (window_take_press(window, CONTROL_FIRST_SLOT + slot)) chosen = slot + 1;
    return chosen;
}

cr_input controls_take_input(window_t *window, const player_record_t *player) {
    return (cr_input){
        .forward = is_active(window, CONTROL_FORWARD) - is_active(window, CONTROL_BACK),
        .right = is_active(window, CONTROL_RIGHT) - is_active(window, CONTROL_LEFT),
        .jump = is_active(window, CONTROL_JUMP),
        .sneak = is_active(window, CONTROL_SNEAK),
        .sprint = is_active(window, CONTROL_SPRINT),
        .attack = is_active(window, CONTROL_ATTACK),
        .use = is_active(window, CONTROL_USE),
        .pick = window_take_press(window, CONTROL_PICK),
        .toggle_flight = window_take_press(window, CONTROL_FLY),
        .cycle_mode = window_take_press(window, CONTROL_MODE),
        .select_slot = chosen_slot(window, player),
    };
}
