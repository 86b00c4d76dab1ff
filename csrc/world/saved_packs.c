#include "world/saved_packs.h"

#include <stdlib.h>

#include "storage/level/craton_dat.h"
#include "storage/location.h"

// What is wrong with the path is told when the store opens.
static bool find_saved(world_t *world, const char *path, name_list_t *saved, cr_error *error) {
    location_t location;
    const bool ok = location_find(path, &location, error)
                        ? craton_dat_read_packs(location.root.text, &world->names, saved, error)
                        : is_tolerable(error);
    location_close(&location);
    return ok;
}

static bool is_among(const char *pack, const cr_world_def *def) {
    for (int i = 0; i < def->pack_count; i++)
        if (path_is_same(pack, def->packs[i])) return true;
    return false;
}

bool world_list_pack(world_t *world, const char *pack, cr_error *error) {
    path_t path;
    if (!path_absolute(pack, &path, error)) return false;
    const char *copy = arena_string(&world->names, text_of(path.text));
    if (!copy || !array_push(&world->pack_paths, copy)) return fail_no_memory(error);
    world->level.packs = world->pack_paths;
    return true;
}

static bool open_given(world_t *world, const cr_world_def *def, const name_list_t *saved,
                       cr_error *error) {
    world->content = content_acquire(def->packs, def->pack_count, &world->findings, error);
    if (!world->content) return false;
    for (int i = 0; i < def->pack_count; i++)
        if (!world_list_pack(world, def->packs[i], error)) return false;
    for (int i = 0; i < saved->count; i++)
        if (!is_among(saved->items[i], def) && path_kind(saved->items[i]) != PATH_MISSING)
            findings_add(&world->findings, FINDING_WARNING, saved->items[i], 0,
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
static bool open_usable(world_t *world, bool tries_each, cr_error *error) {
    const name_list_t *saved = &world->pack_paths;
    const char *usable[PACK_LIMIT];
    int count = 0;
    for (int i = 0; i < saved->count && count < PACK_LIMIT; i++) {
        if (path_kind(saved->items[i]) == PATH_MISSING) continue;
        if (!tries_each || can_open(saved->items[i], error)) usable[count++] = saved->items[i];
        else if (!is_tolerable(error)) return false;
    }
    world->content = content_acquire(usable, count, &world->findings, error);
    if (!world->content) return false;
    for (int i = 0; i < saved->count; i++) {
        const char *pack = saved->items[i];
        cr_error cause;
        if (path_kind(pack) == PATH_MISSING) {
            findings_add(
                &world->findings, FINDING_WARNING, pack, 0,
                "the world was saved with this pack, which is missing; its blocks are kept");
        } else if (tries_each && !can_open(pack, &cause)) {
            error_drop_prefix(&cause, pack);
            findings_add(&world->findings, FINDING_WARNING, pack, 0,
                         "the world was saved with this pack, and its blocks are kept; %s",
                         cause.message);
        }
    }
    return true;
}

// No pack may keep a world shut. One that is left out stays on the list, since it may come back.
static bool open_saved(world_t *world, name_list_t *saved, cr_error *error) {
    world->pack_paths = *saved;
    *saved = (name_list_t){0};
    if (open_usable(world, false, error)) return true;
    return is_tolerable(error) && open_usable(world, true, error);
}

bool world_open_packs(world_t *world, const cr_world_def *def, bool is_new, cr_error *error) {
    name_list_t saved = {0};
    const bool reads_saved = !is_new && !def->forgets_packs;
    const bool ok =
        (!reads_saved || find_saved(world, def->path, &saved, error)) &&
        (def->pack_count == 0 && saved.count > 0 ? open_saved(world, &saved, error)
                                                 : open_given(world, def, &saved, error));
    free(saved.items);
    return ok;
}
