// The buildings that stand above ground. Their walls start from each column's own ground, so they
// neither float nor cut into a slope.
#include "gen/features/buildings.h"

#include <stdlib.h>

enum {
    CURTAIN = 11,
    CURTAIN_HEIGHT = 6,
    TURRET_HEIGHT = 10,
    HALL_EAST = 4,
    HALL_SOUTH = 5,
    TOWER_RADIUS = 4,
    STOREY = 5,
    DECAY_SHIFT = 2,
};

// From 0 to 1, changing smoothly along a wall.
static float decay_at(const mason_t *mason) {
    const int x = mason->east + 2 * RUIN_RADIUS;
    const int z = mason->south + 2 * RUIN_RADIUS;
    float corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = roll_of(hash_place(mason->site->seed, (x >> DECAY_SHIFT) + (i & 1), INT16_MIN,
                                        (z >> DECAY_SHIFT) + (i >> 1)),
                             0);
    return blend_between(blend_between(corners[0], corners[1], x % LAND_STEP),
                         blend_between(corners[2], corners[3], x % LAND_STEP), z % LAND_STEP);
}

// Whole where decay is low, with battlements, and elsewhere fallen towards the ground.
static int raise_wall(const mason_t *mason, int height, float fragility) {
    const float fallen = clamp_float((decay_at(mason) - 1 + fragility) * 2.2f, 0, 1);
    const int merlon = fallen == 0 && (mason->east + mason->south) % 2 == 0;
    const int top =
        max_int(mason->site->middle_ground + height + merlon - (int)(fallen * (float)height),
                mason->ground + 1);
    mason_lay(mason, mason->ground, top, &mason->site->def->walls);
    return top;
}

static void pave(const mason_t *mason, float share) {
    if (mason_roll(mason, 0, 1) < share)
        mason_lay(mason, mason->ground, mason->ground, &mason->site->def->floors);
}

static void build_hall_column(const mason_t *mason) {
    const structure_def_t *def = mason->site->def;
    const int across = abs(mason->east);
    const int along = abs(mason->south);
    pave(mason, 0.9f);
    if (across == HALL_EAST && along % 3 == 1) { // a colonnade, of which some pillars stand
        const int top = mason->ground + (mason_roll(mason, 0, 2) < 0.6f ? 5 : 2);
        mason_lay(mason, mason->ground, top, &def->walls);
        if (top - mason->ground > 2 && along == 1) mason_put(mason, top + 1, def->light);
    } else if (mason->south == -HALL_SOUTH) {
        raise_wall(mason, 8 - across, 0.3f);
    } else if (mason->south == 1 - HALL_SOUTH && across == 0) {
        mason_lay(mason, mason->ground, mason->ground, &def->floors);
        mason_put(mason, mason->ground + 1, mason->canvas->generator->materials.chest);
    }
}

// A square curtain wall with a turret at each corner and a gate to the south, around a roofless
// hall.
void build_ruin_column(const mason_t *mason) {
    const int across = abs(mason->east);
    const int along = abs(mason->south);
    const int from_corner = max_int(abs(across - CURTAIN), abs(along - CURTAIN));
    const bool is_gate = mason->south == CURTAIN && across <= 1;
    if (from_corner == 2) {
        raise_wall(mason, TURRET_HEIGHT, 0.4f);
    } else if (from_corner < 2) {
        pave(mason, 1);
    } else if (mason->south == CURTAIN && across <= 3) {
        const int base = max_int(mason->site->middle_ground, mason->site->ground.high - 1);
        mason_lay(mason, is_gate ? base + 5 - across : mason->ground, base + 7 + (across % 2),
                  &mason->site->def->walls);
        pave(mason, is_gate);
    } else if (max_int(across, along) == CURTAIN) {
        raise_wall(mason, CURTAIN_HEIGHT, 0.6f);
    } else if (across <= HALL_EAST && along <= HALL_SOUTH) {
        build_hall_column(mason);
    } else {
        pave(mason, across <= 1 && mason->south > 0    ? 0.8f
                    : max_int(across, along) < CURTAIN ? 0.12f
                                                       : 0);
        if (mason_roll(mason, 0, 2) < 0.025f)
            mason_lay(mason, mason->ground + 1, mason->ground + 1, &mason->site->def->walls);
    }
}

static bool is_inside(int east, int south, int radius) {
    return east * east + south * south <= radius * radius + radius;
}

// A ring with no diagonal gaps.
static bool is_on_ring(const mason_t *mason, int radius) {
    return is_inside(mason->east, mason->south, radius) &&
           !is_inside(abs(mason->east) + 1, abs(mason->south) + 1, radius);
}

static void build_tower_wall(const mason_t *mason, int base, int roof) {
    const bool is_ladder_side = mason->east == 0 && mason->south < 0;
    mason_lay(mason, min_int(mason->ground, base), roof, &mason->site->def->walls);
    if ((mason->east != 0 && mason->south != 0) || is_ladder_side) return;
    for (int floor = base + STOREY; floor < roof; floor += STOREY)
        mason_fill(mason, floor + 2, floor + 3, STATE_AIR);
    if (mason->east == 0) mason_fill(mason, base + 1, max_int(base, mason->ground) + 3, STATE_AIR);
}

static void build_tower_inside(const mason_t *mason, int base, int roof) {
    const structure_def_t *def = mason->site->def;
    const materials_t *materials = &mason->canvas->generator->materials;
    mason_lay(mason, min_int(mason->ground, base), base, &def->floors);
    mason_fill(mason, base + 1, roof, STATE_AIR);
    for (int floor = base + STOREY; floor <= roof; floor += STOREY)
        mason_put(mason, floor, def->timber);
    if (mason->east == 0 && mason->south == 1 - TOWER_RADIUS)
        mason_fill(mason, base + 1, roof, materials->ladder);
    for (int floor = base; mason->east == 2 && mason->south == 1 && floor < roof;
         floor += 2 * STOREY)
        mason_put(mason, floor + 1, def->light);
    if (mason->east == -2 && mason->south == 1)
        mason_put(mason, roof - STOREY + 1, materials->chest);
    if (mason->east != 0 || mason->south != 0) return;
    mason_lay(mason, roof + 1, roof + 3, &def->walls);
    mason_put(mason, roof + 4, def->light);
}

// A round watchtower with a ladder through its floors and a beacon on top, in a walled yard.
void build_tower_column(const mason_t *mason) {
    const building_site_t *site = mason->site;
    const int base = site->middle_ground;
    const int roof = base + STOREY * (3 + (int)(roll_of(site->seed, 1) * 3));
    const bool is_path = abs(mason->east) <= 1 && mason->south > 0;
    if (is_on_ring(mason, TOWER_RADIUS)) build_tower_wall(mason, base, roof);
    else if (is_inside(mason->east, mason->south, TOWER_RADIUS))
        build_tower_inside(mason, base, roof);
    else if (is_inside(mason->east, mason->south, TOWER_RADIUS + 1))
        mason_lay(mason, roof - 1, roof + 1 + ((mason->east + mason->south) % 2 == 0),
                  &site->def->walls);
    if (is_inside(mason->east, mason->south, TOWER_RADIUS)) return;
    if (is_on_ring(mason, TOWER_YARD_RADIUS) && !is_path)
        mason_lay(mason, mason->ground, mason->ground + (int)(2.9f * decay_at(mason)),
                  &site->def->walls);
    else if (is_inside(mason->east, mason->south, TOWER_YARD_RADIUS))
        pave(mason, is_path ? 0.85f : 0.08f);
}
