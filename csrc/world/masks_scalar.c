#include "world/masks.h"

void derive_masks_scalar(block_section_t *section, const uint8_t *traits) {
    for (int row = 0; row < PLANE_CELLS; row++) {
        for (int trait = 0; trait < TRAIT_COUNT; trait++) {
            int bits = 0;
            for (int x = 0; x < SECTION_SIZE; x++)
                bits |= (traits[section->states[row * SECTION_SIZE + x]] >> trait & 1) << x;
            section->masks[trait][row] = (uint16_t)bits;
        }
    }
}
