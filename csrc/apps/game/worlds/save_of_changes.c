#include "apps/game/worlds/save_of_changes.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "os/system.h"
#include "storage/level/craton_dat.h"
#include "storage/location.h"
#include "world/source.h"

enum { NAME_LENGTH_LIMIT = 100 };

// With `is_moved`, this accepts only a save whose source is gone. If the source still exists
// elsewhere, the save belongs to that copy of the world.
static bool holds_changes_to(world_t *world, nbt_t metadata, bool is_moved, bool *holds,
                             cr_error *error) {
    level_t save = {0};
    if (!craton_dat_parse(metadata, world->registry, &save, error)) return is_tolerable(error);
    if (!save.source.path) return true;
    const bool is_in_place = path_is_same(save.source.path, world->store->origin.text);
    const bool exists =
        path_kind(save.source.path) != PATH_MISSING || path_is_in_zip(save.source.path);
    if (is_moved ? exists : !is_in_place) return true;
    likeness_t likeness = LIKENESS_NONE;
    if (!source_compare(&save, world->store, &world->save->level, &likeness, error)) return false;
    *holds = likeness >= (is_moved ? LIKENESS_CLOSE : LIKENESS_FAIR);
    return true;
}

static bool search(world_t *world, const char *saves, const name_list_t *names, bool is_moved,
                   path_t *folder, cr_error *error) {
    buffer_t storage = {0};
    bool ok = true;
    for (int i = 0; ok && !folder->text[0] && i < names->count; i++) {
        const path_t candidate = path_format("%s/%s", saves, names->items[i]);
        nbt_t metadata;
        bool holds = false;
        if (!craton_dat_peek(candidate.text, &storage, &metadata, error)) ok = is_tolerable(error);
        else if (nbt_find(metadata, "Source").type != NBT_END)
            ok = holds_changes_to(world, metadata, is_moved, &holds, error);
        if (holds) *folder = candidate;
    }
    buffer_free(&storage);
    return ok;
}

bool save_of_changes_find(world_t *world, path_t *folder, cr_error *error) {
    *folder = (path_t){""};
    path_t home;
    if (!system_home_folder(&home, error)) return true; // a picture can be taken without one
    const path_t saves = path_format("%s/saves", home.text);
    if (path_kind(saves.text) != PATH_FOLDER) return true;
    arena_t arena = {0};
    name_list_t names = {0};
    bool ok = folder_list(saves.text, &arena, &names, error);
    if (ok) ok = search(world, saves.text, &names, false, folder, error);
    if (ok) ok = search(world, saves.text, &names, true, folder, error);
    free(names.items);
    arena_free(&arena);
    return ok;
}

// The hash tells apart worlds with the same name. A folder that is taken is left alone: it may be a
// damaged save of this world, or the save of another that was once at its path.
bool save_of_changes_choose_folder(const world_t *world, path_t *folder, cr_error *error) {
    path_t home;
    path_t real;
    if (!system_home_folder(&home, error)) return false;
    if (!path_canonical(world->store->origin.text, &real, error)) return false;
    uint64_t hash = hash_mix((uint64_t)world->save->level.seed);
    for (const char *c = real.text; *c; c++) hash = hash_combine(hash, (unsigned char)*c);
    text_t name = path_name(real.text);
    if (name.length > NAME_LENGTH_LIMIT) name = text_of("world");
    for (;; hash++) {
        *folder = path_format("%s/saves/%.*s-%08x", home.text, TEXT_ARGS(name), (unsigned)hash);
        if (!folder->text[0])
            return fail(error, CR_BAD_ARGUMENT, "the path of CRATON_HOME is too long");
        if (path_kind(folder->text) != PATH_FOLDER || store_folder_is_free(folder->text))
            return true;
    }
}
