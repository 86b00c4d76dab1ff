// The bit-plane kernels that mesh/face_culling.h describes.
#include "mesh/face_culling.h"
#include "simd/simd.h"

enum { LAST = SECTION_SIZE - 1 };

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
    store_u16(&set->bytes[y * sizeof cells], cells);
    const uint32_t used = ~bytes_to_bits(equal_u8((u8x32)cells, splat_u8(0)));
    set->used_bytes[y] = used;
    set->used_planes |= (uint32_t)(used != 0) << y;
}

// If every visible block is opaque, as in most rock, the two traits share one mask and no face is
// obstructed.
ALWAYS_INLINE bool has_obstructions(const culling_masks_t *masks, int face) {
    return face != FACE_NONE && (masks->visible.own != masks->opaque.own ||
                                 masks->visible.beyond[face] != masks->opaque.beyond[face]);
}

ALWAYS_INLINE void find_cells(const culling_masks_t *masks, int face,
                              cell_set_t *restrict unobstructed, cell_set_t *restrict obstructed) {
    unobstructed->used_planes = 0;
    obstructed->used_planes = 0;
    if (face == FACE_NONE && masks->visible.own == masks->opaque.own) return;
    if (!has_obstructions(masks, face)) {
#pragma GCC unroll 2
        for (int y = 0; y < SECTION_SIZE; y++)
            set_plane(unobstructed, y, exposed_cells(masks, y, face));
        return;
    }
#pragma GCC unroll 2
    for (int y = 0; y < SECTION_SIZE; y++) {
        const u16x16 exposed = exposed_cells(masks, y, face);
        const u16x16 obstructions =
            neighbours(&masks->visible, y, face) & ~neighbours(&masks->water, y, face);
        set_plane(unobstructed, y, exposed & ~obstructions);
        set_plane(obstructed, y, exposed & obstructions);
    }
}

void VECTOR(cull_faces)(const culling_masks_t *masks, int face, cell_set_t *unobstructed,
                        cell_set_t *obstructed) {
#pragma GCC unroll 7
    for (int each = 0; each < FACE_SLOT_COUNT; each++) // unrolled, so that each face is a constant
        if (each == face) find_cells(masks, each, unobstructed, obstructed);
}

// For each byte, the positions of its set bits, in order and with a byte for each.
#define POSITION(b, i) ((uint64_t)((b) >> (i)&1) * (i) << 8 * __builtin_popcount((b) % (1 << (i))))
#define BITS_OF(b) \
    (POSITION(b, 1) | POSITION(b, 2) | POSITION(b, 3) | POSITION(b, 4) | POSITION(b, 5) | \
     POSITION(b, 6) | POSITION(b, 7))
#define BITS_OF_4(b) BITS_OF(b), BITS_OF((b) + 1), BITS_OF((b) + 2), BITS_OF((b) + 3)
#define BITS_OF_16(b) BITS_OF_4(b), BITS_OF_4((b) + 4), BITS_OF_4((b) + 8), BITS_OF_4((b) + 12)
#define BITS_OF_64(b) \
    BITS_OF_16(b), BITS_OF_16((b) + 16), BITS_OF_16((b) + 32), BITS_OF_16((b) + 48)
static const uint64_t BIT_POSITIONS[256] = {BITS_OF_64(0), BITS_OF_64(64), BITS_OF_64(128),
                                            BITS_OF_64(192)};

// Appends `first` plus the position of each set bit. It writes eight entries and keeps as many as
// there are bits, which costs less than an unpredictable branch for each.
ALWAYS_INLINE uint16_t *list_bits(uint16_t *end, unsigned byte, uint16_t first) {
    const u8x16 positions = (u8x16)(u64x2){BIT_POSITIONS[byte]};
    const u16x8 widened = (u16x8)__builtin_shufflevector(positions, (u8x16){0}, 0, 16, 1, 17, 2, 18,
                                                         3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const u16x8 entries = widened + first;
    memcpy(end, &entries, sizeof entries);
    return end + __builtin_popcount(byte);
}

// Lists the bytes that are used, and then their bits.
int VECTOR(cell_set_list)(const cell_set_t *set, uint16_t *cells) {
    uint16_t used[sizeof set->bytes + LIST_OVERRUN];
    uint16_t *used_end = used;
    for (uint64_t todo = set->used_planes; todo;) {
        const int y = take_lowest_bit(&todo);
        const uint8_t *summary = (const uint8_t *)&set->used_bytes[y];
        for (int i = 0; i < 4; i++)
            used_end = list_bits(used_end, summary[i], (uint16_t)(y * 32 + i * 8));
    }
    uint16_t *end = cells;
    for (const uint16_t *index = used; index < used_end; index++)
        end = list_bits(end, set->bytes[*index], (uint16_t)(*index * 8));
    memset(end, 0, LIST_OVERRUN * sizeof *end);
    return (int)(end - cells);
}
