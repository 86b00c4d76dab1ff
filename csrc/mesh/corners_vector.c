// Lights eight faces at a time, with a byte for each corner. A face's 3 x 3 samples are three
// words, which shuffles deal out to its corners; then every corner is a few selects and adds, with
// no branch.
#include "base/simd.h"
#include "mesh/builder.h"

enum { LANES = 8, BATCH = 16 * LANES, IS_TURNED = 0x80 };

// A shuffle that does the same to every word.
#define IN_EACH_WORD(a, b, c, d) \
    SAME_HALVES(a, b, c, d, (a) + 4, (b) + 4, (c) + 4, (d) + 4, (a) + 8, (b) + 8, (c) + 8, \
                (d) + 8, (a) + 12, (b) + 12, (c) + 12, (d) + 12)

// The samples in front of some faces, by [v][face][u]. Where v runs along x, and so along memory, a
// face is instead turned to [u][face][v], which the spare byte of its middle word says.
typedef struct {
    uint8_t rows[3][BATCH][4];
    uint32_t sky[BATCH];
    uint32_t glow[BATCH];
} batch_t;

ALWAYS_INLINE void copy_rows(const uint8_t *middle, ptrdiff_t step, batch_t *batch, int face) {
    for (int row = 0; row < 3; row++)
        memcpy(batch->rows[row][face], middle + (row - 1) * step - 1, sizeof(uint32_t));
}

ALWAYS_INLINE void pick_cells(const uint8_t *middle, sample_steps_t steps, batch_t *batch,
                              int face) {
    const uint8_t *rows[3] = {middle - steps.v, middle, middle + steps.v};
    const ptrdiff_t across = steps.u;
    for (int v = 0; v < 3; v++) {
        batch->rows[v][face][0] = rows[v][-across];
        batch->rows[v][face][1] = rows[v][0];
        batch->rows[v][face][2] = rows[v][across];
    }
}

// Faces that are sampled alike come in long runs.
static void load_batch(const mesh_builder_t *builder, const uint8_t *restrict samples,
                       const face_t *faces, int count, batch_t *restrict batch) {
    for (int i = 0; i < count; i++) {
        const sample_steps_t steps = builder->steps[faces[i].sampling % SAMPLE_KINDS];
        const uint8_t *middle = &samples[faces[i].padded_cell + steps.middle];
        if (steps.u == 1 || steps.v == 1) copy_rows(middle, steps.u + steps.v - 1, batch, i);
        else pick_cells(middle, steps, batch, i);
        batch->rows[1][i][3] = steps.v == 1 ? IS_TURNED : 0;
    }
}

typedef struct {
    u8x32 opaque, sky, glow;
} sample_t;

ALWAYS_INLINE sample_t split_sample(u8x32 cell, u8x32 cut_off, u8x32 stand_in) {
    const u8x32 opaque = equal_u8(cell, splat_u8(OPAQUE_SAMPLE)) | cut_off;
    const u8x32 light = select_u8(opaque, stand_in, cell);
    return (sample_t){opaque, light >> SKY_SHIFT, light & LIGHT_MAX};
}

// The first two corners' bytes from one row, and the last two's from another.
ALWAYS_INLINE u8x32 from_rows(u8x32 first, u8x32 last, u8x32 order) {
    const u8x32 is_last = (u8x32)((u32x8){0} + 0xffff0000);
    return select_u8(is_last, shuffle_bytes(last, order), shuffle_bytes(first, order));
}

// The same rule as light_corner in mesh_scalar.c.
ALWAYS_INLINE void light_lanes(batch_t *batch, int first) {
    const u8x32 middles = IN_EACH_WORD(1, 1, 1, 1);
    const u8x32 sides = IN_EACH_WORD(0, 2, 2, 0);
    const u8x32 before = load_u8(batch->rows[0][first]);
    const u8x32 level = load_u8(batch->rows[1][first]);
    const u8x32 after = load_u8(batch->rows[2][first]);
    const u8x32 none = {0};
    const sample_t own = split_sample(shuffle_bytes(level, middles), none, none);
    const u8x32 own_light = shuffle_bytes(level, middles) & ~own.opaque;
    const sample_t a = split_sample(shuffle_bytes(level, sides), none, own_light);
    const sample_t b = split_sample(from_rows(before, after, middles), none, own_light);
    const sample_t diagonal =
        split_sample(from_rows(before, after, sides), a.opaque & b.opaque, own_light);
    const u8x32 one = splat_u8(1 << CORNER_OCCLUSION_SHIFT);
    const u8x32 occlusion = (a.opaque & one) + (b.opaque & one) + (diagonal.opaque & one);
    const u8x32 order =
        select_u8((u8x32)((i32x8)level >> 31), IN_EACH_WORD(0, 3, 2, 1), IN_EACH_WORD(0, 1, 2, 3));
    store_u8(&batch->sky[first],
             shuffle_bytes(own.sky + a.sky + b.sky + diagonal.sky + occlusion, order));
    store_u8(&batch->glow[first], shuffle_bytes(own.glow + a.glow + b.glow + diagonal.glow, order));
}

void light_faces_vector(const mesh_builder_t *builder, packed_quad_t *cursors[BUCKET_COUNT]) {
    uint8_t samples[PADDED_CELLS + 1]; // a word reaches one byte past its row
    gather_samples_vector(builder, samples);
    batch_t batch = {0};
    for (int first = 0; first < builder->face_count; first += BATCH) {
        const face_t *faces = &builder->faces[first];
        const int count = min_int(BATCH, builder->face_count - first);
        load_batch(builder, samples, faces, count, &batch);
        for (int i = 0; i < count; i += LANES) light_lanes(&batch, i);
        for (int i = 0; i < count; i++)
            *cursors[faces[i].bucket]++ =
                (packed_quad_t){faces[i].place, batch.sky[i], batch.glow[i], faces[i].surface};
    }
}
