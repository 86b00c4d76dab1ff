#include "apps/game/worlds/session_packs.h"

#include <string.h>

bool is_library_pack(const library_t *library, const char *path) {
    return !strcmp(path_parent(path).text, library->packs_folder.text);
}

static void add_pack(session_t *session, pack_list_t *list, const char *path) {
    const char *copy = arena_string(&session->pack_paths, text_of(path));
    if (copy && list->count < PACK_LIMIT) list->paths[list->count++] = copy;
}

// The world's own packs, or the command line's if it is not open yet.
static pack_list_t own_packs(const session_t *session, const library_t *library,
                             bool from_command_line, uint64_t dropped_packs) {
    pack_list_t list = {0};
    const world_t *world = session->world;
    const int count = world ? world->save->pack_paths.count : session->options.world.pack_count;
    for (int i = 0; i < count && i < PACK_LIMIT; i++) {
        const char *path = world ? world->save->pack_paths.items[i] : session->options.packs[i];
        if (!(dropped_packs >> i & 1) &&
            (!world || from_command_line || !is_library_pack(library, path)))
            list.paths[list.count++] = path;
    }
    return list;
}

static bool lists_pack(const pack_list_t *list, const char *path) {
    path_t real;
    path_t other;
    cr_error missing;
    if (!path_canonical(path, &real, &missing)) return false;
    for (int i = 0; i < list->count; i++)
        if (path_canonical(list->paths[i], &other, &missing) && !strcmp(real.text, other.text))
            return true;
    return false;
}

pack_list_t session_choose_packs(session_t *session, const preferences_t *preferences,
                                 const library_t *library, bool from_command_line,
                                 uint64_t dropped_packs) {
    const pack_list_t own = own_packs(session, library, from_command_line, dropped_packs);
    pack_list_t list = {0};
    for (int i = 0; i < preferences->packs.count; i++) {
        const path_t path =
            path_format("%s/%s", library->packs_folder.text, preferences->packs.items[i]);
        if (lists_pack(&own, path.text)) continue;
        if (path_kind(path.text) != PATH_MISSING) add_pack(session, &list, path.text);
        else notify_player("%s: no such pack; it is left out", path.text);
    }
    list.first_saved = session->world ? list.count : PACK_LIMIT;
    for (int i = 0; i < own.count; i++) add_pack(session, &list, own.paths[i]);
    return list;
}

bool has_exactly_packs(const world_t *world, const pack_list_t *list) {
    bool is_same = list->count == world->save->pack_paths.count;
    for (int i = 0; is_same && i < list->count; i++)
        is_same = !strcmp(list->paths[i], world->save->pack_paths.items[i]);
    return is_same;
}

bool is_usable_pack(const char *path) {
    pack_stack_t trial;
    cr_error error;
    const bool opens = pack_stack_open(&trial, &path, 1, &error);
    pack_stack_close(&trial);
    if (!opens) notify_player("%s; the pack is left out", error.message);
    return opens;
}

void session_set_packs(session_t *session, const pack_list_t *list) {
    cr_world_def *def = &session->options.world;
    def->forgets_packs = true;
    def->pack_count = 0;
    for (int i = 0; i < list->count; i++)
        if (is_usable_pack(list->paths[i]))
            session->options.packs[def->pack_count++] = list->paths[i];
}

bool session_keep_skipped_packs(session_t *session, const pack_list_t *list, cr_error *error) {
    const cr_world_def *def = &session->options.world;
    for (int i = list->first_saved; i < list->count; i++)
        if (!text_is_one_of(text_of(list->paths[i]), def->packs, def->pack_count) &&
            !save_list_pack(session->world->save, list->paths[i], error))
            return false;
    return true;
}
