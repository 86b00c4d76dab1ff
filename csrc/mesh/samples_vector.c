// Fills the padded copy of a section's light, two rows at a time. A padded row is two stores that
// overlap: the row moved one cell east, with the west neighbour's last, and the row moved one west.
#include "base/simd.h"
#include "mesh/builder.h"

enum { LAST = SECTION_SIZE - 1 };

// One section of the neighbourhood. A uniform one has a plane that serves for every y.
typedef struct {
    const uint8_t *light;
    int plane_step;
    const uint16_t *opaque;
} source_t;

typedef struct {
    source_t of[AROUND_COUNT];
    u8x32 uniform[AROUND_COUNT][PLANE_CELLS / sizeof(u8x32)];
} sources_t;

static void find_sources(const neighbourhood_t *around, int section, sources_t *sources) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        const light_column_t *column = around->light[i];
        const bool exists = around->blocks[i] && section >= 0 && section < column->section_count;
        const uint8_t *cells = exists ? column->sections[section] : NULL;
        sources->of[i] = (source_t){
            cells ? cells : (const uint8_t *)sources->uniform[i], cells ? PLANE_CELLS : 0,
            block_column_mask(around->blocks[i], around->registry, section, TRAIT_OPAQUE)};
        for (int part = 0; !cells && part < COUNT_OF(sources->uniform[i]); part++)
            sources->uniform[i][part] = splat_u8(exists ? column->uniform[section] : OPEN_SKY);
    }
}

ALWAYS_INLINE u8x32 samples_of(u8x32 light, const uint16_t opaque[2]) {
    uint32_t bits = 0;
    memcpy(&bits, opaque, sizeof bits);
    return min_u8(light, splat_u8(BRIGHTEST_SAMPLE)) | bits_to_bytes(bits);
}

// Plane y of three sections side by side, with the opaque cells already moved.
typedef struct {
    const uint8_t *west, *middle, *east;
    uint16_t opaque_to_west[SECTION_SIZE], opaque_to_east[SECTION_SIZE];
} strip_t;

ALWAYS_INLINE void open_strip(const source_t three[AROUND_SIDE], int y, strip_t *strip) {
    strip->west = three[0].light + y * three[0].plane_step;
    strip->middle = three[1].light + y * three[1].plane_step;
    strip->east = three[2].light + y * three[2].plane_step;
    const u16x16 opaque = load_u16(&three[1].opaque[y * SECTION_SIZE]);
    store_u16(strip->opaque_to_west,
              opaque << 1 | load_u16(&three[0].opaque[y * SECTION_SIZE]) >> LAST);
    store_u16(strip->opaque_to_east, opaque >> 1 | load_u16(&three[2].opaque[y * SECTION_SIZE])
                                                       << LAST);
}

// Rows z and z + 1.
ALWAYS_INLINE void pad_rows(const strip_t *strip, int z, uint8_t *first, uint8_t *second) {
    const int cell = z * SECTION_SIZE;
    const u8x32 own = load_u8(&strip->middle[cell]);
    const u8x32 west =
        samples_of(shift_bytes_up(own, load_u8(&strip->west[cell])), &strip->opaque_to_west[z]);
    const u8x32 east =
        samples_of(shift_bytes_down(own, load_u8(&strip->east[cell])), &strip->opaque_to_east[z]);
    if (first) store_low_half(first, west), store_low_half(first + 2, east);
    if (second) store_high_half(second, west), store_high_half(second + 2, east);
}

static void gather_plane(const sources_t *sources, int y, uint8_t *plane) {
    strip_t north;
    strip_t middle;
    strip_t south;
    open_strip(&sources->of[around_index(-1, -1)], y, &north);
    open_strip(&sources->of[around_index(-1, 0)], y, &middle);
    open_strip(&sources->of[around_index(-1, 1)], y, &south);
    pad_rows(&north, LAST - 1, NULL, plane);
#pragma GCC unroll 8
    for (int z = 0; z < SECTION_SIZE; z += 2)
        pad_rows(&middle, z, &plane[(z + 1) * PADDED_SIDE], &plane[(z + 2) * PADDED_SIDE]);
    pad_rows(&south, 0, &plane[PADDED_PLANE - PADDED_SIDE], NULL);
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
