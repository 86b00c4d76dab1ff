#include "os/fingerprint.h"

#include <sys/stat.h>

#include "base/numbers.h"
#include "os/system.h"
#include "os/walk.h"

enum {
    FILE_LIMIT = 50000,
    COARSEST_CLOCK_SECONDS = 2, // FAT's
};

typedef struct {
    const char *root;
    int64_t now;
    int file_count;
    bool has_recent_change;
    uint64_t hash;
} fingerprint_t;

// `path` is relative to the root, and empty for the root itself.
static bool add_file(fingerprint_t *print, const char *path) {
    struct stat status;
    if (stat(path[0] ? path_format("%s/%s", print->root, path).text : print->root, &status) != 0)
        return false;
    const int64_t changed = status.st_ctim.tv_sec;
    if (changed + COARSEST_CLOCK_SECONDS >= print->now) print->has_recent_change = true;
    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec, changed,        status.st_ctim.tv_nsec};
    for (int i = 0; i < COUNT_OF(facts); i++) print->hash = hash_combine(print->hash, facts[i]);
    for (const char *c = path; *c; c++) print->hash = hash_combine(print->hash, *c);
    return true;
}

static bool visit(const char *path, const char *problem, void *context, cr_error *error) {
    (void)error;
    fingerprint_t *print = context;
    print->file_count++;
    if (problem || print->file_count > FILE_LIMIT) return false;
    return add_file(print, path);
}

bool path_fingerprint(const char *path, uint64_t *hash) {
    path_t root;
    cr_error ignored;
    if (!path_absolute(path, &root, &ignored)) return false;
    fingerprint_t print = {.root = root.text, .now = system_unix_seconds(), .hash = *hash};
    bool ok = add_file(&print, "");
    if (ok && path_kind(root.text) == PATH_FOLDER)
        ok = folder_walk(root.text, "", visit, &print, &ignored);
    *hash = print.hash;
    return ok && !print.has_recent_change;
}
