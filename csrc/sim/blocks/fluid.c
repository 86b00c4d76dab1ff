#include "sim/blocks/fluid.h"

#include <string.h>

#include "base/numbers.h"

enum { FARTHEST_DROP = 5, SEARCH_SIDE = 2 * FARTHEST_DROP + 1 };

static const struct {
    const char *name;
    int loss;  // of amount, with each cell
    int sight; // how many cells away it notices a drop
} FLUIDS[] = {
    [FLUID_WATER] = {"minecraft:water", 1, FARTHEST_DROP},
    [FLUID_LAVA] = {"minecraft:lava", 2, 3},
};

static fluid_t fluid_in(cell_ref_t site) { return site.around->registry->fluid[site.state]; }

static bool is_source_of(cell_ref_t site, fluid_t fluid) {
    return fluid_in(site) == fluid && site.around->registry->fluid_level[site.state] == 0;
}

static state_t state_named(cell_ref_t site, const char *name) {
    return choice_as_block(site.around->registry, (state_choice_t){.state = site.state}, name)
        .state;
}

static state_t liquid_state(cell_ref_t site, fluid_t fluid, int level) {
    const state_t source = state_named(site, FLUIDS[fluid].name);
    return block_with_value(registry_block(site.around->registry, source), source, 0, level);
}

int fluid_amount(const registry_t *registry, state_t state) {
    if (registry->fluid[state] == FLUID_NONE) return 0;
    const int level = registry->fluid_level[state];
    return level >= FALLING_LEVEL ? FULL_AMOUNT : FULL_AMOUNT - level;
}

bool cell_is_liquid(cell_ref_t site) {
    return fluid_in(site) != FLUID_NONE && cell_is_named(site, FLUIDS[fluid_in(site)].name);
}

// A waterlogged block keeps its water behind its whole faces. A pack's own fluid keeps all of it.
static bool lets_out(cell_ref_t site, int face) {
    const registry_t *registry = site.around->registry;
    if (!registry->has_model[site.state]) return cell_is_liquid(site);
    return !(shape_covered_faces(registry->collision[site.state]) >> face & 1);
}

// Air, or something frail such as a plant or a torch.
static bool gives_way(cell_ref_t site) {
    if (site.state == STATE_AIR) return true;
    const registry_t *registry = site.around->registry;
    const behaviour_t *behaviour = cell_behaviour(site);
    if (fluid_in(site) != FLUID_NONE || behaviour->dams ||
        cell_get(site, STANDARD_WATERLOGGED) != NO_VALUE)
        return false;
    return registry->replaceable[site.state] ||
           (behaviour->support != SUPPORT_NONE && registry->collision[site.state].count == 0);
}

static bool can_spread(cell_ref_t site, int face) {
    const cell_ref_t next = cell_neighbour(site, face);
    const bool pours_on_water = face == FACE_DOWN && fluid_in(site) == FLUID_LAVA &&
                                fluid_in(next) == FLUID_WATER && cell_is_liquid(next);
    return (pours_on_water || gives_way(next)) && lets_out(site, face);
}

bool fluid_may_move(cell_ref_t site) {
    if (fluid_in(site) == FLUID_NONE) return false;
    if (!is_source_of(site, fluid_in(site))) return cell_is_liquid(site);
    for (int face = 0; face < FACE_COUNT; face++)
        if (face != FACE_UP && can_spread(site, face)) return true;
    return false;
}

typedef struct {
    int sources;
    int most; // amount
} supply_t;

static supply_t supply_beside(cell_ref_t site, fluid_t fluid) {
    supply_t supply = {0};
    for (int face = FACE_NORTH; face <= FACE_EAST; face++) {
        const cell_ref_t beside = cell_neighbour(site, face);
        if (fluid_in(beside) != fluid || !lets_out(beside, face_opposite(face))) continue;
        supply.sources += is_source_of(beside, fluid);
        supply.most = max_int(supply.most, fluid_amount(site.around->registry, beside.state));
    }
    return supply;
}

static bool can_hold_a_source(cell_ref_t site) {
    const cell_ref_t below = cell_neighbour(site, FACE_DOWN);
    return is_source_of(below, FLUID_WATER) ||
           site.around->registry->collision[below.state].count > 0;
}

state_t fluid_fed_to(cell_ref_t site, fluid_t fluid) {
    const supply_t supply = supply_beside(site, fluid);
    if (fluid == FLUID_WATER && supply.sources >= 2 && can_hold_a_source(site))
        return liquid_state(site, fluid, 0);
    const cell_ref_t above = cell_neighbour(site, FACE_UP);
    if (fluid_in(above) == fluid && lets_out(above, FACE_DOWN))
        return liquid_state(site, fluid, FALLING_LEVEL);
    const int amount = supply.most - FLUIDS[fluid].loss;
    return amount > 0 ? liquid_state(site, fluid, FULL_AMOUNT - amount) : STATE_AIR;
}

state_t fluid_arriving(cell_ref_t site, fluid_t fluid) {
    return fluid_in(site) == FLUID_WATER ? state_named(site, "minecraft:stone")
                                         : fluid_fed_to(site, fluid);
}

static bool is_over_a_drop(cell_ref_t site) {
    const cell_ref_t below = cell_neighbour(site, FACE_DOWN);
    return gives_way(below) || cell_is_liquid(below);
}

// A breadth-first search over the level. Each cell knows by which first steps it is nearest.
typedef struct {
    cell_ref_t origin;
    cell_ref_t queue[SEARCH_SIDE * SEARCH_SIDE];
    int count;
    struct way {
        uint8_t distance; // 0 until it is reached
        uint8_t first_steps;
    } ways[SEARCH_SIDE][SEARCH_SIDE];
} search_t;

static struct way *way_to(search_t *search, cell_ref_t site) {
    return &search->ways[site.at[AXIS_Z] - search->origin.at[AXIS_Z] + FARTHEST_DROP]
                        [site.at[AXIS_X] - search->origin.at[AXIS_X] + FARTHEST_DROP];
}

static void reach(search_t *search, cell_ref_t site, struct way offered) {
    struct way *way = way_to(search, site);
    if (way->distance == offered.distance) way->first_steps |= offered.first_steps;
    if (way->distance != 0) return;
    if (!gives_way(site) && (!cell_is_liquid(site) || is_source_of(site, fluid_in(search->origin))))
        return;
    *way = offered;
    search->queue[search->count++] = site;
}

// The level faces that lead to the nearest drops, or all of them if none is in sight.
static unsigned ways_down(cell_ref_t site) {
    search_t search;
    search.origin = site;
    search.count = 0;
    memset(search.ways, 0, sizeof search.ways);
    way_to(&search, site)->distance = UINT8_MAX;
    for (int face = FACE_NORTH; face <= FACE_EAST; face++)
        if (lets_out(site, face))
            reach(&search, cell_neighbour(site, face), (struct way){1, (uint8_t)(1 << face)});
    unsigned found = 0;
    for (int i = 0, farthest = FLUIDS[fluid_in(site)].sight; i < search.count; i++) {
        const struct way way = *way_to(&search, search.queue[i]);
        if (way.distance > farthest) break;
        if (is_over_a_drop(search.queue[i])) {
            found |= way.first_steps;
            farthest = way.distance;
        }
        for (int face = FACE_NORTH; way.distance < farthest && face <= FACE_EAST; face++)
            reach(&search, cell_neighbour(search.queue[i], face),
                  (struct way){(uint8_t)(way.distance + 1), way.first_steps});
    }
    return found ? found : ~0U;
}

static unsigned level_outlets(cell_ref_t site) {
    if (fluid_amount(site.around->registry, site.state) <= FLUIDS[fluid_in(site)].loss) return 0;
    unsigned open = 0;
    for (int face = FACE_NORTH; face <= FACE_EAST; face++)
        open |= (unsigned)can_spread(site, face) << face;
    return open ? open & ways_down(site) : 0;
}

// What can fall does nothing else, unless it is the edge of a lake.
unsigned fluid_outlets(cell_ref_t site) {
    const fluid_t fluid = fluid_in(site);
    if (can_spread(site, FACE_DOWN))
        return 1U << FACE_DOWN |
               (supply_beside(site, fluid).sources >= 3 ? level_outlets(site) : 0);
    return is_source_of(site, fluid) || !is_over_a_drop(site) ? level_outlets(site) : 0;
}

static bool is_touched_by_water(cell_ref_t site) {
    for (int face = FACE_UP; face < FACE_COUNT; face++)
        if (fluid_in(cell_neighbour(site, face)) == FLUID_WATER) return true;
    return false;
}

cell_ref_t land_in(cell_ref_t site, state_t state) {
    const cell_ref_t landed = cell_with_state(site, state);
    const char *hardened = cell_behaviour(landed)->hardens_into;
    return hardened && cell_has_still_water(site)
               ? cell_with_state(site, state_named(landed, hardened))
               : landed;
}

cell_ref_t meet_water(cell_ref_t site) {
    const char *result = cell_behaviour(site)->hardens_into;
    if (fluid_in(site) == FLUID_LAVA && cell_is_liquid(site))
        result = is_source_of(site, FLUID_LAVA) ? "minecraft:obsidian" : "minecraft:cobblestone";
    return result && is_touched_by_water(site) ? cell_with_state(site, state_named(site, result))
                                               : site;
}
