// The vector mesher's first pass. For each slot, it lists the cells that survive face culling, and
// computes their padded indices and random numbers for the whole list. Most cells then have a
// single plain face, which is copied from its baked model.
//
// The loops are shared by all slots. A section runs each only a few dozen times, so a copy for each
// slot would cost more to fetch than its constants would save.
#include <assert.h>

#include "mesh/face_culling.h"
#include "simd/simd.h"

enum { LAST = SECTION_SIZE - 1, LANES = 8 };

enum {
    SOLID_GROUP = BUCKETS_SOLID / BUCKETS_PER_GROUP,
    LEAVES_GROUP = BUCKETS_LEAVES / BUCKETS_PER_GROUP,
    INNER_LEAVES_GROUP = BUCKETS_INNER_LEAVES / BUCKETS_PER_GROUP,
};

typedef struct {
    const mesh_builder_t *builder;
    const uint16_t *open_surfaces;
    const face_list_t *palette_models[PALETTE_CAPACITY];
    face_cursors_t ends;

    uint16_t cells[SECTION_CELLS + LIST_OVERRUN];
    uint32_t places[SECTION_CELLS];  // the cell, and in the high 16 bits its padded index
    uint32_t randoms[SECTION_CELLS]; // the cell's random number
} face_finder_t;

ALWAYS_INLINE const face_list_t *model_of(const mesh_builder_t *builder, state_t state) {
    return models_face_list(builder->models, builder->around->registry, state);
}

// `indices` is the builder's. It is passed so that each loop is compiled with and without.
ALWAYS_INLINE const face_list_t *model_at(const face_finder_t *finder, const uint8_t *indices,
                                          size_t cell) {
    if (indices) return finder->palette_models[indices[cell]];
    return model_of(finder->builder, finder->builder->states[cell]);
}

// Every cell gets a random number. That costs less than branching on whether its block has weighted
// models, since such blocks are mixed with others. Returns the number of cells.
static int list_cells(face_finder_t *finder, const cell_set_t *set) {
    const u32x8 seed = splat_u32(finder->builder->seed);
    const int count = VECTOR(cell_set_list)(set, finder->cells);
    assert(count <= SECTION_CELLS);
    for (ptrdiff_t first = 0; first < count; first += LANES) {
        const u32x8 cells = load_widened_u16(&finder->cells[first]);
        const u16x16 padded = PADDED_CELL((u16x16)cells);
        store_u8(&finder->places[first], (u8x32)(cells | (u32x8)padded << 16));
        store_u8(&finder->randoms[first], (u8x32)CELL_RANDOM(seed, cells));
    }
    return count;
}

// put_face() with one store, for a cell's entry in `places`.
ALWAYS_INLINE void put_listed(face_t *face, const face_entry_t *entry, uint32_t place) {
    _Static_assert(offsetof(face_t, padded_cell) == 10, "it is the top half of the third word");
    const u32x4 from_place = {SECTION_CELLS - 1, 0, 0xffff0000, 0};
    u32x4 words;
    memcpy(&words, entry, sizeof words);
    words = (words & ~from_place) | ((u32x4){place, place, place, place} & from_place);
    memcpy(face, &words, sizeof words);
}

// The face of a listed cell whose slot `is_single`.
ALWAYS_INLINE void put_single(face_t *face, const face_finder_t *finder,
                              const face_entry_t *entries, const face_slot_t *slot,
                              ptrdiff_t index) {
    put_listed(face, &entries[slot->first + (finder->randoms[index] >> slot->variant_shift)],
               finder->places[index]);
}

// Fast path: most of a sea's surface is a source under open air, which is level whatever its
// neighbours are.
static face_t *append_fluid(const face_finder_t *finder, face_t *end, int cell,
                            const face_list_t *model, int face) {
    const mesh_builder_t *builder = finder->builder;
    const bool is_open = finder->open_surfaces[cell >> SECTION_SHIFT] >> (cell & LAST) & 1;
    if (face != FACE_NONE || !is_open ||
        builder->around->registry->fluid_level[builder_state(builder, cell)] != 0)
        return append_fluid_face(builder, end, cell, model, face);
    put_face(end, &builder->models->fluid_models.items[model->fluid_model].faces[FACE_UP], cell,
             PADDED_CELL(cell));
    end->drops = STILL_SURFACE;
    return end + 1;
}

// Appends the faces of a listed cell that has none, several or a fluid's.
ALWAYS_INLINE void append_several(face_finder_t *finder, const face_entry_t *entries,
                                  ptrdiff_t index, const face_list_t *model, int face) {
    const face_slot_t *slot = &model->slots[face];
    const int cell = finder->cells[index];
    if (!slot->has_equal_variants) {
        append_faces(finder->builder, &finder->ends, cell, face, STATE_AIR);
        return;
    }
    face_t **ends = finder->ends.of;
    const uint32_t each = slot->count >> (CELL_RANDOM_BITS - slot->variant_shift);
    const uint32_t choice = finder->randoms[index] >> slot->variant_shift;
    const face_entry_t *variant = &entries[slot->first + each * choice];
    for (uint32_t i = 0; i < each; i++)
        put_listed(ends[i == 0 ? slot->group : NOT_PLAIN]++, &variant[i], finder->places[index]);
    if (slot->has_fluid) ends[NOT_PLAIN] = append_fluid(finder, ends[NOT_PLAIN], cell, model, face);
}

// Appends the faces of cells whose neighbours do not matter.
ALWAYS_INLINE void append_uncovered(face_finder_t *finder, const uint8_t *indices,
                                    const cell_set_t *set, int face) {
    const face_entry_t *entries = finder->builder->models->entries.items;
    const ptrdiff_t count = list_cells(finder, set);
    face_t **ends = finder->ends.of;
    face_t *solid_end = ends[SOLID_GROUP]; // in a register, since it is used the most
    for (ptrdiff_t i = 0; i < count; i++) {
        const face_list_t *model = model_at(finder, indices, finder->cells[i]);
        const face_slot_t *slot = &model->slots[face];
        if (__builtin_expect(slot->is_single && slot->group == SOLID_GROUP, true)) {
            put_single(solid_end++, finder, entries, slot, i);
        } else if (slot->is_single) {
            put_single(ends[slot->group]++, finder, entries, slot, i);
        } else {
            ends[SOLID_GROUP] = solid_end;
            append_several(finder, entries, i, model, face);
            solid_end = ends[SOLID_GROUP];
        }
    }
    ends[SOLID_GROUP] = solid_end;
}

ALWAYS_INLINE state_t state_beside(const mesh_builder_t *builder, int cell, int face) {
    return builder_state_at(builder, block_beside(cell_position(cell), face));
}

ALWAYS_INLINE const face_list_t *model_beside(const face_finder_t *finder, const uint8_t *indices,
                                              int cell, int face) {
    const int axis = face_axis(face);
    const int step = axis == AXIS_X ? 1 : axis == AXIS_Z ? SECTION_SIZE : PLANE_CELLS;
    const int edge = face_is_positive(face) ? LAST * step : 0;
    if (__builtin_expect((cell & LAST * step) != edge, true))
        return model_at(finder, indices, face_is_positive(face) ? cell + step : cell - step);
    return model_of(finder->builder, state_beside(finder->builder, cell, face));
}

// Appends the faces of the cells whose neighbours matter, and moves the others to `uncovered`. Most
// of the first kind look into leaves, which hide nothing.
ALWAYS_INLINE void append_obstructed(face_finder_t *finder, const uint8_t *indices,
                                     const cell_set_t *set, cell_set_t *uncovered, int face) {
    const mesh_builder_t *builder = finder->builder;
    const face_entry_t *entries = builder->models->entries.items;
    const ptrdiff_t count = list_cells(finder, set);
    for (ptrdiff_t i = 0; i < count; i++) {
        const int cell = finder->cells[i];
        const face_list_t *other = model_beside(finder, indices, cell, face);
        const coverage_t covered = other->covers[face_opposite(face)];
        const face_slot_t *slot = &model_at(finder, indices, cell)->slots[face];
        if (!neighbour_matters(other, face)) {
            cell_set_add(uncovered, (unsigned)cell);
        } else if (covered == COVERAGE_NONE && !other->hides_own_faces && slot->is_single) {
            assert(other->is_leaves);
            const int group = slot->group == LEAVES_GROUP ? INNER_LEAVES_GROUP : slot->group;
            put_single(finder->ends.of[group]++, finder, entries, slot, i);
        } else if (covered != COVERAGE_FULL) {
            append_faces(builder, &finder->ends, cell, face, state_beside(builder, cell, face));
        }
    }
}

ALWAYS_INLINE void append_slots(mesh_builder_t *builder, const uint8_t *indices,
                                const culling_masks_t *masks, face_finder_t *finder) {
#pragma GCC unroll 1
    for (int face = 0; face < FACE_SLOT_COUNT; face++) {
        cell_set_t unobstructed;
        cell_set_t obstructed;
        VECTOR(cull_faces)(masks, face, &unobstructed, &obstructed);
        builder->planes |= unobstructed.used_planes | obstructed.used_planes;
        if (face != FACE_NONE && obstructed.used_planes)
            append_obstructed(finder, indices, &obstructed, &unobstructed, face);
        if (unobstructed.used_planes) append_uncovered(finder, indices, &unobstructed, face);
        builder->ends[face] = finder->ends;
    }
}

void VECTOR(find_faces)(mesh_builder_t *builder) {
    culling_masks_t masks;
    VECTOR(culling_masks_init)(builder, &masks);
    face_finder_t finder;
    finder.builder = builder;
    finder.open_surfaces = masks.open_surfaces;
    finder.ends = builder->first;
    builder->planes = 0;
    if (!builder->indices) {
        append_slots(builder, NULL, &masks, &finder);
        return;
    }
    for (int i = 0; i < builder->state_count; i++)
        finder.palette_models[i] = model_of(builder, builder->states[i]);
    append_slots(builder, builder->indices, &masks, &finder);
}
