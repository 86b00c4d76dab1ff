// What the parts of a menu's screen share in one pass: the slots, the gestures and the recipe book.
#pragma once

#include "apps/game/input/controls.h"
#include "apps/game/runner.h"
#include "apps/game/ui/ui.h"
#include "sim/inventory/menu.h"

enum { NO_MENU_SLOT = -1 };

typedef struct {
    ui_t *ui;
    const settings_t *settings;
    controls_t *controls;
    const runner_t *runner;
    const simulation_t *simulation;
    const player_t *player;
    menu_view_t view;

    float pitch;                 // from one slot to the next
    rect_t panel, book_panel;    // the second is empty without a grid
    rect_t boxes[CR_SLOT_LIMIT]; // empty for a slot that the menu lacks
    int ids[CR_SLOT_LIMIT];      // of their widgets
} menu_context_t;
