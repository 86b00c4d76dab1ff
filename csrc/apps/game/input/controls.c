#include "apps/game/input/controls.h"

#include <assert.h>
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
    if (window_event_is_stroke(event) && control_has_button(settings, CONTROL_DROP, event.button))
        controls_queue_action(
            controls, (cr_action){CR_ACTION_DROP, HELD_SLOT, .is_secondary = !event.with_control});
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
    memset(controls->is_down, 0, sizeof controls->is_down);
    memset(controls->was_pressed, 0, sizeof controls->was_pressed);
    controls->keeps_sprinting = false;
    controls->slot_steps = 0;
    controls->sticks = (sticks_t){0};
}

void controls_queue_action(controls_t *controls, cr_action action) {
    assert(controls->action_count < ACTION_LIMIT);
    controls->actions[controls->action_count++] = action;
}

bool controls_await_tick(const controls_t *controls) {
    const cr_input *asked = &controls->from_menus;
    return controls->action_count > 0 || asked->give || asked->select_slot > 0;
}

static cr_action take_action(controls_t *controls, int held_slot) {
    if (controls->action_count == 0) return (cr_action){0};
    cr_action action = controls->actions[0];
    controls->action_count--;
    memmove(controls->actions, controls->actions + 1,
            (size_t)controls->action_count * sizeof action);
    if (action.slot == HELD_SLOT) action.slot = held_slot;
    return action;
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
    input.jump |= is_active(controls, CONTROL_JUMP);
    input.sneak = is_active(controls, CONTROL_SNEAK);
    input.sprint = is_active(controls, CONTROL_SPRINT) || controls->keeps_sprinting;
    input.attack = is_active(controls, CONTROL_ATTACK);
    input.use = is_active(controls, CONTROL_USE);
    input.pick = take_press(controls, CONTROL_PICK);
    input.toggle_flight = take_press(controls, CONTROL_FLY);
    input.cycle_mode = take_press(controls, CONTROL_MODE);
    input.select_slot = chosen_slot(controls, player);
    input.action =
        take_action(controls, input.select_slot > 0 ? input.select_slot - 1 : player->held_slot);
    controls->from_menus = (cr_input){0};
    return input;
}
