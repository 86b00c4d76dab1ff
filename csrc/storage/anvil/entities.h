// A chunk's entities: its mobs, dropped items, paintings and so on, as NBT.
//
// Minecraft has kept them in the entities/ folder since 1.17, and inside the chunk before. Most
// work needs only blocks, so a column's `entities` is NULL while they are as that folder has them.
// Otherwise it holds all of them, under one DataVersion, and is written to that folder with the
// chunk. That is so if they lay inside the chunk, or have been edited.
#pragma once

#include "chunk/column.h"
#include "codec/nbt.h"

typedef struct {
    nbt_t list;  // of compounds, whose passengers are nested in them; or NBT_END
    int version; // the DataVersion that they follow
} entity_list_t;

// From the root of a record in entities/.
entity_list_t entities_in_record(nbt_t root);

// Appends such a record. `position` may be NULL.
void entities_put_record(buffer_t *out, entity_list_t entities, const chunk_pos_t *position);

// Those that the column holds. They are valid until it is next changed.
entity_list_t entities_of(const block_column_t *column);

// Makes a column that is not shared hold a copy of the list. False if memory ran out.
bool entities_set(block_column_t *column, entity_list_t entities);

// The lowest version that both lists can be upgraded to.
int entities_common_version(entity_list_t first, entity_list_t second);

// Makes a column that is not shared hold both lists, converted to `version`. An entity of `second`
// is left out if `first` has it too. After a failure the column is unchanged.
bool entities_set_union(block_column_t *column, entity_list_t first, entity_list_t second,
                        int version, cr_error *error);

// A view of a buffer that was written with nbt_put_compounds and no name.
static inline nbt_t nbt_list_in(const buffer_t *payload) {
    return (nbt_t){NBT_LIST, {"", 0}, payload->data, .end = payload->data + payload->size};
}
