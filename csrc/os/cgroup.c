#include "os/cgroup.h"

#include "os/file.h"

#define MOUNT "/sys/fs/cgroup"

enum { GROUPS_SIZE = 8192, VALUE_SIZE = 64 };

// The kernel's files have no size, so they are read as far as they go. Empty on failure.
static text_t read_text(const char *path, char *storage, size_t size) {
    file_t file;
    cr_error ignored;
    if (!file_open(&file, path, FILE_READ, &ignored)) return text_of("");
    const bool is_read = file_read_at(&file, 0, storage, &size, &ignored);
    file_close(&file);
    return text_trim((text_t){storage, is_read ? size : 0});
}

// The number that is a file's nth word, counted from 0. "max" and -1 mean no limit, and give 0.
static int64_t read_number(const char *folder, const char *name, int word) {
    char storage[VALUE_SIZE];
    text_t words = read_text(path_format("%s/%s", folder, name).text, storage, sizeof storage);
    for (int i = 0; i < word; i++) text_split(&words, ' ');
    int64_t number = 0;
    return text_to_integer(text_split(&words, ' '), 10, &number) && number > 0 ? number : 0;
}

static bool has_controller(text_t controllers, const char *controller) {
    while (controllers.length > 0)
        if (text_equals(text_split(&controllers, ','), controller)) return true;
    return false;
}

typedef int64_t limit_reader_t(const char *folder, bool is_version_2);

// The tightest limit of a group and its ancestors. In a container, the mount may start partway down
// the group's path, and then only the mount's root has files to read.
static int64_t tightest_limit(const char *mount, text_t group, bool is_version_2,
                              limit_reader_t *read) {
    int64_t least = 0;
    for (path_t step = path_format("/%.*s", TEXT_ARGS(group));; step = path_parent(step.text)) {
        const int64_t limit = read(path_format("%s%s", mount, step.text).text, is_version_2);
        if (limit > 0 && (least == 0 || limit < least)) least = limit;
        if (strlen(step.text) <= 1) return least;
    }
}

// Each line of /proc/self/cgroup is "number:controllers:path". The line for version 2 names no
// controller, and applies to all that no version 1 line names.
static int64_t find_limit(const char *controller, limit_reader_t *read) {
    char storage[GROUPS_SIZE];
    text_t unified = text_of("");
    text_t lines = read_text("/proc/self/cgroup", storage, sizeof storage);
    while (lines.length > 0) {
        text_t group = text_split(&lines, '\n');
        text_split(&group, ':');
        const text_t controllers = text_split(&group, ':');
        text_take_prefix(&group, "/");
        if (controllers.length == 0) unified = group;
        if (has_controller(controllers, controller))
            return tightest_limit(path_format(MOUNT "/%s", controller).text, group, false, read);
    }
    return tightest_limit(MOUNT, unified, true, read);
}

static int64_t read_cores(const char *folder, bool is_version_2) {
    const int64_t quota = read_number(folder, is_version_2 ? "cpu.max" : "cpu.cfs_quota_us", 0);
    if (quota == 0) return 0;
    const int64_t period = is_version_2 ? read_number(folder, "cpu.max", 1)
                                        : read_number(folder, "cpu.cfs_period_us", 0);
    return period > 0 ? (quota - 1) / period + 1 : 0;
}

static int64_t read_memory(const char *folder, bool is_version_2) {
    return read_number(folder, is_version_2 ? "memory.max" : "memory.limit_in_bytes", 0);
}

int64_t cgroup_core_limit(void) { return find_limit("cpu", read_cores); }
int64_t cgroup_memory_limit(void) { return find_limit("memory", read_memory); }
