#include "chunk/chunk_table.h"

#include <assert.h>
#include <stdlib.h>

#define FOR_EACH_FIELD(DO) \
    DO(position) \
    DO(flags) \
    DO(blocks) \
    DO(light) \
    DO(revision) \
    DO(last_used) \
    DO(damage)

static bool make_room(chunk_table_t *table) {
    if (table->count < table->capacity) return true;
    int capacity = 0;
    bool ok = true;
#define GROW(field) \
    ok = ok && array_grow(&table->field, &capacity, table->count + 1, \
                          sizeof(__typeof__(*table->field)));
    FOR_EACH_FIELD(GROW)
    if (ok) table->capacity = capacity;
    return ok;
}

#ifndef NDEBUG
static bool is_consistent(const chunk_table_t *table, int slot) {
    if (slot < 0 || slot >= table->count) return false;
    const uint8_t flags = table->flags[slot];
    if (!table->blocks[slot])
        return !table->light[slot] && !(flags & ~(CHUNK_LOADING | CHUNK_UNTOUCHED));
    if (flags & CHUNK_LOADING) return false;
    if (flags & CHUNK_LIGHTING && table->light[slot]) return false;
    return !(flags & CHUNK_UNSAVED) || flags & CHUNK_LISTED;
}
#endif

static void change_flags(chunk_table_t *table, int slot, int cleared, int set) {
    table->flags[slot] = (uint8_t)((table->flags[slot] & ~cleared) | set);
    assert(is_consistent(table, slot));
}

int chunk_table_begin_load(chunk_table_t *table, chunk_pos_t position) {
    assert(chunk_table_find(table, position) == NO_SLOT);
    if (!make_room(table)) return NO_SLOT;
    const int slot = table->count;
    if (!map_put(&table->slot_by_position, chunk_key(position), slot)) return NO_SLOT;
    table->count++;
#define CLEAR(field) table->field[slot] = (__typeof__(*table->field)){0};
    FOR_EACH_FIELD(CLEAR)
    table->position[slot] = position;
    table->revision[slot] = ++table->clock;
    table->last_used[slot] = table->clock;
    change_flags(table, slot, 0, CHUNK_LOADING);
    return slot;
}

void chunk_table_finish_load(chunk_table_t *table, int slot, block_column_t *blocks,
                             cr_error *damage, uint8_t flags) {
    assert(table->flags[slot] & CHUNK_LOADING);
    assert(!(flags & (CHUNK_LIGHTING | CHUNK_SAVING)));
    assert(!blocks || !damage);
    table->blocks[slot] = blocks;
    table->damage[slot] = damage;
    change_flags(table, slot, UINT8_MAX, flags);
}

void chunk_table_remove(chunk_table_t *table, int slot) {
    assert(is_consistent(table, slot));
    assert(!(table->flags[slot] & CHUNK_SAVING)); // the save comes back for its slot
    block_column_release(table->blocks[slot]);
    light_column_release(table->light[slot]);
    free(table->damage[slot]);
    map_remove(&table->slot_by_position, chunk_key(table->position[slot]));
    const int last = --table->count;
    if (slot == last) return;
#define MOVE(field) table->field[slot] = table->field[last];
    FOR_EACH_FIELD(MOVE)
    map_put(&table->slot_by_position, chunk_key(table->position[slot]), slot);
}

void chunk_table_free(chunk_table_t *table) {
    while (table->count > 0) chunk_table_remove(table, table->count - 1);
#define FREE(field) free(table->field);
    FOR_EACH_FIELD(FREE)
    map_free(&table->slot_by_position);
}

void chunk_table_begin_light(chunk_table_t *table, int slot) {
    assert(!(table->flags[slot] & CHUNK_LIGHTING));
    change_flags(table, slot, 0, CHUNK_LIGHTING);
}

void chunk_table_finish_light(chunk_table_t *table, int slot, light_column_t *light) {
    assert(table->flags[slot] & CHUNK_LIGHTING);
    table->light[slot] = light;
    change_flags(table, slot, CHUNK_LIGHTING, 0);
}

void chunk_table_replace_light(chunk_table_t *table, int slot, light_column_t *light) {
    assert(table->light[slot] && light);
    light_column_release(table->light[slot]);
    table->light[slot] = light;
}

void chunk_table_forget_light(chunk_table_t *table, int slot) {
    if (table->flags[slot] & CHUNK_LOADING) return;
    light_column_release(table->light[slot]);
    table->light[slot] = NULL;
    table->revision[slot] = ++table->clock;
    change_flags(table, slot, CHUNK_LIGHTING, 0);
}

block_column_t *chunk_table_writable_blocks(chunk_table_t *table, int slot) {
    assert(table->blocks[slot]);
    return block_column_make_unique(&table->blocks[slot]) ? table->blocks[slot] : NULL;
}

void chunk_table_replace_blocks(chunk_table_t *table, int slot, block_column_t *blocks) {
    assert(!(table->flags[slot] & CHUNK_LOADING));
    chunk_table_forget_light(table, slot);
    block_column_release(table->blocks[slot]);
    table->blocks[slot] = blocks;
    change_flags(table, slot, blocks ? 0 : UINT8_MAX, 0);
}

void chunk_table_mark_unsaved(chunk_table_t *table, int slot) {
    change_flags(table, slot, 0, CHUNK_LISTED | CHUNK_UNSAVED);
}

void chunk_table_mark_edited(chunk_table_t *table, int slot) {
    change_flags(table, slot, CHUNK_UNTOUCHED, CHUNK_LISTED | CHUNK_UNSAVED | CHUNK_EDITED);
}

void chunk_table_set_unlit_edit(chunk_table_t *table, int slot, bool has_unlit_edit) {
    change_flags(table, slot, CHUNK_UNLIT_EDIT, has_unlit_edit ? CHUNK_UNLIT_EDIT : 0);
}

void chunk_table_mark_untouched(chunk_table_t *table, int slot) {
    change_flags(table, slot, 0, CHUNK_UNTOUCHED);
}

void chunk_table_keep_untouched(chunk_table_t *table, int slot, uint8_t earlier_flags) {
    assert(earlier_flags & CHUNK_UNTOUCHED);
    const int restored = CHUNK_LISTED | CHUNK_UNSAVED | CHUNK_UNTOUCHED;
    change_flags(table, slot, restored, earlier_flags & restored);
}

void chunk_table_begin_save(chunk_table_t *table, int slot) {
    assert((table->flags[slot] & (CHUNK_UNSAVED | CHUNK_SAVING)) == CHUNK_UNSAVED);
    change_flags(table, slot, CHUNK_UNSAVED, CHUNK_SAVING);
}

void chunk_table_finish_save(chunk_table_t *table, int slot, bool is_durable) {
    assert(slot != NO_SLOT && table->flags[slot] & CHUNK_SAVING);
    change_flags(table, slot, CHUNK_SAVING, is_durable ? 0 : CHUNK_UNSAVED);
}

neighbourhood_t chunk_table_around(const chunk_table_t *table, const registry_t *registry,
                                   chunk_pos_t middle) {
    neighbourhood_t around = {
        .registry = registry, .is_skyless = table->is_skyless, .middle = middle};
    for (int i = 0; i < AROUND_COUNT; i++) {
        const int slot = chunk_table_find(table, around_chunk(middle, i));
        if (slot == NO_SLOT) continue;
        around.blocks[i] = table->blocks[slot];
        around.light[i] = table->light[slot];
    }
    return around;
}
