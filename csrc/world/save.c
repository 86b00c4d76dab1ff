#include "world/save.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "os/system.h"
#include "storage/level/craton_dat.h"
#include "storage/location.h"

// A bad path is reported later, when the store is opened.
static bool read_saved_packs(save_t *save, const cr_world_def *def, name_list_t *saved,
                             cr_error *error) {
    location_t location;
    bool ok = location_find(def->path, &location, error);
    if (ok && def->dimension) ok = location_choose_dimension(&location, def->dimension, error);
    const bool is_chosen = def->dimension || location.is_one_dimension;
    const char *dimension = is_chosen ? location.dimension.name.text : "overworld";
    if (ok) ok = craton_dat_read_packs(location.root.text, dimension, &save->names, saved, error);
    else ok = is_tolerable(error);
    location_close(&location);
    return ok;
}

static bool is_given_pack(const char *pack, const cr_world_def *def) {
    for (int i = 0; i < def->pack_count; i++)
        if (path_is_same(pack, def->packs[i])) return true;
    return false;
}

bool save_list_pack(save_t *save, const char *pack, cr_error *error) {
    path_t path;
    if (!path_absolute(pack, &path, error)) return false;
    const char *copy = arena_string(&save->names, text_of(path.text));
    if (!copy || !array_push(&save->pack_paths, copy)) return fail_no_memory(error);
    save->level.packs = save->pack_paths;
    return true;
}

static bool open_given_packs(save_t *save, const cr_world_def *def, const name_list_t *saved,
                             cr_error *error) {
    save->content = content_acquire(def->packs, def->pack_count, &save->findings, error);
    if (!save->content) return false;
    for (int i = 0; i < def->pack_count; i++)
        if (!save_list_pack(save, def->packs[i], error)) return false;
    for (int i = 0; i < saved->count; i++)
        if (!is_given_pack(saved->items[i], def) && path_kind(saved->items[i]) != PATH_MISSING)
            findings_add(&save->findings, FINDING_WARNING, saved->items[i], 0,
                         "the world was saved with this pack, and the given ones take its place");
    return true;
}

static bool can_open(const char *pack, cr_error *cause) {
    pack_stack_t stack;
    const bool ok = pack_stack_open(&stack, &pack, 1, cause);
    pack_stack_close(&stack);
    return ok;
}

// With `tries_each`, those that cannot be opened are left out as well as those that are missing.
static bool open_usable_packs(save_t *save, bool tries_each, cr_error *error) {
    const name_list_t *saved = &save->pack_paths;
    const char *usable[PACK_LIMIT];
    int count = 0;
    for (int i = 0; i < saved->count && count < PACK_LIMIT; i++) {
        if (path_kind(saved->items[i]) == PATH_MISSING) continue;
        if (!tries_each || can_open(saved->items[i], error)) usable[count++] = saved->items[i];
        else if (!is_tolerable(error)) return false;
    }
    save->content = content_acquire(usable, count, &save->findings, error);
    if (!save->content) return false;
    for (int i = 0; i < saved->count; i++) {
        const char *pack = saved->items[i];
        cr_error cause;
        if (path_kind(pack) == PATH_MISSING) {
            findings_add(
                &save->findings, FINDING_WARNING, pack, 0,
                "the world was saved with this pack, which is missing; its blocks are kept");
        } else if (tries_each && !can_open(pack, &cause)) {
            error_drop_prefix(&cause, pack);
            findings_add(&save->findings, FINDING_WARNING, pack, 0,
                         "the world was saved with this pack, and its blocks are kept; %s",
                         cause.message);
        }
    }
    return true;
}

// A broken pack must not stop the world from opening. One that is left out stays on the list, since
// it may come back.
static bool open_saved_packs(save_t *save, name_list_t *saved, cr_error *error) {
    save->pack_paths = *saved;
    *saved = (name_list_t){0};
    if (open_usable_packs(save, false, error)) return true;
    if (!is_tolerable(error)) return false;
    return open_usable_packs(save, true, error);
}

static bool open_packs(save_t *save, const cr_world_def *def, bool is_new, cr_error *error) {
    name_list_t saved = {0};
    bool ok = true;
    if (!is_new && !def->forgets_packs) ok = read_saved_packs(save, def, &saved, error);
    if (ok && def->pack_count == 0 && saved.count > 0) ok = open_saved_packs(save, &saved, error);
    else if (ok) ok = open_given_packs(save, def, &saved, error);
    free(saved.items);
    return ok;
}

static bool start(save_t *save, const cr_world_def *def, bool is_new, cr_error *error) {
    save->process_id = system_process_id();
    save->is_copy_on_write = !is_new && def->copy_on_write;
    if (!open_packs(save, def, is_new, error)) return false;
    save->registry = content_copy_registry(save->content, error);
    if (!save->registry) return false;
    save->writer = job_queue_create(THREADS_WRITER, 1, error);
    return save->writer != NULL;
}

save_t *save_create(const cr_world_def *def, bool is_new, cr_error *error) {
    save_t *save = allocated(calloc(1, sizeof *save), error);
    if (!save) return NULL;
    if (start(save, def, is_new, error)) return save;
    save_destroy(save);
    return NULL;
}

void save_destroy(save_t *save) {
    if (!save) return;
    job_queue_destroy(save->writer);
    shared_release(save->level.player_storage, NULL);
    shared_release(save->committed.player_storage, NULL);
    name_map_free(&save->items.tags);
    registry_destroy(save->registry);
    content_release(save->content);
    findings_free(&save->findings);
    free(save->pack_paths.items);
    arena_free(&save->names);
    free(save);
}

level_t save_committed_level(const save_t *save) {
    level_t level = save->level;
    level_copy_progress(&level, &save->committed);
    return level;
}

// Both of the save's levels hold a reference to their player's storage.
static void replace_progress(level_t *to, const level_t *from) {
    shared_retain(from->player_storage);
    shared_release(to->player_storage, NULL);
    level_copy_progress(to, from);
}

void save_commit_level(save_t *save, const level_t *level) {
    replace_progress(&save->committed, level);
}

void save_roll_back_level(save_t *save) { replace_progress(&save->level, &save->committed); }

bool save_set_player_tags(save_t *save, const buffer_t *tags, cr_error *error) {
    uint8_t *copy = tags->failed ? NULL : shared_copy(tags->data, tags->size);
    if (!copy) return fail_no_memory(error);
    shared_release(save->level.player_storage, NULL);
    save->level.player_storage = copy;
    save->level.player_tags = (nbt_t){NBT_COMPOUND, {"", 0}, copy, .end = copy + tags->size};
    return true;
}

bool save_load_items(save_t *save, cr_error *error) {
    if (save->items.catalog) return true;
    save->items = (item_table_t){
        .catalog = content_catalog(save->content, &save->findings, error),
        .registry = save->registry,
        .data_version = max_int(save->level.data_version, DATA_VERSION),
    };
    return save->items.catalog != NULL;
}
