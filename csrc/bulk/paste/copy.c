#include "bulk/paste/copy.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "bulk/block_entities.h"
#include "bulk/read.h"
#include "content/block/biome.h"
#include "content/block/state_name.h"
#include "storage/anvil/stored_ticks.h"
#include "storage/structure/biomes.h"
#include "storage/structure/entities.h"
#include "storage/structure/spatial_tags.h"
#include "storage/structure/ticks.h"
#include "world/entities.h"

// Changes the cells' states from the ids of `registry` to those of the structure's own registry.
static bool translate_states(structure_t *structure, const registry_t *registry, cr_error *error) {
    state_t *own_id = allocated(calloc(STATE_LIMIT, sizeof *own_id), error);
    bool ok = own_id != NULL;
    const int count = structure_cell_count(structure);
    for (int i = 0; ok && i < count; i++) {
        const state_t state = structure->states[i];
        if (state != STATE_AIR && own_id[state] == STATE_AIR) {
            const state_name_t name = state_name_of(registry, state);
            ok = state_resolve(structure->registry, &name, UNKNOWN_KEPT, &own_id[state], error);
        }
        structure->states[i] = own_id[state];
    }
    free(own_id);
    return ok;
}

// The same for its biomes.
static bool translate_biomes(structure_t *structure, const registry_t *registry, cr_error *error) {
    biome_t *ids = structure->biomes.ids;
    const int count = biome_grid_count(&structure->biomes);
    int last = NO_INDEX;
    biome_t own = BIOME_DEFAULT;
    for (int i = 0; i < count; i++) {
        if (ids[i] != last) {
            last = ids[i];
            if (!biome_intern(structure->registry, text_of(registry->biome_names[last]), &own,
                              error))
                return false;
        }
        ids[i] = own;
    }
    return true;
}

typedef struct {
    structure_t *structure;
    cr_box box;
    cr_copy options;
} copier_t;

static point_t origin_of(const copier_t *copier) { return point_of(box_corner(copier->box)); }

static block_pos_t cell_in_copy(const copier_t *copier, block_pos_t at) {
    return point_cell(point_subtract(point_of(at), origin_of(copier)));
}

static stored_tags_t stored_tags(const copier_t *copier, nbt_t tags, int version) {
    return (stored_tags_t){nbt_string(nbt_find(tags, "id")), tags, version, origin_of(copier)};
}

static bool copy_block_entities(const copier_t *copier, const block_column_t *column,
                                cr_error *error) {
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(column));
         nbt_next(&cursor, &entity);) {
        block_pos_t at;
        if (!block_entity_position(entity, &at) || !box_holds_point(copier->box, point_of(at)))
            continue;
        if (!structure_add_block_entity(copier->structure, cell_in_copy(copier, at),
                                        stored_tags(copier, entity, column->tags_version), error))
            return false;
    }
    return true;
}

static bool copy_tick_list(const copier_t *copier, nbt_t list, cr_error *error) {
    structure_t *structure = copier->structure;
    const bool is_fluid = text_equals(list.name, FLUID_TICKS);
    nbt_t item;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &item);) {
        block_pos_t at;
        if (!block_entity_position(item, &at) || !box_holds_point(copier->box, point_of(at)))
            continue;
        const structure_tick_t tick = {
            .at = cell_in_copy(copier, at),
            .delay = (int32_t)nbt_integer(nbt_find(item, "t"), 0),
            .priority = (int32_t)nbt_integer(nbt_find(item, "p"), 0),
            .order = structure->ticks.count,
        };
        if (!structure_add_tick(structure, tick, nbt_string(nbt_find(item, "i")), is_fluid, error))
            return false;
    }
    return true;
}

static bool copy_ticks(const copier_t *copier, const world_t *world, int slot, cr_error *error) {
    const block_column_t *column = world->chunks.blocks[slot];
    if (!column->foreign_tags && column->tick_count == 0) return true;
    buffer_t lists = {0};
    const store_t store = world_chunk_layout(world);
    stored_ticks_put(&lists, &store,
                     &(chunk_snapshot_t){world->chunks.position[slot], .blocks = column});
    nbt_end_compound(&lists);
    bool ok = !lists.failed || fail_no_memory(error);
    if (ok) ok = copy_tick_list(copier, nbt_find(nbt_compound_in(&lists), BLOCK_TICKS), error);
    if (ok) ok = copy_tick_list(copier, nbt_find(nbt_compound_in(&lists), FLUID_TICKS), error);
    buffer_free(&lists);
    return ok;
}

static bool copy_entity_list(const copier_t *copier, entity_list_t entities, cr_error *error) {
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(entities.list); nbt_next(&cursor, &entity);) {
        point_t at;
        if (!nbt_read_point(nbt_find(entity, "Pos"), &at) || !box_holds_point(copier->box, at))
            continue;
        if (!structure_add_entity(copier->structure, point_subtract(at, origin_of(copier)),
                                  stored_tags(copier, entity, entities.version), error))
            return false;
    }
    return true;
}

static bool copy_entities(const copier_t *copier, const world_t *world, int slot, cr_error *error) {
    buffer_t storage = {0};
    entity_list_t entities;
    bool ok = world_read_entities(world, slot, &storage, &entities, error);
    if (ok) {
        ok = copy_entity_list(copier, entities, error);
    } else if (world->skips_damage && is_tolerable(error)) {
        copier->structure->dropped.entities++; // at least one
        ok = true;
    }
    buffer_free(&storage);
    return ok;
}

static bool copy_chunk_contents(world_t *world, int slot, void *context, cr_error *error) {
    const copier_t *copier = context;
    const block_column_t *column = world->chunks.blocks[slot];
    if (!column) return true;
    if (!copy_block_entities(copier, column, error)) return false;
    if (!copy_ticks(copier, world, slot, error)) return false;
    return copier->options.skip_entities || copy_entities(copier, world, slot, error);
}

// Alpha's and McRegion's chunks have none, and only read as the default biome.
static bool has_biomes(const world_t *world) {
    const store_t *store = world->store;
    return !store || store->format == FORMAT_CRATON || store->format == FORMAT_ANVIL;
}

static bool copy_biomes(world_t *world, cr_box box, structure_t *structure, cr_error *error) {
    enum { SIDE = 1 << WORLD_BIOME_SHIFT };
    biome_grid_t grid = {0};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        grid.shift[axis] = WORLD_BIOME_SHIFT;
        grid.phase[axis] = box.min[axis] & (SIDE - 1);
    }
    if (!structure_create_biomes(structure, grid, error)) return false;
    cr_cells cells = {0};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        cells.min[axis] = box.min[axis] - grid.phase[axis];
        cells.count[axis] = structure->biomes.count[axis];
        cells.step[axis] = SIDE;
    }
    if (!world_read(world, &cells, &(cr_arrays){.biome_ids = structure->biomes.ids}, error))
        return false;
    return translate_biomes(structure, world->registry, error);
}

static bool copy_box(world_t *world, copier_t copier, cr_error *error) {
    structure_t *structure = copier.structure;
    const cr_box box = copier.box;
    const int64_t size[AXIS_COUNT] = {box.size[AXIS_X], box.size[AXIS_Y], box.size[AXIS_Z]};
    const cr_cells cells = cells_of_box(box);
    if (!structure_set_size(structure, size, STATE_AIR, error)) return false;
    if (!world_read(world, &cells, &(cr_arrays){.blocks = structure->states}, error)) return false;
    if (!translate_states(structure, world->registry, error)) return false;
    const visit_t copying = scanning(world, STAGE_BLOCKS, copy_chunk_contents, &copier);
    if (!world_visit_cells(world, &cells, copying, error)) return false;
    if (copier.options.skip_biomes || !has_biomes(world) || cells_total(&cells) == 0) return true;
    return copy_biomes(world, box, structure, error);
}

structure_t *world_copy(world_t *world, cr_box box, cr_copy options, cr_error *error) {
    structure_t *structure = structure_create(error);
    if (!structure) return NULL;
    if (copy_box(world, (copier_t){structure, box, options}, error)) return structure;
    structure_destroy(structure);
    return NULL;
}
