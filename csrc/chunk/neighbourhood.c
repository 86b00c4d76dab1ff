#include "chunk/neighbourhood.h"

#include "base/numbers.h"
#include "base/shared.h"

void neighbourhood_retain(const neighbourhood_t *around) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        shared_retain(around->blocks[i]);
        shared_retain(around->light[i]);
    }
}

void neighbourhood_release(const neighbourhood_t *around) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        block_column_release(around->blocks[i]);
        light_column_release(around->light[i]);
    }
}

void section_set_add_around(section_set_t *set, block_pos_t at, int height) {
    const uint64_t sections = UINT64_C(1) << (max_int(at.y - 1, 0) >> SECTION_SHIFT) |
                              UINT64_C(1) << (min_int(at.y + 1, height - 1) >> SECTION_SHIFT);
    const chunk_pos_t low = chunk_at(at.x - 1, at.z - 1);
    const chunk_pos_t high = chunk_at(at.x + 1, at.z + 1);
    for (int dz = max_int(low.z, -1); dz <= min_int(high.z, 1); dz++)
        for (int dx = max_int(low.x, -1); dx <= min_int(high.x, 1); dx++)
            set->sections[around_index(dx, dz)] |= sections;
}
