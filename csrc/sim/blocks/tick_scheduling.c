#include "sim/blocks/tick_scheduling.h"

#include "sim/blocks/fluid.h"

int tick_delay(tick_kind_t kind) {
    static const int DELAYS[] = {[TICK_FALL] = 2, [TICK_WATER] = 5, [TICK_LAVA] = 30};
    return DELAYS[kind];
}

bool has_room_to_fall(site_t site) {
    return site.around->registry->replaceable[site_beside(site, FACE_DOWN).state];
}

bool request_tick(tick_requests_t *list, site_t site) {
    const block_pos_t at = {site.at[AXIS_X], site.at[AXIS_Y], site.at[AXIS_Z]};
    if (site_behaviour(site)->falls && has_room_to_fall(site))
        return array_push(list, (tick_request_t){at, TICK_FALL});
    return !fluid_may_move(site) ||
           array_push(list, (tick_request_t){at, site.around->registry->fluid[site.state]});
}
