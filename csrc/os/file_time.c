#include "os/file_time.h"

#include <sys/stat.h>

int64_t file_modified_ns(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    return (int64_t)((uint64_t)status.st_mtim.tv_sec * 1000000000 +
                     (uint64_t)status.st_mtim.tv_nsec);
}
