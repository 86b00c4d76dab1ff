// Preloaded into a program, prints its writes, syncs and renames of files below IO_SPY_FOLDER. The
// sync whose number is IO_SPY_FAILING_SYNC fails.
#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static bool report(const char *call, const char *path, long offset, size_t size) {
    const char *folder = getenv("IO_SPY_FOLDER");
    if (!folder || strncmp(path, folder, strlen(folder)) != 0) return false;
    dprintf(STDOUT_FILENO, "%s .%s %ld %zu\n", call, path + strlen(folder), offset, size);
    return true;
}

static bool report_on(const char *call, int descriptor, size_t size) {
    char link[64];
    char path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    return readlink(link, path, sizeof path - 1) > 0 &&
           report(call, path, lseek(descriptor, 0, SEEK_CUR), size);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved

ssize_t write(int descriptor, const void *data, size_t size) {
    report_on("write", descriptor, size);
    return syscall(SYS_write, descriptor, data, size);
}

int fsync(int descriptor) {
    static long count;
    const char *failing = getenv("IO_SPY_FAILING_SYNC");
    if (report_on("sync", descriptor, 0) && failing && ++count == strtol(failing, NULL, 10)) {
        errno = EIO;
        return -1;
    }
    return (int)syscall(SYS_fsync, descriptor);
}

int rename(const char *from, const char *to) {
    report("rename", to, 0, 0);
    return renameat(-1, from, -1, to); // Craton's paths are absolute
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
