#include "apps/game/screenshot.h"

#include <stdlib.h>

#include "apps/game/worlds/launch.h"
#include "codec/png_write.h"
#include "os/system.h"
#include "render/offscreen/offscreen.h"
#include "sim/player/player.h"
#include "sim/player/spawn.h"
#include "storage/location.h"
#include "world/pipeline.h"

// The distance is kept small, since only the last tick is drawn.
static bool run_replay(replay_t *replay, world_t *world, simulation_t *simulation,
                       cr_error *error) {
    bool ok = simulation_start(simulation, world, (simulation_def_t){.distance = 1}, error);
    for (replay_status_t status = REPLAY_WAITING; ok && status != REPLAY_FINISHED;) {
        status = replay_tick(replay, simulation, error);
        if (status == REPLAY_WAITING) job_queue_wait_all(world->workers);
        ok = status != REPLAY_FAILED;
        if (ok) ok = world_check_jobs(world, error);
    }
    return ok;
}

static world_t *open_world(const options_t *options, replay_t **replay, cr_error *error) {
    const char *folder = options->world.path;
    world_t *world = NULL;
    if (options->replay) {
        *replay = launch_replay(options, &world, error);
        return *replay ? world : NULL;
    }
    if (folder && path_is_in_zip(folder))
        return launch_existing(options, folder, ACCESS_READ, error);
    if (options->has_seed && (!folder || store_folder_is_free(folder)))
        return launch_new(options, NULL, error);
    if (folder && path_kind(folder) != PATH_MISSING)
        return launch_existing(options, folder, ACCESS_READ, error);
    error_set(error, CR_NOT_FOUND, "%s%sno such world; add --seed N for a picture of a new one",
              folder ? folder : "", folder ? ": " : "WORLD is not given, so there is ");
    return NULL;
}

static bool choose_camera(const options_t *options, world_t *world, cr_render_def *def,
                          cr_error *error) {
    *def = options->picture;
    if (!options->has_time) def->time = world->save->level.time;
    if (options->has_camera) return true;
    player_record_t record = world->save->level.player;
    player_t player = {0};
    if (!world->save->level.has_player && !spawn_new_player(world, &record, error)) return false;
    player_place(&player, &record);
    player_eye(&player, 1, def->eye);
    def->yaw = record.yaw;
    def->pitch = record.pitch;
    return true;
}

bool take_screenshot(const options_t *options, bool *saw_damage, cr_error *error) {
    replay_t *replay = NULL;
    world_t *world = open_world(options, &replay, error);
    if (!world) return false;
    damage_log_t damage = {0};
    simulation_t simulation = {0};
    offscreen_renderer_t offscreen = {.reporter = {notify_of_damage, &damage},
                                      .simulation = replay ? &simulation : NULL};
    cr_render_def def;
    uint8_t *pixels = allocated(
        calloc((size_t)options->picture.width * (size_t)options->picture.height, 3), error);
    const output_buffers_t outputs = {.pixels = pixels};
    bool ok = pixels != NULL;
    if (ok && replay) ok = run_replay(replay, world, &simulation, error);
    if (ok) ok = choose_camera(options, world, &def, error);
    if (ok) ok = offscreen_render(&offscreen, world, &def, outputs, error);
    if (ok) ok = png_write_rgb(options->screenshot, def.width, def.height, pixels, error);
    *saw_damage = damage.count > 0;
    free(pixels);
    name_map_free(&damage.reported);
    offscreen_close(&offscreen);
    simulation_stop(&simulation);
    if (replay) replay_close(replay);
    world_destroy(world);
    return ok;
}

static bool write_screenshot(int width, int height, path_t *path, cr_error *error) {
    path_t home;
    if (!system_home_folder(&home, error)) return false;
    if (!folder_make(path_format("%s/screenshots", home.text).text, error)) return false;
    int number = 0;
    do *path = path_format("%s/screenshots/%04d.png", home.text, ++number);
    while (path_kind(path->text) == PATH_FILE);
    uint8_t *pixels = allocated(calloc((size_t)width * (size_t)height, 3), error);
    if (!pixels) return false;
    gl_read_picture(width, height, pixels);
    const bool ok = png_write_rgb(path->text, width, height, pixels, error);
    free(pixels);
    return ok;
}

void save_screenshot(int width, int height) {
    path_t path;
    cr_error error;
    if (write_screenshot(width, height, &path, &error)) notify_player("wrote %s", path.text);
    else notify_player("%s", error.message);
}
