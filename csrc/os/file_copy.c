#include "os/file_copy.h"

#include <sys/stat.h>

#include "os/archive.h"

enum { BLOCK_SIZE = 64 * 1024 };

bool path_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

static bool copy_contents(file_t *source, file_t *target, bool *is_unreadable, cr_error *error) {
    uint8_t block[BLOCK_SIZE];
    for (uint64_t offset = 0;; offset += BLOCK_SIZE) {
        size_t size = BLOCK_SIZE;
        *is_unreadable = !file_read_at(source, offset, block, &size, error);
        if (*is_unreadable) return false;
        if (!file_write_at(target, offset, block, size, error)) return false;
        if (size < BLOCK_SIZE) return true;
    }
}

// Some file systems have no modes or times, so neither is required. The owner may always write the
// copy, even of a file on a read-only disk.
bool file_copy(file_t *source, const char *target, bool *is_unreadable, cr_error *error) {
    *is_unreadable = false;
    file_t copy;
    if (!file_open(&copy, target, FILE_CREATE, error)) return false;
    struct stat old;
    struct stat made;
    const bool has_status = !archive_holds(source->path.text) &&
                            fstat(source->descriptor, &old) == 0 &&
                            fstat(copy.descriptor, &made) == 0;
    if (has_status)
        fchmod(copy.descriptor, (old.st_mode & (made.st_mode | S_IXUSR)) | S_IRUSR | S_IWUSR);
    bool ok = copy_contents(source, &copy, is_unreadable, error);
    if (ok && has_status) futimens(copy.descriptor, (struct timespec[]){old.st_atim, old.st_mtim});
    if (ok) ok = file_sync(&copy, error);
    file_close(&copy);
    return ok;
}
