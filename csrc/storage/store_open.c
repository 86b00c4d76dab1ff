#include "storage/store_open.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "storage/alpha/store.h"
#include "storage/location.h"
#include "storage/region/native_store.h"
#include "storage/region/region_store.h"

typedef struct {
    const cr_world_def *def;
    location_t location;
    registry_t *registry;
    level_t *level;
    bool has_level;
    cr_error level_damage; // that was passed over
} opening_t;

static bool fail_not_a_world(const opening_t *opening, cr_error *error) {
    const char *folder = opening->def->path;
    const dimension_t *dimension = &opening->location.dimension;
    if (!dimension->is_overworld)
        return fail(error, CR_NOT_FOUND, "%s: the world has no dimension '%s'", folder,
                    opening->def->dimension ? opening->def->dimension : dimension->name.text);
    if (opening->level_damage.status != CR_OK)
        return fail(error, CR_DAMAGED, "%s", opening->level_damage.message);
    return fail(error, CR_NOT_FOUND, "%s: not a world: it has %s", folder,
                opening->has_level ? "another program's level.dat but no chunk files"
                                   : "no level.dat and no chunk files");
}

// A world that Minecraft converted keeps its old files beside the new, so the newest layout wins.
static store_t *find_chunks(const opening_t *opening, dimension_type_t type, cr_error *error) {
    const location_t *location = &opening->location;
    const char *root = location->root.text;
    store_t *store = NULL;
    for (int i = 0; i < location->dimension.folder_count; i++) {
        const path_t folder = path_format("%s%s", root, location->dimension.folders[i].text);
        if (!region_store_find(location, folder.text, type, opening->registry, opening->level,
                               &store, error))
            return NULL;
        if (!store &&
            !alpha_store_find(root, folder.text, opening->has_level, opening->def->id_table,
                              opening->registry, opening->level, &store, error))
            return NULL;
        if (store) return store;
    }
    fail_not_a_world(opening, error);
    return NULL;
}

static store_t *open_declared(const opening_t *opening, nbt_t level_root, cr_error *error) {
    const location_t *location = &opening->location;
    dimension_type_t type;
    if (!dimension_type_find(location->root.text, nbt_find(level_root, "Data"),
                             &location->dimension, &type, error))
        return NULL;
    store_t *store = find_chunks(opening, type, error);
    if (!store) return NULL;
    store->dimension = location->dimension.name;
    store->has_sky = type.has_sky;
    store->takes_unfinished = opening->def->unfinished;
    if (forge_ids_read(&store->translator->forge, level_root, error)) return store;
    store_close(store);
    return NULL;
}

static store_t *open_foreign(const opening_t *opening, cr_error *error) {
    buffer_t storage = {0};
    nbt_t level_root;
    store_t *store = NULL;
    if (level_read_tags(opening->location.root.text, &storage, &level_root, error))
        store = open_declared(opening, level_root, error);
    buffer_free(&storage);
    if (store) {
        opening->level->extent = store->extent;
        opening->level->is_skyless = !store->has_sky;
    }
    opening->level->is_imported = true;
    opening->level->has_spawn &= opening->location.dimension.is_overworld;
    return store;
}

static bool make_foreign_writable(const opening_t *opening, store_t *store, cr_error *error) {
    if (!store_has_regions(store)) return alpha_store_make_writable(store, error);
    if (opening->level_damage.status != CR_OK)
        return fail(error, CR_REFUSED,
                    "%s; the world is read-only, and `craton-world convert` makes a copy that can "
                    "be edited",
                    opening->level_damage.message);
    return fail(error, CR_REFUSED,
                "%s: Minecraft's own worlds are opened read-only; `craton-world convert` makes a "
                "copy that can be edited",
                store->folder.text);
}

store_t *store_open_source(const char *path, const char *id_table, registry_t *registry,
                           level_t *level, cr_error *error) {
    const cr_world_def def = {.path = path, .id_table = id_table};
    damages_t damages = {0};
    store_t *store = store_open(&def, ACCESS_READ, registry, level, &damages, error);
    damages_free(&damages);
    return store;
}

static bool check_access(const opening_t *opening, store_access_t *access, cr_error *error) {
    const location_t *location = &opening->location;
    if (!location->archive && !location->is_one_region) return true;
    if (*access == ACCESS_WRITE)
        return fail(error, CR_REFUSED,
                    "%s: %s is opened read-only; `craton-world convert` makes a copy that can be "
                    "edited",
                    opening->def->path, location->archive ? "a zipped world" : "one region file");
    *access = ACCESS_READ;
    return true;
}

static store_t *open_located(opening_t *opening, store_access_t access, damages_t *damages,
                             cr_error *error) {
    const cr_world_def *def = opening->def;
    location_t *location = &opening->location;
    const char *root = location->root.text;
    level_t *level = opening->level;
    if (!level_load(root, def->skips_damage && access == ACCESS_READ, opening->registry, level,
                    damages, error))
        return NULL;
    opening->has_level = path_kind(path_format("%s/" LEVEL_NAME, root).text) != PATH_MISSING;
    if (damages->list.count > 0)
        error_set(&opening->level_damage, CR_DAMAGED, "%s", damages->list.items[0].message);
    // Craton's own world has an overworld even before it has chunks.
    if (level->is_native && !def->dimension && !location->is_one_dimension)
        dimension_of_folder("", &location->dimension);
    if (level->is_native && location->dimension.is_overworld && !location->is_one_region)
        return native_store_open(root, def, access != ACCESS_READ, opening->registry, level,
                                 damages, error);
    // Craton makes only an overworld, but an editor may add others.
    if (level->is_native) level_keep_common_facts(level);
    store_t *store = open_foreign(opening, error);
    if (!store) return NULL;
    if (access != ACCESS_WRITE || make_foreign_writable(opening, store, error)) return store;
    store_close(store);
    return NULL;
}

// The store takes over the zip. A writer has opened its folder already.
static bool settle(store_t *store, location_t *location, cr_error *error) {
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
    opening_t opening = {.def = def, .registry = registry, .level = level};
    store_t *store = NULL;
    if (location_find(def->path, &opening.location, error) &&
        location_choose_dimension(&opening.location, def->dimension, error) &&
        check_access(&opening, &access, error))
        store = open_located(&opening, access, damages, error);
    if (store && !settle(store, &opening.location, error)) {
        store_close(store);
        store = NULL;
    }
    location_close(&opening.location);
    return store;
}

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
