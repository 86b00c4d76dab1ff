// Chooses the cells that get random ticks, and hands each to its mechanism.
#include <assert.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "sim/active_chunks.h"
#include "sim/growth/fire.h"
#include "sim/growth/ground.h"
#include "sim/growth/growth.h"
#include "sim/growth/leaves.h"
#include "sim/growth/plants.h"
#include "sim/growth/saplings.h"

// Tells which states take random ticks under the rules.
typedef struct {
    const uint8_t *acts;
    unsigned kinds; // a bit for each acts_t
} state_filter_t;

static state_filter_t filter_of(const simulation_t *simulation) {
    const unsigned burning = 1U << ACTS_AS_FIRE | 1U << ACTS_AS_LAVA;
    const unsigned inert = 1U << ACTS_NEVER | 1U << ACTS_AS_LOG;
    const cr_rules *rules = simulation_rules(simulation);
    const unsigned kinds = (rules->growth ? ~(burning | inert) : 0) | (rules->fire ? burning : 0);
    return (state_filter_t){simulation->items->catalog->growth->acts, kinds};
}

static bool passes(state_filter_t filter, state_t state) {
    return filter.kinds >> filter.acts[state] & 1;
}

// Bare ground has something to do only at the edge of its chunk.
static bool passes_at(state_filter_t filter, state_t state, int cell) {
    if (!passes(filter, state)) return false;
    if (filter.acts[state] != ACTS_AS_BARE) return true;
    const block_pos_t at = cell_position(cell);
    return at.x == 0 || at.x == SECTION_MASK || at.z == 0 || at.z == SECTION_MASK;
}

// A flat section has no palette, and sampling it costs less than searching it.
static bool may_tick(state_filter_t filter, const block_column_t *column, int index) {
    const block_section_t *section = column->sections[index];
    if (!section) return passes(filter, column->uniform[index]);
    if (section->form == SECTION_FLAT) return true;
    for (int i = 0; i < section->palette.size; i++)
        if (passes(filter, section->palette.states[i])) return true;
    return false;
}

uint64_t growth_sections(const simulation_t *simulation, const block_column_t *column) {
    const state_filter_t filter = filter_of(simulation);
    if (!growth_is_awake(simulation, column) || filter.kinds == 0) return 0;
    uint64_t sections = 0;
    for (int i = 0; i < column->section_count; i++)
        sections |= (uint64_t)may_tick(filter, column, i) << i;
    return sections;
}

static void tick_cell(site_t *site, cell_ref_t cell) {
    const block_growth_t *growth = site_growth(site, cell);
    if (!site_roll(site, growth->chance)) return;
    switch (growth->acts) {
    case ACTS_AS_ATTACHED_STEM: stem_check_fruit(site, cell); break;
    case ACTS_AS_FARMLAND: farmland_tick(site, cell); break;
    case ACTS_AS_TURF: turf_tick(site, cell); break;
    case ACTS_AS_BARE: bare_tick(site, cell); break;
    case ACTS_AS_LEAVES: leaves_random_tick(site, cell); break;
    case ACTS_AS_ICE: ice_tick(site, cell); break;
    case ACTS_AS_FIRE: fire_rekindle(site, cell); break;
    case ACTS_AS_LAVA: lava_tick(site, cell); break;
    case ACTS_AS_SAPLING:
        if (sapling_can_grow(site, cell) &&
            site_has_light_now(site, cell_neighbour(cell, FACE_UP), growth->light))
            sapling_advance(site, cell);
        break;
    default: plant_tick(site, cell); break;
    }
}

static block_pos_t position_in(const world_t *world, chunk_pos_t chunk, int section, int cell) {
    const block_pos_t at = cell_position(cell);
    return (block_pos_t){chunk.x * SECTION_SIZE + at.x,
                         world->extent.min_y + section * SECTION_SIZE + at.y,
                         chunk.z * SECTION_SIZE + at.z};
}

// NULL for a chunk that was unloaded, and then could not be read again.
static const block_column_t *column_of(const world_t *world, chunk_pos_t chunk) {
    const int slot = chunk_table_find(&world->chunks, chunk);
    assert(slot != NO_SLOT);
    return world->chunks.blocks[slot];
}

typedef ARRAY_OF(block_pos_t) positions_t;

// Sampling is bound by cache misses. So a chunk takes the samples of several ticks at once, which
// lets the misses overlap, and the chunks of each 4 x 4 square take turns.
enum { TICKS_PER_TURN = 16 };

static bool has_turn(const world_t *world, chunk_pos_t chunk) {
    return (chunk.x & 3) + 4 * (chunk.z & 3) == world->save->level.age % TICKS_PER_TURN;
}

// Each section's cells come from hashes of its own, so skipping one changes nothing in the others.
static bool sample_chunk(const simulation_t *simulation, state_filter_t filter, chunk_pos_t chunk,
                         uint64_t sections, positions_t *hits) {
    const world_t *world = simulation->world;
    const block_column_t *column = column_of(world, chunk);
    const uint64_t random =
        simulation_random(simulation, (block_pos_t){chunk.x, 0, chunk.z}, RANDOM_SAMPLE);
    while (column && sections) {
        const int index = take_lowest_bit(&sections);
        const block_section_t *section = column->sections[index];
        int cells[TICKS_PER_TURN];
        state_t states[TICKS_PER_TURN];
        for (int i = 0; i < TICKS_PER_TURN; i++) {
            cells[i] = (int)(hash_combine(random, index * TICKS_PER_TURN + i) % SECTION_CELLS);
            states[i] = section ? section_get(section, cells[i]) : column->uniform[index];
        }
        for (int i = 0; i < TICKS_PER_TURN; i++) {
            if (!passes_at(filter, states[i], cells[i])) continue;
            if (!array_push(hits, position_in(world, chunk, index, cells[i]))) return false;
        }
    }
    return true;
}

// Each has a transaction of its own, so that the next sees the light as it then is.
static bool run_random_tick(simulation_t *simulation, state_filter_t filter, block_pos_t at,
                            cr_error *error) {
    transaction_t transaction;
    transaction_begin(&transaction, simulation->world, simulation, at);
    transaction.is_automatic = true;
    site_t site = site_of(&transaction, at, RANDOM_TICK);
    const cell_ref_t cell = transaction_cell_at(&transaction, at);
    if (passes(filter, cell.state)) tick_cell(&site, cell);
    transaction_update_neighbours(&transaction);
    const bool has_acted = transaction.cells.count + transaction.tick_requests.count > 0;
    return transaction_end(&transaction, has_acted, error);
}

// All cells are chosen before any changes, since a change can alter which sections are skipped.
bool growth_advance(simulation_t *simulation, cr_error *error) {
    if (!rules_have_random_ticks(simulation_rules(simulation))) return true;
    const active_chunks_t *active = active_chunks_refresh(simulation, error);
    if (!active) return false;
    const state_filter_t filter = filter_of(simulation);
    positions_t hits = {0};
    bool ok = true;
    for (int i = 0; ok && i < active->growing.count; i++) {
        const int index = active->growing.items[i];
        const chunk_pos_t chunk = simulation->area.chunks.items[index];
        if (!has_turn(simulation->world, chunk)) continue;
        ok = sample_chunk(simulation, filter, chunk, active->chunks.items[index].sections, &hits);
    }
    if (!ok) ok = fail_no_memory(error);
    for (int i = 0; ok && i < hits.count; i++)
        ok = run_random_tick(simulation, filter, hits.items[i], error);
    free(hits.items);
    return ok;
}

static void probe_section(site_t *site, state_filter_t filter, chunk_pos_t chunk, int section) {
    const world_t *world = site->transaction->world;
    const block_column_t *column = column_of(world, chunk);
    if (!column) return;
    state_t spare[SECTION_CELLS];
    const state_t *states = block_column_states(column, section, spare);
    for (int cell = 0; cell < SECTION_CELLS && !site->could_change; cell++) {
        if (!passes_at(filter, states[cell], cell)) continue;
        const block_pos_t at = position_in(world, chunk, section, cell);
        tick_cell(site, transaction_cell_at(site->transaction, at));
    }
}

bool growth_check_rest(simulation_t *simulation, bool *is_at_rest, cr_error *error) {
    const active_chunks_t *active = active_chunks_refresh(simulation, error);
    if (!active) return false;
    const state_filter_t filter = filter_of(simulation);
    transaction_t transaction;
    transaction_begin(&transaction, simulation->world, simulation, (block_pos_t){0});
    site_t site = site_of(&transaction, transaction.origin, RANDOM_TICK);
    site.is_probe = true;
    for (int i = 0; i < active->growing.count && !site.could_change; i++) {
        const int index = active->growing.items[i];
        for (uint64_t sections = active->chunks.items[index].sections; sections;)
            probe_section(&site, filter, simulation->area.chunks.items[index],
                          take_lowest_bit(&sections));
    }
    *is_at_rest = !site.could_change;
    return transaction_end(&transaction, false, error);
}
