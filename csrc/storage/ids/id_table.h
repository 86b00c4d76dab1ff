// The numeric block ids of worlds before 1.13, read from data/ids/. Once a table is loaded, all of
// this is safe on any thread.
#pragma once

#include "codec/nbt.h"
#include "content/block/registry.h"
#include "storage/ids/forge.h"

enum { NUMERIC_ID_LIMIT = 256, DATA_VALUE_LIMIT = 16, EXTENDED_ID_LIMIT = 4096 };

// All zeros is an empty table. It is too large for the stack.
typedef struct {
    bool is_known[NUMERIC_ID_LIMIT];
    state_t states[NUMERIC_ID_LIMIT][DATA_VALUE_LIMIT];
    uint8_t ranks[NUMERIC_ID_LIMIT][DATA_VALUE_LIMIT]; // among the numbers that give one state
    const forge_ids_t *forge; // names the ids that are not known; may be NULL

    // By state id, and worked out from the above.
    uint16_t numbers[STATE_LIMIT]; // 1 + 16 id + data, or 0; for states with nothing derived
    bool needs_joining[STATE_LIMIT];
} id_table_t;

// Lays the entries of data/ids/<name>.yml over the table.
bool id_table_load(id_table_t *table, const char *name, registry_t *registry, cr_error *error);

// Takes out of it the ids that a world has given to other blocks. `forge` must outlast the table.
void id_table_add_forge(id_table_t *table, const forge_ids_t *forge, const registry_t *registry);

// Lays over it the ids that packs' definitions claim.
void id_table_add_packs(id_table_t *table, const registry_t *registry);

// For any id and data value that is not negative. A mod's block becomes <name>, or with a data
// value <name>[data=<data>]. Any other that the table lacks becomes
// craton:numeric_<id>[data=<data>]. Both take the registry's lock.
bool id_table_state(const id_table_t *table, registry_t *registry, int id, int data, state_t *out,
                    cr_error *error);

// The reverse, with an id below NUMERIC_ID_LIMIT; false if there is no such block. Properties that
// old worlds did not store do not stop a match. Several numbers can give one state, as still and
// flowing water do, so a writer should keep the numbers of the cells that have not changed.
bool id_table_number(const id_table_t *table, const registry_t *registry, state_t state, int *id,
                     int *data);

// Once a box's ids are translated, fills in what old worlds kept in a block's other half or derived
// from its neighbours. `states` is indexed [y][z][x]. Air lies outside the box, so a fence meets
// the next chunk's only if the box takes in a border of that chunk.
void id_table_join(const id_table_t *table, const registry_t *registry, state_t *states, int size_x,
                   int size_y, int size_z);

// Adds what 1.12 and older kept in a block entity: the colour of a bed or a banner, the plant in a
// pot, a skull's kind and rotation, or a note.
state_t id_table_refine(const id_table_t *table, registry_t *registry, state_t state,
                        nbt_t block_entity);
