// The kernel that fills a section's trait masks from its states.
#pragma once

#include "base/cpu.h"
#include "world/column.h"

void derive_masks_scalar(block_section_t *section, const uint8_t *traits);
void derive_masks_vector(block_section_t *section, const uint8_t *traits);

static inline void derive_masks(block_section_t *section, const uint8_t *traits) {
    PICK_KERNEL(derive_masks)(section, traits);
}
