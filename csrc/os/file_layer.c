#include "os/file_layer.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_PERMISSIONS = 0666, FOLDER_PERMISSIONS = 0777 };

static int64_t result_or_errno(int64_t result) { return result < 0 ? -errno : result; }

static int system_open(const char *path, int flags) {
    return (int)result_or_errno(open(path, flags, FILE_PERMISSIONS));
}

static int64_t system_read(int descriptor, void *data, size_t size, int64_t offset) {
    return result_or_errno(pread(descriptor, data, size, offset));
}

// A pipe has no offsets, and is only ever written from start to end.
static int64_t system_write(int descriptor, const void *data, size_t size, int64_t offset) {
    const int64_t written = result_or_errno(pwrite(descriptor, data, size, offset));
    return written == -ESPIPE ? result_or_errno(write(descriptor, data, size)) : written;
}

static int system_sync(int descriptor) { return (int)result_or_errno(fsync(descriptor)); }

static int system_rename(const char *from, const char *to) {
    return (int)result_or_errno(rename(from, to));
}

static int system_remove(const char *path) { return (int)result_or_errno(unlink(path)); }

static int system_make_folder(const char *path) {
    return (int)result_or_errno(mkdir(path, FOLDER_PERMISSIONS));
}

static int system_mode_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (int)status.st_mode : -errno;
}

const cr_file_layer SYSTEM_FILE_LAYER = {
    .open = system_open,
    .read = system_read,
    .write = system_write,
    .sync = system_sync,
    .rename = system_rename,
    .remove = system_remove,
    .make_folder = system_make_folder,
    .mode_of = system_mode_of,
};

static cr_file_layer replacement;

const cr_file_layer *file_layer(void) {
    return replacement.open ? &replacement : &SYSTEM_FILE_LAYER;
}

void file_layer_replace(const cr_file_layer *layer) {
    replacement = layer ? *layer : (cr_file_layer){0};
}
