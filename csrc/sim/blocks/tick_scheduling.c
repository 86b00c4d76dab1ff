#include "sim/blocks/tick_scheduling.h"

#include "sim/blocks/fluid.h"

// In game ticks.
static int tick_delay(tick_kind_t kind) {
    static const int DELAYS[] = {[TICK_FALL] = 2, [TICK_WATER] = 5, [TICK_LAVA] = 30};
    return DELAYS[kind];
}

bool has_room_to_fall(cell_ref_t cell) {
    return cell.around->registry->replaceable[cell_neighbour(cell, FACE_DOWN).state];
}

bool request_tick(tick_requests_t *list, cell_ref_t cell) {
    const block_pos_t at = {cell.at[AXIS_X], cell.at[AXIS_Y], cell.at[AXIS_Z]};
    if (cell_behaviour(cell)->falls && has_room_to_fall(cell))
        return array_push(list, (tick_request_t){at, TICK_FALL, tick_delay(TICK_FALL)});
    if (!fluid_may_move(cell)) return true;
    const tick_kind_t kind = cell.around->registry->fluid[cell.state];
    return array_push(list, (tick_request_t){at, kind, tick_delay(kind)});
}
