// A simulated entity as NBT, in the form of the item table's DataVersion.
#pragma once

#include "sim/entity/pool.h"

// Whether an entity of any version may be of a simulated type, by its id alone.
bool entity_may_be_simulated(nbt_t compound);

// `*is_simulated` is false for an entity that must stay as it is: one of another type, one with
// passengers, or one that makes no sense. Otherwise the caller releases its kept tags. It fails
// only if memory ran out.
bool entity_read(item_table_t *items, const entity_type_t *types, nbt_t compound, entity_t *entity,
                 bool *is_simulated, cr_error *error);

// Appends the payload of its compound.
void entity_put(buffer_t *out, const item_table_t *items, const entity_t *entity);
