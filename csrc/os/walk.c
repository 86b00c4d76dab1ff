#include "os/walk.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    path_t root; // with its links resolved
    walk_visitor_t *visit;
    void *context;
} walk_t;

static bool is_within(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    return !strncmp(path, folder, length) && (path[length] == '/' || path[length] == '\0');
}

static bool walk_folder(const walk_t *walk, const char *folder, int depth, cr_error *error);

// Tells the visitor that an entry is skipped, with errno as the reason.
static bool report_skipped(const walk_t *walk, const char *path, const char *problem,
                           cr_error *error) {
    return walk->visit(path, path_format("%s: %s", problem, strerror(errno)).text, walk->context,
                       error);
}

// Visits anything that readdir does not report as a regular file. Links to folders are not
// followed, since a few of them can form endless paths.
static bool visit_folder_or_link(const walk_t *walk, const char *path, int depth, cr_error *error) {
    const path_t full = path_format("%s/%s", walk->root.text, path);
    path_t real;
    if (!realpath(full.text, real.text))
        return report_skipped(walk, path, "cannot reach it", error);
    if (!is_within(real.text, walk->root.text))
        return walk->visit(path, WALK_ESCAPES, walk->context, error);
    const path_kind_t kind = path_kind(real.text);
    if (kind == PATH_FILE) return walk->visit(path, NULL, walk->context, error);
    if (kind != PATH_FOLDER) return true;
    if (strcmp(real.text, full.text) != 0)
        return walk->visit(path, "a link to a folder is not followed", walk->context, error);
    return walk_folder(walk, path, depth + 1, error);
}

static bool walk_folder(const walk_t *walk, const char *folder, int depth, cr_error *error) {
    const path_t full = path_format("%s/%s", walk->root.text, folder);
    if (depth > WALK_DEPTH_LIMIT)
        return walk->visit(folder, path_format("more than %d folders deep", WALK_DEPTH_LIMIT).text,
                           walk->context, error);
    DIR *entries = opendir(full.text);
    if (!entries && depth > 0) return report_skipped(walk, folder, "cannot list the folder", error);
    if (!entries)
        return fail(error, CR_IO_FAILED, "%s: cannot list the folder: %s", full.text,
                    strerror(errno));
    bool ok = true;
    while (ok) {
        errno = 0;
        const struct dirent *entry = readdir(entries);
        if (!entry) break;
        if (entry->d_name[0] == '.') continue;
        const path_t path = path_format("%s%s%s", folder, folder[0] ? "/" : "", entry->d_name);
        ok = entry->d_type == DT_REG ? walk->visit(path.text, NULL, walk->context, error)
                                     : visit_folder_or_link(walk, path.text, depth, error);
    }
    if (ok && errno) ok = report_skipped(walk, folder, "cannot list all of the folder", error);
    closedir(entries);
    return ok;
}

bool folder_walk(const char *root, const char *folder, walk_visitor_t *visit, void *context,
                 cr_error *error) {
    walk_t walk = {.visit = visit, .context = context};
    if (!realpath(root, walk.root.text))
        return fail(error, CR_IO_FAILED, "%s: cannot list the folder: %s", root, strerror(errno));
    return folder[0] ? visit_folder_or_link(&walk, folder, 0, error)
                     : walk_folder(&walk, "", 0, error);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

bool folder_remove(const char *path, cr_error *error) {
    if (nftw(path, remove_entry, WALK_DEPTH_LIMIT, FTW_DEPTH | FTW_PHYS | FTW_MOUNT) == 0)
        return true;
    return fail(error, CR_IO_FAILED, "%s: cannot remove all of it: %s", path, strerror(errno));
}
