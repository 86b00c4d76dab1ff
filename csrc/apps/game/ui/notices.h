// Messages for the player. The latest few are also shown in the window for a while.
#pragma once

#include "base/error.h"
#include "base/map.h"
#include "render/ui/painter.h"

// To the terminal alone. All that the game prints of names and files goes through here.
void print_message(const char *message);

// To the terminal and the window.
PRINTF_LIKE(1) void tell_player(const char *format, ...);

// To the window alone, briefly, in place of the last such.
PRINTF_LIKE(1) void hint_player(const char *format, ...);

void notices_paint(painter_t *painter);

// For view_def_t. Prints each message once, and counts them in the context.
typedef struct {
    name_map_t told;
    int count;
} damage_log_t;

void tell_of_damage(const cr_error *damage, void *log);
