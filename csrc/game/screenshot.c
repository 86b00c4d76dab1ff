#include "game/screenshot.h"

#include <stdlib.h>

#include "base/system.h"
#include "game/launch.h"
#include "pack/image.h"
#include "render/studio.h"
#include "sim/player.h"
#include "sim/spawn.h"

static world_t *open_subject(const options_t *options, cr_error *error) {
    path_t folder;
    if (!options->world.path && options->has_seed) return launch_new(options, NULL, error);
    if (!launch_folder(options, &folder, error)) return NULL;
    if (options->has_seed && store_folder_is_free(folder.text))
        return launch_new(options, NULL, error);
    if (path_kind(folder.text) != PATH_MISSING)
        return launch_existing(options, folder.text, ACCESS_READ, error);
    error_set(error, CR_NOT_FOUND, "%s: no such world; add --seed N for a picture of a new one",
              folder.text);
    return NULL;
}

static bool frame_subject(const options_t *options, world_t *world, cr_render_def *def,
                          cr_error *error) {
    *def = options->picture;
    if (!options->has_time) def->time = world->level.time;
    if (options->has_camera) return true;
    player_record_t record = world->level.player;
    player_t player;
    if (!world->level.has_player && !spawn_new_player(world, &record, error)) return false;
    player_place(&player, &record);
    player_eye(&player, 1, def->eye);
    def->yaw = record.yaw;
    def->pitch = record.pitch;
    return true;
}

bool take_screenshot(const options_t *options, bool *saw_damage, cr_error *error) {
    world_t *world = open_subject(options, error);
    if (!world) return false;
    damage_log_t damage = {0};
    studio_t studio = {.report = tell_of_damage, .report_context = &damage};
    cr_render_def def;
    uint8_t *pixels = allocated(
        calloc((size_t)options->picture.width * (size_t)options->picture.height, 3), error);
    const bool ok = pixels && frame_subject(options, world, &def, error) &&
                    studio_take_picture(&studio, world, &def, pixels, error) &&
                    image_write_rgb(options->screenshot, def.width, def.height, pixels, error);
    *saw_damage = damage.count > 0;
    free(pixels);
    name_map_free(&damage.told);
    studio_close(&studio);
    world_destroy(world);
    return ok;
}

static bool write_screenshot(const cr_render_def *picture, path_t *path, cr_error *error) {
    path_t home;
    if (!system_home_folder(&home, error) ||
        !folder_make(path_format("%s/screenshots", home.text).text, error))
        return false;
    int number = 0;
    do *path = path_format("%s/screenshots/%04d.png", home.text, ++number);
    while (path_kind(path->text) == PATH_FILE);
    uint8_t *pixels = allocated(calloc((size_t)picture->width * (size_t)picture->height, 3), error);
    if (pixels) gl_read_picture(picture->width, picture->height, pixels);
    const bool ok =
        pixels && image_write_rgb(path->text, picture->width, picture->height, pixels, error);
    free(pixels);
    return ok;
}

void keep_screenshot(const cr_render_def *picture) {
    path_t path;
    cr_error error;
    if (write_screenshot(picture, &path, &error)) tell_player("wrote %s", path.text);
    else tell_player("%s", error.message);
}
