// Two rows at a time: their 32 states become 32 trait bytes, and each bit of those is one mask.
#include "base/simd.h"
#include "world/masks.h"

// Much of a section is runs of stone or air, which need no gather.
ALWAYS_INLINE u8x32 traits_of_two_rows(const state_t *states, const uint8_t *traits) {
    const u16x16 first = splat_u16(states[0]);
    if (any_bits((load_u16(states) ^ first) | (load_u16(states + SECTION_SIZE) ^ first)))
        return look_up_bytes(traits, states);
    return splat_u8(traits[states[0]]);
}

void derive_masks_vector(block_section_t *section, const uint8_t *traits) {
    for (int row = 0; row < PLANE_CELLS; row += 2) {
        const u8x32 bytes = traits_of_two_rows(&section->states[row * SECTION_SIZE], traits);
#pragma GCC unroll 8
        for (int trait = 0; trait < TRAIT_COUNT; trait++) {
            const uint32_t bits = bytes_to_bits(bytes, trait);
            memcpy(&section->masks[trait][row], &bits, sizeof bits);
        }
    }
}
