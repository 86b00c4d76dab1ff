// Fills the padded copy of a section's light, two rows at a time. A padded row is two stores that
// overlap: the row moved one cell east, with the west neighbour's last, and the row moved one west.
#include "mesh/builder.h"
#include "simd/simd.h"

enum { LAST = SECTION_SIZE - 1 };

// One section of the neighbourhood.
typedef struct {
    const uint8_t *light;
    int cell_mask; // 0 for a uniform one, whose two rows then serve for all
    const uint16_t *opaque;
} source_t;

typedef struct {
    source_t of[AROUND_COUNT];
    u8x32 uniform[AROUND_COUNT];
} sources_t;

static void find_sources(const neighbourhood_t *around, int section, sources_t *sources) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        const light_column_t *column = around->light[i];
        const bool exists = around->blocks[i] && section >= 0 && section < column->section_count;
        const uint8_t *cells = exists ? column->sections[section] : NULL;
        sources->uniform[i] =
            splat_u8(exists ? column->uniform[section] : outside_light(around->is_skyless));
        sources->of[i] = (source_t){
            cells ? cells : (const uint8_t *)&sources->uniform[i], cells ? SECTION_CELLS - 1 : 0,
            block_column_mask(around->blocks[i], around->registry, section, TRAIT_OPAQUE)};
    }
}

ALWAYS_INLINE u8x32 samples_of(u8x32 light, const uint16_t opaque[2]) {
    uint32_t bits = 0;
    memcpy(&bits, opaque, sizeof bits);
    return min_u8(light, splat_u8(BRIGHTEST_SAMPLE)) | bits_to_bytes(bits);
}

// Three sections side by side, and the opaque cells of one plane, already moved.
typedef struct {
    source_t west, middle, east;
    uint16_t opaque_to_west[SECTION_SIZE], opaque_to_east[SECTION_SIZE];
} strip_t;

ALWAYS_INLINE void open_strip(const sources_t *sources, int dz, int y, strip_t *strip) {
    strip->west = sources->of[around_index(-1, dz)];
    strip->middle = sources->of[around_index(0, dz)];
    strip->east = sources->of[around_index(1, dz)];
    const int row = y * SECTION_SIZE;
    const u16x16 opaque = load_u16(&strip->middle.opaque[row]);
    store_u16(strip->opaque_to_west, opaque << 1 | load_u16(&strip->west.opaque[row]) >> LAST);
    store_u16(strip->opaque_to_east, opaque >> 1 | load_u16(&strip->east.opaque[row]) << LAST);
}

ALWAYS_INLINE u8x32 light_at(source_t source, int y, int z) {
    return load_u8(source.light + (y * PLANE_CELLS & source.cell_mask) +
                   (z * SECTION_SIZE & source.cell_mask));
}

// Rows z and z + 1.
ALWAYS_INLINE void pad_rows(const strip_t *strip, int y, int z, uint8_t *first, uint8_t *second) {
    const u8x32 own = light_at(strip->middle, y, z);
    const u8x32 west =
        samples_of(shift_bytes_up(own, light_at(strip->west, y, z)), &strip->opaque_to_west[z]);
    const u8x32 east =
        samples_of(shift_bytes_down(own, light_at(strip->east, y, z)), &strip->opaque_to_east[z]);
    if (first) store_low_half(first, west), store_low_half(first + 2, east);
    if (second) store_high_half(second, west), store_high_half(second + 2, east);
}

static void gather_plane(const sources_t *sources, int y, uint8_t *plane) {
    strip_t strip;
    open_strip(sources, -1, y, &strip);
    pad_rows(&strip, y, LAST - 1, NULL, plane);
    open_strip(sources, 0, y, &strip);
#pragma GCC unroll 8
    for (int z = 0; z < SECTION_SIZE; z += 2)
        pad_rows(&strip, y, z, &plane[(z + 1) * PADDED_SIDE], &plane[(z + 2) * PADDED_SIDE]);
    open_strip(sources, 1, y, &strip);
    pad_rows(&strip, y, 0, &plane[PADDED_PLANE - PADDED_SIDE], NULL);
}

// Only the planes that have faces, and those next to them, are ever read.
void gather_samples_vector(const mesh_builder_t *builder, uint8_t samples[PADDED_CELLS]) {
    const uint64_t planes = builder->planes;
    sources_t sources;
    int found = INT32_MIN;
    for (uint64_t todo = planes | planes << 1 | planes << 2; todo;) {
        const int plane = take_lowest_bit(&todo);
        const int section = builder->section + ((plane - 1) >> SECTION_SHIFT);
        if (section != found) find_sources(builder->around, found = section, &sources);
        gather_plane(&sources, (plane - 1) & SECTION_MASK, &samples[plane * PADDED_PLANE]);
    }
}
