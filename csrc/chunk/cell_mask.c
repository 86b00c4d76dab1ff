#include "chunk/cell_mask.h"

// A bit for each of the 16 coordinates along an axis that the overlap has.
static uint16_t bits_along(const overlap_t *overlap, int axis) {
    const int first = overlap->low[axis] & SECTION_MASK;
    if (overlap->step[axis] == 1) return (uint16_t)(low_bits(overlap->count[axis]) << first);
    int bits = 0;
    for (int i = 0; i < overlap->count[axis]; i++) bits |= 1 << (first + i * overlap->step[axis]);
    return (uint16_t)bits;
}

bool cell_mask_clip(cell_mask_t *mask, const overlap_t *part) {
    enum { PLANE_WORDS = PLANE_CELLS / WORD_CELLS };
    const uint16_t xs = bits_along(part, AXIS_X);
    const uint16_t zs = bits_along(part, AXIS_Z);
    const uint16_t ys = bits_along(part, AXIS_Y);
    cell_mask_t columns; // only the first plane is used
    for (int z = 0; z < SECTION_SIZE; z++) columns.rows[z] = zs >> z & 1 ? xs : 0;
    uint64_t any = 0;
    for (int y = 0; y < SECTION_SIZE; y++) {
        const uint64_t kept = ys >> y & 1 ? UINT64_MAX : 0;
        uint64_t *plane = &mask->words[y * PLANE_WORDS];
        for (int i = 0; i < PLANE_WORDS; i++) {
            plane[i] &= columns.words[i] & kept;
            any |= plane[i];
        }
    }
    return any != 0;
}

int cell_mask_list(const cell_mask_t *mask, uint16_t cells[SECTION_CELLS]) {
    int count = 0;
    for (int word = 0; word < COUNT_OF(mask->words); word++)
        for (uint64_t bits = mask->words[word]; bits != 0;)
            cells[count++] = (uint16_t)(word * WORD_CELLS + take_lowest_bit(&bits));
    return count;
}

void cell_mask_expand(const cell_mask_t *mask, uint8_t flags[SECTION_CELLS]) {
    static const uint16_t BITS[SECTION_SIZE] = {1,   2,   4,    8,    16,   32,   64,    128,
                                                256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    for (int row = 0; row < PLANE_CELLS; row++) {
        const uint16_t bits = mask->rows[row];
#pragma GCC unroll 1 // so that this loop is the one to be vectorized
        for (int x = 0; x < SECTION_SIZE; x++)
            flags[row * SECTION_SIZE + x] = (bits & BITS[x]) != 0;
    }
}
