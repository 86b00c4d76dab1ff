// What starts growth, decay and fire other than a random tick: edits, bone meal and players' feet.
#include "sim/growth/growth.h"

#include "base/numbers.h"
#include "content/block/behaviour/support.h"
#include "sim/entity/entities.h"
#include "sim/growth/fire.h"
#include "sim/growth/ground.h"
#include "sim/growth/leaves.h"
#include "sim/growth/plants.h"
#include "sim/growth/saplings.h"

void growth_run_scheduled(transaction_t *transaction, cell_ref_t cell, tick_kind_t kind) {
    const cr_rules *rules = simulation_rules(transaction->simulation);
    site_t site = site_of(transaction, cell_position_of(cell), RANDOM_SCHEDULED);
    if (kind == TICK_FIRE && rules->fire) fire_tick(&site, cell);
    if (kind != TICK_FIRE && rules->growth) leaves_tick(&site, cell, kind);
}

bool growth_update_fire(transaction_t *transaction, cell_ref_t cell) {
    save_t *save = transaction->world->save;
    if (!save->level.rules.fire || cell_behaviour(cell)->hazard != HAZARD_FIRE) return false;
    if (!save_load_items(save, &transaction->failure)) return false;
    site_t site = site_of(transaction, cell_position_of(cell), RANDOM_DELAY);
    if (site_acts(&site, cell) != ACTS_AS_FIRE) return false;
    fire_set(&site, cell, site_age(&site, cell));
    return true;
}

static void note_for_growth(site_t *site, cell_ref_t cell, state_t before) {
    const acts_t acted = (acts_t)site->table->acts[before];
    const bool has_gone = site_acts(site, cell) != acted && site_acts(site, cell) != ACTS_AS_LOG;
    if (has_gone && (acted == ACTS_AS_LOG || acted == ACTS_AS_LEAVES))
        leaves_note_removal(site, cell, acted == ACTS_AS_LOG);
    for (int side = 0; side < FACE_COUNT; side++) {
        const cell_ref_t beside = cell_neighbour(cell, side);
        const acts_t acts = site_acts(site, beside);
        if (acts == ACTS_AS_ATTACHED_STEM) stem_check_fruit(site, beside);
        if (acts == ACTS_AS_FARMLAND && side == FACE_DOWN) farmland_check_cover(site, beside);
    }
}

static void note_for_fire(site_t *site, cell_ref_t cell) {
    if (site_acts(site, cell) == ACTS_AS_FIRE) fire_schedule(site, cell);
    for (int side = 0; side < FACE_COUNT; side++) {
        const cell_ref_t beside = cell_neighbour(cell, side);
        if (site_acts(site, beside) == ACTS_AS_FIRE) fire_schedule(site, beside);
    }
}

void growth_note_changes(transaction_t *transaction) {
    world_t *world = transaction->world;
    const cr_rules *rules = &world->save->level.rules;
    if (!rules_have_random_ticks(rules) || transaction->cells.count == 0) return;
    if (!save_load_items(world->save, &transaction->failure)) return;
    const terrain_t terrain = world_terrain(world);
    for (int i = 0; i < transaction->cells.count; i++) {
        const block_pos_t at = transaction->cells.items[i].at;
        site_t site = site_of(transaction, at, RANDOM_DELAY);
        const cell_ref_t cell = transaction_cell_at(transaction, at);
        if (rules->growth) note_for_growth(&site, cell, terrain_state(&terrain, at));
        if (rules->fire) note_for_fire(&site, cell);
        transaction_update_neighbours(transaction);
    }
}

static bool drop_copy(site_t *site, cell_ref_t cell) {
    simulation_t *simulation = site->transaction->simulation;
    item_stack_t copy = stack_of_state(simulation->items, cell_block(cell)->default_state);
    cr_error error;
    if (!entities_drop_from_block(simulation, cell_position_of(cell), &copy, &error))
        site_fail(site, &error);
    return stack_is_empty(copy);
}

// A plant that gives itself drops a copy. Any other turns into the plant that it gives.
static bool give(site_t *site, cell_ref_t cell, state_t given) {
    if (cell_has_block_of(cell, given)) return drop_copy(site, cell);
    const cell_ref_t grown = cell_with_state(cell, given);
    if (other_half_side(grown) == FACE_NONE) return site_set(site, cell, given);
    const cell_ref_t place = cell_neighbour(cell, other_half_side(grown));
    const bool has_room = cell_has_still_water(cell)
                              ? state_has(site->registry, place.state, TRAIT_WATER)
                              : cell_is_air(place);
    return has_room && site_set(site, place, other_half(grown).state) &&
           site_set(site, cell, given);
}

// Returns whether the block takes it, which it may do to no effect.
static bool fertilize(site_t *site, cell_ref_t cell) {
    const block_growth_t *growth = site_growth(site, cell);
    if (growth->bone_meal_gives != STATE_AIR) return give(site, cell, growth->bone_meal_gives);
    if (growth->sprouts.count > 0) {
        if (!cell_is_air(cell_neighbour(cell, FACE_UP))) return false;
        turf_sprout(site, cell);
        return true;
    }
    const int *range = growth->bone_meal_steps;
    const bool is_sapling = growth->acts == ACTS_AS_SAPLING;
    if (range[1] == 0) return false;
    if (!(is_sapling ? sapling_can_grow(site, cell) : plant_can_grow(site, cell))) return false;
    if (!site_roll(site, growth->bone_meal_chance)) return true;
    const int steps = range[0] + random_below(&site->random, range[1] - range[0] + 1);
    if (is_sapling) sapling_advance(site, cell);
    else plant_fertilize(site, cell, steps);
    return true;
}

static bool commit(transaction_t *transaction, bool *done, cr_error *error) {
    transaction_update_neighbours(transaction);
    const bool ok = transaction_end(transaction, *done, error);
    *done &= ok;
    return ok;
}

bool growth_fertilize(simulation_t *simulation, block_pos_t at, bool *done, cr_error *error) {
    transaction_t transaction;
    transaction_begin(&transaction, simulation->world, simulation, at);
    site_t site = site_of(&transaction, at, RANDOM_BONE_MEAL);
    *done = fertilize(&site, transaction_cell_at(&transaction, at));
    return commit(&transaction, done, error);
}

bool growth_start_fire(simulation_t *simulation, block_pos_t at, bool *done, cr_error *error) {
    transaction_t transaction;
    transaction_begin(&transaction, simulation->world, simulation, at);
    site_t site = site_of(&transaction, at, RANDOM_TICK);
    const cell_ref_t cell = transaction_cell_at(&transaction, at);
    const state_t fire = cell_is_air(cell) ? fire_state_for(&site, cell) : STATE_AIR;
    *done = fire != STATE_AIR && site_set(&site, cell, fire);
    return commit(&transaction, done, error);
}

// The chance is the height of the fall, less half a block.
bool growth_trample(simulation_t *simulation, block_pos_t at, double fall, cr_error *error) {
    transaction_t transaction;
    transaction_begin(&transaction, simulation->world, simulation, at);
    site_t site = site_of(&transaction, at, RANDOM_DELAY);
    const cell_ref_t cell = transaction_cell_at(&transaction, at);
    bool done = site_acts(&site, cell) == ACTS_AS_FARMLAND && site_roll(&site, fall - 0.5) &&
                site_set(&site, cell, site_growth(&site, cell)->becomes);
    return commit(&transaction, &done, error);
}
