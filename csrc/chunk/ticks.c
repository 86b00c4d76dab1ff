#include "chunk/ticks.h"

#include <string.h>

#include "base/shared.h"

enum { FIRST_CAPACITY = 16 };

static uint64_t sort_key(pending_tick_t tick) {
    return (uint64_t)(tick.y * PLANE_CELLS + cell_index(tick.x, 0, tick.z)) << 16 | tick.kind;
}

// Binary search: the tick's index, or where it would be inserted.
static int find_index(const block_column_t *column, pending_tick_t tick) {
    int low = 0;
    for (int high = column->tick_count; low < high;) {
        const int middle = (low + high) / 2;
        if (sort_key(column->ticks[middle]) < sort_key(tick)) low = middle + 1;
        else high = middle;
    }
    return low;
}

bool ticks_contain(const block_column_t *column, pending_tick_t tick) {
    const int place = find_index(column, tick);
    return place < column->tick_count && sort_key(column->ticks[place]) == sort_key(tick);
}

bool ticks_any_due(const block_column_t *column) {
    for (int i = 0; i < column->tick_count; i++)
        if (column->ticks[i].delay <= 0) return true;
    return false;
}

// Makes sure that the array is not shared, and has room for `extra` more ticks.
static bool make_writable(block_column_t *column, int extra) {
    const size_t used = (size_t)column->tick_count * sizeof *column->ticks;
    if (column->ticks && shared_is_unique(column->ticks) &&
        shared_size(column->ticks) >= used + (size_t)extra * sizeof *column->ticks)
        return true;
    pending_tick_t *ticks = shared_alloc(2 * used + FIRST_CAPACITY * sizeof *ticks);
    if (!ticks) return false;
    if (column->ticks) memcpy(ticks, column->ticks, used);
    shared_release(column->ticks, NULL);
    column->ticks = ticks;
    return true;
}

bool ticks_add(block_column_t *column, pending_tick_t tick) {
    if (ticks_contain(column, tick)) return true;
    if (!make_writable(column, 1)) return false;
    const int place = find_index(column, tick);
    memmove(&column->ticks[place + 1], &column->ticks[place],
            (size_t)(column->tick_count - place) * sizeof tick);
    column->tick_count++;
    column->ticks[place] = tick;
    return true;
}

bool ticks_count_down(block_column_t *column) {
    if (!make_writable(column, 0)) return false;
    for (int i = 0; i < column->tick_count; i++)
        if (column->ticks[i].delay > 0) column->ticks[i].delay--;
    return true;
}

bool ticks_take_due(block_column_t *column, pending_tick_t *due, int *count) {
    const int limit = *count;
    *count = 0;
    if (!make_writable(column, 0)) return false;
    int kept = 0;
    for (int i = 0; i < column->tick_count; i++) {
        const pending_tick_t tick = column->ticks[i];
        if (tick.delay <= 0 && *count < limit) due[(*count)++] = tick;
        else column->ticks[kept++] = tick;
    }
    column->tick_count = kept;
    return true;
}
