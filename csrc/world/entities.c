#include "world/entities.h"

#include <assert.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "storage/side_files.h"
#include "storage/upgrade/versions.h"
#include "world/in_place.h"

bool world_read_entities(const world_t *world, int slot, buffer_t *storage, entity_list_t *entities,
                         cr_error *error) {
    const block_column_t *column = world->chunks.blocks[slot];
    *entities = column ? entities_of(column) : (entity_list_t){0};
    if (!column || column->entities || !world->store) return true;
    return side_files_read_entities(world->store, world->chunks.position[slot], storage, entities,
                                    error);
}

// An older Minecraft could not read a record that was newer than the chunk. One that is older than
// 1.18 is upgraded, since nothing converts down that far.
static int version_in_place(const block_column_t *column, entity_list_t present) {
    return present.version >= VERSION_1_18 ? present.version : column->tags_version;
}

static int version_to_hold(const world_t *world, const block_column_t *column,
                           entity_list_t present, entity_list_t added) {
    if (world_is_edited_in_place(world)) return version_in_place(column, present);
    return entities_common_version(present, added);
}

int world_entities_version(const world_t *world, int slot, entity_list_t present, int added) {
    if (world_is_edited_in_place(world))
        return version_in_place(world->chunks.blocks[slot], present);
    return nbt_count(present.list) == 0 ? added : max_int(present.version, added);
}

bool world_lacks_entities(const world_t *world) {
    if (!world->store) return world->recorded.lacks_entities;
    return world_has_folder_to_save(world) && !store_has_side_folders(world->store);
}

static bool check_has_folder(const world_t *world, cr_error *error) {
    if (!world_lacks_entities(world)) return true;
    if (!world->store) return fail(error, CR_REFUSED, "the recorded world has no entities");
    return fail(error, CR_REFUSED,
                "%s: entities cannot be added to %s world with no entities folder",
                world->store->folder.text, world->store->format_name);
}

bool world_check_holds_entities(const world_t *world, int slot, cr_error *error) {
    const chunk_pos_t chunk = world->chunks.position[slot];
    if (!check_has_folder(world, error) || !in_place_check_chunk(world, chunk, error)) return false;
    if (world->chunks.blocks[slot]) return true;
    return fail(error, CR_REFUSED, "chunk (%d, %d) is missing or damaged", chunk.x, chunk.z);
}

bool world_add_entities(world_t *world, int slot, entity_list_t added, cr_error *error) {
    block_column_t *column = world->chunks.blocks[slot];
    assert(column && shared_is_unique(column));
    if (nbt_count(added.list) == 0) return true;
    if (!check_has_folder(world, error)) return false;
    buffer_t storage = {0};
    entity_list_t present;
    bool ok = world_read_entities(world, slot, &storage, &present, error);
    if (ok)
        ok = entities_set_union(column, added, present,
                                version_to_hold(world, column, present, added), error);
    buffer_free(&storage);
    return ok;
}

bool world_set_entities(world_t *world, int slot, entity_list_t entities, cr_error *error) {
    if (!world_check_holds_entities(world, slot, error)) return false;
    const chunk_pos_t chunk = world->chunks.position[slot];
    listeners_notify(&world->listeners, before_change, chunk);
    block_column_t *column = chunk_table_writable_blocks(&world->chunks, slot);
    if (!column || !entities_set(column, entities)) return fail_no_memory(error);
    chunk_table_mark_edited(&world->chunks, slot);
    listeners_notify(&world->listeners, chunk_changed, chunk, CHANGE_OTHER);
    return true;
}

const block_column_t *world_column_with_entities(const world_t *world, chunk_pos_t chunk,
                                                 const block_column_t *column) {
    block_column_t *whole = shared_retain(column);
    if (column->entities || !world->store) return whole;
    buffer_t storage = {0};
    entity_list_t stored;
    cr_error error;
    bool ok = true;
    if (!side_files_read_entities(world->store, chunk, &storage, &stored, &error))
        ok = is_tolerable(&error);
    else if (nbt_count(stored.list) > 0)
        ok = block_column_make_unique(&whole) && entities_set(whole, stored);
    buffer_free(&storage);
    if (ok) return whole;
    block_column_release(whole);
    return NULL;
}

typedef struct {
    const store_t *store;
    chunk_pos_t region;
    region_reader_t reader;
} open_region_t;

struct entity_reader {
    const world_t *world;
    ARRAY_OF(open_region_t *) regions;
    buffer_t storage;
};

entity_reader_t *entity_reader_create(const world_t *world, cr_error *error) {
    entity_reader_t *reader = allocated(calloc(1, sizeof *reader), error);
    if (reader) reader->world = world;
    return reader;
}

static void close_regions(entity_reader_t *reader) {
    for (int i = 0; i < reader->regions.count; i++) {
        region_reader_close(&reader->regions.items[i]->reader);
        free(reader->regions.items[i]);
    }
    reader->regions.count = 0;
}

void entity_reader_destroy(entity_reader_t *reader) {
    if (!reader) return;
    close_regions(reader);
    free((void *)reader->regions.items);
    buffer_free(&reader->storage);
    free(reader);
}

// NULL if the file cannot be read.
static const region_reader_t *open_region(entity_reader_t *reader, const store_t *store,
                                          chunk_pos_t chunk) {
    enum { OPEN_LIMIT = 18 }; // the widest ticking area touches nine regions, in two stores
    for (int i = 0; i < reader->regions.count; i++) {
        const open_region_t *open = reader->regions.items[i];
        if (open->store == store && chunk_equals(open->region, region_of(chunk)))
            return &open->reader;
    }
    if (reader->regions.count == OPEN_LIMIT) close_regions(reader);
    open_region_t *open = array_reserve(&reader->regions, 1) ? malloc(sizeof *open) : NULL;
    if (!open) return NULL;
    open->store = store;
    open->region = region_of(chunk);
    cr_error ignored;
    if (!region_reader_open(&open->reader, side_regions_of(store, SIDE_ENTITIES), chunk,
                            &ignored)) {
        region_reader_close(&open->reader);
        free(open);
        return NULL;
    }
    reader->regions.items[reader->regions.count++] = open;
    return &open->reader;
}

// In doubt it is false, and the full read then reports the cause.
static bool lacks_record(entity_reader_t *reader, const store_t *store, chunk_pos_t chunk) {
    if (!store_has_side_folders(store)) return true;
    const region_reader_t *region = open_region(reader, store, chunk);
    if (!region || region->linear) return false;
    if (region->file.descriptor < 0) return true;
    return !run_is_stored(region_entry(&region->header[region_entry_offset(chunk)]));
}

bool entity_reader_read(entity_reader_t *reader, int slot, entity_list_t *entities,
                        cr_error *error) {
    const world_t *world = reader->world;
    const block_column_t *column = world->chunks.blocks[slot];
    const chunk_pos_t chunk = world->chunks.position[slot];
    const store_t *store = world->store;
    if (!column || column->entities || !store || !lacks_record(reader, store, chunk))
        return world_read_entities(world, slot, &reader->storage, entities, error);
    *entities = (entity_list_t){0};
    if (!store->base) return true;

    // A chunk that came from the original would hold any entities that lie inside it there.
    if (!(world->chunks.flags[slot] & CHUNK_UNTOUCHED))
        return world_read_entities(world, slot, &reader->storage, entities, error);
    if (lacks_record(reader, store->base, chunk)) return true;
    return side_files_read_entities(store->base, chunk, &reader->storage, entities, error);
}
