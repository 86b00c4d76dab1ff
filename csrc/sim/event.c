#include "sim/event.h"

void event_add(sim_events_t *events, sim_event_t event) {
    if (!events || events->count >= CR_EVENT_LIMIT || !array_reserve(events, 1)) return;
    events->items[events->count++] = event;
}

void event_at(sim_events_t *events, cr_event_kind kind, const double position[AXIS_COUNT],
              state_t state) {
    event_add(events,
              (sim_event_t){.kind = kind,
                            .position = {position[AXIS_X], position[AXIS_Y], position[AXIS_Z]},
                            .state = state});
}

void event_in_block(sim_events_t *events, cr_event_kind kind, block_pos_t at, state_t state) {
    event_at(events, kind, (double[]){at.x + 0.5, at.y + 0.5, at.z + 0.5}, state);
}
