// Smooth light and ambient occlusion for the vector mesher.
//
// Each corner of a face averages the light of the four cells in front of the face that meet there,
// so a face needs a patch of 3 x 3 samples. light_corner() in mesh_scalar.c states the rule.
//
// The first half of this file builds the padded copy of the section's light, two rows at a time. An
// 18-byte padded row is written as two overlapping 16-byte stores: one shifted to include the west
// neighbour's last cell, and one to include the east neighbour's first.
//
// The second half lights eight faces at a time, with a 32-bit word for each face and a byte for
// each corner. A patch is loaded as three words. Byte shuffles give each corner its middle, two
// side and diagonal samples, and a few selects and adds finish it, with no branch.
#include "mesh/builder.h"
#include "simd/simd.h"

enum { LAST = SECTION_SIZE - 1 };

// One section of the neighbourhood.
typedef struct {
    const uint8_t *light;
    int cell_mask; // 0 for a uniform section, so that every load reads the same 32 bytes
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

// Three sections from west to east, with the opaque bits of each cell's west and east neighbours in
// one plane.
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

// Writes the padded rows for z and z + 1 to `first` and `second`. Either may be NULL.
ALWAYS_INLINE void pad_rows(const strip_t *strip, int y, int z, uint8_t *first, uint8_t *second) {
    const u8x32 own = light_at(strip->middle, y, z);
    const u8x32 west =
        samples_of(shift_bytes_up(own, light_at(strip->west, y, z)), &strip->opaque_to_west[z]);
    const u8x32 east =
        samples_of(shift_bytes_down(own, light_at(strip->east, y, z)), &strip->opaque_to_east[z]);
    if (first) {
        store_low_half(first, west);
        store_low_half(first + 2, east);
    }
    if (second) {
        store_high_half(second, west);
        store_high_half(second + 2, east);
    }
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

// Fills only the planes that have faces and those next to them, since no others are read.
static void gather_samples(const mesh_builder_t *builder, uint8_t samples[PADDED_CELLS]) {
    const uint64_t planes = builder->planes;
    sources_t sources;
    int found = INT32_MIN;
    for (uint64_t todo = planes | planes << 1 | planes << 2; todo;) {
        const int plane = take_lowest_bit(&todo);
        const int section = builder->section + ((plane - 1) >> SECTION_SHIFT);
        if (section != found) {
            find_sources(builder->around, section, &sources);
            found = section;
        }
        gather_plane(&sources, (plane - 1) & SECTION_MASK, &samples[plane * PADDED_PLANE]);
    }
}

enum { LANES = FACE_LANES, SHUFFLE_ZERO = 0x80 }; // a shuffle index that gives zero

// A shuffle that does the same to every word.
#define IN_EACH_WORD(a, b, c, d) \
    SAME_HALVES(a, b, c, d, (a) + 4, (b) + 4, (c) + 4, (d) + 4, (a) + 8, (b) + 8, (c) + 8, \
                (d) + 8, (a) + 12, (b) + 12, (c) + 12, (d) + 12)

// The 3 x 3 samples of four faces. rows[v] has a word for each face, with a byte for each u. If a
// face's v runs along x, its patch is loaded transposed, so that each row is still contiguous in
// memory.
typedef struct {
    u8x16 rows[3];
    u32x4 transposed;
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
    if (steps.v == 1) patch->transposed[lane] = UINT32_MAX;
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
    u8x32 opaque, sky, block_light;
} sample_t;

// Splits light bytes into channels. Where the cell is opaque or `cut_off` is set, `fallback` is
// used instead.
ALWAYS_INLINE sample_t split_sample(u8x32 cell, u8x32 cut_off, u8x32 fallback) {
    const u8x32 opaque = equal_u8(cell, splat_u8(OPAQUE_SAMPLE)) | cut_off;
    const u8x32 light = select_u8(opaque, fallback, cell);
    return (sample_t){opaque, light >> SKY_SHIFT, light & LIGHT_MAX};
}

// The first two corners' bytes from one row, and the last two's from another.
ALWAYS_INLINE u8x32 from_rows(u8x32 first, u8x32 last, u8x32 order) {
    const u8x32 is_last = (u8x32)((u32x8){0} + 0xffff0000);
    return select_u8(is_last, shuffle_bytes(last, order), shuffle_bytes(first, order));
}

// The light of eight faces, with a word for each.
typedef struct {
    u8x32 sky, block_light;
} corners_t;

// Writes eight quads. Each keeps its face's first and last words, and gets the two words of light
// between them. Transposing a patch swaps its second and fourth corners, which this undoes.
ALWAYS_INLINE void store_quads(const face_t *faces, corners_t corners, bool are_transposed,
                               packed_quad_t *quads) {
    const u32x8 kept = {UINT32_MAX, 0, 0, UINT32_MAX, UINT32_MAX, 0, 0, UINT32_MAX};
    const uint32_t none = SHUFFLE_ZERO * 0x01010101u;
    const u64x4 sky = (u64x4)corners.sky;
    const u64x4 block_light = (u64x4)corners.block_light;
#pragma GCC unroll 4
    for (uint32_t pair = 0; pair < LANES / 2; pair++) {
        const u64x4 light = pair < 2 ? low_words(sky, block_light) : high_words(sky, block_light);
        const uint32_t first = (are_transposed ? 0x01020300 : 0x03020100) + pair % 2 * 0x04040404;
        const uint32_t second = first + 0x08080808;
        const u32x8 order = {none, first, second, none, none, first, second, none};
        store_u8(&quads[2 * pair], (load_u8(&faces[2 * pair]) & (u8x32)kept) |
                                       shuffle_bytes((u8x32)light, (u8x32)order));
    }
}

// Lights eight faces. The even ones are in the low half of each vector and the odd ones in the high
// half, which is how store_quads() writes them.
ALWAYS_INLINE corners_t light_patches(patch_t even, patch_t odd) {
    const u8x32 middles = IN_EACH_WORD(1, 1, 1, 1);
    const u8x32 sides = IN_EACH_WORD(0, 2, 2, 0);
    const u8x32 before = join_halves(even.rows[0], odd.rows[0]);
    const u8x32 level = join_halves(even.rows[1], odd.rows[1]);
    const u8x32 after = join_halves(even.rows[2], odd.rows[2]);
    const u8x32 none = {0};
    const sample_t own = split_sample(shuffle_bytes(level, middles), none, none);
    const u8x32 own_light = shuffle_bytes(level, middles) & ~own.opaque;
    const sample_t a = split_sample(shuffle_bytes(level, sides), none, own_light);
    const sample_t b = split_sample(from_rows(before, after, middles), none, own_light);
    const sample_t diagonal =
        split_sample(from_rows(before, after, sides), a.opaque & b.opaque, own_light);
    const u8x32 one = splat_u8(1 << CORNER_OCCLUSION_SHIFT);
    const u8x32 occlusion = (a.opaque & one) + (b.opaque & one) + (diagonal.opaque & one);
    return (corners_t){own.sky + a.sky + b.sky + diagonal.sky + occlusion,
                       own.block_light + a.block_light + b.block_light + diagonal.block_light};
}

// For plain faces, `facing` is their facing, which makes the strides constants. For others it is
// FACE_NONE.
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

// The last eight may write quads past the end of the bucket. Later buckets overwrite them.
ALWAYS_INLINE void light_plain(const mesh_builder_t *builder, const uint8_t *samples, int group,
                               int facing, packed_quad_t **cursor) {
    const face_t *faces = faces_from(builder, group, facing);
    const ptrdiff_t count = builder->ends[facing].of[group] - faces;
    const bool is_transposed = sample_steps_of(facing).v == 1;
    packed_quad_t *quads = *cursor;
    for (ptrdiff_t i = 0; i < count; i += LANES) {
        const patch_t even = sample_four(builder, samples, &faces[i], facing);
        const patch_t odd = sample_four(builder, samples, &faces[i + 1], facing);
        store_quads(&faces[i], light_patches(even, odd), is_transposed, &quads[i]);
    }
    *cursor += count;
}

static void light_rest(const mesh_builder_t *builder, const uint8_t *samples,
                       packed_quad_t *cursors[BUCKET_COUNT]) {
    const face_t *end = builder->ends[FACE_NONE].of[NOT_PLAIN];
    for (const face_t *faces = builder->first.of[NOT_PLAIN]; faces < end; faces += LANES) {
        const patch_t even = sample_four(builder, samples, faces, FACE_NONE);
        const patch_t odd = sample_four(builder, samples, faces + 1, FACE_NONE);
        const u8x32 transposed = join_halves((u8x16)even.transposed, (u8x16)odd.transposed);
        const u8x32 order =
            select_u8(transposed, IN_EACH_WORD(0, 3, 2, 1), IN_EACH_WORD(0, 1, 2, 3));
        corners_t corners = light_patches(even, odd);
        corners.sky = shuffle_bytes(corners.sky, order);
        corners.block_light = shuffle_bytes(corners.block_light, order);
        packed_quad_t quads[LANES];
        store_quads(faces, corners, false, quads);
        const int count = min_int(LANES, (int)(end - faces));
        for (int i = 0; i < count; i++) *cursors[faces[i].bucket]++ = quads[i];
    }
}

void VECTOR(light_faces)(const mesh_builder_t *builder, packed_quad_t *cursors[BUCKET_COUNT]) {
    uint8_t samples[PADDED_CELLS + 1]; // a word reaches one byte past its row
    gather_samples(builder, samples);
    for (int list = 0; list < FACE_LISTS; list++) {
        face_t *end = builder->ends[FACE_NONE].of[list];
        if (end == builder->first.of[list]) continue;
        // Pad the list, so that unused lanes also sample within the array.
        for (int i = 0; i < LANES; i++) end[i] = (face_t){.padded_cell = PADDED_CELL(0)};
        if (list == NOT_PLAIN) {
            light_rest(builder, samples, cursors);
            continue;
        }
#pragma GCC unroll 6
        for (int facing = 0; facing < FACE_COUNT; facing++)
            light_plain(builder, samples, list, facing,
                        &cursors[list * BUCKETS_PER_GROUP + facing]);
    }
}
