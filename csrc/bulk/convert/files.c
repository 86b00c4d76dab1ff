#include "bulk/convert/files.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "os/file_copy.h"
#include "os/staging.h"
#include "os/walk.h"
#include "storage/dimension.h"
#include "storage/level/craton_dat.h"
#include "storage/level/level_import.h"
#include "storage/player_files.h"
#include "storage/side_files.h"
#include "world/progress.h"

enum { FILES_PER_REPORT = 64, ALPHA_CHUNK_DEPTH = 2 };

// The values of `read_folders`. Minecraft leaves the old files beside the new ones when it upgrades
// a McRegion world, and those are not read.
enum { READS_ANVIL, READS_MCREGION };

static bool add_folder(save_layout_t *layout, copied_folder_t folder, cr_error *error) {
    for (int i = 0; i < layout->folders.count; i++) {
        copied_folder_t *known = &layout->folders.items[i];
        if (strcmp(known->from, folder.from) != 0) continue;
        known->has_alpha_chunks |= folder.has_alpha_chunks;
        return true;
    }
    folder.from = arena_string(&layout->arena, text_of(folder.from));
    folder.to = arena_string(&layout->arena, text_of(folder.to));
    if (!folder.from || !folder.to) return fail_no_memory(error);
    return array_push(&layout->folders, folder) || fail_no_memory(error);
}

bool save_layout_add_world(save_layout_t *layout, const char *folder, cr_error *error) {
    return add_folder(layout, (copied_folder_t){folder, "", .has_level = true}, error);
}

static bool add_region_folders(name_map_t *folders, const char *dimension) {
    static const char *const NAMES[] = {"region", "entities", "poi"};
    bool ok = true;
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        ok &= name_map_put(folders, text_of(path_format("%s/%s", dimension, NAMES[i]).text), 0);
    return ok;
}

static bool add_read_folders(save_layout_t *layout, const store_t *store) {
    if (!store_has_regions(store)) return true;
    bool ok = name_map_put(&layout->read_folders, text_of(store->chunk_folder.text),
                           store->format == FORMAT_MCREGION ? READS_MCREGION : READS_ANVIL);
    for (side_t side = 0; side < SIDE_COUNT && store_has_side_folders(store); side++)
        ok &= name_map_put(&layout->read_folders, text_of(side_regions_of(store, side).folder),
                           READS_ANVIL);
    return ok;
}

bool save_layout_add_dimension(save_layout_t *layout, const store_t *store, const char *to,
                               cr_error *error) {
    if (!add_read_folders(layout, store)) return fail_no_memory(error);
    if (!add_region_folders(&layout->written_folders, to)) return fail_no_memory(error);
    path_t folder = store->chunk_folder;
    if (text_equals(path_name(folder.text), "region") &&
        strcmp(folder.text, store->folder.text) != 0)
        folder = path_parent(folder.text);
    const copied_folder_t own = {folder.text, to, .has_alpha_chunks = !store_has_regions(store)};
    if (!add_folder(layout, own, error)) return false;
    return add_folder(layout, (copied_folder_t){store->folder.text, to, .has_level = true}, error);
}

bool save_layout_skip_dimension(save_layout_t *layout, const char *name, cr_error *error) {
    dimension_t dimension;
    if (!dimension_find(name, &dimension, error)) return false;
    for (int i = 0; i < dimension.folder_count; i++) {
        const path_t folder =
            path_format("%s%s", layout->folders.items[0].from, dimension.folders[i].text);
        if (!add_region_folders(&layout->skipped_folders, folder.text))
            return fail_no_memory(error);
    }
    return true;
}

void save_layout_free(save_layout_t *layout) {
    name_map_free(&layout->skipped_folders);
    free(layout->folders.items);
    name_map_free(&layout->read_folders);
    name_map_free(&layout->written_folders);
    arena_free(&layout->arena);
}

// The walk through one of the layout's folders.
typedef struct {
    const save_layout_t *layout;
    const copied_folder_t *root;
    file_copy_t *copy;
    path_t real_root; // with its links resolved
    bool only_lists;
    name_map_t *listed; // the lines of `left_behind`
} walk_t;

// One of a folder's entries.
typedef struct {
    const char *folder; // its parent's path
    const char *name;
    path_t path;
    const char *within; // the end of the path, from the slash after the root
    int depth;          // 0 for the root's own entries
} entry_t;

// Paths in the save's own folder are given from there.
static bool leave_behind(const walk_t *walk, const char *path, const char *note, cr_error *error) {
    text_t name = text_of(path);
    text_take_prefix(&name, path_format("%s/", walk->layout->folders.items[0].from).text);
    const path_t line = path_format("%.*s%s", TEXT_ARGS(name), note);
    if (name_map_get(walk->listed, text_of(line.text)) != MAP_ABSENT) return true;
    buffer_append(walk->copy->left_behind, line.text, strlen(line.text) + 1);
    return name_map_put(walk->listed, text_of(line.text), 0) || fail_no_memory(error);
}

// Names the root's entry that holds this one.
static bool list_only(const walk_t *walk, const entry_t *entry, cr_error *error) {
    text_t rest = text_of(entry->within + 1);
    const text_t name = text_split(&rest, '/');
    const path_t top = path_format("%s/%.*s", walk->root->from, TEXT_ARGS(name));
    return leave_behind(walk, top.text, entry->depth > 0 ? "/" : "", error);
}

static bool skip_damage(const walk_t *walk, const char *path, cr_error *error) {
    world_t *world = walk->copy->world;
    if (walk->only_lists) return is_tolerable(error) && leave_behind(walk, path, "", error);
    if (!damages_add(&world->damages, path, NULL, error)) return fail_no_memory(error);
    return world->skips_damage;
}

// The files that every save has of its own, and what a conversion into this one's folder makes.
static bool is_written_afresh(const walk_t *walk, const entry_t *entry) {
    static const char *const NAMES[] = {LOCK_NAME, LEVEL_NAME, LEVEL_NAME SPARE_SUFFIX,
                                        LEVEL_NAME "_new", LEVEL_NAME ".tmp"};
    if (!strncmp(entry->name, SCRATCH_PREFIX, strlen(SCRATCH_PREFIX))) return true;
    if (entry->depth > 0) return false;
    if (is_craton_dat_name(entry->name)) return true;
    return walk->root->has_level && text_is_one_of(text_of(entry->name), NAMES, COUNT_OF(NAMES));
}

static bool is_anvil_name(const char *name) {
    if (name_has_extension(text_of(name), ".mcc")) return true;
    return is_region_file_name(name) && !name_has_extension(text_of(name), ".mcr");
}

static bool is_converted(const walk_t *walk, const entry_t *entry) {
    if (walk->root->has_alpha_chunks && entry->depth == ALPHA_CHUNK_DEPTH &&
        !strncmp(entry->name, "c.", 2) && name_has_extension(text_of(entry->name), ".dat"))
        return true;
    const int reads = name_map_get(&walk->layout->read_folders, text_of(entry->folder));
    if (reads == MAP_ABSENT) return false;
    return is_anvil_name(entry->name) ||
           (reads == READS_MCREGION && is_region_file_name(entry->name));
}

static bool is_dealt_with_apart(const walk_t *walk, const entry_t *entry) {
    if (name_map_get(&walk->layout->skipped_folders, text_of(entry->path.text)) != MAP_ABSENT)
        return true;
    for (int i = 0; i < walk->layout->folders.count; i++)
        if (!strcmp(walk->layout->folders.items[i].from, entry->path.text)) return true;
    return false;
}

static bool is_player_folder(const walk_t *walk, const char *path) {
    text_t within = text_of(path + strlen(walk->root->from));
    return walk->root->has_level && text_take_prefix(&within, "/") &&
           text_is_one_of(within, PLAYER_FOLDERS, COUNT_OF(PLAYER_FOLDERS));
}

static bool is_player(const walk_t *walk, const entry_t *entry) {
    return is_player_folder(walk, entry->folder) && is_player_file_name(entry->name);
}

static bool is_within_root(const walk_t *walk, const char *path) {
    path_t real;
    cr_error ignored;
    if (!path_canonical(path, &real, &ignored)) return false;
    text_t rest = text_of(real.text);
    return text_take_prefix(&rest, walk->real_root.text) && text_take_prefix(&rest, "/");
}

static bool is_valid_nbt(const char *path, cr_error *error) {
    buffer_t storage = {0};
    nbt_t root;
    const bool is_valid = nbt_read_file(path, &storage, &root, error);
    buffer_free(&storage);
    return is_valid;
}

static path_t target_of(const walk_t *walk, const char *within) {
    return path_format("%s%s%s", walk->copy->target, walk->root->to, within);
}

static bool write_copy(const walk_t *walk, const char *path, const char *target, bool *is_copied,
                       cr_error *error) {
    const path_t folder = path_parent(target);
    if (path_kind(folder.text) == PATH_MISSING && !folder_make(folder.text, error)) return false;
    file_t file;
    if (!file_open(&file, path, FILE_READ, error)) return skip_damage(walk, path, error);
    bool is_unreadable = false;
    *is_copied = file_copy(&file, target, &is_unreadable, error);
    file_close(&file);
    if (*is_copied || !is_unreadable) return *is_copied;
    if (!skip_damage(walk, path, error)) return false;
    return file_remove(target, error);
}

// An unread copy of a dimension must not mix its chunks with those of the converted one. Nor does
// the player of a world that was played in place belong there.
static bool would_intrude(const walk_t *walk, const entry_t *entry) {
    const path_t folder = path_parent(path_format("%s%s", walk->root->to, entry->within).text);
    return (is_anvil_name(entry->name) || is_craton_dat_name(entry->name)) &&
           name_map_get(&walk->layout->written_folders, text_of(folder.text)) != MAP_ABSENT;
}

static bool copy_file(const walk_t *walk, const entry_t *entry, cr_error *error) {
    const char *path = entry->path.text;
    const path_t target = target_of(walk, entry->within);
    if (path_kind(target.text) != PATH_MISSING || would_intrude(walk, entry))
        return leave_behind(walk, path, "", error);
    const bool holds_player = is_player(walk, entry);
    if (holds_player && !is_valid_nbt(path, error)) return skip_damage(walk, path, error);
    bool is_copied = false;
    if (!write_copy(walk, path, target.text, &is_copied, error)) return false;
    file_copy_t *copy = walk->copy;
    copy->file_count += is_copied;
    copy->player_count += is_copied && holds_player && !walk->root->to[0];
    if (!is_copied || copy->file_count % FILES_PER_REPORT != 0) return true;
    return world_report(copy->world, copy->file_count, 0, error);
}

static bool walk_folder(const walk_t *walk, const char *folder, int depth, bool is_outside,
                        cr_error *error);

// With `is_outside`, the entry's folder was reached by a link.
static bool visit(const walk_t *walk, const entry_t *entry, bool is_outside, cr_error *error) {
    const char *path = entry->path.text;
    if (is_written_afresh(walk, entry) || is_converted(walk, entry) ||
        is_dealt_with_apart(walk, entry))
        return true;
    const bool is_link = path_is_link(path);
    if (is_link && name_map_get(&walk->layout->read_folders, text_of(path)) != MAP_ABSENT)
        return true;
    const path_kind_t kind = path_kind(path);
    if (is_link || is_outside) {
        const bool is_followed = kind == PATH_FOLDER
                                     ? is_player_folder(walk, path)
                                     : is_player(walk, entry) || is_within_root(walk, path);
        if (!is_followed) return leave_behind(walk, path, " (a link)", error);
    }
    if (kind == PATH_FOLDER)
        return walk_folder(walk, path, entry->depth + 1, is_link || is_outside, error);
    if (walk->only_lists) return list_only(walk, entry, error);
    if (kind == PATH_FILE) return copy_file(walk, entry, error);
    if (!path_examine(path, &(path_kind_t){0}, error)) return skip_damage(walk, path, error);
    return leave_behind(walk, path, " (not a file)", error);
}

// A folder is made when something is copied into it, or if it is empty in the source too.
static bool finish_folder(const walk_t *walk, const char *folder, bool is_empty, cr_error *error) {
    if (walk->only_lists) return true;
    const path_t target = target_of(walk, folder + strlen(walk->root->from));
    const path_kind_t kind = path_kind(target.text);
    if (kind == PATH_FOLDER) return folder_sync(target.text, error);
    const bool is_converted =
        name_map_get(&walk->layout->read_folders, text_of(folder)) != MAP_ABSENT;
    if (kind != PATH_MISSING || !is_empty || is_converted) return true;
    return folder_make(target.text, error);
}

static bool walk_folder(const walk_t *walk, const char *folder, int depth, bool is_outside,
                        cr_error *error) {
    if (depth > WALK_DEPTH_LIMIT) {
        error_set(error, CR_UNSUPPORTED, "%s: it is more than %d folders deep", folder,
                  WALK_DEPTH_LIMIT);
        return skip_damage(walk, folder, error);
    }
    arena_t arena = {0};
    name_list_t names = {0};
    const bool is_listed = folder_list_if_any(folder, &arena, &names, error);
    bool ok = is_listed || skip_damage(walk, folder, error);
    for (int i = 0; ok && i < names.count; i++) {
        entry_t entry = {folder, names.items[i], path_format("%s/%s", folder, names.items[i]),
                         .depth = depth};
        entry.within = entry.path.text + strlen(walk->root->from);
        if (entry.path.text[0]) ok = visit(walk, &entry, is_outside, error);
        else ok = fail(error, CR_UNSUPPORTED, "%s: a path in it is too long", folder);
    }
    if (ok && is_listed) ok = finish_folder(walk, folder, names.count == 0, error);
    free(names.items);
    arena_free(&arena);
    return ok;
}

// The level.dat of a Bukkit server's Nether or End. Under its own name it would make the
// dimension's folder look like a world.
static bool keep_inner_level(const walk_t *walk, cr_error *error) {
    const path_t path = path_format("%s/" LEVEL_NAME, walk->root->from);
    if (path_kind(path.text) != PATH_FILE || path_is_link(path.text)) return true;
    bool is_copied = false;
    const path_t target = target_of(walk, "/" ORIGINAL_LEVEL_NAME);
    if (!write_copy(walk, path.text, target.text, &is_copied, error)) return false;
    walk->copy->file_count += is_copied;
    return true;
}

// Region files may lie in any folder, such as Downloads, whose other files are no part of a save.
static bool is_part_of_save(const copied_folder_t *root, bool *is_part, cr_error *error) {
    *is_part = !root->has_level || folder_has_level(root->from);
    return *is_part || folder_looks_like_world(root->from, is_part, error);
}

static bool walk_root(walk_t *walk, cr_error *error) {
    const copied_folder_t *root = walk->root;
    if (path_kind(root->from) == PATH_MISSING) return true;
    bool is_part = false;
    if (!is_part_of_save(root, &is_part, error)) return false;
    if (!is_part && !walk->copy->target) return true;
    walk->only_lists = !is_part || !walk->copy->target;
    if (!path_canonical(root->from, &walk->real_root, error)) return false;
    const bool is_inner_world = root->has_level && root->to[0];
    if (is_inner_world && !walk->only_lists && !keep_inner_level(walk, error)) return false;
    return walk_folder(walk, root->from, 0, false, error);
}

bool copy_other_files(const save_layout_t *layout, file_copy_t *copy, cr_error *error) {
    name_map_t listed = {0};
    bool ok = true;
    for (int i = 0; ok && i < layout->folders.count; i++) {
        walk_t walk = {layout, &layout->folders.items[i], copy, .listed = &listed};
        ok = walk_root(&walk, error);
    }
    name_map_free(&listed);
    return ok;
}
