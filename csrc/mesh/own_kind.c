// Faces that depend on what their neighbours are, not just on whether those are opaque.
#include "mesh/builder.h"

enum { SOURCE_DROP = 2, DRY_DROP = 15, FALLING_LEVEL = 8 };

static state_t state_at(const mesh_builder_t *builder, block_pos_t at) {
    if (!((at.x | at.y | at.z) & ~SECTION_MASK))
        return builder->states[cell_index(at.x, at.y, at.z)];
    at.y += builder->section * SECTION_SIZE;
    return around_state(builder->around, at);
}

// How far below its cell's top the fluid stands there, in sixteenths.
static int drop_in(const mesh_builder_t *builder, fluid_t fluid, block_pos_t at) {
    const registry_t *registry = builder->around->registry;
    const state_t state = state_at(builder, at);
    if (registry->fluid[state] != fluid) return DRY_DROP;
    if (registry->fluid[state_at(builder, block_beside(at, FACE_UP))] == fluid) return 0;
    const int level = registry->fluid_level[state];
    return level >= FALLING_LEVEL ? SOURCE_DROP : SOURCE_DROP + level * 7 / 4;
}

// Each corner stands as high as the highest of its four cells, so neighbours' surfaces meet.
static uint32_t corner_drops(const mesh_builder_t *builder, fluid_t fluid, block_pos_t at) {
    int cells[3][3];
    for (int dz = 0; dz < 3; dz++)
        for (int dx = 0; dx < 3; dx++)
            cells[dz][dx] =
                drop_in(builder, fluid, (block_pos_t){at.x + dx - 1, at.y, at.z + dz - 1});
    uint32_t drops = 0;
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        const int *north = &cells[corner >> 1][corner & 1];
        const int *south = &cells[(corner >> 1) + 1][corner & 1];
        const int drop = min_int(min_int(north[0], north[1]), min_int(south[0], south[1]));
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
    *drops = face == FACE_DOWN ? 0 : corner_drops(builder, fluid, at);
    return true;
}
