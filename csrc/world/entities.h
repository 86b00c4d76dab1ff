// Reads and adds the entities of a resident chunk, wherever they are kept. See
// storage/anvil/entities.h.
#pragma once

#include "storage/anvil/entities.h"
#include "world/world.h"

// They point into `storage` or into the chunk's column. A missing chunk has none.
bool world_read_entities(const world_t *world, int slot, buffer_t *storage, entity_list_t *entities,
                         cr_error *error);

// Call it after world_begin_edit, and call world_note_bulk_edit afterwards.
// The entities must lie in the chunk. Each replaces any other with its UUID. If the versions
// differ, the older side is upgraded, but a world that is edited in place keeps its own.
bool world_add_entities(world_t *world, int slot, entity_list_t added, cr_error *error);
