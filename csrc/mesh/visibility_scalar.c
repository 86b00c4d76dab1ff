// The scalar kernel for the visibility graph. It flood fills each connected region of open cells,
// and connects all the section's faces that the region touches.
#include <string.h>

#include "mesh/visibility.h"

// Marks the cell as filled, and returns whether it was open before.
static bool claim(uint16_t filled[PLANE_CELLS], int cell) {
    const uint16_t bit = (uint16_t)(1 << (cell & SECTION_MASK));
    const bool was_open = !(filled[cell >> SECTION_SHIFT] & bit);
    filled[cell >> SECTION_SHIFT] |= bit;
    return was_open;
}

static int flood_region(uint16_t filled[PLANE_CELLS], int first_cell) {
    uint16_t stack[SECTION_CELLS];
    int faces = 0;
    stack[0] = (uint16_t)first_cell;
    for (int count = 1; count > 0;) {
        const block_pos_t at = cell_position(stack[--count]);
        for (int face = 0; face < FACE_COUNT; face++) {
            const block_pos_t next = block_beside(at, face);
            const int cell = cell_index(next.x, next.y, next.z);
            if ((next.x | next.y | next.z) & ~SECTION_MASK) faces |= 1 << face;
            else if (claim(filled, cell)) stack[count++] = (uint16_t)cell;
        }
    }
    return faces;
}

visibility_graph_t find_visibility_scalar(const uint16_t opaque[PLANE_CELLS]) {
    visibility_graph_t visibility = {0};
    uint16_t filled[PLANE_CELLS];
    memcpy(filled, opaque, sizeof filled);
    for (int cell = 0; cell < SECTION_CELLS; cell++) {
        if (!claim(filled, cell)) continue;
        const int faces = flood_region(filled, cell);
        for (int face = 0; face < FACE_COUNT; face++)
            if (faces >> face & 1) visibility_connect(&visibility, face, faces);
    }
    return visibility;
}
