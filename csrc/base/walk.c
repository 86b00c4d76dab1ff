#include "base/walk.h"

#include <dirent.h>
#include <errno.h>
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

// A link to a folder is not followed, since a few of those can spell out paths without end.
static bool visit_unusual(const walk_t *walk, const char *path, int depth, cr_error *error) {
    const path_t full = path_format("%s/%s", walk->root.text, path);
    path_t real;
    if (!realpath(full.text, real.text) || !is_within(real.text, walk->root.text))
        return walk->visit(path, true, walk->context, error);
    const path_kind_t kind = path_kind(real.text);
    if (kind == PATH_FOLDER && !strcmp(real.text, full.text))
        return walk_folder(walk, path, depth + 1, error);
    return kind != PATH_FILE || walk->visit(path, false, walk->context, error);
}

static bool walk_folder(const walk_t *walk, const char *folder, int depth, cr_error *error) {
    const path_t full = path_format("%s/%s", walk->root.text, folder);
    if (depth > WALK_DEPTH_LIMIT)
        return fail(error, CR_UNSUPPORTED, "%s: more than %d folders deep", full.text,
                    WALK_DEPTH_LIMIT);
    DIR *entries = opendir(full.text);
    if (!entries)
        return fail(error, CR_IO_FAILED, "%s: cannot list the folder: %s", full.text,
                    strerror(errno));
    bool ok = true;
    for (const struct dirent *entry = NULL; ok && (entry = readdir(entries));) {
        if (entry->d_name[0] == '.') continue;
        const path_t path = path_format("%s%s%s", folder, folder[0] ? "/" : "", entry->d_name);
        ok = entry->d_type == DT_REG ? walk->visit(path.text, false, walk->context, error)
                                     : visit_unusual(walk, path.text, depth, error);
    }
    closedir(entries);
    return ok;
}

bool folder_walk(const char *root, const char *folder, walk_visitor_t *visit, void *context,
                 cr_error *error) {
    walk_t walk = {.visit = visit, .context = context};
    if (!realpath(root, walk.root.text))
        return fail(error, CR_IO_FAILED, "%s: cannot list the folder: %s", root, strerror(errno));
    return folder[0] ? visit_unusual(&walk, folder, 0, error) : walk_folder(&walk, "", 0, error);
}
