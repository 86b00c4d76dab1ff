#include "os/staging.h"

#include <stdlib.h>
#include <string.h>

#include "os/file_copy.h"
#include "os/file_layer.h"
#include "os/system.h"
#include "os/walk.h"

static bool check_free(const char *target, cr_error *error) {
    path_kind_t kind = PATH_OTHER;
    if (!path_examine(target, &kind, error)) return false;
    arena_t arena = {0};
    name_list_t names = {0};
    const bool is_listed = kind != PATH_FOLDER || folder_list(target, &arena, &names, error);
    const bool is_free = kind == PATH_MISSING || (kind == PATH_FOLDER && names.count == 0);
    free(names.items);
    arena_free(&arena);
    if (!is_listed) return false;
    if (is_free && !path_is_link(target)) return true;
    return fail(error, CR_REFUSED, "%s: it exists already, and is never overwritten", target);
}

static bool move(const char *from, const char *to, cr_error *error) {
    const int result = file_layer()->rename(from, to);
    if (result < 0)
        return fail(error, CR_IO_FAILED, "%s: cannot make it: %s", to, strerror(-result));
    return true;
}

// The lock file gets its name only once it is locked, so that it never looks abandoned.
static bool make_scratch(staging_t *staging, cr_error *error) {
    const path_t scratch =
        path_format("%s/" SCRATCH_PREFIX "%08x", path_parent(staging->target.text).text,
                    (unsigned)system_random_seed());
    if (!folder_make(scratch.text, error)) return false;
    staging->scratch = scratch;
    const path_t new_lock = path_format("%s/new-lock", scratch.text);
    if (!file_lock(&staging->lock, new_lock.text, error)) return false;
    if (!move(new_lock.text, path_format("%s/lock", scratch.text).text, error)) return false;
    staging->folder =
        path_format("%s/work/%.*s", scratch.text, TEXT_ARGS(path_name(staging->target.text)));
    return folder_make(staging->folder.text, error);
}

bool staging_begin(staging_t *staging, const char *target, cr_error *error) {
    *staging = (staging_t){.lock.descriptor = -1};
    path_t absolute;
    if (!path_absolute(target, &absolute, error)) return false;
    text_t trimmed = text_of(absolute.text);
    while (trimmed.length > 2 &&
           (text_take_suffix(&trimmed, "/") || text_take_suffix(&trimmed, "/.")))
        continue;
    staging->target = path_format("%.*s", TEXT_ARGS(trimmed));
    if (!check_free(staging->target.text, error)) return false;
    if (make_scratch(staging, error)) return true;
    if (error->status == CR_NOT_FOUND) error->status = CR_IO_FAILED;
    return fail_within(error, "%s: cannot make it", staging->target.text);
}

// A rename fails on a folder that is not empty, so nothing that has appeared since is overwritten.
bool staging_commit(staging_t *staging, cr_error *error) {
    if (!move(staging->folder.text, staging->target.text, error)) return false;
    return folder_sync(path_parent(staging->target.text).text, error);
}

void staging_end(staging_t *staging) {
    cr_error ignored; // what stays behind counts as abandoned
    if (staging->lock.descriptor >= 0) file_unlock(&staging->lock);
    if (staging->scratch.text[0]) folder_remove(staging->scratch.text, &ignored);
}
