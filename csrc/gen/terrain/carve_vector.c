// Carves one z at a time, in rows of 16 cells along x.
//
// Most rows have no cave. So the fields are first sampled only at every fourth row, which divides
// the slice into segments. Noise cannot bend sharply, and that bounds the fields within a segment.
// Only where those bounds allow a cave are its rows sampled and carved.
#include "gen/noise/slices.h"
#include "gen/terrain/carve.h"

enum { SEGMENT_ROWS = 4, SEGMENT_LIMIT = (CAVE_PLANE_LIMIT + SEGMENT_ROWS - 1) / SEGMENT_ROWS };
enum { TUNNELS_A, TUNNELS_B, CAVERNS, WALLS };

_Static_assert(SEGMENT_LIMIT <= 64, "a set of segments is one word");

typedef struct {
    slice_row_t fields[CAVE_FIELDS];
} cave_row_t;

typedef struct {
    const cave_slab_t *slab;
    field_slicer_t slicers[CAVE_FIELDS];
    float sags[CAVE_FIELDS];
    cave_rule_t loosest_rules[SEGMENT_LIMIT];
    cave_row_t ends[SEGMENT_LIMIT + 1]; // each segment's first row, in the current slice
} carver_t;

ALWAYS_INLINE cave_row_t sample_row(const carver_t *carver, int j) {
    cave_row_t row;
#pragma GCC unroll 4
    for (int i = 0; i < CAVE_FIELDS; i++) row.fields[i] = field_row(&carver->slicers[i], j);
    return row;
}

ALWAYS_INLINE i32x8 is_cave(const cave_rule_t *rule, f32x8 a, f32x8 b, f32x8 caverns, f32x8 walls) {
    return IS_CAVE_BY(less_f32, splat_f32, *rule, a, b, caverns, walls);
}

// An upper bound on a field within a segment.
ALWAYS_INLINE f32x8 highest_in(const carver_t *carver, int segment, int field, int vector) {
    const f32x8 first = carver->ends[segment].fields[field].vectors[vector];
    const f32x8 last = carver->ends[segment + 1].fields[field].vectors[vector];
    return max_f32(first, last) + splat_f32(carver->sags[field]);
}

// A lower bound on its magnitude.
ALWAYS_INLINE f32x8 smallest_in(const carver_t *carver, int segment, int field, int vector) {
    const f32x8 first = carver->ends[segment].fields[field].vectors[vector];
    const f32x8 last = carver->ends[segment + 1].fields[field].vectors[vector];
    const f32x8 from_zero = max_f32(min_f32(first, last), -max_f32(first, last));
    return max_f32(from_zero - splat_f32(carver->sags[field]), splat_f32(0));
}

ALWAYS_INLINE bool may_have_cave(const carver_t *carver, int segment) {
    i32x8 any = {0};
#pragma GCC unroll 2
    for (int i = 0; i < ROW_VECTORS; i++)
        any |=
            is_cave(&carver->loosest_rules[segment], smallest_in(carver, segment, TUNNELS_A, i),
                    smallest_in(carver, segment, TUNNELS_B, i),
                    highest_in(carver, segment, CAVERNS, i), highest_in(carver, segment, WALLS, i));
    return any_bits((u16x16)any);
}

// Two vectors of float comparisons narrow to one mask, which selects the states.
ALWAYS_INLINE void carve_row(const cave_slab_t *slab, int j, int z, const cave_row_t *row) {
    i32x8 masks[ROW_VECTORS];
    for (int i = 0; i < ROW_VECTORS; i++)
        masks[i] = is_cave(&slab->rules[j], row->fields[TUNNELS_A].vectors[i],
                           row->fields[TUNNELS_B].vectors[i], row->fields[CAVERNS].vectors[i],
                           row->fields[WALLS].vectors[i]);
    const i16x16 ceilings = (i16x16)load_u16(&slab->ceilings[z * SECTION_SIZE]);
    const i16x16 y = (i16x16)splat_u16((uint16_t)(slab->grid.origin[AXIS_Y] + j));
    const u16x16 carved = narrow_masks(masks[0], masks[1]) & ~less_i16(ceilings, y);
    state_t *cells = &slab->cells[j * PLANE_CELLS + z * SECTION_SIZE];
    store_u16(cells, (carved & splat_u16(slab->fillings[j])) | (~carved & load_u16(cells)));
}

// How many of the slab's rows at one z have a cell that may be carved.
static int rows_to_carve(const cave_slab_t *slab, int z) {
    int highest = INT16_MIN;
    for (int x = 0; x < SECTION_SIZE; x++)
        highest = max_int(highest, slab->ceilings[z * SECTION_SIZE + x]);
    return clamp_int(highest + 1 - slab->grid.origin[AXIS_Y], 0, slab->grid.size[AXIS_Y]);
}

static void carve_slice(carver_t *carver, int z) {
    const cave_slab_t *slab = carver->slab;
    const int height = rows_to_carve(slab, z);
    if (height == 0) return;
    const int segment_count = (height + SEGMENT_ROWS - 1) / SEGMENT_ROWS;
    for (int i = 0; i <= segment_count; i++)
        carver->ends[i] = sample_row(carver, min_int(i * SEGMENT_ROWS, height - 1));
    uint64_t candidates = 0;
    for (int i = 0; i < segment_count; i++) candidates |= (uint64_t)may_have_cave(carver, i) << i;
    while (candidates) {
        const int segment = take_lowest_bit(&candidates);
        const int first = segment * SEGMENT_ROWS;
        carve_row(slab, first, z, &carver->ends[segment]);
        for (int j = first + 1; j < min_int(first + SEGMENT_ROWS, height); j++) {
            const cave_row_t row = sample_row(carver, j);
            carve_row(slab, j, z, &row);
        }
    }
}

// Of the rules, only the caverns' threshold varies with y.
static void find_loosest_rules(carver_t *carver) {
    const cave_slab_t *slab = carver->slab;
    for (int j = 0; j < slab->grid.size[AXIS_Y]; j++) {
        cave_rule_t *loosest = &carver->loosest_rules[j / SEGMENT_ROWS];
        if (j % SEGMENT_ROWS == 0) *loosest = slab->rules[j];
        assert(loosest->tunnel == slab->rules[j].tunnel);
        loosest->cavern = min_float(loosest->cavern, slab->rules[j].cavern);
    }
}

bool VECTOR(carve_slab)(const cave_slab_t *slab, arena_t *scratch) {
    carver_t carver;
    carver.slab = slab;
    find_loosest_rules(&carver);
    for (int i = 0; i < CAVE_FIELDS; i++) {
        carver.sags[i] = field_vertical_sag(&slab->fields[i], SEGMENT_ROWS);
        if (!field_slicer_open(&carver.slicers[i], &slab->fields[i], &slab->grid, scratch))
            return false;
    }
    for (int z = 0; z < SECTION_SIZE; z++) {
        for (int i = 0; i < CAVE_FIELDS; i++) field_slicer_move_to(&carver.slicers[i], z);
        carve_slice(&carver, z);
    }
    return true;
}
