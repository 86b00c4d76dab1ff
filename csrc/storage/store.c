#include "storage/store.h"

#include <assert.h>
#include <stdlib.h>

#include "storage/level/foreign_edits.h"
#include "storage/side_files.h"

store_t *store_allocate(size_t size, store_format_t format, const char *folder,
                        registry_t *registry, cr_error *error) {
    assert(size >= sizeof(store_t));
    store_t *store = allocated(calloc(1, size), error);
    if (!store) return NULL;
    store->format = format;
    store->folder = store->chunk_folder = store->origin = path_format("%s", folder);
    store->dimension = path_format("overworld");
    store->format_name = format == FORMAT_CRATON ? "a Craton" : "a Minecraft";
    store->edge_generator = "void";
    store->id_table = "minecraft";
    store->has_sky = true;
    store->registry = registry;
    store->lock.descriptor = store->home.descriptor = -1;
    store->translator = translator_create(registry, error);
    store->known_files = allocated(chunk_set_create(), error);
    store->lost_files = allocated(chunk_set_create(), error);
    store->deleted = allocated(chunk_set_create(), error);
    if (store->translator && store->known_files && store->lost_files && store->deleted)
        return store;
    store_close(store);
    return NULL;
}

void store_close(store_t *store) {
    if (!store) return;
    if (store->lock.descriptor >= 0) file_unlock(&store->lock);
    file_close(&store->home);
    store_close(store->base);
    if (store->release) store->release(store);
    translator_destroy(store->translator);
    chunk_set_destroy(store->known_files);
    chunk_set_destroy(store->lost_files);
    chunk_set_destroy(store->deleted);
    for (side_t side = 0; side < SIDE_COUNT; side++) region_names_free(&store->sides[side].names);
    region_names_free(&store->region_names);
    archive_unmount(store->archive);
    free(store);
}

static bool fail_gone(const char *path, cr_error *error) {
    return fail(error, CR_IO_FAILED, "%s: it was moved, deleted or replaced while it was open",
                path);
}

static bool check_home(const store_t *store, cr_error *error) {
    if (store->home.descriptor < 0 || file_is_at_its_path(&store->home)) return true;
    return fail_gone(store->home.path.text, error);
}

bool store_check_chunk_folder(const store_t *store, cr_error *error) {
    const path_t *path = store->region_names.is_one_region ? &store->origin : &store->chunk_folder;
    if (!store->has_chunk_folder || path_kind(path->text) != PATH_MISSING) return true;
    if (!path_confirm_missing(path->text, error)) return false;
    return fail_gone(path->text, error);
}

static chunk_pos_t first_chunk_of_file(const store_t *store, chunk_pos_t chunk) {
    if (!store_has_regions(store)) return chunk;
    return (chunk_pos_t){chunk.x & -REGION_SIDE, chunk.z & -REGION_SIDE};
}

bool store_note_file(const store_t *store, chunk_pos_t chunk, cr_error *error) {
    if (!chunk_set_add(store->known_files, first_chunk_of_file(store, chunk)))
        return fail_no_memory(error);
    return true;
}

void store_forget_file(const store_t *store, chunk_pos_t chunk) {
    chunk_set_remove(store->known_files, first_chunk_of_file(store, chunk));
}

bool store_check_file(const store_t *store, chunk_pos_t chunk, cr_error *error) {
    const chunk_pos_t file = first_chunk_of_file(store, chunk);
    if (!chunk_set_contains(store->known_files, file)) return true;
    const path_t path = store->file_of(store, file);
    if (path_kind(path.text) != PATH_MISSING) return true;
    chunk_set_add(store->lost_files, file); // without it, the loss is found at the next read
    return fail_gone(path.text, error);
}

static bool check_lost_files(const store_t *store, cr_error *error) {
    if (store->lost_files->count == 0) return true;
    chunk_list_t files = {0};
    bool ok = true;
    if (!chunk_set_list(store->lost_files, NULL, &files)) ok = fail_no_memory(error);
    for (int i = 0; ok && i < files.count; i++) {
        ok = store_check_file(store, files.items[i], error);
        if (ok) chunk_set_remove(store->lost_files, files.items[i]);
    }
    free(files.items);
    return ok;
}

bool store_check_in_place(const store_t *store, cr_error *error) {
    for (; store; store = store->base) {
        if (!check_home(store, error)) return false;
        if (!store_check_chunk_folder(store, error)) return false;
        if (!check_lost_files(store, error)) return false;
    }
    return true;
}

// The checks come last, so that they also cover a move during the read.
static bool read_in_place(const store_t *store, chunk_pos_t chunk, buffer_t *nbt, cr_error *error) {
    const bool is_read = store->read(store, chunk, nbt, error);
    if (!check_home(store, error)) return false;
    if (!is_read) return false;
    if (nbt->size > 0) return store_note_file(store, chunk, error);
    if (!store_check_chunk_folder(store, error)) return false;
    return store_check_file(store, chunk, error);
}

// Records the files of the chunks from `first` on, and fails if any other known file is missing.
static bool update_known_files(const store_t *store, const chunk_list_t *chunks, int first,
                               cr_error *error) {
    map_t listed = {0};
    chunk_list_t unlisted = {0};
    bool ok = true;
    for (int i = first; ok && i < chunks->count; i++) {
        const chunk_pos_t file = first_chunk_of_file(store, chunks->items[i]);
        if (map_get(&listed, chunk_key(file)) != MAP_ABSENT) continue;
        ok = map_put(&listed, chunk_key(file), 0);
        if (ok) ok = chunk_set_add(store->known_files, file);
    }
    if (ok) ok = chunk_set_list(store->known_files, &listed, &unlisted);
    if (!ok) ok = fail_no_memory(error);
    for (int i = 0; ok && i < unlisted.count; i++)
        ok = store_check_file(store, unlisted.items[i], error);
    free(unlisted.items);
    map_free(&listed);
    return ok;
}

bool store_list(const store_t *store, chunk_list_t *chunks, damages_t *damages, cr_error *error) {
    const int start = chunks->count;
    for (const store_t *layer = store; layer; layer = layer->base) {
        const int first = chunks->count;
        if (!layer->list(layer, chunks, damages, error)) return false;
        if (!store_check_in_place(layer, error)) return false;
        if (!update_known_files(layer, chunks, first, error)) return false;
    }
    int kept = start;
    for (int i = start; i < chunks->count; i++)
        if (!store_is_deleted(store, chunks->items[i])) chunks->items[kept++] = chunks->items[i];
    chunks->count = kept;
    return true;
}

static bool is_minecraft_region_store(const store_t *store) {
    return store->format == FORMAT_ANVIL || store->format == FORMAT_MCREGION;
}

// Region files may also hold entities, points of interest or a mod's own layout. Such a chunk is
// unsupported rather than damaged, so that a repair leaves it alone.
static bool check_layout(const store_t *store, const stored_chunk_t *stored, cr_error *error) {
    if (!is_minecraft_region_store(store) || stored_chunk_has_known_layout(stored)) return true;
    return fail(error, CR_UNSUPPORTED, "it holds no blocks in any layout that Craton knows");
}

// A chunk in a region file must state the position that it was read from. An Alpha chunk need not:
// its file's name gives the position, and MC-CPP stores no other. People also move chunks by
// renaming a region file, which Minecraft accepts, so that case is not damage.
static bool check_position(const store_t *store, const stored_chunk_t *stored, chunk_pos_t chunk,
                           cr_error *error) {
    chunk_pos_t own;
    if (!store_has_regions(store)) return true;
    if (!stored_chunk_position(stored, &own)) return fail(error, CR_DAMAGED, "it has no position");
    if (chunk_equals(own, chunk)) return true;
    if (is_minecraft_region_store(store) && region_entry_offset(own) == region_entry_offset(chunk))
        return fail(error, CR_UNSUPPORTED, "it was saved as (%d, %d), so its file has been renamed",
                    own.x, own.z);
    return fail(error, CR_DAMAGED, "its place holds another chunk, (%d, %d)", own.x, own.z);
}

typedef struct {
    const store_t *store;
    chunk_pos_t chunk;
} chunk_in_store_t;

static bool read_neighbour(const void *context, int side, buffer_t *nbt, cr_error *error) {
    const chunk_in_store_t *place = context;
    const int *normal = FACE_NORMALS[side];
    return place->store->read(
        place->store, chunk_offset(place->chunk, normal[AXIS_X], normal[AXIS_Z]), nbt, error);
}

static bool is_all_air(const block_column_t *blocks, const registry_t *registry) {
    state_t spare[SECTION_CELLS];
    for (int section = 0; section < blocks->section_count; section++) {
        const state_t *states = block_column_states(blocks, section, spare);
        for (int cell = 0; cell < SECTION_CELLS; cell++)
            if (registry->height_class[states[cell]] != HEIGHT_CLASS_AIR) return false;
    }
    return true;
}

// Craton's level.dat tells Minecraft to generate air, so Minecraft stores finished, empty chunks
// wherever a player looks past Craton's chunks. They count as missing, and Craton generates them.
static bool is_placeholder(const store_t *store, const stored_chunk_t *stored, chunk_pos_t chunk) {
    if (!store->is_own_chunk || store->takes_unfinished || stored->is_cratons) return false;
    return !store->is_own_chunk(store, chunk) && stored_chunk_is_empty(stored);
}

// For an unfinished chunk. Where Minecraft generates only air, its blocks must be someone's work.
// Elsewhere they are half-made terrain, which Minecraft could not finish if Craton stored it.
static bool is_minecrafts_to_finish(const store_t *store, chunk_pos_t chunk) {
    if (store->format != FORMAT_CRATON) return true;
    return store->has_minecraft_terrain && !store->is_own_chunk(store, chunk);
}

// One of Craton's worlds has such a chunk only if an editor wrote it while the world was open.
static void explain_growth(const store_t *store, const stored_chunk_t *stored, cr_error *error) {
    if (store->format != FORMAT_CRATON || error->status != CR_UNSUPPORTED) return;
    if (extent_equals(extent_grown_for(store->extent, stored), store->extent)) return;
    const cr_error cause = *error;
    error_set(error, cause.status, "%s; open the world again, and it will grow to hold them",
              cause.message);
}

bool store_decode_packed(const store_t *store, chunk_pos_t chunk, const buffer_t *nbt,
                         packed_sections_t *packed, block_column_t **blocks, cr_error *error) {
    stored_chunk_t stored;
    nbt_index_t index;
    *blocks = NULL;
    if (!stored_chunk_parse_indexed(nbt, &index, &stored, error)) return false;
    if (!check_layout(store, &stored, error)) return false;
    if (!check_position(store, &stored, chunk, error)) return false;
    const bool may_be_left_out = !stored.is_finished && !store->takes_unfinished;
    if (may_be_left_out && is_minecrafts_to_finish(store, chunk)) return true;
    if (is_placeholder(store, &stored, chunk)) return true;
    const neighbours_t neighbours = {read_neighbour, &(chunk_in_store_t){store, chunk}};
    if (packed && !may_be_left_out) {
        *blocks = stored_chunk_decode_packed(&stored, neighbours, store->translator, store->extent,
                                             packed, error);
    } else {
        *blocks = stored_chunk_decode(&stored, neighbours, store->translator, store->extent, error);
        if (packed) packed_sections_init(packed, *blocks, store->registry);
    }
    if (!*blocks) {
        explain_growth(store, &stored, error);
        return false;
    }
    const bool is_left_out = may_be_left_out && is_all_air(*blocks, store->registry);
    bool ok = true;
    if (!is_left_out && (*blocks)->entities)
        ok = side_files_complete_entities(store, chunk, *blocks, error);
    if (is_left_out || !ok) {
        block_column_release(*blocks);
        *blocks = NULL;
    }
    return ok;
}

bool store_decode(const store_t *store, chunk_pos_t chunk, const buffer_t *nbt,
                  block_column_t **blocks, cr_error *error) {
    return store_decode_packed(store, chunk, nbt, NULL, blocks, error);
}

static bool load_once(const store_t *store, chunk_pos_t chunk, block_column_t **blocks,
                      cr_error *error) {
    buffer_t nbt = {0};
    bool ok = read_in_place(store, chunk, &nbt, error);
    if (ok && nbt.size > 0) ok = store_decode(store, chunk, &nbt, blocks, error);
    buffer_free(&nbt);
    return ok;
}

bool store_load(const store_t *store, chunk_pos_t chunk, block_column_t **blocks,
                const store_t **culprit, cr_error *error) {
    *blocks = NULL;
    *culprit = store;
    if (store_is_deleted(store, chunk)) return true;
    bool ok = load_once(store, chunk, blocks, error);
    // If another process saves twice during one read, the bytes can look damaged. So try again.
    if (!ok && error->status == CR_DAMAGED) ok = load_once(store, chunk, blocks, error);
    if (!ok) {
        assert(!*blocks);
        const path_t file = store->file_of(store, chunk);
        error_drop_prefix(error, file.text);
        return fail_within(error, "%s: chunk (%d, %d)", file.text, chunk.x, chunk.z);
    }
    if (*blocks || !store->base) return true;
    return store_load(store->base, chunk, blocks, culprit, error);
}

static bool may_leave_out(const store_t *store) {
    return (store->format == FORMAT_ANVIL || store->format == FORMAT_CRATON) &&
           !store->takes_unfinished;
}

bool store_may_leave_out(const store_t *store) {
    return may_leave_out(store) || (store->base && store_may_leave_out(store->base));
}

// A damaged chunk is not left out: it counts as stored, and fails to load.
static bool is_left_out(const store_t *store, chunk_pos_t chunk, const buffer_t *nbt) {
    stored_chunk_t stored;
    cr_error ignored;
    if (!may_leave_out(store)) return false;
    if (!stored_chunk_parse(nbt, &stored, &ignored)) return false;
    if (stored.is_finished && !is_placeholder(store, &stored, chunk)) return false;
    if (store->format != FORMAT_CRATON) return true;
    block_column_t *blocks = NULL;
    const bool is_empty = store_decode(store, chunk, nbt, &blocks, &ignored) && !blocks;
    block_column_release(blocks);
    return is_empty;
}

presence_t store_probe(const store_t *store, chunk_pos_t chunk) {
    if (store_is_deleted(store, chunk)) return PRESENCE_NONE;
    // Craton writes only finished chunks, so those need not be inflated to find out.
    if (store->format == FORMAT_CRATON && region_has_native_record(regions_of(store), chunk))
        return PRESENCE_STORED;
    buffer_t nbt = {0};
    cr_error ignored;
    presence_t presence = PRESENCE_STORED;
    if (!read_in_place(store, chunk, &nbt, &ignored)) presence = PRESENCE_UNREADABLE;
    else if (nbt.size == 0 || is_left_out(store, chunk, &nbt))
        presence = store->base ? store_probe(store->base, chunk) : PRESENCE_NONE;
    buffer_free(&nbt);
    return presence;
}
