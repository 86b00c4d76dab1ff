#include "save/store_open.h"

#include <stdlib.h>
#include <string.h>

#include "save/alpha_store.h"
#include "save/dimension.h"
#include "save/native_store.h"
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

store_t *store_open_source(const char *path, const char *id_table, registry_t *registry,
                           level_t *level, cr_error *error) {
    const cr_world_def def = {.path = path, .id_table = id_table, .dimension = "overworld"};
    damages_t damages = {0};
    store_t *store = store_open(&def, ACCESS_READ, registry, level, &damages, error);
    damages_free(&damages);
    return store;
}

store_t *store_open(const cr_world_def *def, store_access_t access, registry_t *registry,
                    level_t *level, damages_t *damages, cr_error *error) {
    opening_t opening = {.def = def, .registry = registry, .level = level};
    if (!alpha_check_id_table(def->id_table, error) ||
        !dimension_find(def->dimension, &opening.dimension, error) ||
        !path_absolute(def->path, &opening.root, error) || !check_folder(def->path, error))
        return NULL;
    const char *root = opening.root.text;
    if (!level_load(root, def->skips_damage && access == ACCESS_READ, registry, level, damages,
                    error))
        return NULL;
    opening.has_level = path_kind(path_format("%s/" LEVEL_NAME, root).text) != PATH_MISSING;
    if (damages->list.count > 0)
        error_set(&opening.level_damage, CR_DAMAGED, "%s", damages->list.items[0].message);
    if (level->is_native && opening.dimension.is_overworld)
        return native_store_open(root, def, access != ACCESS_READ, registry, level, damages, error);
    // Craton makes only an overworld, but an editor may add others.
    if (level->is_native) level_keep_common_facts(level);
    store_t *store = open_foreign(&opening, error);
    if (!store) return NULL;
    store->takes_unfinished = def->unfinished;
    if (access != ACCESS_WRITE || make_foreign_writable(&opening, store, error)) return store;
    store_close(store);
    return NULL;
}
