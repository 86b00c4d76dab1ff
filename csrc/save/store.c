#include "save/store.h"

#include <stdlib.h>

#include "save/region.h"

store_t *store_allocate(size_t size, store_format_t format, const char *folder,
                        registry_t *registry, cr_error *error) {
    store_t *store = allocated(calloc(1, size), error);
    if (!store) return NULL;
    store->format = format;
    store->folder = store->chunk_folder = path_format("%s", folder);
    store->registry = registry;
    store->lock.descriptor = store->home.descriptor = -1;
    store->translator = translator_create(registry, error);
    if (store->translator) return store;
    free(store);
    return NULL;
}

void store_close(store_t *store) {
    if (!store) return;
    if (store->lock.descriptor >= 0) file_unlock(&store->lock);
    file_close(&store->home);
    store_close(store->base);
    translator_destroy(store->translator);
    free(store);
}

// Alpha keeps a time in its session.lock, and MC-CPP has none, so there the folder is locked.
static bool take_lock(const store_t *store, file_t *lock, cr_error *error) {
    const char *folder = store->folder.text;
    if (store_has_regions(store) ? file_lock(lock, path_format("%s/" LOCK_NAME, folder).text, error)
                                 : folder_lock(lock, folder, error))
        return true;
    if (error->status == CR_REFUSED)
        error_set(error, CR_REFUSED,
                  "%s: the world is already open for writing; close it there first", folder);
    return false;
}

bool store_lock(store_t *store, cr_error *error) {
    return take_lock(store, &store->lock, error) &&
           file_open(&store->home, store->folder.text, FILE_READ, error);
}

// Where the same folder has a level and no lock file, someone has merely tidied ours away.
bool store_check_still_ours(store_t *store, cr_error *error) {
    if (file_is_at_its_path(&store->lock)) return true;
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

bool store_list(const store_t *store, chunk_list_t *chunks, damages_t *damages, cr_error *error) {
    return store->list(store, chunks, damages, error) &&
           (!store->base || store_list(store->base, chunks, damages, error));
}

static bool is_minecrafts(const store_t *store) {
    return store->format == FORMAT_ANVIL || store->format == FORMAT_MCREGION;
}

// Region files also hold entities, points of interest and mods' layouts. Those are sound, and a
// repair must leave them alone.
static bool check_layout(const store_t *store, const stored_chunk_t *stored, cr_error *error) {
    return !is_minecrafts(store) || stored_chunk_has_known_layout(stored) ||
           fail(error, CR_UNSUPPORTED, "it holds no blocks in any layout that Craton knows");
}

// In an Alpha world the file's name says where a chunk is, and MC-CPP stores nothing else. People
// move Minecraft's land by renaming a region file, which that game then puts right.
static bool check_place(const store_t *store, const stored_chunk_t *stored, chunk_pos_t chunk,
                        cr_error *error) {
    chunk_pos_t own;
    if (!store_has_regions(store)) return true;
    if (!stored_chunk_position(stored, &own)) return fail(error, CR_DAMAGED, "it has no position");
    if (chunk_equals(own, chunk)) return true;
    if (is_minecrafts(store) && region_entry_offset(own) == region_entry_offset(chunk))
        return fail(error, CR_UNSUPPORTED, "it was saved as (%d, %d), so its file has been renamed",
                    own.x, own.z);
    return fail(error, CR_DAMAGED, "its place holds another chunk, (%d, %d)", own.x, own.z);
}

typedef struct {
    const store_t *store;
    chunk_pos_t chunk;
} place_t;

static bool read_neighbour(const void *context, int side, buffer_t *nbt, cr_error *error) {
    const place_t *place = context;
    const int *normal = FACE_NORMALS[side];
    return place->store->read(
        place->store, chunk_offset(place->chunk, normal[AXIS_X], normal[AXIS_Z]), nbt, error);
}

bool store_decode(const store_t *store, chunk_pos_t chunk, const buffer_t *nbt,
                  block_column_t **blocks, cr_error *error) {
    stored_chunk_t stored;
    nbt_index_t index;
    *blocks = NULL;
    if (!stored_chunk_parse_indexed(nbt, &index, &stored, error) ||
        !check_layout(store, &stored, error) || !check_place(store, &stored, chunk, error))
        return false;
    // In Craton's own world, a chunk that counted as missing would be generated over.
    if (!stored.is_finished && !store->takes_unfinished)
        return store->format != FORMAT_CRATON ||
               fail(error, CR_UNSUPPORTED, "another program left it unfinished");
    const neighbours_t neighbours = {read_neighbour, &(place_t){store, chunk}};
    *blocks = stored_chunk_decode(&stored, neighbours, store->translator, store->extent, error);
    return *blocks != NULL;
}

static bool load_once(const store_t *store, chunk_pos_t chunk, block_column_t **blocks,
                      bool *is_stored, cr_error *error) {
    buffer_t nbt = {0};
    const bool ok = store->read(store, chunk, &nbt, error) &&
                    (nbt.size == 0 || store_decode(store, chunk, &nbt, blocks, error));
    *is_stored = nbt.size > 0;
    buffer_free(&nbt);
    return ok;
}

// A reader that two saves overtake sees a jumble, so damage is believed only the second time.
bool store_load(const store_t *store, chunk_pos_t chunk, block_column_t **blocks,
                const store_t **culprit, cr_error *error) {
    bool is_stored = false;
    *blocks = NULL;
    *culprit = store;
    if (load_once(store, chunk, blocks, &is_stored, error) ||
        (error->status == CR_DAMAGED && load_once(store, chunk, blocks, &is_stored, error)))
        return is_stored || !store->base || store_load(store->base, chunk, blocks, culprit, error);
    const path_t file = store->file_of(store, chunk);
    error_drop_prefix(error, file.text);
    return fail_within(error, "%s: chunk (%d, %d)", file.text, chunk.x, chunk.z);
}

bool store_may_leave_out(const store_t *store) {
    return (store->format == FORMAT_ANVIL && !store->takes_unfinished) ||
           (store->base && store_may_leave_out(store->base));
}

presence_t store_probe(const store_t *store, chunk_pos_t chunk) {
    buffer_t nbt = {0};
    stored_chunk_t stored;
    cr_error ignored;
    presence_t presence = PRESENCE_STORED;
    if (!store->read(store, chunk, &nbt, &ignored)) presence = PRESENCE_UNREADABLE;
    else if (nbt.size == 0)
        presence = store->base ? store_probe(store->base, chunk) : PRESENCE_NONE;
    else if (store->format == FORMAT_ANVIL && !store->takes_unfinished &&
             stored_chunk_parse(&nbt, &stored, &ignored) && !stored.is_finished)
        presence = PRESENCE_NONE;
    buffer_free(&nbt);
    return presence;
}
