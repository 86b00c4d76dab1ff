#include "sim/ticking.h"

#include <assert.h>
#include <stdlib.h>

#include "sim/blocks/block_ticks.h"
#include "sim/entity/entities.h"
#include "sim/growth/growth.h"
#include "sim/inventory/containers.h"

ticket_def_t ticking_ticket(const cr_rules *rules) {
    return (ticket_def_t){
        .radius = rules->simulation_distance + 1, .is_square = true, .stage = STAGE_BLOCKS};
}

static bool add_chunk(ticking_area_t *area, chunk_pos_t chunk) {
    if (map_get(&area->index_by_chunk, chunk_key(chunk)) != MAP_ABSENT) return true;
    if (!array_push(&area->chunks, chunk)) return false;
    return map_put(&area->index_by_chunk, chunk_key(chunk), area->chunks.count - 1);
}

static bool add_square(ticking_area_t *area, chunk_pos_t centre, int distance) {
    for (int ring = 0; ring <= distance; ring++) {
        for (int dz = -ring; dz <= ring; dz++) {
            const int step = abs(dz) == ring ? 1 : 2 * ring;
            for (int dx = -ring; dx <= ring; dx += step)
                if (!add_chunk(area, chunk_offset(centre, dx, dz))) return false;
        }
    }
    return true;
}

static bool is_current(const simulation_t *simulation) {
    const ticking_area_t *area = &simulation->area;
    if (area->distance != simulation_rules(simulation)->simulation_distance) return false;
    if (area->centres.count != simulation->players.count) return false;
    for (int i = 0; i < area->centres.count; i++)
        if (!chunk_equals(area->centres.items[i], player_chunk(&simulation->players.items[i])))
            return false;
    return true;
}

static void clear_area(ticking_area_t *area) {
    area->revision++;
    area->centres.count = area->chunks.count = 0;
    map_free(&area->index_by_chunk);
}

bool ticking_set_area(simulation_t *simulation, const chunk_pos_t *chunks, int count,
                      cr_error *error) {
    assert(simulation->players.count == 0);
    clear_area(&simulation->area);
    for (int i = 0; i < count; i++)
        if (!add_chunk(&simulation->area, chunks[i])) return fail_no_memory(error);
    return true;
}

bool ticking_follow_players(simulation_t *simulation, cr_error *error) {
    if (is_current(simulation)) return true;
    ticking_area_t *area = &simulation->area;
    clear_area(area);
    area->distance = simulation_rules(simulation)->simulation_distance;
    for (int i = 0; i < simulation->players.count; i++) {
        const chunk_pos_t centre = player_chunk(&simulation->players.items[i]);
        if (!add_square(area, centre, area->distance)) return fail_no_memory(error);
        if (!array_push(&area->centres, centre)) return fail_no_memory(error);
    }
    return true;
}

bool ticking_advance(simulation_t *simulation, cr_error *error) {
    clock_advance(simulation->world, 1);
    if (!simulation_can_edit(simulation)) return true;
    if (!block_ticks_run(simulation, error)) return false;
    if (!growth_advance(simulation, error)) return false;
    if (!containers_advance(simulation, error)) return false;
    return entities_advance(simulation, error);
}
