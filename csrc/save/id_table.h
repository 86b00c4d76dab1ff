// The numeric block ids of old worlds, read from data/ids/.
#pragma once

#include "block/registry.h"

enum { NUMERIC_ID_LIMIT = 256, DATA_VALUE_LIMIT = 16 };

typedef struct {
    bool is_known[NUMERIC_ID_LIMIT];
    state_t states[NUMERIC_ID_LIMIT][DATA_VALUE_LIMIT];
} id_table_t;

// Lays the entries of data/ids/<name>.yml over the table.
bool id_table_load(id_table_t *table, const char *name, registry_t *registry, cr_error *error);

// Lays over it the ids that packs' definitions claim.
void id_table_add_packs(id_table_t *table, const registry_t *registry);

// An id that the table lacks becomes an unknown block, which keeps the number in its name.
bool id_table_unknown_state(registry_t *registry, int id, int data, state_t *state,
                            cr_error *error);
