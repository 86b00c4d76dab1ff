// The lock that keeps a save to one process, and each of its dimensions to one writer. The
// functions are declared in store.h.
#include <xxhash.h>

#include "storage/store.h"

// Alpha keeps a time in its session.lock, and MC-CPP has no such file, so their folder is locked.
static bool take_lock(const store_t *store, file_t *lock, cr_error *error) {
    const char *folder = store->folder.text;
    const uint32_t part = XXH32(store->dimension.text, strlen(store->dimension.text), 0);
    const path_t file = path_format("%s/" LOCK_NAME, folder);
    const bool is_locked = store_has_regions(store) ? file_lock_part(lock, file.text, part, error)
                                                    : folder_lock_part(lock, folder, part, error);
    if (!is_locked && error->status == CR_REFUSED)
        error_set(error, CR_REFUSED,
                  "%s: the world is already open for writing, in Minecraft, a server or Craton; "
                  "close it there first",
                  folder);
    return is_locked;
}

bool store_lock(store_t *store, cr_error *error) {
    if (store->archive)
        return fail(error, CR_REFUSED, "%s: a zipped world is read-only; unpack it first",
                    store->folder.text);
    if (!take_lock(store, &store->lock, error)) return false;
    if (store->home.descriptor >= 0) return true;
    return file_open(&store->home, store->folder.text, FILE_READ, error);
}

// If only the lock file is gone, someone has deleted it as clutter, and it is made again.
bool store_check_still_ours(store_t *store, cr_error *error) {
    if (file_is_at_its_path(&store->lock)) return store_check_chunk_folder(store, error);
    const char *folder = store->folder.text;
    if (!file_is_at_its_path(&store->home) || path_kind(store->lock.path.text) != PATH_MISSING ||
        path_kind(path_format("%s/" LEVEL_NAME, folder).text) != PATH_FILE)
        return fail(error, CR_IO_FAILED,
                    "%s: cannot save: the world's folder was moved, deleted or replaced", folder);
    file_t lock;
    if (!take_lock(store, &lock, error)) return false;
    file_unlock(&store->lock);
    store->lock = lock;
    return true;
}
