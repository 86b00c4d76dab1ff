// Light after an edit that changes too much for a flood of single cells.
#include <string.h>

#include "base/numbers.h"
#include "light/light.h"

static const uint8_t *cells_of(const light_column_t *column, int section,
                               uint8_t spare[SECTION_CELLS]) {
    if (column->sections[section]) return column->sections[section];
    return memset(spare, column->uniform[section], SECTION_CELLS);
}

// A mesh depends on a cell of another section only if that lies on its rim, so the corners of the
// box around the changes stand for them all.
static bool note_changes(const uint8_t *old, const uint8_t *new, block_pos_t origin, int height,
                         section_set_t *stale) {
    uint8_t differences[SECTION_SIZE] = {0};
    uint32_t used[AXIS_COUNT] = {0};
    for (int row = 0; row < PLANE_CELLS; row++, old += SECTION_SIZE, new += SECTION_SIZE) {
        if (!memcmp(old, new, SECTION_SIZE)) continue;
        for (int x = 0; x < SECTION_SIZE; x++) differences[x] |= old[x] ^ new[x];
        used[AXIS_Y] |= 1u << row / SECTION_SIZE;
        used[AXIS_Z] |= 1u << row % SECTION_SIZE;
    }
    for (int x = 0; x < SECTION_SIZE; x++) used[AXIS_X] |= (uint32_t)(differences[x] != 0) << x;
    for (int corner = 0; used[AXIS_X] && corner < 1 << AXIS_COUNT; corner++) {
        int at[AXIS_COUNT] = {origin.x, origin.y, origin.z};
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            at[axis] +=
                corner >> axis & 1 ? 31 - __builtin_clz(used[axis]) : __builtin_ctz(used[axis]);
        section_set_add_around(stale, (block_pos_t){at[AXIS_X], at[AXIS_Y], at[AXIS_Z]}, height);
    }
    return used[AXIS_X] != 0;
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
        any |= note_changes(cells_of(old, section, spare[0]), cells_of(new, section, spare[1]),
                            origin, old->section_count * SECTION_SIZE, stale);
    }
    return any;
}

bool light_afresh(const neighbourhood_t around_each[AROUND_COUNT], light_update_t *update) {
    *update = (light_update_t){0};
    arena_t scratch = {0};
    bool ok = true;
    for (int i = 0; ok && i < AROUND_COUNT; i++) {
        if (!around_each[i].blocks[AROUND_MIDDLE]) continue;
        light_column_t *light = light_chunk(&around_each[i], &scratch);
        ok = light != NULL;
        if (ok && has_changed(around_each[i].light[AROUND_MIDDLE], light, i, &update->stale_meshes))
            update->light[i] = light;
        else light_column_release(light);
        arena_reset(&scratch);
    }
    for (int i = 0; !ok && i < AROUND_COUNT; i++) light_column_release(update->light[i]);
    arena_free(&scratch);
    return ok;
}
