// The box is searched once for busy chunks, in which something may happen. Those and their
// neighbours are the ticking area of a simulation with no players, and a listener adds others as
// they change. A chunk leaves once its batch is at rest, and when none is left the clock jumps to
// the end.
//
// So that memory is bounded, only a batch of the busy chunks is resident at a time. If there are
// several batches, they take turns, each running the same period of the clock.
#include "sim/world_tick.h"

#include <assert.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "bulk/cells.h"
#include "sim/active_chunks.h"
#include "sim/entity/entities.h"
#include "sim/entity/entity_tags.h"
#include "sim/growth/growth.h"
#include "sim/inventory/containers.h"
#include "sim/inventory/furnace.h"
#include "sim/ticking.h"
#include "storage/anvil/block_entities.h"
#include "world/entities.h"
#include "world/eviction.h"
#include "world/progress.h"

enum {
    BATCH_CHUNKS = 1024,
    PERIOD_TICKS = 4096,
    TICKS_PER_REPORT = 64,
    TICKS_WORTH_PROBING = 1024, // fewer take less time to run than to prove idle
};

typedef struct {
    listener_t listener;
    simulation_t simulation;
    const cr_cells *cells;
    int64_t total_ticks, done_ticks;
    chunk_list_t waiting; // the busy chunks for the next period
    map_t batch_by_chunk; // for this period, so that no chunk runs in two batches
    int batch;
    chunk_list_t members; // the batch's chunks
    map_t has_spread;     // those whose neighbours have been added
    bool has_failed;
} runner_t;

static bool has_furnace(const world_t *world, const block_column_t *column) {
    const terrain_t terrain = world_terrain(world);
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(column));
         nbt_next(&cursor, &entity);) {
        block_pos_t at;
        cooking_t cooking = COOKING_FURNACE;
        if (block_entity_position(entity, &at) &&
            furnace_kind_of(world->registry, terrain_state(&terrain, at), &cooking))
            return true;
    }
    return false;
}

// Entities that cannot be read are not simulated.
static bool find_simulated_entity(const world_t *world, int slot, bool *is_found, cr_error *error) {
    buffer_t storage = {0};
    entity_list_t entities;
    const bool is_read = world_read_entities(world, slot, &storage, &entities, error);
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(is_read ? entities.list : (nbt_t){0});
         !*is_found && nbt_next(&cursor, &entity);)
        *is_found = entity_may_be_simulated(entity);
    buffer_free(&storage);
    return is_read || is_tolerable(error);
}

static bool list_if_busy(world_t *world, int slot, void *context, cr_error *error) {
    runner_t *runner = context;
    const block_column_t *column = world->chunks.blocks[slot];
    const chunk_pos_t chunk = world->chunks.position[slot];
    if (!column) return true;
    const chunk_activity_t activity = chunk_activity(&runner->simulation, chunk);
    bool is_busy = activity.has_ticks || activity.sections != 0 || has_furnace(world, column);
    if (!is_busy && !find_simulated_entity(world, slot, &is_busy, error)) return false;
    if (is_busy && !array_push(&runner->waiting, chunk)) return fail_no_memory(error);
    return true;
}

static bool spans_chunk(const cr_cells *cells, int axis, int chunk) {
    const int last = cells->min[axis] + (cells->count[axis] - 1) * cells->step[axis];
    return chunk >= cells->min[axis] >> SECTION_SHIFT && chunk <= last >> SECTION_SHIFT;
}

// Chunks that did not exist join too, so the result does not depend on which have been generated.
static void add_around(runner_t *runner, chunk_pos_t middle) {
    if (map_get(&runner->has_spread, chunk_key(middle)) != MAP_ABSENT) return;
    runner->has_failed |= !map_put(&runner->has_spread, chunk_key(middle), 0);
    for (int i = 0; i < AROUND_COUNT; i++) {
        const chunk_pos_t chunk = around_chunk(middle, i);
        if (!spans_chunk(runner->cells, AXIS_X, chunk.x)) continue;
        if (!spans_chunk(runner->cells, AXIS_Z, chunk.z)) continue;
        if (map_get(&runner->batch_by_chunk, chunk_key(chunk)) != MAP_ABSENT) continue;
        runner->has_failed |= !array_push(&runner->members, chunk);
        runner->has_failed |= !map_put(&runner->batch_by_chunk, chunk_key(chunk), runner->batch);
    }
}

// A chunk of another batch may have been at rest, so it is listed for the next period.
static void on_before_change(listener_t *listener, chunk_pos_t chunk) {
    runner_t *runner = (runner_t *)listener;
    const int batch = map_get(&runner->batch_by_chunk, chunk_key(chunk));
    const bool is_new = map_get(&runner->has_spread, chunk_key(chunk)) == MAP_ABSENT;
    if (is_new && batch != MAP_ABSENT && batch != runner->batch)
        runner->has_failed |= !array_push(&runner->waiting, chunk);
    add_around(runner, chunk);
}

static int compare_chunks(const void *a, const void *b) {
    const uint64_t first = chunk_key(*(const chunk_pos_t *)a);
    const uint64_t second = chunk_key(*(const chunk_pos_t *)b);
    return (first > second) - (first < second);
}

// The order of the chunks must not depend on how they were found.
static void sort_without_repeats(chunk_list_t *chunks) {
    if (chunks->count < 2) return;
    qsort(chunks->items, (size_t)chunks->count, sizeof *chunks->items, compare_chunks);
    int kept = 1;
    for (int i = 1; i < chunks->count; i++)
        if (!chunk_equals(chunks->items[i], chunks->items[kept - 1]))
            chunks->items[kept++] = chunks->items[i];
    chunks->count = kept;
}

// Makes the batch's chunks the ticking area, if any have joined.
static bool follow_members(runner_t *runner, cr_error *error) {
    simulation_t *simulation = &runner->simulation;
    chunk_list_t *members = &runner->members;
    if (runner->has_failed) return fail_no_memory(error);
    if (members->count == simulation->area.chunks.count) return true;
    if (!world_flush(simulation->world, error)) return false;
    if (!world_require(simulation->world, members->items, members->count, STAGE_BLOCKS, error))
        return false;
    for (int i = 0; i < members->count; i++)
        if (!world_require_neighbourhood(simulation->world, members->items[i], error)) return false;
    sort_without_repeats(members);
    return ticking_set_area(simulation, members->items, members->count, error);
}

// Random ticks are probed at most once in a period, since that looks at every cell.
static bool check_rest(runner_t *runner, bool *may_probe, bool *is_at_rest, cr_error *error) {
    simulation_t *simulation = &runner->simulation;
    const active_chunks_t *active = active_chunks_refresh(simulation, error);
    if (!active) return false;
    *is_at_rest = false;
    if (runner->members.count != simulation->area.chunks.count) return true;
    if (active->pending.count > 0) return true;
    if (!containers_are_idle(simulation) || !entities_are_idle(simulation)) return true;
    *is_at_rest = active->growing.count == 0;
    if (*is_at_rest || !*may_probe) return true;
    *may_probe = false;
    return growth_check_rest(simulation, is_at_rest, error);
}

static bool keep_busy_members(runner_t *runner, cr_error *error) {
    const world_t *world = runner->simulation.world;
    if (!follow_members(runner, error)) return false;
    for (int i = 0; i < runner->members.count; i++) {
        const int slot = chunk_table_find(&world->chunks, runner->members.items[i]);
        if (!list_if_busy(runner->simulation.world, slot, runner, error)) return false;
    }
    return true;
}

static bool run_members(runner_t *runner, int ticks, cr_error *error) {
    simulation_t *simulation = &runner->simulation;
    bool may_probe = runner->total_ticks - runner->done_ticks >= TICKS_WORTH_PROBING;
    for (int done = 1; done <= ticks; done++) {
        bool is_at_rest = false;
        simulation->events.count = 0;
        if (!follow_members(runner, error) || !ticking_advance(simulation, error)) return false;
        if (!check_rest(runner, &may_probe, &is_at_rest, error)) return false;
        if (is_at_rest) {
            clock_advance(simulation->world, ticks - done);
            return true;
        }
        if (done % TICKS_PER_REPORT == 0 &&
            !world_report(simulation->world, runner->done_ticks + done, runner->total_ticks, error))
            return false;
    }
    return world_flush(simulation->world, error) && keep_busy_members(runner, error);
}

static bool run_batch(runner_t *runner, const chunk_pos_t *chunks, int count, int ticks,
                      cr_error *error) {
    simulation_t *simulation = &runner->simulation;
    if (!world_trim(simulation->world, error)) return false;
    runner->members.count = 0;
    map_free(&runner->has_spread);
    if (!array_reserve(&runner->members, count)) return fail_no_memory(error);
    for (int i = 0; i < count; i++) runner->members.items[runner->members.count++] = chunks[i];
    for (int i = 0; i < count; i++) add_around(runner, chunks[i]);
    if (!run_members(runner, ticks, error)) return false;
    if (!world_flush(simulation->world, error)) return false;
    containers_reset(simulation);
    entities_reset(simulation);
    return ticking_set_area(simulation, NULL, 0, error);
}

static bool run_period(runner_t *runner, const chunk_list_t *busy, int ticks, cr_error *error) {
    world_t *world = runner->simulation.world;
    level_t *level = &world->save->level;
    map_free(&runner->batch_by_chunk);
    for (int i = 0; i < busy->count; i++)
        if (!map_put(&runner->batch_by_chunk, chunk_key(busy->items[i]), i / BATCH_CHUNKS))
            return fail_no_memory(error);
    const int64_t time = level->time;
    const int64_t age = level->age;
    const int phase = world->game_tick_phase;
    for (int first = 0; first < busy->count; first += BATCH_CHUNKS) {
        level->time = time;
        level->age = age;
        world->game_tick_phase = phase;
        runner->batch = first / BATCH_CHUNKS;
        const int count = min_int(BATCH_CHUNKS, busy->count - first);
        if (!run_batch(runner, &busy->items[first], count, ticks, error)) return false;
    }
    return true;
}

static bool run_periods(runner_t *runner, cr_error *error) {
    while (runner->waiting.count > 0 && runner->done_ticks < runner->total_ticks) {
        const int64_t left = runner->total_ticks - runner->done_ticks;
        const int ticks = left < PERIOD_TICKS ? (int)left : PERIOD_TICKS;
        chunk_list_t busy = runner->waiting;
        runner->waiting = (chunk_list_t){0};
        sort_without_repeats(&busy);
        const bool ok = run_period(runner, &busy, ticks, error);
        free(busy.items);
        if (!ok) return false;
        runner->done_ticks += ticks;
    }
    clock_advance(runner->simulation.world, runner->total_ticks - runner->done_ticks);
    return true;
}

static bool run(runner_t *runner, world_t *world, cr_error *error) {
    if (!simulation_start_empty(&runner->simulation, world, error)) return false;
    const visit_t search = scanning(world, STAGE_BLOCKS, list_if_busy, runner);
    if (!world_visit_cells(world, runner->cells, search, error)) return false;
    listeners_add(&world->listeners, &runner->listener);
    const bool ok = run_periods(runner, error);
    listeners_remove(&runner->listener);
    return ok;
}

// The game puts away what it has decoded, and reads it again in its next tick.
bool world_tick(world_t *world, simulation_t *game, const cr_cells *cells, int64_t ticks,
                cr_error *error) {
    assert(ticks >= 0);
    if (!world_flush(world, error)) return false;
    if (game) {
        containers_reset(game);
        entities_reset(game);
    }
    runner_t runner = {
        .listener.before_change = on_before_change, .cells = cells, .total_ticks = ticks};
    const bool ok = run(&runner, world, error);
    simulation_stop(&runner.simulation);
    free(runner.waiting.items);
    free(runner.members.items);
    map_free(&runner.batch_by_chunk);
    map_free(&runner.has_spread);
    return ok;
}
