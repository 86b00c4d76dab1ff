// A box of blocks that belongs to no world: what a structure file holds, or a copy of part of a
// world.
#pragma once

#include "chunk/coordinates.h"
#include "codec/nbt.h"
#include "content/content.h"
#include "craton/world.h"
#include "os/file.h"
#include "storage/structure/metadata.h"
#include "storage/structure/placement.h"

enum { STRUCTURE_SIDE_LIMIT = UINT16_MAX, STRUCTURE_CELL_LIMIT = 500000000 };

// Positions in all of these count from the structure's lowest corner.

typedef struct {
    block_pos_t at;
    const block_t *block; // that it belongs to; it is left out once its cell holds another
    nbt_t tags;           // a compound with its `id`, but no position
    int version;          // the DataVersion that the tags follow: DATA_VERSION or later
    bool refers_inside;   // its tags name another of the structure's cells
} structure_block_entity_t;

typedef struct {
    point_t position;
    block_pos_t cell; // that it hangs in, or else is in
    nbt_t tags;       // a compound with its `id`, its `Pos` and its passengers
    int version;      // as for a block entity
} structure_entity_t;

// A scheduled update of a block or a fluid.
typedef struct {
    block_pos_t at;
    const block_t *block; // as for a block entity
    const char *fluid;    // its name, or NULL if the tick is the block's
    int32_t delay;        // in game ticks
    int32_t priority;
    int64_t order; // among those that are due together
} structure_tick_t;

// A named box, as Litematica has them. Regions may overlap.
typedef struct {
    text_t name; // in NBT's modified UTF-8
    const char *utf8_name;
    cr_box box;
    bool is_reversed[AXIS_COUNT]; // the file gave its far corner, and a negative size
    text_t extra_tags;            // those that the format does not define, one after another
} structure_region_t;

// Biomes are kept on the grid that they came on, which is coarser than the cells' in a world and in
// most files. Along each axis, cell i has the biome at (i + phase) >> shift.
typedef struct {
    biome_t *ids; // indexed [x][y][z], or NULL if the structure has none
    int count[AXIS_COUNT];
    int shift[AXIS_COUNT];
    int phase[AXIS_COUNT];
} biome_grid_t;

// What loading, saving or pasting left out.
typedef struct {
    int entities;
    int block_entities;
    int biomes;
    int palettes;
    int blocks;
    int ticks;
} structure_losses_t;

typedef struct cr_structure {
    content_t *content;   // the built-in
    registry_t *registry; // the content's, or its own if it may have unknown states
    state_t void_state;   // of the cells that a paste leaves alone

    int size[AXIS_COUNT];
    state_t *states; // indexed [x][y][z]

    ARRAY_OF(structure_block_entity_t) block_entities;
    map_t block_entity_by_cell;
    ARRAY_OF(structure_entity_t) entities;
    int entity_count; // with their passengers
    ARRAY_OF(structure_tick_t) ticks;
    ARRAY_OF(structure_region_t) regions;
    int64_t region_cell_count;
    biome_grid_t biomes;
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

static inline cr_box structure_box(const structure_t *structure) {
    const int *size = structure->size;
    return (cr_box){.size = {size[AXIS_X], size[AXIS_Y], size[AXIS_Z]}};
}

static inline block_pos_t box_corner(cr_box box) {
    return (block_pos_t){box.min[AXIS_X], box.min[AXIS_Y], box.min[AXIS_Z]};
}

static inline bool box_holds_point(cr_box box, point_t point) {
    const point_t at = point_subtract(point, point_of(box_corner(box)));
    return at.x >= 0 && at.x < box.size[AXIS_X] && at.y >= 0 && at.y < box.size[AXIS_Y] &&
           at.z >= 0 && at.z < box.size[AXIS_Z];
}

static inline const block_t *structure_block_at(const structure_t *structure, block_pos_t at) {
    return registry_block(structure->registry, structure->states[structure_index(structure, at)]);
}

// Whether the cell still has that kind of block, since users may write to the cells.
bool structure_has_block(const structure_t *structure, block_pos_t at, const block_t *block);

// The NBT of an entity or a block entity, as a file or a chunk has it.
typedef struct {
    text_t id;
    nbt_t tags;
    int version;    // the DataVersion that they are labelled with
    point_t origin; // the structure's lowest corner, in the coordinates that they use
} stored_tags_t;

// The states that the cells use, in the order of their ids.
typedef struct {
    int count;
    state_t states[STATE_LIMIT];
    uint16_t index_of[STATE_LIMIT];
} structure_palette_t;

// To be freed. It refuses an id that the registry lacks, since users may write to the cells.
structure_palette_t *structure_palette(const structure_t *structure, cr_error *error);
