#include "storage/store_create.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "storage/alpha/store.h"
#include "storage/region/native_store.h"

// A creation that was cut short before it wrote level.dat leaves these behind, and no land.
static bool is_leftover(const char *name, const name_list_t *names) {
    static const char *const FILES[] = {LOCK_NAME,
                                        LEVEL_NAME ".tmp",
                                        CRATON_DAT_NAME,
                                        CRATON_DAT_NAME ".tmp",
                                        CRATON_DAT_NAME SPARE_SUFFIX,
                                        CRATON_DAT_NAME SPARE_SUFFIX ".tmp"};
    static const char *const LATER_FOLDERS[] = {"data", "datapacks"};
    if (text_is_one_of(text_of(name), FILES, COUNT_OF(FILES))) return true;
    return text_is_one_of(text_of(name), LATER_FOLDERS, COUNT_OF(LATER_FOLDERS)) &&
           text_is_one_of(text_of(CRATON_DAT_NAME), names->items, names->count);
}

static bool check_free(const char *folder, cr_error *error) {
    path_kind_t kind = PATH_OTHER;
    if (!path_examine(folder, &kind, error)) return false;
    arena_t arena = {0};
    name_list_t names = {0};
    const bool is_listed = kind != PATH_FOLDER || folder_list(folder, &arena, &names, error);
    bool is_free = kind == PATH_MISSING || kind == PATH_FOLDER;
    for (int i = 0; i < names.count; i++) is_free &= is_leftover(names.items[i], &names);
    free(names.items);
    arena_free(&arena);
    return is_listed &&
           (is_free || fail(error, CR_REFUSED,
                            "%s: a new world needs a folder that is missing or empty", folder));
}

bool store_folder_is_free(const char *folder) {
    cr_error ignored;
    return check_free(folder, &ignored);
}

// The folder is checked again under the lock, in case another process got there first.
static bool start_native(store_t *store, const level_t *level, cr_error *error) {
    if (!native_store_make_writable(store, error)) return false;
    if (!check_free(store->folder.text, error)) return false;
    return store->write(store, level, NULL, 0, error);
}

static bool start_alpha(store_t *store, const level_t *level, cr_error *error) {
    if (!alpha_store_make_writable(store, error)) return false;
    if (!check_free(store->folder.text, error)) return false;
    return level_write_alpha(store->folder.text, level, error);
}

store_t *store_create(const char *folder, store_format_t format, registry_t *registry,
                      const level_t *level, cr_error *error) {
    path_t root;
    if (!path_absolute(folder, &root, error) || !check_free(folder, error)) return NULL;
    if (!folder_make(root.text, error)) return NULL;
    const bool is_native = format == FORMAT_CRATON;
    store_t *store = is_native ? native_store_create(root.text, registry, level, error)
                               : alpha_store_plain(root.text, registry, error);
    if (!store) return NULL;
    if (is_native ? start_native(store, level, error) : start_alpha(store, level, error))
        return store;
    store_close(store);
    return NULL;
}
