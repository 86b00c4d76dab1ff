// One container's contents, and their form as a block entity.
//
// Reading converts the block entity to the item table's version. Writing patches it: the stacks
// that have not changed, and all tags that Craton does not use, are copied as they are.
#pragma once

#include "sim/inventory/furnace.h"
#include "storage/anvil/block_entities.h"
#include "world/world.h"

enum { CONTAINER_SLOT_LIMIT = 27, CONTAINER_NAME_SIZE = 160 };

#define LOOT_REFUSAL "Only Minecraft can roll the loot in here. Open it there first."
#define UNREADABLE_REFUSAL "Craton cannot read what is in here."

typedef enum {
    CONTAINER_NONE,
    CONTAINER_CHEST,
    CONTAINER_BARREL,
    CONTAINER_SHULKER_BOX,
    CONTAINER_MACHINE, // a hopper, a dispenser or a dropper, which only stores items
    CONTAINER_FURNACE,
} container_kind_t;

// A plain value.
typedef struct {
    block_pos_t at;
    state_t state;
    container_kind_t kind;
    const char *id; // of its block entity
    int slot_count;
    const char *refusal; // a sentence that says why it cannot be opened, or NULL
    uint32_t changed;    // a bit for each slot that differs from the block entity's
    furnace_t furnace;
    item_stack_t slots[CONTAINER_SLOT_LIMIT];
    char name[CONTAINER_NAME_SIZE]; // plain UTF-8, or empty
} container_t;

// Makes the empty container of a block, whose kind is CONTAINER_NONE if it is not one.
bool container_init(const world_t *world, block_pos_t at, state_t state, container_t *container,
                    cr_error *error);

// NULL unless the chunk is resident and has blocks.
const block_column_t *resident_column(const world_t *world, chunk_pos_t chunk);

// The block entity as its chunk has it, or NBT_END.
nbt_t container_find_entity(const world_t *world, block_pos_t at);

// Appends the id and the position of its block entity.
void container_put_identity(buffer_t *out, const container_t *container);

// Appends the payload of the block entity in the item table's version. With no block entity, it
// appends that of a new one.
bool container_put_upgraded(const world_t *world, const container_t *container, nbt_t entity,
                            buffer_t *out, cr_error *error);

// stack_read for a stack that may have been upgraded. That cuts a count down to what Minecraft now
// allows, and keeps the true one among the custom data. This gives the stack its true count again.
bool container_read_stack(item_table_t *items, nbt_t stored, item_stack_t *stack, cr_error *error);

// Identifies a block entity that has the item table's version.
uint64_t container_hash(nbt_t upgraded);

// Fills an empty container from its block entity, and gives that one's container_hash. A container
// that cannot be understood gets a refusal.
bool container_decode(const world_t *world, nbt_t entity, container_t *container, uint64_t *hash,
                      cr_error *error);

// Appends the payload of the block entity with the container's changes, in container_version.
bool container_encode(const world_t *world, nbt_t entity, const container_t *container,
                      buffer_t *out, cr_error *error);

int container_version(const world_t *world, chunk_pos_t chunk);

// Fails if the cell's chunk could not store this block entity, which follows `version`.
bool container_check_storable(const world_t *world, const container_t *container, nbt_t entity,
                              int version, cr_error *error);

// A change to a chunk's block entities that can still be taken back, so that items can be moved
// between a container and somewhere else in one step or not at all.
typedef struct {
    chunk_pos_t chunk;
    bool is_open;
    uint8_t *old_tags;
    int old_version;
} tags_edit_t;

// Each of the block entities replaces the one in its cell. End the edit even if this fails.
bool tags_edit_begin(world_t *world, chunk_pos_t chunk, block_entity_list_t entities,
                     tags_edit_t *edit, cr_error *error);

// Edits of one chunk must end in the reverse of the order in which they began.
void tags_edit_end(world_t *world, tags_edit_t *edit, bool commit);
