#include "sim/entity/entity_chunks.h"

#include <assert.h>
#include <stdlib.h>

#include "base/shared.h"
#include "sim/entity/entity_tags.h"
#include "sim/ticking.h"
#include "storage/upgrade/convert.h"
#include "world/entities.h"
#include "world/pipeline.h"

entity_chunk_t *entity_chunks_find(const entities_t *entities, chunk_pos_t position) {
    const int index = map_get(&entities->index_by_chunk, chunk_key(position));
    return index == MAP_ABSENT ? NULL : entities->chunks.items[index];
}

static void empty_chunk(entities_t *entities, entity_chunk_t *chunk) {
    for (int i = 0; i < chunk->members.count; i++)
        pool_remove(&entities->pool, chunk->members.items[i]);
    free(chunk->members.items);
    buffer_free(&chunk->others);
    shared_release(chunk->nbt, NULL);
    *chunk = (entity_chunk_t){
        .position = chunk->position, .is_ticking = chunk->is_ticking, .is_stale = true};
}

// The last chunk takes its place.
static void drop_chunk(entities_t *entities, int index) {
    entity_chunk_list_t *chunks = &entities->chunks;
    entity_chunk_t *chunk = chunks->items[index];
    chunks->items[index] = chunks->items[--chunks->count];
    map_put(&entities->index_by_chunk, chunk_key(chunks->items[index]->position), index);
    map_remove(&entities->index_by_chunk, chunk_key(chunk->position));
    empty_chunk(entities, chunk);
    free(chunk);
}

void entity_chunks_clear(entities_t *entities) {
    while (entities->chunks.count > 0) drop_chunk(entities, entities->chunks.count - 1);
    entities->ticking.count = 0;
    entities->is_current = false;
}

// Brings the entities that are not simulated to the version in which the chunk is written. After a
// failure they are as they were.
static bool convert_others(entity_chunk_t *chunk, cr_error *error) {
    if (chunk->others_version == chunk->version) return true;
    const version_change_t change = {chunk->others_version, chunk->version};
    buffer_t converted = {0};
    int count = 0;
    nbt_t other;
    for (nbt_cursor_t cursor = nbt_compounds_in(&chunk->others); nbt_next(&cursor, &other);) {
        const size_t start = converted.size;
        if (!convert_entity(other, change, &converted, error)) {
            buffer_free(&converted);
            return false;
        }
        count += converted.size > start;
    }
    buffer_free(&chunk->others);
    chunk->others = converted;
    chunk->other_count = count;
    chunk->others_version = chunk->version;
    return true;
}

// Appends its payload in the chunk's version.
static bool put_for_chunk(const entities_t *entities, const entity_chunk_t *chunk,
                          const entity_t *entity, buffer_t *out, cr_error *error) {
    const item_table_t *items = entities->simulation->items;
    if (chunk->version == items->data_version) {
        entity_put(out, items, entity);
        return true;
    }
    buffer_t own = {0};
    entity_put(&own, items, entity);
    const version_change_t change = {items->data_version, chunk->version};
    const bool ok = own.failed ? fail_no_memory(error)
                               : convert_entity(nbt_compound_in(&own), change, out, error);
    buffer_free(&own);
    return ok;
}

static bool check_version_holds(const entities_t *entities, const entity_chunk_t *chunk,
                                const entity_t *entity, cr_error *error) {
    if (chunk->version == entities->simulation->items->data_version) return true;
    buffer_t trial = {0};
    const bool ok = put_for_chunk(entities, chunk, entity, &trial, error);
    buffer_free(&trial);
    return ok;
}

bool entity_chunk_admit(const entities_t *entities, entity_chunk_t *chunk, const entity_t *entity,
                        cr_error *error) {
    assert(!chunk->is_stale);
    if (chunk->is_closed)
        return fail(error, CR_REFUSED, "chunk (%d, %d) cannot store entities", chunk->position.x,
                    chunk->position.z);
    if (!check_version_holds(entities, chunk, entity, error) || !convert_others(chunk, error)) {
        if (is_tolerable(error)) error->status = CR_REFUSED;
        return false;
    }
    if (!array_reserve(&chunk->members, 1)) return fail_no_memory(error);
    return true;
}

// `*is_member` is false if it must stay as it is.
static bool decode_member(entities_t *entities, entity_chunk_t *chunk, nbt_t stored,
                          bool *is_member, cr_error *error) {
    item_table_t *items = entities->simulation->items;
    const version_change_t change = {chunk->others_version, items->data_version};
    buffer_t converted = {0};
    entity_t entity = {0};
    *is_member = false;
    bool ok = convert_entity(stored, change, &converted, error);
    if (ok && converted.size > 0)
        ok = entity_read(items, entities->types, nbt_compound_in(&converted), &entity, is_member,
                         error);
    *is_member &= chunk_equals(chunk_of_point(entity.position), chunk->position);
    if (*is_member && chunk->others_version != chunk->version)
        ok = check_version_holds(entities, chunk, &entity, error);
    *is_member &= ok;
    if (*is_member) {
        const int index =
            array_reserve(&chunk->members, 1) ? pool_add(&entities->pool, &entity) : NO_INDEX;
        if (index == NO_INDEX) ok = fail_no_memory(error);
        else chunk->members.items[chunk->members.count++] = index;
    }
    shared_release(entity.kept_tags, NULL);
    buffer_free(&converted);
    return ok || is_tolerable(error);
}

static bool decode_list(entities_t *entities, entity_chunk_t *chunk, nbt_t list, cr_error *error) {
    nbt_t stored;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &stored);) {
        if (stored.type != NBT_COMPOUND) continue;
        bool is_member = false;
        if (entity_may_be_simulated(stored) &&
            !decode_member(entities, chunk, stored, &is_member, error))
            return false;
        if (is_member) continue;
        nbt_put_payload(&chunk->others, stored);
        chunk->other_count++;
    }
    if (chunk->others.failed) return fail_no_memory(error);
    if (chunk->members.count == 0) return true;
    entities->may_merge = entities->may_explode = true;
    return convert_others(chunk, error);
}

// A chunk whose entities cannot be read or written is closed, so that they stay as they are.
static bool decode_chunk(entities_t *entities, entity_chunk_t *chunk, entity_reader_t *reader,
                         cr_error *error) {
    world_t *world = entities->simulation->world;
    empty_chunk(entities, chunk);
    if (!world_require(world, &chunk->position, 1, STAGE_BLOCKS, error)) return false;
    const int slot = chunk_table_find(&world->chunks, chunk->position);
    entity_list_t stored;
    bool ok = world_check_holds_entities(world, slot, error);
    if (ok) ok = entity_reader_read(reader, slot, &stored, error);
    if (ok) {
        const int own_version = entities->simulation->items->data_version;
        chunk->nbt = shared_retain(world->chunks.blocks[slot]->entities);
        chunk->version = world_entities_version(world, slot, stored, own_version);
        chunk->others_version = stored.version;
        ok = decode_list(entities, chunk, stored.list, error);
    }
    if (!ok) {
        empty_chunk(entities, chunk);
        if (!is_tolerable(error)) return false;
        chunk->is_closed = true;
    }
    chunk->is_stale = false;
    return true;
}

static entity_chunk_t *add_chunk(entities_t *entities, chunk_pos_t position) {
    if (!array_reserve(&entities->chunks, 1)) return NULL;
    entity_chunk_t *chunk = malloc(sizeof *chunk);
    if (!chunk) return NULL;
    if (!map_put(&entities->index_by_chunk, chunk_key(position), entities->chunks.count)) {
        free(chunk);
        return NULL;
    }
    *chunk = (entity_chunk_t){.position = position, .is_stale = true};
    entities->chunks.items[entities->chunks.count++] = chunk;
    return chunk;
}

static entity_chunk_t *get_with(entities_t *entities, chunk_pos_t position, entity_reader_t *reader,
                                cr_error *error) {
    entity_chunk_t *chunk = entity_chunks_find(entities, position);
    if (!chunk) chunk = allocated(add_chunk(entities, position), error);
    if (!chunk || !chunk->is_stale) return chunk;
    return decode_chunk(entities, chunk, reader, error) ? chunk : NULL;
}

entity_chunk_t *entity_chunks_get(entities_t *entities, chunk_pos_t position, cr_error *error) {
    entity_chunk_t *chunk = entity_chunks_find(entities, position);
    if (chunk && !chunk->is_stale) return chunk;
    entity_reader_t *reader = entity_reader_create(entities->simulation->world, error);
    chunk = reader ? get_with(entities, position, reader, error) : NULL;
    entity_reader_destroy(reader);
    return chunk;
}

static bool encode_chunk(const entities_t *entities, const entity_chunk_t *chunk, buffer_t *list,
                         cr_error *error) {
    assert(chunk->others_version == chunk->version && !chunk->has_removals);
    nbt_begin_list(list, NULL, NBT_COMPOUND, chunk->other_count + chunk->members.count);
    buffer_append(list, chunk->others.data, chunk->others.size);
    for (int i = 0; i < chunk->members.count; i++) {
        const entity_t entity = pool_get(&entities->pool, chunk->members.items[i]);
        if (!put_for_chunk(entities, chunk, &entity, list, error)) return false;
    }
    if (list->failed) return fail_no_memory(error);
    return true;
}

static bool write_chunk(entities_t *entities, entity_chunk_t *chunk, cr_error *error) {
    if (chunk->changes == CHANGES_NONE) return true;
    world_t *world = entities->simulation->world;
    if (!world_require(world, &chunk->position, 1, STAGE_BLOCKS, error)) return false;
    const int slot = chunk_table_find(&world->chunks, chunk->position);
    const uint8_t flags = world->chunks.flags[slot];
    buffer_t list = {0};
    bool ok = encode_chunk(entities, chunk, &list, error);
    if (ok)
        ok = world_set_entities(world, slot, (entity_list_t){nbt_list_in(&list), chunk->version},
                                error);
    buffer_free(&list);
    if (!ok) return false;
    if (chunk->changes == CHANGES_PASSIVE && flags & CHUNK_UNTOUCHED)
        chunk_table_keep_untouched(&world->chunks, slot, flags);
    shared_release(chunk->nbt, NULL);
    chunk->nbt = shared_retain(world->chunks.blocks[slot]->entities);
    chunk->changes = CHANGES_NONE;
    return true;
}

bool entity_chunks_write(entities_t *entities, cr_error *error) {
    entity_chunks_sweep(entities);
    for (int i = 0; i < entities->chunks.count; i++)
        if (!write_chunk(entities, entities->chunks.items[i], error)) return false;
    return true;
}

bool entity_chunks_write_touched(entities_t *entities, cr_error *error) {
    const world_t *world = entities->simulation->world;
    if (!world_spares_untouched_chunks(world)) return true;
    for (int i = 0; i < entities->chunks.count; i++) {
        entity_chunk_t *chunk = entities->chunks.items[i];
        if (chunk->changes != CHANGES_REAL) continue;
        const int slot = chunk_table_find(&world->chunks, chunk->position);
        if (slot == NO_SLOT || !(world->chunks.flags[slot] & CHUNK_UNTOUCHED)) continue;
        if (!write_chunk(entities, chunk, error)) return false;
    }
    return true;
}

static bool drop_outside_area(entities_t *entities, cr_error *error) {
    for (int i = entities->chunks.count - 1; i >= 0; i--) {
        entity_chunk_t *chunk = entities->chunks.items[i];
        if (ticking_contains(entities->simulation, chunk->position)) continue;
        if (!write_chunk(entities, chunk, error)) return false;
        drop_chunk(entities, i);
    }
    return true;
}

static bool decode_area(entities_t *entities, cr_error *error) {
    const chunk_list_t *area = &entities->simulation->area.chunks;
    if (!array_reserve(&entities->ticking, area->count)) return fail_no_memory(error);
    entity_reader_t *reader = entity_reader_create(entities->simulation->world, error);
    bool ok = reader != NULL;
    for (int i = 0; ok && i < area->count; i++) {
        entity_chunk_t *chunk = get_with(entities, area->items[i], reader, error);
        ok = chunk != NULL;
        if (!ok) break;
        chunk->is_ticking = true;
        entities->ticking.items[entities->ticking.count++] = chunk;
    }
    entity_reader_destroy(reader);
    return ok;
}

bool entity_chunks_follow_area(entities_t *entities, cr_error *error) {
    const int64_t revision = entities->simulation->area.revision;
    if (entities->is_current && entities->area_revision == revision) return true;
    entities->is_current = false;
    entities->ticking.count = 0;
    entities->may_merge = entities->may_explode = true;
    if (!drop_outside_area(entities, error) || !decode_area(entities, error)) return false;
    entities->area_revision = revision;
    entities->is_current = true;
    return true;
}

void entity_chunks_on_change(listener_t *listener, chunk_pos_t position, chunk_change_t change) {
    entities_t *entities = (entities_t *)listener;
    const chunk_table_t *table = &entities->simulation->world->chunks;
    const int slot = chunk_table_find(table, position);
    const block_column_t *column = slot == NO_SLOT ? NULL : table->blocks[slot];

    entity_chunk_t *chunk = entity_chunks_find(entities, position);
    const bool is_unchanged = chunk && chunk->changes == CHANGES_NONE;
    if (is_unchanged && (!column || column->entities != chunk->nbt || chunk->is_closed)) {
        chunk->is_stale = true;
        entities->is_current = false;
    }

    if (pool_is_empty(&entities->pool) || (change != CHANGE_BLOCKS && column)) return;
    for (int i = 0; i < AROUND_COUNT; i++) {
        entity_chunk_t *near = entity_chunks_find(entities, around_chunk(position, i));
        if (near) near->must_wake = true;
    }
}

void entity_chunks_sweep(entities_t *entities) {
    for (int i = 0; entities->has_removals && i < entities->chunks.count; i++) {
        entity_chunk_t *chunk = entities->chunks.items[i];
        if (!chunk->has_removals) continue;
        int kept = 0;
        for (int j = 0; j < chunk->members.count; j++) {
            const int index = chunk->members.items[j];
            if (entities->pool.flags[index] & ENTITY_REMOVED) pool_remove(&entities->pool, index);
            else chunk->members.items[kept++] = index;
        }
        chunk->members.count = kept;
        chunk->has_removals = false;
    }
    entities->has_removals = false;
}

static void visit_chunk(entities_t *entities, entity_chunk_t *chunk, const body_t *box,
                        entity_visitor_t *visit, void *context) {
    for (int i = 0; i < chunk->members.count; i++) {
        const int index = chunk->members.items[i];
        if (entities->pool.flags[index] & ENTITY_REMOVED) continue;
        const body_t body = entity_body(entities, index);
        if (bodies_intersect(&body, box)) visit(entities, chunk, index, context);
    }
}

void entities_visit_box(entities_t *entities, const body_t *box, entity_visitor_t *visit,
                        void *context) {
    const cell_range_t cells = cells_near(box);
    const chunk_pos_t low = chunk_at(cells.low.x, cells.low.z);
    const chunk_pos_t high = chunk_at(cells.high.x, cells.high.z);
    for (int z = low.z; z <= high.z; z++) {
        for (int x = low.x; x <= high.x; x++) {
            entity_chunk_t *chunk = entity_chunks_find(entities, (chunk_pos_t){x, z});
            if (chunk && chunk->is_ticking) visit_chunk(entities, chunk, box, visit, context);
        }
    }
}
