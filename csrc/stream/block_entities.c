#include "stream/block_entities.h"

#include "save/foreign_tags.h"

typedef struct {
    const cr_cells *cells;
    entity_visitor_t *visitor;
    void *context;
} search_t;

static bool search_chunk(world_t *world, int slot, void *context, cr_error *error) {
    const search_t *search = context;
    const block_column_t *column = world->chunks.blocks[slot];
    if (!column) return true;
    overlap_t part = overlap_at(world, slot, search->cells);
    part.low[AXIS_Y] += world->level.extent.min_y;
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(column));
         nbt_next(&cursor, &entity);) {
        block_pos_t at;
        if (block_entity_position(entity, &at) && overlap_holds(&part, at) &&
            !search->visitor(search->context, at, entity, column->tags_version, error))
            return false;
    }
    return true;
}

bool world_visit_block_entities(world_t *world, const cr_cells *cells, entity_visitor_t *visitor,
                                void *context, cr_error *error) {
    search_t search = {cells, visitor, context};
    return world_visit_cells(world, cells, scanning(world, STAGE_BLOCKS, search_chunk, &search),
                             error);
}

typedef struct {
    buffer_t payloads;
    int count;
} haul_t;

static bool collect(void *context, block_pos_t at, nbt_t entity, int version, cr_error *error) {
    (void)at;
    (void)version;
    haul_t *haul = context;
    nbt_put_payload(&haul->payloads, entity);
    haul->count++;
    return !haul->payloads.failed || fail_no_memory(error);
}

bool world_list_block_entities(world_t *world, const cr_cells *cells, buffer_t *nbt,
                               cr_error *error) {
    haul_t haul = {0};
    const bool ok = world_visit_block_entities(world, cells, collect, &haul, error);
    nbt_begin_compound(nbt, "");
    nbt_put_compounds(nbt, BLOCK_ENTITIES, &haul.payloads, haul.count);
    nbt_end_compound(nbt);
    buffer_free(&haul.payloads);
    return ok && (!nbt->failed || fail_no_memory(error));
}
