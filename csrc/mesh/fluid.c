// A fluid's faces, whose corners are lowered to its surface.
#include <stdlib.h>

#include "mesh/builder.h"

enum { LARGEST_DROP = 15 };

// How far below its cell's top an uncovered fluid stands, in sixteenths.
static int drop_of(const registry_t *registry, state_t state) {
    const int level = registry->fluid_level[state];
    return level >= FALLING_LEVEL ? SOURCE_DROP : SOURCE_DROP + level * 7 / 4;
}

// The same for any cell, as far as the surface of this fluid goes.
ALWAYS_INLINE int drop_at(const mesh_builder_t *builder, fluid_t fluid, block_pos_t at) {
    const registry_t *registry = builder->around->registry;
    const state_t state = builder_state_at(builder, at);
    if (registry->fluid[state] != fluid) return LARGEST_DROP;
    const state_t above = builder_state_at(builder, block_beside(at, FACE_UP));
    return registry->fluid[above] == fluid ? 0 : drop_of(registry, state);
}

// Each corner stands as high as the highest of its four cells, so neighbours' surfaces meet.
static uint32_t corner_drops(const mesh_builder_t *builder, fluid_t fluid, block_pos_t at) {
    const int own = drop_at(builder, fluid, at);
    if (own == 0) return 0;
    int cells[AROUND_COUNT];
#pragma GCC unroll 9
    for (int i = 0; i < AROUND_COUNT; i++) {
        const chunk_pos_t beside = around_chunk((chunk_pos_t){at.x, at.z}, i);
        cells[i] = i == AROUND_MIDDLE
                       ? own
                       : drop_at(builder, fluid, (block_pos_t){beside.x, at.y, beside.z});
    }
    uint32_t drops = 0;
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        const int *north = &cells[corner / 2 * AROUND_SIDE + corner % 2];
        const int *south = north + AROUND_SIDE;
        drops |= (uint32_t)min_int(min_int(north[0], north[1]), min_int(south[0], south[1]))
                 << DROP_BITS * corner;
    }
    return drops;
}

// A surface flows down its slope, towards the nearest of eight directions.
static const face_entry_t *surface_for(const fluid_model_t *look, uint32_t drops) {
    static const int DIRECTIONS[3][3] = {{3, 4, 5}, {2, -1, 6}, {1, 0, 7}}; // by z and then x
    int slope_x = 0;
    int slope_z = 0;
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        const int drop = (int)(drops >> DROP_BITS * corner & LARGEST_DROP);
        slope_x += corner & 1 ? drop : -drop;
        slope_z += corner & 2 ? drop : -drop;
    }
    const int x = (2 * slope_x > abs(slope_z)) - (2 * slope_x < -abs(slope_z));
    const int z = (2 * slope_z > abs(slope_x)) - (2 * slope_z < -abs(slope_x));
    return x || z ? &look->flowing[DIRECTIONS[z + 1][x + 1]] : &look->faces[FACE_UP];
}

face_t *append_fluid_face(const mesh_builder_t *builder, face_t *end, int cell,
                          const model_row_t *row, int face) {
    const uint8_t *fluids = builder->around->registry->fluid;
    const fluid_model_t *look = &builder->models->fluid_models.items[row->fluid_model];
    const block_pos_t at = cell_position(cell);
    const state_t state = builder_state(builder, cell);
    const int side = face == FACE_NONE ? FACE_UP : face;
    if (fluids[builder_state_at(builder, block_beside(at, side))] == fluids[state]) return end;
    const uint32_t drops = side == FACE_DOWN ? 0 : corner_drops(builder, fluids[state], at);
    const bool may_slope = side == FACE_UP && drops != STILL_SURFACE;
    put_face(end, may_slope ? surface_for(look, drops) : &look->faces[side], cell,
             PADDED_CELL(cell));
    end->drops = (uint16_t)drops;
    return end + 1;
}
