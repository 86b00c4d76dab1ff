#include "sim/growth/ground.h"

#include "base/numbers.h"
#include "content/block/behaviour/connection.h"
#include "content/block/behaviour/support.h"
#include "sim/blocks/fluid.h"
#include "sim/growth/growth.h"

static bool is_near_water(const site_t *site, cell_ref_t cell) {
    enum { REACH = 4 };
    for (int dy = 0; dy <= 1; dy++)
        for (int dz = -REACH; dz <= REACH; dz++)
            for (int dx = -REACH; dx <= REACH; dx++)
                if (site->registry->fluid[site_cell(site, cell, dx, dy, dz).state] == FLUID_WATER)
                    return true;
    return false;
}

static bool is_covered(cell_ref_t cell) {
    return cell_has_full_face(cell_neighbour(cell, FACE_UP), FACE_DOWN);
}

void farmland_check_cover(site_t *site, cell_ref_t cell) {
    if (is_covered(cell)) site_set(site, cell, site_growth(site, cell)->becomes);
}

// Dry farmland lasts for as long as something stands on it.
static state_t next_farmland(const site_t *site, cell_ref_t cell) {
    const state_t dirt = site_growth(site, cell)->becomes;
    if (is_covered(cell)) return dirt;
    if (is_near_water(site, cell)) return site_with_age(site, cell, site_oldest(site, cell));
    const int moisture = site_age(site, cell);
    if (moisture > 0) return site_with_age(site, cell, moisture - 1);
    return site->registry->has_model[cell_neighbour(cell, FACE_UP).state] ? cell.state : dirt;
}

void farmland_tick(site_t *site, cell_ref_t cell) {
    site_set(site, cell, next_farmland(site, cell));
}

// What shuts out the light kills turf, and so does a full block of fluid. A thin layer of snow,
// which is not solid, does not.
static bool suits_turf(const site_t *site, cell_ref_t cell) {
    const registry_t *registry = site->registry;
    const state_t above = cell_neighbour(cell, FACE_UP).state;
    if (registry->fluid[above] != FLUID_NONE && fluid_amount(registry, above) == FULL_AMOUNT)
        return false;
    if (registry->light_filter[above] == LIGHT_MAX) return false;
    return !(registry->closed_faces[above] >> FACE_DOWN & 1) ||
           registry->collision[above].count == 0;
}

static bool is_in_awake_chunk(const site_t *site, cell_ref_t cell) {
    const chunk_table_t *chunks = &site->transaction->world->chunks;
    const int slot = chunk_table_find(chunks, chunk_at(cell.at[AXIS_X], cell.at[AXIS_Z]));
    const block_column_t *column = slot == NO_SLOT ? NULL : chunks->blocks[slot];
    return column && growth_is_awake(site->transaction->simulation, column);
}

// Turf tries four of the cells within one block sideways, three below and one above.
enum { SPREAD_ATTEMPTS = 4, SPREAD_CHOICES = 3 * 3 * 5 };

// With a direction of -1, it leads back from the bare ground to the turf.
static cell_ref_t choose_spread(site_t *site, cell_ref_t from, int attempt, int direction) {
    const int choice = site_choose(site, attempt, SPREAD_CHOICES);
    return site_cell(site, from, choice % 3 - 1, direction * (choice / 9 - 3), choice / 3 % 3 - 1);
}

static bool can_take_turf(const site_t *site, cell_ref_t bare) {
    return suits_turf(site, bare) &&
           site->registry->fluid[cell_neighbour(bare, FACE_UP).state] == FLUID_NONE;
}

static void spread(site_t *site, cell_ref_t turf, cell_ref_t bare) {
    const cell_ref_t grown = cell_with_state(bare, cell_block(turf)->default_state);
    site_set(site, bare, connect_all(grown, false).state);
}

void turf_tick(site_t *site, cell_ref_t cell) {
    const block_growth_t *growth = site_growth(site, cell);
    if (!suits_turf(site, cell)) {
        site_set(site, cell, growth->becomes);
        return;
    }
    for (int i = 0; i < site_attempts(site, SPREAD_ATTEMPTS, SPREAD_CHOICES); i++) {
        const cell_ref_t bare = choose_spread(site, cell, i, 1);
        if (bare.state != growth->becomes || !can_take_turf(site, bare)) continue;
        if (!is_in_awake_chunk(site, bare)) continue;
        if (!site_has_light_now(site, cell_neighbour(cell, FACE_UP), growth->light)) return;
        spread(site, cell, bare);
    }
}

// The turf's chunk may be outside the ticking area, so the light is taken at the bare ground.
void bare_tick(site_t *site, cell_ref_t cell) {
    if (!can_take_turf(site, cell)) return;
    for (int i = 0; i < site_attempts(site, SPREAD_ATTEMPTS, SPREAD_CHOICES); i++) {
        const cell_ref_t turf = choose_spread(site, cell, i, -1);
        const block_growth_t *growth = site_growth(site, turf);
        if (growth->acts != ACTS_AS_TURF || growth->becomes != cell.state) continue;
        if (is_in_awake_chunk(site, turf) || !suits_turf(site, turf)) continue;
        if (!site_has_light_now(site, cell_neighbour(cell, FACE_UP), growth->light)) continue;
        spread(site, turf, cell);
        return;
    }
}

// The chance falls off with the distance, so that the patch has a ragged edge.
void turf_sprout(site_t *site, cell_ref_t cell) {
    enum { REACH = 3, SIDE = 2 * REACH + 1 };
    const sprouts_t sprouts = site_growth(site, cell)->sprouts;
    for (int i = 0; i < SIDE * SIDE * 3; i++) {
        const int dx = i % SIDE - REACH;
        const int dz = i / SIDE % SIDE - REACH;
        const cell_ref_t ground = site_cell(site, cell, dx, i / (SIDE * SIDE) - 1, dz);
        const cell_ref_t above = cell_neighbour(ground, FACE_UP);
        if (!cells_share_block(ground, cell) || !cell_is_air(above)) continue;
        if (!site_roll(site, 3.0 / (3 + dx * dx + dz * dz))) continue;
        const state_t sprout = sprouts.states[random_below(&site->random, sprouts.count)];
        if (is_supported(cell_with_state(above, sprout))) site_set(site, above, sprout);
    }
}

void ice_tick(site_t *site, cell_ref_t cell) {
    const block_growth_t *growth = site_growth(site, cell);
    if ((site_light(site, cell) & LIGHT_MAX) >= growth->light)
        site_set(site, cell, growth->becomes);
}
