#include "apps/game/audio/playlist.h"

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
} choice_t;

static bool is_ogg(const char *name) {
    const char *ending = strrchr(name, '.');
    return ending &&
           (ascii_equals_any_case(ending, ".ogg") || ascii_equals_any_case(ending, ".oga"));
}

// Reservoir sampling: the nth candidate replaces the choice with a chance of 1 in n.
static void consider(playlist_t *playlist, const path_t *track, choice_t *choice) {
    if (name_map_get(&playlist->skipped, text_of(track->text)) != MAP_ABSENT) return;
    if (strcmp(track->text, playlist->last.text) == 0) {
        choice->saw_last = true;
        return;
    }
    choice->candidates++;
    if (random_below(&playlist->random, choice->candidates) == 0) choice->track = *track;
}

// A folder that is missing or cannot be read has no tracks.
static void consider_folder(playlist_t *playlist, const char *folder, int depth, choice_t *choice) {
    arena_t arena = {0};
    name_list_t names = {0};
    cr_error ignored;
    const bool listed = folder_list(folder, &arena, &names, &ignored);
    for (int i = 0; listed && i < names.count; i++) {
        if (names.items[i][0] == '.') continue;
        const path_t path = path_format("%s/%s", folder, names.items[i]);
        if (path_kind(path.text) == PATH_FOLDER) {
            if (depth < FOLDER_DEPTH_LIMIT) consider_folder(playlist, path.text, depth + 1, choice);
        } else if (is_ogg(path.text)) {
            consider(playlist, &path, choice);
        }
    }
    free(names.items);
    arena_free(&arena);
}

bool playlist_next(playlist_t *playlist, path_t *track) {
    choice_t choice = {0};
    path_t folder;
    cr_error ignored;
    if (system_asset_folder(&folder, &ignored))
        consider_folder(playlist, path_format("%s/sounds/music", folder.text).text, 0, &choice);
    if (system_home_folder(&folder, &ignored))
        consider_folder(playlist, path_format("%s/music", folder.text).text, 0, &choice);
    *track = choice.candidates > 0 ? choice.track : playlist->last;
    return choice.candidates > 0 || choice.saw_last;
}

void playlist_skip(playlist_t *playlist, const char *track) {
    name_map_put(&playlist->skipped, text_of(track), 0);
}

double playlist_silence_seconds(playlist_t *playlist) {
    return SHORTEST_SILENCE_SECONDS +
           random_below(&playlist->random, LONGEST_SILENCE_SECONDS - SHORTEST_SILENCE_SECONDS + 1);
}

void playlist_free(playlist_t *playlist) { name_map_free(&playlist->skipped); }
