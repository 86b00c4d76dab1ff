#include "storage/structure/uuids.h"

#include <stdlib.h>
#include <xxhash.h>

#include "base/numbers.h"
#include "storage/structure/spatial_tags.h"

enum { UUID_INTS = 4, HALF_BYTES = 8, STEPS_PER_BLOCK = 1024 };

// NULL unless the tag is four ints. Most are arrays, and a few are lists.
static const uint8_t *uuid_bytes(nbt_t tag) {
    const bool has_ints =
        tag.type == NBT_INT_ARRAY || (tag.type == NBT_LIST && tag.payload[0] == NBT_INT);
    return has_ints && nbt_count(tag) == UUID_INTS ? tag.end - UUID_SIZE : NULL;
}

static uint64_t hash_uuid(uint64_t hash, const uint8_t bytes[UUID_SIZE]) {
    hash = hash_combine(hash, (int64_t)load_big_endian(bytes, HALF_BYTES));
    return hash_combine(hash, (int64_t)load_big_endian(bytes + HALF_BYTES, HALF_BYTES));
}

uint64_t uuid_hash_entity(uint64_t hash, nbt_t entity) {
    const uint8_t *bytes = uuid_bytes(nbt_find(entity, "UUID"));
    hash = bytes ? hash_uuid(hash, bytes) : hash_combine(hash, 0);
    nbt_t passenger;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(entity, "Passengers"));
         nbt_next(&cursor, &passenger);)
        hash = uuid_hash_entity(hash, passenger);
    return hash;
}

// The position is rounded, since moving it to a structure and back may change its last bits. Adding
// zero turns -0 into 0.
static uint64_t hash_place(text_t id, point_t position) {
    const double steps[AXIS_COUNT] = {round(position.x * STEPS_PER_BLOCK) + 0.0,
                                      round(position.y * STEPS_PER_BLOCK) + 0.0,
                                      round(position.z * STEPS_PER_BLOCK) + 0.0};
    return XXH3_64bits_withSeed(steps, sizeof steps, XXH3_64bits(id.data, id.length));
}

bool uuid_note_present(uuid_renewal_t *renewal, nbt_t entity) {
    const nbt_t uuid = nbt_find(entity, "UUID");
    const uint8_t *bytes = uuid.type == NBT_INT_ARRAY ? uuid_bytes(uuid) : NULL;
    point_t position;
    if (!bytes || !nbt_read_point(nbt_find(entity, "Pos"), &position)) return true;
    const uint64_t place = hash_place(nbt_string(nbt_find(entity, "id")), position);
    present_entity_t present = {.next = map_get(&renewal->present_by_place, place)};
    memcpy(present.uuid.bytes, bytes, UUID_SIZE);
    if (!array_push(&renewal->present, present)) return false;
    return map_put(&renewal->present_by_place, place, renewal->present.count - 1);
}

// The UUID of an entity that this one replaces. False if there is none.
static bool take_present_uuid(uuid_renewal_t *renewal, nbt_node_t *entity, entity_uuid_t *uuid) {
    point_t position;
    if (!node_read_point(node_get(entity, "Pos"), &position)) return false;
    const uint64_t place = hash_place(node_text(node_get(entity, "id")), position);
    const int index = map_get(&renewal->present_by_place, place);
    if (index == MAP_ABSENT) return false;
    const present_entity_t *present = &renewal->present.items[index];
    if (present->next == MAP_ABSENT) map_remove(&renewal->present_by_place, place);
    else map_put(&renewal->present_by_place, place, present->next);
    *uuid = present->uuid;
    return true;
}

// It has the version and variant bits of a random UUID, as Minecraft's own do.
static entity_uuid_t new_uuid(const uuid_renewal_t *renewal) {
    const int64_t number = renewal->given.count;
    entity_uuid_t uuid;
    uint8_t *bytes = uuid.bytes;
    store_big_endian(bytes, HALF_BYTES, hash_combine(renewal->seed, 2 * number));
    store_big_endian(bytes + HALF_BYTES, HALF_BYTES, hash_combine(renewal->seed, 2 * number + 1));
    bytes[6] = (bytes[6] & 0x0f) | 0x40;
    bytes[8] = (bytes[8] & 0x3f) | 0x80;
    return uuid;
}

// Its passengers always get new ones, since those of an entity that it replaces go with that.
static void give_uuid(uuid_renewal_t *renewal, nbt_node_t *entity, entity_uuid_t uuid) {
    if (!node_is(entity, NBT_COMPOUND)) return;
    const nbt_node_t *old = node_get(entity, "UUID");
    const uint8_t *old_bytes = old && old->tag.payload ? uuid_bytes(old->tag) : NULL;
    bool ok = array_push(&renewal->given, uuid);
    if (ok && old_bytes)
        ok =
            map_put(&renewal->given_by_old_uuid, hash_uuid(0, old_bytes), renewal->given.count - 1);
    if (!ok) nbt_tree_note_no_memory(entity->tree);
    int32_t ints[UUID_INTS];
    for (int i = 0; i < UUID_INTS; i++)
        ints[i] = (int32_t)load_big_endian(uuid.bytes + i * sizeof *ints, sizeof *ints);
    node_put_ints(entity, "UUID", ints, UUID_INTS);
    FOR_EACH_NODE (passenger, node_get(entity, "Passengers"))
        give_uuid(renewal, passenger, new_uuid(renewal));
}

void uuid_renew(uuid_renewal_t *renewal, nbt_node_t *entity) {
    entity_uuid_t uuid;
    if (!take_present_uuid(renewal, entity, &uuid)) uuid = new_uuid(renewal);
    give_uuid(renewal, entity, uuid);
}

// A UUID is overwritten where it lies, since the new one has the same size.
static void update_tag(const uuid_renewal_t *renewal, nbt_t tag, buffer_t *payloads) {
    const uint8_t *bytes = uuid_bytes(tag);
    if (!bytes) {
        nbt_t child;
        for (nbt_cursor_t cursor = nbt_children(tag); nbt_next(&cursor, &child);)
            update_tag(renewal, child, payloads);
        return;
    }
    const int index = map_get(&renewal->given_by_old_uuid, hash_uuid(0, bytes));
    if (index == MAP_ABSENT) return;
    memcpy(payloads->data + (bytes - payloads->data), &renewal->given.items[index], UUID_SIZE);
}

void uuid_update_references(const uuid_renewal_t *renewal, buffer_t *payloads) {
    if (renewal->given_by_old_uuid.count == 0 || payloads->failed) return;
    nbt_t compound;
    for (nbt_cursor_t compounds = nbt_compounds_in(payloads); nbt_next(&compounds, &compound);) {
        // An entity's own UUID is final. It may be another's old one, if it replaces that one.
        nbt_t tag;
        for (nbt_cursor_t tags = nbt_children(compound); nbt_next(&tags, &tag);)
            if (!text_equals(tag.name, "UUID")) update_tag(renewal, tag, payloads);
    }
}

void uuid_renewal_free(uuid_renewal_t *renewal) {
    free(renewal->given.items);
    map_free(&renewal->given_by_old_uuid);
    free(renewal->present.items);
    map_free(&renewal->present_by_place);
}
