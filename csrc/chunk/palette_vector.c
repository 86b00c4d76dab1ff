// The vector palette kernels, which take 32 cells at a time. A state is split into its low and high
// bytes, so that each lookup is a byte shuffle in a table of 16.
#include "chunk/palette.h"
#include "simd/simd.h"

enum { LANES = 32, TABLE = 16, WAYS = 2 };

// index_states() looks states up in a two-way set-associative cache that is held in
// registers. It has 16 sets, chosen by a 4-bit hash of the state, and way 0 holds each set's newer
// entry. Only a miss searches the palette.
typedef struct {
    u8x32 low, high, index;
} way_t;

ALWAYS_INLINE u8x32 slots_of(u8x32 low, u8x32 high) { return (low + high) & (TABLE - 1); }

ALWAYS_INLINE u8x32 hits_in(way_t way, u8x32 slots, u8x32 low, u8x32 high) {
    return equal_u8(shuffle_bytes(way.low, slots), low) &
           equal_u8(shuffle_bytes(way.high, slots), high);
}

ALWAYS_INLINE way_t replace_slot(way_t way, u8x32 slot, way_t with) {
    return (way_t){select_u8(slot, with.low, way.low), select_u8(slot, with.high, way.high),
                   select_u8(slot, with.index, way.index)};
}

ALWAYS_INLINE way_t way_of(state_t state, int index) {
    return (way_t){splat_u8((uint8_t)state), splat_u8((uint8_t)(state >> 8)),
                   splat_u8((uint8_t)index)};
}

ALWAYS_INLINE void cache_insert(way_t ways[WAYS], way_t entry) {
    const u8x32 places = SAME_HALVES(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const u8x32 slot = equal_u8(places, slots_of(entry.low, entry.high));
    ways[1] = replace_slot(ways[1], slot, ways[0]);
    ways[0] = replace_slot(ways[0], slot, entry);
}

bool VECTOR(index_states)(const state_t states[SECTION_CELLS], state_palette_t *palette,
                          uint8_t indices[SECTION_CELLS]) {
    *palette = (state_palette_t){{states[0]}, 1};
    way_t ways[WAYS] = {way_of(states[0], 0), way_of(states[0], 0)};
    for (int cell = 0; cell < SECTION_CELLS; cell += LANES) {
        const byte_pair_t state = split_words(&states[cell]);
        const u8x32 slots = slots_of(state.low, state.high);
        const u8x32 newer = hits_in(ways[0], slots, state.low, state.high);
        const u8x32 older = hits_in(ways[1], slots, state.low, state.high);
        u8x32 found = (newer & shuffle_bytes(ways[0].index, slots)) |
                      (older & shuffle_bytes(ways[1].index, slots));
        for (uint32_t missed = ~bytes_to_bits(newer | older); __builtin_expect(missed, 0);) {
            const state_t missing = states[cell + __builtin_ctz(missed)];
            const int index = palette_entry_for(palette, missing);
            if (index < 0) return false;
            const way_t entry = way_of(missing, index);
            const u8x32 same = equal_u8(state.low, entry.low) & equal_u8(state.high, entry.high);
            found |= same & entry.index;
            missed &= ~bytes_to_bits(same);
            cache_insert(ways, entry);
        }
        store_u8(&indices[cell], found);
    }
    return true;
}

ALWAYS_INLINE void look_up_with(const byte_pair_t *tables, int count, const uint8_t *indices,
                                state_t *restrict states) {
#pragma GCC unroll 4
    for (int cell = 0; cell < SECTION_CELLS; cell += LANES) {
        const u8x32 index = load_u8(&indices[cell]);
        byte_pair_t state = {0};
        for (int i = 0; i < count; i++) {
            const u8x32 within = count == 1 ? index : shuffle_range(index, i);
            state.low |= shuffle_bytes(tables[i].low, within);
            state.high |= shuffle_bytes(tables[i].high, within);
        }
        join_words(&states[cell], state);
    }
}

void VECTOR(expand_indices)(const state_palette_t *palette, const uint8_t indices[SECTION_CELLS],
                            state_t states[SECTION_CELLS]) {
    byte_pair_t tables[PALETTE_CAPACITY / TABLE];
    for (int i = 0; i < COUNT_OF(tables); i++) {
        state_t twice[2][TABLE];
        memcpy(twice[0], &palette->states[i * TABLE], sizeof twice[0]);
        memcpy(twice[1], &palette->states[i * TABLE], sizeof twice[1]);
        tables[i] = split_words(twice);
    }
    if (palette->size <= TABLE) look_up_with(tables, 1, indices, states);
    else if (palette->size <= 2 * TABLE) look_up_with(tables, 2, indices, states);
    else look_up_with(tables, COUNT_OF(tables), indices, states);
}

void VECTOR(pack_nibbles)(const uint8_t *from, uint8_t *to) {
#pragma GCC unroll 4
    for (int i = 0; i < HALF_SECTION; i += LANES)
        store_u8(&to[i], load_u8(&from[i]) | (u8x32)(load_u16(&from[HALF_SECTION + i]) << 4));
}

void VECTOR(unpack_nibbles)(const uint8_t *from, uint8_t *to) {
#pragma GCC unroll 4
    for (int i = 0; i < HALF_SECTION; i += LANES) {
        const u8x32 pairs = load_u8(&from[i]);
        store_u8(&to[i], pairs & 15);
        store_u8(&to[HALF_SECTION + i], pairs >> 4);
    }
}

// With up to 16 entries, one shuffle tests membership. Otherwise an index's high three bits choose
// a byte of the set, and its low three bits choose a bit of that byte.
ALWAYS_INLINE u8x32 entry_set(uint64_t entries, bool is_short) {
    return is_short ? bits_to_bytes((uint32_t)entries * 0x10001)
                    : (u8x32)(u64x4){entries, entries, entries, entries};
}

ALWAYS_INLINE u8x32 are_members(u8x32 index, u8x32 set, bool is_short) {
    if (is_short) return shuffle_bytes(set, index);
    const u8x32 bit_at = SAME_HALVES(1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128);
    const u8x32 bit = shuffle_bytes(bit_at, index & 7);
    return equal_u8(shuffle_bytes(set, index >> 3) & bit, bit);
}

ALWAYS_INLINE void mask_with(const uint8_t *indices, uint64_t entries, bool is_short,
                             uint16_t *mask) {
    const u8x32 set = entry_set(entries, is_short);
#pragma GCC unroll 8
    for (int cell = 0; cell < SECTION_CELLS; cell += LANES) {
        const uint32_t bits = bytes_to_bits(are_members(load_u8(&indices[cell]), set, is_short));
        memcpy(&mask[cell / SECTION_SIZE], &bits, sizeof bits);
    }
}

void VECTOR(mask_entries)(const uint8_t indices[SECTION_CELLS], int size, uint64_t entries,
                          uint16_t mask[PLANE_CELLS]) {
    if (size <= TABLE) mask_with(indices, entries, true, mask);
    else mask_with(indices, entries, false, mask);
}

// Finds each column's least depth below the top plane. A cell that is no member has the depth 255.
ALWAYS_INLINE void measure_with(const uint8_t *indices, uint64_t entries, bool is_short, int planes,
                                uint8_t *heights) {
    enum { PLANE_VECTORS = PLANE_CELLS / LANES };
    const u8x32 others =
        entry_set(~entries & low_bits(is_short ? TABLE : PALETTE_CAPACITY), is_short);
    u8x32 least[PLANE_VECTORS];
    for (int i = 0; i < PLANE_VECTORS; i++) least[i] = splat_u8((uint8_t)planes);
    for (int y = 0; y < planes; y++) {
        const u8x32 depth = splat_u8((uint8_t)(planes - 1 - y));
        for (int i = 0; i < PLANE_VECTORS; i++) {
            const u8x32 index = load_u8(&indices[y * PLANE_CELLS + i * LANES]);
            least[i] = min_u8(least[i], depth | are_members(index, others, is_short));
        }
    }
    for (int i = 0; i < PLANE_VECTORS; i++)
        store_u8(&heights[i * LANES], splat_u8((uint8_t)planes) - least[i]);
}

void VECTOR(measure_columns)(const uint8_t indices[SECTION_CELLS], int size, uint64_t entries,
                             int planes, uint8_t heights[PLANE_CELLS]) {
    if (size <= TABLE) measure_with(indices, entries, true, planes, heights);
    else measure_with(indices, entries, false, planes, heights);
}

// Counts four entries at a time, each in its own 16 bits of every 64-bit word.
void VECTOR(count_entries)(const uint8_t indices[SECTION_CELLS], int size,
                           uint16_t counts[PALETTE_CAPACITY][SECTION_SIZE]) {
    enum { PLANE_VECTORS = PLANE_CELLS / LANES, TOGETHER = 4 };
    for (int y = 0; y < SECTION_SIZE; y++) {
        u8x32 plane[PLANE_VECTORS];
        for (int i = 0; i < PLANE_VECTORS; i++)
            plane[i] = load_u8(&indices[y * PLANE_CELLS + i * LANES]);
        for (int first = 0; first < size; first += TOGETHER) {
            u64x4 sums = {0};
            for (int entry = 0; entry < TOGETHER; entry++) {
                u8x32 matches = {0};
                for (int i = 0; i < PLANE_VECTORS; i++)
                    matches -= equal_u8(plane[i], splat_u8((uint8_t)(first + entry)));
                sums |= sum_bytes(matches) << 16 * entry;
            }
            const uint64_t totals = sums[0] + sums[1] + sums[2] + sums[3];
            for (int entry = 0; entry < TOGETHER; entry++)
                counts[first + entry][y] = (uint16_t)(totals >> 16 * entry);
        }
    }
}
