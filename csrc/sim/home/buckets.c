#include "sim/home/buckets.h"

#include "base/numbers.h"
#include "sim/blocks/fluid.h"
#include "sim/blocks/transaction.h"

// A recording and a converted save know the sky and the biomes, but not the dimension's name.
bool water_evaporates_at(const world_t *world, block_pos_t at) {
    static const char *const BIOMES[] = {"minecraft:nether_wastes", "minecraft:soul_sand_valley",
                                         "minecraft:crimson_forest", "minecraft:warped_forest",
                                         "minecraft:basalt_deltas"};
    if (!world->save->level.is_skyless) return false;
    const terrain_t terrain = world_terrain(world);
    const char *biome = world->registry->biome_names[terrain_biome(&terrain, at)];
    return text_is_one_of(text_of(biome), BIOMES, COUNT_OF(BIOMES));
}

// Kelp and seagrass stand in water that cannot be taken from them.
static bool is_source(const registry_t *registry, state_t state) {
    if (registry->fluid[state] == FLUID_NONE || registry->fluid_level[state] != 0) return false;
    const cell_ref_t cell = {.around = &(block_getter_t){.registry = registry}, .state = state};
    return !registry->has_model[state] || cell_get(cell, STANDARD_WATERLOGGED) == true;
}

// The item that pours the fluid, and leaves this bucket. ITEM_NONE if there is none.
static item_t find_filled(const catalog_t *catalog, item_t bucket, fluid_t fluid) {
    for (int item = FIRST_NAMED_ITEM; item < catalog->item_count; item++) {
        const item_def_t *filled = catalog_item(catalog, (item_t)item);
        if (filled->use == USE_POUR && filled->fluid == fluid && filled->remainder == bucket)
            return (item_t)item;
    }
    return ITEM_NONE;
}

static bool fill(use_t *use, cr_error *error) {
    simulation_t *simulation = use->simulation;
    const registry_t *registry = simulation->world->registry;
    ray_hit_t source = use_find_fluid(use, is_source);
    if (!source.found) source = use->hit; // a waterlogged block that fills its cell
    if (!source.found || !is_source(registry, source.state)) return true;
    const fluid_t fluid = registry->fluid[source.state];
    const item_t filled = find_filled(simulation->items->catalog, use->hand->item, fluid);
    if (filled == ITEM_NONE || !use_has_room_for(use, stack_of(filled, 1), true)) return true;

    transaction_t transaction;
    transaction_begin(&transaction, simulation->world, simulation, source.block);
    const cell_ref_t cell = transaction_cell_at(&transaction, source.block);
    const bool is_waterlogged = cell_get(cell, STANDARD_WATERLOGGED) == true;
    transaction_change(&transaction,
                       is_waterlogged ? cell_with(cell, STANDARD_WATERLOGGED, false)
                                      : cell_with_state(cell, STATE_AIR),
                       0);
    transaction_update_neighbours(&transaction);
    if (!transaction_end(&transaction, true, error)) return false;
    use->is_done = true;
    use_report(use, CR_EVENT_FILL, source.block, fluid_source_state(registry, fluid), filled);
    return use_exchange(use, filled, error);
}

static bool can_waterlog(cell_ref_t cell, fluid_t fluid) {
    return fluid == FLUID_WATER && cell_get(cell, STANDARD_WATERLOGGED) == false &&
           cell_get(cell, STANDARD_HALF) != HALF_BOTH;
}

// As a torch or a crop is. A sign or a portal has no collision either, but stands.
static bool is_washed_away(cell_ref_t cell) {
    const registry_t *registry = cell.around->registry;
    const behaviour_t *behaviour = cell_behaviour(cell);
    return registry->collision[cell.state].count == 0 && behaviour->support != SUPPORT_NONE &&
           !behaviour->dams && cell_get(cell, STANDARD_WATERLOGGED) == NO_VALUE;
}

static bool is_replaceable(cell_ref_t cell) {
    return cell.around->registry->replaceable[cell.state];
}

// The clicked cell if it can take the fluid, or else the one in front of it. False if neither can.
static bool find_pouring_cell(transaction_t *transaction, const use_t *use, cell_ref_t *cell) {
    const fluid_t fluid = use_item(use)->fluid;
    *cell = transaction_cell_at(transaction, use->hit.block);
    if (is_replaceable(*cell) || (can_waterlog(*cell, fluid) && !use->is_sneaking)) return true;
    *cell = cell_neighbour(*cell, use->hit.face);
    if (!transaction_can_change(transaction, cell_position_of(*cell))) return false;
    return is_replaceable(*cell) || can_waterlog(*cell, fluid) || is_washed_away(*cell);
}

static void put_fluid(transaction_t *transaction, cell_ref_t cell, fluid_t fluid) {
    if (fluid == FLUID_WATER && cell_has_still_water(cell)) return; // kelp stays
    if (can_waterlog(cell, fluid)) {
        if (cell_get(cell, STANDARD_LIT) == true)
            event_in_block(transaction->events, CR_EVENT_FIZZ, cell_position_of(cell), cell.state);
        cell = cell_with(cell_with(cell, STANDARD_WATERLOGGED, true), STANDARD_LIT, false);
    } else {
        if (cell.around->registry->has_model[cell.state])
            transaction_destroy(transaction, cell, ITEM_NONE);
        cell.state = fluid_source_state(cell.around->registry, fluid);
    }
    transaction_change(transaction, cell, 0);
    transaction_update_neighbours(transaction);
}

static bool pour(use_t *use, cr_error *error) {
    simulation_t *simulation = use->simulation;
    if (!use->hit.found) return true;
    const item_def_t *bucket = use_item(use);
    transaction_t transaction;
    transaction_begin(&transaction, simulation->world, simulation, use->hit.block);
    cell_ref_t cell;
    use->is_done = find_pouring_cell(&transaction, use, &cell);
    const block_pos_t at = cell_position_of(cell);
    const bool evaporates =
        bucket->fluid == FLUID_WATER && water_evaporates_at(simulation->world, at);
    if (use->is_done && !evaporates) put_fluid(&transaction, cell, bucket->fluid);
    if (!transaction_end(&transaction, use->is_done, error)) return false;
    if (!use->is_done) return true;
    use_report(use, evaporates ? CR_EVENT_FIZZ : CR_EVENT_POUR, at,
               fluid_source_state(simulation->world->registry, bucket->fluid), use->hand->item);
    return use_spend(use, bucket->remainder, error);
}

bool bucket_use(use_t *use, cr_error *error) {
    if (use_item(use)->use == USE_FILL) return fill(use, error);
    return use_item(use)->use != USE_POUR || pour(use, error);
}
