// Lights eight faces at a time, with a byte for each corner. A face's 3 x 3 samples are three
// words, which shuffles deal out to its corners; then every corner is a few selects and adds, with
// no branch.
#include "mesh/builder.h"
#include "simd/simd.h"

enum { LANES = FACE_LANES, NOWHERE = 0x80 };

// A shuffle that does the same to every word.
#define IN_EACH_WORD(a, b, c, d) \
    SAME_HALVES(a, b, c, d, (a) + 4, (b) + 4, (c) + 4, (d) + 4, (a) + 8, (b) + 8, (c) + 8, \
                (d) + 8, (a) + 12, (b) + 12, (c) + 12, (d) + 12)

// The samples in front of four faces: for each v, a word for each face, with a byte for each u.
// Where v runs along x, and so along memory, a face is turned: its u and v change places.
typedef struct {
    u8x16 rows[3];
    u32x4 turned;
} patch_t;

ALWAYS_INLINE u8x16 with_word(u8x16 words, int lane, const uint8_t *bytes) {
    uint32_t word = 0;
    memcpy(&word, bytes, sizeof word);
    u32x4 result = (u32x4)words;
    result[lane] = word;
    return (u8x16)result;
}

ALWAYS_INLINE void add_samples(patch_t *patch, int lane, const uint8_t *cell,
                               sample_steps_t steps) {
    const uint8_t *middle = cell + steps.middle;
    const ptrdiff_t across = steps.u;
    if (steps.v == 1) patch->turned[lane] = UINT32_MAX;
#pragma GCC unroll 3
    for (int row = 0; row < 3; row++) {
        if (steps.u == 1 || steps.v == 1) {
            patch->rows[row] =
                with_word(patch->rows[row], lane, middle + (row - 1) * (across + steps.v - 1) - 1);
            continue;
        }
        const uint8_t *line = middle + (row - 1) * (ptrdiff_t)steps.v;
        patch->rows[row][4 * lane] = line[-across];
        patch->rows[row][4 * lane + 1] = line[0];
        patch->rows[row][4 * lane + 2] = line[across];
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

// The same rule as light_corner in mesh_scalar.c. Even faces are in a vector's low half and odd
// ones in its high, as their quads will be.
ALWAYS_INLINE void light_patches(patch_t even, patch_t odd, const face_t *faces,
                                 packed_quad_t *quads) {
    const u8x32 middles = IN_EACH_WORD(1, 1, 1, 1);
    const u8x32 sides = IN_EACH_WORD(0, 2, 2, 0);
    const u8x32 before = join_halves(even.rows[0], odd.rows[0]);
    const u8x32 level = join_halves(even.rows[1], odd.rows[1]);
    const u8x32 after = join_halves(even.rows[2], odd.rows[2]);
    const u8x32 turned = join_halves((u8x16)even.turned, (u8x16)odd.turned);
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

// `facing` is that of plain faces, whose steps are then constants, or else FACE_NONE.
ALWAYS_INLINE patch_t sample_four(const mesh_builder_t *builder, const uint8_t *samples,
                                  const face_t *faces, int facing) {
    patch_t patch = {0};
#pragma GCC unroll 4
    for (int lane = 0; lane < LANES / 2; lane++, faces += 2)
        add_samples(&patch, lane, &samples[faces->padded_cell],
                    facing == FACE_NONE ? builder->steps[faces->sampling % SAMPLE_KINDS]
                                        : sample_steps_of(facing | SAMPLE_OUTSIDE));
    return patch;
}

ALWAYS_INLINE void light_eight(const mesh_builder_t *builder, const uint8_t *samples,
                               const face_t *faces, int facing, packed_quad_t *quads) {
    light_patches(sample_four(builder, samples, faces, facing),
                  sample_four(builder, samples, faces + 1, facing), faces, quads);
}

// The spare lanes at the end make spare quads, which later buckets write over.
ALWAYS_INLINE void light_plain(const mesh_builder_t *builder, const uint8_t *samples, int facing,
                               packed_quad_t **cursor) {
    const face_t *faces = plain_faces_from(builder, facing);
    const ptrdiff_t count = builder->ends[facing].plain - faces;
    packed_quad_t *quads = *cursor;
    for (ptrdiff_t i = 0; i < count; i += LANES)
        light_eight(builder, samples, &faces[i], facing, &quads[i]);
    *cursor += count;
}

static void light_rest(const mesh_builder_t *builder, const uint8_t *samples,
                       packed_quad_t *cursors[BUCKET_COUNT]) {
    const face_t *end = builder->ends[FACE_NONE].rest;
    for (const face_t *faces = builder->first.rest; faces < end; faces += LANES) {
        packed_quad_t quads[LANES];
        light_eight(builder, samples, faces, FACE_NONE, quads);
        const int count = min_int(LANES, (int)(end - faces));
        for (int i = 0; i < count; i++) *cursors[faces[i].bucket]++ = quads[i];
    }
}

void light_faces_vector(const mesh_builder_t *builder, packed_quad_t *cursors[BUCKET_COUNT]) {
    uint8_t samples[PADDED_CELLS + 1]; // a word reaches one byte past its row
    gather_samples_vector(builder, samples);
    const face_lists_t ends = builder->ends[FACE_NONE];
    for (int i = 0; i < LANES; i++) // so that spare lanes, too, sample within the section
        ends.plain[i] = ends.rest[i] = (face_t){.padded_cell = PADDED_CELL(0)};
#pragma GCC unroll 6
    for (int facing = 0; facing < FACE_COUNT; facing++)
        light_plain(builder, samples, facing, &cursors[BUCKETS_SOLID + facing]);
    light_rest(builder, samples, cursors);
}
