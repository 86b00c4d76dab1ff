// The two folders of region files that Minecraft keeps beside a dimension's chunks: entities/,
// since 1.17, and poi/, since 1.14. A chunk's records there go with it when it is written or
// deleted.
#pragma once

#include "storage/anvil/entities.h"
#include "storage/region/region.h"

// Finds the folders, which need not exist, beside the store's `chunk_folder`.
bool side_files_find(store_t *store, cr_error *error);

// Region files that were copied out of a world have no such folders, and neither has Alpha.
static inline bool store_has_side_folders(const store_t *store) {
    return store->sides[SIDE_ENTITIES].folder.text[0] != '\0';
}

// The store must have side folders.
static inline regions_t side_regions_of(const store_t *store, side_t side) {
    return (regions_t){store->sides[side].folder.text, "mca", false, &store->sides[side].names};
}

// The entities of a chunk whose column holds none. They point into `storage`. A save of changes
// that has no record of the chunk's entities takes them from its original.
bool side_files_read_entities(const store_t *store, chunk_pos_t chunk, buffer_t *storage,
                              entity_list_t *entities, cr_error *error);

// Completes a column that holds the entities from inside its chunk, with any from entities/.
bool side_files_complete_entities(const store_t *store, chunk_pos_t chunk, block_column_t *column,
                                  cr_error *error);

// Durably writes the entities that the chunks hold, and brings their points of interest up to date.
// It must come before the chunks are written, which drops the entities from inside them. The chunks
// all lie in one region.
bool side_files_write(const store_t *store, const chunk_snapshot_t *chunks, int count,
                      cr_error *error);
