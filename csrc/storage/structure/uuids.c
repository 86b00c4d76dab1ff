#include "storage/structure/uuids.h"

#include "base/numbers.h"

enum { UUID_INTS = 4, UUID_BYTES = 16, HALF_BYTES = 8 };

// NULL unless the tag is four ints. Most are arrays, and a few are lists.
static const uint8_t *uuid_bytes(nbt_t tag) {
    const bool has_ints =
        tag.type == NBT_INT_ARRAY || (tag.type == NBT_LIST && tag.payload[0] == NBT_INT);
    return has_ints && nbt_count(tag) == UUID_INTS ? tag.end - UUID_BYTES : NULL;
}

static uint64_t hash_uuid(uint64_t hash, const uint8_t bytes[UUID_BYTES]) {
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

// It has the version and variant bits of a random UUID, as Minecraft's own do.
static void store_new_uuid(uint64_t seed, int number, uint8_t bytes[UUID_BYTES]) {
    store_big_endian(bytes, HALF_BYTES, hash_combine(seed, 2 * (int64_t)number));
    store_big_endian(bytes + HALF_BYTES, HALF_BYTES, hash_combine(seed, 2 * (int64_t)number + 1));
    bytes[6] = (bytes[6] & 0x0f) | 0x40;
    bytes[8] = (bytes[8] & 0x3f) | 0x80;
}

void uuid_renew(uuid_renewal_t *renewal, nbt_node_t *entity) {
    if (!node_is(entity, NBT_COMPOUND)) return;
    const int number = renewal->count++;
    const nbt_node_t *old = node_get(entity, "UUID");
    const uint8_t *old_bytes = old && old->tag.payload ? uuid_bytes(old->tag) : NULL;
    if (old_bytes && !map_put(&renewal->number_by_old_uuid, hash_uuid(0, old_bytes), number))
        nbt_tree_note_no_memory(entity->tree);
    uint8_t bytes[UUID_BYTES];
    store_new_uuid(renewal->seed, number, bytes);
    int32_t ints[UUID_INTS];
    for (int i = 0; i < UUID_INTS; i++)
        ints[i] = (int32_t)load_big_endian(bytes + i * sizeof *ints, sizeof *ints);
    node_put_ints(entity, "UUID", ints, UUID_INTS);
    FOR_EACH_NODE (passenger, node_get(entity, "Passengers")) uuid_renew(renewal, passenger);
}

// A UUID is overwritten where it lies, since the new one has the same size.
static void update_children(const uuid_renewal_t *renewal, nbt_cursor_t cursor,
                            buffer_t *payloads) {
    for (nbt_t tag; nbt_next(&cursor, &tag);) {
        const uint8_t *bytes = uuid_bytes(tag);
        if (!bytes) {
            update_children(renewal, nbt_children(tag), payloads);
            continue;
        }
        const int number = map_get(&renewal->number_by_old_uuid, hash_uuid(0, bytes));
        if (number == MAP_ABSENT) continue;
        store_new_uuid(renewal->seed, number, payloads->data + (bytes - payloads->data));
    }
}

void uuid_update_references(const uuid_renewal_t *renewal, buffer_t *payloads) {
    if (renewal->number_by_old_uuid.count == 0 || payloads->failed) return;
    update_children(renewal, nbt_compounds_in(payloads), payloads);
}
