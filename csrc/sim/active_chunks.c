#include "sim/active_chunks.h"

#include <assert.h>
#include <stdlib.h>

#include "sim/growth/growth.h"
#include "world/in_place.h"

static void mark_stale(active_chunks_t *active, int index) {
    if (active->chunks.items[index].is_stale) return;
    active->chunks.items[index].is_stale = true;
    assert(active->stale.count < active->stale.capacity);
    active->stale.items[active->stale.count++] = index;
}

static void on_chunk_changed(listener_t *listener, chunk_pos_t chunk, chunk_change_t change) {
    (void)change;
    active_chunks_t *active = (active_chunks_t *)listener;
    const ticking_area_t *area = &active->simulation->area;
    if (active->area_revision != area->revision) return;
    const int index = map_get(&area->index_by_chunk, chunk_key(chunk));
    if (index != MAP_ABSENT) mark_stale(active, index);
}

active_chunks_t *active_chunks_create(simulation_t *simulation, cr_error *error) {
    active_chunks_t *active = allocated(malloc(sizeof *active), error);
    if (!active) return NULL;
    *active = (active_chunks_t){
        .listener.chunk_changed = on_chunk_changed, .simulation = simulation, .area_revision = -1};
    listeners_add(&simulation->world->listeners, &active->listener);
    return active;
}

void active_chunks_destroy(active_chunks_t *active) {
    if (!active) return;
    listeners_remove(&active->listener);
    free(active->chunks.items);
    free(active->stale.items);
    free(active->pending.items);
    free(active->growing.items);
    free(active);
}

chunk_activity_t chunk_activity(const simulation_t *simulation, chunk_pos_t chunk) {
    const world_t *world = simulation->world;
    const int slot = chunk_table_find(&world->chunks, chunk);
    assert(slot != NO_SLOT);
    const block_column_t *column = world->chunks.blocks[slot];
    if (!column || (column->tick_count == 0 && !growth_is_awake(simulation, column)))
        return (chunk_activity_t){0};
    cr_error ignored; // a chunk that cannot be edited is left for Minecraft
    if (!in_place_check_chunk(world, chunk, &ignored)) return (chunk_activity_t){0};
    return (chunk_activity_t){.sections = growth_sections(simulation, column),
                              .has_ticks = column->tick_count > 0};
}

static bool start_afresh(active_chunks_t *active) {
    const ticking_area_t *area = &active->simulation->area;
    const int count = area->chunks.count;
    active->area_revision = -1;
    active->chunks.count = active->stale.count = active->pending.count = active->growing.count = 0;
    if (!array_reserve(&active->chunks, count) || !array_reserve(&active->stale, count) ||
        !array_reserve(&active->pending, count) || !array_reserve(&active->growing, count))
        return false;
    for (int i = 0; i < count; i++) {
        active->chunks.items[active->chunks.count++] = (chunk_activity_t){0};
        mark_stale(active, i);
    }
    active->area_revision = area->revision;
    active->has_growth = simulation_rules(active->simulation)->growth;
    active->has_fire = simulation_rules(active->simulation)->fire;
    return true;
}

static void make_lists(active_chunks_t *active) {
    active->pending.count = active->growing.count = 0;
    for (int i = 0; i < active->chunks.count; i++) {
        if (active->chunks.items[i].has_ticks) active->pending.items[active->pending.count++] = i;
        if (active->chunks.items[i].sections) active->growing.items[active->growing.count++] = i;
    }
}

const active_chunks_t *active_chunks_refresh(simulation_t *simulation, cr_error *error) {
    active_chunks_t *active = simulation->active_chunks;
    const cr_rules *rules = simulation_rules(simulation);
    const bool is_current = active->area_revision == simulation->area.revision &&
                            active->has_growth == rules->growth && active->has_fire == rules->fire;
    if (!is_current && !start_afresh(active)) return allocated(NULL, error);
    bool lists_differ = false;
    while (active->stale.count > 0) {
        const int index = active->stale.items[--active->stale.count];
        const chunk_activity_t before = active->chunks.items[index];
        const chunk_activity_t now =
            chunk_activity(simulation, simulation->area.chunks.items[index]);
        active->chunks.items[index] = now;
        lists_differ |= now.has_ticks != before.has_ticks || !now.sections != !before.sections;
    }
    if (lists_differ) make_lists(active);
    return active;
}
