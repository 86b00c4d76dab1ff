// The faces that take more than a look-up: those of a model with several, of a weighted choice, of
// a fluid, or beside a block that covers only part of them.
#include "mesh/builder.h"

// Two rounds of multiplying are enough that no pattern shows across a plain.
static uint16_t roll_at(const mesh_builder_t *builder, int cell) {
    uint32_t bits = (builder->seed + (uint32_t)cell) * 0x9e3779b1u;
    bits = (bits ^ bits >> 15) * 0x85ebca6bu;
    return (uint16_t)(bits >> 16);
}

// `covered` is the part of this side that the neighbour fills.
static face_t *append_model(const mesh_builder_t *builder, face_t *end, int cell,
                            const model_row_t *row, int face, cover_t covered) {
    const models_t *models = builder->models;
    const face_entry_t *entry = &models->entries.items[row->slots[face].first];
    const uint16_t roll = row->is_weighted ? roll_at(builder, cell) : 0;
    for (int left = row->slots[face].count; left > 0; left--, entry++) {
        *end = make_face(entry, cell, 0);
        end += (roll >= entry->first_roll) & (roll <= entry->last_roll) &
               !cover_contains(&models->covers, covered, entry->needs);
    }
    return end;
}

face_t *append_open_faces(const mesh_builder_t *builder, face_t *end, int cell,
                          const model_row_t *row, int face) {
    end = append_model(builder, end, cell, row, face, COVER_NONE);
    return row->slots[face].has_fluid ? append_fluid_face(builder, end, cell, row, face) : end;
}

face_t *append_guarded_faces(const mesh_builder_t *builder, face_t *end, int cell, int face) {
    const registry_t *registry = builder->around->registry;
    const state_t state = builder->states[cell];
    const state_t neighbour = builder_state_at(builder, block_beside(cell_position(cell), face));
    const model_row_t *row = models_row(builder->models, registry, state);
    const cover_t covered =
        models_row(builder->models, registry, neighbour)->covers[face_opposite(face)];
    if (covered == COVER_ALL) return end;
    if (!row->hides_own_faces || registry->block_of[neighbour] != registry->block_of[state])
        end = append_model(builder, end, cell, row, face, covered);
    return row->slots[face].has_fluid ? append_fluid_face(builder, end, cell, row, face) : end;
}
