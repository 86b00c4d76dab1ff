#include "apps/game/audio/music_rotation.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/numbers.h"
#include "os/system.h"

enum { SHORTEST_SILENCE_SECONDS = 10, LONGEST_SILENCE_SECONDS = 190, FOLDER_DEPTH_LIMIT = 3 };

typedef struct {
    path_t track;
    int candidates;
    bool saw_last;
} draw_t;

static bool is_ogg(const char *name) {
    const char *ending = strrchr(name, '.');
    return ending &&
           (ascii_equals_any_case(ending, ".ogg") || ascii_equals_any_case(ending, ".oga"));
}

// The nth candidate replaces the choice with a chance of one in n, which is a fair draw.
static void consider(rotation_t *rotation, const path_t *track, draw_t *draw) {
    if (name_map_get(&rotation->skipped, text_of(track->text)) != MAP_ABSENT) return;
    if (strcmp(track->text, rotation->last.text) == 0) draw->saw_last = true;
    else if (random_below(&rotation->random, ++draw->candidates) == 0) draw->track = *track;
}

// A folder that is missing or cannot be read has no tracks.
static void consider_folder(rotation_t *rotation, const char *folder, int depth, draw_t *draw) {
    arena_t arena = {0};
    name_list_t names = {0};
    cr_error ignored;
    const bool listed = folder_list(folder, &arena, &names, &ignored);
    for (int i = 0; listed && i < names.count; i++) {
        if (names.items[i][0] == '.') continue;
        const path_t path = path_format("%s/%s", folder, names.items[i]);
        if (path_kind(path.text) == PATH_FOLDER) {
            if (depth < FOLDER_DEPTH_LIMIT) consider_folder(rotation, path.text, depth + 1, draw);
        } else if (is_ogg(path.text)) {
            consider(rotation, &path, draw);
        }
    }
    free(names.items);
    arena_free(&arena);
}

bool rotation_next(rotation_t *rotation, path_t *track) {
    draw_t draw = {0};
    path_t folder;
    cr_error ignored;
    if (system_asset_folder(&folder, &ignored))
        consider_folder(rotation, path_format("%s/sounds/music", folder.text).text, 0, &draw);
    if (system_home_folder(&folder, &ignored))
        consider_folder(rotation, path_format("%s/music", folder.text).text, 0, &draw);
    *track = draw.candidates > 0 ? draw.track : rotation->last;
    return draw.candidates > 0 || draw.saw_last;
}

void rotation_skip(rotation_t *rotation, const char *track) {
    name_map_put(&rotation->skipped, text_of(track), 0);
}

double rotation_silence_seconds(rotation_t *rotation) {
    return SHORTEST_SILENCE_SECONDS +
           random_below(&rotation->random, LONGEST_SILENCE_SECONDS - SHORTEST_SILENCE_SECONDS + 1);
}

void rotation_free(rotation_t *rotation) { name_map_free(&rotation->skipped); }
