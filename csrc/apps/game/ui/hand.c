#include "apps/game/ui/hand.h"

#include "base/numbers.h"

#define RAISING_SECONDS 0.18
#define STRIDE_BLOCKS 1.9

// The held block rises when it is selected, sways with each step, and swings towards the crosshair
// on a click.
void hand_paint(painter_t *painter, const runner_t *runner) {
    const view_bobbing_t *bobbing = &runner->bobbing;
    const float unit = fminf(painter->height, painter->width * 0.6f);
    const float lowered = (float)fmax(1 - bobbing->held_seconds / RAISING_SECONDS, 0);
    const float swing = (float)sin(bobbing->swing * PI);
    const double phase = bobbing->stride / STRIDE_BLOCKS * PI;
    const float across = (float)(sin(phase) * bobbing->sway) * 0.02f - swing * 0.12f;
    const float down = (float)(fabs(cos(phase)) * bobbing->sway) * 0.02f +
                       lowered * lowered * 0.3f - swing * 0.03f;
    const block_pose_t pose = {painter->width - unit * (0.24f - across),
                               painter->height - unit * (0.12f - down),
                               unit * 0.2f,
                               .pitch = 20 + swing * 25,
                               .yaw = 232 + swing * 15,
                               .brightness = runner->brightness};
    paint_block(painter, runner->world->models, runner->world->registry, bobbing->held, pose);
}
