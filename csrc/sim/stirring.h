// Which cells need a tick once something has changed in or beside them.
#pragma once

#include "block/site.h"
#include "world/ticks.h"

typedef struct {
    block_pos_t at;
    tick_kind_t kind;
} stirred_cell_t;

typedef ARRAY_OF(stirred_cell_t) stirred_list_t;

// Adds the site if it could move. False if memory ran out.
bool stir(stirred_list_t *list, site_t site);

// In pulses.
int tick_delay(tick_kind_t kind);

// Whether a falling block could take the cell below.
bool has_room_to_fall(site_t site);
