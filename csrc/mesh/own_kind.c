// Faces that depend on what their neighbours are, not just on whether those are opaque.
#include "mesh/builder.h"

enum {
    SOURCE_DROP = 2,
    STILL_SURFACE = 0x1111 * SOURCE_DROP,
    LARGEST_DROP = 15,
    FALLING_LEVEL = 8
};

ALWAYS_INLINE state_t state_at(const mesh_builder_t *builder, block_pos_t at) {
    if (!((at.x | at.y | at.z) & ~SECTION_MASK))
        return builder->states[cell_index(at.x, at.y, at.z)];
    at.y += builder->section * SECTION_SIZE;
    return around_state(builder->around, at);
}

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
                     : state_at(builder, (block_pos_t){at.x + step.x, at.y, at.z + step.z});
        cells |= (fluids[state] == fluid) << i;
    }
    return cells;
}

// How far below its cell's top an uncovered fluid stands, in sixteenths.
static int drop_of(const registry_t *registry, state_t state) {
    const int level = registry->fluid_level[state];
    return level >= FALLING_LEVEL ? SOURCE_DROP : SOURCE_DROP + level * 7 / 4;
}

// Each corner stands as high as the highest of its four cells, so neighbours' surfaces meet.
static uint32_t corner_drops(const mesh_builder_t *builder, state_t state, block_pos_t at) {
    static const int CELLS_AT_CORNER[QUAD_CORNERS] = {0033, 0066, 0330,
                                                      0660}; // a digit for each row
    const registry_t *registry = builder->around->registry;
    const fluid_t fluid = registry->fluid[state];
    const int covered = fluid_around(builder, fluid, block_beside(at, FACE_UP));
    if (!covered && drop_of(registry, state) == SOURCE_DROP) return STILL_SURFACE;

    const int wet = fluid_around(builder, fluid, at);
    uint32_t drops = 0;
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        int drop = wet & covered & CELLS_AT_CORNER[corner] ? 0 : LARGEST_DROP;
        for (uint64_t cells = (uint64_t)(wet & CELLS_AT_CORNER[corner]); cells;) {
            const chunk_pos_t beside =
                around_chunk((chunk_pos_t){at.x, at.z}, take_lowest_bit(&cells));
            drop =
                min_int(drop, drop_of(registry,
                                      state_at(builder, (block_pos_t){beside.x, at.y, beside.z})));
        }
        drops |= (uint32_t)drop << DROP_BITS * corner;
    }
    return drops;
}

bool shows_beside_own_kind(const mesh_builder_t *builder, int cell, int face, uint32_t *drops) {
    const registry_t *registry = builder->around->registry;
    const block_pos_t at = cell_position(cell);
    const state_t state = builder->states[cell];
    // Only a fluid's surface is asked about with no face.
    const state_t neighbour =
        state_at(builder, block_beside(at, face == FACE_NONE ? FACE_UP : face));
    const fluid_t fluid = registry->fluid[state];
    if (fluid == FLUID_NONE) return registry->block_of[neighbour] != registry->block_of[state];
    if (registry->fluid[neighbour] == fluid) return false;
    *drops = face == FACE_DOWN ? 0 : corner_drops(builder, state, at);
    return true;
}
