// Lights eight faces at a time, with a byte for each corner. A face's 3 x 3 samples are three
// words, which shuffles deal out to its corners; then every corner is a few selects and adds, with
// no branch.
#include "base/simd.h"
#include "mesh/builder.h"

enum { LANES = FACE_LANES, BATCH = 16 * LANES, IS_TURNED = 0x80, NOWHERE = 0x80 };

// A shuffle that does the same to every word.
#define IN_EACH_WORD(a, b, c, d) \
    SAME_HALVES(a, b, c, d, (a) + 4, (b) + 4, (c) + 4, (d) + 4, (a) + 8, (b) + 8, (c) + 8, \
                (d) + 8, (a) + 12, (b) + 12, (c) + 12, (d) + 12)

// The samples in front of eight faces, by [v][lane][u]. Where v runs along x, and so along memory,
// a face is instead turned to [u][lane][v], which the spare byte of its middle word says.
typedef struct {
    _Alignas(sizeof(u8x32)) uint8_t rows[3][LANES][4];
} patch_t;

// Even faces are in a vector's low half and odd ones in its high, as their quads will be.
ALWAYS_INLINE int lane_of(int face) { return face / 2 + face % 2 * (LANES / 2); }

ALWAYS_INLINE void copy_samples(const uint8_t *restrict cell, sample_steps_t steps,
                                patch_t *restrict patch, int lane) {
    const uint8_t *middle = cell + steps.middle;
    if (steps.u == 1 || steps.v == 1) {
        const ptrdiff_t step = steps.u + steps.v - 1;
        for (int row = 0; row < 3; row++)
            memcpy(patch->rows[row][lane], middle + (row - 1) * step - 1, sizeof(uint32_t));
        return;
    }
    for (int v = 0; v < 3; v++)
        for (int u = 0; u < 3; u++)
            patch->rows[v][lane][u] = middle[(v - 1) * steps.v + (u - 1) * steps.u];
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

// Each face's two words of light, between those that it has already.
ALWAYS_INLINE void store_quads(const face_t *faces, u8x32 sky, u8x32 glow, packed_quad_t *quads) {
    const u32x8 kept = {UINT32_MAX, 0, 0, UINT32_MAX, UINT32_MAX, 0, 0, UINT32_MAX};
    const uint32_t none = NOWHERE * 0x01010101u;
#pragma GCC unroll 4
    for (uint32_t pair = 0; pair < LANES / 2; pair++) {
        const uint32_t word = 0x03020100 + pair * 0x04040404;
        const u8x32 second = (u8x32)(u32x8){none, word, none, none, none, word, none, none};
        const u8x32 third = (u8x32)(u32x8){none, none, word, none, none, none, word, none};
        store_u8(&quads[2 * pair], (load_u8(&faces[2 * pair]) & (u8x32)kept) |
                                       shuffle_bytes(sky, second) | shuffle_bytes(glow, third));
    }
}

// The same rule as light_corner in mesh_scalar.c. `turned` is a mask of words.
ALWAYS_INLINE void light_patch(const patch_t *patch, u8x32 turned, const face_t *faces,
                               packed_quad_t *quads) {
    const u8x32 middles = IN_EACH_WORD(1, 1, 1, 1);
    const u8x32 sides = IN_EACH_WORD(0, 2, 2, 0);
    const u8x32 before = load_u8(patch->rows[0]);
    const u8x32 level = load_u8(patch->rows[1]);
    const u8x32 after = load_u8(patch->rows[2]);
    const u8x32 none = {0};
    const sample_t own = split_sample(shuffle_bytes(level, middles), none, none);
    const u8x32 own_light = shuffle_bytes(level, middles) & ~own.opaque;
    const sample_t a = split_sample(shuffle_bytes(level, sides), none, own_light);
    const sample_t b = split_sample(from_rows(before, after, middles), none, own_light);
    const sample_t diagonal =
        split_sample(from_rows(before, after, sides), a.opaque & b.opaque, own_light);
    const u8x32 one = splat_u8(1 << CORNER_OCCLUSION_SHIFT);
    const u8x32 occlusion = (a.opaque & one) + (b.opaque & one) + (diagonal.opaque & one);
    const u8x32 order = select_u8(turned, IN_EACH_WORD(0, 3, 2, 1), IN_EACH_WORD(0, 1, 2, 3));
    store_quads(faces, shuffle_bytes(own.sky + a.sky + b.sky + diagonal.sky + occlusion, order),
                shuffle_bytes(own.glow + a.glow + b.glow + diagonal.glow, order), quads);
}

// A batch is copied whole before any of it is lit, so that its narrow stores have landed.
typedef patch_t batch_t[BATCH / LANES];

ALWAYS_INLINE void copy_plain(const uint8_t *samples, const face_t *faces, int count, int facing,
                              batch_t batch) {
    const sample_steps_t steps = sample_steps_of(facing | SAMPLE_OUTSIDE);
    for (patch_t *patch = batch; count > 0; count -= LANES, faces += LANES, patch++)
#pragma GCC unroll 8
        for (int i = 0; i < LANES; i++)
            copy_samples(&samples[padded_cell(faces[i].cell)], steps, patch, lane_of(i));
}

// The spare lanes of the last patch make spare quads, which later buckets write over.
ALWAYS_INLINE void light_plain(const mesh_builder_t *builder, const uint8_t *samples, int facing,
                               batch_t batch, packed_quad_t **cursor) {
    const u8x32 turned = splat_u8(FACE_TANGENTS[facing][1] == AXIS_X ? UINT8_MAX : 0);
    const face_t *end = builder->ends[facing].plain;
    for (const face_t *faces = plain_faces_from(builder, facing); faces < end; faces += BATCH) {
        const int count = min_int(BATCH, (int)(end - faces));
        copy_plain(samples, faces, count, facing, batch);
        for (int i = 0; i < count; i += LANES)
            light_patch(&batch[i / LANES], turned, &faces[i], &(*cursor)[i]);
        *cursor += count;
    }
}

static void light_rest(const mesh_builder_t *builder, const uint8_t *samples, batch_t batch,
                       packed_quad_t *cursors[BUCKET_COUNT]) {
    const face_t *end = builder->ends[FACE_NONE].rest;
    for (const face_t *faces = builder->first.rest; faces < end; faces += BATCH) {
        const int count = min_int(BATCH, (int)(end - faces));
        for (int i = 0; i < count; i++) {
            const sample_steps_t steps = builder->steps[faces[i].sampling % SAMPLE_KINDS];
            patch_t *patch = &batch[(unsigned)i / LANES];
            const int lane = lane_of(i & (LANES - 1));
            copy_samples(&samples[padded_cell(faces[i].cell)], steps, patch, lane);
            patch->rows[1][lane][3] = steps.v == 1 ? IS_TURNED : 0;
        }
        _Alignas(sizeof(u8x32)) packed_quad_t quads[BATCH];
        for (int i = 0; i < count; i += LANES) {
            const patch_t *patch = &batch[i / LANES];
            light_patch(patch, (u8x32)((i32x8)load_u8(patch->rows[1]) >> 31), &faces[i], &quads[i]);
        }
        for (int i = 0; i < count; i++) *cursors[faces[i].bucket]++ = quads[i];
    }
}

void light_faces_vector(const mesh_builder_t *builder, packed_quad_t *cursors[BUCKET_COUNT]) {
    uint8_t samples[PADDED_CELLS + 1]; // a word reaches one byte past its row
    gather_samples_vector(builder, samples);
    batch_t batch;
#pragma GCC unroll 6
    for (int facing = 0; facing < FACE_COUNT; facing++)
        light_plain(builder, samples, facing, batch, &cursors[BUCKETS_SOLID + facing]);
    light_rest(builder, samples, batch, cursors);
}
