// Gives pasted entities new UUIDs, since Minecraft deletes an entity whose UUID another has.
#pragma once

#include "base/map.h"
#include "codec/nbt_tree.h"

// Each new UUID is a hash of the seed and of how many came before it.
typedef struct {
    uint64_t seed;
    int count;
    map_t number_by_old_uuid; // by its hash
} uuid_renewal_t;

// Mixes an entity's UUID, and its passengers', into a hash.
uint64_t uuid_hash_entity(uint64_t hash, nbt_t entity);

// Gives one to the entity and to each of its passengers.
void uuid_renew(uuid_renewal_t *renewal, nbt_node_t *entity);

// Once all are renewed, changes each old UUID in a buffer of compounds' payloads to the new one,
// whichever tag holds it. Any other UUID, such as a pet's owner's, stays.
void uuid_update_references(const uuid_renewal_t *renewal, buffer_t *payloads);
