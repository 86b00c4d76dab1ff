#include "sim/blocks/fluid.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"

enum { MAX_HOLE_DISTANCE = 5, SEARCH_SIDE = 2 * MAX_HOLE_DISTANCE + 1 };

static const struct {
    const char *name;
    int loss_per_cell; // the amount that a step sideways loses
    int hole_distance; // how far it searches for a hole to flow towards
} FLUIDS[] = {
    [FLUID_WATER] = {"minecraft:water", 1, MAX_HOLE_DISTANCE},
    [FLUID_LAVA] = {"minecraft:lava", 2, 3},
};

static fluid_t fluid_in(cell_ref_t cell) { return cell.around->registry->fluid[cell.state]; }

static bool is_source_of(cell_ref_t cell, fluid_t fluid) {
    return fluid_in(cell) == fluid && cell.around->registry->fluid_level[cell.state] == 0;
}

static state_t state_named(cell_ref_t cell, const char *name) {
    return choice_as_block(cell.around->registry, (state_choice_t){.state = cell.state}, name)
        .state;
}

state_t fluid_source_state(const registry_t *registry, fluid_t fluid) {
    assert(fluid != FLUID_NONE);
    return choice_as_block(registry, (state_choice_t){.state = STATE_AIR}, FLUIDS[fluid].name)
        .state;
}

static state_t liquid_state(cell_ref_t cell, fluid_t fluid, int level) {
    const state_t source = state_named(cell, FLUIDS[fluid].name);
    return block_with_value(registry_block(cell.around->registry, source), source, 0, level);
}

int fluid_amount(const registry_t *registry, state_t state) {
    if (registry->fluid[state] == FLUID_NONE) return 0;
    const int level = registry->fluid_level[state];
    return level >= FALLING_LEVEL ? FULL_AMOUNT : FULL_AMOUNT - level;
}

bool cell_is_liquid(cell_ref_t cell) {
    return fluid_in(cell) != FLUID_NONE && cell_is_named(cell, FLUIDS[fluid_in(cell)].name);
}

// A waterlogged block holds its water in behind its full faces. A fluid that a pack defines never
// flows.
static bool can_leave_through(cell_ref_t cell, int face) {
    const registry_t *registry = cell.around->registry;
    if (!registry->has_model[cell.state]) return cell_is_liquid(cell);
    return !(shape_covered_faces(registry->collision[cell.state]) >> face & 1);
}

// Air, or a block that fluids wash away, such as a plant or a torch.
static bool is_replaceable_by_fluid(cell_ref_t cell) {
    if (cell.state == STATE_AIR) return true;
    const registry_t *registry = cell.around->registry;
    const behaviour_t *behaviour = cell_behaviour(cell);
    if (fluid_in(cell) != FLUID_NONE || behaviour->dams ||
        cell_get(cell, STANDARD_WATERLOGGED) != NO_VALUE)
        return false;
    return registry->replaceable[cell.state] ||
           (behaviour->support != SUPPORT_NONE && registry->collision[cell.state].count == 0);
}

static bool can_spread(cell_ref_t cell, int face) {
    const cell_ref_t next = cell_neighbour(cell, face);
    const bool pours_on_water = face == FACE_DOWN && fluid_in(cell) == FLUID_LAVA &&
                                fluid_in(next) == FLUID_WATER && cell_is_liquid(next);
    return (pours_on_water || is_replaceable_by_fluid(next)) && can_leave_through(cell, face);
}

bool fluid_may_move(cell_ref_t cell) {
    if (fluid_in(cell) == FLUID_NONE) return false;
    if (!is_source_of(cell, fluid_in(cell))) return cell_is_liquid(cell);
    for (int face = 0; face < FACE_COUNT; face++)
        if (face != FACE_UP && can_spread(cell, face)) return true;
    return false;
}

typedef struct {
    int sources;
    int max_amount;
} inflow_t;

static inflow_t horizontal_inflow(cell_ref_t cell, fluid_t fluid) {
    inflow_t inflow = {0};
    for (int face = FACE_NORTH; face <= FACE_EAST; face++) {
        const cell_ref_t beside = cell_neighbour(cell, face);
        if (fluid_in(beside) != fluid || !can_leave_through(beside, face_opposite(face))) continue;
        inflow.sources += is_source_of(beside, fluid);
        inflow.max_amount =
            max_int(inflow.max_amount, fluid_amount(cell.around->registry, beside.state));
    }
    return inflow;
}

static bool can_hold_a_source(cell_ref_t cell) {
    const cell_ref_t below = cell_neighbour(cell, FACE_DOWN);
    return is_source_of(below, FLUID_WATER) ||
           cell.around->registry->collision[below.state].count > 0;
}

state_t fluid_state_from_neighbours(cell_ref_t cell, fluid_t fluid) {
    const inflow_t inflow = horizontal_inflow(cell, fluid);
    if (fluid == FLUID_WATER && inflow.sources >= 2 && can_hold_a_source(cell))
        return liquid_state(cell, fluid, 0);
    const cell_ref_t above = cell_neighbour(cell, FACE_UP);
    if (fluid_in(above) == fluid && can_leave_through(above, FACE_DOWN))
        return liquid_state(cell, fluid, FALLING_LEVEL);
    const int amount = inflow.max_amount - FLUIDS[fluid].loss_per_cell;
    return amount > 0 ? liquid_state(cell, fluid, FULL_AMOUNT - amount) : STATE_AIR;
}

state_t fluid_spread_state(cell_ref_t cell, fluid_t fluid) {
    return fluid_in(cell) == FLUID_WATER ? state_named(cell, "minecraft:stone")
                                         : fluid_state_from_neighbours(cell, fluid);
}

static bool is_over_hole(cell_ref_t cell) {
    const cell_ref_t below = cell_neighbour(cell, FACE_DOWN);
    return is_replaceable_by_fluid(below) || cell_is_liquid(below);
}

// The state of a horizontal breadth-first search from a fluid cell. For each cell that it reaches,
// it keeps the distance, and the origin's faces through which a shortest path leaves.
typedef struct {
    cell_ref_t origin;
    cell_ref_t queue[SEARCH_SIDE * SEARCH_SIDE];
    int count;
    struct path {
        uint8_t distance;    // 0 until it is reached
        uint8_t first_faces; // a bit for each face
    } paths[SEARCH_SIDE][SEARCH_SIDE];
} hole_search_t;

static struct path *path_to(hole_search_t *search, cell_ref_t cell) {
    const int row = cell.at[AXIS_Z] - search->origin.at[AXIS_Z] + MAX_HOLE_DISTANCE;
    const int column = cell.at[AXIS_X] - search->origin.at[AXIS_X] + MAX_HOLE_DISTANCE;
    assert(row >= 0 && row < SEARCH_SIDE && column >= 0 && column < SEARCH_SIDE);
    return &search->paths[row][column];
}

// Paths pass through open cells and through liquid, except for sources of the same fluid.
static void visit(hole_search_t *search, cell_ref_t cell, struct path candidate) {
    struct path *path = path_to(search, cell);
    if (path->distance == candidate.distance) path->first_faces |= candidate.first_faces;
    if (path->distance != 0) return;
    if (!is_replaceable_by_fluid(cell) &&
        (!cell_is_liquid(cell) || is_source_of(cell, fluid_in(search->origin))))
        return;
    *path = candidate;
    search->queue[search->count++] = cell;
}

// The horizontal faces that start a shortest path to a hole, or every face if no hole is in range.
// The first hole limits the search to its own distance, so that only ties are added.
static unsigned faces_towards_holes(cell_ref_t cell) {
    hole_search_t search;
    search.origin = cell;
    search.count = 0;
    memset(search.paths, 0, sizeof search.paths);
    path_to(&search, cell)->distance = UINT8_MAX;
    for (int face = FACE_NORTH; face <= FACE_EAST; face++)
        if (can_leave_through(cell, face))
            visit(&search, cell_neighbour(cell, face), (struct path){1, (uint8_t)(1 << face)});
    unsigned found = 0;
    for (int i = 0, max_distance = FLUIDS[fluid_in(cell)].hole_distance; i < search.count; i++) {
        const struct path path = *path_to(&search, search.queue[i]);
        if (path.distance > max_distance) break;
        if (is_over_hole(search.queue[i])) {
            found |= path.first_faces;
            max_distance = path.distance;
        }
        for (int face = FACE_NORTH; path.distance < max_distance && face <= FACE_EAST; face++)
            visit(&search, cell_neighbour(search.queue[i], face),
                  (struct path){(uint8_t)(path.distance + 1), path.first_faces});
    }
    return found ? found : ~0U;
}

static unsigned horizontal_spread_faces(cell_ref_t cell) {
    if (fluid_amount(cell.around->registry, cell.state) <= FLUIDS[fluid_in(cell)].loss_per_cell)
        return 0;
    unsigned open = 0;
    for (int face = FACE_NORTH; face <= FACE_EAST; face++)
        open |= (unsigned)can_spread(cell, face) << face;
    return open ? open & faces_towards_holes(cell) : 0;
}

// Fluid that can fall does not also spread sideways, unless it has three sources beside it, as at
// the edge of a lake.
unsigned fluid_spread_faces(cell_ref_t cell) {
    const fluid_t fluid = fluid_in(cell);
    assert(fluid != FLUID_NONE);
    if (can_spread(cell, FACE_DOWN)) {
        const bool is_lake_edge = horizontal_inflow(cell, fluid).sources >= 3;
        return 1U << FACE_DOWN | (is_lake_edge ? horizontal_spread_faces(cell) : 0);
    }
    if (!is_source_of(cell, fluid) && is_over_hole(cell)) return 0;
    return horizontal_spread_faces(cell);
}

static bool is_touched_by_water(cell_ref_t cell) {
    for (int face = FACE_UP; face < FACE_COUNT; face++)
        if (fluid_in(cell_neighbour(cell, face)) == FLUID_WATER) return true;
    return false;
}

cell_ref_t falling_block_land(cell_ref_t cell, state_t state) {
    const cell_ref_t landed = cell_with_state(cell, state);
    const char *hardened = cell_behaviour(landed)->hardens_into;
    return hardened && cell_has_still_water(cell)
               ? cell_with_state(cell, state_named(landed, hardened))
               : landed;
}

cell_ref_t fluid_harden(cell_ref_t cell) {
    const char *result = cell_behaviour(cell)->hardens_into;
    if (fluid_in(cell) == FLUID_LAVA && cell_is_liquid(cell))
        result = is_source_of(cell, FLUID_LAVA) ? "minecraft:obsidian" : "minecraft:cobblestone";
    if (!result || !is_touched_by_water(cell)) return cell;
    return cell_with_state(cell, state_named(cell, result));
}
