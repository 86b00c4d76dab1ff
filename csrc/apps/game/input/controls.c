#include "apps/game/input/controls.h"

#include <math.h>

#define DEGREES_PER_COUNT 0.12
#define STICK_DEGREES_PER_SECOND 220.0

bool control_has_button(const settings_t *settings, control_t control, int button) {
    return button != NO_BUTTON &&
           (button == settings->buttons[control] || button == BINDINGS[control].pad_button);
}

static void turn(player_record_t *player, const settings_t *settings, double right, double down) {
    const double gain = settings->sensitivity / 100.0;
    player->yaw = remainder(player->yaw + right * gain, 360);
    player->pitch =
        fmax(fmin(player->pitch + (settings->invert_mouse ? -down : down) * gain, 90), -90);
}

void controls_handle(controls_t *controls, const settings_t *settings, window_event_t event,
                     player_record_t *player) {
    if (event.kind == WINDOW_MOUSE_MOTION)
        turn(player, settings, event.x * DEGREES_PER_COUNT, event.y * DEGREES_PER_COUNT);
    if (event.kind == WINDOW_WHEEL) controls->slot_steps -= (int)fmod(event.y, HOTBAR_SLOTS);
    if (event.kind != WINDOW_PRESS && event.kind != WINDOW_RELEASE) return;
    const bool is_press = event.kind == WINDOW_PRESS;
    controls->keeps_sprinting |= is_press && event.button == BINDINGS[CONTROL_SPRINT].pad_button;
    for (control_t control = 0; control < CONTROL_COUNT; control++) {
        if (!control_has_button(settings, control, event.button)) continue;
        controls->is_down[control] = is_press;
        controls->was_pressed[control] |= is_press;
    }
}

// The turn rate is the square of the stick's deflection, which gives fine aim near the centre.
void controls_use_sticks(controls_t *controls, const settings_t *settings, sticks_t sticks,
                         double seconds, player_record_t *player) {
    controls->sticks = sticks;
    controls->keeps_sprinting &= sticks.move[1] < 0;
    const double degrees =
        hypot(sticks.look[0], sticks.look[1]) * STICK_DEGREES_PER_SECOND * seconds;
    if (degrees > 0) turn(player, settings, sticks.look[0] * degrees, sticks.look[1] * degrees);
}

void controls_release_all(controls_t *controls) {
    *controls = (controls_t){.from_menus = controls->from_menus};
}

static bool take_press(controls_t *controls, control_t control) {
    const bool was_pressed = controls->was_pressed[control];
    controls->was_pressed[control] = false;
    return was_pressed;
}

static bool is_active(controls_t *controls, control_t control) {
    return take_press(controls, control) || controls->is_down[control];
}

static double axis(controls_t *controls, control_t positive, control_t negative, double stick) {
    return fmax(fmin(is_active(controls, positive) - is_active(controls, negative) + stick, 1), -1);
}

static int chosen_slot(controls_t *controls, const player_record_t *player) {
    const int steps = (controls->slot_steps + take_press(controls, CONTROL_NEXT_SLOT) -
                       take_press(controls, CONTROL_PREVIOUS_SLOT)) %
                      HOTBAR_SLOTS;
    controls->slot_steps = 0;
    int chosen = steps ? (player->held_slot + steps + HOTBAR_SLOTS) % HOTBAR_SLOTS + 1
                       : controls->from_menus.select_slot;
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        if (take_press(controls, CONTROL_FIRST_SLOT + slot)) chosen = slot + 1;
    return chosen;
}

cr_input controls_take_input(controls_t *controls, const player_record_t *player) {
    cr_input input = controls->from_menus;
    input.forward = axis(controls, CONTROL_FORWARD, CONTROL_BACK, -controls->sticks.move[1]);
    input.right = axis(controls, CONTROL_RIGHT, CONTROL_LEFT, controls->sticks.move[0]);
    input.jump = is_active(controls, CONTROL_JUMP);
    input.sneak = is_active(controls, CONTROL_SNEAK);
    input.sprint = is_active(controls, CONTROL_SPRINT) || controls->keeps_sprinting;
    input.attack = is_active(controls, CONTROL_ATTACK);
    input.use = is_active(controls, CONTROL_USE);
    input.pick = take_press(controls, CONTROL_PICK);
    input.toggle_flight = take_press(controls, CONTROL_FLY);
    input.cycle_mode = take_press(controls, CONTROL_MODE);
    input.select_slot = chosen_slot(controls, player);
    controls->from_menus = (cr_input){0};
    return input;
}
