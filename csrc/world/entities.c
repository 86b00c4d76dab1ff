#include "world/entities.h"

#include <assert.h>

#include "base/shared.h"
#include "storage/side_files.h"
#include "storage/upgrade/versions.h"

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
static int version_to_hold(const world_t *world, const block_column_t *column,
                           entity_list_t present, entity_list_t added) {
    if (!world_is_edited_in_place(world)) return entities_common_version(present, added);
    return present.version >= VERSION_1_18 ? present.version : column->tags_version;
}

bool world_add_entities(world_t *world, int slot, entity_list_t added, cr_error *error) {
    block_column_t *column = world->chunks.blocks[slot];
    assert(column && shared_is_unique(column));
    if (nbt_count(added.list) == 0) return true;
    if (world_has_folder_to_save(world) && !store_has_side_folders(world->store))
        return fail(error, CR_REFUSED,
                    "%s: entities cannot be added to %s world with no entities folder",
                    world->store->folder.text, world->store->format_name);
    buffer_t storage = {0};
    entity_list_t present;
    bool ok = world_read_entities(world, slot, &storage, &present, error);
    if (ok)
        ok = entities_set_union(column, added, present,
                                version_to_hold(world, column, present, added), error);
    buffer_free(&storage);
    return ok;
}
