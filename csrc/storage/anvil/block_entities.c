#include "storage/anvil/block_entities.h"

#include <assert.h>

#include "base/numbers.h"
#include "storage/level/level.h"
#include "storage/upgrade/contents.h"

bool position_from_tags(const nbt_t tags[AXIS_COUNT], block_pos_t *at) {
    const int64_t x = nbt_integer(tags[AXIS_X], INT64_MAX);
    const int64_t y = nbt_integer(tags[AXIS_Y], INT64_MAX);
    const int64_t z = nbt_integer(tags[AXIS_Z], INT64_MAX);
    *at = (block_pos_t){(int32_t)x, (int32_t)y, (int32_t)z};
    return at->x == x && at->y == y && at->z == z;
}

bool block_entity_position(nbt_t entity, block_pos_t *at) {
    static const text_t NAMES[] = {TEXT_LITERAL("x"), TEXT_LITERAL("y"), TEXT_LITERAL("z")};
    nbt_t tags[AXIS_COUNT];
    nbt_find_each(entity, NAMES, AXIS_COUNT, tags);
    return position_from_tags(tags, at);
}

nbt_t block_entity_at(const block_column_t *column, block_pos_t wanted) {
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(column));
         nbt_next(&cursor, &entity);) {
        block_pos_t at;
        if (block_entity_position(entity, &at) && column_cell_key(at) == column_cell_key(wanted))
            return entity;
    }
    return (nbt_t){0};
}

bool block_entities_set(block_column_t *column, const buffer_t *payloads, int count) {
    buffer_t tags = {0};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(foreign_tags_of(column)); nbt_next(&cursor, &tag);)
        if (!text_equals(tag.name, BLOCK_ENTITIES)) nbt_put_copy(&tags, tag);
    if (count > 0) nbt_put_compounds(&tags, BLOCK_ENTITIES, payloads, count);
    tags.failed |= payloads->failed;
    return foreign_tags_set(column, &tags);
}

bool block_entities_remove_if(block_column_t *column, block_entity_test_t *test,
                              const void *context) {
    const nbt_t entities = block_entities_of(column);
    buffer_t kept = {0};
    int count = 0;
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(entities); nbt_next(&cursor, &entity);) {
        block_pos_t at;
        if (entity.type != NBT_COMPOUND) continue;
        if (block_entity_position(entity, &at) && test(context, at)) continue;
        nbt_put_payload(&kept, entity);
        count++;
    }
    bool ok = true;
    if (count != nbt_count(entities)) ok = block_entities_set(column, &kept, count);
    buffer_free(&kept);
    return ok;
}

// NULL outside the world's height.
static const char *block_name_at(placed_column_t placed, block_pos_t at) {
    if (!extent_contains(placed.extent, at.y)) return NULL;
    const state_t state = block_column_get(placed.column, at.x, at.y - placed.extent.min_y, at.z);
    return registry_block(placed.registry, state)->name;
}

const char *block_of_entity(placed_column_t placed, nbt_t entity) {
    block_pos_t at;
    return block_entity_position(entity, &at) ? block_name_at(placed, at) : NULL;
}

typedef struct {
    placed_column_t before, after;
} edit_t;

// Compares names, since each unknown state is a block of its own in the registry.
static bool is_replaced(const void *context, block_pos_t at) {
    const edit_t *edit = context;
    const char *name = block_name_at(edit->after, at);
    return name && strcmp(name, block_name_at(edit->before, at)) != 0;
}

bool block_entities_drop_replaced(block_column_t *column, const block_column_t *before,
                                  const registry_t *registry, extent_t extent) {
    if (columns_differing_sections(column, before) == 0) return true;
    const edit_t edit = {{before, registry, extent}, {column, registry, extent}};
    return block_entities_remove_if(column, is_replaced, &edit);
}

static bool put_upgraded(placed_column_t placed, nbt_t entity, version_change_t change,
                         buffer_t *payloads, int *count, cr_error *error) {
    if (entity.type != NBT_COMPOUND) return true;
    const size_t size = payloads->size;
    if (!upgrade_block_entity(entity, block_of_entity(placed, entity), change, payloads, error)) {
        block_pos_t at;
        block_entity_position(entity, &at);
        return fail_within(error, "the block entity at (%d, %d, %d)", at.x, at.y, at.z);
    }
    *count += payloads->size > size;
    return true;
}

bool block_entities_put_upgraded(placed_column_t placed, int version, buffer_t *payloads,
                                 int *count, cr_error *error) {
    assert(version >= placed.column->tags_version && version >= DATA_VERSION);
    const version_change_t change = {placed.column->tags_version, version};
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(placed.column));
         nbt_next(&cursor, &entity);)
        if (!put_upgraded(placed, entity, change, payloads, count, error)) return false;
    return true;
}

bool block_entities_note_cells(nbt_cursor_t entities, map_t *cells) {
    nbt_t entity;
    while (nbt_next(&entities, &entity)) {
        block_pos_t at;
        if (!block_entity_position(entity, &at)) continue;
        if (!map_put(cells, column_cell_key(at), 0)) return false;
    }
    return true;
}

static bool is_among(nbt_t entity, const map_t *cells) {
    block_pos_t at;
    return block_entity_position(entity, &at) && map_get(cells, column_cell_key(at)) != MAP_ABSENT;
}

// Appends the column's block entities that are not in `cells`, and then the added ones.
static bool merge(placed_column_t placed, block_entity_list_t added, const map_t *cells,
                  int version, buffer_t *all, int *count, cr_error *error) {
    const version_change_t own_change = {placed.column->tags_version, version};
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(placed.column));
         nbt_next(&cursor, &entity);) {
        if (is_among(entity, cells)) continue;
        if (!put_upgraded(placed, entity, own_change, all, count, error)) return false;
    }
    const version_change_t change = {added.version, version};
    for (nbt_cursor_t cursor = nbt_compounds_in(added.payloads); nbt_next(&cursor, &entity);)
        if (!put_upgraded(placed, entity, change, all, count, error)) return false;
    return true;
}

bool block_entities_add(block_column_t *column, const registry_t *registry, extent_t extent,
                        block_entity_list_t added, cr_error *error) {
    if (added.payloads->failed) return fail_no_memory(error);
    if (added.count == 0) return true;
    int version = max_int(column->tags_version, added.version);
    if (added.version != column->tags_version) version = max_int(version, DATA_VERSION);
    const placed_column_t placed = {column, registry, extent};
    map_t cells = {0};
    buffer_t all = {0};
    int count = 0;
    bool ok = true;
    if (!block_entities_note_cells(nbt_compounds_in(added.payloads), &cells))
        ok = fail_no_memory(error);
    if (ok) ok = merge(placed, added, &cells, version, &all, &count, error);
    if (ok && !block_entities_set(column, &all, count)) ok = fail_no_memory(error);
    if (ok) column->tags_version = version;
    map_free(&cells);
    buffer_free(&all);
    return ok;
}
