// Chooses a cell's faces in one slot: those of its block model that the neighbour does not cover,
// and those of its fluid. Both meshers use it.
#include <assert.h>
#include <stdlib.h>

#include "mesh/builder.h"

enum { LARGEST_DROP = 15 };

// How far the surface of a fluid with none above it lies below the top of its cell, in sixteenths.
ALWAYS_INLINE int drop_of(const registry_t *registry, state_t state) {
    const int level = registry->fluid_level[state];
    return SOURCE_DROP + level * (level < FALLING_LEVEL) * 7 / 4;
}

// The drop that any cell contributes to the surface of `fluid`. It has no branches, since a shore
// is unpredictable.
ALWAYS_INLINE int drop_at(const registry_t *registry, fluid_t fluid, state_t state, state_t above) {
    const int drop = drop_of(registry, state) * (registry->fluid[above] != fluid);
    return max_int(drop, LARGEST_DROP * (registry->fluid[state] != fluid));
}

// The drops of the 3 x 3 cells around one. `is_inner` says that they, and the cells above them,
// are all in the section.
ALWAYS_INLINE void drops_around(const mesh_builder_t *builder, fluid_t fluid, int cell,
                                bool is_inner, int drops[AROUND_COUNT]) {
    const block_pos_t middle = cell_position(cell);
#pragma GCC unroll 9
    for (int i = 0; i < AROUND_COUNT; i++) {
        const chunk_pos_t step = around_chunk((chunk_pos_t){0, 0}, i);
        const block_pos_t at = {middle.x + step.x, middle.y, middle.z + step.z};
        const int beside = cell + step.x + step.z * SECTION_SIZE;
        const state_t state =
            is_inner ? builder_state(builder, beside) : builder_state_at(builder, at);
        const state_t above = is_inner ? builder_state(builder, beside + PLANE_CELLS)
                                       : builder_state_at(builder, block_beside(at, FACE_UP));
        drops[i] = drop_at(builder->around->registry, fluid, state, above);
    }
}

// Each corner is as high as the highest of the four cells around it, so that neighbouring surfaces
// meet.
static uint32_t corner_drops(const mesh_builder_t *builder, fluid_t fluid, int cell) {
    const block_pos_t at = cell_position(cell);
    const state_t above = builder_state_at(builder, block_beside(at, FACE_UP));
    if (builder->around->registry->fluid[above] == fluid) return 0;
    int cells[AROUND_COUNT];
    if (min_int(at.x, at.z) > 0 && max_int(at.y, max_int(at.x, at.z)) < SECTION_MASK)
        drops_around(builder, fluid, cell, true, cells);
    else drops_around(builder, fluid, cell, false, cells);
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
    const uint32_t drops = side == FACE_DOWN ? 0 : corner_drops(builder, fluids[state], cell);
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

// These faces look into a block of leaves. Moves those that are leaves themselves to the inner
// buckets, which are not drawn at a distance.
static void mark_inner_leaves(face_t *first, const face_t *end) {
    for (face_t *face = first; face < end; face++)
        if (face->bucket >= BUCKETS_LEAVES && face->bucket < BUCKETS_INNER_LEAVES)
            face->bucket += BUCKETS_INNER_LEAVES - BUCKETS_LEAVES;
}

// Takes the faces that were just written at the end of the list NOT_PLAIN, and moves the first to
// its own list if it is plain.
static void keep_faces(face_cursors_t *ends, const face_t *end, int slot) {
    const face_t *face = ends->of[NOT_PLAIN];
    if (face == end) return;
    *ends->of[face_plain_group(face, slot)]++ = *face;
    for (face++; face < end; face++) *ends->of[NOT_PLAIN]++ = *face;
}

void append_faces(const mesh_builder_t *builder, face_cursors_t *ends, int cell, int face,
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
        if (covered == COVERAGE_FULL) return;
        faces_leaves = other->is_leaves;
        // Blocks such as glass hide their faces against another block of the same kind.
        if (model->hides_own_faces && other->hides_own_faces &&
            registry->block_of[neighbour] == registry->block_of[state])
            covered = models->same_block_coverage.items[other - models->face_lists.items]
                          .faces[face_opposite(face)];
    }
    face_t *end = ends->of[NOT_PLAIN];
    if (covered != COVERAGE_FULL)
        end = append_model(builder, end, cell, model->slots[face], covered);
    if (faces_leaves) mark_inner_leaves(ends->of[NOT_PLAIN], end);
    keep_faces(ends, end, face);
    if (model->slots[face].has_fluid)
        ends->of[NOT_PLAIN] = append_fluid_face(builder, ends->of[NOT_PLAIN], cell, model, face);
}
