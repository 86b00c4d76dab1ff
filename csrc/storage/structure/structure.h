// A box of blocks that belongs to no world: what a structure file holds, or a copy of part of a
// world.
#pragma once

#include "chunk/coordinates.h"
#include "codec/nbt.h"
#include "content/content.h"
#include "os/file.h"
#include "storage/structure/metadata.h"

enum { STRUCTURE_SIDE_LIMIT = UINT16_MAX, STRUCTURE_CELL_LIMIT = 500000000 };

typedef struct {
    block_pos_t at;
    const block_t *block; // that it belongs to; it is left out once its cell holds another
    nbt_t tags;           // a compound with its `id`, but no position
    int version;          // the DataVersion that the tags follow: DATA_VERSION or later
} structure_entity_t;

// What its file held and it does not.
typedef struct {
    int entities;
    int block_entities;
    int biomes;
    int palettes;
} structure_losses_t;

typedef struct cr_structure {
    content_t *content;   // the built-in
    registry_t *registry; // the content's, or its own if it may have unknown states
    state_t void_state;   // of the cells that a paste leaves alone

    int size[AXIS_COUNT];
    state_t *states; // indexed [x][y][z]

    ARRAY_OF(structure_entity_t) block_entities;
    map_t block_entity_by_cell;
    arena_t arena;
    structure_metadata_t metadata;
    structure_losses_t dropped;
    char *source_path; // absolute; NULL unless it was loaded from a file
} structure_t;

// It has no cells until it is given a size.
structure_t *structure_create(cr_error *error);

// The same for one that has only defined states, until it is given a registry of its own.
structure_t *structure_create_plain(cr_error *error);
bool structure_own_registry(structure_t *structure, cr_error *error);

void structure_destroy(structure_t *structure);
void structure_free_cells(structure_t *structure); // all but its registry and content

// Refuses a size that is negative or past the limits, with CR_BAD_ARGUMENT.
bool structure_check_size(const int64_t size[AXIS_COUNT], cr_error *error);
bool structure_set_size(structure_t *structure, const int64_t size[AXIS_COUNT], state_t filling,
                        cr_error *error);

static inline int structure_cell_count(const structure_t *structure) {
    return (int)((int64_t)structure->size[AXIS_X] * structure->size[AXIS_Y] *
                 structure->size[AXIS_Z]);
}

static inline bool structure_holds(const structure_t *structure, block_pos_t at) {
    return at.x >= 0 && at.x < structure->size[AXIS_X] && at.y >= 0 &&
           at.y < structure->size[AXIS_Y] && at.z >= 0 && at.z < structure->size[AXIS_Z];
}

static inline int structure_index(const structure_t *structure, block_pos_t at) {
    return (at.x * structure->size[AXIS_Y] + at.y) * structure->size[AXIS_Z] + at.z;
}

// Upgrades and keeps tags that are labelled with this DataVersion, but for those that say where and
// what it is, once its cell has its block. One with no id, no block, or a cell that already has one
// is counted as dropped.
bool structure_add_block_entity(structure_t *structure, block_pos_t at, text_t id, nbt_t tags,
                                int version, cr_error *error);

bool structure_entity_stands(const structure_t *structure, const structure_entity_t *entity);

// Appends the payload of its compound, as of its own DataVersion or a later one. Nothing is
// appended if that version has no such block entity.
bool structure_entity_put(const structure_entity_t *entity, int version, buffer_t *out,
                          cr_error *error);

// The states that the cells use, in the order of their ids.
typedef struct {
    int count;
    state_t states[STATE_LIMIT];
    uint16_t index_of[STATE_LIMIT];
} structure_palette_t;

// To be freed. It refuses an id that the registry lacks, since users may write to the cells.
structure_palette_t *structure_palette(const structure_t *structure, cr_error *error);
