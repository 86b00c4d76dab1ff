#include "storage/alpha/store.h"

#include <stdlib.h>
#include <string.h>

#include "codec/compress.h"
#include "storage/alpha/encode.h"
#include "storage/level/craton_dat.h"

enum {
    FOLDER_COUNT = 64, // chunks are spread over 64 x 64 folders
    RADIX = 36,
    SAMPLED_CHUNKS = 256,
    LISTED_FOR_SAMPLE = 4096,
};

typedef struct {
    store_t base;
    // The folders whose names are known to be durable: a bit for each z, in a word for each x.
    uint64_t synced[FOLDER_COUNT];
} alpha_store_t;

typedef struct {
    char text[16];
} base36_t;

static base36_t base36(int value) {
    base36_t result = {"-"};
    int length = value < 0;
    const int magnitude = abs(value);
    int power = 1;
    while (magnitude / power >= RADIX) power *= RADIX;
    for (; power > 0; power /= RADIX)
        result.text[length++] = "0123456789abcdefghijklmnopqrstuvwxyz"[magnitude / power % RADIX];
    return result;
}

static int folder_index(int coordinate) { return coordinate & (FOLDER_COUNT - 1); }

static path_t file_of(const store_t *store, chunk_pos_t chunk) {
    return path_format("%s/%s/%s/c.%s.%s.dat", store->chunk_folder.text,
                       base36(folder_index(chunk.x)).text, base36(folder_index(chunk.z)).text,
                       base36(chunk.x).text, base36(chunk.z).text);
}

// A file counts only if it lies exactly where its chunk would be looked for.
static bool is_chunk_file(const store_t *store, const char *path, text_t name, chunk_pos_t *chunk) {
    int64_t x = 0;
    int64_t z = 0;
    if (!text_equals(text_split(&name, '.'), "c") ||
        !text_to_integer(text_split(&name, '.'), RADIX, &x) ||
        !text_to_integer(text_split(&name, '.'), RADIX, &z))
        return false;
    *chunk = (chunk_pos_t){(int32_t)x, (int32_t)z};
    return chunk_is_in_world(*chunk) && !strcmp(path, file_of(store, *chunk).text);
}

static bool list_folder(const store_t *store, const char *folder, int depth, int limit,
                        chunk_list_t *chunks, cr_error *error) {
    arena_t arena = {0};
    name_list_t names = {0};
    bool ok = folder_list_if_any(folder, &arena, &names, error);
    for (int i = 0; ok && i < names.count && chunks->count < limit; i++) {
        const path_t path = path_format("%s/%s", folder, names.items[i]);
        chunk_pos_t chunk;
        if (depth == 0 && is_chunk_file(store, path.text, text_of(names.items[i]), &chunk))
            ok = array_push(chunks, chunk) || fail_no_memory(error);
        else if (depth > 0 && strlen(names.items[i]) <= 2)
            ok = list_folder(store, path.text, depth - 1, limit, chunks, error);
    }
    free(names.items);
    arena_free(&arena);
    return ok;
}

static bool list(const store_t *store, chunk_list_t *chunks, damages_t *damages, cr_error *error) {
    (void)damages;
    return list_folder(store, store->chunk_folder.text, 2, INT32_MAX, chunks, error);
}

static bool read_chunk(const store_t *store, chunk_pos_t chunk, buffer_t *nbt, cr_error *error) {
    buffer_t file = {0};
    nbt->size = 0;
    const path_t path = file_of(store, chunk);
    if (!file_read_all(path.text, INFLATED_SIZE_LIMIT, &file, error)) {
        buffer_free(&file);
        if (error->status != CR_NOT_FOUND) return false;
        return path_confirm_missing(path.text, error);
    }
    const bool is_inflated = inflate_bytes(WRAPPING_GZIP, file.data, file.size, nbt, error);
    buffer_free(&file);
    if (!is_inflated) return false;
    if (nbt->size == 0) return fail(error, CR_DAMAGED, "it is empty");
    return true;
}

static bool make_folders(alpha_store_t *store, chunk_pos_t chunk, const char *inner,
                         cr_error *error) {
    uint64_t *synced = &store->synced[folder_index(chunk.x)];
    const uint64_t bit = UINT64_C(1) << folder_index(chunk.z);
    if (*synced & bit) return true;
    if (!*synced && !folder_make(path_parent(inner).text, error)) return false;
    if (!folder_make(inner, error)) return false;
    *synced |= bit;
    return true;
}

// The old file is read first, so that the tags which Craton does not use are kept.
static bool encode_file(const store_t *store, const chunk_snapshot_t *chunk, buffer_t *file,
                        cr_error *error) {
    buffer_t old = {0};
    buffer_t nbt = {0};
    bool ok = read_chunk(store, chunk->position, &old, error);
    if (ok && old.size == 0) ok = store_check_file(store, chunk->position, error);
    if (ok) ok = alpha_encode(store, chunk, &old, &nbt, error);
    if (ok) ok = deflate_bytes(WRAPPING_GZIP, nbt.data, nbt.size, file, error);
    buffer_free(&old);
    buffer_free(&nbt);
    return ok;
}

static bool write_chunk(alpha_store_t *store, const chunk_snapshot_t *chunk, cr_error *error) {
    const path_t path = file_of(&store->base, chunk->position);
    buffer_t file = {0};
    bool ok = encode_file(&store->base, chunk, &file, error);
    if (!ok) {
        error_drop_prefix(error, path.text);
        error_prefix(error, "%s", path.text);
    }
    if (ok) ok = make_folders(store, chunk->position, path_parent(path.text).text, error);
    if (ok) ok = file_replace(path.text, file.data, file.size, error);
    if (ok) ok = store_note_file(&store->base, chunk->position, error);
    buffer_free(&file);
    return ok;
}

// One chunk that cannot be written does not keep the others from being saved.
static bool write_all(store_t *store, const level_t *level, chunk_snapshot_t *chunks, int count,
                      cr_error *error) {
    if (!store_check_still_ours(store, error)) return false;
    bool ok = true;
    cr_error later_error; // the first failure is the one reported
    for (int i = 0; i < count; i++)
        ok &= write_chunk((alpha_store_t *)store, &chunks[i], ok ? error : &later_error);
    if (level->has_player)
        ok &= craton_dat_write(store->chunk_folder.text, false, level, NULL,
                               ok ? error : &later_error);
    return ok;
}

bool alpha_store_make_writable(store_t *store, cr_error *error) {
    if (!translator_ids(store->translator, error)) return false;
    if (!store_lock(store, error)) return false;
    store->write = write_all;
    store->holds = alpha_holds;
    return true;
}

store_t *alpha_store_plain(const char *folder, registry_t *registry, cr_error *error) {
    store_t *store = store_allocate(sizeof(alpha_store_t), FORMAT_ALPHA, folder, registry, error);
    if (!store) return NULL;
    store->format_name = "an Alpha";
    store->extent = (extent_t){0, OLD_HEIGHT};
    store->list = list;
    store->read = read_chunk;
    store->file_of = file_of;
    return store;
}

// Samples the chunks for an id that MC-CPP does not have, which shows that the world is
// Minecraft's. A pack's own ids do not count. Damaged chunks are skipped, and reported when they
// are loaded.
static bool find_ids_beyond_mccpp(const store_t *store, const chunk_list_t *chunks, bool *found,
                                  cr_error *error) {
    bool is_pack_id[UINT8_MAX + 1] = {0};
    for (int i = 0; i < store->registry->block_count; i++)
        is_pack_id[store->registry->blocks[i].numeric_id] = true;
    buffer_t nbt = {0};
    bool ok = true;
    for (int i = 0; ok && !*found && i < chunks->count; i += 1 + chunks->count / SAMPLED_CHUNKS) {
        stored_chunk_t stored;
        bool is_read = read_chunk(store, chunks->items[i], &nbt, error);
        if (is_read) is_read = stored_chunk_parse(&nbt, &stored, error);
        ok = is_read || is_tolerable(error);
        if (!is_read || stored.column_ids.type != NBT_BYTE_ARRAY) continue;
        const uint8_t *ids = nbt_array_bytes(stored.column_ids);
        for (int cell = nbt_count(stored.column_ids) - 1; cell >= 0; cell--)
            *found |= ids[cell] > LAST_MCCPP_ID && !is_pack_id[ids[cell]];
    }
    buffer_free(&nbt);
    return ok;
}

bool alpha_check_id_table(const char *id_table, cr_error *error) {
    if (!strcmp(id_table, "auto") || !strcmp(id_table, "minecraft") || !strcmp(id_table, "mccpp"))
        return true;
    return fail(error, CR_BAD_ARGUMENT, "no id table '%s': choose auto, minecraft or mccpp",
                id_table);
}

// Reads the craton.dat of a world that was played in place. It holds no blocks, so a damaged one is
// ignored.
static bool read_player(const store_t *store, level_t *level, cr_error *error) {
    level_t own = *level;
    if (!craton_dat_read(path_format("%s/" CRATON_DAT_NAME, store->chunk_folder.text).text,
                         store->registry, &own, error))
        return error->status == CR_NOT_FOUND || error->status == CR_DAMAGED;
    *level = own;
    level->is_native = false;
    return true;
}

// All that sets an MC-CPP world apart from an Alpha one, besides the ids that it can hold.
static void mark_as_mccpp(store_t *store) {
    store->format = FORMAT_MCCPP;
    store->format_name = "an MC-CPP";
    store->edge_generator = "flat";
    store->id_table = store->translator->extra_id_table = "mccpp";
}

bool alpha_store_find(const char *world, const char *dimension, bool has_level,
                      const char *id_table, registry_t *registry, level_t *level, store_t **store,
                      cr_error *error) {
    store_t *found = alpha_store_plain(world, registry, error);
    if (!found) return false;
    found->chunk_folder = path_format("%s", dimension);
    found->has_chunk_folder = true;
    const bool must_sample = !strcmp(id_table, "auto") && !has_level;
    chunk_list_t chunks = {0};
    bool has_later_ids = false;
    bool ok = list_folder(found, dimension, 2, must_sample ? LISTED_FOR_SAMPLE : 1, &chunks, error);
    if (ok && chunks.count > 0) ok = read_player(found, level, error);
    if (ok && must_sample) ok = find_ids_beyond_mccpp(found, &chunks, &has_later_ids, error);
    if (!strcmp(id_table, "mccpp") || (must_sample && !has_later_ids)) mark_as_mccpp(found);
    if (ok && chunks.count > 0) *store = found;
    else store_close(found);
    free(chunks.items);
    return ok;
}
