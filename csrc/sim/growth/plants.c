#include "sim/growth/plants.h"

#include "base/numbers.h"
#include "content/block/behaviour/support.h"

enum { SIDES = 4 };

static bool is_ripe(const site_t *site, cell_ref_t cell) {
    return site_age(site, cell) == site_oldest(site, cell);
}

// A crop that `becomes` another block does so one step after its last age.
static state_t aged(const site_t *site, cell_ref_t cell, int steps) {
    const block_growth_t *growth = site_growth(site, cell);
    const int age = site_age(site, cell) + steps;
    const bool matures = growth->acts == ACTS_AS_CROP && growth->becomes != STATE_AIR;
    if (matures && age > site_oldest(site, cell)) return growth->becomes;
    return site_with_age(site, cell, age);
}

static bool has_same_crop(const site_t *site, cell_ref_t cell, int dx, int dz) {
    return cells_share_block(cell, site_cell(site, cell, dx, 0, dz)) ||
           cells_share_block(cell, site_cell(site, cell, -dx, 0, -dz));
}

// Minecraft's formula. Farmland below is worth 1 point, or 3 if it is wet, and the eight cells
// around that a quarter as much. The sum is halved unless the crop is in a single row.
static double crop_chance(const site_t *site, cell_ref_t cell) {
    int quarters = 4;
    for (int i = 0; i < 9; i++) {
        const cell_ref_t ground = site_cell(site, cell, i % 3 - 1, -1, i / 3 - 1);
        if (site_acts(site, ground) != ACTS_AS_FARMLAND) continue;
        quarters += (site_age(site, ground) > 0 ? 3 : 1) * (i == 4 ? 4 : 1);
    }
    const bool is_crowded = (has_same_crop(site, cell, 1, 0) && has_same_crop(site, cell, 0, 1)) ||
                            has_same_crop(site, cell, 1, 1) || has_same_crop(site, cell, 1, -1);
    const int misses = 25 * 4 * (is_crowded ? 2 : 1) / quarters;
    return 1.0 / (misses + 1);
}

static void bear_fruit(site_t *site, cell_ref_t stem) {
    const block_growth_t *growth = site_growth(site, stem);
    for (int i = 0; i < site_attempts(site, 1, SIDES); i++) {
        const int side = FACE_NORTH + site_choose(site, i, SIDES);
        const cell_ref_t place = cell_neighbour(stem, side);
        if (!cell_is_air(place) || site_is_occupied(site, place, growth->fruit)) continue;
        if (!site_growth(site, cell_neighbour(place, FACE_DOWN))->is_soil) continue;
        if (!site_set(site, place, growth->fruit)) continue;
        const cell_ref_t attached = cell_with_state(stem, growth->becomes);
        site_set(site, stem, cell_with(attached, STANDARD_FACING, side).state);
    }
}

void stem_check_fruit(site_t *site, cell_ref_t cell) {
    const block_growth_t *growth = site_growth(site, cell);
    const int side = cell_get(cell, STANDARD_FACING);
    if (side == NO_VALUE || cell_has_block_of(cell_neighbour(cell, side), growth->fruit)) return;
    const cell_ref_t stem = cell_with_state(cell, growth->becomes);
    site_set(site, cell, site_with_age(site, stem, site_oldest(site, stem)));
}

static void tick_crop(site_t *site, cell_ref_t cell) {
    const block_growth_t *growth = site_growth(site, cell);
    const state_t next = aged(site, cell, 1);
    if (next == cell.state && growth->acts == ACTS_AS_CROP) return;
    if (!site_roll(site, crop_chance(site, cell))) return;
    if (!site_has_light(site, cell, growth->light)) return;
    if (next != cell.state) site_set(site, cell, next);
    else bear_fruit(site, cell);
}

static void tick_bush(site_t *site, cell_ref_t cell) {
    const int light = site_growth(site, cell)->light;
    if (!is_ripe(site, cell) && site_has_light(site, cell_neighbour(cell, FACE_UP), light))
        site_set(site, cell, aged(site, cell, 1));
}

// A shoot is a part of the bamboo that it becomes.
static bool is_same_stalk(const site_t *site, cell_ref_t a, cell_ref_t b) {
    return cells_share_block(a, b) ||
           (site_acts(site, a) == ACTS_AS_BAMBOO && site_acts(site, b) == ACTS_AS_BAMBOO);
}

// How many blocks the stalk has up to this one, or else its greatest height.
static int stalk_height(const site_t *site, cell_ref_t top) {
    const int limit = site_growth(site, top)->height;
    int height = 1;
    while (height < limit && is_same_stalk(site, top, site_cell(site, top, 0, -height, 0)))
        height++;
    return height;
}

static bool has_headroom(const site_t *site, cell_ref_t top) {
    const cell_ref_t above = cell_neighbour(top, FACE_UP);
    return cell_is_air(above) &&
           transaction_can_change(site->transaction, cell_position_of(above)) &&
           stalk_height(site, top) < site_growth(site, top)->height;
}

// A cactus that grows beside a block breaks off.
static void tick_cane(site_t *site, cell_ref_t cell) {
    if (!has_headroom(site, cell)) return;
    const cell_ref_t above = cell_neighbour(cell, FACE_UP);
    if (!site_has_light(site, above, site_growth(site, cell)->light)) return;
    if (!is_ripe(site, cell)) {
        site_set(site, cell, aged(site, cell, 1));
        return;
    }
    const cell_ref_t shoot = cell_with_state(above, site_with_age(site, cell, 0));
    if (!site_set(site, above, shoot.state)) return;
    site_set(site, cell, shoot.state);
    if (!is_supported(shoot)) transaction_destroy(site->transaction, shoot, ITEM_NONE);
}

// Leaves grow on the top three blocks, and never on the lowest.
static const char *bamboo_leaves(int from_top, int height) {
    const int leafy = height < 3 ? 1 : height < 5 ? 2 : 3;
    if (from_top >= leafy) return "none";
    return from_top == leafy - 1 ? "small" : "large";
}

// At its last `stage`, a stalk has stopped growing.
static bool bamboo_can_grow(const site_t *site, cell_ref_t top) {
    return (site_oldest(site, top) == 0 || !is_ripe(site, top)) && has_headroom(site, top);
}

static void grow_bamboo(site_t *site, cell_ref_t top) {
    enum { THICK_FROM = 4, EARLY_STOPS = 4 };
    const block_growth_t *growth = site_growth(site, top);
    const int height = stalk_height(site, top) + 1;
    const bool stops = height >= growth->height - EARLY_STOPS && site_roll(site, 0.25);
    const state_t plain = growth->becomes ? growth->becomes : cell_block(top)->default_state;
    const state_t stalk =
        state_with_word(site->registry, plain, "age", height >= THICK_FROM ? "1" : "0");
    // From the bottom up, so that each block is held by the one before.
    for (int from_top = height - 1; from_top >= 0; from_top--) {
        const cell_ref_t cell = site_cell(site, top, 0, 1 - from_top, 0);
        const state_t state =
            state_with_word(site->registry, stalk, "leaves", bamboo_leaves(from_top, height));
        site_set(site, cell,
                 site_with_age(site, cell_with_state(cell, state), stops && from_top == 0));
    }
}

static cell_ref_t stalk_top(const site_t *site, cell_ref_t cell) {
    while (is_same_stalk(site, cell, cell_neighbour(cell, FACE_UP)))
        cell = cell_neighbour(cell, FACE_UP);
    return cell;
}

static cell_ref_t beyond_tip(cell_ref_t tip) {
    return cell_neighbour(tip, is_attached_to(tip, FACE_UP) ? FACE_DOWN : FACE_UP);
}

// Kelp grows into still water, and other vines into air.
static bool vine_has_room(const site_t *site, cell_ref_t tip) {
    const cell_ref_t next = beyond_tip(tip);
    if (!cell_has_still_water(tip)) return cell_is_air(next);
    return cell_has_still_water(next) && state_has(site->registry, next.state, TRAIT_WATER);
}

// The old tip turns into the vine's body by a neighbour update.
static cell_ref_t extend_vine(site_t *site, cell_ref_t tip) {
    const cell_ref_t next = beyond_tip(tip);
    const cell_ref_t plain = cell_with_state(tip, cell_block(tip)->default_state);
    state_t state = site_with_age(site, plain, site_age(site, tip) + 1);
    if (site_roll(site, 0.11)) state = state_with_word(site->registry, state, "berries", "true");
    return site_set(site, next, state) ? cell_with_state(next, state) : tip;
}

void plant_tick(site_t *site, cell_ref_t cell) {
    const block_growth_t *growth = site_growth(site, cell);
    switch (growth->acts) {
    case ACTS_AS_CROP:
    case ACTS_AS_STEM: tick_crop(site, cell); break;
    case ACTS_AS_BUSH: tick_bush(site, cell); break;
    case ACTS_AS_CANE: tick_cane(site, cell); break;
    case ACTS_AS_BAMBOO:
        if (bamboo_can_grow(site, cell) &&
            site_has_light(site, cell_neighbour(cell, FACE_UP), growth->light))
            grow_bamboo(site, cell);
        break;
    case ACTS_AS_VINE:
        if (!is_ripe(site, cell) && vine_has_room(site, cell) &&
            site_has_light(site, cell, growth->light))
            extend_vine(site, cell);
        break;
    default: break;
    }
}

bool plant_can_grow(site_t *site, cell_ref_t cell) {
    switch (site_acts(site, cell)) {
    case ACTS_AS_CROP:
    case ACTS_AS_STEM:
    case ACTS_AS_BUSH: return aged(site, cell, 1) != cell.state;
    case ACTS_AS_BAMBOO: return bamboo_can_grow(site, stalk_top(site, cell));
    case ACTS_AS_VINE: return vine_has_room(site, cell);
    default: return false;
    }
}

void plant_fertilize(site_t *site, cell_ref_t cell, int steps) {
    const acts_t acts = site_acts(site, cell);
    if (acts != ACTS_AS_BAMBOO && acts != ACTS_AS_VINE) {
        site_set(site, cell, aged(site, cell, steps));
        return;
    }
    for (int i = 0; i < steps && plant_can_grow(site, cell); i++) {
        if (acts == ACTS_AS_BAMBOO) grow_bamboo(site, stalk_top(site, cell));
        else cell = extend_vine(site, cell);
    }
}
