// A deflated entry cannot be read from the middle, and a region file is read a chunk at a time. So
// an entry is inflated whole into an anonymous file, and those that were opened last are cached.
#include "os/archive.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#include <zip.h>

enum {
    MEBIBYTE = 1024 * 1024,
    ENTRY_SIZE_LIMIT = 1024 * MEBIBYTE, // a region file of the largest chunks
    CACHE_SIZE_LIMIT = 256 * MEBIBYTE,
    CACHE_SLOTS = 32,
    COPY_SIZE = 64 * 1024,
};

typedef struct {
    const char *name; // normalised by path_normalise
    zip_uint64_t index;
    const cr_error *failure; // kept, so that a corrupt entry is not inflated again for each chunk
} entry_t;

typedef struct {
    const entry_t *entry;
    int descriptor;
    uint64_t size;
} cached_t;

struct archive {
    archive_t *next; // mounted earlier
    file_t file;
    zip_uint64_t size, offset;
    zip_error_t read_error;
    zip_t *zip;
    ARRAY_OF(entry_t) entries;   // the files, sorted by name
    cached_t cache[CACHE_SLOTS]; // most recently used first
    int cached_count;
    arena_t arena;
};

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER; // guards the list, and all that is in it
static archive_t *mounts;

static void lock_mounts(void) { pthread_mutex_lock(&mutex); }
static void unlock_mounts(void) { pthread_mutex_unlock(&mutex); }
static void register_fork_handlers(void) {
    pthread_atfork(lock_mounts, unlock_mounts, unlock_mounts);
}

static zip_int64_t read_source(archive_t *archive, void *data, size_t size) {
    cr_error ignored;
    if (!file_read_at(&archive->file, archive->offset, data, &size, &ignored)) {
        zip_error_set(&archive->read_error, ZIP_ER_READ, EIO);
        return -1;
    }
    archive->offset += size;
    return (zip_int64_t)size;
}

static zip_int64_t seek_source(archive_t *archive, void *data, zip_uint64_t size) {
    const zip_int64_t offset = zip_source_seek_compute_offset(archive->offset, archive->size, data,
                                                              size, &archive->read_error);
    if (offset < 0) return -1;
    archive->offset = (zip_uint64_t)offset;
    return 0;
}

// libzip's own file source moves the descriptor's offset, which a forked process would share.
static zip_int64_t source_callback(void *context, void *data, zip_uint64_t size,
                                   zip_source_cmd_t command) {
    archive_t *archive = context;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_OPEN: archive->offset = 0; return 0;
    case ZIP_SOURCE_READ: return read_source(archive, data, size);
    case ZIP_SOURCE_SEEK: return seek_source(archive, data, size);
    case ZIP_SOURCE_TELL: return (zip_int64_t)archive->offset;
    case ZIP_SOURCE_ERROR: return zip_error_to_data(&archive->read_error, data, size);
    case ZIP_SOURCE_STAT:
        ((zip_stat_t *)data)->size = archive->size;
        ((zip_stat_t *)data)->valid |= ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    default: return 0;
    }
}

static bool fail_in_zip(const char *path, zip_error_t *cause, cr_error *error) {
    cr_status status = CR_DAMAGED;
    switch (zip_error_code_zip(cause)) {
    case ZIP_ER_MEMORY: return fail_no_memory(error);
    case ZIP_ER_READ: status = CR_IO_FAILED; break;
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP:
    case ZIP_ER_COMPNOTSUPP:
    case ZIP_ER_MULTIDISK: status = CR_UNSUPPORTED; break;
    default: break;
    }
    return fail(error, status, "%s: cannot read the zip: %s", path, zip_error_strerror(cause));
}

static bool open_zip(archive_t *archive, cr_error *error) {
    if (!file_size(&archive->file, &archive->size, error)) return false;
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_function_create(source_callback, archive, &cause);
    if (source) archive->zip = zip_open_from_source(source, ZIP_RDONLY, &cause);
    if (!archive->zip) {
        zip_source_free(source);
        fail_in_zip(archive->file.path.text, &cause, error);
    }
    zip_error_fini(&cause);
    return archive->zip != NULL;
}

// Of entries with one name, the last in the zip comes first, and is the one that is read.
static int compare_entries(const void *a, const void *b) {
    const entry_t *first = a;
    const entry_t *second = b;
    const int order = strcmp(first->name, second->name);
    if (order != 0) return order;
    return first->index > second->index ? -1 : 1;
}

static bool index_entries(archive_t *archive, cr_error *error) {
    const zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(archive->zip, 0);
    for (zip_uint64_t index = 0; index < count; index++) {
        const char *name = zip_get_name(archive->zip, index, ZIP_FL_ENC_GUESS);
        if (!name) return fail_in_zip(archive->file.path.text, zip_get_error(archive->zip), error);
        const bool is_folder = !name[0] || strchr("/\\", name[strlen(name) - 1]);
        if (is_folder) continue;
        char *tidy = allocated(arena_string(&archive->arena, text_of(name)), error);
        if (!tidy) return false;
        if (!path_normalise(tidy) || !tidy[0]) continue;
        if (!array_push(&archive->entries, (entry_t){tidy, index, NULL}))
            return fail_no_memory(error);
    }
    if (archive->entries.count > 0)
        qsort(archive->entries.items, (size_t)archive->entries.count, sizeof(entry_t),
              compare_entries);
    return true;
}

static void destroy(archive_t *archive) {
    for (int i = 0; i < archive->cached_count; i++) close(archive->cache[i].descriptor);
    if (archive->zip) zip_discard(archive->zip);
    file_close(&archive->file);
    free(archive->entries.items);
    arena_free(&archive->arena);
    free(archive);
}

static bool load(archive_t *archive, const char *path, cr_error *error) {
    if (!file_open(&archive->file, path, FILE_READ, error)) return false;
    if (!open_zip(archive, error)) return false;
    return index_entries(archive, error);
}

archive_t *archive_mount(const char *path, cr_error *error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, register_fork_handlers);
    archive_t *archive = allocated(calloc(1, sizeof *archive), error);
    if (!archive) return NULL;
    if (!load(archive, path, error)) {
        destroy(archive);
        return NULL;
    }
    lock_mounts();
    archive->next = mounts;
    mounts = archive;
    unlock_mounts();
    return archive;
}

void archive_unmount(archive_t *archive) {
    if (!archive) return;
    lock_mounts();
    archive_t **link = &mounts;
    while (*link && *link != archive) link = &(*link)->next;
    assert(*link);
    *link = archive->next;
    unlock_mounts();
    destroy(archive);
}

// The innermost zip that the path leads through, and the rest of the path.
static archive_t *find_mount(const char *path, path_t *inner) {
    archive_t *found = NULL;
    size_t found_length = 0;
    for (archive_t *archive = mounts; archive; archive = archive->next) {
        const size_t length = strlen(archive->file.path.text);
        if (length <= found_length || strncmp(path, archive->file.path.text, length) != 0) continue;
        if (path[length] != '/') continue;
        found = archive;
        found_length = length;
    }
    *inner = path_format("%s", path + found_length);
    return path_normalise(inner->text) ? found : NULL;
}

// The first entry whose name starts with `prefix`, or NULL.
static entry_t *find_prefix(const archive_t *archive, const char *prefix) {
    int low = 0;
    int high = archive->entries.count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (strcmp(archive->entries.items[middle].name, prefix) < 0) low = middle + 1;
        else high = middle;
    }
    if (low == archive->entries.count) return NULL;
    entry_t *entry = &archive->entries.items[low];
    return strncmp(entry->name, prefix, strlen(prefix)) == 0 ? entry : NULL;
}

static entry_t *find_file(const archive_t *archive, const char *name) {
    entry_t *entry = find_prefix(archive, name);
    return entry && !strcmp(entry->name, name) ? entry : NULL;
}

static path_t folder_prefix(const char *name) {
    return path_format("%s%s", name, name[0] ? "/" : "");
}

bool archive_holds(const char *path) {
    path_t inner;
    lock_mounts();
    const bool holds = find_mount(path, &inner) != NULL;
    unlock_mounts();
    return holds;
}

path_kind_t archive_path_kind(const char *path) {
    path_t inner;
    path_kind_t kind = PATH_MISSING;
    lock_mounts();
    const archive_t *archive = find_mount(path, &inner);
    if (archive && find_prefix(archive, folder_prefix(inner.text).text)) kind = PATH_FOLDER;
    else if (archive && find_file(archive, inner.text)) kind = PATH_FILE;
    unlock_mounts();
    return kind;
}

static bool list_entries(const archive_t *archive, const char *prefix, arena_t *arena,
                         name_list_t *names) {
    const entry_t *entry = find_prefix(archive, prefix);
    if (!entry) return true;
    const char *last = "";
    for (; entry < archive->entries.items + archive->entries.count; entry++) {
        text_t rest = text_of(entry->name);
        if (!text_take_prefix(&rest, prefix)) break;
        const text_t name = text_split(&rest, '/');
        if (text_equals(name, last)) continue;
        last = arena_string(arena, name);
        if (!last || !array_push(names, last)) return false;
    }
    return true;
}

bool archive_list(const char *path, arena_t *arena, name_list_t *names, cr_error *error) {
    path_t inner;
    lock_mounts();
    const archive_t *archive = find_mount(path, &inner);
    const bool ok = !archive || list_entries(archive, folder_prefix(inner.text).text, arena, names);
    unlock_mounts();
    if (!ok) return fail_no_memory(error);
    return true;
}

// libzip checks the CRC as a read reaches the end.
static bool copy_out(zip_file_t *stream, const char *path, cached_t *copy, cr_error *error) {
    uint8_t bytes[COPY_SIZE];
    for (;;) {
        const zip_int64_t count = zip_fread(stream, bytes, sizeof bytes);
        if (count == 0) return true;
        if (count < 0) return fail_in_zip(path, zip_file_get_error(stream), error);
        copy->size += (uint64_t)count;
        if (copy->size > ENTRY_SIZE_LIMIT)
            return fail(error, CR_UNSUPPORTED, "%s: it inflates past the limit of 1 GiB", path);
        if (write(copy->descriptor, bytes, (size_t)count) != count) return fail_no_memory(error);
    }
}

static bool inflate_entry(archive_t *archive, const char *path, cached_t *copy, cr_error *error) {
    copy->descriptor = memfd_create("craton", MFD_CLOEXEC);
    if (copy->descriptor < 0)
        return fail(error, CR_IO_FAILED, "%s: cannot open: %s", path, strerror(errno));
    zip_file_t *stream = zip_fopen_index(archive->zip, copy->entry->index, 0);
    const bool ok = stream ? copy_out(stream, path, copy, error)
                           : fail_in_zip(path, zip_get_error(archive->zip), error);
    if (stream) zip_fclose(stream);
    if (!ok) close(copy->descriptor);
    return ok;
}

// Evicts the least recently used copies. A reader's own descriptor keeps an evicted copy alive.
static void make_room(archive_t *archive, uint64_t size) {
    int kept = 0;
    while (kept < archive->cached_count && kept < CACHE_SLOTS - 1) {
        size += archive->cache[kept].size;
        if (size > CACHE_SIZE_LIMIT) break;
        kept++;
    }
    while (archive->cached_count > kept) close(archive->cache[--archive->cached_count].descriptor);
}

static void remember_failure(archive_t *archive, entry_t *entry, const cr_error *error) {
    if (error->status != CR_DAMAGED && error->status != CR_UNSUPPORTED) return;
    cr_error *failure = arena_alloc(&archive->arena, sizeof *failure);
    if (failure) *failure = *error;
    entry->failure = failure;
}

// Puts the entry's inflated copy first in the cache.
static bool fetch(archive_t *archive, entry_t *entry, const char *path, cr_error *error) {
    if (entry->failure) return fail(error, entry->failure->status, "%s", entry->failure->message);
    int slot = 0;
    while (slot < archive->cached_count && archive->cache[slot].entry != entry) slot++;
    cached_t copy = {.entry = entry};
    if (slot < archive->cached_count) {
        copy = archive->cache[slot];
    } else if (inflate_entry(archive, path, &copy, error)) {
        make_room(archive, copy.size);
        assert(archive->cached_count < CACHE_SLOTS);
        slot = archive->cached_count++;
    } else {
        remember_failure(archive, entry, error);
        return false;
    }
    memmove(&archive->cache[1], &archive->cache[0], (size_t)slot * sizeof copy);
    archive->cache[0] = copy;
    return true;
}

static bool open_entry(const char *path, int *descriptor, cr_error *error) {
    path_t inner;
    archive_t *archive = find_mount(path, &inner);
    entry_t *entry = archive ? find_file(archive, inner.text) : NULL;
    if (!entry) return fail(error, CR_NOT_FOUND, "%s: the zip has no such file", path);
    if (!fetch(archive, entry, path, error)) return false;
    *descriptor = fcntl(archive->cache[0].descriptor, F_DUPFD_CLOEXEC, 0);
    if (*descriptor < 0)
        return fail(error, CR_IO_FAILED, "%s: cannot open: %s", path, strerror(errno));
    return true;
}

bool archive_open(const char *path, int *descriptor, cr_error *error) {
    lock_mounts();
    const bool ok = open_entry(path, descriptor, error);
    unlock_mounts();
    return ok;
}
