#include "storage/side_files.h"

#include <assert.h>
#include <string.h>

#include "base/shared.h"
#include "storage/anvil/poi.h"

bool side_files_find(store_t *store, cr_error *error) {
    static const char *const NAMES[SIDE_COUNT] = {"entities", "poi"};
    if (!text_equals(path_name(store->chunk_folder.text), "region")) return true;
    const path_t dimension = path_parent(store->chunk_folder.text);
    for (side_t side = 0; side < SIDE_COUNT; side++) {
        const path_t *folder = &store->sides[side].folder;
        store->sides[side].folder = path_format("%s/%s", dimension.text, NAMES[side]);
        // A folder that cannot be listed is reported when it is needed.
        if (!region_names_scan(&store->sides[side].names, folder->text, error) &&
            !is_tolerable(error))
            return false;
    }
    return true;
}

// `*root` is NBT_END if the chunk has no record.
static bool read_record(region_reader_t *reader, chunk_pos_t chunk, buffer_t *storage, nbt_t *root,
                        cr_error *error) {
    *root = (nbt_t){0};
    bool ok = region_reader_read(reader, chunk, storage, error);
    if (ok && storage->size > 0) ok = nbt_parse(storage->data, storage->size, root, error);
    if (ok) return true;
    const path_t file = region_path(reader->regions, chunk);
    error_drop_prefix(error, file.text);
    return fail_within(error, "%s: chunk (%d, %d)", file.text, chunk.x, chunk.z);
}

static bool read_own_entities(const store_t *store, chunk_pos_t chunk, buffer_t *storage,
                              nbt_t *root, cr_error *error) {
    *root = (nbt_t){0};
    if (!store_has_side_folders(store)) return true;
    region_reader_t reader;
    bool ok = region_reader_open(&reader, side_regions_of(store, SIDE_ENTITIES), chunk, error);
    if (ok) ok = read_record(&reader, chunk, storage, root, error);
    region_reader_close(&reader);
    return ok;
}

static bool copy_entities(const block_column_t *column, buffer_t *storage, entity_list_t *entities,
                          cr_error *error) {
    storage->size = 0;
    buffer_append(storage, column->entities, shared_size(column->entities));
    if (storage->failed) return fail_no_memory(error);
    *entities = entities_in_record(nbt_compound_in(storage));
    return true;
}

// The original may have them inside its own copy of the chunk.
static bool read_base_entities(const store_t *base, chunk_pos_t chunk, buffer_t *storage,
                               entity_list_t *entities, cr_error *error) {
    block_column_t *column = NULL;
    const store_t *culprit = NULL;
    if (!store_load(base, chunk, &column, &culprit, error)) return false;
    const bool ok = column && column->entities
                        ? copy_entities(column, storage, entities, error)
                        : side_files_read_entities(base, chunk, storage, entities, error);
    block_column_release(column);
    return ok;
}

bool side_files_read_entities(const store_t *store, chunk_pos_t chunk, buffer_t *storage,
                              entity_list_t *entities, cr_error *error) {
    *entities = (entity_list_t){0};
    if (store_is_deleted(store, chunk)) return true;
    nbt_t root;
    if (!read_own_entities(store, chunk, storage, &root, error)) return false;
    if (!store_check_in_place(store, error)) return false;
    if (root.type == NBT_END && store->base)
        return read_base_entities(store->base, chunk, storage, entities, error);
    *entities = entities_in_record(root);
    return true;
}

// Minecraft's own upgrade of a whole world leaves entities inside chunks, beside those in the
// folder. So does a crash between Craton's two writes, and then both places have the same ones.
bool side_files_complete_entities(const store_t *store, chunk_pos_t chunk, block_column_t *column,
                                  cr_error *error) {
    assert(column->entities);
    buffer_t storage = {0};
    nbt_t root;
    bool ok = read_own_entities(store, chunk, &storage, &root, error);
    const entity_list_t beside = entities_in_record(root);
    const entity_list_t inside = entities_of(column);
    if (ok && nbt_count(beside.list) > 0)
        ok = entities_set_union(column, beside, inside, entities_common_version(beside, inside),
                                error);
    buffer_free(&storage);
    return ok;
}

// An update of one file, which is opened for writing only if a record changes.
typedef struct {
    const store_t *store;
    region_reader_t reader;
    region_writer_t writer;
    bool is_writing;
    buffer_t old_record, new_record;
} side_update_t;

// Leaves `new_record` empty if the chunk's record need not change.
typedef bool record_maker_t(side_update_t *update, const chunk_snapshot_t *chunk, cr_error *error);

static bool has_record(const side_update_t *update, chunk_pos_t chunk) {
    if (update->reader.file.descriptor < 0) return false;
    return run_is_stored(region_entry(&update->reader.header[region_entry_offset(chunk)]));
}

// Whether the record belongs to an earlier chunk, which was deleted.
static bool has_orphaned_record(const side_update_t *update, chunk_pos_t chunk) {
    return store_is_deleted(update->store, chunk) && has_record(update, chunk);
}

static bool has_new_entities(const chunk_snapshot_t *chunk) {
    if (!chunk->blocks || !chunk->blocks->entities) return false;
    return !chunk->stored || !columns_hold_same_entities(chunk->blocks, chunk->stored);
}

static bool make_entity_record(side_update_t *update, const chunk_snapshot_t *chunk,
                               cr_error *error) {
    (void)error;
    const entity_list_t none = {.version = DATA_VERSION};
    if (has_new_entities(chunk))
        entities_put_record(&update->new_record, entities_of(chunk->blocks), &chunk->position);
    else if (has_orphaned_record(update, chunk->position))
        entities_put_record(&update->new_record, none, &chunk->position);
    return true;
}

// Without the stored blocks to compare with, only the sections that have a list are looked at.
// Minecraft makes the others' when it loads the chunk.
static bool make_poi_record(side_update_t *update, const chunk_snapshot_t *chunk, cr_error *error) {
    const store_t *store = update->store;
    if (has_orphaned_record(update, chunk->position)) {
        poi_put_empty(&update->new_record);
        return true;
    }
    if (!chunk->blocks) return true;
    nbt_t record;
    // Minecraft rebuilds a damaged record, so it does not stop the save.
    if (!read_record(&update->reader, chunk->position, &update->old_record, &record, error))
        return error->status == CR_DAMAGED || error->status == CR_UNSUPPORTED;
    const uint64_t sections = chunk->stored
                                  ? columns_differing_sections(chunk->blocks, chunk->stored)
                                  : poi_sections(record, store->extent);
    const placed_column_t placed = {chunk->blocks, store->registry, store->extent};
    poi_put_updated(&update->new_record, record, placed, chunk->position, sections,
                    chunk->blocks->tags_version);
    return true;
}

static bool begin_writing(side_update_t *update, chunk_pos_t any_chunk, cr_error *error) {
    if (update->is_writing) return true;
    if (!folder_make(update->reader.regions.folder, error)) return false;
    update->is_writing = true;
    return region_writer_open(&update->writer, update->reader.regions, any_chunk, error);
}

static bool write_record(side_update_t *update, chunk_pos_t chunk, cr_error *error) {
    if (update->new_record.failed) return fail_no_memory(error);
    // After a failure, a record that looks right may not be on the disk. Committing puts it there.
    if (update->store->has_failed_write && has_record(update, chunk) &&
        !begin_writing(update, chunk, error))
        return false;
    if (update->new_record.size == 0) return true;
    if (!begin_writing(update, chunk, error)) return false;
    return region_writer_put(&update->writer, chunk, &update->new_record, error);
}

// The folder is synced even for an old file, whose writer may have been killed before it did so.
static bool commit(side_update_t *update, cr_error *error) {
    if (!region_writer_commit(&update->writer, error)) return false;
    return folder_sync(update->writer.regions.folder, error);
}

static bool update_file(const store_t *store, side_t side, record_maker_t *make_record,
                        const chunk_snapshot_t *chunks, int count, cr_error *error) {
    side_update_t update = {.store = store};
    const regions_t regions = side_regions_of(store, side);
    bool ok = region_reader_open(&update.reader, regions, chunks[0].position, error);
    const bool is_beyond_use = !ok && side == SIDE_POI && error->status == CR_DAMAGED;
    for (int i = 0; ok && i < count; i++) {
        update.new_record.size = 0;
        ok = make_record(&update, &chunks[i], error);
        if (ok) ok = write_record(&update, chunks[i].position, error);
    }
    if (ok && update.is_writing) ok = commit(&update, error);
    if (update.is_writing) region_writer_close(&update.writer);
    region_reader_close(&update.reader);
    buffer_free(&update.old_record);
    buffer_free(&update.new_record);
    return ok || is_beyond_use;
}

bool side_files_write(const store_t *store, const chunk_snapshot_t *chunks, int count,
                      cr_error *error) {
    assert(count > 0);
    if (!store_has_side_folders(store)) return true;
    bool may_change_entities = false;
    for (int i = 0; i < count; i++)
        may_change_entities |=
            has_new_entities(&chunks[i]) || store_is_deleted(store, chunks[i].position);
    if (may_change_entities &&
        !update_file(store, SIDE_ENTITIES, make_entity_record, chunks, count, error))
        return false;
    return update_file(store, SIDE_POI, make_poi_record, chunks, count, error);
}
