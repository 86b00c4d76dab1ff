#include "chunk/chunk_table.h"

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

int chunk_table_add(chunk_table_t *table, chunk_pos_t position) {
    const int slot = table->count;
    if (!make_room(table) || !map_put(&table->slot_by_position, chunk_key(position), slot))
        return NO_SLOT;
#define CLEAR(field) table->field[slot] = (__typeof__(*table->field)){0};
    FOR_EACH_FIELD(CLEAR)
    table->position[slot] = position;
    return table->count++;
}

void chunk_table_remove(chunk_table_t *table, int slot) {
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
