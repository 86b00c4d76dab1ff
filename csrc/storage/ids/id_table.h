// Translates between block states and the numeric ids of worlds before 1.13, by the tables in
// data/ids/. Once a table is loaded, every function is safe on any thread.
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

// Adds the entries of data/ids/<name>.yml, which replace any with the same ids.
bool id_table_load(id_table_t *table, const char *name, registry_t *registry, cr_error *error);

// Removes the ids that a Forge world has given to other blocks. `forge` must outlast the table.
void id_table_add_forge(id_table_t *table, const forge_ids_t *forge, const registry_t *registry);

// Adds the ids that packs' block definitions claim.
void id_table_add_packs(id_table_t *table, const registry_t *registry);

// The state for any id and data value that is not negative. A mod's block becomes <name>, or with a
// data value <name>[data=<data>]. Any other that the table lacks becomes
// craton:numeric_<id>[data=<data>]. Those two cases take the registry's lock.
bool id_table_state(const id_table_t *table, registry_t *registry, int id, int data, state_t *out,
                    cr_error *error);

// The reverse, with an id below NUMERIC_ID_LIMIT; false if there is no such block. Properties that
// old worlds did not store do not stop a match. Several numbers can give one state, as still and
// flowing water do, so a writer should keep the numbers of the cells that have not changed.
bool id_table_number(const id_table_t *table, const registry_t *registry, state_t state, int *id,
                     int *data);

// For a box of translated states, derives the properties that old worlds took from a block's
// neighbours or its other half. `states` is indexed [y][z][x]. Cells outside the box count as air,
// so a fence connects to the next chunk only if the box includes a border from it.
void id_table_join(const id_table_t *table, const registry_t *registry, state_t *states, int size_x,
                   int size_y, int size_z);

// Adds what 1.12 and older kept in a block entity: the colour of a bed or a banner, the plant in a
// pot, a skull's kind and rotation, or a note.
state_t id_table_refine(const id_table_t *table, registry_t *registry, state_t state,
                        nbt_t block_entity);
