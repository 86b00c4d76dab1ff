// Chooses a cell's faces in one slot: those of its block model that the neighbour does not cover,
// and those of its fluid. Both meshers use it.
#include <assert.h>
#include <stdlib.h>

#include "mesh/builder.h"

enum { LARGEST_DROP = 15 };

// How far the surface of a fluid with none above it lies below the top of its cell, in sixteenths.
static int drop_of(const registry_t *registry, state_t state) {
    const int level = registry->fluid_level[state];
    return level >= FALLING_LEVEL ? SOURCE_DROP : SOURCE_DROP + level * 7 / 4;
}

// The drop that any cell contributes to the surface of `fluid`.
ALWAYS_INLINE int drop_at(const mesh_builder_t *builder, fluid_t fluid, block_pos_t at) {
    const registry_t *registry = builder->around->registry;
    const state_t state = builder_state_at(builder, at);
    if (registry->fluid[state] != fluid) return LARGEST_DROP;
    const state_t above = builder_state_at(builder, block_beside(at, FACE_UP));
    return registry->fluid[above] == fluid ? 0 : drop_of(registry, state);
}

// Each corner is as high as the highest of the four cells around it, so that neighbouring surfaces
// meet.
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

// A sloping surface uses the flowing texture, turned to the nearest of eight directions downhill.
static const face_entry_t *surface_for(const fluid_model_t *fluid_model, uint32_t drops) {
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
    return x || z ? &fluid_model->flowing[DIRECTIONS[z + 1][x + 1]] : &fluid_model->faces[FACE_UP];
}

face_t *append_fluid_face(const mesh_builder_t *builder, face_t *end, int cell,
                          const face_list_t *model, int face) {
    assert(model->slots[face].has_fluid);
    const uint8_t *fluids = builder->around->registry->fluid;
    const fluid_model_t *fluid_model = &builder->models->fluid_models.items[model->fluid_model];
    const block_pos_t at = cell_position(cell);
    const state_t state = builder_state(builder, cell);
    const int side = face == FACE_NONE ? FACE_UP : face;
    if (fluids[builder_state_at(builder, block_beside(at, side))] == fluids[state]) return end;
    const uint32_t drops = side == FACE_DOWN ? 0 : corner_drops(builder, fluids[state], at);
    const bool may_slope = side == FACE_UP && drops != STILL_SURFACE;
    put_face(end, may_slope ? surface_for(fluid_model, drops) : &fluid_model->faces[side], cell,
             PADDED_CELL(cell));
    end->drops = (uint16_t)drops;
    return end + 1;
}

// Appends the faces that the cell's random number picks, unless the neighbour covers them.
static face_t *append_model(const mesh_builder_t *builder, face_t *end, int cell, face_slot_t slot,
                            coverage_t covered) {
    const models_t *models = builder->models;
    const uint32_t random = CELL_RANDOM(builder->seed, (uint32_t)cell);
    for (uint32_t i = slot.first; i < slot.first + slot.count; i++) {
        const face_entry_t *entry = &models->entries.items[i];
        if (random >= entry->random_min && random <= entry->random_max &&
            !coverage_contains(&models->coverage_masks, covered, entry->needs))
            put_face(end++, entry, cell, PADDED_CELL(cell));
    }
    return end;
}

face_t *append_faces(const mesh_builder_t *builder, face_t *end, int cell, int face,
                     state_t neighbour) {
    const registry_t *registry = builder->around->registry;
    const models_t *models = builder->models;
    const state_t state = builder_state(builder, cell);
    const face_list_t *model = models_face_list(models, registry, state);
    coverage_t covered = COVERAGE_NONE;
    bool faces_leaves = false;
    if (registry->has_model[neighbour]) {
        const face_list_t *other = models_face_list(models, registry, neighbour);
        covered = other->covers[face_opposite(face)];
        if (covered == COVERAGE_FULL) return end;
        faces_leaves = other->is_leaves;
        // Blocks such as glass hide their faces against another block of the same kind.
        if (model->hides_own_faces && other->hides_own_faces &&
            registry->block_of[neighbour] == registry->block_of[state])
            covered = models->same_block_coverage.items[other - models->face_lists.items]
                          .faces[face_opposite(face)];
    }
    face_t *const first = end;
    if (covered != COVERAGE_FULL)
        end = append_model(builder, end, cell, model->slots[face], covered);
    if (faces_leaves) mark_inner_leaves(first, end);
    return model->slots[face].has_fluid ? append_fluid_face(builder, end, cell, model, face) : end;
}
