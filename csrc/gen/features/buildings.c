// Ruins and towers. Their walls start from each column's own ground, so they neither float nor cut
// into a slope.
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

// How ruined this column is, from 0 to 1. It is value noise, so it changes smoothly along a wall.
static float decay_at(const column_builder_t *builder) {
    const int x = builder->east + 2 * RUIN_RADIUS;
    const int z = builder->south + 2 * RUIN_RADIUS;
    float corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = hash_fraction(hash_position(builder->site->seed, (x >> DECAY_SHIFT) + (i & 1),
                                                 INT16_MIN, (z >> DECAY_SHIFT) + (i >> 1)),
                                   0);
    return coarse_lerp(coarse_lerp(corners[0], corners[1], x % COARSE_STEP),
                       coarse_lerp(corners[2], corners[3], x % COARSE_STEP), z % COARSE_STEP);
}

// Builds a column of wall, and returns its top. It has its full height and battlements where decay
// is low, and is lower elsewhere.
static int raise_wall(const column_builder_t *builder, int height, float fragility) {
    const float fallen = clamp_float((decay_at(builder) - 1 + fragility) * 2.2f, 0, 1);
    const int merlon = fallen == 0 && (builder->east + builder->south) % 2 == 0;
    const int top =
        max_int(builder->site->middle_ground + height + merlon - (int)(fallen * (float)height),
                builder->ground + 1);
    builder_fill_from(builder, builder->ground, top, &builder->site->def->walls);
    return top;
}

static void pave(const column_builder_t *builder, float share) {
    if (builder_random(builder, 0, 1) < share)
        builder_fill_from(builder, builder->ground, builder->ground, &builder->site->def->floors);
}

static void build_hall_column(const column_builder_t *builder) {
    const structure_def_t *def = builder->site->def;
    const int across = abs(builder->east);
    const int along = abs(builder->south);
    pave(builder, 0.9f);
    if (across == HALL_EAST && along % 3 == 1) { // a colonnade, of which some pillars stand
        const int top = builder->ground + (builder_random(builder, 0, 2) < 0.6f ? 5 : 2);
        builder_fill_from(builder, builder->ground, top, &def->walls);
        if (top - builder->ground > 2 && along == 1) builder_put(builder, top + 1, def->light);
    } else if (builder->south == -HALL_SOUTH) {
        raise_wall(builder, 8 - across, 0.3f);
    } else if (builder->south == 1 - HALL_SOUTH && across == 0) {
        builder_fill_from(builder, builder->ground, builder->ground, &def->floors);
        builder_put(builder, builder->ground + 1, builder->proto->generator->materials.chest);
    }
}

// A square curtain wall with a turret at each corner and a gate to the south, around a roofless
// hall.
void build_ruin_column(const column_builder_t *builder) {
    const int across = abs(builder->east);
    const int along = abs(builder->south);
    const int from_corner = max_int(abs(across - CURTAIN), abs(along - CURTAIN));
    const bool is_gate = builder->south == CURTAIN && across <= 1;
    if (from_corner == 2) {
        raise_wall(builder, TURRET_HEIGHT, 0.4f);
    } else if (from_corner < 2) {
        pave(builder, 1);
    } else if (builder->south == CURTAIN && across <= 3) {
        const int base = max_int(builder->site->middle_ground, builder->site->ground.high - 1);
        builder_fill_from(builder, is_gate ? base + 5 - across : builder->ground,
                          base + 7 + (across % 2), &builder->site->def->walls);
        pave(builder, is_gate);
    } else if (max_int(across, along) == CURTAIN) {
        raise_wall(builder, CURTAIN_HEIGHT, 0.6f);
    } else if (across <= HALL_EAST && along <= HALL_SOUTH) {
        build_hall_column(builder);
    } else {
        pave(builder, across <= 1 && builder->south > 0  ? 0.8f
                      : max_int(across, along) < CURTAIN ? 0.12f
                                                         : 0);
        if (builder_random(builder, 0, 2) < 0.025f)
            builder_fill_from(builder, builder->ground + 1, builder->ground + 1,
                              &builder->site->def->walls);
    }
}

static bool is_inside(int east, int south, int radius) {
    return east * east + south * south <= radius * radius + radius;
}

// A ring with no diagonal gaps.
static bool is_on_ring(const column_builder_t *builder, int radius) {
    return is_inside(builder->east, builder->south, radius) &&
           !is_inside(abs(builder->east) + 1, abs(builder->south) + 1, radius);
}

static void build_tower_wall(const column_builder_t *builder, int base, int roof) {
    const bool is_ladder_side = builder->east == 0 && builder->south < 0;
    builder_fill_from(builder, min_int(builder->ground, base), roof, &builder->site->def->walls);
    if ((builder->east != 0 && builder->south != 0) || is_ladder_side) return;
    for (int floor = base + STOREY; floor < roof; floor += STOREY)
        builder_fill(builder, floor + 2, floor + 3, STATE_AIR);
    if (builder->east == 0)
        builder_fill(builder, base + 1, max_int(base, builder->ground) + 3, STATE_AIR);
}

static void build_tower_inside(const column_builder_t *builder, int base, int roof) {
    const structure_def_t *def = builder->site->def;
    const materials_t *materials = &builder->proto->generator->materials;
    builder_fill_from(builder, min_int(builder->ground, base), base, &def->floors);
    builder_fill(builder, base + 1, roof, STATE_AIR);
    for (int floor = base + STOREY; floor <= roof; floor += STOREY)
        builder_put(builder, floor, def->timber);
    if (builder->east == 0 && builder->south == 1 - TOWER_RADIUS)
        builder_fill(builder, base + 1, roof, materials->ladder);
    for (int floor = base; builder->east == 2 && builder->south == 1 && floor < roof;
         floor += 2 * STOREY)
        builder_put(builder, floor + 1, def->light);
    if (builder->east == -2 && builder->south == 1)
        builder_put(builder, roof - STOREY + 1, materials->chest);
    if (builder->east != 0 || builder->south != 0) return;
    builder_fill_from(builder, roof + 1, roof + 3, &def->walls);
    builder_put(builder, roof + 4, def->light);
}

// A round watchtower with a ladder through its floors and a beacon on top, in a walled yard.
void build_tower_column(const column_builder_t *builder) {
    const building_site_t *site = builder->site;
    const int base = site->middle_ground;
    const int roof = base + STOREY * (3 + (int)(hash_fraction(site->seed, 1) * 3));
    const bool is_path = abs(builder->east) <= 1 && builder->south > 0;
    if (is_on_ring(builder, TOWER_RADIUS)) build_tower_wall(builder, base, roof);
    else if (is_inside(builder->east, builder->south, TOWER_RADIUS))
        build_tower_inside(builder, base, roof);
    else if (is_inside(builder->east, builder->south, TOWER_RADIUS + 1))
        builder_fill_from(builder, roof - 1, roof + 1 + ((builder->east + builder->south) % 2 == 0),
                          &site->def->walls);
    if (is_inside(builder->east, builder->south, TOWER_RADIUS)) return;
    if (is_on_ring(builder, TOWER_YARD_RADIUS) && !is_path)
        builder_fill_from(builder, builder->ground,
                          builder->ground + (int)(2.9f * decay_at(builder)), &site->def->walls);
    else if (is_inside(builder->east, builder->south, TOWER_YARD_RADIUS))
        pave(builder, is_path ? 0.85f : 0.08f);
}
