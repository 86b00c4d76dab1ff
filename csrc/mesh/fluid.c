// A fluid's faces, whose corners are lowered to its surface.
#include <stdlib.h>

#include "mesh/builder.h"

enum {
    SOURCE_DROP = 2,
    STILL_SURFACE = 0x1111 * SOURCE_DROP,
    LARGEST_DROP = 15,
    FALLING_LEVEL = 8
};

// A bit for each of the 3 x 3 cells around one, row by row from the north-west, that has the fluid.
static int fluid_around(const mesh_builder_t *builder, fluid_t fluid, block_pos_t at) {
    const uint8_t *fluids = builder->around->registry->fluid;
    const bool is_inner =
        at.x > 0 && at.x < SECTION_MASK && at.z > 0 && at.z < SECTION_MASK && at.y < SECTION_SIZE;
    const state_t *middle = &builder->states[cell_index(at.x, at.y, at.z)];
    int cells = 0;
#pragma GCC unroll 9
    for (int i = 0; i < AROUND_COUNT; i++) {
        const chunk_pos_t step = around_chunk((chunk_pos_t){0, 0}, i);
        const state_t state =
            is_inner ? middle[step.z * SECTION_SIZE + step.x]
                     : builder_state_at(builder, (block_pos_t){at.x + step.x, at.y, at.z + step.z});
        cells |= (fluids[state] == fluid) << i;
    }
    return cells;
}

// How far below its cell's top an uncovered fluid stands, in sixteenths.
static int drop_of(const registry_t *registry, state_t state) {
    const int level = registry->fluid_level[state];
    return level >= FALLING_LEVEL ? SOURCE_DROP : SOURCE_DROP + level * 7 / 4;
}

static bool is_uncovered(const mesh_builder_t *builder, block_pos_t at) {
    return builder->uncovered && builder->uncovered[at.y * SECTION_SIZE + at.z] >> at.x & 1;
}

// Each corner stands as high as the highest of its four cells, so neighbours' surfaces meet.
static uint32_t corner_drops(const mesh_builder_t *builder, state_t state, block_pos_t at) {
    // Octal, with a digit for each row.
    static const int CELLS_AT_CORNER[QUAD_CORNERS] = {0033, 0066, 0330, 0660};
    const registry_t *registry = builder->around->registry;
    const fluid_t fluid = registry->fluid[state];
    const int covered =
        is_uncovered(builder, at) ? 0 : fluid_around(builder, fluid, block_beside(at, FACE_UP));
    if (!covered && drop_of(registry, state) == SOURCE_DROP) return STILL_SURFACE;

    const int wet = fluid_around(builder, fluid, at);
    uint32_t drops = 0;
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        int drop = wet & covered & CELLS_AT_CORNER[corner] ? 0 : LARGEST_DROP;
        for (uint64_t cells = (uint64_t)(wet & CELLS_AT_CORNER[corner]); cells;) {
            const chunk_pos_t beside =
                around_chunk((chunk_pos_t){at.x, at.z}, take_lowest_bit(&cells));
            drop = min_int(
                drop, drop_of(registry,
                              builder_state_at(builder, (block_pos_t){beside.x, at.y, beside.z})));
        }
        drops |= (uint32_t)drop << DROP_BITS * corner;
    }
    return drops;
}

// A surface flows down its slope, towards the nearest of eight directions.
static const face_entry_t *surface_for(const fluid_look_t *look, uint32_t drops) {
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
    const fluid_look_t *look = &builder->models->fluid_looks.items[row->fluid_look];
    const block_pos_t at = cell_position(cell);
    const state_t state = builder->states[cell];
    const int side = face == FACE_NONE ? FACE_UP : face;
    if (fluids[builder_state_at(builder, block_beside(at, side))] == fluids[state]) return end;
    const uint32_t drops = side == FACE_DOWN ? 0 : corner_drops(builder, state, at);
    const bool may_slope = side == FACE_UP && drops != STILL_SURFACE;
    put_face(end, may_slope ? surface_for(look, drops) : &look->faces[side], cell);
    end->drops = (uint16_t)drops;
    return end + 1;
}
