// Lists the faces of the cells that the masks show to be exposed, a slot at a time. What every face
// needs is worked out for the whole list first, so that the loop that branches has little to wait
// for.
#include "mesh/exposure.h"
#include "simd/simd.h"

enum { LAST = SECTION_SIZE - 1 };

typedef struct {
    const mesh_builder_t *builder;
    const uint16_t *uncovered;
    const model_row_t *palette_rows[PALETTE_ROOM];

    int count;
    uint32_t cells[SECTION_CELLS + FACE_LANES];
    uint32_t marks[SECTION_CELLS]; // the padded cell, and above it the roll
    const model_row_t *rows[SECTION_CELLS];
} cell_list_t;

ALWAYS_INLINE const model_row_t *row_for(const mesh_builder_t *builder, state_t state) {
    return models_row(builder->models, builder->around->registry, state);
}

// Rolling for every face costs less than a branch between stone and soil, which are mixed.
static void fill_list(const cell_set_t *set, cell_list_t *list) {
    const mesh_builder_t *builder = list->builder;
    const uint8_t *indices = builder->indices;
    const uint32_t seed = builder->seed;
    const int count = list->count = cell_set_list(set, list->cells);
    memset(&list->cells[count], 0, FACE_LANES * sizeof *list->cells);
    for (ptrdiff_t first = 0; first < count; first += FACE_LANES) {
        const u32x8 cells = (u32x8)load_u8(&list->cells[first]);
        store_u8(&list->marks[first],
                 (u8x32)(PADDED_CELL(cells) | ROLL_AT(seed, cells) << ROLL_BITS));
#pragma GCC unroll 8
        for (ptrdiff_t i = 0; indices && i < FACE_LANES; i++)
            list->rows[first + i] = list->palette_rows[indices[list->cells[first + i]]];
    }
    for (int i = 0; !indices && i < count; i++)
        list->rows[i] = row_for(builder, builder->states[list->cells[i]]);
}

// Most of a sea's surface is a source with open air above, which needs no look at its neighbours.
ALWAYS_INLINE face_lists_t append_fluid(const cell_list_t *list, face_lists_t ends, int cell,
                                        const model_row_t *row, int face) {
    const mesh_builder_t *builder = list->builder;
    if (face != FACE_NONE || !(list->uncovered[cell >> SECTION_SHIFT] >> (cell & LAST) & 1) ||
        builder->around->registry->fluid_level[builder_state(builder, cell)] != 0)
        return file_faces(ends, append_fluid_face(builder, ends.rest, cell, row, face), face);
    put_face(ends.rest, &builder->models->fluid_models.items[row->fluid_model].faces[FACE_UP], cell,
             PADDED_CELL(cell));
    ends.rest++->drops = STILL_SURFACE;
    return ends;
}

// For a side that its neighbour leaves bare, with short cuts for what terrain is made of.
ALWAYS_INLINE face_lists_t append_bare(const cell_list_t *list, const face_entry_t *entries,
                                       face_lists_t ends, ptrdiff_t index, int face) {
    const uint32_t cell = list->cells[index];
    const uint32_t mark = list->marks[index];
    const face_slot_t *slot = &list->rows[index]->slots[face];
    const uint32_t choice = mark >> ROLL_BITS >> slot->roll_shift;
    if (face != FACE_NONE && __builtin_expect(slot->is_plain, true)) {
        put_face(ends.plain++, &entries[slot->first + choice], cell, mark);
        return ends;
    }
    if (slot->is_single) {
        put_face(ends.rest++, &entries[slot->first + choice], cell, mark);
        return ends;
    }
    if (!slot->is_even)
        return file_faces(ends, append_faces(list->builder, ends.rest, (int)cell, face, STATE_AIR),
                          face);
    const uint32_t each = slot->count >> (ROLL_BITS - slot->roll_shift);
    const face_entry_t *entry = &entries[slot->first + each * choice];
    for (const face_entry_t *end = entry + each; entry < end; entry++) {
        if (face_is_plain(entry, face)) put_face(ends.plain++, entry, cell, mark);
        else put_face(ends.rest++, entry, cell, mark);
    }
    return slot->has_fluid ? append_fluid(list, ends, (int)cell, list->rows[index], face) : ends;
}

ALWAYS_INLINE state_t state_beside(const mesh_builder_t *builder, int cell, int face) {
    const int axis = face_axis(face);
    const int step = axis == AXIS_X ? 1 : axis == AXIS_Z ? SECTION_SIZE : PLANE_CELLS;
    const int edge = face_is_positive(face) ? LAST * step : 0;
    if (__builtin_expect((cell & LAST * step) != edge, true))
        return builder_state(builder, face_is_positive(face) ? cell + step : cell - step);
    return builder_state_at(builder, block_beside(cell_position(cell), face));
}

// Most guards, such as leaves and grass, turn out to cover nothing.
ALWAYS_INLINE face_lists_t append_guarded(const cell_list_t *list, const face_entry_t *entries,
                                          face_lists_t ends, ptrdiff_t index, int face) {
    const int cell = (int)list->cells[index];
    const state_t neighbour = state_beside(list->builder, cell, face);
    const model_row_t *guard = row_for(list->builder, neighbour);
    if (guard->covers[face_opposite(face)] != COVER_NONE || guard->hides_own_faces)
        return file_faces(ends, append_faces(list->builder, ends.rest, cell, face, neighbour),
                          face);
    const face_lists_t last = append_bare(list, entries, ends, index, face);
    if (guard->is_leaves) mark_inner_leaves(ends.rest, last.rest);
    return last;
}

ALWAYS_INLINE face_lists_t append_slot(mesh_builder_t *builder, const exposure_t *exposure,
                                       cell_list_t *list, face_lists_t ends, int face) {
    const face_entry_t *entries = builder->models->entries.items;
    cell_set_t open;
    cell_set_t guarded;
    builder->planes |= exposure_find(exposure, face, &open, &guarded);
    fill_list(&open, list);
    for (ptrdiff_t i = 0, count = list->count; i < count; i++)
        ends = append_bare(list, entries, ends, i, face);
    if (face == FACE_NONE || !guarded.used_words) return ends;
    fill_list(&guarded, list);
    for (ptrdiff_t i = 0, count = list->count; i < count; i++)
        ends = append_guarded(list, entries, ends, i, face);
    return ends;
}

void find_faces_vector(mesh_builder_t *builder) {
    exposure_t exposure;
    exposure_open(builder, &exposure);
    cell_list_t list;
    list.builder = builder;
    list.uncovered = exposure.uncovered;
    for (int i = 0; builder->indices && i < builder->state_count; i++)
        list.palette_rows[i] = row_for(builder, builder->states[i]);
    builder->planes = 0;
    face_lists_t ends = builder->first;
#pragma GCC unroll 7
    for (int face = 0; face < SLOTS_PER_ROW; face++)
        builder->ends[face] = ends = append_slot(builder, &exposure, &list, ends, face);
}
