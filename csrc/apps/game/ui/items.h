// How the interface shows a stack of items: its name, its icon, its count and its wear.
#pragma once

#include "apps/game/runner.h"
#include "apps/game/ui/theme.h"

// Such as "Oak stairs" for minecraft:oak_stairs. A pack's name has its namespace after it.
path_t display_name(const char *name);

// What the item or the block is called, whatever name a player has given it.
path_t stack_kind_title(const item_table_t *items, item_stack_t stack);

// The name that a player has given it, or else the same.
path_t stack_title(const item_table_t *items, item_stack_t stack);

// These take the box of the whole slot, and draw nothing for an empty stack.
void paint_icon(painter_t *painter, const runner_t *runner, rect_t box, item_stack_t stack);
void paint_stack(painter_t *painter, const runner_t *runner, rect_t box, item_stack_t stack);

// A stack on a square of this colour.
void paint_slot(painter_t *painter, const runner_t *runner, rect_t box, item_stack_t stack,
                colour_t colour);

// The same, with a faint icon: of something that belongs there, or that the player lacks.
void paint_faint_slot(painter_t *painter, const runner_t *runner, rect_t box, item_stack_t stack,
                      colour_t colour, double strength);
