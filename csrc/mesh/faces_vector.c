// Finds visible faces from the trait masks. A plane of 16 x 16 cells is one register, with a lane
// for each z and a bit for each x, so one and-not culls 256 faces. Only the survivors are visited.
#include "base/simd.h"
#include "mesh/builder.h"

enum { LAST = SECTION_SIZE - 1, UNROLL = 6 };

// One trait of a section and of the six that touch it.
typedef struct {
    const uint16_t *own;
    const uint16_t *beyond[FACE_COUNT];
} masks_t;

static masks_t masks_of(const mesh_builder_t *builder, trait_t trait) {
    const neighbourhood_t *around = builder->around;
    masks_t masks = {.own = block_column_mask(around->blocks[AROUND_MIDDLE], around->registry,
                                              builder->section, trait)};
    for (int face = 0; face < FACE_COUNT; face++) {
        const int *normal = FACE_NORMALS[face];
        masks.beyond[face] =
            block_column_mask(around->blocks[around_index(normal[AXIS_X], normal[AXIS_Z])],
                              around->registry, builder->section + normal[AXIS_Y], trait);
    }
    return masks;
}

ALWAYS_INLINE u16x16 plane_at(const uint16_t *mask, int y) {
    return load_u16(&mask[y * SECTION_SIZE]);
}

// For each cell of a plane, its neighbour's bit.
ALWAYS_INLINE u16x16 neighbours(const masks_t *masks, int y, int face) {
    const uint16_t *beyond = masks->beyond[face];
    switch (face) {
    case FACE_DOWN: return y > 0 ? plane_at(masks->own, y - 1) : plane_at(beyond, LAST);
    case FACE_UP: return y < LAST ? plane_at(masks->own, y + 1) : plane_at(beyond, 0);
    case FACE_NORTH: return shift_lanes_up(plane_at(masks->own, y), plane_at(beyond, y));
    case FACE_SOUTH: return shift_lanes_down(plane_at(masks->own, y), plane_at(beyond, y));
    case FACE_WEST: return plane_at(masks->own, y) << 1 | plane_at(beyond, y) >> LAST;
    default: return plane_at(masks->own, y) >> 1 | plane_at(beyond, y) << LAST;
    }
}

typedef struct {
    masks_t visible, opaque, water, lava;
} section_masks_t;

ALWAYS_INLINE u16x16 submerged_in(const masks_t *fluid, int y, int face) {
    return plane_at(fluid->own, y) & neighbours(fluid, y, face == FACE_NONE ? FACE_UP : face);
}

// A fluid against itself is culled here too, or the inside of every sea would be visited.
ALWAYS_INLINE u16x16 exposed_cells(const section_masks_t *masks, int y, int face) {
    u16x16 covered =
        face == FACE_NONE ? plane_at(masks->opaque.own, y) : neighbours(&masks->opaque, y, face);
    if (masks->water.own != EMPTY_MASK) covered |= submerged_in(&masks->water, y, face);
    if (masks->lava.own != EMPTY_MASK) covered |= submerged_in(&masks->lava, y, face);
    return plane_at(masks->visible.own, y) & ~covered;
}

ALWAYS_INLINE u16x16 plane_above(const neighbourhood_t *around, int dx, int dz, int y) {
    const uint16_t *mask = block_column_mask(around->blocks[around_index(dx, dz)], around->registry,
                                             (y + 1) >> SECTION_SHIFT, TRAIT_WET);
    return plane_at(mask, (y + 1) & SECTION_MASK);
}

// For each cell, whether any fluid lies in the three along x above it.
ALWAYS_INLINE u16x16 row_above(const neighbourhood_t *around, int dz, int y) {
    const u16x16 own = plane_above(around, 0, dz, y);
    return own | own << 1 | own >> 1 | plane_above(around, -1, dz, y) >> LAST |
           plane_above(around, 1, dz, y) << LAST;
}

// Only for the planes where a fluid has a surface.
static void find_uncovered(const mesh_builder_t *builder, const section_masks_t *masks,
                           uint16_t uncovered[PLANE_CELLS]) {
    for (int y = 0; y < SECTION_SIZE; y++) {
        const int height = builder->section * SECTION_SIZE + y;
        u16x16 cells = (plane_at(masks->water.own, y) & ~neighbours(&masks->water, y, FACE_UP)) |
                       (plane_at(masks->lava.own, y) & ~neighbours(&masks->lava, y, FACE_UP));
        if (any_bits(cells)) {
            const u16x16 row = row_above(builder->around, 0, height);
            cells &= ~(row | shift_lanes_up(row, row_above(builder->around, -1, height)) |
                       shift_lanes_down(row, row_above(builder->around, 1, height)));
        }
        store_u16(&uncovered[y * SECTION_SIZE], cells);
    }
}

// Writes a few entries at a time, and past the end if need be: that costs less than a branch for
// each bit, which cannot be predicted.
ALWAYS_INLINE uint32_t *list_bits(uint32_t *end, uint64_t bits, int first_cell) {
    uint32_t *const result = end + __builtin_popcountll(bits);
    do {
        for (int i = 0; i < UNROLL; i++, bits &= bits - 1)
            *end++ = (uint32_t)(first_cell + count_trailing_zeros(bits));
    } while (bits);
    return result;
}

// A bit for each cell of a section, and one for each word of those that is not zero.
typedef struct {
    uint64_t words[SECTION_CELLS / 64];
    uint64_t used_words;
} cell_set_t;

ALWAYS_INLINE void set_plane(cell_set_t *set, int y, u16x16 cells) {
    store_u16(&set->words[y * 4], cells);
    set->used_words |= (uint64_t)nonzero_words(cells) << y * 4;
}

// Each plane is four words.
ALWAYS_INLINE uint16_t planes_of(uint64_t words) {
    words = (words | words >> 1 | words >> 2 | words >> 3) & UINT64_C(0x1111111111111111);
    words = (words | words >> 3) & UINT64_C(0x0303030303030303);
    words = (words | words >> 6) & UINT64_C(0x000f000f000f000f);
    return (uint16_t)(words * UINT64_C(0x0001001001001000) >> 48);
}

// The models' tables, copied so that the compiler sees that no face overwrites them.
typedef struct {
    const mesh_builder_t *builder;
    const state_t *states;
    const int *row_of;
    const model_row_t *rows;
    const face_entry_t *entries;
    int state_count;
    const uint16_t *uncovered; // a mask of the fluid that has no more in the 3 x 3 cells above it
} tables_t;

// Cells that have a face in some slot.
typedef struct {
    int count;
    uint32_t cells[SECTION_CELLS + FACE_LANES];
    uint32_t padded[SECTION_CELLS];
    uint32_t rolls[SECTION_CELLS];
} cell_list_t;

// Rolling for every face costs less than a branch between stone and soil, which are mixed.
static void list_cells(const cell_set_t *set, uint32_t seed, cell_list_t *list) {
    uint32_t *end = list->cells;
    for (uint64_t todo = set->used_words; todo;) {
        const int word = take_lowest_bit(&todo);
        end = list_bits(end, set->words[word], word * 64);
    }
    const int count = list->count = (int)(end - list->cells);
    for (int i = 0; i < count; i += FACE_LANES) {
        const u32x8 cells = (u32x8)load_u8(&list->cells[i]);
        store_u8(&list->padded[i], (u8x32)PADDED_CELL(cells));
        store_u8(&list->rolls[i], (u8x32)ROLL_AT(seed, cells));
    }
}

ALWAYS_INLINE const model_row_t *row_for(const tables_t *tables, state_t state) {
    if (__builtin_expect(state < tables->state_count, true))
        return &tables->rows[tables->row_of[state]];
    return models_row(tables->builder->models, tables->builder->around->registry, state);
}

// Most of a sea's surface is a source with open air above, which needs no look at its neighbours.
ALWAYS_INLINE face_lists_t append_fluid(const tables_t *tables, face_lists_t ends, int cell,
                                        const model_row_t *row, int face) {
    const mesh_builder_t *builder = tables->builder;
    if (face != FACE_NONE || !(tables->uncovered[cell >> SECTION_SHIFT] >> (cell & LAST) & 1) ||
        builder->around->registry->fluid_level[tables->states[cell]] != 0)
        return file_faces(ends, append_fluid_face(builder, ends.rest, cell, row, face), face);
    put_face(ends.rest, &builder->models->fluid_looks.items[row->fluid_look].faces[FACE_UP], cell,
             PADDED_CELL(cell));
    ends.rest++->drops = STILL_SURFACE;
    return ends;
}

// For a side that its neighbour leaves bare, with short cuts for what terrain is made of.
ALWAYS_INLINE face_lists_t append_bare(const tables_t *tables, face_lists_t ends,
                                       const cell_list_t *list, ptrdiff_t index, int face) {
    const uint32_t cell = list->cells[index];
    const model_row_t *row = row_for(tables, tables->states[cell]);
    const face_slot_t *slot = &row->slots[face];
    const uint32_t choice = list->rolls[index] >> slot->roll_shift;
    if (face != FACE_NONE && __builtin_expect(slot->is_plain, true)) {
        put_face(ends.plain++, &tables->entries[slot->first + choice], cell, list->padded[index]);
        return ends;
    }
    if (slot->is_single) {
        put_face(ends.rest++, &tables->entries[slot->first + choice], cell, list->padded[index]);
        return ends;
    }
    if (!slot->is_even)
        return file_faces(
            ends, append_faces(tables->builder, ends.rest, (int)cell, face, STATE_AIR), face);
    const uint32_t each = slot->count >> (ROLL_BITS - slot->roll_shift);
    const face_entry_t *entry = &tables->entries[slot->first + each * choice];
    for (const face_entry_t *end = entry + each; entry < end; entry++) {
        if (face_is_plain(entry, face)) put_face(ends.plain++, entry, cell, list->padded[index]);
        else put_face(ends.rest++, entry, cell, list->padded[index]);
    }
    return slot->has_fluid ? append_fluid(tables, ends, (int)cell, row, face) : ends;
}

ALWAYS_INLINE state_t state_beside(const tables_t *tables, int cell, int face) {
    const int axis = face_axis(face);
    const int step = axis == AXIS_X ? 1 : axis == AXIS_Z ? SECTION_SIZE : PLANE_CELLS;
    const int edge = face_is_positive(face) ? LAST * step : 0;
    if (__builtin_expect((cell & LAST * step) != edge, true))
        return tables->states[face_is_positive(face) ? cell + step : cell - step];
    return builder_state_at(tables->builder, block_beside(cell_position(cell), face));
}

// Most guards, such as leaves and grass, turn out to cover nothing.
ALWAYS_INLINE face_lists_t append_guarded(const tables_t *tables, face_lists_t ends,
                                          const cell_list_t *list, ptrdiff_t index, int face) {
    const int cell = (int)list->cells[index];
    const state_t neighbour = state_beside(tables, cell, face);
    const model_row_t *guard = row_for(tables, neighbour);
    if (guard->covers[face_opposite(face)] != COVER_NONE || guard->hides_own_faces)
        return file_faces(ends, append_faces(tables->builder, ends.rest, cell, face, neighbour),
                          face);
    const face_lists_t last = append_bare(tables, ends, list, index, face);
    if (guard->is_leaves) mark_inner_leaves(ends.rest, last.rest);
    return last;
}

// Where all that can be seen is opaque, as in most rock, the two traits share one mask.
ALWAYS_INLINE bool has_guards(const section_masks_t *masks, int face) {
    return face != FACE_NONE && (masks->visible.own != masks->opaque.own ||
                                 masks->visible.beyond[face] != masks->opaque.beyond[face]);
}

ALWAYS_INLINE void find_cells(const section_masks_t *masks, int face, cell_set_t *restrict open,
                              cell_set_t *restrict guarded) {
    open->used_words = guarded->used_words = 0;
    if (!has_guards(masks, face)) {
        for (int y = 0; y < SECTION_SIZE; y++) set_plane(open, y, exposed_cells(masks, y, face));
        return;
    }
    for (int y = 0; y < SECTION_SIZE; y++) {
        const u16x16 exposed = exposed_cells(masks, y, face);
        const u16x16 guards =
            neighbours(&masks->visible, y, face) & ~neighbours(&masks->water, y, face);
        set_plane(open, y, exposed & ~guards);
        set_plane(guarded, y, exposed & guards);
    }
}

ALWAYS_INLINE face_lists_t append_slot(mesh_builder_t *builder, const section_masks_t *masks,
                                       const tables_t *tables, face_lists_t ends, int face) {
    cell_set_t open;
    cell_set_t guarded; // whose neighbour has a model, which may cover some of their side
    cell_list_t list;
    find_cells(masks, face, &open, &guarded);
    builder->planes |= planes_of(open.used_words | guarded.used_words);
    list_cells(&open, builder->seed, &list);
    for (ptrdiff_t i = 0, count = list.count; i < count; i++)
        ends = append_bare(tables, ends, &list, i, face);
    if (face == FACE_NONE || !guarded.used_words) return ends;
    list_cells(&guarded, builder->seed, &list);
    for (ptrdiff_t i = 0, count = list.count; i < count; i++)
        ends = append_guarded(tables, ends, &list, i, face);
    return ends;
}

void find_faces_vector(mesh_builder_t *builder) {
    const section_masks_t masks = {
        .visible = masks_of(builder, TRAIT_VISIBLE),
        .opaque = masks_of(builder, TRAIT_OPAQUE),
        .water = masks_of(builder, TRAIT_WATER),
        .lava = masks_of(builder, TRAIT_LAVA),
    };
    uint16_t uncovered[PLANE_CELLS];
    const bool is_wet = masks.water.own != EMPTY_MASK || masks.lava.own != EMPTY_MASK;
    if (is_wet) find_uncovered(builder, &masks, uncovered);
    const models_t *models = builder->models;
    const tables_t tables = {builder,
                             builder->states,
                             models->row_of,
                             models->rows.items,
                             models->entries.items,
                             models->state_count,
                             is_wet ? uncovered : EMPTY_MASK};
    builder->planes = 0;
    face_lists_t ends = builder->first;
#pragma GCC unroll 7
    for (int face = 0; face < SLOTS_PER_ROW; face++)
        builder->ends[face] = ends = append_slot(builder, &masks, &tables, ends, face);
}
