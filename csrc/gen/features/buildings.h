// A building is a rule for one column at a time, so each chunk builds just its own part of it.
#pragma once

#include "gen/canvas.h"

enum { RUIN_RADIUS = 13, TOWER_YARD_RADIUS = 11, DUNGEON_RADIUS = 18, DUNGEON_DEPTH = 14 };

typedef struct {
    const canvas_t *canvas;
    const building_site_t *site;
    int x, z;        // in the canvas
    int east, south; // from the site's middle
    int ground;
} mason_t;

void build_ruin_column(const mason_t *mason);
void build_tower_column(const mason_t *mason);
void build_dungeon_column(const mason_t *mason);

static inline float mason_roll(const mason_t *mason, int y, int which) {
    return roll_of(hash_place(mason->site->seed, mason->east, y, mason->south), which);
}

static inline void mason_put(const mason_t *mason, int y, state_t state) {
    canvas_set(mason->canvas, mason->x, y, mason->z, state);
}

// From `low` to `high`, each block picked from the list.
static inline void mason_lay(const mason_t *mason, int low, int high, const block_list_t *blocks) {
    for (int y = low; y <= high; y++)
        mason_put(mason, y, pick_block(blocks, mason_roll(mason, y, 0)));
}

static inline void mason_fill(const mason_t *mason, int low, int high, state_t state) {
    for (int y = low; y <= high; y++) mason_put(mason, y, state);
}
