#include "apps/game/worlds/library.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "apps/game/ui/notices.h"
#include "base/numbers.h"
#include "os/system.h"
#include "os/walk.h"
#include "storage/level/craton_dat.h"
#include "storage/level/rules.h"
#include "storage/location.h"
#include "storage/world_folder.h"

static text_t source_of(nbt_t metadata) {
    const nbt_t path = nbt_find(metadata, "Source");
    if (path.type != NBT_BYTE_ARRAY) return text_of("");
    return (text_t){(const char *)nbt_array_bytes(path), (size_t)nbt_count(path)};
}

static path_t describe_kind(nbt_t metadata, const char *source) {
    const text_t generator = nbt_string(nbt_find(metadata, "Generator"));
    if (metadata.type == NBT_END || nbt_integer(nbt_find(metadata, "InPlace"), 0))
        return path_format("Another program's world");
    if (source[0])
        return path_format("Your changes to \xe2\x80\x9c%.*s\xe2\x80\x9d",
                           TEXT_ARGS(path_name(source)));
    if (!text_equals(generator, "default"))
        return path_format("A %.*s world", TEXT_ARGS(generator));
    return path_format("Seed %lld", (long long)nbt_integer(nbt_find(metadata, "Seed"), 0));
}

static const char *describe_game_mode(nbt_t metadata) {
    cr_rules rules;
    cr_error ignored; // opening the world reports it
    rules_from_nbt(nbt_find(metadata, "Rules"), &rules, &ignored);
    return rules.game_mode == CR_SURVIVAL ? "Survival" : "Creative";
}

// False if the level.dat is damaged.
static bool read_last_played(const char *folder, int64_t *last_played) {
    buffer_t storage = {0};
    nbt_t root;
    cr_error error;
    const bool is_read =
        nbt_read_file(path_format("%s/" LEVEL_NAME, folder).text, &storage, &root, &error);
    if (is_read) *last_played = nbt_integer(nbt_find(nbt_find(root, "Data"), "LastPlayed"), 0);
    buffer_free(&storage);
    return is_read || error.status == CR_NOT_FOUND;
}

// A damaged world is still listed, and opening it reports the error.
static library_world_t describe(library_t *library, const char *name, const char *folder) {
    library_world_t world = {.name = name};
    bool is_intact = read_last_played(folder, &world.last_played);
    buffer_t storage = {0};
    nbt_t metadata = {0};
    cr_error error;
    if (!craton_dat_peek(folder, &storage, &metadata, &error)) {
        is_intact = false;
        metadata = (nbt_t){0};
    }
    const int64_t last_saved = nbt_integer(nbt_find(metadata, "LastPlayed"), 0);
    if (last_saved > world.last_played) world.last_played = last_saved;
    const time_t played = (time_t)(world.last_played / 1000);
    struct tm local;
    char date[64] = "";
    if (played > 0 && localtime_r(&played, &local))
        strftime(date, sizeof date, "%e %b %Y, %H:%M  \xc2\xb7  ", &local);
    const path_t source = path_format("%.*s", TEXT_ARGS(source_of(metadata)));
    world.source = arena_string(&library->arena, text_of(source.text));
    path_t kind = path_format("Damaged");
    if (is_intact)
        kind = path_format("%s  \xc2\xb7  %s", describe_game_mode(metadata),
                           describe_kind(metadata, source.text).text);
    world.summary = arena_string(&library->arena,
                                 text_trim(text_of(path_format("%s%s", date, kind.text).text)));
    buffer_free(&storage);
    return world;
}

static int compare_worlds(const void *a, const void *b) {
    const library_world_t *first = a;
    const library_world_t *second = b;
    if (first->last_played != second->last_played)
        return first->last_played > second->last_played ? -1 : 1;
    return strcmp(first->name, second->name);
}

static void list_visible(library_t *library, const char *folder, name_list_t *names) {
    cr_error error;
    if (!folder_list(folder, &library->arena, names, &error) && error.status != CR_NOT_FOUND)
        notify_player("%s", error.message);
    int kept = 0;
    for (int i = 0; i < names->count; i++)
        if (names->items[i][0] != '.') names->items[kept++] = names->items[i];
    names->count = kept;
}

void library_scan(library_t *library) {
    library_free(library);
    path_t home;
    cr_error error;
    if (!system_home_folder(&home, &error)) {
        notify_player("%s", error.message);
        return;
    }
    library->saves_folder = path_format("%s/saves", home.text);
    path_absolute(path_format("%s/packs", home.text).text, &library->packs_folder, &error);
    list_visible(library, library->packs_folder.text, &library->packs);
    name_list_t names = {0};
    list_visible(library, library->saves_folder.text, &names);
    for (int i = 0; i < names.count; i++) {
        const path_t folder = path_format("%s/%s", library->saves_folder.text, names.items[i]);
        bool is_world = false;
        if (path_kind(folder.text) != PATH_FOLDER) continue;
        if (!folder_looks_like_world(folder.text, &is_world, &error)) break;
        if (!is_world) continue;
        const library_world_t world = describe(library, names.items[i], folder.text);
        if (!world.summary || !world.source) break;
        if (!array_push(&library->worlds, world)) break;
    }
    free(names.items);
    if (library->worlds.count > 0)
        qsort(library->worlds.items, (size_t)library->worlds.count, sizeof(library_world_t),
              compare_worlds);
}

void library_free(library_t *library) {
    free(library->worlds.items);
    free(library->packs.items);
    arena_free(&library->arena);
    *library = (library_t){0};
}

path_t library_new_folder(const library_t *library, const char *name) {
    if (!library->saves_folder.text[0]) return library->saves_folder;
    path_t safe_name = path_format("%.*s", TEXT_ARGS(text_trim(text_of(name))));
    for (char *c = safe_name.text; *c; c++)
        if (*c == '/' || (*c == '.' && c == safe_name.text)) *c = '_';
    if (!safe_name.text[0]) safe_name = path_format("New world");
    path_t folder = path_format("%s/%s", library->saves_folder.text, safe_name.text);
    for (int number = 2;
         path_kind(folder.text) == PATH_FOLDER || path_kind(folder.text) == PATH_FILE; number++)
        folder = path_format("%s/%s %d", library->saves_folder.text, safe_name.text, number);
    return folder;
}

const char *library_find_dependant(const library_t *library, const char *name) {
    path_t folder;
    cr_error error;
    if (!path_canonical(path_format("%s/%s", library->saves_folder.text, name).text, &folder,
                        &error))
        return NULL;
    for (int i = 0; i < library->worlds.count; i++) {
        const library_world_t *world = &library->worlds.items[i];
        path_t source;
        if (!world->source[0] || !path_canonical(world->source, &source, &error)) continue;
        text_t rest = text_of(source.text);
        if (text_take_prefix(&rest, folder.text) && (rest.length == 0 || rest.data[0] == '/'))
            return world->name;
    }
    return NULL;
}

// An Alpha world is locked by its folder, and any other by a file.
bool library_delete(const library_t *library, const char *name, cr_error *error) {
    const path_t folder = path_format("%s/%s", library->saves_folder.text, name);
    if (!folder_is_world(folder.text))
        return fail(error, CR_REFUSED, "%s: it holds more than one world, so it is not deleted",
                    folder.text);
    const path_t lock_path = path_format("%s/" LOCK_NAME, folder.text);
    file_t locks[2] = {{.descriptor = -1}, {.descriptor = -1}};
    bool is_locked = folder_lock(&locks[0], folder.text, error);
    if (is_locked && path_kind(lock_path.text) == PATH_FILE)
        is_locked = file_lock(&locks[1], lock_path.text, error);
    if (!is_locked && error->status == CR_REFUSED)
        error_set(error, CR_REFUSED, "%s: the world is open in another program", folder.text);
    bool ok = is_locked;
    if (ok) ok = folder_remove(folder.text, error);
    for (int i = 0; i < COUNT_OF(locks); i++) file_close(&locks[i]);
    return ok;
}

int64_t seed_from_text(const char *text) {
    const text_t trimmed = text_trim(text_of(text));
    int64_t number = 0;
    if (trimmed.length == 0) return system_random_seed();
    if (text_to_integer(trimmed, 10, &number)) return number;
    uint64_t hash = 0;
    for (size_t i = 0; i < trimmed.length; i++)
        hash = hash_combine(hash, (unsigned char)trimmed.data[i]);
    return (int64_t)hash;
}
