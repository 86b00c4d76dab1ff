#include "sim/building.h"

#include "sim/draft.h"

// The first cells of a draft are the placed ones. Their neighbours' reactions may have taken away
// what they stood on, as when a carpet replaces the top of a tall plant.
static bool placed_cells_stand(const draft_t *draft, int count, const body_t *builder) {
    for (int i = 0; i < count; i++) {
        const draft_cell_t *cell = &draft->cells.items[i];
        const shape_t boxes = draft->world->registry->collision[cell->state];
        if (cell->has_dropped || (builder && body_overlaps(builder, boxes, cell->at))) return false;
    }
    return true;
}

static bool draft_placement(draft_t *draft, const place_request_t *request) {
    const site_t site = draft_site(draft, request->at);
    placement_plan_t plan;
    if (!draft_can_change(draft, request->at) ||
        !placement_plan(site, request->held, &request->gesture, &plan) ||
        (plan.has_other_half && !draft_can_change(draft, site_position(plan.other_half))))
        return false;
    draft_change(draft, site_holding(site, plan.choice.state), plan.choice.given);
    event_in_block(draft->events, EVENT_PLACE, request->at, plan.choice.state);
    if (plan.has_other_half) draft_change(draft, plan.other_half, plan.choice.given);
    const int placed_count = draft->cells.count;
    draft_settle(draft);
    return placed_cells_stand(draft, placed_count, request->builder);
}

bool building_place(world_t *world, const place_request_t *request, sim_events_t *events,
                    bool *done, cr_error *error) {
    draft_t draft;
    draft_start(&draft, world, request->at, events);
    *done = draft_placement(&draft, request);
    return draft_finish(&draft, *done, error);
}

// Air and fluids are not there to be broken.
bool building_break(world_t *world, block_pos_t at, sim_events_t *events, bool *done,
                    cr_error *error) {
    draft_t draft;
    draft_start(&draft, world, at, events);
    const site_t site = draft_site(&draft, at);
    *done = !world->registry->replaceable[site.state] || world->registry->shape[site.state].count;
    event_in_block(events, EVENT_BREAK, at, site.state);
    if (*done) draft_remove(&draft, site);
    draft_settle(&draft);
    return draft_finish(&draft, *done, error);
}

bool building_use(world_t *world, block_pos_t at, int level_look, sim_events_t *events, bool *done,
                  cr_error *error) {
    draft_t draft;
    draft_start(&draft, world, at, events);
    site_t site = draft_site(&draft, at);
    *done = placement_use(&site, level_look);
    event_in_block(events, EVENT_USE, at, site.state);
    if (*done) draft_change(&draft, site, 0);
    draft_settle(&draft);
    return draft_finish(&draft, *done, error);
}
