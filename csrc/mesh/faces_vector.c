// Finds visible faces from the trait masks. A plane of 16 x 16 cells is one register, with a lane
// for each z and a bit for each x, so one and-not culls 256 faces. Only the survivors are visited.
#include "base/simd.h"
#include "mesh/builder.h"

enum { LAST = SECTION_SIZE - 1, UNROLL = 4 };

// One trait of a section and of the six that touch it.
typedef struct {
    const uint16_t *own;
    const uint16_t *beyond[FACE_COUNT];
} masks_t;

static masks_t masks_of(const mesh_builder_t *builder, trait_t trait) {
    const neighbourhood_t *around = builder->around;
    masks_t masks = {.own = block_column_mask(around->blocks[AROUND_MIDDLE], around->registry,
                                              builder->section, trait)};
    for (int face = 0; face < FACE_COUNT; face++) {
        const int *normal = FACE_NORMALS[face];
        masks.beyond[face] =
            block_column_mask(around->blocks[around_index(normal[AXIS_X], normal[AXIS_Z])],
                              around->registry, builder->section + normal[AXIS_Y], trait);
    }
    return masks;
}

ALWAYS_INLINE u16x16 plane_at(const uint16_t *mask, int y) {
    return load_u16(&mask[y * SECTION_SIZE]);
}

// For each cell of a plane, its neighbour's bit.
ALWAYS_INLINE u16x16 neighbours(const masks_t *masks, int y, int face) {
    const uint16_t *beyond = masks->beyond[face];
    switch (face) {
    case FACE_DOWN: return y > 0 ? plane_at(masks->own, y - 1) : plane_at(beyond, LAST);
    case FACE_UP: return y < LAST ? plane_at(masks->own, y + 1) : plane_at(beyond, 0);
    case FACE_NORTH: return shift_lanes_up(plane_at(masks->own, y), plane_at(beyond, y));
    case FACE_SOUTH: return shift_lanes_down(plane_at(masks->own, y), plane_at(beyond, y));
    case FACE_WEST: return plane_at(masks->own, y) << 1 | plane_at(beyond, y) >> LAST;
    default: return plane_at(masks->own, y) >> 1 | plane_at(beyond, y) << LAST;
    }
}

typedef struct {
    const uint16_t *visible;
    masks_t opaque, water;
} section_masks_t;

// Water against water is culled here too, or the inside of every sea would be visited.
ALWAYS_INLINE u16x16 exposed_cells(const section_masks_t *masks, int y, int face) {
    const bool inner = face == FACE_NONE;
    const u16x16 covered =
        inner ? plane_at(masks->opaque.own, y) : neighbours(&masks->opaque, y, face);
    const u16x16 submerged =
        plane_at(masks->water.own, y) & neighbours(&masks->water, y, inner ? FACE_UP : face);
    return plane_at(masks->visible, y) & ~(covered | submerged);
}

// Writes a few entries at a time, and past the end if need be: that costs less than a branch for
// each bit, which cannot be predicted.
ALWAYS_INLINE uint16_t *list_bits(uint16_t *end, uint64_t bits, int first_cell) {
    uint16_t *const result = end + __builtin_popcountll(bits);
    do {
        for (int i = 0; i < UNROLL; i++, bits &= bits - 1)
            *end++ = (uint16_t)(first_cell + count_trailing_zeros(bits));
    } while (bits);
    return result;
}

ALWAYS_INLINE face_t *append_slot(const mesh_builder_t *builder, const section_masks_t *masks,
                                  face_t *end, int face) {
    uint64_t words[SECTION_CELLS / 64];
    uint64_t used_words = 0;
    for (int y = 0; y < SECTION_SIZE; y++) {
        const u16x16 exposed = exposed_cells(masks, y, face);
        store_u16(&words[y * 4], exposed);
        used_words |= (uint64_t)nonzero_words(exposed) << y * 4;
    }
    uint16_t cells[SECTION_CELLS + UNROLL];
    uint16_t *cells_end = cells;
    while (used_words) {
        const int word = take_lowest_bit(&used_words);
        cells_end = list_bits(cells_end, words[word], word * 64);
    }
    const face_tables_t tables = face_tables(builder);
    for (const uint16_t *cell = cells; cell < cells_end; cell++)
        end = append_faces(tables, end, *cell, face);
    return end;
}

void find_faces_vector(mesh_builder_t *builder) {
    const neighbourhood_t *around = builder->around;
    const section_masks_t masks = {
        .visible = block_column_mask(around->blocks[AROUND_MIDDLE], around->registry,
                                     builder->section, TRAIT_VISIBLE),
        .opaque = masks_of(builder, TRAIT_OPAQUE),
        .water = masks_of(builder, TRAIT_WATER),
    };
    face_t *end = builder->faces;
#pragma GCC unroll 7
    for (int face = 0; face < SLOTS_PER_STATE; face++)
        end = append_slot(builder, &masks, end, face);
    builder->face_count = (int)(end - builder->faces);
}
