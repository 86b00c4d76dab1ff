#include "sim/growth/site.h"

#include <assert.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "light/light.h"
#include "sim/daylight.h"

site_t site_of(transaction_t *transaction, block_pos_t at, int purpose) {
    world_t *world = transaction->world;
    assert(world->save->items.catalog);
    // A transaction outside a game has no simulation, and only its world matters here.
    const uint64_t random = simulation_random(&(simulation_t){.world = world}, at, purpose);
    return (site_t){.transaction = transaction,
                    .registry = world->registry,
                    .table = world->save->items.catalog->growth,
                    .random = random};
}

bool site_roll(site_t *site, double chance) {
    enum { STEPS = 1 << 24 };
    if (site->is_probe) return chance > 0;
    return random_below(&site->random, STEPS) < chance * STEPS;
}

int site_choose(site_t *site, int attempt, int choices) {
    return site->is_probe ? attempt : random_below(&site->random, choices);
}

bool site_set(site_t *site, cell_ref_t cell, state_t state) {
    if (state == cell.state) return false;
    if (!transaction_can_change(site->transaction, cell_position_of(cell))) return false;
    if (!site->is_probe)
        return transaction_change(site->transaction, cell_with_state(cell, state), 0);
    site->could_change |= world_holds(site->transaction->world, state);
    return false;
}

void site_fail(site_t *site, const cr_error *error) {
    if (site->transaction->failure.status == CR_OK) site->transaction->failure = *error;
}

// No ticket asks for the light of the ticking area, since few of its chunks need it. Waiting for a
// worker could take as long as all the queued meshes, so missing light is computed here.
static bool light_now(world_t *world, int slot) {
    chunk_table_t *chunks = &world->chunks;
    if (chunks->light[slot]) return true;
    const neighbourhood_t around =
        chunk_table_around(chunks, world->registry, chunks->position[slot]);
    if (chunks->flags[slot] & CHUNK_LIGHTING) chunk_table_forget_light(chunks, slot);
    arena_t scratch = {0};
    chunk_table_begin_light(chunks, slot);
    chunk_table_finish_light(chunks, slot, light_chunk(&around, &scratch));
    arena_free(&scratch);
    return chunks->light[slot] != NULL;
}

uint8_t site_light(site_t *site, cell_ref_t cell) {
    world_t *world = site->transaction->world;
    const block_pos_t at = cell_position_of(cell);
    const int slot = chunk_table_find(&world->chunks, chunk_at(at.x, at.z));
    assert(slot != NO_SLOT && world->chunks.blocks[slot]);
    if (!light_now(world, slot)) {
        allocated(NULL, &site->transaction->failure);
        return 0;
    }
    const terrain_t terrain = world_terrain(world);
    return terrain_light(&terrain, at);
}

static bool has_light(site_t *site, cell_ref_t cell, int level, int darkening) {
    if (level == 0) return true;
    const uint8_t light = site_light(site, cell);
    return (light >> SKY_SHIFT) - darkening >= level || (light & LIGHT_MAX) >= level;
}

bool site_has_light(site_t *site, cell_ref_t cell, int level) {
    return has_light(site, cell, level, 0);
}

// The sky loses 11 levels through dusk, whose times count from noon. Only integers are used, so
// that every platform agrees.
static int sky_darkening(int64_t time) {
    enum { NIGHT = 11, DUSK_BEGINS = 8900, DUSK_ENDS = 11500 };
    const int from_midnight = abs((int)(time % TICKS_PER_DAY) - TICKS_PER_DAY / 2);
    const int into_dusk = TICKS_PER_DAY / 2 - from_midnight - DUSK_BEGINS;
    return clamp_int(into_dusk * NIGHT / (DUSK_ENDS - DUSK_BEGINS), 0, NIGHT);
}

bool site_has_light_now(site_t *site, cell_ref_t cell, int level) {
    const level_t *clock = &site->transaction->world->save->level;
    const bool awaits_noon = site->is_probe && clock->rules.day_length > 0;
    return has_light(site, cell, level, awaits_noon ? 0 : sky_darkening(clock->time));
}

bool site_is_occupied(const site_t *site, cell_ref_t cell, state_t state) {
    simulation_t *simulation = site->transaction->simulation;
    return simulation && bodies_overlap(simulation_bodies(simulation, NULL),
                                        site->registry->collision[state], cell_position_of(cell));
}

int site_age(const site_t *site, cell_ref_t cell) {
    const int property = site_growth(site, cell)->age;
    return property == NO_INDEX ? 0 : block_value_index(cell_block(cell), cell.state, property);
}

int site_oldest(const site_t *site, cell_ref_t cell) {
    const int property = site_growth(site, cell)->age;
    return property == NO_INDEX ? 0 : cell_block(cell)->properties[property].value_count - 1;
}

state_t site_with_age(const site_t *site, cell_ref_t cell, int age) {
    const int property = site_growth(site, cell)->age;
    if (property == NO_INDEX) return cell.state;
    return block_with_value(cell_block(cell), cell.state, property,
                            clamp_int(age, 0, site_oldest(site, cell)));
}

state_t state_with_word(const registry_t *registry, state_t state, const char *property,
                        const char *value) {
    const block_t *block = registry_block(registry, state);
    const int found = block_find_property(block, text_of(property));
    const int index = block_find_value(block, found, text_of(value));
    return index == NO_INDEX ? state : block_with_value(block, state, found, index);
}

bool cell_is_air(cell_ref_t cell) {
    const registry_t *registry = cell.around->registry;
    return registry->replaceable[cell.state] && !registry->has_model[cell.state] &&
           registry->fluid[cell.state] == FLUID_NONE;
}
