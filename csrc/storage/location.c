#include "storage/location.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "storage/level/level.h"
#include "storage/world_folder.h"

enum {
    DESCENT_LIMIT = 4, // a download may hold Map/.minecraft/saves/World
    ASCENT_LIMIT = 8,
    SIGNATURE_SIZE = 4,
    NAMED_WORLDS = 5,
};

// Bukkit's servers keep the Nether and the End in folders beside the world, named with a suffix.
static const struct {
    const char *dimension, *suffix, *folder;
} BUKKIT[] = {{"nether", "_nether", "DIM-1"}, {"end", "_the_end", "DIM1"}};

static const char *const OTHER_ARCHIVES[] = {".7z", ".rar", ".tar", ".tgz", ".gz", ".xz", ".zst"};

static void drop_trailing_slashes(path_t *path) {
    text_t text = text_of(path->text);
    while (text.length > 2) {
        if (text_take_suffix(&text, "/")) continue;
        if (!text_take_suffix(&text, "/.")) break;
    }
    path->text[text.length] = '\0';
}

static path_t parent_of(const char *path) {
    path_t parent = path_parent(path);
    drop_trailing_slashes(&parent);
    return parent;
}

static bool refuse_unsupported(const char *path, cr_error *error) {
    const char *format = NULL;
    if (!path_find_unsupported_format(path, &format, error)) return false;
    if (format)
        return fail(error, CR_UNSUPPORTED, "%s: a world of %s, which Craton does not read", path,
                    format);
    return true;
}

// The first step of the path that is a file, such as the zip in maps.zip/Home. "" if there is none.
static path_t outermost_file(const char *path) {
    path_t file = {""};
    for (path_t step = path_format("%s", path);; step = path_parent(step.text)) {
        if (path_kind(step.text) == PATH_FILE) file = step;
        if (!step.text[0] || !strchr(step.text + 1, '/')) return file;
    }
}

static bool starts_like_zip(const char *path, bool *is_zip, cr_error *error) {
    file_t file;
    char start[SIGNATURE_SIZE] = {0};
    bool ok = file_open(&file, path, FILE_READ, error);
    if (ok) ok = file_read_at(&file, 0, start, &(size_t){sizeof start}, error);
    file_close(&file);
    *is_zip = !memcmp(start, "PK\3\4", sizeof start) || !memcmp(start, "PK\5\6", sizeof start);
    return ok;
}

bool path_is_in_zip(const char *path) {
    const path_t file = outermost_file(path);
    bool is_zip = false;
    cr_error ignored;
    if (!file.text[0]) return false;
    if (!starts_like_zip(file.text, &is_zip, &ignored)) return false;
    return is_zip;
}

static bool mount_if_zipped(location_t *location, cr_error *error) {
    const path_t file = outermost_file(location->root.text);
    bool is_zip = false;
    if (!file.text[0]) return true;
    if (!refuse_unsupported(file.text, error)) return false;
    if (!starts_like_zip(file.text, &is_zip, error)) return false;
    if (!is_zip) return true;
    location->zip = file;
    location->archive = archive_mount(file.text, error);
    return location->archive != NULL;
}

// If the root is a dimension's folder, or its region folder, this moves the root up to the world.
// With no level.dat above it, the folder stands alone, and only its name can tell the dimension.
static void find_enclosing_world(location_t *location) {
    const path_t given = location->root;
    const bool is_region_folder = text_equals(path_name(given.text), "region");
    const path_t folder = is_region_folder ? parent_of(given.text) : given;
    path_t root = folder;
    for (int i = 0; i < ASCENT_LIMIT && strlen(root.text) > 1; i++, root = parent_of(root.text)) {
        const char *relative = folder.text + strlen(root.text) + (i > 0);
        if (!dimension_of_folder(relative, &location->dimension) || !folder_has_level(root.text))
            continue;
        location->root = root;
        location->is_one_dimension = true;
        location->dimension.folders[0] = path_format("%s%s", i > 0 ? "/" : "", relative);
        location->dimension.folder_count = 1;
        return;
    }
    const path_t name = path_format("%.*s", TEXT_ARGS(path_name(folder.text)));
    location->is_one_dimension = dimension_of_folder(name.text, &location->dimension);
    location->dimension.folders[0] = path_format("%s", "");
    location->dimension.folder_count = 1;
}

static bool is_named_as_bukkit_part(const char *name, const char *overworld) {
    for (int i = 0; i < COUNT_OF(BUKKIT); i++)
        if (!strcmp(name, path_format("%s%s", overworld, BUKKIT[i].suffix).text)) return true;
    return false;
}

// The folders within one folder. Bukkit's three count as one world.
typedef struct {
    name_list_t worlds;
    name_list_t others;
    arena_t arena;
} children_t;

static void children_free(children_t *children) {
    free(children->worlds.items);
    free(children->others.items);
    arena_free(&children->arena);
}

static bool add_child(children_t *children, const char *folder, const char *name, cr_error *error) {
    const path_t path = path_format("%s/%s", folder, name);
    if (name[0] == '.' && strcmp(name, ".minecraft") != 0) return true;
    if (!strcmp(name, "__MACOSX") || path_kind(path.text) != PATH_FOLDER) return true;
    if (children->worlds.count > 0 && is_named_as_bukkit_part(name, children->worlds.items[0])) {
        bool has_overworld = false;
        if (!folder_has_chunks(path.text, &has_overworld, error)) return false;
        if (!has_overworld) return true;
    }
    bool is_world = false;
    const char *format = NULL;
    if (!folder_looks_like_world(path.text, &is_world, error)) return false;
    if (!is_world && !path_find_unsupported_format(path.text, &format, error)) return false;
    name_list_t *list = is_world || format ? &children->worlds : &children->others;
    if (!array_push(list, name)) return fail_no_memory(error);
    return true;
}

static bool list_children(const char *folder, children_t *children, cr_error *error) {
    name_list_t names = {0};
    bool ok = folder_list_if_any(folder, &children->arena, &names, error);
    for (int i = 0; ok && i < names.count; i++)
        ok = add_child(children, folder, names.items[i], error);
    free(names.items);
    return ok;
}

static bool fail_several(const char *folder, const name_list_t *worlds, cr_error *error) {
    path_t names = path_format("%s", worlds->items[0]);
    for (int i = 1; i < min_int(worlds->count, NAMED_WORLDS); i++)
        names = path_format("%s, %s", names.text, worlds->items[i]);
    return fail(error, CR_NOT_FOUND, "%s: not a world: it holds %d, so add one to the path: %s%s",
                folder, worlds->count, names.text, worlds->count > NAMED_WORLDS ? ", ..." : "");
}

// When no subfolder is a world, the search goes on in the only subfolder, or in one called saves.
static const char *folder_to_descend(const name_list_t *folders) {
    for (int i = 0; i < folders->count; i++)
        if (folders->count == 1 || !strcmp(folders->items[i], "saves")) return folders->items[i];
    return NULL;
}

// For a folder with no world in it, which may have one as a file, such as a .mcworld.
static bool refuse_unsupported_files(const char *folder, cr_error *error) {
    arena_t arena = {0};
    name_list_t names = {0};
    bool ok = folder_list_if_any(folder, &arena, &names, error);
    for (int i = 0; ok && i < names.count; i++) {
        const path_t path = path_format("%s/%s", folder, names.items[i]);
        if (path_kind(path.text) == PATH_FILE) ok = refuse_unsupported(path.text, error);
    }
    free(names.items);
    arena_free(&arena);
    return ok;
}

static bool find_world_below(location_t *location, const char *folder, int depth, cr_error *error) {
    if (!folder_check_letter_case(folder, error)) return false;
    const path_t start = location->root;
    children_t children = {0};
    bool ok = list_children(folder, &children, error);
    const char *next = folder_to_descend(&children.others);
    if (ok && children.worlds.count > 1) {
        ok = fail_several(folder, &children.worlds, error);
    } else if (ok && children.worlds.count == 1) {
        location->root = location->origin = path_format("%s/%s", folder, children.worlds.items[0]);
        ok = refuse_unsupported(location->root.text, error);
    } else if (ok && next && depth < DESCENT_LIMIT) {
        ok = find_world_below(location, path_format("%s/%s", folder, next).text, depth + 1, error);
    }
    children_free(&children);
    if (!ok) return false;
    const bool is_found = strcmp(location->root.text, start.text) != 0;
    return is_found || refuse_unsupported_files(folder, error);
}

// entities/ and poi/ hold region files too, which a repair would take for damaged chunks.
static bool refuse_side_folder(const char *folder, cr_error *error) {
    const text_t name = path_name(folder);
    if (!text_equals(name, "entities") && !text_equals(name, "poi")) return true;
    const path_t regions = path_format("%s/region", parent_of(folder).text);
    if (path_kind(regions.text) == PATH_FOLDER)
        return fail(error, CR_UNSUPPORTED, "%s: its files hold no blocks; those are in %s", folder,
                    regions.text);
    return true;
}

static bool find_from_folder(location_t *location, cr_error *error) {
    const path_t folder = location->root;
    if (!refuse_unsupported(folder.text, error)) return false;
    if (folder_has_level(folder.text)) return true;
    if (!refuse_side_folder(folder.text, error)) return false;
    find_enclosing_world(location);
    if (location->is_one_dimension) return true;
    arena_t arena = {0};
    name_list_t dimensions = {0};
    bool ok = folder_list_dimensions(folder.text, &arena, &dimensions, error);
    if (ok && dimensions.count == 0) ok = find_world_below(location, folder.text, 1, error);
    free(dimensions.items);
    arena_free(&arena);
    return ok;
}

static bool find_from_file(location_t *location, const char *given, cr_error *error) {
    const text_t name = path_name(location->origin.text);
    location->root = parent_of(location->origin.text);
    if (text_equals(name, LEVEL_NAME) || text_equals(name, LEVEL_NAME SPARE_SUFFIX) ||
        text_equals(name, CRATON_DAT_NAME)) {
        location->origin = location->root;
        return refuse_unsupported(location->root.text, error);
    }
    for (int i = 0; i < COUNT_OF(OTHER_ARCHIVES); i++)
        if (name_has_extension(name, OTHER_ARCHIVES[i]))
            return fail(error, CR_UNSUPPORTED,
                        "%s: of archives, only a zip is read; unpack it first", given);
    if (name_has_extension(name, ".dat") && !folder_check_letter_case(location->root.text, error))
        return false;
    if (!name_has_extension(name, ".mca") && !name_has_extension(name, ".mcr") &&
        !name_has_extension(name, ".linear"))
        return fail(error, CR_NOT_FOUND,
                    "%s: not a world: it is not a folder, a zip, a level.dat or a region file",
                    given);
    if (!refuse_side_folder(location->root.text, error)) return false;
    find_enclosing_world(location);
    if (!location->is_one_dimension) dimension_of_folder("", &location->dimension);
    location->is_one_dimension = location->is_one_region = true;
    return true;
}

bool location_find(const char *path, location_t *location, cr_error *error) {
    *location = (location_t){0};
    if (!path_absolute(path, &location->root, error)) return false;
    drop_trailing_slashes(&location->root);
    location->origin = location->root;
    path_kind_t kind = PATH_OTHER;
    if (!path_examine(location->root.text, &kind, error)) return false;
    if (!mount_if_zipped(location, error)) return false;
    if (location->archive) kind = archive_path_kind(path_format("%s/", location->root.text).text);
    if (kind == PATH_MISSING) return fail(error, CR_NOT_FOUND, "%s: no such world", path);
    const bool is_found = kind == PATH_FOLDER ? find_from_folder(location, error)
                                              : find_from_file(location, path, error);
    if (!is_found) return false;
    if (location->is_one_region) return true;
    return folder_check_letter_case(location->root.text, error);
}

void location_close(location_t *location) {
    archive_unmount(location->archive);
    location->archive = NULL;
}

// A sibling folder that has an overworld is another world, which merely has a Bukkit-like name.
static bool has_bukkit_part(const location_t *location, int part, bool *found, cr_error *error) {
    const path_t root = path_format("%s%s", location->root.text, BUKKIT[part].suffix);
    const path_t folder = path_format("%s/%s", root.text, BUKKIT[part].folder);
    bool has_overworld = false;
    if (!folder_has_chunks(folder.text, found, error)) return false;
    if (*found && !folder_has_chunks(root.text, &has_overworld, error)) return false;
    *found &= !has_overworld;
    return true;
}

static bool contains(const name_list_t *names, const char *name) {
    return text_is_one_of(text_of(name), names->items, names->count);
}

static int compare_dimensions(const void *a, const void *b) {
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    const int order = !strcmp(second, "overworld") - !strcmp(first, "overworld");
    return order ? order : strcmp(first, second);
}

bool location_list_dimensions(const location_t *location, arena_t *arena, name_list_t *names,
                              cr_error *error) {
    if (location->is_one_dimension) {
        const char *name = arena_string(arena, text_of(location->dimension.name.text));
        if (!name) return fail_no_memory(error);
        if (!array_push(names, name)) return fail_no_memory(error);
        return true;
    }
    if (!folder_list_dimensions(location->root.text, arena, names, error)) return false;
    for (int part = 0; part < COUNT_OF(BUKKIT); part++) {
        bool found = false;
        if (contains(names, BUKKIT[part].dimension)) continue;
        if (!has_bukkit_part(location, part, &found, error)) return false;
        if (found && !array_push(names, BUKKIT[part].dimension)) return fail_no_memory(error);
    }
    if (names->count > 0)
        qsort(names->items, (size_t)names->count, sizeof *names->items, compare_dimensions);
    return true;
}

static bool choose_first_dimension(location_t *location, cr_error *error) {
    arena_t arena = {0};
    name_list_t names = {0};
    bool ok = folder_list_dimensions(location->root.text, &arena, &names, error);
    const bool lacks_overworld = names.count > 0 && !contains(&names, "overworld");
    if (ok)
        ok = dimension_find(lacks_overworld ? names.items[0] : "overworld", &location->dimension,
                            error);
    free(names.items);
    arena_free(&arena);
    return ok;
}

static bool move_to_bukkit_part(location_t *location, int part, cr_error *error) {
    const dimension_t *dimension = &location->dimension;
    bool found = false;
    for (int i = 0; i < dimension->folder_count; i++) {
        const path_t folder = path_format("%s%s", location->root.text, dimension->folders[i].text);
        if (!folder_has_chunks(folder.text, &found, error)) return false;
        if (found) return true;
    }
    if (!has_bukkit_part(location, part, &found, error)) return false;
    if (found) location->root = path_format("%s%s", location->root.text, BUKKIT[part].suffix);
    location->origin = location->root;
    return true;
}

bool location_choose_dimension(location_t *location, const char *name, cr_error *error) {
    if (!name && location->is_one_dimension) return true;
    if (!name) return choose_first_dimension(location, error);
    dimension_t wanted;
    if (!dimension_find(name, &wanted, error)) return false;
    if (location->is_one_dimension) {
        if (strcmp(wanted.name.text, location->dimension.name.text) != 0)
            return fail(error, CR_NOT_FOUND, "%s: it has no dimension '%s', only '%s'",
                        location->origin.text, name, location->dimension.name.text);
        return true;
    }
    location->dimension = wanted;
    for (int part = 0; part < COUNT_OF(BUKKIT); part++)
        if (!strcmp(wanted.name.text, BUKKIT[part].dimension))
            return move_to_bukkit_part(location, part, error);
    return true;
}

static bool is_link(const char *folder, const char *name) {
    path_t real_folder;
    path_t real;
    cr_error ignored;
    if (!path_canonical(folder, &real_folder, &ignored)) return false;
    if (!path_canonical(path_format("%s/%s", folder, name).text, &real, &ignored)) return false;
    return strcmp(real.text, path_format("%s/%s", real_folder.text, name).text) != 0;
}

// Some mods give a DIM folder a level.dat of its own, which does not make it another world.
static bool is_inner_world(const char *folder, const char *name) {
    return strncmp(name, "DIM", 3) != 0 &&
           folder_has_level(path_format("%s/%s", folder, name).text) && !is_link(folder, name);
}

bool folder_is_world(const char *path) {
    cr_error ignored;
    bool is_world = false;
    if (path_kind(path) != PATH_FOLDER) return false;
    if (!folder_looks_like_world(path, &is_world, &ignored)) return false;
    arena_t arena = {0};
    name_list_t names = {0};
    if (is_world) is_world = folder_list(path, &arena, &names, &ignored);
    for (int i = 0; is_world && i < names.count; i++)
        is_world = !is_inner_world(path, names.items[i]);
    free(names.items);
    arena_free(&arena);
    return is_world;
}
