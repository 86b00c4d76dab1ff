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

// Fails with CR_REFUSED unless the resident chunk can store entities.
bool world_check_holds_entities(const world_t *world, int slot, cr_error *error);

// The version that the chunk's entities take when some of version `added` join those `present`.
int world_entities_version(const world_t *world, int slot, entity_list_t present, int added);

// Replaces all of a resident chunk's entities, as an edit.
bool world_set_entities(world_t *world, int slot, entity_list_t entities, cr_error *error);

// A reference to the column if it holds its entities, or the files have none for its chunk.
// Otherwise a copy that holds them, and so does not depend on the files. A record that cannot be
// read is left where it is. NULL if memory ran out.
const block_column_t *world_column_with_entities(const world_t *world, chunk_pos_t chunk,
                                                 const block_column_t *column);

// Reads many chunks' entities, and opens each file once. It must not outlast a save.
typedef struct entity_reader entity_reader_t;

entity_reader_t *entity_reader_create(const world_t *world, cr_error *error);
void entity_reader_destroy(entity_reader_t *reader);

// As world_read_entities. They are valid until the next call.
bool entity_reader_read(entity_reader_t *reader, int slot, entity_list_t *entities,
                        cr_error *error);

// Whether the world's files have no place for entities.
bool world_lacks_entities(const world_t *world);
