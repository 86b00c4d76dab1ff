// Updates light after an edit, in one of two ways.
//
// light_after_edit() is the usual two-queue flood fill, run for each channel. The removal pass
// darkens the edited cells, and then every dimmer cell next to a darkened one, since its light may
// have come that way. Brighter cells at the edge of that region have another source, and are
// queued. The spreading pass then refills the region from them, and from any source inside it. Both
// work on copy-on-write columns, so the caller can discard the result.
//
// light_recompute() recomputes nine whole chunks, and compares them with the old light to find the
// meshes that are out of date.
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "light/light.h"
#include "light/rules.h"

typedef struct {
    block_pos_t at;
    int level;
} light_node_t;

typedef ARRAY_OF(light_node_t) node_list_t;

typedef struct {
    neighbourhood_t now; // with the new light
    light_update_t *update;
    channel_t channel;
    node_list_t removed;   // the removal queue, with the level that each cell had
    node_list_t to_spread; // the spreading queue
    node_list_t written;   // every write, in both channels
    int cell_limit;
    bool has_failed;
} flood_t;

static void enqueue(flood_t *flood, node_list_t *list, block_pos_t at, int level) {
    if (!array_push(list, (light_node_t){at, level})) flood->has_failed = true;
}

static bool is_inside(const flood_t *flood, block_pos_t at) {
    return at.x >= -SECTION_SIZE && at.x < 2 * SECTION_SIZE && at.z >= -SECTION_SIZE &&
           at.z < 2 * SECTION_SIZE && around_has(&flood->now, at);
}

static int level_at(const flood_t *flood, block_pos_t at) {
    return light_level(around_light(&flood->now, at), flood->channel);
}

// The first write to a chunk copies its column, which leaves the old light intact.
static light_column_t *writable_column(flood_t *flood, int index) {
    if (flood->update->light[index]) return flood->update->light[index];
    light_column_t *column = shared_retain(flood->now.light[index]);
    if (!light_column_make_unique(&column)) {
        light_column_release(column);
        return NULL;
    }
    flood->update->light[index] = column;
    flood->now.light[index] = column;
    return column;
}

static void set_level(flood_t *flood, block_pos_t at, int level) {
    assert(is_inside(flood, at));
    assert(level >= 0 && level <= LIGHT_MAX);
    const uint8_t light = light_with_level(around_light(&flood->now, at), flood->channel, level);
    light_column_t *column = writable_column(flood, around_index_of(at));
    if (!column || !light_column_set(column, at.x, at.y, at.z, light)) flood->has_failed = true;
    enqueue(flood, &flood->written, at, level);
    flood->has_failed |= flood->written.count > flood->cell_limit;
}

static void darken(flood_t *flood, block_pos_t at, int level) {
    if (level > 0) set_level(flood, at, 0);
    enqueue(flood, &flood->removed, at, level);
}

static void brighten(flood_t *flood, block_pos_t at, int level) {
    if (level <= level_at(flood, at)) return;
    set_level(flood, at, level);
    enqueue(flood, &flood->to_spread, at, level);
}

// A dimmer neighbour may have had its light from a removed cell, and so may full sky light below
// it. Any other neighbour has a source of its own.
static void remove_dependent_light(flood_t *flood) {
    for (int i = 0; i < flood->removed.count && !flood->has_failed; i++) {
        const light_node_t node = flood->removed.items[i];
        for (int face = 0; face < FACE_COUNT; face++) {
            const block_pos_t next = block_beside(node.at, face);
            const int level = is_inside(flood, next) ? level_at(flood, next) : 0;
            if (level == 0) continue;
            if (level < node.level || light_falls_freely(flood->channel, node.level, face))
                darken(flood, next, level);
            else enqueue(flood, &flood->to_spread, next, level);
        }
    }
}

static void restore_sources(flood_t *flood) {
    const int top = around_height(&flood->now) - 1;
    for (int i = 0; i < flood->removed.count && !flood->has_failed; i++) {
        const block_pos_t at = flood->removed.items[i].at;
        brighten(flood, at,
                 light_source_level(flood->now.registry, flood->channel,
                                    around_state(&flood->now, at), at.y == top));
    }
}

static void spread(flood_t *flood) {
    for (int i = 0; i < flood->to_spread.count && !flood->has_failed; i++) {
        const light_node_t node = flood->to_spread.items[i];
        if (level_at(flood, node.at) != node.level)
            continue; // removed or brightened since it was queued
        const state_t state = around_state(&flood->now, node.at);
        for (int face = 0; face < FACE_COUNT; face++) {
            const block_pos_t next = block_beside(node.at, face);
            if (!is_inside(flood, next)) continue;
            brighten(flood, next,
                     light_after_step(flood->now.registry, flood->channel, node.level, state, face,
                                      around_state(&flood->now, next)));
        }
    }
}

static void relight_channel(flood_t *flood, channel_t channel, const block_pos_t *edited,
                            int count) {
    flood->channel = channel;
    flood->removed.count = flood->to_spread.count = 0;
    for (int i = 0; i < count; i++) darken(flood, edited[i], level_at(flood, edited[i]));
    remove_dependent_light(flood);
    restore_sources(flood);
    spread(flood);
}

// Much of the removed light comes back at the same level. Drops the columns that end up unchanged,
// so that they are neither meshed nor saved again.
static void drop_unchanged_columns(const flood_t *flood, const neighbourhood_t *before) {
    light_update_t *update = flood->update;
    bool changed[AROUND_COUNT] = {0};
    for (int i = 0; i < flood->written.count && !flood->has_failed; i++) {
        const block_pos_t at = flood->written.items[i].at;
        if (around_light(before, at) == around_light(&flood->now, at)) continue;
        changed[around_index_of(at)] = true;
        section_set_add_around(&update->stale_meshes, at, around_height(before));
    }
    for (int i = 0; i < AROUND_COUNT; i++) {
        if (changed[i]) continue;
        light_column_release(update->light[i]);
        update->light[i] = NULL;
    }
}

bool light_after_edit(const neighbourhood_t *around, const block_pos_t *edited, int count,
                      int cell_limit, light_update_t *update) {
    *update = (light_update_t){0};
    flood_t flood = {.now = *around, .update = update, .cell_limit = cell_limit};
    if (!around->is_skyless) relight_channel(&flood, CHANNEL_SKY, edited, count);
    relight_channel(&flood, CHANNEL_BLOCK, edited, count);
    drop_unchanged_columns(&flood, around);
    free(flood.removed.items);
    free(flood.to_spread.items);
    free(flood.written.items);
    return !flood.has_failed;
}

static const uint8_t *cells_of(const light_column_t *column, int section,
                               uint8_t spare[SECTION_CELLS]) {
    if (column->sections[section]) return column->sections[section];
    return memset(spare, column->uniform[section], SECTION_CELLS);
}

// Compares a section's old and new light, marks the meshes that depend on a changed cell, and
// returns whether any changed. Other sections' meshes depend only on cells at this one's boundary,
// so it is enough to mark around the eight corners of the changes' bounding box.
static bool mark_stale_meshes(const uint8_t *old, const uint8_t *new, block_pos_t origin,
                              int height, section_set_t *stale) {
    uint8_t differences[SECTION_SIZE] = {0};
    uint32_t used[AXIS_COUNT] = {0}; // a bit for each coordinate at which a cell changed
    for (int row = 0; row < PLANE_CELLS; row++, old += SECTION_SIZE, new += SECTION_SIZE) {
        if (!memcmp(old, new, SECTION_SIZE)) continue;
        for (int x = 0; x < SECTION_SIZE; x++) differences[x] |= old[x] ^ new[x];
        used[AXIS_Y] |= 1u << row / SECTION_SIZE;
        used[AXIS_Z] |= 1u << row % SECTION_SIZE;
    }
    for (int x = 0; x < SECTION_SIZE; x++) used[AXIS_X] |= (uint32_t)(differences[x] != 0) << x;
    if (!used[AXIS_X]) return false;

    for (int corner = 0; corner < 1 << AXIS_COUNT; corner++) {
        int at[AXIS_COUNT] = {origin.x, origin.y, origin.z};
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            at[axis] +=
                corner >> axis & 1 ? 31 - __builtin_clz(used[axis]) : __builtin_ctz(used[axis]);
        section_set_add_around(stale, (block_pos_t){at[AXIS_X], at[AXIS_Y], at[AXIS_Z]}, height);
    }
    return true;
}

static bool has_changed(const light_column_t *old, const light_column_t *new, int index,
                        section_set_t *stale) {
    const chunk_pos_t chunk = around_chunk((chunk_pos_t){0, 0}, index);
    bool any = false;
    for (int section = 0; section < old->section_count; section++) {
        if (!old->sections[section] && !new->sections[section] &&
            old->uniform[section] == new->uniform[section])
            continue;
        uint8_t spare[2][SECTION_CELLS];
        const block_pos_t origin = {chunk.x * SECTION_SIZE, section * SECTION_SIZE,
                                    chunk.z * SECTION_SIZE};
        any |= mark_stale_meshes(cells_of(old, section, spare[0]), cells_of(new, section, spare[1]),
                                 origin, old->section_count * SECTION_SIZE, stale);
    }
    return any;
}

// Stores the new light of one of the nine chunks in `update`, if it differs from the old.
static bool recompute_chunk(const neighbourhood_t *around, int index, arena_t *scratch,
                            light_update_t *update) {
    if (!around->blocks[AROUND_MIDDLE]) return true;
    light_column_t *light = light_chunk(around, scratch);
    if (!light) return false;
    if (has_changed(around->light[AROUND_MIDDLE], light, index, &update->stale_meshes))
        update->light[index] = light;
    else light_column_release(light);
    return true;
}

bool light_recompute(const neighbourhood_t around_each[AROUND_COUNT], light_update_t *update) {
    *update = (light_update_t){0};
    arena_t scratch = {0};
    bool ok = true;
    for (int i = 0; ok && i < AROUND_COUNT; i++) {
        ok = recompute_chunk(&around_each[i], i, &scratch, update);
        arena_reset(&scratch);
    }
    if (!ok) {
        for (int i = 0; i < AROUND_COUNT; i++) light_column_release(update->light[i]);
    }
    arena_free(&scratch);
    return ok;
}
