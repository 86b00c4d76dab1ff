// Lights 32 faces at a time. Their 3 x 3 samples are copied into nine vectors with a lane for each
// face, whatever its facing; then every corner is a few selects and adds, with no branch.
#include "base/simd.h"
#include "mesh/builder.h"

enum { LANES = 32, LAST = SECTION_SIZE - 1 };

// The light and opacity of one section of the neighbourhood.
typedef struct {
    const uint8_t *light;
    int index_mask; // 0 for a uniform section, whose one value then serves every cell
    const uint16_t *opaque;
} source_t;

static source_t source_of(const neighbourhood_t *around, int chunk, int section) {
    static const uint8_t OUTSIDE = OPEN_SKY;
    source_t source = {
        &OUTSIDE, 0,
        block_column_mask(around->blocks[chunk], around->registry, section, TRAIT_OPAQUE)};
    const light_column_t *column = around->light[chunk];
    if (!around->blocks[chunk] || section < 0 || section >= column->section_count) return source;
    source.light =
        column->sections[section] ? column->sections[section] : &column->uniform[section];
    source.index_mask = column->sections[section] ? SECTION_CELLS - 1 : 0;
    return source;
}

// The samples of two rows, starting at an even one.
ALWAYS_INLINE u8x32 sample_rows(source_t source, int row) {
    uint32_t opaque = 0;
    memcpy(&opaque, &source.opaque[row], sizeof opaque);
    const u8x32 light =
        source.index_mask ? load_u8(&source.light[row * SECTION_SIZE]) : splat_u8(*source.light);
    return min_u8(light, splat_u8(BRIGHTEST_SAMPLE)) | bits_to_bytes(opaque);
}

ALWAYS_INLINE uint8_t sample_cell(source_t source, int row, int x) {
    const uint8_t light = source.light[(row * SECTION_SIZE + x) & source.index_mask];
    return (uint8_t)((light - (light == OPAQUE_SAMPLE)) | -(source.opaque[row] >> x & 1));
}

// Fills one padded plane from plane y of the nine sections.
static void gather_plane(const source_t sources[AROUND_COUNT], int y, uint8_t *plane) {
    const int first = y * SECTION_SIZE;
    const source_t middle = sources[AROUND_MIDDLE];
    const source_t west = sources[around_index(-1, 0)];
    const source_t east = sources[around_index(1, 0)];
    uint8_t *const north_row = plane;
    uint8_t *const south_row = &plane[PADDED_PLANE - PADDED_SIDE];
    uint8_t unused[SECTION_SIZE];
    store_halves(unused, north_row + 1,
                 sample_rows(sources[around_index(0, -1)], first + LAST - 1));
    store_halves(south_row + 1, unused, sample_rows(sources[around_index(0, 1)], first));
    north_row[0] = sample_cell(sources[around_index(-1, -1)], first + LAST, LAST);
    north_row[PADDED_SIDE - 1] = sample_cell(sources[around_index(1, -1)], first + LAST, 0);
    south_row[0] = sample_cell(sources[around_index(-1, 1)], first, LAST);
    south_row[PADDED_SIDE - 1] = sample_cell(sources[around_index(1, 1)], first, 0);
    for (int z = 0; z < SECTION_SIZE; z++) {
        uint8_t *row = &plane[(z + 1) * PADDED_SIDE];
        if (z % 2 == 0)
            store_halves(row + 1, row + 1 + PADDED_SIDE, sample_rows(middle, first + z));
        row[0] = sample_cell(west, first + z, LAST);
        row[PADDED_SIDE - 1] = sample_cell(east, first + z, 0);
    }
}

// Only the planes that have faces, and those next to them, are ever read.
static void gather_samples(const mesh_builder_t *builder, uint8_t samples[PADDED_CELLS]) {
    uint32_t wanted = 0; // by padded plane
    for (int i = 0; i < builder->face_count; i++)
        wanted |= 7u << (builder->faces[i].place % SECTION_CELLS / PLANE_CELLS);
    source_t sources[AROUND_COUNT];
    int gathered = INT32_MIN;
    for (uint64_t todo = wanted; todo;) {
        const int plane = take_lowest_bit(&todo);
        const int section = builder->section + ((plane - 1) >> SECTION_SHIFT);
        for (int i = 0; section != gathered && i < AROUND_COUNT; i++)
            sources[i] = source_of(builder->around, i, section);
        gathered = section;
        gather_plane(sources, (plane - 1) & SECTION_MASK, &samples[plane * PADDED_PLANE]);
    }
}

// The samples in front of 32 faces, by [v][u].
typedef struct {
    uint8_t cells[3][3][LANES];
} batch_t;

ALWAYS_INLINE void load_batch(const mesh_builder_t *builder, const uint8_t *samples,
                              const face_t *faces, int count, batch_t *restrict batch) {
    for (int lane = 0; lane < count; lane++) {
        const sample_steps_t steps = builder->steps[faces[lane].sampling % SAMPLE_KINDS];
        const uint8_t *middle = &samples[faces[lane].padded_cell + steps.middle];
        const uint8_t *rows[3] = {middle - steps.v, middle, middle + steps.v};
        const ptrdiff_t across = steps.u;
#pragma GCC unroll 3
        for (int v = 0; v < 3; v++) {
            batch->cells[v][0][lane] = rows[v][-across];
            batch->cells[v][1][lane] = rows[v][0];
            batch->cells[v][2][lane] = rows[v][across];
        }
    }
}

typedef struct {
    u8x32 opaque, sky, glow;
} sample_t;

ALWAYS_INLINE sample_t split_sample(u8x32 cell, u8x32 cut_off, u8x32 stand_in) {
    const u8x32 opaque = (u8x32)(cell == OPAQUE_SAMPLE) | cut_off;
    const u8x32 light = select_u8(opaque, stand_in, cell);
    return (sample_t){opaque, light >> SKY_SHIFT, light & LIGHT_MAX};
}

// The same rule as light_corner in mesh_scalar.c.
ALWAYS_INLINE void light_batch(const batch_t *batch, uint32_t sky[LANES], uint32_t glow[LANES]) {
    static const int CORNERS[QUAD_CORNERS][2] = {{0, 0}, {2, 0}, {2, 2}, {0, 2}};
    const u8x32 none = {0};
    const sample_t own = split_sample(load_u8(batch->cells[1][1]), none, none);
    const u8x32 own_light = load_u8(batch->cells[1][1]) & ~own.opaque;
    u8x32 sky_bytes[QUAD_CORNERS];
    u8x32 glow_bytes[QUAD_CORNERS];
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        const int u = CORNERS[corner][0];
        const int v = CORNERS[corner][1];
        const sample_t a = split_sample(load_u8(batch->cells[1][u]), none, own_light);
        const sample_t b = split_sample(load_u8(batch->cells[v][1]), none, own_light);
        const sample_t diagonal =
            split_sample(load_u8(batch->cells[v][u]), a.opaque & b.opaque, own_light);
        const u8x32 one = splat_u8(1 << CORNER_OCCLUSION_SHIFT);
        const u8x32 occlusion = (a.opaque & one) + (b.opaque & one) + (diagonal.opaque & one);
        sky_bytes[corner] = own.sky + a.sky + b.sky + diagonal.sky + occlusion;
        glow_bytes[corner] = own.glow + a.glow + b.glow + diagonal.glow;
    }
    interleave_bytes(sky_bytes, sky);
    interleave_bytes(glow_bytes, glow);
}

void light_faces_vector(const mesh_builder_t *builder, packed_quad_t *cursors[BUCKET_COUNT]) {
    uint8_t samples[PADDED_CELLS];
    gather_samples(builder, samples);
    batch_t batch = {0};
    for (int first = 0; first < builder->face_count; first += LANES) {
        const face_t *faces = &builder->faces[first];
        const int count = min_int(LANES, builder->face_count - first);
        uint32_t sky[LANES];
        uint32_t glow[LANES];
        load_batch(builder, samples, faces, count, &batch);
        light_batch(&batch, sky, glow);
        for (int lane = 0; lane < count; lane++)
            *cursors[faces[lane].bucket]++ =
                (packed_quad_t){faces[lane].place, sky[lane], glow[lane], faces[lane].surface};
    }
}
