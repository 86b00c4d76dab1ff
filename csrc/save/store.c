#include "save/store.h"

#include <stdlib.h>
#include <string.h>

#include "save/alpha_store.h"
#include "save/anvil_store.h"

static path_kind_t kind_within(const char *folder, const char *name) {
    return path_kind(path_format("%s/%s", folder, name).text);
}

static bool check_folder(const char *folder, cr_error *error) {
    const path_kind_t kind = path_kind(folder);
    if (kind == PATH_MISSING) return fail(error, CR_NOT_FOUND, "%s: no such world", folder);
    return kind == PATH_FOLDER ||
           fail(error, CR_NOT_FOUND, "%s: not a world: it is not a folder that can be read",
                folder);
}

static store_t *open_native(const char *folder, bool writable, registry_t *registry, level_t *level,
                            cr_error *error) {
    store_t *store = anvil_store_open(folder, writable, registry, level->extent, error);
    // The last writer may have saved between the first reading and the lock.
    if (!store || !writable || level_read(folder, registry, level, error)) return store;
    store->close(store);
    return NULL;
}

static bool check_foreign(const char *folder, bool has_level, cr_error *error) {
    if (kind_within(folder, "region") != PATH_FOLDER &&
        kind_within(folder, "dimensions") != PATH_FOLDER)
        return true;
    return fail(
        error, CR_UNSUPPORTED,
        "%s: has region files but %s; this release reads only its own worlds, Alpha's and MC-CPP's",
        folder, has_level ? "was not saved by Craton" : "no level.dat");
}

store_t *store_open(const char *folder, store_access_t access, const char *id_table,
                    registry_t *registry, level_t *level, cr_error *error) {
    path_t root;
    if (!alpha_check_id_table(id_table, error) || !path_absolute(folder, &root, error) ||
        !check_folder(folder, error))
        return NULL;
    *level = (level_t){0};
    const bool has_level = kind_within(root.text, "level.dat") != PATH_MISSING;
    if (has_level && !level_read(root.text, registry, level, error)) return NULL;
    if (level_is_native(level))
        return open_native(root.text, access != ACCESS_READ, registry, level, error);
    if (!check_foreign(folder, has_level, error)) return NULL;

    store_t *store = alpha_store_open(root.text, has_level, id_table, registry, error);
    if (!store) return NULL;
    level->extent = store->extent;
    if (access != ACCESS_WRITE) return store;
    store->close(store);
    error_set(error, CR_REFUSED, "%s: Alpha and MC-CPP worlds can only be opened read-only",
              folder);
    return NULL;
}

// A creation that was cut short leaves these behind, and no world.
static bool is_leftover(const char *name) {
    return !strcmp(name, ANVIL_LOCK_NAME) || !strcmp(name, "level.dat.tmp");
}

bool store_folder_is_free(const char *folder) {
    if (path_kind(folder) == PATH_MISSING) return true;
    arena_t arena = {0};
    name_list_t names = {0};
    cr_error ignored;
    bool is_free = folder_list(folder, &arena, &names, &ignored);
    for (int i = 0; is_free && i < names.count; i++) is_free = is_leftover(names.items[i]);
    free(names.items);
    arena_free(&arena);
    return is_free;
}

static bool check_free(const char *folder, cr_error *error) {
    return store_folder_is_free(folder) ||
           fail(error, CR_REFUSED, "%s: a new world needs a folder that is missing or empty",
                folder);
}

store_t *store_create(const char *folder, registry_t *registry, const level_t *level,
                      cr_error *error) {
    path_t root;
    if (!path_absolute(folder, &root, error) || !check_free(folder, error) ||
        !folder_make(root.text, error))
        return NULL;
    store_t *store = anvil_store_open(root.text, true, registry, level->extent, error);
    // Checked again under the lock, in case another process got there first.
    if (!store || (check_free(folder, error) && level_write(root.text, registry, level, error)))
        return store;
    store->close(store);
    return NULL;
}
