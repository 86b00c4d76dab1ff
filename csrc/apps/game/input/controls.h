// Turns the window's events into the simulation's input for each tick.
#pragma once

#include "apps/game/settings/settings.h"
#include "apps/game/window.h"
#include "sim/player/player.h"

enum {
    HELD_SLOT = -1,    // as an action's slot: whichever is selected when it runs
    ACTION_LIMIT = 16, // more than any one event queues
};

// Zeroed, nothing is held.
typedef struct {
    bool is_down[CONTROL_COUNT];
    bool was_pressed[CONTROL_COUNT]; // since the last tick, so that a quick tap is not lost
    bool keeps_sprinting;            // on a gamepad, one click sprints until the stick is released
    int slot_steps;
    sticks_t sticks;
    cr_input from_menus; // a chosen slot or block, a respawn, or a jump out of bed

    cr_action actions[ACTION_LIMIT]; // in order, one for each tick
    int action_count;
} controls_t;

bool control_has_button(const settings_t *settings, control_t control, int button);

// Applies an event. Mouse movement turns the player at once, without waiting for a tick.
void controls_handle(controls_t *controls, const settings_t *settings, window_event_t event,
                     player_record_t *player);
void controls_use_sticks(controls_t *controls, const settings_t *settings, sticks_t sticks,
                         double seconds, player_record_t *player);

// Treats every held control as released until it is pressed again.
void controls_release_all(controls_t *controls);

// The action's text must last until it has run.
void controls_queue_action(controls_t *controls, cr_action action);

// Whether a screen has asked for something that no tick has done yet. What a click means depends on
// what the last one did, so the window's events wait until then.
bool controls_await_tick(const controls_t *controls);

// The input for the next tick. It consumes the presses since the last one.
cr_input controls_take_input(controls_t *controls, const player_record_t *player);
