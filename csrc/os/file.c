#include "os/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/numbers.h"
#include "os/archive.h"
#include "os/file_layer.h"
#include "os/system.h"

// `result` comes from the file layer, where a failure is the negative of errno.
static bool check(int64_t result, const char *path, const char *action, cr_error *error) {
    if (result < 0)
        return fail(error, result == -ENOENT ? CR_NOT_FOUND : CR_IO_FAILED, "%s: cannot %s: %s",
                    path, action, strerror((int)-result));
    return true;
}

static bool fail_with_errno(const char *path, const char *action, cr_error *error) {
    check(-errno, path, action, error);
    return false;
}

bool path_examine(const char *path, path_kind_t *kind, cr_error *error) {
    const int mode = file_layer()->mode_of(path);
    if (mode == -ENOTDIR && archive_holds(path)) {
        *kind = archive_path_kind(path);
        return true;
    }
    *kind = mode == -ENOENT || mode == -ENOTDIR ? PATH_MISSING : PATH_OTHER;
    if (mode >= 0 && S_ISREG(mode)) *kind = PATH_FILE;
    if (mode >= 0 && S_ISDIR(mode)) *kind = PATH_FOLDER;
    if (*kind != PATH_MISSING) return check(mode, path, "reach it", error);
    return true;
}

path_kind_t path_kind(const char *path) {
    path_kind_t kind = PATH_OTHER;
    cr_error ignored;
    path_examine(path, &kind, &ignored);
    return kind;
}

bool path_confirm_missing(const char *path, cr_error *error) {
    struct stat status;
    if (lstat(path, &status) != 0) {
        const path_t parent = path_parent(path);
        const bool is_root = !strcmp(parent.text, path);
        if (is_root) return true;
        return path_confirm_missing(parent.text, error);
    }
    if (!S_ISLNK(status.st_mode) || stat(path, &status) == 0) return true;
    return fail(error, CR_IO_FAILED, "%s: it is a link to something that is missing", path);
}

static bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool path_is_same(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    if (stat(first, &a) == 0) return stat(second, &b) == 0 && is_same_file(&a, &b);
    // Within a zip there are only names.
    if (errno != ENOTDIR || !(archive_holds(first) || archive_holds(second))) return false;
    return text_compare(path_name(first), path_name(second)) == 0 &&
           path_is_same(path_parent(first).text, path_parent(second).text);
}

bool path_absolute(const char *path, path_t *absolute, cr_error *error) {
    if (!path[0]) return fail(error, CR_BAD_ARGUMENT, "the path is empty");
    path_t here = {""};
    if (path[0] != '/' && !getcwd(here.text, sizeof here.text))
        return fail_with_errno(path, "find the working folder", error);
    *absolute = path[0] == '/' ? path_format("%s", path) : path_format("%s/%s", here.text, path);
    if (!absolute->text[0])
        return fail(error, CR_BAD_ARGUMENT, "%.80s...: the path is too long", path);
    return true;
}

bool path_canonical(const char *path, path_t *canonical, cr_error *error) {
    if (realpath(path, canonical->text)) return true;
    if (errno != ENOTDIR) return fail_with_errno(path, "reach it", error);
    path_t parent;
    if (!path_canonical(path_parent(path).text, &parent, error)) return false;
    *canonical = path_format("%s/%.*s", parent.text, TEXT_ARGS(path_name(path)));
    return true;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool read_names(DIR *folder, const char *path, arena_t *arena, name_list_t *names,
                       cr_error *error) {
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (!entry && errno != 0) return fail_with_errno(path, "list the folder", error);
        if (!entry) return true;
        if (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..")) continue;
        const char *name = arena_string(arena, text_of(entry->d_name));
        if (!name || !array_push(names, name)) return fail_no_memory(error);
    }
}

static bool list_unsorted(const char *path, arena_t *arena, name_list_t *names, cr_error *error) {
    const int descriptor = file_layer()->open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor == -ENOTDIR) {
        const path_t inside = path_format("%s/", path);
        if (archive_holds(inside.text)) return archive_list(inside.text, arena, names, error);
    }
    if (!check(descriptor, path, "list the folder", error)) return false;
    DIR *folder = fdopendir(descriptor);
    if (!folder) {
        close(descriptor);
        return fail_no_memory(error);
    }
    const bool ok = read_names(folder, path, arena, names, error);
    closedir(folder);
    return ok;
}

bool folder_list(const char *path, arena_t *arena, name_list_t *names, cr_error *error) {
    const int first = names->count;
    const bool ok = list_unsorted(path, arena, names, error);
    if (names->count > first)
        qsort(names->items + first, (size_t)(names->count - first), sizeof(char *), compare_names);
    return ok;
}

bool folder_list_if_any(const char *path, arena_t *arena, name_list_t *names, cr_error *error) {
    path_kind_t kind = PATH_OTHER;
    if (!path_examine(path, &kind, error)) return false;
    if (kind == PATH_MISSING) return path_confirm_missing(path, error);
    if (kind != PATH_FOLDER && !archive_holds(path_format("%s/", path).text)) return true;
    return folder_list(path, arena, names, error);
}

static bool is_unsupported(int code) { return code == EINVAL || code == ENOSYS || code == ENOTSUP; }

// Some file systems, such as SMB, cannot sync a folder. Nothing more can be done there, so that is
// not an error.
bool folder_sync(const char *path, cr_error *error) {
    file_t folder;
    if (!file_open(&folder, path, FILE_READ, error)) return false;
    const int result = file_layer()->sync(folder.descriptor);
    file_close(&folder);
    if (!is_unsupported(-result)) return check(result, path, "sync", error);
    return true;
}

bool folder_add(const char *path, cr_error *error) {
    const int result = file_layer()->make_folder(path);
    if (result != -EEXIST) return check(result, path, "make the folder", error);
    return true;
}

// A folder that exists may come from a call that was interrupted, so its parent is synced anyway.
bool folder_make(const char *path, cr_error *error) {
    const path_t parent = path_parent(path);
    path_kind_t parent_kind = PATH_MISSING;
    if (!path_examine(parent.text, &parent_kind, error)) return false;
    const bool needs_parent = parent_kind == PATH_MISSING && strcmp(parent.text, path) != 0;
    if (needs_parent && !folder_make(parent.text, error)) return false;
    const bool can_sync_parent = access(parent.text, R_OK) == 0;
    if (!folder_add(path, error)) return false;
    if (!can_sync_parent) return true;
    return folder_sync(parent.text, error);
}

static bool open_with(file_t *file, const char *path, int flags, cr_error *error) {
    file->path = path_format("%s", path);
    file->descriptor = file_layer()->open(path, flags | O_CLOEXEC);
    const bool only_reads = (flags & O_ACCMODE) == O_RDONLY;
    if (file->descriptor == -ENOTDIR && only_reads && archive_holds(path))
        return archive_open(path, &file->descriptor, error);
    return check(file->descriptor, path, "open", error);
}

bool file_open(file_t *file, const char *path, file_mode_t mode, cr_error *error) {
    static const int FLAGS[] = {
        [FILE_READ] = O_RDONLY | O_NONBLOCK, // a pipe in a file's place must not hang the reader
        [FILE_UPDATE] = O_RDWR,
        [FILE_CREATE] = O_RDWR | O_CREAT | O_TRUNC,
    };
    return open_with(file, path, FLAGS[mode], error);
}

void file_close(file_t *file) {
    if (file->descriptor >= 0) close(file->descriptor);
    file->descriptor = -1;
}

bool file_read_at(file_t *file, uint64_t offset, void *data, size_t *size, cr_error *error) {
    size_t done = 0;
    while (done < *size) {
        const int64_t count = file_layer()->read(file->descriptor, (char *)data + done,
                                                 *size - done, (int64_t)(offset + done));
        if (count == 0) break;
        if (count == -EINTR) continue;
        if (!check(count, file->path.text, "read", error)) return false;
        done += (size_t)count;
    }
    *size = done;
    return true;
}

bool file_write_at(file_t *file, uint64_t offset, const void *data, size_t size, cr_error *error) {
    for (size_t done = 0; done < size;) {
        const int64_t count = file_layer()->write(file->descriptor, (const char *)data + done,
                                                  size - done, (int64_t)(offset + done));
        if (count == -EINTR) continue;
        if (!check(count ? count : -ENOSPC, file->path.text, "write", error)) return false;
        done += (size_t)count;
    }
    return true;
}

bool file_size(file_t *file, uint64_t *size, cr_error *error) {
    struct stat status = {0};
    const bool ok = fstat(file->descriptor, &status) == 0;
    *size = (uint64_t)status.st_size;
    if (!ok) return fail_with_errno(file->path.text, "read", error);
    return true;
}

bool file_sync(file_t *file, cr_error *error) {
    return check(file_layer()->sync(file->descriptor), file->path.text, "sync", error);
}

bool file_is_at_its_path(const file_t *file) {
    struct stat opened;
    struct stat named;
    return fstat(file->descriptor, &opened) == 0 && stat(file->path.text, &named) == 0 &&
           is_same_file(&opened, &named);
}

static bool read_contents(file_t *file, size_t size_limit, buffer_t *contents, cr_error *error) {
    uint64_t size = 0;
    if (!file_size(file, &size, error)) return false;
    if (size > size_limit)
        return fail(error, CR_DAMAGED, "%s: larger than the limit of %zu bytes", file->path.text,
                    size_limit);
    contents->size = 0;
    if (!buffer_extend(contents, size)) return fail_no_memory(error);
    return file_read_at(file, 0, contents->data, &contents->size, error);
}

bool file_read_all(const char *path, size_t size_limit, buffer_t *contents, cr_error *error) {
    file_t file;
    if (!file_open(&file, path, FILE_READ, error)) return false;
    const bool ok = read_contents(&file, size_limit, contents, error);
    file_close(&file);
    return ok;
}

bool file_write_all(const char *path, const void *data, size_t size, cr_error *error) {
    file_t file;
    if (!file_open(&file, path, FILE_CREATE, error)) return false;
    const bool ok = file_write_at(&file, 0, data, size, error);
    file_close(&file);
    return ok;
}

bool file_remove(const char *path, cr_error *error) {
    const int result = file_layer()->remove(path);
    if (result != -ENOENT) return check(result, path, "remove", error);
    return true;
}

bool file_open_temporary(file_t *temporary, const char *path, cr_error *error) {
    return file_open(temporary, path_format("%s.tmp", path).text, FILE_CREATE, error);
}

bool file_commit_temporary(file_t *temporary, const char *path, cr_error *error) {
    if (!file_sync(temporary, error)) return false;
    if (!check(file_layer()->rename(temporary->path.text, path), path, "replace", error))
        return false;
    file_close(temporary);
    return true;
}

void file_discard_temporary(file_t *temporary) {
    if (temporary->descriptor >= 0) file_layer()->remove(temporary->path.text);
    file_close(temporary);
}

void file_copy_permissions(file_t *file, const file_t *original) {
    struct stat facts;
    if (fstat(original->descriptor, &facts) != 0) return;
    // Only root may give a file away, but its owner may choose among its own groups.
    if (fchown(file->descriptor, facts.st_uid, facts.st_gid) != 0)
        (void)!fchown(file->descriptor, (uid_t)-1, facts.st_gid);
    fchmod(file->descriptor, facts.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

bool file_swap_in(const char *path, const void *data, size_t size, cr_error *error) {
    file_t temporary;
    if (!file_open_temporary(&temporary, path, error)) return false;
    bool ok = file_write_at(&temporary, 0, data, size, error);
    if (ok) ok = file_commit_temporary(&temporary, path, error);
    file_discard_temporary(&temporary);
    return ok;
}

bool file_replace(const char *path, const void *data, size_t size, cr_error *error) {
    if (!file_swap_in(path, data, size, error)) return false;
    return folder_sync(path_parent(path).text, error);
}

// There are two kinds of lock, and on most file systems neither sees the other. Java, and so
// Minecraft, takes record locks, and earlier releases of Craton take flock. Both are taken, so that
// no two programs write one save. Each function returns 0, EAGAIN if another process holds the
// lock, or errno. A kind that the file system lacks counts as taken.
static int lock_outcome(int result) {
    if (result == 0 || is_unsupported(errno) || errno == ENOLCK) return 0;
    return errno == EACCES ? EAGAIN : errno;
}

// A range of bytes, which need not be within the file. A length of 0 reaches to the end.
typedef struct {
    int64_t start, length;
} lock_range_t;

static const lock_range_t WHOLE_FILE = {0, 0};

static struct flock record_lock(short type, lock_range_t range) {
    return (struct flock){
        .l_type = type, .l_whence = SEEK_SET, .l_start = range.start, .l_len = range.length};
}

static int set_record_lock(const file_t *file, short type, lock_range_t range) {
    struct flock lock = record_lock(type, range);
    return lock_outcome(fcntl(file->descriptor, F_OFD_SETLK, &lock));
}

// Whether a record lock in the range is held through another descriptor.
static bool is_record_locked(const file_t *file, lock_range_t range) {
    struct flock lock = record_lock(F_WRLCK, range);
    return fcntl(file->descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

static int lock_file_records(const file_t *file, lock_range_t range) {
    if (set_record_lock(file, F_WRLCK, range) == 0) return 0;
    // On SMB the two kinds are one, so the obstacle may be our own flock.
    flock(file->descriptor, LOCK_UN);
    return set_record_lock(file, F_WRLCK, range);
}

// A folder can have only shared record locks, so the caller takes one and then looks for another's.
static int lock_folder_records(const file_t *folder, lock_range_t range) {
    set_record_lock(folder, F_RDLCK, range);
    return is_record_locked(folder, range) ? EAGAIN : 0;
}

typedef int record_locker_t(const file_t *file, lock_range_t range);

static bool check_locked(file_t *file, int code, cr_error *error) {
    if (code == 0) return true;
    file_unlock(file);
    if (code == EAGAIN) return fail(error, CR_REFUSED, "%s is locked", file->path.text);
    return check(-code, file->path.text, "lock", error);
}

static int lock_whole(const file_t *file, record_locker_t *lock_records) {
    const int code = lock_outcome(flock(file->descriptor, LOCK_EX | LOCK_NB));
    return code == 0 ? lock_records(file, WHOLE_FILE) : code;
}

static uint64_t process_salt;

static void choose_process_salt(void) { process_salt = (uint64_t)system_random_seed(); }

// The bytes that this process locks, one for each part. A process id alone may be another's too, in
// a container or on another machine, and the salt alone is the same in a forked child.
static lock_range_t process_range(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, choose_process_salt);
    const uint64_t number = hash_combine(process_salt, system_process_id()) >> 34;
    return (lock_range_t){(int64_t)(number + 1) << 32, INT64_C(1) << 32};
}

// A lock on one byte is enough to stop Minecraft, which asks for the whole file, and a shared flock
// stops earlier releases. Other processes are found by their bytes, after ours is taken. All the
// state is the kernel's, so each holder can let go by itself.
static int lock_part(const file_t *file, uint32_t part, record_locker_t *lock_records) {
    struct flock probe = record_lock(F_WRLCK, WHOLE_FILE);
    const bool has_record_locks = fcntl(file->descriptor, F_OFD_GETLK, &probe) == 0;
    if (!has_record_locks) return lock_whole(file, lock_records);

    const lock_range_t ours = process_range();
    int code = lock_outcome(flock(file->descriptor, LOCK_SH | LOCK_NB));
    if (code == EAGAIN && is_record_locked(file, ours)) code = 0; // on SMB, that is the obstacle
    if (code == 0) code = lock_records(file, (lock_range_t){ours.start + part, 1});
    if (code != 0) return code;
    const lock_range_t before = {0, ours.start};
    const lock_range_t after = {ours.start + ours.length, 0};
    return is_record_locked(file, before) || is_record_locked(file, after) ? EAGAIN : 0;
}

bool file_lock(file_t *file, const char *path, cr_error *error) {
    if (!open_with(file, path, O_RDWR | O_CREAT, error)) return false;
    return check_locked(file, lock_whole(file, lock_file_records), error);
}

bool folder_lock(file_t *folder, const char *path, cr_error *error) {
    if (!open_with(folder, path, O_RDONLY | O_DIRECTORY, error)) return false;
    return check_locked(folder, lock_whole(folder, lock_folder_records), error);
}

bool file_lock_part(file_t *file, const char *path, uint32_t part, cr_error *error) {
    if (!open_with(file, path, O_RDWR | O_CREAT, error)) return false;
    return check_locked(file, lock_part(file, part, lock_file_records), error);
}

bool folder_lock_part(file_t *folder, const char *path, uint32_t part, cr_error *error) {
    if (!open_with(folder, path, O_RDONLY | O_DIRECTORY, error)) return false;
    return check_locked(folder, lock_part(folder, part, lock_folder_records), error);
}

// Closing alone would leave the lock with any forked child that shares the descriptor.
void file_unlock(file_t *file) {
    set_record_lock(file, F_UNLCK, WHOLE_FILE);
    flock(file->descriptor, LOCK_UN);
    file_close(file);
}
