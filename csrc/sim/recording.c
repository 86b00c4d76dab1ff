#include "sim/recording.h"

static bool refuse(cr_error *error) {
    return fail(error, CR_UNSUPPORTED, "this build cannot record or replay");
}

bool recording_start(simulation_t *simulation, const char *path, cr_error *error) {
    (void)simulation, (void)path;
    return refuse(error);
}

bool recording_finish(simulation_t *simulation, cr_error *error) {
    (void)simulation, (void)error;
    return true;
}

replay_t *replay_open(const char *path, const cr_world_def *def, world_t **world, cr_error *error) {
    (void)path, (void)def, (void)world;
    refuse(error);
    return NULL;
}

bool replay_begin(replay_t *replay, simulation_t *simulation, cr_error *error) {
    (void)replay, (void)simulation;
    return refuse(error);
}

replay_status_t replay_tick(replay_t *replay, simulation_t *simulation, cr_error *error) {
    (void)replay, (void)simulation;
    refuse(error);
    return REPLAY_FAILED;
}

void replay_close(replay_t *replay) { (void)replay; }
#include "sim/recorder.h"
void recorder_begin_tick(simulation_t *simulation, const cr_input *input) {
    (void)simulation, (void)input;
}
void recorder_end_tick(simulation_t *simulation) { (void)simulation; }
