// The vector mesher's first pass. For each slot, it lists the cells that survive face culling,
// computes their padded indices, random numbers and baked models for the whole list, and only then
// appends their faces. The branching loop thus rarely waits for a load.
#include <assert.h>

#include "mesh/face_culling.h"
#include "simd/simd.h"

enum { LAST = SECTION_SIZE - 1 };

typedef struct {
    const mesh_builder_t *builder;
    const uint16_t *open_surfaces;
    const face_list_t *palette_models[PALETTE_CAPACITY];

    int count;
    uint32_t cells[SECTION_CELLS + FACE_LANES];
    uint32_t tags[SECTION_CELLS]; // low 16 bits: the padded index; high 16 bits: the random number
    const face_list_t *cell_models[SECTION_CELLS];
} cell_list_t;

ALWAYS_INLINE const face_list_t *model_of(const mesh_builder_t *builder, state_t state) {
    return models_face_list(builder->models, builder->around->registry, state);
}

// Every cell gets a random number. That costs less than branching on whether its block has weighted
// models, since such blocks are mixed with others.
static void fill_list(const cell_set_t *set, cell_list_t *list) {
    const mesh_builder_t *builder = list->builder;
    const uint8_t *indices = builder->indices;
    const uint32_t seed = builder->seed;
    const int count = VECTOR(cell_set_list)(set, list->cells);
    assert(count <= SECTION_CELLS);
    list->count = count;
    memset(&list->cells[count], 0, FACE_LANES * sizeof *list->cells);
    for (ptrdiff_t first = 0; first < count; first += FACE_LANES) {
        const u32x8 cells = (u32x8)load_u8(&list->cells[first]);
        store_u8(&list->tags[first],
                 (u8x32)(PADDED_CELL(cells) | CELL_RANDOM(seed, cells) << CELL_RANDOM_BITS));
#pragma GCC unroll 8
        for (ptrdiff_t i = 0; indices && i < FACE_LANES; i++)
            list->cell_models[first + i] = list->palette_models[indices[list->cells[first + i]]];
    }
    for (int i = 0; !indices && i < count; i++)
        list->cell_models[i] = model_of(builder, builder->states[list->cells[i]]);
}

// Fast path: most of a sea's surface is a source under open air, which is level whatever its
// neighbours are.
ALWAYS_INLINE face_cursors_t append_fluid(const cell_list_t *list, face_cursors_t ends, int cell,
                                          const face_list_t *model, int face) {
    const mesh_builder_t *builder = list->builder;
    if (face != FACE_NONE || !(list->open_surfaces[cell >> SECTION_SHIFT] >> (cell & LAST) & 1) ||
        builder->around->registry->fluid_level[builder_state(builder, cell)] != 0)
        return partition_faces(ends, append_fluid_face(builder, ends.rest, cell, model, face),
                               face);
    put_face(ends.rest, &builder->models->fluid_models.items[model->fluid_model].faces[FACE_UP],
             cell, PADDED_CELL(cell));
    ends.rest->drops = STILL_SURFACE;
    ends.rest++;
    return ends;
}

// Appends a cell's faces when its neighbour covers none of them. The fast paths are in order of how
// common they are: one plain face, one other face, and equally weighted models.
ALWAYS_INLINE face_cursors_t append_uncovered(const cell_list_t *list, const face_entry_t *entries,
                                              face_cursors_t ends, ptrdiff_t index, int face) {
    const uint32_t cell = list->cells[index];
    const uint32_t tag = list->tags[index];
    const face_slot_t *slot = &list->cell_models[index]->slots[face];
    const uint32_t choice = tag >> CELL_RANDOM_BITS >> slot->variant_shift;
    if (face != FACE_NONE && __builtin_expect(slot->is_plain, true)) {
        put_face(ends.plain++, &entries[slot->first + choice], cell, tag);
        return ends;
    }
    if (slot->is_single) {
        put_face(ends.rest++, &entries[slot->first + choice], cell, tag);
        return ends;
    }
    if (!slot->has_equal_variants)
        return partition_faces(
            ends, append_faces(list->builder, ends.rest, (int)cell, face, STATE_AIR), face);
    const uint32_t each = slot->count >> (CELL_RANDOM_BITS - slot->variant_shift);
    const face_entry_t *entry = &entries[slot->first + each * choice];
    for (const face_entry_t *end = entry + each; entry < end; entry++) {
        if (face_is_plain(entry, face)) put_face(ends.plain++, entry, cell, tag);
        else put_face(ends.rest++, entry, cell, tag);
    }
    return slot->has_fluid ? append_fluid(list, ends, (int)cell, list->cell_models[index], face)
                           : ends;
}

ALWAYS_INLINE state_t state_beside(const mesh_builder_t *builder, int cell, int face) {
    const int axis = face_axis(face);
    const int step = axis == AXIS_X ? 1 : axis == AXIS_Z ? SECTION_SIZE : PLANE_CELLS;
    const int edge = face_is_positive(face) ? LAST * step : 0;
    if (__builtin_expect((cell & LAST * step) != edge, true))
        return builder_state(builder, face_is_positive(face) ? cell + step : cell - step);
    return builder_state_at(builder, block_beside(cell_position(cell), face));
}

// Most obstructing neighbours, such as leaves and grass, cover nothing, and can take the fast paths
// too.
ALWAYS_INLINE face_cursors_t append_obstructed(const cell_list_t *list, const face_entry_t *entries,
                                               face_cursors_t ends, ptrdiff_t index, int face) {
    const int cell = (int)list->cells[index];
    const state_t neighbour = state_beside(list->builder, cell, face);
    const face_list_t *other = model_of(list->builder, neighbour);
    if (other->covers[face_opposite(face)] != COVERAGE_NONE || other->hides_own_faces)
        return partition_faces(ends, append_faces(list->builder, ends.rest, cell, face, neighbour),
                               face);
    const face_cursors_t last = append_uncovered(list, entries, ends, index, face);
    if (other->is_leaves) mark_inner_leaves(ends.rest, last.rest);
    return last;
}

ALWAYS_INLINE face_cursors_t append_slot(mesh_builder_t *builder, const culling_masks_t *masks,
                                         cell_list_t *list, face_cursors_t ends, int face) {
    const face_entry_t *entries = builder->models->entries.items;
    cell_set_t unobstructed;
    cell_set_t obstructed;
    builder->planes |= VECTOR(cull_faces)(masks, face, &unobstructed, &obstructed);
    fill_list(&unobstructed, list);
    for (ptrdiff_t i = 0, count = list->count; i < count; i++)
        ends = append_uncovered(list, entries, ends, i, face);
    if (face == FACE_NONE || !obstructed.used_words) return ends;
    fill_list(&obstructed, list);
    for (ptrdiff_t i = 0, count = list->count; i < count; i++)
        ends = append_obstructed(list, entries, ends, i, face);
    return ends;
}

void VECTOR(find_faces)(mesh_builder_t *builder) {
    culling_masks_t masks;
    VECTOR(culling_masks_init)(builder, &masks);
    cell_list_t list;
    list.builder = builder;
    list.open_surfaces = masks.open_surfaces;
    for (int i = 0; builder->indices && i < builder->state_count; i++)
        list.palette_models[i] = model_of(builder, builder->states[i]);
    builder->planes = 0;
    face_cursors_t ends = builder->first;
#pragma GCC unroll 7
    for (int face = 0; face < FACE_SLOT_COUNT; face++) {
        ends = append_slot(builder, &masks, &list, ends, face);
        builder->ends[face] = ends;
    }
}
