// Where a menu's panels and slots lie, and the labels and gauges between them.
#pragma once

#include "apps/game/screens/menu_context.h"

#define MENU_PADDING 16.0f
#define MENU_HEADING 30.0f
#define PROMPT_HEIGHT 24.0f

// Fills in the pitch, the panels, the boxes and their ids, as large as the window has room for.
// Returns the number of slots.
int menu_lay_out(menu_context_t *menu);

// Draws all that lies behind the slots.
void menu_paint_background(const menu_context_t *menu);

// A furnace's.
enum { INPUT_SLOT = CR_SLOT_CONTAINER, FUEL_SLOT, OUTPUT_SLOT };
