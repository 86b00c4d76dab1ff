#include "world/journal.h"

#include <stdlib.h>
#include <string.h>

#include "codec/compress.h"
#include "storage/anvil/whole_chunk.h"
#include "storage/level/craton_dat.h"

// Some ten thousand chunks, which is far more than playing changes between two saves.
enum { JOURNAL_SIZE_LIMIT = 48 << 20 };

typedef ARRAY_OF(chunk_snapshot_t) snapshots_t;

static path_t journal_name(const store_t *store) {
    return path_format("%s" JOURNAL_SUFFIX, craton_dat_name(store->dimension.text).text);
}

static path_t journal_path(const store_t *store) {
    return path_format("%s/%s", store->folder.text, journal_name(store).text);
}

static bool put_chunks(buffer_t *out, const store_t *store, const chunk_snapshot_t *chunks,
                       int count, cr_error *error) {
    arena_t scratch = {0};
    buffer_t nbt = {0};
    buffer_t deflated = {0};
    bool ok = true;
    nbt_begin_list(out, "Chunks", NBT_BYTE_ARRAY, count);
    for (int i = 0; ok && i < count && out->size <= JOURNAL_SIZE_LIMIT; i++) {
        nbt.size = deflated.size = 0;
        ok = whole_chunk_put(&nbt, store, &chunks[i], NULL, &scratch, error);
        if (ok) ok = deflate_chunk(nbt.data, nbt.size, &deflated, error);
        uint8_t *bytes = ok ? nbt_put_array(out, NULL, NBT_BYTE_ARRAY, (int)deflated.size) : NULL;
        if (bytes) memcpy(bytes, deflated.data, deflated.size);
    }
    buffer_free(&deflated);
    buffer_free(&nbt);
    arena_free(&scratch);
    return ok;
}

bool journal_write(store_t *store, const level_t *level, const chunk_snapshot_t *chunks, int count,
                   cr_error *error) {
    if (!store_check_still_ours(store, error)) return false;
    buffer_t nbt = {0};
    nbt_begin_compound(&nbt, "");
    craton_dat_put(&nbt, level, NULL);
    bool ok = put_chunks(&nbt, store, chunks, count, error);
    nbt_end_compound(&nbt);
    if (ok && nbt.size > JOURNAL_SIZE_LIMIT) {
        ok = journal_remove(store, error);
    } else if (ok) {
        store->may_have_journal = true;
        ok = level_file_write(store->folder.text, journal_name(store).text, false, &nbt, error);
    }
    buffer_free(&nbt);
    return ok;
}

// The removal must be durable, or the journal could later undo a newer save.
bool journal_remove(store_t *store, cr_error *error) {
    if (!store->may_have_journal) return true;
    if (!store_check_still_ours(store, error)) return false;
    if (!file_remove(journal_path(store).text, error)) return false;
    store->may_have_journal = !folder_sync(store->folder.text, error);
    return !store->may_have_journal;
}

static bool read_chunk(nbt_t bytes, const store_t *store, buffer_t *nbt, snapshots_t *chunks,
                       cr_error *error) {
    if (bytes.type != NBT_BYTE_ARRAY) return fail(error, CR_DAMAGED, "a chunk is not an array");
    if (!inflate_bytes(WRAPPING_ZLIB, nbt_array_bytes(bytes), (size_t)nbt_count(bytes), nbt, error))
        return false;
    chunk_pos_t position;
    block_column_t *column = NULL;
    if (!whole_chunk_read(nbt, store->extent, store->translator, &position, &column, error))
        return false;
    if (array_push(chunks, (chunk_snapshot_t){.position = position, .blocks = column})) return true;
    block_column_release(column);
    return fail_no_memory(error);
}

static bool read_chunks(nbt_t list, const store_t *store, snapshots_t *chunks, cr_error *error) {
    buffer_t nbt = {0};
    bool ok = true;
    nbt_t item;
    for (nbt_cursor_t cursor = nbt_children(list); ok && nbt_next(&cursor, &item);)
        ok = read_chunk(item, store, &nbt, chunks, error);
    buffer_free(&nbt);
    return ok;
}

// Minecraft drops Craton's tag from level.dat. What was played there since must not be undone.
static bool is_overtaken(nbt_t journal, const level_t *level) {
    const nbt_t data = nbt_find(level->stored, "Data");
    return nbt_find(data, "Craton").type == NBT_END &&
           nbt_integer(nbt_find(data, "LastPlayed"), 0) >
               nbt_integer(nbt_find(journal, "LastPlayed"), 0);
}

static bool read_journal(store_t *store, level_t *level, snapshots_t *chunks, cr_error *error) {
    buffer_t storage = {0};
    nbt_t root;
    level_t saved = {0};
    bool ok = nbt_read_file(journal_path(store).text, &storage, &root, error);
    if (ok && !is_overtaken(root, level)) {
        ok = craton_dat_parse(root, store->registry, &saved, error);
        if (ok) ok = read_chunks(nbt_find(root, "Chunks"), store, chunks, error);
        if (ok) level_copy_progress(level, &saved);
    }
    buffer_free(&storage);
    return ok;
}

// A damaged journal is dropped. Each chunk is then still wholly old or wholly new.
bool journal_recover(store_t *store, level_t *level, cr_error *error) {
    store->may_have_journal = path_kind(journal_path(store).text) != PATH_MISSING;
    if (!store->may_have_journal) return true;
    snapshots_t chunks = {0};
    bool ok = read_journal(store, level, &chunks, error);
    if (ok && chunks.count > 0) {
        store->has_failed_write = true; // what the files show may not be on the disk
        ok = store->write(store, level, chunks.items, chunks.count, error);
        store->has_failed_write = !ok;
    } else if (!ok) {
        ok = error->status == CR_DAMAGED;
    }
    for (int i = 0; i < chunks.count; i++) block_column_release(chunks.items[i].blocks);
    free(chunks.items);
    if (!ok) return false;
    return journal_remove(store, error);
}
