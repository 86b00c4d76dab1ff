#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_PERMISSIONS = 0666, FOLDER_PERMISSIONS = 0777 };

static bool fail_with_errno(cr_error *error, const char *path, const char *action) {
    const int code = errno;
    return fail(error, code == ENOENT ? CR_NOT_FOUND : CR_IO_FAILED, "%s: cannot %s: %s", path,
                action, strerror(code));
}

path_t path_format(const char *format, ...) {
    path_t path;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_SIZE) path.text[0] = '\0';
    return path;
}

path_t path_parent(const char *path) {
    int length = (int)strlen(path);
    while (length > 1 && path[length - 1] == '/') length--;
    while (length > 0 && path[length - 1] != '/') length--;
    while (length > 1 && path[length - 1] == '/') length--;
    return length ? path_format("%.*s", length, path) : path_format(".");
}

path_kind_t path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT || errno == ENOTDIR ? PATH_MISSING : PATH_OTHER;
    return S_ISREG(status.st_mode) ? PATH_FILE : S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_OTHER;
}

static bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool path_is_same(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && is_same_file(&a, &b);
}

bool path_absolute(const char *path, path_t *absolute, cr_error *error) {
    if (!path[0]) return fail(error, CR_BAD_ARGUMENT, "the path is empty");
    path_t here = {""};
    if (path[0] != '/' && !getcwd(here.text, sizeof here.text))
        return fail_with_errno(error, path, "find the working folder");
    *absolute = path[0] == '/' ? path_format("%s", path) : path_format("%s/%s", here.text, path);
    return absolute->text[0] ||
           fail(error, CR_BAD_ARGUMENT, "%.80s...: the path is too long", path);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool folder_list(const char *path, arena_t *arena, name_list_t *names, cr_error *error) {
    DIR *folder = opendir(path);
    if (!folder) return fail_with_errno(error, path, "list the folder");
    const int first = names->count;
    bool ok = true;
    while (ok) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (!entry) {
            ok = errno == 0 || fail_with_errno(error, path, "list the folder");
            break;
        }
        if (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..")) continue;
        const char *name = arena_string(arena, text_of(entry->d_name));
        ok = (name && array_push(names, name)) || fail_no_memory(error);
    }
    closedir(folder);
    if (names->count > first)
        qsort(names->items + first, (size_t)(names->count - first), sizeof(char *), compare_names);
    return ok;
}

bool folder_sync(const char *path, cr_error *error) {
    file_t folder;
    if (!file_open(&folder, path, FILE_READ, error)) return false;
    const bool ok = file_sync(&folder, error);
    file_close(&folder);
    return ok;
}

bool folder_make(const char *path, cr_error *error) {
    if (path_kind(path) == PATH_FOLDER) return true;
    const path_t parent = path_parent(path);
    const bool lacks_parent =
        strcmp(parent.text, path) != 0 && path_kind(parent.text) == PATH_MISSING;
    if (lacks_parent && !folder_make(parent.text, error)) return false;
    if (mkdir(path, FOLDER_PERMISSIONS) != 0 &&
        !(errno == EEXIST && path_kind(path) == PATH_FOLDER))
        return fail_with_errno(error, path, "make the folder");
    return folder_sync(path_parent(path).text, error);
}

bool file_open(file_t *file, const char *path, file_mode_t mode, cr_error *error) {
    static const int FLAGS[] = {
        [FILE_READ] = O_RDONLY | O_NONBLOCK, // a pipe in a file's place must not hang the reader
        [FILE_UPDATE] = O_RDWR,
        [FILE_CREATE] = O_RDWR | O_CREAT | O_TRUNC,
    };
    file->path = path_format("%s", path);
    file->descriptor = open(path, FLAGS[mode] | O_CLOEXEC, FILE_PERMISSIONS);
    return file->descriptor >= 0 || fail_with_errno(error, path, "open");
}

void file_close(file_t *file) {
    close(file->descriptor);
    file->descriptor = -1;
}

bool file_read_at(file_t *file, uint64_t offset, void *data, size_t *size, cr_error *error) {
    size_t done = 0;
    while (done < *size) {
        const ssize_t count =
            pread(file->descriptor, (char *)data + done, *size - done, (off_t)(offset + done));
        if (count == 0) break;
        if (count > 0) done += (size_t)count;
        else if (errno != EINTR) return fail_with_errno(error, file->path.text, "read");
    }
    *size = done;
    return true;
}

static bool write_fully(file_t *file, const void *data, size_t size, cr_error *error) {
    for (size_t done = 0; done < size;) {
        const ssize_t count = write(file->descriptor, (const char *)data + done, size - done);
        if (count >= 0) done += (size_t)count;
        else if (errno != EINTR) return fail_with_errno(error, file->path.text, "write");
    }
    return true;
}

bool file_write_at(file_t *file, uint64_t offset, const void *data, size_t size, cr_error *error) {
    if (lseek(file->descriptor, (off_t)offset, SEEK_SET) < 0)
        return fail_with_errno(error, file->path.text, "seek");
    return write_fully(file, data, size, error);
}

bool file_size(file_t *file, uint64_t *size, cr_error *error) {
    struct stat status = {0};
    const bool ok = fstat(file->descriptor, &status) == 0;
    *size = (uint64_t)status.st_size;
    return ok || fail_with_errno(error, file->path.text, "read");
}

bool file_sync(file_t *file, cr_error *error) {
    return fsync(file->descriptor) == 0 || fail_with_errno(error, file->path.text, "sync");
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
    const bool ok = write_fully(&file, data, size, error);
    file_close(&file);
    return ok;
}

bool file_replace(const char *path, const void *data, size_t size, cr_error *error) {
    file_t temporary;
    if (!file_open(&temporary, path_format("%s.tmp", path).text, FILE_CREATE, error)) return false;
    bool ok = write_fully(&temporary, data, size, error) && file_sync(&temporary, error);
    file_close(&temporary);
    ok = ok && (rename(temporary.path.text, path) == 0 || fail_with_errno(error, path, "replace"));
    if (!ok) unlink(temporary.path.text);
    return ok && folder_sync(path_parent(path).text, error);
}

bool file_lock(file_t *file, const char *path, cr_error *error) {
    file->path = path_format("%s", path);
    file->descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, FILE_PERMISSIONS);
    if (file->descriptor < 0) return fail_with_errno(error, path, "open");
    if (flock(file->descriptor, LOCK_EX | LOCK_NB) == 0) return true;
    if (errno == EWOULDBLOCK) error_set(error, CR_REFUSED, "%s is locked", path);
    else fail_with_errno(error, path, "lock");
    file_close(file);
    return false;
}

// Closing alone would leave the lock with any forked child that shares the descriptor.
void file_unlock(file_t *file) {
    flock(file->descriptor, LOCK_UN);
    file_close(file);
}
