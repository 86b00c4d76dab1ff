// The bit-plane kernels that mesh/face_culling.h describes.
#include "mesh/face_culling.h"
#include "simd/simd.h"

enum { LAST = SECTION_SIZE - 1, UNROLL = 6 };

static masks_t masks_of(const mesh_builder_t *builder, trait_t trait) {
    const neighbourhood_t *around = builder->around;
    masks_t masks = {.own = block_column_mask(around->blocks[AROUND_MIDDLE], around->registry,
                                              builder->section, trait)};
#pragma GCC unroll 6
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

// The cells of a fluid whose neighbour is the same fluid. For FACE_NONE, that is the neighbour
// above.
ALWAYS_INLINE u16x16 submerged_in(const masks_t *fluid, int y, int face) {
    return plane_at(fluid->own, y) & neighbours(fluid, y, face == FACE_NONE ? FACE_UP : face);
}

// Faces between two cells of one fluid are culled here too, or every cell of a sea would be
// visited.
ALWAYS_INLINE u16x16 exposed_cells(const culling_masks_t *masks, int y, int face) {
    u16x16 covered =
        face == FACE_NONE ? plane_at(masks->opaque.own, y) : neighbours(&masks->opaque, y, face);
    if (masks->water.own != EMPTY_MASK) covered |= submerged_in(&masks->water, y, face);
    if (masks->lava.own != EMPTY_MASK) covered |= submerged_in(&masks->lava, y, face);
    return plane_at(masks->visible.own, y) & ~covered;
}

ALWAYS_INLINE u16x16 plane_above(const neighbourhood_t *around, int dx, int dz, int y) {
    const uint16_t *mask = block_column_mask(around->blocks[around_index(dx, dz)], around->registry,
                                             (y + 1) >> SECTION_SHIFT, TRAIT_WET);
    return plane_at(mask, (y + 1) & SECTION_MASK);
}

// For each cell, whether there is fluid in the cell above it, or in those to the west and east of
// that one.
ALWAYS_INLINE u16x16 row_above(const neighbourhood_t *around, int dz, int y) {
    const u16x16 own = plane_above(around, 0, dz, y);
    return own | own << 1 | own >> 1 | plane_above(around, -1, dz, y) >> LAST |
           plane_above(around, 1, dz, y) << LAST;
}

// Finds the fluid surfaces that have no fluid in the 3 x 3 cells above, which would raise their
// corners.
static void find_open_surfaces(const mesh_builder_t *builder, const culling_masks_t *masks,
                               uint16_t open_surfaces[PLANE_CELLS]) {
    for (int y = 0; y < SECTION_SIZE; y++) {
        const int height = builder->section * SECTION_SIZE + y;
        u16x16 cells = (plane_at(masks->water.own, y) & ~neighbours(&masks->water, y, FACE_UP)) |
                       (plane_at(masks->lava.own, y) & ~neighbours(&masks->lava, y, FACE_UP));
        if (any_bits(cells)) {
            const u16x16 row = row_above(builder->around, 0, height);
            cells &= ~(row | shift_lanes_up(row, row_above(builder->around, -1, height)) |
                       shift_lanes_down(row, row_above(builder->around, 1, height)));
        }
        store_u16(&open_surfaces[y * SECTION_SIZE], cells);
    }
}

void VECTOR(culling_masks_init)(const mesh_builder_t *builder, culling_masks_t *masks) {
    masks->visible = masks_of(builder, TRAIT_VISIBLE);
    masks->opaque = masks_of(builder, TRAIT_OPAQUE);
    masks->water = masks_of(builder, TRAIT_WATER);
    masks->lava = masks_of(builder, TRAIT_LAVA);
    if (masks->water.own != EMPTY_MASK || masks->lava.own != EMPTY_MASK)
        find_open_surfaces(builder, masks, masks->open_surfaces);
    else memset(masks->open_surfaces, 0, sizeof masks->open_surfaces);
}

ALWAYS_INLINE void set_plane(cell_set_t *set, int y, u16x16 cells) {
    store_u16(&set->words[y * 4], cells);
    set->used_words |= (uint64_t)nonzero_words(cells) << y * 4;
}

// Reduces a bit for each word to a bit for each plane, which is four words.
ALWAYS_INLINE uint16_t planes_of(uint64_t words) {
    words = (words | words >> 1 | words >> 2 | words >> 3) & UINT64_C(0x1111111111111111);
    words = (words | words >> 3) & UINT64_C(0x0303030303030303);
    words = (words | words >> 6) & UINT64_C(0x000f000f000f000f);
    return (uint16_t)(words * UINT64_C(0x0001001001001000) >> 48);
}

// If every visible block is opaque, as in most rock, the two traits share one mask and no face is
// obstructed.
ALWAYS_INLINE bool has_obstructions(const culling_masks_t *masks, int face) {
    return face != FACE_NONE && (masks->visible.own != masks->opaque.own ||
                                 masks->visible.beyond[face] != masks->opaque.beyond[face]);
}

ALWAYS_INLINE void find_cells(const culling_masks_t *masks, int face,
                              cell_set_t *restrict unobstructed, cell_set_t *restrict obstructed) {
    unobstructed->used_words = 0;
    obstructed->used_words = 0;
    if (face == FACE_NONE && masks->visible.own == masks->opaque.own) return;
    if (!has_obstructions(masks, face)) {
#pragma GCC unroll 4
        for (int y = 0; y < SECTION_SIZE; y++)
            set_plane(unobstructed, y, exposed_cells(masks, y, face));
        return;
    }
    for (int y = 0; y < SECTION_SIZE; y++) {
        const u16x16 exposed = exposed_cells(masks, y, face);
        const u16x16 obstructions =
            neighbours(&masks->visible, y, face) & ~neighbours(&masks->water, y, face);
        set_plane(unobstructed, y, exposed & ~obstructions);
        set_plane(obstructed, y, exposed & obstructions);
    }
}

uint16_t VECTOR(cull_faces)(const culling_masks_t *masks, int face, cell_set_t *unobstructed,
                            cell_set_t *obstructed) {
#pragma GCC unroll 7
    for (int each = 0; each < FACE_SLOT_COUNT; each++) // unrolled, so that each face is a constant
        if (each == face) find_cells(masks, each, unobstructed, obstructed);
    return planes_of(unobstructed->used_words | obstructed->used_words);
}

// Writes several entries at a time, even past the end. That costs less than an unpredictable branch
// for each bit.
ALWAYS_INLINE uint32_t *list_bits(uint32_t *end, uint64_t bits, int first_cell) {
    uint32_t *const result = end + __builtin_popcountll(bits);
    do {
        for (int i = 0; i < UNROLL; i++, bits &= bits - 1)
            *end++ = (uint32_t)(first_cell + count_trailing_zeros(bits));
    } while (bits);
    return result;
}

int VECTOR(cell_set_list)(const cell_set_t *set, uint32_t *cells) {
    uint32_t *end = cells;
    for (uint64_t todo = set->used_words; todo;) {
        const int word = take_lowest_bit(&todo);
        end = list_bits(end, set->words[word], word * 64);
    }
    return (int)(end - cells);
}
