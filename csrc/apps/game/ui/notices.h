// Messages for the player. The latest few are also shown in the window for a while.
#pragma once

#include "base/error.h"
#include "base/map.h"
#include "render/ui/painter.h"

// Prints to the terminal only, with control characters escaped. Every name and path that the game
// prints goes through here.
void print_message(const char *message);

// Shows a message in the terminal and in the window.
PRINTF_LIKE(1) void notify_player(const char *format, ...);

// Shows a brief hint in the window only, replacing the previous hint.
PRINTF_LIKE(1) void show_hint(const char *format, ...);

void notices_paint(painter_t *painter);

// The context of notify_of_damage(), a view's damage callback, which prints each distinct message
// once and counts them.
typedef struct {
    name_map_t reported;
    int count;
} damage_log_t;

void notify_of_damage(const cr_error *damage, void *log);
