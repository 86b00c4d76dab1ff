// Keeps track of the furnaces that are at work, and runs them.
//
// Each chunk of the ticking area has a record, which retains the chunk's tags as they were when it
// was last scanned. Tags are replaced and never changed in place, so comparing pointers shows
// whether anyone has edited them. A listener says which chunks are worth comparing.
#include "sim/inventory/containers.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "sim/ticking.h"
#include "world/edit.h"

enum { RECENT_COUNT = 2 }; // the halves of a double chest

typedef struct {
    bool is_ahead; // of its block entity
    bool is_lit;   // its block
    uint64_t hash; // of its block entity
    container_t container;
} cooker_t;

typedef struct {
    chunk_pos_t chunk;
    const uint8_t *tags;
    bool is_stale;
    ARRAY_OF(cooker_t) cookers;
    map_t index_by_cell;
} chunk_record_t;

// A screen reads its container in every frame.
typedef struct {
    const uint8_t *tags;
    container_t container;
} recent_t;

struct containers {
    listener_t listener;
    world_t *world;
    ARRAY_OF(chunk_record_t) records; // in the order of the area's chunks
    map_t index_by_chunk;
    int64_t revision; // of the area, or -1
    bool has_work;    // a record is stale, or a furnace may be at work
    recent_t recent[RECENT_COUNT];
    int oldest_recent;
    char name[CONTAINER_NAME_SIZE];
};

static void record_clear(chunk_record_t *record) {
    shared_release(record->tags, NULL);
    free(record->cookers.items);
    map_free(&record->index_by_cell);
    *record = (chunk_record_t){.chunk = record->chunk, .is_stale = true};
}

static chunk_record_t *find_record(const containers_t *containers, chunk_pos_t chunk) {
    const int index = map_get(&containers->index_by_chunk, chunk_key(chunk));
    return index == MAP_ABSENT ? NULL : &containers->records.items[index];
}

static cooker_t *find_cooker(const chunk_record_t *record, block_pos_t at) {
    const int index = map_get(&record->index_by_cell, column_cell_key(at));
    return index == MAP_ABSENT ? NULL : &record->cookers.items[index];
}

static void on_chunk_changed(listener_t *listener, chunk_pos_t chunk, chunk_change_t change) {
    containers_t *containers = (containers_t *)listener;
    chunk_record_t *record = find_record(containers, chunk);
    if (!record) return;
    const block_column_t *column = resident_column(containers->world, chunk);
    if (!column) record_clear(record);
    else if (change != CHANGE_BLOCKS || (!column->foreign_tags && !record->tags)) return;
    record->is_stale = containers->has_work = true;
}

containers_t *containers_create(simulation_t *simulation, cr_error *error) {
    containers_t *containers = allocated(calloc(1, sizeof *containers), error);
    if (!containers) return NULL;
    containers->world = simulation->world;
    containers->revision = -1;
    containers->listener.chunk_changed = on_chunk_changed;
    listeners_add(&simulation->world->listeners, &containers->listener);
    return containers;
}

static void free_records(containers_t *containers) {
    assert(containers->records.items || containers->records.count == 0);
    for (int i = 0; i < containers->records.count; i++) record_clear(&containers->records.items[i]);
    free(containers->records.items);
    memset(&containers->records, 0, sizeof containers->records);
    map_free(&containers->index_by_chunk);
    containers->revision = -1;
}

void containers_reset(simulation_t *simulation) { free_records(simulation->containers); }

void containers_destroy(containers_t *containers) {
    if (!containers) return;
    listeners_remove(&containers->listener);
    free_records(containers);
    for (int i = 0; i < RECENT_COUNT; i++) shared_release(containers->recent[i].tags, NULL);
    free(containers);
}

static state_t state_at(const world_t *world, block_pos_t at) {
    const terrain_t terrain = world_terrain(world);
    return terrain_state(&terrain, at);
}

// A furnace runs only if a flush will be able to store all that it could come to hold.
static bool check_can_cook(const world_t *world, nbt_t entity, container_t later, cr_error *error) {
    if (!world_is_alpha(world) && !world_is_edited_in_place(world)) return true;
    const item_table_t *items = &world->save->items;
    const cooking_recipe_t recipe =
        cooking_recipe(items->catalog, later.furnace.cooking, later.slots[FURNACE_INPUT].item);
    later.slots[FURNACE_OUTPUT] = stack_of(recipe.result, 1);
    later.changed = (uint32_t)low_bits(FURNACE_SLOTS);
    const int version = container_version(world, chunk_at(later.at.x, later.at.z));
    buffer_t payload = {0};
    bool ok = container_encode(world, entity, &later, &payload, error);
    if (ok) ok = container_check_storable(world, &later, nbt_compound_in(&payload), version, error);
    buffer_free(&payload);
    return ok;
}

// Adds the block entity to `fresh` if it is a furnace at work. Unless it has been edited, it goes
// on from where it was in `old`.
static bool scan_entity(const world_t *world, nbt_t entity, const chunk_record_t *old,
                        chunk_record_t *fresh, cr_error *error) {
    block_pos_t at;
    cooking_t cooking = COOKING_FURNACE;
    if (!block_entity_position(entity, &at) || !chunk_equals(chunk_at(at.x, at.z), old->chunk))
        return true;
    const state_t state = state_at(world, at);
    if (!furnace_kind_of(world->registry, state, &cooking) || find_cooker(fresh, at)) return true;

    cooker_t cooker = {0};
    container_t *container = &cooker.container;
    if (!container_init(world, at, state, container, error)) return false;
    if (!container_decode(world, entity, container, &cooker.hash, error)) return false;
    const cooker_t *before = find_cooker(old, at);
    if (before && before->is_ahead && before->hash == cooker.hash) {
        cooker = *before;
    } else {
        if (furnace_is_idle(&world->save->items, &container->furnace, container->slots))
            return true;
        if (!check_can_cook(world, entity, *container, error)) return is_tolerable(error);
        if (before && before->container.furnace.fuel_left == container->furnace.fuel_left)
            container->furnace.fuel_total = before->container.furnace.fuel_total;
    }
    if (!map_put(&fresh->index_by_cell, column_cell_key(at), fresh->cookers.count))
        return fail_no_memory(error);
    if (!array_push(&fresh->cookers, cooker)) return fail_no_memory(error);
    return true;
}

static bool scan_chunk(const world_t *world, const block_column_t *column, chunk_record_t *record,
                       cr_error *error) {
    chunk_record_t fresh = {.chunk = record->chunk, .tags = shared_retain(column->foreign_tags)};
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(column));
         nbt_next(&cursor, &entity);) {
        if (scan_entity(world, entity, record, &fresh, error)) continue;
        record_clear(&fresh);
        return false;
    }
    record_clear(record);
    *record = fresh;
    return true;
}

// Takes in whatever others have done to the chunk.
static bool refresh(const world_t *world, chunk_record_t *record, cr_error *error) {
    const block_column_t *column = resident_column(world, record->chunk);
    if (!column) {
        record_clear(record);
        return true;
    }
    const bool is_edited = column->foreign_tags != record->tags;
    if (!is_edited && !record->is_stale) return true;
    if (is_edited && !scan_chunk(world, column, record, error)) return false;
    for (int i = 0; i < record->cookers.count; i++) {
        cooker_t *cooker = &record->cookers.items[i];
        const state_t state = cooker->container.state = state_at(world, cooker->container.at);
        const char *lit = block_value(registry_block(world->registry, state), state, "lit");
        cooker->is_lit = strcmp(lit, "true") == 0;
    }
    record->is_stale = false;
    return true;
}

// Those that leave the area have been flushed, since their tickets have moved.
static bool follow_area(containers_t *containers, const ticking_area_t *area, cr_error *error) {
    containers_t moved = {0};
    bool ok = array_reserve(&moved.records, area->chunks.count);
    for (int i = 0; ok && i < area->chunks.count; i++)
        ok = map_put(&moved.index_by_chunk, chunk_key(area->chunks.items[i]), i);
    if (!ok) {
        free_records(&moved);
        return fail_no_memory(error);
    }
    for (int i = 0; i < area->chunks.count; i++) {
        const chunk_record_t blank = {.chunk = area->chunks.items[i], .is_stale = true};
        chunk_record_t *kept = find_record(containers, blank.chunk);
        moved.records.items[moved.records.count++] = kept ? *kept : blank;
        if (kept) *kept = blank;
    }
    free_records(containers);
    containers->records = moved.records;
    containers->index_by_chunk = moved.index_by_chunk;
    containers->revision = area->revision;
    containers->has_work = true;
    return true;
}

// As with flowing water, what happens by itself near a player does not make another program's chunk
// one that has to be saved. Give this the chunk's flags from before the change.
static void keep_untouched(const simulation_t *simulation, int slot, uint8_t flags) {
    world_t *world = simulation->world;
    if (flags & CHUNK_UNTOUCHED && world_spares_untouched_chunks(world) &&
        simulation->players.count > 0)
        chunk_table_keep_untouched(&world->chunks, slot, flags);
}

// False if the block has no such property, or the world cannot hold the result.
static bool find_flag_change(const world_t *world, block_pos_t at, const char *property, bool value,
                             cell_change_t *change) {
    const state_t state = state_at(world, at);
    const block_t *block = registry_block(world->registry, state);
    const int index = block_find_property(block, text_of(property));
    if (index == NO_INDEX) return false;
    const int number = block_find_value(block, index, text_of(value ? "true" : "false"));
    if (number == NO_INDEX) return false;
    *change = (cell_change_t){at, block_with_value(block, state, index, number)};
    cr_error ignored;
    return change->state != state && world_check_change(world, *change, &ignored);
}

static bool set_blocks(simulation_t *simulation, cell_change_t *changes, int count,
                       cr_error *error) {
    world_t *world = simulation->world;
    const int slot = chunk_table_find(&world->chunks, chunk_at(changes->at.x, changes->at.z));
    const uint8_t flags = world->chunks.flags[slot];
    const bool ok = world_set_blocks(world, changes, count, REMESH_ON_WORKERS, error);
    keep_untouched(simulation, slot, flags);
    return ok;
}

bool containers_set_flag(simulation_t *simulation, block_pos_t at, const char *property, bool value,
                         cr_error *error) {
    cell_change_t change;
    if (!simulation_can_edit(simulation)) return true;
    if (!find_flag_change(simulation->world, at, property, value, &change)) return true;
    return set_blocks(simulation, &change, 1, error);
}

// The chunk is relit once, however many of its furnaces are lit or go out.
static bool cook_in_chunk(simulation_t *simulation, chunk_record_t *record, cr_error *error) {
    ARRAY_OF(cell_change_t) changes = {0};
    bool ok = true;
    for (int i = 0; i < record->cookers.count; i++) {
        cooker_t *cooker = &record->cookers.items[i];
        container_t *container = &cooker->container;
        if (furnace_is_idle(simulation->items, &container->furnace, container->slots)) continue;
        container->changed |=
            furnace_tick(simulation->items, &container->furnace, container->slots);
        cooker->is_ahead = simulation->containers->has_work = true;
        const bool is_lit = container->furnace.fuel_left > 0;
        if (is_lit == cooker->is_lit) continue;
        cooker->is_lit = is_lit;
        cell_change_t change;
        if (find_flag_change(simulation->world, container->at, "lit", is_lit, &change))
            ok &= array_push(&changes, change);
    }
    if (!ok) error_set(error, CR_NO_MEMORY, "out of memory");
    if (ok && changes.count > 0) ok = set_blocks(simulation, changes.items, changes.count, error);
    free(changes.items);
    return ok;
}

bool containers_advance(simulation_t *simulation, cr_error *error) {
    containers_t *containers = simulation->containers;
    if (!simulation_rules(simulation)->interactions || !clock_is_game_tick(simulation->world))
        return true;
    if (containers->revision != simulation->area.revision &&
        !follow_area(containers, &simulation->area, error))
        return false;
    if (!containers->has_work) return true;
    containers->has_work = false;
    for (int i = 0; i < containers->records.count; i++) {
        chunk_record_t *record = &containers->records.items[i];
        bool ok = !record->is_stale || refresh(simulation->world, record, error);
        if (ok && record->cookers.count > 0) ok = cook_in_chunk(simulation, record, error);
        if (ok) continue;
        record->is_stale = containers->has_work = true;
        return false;
    }
    return true;
}

bool containers_are_idle(const simulation_t *simulation) {
    const containers_t *containers = simulation->containers;
    if (!simulation_rules(simulation)->interactions) return true;
    return containers->revision == simulation->area.revision && !containers->has_work;
}

static bool is_ahead(const chunk_record_t *record) {
    for (int i = 0; i < record->cookers.count; i++)
        if (record->cookers.items[i].is_ahead) return true;
    return false;
}

static bool encode_cookers(const world_t *world, const chunk_record_t *record, buffer_t *payloads,
                           int *count, cr_error *error) {
    const nbt_t entities = block_entities_of(resident_column(world, record->chunk));
    int next = 0; // the cookers are in the order of their block entities
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(entities);
         next < record->cookers.count && nbt_next(&cursor, &entity);) {
        block_pos_t at;
        if (!block_entity_position(entity, &at)) continue;
        if (map_get(&record->index_by_cell, column_cell_key(at)) != next) continue;
        const cooker_t *cooker = &record->cookers.items[next++];
        if (!cooker->is_ahead) continue;
        if (!container_encode(world, entity, &cooker->container, payloads, error)) return false;
        ++*count;
    }
    return true;
}

// If the chunk has the payloads exactly as they were encoded, it need not be scanned again.
static void note_flushed(const world_t *world, chunk_record_t *record, const buffer_t *payloads) {
    nbt_cursor_t cursor = nbt_compounds_in(payloads);
    for (int i = 0; i < record->cookers.count; i++) {
        cooker_t *cooker = &record->cookers.items[i];
        nbt_t written;
        if (!cooker->is_ahead || !nbt_next(&cursor, &written)) continue;
        cooker->is_ahead = false;
        cooker->container.changed = 0;
        cooker->hash = container_hash(written);
    }
    const block_column_t *column = resident_column(world, record->chunk);
    if (column->tags_version != world->save->items.data_version) return;
    shared_release(record->tags, NULL);
    record->tags = shared_retain(column->foreign_tags);
}

static bool flush_record(simulation_t *simulation, chunk_record_t *record, cr_error *error) {
    world_t *world = simulation->world;
    if (!is_ahead(record)) return true;
    if (!refresh(world, record, error)) return false;
    if (!is_ahead(record)) return true;

    const int slot = chunk_table_find(&world->chunks, record->chunk);
    const uint8_t flags = world->chunks.flags[slot];
    buffer_t payloads = {0};
    block_entity_list_t entities = {&payloads, 0, container_version(world, record->chunk)};
    tags_edit_t edit = {0};
    bool ok = encode_cookers(world, record, &payloads, &entities.count, error);
    if (ok) ok = tags_edit_begin(world, record->chunk, entities, &edit, error);
    tags_edit_end(world, &edit, ok);
    keep_untouched(simulation, slot, flags);
    if (ok) note_flushed(world, record, &payloads);
    buffer_free(&payloads);
    return ok;
}

bool containers_flush_chunk(simulation_t *simulation, chunk_pos_t chunk, cr_error *error) {
    chunk_record_t *record = find_record(simulation->containers, chunk);
    return !record || flush_record(simulation, record, error);
}

bool containers_flush(simulation_t *simulation, cr_error *error) {
    containers_t *containers = simulation->containers;
    for (int i = 0; i < containers->records.count; i++)
        if (!flush_record(simulation, &containers->records.items[i], error)) return false;
    return true;
}

static bool read_through_cache(containers_t *containers, const block_column_t *column,
                               container_t *container, cr_error *error) {
    for (int i = 0; i < RECENT_COUNT; i++) {
        const recent_t *recent = &containers->recent[i];
        const bool is_same =
            recent->tags == column->foreign_tags && recent->container.state == container->state &&
            column_cell_key(recent->container.at) == column_cell_key(container->at);
        if (!is_same) continue;
        *container = recent->container;
        return true;
    }
    uint64_t hash = 0;
    const nbt_t entity = block_entity_at(column, container->at);
    if (!container_decode(containers->world, entity, container, &hash, error)) return false;
    recent_t *oldest = &containers->recent[containers->oldest_recent];
    containers->oldest_recent = (containers->oldest_recent + 1) % RECENT_COUNT;
    shared_release(oldest->tags, NULL);
    *oldest = (recent_t){shared_retain(column->foreign_tags), *container};
    return true;
}

bool containers_read(simulation_t *simulation, block_pos_t at, container_t *container,
                     cr_error *error) {
    const world_t *world = simulation->world;
    if (!container_init(world, at, state_at(world, at), container, error)) return false;
    if (container->kind == CONTAINER_NONE) return true;
    const chunk_pos_t chunk = chunk_at(at.x, at.z);
    chunk_record_t *record = find_record(simulation->containers, chunk);
    if (record && container->kind == CONTAINER_FURNACE) {
        if (!refresh(world, record, error)) return false;
        const cooker_t *cooker = find_cooker(record, at);
        if (cooker) *container = cooker->container;
        if (cooker) return true;
    }
    const block_column_t *column = resident_column(world, chunk);
    if (!column->foreign_tags) return true;
    return read_through_cache(simulation->containers, column, container, error);
}

text_t containers_keep_name(simulation_t *simulation, const container_t *container) {
    return text_of(memcpy(simulation->containers->name, container->name, CONTAINER_NAME_SIZE));
}
