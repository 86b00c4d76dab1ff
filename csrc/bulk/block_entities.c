#include "bulk/block_entities.h"

#include "storage/alpha/contents.h"
#include "storage/upgrade/convert.h"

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
    part.low[AXIS_Y] += world->extent.min_y; // block entities have world coordinates
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(column));
         nbt_next(&cursor, &entity);) {
        block_pos_t at;
        if (!block_entity_position(entity, &at)) continue;
        if (!overlap_contains(&part, at)) continue;
        if (!search->visitor(search->context, at, entity, column->tags_version, error))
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
} collected_t;

static bool collect(void *context, block_pos_t at, nbt_t entity, int version, cr_error *error) {
    (void)at;
    (void)version;
    collected_t *collected = context;
    nbt_put_payload(&collected->payloads, entity);
    collected->count++;
    if (collected->payloads.failed) return fail_no_memory(error);
    return true;
}

bool world_list_block_entities(world_t *world, const cr_cells *cells, buffer_t *nbt,
                               cr_error *error) {
    collected_t collected = {0};
    const bool ok = world_visit_block_entities(world, cells, collect, &collected, error);
    nbt_begin_compound(nbt, "");
    nbt_put_compounds(nbt, BLOCK_ENTITIES, &collected.payloads, collected.count);
    nbt_end_compound(nbt);
    buffer_free(&collected.payloads);
    if (!ok) return false;
    if (nbt->failed) return fail_no_memory(error);
    return true;
}

// Appends a block entity in Alpha's form, if it has one. Fails if that would lose contents.
static bool put_for_alpha(nbt_t entity, int version, buffer_t *payloads, int *count,
                          cr_error *error) {
    const size_t size = payloads->size;
    lost_name_t lost;
    if (!alpha_put_block_entity(entity, version, payloads, &lost, error)) return false;
    *count += payloads->size > size;
    if (!lost.text[0]) return true;
    block_pos_t at;
    block_entity_position(entity, &at);
    return fail(error, CR_REFUSED,
                "an Alpha world cannot hold %s, which the block entity at (%d, %d, %d) would have",
                lost.text, at.x, at.y, at.z);
}

// Appends a block entity in the form of the column's own version.
static bool put_converted(const world_t *world, const block_column_t *column, nbt_t entity,
                          int version, buffer_t *payloads, int *count, cr_error *error) {
    const placed_column_t placed = {column, world->registry, world->extent};
    const version_change_t change = {version, column->tags_version};
    const size_t size = payloads->size;
    if (!convert_block_entity(entity, block_of_entity(placed, entity), change, payloads, error)) {
        block_pos_t at;
        block_entity_position(entity, &at);
        return fail_within(error, "the block entity at (%d, %d, %d)", at.x, at.y, at.z);
    }
    *count += payloads->size > size;
    return true;
}

bool world_add_block_entities(const world_t *world, block_column_t *column,
                              block_entity_list_t added, cr_error *error) {
    const bool is_alpha = world_is_alpha(world);
    if ((!is_alpha && !world_is_edited_in_place(world)) || added.payloads->failed)
        return block_entities_add(column, world->registry, world->extent, added, error);
    buffer_t payloads = {0};
    block_entity_list_t converted = {.payloads = &payloads, .version = column->tags_version};
    bool ok = true;
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_compounds_in(added.payloads); ok && nbt_next(&cursor, &entity);)
        ok = is_alpha ? put_for_alpha(entity, added.version, &payloads, &converted.count, error)
                      : put_converted(world, column, entity, added.version, &payloads,
                                      &converted.count, error);
    if (ok) ok = block_entities_add(column, world->registry, world->extent, converted, error);
    buffer_free(&payloads);
    return ok;
}
