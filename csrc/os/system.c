#include "os/system.h"

#include <dlfcn.h>
#include <link.h>
#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "base/numbers.h"
#include "os/cgroup.h"

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double system_seconds(void) { return seconds_on(CLOCK_MONOTONIC); }
double system_thread_seconds(void) { return seconds_on(CLOCK_THREAD_CPUTIME_ID); }

// One of the words, counted from 0, in one of the kernel's small files. 0 if there is no such
// number.
static int64_t number_in(const char *path, int word) {
    file_t file;
    char line[128];
    size_t size = sizeof line;
    cr_error ignored;
    const bool is_read = file_open(&file, path, FILE_READ, &ignored) &&
                         file_read_at(&file, 0, line, &size, &ignored);
    file_close(&file);
    text_t words = text_trim((text_t){line, is_read ? size : 0});
    int64_t number = 0;
    for (int i = 0; i < word; i++) text_split(&words, ' ');
    return text_to_integer(text_split(&words, ' '), 10, &number) ? number : 0;
}

size_t system_memory_bytes(void) {
    return (size_t)(number_in("/proc/self/statm", 1) * sysconf(_SC_PAGESIZE));
}

uint64_t system_memory_limit(void) {
    struct rlimit addresses = {0};
    getrlimit(RLIMIT_AS, &addresses);
    const uint64_t limits[] = {
        (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE),
        (uint64_t)cgroup_memory_limit(),
        addresses.rlim_cur,
    };
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < COUNT_OF(limits); i++)
        if (limits[i] > 0 && limits[i] < least) least = limits[i];
    return least;
}

size_t system_peak_memory_bytes(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (size_t)usage.ru_maxrss * 1024 : 0;
}

// On Linux, a thread has a niceness of its own.
void system_make_thread_idle(void) { setpriority(PRIO_PROCESS, (id_t)gettid(), PRIO_MAX); }

int64_t system_unix_seconds(void) { return time(NULL); }

int64_t system_unix_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int system_core_count(void) {
    cpu_set_t allowed;
    const int count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    const int64_t quota = cgroup_core_limit();
    return quota > 0 && quota < count ? (int)quota : count;
}

static int process_id; // 0 if it cannot be kept up to date

static void note_process_id(void) { process_id = getpid(); }

static void watch_for_forks(void) {
    if (pthread_atfork(NULL, NULL, note_process_id) == 0) note_process_id();
}

// Every call on a world asks, and a system call would cost more than reading a block.
int system_process_id(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, watch_for_forks);
    return process_id ? process_id : getpid();
}

void system_steady_heap(void) {
#ifdef __GLIBC__
    enum { MEGABYTE = 1 << 20 };
    mallopt(M_MXFAST, 0);
    mallopt(M_TRIM_THRESHOLD, 256 * MEGABYTE);
    mallopt(M_MMAP_THRESHOLD, 32 * MEGABYTE);
#endif
}

int64_t system_random_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)hash_combine(hash_combine((uint64_t)now.tv_sec, now.tv_nsec), getpid());
}

static bool own_binary(path_t *binary) {
    static const char ANCHOR = 0;
    Dl_info info;
    struct link_map *module = NULL;
    if (!dladdr1(&ANCHOR, &info, (void **)&module, RTLD_DL_LINKMAP)) return false;
    const bool is_executable = module->l_name[0] == '\0';
    return realpath(is_executable ? "/proc/self/exe" : module->l_name, binary->text) != NULL;
}

// Found once, since an upgrade replaces the binary while it runs.
static path_t asset_folder;

static void find_asset_folder(void) {
    path_t binary;
    if (own_binary(&binary)) asset_folder = path_format("%s/assets", path_parent(binary.text).text);
}

bool system_asset_folder(path_t *folder, cr_error *error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_asset_folder);
    *folder = asset_folder;
    if (!folder->text[0]) return fail(error, CR_NOT_FOUND, "cannot tell where Craton is installed");
    return path_kind(folder->text) == PATH_FOLDER ||
           fail(error, CR_NOT_FOUND, "%s: Craton's assets are missing; build or install it again",
                folder->text);
}

static const char *setting(const char *name) {
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

path_t system_expand_home(const char *path) {
    const bool is_in_home = path[0] == '~' && (path[1] == '/' || path[1] == '\0');
    if (!is_in_home || !setting("HOME")) return path_format("%s", path);
    return path_format("%s%s", setting("HOME"), path + 1);
}

bool system_home_folder(path_t *folder, cr_error *error) {
    if (setting("CRATON_HOME")) *folder = system_expand_home(setting("CRATON_HOME"));
    else if (setting("XDG_DATA_HOME")) *folder = path_format("%s/craton", setting("XDG_DATA_HOME"));
    else if (setting("HOME")) *folder = path_format("%s/.local/share/craton", setting("HOME"));
    else return fail(error, CR_NOT_FOUND, "no folder for saves: set CRATON_HOME or HOME");
    return folder->text[0] || fail(error, CR_BAD_ARGUMENT, "the path of CRATON_HOME is too long");
}
