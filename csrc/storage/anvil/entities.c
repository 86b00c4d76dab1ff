#include "storage/anvil/entities.h"

#include <xxhash.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "storage/level/level.h"
#include "storage/upgrade/convert.h"

entity_list_t entities_in_record(nbt_t root) {
    const nbt_t list = nbt_find(root, "Entities");
    return (entity_list_t){.list = list.type == NBT_LIST ? list : (nbt_t){0},
                           .version = (int)nbt_integer(nbt_find(root, "DataVersion"), 0)};
}

// Entities from before 1.9 have no version, and Minecraft upgrades a record that states none.
static void put_tags(buffer_t *out, entity_list_t entities) {
    if (entities.version > 0) nbt_put_integer(out, "DataVersion", NBT_INT, entities.version);
    if (entities.list.type == NBT_LIST) {
        nbt_put_header(out, NBT_LIST, text_of("Entities"));
        nbt_put_payload(out, entities.list);
    } else {
        nbt_begin_list(out, "Entities", NBT_END, 0);
    }
}

void entities_put_record(buffer_t *out, entity_list_t entities, const chunk_pos_t *position) {
    nbt_begin_compound(out, "");
    put_tags(out, entities);
    if (position) nbt_put_ints(out, "Position", (int32_t[]){position->x, position->z}, 2);
    nbt_end_compound(out);
}

entity_list_t entities_of(const block_column_t *column) {
    const uint8_t *tags = column->entities;
    if (!tags) return (entity_list_t){0};
    return entities_in_record(
        (nbt_t){.type = NBT_COMPOUND, .payload = tags, .end = tags + shared_size(tags)});
}

bool entities_set(block_column_t *column, entity_list_t entities) {
    buffer_t tags = {0};
    put_tags(&tags, entities);
    nbt_end_compound(&tags);
    uint8_t *kept = tags.failed ? NULL : shared_copy(tags.data, tags.size);
    buffer_free(&tags);
    if (!kept) return false;
    shared_release(column->entities, NULL);
    column->entities = kept;
    return true;
}

int entities_common_version(entity_list_t first, entity_list_t second) {
    if (nbt_count(first.list) == 0) return second.version;
    if (nbt_count(second.list) == 0 || first.version == second.version) return first.version;
    return max_int(max_int(first.version, second.version), DATA_VERSION);
}

// An entity is known by its UUID. One that is too old to have any is known by all its tags.
static uint64_t identity_of(nbt_t entity) {
    const nbt_t uuid = nbt_find(entity, "UUID");
    const nbt_t half = nbt_find(entity, "UUIDLeast");
    const nbt_t known_by = uuid.type ? uuid : half.type ? half : entity;
    return XXH3_64bits(known_by.payload, (size_t)(known_by.end - known_by.payload));
}

typedef struct {
    int version;
    map_t identities; // of the first list
    buffer_t payloads;
    int count;
} union_t;

static bool add_list(union_t *all, entity_list_t entities, bool is_first, cr_error *error) {
    const version_change_t change = {entities.version, all->version};
    buffer_t converted = {0};
    bool ok = true;
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(entities.list); ok && nbt_next(&cursor, &entity);) {
        if (entity.type != NBT_COMPOUND) continue;
        converted.size = 0;
        ok = convert_entity(entity, change, &converted, error);
        if (!ok || converted.size == 0) continue;
        const uint64_t identity = identity_of(nbt_compound_in(&converted));
        if (is_first) all->payloads.failed |= !map_put(&all->identities, identity, 0);
        else if (map_get(&all->identities, identity) != MAP_ABSENT) continue;
        buffer_append(&all->payloads, converted.data, converted.size);
        all->count++;
    }
    buffer_free(&converted);
    return ok;
}

bool entities_set_union(block_column_t *column, entity_list_t first, entity_list_t second,
                        int version, cr_error *error) {
    union_t all = {.version = version};
    buffer_t list = {0};
    bool ok = add_list(&all, first, true, error);
    if (ok) ok = add_list(&all, second, false, error);
    nbt_put_compounds(&list, NULL, &all.payloads, all.count);
    if (ok && (list.failed || !entities_set(column, (entity_list_t){nbt_list_in(&list), version})))
        ok = fail_no_memory(error);
    buffer_free(&list);
    buffer_free(&all.payloads);
    map_free(&all.identities);
    return ok;
}
