// The vector kernel for the visibility graph. It flood fills inwards from one whole face at a time,
// and stops as soon as it has reached every other face that has an opening. A plane of 16 x 16
// cells is one register, with a lane for each z and a bit for each x.
#include "mesh/visibility.h"
#include "simd/simd.h"

enum { LAST = SECTION_SIZE - 1 };

// Plane y is at y + 1, between two that stay empty.
typedef struct {
    u16x16 at[SECTION_SIZE + 2];
} planes_t;

// The cells of plane y that lie on a face.
ALWAYS_INLINE u16x16 face_cells(int face, int y) {
    switch (face) {
    case FACE_DOWN: return splat_u16(y == 0 ? UINT16_MAX : 0);
    case FACE_UP: return splat_u16(y == LAST ? UINT16_MAX : 0);
    case FACE_NORTH: return (u16x16){UINT16_MAX};
    case FACE_SOUTH: return (u16x16){0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, UINT16_MAX};
    case FACE_WEST: return splat_u16(1);
    default: return splat_u16(1 << LAST);
    }
}

ALWAYS_INLINE int faces_touched(u16x16 cells, int y) {
    int faces = 0;
#pragma GCC unroll 6
    for (int face = 0; face < FACE_COUNT; face++)
        faces |= any_bits(cells & face_cells(face, y)) << face;
    return faces;
}

ALWAYS_INLINE u16x16 spread_in_plane(u16x16 cells, u16x16 open) {
    const u16x16 none = {0};
    for (;;) {
        const u16x16 beside =
            cells << 1 | cells >> 1 | shift_lanes_up(cells, none) | shift_lanes_down(cells, none);
        const u16x16 gained = beside & open & ~cells;
        if (!any_bits(gained)) return cells;
        cells |= gained;
    }
}

// Returns which of the `wanted` faces can be reached from `face`. `dirty` has a bit for each plane
// that may gain cells. The highest goes first, since higher planes are more often open.
ALWAYS_INLINE int flood_from(const planes_t *open, int face, int wanted) {
    planes_t reached;
    uint32_t dirty = 0;
    reached.at[0] = reached.at[SECTION_SIZE + 1] = splat_u16(0);
    for (int y = 0; y < SECTION_SIZE; y++) {
        reached.at[y + 1] = open->at[y + 1] & face_cells(face, y);
        dirty |= (uint32_t)any_bits(reached.at[y + 1]) << y;
    }
    int found = 0;
    while (dirty && found != wanted) {
        const int y = 31 - __builtin_clz(dirty);
        const u16x16 *gaps = &open->at[y + 1];
        u16x16 *cells = &reached.at[y + 1];
        *cells = spread_in_plane((cells[-1] | cells[0] | cells[1]) & *gaps, *gaps);
        found |= faces_touched(*cells, y) & wanted;
        dirty ^= 1u << y;
        dirty |= (uint32_t)any_bits(*cells & gaps[-1] & ~cells[-1]) << y >> 1;
        dirty |= (uint32_t)any_bits(*cells & gaps[1] & ~cells[1]) << y << 1;
    }
    return found;
}

visibility_graph_t VECTOR(find_visibility)(const uint16_t opaque[PLANE_CELLS]) {
    planes_t open;
    u16x16 anywhere = splat_u16(0);
    open.at[0] = open.at[SECTION_SIZE + 1] = splat_u16(0);
    for (int y = 0; y < SECTION_SIZE; y++) {
        open.at[y + 1] = ~load_u16(&opaque[y * SECTION_SIZE]);
        anywhere |= open.at[y + 1];
    }
    int openings = faces_touched(anywhere, 1) | faces_touched(open.at[1], 0) |
                   faces_touched(open.at[SECTION_SIZE], LAST);
    visibility_graph_t visibility = {0};
#pragma GCC unroll 6
    for (int face = 0; face < FACE_COUNT; face++) {
        if (!(openings >> face & 1)) continue;
        openings ^= 1 << face;
        if (openings) visibility_connect(&visibility, face, flood_from(&open, face, openings));
    }
    return visibility;
}
