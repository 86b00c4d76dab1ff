// Which of a model's faces show: those that its roll picks, and that its neighbour leaves bare.
#include "mesh/builder.h"

static face_t *append_model(const mesh_builder_t *builder, face_t *end, int cell, face_slot_t slot,
                            cover_t covered) {
    const models_t *models = builder->models;
    const uint32_t roll = ROLL_AT(builder->seed, (uint32_t)cell);
    for (uint32_t i = slot.first; i < slot.first + slot.count; i++) {
        const face_entry_t *entry = &models->entries.items[i];
        if (roll >= entry->first_roll && roll <= entry->last_roll &&
            !cover_contains(&models->covers, covered, entry->needs))
            put_face(end++, entry, cell, PADDED_CELL(cell));
    }
    return end;
}

face_t *append_faces(const mesh_builder_t *builder, face_t *end, int cell, int face,
                     state_t neighbour) {
    const registry_t *registry = builder->around->registry;
    const models_t *models = builder->models;
    const state_t state = builder_state(builder, cell);
    const model_row_t *row = models_row(models, registry, state);
    cover_t covered = COVER_NONE;
    bool faces_leaves = false;
    if (registry->has_model[neighbour]) {
        const model_row_t *guard = models_row(models, registry, neighbour);
        covered = guard->covers[face_opposite(face)];
        if (covered == COVER_ALL) return end;
        faces_leaves = guard->is_leaves;
        if (row->hides_own_faces && guard->hides_own_faces &&
            registry->block_of[neighbour] == registry->block_of[state])
            covered =
                models->kin_covers.items[guard - models->rows.items].faces[face_opposite(face)];
    }
    face_t *const first = end;
    if (covered != COVER_ALL) end = append_model(builder, end, cell, row->slots[face], covered);
    if (faces_leaves) mark_inner_leaves(first, end);
    return row->slots[face].has_fluid ? append_fluid_face(builder, end, cell, row, face) : end;
}
