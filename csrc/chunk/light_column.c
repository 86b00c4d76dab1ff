#include <string.h>

#include "base/shared.h"
#include "chunk/column.h"

light_column_t *light_column_create(int section_count, bool is_skyless) {
    light_column_t *column = shared_alloc(sizeof *column);
    if (!column) return NULL;
    *column = (light_column_t){.section_count = section_count};
    memset(column->uniform, outside_light(is_skyless), sizeof column->uniform);
    return column;
}

static void release_arrays(void *data) {
    const light_column_t *column = data;
    for (int i = 0; i < column->section_count; i++) shared_release(column->sections[i], NULL);
}

void light_column_release(const light_column_t *column) { shared_release(column, release_arrays); }

size_t light_column_bytes(const light_column_t *column) {
    if (!column) return 0;
    size_t bytes = sizeof *column;
    for (int i = 0; i < column->section_count; i++)
        bytes += column->sections[i] ? SECTION_CELLS : 0;
    return bytes;
}

bool light_column_make_unique(light_column_t **column) {
    if (shared_is_unique(*column)) return true;
    light_column_t *copy = shared_copy(*column, sizeof *copy);
    if (!copy) return false;
    for (int i = 0; i < copy->section_count; i++) shared_retain(copy->sections[i]);
    light_column_release(*column);
    *column = copy;
    return true;
}

bool light_column_set(light_column_t *column, int x, int y, int z, uint8_t light) {
    const int index = y >> SECTION_SHIFT;
    uint8_t *old = column->sections[index];
    uint8_t *section = old ? shared_make_unique(old) : shared_alloc(SECTION_CELLS);
    if (!section) return false;
    if (!old) memset(section, column->uniform[index], SECTION_CELLS);
    column->sections[index] = section;
    section[cell_index(x, y, z)] = light;
    return true;
}
