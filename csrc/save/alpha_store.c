#include "save/alpha_store.h"

#include <stdlib.h>
#include <string.h>

#include "base/nbt.h"
#include "save/id_table.h"

enum {
    HEIGHT = 128,
    CHUNK_CELLS = PLANE_CELLS * HEIGHT,
    FOLDER_MASK = 63, // chunks are spread over 64 x 64 folders
    RADIX = 36,
    LAST_MCCPP_ID = 84,
    SAMPLED_CHUNKS = 256,
};

typedef struct {
    store_t base;
    id_table_t ids;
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

static path_t chunk_path(const store_t *store, chunk_pos_t chunk) {
    return path_format("%s/%s/%s/c.%s.%s.dat", store->folder.text,
                       base36(chunk.x & FOLDER_MASK).text, base36(chunk.z & FOLDER_MASK).text,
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
    return chunk_is_in_world(*chunk) && !strcmp(path, chunk_path(store, *chunk).text);
}

static bool list_folder(const store_t *store, const char *folder, int depth, chunk_list_t *chunks,
                        cr_error *error) {
    arena_t arena = {0};
    name_list_t names = {0};
    bool ok = folder_list(folder, &arena, &names, error);
    for (int i = 0; ok && i < names.count; i++) {
        const path_t path = path_format("%s/%s", folder, names.items[i]);
        chunk_pos_t chunk;
        if (depth == 0 && is_chunk_file(store, path.text, text_of(names.items[i]), &chunk))
            ok = array_push(chunks, chunk) || fail_no_memory(error);
        else if (depth > 0 && strlen(names.items[i]) <= 2 && path_kind(path.text) == PATH_FOLDER)
            ok = list_folder(store, path.text, depth - 1, chunks, error);
    }
    free(names.items);
    arena_free(&arena);
    return ok;
}

static bool list(const store_t *store, chunk_list_t *chunks, cr_error *error) {
    return list_folder(store, store->folder.text, 2, chunks, error);
}

// Indexed y + 128 z + 2048 x. MC-CPP writes no data values.
typedef struct {
    const uint8_t *ids;
    const uint8_t *data; // nibbles, or NULL
} raw_chunk_t;

static bool find_bytes(nbt_t tag, int size, const uint8_t **bytes) {
    *bytes = nbt_array_bytes(tag);
    return tag.type == NBT_BYTE_ARRAY && nbt_count(tag) == size;
}

static bool read_raw(const store_t *store, chunk_pos_t chunk, buffer_t *storage, raw_chunk_t *raw,
                     cr_error *error) {
    const path_t path = chunk_path(store, chunk);
    nbt_t root;
    if (!nbt_read_file(path.text, storage, &root, error)) return false;
    const nbt_t level = nbt_find(root, "Level");
    const nbt_t data = nbt_find(level, "Data");
    if (!find_bytes(nbt_find(level, "Blocks"), CHUNK_CELLS, &raw->ids))
        return fail(error, CR_DAMAGED, "%s: Level has no Blocks of %d bytes", path.text,
                    CHUNK_CELLS);
    return find_bytes(data, CHUNK_CELLS / 2, &raw->data) || data.type == NBT_END ||
           fail(error, CR_DAMAGED, "%s: Level's Data is not %d bytes", path.text, CHUNK_CELLS / 2);
}

static bool decode_section(const alpha_store_t *store, raw_chunk_t raw, int section,
                           block_column_t *column, cr_error *error) {
    state_t states[SECTION_CELLS];
    for (int cell = 0; cell < SECTION_CELLS; cell++) {
        const block_pos_t at = cell_position(cell);
        const int index = (at.x * SECTION_SIZE + at.z) * HEIGHT + section * SECTION_SIZE + at.y;
        const int id = raw.ids[index];
        const int data = raw.data ? raw.data[index >> 1] >> 4 * (index & 1) & 0xf : 0;
        if (!id_table_state(&store->ids, store->base.registry, id, data, &states[cell], error))
            return false;
    }
    return block_column_set_section(column, store->base.registry, section, states) ||
           fail_no_memory(error);
}

static block_column_t *decode(const alpha_store_t *store, raw_chunk_t raw, cr_error *error) {
    block_column_t *column = allocated(block_column_create(HEIGHT / SECTION_SIZE), error);
    for (int section = 0; column && section < column->section_count; section++) {
        if (decode_section(store, raw, section, column, error)) continue;
        block_column_release(column);
        column = NULL;
    }
    return column;
}

static bool load(const store_t *store, chunk_pos_t chunk, block_column_t **blocks,
                 cr_error *error) {
    buffer_t storage = {0};
    raw_chunk_t raw;
    const bool found = read_raw(store, chunk, &storage, &raw, error);
    *blocks = found ? decode((const alpha_store_t *)store, raw, error) : NULL;
    buffer_free(&storage);
    return *blocks || error->status == CR_NOT_FOUND;
}

// Damaged chunks say nothing here. They are reported when they are loaded.
static bool uses_later_ids(const store_t *store, const chunk_list_t *chunks) {
    buffer_t storage = {0};
    bool found = false;
    for (int i = 0; !found && i < chunks->count; i += 1 + chunks->count / SAMPLED_CHUNKS) {
        raw_chunk_t raw;
        cr_error ignored;
        if (!read_raw(store, chunks->items[i], &storage, &raw, &ignored)) continue;
        for (int cell = 0; cell < CHUNK_CELLS; cell++) found |= raw.ids[cell] > LAST_MCCPP_ID;
    }
    buffer_free(&storage);
    return found;
}

bool alpha_check_id_table(const char *id_table, cr_error *error) {
    return !strcmp(id_table, "auto") || !strcmp(id_table, "minecraft") ||
           !strcmp(id_table, "mccpp") ||
           fail(error, CR_BAD_ARGUMENT, "no id table '%s': choose auto, minecraft or mccpp",
                id_table);
}

static bool load_ids(alpha_store_t *store, bool has_level, const char *id_table, cr_error *error) {
    chunk_list_t chunks = {0};
    const bool is_world =
        list(&store->base, &chunks, error) &&
        (chunks.count > 0 ||
         fail(error, CR_NOT_FOUND, "%s: not a world: it has %s", store->base.folder.text,
              has_level ? "another program's level.dat but no chunk files"
                        : "no level.dat and no chunk files"));
    const bool is_mccpp = !strcmp(id_table, "mccpp") || (!strcmp(id_table, "auto") && !has_level &&
                                                         !uses_later_ids(&store->base, &chunks));
    free(chunks.items);
    const bool ok = is_world &&
                    id_table_load(&store->ids, "minecraft", store->base.registry, error) &&
                    (!is_mccpp || id_table_load(&store->ids, "mccpp", store->base.registry, error));
    id_table_add_packs(&store->ids, store->base.registry);
    return ok;
}

static void close_store(store_t *store) { free(store); }

store_t *alpha_store_open(const char *folder, bool has_level, const char *id_table,
                          registry_t *registry, cr_error *error) {
    alpha_store_t *store = allocated(calloc(1, sizeof *store), error);
    if (!store) return NULL;
    store->base = (store_t){
        .folder = path_format("%s", folder),
        .registry = registry,
        .extent = {0, HEIGHT},
        .list = list,
        .load = load,
        .close = close_store,
    };
    if (load_ids(store, has_level, id_table, error)) return &store->base;
    free(store);
    return NULL;
}
