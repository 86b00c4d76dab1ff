// Light after an edit, by a local flood: first remove all that may have come through its cells,
// then refill from whatever still shines at the edge of the hole.
#include <stdlib.h>

#include "base/shared.h"
#include "light/light.h"
#include "light/rules.h"

typedef struct {
    block_pos_t at;
    int level;
} visit_t;

typedef ARRAY_OF(visit_t) visit_list_t;

typedef struct {
    neighbourhood_t now; // with the new light
    light_update_t *update;
    channel_t channel;
    visit_list_t removed; // with the level that each had
    visit_list_t to_spread;
    visit_list_t written;
    int cell_limit;
    bool has_failed;
} flood_t;

static void note(flood_t *flood, visit_list_t *list, block_pos_t at, int level) {
    if (!array_push(list, (visit_t){at, level})) flood->has_failed = true;
}

static bool is_inside(const flood_t *flood, block_pos_t at) {
    return at.x >= -SECTION_SIZE && at.x < 2 * SECTION_SIZE && at.z >= -SECTION_SIZE &&
           at.z < 2 * SECTION_SIZE && around_has(&flood->now, at);
}

static int level_at(const flood_t *flood, block_pos_t at) {
    return light_level(around_light(&flood->now, at), flood->channel);
}

// The first write to a chunk copies its column, so the old light stays whole.
static light_column_t *writable_column(flood_t *flood, int index) {
    if (flood->update->light[index]) return flood->update->light[index];
    light_column_t *column = shared_retain(flood->now.light[index]);
    if (!light_column_make_unique(&column)) {
        light_column_release(column);
        return NULL;
    }
    flood->now.light[index] = flood->update->light[index] = column;
    return column;
}

static void set_level(flood_t *flood, block_pos_t at, int level) {
    const uint8_t light = light_with_level(around_light(&flood->now, at), flood->channel, level);
    light_column_t *column = writable_column(flood, around_index_of(at));
    if (!column || !light_column_set(column, at.x, at.y, at.z, light)) flood->has_failed = true;
    note(flood, &flood->written, at, level);
    flood->has_failed |= flood->written.count > flood->cell_limit;
}

static void darken(flood_t *flood, block_pos_t at, int level) {
    if (level > 0) set_level(flood, at, 0);
    note(flood, &flood->removed, at, level);
}

static void brighten(flood_t *flood, block_pos_t at, int level) {
    if (level <= level_at(flood, at)) return;
    set_level(flood, at, level);
    note(flood, &flood->to_spread, at, level);
}

// A dimmer neighbour may owe its light to a removed cell. Any other has a source of its own.
static void remove_dependent_light(flood_t *flood) {
    for (int i = 0; i < flood->removed.count && !flood->has_failed; i++) {
        const visit_t visit = flood->removed.items[i];
        for (int face = 0; face < FACE_COUNT; face++) {
            const block_pos_t next = block_beside(visit.at, face);
            const int level = is_inside(flood, next) ? level_at(flood, next) : 0;
            if (level == 0) continue;
            if (level < visit.level || light_falls_freely(flood->channel, visit.level, face))
                darken(flood, next, level);
            else note(flood, &flood->to_spread, next, level);
        }
    }
}

static void rekindle_sources(flood_t *flood) {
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
        const visit_t visit = flood->to_spread.items[i];
        if (level_at(flood, visit.at) != visit.level) continue; // since removed, or outshone
        const state_t state = around_state(&flood->now, visit.at);
        for (int face = 0; face < FACE_COUNT; face++) {
            const block_pos_t next = block_beside(visit.at, face);
            if (!is_inside(flood, next)) continue;
            brighten(flood, next,
                     light_after_step(flood->now.registry, flood->channel, visit.level, state, face,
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
    rekindle_sources(flood);
    spread(flood);
}

// Much of what is removed comes back as it was, and that needs no new mesh and no save.
static void keep_real_changes(const flood_t *flood, const neighbourhood_t *before) {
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
    keep_real_changes(&flood, around);
    free(flood.removed.items);
    free(flood.to_spread.items);
    free(flood.written.items);
    return !flood.has_failed;
}
