// The search goes down through the sections with a mask of the columns that still lack a top. In a
// palette section it tests 64 columns at a time, against a mask of the cells that count.
#include "bulk/tops.h"

#include "chunk/overlap_copy.h"

typedef struct {
    const registry_t *registry;
    top_kind_t kind;
    plane_mask_t pending;
    int16_t ys[PLANE_CELLS]; // in the order of `pending`
} top_search_t;

static inline bool counts_as_top(void *context, state_t state) {
    const top_search_t *search = context;
    const registry_t *registry = search->registry;
    const height_class_t height_class = registry->height_class[state];
    if (search->kind == TOP_GROUND)
        return height_class == HEIGHT_CLASS_GROUND && registry->has_model[state];
    if (height_class == HEIGHT_CLASS_AIR) return false;
    return search->kind == TOP_ANY || state_has(registry, state, TRAIT_VISIBLE);
}

static void set_tops(top_search_t *search, int word, uint64_t columns, int y) {
    search->pending.words[word] &= ~columns;
    int16_t *ys = &search->ys[word * WORD_CELLS];
    while (columns != 0) ys[take_lowest_bit(&columns)] = (int16_t)y;
}

// Each of these searches one section, from `from_y` down to its floor.

static void search_uniform(top_search_t *search, state_t state, int from_y) {
    if (!counts_as_top(search, state)) return;
    for (int word = 0; word < PLANE_WORDS; word++)
        set_tops(search, word, search->pending.words[word], from_y);
}

static void search_palette(top_search_t *search, const block_section_t *section, int from_y) {
    cell_mask_t mask;
    if (!section_select(section, counts_as_top, search, &mask)) return;
    const int floor_y = from_y & ~SECTION_MASK;
    for (int word = 0; word < PLANE_WORDS; word++) {
        for (int y = from_y; y >= floor_y && search->pending.words[word] != 0; y--) {
            const uint64_t counted = mask.words[(y - floor_y) * PLANE_WORDS + word];
            set_tops(search, word, counted & search->pending.words[word], y);
        }
    }
}

// Without a palette, a mask would cost a test of every cell.
static void search_flat(top_search_t *search, const state_t *states, int from_y) {
    const int floor_y = from_y & ~SECTION_MASK;
    for (int word = 0; word < PLANE_WORDS; word++) {
        for (uint64_t columns = search->pending.words[word]; columns != 0;) {
            const int bit = take_lowest_bit(&columns);
            const state_t *bottom = &states[word * WORD_CELLS + bit];
            int y = from_y;
            while (y >= floor_y && !counts_as_top(search, bottom[(y - floor_y) * PLANE_CELLS])) y--;
            if (y >= floor_y) set_tops(search, word, UINT64_C(1) << bit, y);
        }
    }
}

static bool is_finished(const top_search_t *search) {
    uint64_t any = 0;
    for (int word = 0; word < PLANE_WORDS; word++) any |= search->pending.words[word];
    return any == 0;
}

void find_tops(const read_chunk_t *chunk, const registry_t *registry, top_kind_t kind,
               plane_mask_t columns, int from_y, int16_t tops[PLANE_CELLS]) {
    const block_column_t *column = chunk->blocks;
    assert(!column || from_y < column->section_count * SECTION_SIZE);
    top_search_t search = {.registry = registry, .kind = kind, .pending = columns};
    for (int i = 0; i < PLANE_CELLS; i++) search.ys[i] = NO_TOP;
    for (int y = from_y; column && y >= 0 && !is_finished(&search); y = (y & ~SECTION_MASK) - 1) {
        if (chunk->packed) packed_sections_unpack(chunk->packed, y >> SECTION_SHIFT);
        const block_section_t *section = column->sections[y >> SECTION_SHIFT];
        if (!section) search_uniform(&search, column->uniform[y >> SECTION_SHIFT], y);
        else if (section->form == SECTION_FLAT)
            search_flat(&search, section_flat_states(section), y);
        else search_palette(&search, section, y);
    }
    plane_transpose((const uint16_t *)search.ys, (uint16_t *)tops);
}
