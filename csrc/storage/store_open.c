#include "storage/store_open.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "storage/alpha/store.h"
#include "storage/location.h"
#include "storage/region/in_place_store.h"
#include "storage/region/native_store.h"
#include "storage/region/region_store.h"

typedef struct {
    const cr_world_def *def;
    location_t location;
    registry_t *registry;
    level_t *level;
    bool has_level;
    cr_error level_damage; // a fault in the level that did not stop it loading, or CR_OK
} opener_t;

static bool fail_not_a_world(const opener_t *opener, cr_error *error) {
    const char *folder = opener->def->path;
    const dimension_t *dimension = &opener->location.dimension;
    if (!dimension->is_overworld)
        return fail(error, CR_NOT_FOUND, "%s: the world has no dimension '%s'", folder,
                    opener->def->dimension ? opener->def->dimension : dimension->name.text);
    if (opener->level_damage.status != CR_OK)
        return fail(error, CR_DAMAGED, "%s", opener->level_damage.message);
    return fail(error, CR_NOT_FOUND, "%s: not a world: it has %s", folder,
                opener->has_level ? "another program's level.dat but no chunk files"
                                  : "no level.dat and no chunk files");
}

// A world that Minecraft has converted keeps its old files beside the new ones, so the newest
// layout is tried first.
static store_t *find_chunks(const opener_t *opener, dimension_type_t type, cr_error *error) {
    const location_t *location = &opener->location;
    const char *root = location->root.text;
    store_t *store = NULL;
    for (int i = 0; i < location->dimension.folder_count; i++) {
        const path_t folder = path_format("%s%s", root, location->dimension.folders[i].text);
        if (!region_store_find(location, folder.text, type, opener->registry, opener->level, &store,
                               error))
            return NULL;
        if (store) return store;
        if (!alpha_store_find(root, folder.text, opener->has_level, opener->def->id_table,
                              opener->registry, opener->level, &store, error))
            return NULL;
        if (store) return store;
    }
    fail_not_a_world(opener, error);
    return NULL;
}

static store_t *open_foreign_dimension(const opener_t *opener, nbt_t level_root, cr_error *error) {
    const location_t *location = &opener->location;
    dimension_type_t type;
    if (!dimension_type_find(location->root.text, nbt_find(level_root, "Data"),
                             &location->dimension, &type, error))
        return NULL;
    store_t *store = find_chunks(opener, type, error);
    if (!store) return NULL;
    store->dimension = location->dimension.name;
    store->has_sky = type.has_sky;
    store->has_ceiling = type.has_ceiling;
    store->takes_unfinished = opener->def->unfinished;
    if (forge_ids_read(&store->translator->forge, level_root, error)) return store;
    store_close(store);
    return NULL;
}

static store_t *open_foreign(const opener_t *opener, cr_error *error) {
    buffer_t storage = {0};
    nbt_t level_root;
    store_t *store = NULL;
    if (level_read_tags(opener->location.root.text, &storage, &level_root, error))
        store = open_foreign_dimension(opener, level_root, error);
    buffer_free(&storage);
    if (store) {
        opener->level->extent = store->extent;
        opener->level->is_skyless = !store->has_sky;
    }
    opener->level->is_imported = true;
    opener->level->has_spawn &= opener->location.dimension.is_overworld;
    return store;
}

static bool make_foreign_writable(const opener_t *opener, store_t *store, cr_error *error) {
    if (!store_has_regions(store)) return alpha_store_make_writable(store, error);
    if (opener->level_damage.status != CR_OK)
        return fail(error, CR_REFUSED,
                    "%s; the world is read-only, and `craton-world convert` makes a copy that can "
                    "be edited",
                    opener->level_damage.message);
    return in_place_store_make_writable(store, opener->def, opener->level, error);
}

store_t *store_open_source(const char *path, const char *id_table, registry_t *registry,
                           level_t *level, cr_error *error) {
    const cr_world_def def = {.path = path, .id_table = id_table};
    damages_t damages = {0};
    store_t *store = store_open(&def, ACCESS_READ, registry, level, &damages, error);
    damages_free(&damages);
    return store;
}

// A zip or a single region file is read-only. This may lower `*access` to say so.
static bool check_access(const opener_t *opener, store_access_t *access, cr_error *error) {
    const location_t *location = &opener->location;
    if (!location->archive && !location->is_one_region) return true;
    if (*access == ACCESS_WRITE)
        return fail(error, CR_REFUSED,
                    "%s: %s is opened read-only; `craton-world convert` makes a copy that can be "
                    "edited",
                    opener->def->path, location->archive ? "a zipped world" : "one region file");
    *access = ACCESS_READ;
    return true;
}

// One of Craton's worlds has an overworld even before it has chunks. A converted one opens with the
// same dimension as its source did.
static bool load_level(opener_t *opener, bool skips_damage, damages_t *damages, cr_error *error) {
    location_t *location = &opener->location;
    const char *root = location->root.text;
    level_t *level = opener->level;
    if (!level_load(root, skips_damage, opener->registry, level, damages, error)) return false;
    if (!level->is_native) return true;
    const bool is_chosen = opener->def->dimension || location->is_one_dimension;
    if (!is_chosen && (!level->is_imported || level->source.path))
        dimension_of_folder("", &location->dimension);
    if (location->dimension.is_overworld) return true;
    return level_load_dimension(root, location->dimension.name.text, skips_damage, opener->registry,
                                level, damages, error);
}

// A converted world has its source's dimension types.
static store_t *open_native(const opener_t *opener, bool is_writable, damages_t *damages,
                            cr_error *error) {
    const location_t *location = &opener->location;
    const char *root = location->root.text;
    level_t *level = opener->level;
    dimension_type_t type = {0};
    const nbt_t data = nbt_find(level->stored, "Data");
    if (level->is_imported && !dimension_type_find(root, data, &location->dimension, &type, error))
        return NULL;
    store_t *store = native_store_open(root, location->dimension.name.text, opener->def,
                                       is_writable, opener->registry, level, damages, error);
    if (!store) return NULL;
    store->has_ceiling = type.has_ceiling;
    store->has_minecraft_terrain = type.has_terrain;
    return store;
}

static store_t *open_located(opener_t *opener, store_access_t access, damages_t *damages,
                             cr_error *error) {
    const cr_world_def *def = opener->def;
    const location_t *location = &opener->location;
    const char *root = location->root.text;
    level_t *level = opener->level;
    if (!load_level(opener, def->skips_damage && access == ACCESS_READ, damages, error))
        return NULL;
    opener->has_level = path_kind(path_format("%s/" LEVEL_NAME, root).text) != PATH_MISSING;
    if (damages->list.count > 0)
        error_set(&opener->level_damage, CR_DAMAGED, "%s", damages->list.items[0].message);
    if (level->is_native && !location->is_one_region)
        return open_native(opener, access != ACCESS_READ, damages, error);
    if (level->is_native) level_keep_common_facts(level);
    store_t *store = open_foreign(opener, error);
    if (!store) return NULL;
    if (access != ACCESS_WRITE) return store;
    if (make_foreign_writable(opener, store, error)) return store;
    store_close(store);
    return NULL;
}

// Passes the mounted zip to the store, and opens `home` unless store_lock has done so.
static bool finish_opening(store_t *store, location_t *location, cr_error *error) {
    store->origin = location->origin;
    store->archive = location->archive;
    location->archive = NULL;
    if (store->home.descriptor >= 0) return true;
    const path_t *home = store->archive ? &location->zip : &location->root;
    return file_open(&store->home, home->text, FILE_READ, error);
}

store_t *store_open(const cr_world_def *def, store_access_t access, registry_t *registry,
                    level_t *level, damages_t *damages, cr_error *error) {
    if (!alpha_check_id_table(def->id_table, error)) return NULL;
    opener_t opener = {.def = def, .registry = registry, .level = level};
    store_t *store = NULL;
    bool ok = location_find(def->path, &opener.location, error);
    if (ok) ok = location_choose_dimension(&opener.location, def->dimension, error);
    if (ok) ok = check_access(&opener, &access, error);
    if (ok) store = open_located(&opener, access, damages, error);
    if (store && !finish_opening(store, &opener.location, error)) {
        store_close(store);
        store = NULL;
    }
    location_close(&opener.location);
    return store;
}

// Whether the name is one that an interrupted store_create leaves before it has written level.dat.
// Such a folder has no chunks, and may be used again.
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
    bool is_listed = true;
    if (kind == PATH_FOLDER) is_listed = folder_list(folder, &arena, &names, error);
    bool is_free = kind == PATH_MISSING || kind == PATH_FOLDER;
    for (int i = 0; i < names.count; i++) is_free &= is_leftover(names.items[i], &names);
    free(names.items);
    arena_free(&arena);
    if (!is_listed) return false;
    if (!is_free)
        return fail(error, CR_REFUSED, "%s: a new world needs a folder that is missing or empty",
                    folder);
    return true;
}

bool store_folder_is_free(const char *folder) {
    cr_error ignored;
    return check_free(folder, &ignored);
}

// The folder is checked again under the lock, in case another process got there first.
static bool initialise_native(store_t *store, const level_t *level, cr_error *error) {
    if (!native_store_make_writable(store, error)) return false;
    if (!check_free(store->folder.text, error)) return false;
    return store->write(store, level, NULL, 0, error);
}

static bool initialise_alpha(store_t *store, const level_t *level, cr_error *error) {
    if (!alpha_store_make_writable(store, error)) return false;
    if (!check_free(store->folder.text, error)) return false;
    return level_write_alpha(store->folder.text, level, error);
}

store_t *store_create(const char *folder, store_format_t format, registry_t *registry,
                      const level_t *level, cr_error *error) {
    assert(format == FORMAT_CRATON || format == FORMAT_ALPHA);
    path_t root;
    if (!path_absolute(folder, &root, error)) return NULL;
    if (!check_free(folder, error)) return NULL;
    if (!folder_make(root.text, error)) return NULL;
    const bool is_native = format == FORMAT_CRATON;
    store_t *store = is_native ? native_store_create(root.text, "overworld", registry, level, error)
                               : alpha_store_plain(root.text, registry, error);
    if (!store) return NULL;
    if (is_native ? initialise_native(store, level, error) : initialise_alpha(store, level, error))
        return store;
    store_close(store);
    return NULL;
}

store_t *store_add_dimension(const char *folder, const char *dimension, registry_t *registry,
                             const level_t *level, cr_error *error) {
    store_t *store = native_store_create(folder, dimension, registry, level, error);
    if (!store) return NULL;
    bool ok = native_store_make_writable(store, error);
    if (ok) ok = store->write(store, level, NULL, 0, error);
    if (ok) return store;
    store_close(store);
    return NULL;
}
