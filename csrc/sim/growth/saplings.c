#include "sim/growth/saplings.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "gen/features/lone_tree.h"
#include "sim/growth/leaves.h"

// Finds the north-west corner of a square of four such saplings that includes this one.
static bool find_square(const site_t *site, cell_ref_t cell, cell_ref_t *corner) {
    if (site_growth(site, cell)->giant_trees.count == 0) return false;
    for (int square = 0; square < 4; square++) {
        *corner = site_cell(site, cell, -(square % 2), 0, -(square / 2));
        int count = 0;
        for (int i = 0; i < 4; i++)
            count += cells_share_block(cell, site_cell(site, *corner, i % 2, 0, i / 2));
        if (count == 4) return true;
    }
    return false;
}

bool sapling_can_grow(const site_t *site, cell_ref_t cell) {
    if (strcmp(block_value(cell_block(cell), cell.state, "hanging"), "true") == 0) return false;
    cell_ref_t corner;
    return site_growth(site, cell)->trees.count > 0 || find_square(site, cell, &corner);
}

// The shapes are those of a new world with the same packs, so they are there in every world.
static const generator_t *tree_generator(site_t *site) {
    simulation_t *simulation = site->transaction->simulation;
    if (simulation->tree_generator) return simulation->tree_generator;
    save_t *save = simulation->world->save;
    const generator_def_t def = {.registry = save->registry,
                                 .packs = content_lock_packs(save->content),
                                 .findings = &save->findings,
                                 .settings = text_of(""),
                                 .cache = content_settings_cache(save->content, false)};
    cr_error error;
    simulation->tree_generator = generator_create_for_trees(&def, &error);
    if (!simulation->tree_generator) site_fail(site, &error);
    content_unlock_packs(save->content, &save->findings);
    return simulation->tree_generator;
}

// Returns the tree's block with this index, and the cell in which it belongs.
static state_t tree_block(const site_t *site, const lone_tree_t *tree, cell_ref_t base, int index,
                          cell_ref_t *cell) {
    const block_pos_t at = cell_position(index);
    const state_t state = tree->cells[at.y][at.z][at.x];
    if (state != STATE_AIR)
        *cell = site_cell(site, base, at.x - LONE_TREE_TRUNK_AT, at.y, at.z - LONE_TREE_TRUNK_AT);
    return state;
}

static bool is_wood(const site_t *site, state_t state) {
    return state != STATE_AIR && site->registry->height_class[state] == HEIGHT_CLASS_GROUND;
}

// Wood grows through air, water, wild plants and the leaves of other trees, and nothing else.
static bool yields_to_wood(const site_t *site, cell_ref_t cell, cell_ref_t sapling) {
    if (cell.at[AXIS_Y] == sapling.at[AXIS_Y] && cells_share_block(cell, sapling)) return true;
    if (site->registry->fluid[cell.state] == FLUID_LAVA) return false;
    return site->registry->replaceable[cell.state] || leaves_are_natural(site, cell);
}

static bool has_room(const site_t *site, const lone_tree_t *tree, cell_ref_t base) {
    for (int i = 0; i < LONE_TREE_HEIGHT * PLANE_CELLS; i++) {
        cell_ref_t cell;
        const state_t state = tree_block(site, tree, base, i, &cell);
        if (!is_wood(site, state)) continue;
        if (!transaction_can_change(site->transaction, cell_position_of(cell))) return false;
        if (!transaction_can_hold(site->transaction, cell_with_state(cell, state))) return false;
        if (!yields_to_wood(site, cell, base) || site_is_occupied(site, cell, state)) return false;
    }
    return true;
}

static bool suits_foliage(const site_t *site, cell_ref_t cell, state_t state) {
    return cell_is_air(cell) && !site_is_occupied(site, cell, state) &&
           transaction_can_hold(site->transaction, cell_with_state(cell, state));
}

static void place_tree(site_t *site, const lone_tree_t *tree, cell_ref_t base) {
    for (int i = 0; i < LONE_TREE_HEIGHT * PLANE_CELLS; i++) {
        cell_ref_t cell;
        const state_t state = tree_block(site, tree, base, i, &cell);
        if (state == STATE_AIR) continue;
        if (is_wood(site, state) || suits_foliage(site, cell, state)) site_set(site, cell, state);
    }
}

static void grow_tree(site_t *site, cell_ref_t cell) {
    const block_growth_t *growth = site_growth(site, cell);
    cell_ref_t corner;
    const bool is_giant = find_square(site, cell, &corner);
    const cell_ref_t base = is_giant ? corner : cell;
    const tree_names_t trees = is_giant ? growth->giant_trees : growth->trees;
    const char *name = trees.names[random_below(&site->random, trees.count)];
    const generator_t *generator = tree_generator(site);
    if (!generator) return;
    lone_tree_t *tree = allocated(malloc(sizeof *tree), &site->transaction->failure);
    if (!tree) return;
    if (lone_tree_build(generator, name, site->random, tree) && has_room(site, tree, base))
        place_tree(site, tree, base);
    free(tree);
}

void sapling_advance(site_t *site, cell_ref_t cell) {
    const int stage = site_age(site, cell);
    if (stage < site_oldest(site, cell)) site_set(site, cell, site_with_age(site, cell, stage + 1));
    else if (!site->is_probe) grow_tree(site, cell);
    else site->could_change |= yields_to_wood(site, cell_neighbour(cell, FACE_UP), cell);
}
