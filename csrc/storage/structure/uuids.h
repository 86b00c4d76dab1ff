// Chooses the UUIDs of pasted entities. Minecraft deletes an entity whose UUID another has, so each
// gets a new one. But if the world has an entity of the same kind at the very same position, the
// pasted one takes its UUID, and so replaces it. Pasting a copy back then doubles nothing.
#pragma once

#include "base/map.h"
#include "codec/nbt_tree.h"

enum { UUID_SIZE = 16 };

typedef struct {
    uint8_t bytes[UUID_SIZE];
} entity_uuid_t;

typedef struct {
    entity_uuid_t uuid;
    int next; // of the same kind and position, or MAP_ABSENT
} present_entity_t;

// Set the seed, and zero the rest. A new UUID is a hash of it and of how many came before.
typedef struct {
    uint64_t seed;
    ARRAY_OF(entity_uuid_t) given;
    map_t given_by_old_uuid; // by its hash
    ARRAY_OF(present_entity_t) present;
    map_t present_by_place; // the first that is not replaced yet, by a hash of kind and position
} uuid_renewal_t;

// Mixes an entity's UUID, and its passengers', into a hash.
uint64_t uuid_hash_entity(uint64_t hash, nbt_t entity);

// Notes one of the world's entities, which a pasted one may replace. False if memory ran out.
bool uuid_note_present(uuid_renewal_t *renewal, nbt_t entity);

// Gives one to an entity that has its final position, and to each of its passengers.
void uuid_renew(uuid_renewal_t *renewal, nbt_node_t *entity);

// Once all are renewed, changes each old UUID in a buffer of compounds' payloads to the new one,
// whichever tag holds it. Any other UUID, such as a pet's owner's, stays.
void uuid_update_references(const uuid_renewal_t *renewal, buffer_t *payloads);

void uuid_renewal_free(uuid_renewal_t *renewal);
