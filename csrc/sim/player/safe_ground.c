// Each column around the spawn has one footing: the first thing to stand or swim on, coming from
// above. Candidates are tried in rings from the spawn outwards. From each, a flood fill follows the
// steps that a player could take. It is no trap if that reaches OPEN_AREA columns, which the bottom
// of a shaft or the top of a tower does not.
#include "sim/player/safe_ground.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "sim/player/contact.h"
#include "sim/player/spawn.h"
#include "sim/surfaces.h"

enum {
    RADIUS = 3 * SECTION_SIZE,
    SIDE = 2 * RADIUS + 1,
    OPEN_AREA = 400,
    JUMP = 1,
    SAFE_DROP = 3,
    BODY_CELLS = 2,
};

typedef enum { FOOTING_UNKNOWN, FOOTING_UNSAFE, FOOTING_WATER, FOOTING_DRY } footing_kind_t;

typedef struct {
    footing_kind_t kind;
    int feet_y;
    int flood; // the latest that reached it, from 1; or 0
} footing_t;

typedef struct {
    terrain_t terrain;
    block_pos_t spawn;
    int top; // where the search down each column starts
    int flood_count;
    footing_t footings[SIDE * SIDE];
} search_t;

static int top_of(extent_t extent) { return extent.min_y + extent.height; }

// A fence or a wall is too high to jump over, so a pen is a trap.
static bool bars_the_way(const registry_t *registry, state_t state) {
    return state_hurts(registry, state) || surface_of(registry, state) == SURFACE_WEB ||
           collision_top(registry, state) > JUMP;
}

static bool is_leaves(const registry_t *registry, state_t state) {
    return registry->height_class[state] == HEIGHT_CLASS_COVER &&
           state_has(registry, state, TRAIT_DIMS_SKY) && registry->fluid[state] == FLUID_NONE;
}

// The ground under a tree counts, if there is room to stand on it.
static footing_t find_footing(const search_t *search, int x, int z) {
    const registry_t *registry = search->terrain.registry;
    int room = search->top >= top_of(search->terrain.extent) ? BODY_CELLS : 0;
    for (int y = search->top + BODY_CELLS - 1; y >= search->terrain.extent.min_y; y--) {
        const state_t state = terrain_state(&search->terrain, (block_pos_t){x, y, z});
        const bool is_solid = registry->collision[state].count > 0;
        const bool is_water = registry->fluid[state] == FLUID_WATER;
        if (bars_the_way(registry, state)) break;
        if (!is_solid && !is_water) room++;
        else if (is_leaves(registry, state)) room = 0;
        else if (room < BODY_CELLS) break;
        else return (footing_t){.kind = is_solid ? FOOTING_DRY : FOOTING_WATER, .feet_y = y + 1};
    }
    return (footing_t){.kind = FOOTING_UNSAFE};
}

// NULL beyond the radius. The offset is from the spawn.
static footing_t *footing_at(search_t *search, chunk_pos_t offset) {
    if (abs(offset.x) > RADIUS || abs(offset.z) > RADIUS) return NULL;
    footing_t *footing = &search->footings[(offset.z + RADIUS) * SIDE + offset.x + RADIUS];
    if (footing->kind == FOOTING_UNKNOWN)
        *footing = find_footing(search, search->spawn.x + offset.x, search->spawn.z + offset.z);
    return footing;
}

static bool can_step(const footing_t *from, const footing_t *to) {
    if (!to || to->kind == FOOTING_UNSAFE || to->feet_y > from->feet_y + JUMP) return false;
    return to->kind == FOOTING_WATER || to->feet_y >= from->feet_y - SAFE_DROP;
}

// How many columns can be reached, up to OPEN_AREA.
static int measure_area(search_t *search, chunk_pos_t start) {
    static const chunk_pos_t STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    chunk_pos_t queue[OPEN_AREA];
    const int flood = ++search->flood_count;
    int count = 0;
    queue[count++] = start;
    footing_at(search, start)->flood = flood;
    for (int next = 0; next < count; next++) {
        const footing_t *from = footing_at(search, queue[next]);
        for (int i = 0; i < COUNT_OF(STEPS) && count < OPEN_AREA; i++) {
            const chunk_pos_t offset = chunk_offset(queue[next], STEPS[i].x, STEPS[i].z);
            footing_t *to = footing_at(search, offset);
            if (!can_step(from, to) || to->flood == flood) continue;
            to->flood = flood;
            queue[count++] = offset;
        }
    }
    return count;
}

// Returns the area around the best candidate, or 0 if there is none. A column that an earlier flood
// reached can reach no more than that did.
static int find_best(search_t *search, chunk_pos_t *best) {
    int best_area = 0;
    for (int ring = 0; ring <= RADIUS && best_area < OPEN_AREA; ring++) {
        for (int dz = -ring; dz <= ring && best_area < OPEN_AREA; dz++) {
            const int step = abs(dz) == ring ? 1 : 2 * ring;
            for (int dx = -ring; dx <= ring && best_area < OPEN_AREA; dx += step) {
                const chunk_pos_t offset = {dx, dz};
                const footing_t *footing = footing_at(search, offset);
                if (footing->kind != FOOTING_DRY || footing->flood != 0) continue;
                const int area = measure_area(search, offset);
                if (area > best_area) *best = offset;
                best_area = max_int(best_area, area);
            }
        }
    }
    return best_area;
}

bool safe_ground_find(const world_t *world, double feet[AXIS_COUNT], bool *is_found) {
    search_t *search = calloc(1, sizeof *search);
    if (!search) return false;
    search->terrain = world_terrain(world);
    search->spawn = block_containing(feet);
    search->top = spawn_drop_height(world, search->spawn);
    chunk_pos_t best = {0};
    *is_found = find_best(search, &best) > 0;
    if (*is_found) {
        feet[AXIS_X] += best.x;
        feet[AXIS_Y] = footing_at(search, best)->feet_y;
        feet[AXIS_Z] += best.z;
    }
    free(search);
    return true;
}

block_pos_t safe_platform_place(const world_t *world, block_pos_t spawn) {
    const terrain_t terrain = world_terrain(world);
    const int bottom = terrain.extent.min_y;
    const int top = min_int(spawn_drop_height(world, spawn), top_of(terrain.extent) - 1);
    block_pos_t at = {spawn.x, top, spawn.z};
    while (at.y >= bottom && terrain_state(&terrain, at) == STATE_AIR) at.y--;
    at.y = clamp_int(at.y < bottom ? spawn.y - 1 : at.y + 1, bottom, top);
    return at;
}
