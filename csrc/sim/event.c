#include "sim/event.h"

void event_at(sim_events_t *events, sim_event_kind_t kind, const double position[AXIS_COUNT],
              state_t state) {
    if (!events || events->count >= EVENT_LIMIT || !array_reserve(events, 1)) return;
    events->items[events->count++] =
        (sim_event_t){kind, {position[AXIS_X], position[AXIS_Y], position[AXIS_Z]}, state};
}

void event_in_block(sim_events_t *events, sim_event_kind_t kind, block_pos_t at, state_t state) {
    event_at(events, kind, (double[]){at.x + 0.5, at.y + 0.5, at.z + 0.5}, state);
}
