#include "save/store_open.h"

#include <stdlib.h>
#include <string.h>

#include "save/alpha_store.h"
#include "save/dimension.h"
#include "save/region_store.h"

typedef struct {
    const cr_world_def *def;
    path_t root;
    dimension_t dimension;
    registry_t *registry;
    level_t *level;
    bool has_level;
    cr_error level_damage; // that was passed over
} opening_t;

static bool check_folder(const char *folder, cr_error *error) {
    path_kind_t kind = PATH_OTHER;
    if (!path_examine(folder, &kind, error)) return false;
    if (kind == PATH_MISSING) return fail(error, CR_NOT_FOUND, "%s: no such world", folder);
    return kind == PATH_FOLDER ||
           fail(error, CR_NOT_FOUND, "%s: not a world: it is not a folder", folder);
}

static bool read_level_file(opening_t *opening, const char *name, cr_error *error) {
    return level_read(path_format("%s/%s", opening->root.text, name).text, opening->registry,
                      opening->level, error);
}

// Another program's world opens without a level, but one of Craton's would lose its generator. The
// spare copy tells which this is.
static bool read_level(opening_t *opening, store_access_t access, cr_error *error) {
    opening->has_level = true;
    if (read_level_file(opening, LEVEL_NAME, error)) return true;
    if (error->status != CR_DAMAGED && error->status != CR_NOT_FOUND) return false;
    const cr_error cause = *error;
    if (!read_level_file(opening, SPARE_LEVEL_NAME, error)) {
        if (error->status != CR_DAMAGED && error->status != CR_NOT_FOUND) return false;
        *opening->level = (level_t){0};
    }
    opening->has_level = cause.status == CR_DAMAGED || opening->level->is_native;
    if (!opening->has_level) return true;
    opening->level_damage = cause;
    opening->level_damage.status = CR_DAMAGED;
    return !opening->level->is_native || (opening->def->skips_damage && access == ACCESS_READ) ||
           fail(error, CR_DAMAGED, "%s; `craton-world check --repair` restores it from its copy",
                cause.message);
}

static bool fail_not_a_world(const opening_t *opening, cr_error *error) {
    const char *folder = opening->def->path;
    if (!opening->dimension.is_overworld)
        return fail(error, CR_NOT_FOUND, "%s: the world has no dimension '%s'", folder,
                    opening->def->dimension);
    if (path_kind(path_format("%s/db/CURRENT", folder).text) == PATH_FILE)
        return fail(error, CR_UNSUPPORTED,
                    "%s: a world of Minecraft's Bedrock Edition; only Java Edition's are read",
                    folder);
    if (opening->level_damage.status != CR_OK)
        return fail(error, CR_DAMAGED, "%s", opening->level_damage.message);
    return fail(error, CR_NOT_FOUND, "%s: not a world: it has %s", folder,
                opening->has_level ? "another program's level.dat but no chunk files"
                                   : "no level.dat and no chunk files");
}

// A world that Minecraft converted keeps its old files beside the new, so the newest layout wins.
static store_t *open_foreign(opening_t *opening, cr_error *error) {
    const dimension_t *dimension = &opening->dimension;
    const char *root = opening->root.text;
    store_t *store = NULL;
    bool ok = true;
    for (int i = 0; ok && !store && i < dimension->folder_count; i++) {
        const path_t folder = path_format("%s%s", root, dimension->folders[i].text);
        ok = region_store_find(root, folder.text, dimension->is_overworld, opening->registry,
                               opening->level, &store, error) &&
             (store ||
              alpha_store_find(root, folder.text, opening->has_level, opening->def->id_table,
                               opening->registry, opening->level, &store, error));
    }
    if (ok && !store) fail_not_a_world(opening, error);
    if (store) opening->level->extent = store->extent;
    opening->level->is_imported = true;
    opening->level->has_spawn &= dimension->is_overworld;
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

static bool open_base(store_t *store, const level_t *level, cr_error *error) {
    const cr_world_def def = {.path = level->source,
                              .id_table = level->source_has_mccpp_ids ? "mccpp" : "minecraft",
                              .dimension = "overworld"};
    opening_t opening = {&def, path_format("%s", def.path), .registry = store->registry,
                         .level = &(level_t){0}};
    if (dimension_find(def.dimension, &opening.dimension, error) && check_folder(def.path, error))
        store->base = open_foreign(&opening, error);
    if (store->base) {
        store->base->extent = store->extent;
        store->base->takes_unfinished = store->takes_unfinished;
    }
    return store->base || (error->status == CR_NOT_FOUND && !store->write) ||
           fail_within(error, "%s holds only the changes to another world", store->folder.text);
}

// The last writer may have saved between the first reading of the level and the lock.
static bool prepare_native(opening_t *opening, store_t *store, bool writable, cr_error *error) {
    return (!writable || (region_store_make_writable(store, error) &&
                          read_level_file(opening, LEVEL_NAME, error))) &&
           (!opening->level->source || open_base(store, opening->level, error));
}

static bool prepare(opening_t *opening, store_t *store, store_access_t access, damages_t *damages,
                    cr_error *error) {
    store->takes_unfinished = opening->def->unfinished;
    if (opening->level_damage.status != CR_OK &&
        !damages_add(damages, path_format("%s/" LEVEL_NAME, opening->root.text).text, NULL,
                     &opening->level_damage))
        return fail_no_memory(error);
    if (store->format == FORMAT_CRATON)
        return prepare_native(opening, store, access != ACCESS_READ, error);
    return access != ACCESS_WRITE || make_foreign_writable(opening, store, error);
}

store_t *store_open(const cr_world_def *def, store_access_t access, registry_t *registry,
                    level_t *level, damages_t *damages, cr_error *error) {
    opening_t opening = {.def = def, .registry = registry, .level = level};
    if (!alpha_check_id_table(def->id_table, error) ||
        !dimension_find(def->dimension, &opening.dimension, error) ||
        !path_absolute(def->path, &opening.root, error) || !check_folder(def->path, error) ||
        !read_level(&opening, access, error))
        return NULL;
    // Craton makes only an overworld, but an editor may add others.
    if (level->is_native && !opening.dimension.is_overworld)
        *level = (level_t){.seed = level->seed};
    store_t *store = level->is_native
                         ? region_store_native(opening.root.text, registry, level->extent, error)
                         : open_foreign(&opening, error);
    if (!store || prepare(&opening, store, access, damages, error)) return store;
    store_close(store);
    return NULL;
}

// A creation that was cut short leaves these behind, and no world.
static bool is_leftover(const char *name) {
    return !strcmp(name, LOCK_NAME) || !strcmp(name, LEVEL_NAME ".tmp");
}

static bool check_free(const char *folder, cr_error *error) {
    path_kind_t kind = PATH_OTHER;
    if (!path_examine(folder, &kind, error)) return false;
    arena_t arena = {0};
    name_list_t names = {0};
    const bool is_listed = kind != PATH_FOLDER || folder_list(folder, &arena, &names, error);
    bool is_free = kind == PATH_MISSING || kind == PATH_FOLDER;
    for (int i = 0; i < names.count; i++) is_free &= is_leftover(names.items[i]);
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

store_t *store_create(const char *folder, store_format_t format, registry_t *registry,
                      const level_t *level, cr_error *error) {
    path_t root;
    if (!path_absolute(folder, &root, error) || !check_free(folder, error) ||
        !folder_make(root.text, error))
        return NULL;
    const bool is_native = format == FORMAT_CRATON;
    store_t *store = is_native ? region_store_native(root.text, registry, level->extent, error)
                               : alpha_store_plain(root.text, registry, error);
    // Checked again under the lock, in case another process got there first.
    if (store &&
        (is_native ? region_store_make_writable : alpha_store_make_writable)(store, error) &&
        check_free(folder, error) &&
        (is_native ? level_write(root.text, LEVEL_NAME, true, registry, level, error)
                   : level_write_alpha(root.text, level, error)))
        return store;
    store_close(store);
    return NULL;
}
